//! The chart for one n. The scale is linear, so that a bar twice as long is twice as slow.

use super::label;
use super::svg::{self, Canvas, MARGIN, TOP};
use crate::compare::SizeResults;
use crate::judge::Verdict;
use crate::view::{comparison, labels};
use crate::wording;

const ROW_HEIGHT: f64 = 24.0;
const LONGEST_BAR: f64 = 440.0;
const GAP: f64 = 8.0;
const BAR_COLOUR: usize = 6;

pub fn draw(results: &SizeResults) -> String {
    let label_widths = results.entries.iter().map(|entry| svg::text_width(&label(entry)));
    let left = MARGIN + label_widths.fold(0.0, f64::max) + GAP;
    let slowest =
        results.entries.iter().filter_map(|entry| entry.median()).max().unwrap_or_default();
    let (mut canvas, mut right, mut y) = (Canvas::default(), left, TOP - ROW_HEIGHT / 2.0);
    for entry in results.ranking() {
        let is_lookup = entry.submission.is_lookup();
        y += if is_lookup { 1.5 * ROW_HEIGHT } else { ROW_HEIGHT };
        let (length, classes, figure) = match (entry.median(), entry.verdict()) {
            (Some(time), _) => {
                let speed = comparison::speed(results, entry).map(|speed| format!(" ({speed})"));
                let colour = if is_lookup { "faint".into() } else { svg::series(BAR_COLOUR) };
                let length = (LONGEST_BAR * time.div_duration_f64(slowest)).max(1.0);
                (length, colour, wording::time(time) + &speed.unwrap_or_default())
            }
            // An outline that outruns every bar: its true length is not known.
            (_, Some(Verdict::TimeLimit)) => {
                (1.1 * LONGEST_BAR, "alert open dashed".into(), "TLE".into())
            }
            (_, verdict) => (0.0, "faint".into(), labels::code(verdict).into()),
        };
        let remark = comparison::remark(entry);
        let figure = if remark.is_empty() { figure } else { format!("{figure}, {remark}") };
        let ink =
            if entry.median().is_none() && entry.verdict().is_some() { "alert" } else { "ink" };
        canvas.text((left - GAP, y), "ink end", &label(entry));
        if let (true, Some(shortest)) = (entry.is_too_short(), entry.shortest_ranked()) {
            let length = LONGEST_BAR * shortest.div_duration_f64(slowest).min(1.0);
            canvas.zone((left, y - ROW_HEIGHT / 2.0), (length, ROW_HEIGHT));
        }
        canvas.bar((left, y), length, &classes);
        canvas.text((left + length + GAP, y), ink, &figure);
        right = right.max(left + length + GAP + svg::text_width(&figure));
    }
    let versus = results.baseline().map(label);
    let versus = versus.map(|name| format!(" In brackets, speed vs {name}.")).unwrap_or_default();
    let title = format!("N-Queens, {}", comparison::title(results));
    canvas.finish(
        (right + MARGIN, y + ROW_HEIGHT),
        &title,
        &format!("Wall time; shorter is faster.{versus}"),
    )
}
