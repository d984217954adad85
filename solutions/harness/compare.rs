//! Many checked runs, boiled down to statistics.

use crate::error::{Error, Result};
use crate::hint::{hints, Evidence};
use crate::judge::{self, toolchain, Fault, Verdict};
use crate::language::{Language, RUST};
use crate::problem::{Case, Problem, PROBLEMS};
use crate::process::{self, Limits, Usage};
use crate::program::{self, Build, Program};
use crate::submission::Submission;
use std::time::Duration;

/// Not a limit to compete under. It only keeps a runaway program from hurting the machine.
const MEMORY_GUARD_MB: u64 = 2048;
/// Ratios are to this approach, where it has a time.
const YARDSTICK: &str = "bitmask";

pub struct Race<'a> {
    contestants: Vec<Contestant<'a>>,
    start_ups: Vec<StartUp>,
    runs: usize,
    limits: Limits,
}

/// A program that does nothing. It runs in every round, to learn what merely starting costs.
struct StartUp {
    /// `None` is our own binary.
    language: Option<&'static Language>,
    program: Program,
    problem: &'static Problem,
}

struct Contestant<'a> {
    submission: &'a Submission,
    build: Build,
    /// Or why it cannot be run, through no fault of its own.
    program: std::result::Result<Program, String>,
    /// Its place in `Race::start_ups`.
    start_up: usize,
    has_run: bool,
    timed_out_at: Option<usize>,
}

/// The results for one n, in the order in which the contestants were given.
pub struct Heat<'a> {
    pub n: usize,
    /// Whether the placements were counted.
    pub shows_work: bool,
    pub entries: Vec<Entry<'a>>,
}

pub struct Entry<'a> {
    pub submission: &'a Submission,
    /// Whether others are in another language.
    pub names_language: bool,
    pub outcome: Outcome,
    /// The time of a program in its language that does nothing.
    pub start_up: Option<Duration>,
    pub placements: Option<u64>,
}

pub enum Outcome {
    Timed(Statistics),
    /// With the hints.
    Failed(Fault, Vec<String>),
    /// Its tools do not work, for this reason.
    Unavailable(String),
    TooLarge {
        max_n: usize,
    },
    TimedOutEarlier {
        n: usize,
    },
}

pub struct Statistics {
    pub runs: usize,
    pub min: Duration,
    pub median: Duration,
    pub max: Duration,
    /// The median.
    pub cpu: Option<Duration>,
    /// The largest.
    pub peak_kb: Option<u64>,
}

impl<'a> Race<'a> {
    /// Builds the contestants. `announce` is told each one before its compiler starts.
    pub fn new(
        problem: &'static Problem,
        submissions: &'a [Submission],
        runs: usize,
        time_limit: Duration,
        announce: impl Fn(&Submission),
    ) -> Result<Race<'a>> {
        let program = Program::built_in(&n_queens::APPROACHES[0])?;
        let mut start_ups = vec![StartUp { language: None, program, problem: PROBLEMS[0] }];
        let mut contestants = Vec::new();
        for submission in submissions {
            announce(submission);
            let stack_kb = problem.limits(submission.language()).stack_kb;
            let build = Build { problem, compile_time: program::COMPILE_TIME, stack_kb };
            let is_built_in =
                problem.name == PROBLEMS[0].name && submission.language() == Some(RUST);
            let program = match (submission.approach().filter(|_| is_built_in), submission) {
                (Some(approach), _) => Ok(Program::built_in(approach)?),
                // A mistyped command is refused before anything has been timed.
                (_, Submission::Command(_)) => Ok(build.program(submission)?),
                _ => spare_the_others(build.program(submission))?,
            };
            let was_built = program.as_ref().is_ok_and(|it| it.origin.is_some());
            let language = if was_built { submission.language() } else { None };
            let known = start_ups.iter().position(|it| it.language == language);
            let start_up = known.unwrap_or(start_ups.len());
            if let (None, Some(language)) = (known, language) {
                let program = build.starter(language)?;
                start_ups.push(StartUp { language: Some(language), program, problem });
            }
            contestants.push(Contestant {
                start_up,
                submission,
                build,
                program,
                has_run: false,
                timed_out_at: None,
            });
        }
        Ok(Race {
            contestants,
            start_ups,
            runs,
            limits: Limits::on_wall(time_limit, MEMORY_GUARD_MB),
        })
    }

    /// Where the judging of someone differs from what the user may think.
    pub fn notes(&self) -> Vec<String> {
        let programs = self
            .contestants
            .iter()
            .filter_map(|it| Some((it.submission.name(), it.program.as_ref().ok()?)));
        programs
            .flat_map(|(name, program)| {
                program.notes.iter().map(move |note| format!("{name}: {note}"))
            })
            .collect()
    }

    /// Times everyone on one n. `announce` is told the round, 0 for the warm-up, and who runs.
    ///
    /// Each round runs everyone once, so that a slow spell of the machine hits them all alike.
    pub fn heat(
        &mut self,
        n: usize,
        case: Case,
        announce: impl Fn(usize, &Submission),
    ) -> Result<Heat<'a>> {
        // Someone who is still in the race has no outcome yet, only timings.
        let mut outcomes: Vec<_> = self.contestants.iter().map(|it| it.excuse(n)).collect();
        let mut timings = vec![Vec::new(); outcomes.len()];
        let mut start_up_times = vec![Vec::new(); self.start_ups.len()];
        for round in 0..=self.runs {
            for (start_up, times) in self.start_ups.iter().zip(&mut start_up_times) {
                let time = start_up.time(self.limits)?;
                times.extend(if round > 0 { time } else { None });
            }
            for (index, contestant) in self.contestants.iter_mut().enumerate() {
                if outcomes[index].is_some() {
                    continue;
                }
                announce(round, contestant.submission);
                match contestant.run(case.clone(), self.limits)? {
                    Ok(usage) if round > 0 => timings[index].push(usage),
                    Ok(_) => {}
                    Err(outcome) => outcomes[index] = Some(outcome),
                }
            }
        }
        let names_language = Submission::are_mixed(self.contestants.iter().map(|it| it.submission));
        let results = self.contestants.iter().zip(outcomes).zip(timings);
        let entries = results.map(|((contestant, outcome), timings)| Entry {
            submission: contestant.submission,
            names_language,
            outcome: outcome.unwrap_or_else(|| Outcome::Timed(Statistics::of(&timings))),
            start_up: median(start_up_times[contestant.start_up].clone()),
            placements: None,
        });
        Ok(Heat { n, shows_work: false, entries: entries.collect() })
    }
}

impl StartUp {
    fn time(&self, limits: Limits) -> Result<Option<Duration>> {
        if self.program.compile_error.is_some() {
            return Ok(None);
        }
        let case = self.problem.cases()[0].load(self.problem)?;
        let run = spare_the_others(judge::run(&self.program, self.problem, case, limits))?;
        Ok(run.ok().filter(|run| run.answer.trim() != "").map(|run| run.usage.wall))
    }
}

/// Turns the error of one contestant into a value, so that the race can go on.
fn spare_the_others<T>(result: Result<T>) -> Result<std::result::Result<T, String>> {
    match result {
        Err(Error::Usage(cause)) => Ok(Err(cause)),
        other => other.map(Ok),
    }
}

impl Contestant<'_> {
    fn excuse(&self, n: usize) -> Option<Outcome> {
        let max_n = self.submission.approach().map_or(usize::MAX, |approach| approach.max_n());
        if n > max_n {
            return Some(Outcome::TooLarge { max_n });
        }
        self.timed_out_at.map(|n| Outcome::TimedOutEarlier { n })
    }

    /// One checked run: its figures, or else why there are none.
    fn run(&mut self, case: Case, limits: Limits) -> Result<std::result::Result<Usage, Outcome>> {
        let n = case.n();
        let tried = match &self.program {
            Ok(program) => spare_the_others(self.try_case(program, case, limits))?,
            Err(cause) => Err(cause.clone()),
        };
        self.has_run = true;
        Ok(match tried {
            Ok(Ok(usage)) => Ok(usage),
            Ok(Err((fault, hints))) => {
                self.timed_out_at = n.filter(|_| fault.verdict() == Verdict::TimeLimit);
                Err(Outcome::Failed(fault, hints))
            }
            Err(cause) => {
                self.program = Err(cause.clone());
                Err(Outcome::Unavailable(cause))
            }
        })
    }

    fn try_case(
        &self,
        program: &Program,
        case: Case,
        limits: Limits,
    ) -> Result<std::result::Result<Usage, (Fault, Vec<String>)>> {
        let limits = Limits { stack_kb: self.build.stack_kb, ..limits };
        let fault = match &program.compile_error {
            Some(error) => Fault::Compile(error.clone()),
            None => match judge::run(program, self.build.problem, case, limits)? {
                run if run.failure.is_none() => return Ok(Ok(run.usage)),
                run => Fault::Run(Box::new(run)),
            },
        };
        if !self.has_run && program.origin.is_some() {
            toolchain::check(self.build, self.submission.language(), &fault)?;
        }
        let (submission, problem) = (self.submission, self.build.problem);
        let evidence = Evidence {
            submission,
            tokens: submission.tokens(),
            problem,
            program,
            fault: &fault,
            cases: &[],
            rows: &[],
        };
        let hints = hints(&evidence)?;
        Ok(Err((fault, hints)))
    }
}

impl Statistics {
    /// The slowest run less the fastest, as a share of the median. One run shows none.
    pub fn spread(&self) -> Option<f64> {
        (self.runs > 1).then(|| (self.max - self.min).div_duration_f64(self.median))
    }

    /// Whether it spent much of its time off the processor.
    pub fn has_waited(&self) -> bool {
        self.cpu.is_some_and(|cpu| self.median > cpu.mul_f64(1.25) + process::CPU_TIME_STEP)
    }

    fn of(timings: &[Usage]) -> Statistics {
        let walls = || timings.iter().map(|usage| usage.wall);
        Statistics {
            runs: timings.len(),
            min: walls().min().unwrap_or_default(),
            median: median(walls().collect()).unwrap_or_default(),
            max: walls().max().unwrap_or_default(),
            cpu: median(timings.iter().filter_map(|usage| usage.cpu).collect()),
            peak_kb: timings.iter().filter_map(|usage| usage.peak_kb).max(),
        }
    }
}

fn median(mut times: Vec<Duration>) -> Option<Duration> {
    times.sort();
    let upper = *times.get(times.len() / 2)?;
    Some((times[(times.len() - 1) / 2] + upper) / 2)
}

impl Entry<'_> {
    /// `None` if it was skipped.
    pub fn verdict(&self) -> Option<Verdict> {
        match &self.outcome {
            Outcome::Timed(_) => Some(Verdict::Accepted),
            Outcome::Failed(fault, _) => Some(fault.verdict()),
            Outcome::Unavailable(_)
            | Outcome::TooLarge { .. }
            | Outcome::TimedOutEarlier { .. } => None,
        }
    }

    /// Being slow is a result of the race, not a fault.
    pub fn is_faulty(&self) -> bool {
        !matches!(self.verdict(), None | Some(Verdict::Accepted | Verdict::TimeLimit))
    }

    pub fn statistics(&self) -> Option<&Statistics> {
        match &self.outcome {
            Outcome::Timed(statistics) => Some(statistics),
            _ => None,
        }
    }

    /// Sorts the searches from the fastest, then those without a time, and last the lookups.
    pub fn rank(&self) -> impl Ord {
        (
            self.submission.is_lookup(),
            self.median().unwrap_or(Duration::MAX),
            self.verdict().is_none(),
        )
    }

    /// Whether start-up is at least half of its time, which is then mostly noise.
    pub fn is_too_short(&self) -> bool {
        !self.submission.is_lookup()
            && self.median().is_some_and(|it| Some(it) < self.shortest_ranked())
    }

    pub fn shortest_ranked(&self) -> Option<Duration> {
        Some(2 * self.start_up?)
    }

    pub fn median(&self) -> Option<Duration> {
        self.statistics().map(|statistics| statistics.median)
    }
}

impl<'a> Heat<'a> {
    pub fn ranking(&self) -> Vec<&Entry<'a>> {
        let mut ranking: Vec<&Entry> = self.entries.iter().collect();
        ranking.sort_by_key(|entry| entry.rank());
        ranking
    }

    /// Whom ratios are to: the yardstick, or else the first search with a time.
    pub fn baseline(&self) -> Option<&Entry<'a>> {
        let searches = self.entries.iter().filter(|entry| !entry.submission.is_lookup());
        let timed = searches.filter(|entry| entry.median().is_some());
        timed
            .min_by_key(|entry| entry.submission.approach().is_none_or(|it| it.name() != YARDSTICK))
    }

    /// Walks each tree once more, with the operations of the Rust file. A port has its own, which
    /// we cannot watch.
    pub fn count_placements(&mut self) -> Result<()> {
        let n = self.n;
        self.shows_work = true;
        for entry in &mut self.entries {
            let is_wanted = entry.median().is_some() && entry.submission.language() == Some(RUST);
            if let (true, Some(approach)) = (is_wanted, entry.submission.approach()) {
                entry.placements = process::unless_interrupted(move || approach.placements(n))?;
            }
        }
        Ok(())
    }
}
