//! The list of approaches.

use super::table::{Align, Table};
use super::{labels, Style};
use crate::judge::Submission;

pub fn list(style: Style) -> String {
    let mut table = Table::new(&[
        ("approach", Align::Left),
        ("largest n", Align::Right),
        ("boards", Align::Left),
        ("idea", Align::Left),
    ]);
    for approach in n_queens::APPROACHES {
        table.push(vec![
            labels::label(&Submission::Bundled(approach.into())).into(),
            approach.max_n().to_string().into(),
            if approach.can_list() { "yes" } else { "no" }.into(),
            approach.idea().into(),
        ]);
    }
    table.text(style)
}
