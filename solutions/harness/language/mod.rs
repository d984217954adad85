//! How to build and run each language. A language is its file, its driver, its entries below, and
//! its terms at each site in problem/site.rs.

mod c;
mod c_family;
#[path = "../../library/code.rs"]
pub mod code;
pub mod counter;
mod cpp;
mod go;
pub mod items;
mod java;
mod javascript;
#[path = "../../library/join.rs"]
pub mod join;
pub mod newer;
mod options;
pub mod original;
pub mod outline;
mod pragmas;
mod python;
mod request;
mod rust;
mod rust_version;
mod stack;
pub mod words;

// These are text for a judged program. They are declared only so that `cargo fmt` finds them.
#[cfg(false)]
mod drivers {
    mod queens_driver;
    mod queens_driver_counter;
    mod queens_driver_stack;
}

pub use c::GLIB_ERRORS;
pub use c_family::SANITIZE;
pub use newer::Tool;
pub use options::{Options, OtherVersion, Version};
pub use request::{too_slow, BuildRequest, Checked, Fallback, Mode, Purpose, Recipe, Role};

use crate::error::Result;
use std::path::Path;

#[derive(Clone, Copy, PartialEq)]
pub enum LanguageId {
    Rust,
    C,
    Cpp,
    Java,
    Python,
    Pypy,
    JavaScript,
    Go,
}

/// The first is the default, and an extension means the first that has it.
pub static LANGUAGES: &[&Language] = &[
    RUST,
    &c::C,
    CPP,
    &java::JAVA,
    &python::PYTHON,
    &python::PYPY,
    &javascript::JAVASCRIPT,
    &go::GO,
];

/// The language of our own solutions.
pub static RUST: &Language = &rust::RUST;
pub static CPP: &Language = &cpp::CPP;

pub struct Language {
    pub id: LanguageId,
    pub name: &'static str,
    /// Other spellings of the name.
    pub aliases: &'static [&'static str],
    /// The first is the usual one.
    pub extensions: &'static [&'static str],
    /// What starts a comment of one line.
    pub comment: &'static str,
    /// A whole program to fill in, which reads n and prints a count.
    pub count_starter: &'static str,
    /// One for any other problem, which reads the words of its input.
    pub general_starter: &'static str,
    /// A method of `Solution`, and a free function. A language with only one names it twice.
    method: Shape,
    function: Shape,
    /// What it can return, how it spells that type, and the end of a method that found nothing.
    returns: &'static [(Returns, &'static str, &'static str)],
    pub traces: Traces,
    /// Writes the files for one program, and says how to build and run it.
    pub recipe: fn(&BuildRequest) -> Result<Recipe>,
}

/// How a program reports a crash on stderr.
#[derive(Clone, Copy)]
pub struct Traces {
    /// What a report starts with, if it tells the cause before the calls.
    pub openings: &'static [&'static str],
    /// A line with one of these is about the runtime, or about our driver.
    pub noise: &'static [&'static str],
}

const NO_TRACES: Traces = Traces { openings: &[], noise: &[] };

/// In both texts `METHOD` or `SNAKE_METHOD` stands for the name, and `ANSWER` for the type.
#[derive(Clone, Copy)]
struct Shape {
    /// `BODY` stands on a line of its own.
    declaration: &'static str,
    /// Calls it on `n`, with a new `Solution`.
    call: &'static str,
}

/// What a site calls.
pub struct Method {
    pub name: &'static str,
    /// Whether programs for other problems use that name too.
    pub name_is_common: bool,
    pub returns: Returns,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Returns {
    Count,
    /// Every solution, as rows of `Q` and `.`.
    Boards,
    /// Every solution, as the column of each row's queen from 1.
    Positions,
}

/// A method, as one language writes it.
pub struct Signature {
    pub returns: Returns,
    type_name: &'static str,
    /// The end of a method that has found nothing.
    pub empty_body: &'static str,
    call: String,
    /// The line that has its name.
    pub heading: String,
    declaration: String,
}

impl Method {
    pub fn name_in(&self, language: &Language) -> String {
        if language == RUST {
            self.snake_name()
        } else {
            self.name.into()
        }
    }

    /// The name as Rust spells it: `solve_n_queens` for `solveNQueens`.
    fn snake_name(&self) -> String {
        let spell =
            |c: char| if c.is_uppercase() { format!("_{}", c.to_lowercase()) } else { c.into() };
        self.name.chars().map(spell).collect()
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Language) -> bool {
        self.id == other.id
    }
}

impl Language {
    pub fn of_file(path: &Path) -> Option<&'static Language> {
        LANGUAGES.iter().copied().find(|language| language.claims(path))
    }

    /// Whether its runtime compiles or collects garbage on threads of its own.
    pub fn has_runtime_threads(&self) -> bool {
        matches!(self.id, LanguageId::Java | LanguageId::JavaScript | LanguageId::Go)
    }

    /// Whether its runtime compiles a search while that runs, so that the first calls are slow.
    pub fn needs_warm_up(&self) -> bool {
        matches!(self.id, LanguageId::Java | LanguageId::JavaScript | LanguageId::Pypy)
    }

    pub fn claims(&self, path: &Path) -> bool {
        let extension = path.extension().unwrap_or_default();
        self.extensions.iter().any(|known| extension.eq_ignore_ascii_case(known))
    }

    /// `None` if we have no driver for what it returns.
    pub fn signature(&self, method: &Method, options: Options) -> Option<Signature> {
        let &(returns, type_name, empty_body) =
            self.returns.iter().find(|(returns, ..)| *returns == method.returns)?;
        let shape = if options.wants_function { self.function } else { self.method };
        let [declaration, call] = [shape.declaration, shape.call].map(|template| {
            let typed = template.replace("ANSWER", type_name);
            typed.replace("SNAKE_METHOD", &method.snake_name()).replace("METHOD", method.name)
        });
        let heading = declaration.lines().find(|line| line.contains(&method.name_in(self)))?;
        let heading = heading.trim().trim_end_matches([' ', '{', ':']).into();
        Some(Signature { returns, type_name, empty_body, call, heading, declaration })
    }
}

impl Signature {
    /// Whether it is a method of `Solution`, and not a free function.
    pub fn is_in_class(&self) -> bool {
        self.call.contains("Solution")
    }

    /// The declaration, with these statements in it.
    pub fn around(&self, body: &str) -> String {
        let mut text = String::new();
        for line in self.declaration.lines() {
            match line.strip_suffix("BODY") {
                Some(margin) => text.extend(body.lines().map(|line| format!("{margin}{line}\n"))),
                None => text += &format!("{line}\n"),
            }
        }
        text
    }
}
