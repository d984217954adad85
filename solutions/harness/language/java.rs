//! Java.

use super::order::tool;
use super::{Language, Order, Recipe, Returned, Returns, Shape, Traces, C_DELIMITERS};
use crate::error::Result;

pub static LANGUAGE: Language = Language {
    name: "java",
    aliases: &[],
    extensions: &["java"],
    delimiters: C_DELIMITERS,
    counter: COUNTER,
    method: METHOD,
    function: METHOD,
    returns: &[
        Returned { kind: Returns::Count, spelling: "int", nothing: "return 0;", from_ours: "" },
        Returned {
            kind: Returns::Boards,
            spelling: "List<List<String>>",
            nothing: "return new ArrayList<>();",
            from_ours: "",
        },
    ],
    traces: Traces { openings: &["Exception in thread"], noise: &[] },
    clashes: &[],
    recipe,
};

const COUNTER: &str = "\
import java.util.Scanner;

class Main {
    static long count(int n) {
        // Your search goes here.
        return 0;
    }

    public static void main(String[] args) {
        System.out.println(count(new Scanner(System.in).nextInt()));
    }
}
";

const METHOD: Shape = Shape {
    declaration: "\
class Solution {
    public ANSWER METHOD(int n) {
        BODY
    }
}",
    call: "new Solution().METHOD(n)",
};

/// What the site imports for you. It is one line, so that line numbers stay the user's.
const IMPORTS: &str =
    "import java.util.*; import java.util.function.*; import java.util.stream.*; \
    import java.math.*; import javafx.util.*; ";
/// Keeps the JVM from leaving a file behind when it is killed.
const TIDY: &str = "-XX:-UsePerfData";

fn recipe(order: &Order) -> Result<Recipe> {
    let imports = if order.has_prelude { IMPORTS } else { "" };
    if order.has_prelude {
        order.write("javafx/util/Pair.java", include_str!("drivers/Pair.java"))?;
    }
    let driver = ("QueensDriver.java", include_str!("drivers/QueensDriver.java"));
    let main =
        order.write_files(&order.file("java"), [imports, &order.source.text].concat(), driver)?;
    let compile = [&format!("-J{TIDY}"), "-encoding", "UTF-8", "-cp", ".", &main];
    let run = [TIDY, "-cp", ".", main.trim_end_matches(".java")];
    Ok(Recipe {
        compile: order.invoke(tool(&["javac"])?, &[&compile]),
        run: order.invoke(tool(&["java"])?, &[order.flags, &run]),
        injected: imports.into(),
        ..Recipe::default()
    })
}
