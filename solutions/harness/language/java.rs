//! Java.

use super::order::tool;
use super::{Language, Order, Recipe, Returned, Returns, Shape, Traces, C_DELIMITERS};
use crate::error::Result;
use crate::hint::{site_may_accept, Evidence};
use crate::judge::Verdict;

pub static LANGUAGE: Language = Language {
    name: "java",
    aliases: &[],
    extensions: &["java"],
    delimiters: C_DELIMITERS,
    counter: COUNTER,
    reader: READER,
    method: METHOD,
    function: METHOD,
    returns: &[
        Returned { kind: Returns::Count, spelling: "int", nothing: "return 0;" },
        Returned {
            kind: Returns::Boards,
            spelling: "List<List<String>>",
            nothing: "return new ArrayList<>();",
        },
        Returned {
            kind: Returns::Positions,
            spelling: "ArrayList<ArrayList<Integer>>",
            nothing: "return new ArrayList<>();",
        },
    ],
    traces: Traces { openings: &["Exception in thread"], noise: &[] },
    clashes: &[],
    recipe,
    hint,
    when_slow: None,
};

const READER: &str = r"import java.util.Scanner;

class Main {
    public static void main(String[] args) {
        String[] words = new Scanner(System.in).tokens().toArray(String[]::new);
        // Your search goes here.
        System.out.println(0);
    }
}
";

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
    import java.math.*; import java.io.*; import javafx.util.*; ";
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

/// Java 21 gave these to every list, and the last to `StringBuilder`.
const NEWER: [&str; 8] = [
    "getFirst",
    "getLast",
    "addFirst",
    "addLast",
    "removeFirst",
    "removeLast",
    "reversed",
    "repeat",
];
/// Overrides the site's flags, so that garbage is collected early.
const SMALL_HEAP: (&str, &str) = ("_JAVA_OPTIONS", "-Xms32m -Xmn16m");

fn hint(evidence: &Evidence) -> Option<String> {
    let verdict = evidence.fault.verdict();
    let is_misnamed =
        evidence.says(&["ClassNotFoundException: Main", "should be declared in a file"]);
    let lacks_newer = |pair: &[&str]| {
        NEWER.iter().any(|name| pair[0].contains(&format!("method {name}(")))
            && ["List<", "Stack<", "StringBuilder"].iter().any(|kind| pair[1].contains(kind))
    };
    if evidence.has("package") && matches!(verdict, Verdict::RuntimeError | Verdict::CompileError) {
        Some("remove the `package` line".into())
    } else if is_misnamed.is_some() && evidence.problem.method.is_none() {
        Some("the class that holds main must be called Main, and no other may be public".into())
    } else if evidence.said().lines().collect::<Vec<_>>().windows(2).any(lacks_newer) {
        Some(site_may_accept("it needs Java 21, and this compiler is older"))
    } else if verdict == Verdict::MemoryLimit {
        let hint = "under the site's JVM flags garbage counts as memory: do not copy a list, \
            or make any new object, at each step; change one list and undo the change";
        let with_less_garbage = evidence.verdict_with(SMALL_HEAP)?;
        matches!(with_less_garbage, Verdict::Accepted | Verdict::TimeLimit).then(|| hint.into())
    } else {
        None
    }
}
