//! The languages. Each is one file, its driver, and one line in the registry below.
//! Flags and allowances belong to the sites: see problem/site.rs.

mod c_family;
mod order;
mod stack;

pub use order::{Order, Recipe};

use crate::error::Result;
use crate::hint::Evidence;
use crate::problem::{Problem, Returns};
use std::path::Path;

macro_rules! registry {
    ($($name:ident,)*) => {
        $(mod $name;)*
        /// The first is the default, and an extension means the first that has it.
        pub static LANGUAGES: &[&Language] = &[$(&$name::LANGUAGE),*];
    };
}

registry! {
    rust,
    c,
    cpp,
    java,
    python,
    pypy,
    javascript,
    go,
}

/// The language of our own solutions.
pub static RUST: &Language = &rust::LANGUAGE;

#[derive(Clone, Copy)]
pub struct Language {
    pub name: &'static str,
    /// Other spellings of the name.
    pub aliases: &'static [&'static str],
    /// The first is the usual one.
    pub extensions: &'static [&'static str],
    /// What opens and closes each comment and string. The first is the comment for one line.
    pub delimiters: &'static [(&'static str, &'static str)],
    /// A whole program to fill in, which reads n and prints a count.
    pub counter: &'static str,
    /// One for any other problem, which reads the words of its input.
    pub reader: &'static str,
    /// A method of `Solution`, and a free function. A language with only one names it twice.
    method: Shape,
    function: Shape,
    returns: &'static [Returned],
    /// What a solution must not declare where the site brings its own.
    pub clashes: &'static [&'static str],
    pub traces: Traces,
    /// Writes the files for one program, and says how to build and run it.
    pub recipe: fn(&Order) -> Result<Recipe>,
    /// Advice on the mistakes that are this language's own.
    pub hint: fn(&Evidence) -> Option<String>,
    /// Advice for a program that is right, but too slow.
    pub when_slow: Option<&'static str>,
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

/// How a language writes one kind of return value.
pub struct Returned {
    pub kind: Returns,
    spelling: &'static str,
    /// The end of a method that has found nothing.
    pub nothing: &'static str,
}

/// What a problem asks of a solution in one language.
pub struct Signature {
    pub returned: &'static Returned,
    pub call: String,
    declaration: String,
}

/// A lone `'` may be a lifetime. Only the character `'"'` could do harm.
const C_DELIMITERS: &[(&str, &str)] =
    &[("//", "\n"), ("/*", "*/"), ("'\"", "'"), ("'\\\"", "'"), ("\"", "\"")];

impl PartialEq for Language {
    fn eq(&self, other: &Language) -> bool {
        self.name == other.name
    }
}

impl Language {
    pub fn of_file(path: &Path) -> Option<&'static Language> {
        LANGUAGES.iter().copied().find(|language| language.claims(path))
    }

    pub fn claims(&self, path: &Path) -> bool {
        let extension = path.extension().unwrap_or_default();
        self.extensions.iter().any(|known| extension.eq_ignore_ascii_case(known))
    }

    /// What starts a comment of one line.
    pub fn comment(&self) -> &'static str {
        self.delimiters[0].0
    }

    pub fn returned(&self, kind: Returns) -> Option<&'static Returned> {
        self.returns.iter().find(|returned| returned.kind == kind)
    }

    /// `None` if the problem wants a whole program.
    pub fn signature(&self, problem: &Problem) -> Option<Signature> {
        let method = problem.method.as_ref()?;
        let returned = self.returned(method.returns)?;
        let shape =
            if problem.site.terms(self).wants_function { self.function } else { self.method };
        let [declaration, call] = [shape.declaration, shape.call].map(|template| {
            let typed = template.replace("ANSWER", returned.spelling);
            typed.replace("SNAKE_METHOD", &method.snake_name()).replace("METHOD", method.name)
        });
        Some(Signature { returned, call, declaration })
    }
}

impl Signature {
    /// The declaration, with these statements in it.
    pub fn around(&self, body: &str) -> String {
        let fill = |line: &str| match line.strip_suffix("BODY") {
            Some(margin) => indent(body, margin),
            None => format!("{line}\n"),
        };
        self.declaration.lines().map(fill).collect()
    }
}

fn indent(text: &str, margin: &str) -> String {
    text.lines().map(|line| format!("{margin}{line}").trim_end().to_owned() + "\n").collect()
}
