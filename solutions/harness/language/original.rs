//! For `queens run`: the user's own file, which a trace must name and which may need its neighbours.

use super::Language;
use crate::files::text;
use crate::process;
use std::path::PathBuf;

pub struct Original {
    /// As the user gave it, but on one line, so that it can stand in a line directive.
    pub name: String,
    /// Where the file is. The export of a NAME is nowhere.
    pub folder: Option<PathBuf>,
    /// Its whole path, unless its tool could not take it: it is in UTF-16, or has another extension.
    pub usable_file: Option<String>,
}

impl Original {
    pub fn new(name: &str, path: Option<&PathBuf>, language: &Language) -> Original {
        let path = path.and_then(|path| std::path::absolute(path).ok());
        let is_usable = |path: &&PathBuf| {
            let extension = path.extension().unwrap_or_default();
            language.extensions.iter().any(|known| extension == *known)
                && !path.to_string_lossy().contains(char::is_control)
                && text::read_bytes(path).is_ok_and(|bytes| text::from_utf16(&bytes).is_none())
        };
        Original {
            name: name.replace(char::is_control, "?"),
            folder: path.as_ref().and_then(|path| process::path_for_tools(path.parent()?).ok()),
            usable_file: path
                .as_ref()
                .filter(is_usable)
                .and_then(|path| Some(path.to_str()?.into())),
        }
    }

    /// Its name without the folders.
    pub fn base_name(&self) -> &str {
        self.name.rsplit(std::path::is_separator).next().unwrap_or_default()
    }
}
