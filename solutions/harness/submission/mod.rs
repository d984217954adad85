//! What is judged, as text: one of our approaches, a user's file, or a command line.

pub mod export;
mod ours;
pub mod starter;
pub mod tokens;

pub use ours::Ours;

use crate::error::{refuse, Result};
use crate::files::text;
use crate::language::Language;
use n_queens::Approach;
use std::path::{Path, PathBuf};
use tokens::Tokens;

pub enum Submission {
    Ours(Ours),
    File { path: PathBuf, language: &'static Language, text: String },
    Command(String),
}

impl Submission {
    pub fn from_file(path: &Path) -> Result<Submission> {
        let text = text::read(path)?;
        let Some(language) = Language::of_file(path) else {
            refuse!(
                "'{}' is not a .rs, .c, .cpp, .java or .py file; --cmd runs anything else",
                path.display()
            );
        };
        Ok(Submission::File { path: path.into(), language, text })
    }

    pub fn name(&self) -> String {
        match self {
            Submission::Ours(ours) => ours.name.into(),
            Submission::File { path, .. } => path.display().to_string(),
            Submission::Command(command) => command.clone(),
        }
    }

    pub fn built_in(&self) -> Option<&'static Approach> {
        match self {
            Submission::Ours(ours) => ours.built_in,
            _ => None,
        }
    }

    pub fn is_lookup(&self) -> bool {
        self.built_in().is_some_and(Approach::is_lookup)
    }

    /// The words of a user's file.
    pub fn tokens(&self) -> Option<Tokens<'_>> {
        match self {
            Submission::File { language, text, .. } => Some(Tokens::new(text, language)),
            _ => None,
        }
    }

    pub fn language(&self) -> Option<&'static Language> {
        match self {
            Submission::Ours(ours) => Some(ours.language),
            Submission::File { language, .. } => Some(language),
            Submission::Command(_) => None,
        }
    }
}
