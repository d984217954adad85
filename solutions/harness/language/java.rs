//! Java.

use super::newer::is_older;
use super::original::Original;
use super::outline::{functions_named, heads_of, statements, Statement};
use super::request::tool;
use super::{
    BuildRequest, Fallback, Language, LanguageId, OtherVersion, Recipe, Returns, Role, Shape, Tool,
    Traces, Version,
};
use crate::error::Result;
use crate::process::Invocation;

pub const JAVA: Language = Language {
    id: LanguageId::Java,
    name: "java",
    aliases: &[],
    extensions: &["java"],
    comment: "//",
    count_starter: COUNT_STARTER,
    general_starter: GENERAL_STARTER,
    method: METHOD,
    function: METHOD,
    returns: &[
        (Returns::Count, "int", "return 0;"),
        (Returns::Boards, "List<List<String>>", "return new ArrayList<>();"),
        (Returns::Positions, "ArrayList<ArrayList<Integer>>", "return new ArrayList<>();"),
    ],
    traces: Traces {
        openings: &["Exception in thread"],
        noise: &["/jdk.internal.", "/java.util.Objects.", "/java.lang.reflect.Method."],
    },
    recipe,
};

const GENERAL_STARTER: &str = r"import java.util.Scanner;

class Main {
    public static void main(String[] args) {
        String[] words = new Scanner(System.in).tokens().toArray(String[]::new);
        // Your search goes here.
        System.out.println(0);
    }
}
";

const COUNT_STARTER: &str = "\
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

const PREVIEW: &str = "--enable-preview";
const ALL_MEMORY: &str = "-XX:MaxRAMPercentage=100.0";
const LAUNCHER: &str = "QueensDriverLauncher";
const TRACER: &str = "QueensDriverTrace";

const AS_JAVA_15: Fallback = Fallback {
    recipe: |request| build(request, &["--release", "15"]),
    note: "this does not compile as Java 11: submit it as Java 15",
    applies: |_| true,
    role: Role::BuildsOrExplains,
};

/// A JDK has only the previews of its own version.
const WITH_PREVIEW: Fallback = Fallback {
    recipe: |request| build(request, &[PREVIEW, "--release", &jdk_release(request)?]),
    note: "this uses a preview feature of this JDK, which the site's version may lack",
    applies: |said| said.contains(PREVIEW),
    role: Role::BuildsOrExplains,
};

const FOR_AN_OLD_JDK: Fallback = Fallback {
    recipe: |request| build(request, &[]),
    note: "this JDK cannot build for the site's Java, so the site may give another verdict",
    applies: |said| {
        said.contains("invalid flag: --release") || said.contains("version 11 not supported")
    },
    role: Role::BuildsOrExplains,
};

const NEWER_THAN_11: Fallback = Fallback {
    recipe: |request| build(request, &[]),
    note: "the site's newest Java is 11, and this file needs a newer one",
    applies: |_| true,
    role: Role::OnlyExplains,
};

const NEWER_THAN_15: Fallback = Fallback {
    note: "the site's newest Java is 15, and this file needs a newer one",
    ..NEWER_THAN_11
};

const NEWER_THAN_THE_SITE: Fallback = Fallback {
    note: "this needs a newer Java than the site's, so the site's version may refuse it",
    role: Role::BuildsOrExplains,
    ..NEWER_THAN_11
};

/// It comes second, since a neighbour such as List.java would hide a class of the library.
const WITH_NEIGHBOURS: Fallback = Fallback {
    recipe: |request| build(request, &["-sourcepath", &source_root(request)]),
    note: "",
    applies: |_| true,
    role: Role::BuildsOrExplains,
};

fn recipe(request: &BuildRequest) -> Result<Recipe> {
    if request.original.is_some() {
        let mut fallbacks = vec![WITH_PREVIEW];
        if request.signature.is_none() {
            fallbacks.push(WITH_NEIGHBOURS);
        }
        return Ok(Recipe { fallbacks, ..build(request, &[])? });
    }
    match request.options.version {
        Version::Held(release) => {
            let fallbacks = if request.options.offers(OtherVersion::Java15) {
                vec![AS_JAVA_15, FOR_AN_OLD_JDK, NEWER_THAN_15]
            } else {
                vec![FOR_AN_OLD_JDK, NEWER_THAN_11]
            };
            Ok(Recipe { fallbacks, ..build(request, &["--release", release])? })
        }
        Version::Noted(release) => as_near_as_possible_to(release, request),
        Version::Unknown => build(request, &[]),
    }
}

fn as_near_as_possible_to(release: &str, request: &BuildRequest) -> Result<Recipe> {
    let own = jdk_release(request)?;
    let has_previews = request.options.has_previews;
    if is_older(release, &own) {
        let mut fallbacks = vec![NEWER_THAN_THE_SITE];
        if has_previews {
            fallbacks.push(WITH_PREVIEW);
        }
        Ok(Recipe { fallbacks, ..build(request, &["--release", release])? })
    } else if has_previews && own == release {
        build(request, &[PREVIEW, "--release", release])
    } else {
        build(request, &[])
    }
}

/// Such as "21". Empty if javac does not tell.
fn jdk_release(request: &BuildRequest) -> Result<String> {
    let jdk = Tool::ask(LanguageId::Java, &tool(&["javac"])?, request.workspace, request.time)?;
    let version = jdk.map(|jdk| jdk.version).unwrap_or_default();
    Ok(version.split('.').next().unwrap_or_default().into())
}

/// The folder of the user's file, or for a package the one from which its name leads there.
fn source_root(request: &BuildRequest) -> String {
    let Some(folder) = request.original.and_then(|original| original.folder.as_ref()) else {
        return ".".into();
    };
    let depth = package_of(&request.source.text).map_or(0, |package| package.split('.').count());
    folder.ancestors().nth(depth).unwrap_or(folder).display().to_string()
}

fn package_of(text: &str) -> Option<String> {
    let statements = statements(text, Some(LanguageId::Java));
    Some(statements.first()?.code.strip_prefix("package ")?.trim().into())
}

fn build(request: &BuildRequest, options: &[&str]) -> Result<Recipe> {
    match request.original {
        Some(original) => for_running(request, original, options),
        None => for_judging(request, options),
    }
}

fn for_judging(request: &BuildRequest, options: &[&str]) -> Result<Recipe> {
    let sources = Sources::write(request, request.file("java"))?;
    let mut recipe = sources.recipe(request, options)?;
    let mut start = vec!["-cp", "."];
    if request.signature.is_none() && matches!(request.options.version, Version::Held(_)) {
        add_class(
            request,
            &mut recipe,
            LAUNCHER,
            include_str!("drivers/QueensDriverLauncher.java"),
        )?;
        start.push(LAUNCHER);
    }
    start.push(&sources.main_class);
    let flags = request.options.flags;
    recipe.run = java(request, options, &[flags, &start])?;
    recipe.strict_run = Some(java(request, options, &[flags, &STRICT, &start])?);
    Ok(recipe)
}

fn for_running(request: &BuildRequest, original: &Original, options: &[&str]) -> Result<Recipe> {
    let own_name = original.base_name();
    // Only a plain name is safe as an argument of javac, on every system.
    let is_plain = |stem: &str| stem.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    let keeps_name =
        request.signature.is_none() && own_name.strip_suffix(".java").is_some_and(is_plain);
    let usual = if keeps_name { own_name.into() } else { request.file("java") };
    let sources = Sources::write(request, usual)?;
    let mut recipe = sources.recipe(request, options)?;
    // Or javac would write the classes of a neighbour into the user's folder.
    recipe.compile.arguments.extend(["-d", "."].map(Into::into));
    let folder = request.path_of("");
    let mut start = vec![ALL_MEMORY, "-cp", &folder];
    if request.signature.is_some() || (sources.file != own_name && sources.has_usual_main) {
        add_class(request, &mut recipe, TRACER, include_str!("drivers/QueensDriverTrace.java"))?;
        start.extend([TRACER, &sources.file]);
    }
    let package = package_of(&request.source.text).filter(|_| request.signature.is_none());
    let class = package.map_or(String::new(), |package| package + ".") + &sources.main_class;
    start.push(&class);
    let mut flags = request.options.flags.to_vec();
    flags.retain(|flag| !flag.starts_with("-Xmx"));
    recipe.run = java(request, options, &[&flags, &start])?;
    Ok(recipe)
}

/// What has been written for javac.
struct Sources {
    /// Our copy of the submitted file.
    file: String,
    /// That, or the driver.
    main_file: String,
    main_class: String,
    /// Whether we have found a `public static void main(String[])` in it.
    has_usual_main: bool,
}

impl Sources {
    /// The copy is called `usual`, unless the site lets a public class give it another name.
    fn write(request: &BuildRequest, usual: String) -> Result<Sources> {
        if request.options.has_prelude {
            request.write("javafx/util/Pair.java", include_str!("drivers/Pair.java"))?;
        }
        let text = [imports(request), &request.source.text].concat();
        let mut file = usual;
        let mut main_class = None;
        if request.options.takes_any_class && request.signature.is_none() {
            let statements = statements(&text, Some(LanguageId::Java));
            let public = statements
                .iter()
                .filter(|head| head.mentions("public") && head.is_at_top())
                .find_map(class_name);
            file = public.map_or(file, |class| format!("{class}.java"));
            main_class = class_with_main(&statements, file.trim_end_matches(".java"));
        }
        let driver = ("QueensDriver.java", include_str!("drivers/QueensDriver.java"));
        let main_file = request.write_files(&file, &text, driver)?;
        let has_usual_main = main_class.is_some();
        let main_class = main_class.unwrap_or(main_file.replace(".java", ""));
        Ok(Sources { file, main_file, main_class, has_usual_main })
    }

    /// It has no way to run yet.
    fn recipe(&self, request: &BuildRequest, options: &[&str]) -> Result<Recipe> {
        let for_its_vm = [&format!("-J{TIDY}")[..], &format!("-J{ENGLISH}")];
        let flags = ["-encoding", "UTF-8", "-cp", ".", &self.main_file];
        Ok(Recipe {
            compile: request.invoke(tool(&["javac"])?, &[options, &for_its_vm, &flags]),
            file: Some(self.file.clone()),
            injected: imports(request).into(),
            ..Recipe::default()
        })
    }
}

fn imports(request: &BuildRequest) -> &'static str {
    if request.options.has_prelude {
        IMPORTS
    } else {
        ""
    }
}

fn add_class(request: &BuildRequest, recipe: &mut Recipe, class: &str, text: &str) -> Result<()> {
    let file = format!("{class}.java");
    request.write(&file, text)?;
    recipe.compile.arguments.push(file.into());
    Ok(())
}

/// `options` are those of javac.
fn java(request: &BuildRequest, options: &[&str], arguments: &[&[&str]]) -> Result<Invocation> {
    let preview: &[&str] = if options.contains(&PREVIEW) { &[PREVIEW] } else { &[] };
    Ok(request.invoke(tool(&["java"])?, &[&[TIDY, ENGLISH], preview, &arguments.concat()]))
}

fn class_name(head: &Statement) -> Option<&str> {
    head.names().skip_while(|word| !["class", "interface", "enum"].contains(word)).nth(1)
}

/// Of the classes that have `public static void main(String[])`: `preferred`, or else the first.
fn class_with_main(statements: &[Statement], preferred: &str) -> Option<String> {
    let mut classes = Vec::new();
    for head in functions_named(statements, "main") {
        if ["public", "static", "String"].iter().all(|word| statements[head].mentions(word)) {
            let outer_first = heads_of(statements, head).into_iter().rev();
            let path: Vec<&str> =
                outer_first.filter_map(|holder| class_name(&statements[holder])).collect();
            classes.push(path.join("$"));
        }
    }
    classes.iter().find(|class| *class == preferred).or(classes.first()).cloned()
}
