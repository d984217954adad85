//! What is judged, as text: a solution that goes by a name, a user's file, or a command line.

pub mod aligned;
mod checkout;
mod choice;
pub mod clashes;
pub mod export;
pub mod form;
pub mod named;
pub mod starter;
pub mod written_for;

pub use named::Named;

use crate::error::Result;
use crate::files::{source::Source, text};
use crate::language::outline::{self, Statement};
use crate::language::words::Words;
use crate::language::{Language, RUST};
use crate::problem::Problem;
use n_queens::Approach;
use std::path::{Path, PathBuf};

/// The path of a file that comes through a pipe.
pub const STDIN: &str = "-";

#[derive(Clone)]
pub enum Submission {
    /// `source` is its export.
    Named {
        named: &'static Named,
        language: &'static Language,
        source: Source,
    },
    /// `has_twin` if the same file also takes part in another language.
    File {
        path: PathBuf,
        language: &'static Language,
        source: Source,
        has_twin: bool,
    },
    Command(String),
}

impl Submission {
    pub fn from_named(
        named: &'static Named,
        language: &'static Language,
        problem: &Problem,
    ) -> Result<Submission> {
        Ok(Submission::Named {
            named,
            language,
            source: export::export_named(named, problem)?.into(),
        })
    }

    pub fn from_text(path: &Path, language: &'static Language, text: String) -> Submission {
        Submission::File { path: path.into(), language, source: text.into(), has_twin: false }
    }

    /// A file as the site would be sent it. The editors' plugins are for sites that want a method.
    pub fn sent_for(mut self, problem: &Problem) -> Submission {
        if let (Submission::File { language, source, .. }, Some(_)) = (&mut self, &problem.method) {
            *source = source.as_sent(language.comment);
        }
        self
    }

    /// Its name in JSON, which tells a port or a twin by its language.
    pub fn name(&self) -> String {
        match self.language() {
            Some(language) if self.needs_language() => {
                format!("{} ({})", self.bare_name(), language.name)
            }
            _ => self.bare_name(),
        }
    }

    pub fn bare_name(&self) -> String {
        match self {
            Submission::Named { named, .. } => named.name.clone(),
            Submission::File { path, .. } if path.as_os_str() == STDIN => "stdin".into(),
            Submission::File { path, .. } => path.display().to_string(),
            Submission::Command(command) => command.clone(),
        }
    }

    /// What a compiler's messages call it, so that their line numbers are true.
    pub fn file_name(&self) -> String {
        let Submission::Named { named, language, source } = self else { return self.bare_name() };
        match &named.file {
            Some(file)
                if text::read(file).is_ok_and(|text| text.lines().eq(source.text.lines())) =>
            {
                file.display().to_string()
            }
            _ => format!("{}-export.{}", named.name, language.extensions[0]),
        }
    }

    /// Whether its bare name would stand for something else too.
    pub fn needs_language(&self) -> bool {
        match self {
            Submission::Named { language, .. } => *language != RUST,
            Submission::File { has_twin, .. } => *has_twin,
            Submission::Command(_) => false,
        }
    }

    /// Whether they are in more than one language.
    pub fn are_mixed<'a>(submissions: impl Iterator<Item = &'a Submission>) -> bool {
        let languages: Vec<&Language> = submissions.filter_map(Submission::language).collect();
        languages.iter().any(|&language| language != languages[0])
    }

    pub fn named(&self) -> Option<&'static Named> {
        match self {
            Submission::Named { named, .. } => Some(named),
            _ => None,
        }
    }

    /// Whether the user wrote it or changed it.
    pub fn is_users(&self) -> bool {
        self.named().is_none_or(|named| named.edited_file().is_some())
    }

    pub fn is_lookup(&self) -> bool {
        self.named().and_then(Named::approach).is_some_and(Approach::is_lookup)
    }

    /// What the site would be sent, which is empty for a command.
    pub fn text(&self) -> &str {
        match self {
            Submission::Named { source, .. } | Submission::File { source, .. } => &source.text,
            Submission::Command(_) => "",
        }
    }

    pub fn words(&self) -> Words {
        Words::of(self.text(), self.language().map(|language| language.id))
    }

    pub fn statements(&self) -> Vec<Statement> {
        outline::statements(self.text(), self.language().map(|language| language.id))
    }

    pub fn language(&self) -> Option<&'static Language> {
        match self {
            Submission::Named { language, .. } | Submission::File { language, .. } => {
                Some(language)
            }
            Submission::Command(_) => None,
        }
    }
}
