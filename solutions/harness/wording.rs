//! Figures and long texts, as they stand in a sentence or a table.
//! A figure that could not be measured is never shown as zero.

use std::time::Duration;

pub const UNAVAILABLE: &str = "n/a";
/// Help pages and tables fit this many columns.
pub const PAGE_WIDTH: usize = 80;

pub fn time(time: impl Into<Option<Duration>>) -> String {
    match time.into().map(|time| time.as_secs_f64()) {
        None => UNAVAILABLE.into(),
        Some(seconds @ 1.0..) => format!("{} s", three_digits(seconds)),
        Some(seconds @ 1e-9..1e-6) => nanoseconds(seconds),
        Some(seconds @ 1e-6..1e-4) => format!("{:.3} ms", seconds * 1000.0),
        Some(seconds) => format!("{} ms", three_digits(seconds * 1000.0)),
    }
}

/// A limit, exactly as it was set.
pub fn limit(time: Duration) -> String {
    format!("{} s", time.as_micros() as f64 / 1e6)
}

/// A forecast, which deserves no decimals.
pub fn rough_time(seconds: f64) -> String {
    match seconds {
        ..0.95 => format!("{seconds:.1} s"),
        ..100.0 => format!("{seconds:.0} s"),
        ..6000.0 => format!("{:.0} min", seconds / 60.0),
        _ => format!("{:.1} h", seconds / 3600.0),
    }
}

pub fn memory(kb: Option<u64>) -> String {
    kb.map_or(UNAVAILABLE.into(), |kb| format!("{:.1} MB", kb as f64 / 1024.0))
}

/// For a time too short for `time`.
pub fn nanoseconds(seconds: f64) -> String {
    format!("{} ns", three_digits(seconds * 1e9))
}

/// A ratio of at least 1, with two digits. It gets three where two would leave nothing but a 1.
pub fn ratio(ratio: f64) -> String {
    let digits = if ratio < 1.1 { 3 } else { 2 };
    let rounded: f64 = format!("{ratio:.*e}", digits - 1).parse().unwrap_or(ratio);
    let decimals = if rounded < 10.0 { digits - 1 } else { 0 };
    format!("{rounded:.decimals$}")
}

fn three_digits(number: f64) -> String {
    match number {
        ..9.995 => format!("{number:.2}"),
        ..99.95 => format!("{number:.1}"),
        _ => format!("{number:.0}"),
    }
}

pub fn with_commas(number: u64) -> String {
    let mut digits = number.to_string();
    let mut place = digits.len();
    while place > 3 {
        place -= 3;
        digits.insert(place, ',');
    }
    digits
}

/// Such as "1 solution" and "2,056 placements".
pub fn amount(number: u64, thing: &str) -> String {
    format!("{} {thing}{}", with_commas(number), if number == 1 { "" } else { "s" })
}

/// Cuts the middle out of a long text, since both ends of a name or a line tend to matter.
pub fn shorten(text: &str, most: usize) -> String {
    let characters: Vec<char> = text.chars().collect();
    if characters.len() <= most {
        return text.into();
    }
    let kept = (most - 3) / 2;
    let start: String = characters[..kept].iter().collect();
    let end: String = characters[characters.len() - kept..].iter().collect();
    format!("{start}...{end}")
}

/// Breaks a paragraph at its spaces, so that it fits the page. Each line starts with `margin`.
pub fn wrap(text: &str, margin: &str) -> String {
    wrap_to(text, margin, PAGE_WIDTH)
}

/// What stands in backticks is never broken, so that a command can be copied.
pub fn wrap_to(text: &str, margin: &str, width: usize) -> String {
    let mut lines: Vec<String> = Vec::new();
    let mut is_quoted = false;
    let is_break = |character: char| {
        if character == '`' {
            is_quoted = !is_quoted;
        }
        character == ' ' && !is_quoted
    };
    for word in text.split(is_break) {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < width => *line += &format!(" {word}"),
            _ => lines.push(format!("{margin}{word}")),
        }
    }
    lines.join("\n")
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_command_stays_whole() {
        assert_eq!(super::wrap_to("so run `a b c d` next", " ", 9), " so run\n `a b c d`\n next");
    }

    #[test]
    fn a_ratio_has_two_digits() {
        let shown = [4.74, 12.2, 1.26, 1.04, 9.97, 153.0].map(super::ratio);
        assert_eq!(shown, ["4.7", "12", "1.3", "1.04", "10", "150"]);
    }
}
