//! C.

use super::c_family::{self, Dialect};
use super::{Language, Order, Recipe, Returned, Returns, Shape, C_DELIMITERS, NO_TRACES};
use crate::error::Result;
use crate::hint::{site_may_accept, Evidence};

pub static LANGUAGE: Language = Language {
    name: "c",
    aliases: &[],
    extensions: &["c"],
    delimiters: C_DELIMITERS,
    counter: COUNTER,
    reader: READER,
    method: FUNCTION,
    function: FUNCTION,
    returns: &[
        Returned { kind: Returns::Count, spelling: "int METHOD(int n)", nothing: "return 0;" },
        Returned {
            kind: Returns::Boards,
            spelling: "char*** METHOD(int n, int* returnSize, int** returnColumnSizes)",
            nothing: "// The boards and *returnColumnSizes must come from malloc.\n*returnSize = 0;\n*returnColumnSizes = NULL;\nreturn NULL;"
        },
    ],
    traces: NO_TRACES,
    clashes: &["int main"],
    recipe,
    hint,
    when_slow: None,
};

const DIALECT: Dialect =
    Dialect { extension: "c", compilers: &["gcc", "cc", "clang"], standards: &["-std=gnu11"] };

const READER: &str = r#"#include <stdio.h>

int main(void) {
    char words[64][16];
    int count = 0;
    while (count < 64 && scanf("%15s", words[count]) == 1) count++;
    // Your search goes here.
    printf("0\n");
    return 0;
}
"#;

const COUNTER: &str = r#"#include <stdio.h>

long long count(int n) {
    // Your search goes here.
    return 0;
}

int main(void) {
    int n;
    if (scanf("%d", &n) != 1) return 1;
    printf("%lld\n", count(n));
    return 0;
}
"#;

/// C returns a list through more parameters, so its `ANSWER` is the whole heading.
const FUNCTION: Shape = Shape { declaration: "ANSWER {\n    BODY\n}", call: "METHOD" };

fn recipe(order: &Order) -> Result<Recipe> {
    let is_list =
        order.signature.as_ref().is_some_and(|it| it.returned.spelling.contains("returnSize"));
    let driver = include_str!("drivers/queens_driver.c")
        .replace("QUEENS_RETURNS_LIST", if is_list { "1" } else { "0" });
    let main = order.write_files(
        &order.file(DIALECT.extension),
        &order.source.text,
        ("queens_driver.c", &driver),
    )?;
    c_family::recipe(order, &DIALECT, &main)
}

fn hint(evidence: &Evidence) -> Option<String> {
    if evidence.problem.site.has_extras && evidence.says(&["UT_hash_handle"]).is_some() {
        return Some(site_may_accept("it includes uthash, and we do not"));
    }
    // In C, a missing value does no harm until it is used.
    let is_used = |function: &str| {
        let uses = ["= ", "=", "return ", ", ", "+ ", "if (", "if("];
        evidence.problem.method.as_ref().is_some_and(|method| method.name == function)
            || uses.iter().any(|code| evidence.text().contains(&format!("{code}{function}(")))
    };
    c_family::hint(evidence, is_used)
}
