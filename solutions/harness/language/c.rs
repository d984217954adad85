//! C.

use super::c_family::{self, Dialect};
use super::{Language, Order, Recipe, Shape, C_DELIMITERS};
use crate::error::Result;

pub static LANGUAGE: Language = Language {
    name: "c",
    extensions: &["c"],
    delimiters: C_DELIMITERS,
    counter: COUNTER,
    method: FUNCTION,
    returns: &[],
    clashes: &[],
    recipe,
};

const DIALECT: Dialect =
    Dialect { extension: "c", compilers: &["gcc", "cc", "clang"], standard: "-std=gnu11" };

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
    let main = order.file(DIALECT.extension);
    order.write(&main, order.text)?;
    c_family::recipe(order, &DIALECT, &main)
}
