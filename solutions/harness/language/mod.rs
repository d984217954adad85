//! What differs between languages: tools, flags, allowances, drivers and type names.

use crate::error::{refuse, Result};
use crate::problem::{Answer, Method, Problem, Site};
use crate::process::{self, Invocation};
use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::time::Duration;

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    Rust,
    C,
    Cpp,
    Java,
    Python,
}
use Language::{Cpp, Java, Python, Rust, C};

/// How to turn one source text into a running program, inside a folder of its own.
pub struct Recipe {
    /// The name and the text of each file to write. The first is the one to compile or run.
    pub files: Vec<(String, String)>,
    pub compile: Invocation,
    pub run: Invocation,
}

/// BOJ's flags, and one that keeps the JVM from leaving a file behind when it is killed.
const JAVA_FLAGS: [&str; 5] =
    ["-Xms1024m", "-Xmx1920m", "-Xss512m", "-XX:+UseSerialGC", "-XX:-UsePerfData"];
/// What LeetCode imports for you. It is one line, so that line numbers stay the user's.
const JAVA_IMPORTS: &str =
    "import java.util.*; import java.util.function.*; import java.util.stream.*; import java.math.*; ";

impl Language {
    pub fn of_file(path: &Path) -> Option<Language> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "cc" | "cxx" => Some(Cpp),
            other => [Rust, C, Cpp, Java, Python].into_iter().find(|it| it.extension() == other),
        }
    }

    pub fn extension(self) -> &'static str {
        match self {
            Rust => "rs",
            C => "c",
            Cpp => "cpp",
            Java => "java",
            Python => "py",
        }
    }

    /// The site's time and memory (MB), with BOJ's allowances for the slower languages.
    pub fn limits(language: Option<Language>, site: &Site) -> (Duration, u64) {
        let (seconds, memory_mb) = match language {
            Some(Java) => (2 * site.seconds + 1, 2 * site.memory_mb + 16),
            Some(Python) => (3 * site.seconds + 2, 2 * site.memory_mb + 32),
            _ => (site.seconds, site.memory_mb),
        };
        (Duration::from_secs(seconds), memory_mb)
    }

    pub fn method_name(self, method: &Method) -> &'static str {
        if self == Rust {
            method.rust_name
        } else {
            method.name
        }
    }

    pub fn answer_type(self, answer: Answer) -> &'static str {
        match (answer, self) {
            (Answer::Count, Rust) => "i32",
            (Answer::Count, _) => "int",
            (Answer::Boards, Rust) => "Vec<Vec<String>>",
            (Answer::Boards, C | Cpp) => "vector<vector<string>>",
            (Answer::Boards, Java) => "List<List<String>>",
            (Answer::Boards, Python) => "List[List[str]]",
        }
    }

    /// Fails if a tool is missing, or if the problem needs a driver that we do not have.
    pub fn recipe(self, source: &str, problem: &Problem, folder: &Path) -> Result<Recipe> {
        let files = self.files(source, problem)?;
        let main = files[0].0.as_str();
        let binary = format!("Main{EXE_SUFFIX}");
        let invoke = |program: PathBuf, arguments: &[&[&str]]| Invocation {
            program,
            arguments: arguments.concat().into_iter().map(Into::into).collect(),
            folder: Some(folder.into()),
        };
        let native = |compiler: PathBuf, flags: &[&str]| {
            (invoke(compiler, &[&[main, "-o", &binary], flags]), invoke(folder.join(&binary), &[]))
        };
        let (compile, run) = match self {
            Rust => native(tool(&["rustc"])?, problem.site.rust_flags),
            C => {
                let flags = ["-std=gnu11", "-O2", "-DONLINE_JUDGE", "-lm"];
                native(tool(&["gcc", "cc", "clang"])?, &flags)
            }
            Cpp => {
                let flags = ["-std=gnu++20", "-O2", "-DONLINE_JUDGE"];
                native(tool(&["g++", "c++", "clang++"])?, &flags)
            }
            Java => {
                let flags = ["-J-XX:-UsePerfData", "-encoding", "UTF-8", "-cp", ".", main];
                let class = ["-cp", ".", main.trim_end_matches(".java")];
                (
                    invoke(tool(&["javac"])?, &[&flags]),
                    invoke(tool(&["java"])?, &[&JAVA_FLAGS, &class]),
                )
            }
            Python => {
                // On Windows, `python3` is often only a link to the Store.
                let python =
                    tool(if cfg!(windows) { &["py", "python"] } else { &["python3", "python"] })?;
                let submitted = files[files.len() - 1].0.as_str();
                let check_syntax = invoke(python.clone(), &[&["-m", "py_compile", submitted]]);
                (check_syntax, invoke(python, &[&[main]]))
            }
        };
        Ok(Recipe { files, compile, run })
    }

    fn files(self, source: &str, problem: &Problem) -> Result<Vec<(String, String)>> {
        let Some(method) = &problem.method else {
            return Ok(vec![(format!("Main.{}", self.extension()), source.into())]);
        };
        let (name, driver) = match self {
            Rust => ("driver.rs", include_str!("drivers/driver.rs")),
            Cpp => ("driver.cpp", include_str!("drivers/driver.cpp")),
            Java => ("QueensDriver.java", include_str!("drivers/QueensDriver.java")),
            Python => ("driver.py", include_str!("drivers/driver.py")),
            C => refuse!("{} takes Rust, C++, Java or Python, but not C", problem.name),
        };
        let driver = driver
            .replace("QUEENS_METHOD", self.method_name(method))
            .replace("QUEENS_ANSWER", self.answer_type(problem.answer));
        let imports = if self == Java { JAVA_IMPORTS } else { "" };
        let solution = (format!("Solution.{}", self.extension()), format!("{imports}{source}"));
        Ok(vec![(name.into(), driver), solution])
    }
}

/// The first of these programs that is on PATH.
fn tool(names: &[&str]) -> Result<PathBuf> {
    match names.iter().find_map(|name| process::find_program(name)) {
        Some(path) => Ok(path),
        None => refuse!("cannot find {} on PATH; install it, or use --cmd", names.join(" or ")),
    }
}
