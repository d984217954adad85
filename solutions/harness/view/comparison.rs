//! The ranking for one n, as a table.

use super::style::{BOLD, DIM};
use super::table::{self, Align, Cell, Table};
use super::{labels, Style};
use crate::compare::{Entry, Heat, Outcome};
use crate::judge::Fault;
use crate::wording;

const TOO_SHORT: &str = "too short to rank";

/// What the other columns leave of the page.
pub const LONGEST_NAME: usize = 22;

/// A remark gets no column here. It stands in place of the figures, or is a star and a note.
pub fn text(heat: &Heat, style: Style) -> String {
    let mut table = table("speed");
    for (place, entry) in heat.ranking().into_iter().enumerate() {
        if entry.submission.is_lookup() && place > 0 {
            table.push(Vec::new());
        }
        let mut row = row(heat, entry, labels::short_label(entry.submission, LONGEST_NAME));
        let remark = remark(heat, entry);
        if entry.statistics().is_none() {
            row.truncate(2);
            table.push_running_on(row, Cell(remark, DIM));
        } else {
            row.extend((remark == TOO_SHORT).then(|| Cell("*".into(), DIM)));
            table.push(row);
        }
    }
    let notes =
        notes(heat, "* ").into_iter().map(|note| style.paint(DIM, &wording::wrap(&note, "")));
    let notes: String = notes.map(|note| format!("\n{note}\n")).collect();
    let versus = versus(heat).map(|versus| format!("; {versus}")).unwrap_or_default();
    format!("{}{versus}\n{}{notes}", style.paint(BOLD, &title(heat)), table.text(style))
}

pub fn markdown(heat: &Heat) -> String {
    let mut table = table(&versus(heat).unwrap_or("speed".into()));
    for entry in heat.ranking() {
        let mut row = row(heat, entry, labels::label(entry.submission));
        row.push(remark(heat, entry).into());
        table.push(row);
    }
    let notes: String =
        notes(heat, "").iter().map(|note| format!("\n{}\n", table::markdown(note))).collect();
    format!("{}\n\n{}{notes}", title(heat), table.markdown())
}

pub fn title(heat: &Heat) -> String {
    match heat.entries.iter().find_map(Entry::statistics) {
        Some(timed) => {
            format!("n = {}, median of {}", heat.n, wording::amount(timed.runs as u64, "run"))
        }
        None => format!("n = {}", heat.n),
    }
}

/// How many times as fast as the baseline an entry is. A lookup is not in that race.
pub fn speed(heat: &Heat, entry: &Entry) -> Option<String> {
    let time = entry.median().filter(|_| !entry.submission.is_lookup())?;
    Some(wording::ratio(heat.baseline()?.1.div_duration_f64(time)))
}

fn versus(heat: &Heat) -> Option<String> {
    Some(format!("speed vs {}", labels::short_label(heat.baseline()?.0, LONGEST_NAME)))
}

fn table(speed: &str) -> Table {
    Table::new(&[
        ("approach", Align::Left),
        ("verdict", Align::Left),
        ("wall", Align::Right),
        ("spread", Align::Right),
        ("cpu", Align::Right),
        ("memory", Align::Right),
        (speed, Align::Right),
        ("", Align::Left),
    ])
}

fn row(heat: &Heat, entry: &Entry, name: String) -> Vec<Cell> {
    let colour = entry.verdict().map_or(DIM, |verdict| labels::verdict(verdict).2);
    let figures = entry.statistics().map_or_else(Default::default, |timed| {
        let spread = (timed.max - timed.min).div_duration_f64(timed.median);
        [
            wording::time(timed.median),
            if timed.runs > 1 {
                format!("{:.0}%", 100.0 * spread)
            } else {
                wording::UNAVAILABLE.into()
            },
            wording::time(timed.cpu),
            wording::memory(timed.peak_kb),
            speed(heat, entry).unwrap_or_default(),
        ]
    });
    let mut row = vec![name.into(), Cell(labels::code(entry.verdict()).into(), colour)];
    row.extend(figures.map(Cell::from));
    row
}

pub fn remark(heat: &Heat, entry: &Entry) -> String {
    match &entry.outcome {
        Outcome::Timed(_) if entry.submission.is_lookup() => "not a search".into(),
        Outcome::Timed(timed) if heat.is_too_short(timed.median) => TOO_SHORT.into(),
        Outcome::Failed(Fault::Run(run), _) if !entry.is_faulty() => {
            format!("over {}", wording::limit(run.limits.wall))
        }
        Outcome::Unavailable(_) => "cannot be run".into(),
        Outcome::TooLarge { max_n } => format!("largest n is {max_n}"),
        Outcome::TimedOutEarlier { n } => format!("TLE at n = {n}"),
        _ => String::new(),
    }
}

fn notes(heat: &Heat, mark: &str) -> Vec<String> {
    let mut notes = Vec::new();
    if heat.entries.iter().any(|entry| remark(heat, entry) == TOO_SHORT) {
        notes.push(format!(
            "{mark}A time under twice the process start-up is {TOO_SHORT}. Start-up takes {}; try a larger n.",
            wording::time(heat.start_up)
        ));
    }
    if cfg!(debug_assertions) {
        notes.push("This is a debug build. For true times, build with --release.".into());
    }
    notes
}
