//! Java.

use super::request::tool;
use super::{class_file, BuildRequest, Language, LanguageId, Recipe, Returns, Shape, Traces};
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
    traces: Traces { openings: &["Exception in thread"], noise: &["Picked up "] },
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

/// The stack overflows soon, and garbage is collected early.
const STRICT: [&str; 3] = ["-Xss1m", "-Xms32m", "-Xmn16m"];
/// Messages are read by us too.
const ENGLISH: &str = "-Duser.language=en";

fn recipe(request: &BuildRequest) -> Result<Recipe> {
    let imports = if request.options.has_prelude { IMPORTS } else { "" };
    if request.options.has_prelude {
        request.write("javafx/util/Pair.java", include_str!("drivers/Pair.java"))?;
    }
    let text = [imports, &request.source.text].concat();
    let driver = ("QueensDriver.java", include_str!("drivers/QueensDriver.java"));
    let mut main = request.write_files(&request.file("java"), &text, driver)?;
    let (javac, for_its_vm) = (tool(&["javac"])?, [TIDY, ENGLISH].map(|flag| format!("-J{flag}")));
    let compile = |file: &str| {
        let flags = [&for_its_vm[0], &for_its_vm[1], "-encoding", "UTF-8", "-cp", ".", file];
        request.invoke(javac.clone(), &[&flags])
    };
    let (mut class, mut file) = (main.replace(".java", ""), None);
    if request.options.takes_any_class {
        let said = request.answer_of(&compile(&main))?;
        if let Some((_, rest)) = said.split_once("should be declared in a file named ") {
            class = rest.chars().take_while(|&c| c.is_alphanumeric() || c == '_').collect();
            main = format!("{class}.java");
            request.write(&main, &text)?;
            file = Some(main.clone());
            request.answer_of(&compile(&main))?;
        }
        class = class_with_main(request, &class).unwrap_or(class);
    }
    let run = [TIDY, ENGLISH, "-cp", ".", &class];
    let java = tool(&["java"])?;
    Ok(Recipe {
        compile: compile(&main),
        run: request.invoke(java.clone(), &[request.options.flags, &run]),
        strict_run: Some(request.invoke(java, &[request.options.flags, &STRICT, &run])),
        file,
        injected: imports.into(),
        ..Recipe::default()
    })
}

/// Of the compiled classes that have a `main`: `preferred`, or else the first by name.
fn class_with_main(request: &BuildRequest, preferred: &str) -> Option<String> {
    let mut classes = Vec::new();
    for path in request.folder().read_dir().ok()?.flatten().map(|entry| entry.path()) {
        let is_class = path.extension().is_some_and(|it| it == "class");
        if is_class && class_file::has_main(&std::fs::read(&path).ok()?) {
            classes.push(path.file_stem()?.to_str()?.to_owned());
        }
    }
    classes.into_iter().min_by_key(|class| (class != preferred, class.clone()))
}
