//! Go.

use super::order::tool;
use super::{Language, Order, Recipe, Returned, Returns, Shape, Traces};
use crate::error::Result;
use crate::hint::{site_may_accept, Evidence};
use crate::submission::tokens::Tokens;

pub static LANGUAGE: Language = Language {
    name: "go",
    aliases: &["golang"],
    extensions: &["go"],
    delimiters: &[("//", "\n"), ("/*", "*/"), ("\"", "\""), ("'", "'"), ("`", "`")],
    counter: COUNTER,
    reader: READER,
    method: FUNCTION,
    function: FUNCTION,
    returns: &[
        Returned { kind: Returns::Count, spelling: "int", nothing: "return 0" },
        Returned { kind: Returns::Boards, spelling: "[][]string", nothing: "return nil" },
    ],
    traces: Traces {
        openings: &["panic: ", "fatal error: "],
        noise: &["# command-line-arguments", "main.main()"],
    },
    clashes: &["package", "func main"],
    recipe,
    hint,
    when_slow: None,
};

const READER: &str = r#"package main

import "fmt"

func main() {
	var words []string
	for {
		var word string
		if _, end := fmt.Scan(&word); end != nil {
			break
		}
		words = append(words, word)
	}
	// Your search goes here.
	fmt.Println(0)
}
"#;

const COUNTER: &str = "\
package main

import \"fmt\"

func count(n int) int {
\t// Your search goes here.
\treturn 0
}

func main() {
\tvar n int
\tfmt.Scan(&n)
\tfmt.Println(count(n))
}
";

const FUNCTION: Shape =
    Shape { declaration: "func METHOD(n int) ANSWER {\n\tBODY\n}", call: "METHOD(n)" };

/// The packages that need no import, each with something of its own for us to use.
const PRELUDE: [(&str, &str); 14] = [
    ("bytes", "Equal"),
    ("cmp", "Less[int]"),
    ("container/heap", "Init"),
    ("container/list", "New"),
    ("fmt", "Print"),
    ("maps", "Clone[map[int]int]"),
    ("math", "Abs"),
    ("math/bits", "Len"),
    ("math/rand", "Int"),
    ("slices", "Clone[[]int]"),
    ("sort", "Ints"),
    ("strconv", "Itoa"),
    ("strings", "Join"),
    ("sync", "NewCond"),
];

fn recipe(order: &Order) -> Result<Recipe> {
    let (file, text) = (order.file("go"), &order.source.text);
    let text = if order.signature.is_some() { as_package(text) } else { text.clone() };
    let driver = ("queens_driver.go", include_str!("drivers/queens_driver.go"));
    let mut files = vec![order.write_files(&file, text, driver)?, file];
    files.dedup();
    // Without the mode, a package that is not `main` would build, but not into a program.
    let mut recipe = order.native(tool(&["go"])?, &["build", "-buildmode=exe"], order.flags);
    recipe.compile.arguments.extend(files.into_iter().map(Into::into));
    Ok(recipe)
}

/// Makes a bare function part of our driver's package.
fn as_package(text: &str) -> String {
    let tokens = Tokens::new(text, &LANGUAGE);
    let (mut imports, mut uses) = (String::new(), String::new());
    for (path, member) in PRELUDE {
        let name = path.rsplit('/').next().unwrap_or(path);
        let is_exported = |next: &str| next.starts_with(char::is_uppercase);
        let is_used = tokens
            .after(name)
            .any(|next| is_exported(next) && text.contains(&format!("{name}.{next}")));
        if is_used && !text.contains(&format!("\"{path}\"")) {
            imports += &format!("import \"{path}\"\n");
            // The name may be a variable's after all, and an unused import is an error.
            uses += &format!("var _ = {name}.{member}\n");
        }
    }
    let lines = text.lines().map(|line| match line.strip_prefix("func main(") {
        Some(rest) => format!("func _({rest}\n"),
        None if line.starts_with("package ") => "\n".into(),
        None => format!("{line}\n"),
    });
    let lines: String = lines.collect();
    format!(
        "package main\n{imports}//line Solution.go:1:1\n{lines}//line queens_driver.go:1\n{uses}"
    )
}

/// What a compiler from before Go 1.22 says of newer code.
const NEWER: [&str; 6] = [
    "undefined: min\n",
    "undefined: max\n",
    "undefined: clear\n",
    "package slices is not in",
    "package maps is not in",
    "package cmp is not in",
];

fn hint(evidence: &Evidence) -> Option<String> {
    if evidence.says(&["exactly one main package"]).is_some() {
        return Some("the first line must be `package main`".into());
    }
    let ranges_over_number = |line: &str| {
        line.contains("cannot range over")
            && (line.ends_with(" int)") || line.contains("untyped int"))
    };
    (evidence.says(&NEWER).is_some() || evidence.said().lines().any(ranges_over_number))
        .then(|| site_may_accept("it needs Go 1.22, and this compiler is older"))
}
