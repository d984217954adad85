//! The ranking for one n, as a table.

use super::style::{BOLD, DIM};
use super::table::{self, Align, Cell, Table};
use super::{labels, Style};
use crate::compare::{Entry, Outcome, SizeResults};
use crate::judge::Fault;
use crate::wording;

pub const TOO_SHORT: &str = "too short to rank";
/// The spread that we assume of a single run.
const UNKNOWN_SPREAD: f64 = 0.2;

/// What the other columns leave of the page.
pub const LONGEST_NAME: usize = 22;

/// A remark gets no column here. It stands in place of the figures, or is a star and a note.
pub fn text(results: &SizeResults, style: Style) -> String {
    let mut table = table(results, "speed");
    for (place, entry) in results.ranking().into_iter().enumerate() {
        if entry.submission.is_lookup() && place > 0 {
            table.push(Vec::new());
        }
        let mut row = row(results, entry, labels::entry_label(entry, LONGEST_NAME));
        let remark = remark(entry);
        if entry.statistics().is_none() {
            row.truncate(2);
            table.push_running_on(row, Cell(remark, DIM));
        } else {
            row.extend(entry.is_too_short().then(|| Cell("*".into(), DIM)));
            table.push(row);
        }
    }
    let notes =
        notes(results, "* ").into_iter().map(|note| style.paint(DIM, &wording::wrap(&note, "")));
    let notes: String = notes.map(|note| format!("\n{note}\n")).collect();
    let versus = versus(results).map(|versus| format!("; {versus}")).unwrap_or_default();
    format!("{}{versus}\n{}{notes}", style.paint(BOLD, &title(results)), table.text(style))
}

pub fn markdown(results: &SizeResults) -> String {
    let mut table = table(results, &versus(results).unwrap_or("speed".into()));
    for entry in results.ranking() {
        let mut row = row(results, entry, labels::entry_label(entry, usize::MAX));
        row.push(remark(entry).into());
        table.push(row);
    }
    let notes: String =
        notes(results, "").iter().map(|note| format!("\n{}\n", table::markdown(note))).collect();
    format!("{}\n\n{}{notes}", title(results), table.markdown())
}

pub fn title(results: &SizeResults) -> String {
    match results.entries.iter().find_map(Entry::statistics) {
        Some(timed) => {
            format!("n = {}, median of {}", results.n, wording::amount(timed.runs as u64, "run"))
        }
        None => format!("n = {}", results.n),
    }
}

/// How many times as fast as the baseline an entry is. A lookup is not in that race.
pub fn speed(results: &SizeResults, entry: &Entry) -> Option<String> {
    let (baseline, timed) = (results.baseline()?, entry.statistics()?);
    if entry.submission.is_lookup() {
        return None;
    }
    if std::ptr::eq(entry, baseline) {
        return Some("1x".into());
    }
    let baseline = baseline.statistics()?;
    // Each median may be out by half of its spread.
    let spreads = [baseline, timed].map(|it| it.spread().unwrap_or(UNKNOWN_SPREAD));
    let ratio = baseline.median.div_duration_f64(timed.median);
    Some(wording::ratio(ratio, (spreads[0] + spreads[1]) / 2.0))
}

fn versus(results: &SizeResults) -> Option<String> {
    Some(format!("speed vs {}", labels::entry_label(results.baseline()?, LONGEST_NAME)))
}

fn table(results: &SizeResults, speed: &str) -> Table {
    let figures: &[&str] = if results.shows_work {
        &["wall", "placements", "time each", speed]
    } else {
        &["wall", "spread", "cpu", "memory", speed]
    };
    let mut columns = vec![("approach", Align::Left), ("verdict", Align::Left)];
    columns.extend(figures.iter().map(|&title| (title, Align::Right)));
    columns.push(("", Align::Left));
    Table::new(&columns)
}

fn row(results: &SizeResults, entry: &Entry, name: String) -> Vec<Cell> {
    let colour = entry.verdict().map_or(DIM, |verdict| labels::verdict(verdict).2);
    let mut row = vec![name.into(), Cell(labels::code(entry.verdict()).into(), colour)];
    let Some(timed) = entry.statistics() else {
        row.resize_with(if results.shows_work { 6 } else { 7 }, || "".into());
        return row;
    };
    row.push(wording::time(timed.median).into());
    if !results.shows_work {
        let spread = timed.spread().map(|spread| format!("{:.0}%", 100.0 * spread));
        row.push(spread.unwrap_or(wording::UNAVAILABLE.into()).into());
        row.extend([wording::time(timed.cpu).into(), wording::memory(timed.peak_kb).into()]);
    } else if let Some(placements) = entry.placements() {
        let searching = timed.median.saturating_sub(entry.start_up.unwrap_or_default());
        let each = wording::nanoseconds(searching.as_secs_f64() / placements as f64);
        row.push(wording::with_commas(placements).into());
        row.push(if placements == 0 { "-".into() } else { each.into() });
    } else {
        row.extend(["-".into(), "-".into()]);
    }
    row.push(speed(results, entry).unwrap_or_default().into());
    row
}

pub fn remark(entry: &Entry) -> String {
    match &entry.outcome {
        Outcome::Timed(_) if entry.submission.is_lookup() => "not a search".into(),
        Outcome::Timed(_) if entry.is_too_short() => TOO_SHORT.into(),
        Outcome::Failed(Fault::Run(run)) if !entry.is_faulty() => {
            format!("over {}", wording::limit(run.limits.wall))
        }
        Outcome::Unavailable(_) => "cannot be run".into(),
        Outcome::TooLarge { max_n } => format!("largest n is {max_n}"),
        Outcome::TimedOutEarlier { n } => format!("TLE at n = {n}"),
        _ => String::new(),
    }
}

/// For programs whose wall time is well above their CPU time.
pub fn busy_warning(results: &SizeResults) -> Option<String> {
    let mut names = Vec::new();
    for entry in results.ranking() {
        if !entry.submission.is_lookup() && entry.statistics().is_some_and(|it| it.has_waited()) {
            names.push(labels::entry_label(entry, LONGEST_NAME));
        }
    }
    if names.is_empty() {
        return None;
    }
    Some(format!(
        "warning: at n = {}, wall time is well above CPU time for {}. The machine is busy, or a \
        program waits, so the ranking may be wrong.",
        results.n,
        names.join(", ")
    ))
}

fn notes(results: &SizeResults, mark: &str) -> Vec<String> {
    let (mut notes, mut start_ups) = (Vec::new(), Vec::new());
    for entry in results.entries.iter().filter(|entry| entry.is_too_short()) {
        let mut start_up = wording::time(entry.start_up);
        if let (true, Some(language)) = (entry.names_language, entry.submission.language()) {
            start_up += &format!(" in {}", language.name);
        }
        if !start_ups.contains(&start_up) {
            start_ups.push(start_up);
        }
    }
    if !start_ups.is_empty() {
        notes.push(format!(
            "{mark}A time under twice the start-up is {TOO_SHORT}. Start-up takes {}; try a larger n.",
            start_ups.join(" and ")
        ));
    }
    notes.extend(busy_warning(results));
    if cfg!(debug_assertions) {
        notes.push("This is a debug build. For true times, build with --release.".into());
    }
    notes
}
