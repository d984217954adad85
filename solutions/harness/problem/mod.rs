//! The problems. Each is one file, and one line in the registry below.

mod cases;
mod checker;
mod folder;
mod site;

pub use cases::{published_count, published_families, Case, Listed, LARGEST_PUBLISHED};
pub use checker::{Checker, Mistake};
pub use site::{Site, Terms};

use crate::error::{refuse, Result};
use crate::language::{Language, LANGUAGES};
use crate::process::Limits;
use cases::Cases;
use std::time::Duration;

macro_rules! registry {
    ($($name:ident,)*) => {
        $(mod $name;)*
        /// The first is the default.
        pub static PROBLEMS: &[&Problem] = &[$(&$name::PROBLEM),*];
    };
}

registry! {
    boj_9663,
    leetcode_51,
    leetcode_52,
    programmers_12952,
    gfg_n_queen,
    luogu_p1219,
    cses_1624,
    boj_3344,
    boj_30243,
}

pub struct Problem {
    pub name: &'static str,
    pub task: &'static str,
    /// What the input may be, in a few words.
    pub bounds: &'static str,
    pub site: &'static Site,
    seconds: u64,
    memory_mb: u64,
    pub goal: Goal,
    /// The method to call. `None` asks for a whole program that reads stdin.
    pub method: Option<Method>,
    cases: Cases,
    pub checker: &'static dyn Checker,
    /// Our `main` in Rust, if the input or the output is the problem's own.
    pub main: Option<&'static str>,
    /// Whether a solution of ours, by name, can answer it.
    pub is_solved_by: fn(&str) -> bool,
}

/// What a search has to do for a problem.
#[derive(Clone, Copy, PartialEq)]
pub enum Goal {
    Count,
    List,
    FindOne,
}

pub struct Method {
    pub name: &'static str,
    pub returns: Returns,
}

/// Each language says how it spells these.
#[derive(Clone, Copy, PartialEq)]
pub enum Returns {
    Count,
    /// Every solution, as rows of `Q` and `.`.
    Boards,
    /// Every solution, as the column of each row's queen from 1.
    Positions,
}

impl Returns {
    pub fn noun(self) -> &'static str {
        if self == Returns::Count {
            "the count"
        } else {
            "the boards"
        }
    }

    /// Whether a text looks like the answer to a case, printed.
    pub fn is_printed(self, text: &str, case: &Case) -> bool {
        match self {
            Returns::Count => text.split_whitespace().next_back() == Some(case.expected.trim()),
            Returns::Boards => text.contains('Q'),
            Returns::Positions => text.contains('['),
        }
    }
}

impl Problem {
    /// The limits for one case, with the site's allowance for a slower language.
    pub fn limits(&self, language: Option<&Language>) -> Limits {
        let terms = language.map_or(&Terms::PLAIN, |language| self.site.terms(language));
        let seconds = terms.seconds.applied_to(self.seconds);
        Limits::on_cpu(Duration::from_secs(seconds), terms.memory_mb.applied_to(self.memory_mb))
    }

    pub fn describe_limits(&self, language: Option<&Language>) -> String {
        let Limits { cpu, memory_kb, .. } = self.limits(language);
        let whose =
            if self.site.publishes_limits { "" } else { " (ours: the site publishes none)" };
        format!("{} s and {} MB{whose}", cpu.as_secs(), memory_kb / 1024)
    }

    pub fn takes(&self, language: &Language) -> bool {
        self.site.offers(language)
            && self.method.as_ref().is_none_or(|method| language.returned(method.returns).is_some())
    }

    pub fn insist_on(&self, language: &Language) -> Result<()> {
        if !self.takes(language) {
            refuse!(
                "{} takes {}, but not {}",
                self.name,
                self.languages().join(", "),
                language.name
            );
        }
        Ok(())
    }

    pub fn languages(&self) -> Vec<&'static str> {
        LANGUAGES.iter().filter(|language| self.takes(language)).map(|it| it.name).collect()
    }
}

impl Method {
    /// The name as Rust spells it: `solve_n_queens` for `solveNQueens`.
    pub fn snake_name(&self) -> String {
        let spell =
            |c: char| if c.is_uppercase() { format!("_{}", c.to_lowercase()) } else { c.into() };
        self.name.chars().map(spell).collect()
    }
}

fn any_counter(name: &str) -> bool {
    n_queens::find(name).is_some()
}

fn any_lister(name: &str) -> bool {
    n_queens::find(name).is_some_and(|approach| approach.can_list())
}
