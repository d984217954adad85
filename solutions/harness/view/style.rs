//! Colour, where it is wanted.

use crate::process::terminal;
use std::io::IsTerminal;

/// The parameters of an ANSI escape sequence.
pub type Colour = &'static str;

pub const PLAIN: Colour = "";
pub const BOLD: Colour = "1";
pub const DIM: Colour = "2";
pub const RED: Colour = "1;31";
pub const GREEN: Colour = "32";
pub const YELLOW: Colour = "33";

#[derive(Clone, Copy)]
pub struct Style {
    pub has_colour: bool,
}

impl Style {
    pub const PLAIN: Style = Style { has_colour: false };

    pub fn of_stdout() -> Style {
        let is_refused = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        Style {
            has_colour: !is_refused
                && std::io::stdout().is_terminal()
                && terminal::enable_escapes(),
        }
    }

    pub fn paint(self, colour: Colour, text: &str) -> String {
        if self.has_colour && colour != PLAIN {
            format!("\x1b[{colour}m{text}\x1b[0m")
        } else {
            text.into()
        }
    }
}
