//! Python 3, run by CPython or by PyPy.

use super::newer::is_older;
use super::request::{tool, SiteCheck};
use super::{BuildRequest, Checked, Language, LanguageId, Recipe, Returns, Shape, NO_TRACES};
use crate::error::Result;
use crate::files::source::Source;
use crate::process::Invocation;
use std::path::PathBuf;

pub const PYTHON: Language = Language {
    id: LanguageId::Python,
    name: "python",
    aliases: &["py", "python3", "py3", "cpython"],
    extensions: &["py"],
    comment: "#",
    count_starter: COUNT_STARTER,
    general_starter: GENERAL_STARTER,
    method: METHOD,
    function: FUNCTION,
    returns: &[
        (Returns::Count, "int", "return 0"),
        (Returns::Boards, "List[List[str]]", "return []"),
        (Returns::Positions, "List[List[int]]", "return []"),
    ],
    traces: NO_TRACES,
    // On Windows, `python3` is often only a link to the Store.
    recipe: |request| {
        recipe(request, if cfg!(windows) { &["py", "python"] } else { &["python3", "python"] })
    },
};

pub const PYPY: Language = Language {
    id: LanguageId::Pypy,
    name: "pypy",
    aliases: &["pypy3"],
    recipe: |request| recipe(request, &["pypy3", "pypy"]),
    ..PYTHON
};

const GENERAL_STARTER: &str = r"import sys

words = sys.stdin.read().split()
# Your search goes here.
print(0)
";

const COUNT_STARTER: &str = "\
def count(n: int) -> int:
    # Your search goes here.
    return 0


print(count(int(input())))
";

const METHOD: Shape = Shape {
    declaration: "\
class Solution:
    def METHOD(self, n: int) -> ANSWER:
        BODY",
    call: "solution.Solution().METHOD(n)",
};

const FUNCTION: Shape =
    Shape { declaration: "def METHOD(n: int) -> ANSWER:\n    BODY", call: "solution.METHOD(n)" };

/// Runs the file after it, where `setrecursionlimit` does nothing.
const KEEP_RECURSION_LIMIT: &str =
    "import runpy, sys; sys.setrecursionlimit = lambda limit: None; \
    sys.argv.pop(0); runpy.run_path(sys.argv[0], run_name='__main__')";

const TRACER: &str = "queens_driver_trace.py";
const AS_OLDER: &str = "queens_driver_older_python.py";

struct Interpreter {
    path: PathBuf,
    /// Such as "3.12". Empty if it does not tell.
    version: String,
}

fn recipe(request: &BuildRequest, interpreters: &[&str]) -> Result<Recipe> {
    let Interpreter { path: python, version: own_version } =
        behind_shims(request, tool(interpreters)?)?;
    let file = request.file("py");
    let driver = ("queens_driver.py", include_str!("drivers/queens_driver.py"));
    let main = request.write_files(&file, encoded(request.source), driver)?;
    request.write(TRACER, include_str!("drivers/queens_driver_trace.py"))?;
    let mut interpreter = request.invoke(python, &[request.options.flags]);
    // On Windows a pipe would have the ANSI code page, in which a debug print of a queen fails.
    interpreter.environment.push(("PYTHONUTF8", "1".into()));
    if request.options.lacks_packages {
        // The flag -S would hide them too, but it takes `exit()` away.
        request
            .write("queens_driver/sitecustomize.py", include_str!("drivers/sitecustomize.py"))?;
        interpreter.environment.push(("PYTHONPATH", request.folder().join("queens_driver").into()));
    }
    let with = |arguments: &[&str]| {
        let mut invocation = interpreter.clone();
        invocation.arguments.extend(arguments.iter().map(Into::into));
        invocation
    };
    if let Some(script) = request.script_to_run(encoded(request.source))? {
        // Python reports a syntax error as it starts. -B keeps its caches out of the user's folder.
        let compile = with(&["--version"]);
        return Ok(Recipe { compile, run: with(&["-B", &script]), ..Recipe::default() });
    }
    let mut site_check: Option<SiteCheck> = None;
    if let Some(version) = request.options.version.number() {
        if is_older(version, &own_version) {
            request.write(AS_OLDER, include_str!("drivers/queens_driver_older_python.py"))?;
            let check = with(&["-S", "-W", "ignore", AS_OLDER, &file, version]);
            site_check = Some(Box::new(move |request, _| as_older(request, &check, version)));
        }
    }
    Ok(Recipe {
        site_check,
        // Without `site`, which can take longer than the check.
        compile: with(&["-S", "-m", "py_compile", &file]),
        strict_run: Some(with(&["-c", KEEP_RECURSION_LIMIT, &main])),
        traced_run: Some(with(&[TRACER, &file, &main])),
        run: with(&[&request.path_of(&main)]),
        ..Recipe::default()
    })
}

fn as_older(request: &BuildRequest, check: &Invocation, version: &str) -> Result<Checked> {
    let answer = request.answer_of(check)?;
    let mut words = answer.split_whitespace();
    let Some(Ok(line)) = words.next().map(str::parse::<usize>) else { return Ok(Checked::Passes) };
    Ok(Checked::Noted(match words.next() {
        Some(name) => format!(
            "the type hint in line {line} has `{name}`, which is never imported; this Python does \
             not mind, but the site's version, {version}, gives a NameError there"
        ),
        None => format!(
            "line {line} needs a newer Python than {version}, so the site's version may refuse it"
        ),
    }))
}

/// A version manager such as pyenv puts a script on PATH, whose time would count as the user's.
fn behind_shims(request: &BuildRequest, python: PathBuf) -> Result<Interpreter> {
    // Bytes, since on Windows a pipe has a code page, in which the path may not be UTF-8.
    let question = "import sys; sys.stdout.buffer.write(\
        ('%s\\n%d.%d\\n' % (sys.executable, *sys.version_info[:2])).encode())";
    let answer =
        request.answer_of(&Invocation::new(python.clone(), &["-I", "-S", "-c", question]))?;
    let mut lines = answer.lines();
    let real = PathBuf::from(lines.next().unwrap_or_default());
    if !real.is_absolute() || !real.is_file() {
        return Ok(Interpreter { path: python, version: String::new() });
    }
    Ok(Interpreter { path: real, version: lines.next().unwrap_or_default().into() })
}

/// Python obeys a `coding:` comment on the first two lines, so that must agree with the bytes.
fn encoded(source: &Source) -> Vec<u8> {
    let is_declaration = |line: &str| {
        line.trim_start().starts_with('#') && (line.contains("coding:") || line.contains("coding="))
    };
    let Some(declaration) = source.text.lines().take(2).find(|line| is_declaration(line)) else {
        return source.text.clone().into();
    };
    match &source.older_encoding {
        Some(bytes) if !declaration.to_lowercase().contains("utf") => bytes.clone(),
        _ => source.text.replacen(declaration, "#", 1).into(),
    }
}
