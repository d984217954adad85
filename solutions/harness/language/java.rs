//! Java.

use super::request::tool;
use super::{BuildRequest, Language, LanguageId, Recipe, Returns, Shape, Traces};
use crate::error::Result;

pub const JAVA: Language = Language {
    id: LanguageId::Java,
    name: "java",
    aliases: &[],
    extensions: &["java"],
    comment: "//",
    counter: COUNTER,
    reader: READER,
    method: METHOD,
    function: METHOD,
    returns: &[
        (Returns::Count, "int", "return 0;"),
        (Returns::Boards, "List<List<String>>", "return new ArrayList<>();"),
        (Returns::Positions, "ArrayList<ArrayList<Integer>>", "return new ArrayList<>();"),
    ],
    traces: Traces { openings: &["Exception in thread"], noise: &[] },
    recipe,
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

fn recipe(request: &BuildRequest) -> Result<Recipe> {
    let imports = if request.options.has_prelude { IMPORTS } else { "" };
    if request.options.has_prelude {
        request.write("javafx/util/Pair.java", include_str!("drivers/Pair.java"))?;
    }
    let driver = ("QueensDriver.java", include_str!("drivers/QueensDriver.java"));
    let main = request.write_files(
        &request.file("java"),
        [imports, &request.source.text].concat(),
        driver,
    )?;
    let compile = [&format!("-J{TIDY}"), "-encoding", "UTF-8", "-cp", ".", &main];
    let run = [TIDY, "-cp", ".", main.trim_end_matches(".java")];
    Ok(Recipe {
        compile: request.invoke(tool(&["javac"])?, &[&compile]),
        run: request.invoke(tool(&["java"])?, &[request.options.flags, &run]),
        injected: imports.into(),
        ..Recipe::default()
    })
}
