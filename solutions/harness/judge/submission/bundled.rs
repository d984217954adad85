//! Our own solutions, as source.

use crate::error::{refuse, Result};
use crate::language::{Language, LANGUAGES, RUST};
use crate::problem::Problem;
use n_queens::{Approach, APPROACHES};

#[derive(Clone, Copy)]
pub struct Bundled {
    pub name: &'static str,
    pub language: &'static Language,
    pub source: &'static str,
}

/// Gives each file's name, extension and text.
macro_rules! files {
    ($($folder:ident / $name:ident . $extension:ident,)*) => {
        &[$((stringify!($name), stringify!($extension), include_str!(concat!(
            "../../../", stringify!($folder), "/", stringify!($name), ".", stringify!($extension)
        )))),*]
    };
}

/// Those that are not in `APPROACHES`.
const FILES: &[(&str, &str, &str)] = files! {
    placing/construct.rs,
    placing/complete.rs,
    ports/flags.cpp,
    ports/bitmask.cpp,
    ports/flags.java,
    ports/bitmask.java,
    ports/flags.py,
    ports/bitmask.py,
    ports/colorsplit.py,
};

impl From<&'static Approach> for Bundled {
    fn from(approach: &'static Approach) -> Bundled {
        Bundled { name: approach.name(), language: RUST, source: approach.source() }
    }
}

impl Bundled {
    pub fn written_in(language: &'static Language) -> impl Iterator<Item = Bundled> {
        let approaches = if language == RUST { APPROACHES } else { &[] };
        let files = FILES.iter().filter(|(_, extension, _)| *extension == language.extensions[0]);
        approaches.iter().map(Bundled::from).chain(files.map(move |&(name, _, source)| Bundled {
            name,
            language,
            source,
        }))
    }

    pub fn fitting(problem: &Problem, language: &'static Language) -> Vec<Bundled> {
        let is_taken = problem.takes(language) && (problem.main.is_none() || language == RUST);
        let fits = |ours: &Bundled| is_taken && (problem.is_solved_by)(ours.name);
        Bundled::written_in(language).filter(fits).collect()
    }

    /// As `fitting`, but none is an error that says what there is to choose from.
    pub fn at_least_one(problem: &Problem, language: &'static Language) -> Result<Vec<Bundled>> {
        problem.require(language)?;
        let fitting = Bundled::fitting(problem, language);
        if fitting.is_empty() {
            refuse!("we have no solution in {}; {}", language.name, Bundled::ports(problem));
        }
        Ok(fitting)
    }

    /// The first language in which we solve the problem.
    pub fn usual_language(problem: &Problem) -> &'static Language {
        let mut languages = LANGUAGES.iter().copied();
        languages.find(|language| !Bundled::fitting(problem, language).is_empty()).unwrap_or(RUST)
    }

    /// Refuses, with what there is to choose from, unless that solution fits the problem.
    pub fn find(name: &str, language: &'static Language, problem: &Problem) -> Result<Bundled> {
        problem.require(language)?;
        let fitting = Bundled::fitting(problem, language);
        if let Some(&ours) = fitting.iter().find(|ours| ours.name == name) {
            return Ok(ours);
        }
        if language == RUST || !(problem.is_solved_by)(name) {
            let able = if fitting.is_empty() {
                Bundled::fitting(problem, Bundled::usual_language(problem))
            } else {
                fitting
            };
            refuse!("{name} does not fit {}; these do: {}", problem.name, names(&able));
        }
        refuse!("there is no {name} in {}; {}", language.name, Bundled::ports(problem))
    }

    /// Says which ports fit the problem.
    fn ports(problem: &Problem) -> String {
        let ports = LANGUAGES.iter().filter(|&&language| language != RUST).filter_map(|language| {
            let fitting = Bundled::fitting(problem, language);
            (!fitting.is_empty()).then(|| format!("{} in {}", names(&fitting), language.name))
        });
        match ports.collect::<Vec<_>>().join("; ") {
            ports if ports.is_empty() => format!("we solve {} only in rust", problem.name),
            ports => format!("the ports are {ports}"),
        }
    }

    /// One that is fast enough for the problem: the best port in the language, or else bitmask
    /// if that fits.
    pub fn to_suggest(problem: &Problem, language: Option<&'static Language>) -> Result<Bundled> {
        let usual = Bundled::usual_language(problem);
        let fitting = Bundled::at_least_one(problem, language.unwrap_or(usual))?;
        let best = fitting[fitting.len() - 1];
        let bitmask =
            fitting.into_iter().find(|ours| ours.name == "bitmask" && ours.language == RUST);
        Ok(bitmask.unwrap_or(best))
    }

    /// The same idea, as Cargo built it into this binary.
    pub fn approach(self) -> Option<&'static Approach> {
        n_queens::find(self.name)
    }
}

fn names(solutions: &[Bundled]) -> String {
    solutions.iter().map(|ours| ours.name).collect::<Vec<_>>().join(", ")
}
