//! Go.

use super::request::tool;
use super::{BuildRequest, Language, LanguageId, Recipe, Returns, Shape, Traces};
use crate::error::Result;
use crate::process::Invocation;
use std::time::Duration;

pub const GO: Language = Language {
    id: LanguageId::Go,
    name: "go",
    aliases: &["golang"],
    extensions: &["go"],
    comment: "//",
    count_starter: COUNT_STARTER,
    general_starter: GENERAL_STARTER,
    method: FUNCTION,
    function: FUNCTION,
    returns: &[(Returns::Count, "int", "return 0"), (Returns::Boards, "[][]string", "return nil")],
    traces: Traces {
        openings: &["panic: ", "fatal error: "],
        noise: &["# command-line-arguments", "main.main()", "main.main.func", "main.queensTimed"],
    },
    recipe,
};

const GENERAL_STARTER: &str = r#"package main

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

const COUNT_STARTER: &str = "\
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

/// The packages that need no import.
const PRELUDE: &[&str] = &[
    "bufio",
    "bytes",
    "cmp",
    "container/heap",
    "container/list",
    "container/ring",
    "context",
    "encoding/binary",
    "encoding/json",
    "errors",
    "fmt",
    "hash/fnv",
    "index/suffixarray",
    "io",
    "iter",
    "log",
    "maps",
    "math",
    "math/big",
    "math/bits",
    "math/cmplx",
    "math/rand",
    "os",
    "reflect",
    "regexp",
    "runtime",
    "runtime/debug",
    "slices",
    "sort",
    "strconv",
    "strings",
    "sync",
    "sync/atomic",
    "time",
    "unicode",
    "unicode/utf8",
    "unsafe",
];
/// With an empty cache, Go first compiles its own library. That is not the file's doing.
const WARM_UP: [&str; 7] =
    ["build", "bufio", "fmt", "math/rand", "runtime/debug", "sort", "strings"];
const WARM_UP_TIME: Duration = Duration::from_secs(600);

const STACK_FILE: &str = "queens_driver_stack.go";
const CLOCK_FILE: &str = "queens_driver_clock.go";

fn recipe(request: &BuildRequest) -> Result<Recipe> {
    let go = tool(&["go"])?;
    let file = request.file("go");
    let text = &request.source.text;
    let driver = ("queens_driver.go", include_str!("drivers/queens_driver.go"));
    let main = request.write_files(&file, text, driver)?;
    let mut warm_up = request.invoke(go.clone(), &[&WARM_UP]);
    ignore_settings(&mut warm_up);
    request.trial(&warm_up, WARM_UP_TIME)?;
    // Without the mode, a package that is not `main` would build, but not into a program.
    let mut recipe =
        request.native(go, &["build", "-buildmode=exe", "-gcflags=-e"], request.options.flags);
    ignore_settings(&mut recipe.compile);
    request.write(STACK_FILE, include_str!("drivers/queens_driver_stack.go"))?;
    recipe.compile.arguments.extend([main.into(), STACK_FILE.into()]);
    let mut strict_run = recipe.run.clone();
    strict_run.environment.push(("QUEENS_SMALL_STACK", "1".into()));
    recipe.strict_run = Some(strict_run);
    // Go would take a name that is not a whole path for one in our folder.
    recipe.file = request.original.map(|original| {
        let path = std::path::absolute(&original.name).unwrap_or_default();
        path.display().to_string().replace(char::is_control, "?")
    });
    let naming = format!("//line {}:1:1\n", recipe.file.as_ref().unwrap_or(&file));
    if request.signature.is_some() {
        recipe.compile.arguments.push((&file).into());
        request.write(CLOCK_FILE, include_str!("drivers/queens_driver_clock.go"))?;
        if cfg!(unix) {
            recipe.compile.arguments.push(CLOCK_FILE.into());
        }
        // Only the compiler can tell a package from a variable of the same name.
        request.write(&file, as_package(text, &naming, ""))?;
        request.write(&file, as_package(text, &naming, &request.answer_of(&recipe.compile)?))?;
    } else if request.original.is_some() {
        request.write(&file, naming + text)?;
    }
    Ok(recipe)
}

/// What `go env -w` has saved, such as another processor to build for, is not the site's.
fn ignore_settings(go: &mut Invocation) {
    go.environment.push(("GOENV", "off".into()));
}

/// Makes a bare function part of our driver's package, and imports what `errors` says is missing.
fn as_package(text: &str, naming: &str, errors: &str) -> String {
    let mut package = String::from("package main\n");
    for path in PRELUDE {
        let name = path.rsplit('/').next().unwrap_or(path);
        if errors.contains(&format!("undefined: {name}\n")) && text.contains(&format!("{name}.")) {
            package += &format!("import \"{path}\"\n");
        }
    }
    package += naming;
    for line in text.lines() {
        package += &match line.strip_prefix("func main(") {
            Some(rest) => format!("func _({rest}\n"),
            None if line.starts_with("package ") => "\n".into(),
            None => format!("{line}\n"),
        };
    }
    package
}
