//! A comparison as an SVG chart: bars for one n, lines for several.

mod bars;
mod lines;
mod svg;

use super::labels;
use crate::compare::{Entry, Heat};

const LONGEST_LABEL: usize = 32;

pub fn chart(heats: &[Heat]) -> String {
    match heats {
        [heat] => bars::draw(heat),
        _ => lines::draw(heats),
    }
}

fn label(entry: &Entry) -> String {
    labels::entry_label(entry, LONGEST_LABEL)
}
