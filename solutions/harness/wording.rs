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

/// A ratio, and how many of its digits are worth showing.
#[derive(Clone, Copy)]
pub struct Ratio {
    value: f64,
    digits: i32,
}

impl Ratio {
    /// Ends at the digit that `doubt`, a share of the ratio, makes unsure. That leaves one to three.
    pub fn new(value: f64, doubt: f64) -> Ratio {
        let digits = value.log10().floor() - (value * doubt).log10().round() + 1.0;
        Ratio { value, digits: digits.clamp(1.0, 3.0) as i32 }
    }

    fn last_place(self) -> i32 {
        self.value.log10().floor() as i32 + 1 - self.digits
    }

    fn rounded(self) -> f64 {
        let unit = 10f64.powi(self.last_place());
        (self.value / unit).round() * unit
    }

    pub fn text(self) -> String {
        let decimals = (-self.last_place()).max(0) as usize;
        format!("{:.decimals$}x", self.rounded())
    }
}

/// The ratios must fall. Where rounding would lift one above the one before, both get the fewer
/// digits, since equal digits keep any order.
pub fn keep_order(ratios: &mut [Ratio]) {
    let is_upset =
        |pair: &[Ratio]| pair[0].digits != pair[1].digits && pair[0].rounded() < pair[1].rounded();
    while let Some(index) = ratios.windows(2).position(is_upset) {
        let digits = ratios[index].digits.min(ratios[index + 1].digits);
        ratios[index].digits = digits;
        ratios[index + 1].digits = digits;
    }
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
    for place in (1..digits.len()).rev().skip(2).step_by(3) {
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
    let (start, end) = (&characters[..kept], &characters[characters.len() - kept..]);
    format!("{}...{}", String::from_iter(start), String::from_iter(end))
}

/// Breaks a paragraph at its spaces, so that it fits the page. Each line starts with `margin`.
pub fn wrap(text: &str, margin: &str) -> String {
    wrap_to(text, margin, PAGE_WIDTH)
}

/// What stands in backticks is never broken, so that a command can be copied.
pub fn wrap_to(text: &str, margin: &str, width: usize) -> String {
    let (mut lines, mut is_quoted): (Vec<String>, bool) = (Vec::new(), false);
    let is_break = |character: char| {
        is_quoted ^= character == '`';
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
    fn a_ratio_keeps_the_digits_that_are_sure() {
        let ratios = [(1.964, 0.0), (1.964, 0.05), (1.964, 0.6), (153.0, 0.1), (0.0437, 0.03)];
        let shown = ratios.map(|(ratio, doubt)| super::Ratio::new(ratio, doubt).text());
        assert_eq!(shown, ["1.96x", "2.0x", "2x", "150x", "0.044x"]);
    }
}
