//! Go.

use super::request::tool;
use super::{BuildRequest, Language, LanguageId, Recipe, Returns, Shape, Traces};
use crate::error::Result;

pub const GO: Language = Language {
    id: LanguageId::Go,
    name: "go",
    aliases: &["golang"],
    extensions: &["go"],
    comment: "//",
    counter: COUNTER,
    reader: READER,
    method: FUNCTION,
    function: FUNCTION,
    returns: &[(Returns::Count, "int", "return 0"), (Returns::Boards, "[][]string", "return nil")],
    traces: Traces {
        openings: &["panic: ", "fatal error: "],
        noise: &["# command-line-arguments", "main.main()"],
    },
    recipe,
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

fn recipe(request: &BuildRequest) -> Result<Recipe> {
    let (file, text) = (request.file("go"), &request.source.text);
    let text = if request.signature.is_some() { as_package(text) } else { text.clone() };
    let driver = ("queens_driver.go", include_str!("drivers/queens_driver.go"));
    let mut files = vec![request.write_files(&file, text, driver)?, file];
    files.dedup();
    // Without the mode, a package that is not `main` would build, but not into a program.
    let mut recipe =
        request.native(tool(&["go"])?, &["build", "-buildmode=exe"], request.options.flags);
    recipe.compile.arguments.extend(files.into_iter().map(Into::into));
    Ok(recipe)
}

/// Makes a bare function part of our driver's package.
fn as_package(text: &str) -> String {
    let (mut imports, mut uses) = (String::new(), String::new());
    for (path, member) in PRELUDE {
        let name = path.rsplit('/').next().unwrap_or(path);
        let prefix = format!("{name}.");
        let is_used = text.split(&prefix).skip(1).any(|rest| rest.starts_with(char::is_uppercase));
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
