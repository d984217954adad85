//! What is judged, as text: one of our approaches, a user's file, or a command line.

pub mod export;
pub mod starter;
pub mod tokens;

use crate::error::{refuse, Result};
use crate::files::text;
use crate::language::Language;
use n_queens::Approach;
use std::path::{Path, PathBuf};
use tokens::Tokens;

pub enum Submission {
    Approach(&'static Approach),
    File { path: PathBuf, language: Language, text: String },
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
            Submission::Approach(approach) => approach.name().into(),
            Submission::File { path, .. } => path.display().to_string(),
            Submission::Command(command) => command.clone(),
        }
    }

    pub fn approach(&self) -> Option<&'static Approach> {
        match self {
            Submission::Approach(approach) => Some(approach),
            _ => None,
        }
    }

    pub fn is_lookup(&self) -> bool {
        self.approach().is_some_and(Approach::is_lookup)
    }

    /// The words of a user's file.
    pub fn tokens(&self) -> Option<Tokens<'_>> {
        match self {
            Submission::File { language, text, .. } => Some(Tokens::new(text, *language)),
            _ => None,
        }
    }

    pub fn language(&self) -> Option<Language> {
        match self {
            Submission::Approach(_) => Some(Language::Rust),
            Submission::File { language, .. } => Some(*language),
            Submission::Command(_) => None,
        }
    }
}
