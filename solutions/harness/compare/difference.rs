//! Whether the runs can tell two programs apart.
//!
//! The method is a paired t-test on a trimmed mean (Tukey and McLaughlin, 1963). Each round gives
//! the logarithm of the ratio of the two times, which a slow spell of the machine leaves as it is.
//! The highest and the lowest fifth are trimmed, so that a few disturbed runs decide nothing.

use std::time::Duration;

/// Student's t at the two-sided 1% level, for 1 to 9 degrees of freedom.
const CRITICAL_VALUES: [f64; 9] = [63.66, 9.92, 5.84, 4.60, 4.03, 3.71, 3.50, 3.36, 3.25];
/// Nobody is called faster by less than this, however steady it is.
const SMALLEST_RATIO: f64 = 1.05;
/// A ratio that is surely below this is a tie. A race ends early only if the ratio is surely on one
/// side of it, since every look is a chance to err.
const DECISIVE_RATIO: f64 = 1.1;
/// If a ratio is surely above this, a rough figure is not worth more rounds.
const LARGE_RATIO: f64 = 2.0;
/// With a larger standard error, a ratio is marked as rough.
const PRECISE: f64 = 0.05;
const FEWEST_ROUNDS: usize = 3;
/// What the critical value comes down to, with many rounds.
const LEAST_CRITICAL_VALUE: f64 = 2.576;

#[derive(Clone, Copy)]
pub enum Difference {
    Clear {
        /// The longer median over the shorter, so it is never below 1.
        ratio: f64,
        /// Than the baseline.
        is_faster: bool,
        precision: Precision,
        /// Whether more rounds would tell nothing new.
        is_settled: bool,
    },
    /// The ratio is surely below this bound.
    Tie {
        bound: f64,
    },
    Unknown(Doubt),
}

/// How far the runs support a ratio.
#[derive(Clone, Copy, PartialEq)]
pub enum Precision {
    Steady,
    Rough,
    /// The faster time is too short to rank, so the ratio is only what the processes show.
    AtLeast,
}

/// Why we cannot tell: the times are too short, too few or too noisy.
#[derive(Clone, Copy)]
pub enum Doubt {
    Short,
    Few,
    /// With about this many rounds, the same noise would leave an answer.
    Noisy {
        rounds_needed: usize,
    },
}

/// How many of two times are too short to rank.
#[derive(Clone, Copy, PartialEq)]
pub enum TooShort {
    Neither,
    One,
    Both,
}

impl Difference {
    /// The times are paired by round. `speed` is the baseline's median over the other's.
    pub fn between(
        baseline: &[Duration],
        other: &[Duration],
        speed: f64,
        too_short: TooShort,
    ) -> Self {
        // Between two short times, a difference is one of starting and not of searching. And a clock
        // that reads 0 is too coarse for any ratio.
        if too_short == TooShort::Both || baseline.iter().chain(other).any(Duration::is_zero) {
            return Difference::Unknown(Doubt::Short);
        }
        let mut gains = Vec::new();
        for (before, after) in baseline.iter().zip(other) {
            gains.push(before.div_duration_f64(*after).ln());
        }
        let rounds = gains.len();
        if rounds < FEWEST_ROUNDS {
            return Difference::Unknown(Doubt::Few);
        }
        let gain = TrimmedMean::of(gains);
        let least = (gain.mean.abs() - gain.margin()).exp();
        let most = (gain.mean.abs() + gain.margin()).exp();
        let is_faster = speed > 1.0;
        let ratio = speed.max(1.0 / speed);
        let is_short = too_short == TooShort::One;
        let is_steady = gain.standard_error < PRECISE;
        let is_shown = least > 1.0 || are_apart(baseline, other);
        if is_shown && (gain.mean > 0.0) == is_faster && ratio >= SMALLEST_RATIO {
            let precision =
                if is_steady && !is_short { Precision::Steady } else { Precision::Rough };
            let is_settled =
                ((is_steady || is_short) && least > DECISIVE_RATIO) || least > LARGE_RATIO;
            Difference::Clear { ratio, is_faster, precision, is_settled }
        } else if is_short && ratio < DECISIVE_RATIO {
            Difference::Unknown(Doubt::Short)
        } else if most.max(ratio) < DECISIVE_RATIO {
            Difference::Tie { bound: most.max(ratio) }
        } else {
            Difference::Unknown(Doubt::Noisy { rounds_needed: gain.rounds_needed(rounds) })
        }
    }

    /// What is left of it, if it may claim no more than the difference of the `processes`.
    pub fn bounded_by(self, processes: Difference) -> Difference {
        let Difference::Clear { ratio, is_faster, .. } = self else { return self };
        let Difference::Clear { ratio: shown, is_faster: agrees, is_settled, .. } = processes
        else {
            return Difference::Unknown(Doubt::Short);
        };
        if agrees != is_faster || ratio.min(shown) < DECISIVE_RATIO {
            return Difference::Unknown(Doubt::Short);
        }
        let ratio = rounded_down(ratio.min(shown));
        Difference::Clear { ratio, is_faster, precision: Precision::AtLeast, is_settled }
    }

    pub fn needs_more_rounds(self) -> bool {
        match self {
            Difference::Clear { is_settled, .. } => !is_settled,
            Difference::Tie { .. } | Difference::Unknown(Doubt::Short) => false,
            Difference::Unknown(Doubt::Few | Doubt::Noisy { .. }) => true,
        }
    }
}

/// To the two digits that are shown, so that showing it cannot round it up.
fn rounded_down(ratio: f64) -> f64 {
    let unit = 10f64.powf(ratio.log10().floor());
    (10.0 * ratio / unit).floor() * unit / 10.0
}

/// Whether the two sets of times do not overlap. With five of each, chance does that once in 126
/// races, and the t-test on so few may miss a sixfold difference.
fn are_apart(one: &[Duration], other: &[Duration]) -> bool {
    let is_below = one.iter().max() < other.iter().min();
    let is_above = one.iter().min() > other.iter().max();
    one.len().min(other.len()) >= 5 && (is_below || is_above)
}

struct TrimmedMean {
    mean: f64,
    standard_error: f64,
    /// Of freedom.
    degrees: usize,
}

impl TrimmedMean {
    fn of(mut values: Vec<f64>) -> TrimmedMean {
        let average = |values: &[f64]| values.iter().sum::<f64>() / values.len() as f64;
        values.sort_by(f64::total_cmp);
        let trimmed = values.len() / 5;
        let kept = &values[trimmed..values.len() - trimmed];
        // For the variance, a value that was trimmed counts as the nearest one that was kept.
        let clamped: Vec<f64> =
            values.iter().map(|value| value.clamp(kept[0], kept[kept.len() - 1])).collect();
        let centre = average(&clamped);
        let squares: f64 = clamped.iter().map(|value| (value - centre).powi(2)).sum();
        let degrees = kept.len() - 1;
        let standard_error = (squares / (kept.len() * degrees) as f64).sqrt();
        TrimmedMean { mean: average(kept), standard_error, degrees }
    }

    /// Half the width of the 99% interval.
    fn margin(&self) -> f64 {
        // Beyond the table, this is within 1% of the true value.
        let approximation = LEAST_CRITICAL_VALUE + 5.9 / self.degrees as f64;
        let critical = CRITICAL_VALUES.get(self.degrees - 1).copied().unwrap_or(approximation);
        critical * self.standard_error
    }

    /// An interval that is narrower than a tie shows either a tie or a difference. The margin
    /// shrinks with the square root of the rounds.
    fn rounds_needed(&self, rounds: usize) -> usize {
        let wanted = DECISIVE_RATIO.ln().max(self.mean.abs()) / 2.0;
        let too_wide = LEAST_CRITICAL_VALUE * self.standard_error / wanted;
        (rounds as f64 * too_wide.powi(2).max(3.0)).ceil() as usize
    }
}
