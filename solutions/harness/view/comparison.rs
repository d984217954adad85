//! The ranking for one n, as a table.

use super::style::{BOLD, DIM};
use super::table::{Align, Cell, Table};
use super::{labels, Style};
use crate::compare::{Difference, Entry, Outcome, Precision, Scope, SizeResults, Statistics};
use crate::wording;

pub const TOO_SHORT: &str = "too short to rank";

/// What the other columns leave of the page.
pub const LONGEST_NAME: usize = 21;

/// A remark gets no column here. It stands in place of the figures, or is a star and a note.
pub fn text(results: &SizeResults, style: Style) -> String {
    let mut table = table(results, "speed", "");
    for (place, entry) in results.ranking().into_iter().enumerate() {
        if entry.submission.is_lookup() && place > 0 {
            table.push(Vec::new());
        }
        let mut row = row(results, entry, labels::entry_label(entry, LONGEST_NAME));
        let remark = remark(entry);
        if entry.median().is_none() {
            row.truncate(2);
            table.push_running_on(row, Cell(remark, DIM));
        } else {
            if entry.is_too_short() {
                row.push(Cell("*".into(), DIM));
            }
            table.push(row);
        }
    }
    let versus = versus(results).map(|versus| format!("; {versus}")).unwrap_or_default();
    format!("{}{versus}\n{}", style.paint(BOLD, &title(results)), table.text(style))
}

pub fn markdown(results: &SizeResults) -> String {
    let mut table = table(results, &versus(results).unwrap_or("speed".into()), "note");
    for entry in results.ranking() {
        let mut row = row(results, entry, labels::entry_label(entry, usize::MAX));
        let star = if entry.is_too_short() { "* " } else { "" };
        row.push(format!("{star}{}", remark(entry)).into());
        table.push(row);
    }
    format!("{}\n\n{}", title(results), table.markdown())
}

pub fn title(results: &SizeResults) -> String {
    let runs =
        || results.entries.iter().map(|entry| entry.runs().len() as u64).filter(|&runs| runs > 0);
    let (Some(fewest), Some(most)) = (runs().min(), runs().max()) else {
        return format!("n = {}", results.n);
    };
    let from = if fewest < most { format!("{fewest} to ") } else { String::new() };
    format!("n = {}, median of {from}{}", results.n, wording::amount(most, "run"))
}

/// How an entry compares with the baseline. A lookup is not in that race.
pub fn speed(results: &SizeResults, entry: &Entry) -> Option<String> {
    if entry.submission.is_lookup() {
        return None;
    }
    let baseline = results.baseline()?;
    let difference = entry.difference_from(baseline)?;
    Some(match difference {
        _ if entry.is(baseline) => "baseline".into(),
        Difference::Clear { ratio, is_faster, precision, .. } => {
            let about = match precision {
                Precision::Steady => "",
                Precision::Rough => "~",
                Precision::AtLeast => ">",
            };
            let ratio = wording::ratio(ratio);
            format!("{about}{ratio}x {}", if is_faster { "faster" } else { "slower" })
        }
        Difference::Tie { .. } => "tie".into(),
        Difference::Unknown(_) => "cannot tell".into(),
    })
}

fn versus(results: &SizeResults) -> Option<String> {
    Some(format!("speed vs {}", labels::entry_label(results.baseline()?, LONGEST_NAME)))
}

fn table(results: &SizeResults, speed: &str, remark: &str) -> Table {
    let (ranked, ranked_with_work) = match results.measure().scope {
        Scope::Process => ("cpu", "time"),
        Scope::Call => ("call", "call"),
        Scope::NetProcess => ("process", "process"),
    };
    let figures: &[&str] = if results.shows_work {
        &[ranked_with_work, "placements", "time each", speed]
    } else {
        &["wall", ranked, "spread", "memory", speed]
    };
    let mut columns = vec![("approach", Align::Left), ("verdict", Align::Left)];
    columns.extend(figures.iter().map(|&title| (title, Align::Right)));
    columns.push((remark, Align::Left));
    Table::new(&columns)
}

fn row(results: &SizeResults, entry: &Entry, name: String) -> Vec<Cell> {
    let colour = entry.verdict().map_or(DIM, |verdict| labels::verdict(verdict).colour);
    let mut row = vec![name.into(), Cell(labels::code(entry.verdict()).into(), colour)];
    let Some(times) = Statistics::of(entry.times()) else {
        row.resize_with(if results.shows_work { 6 } else { 7 }, || "".into());
        return row;
    };
    let figures =
        if results.shows_work { work_figures(entry, &times) } else { time_figures(entry, &times) };
    row.extend(figures.into_iter().map(Cell::from));
    row.push(speed(results, entry).unwrap_or_default().into());
    row
}

fn time_figures(entry: &Entry, times: &Statistics) -> Vec<String> {
    let wall = entry.statistics(|run| Some(run.process.wall)).map(|wall| wall.median);
    let second = match entry.measure.scope {
        Scope::Process => entry.statistics(|run| run.process.cpu).map(|cpu| cpu.median),
        Scope::Call | Scope::NetProcess => Some(times.median),
    };
    let spread = if entry.runs().len() > 1 && !times.median.is_zero() {
        format!("{:.0}%", 100.0 * (times.max - times.min).div_duration_f64(times.median))
    } else {
        wording::UNAVAILABLE.into()
    };
    vec![wording::time(wall), wording::time(second), spread, wording::memory(entry.peak_kb())]
}

fn work_figures(entry: &Entry, times: &Statistics) -> Vec<String> {
    let time = wording::time(times.median);
    let Some(placements) = entry.placements() else { return vec![time, "-".into(), "-".into()] };
    let each = if placements == 0 || entry.is_too_short() {
        "-".into()
    } else {
        let searching = times.median.saturating_sub(entry.start_up_in_time());
        wording::nanoseconds(searching.as_secs_f64() / placements as f64)
    };
    vec![time, wording::with_commas(placements), each]
}

pub fn remark(entry: &Entry) -> String {
    match &entry.outcome {
        Outcome::Timed(_) if entry.submission.is_lookup() => "not a search".into(),
        Outcome::Timed(_) if entry.is_too_short() => TOO_SHORT.into(),
        Outcome::TimedOut { limit } => format!("over {}", wording::limit(*limit)),
        Outcome::Failed(_) => entry.failed_at().map(|n| format!("at n = {n}")).unwrap_or_default(),
        Outcome::Unavailable(_) => "cannot be run".into(),
        Outcome::TooLarge { max_n } => format!("largest n is {max_n}"),
        Outcome::TimedOutEarlier { n } => format!("TLE at n = {n}"),
        _ => String::new(),
    }
}
