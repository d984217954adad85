//! How often `queens compare` gives the right answer, with its default options.
//!
//! `cargo bench --bench races` takes about an hour. A word after `--` picks the trials that
//! have it in their name.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/common/mod.rs"]
mod common;

use common::json::{texts, Json};
use common::{edit, export, has_language, queens, races, repeating, source, Folder, Output};
use std::hash::{BuildHasher, RandomState};
use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

const BUSY_THREADS: usize = 6;
const TRIALS: usize = 10;
/// A board that is one smaller has a fifth as many placements.
const A_FIFTH_MORE: &str = "std::hint::black_box(count_from(0, &mut Board::new(n - 1)));";

/// What a race should find.
enum Right {
    /// The second takes this many times as long as the first.
    Slower(RangeInclusive<f64>),
    /// A tie, or a ratio below this either way.
    Within(f64),
    NotFaster,
    /// A tie, with the same code on both sides.
    Tie,
}

struct Bench {
    filter: Option<String>,
    folder: Folder,
}

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    if let [role, milliseconds] = &arguments[..] {
        if role == "nap" {
            return nap(milliseconds.parse().unwrap());
        }
    }
    let filter = arguments.into_iter().find(|word| !word.starts_with('-'));
    let bench = Bench { filter, folder: Folder::new() };
    bench.ordinary_methods();
    bench.misleading_methods();
    bench.repeated_searches();
    bench.whole_programs();
    bench.sizes();
    bench.claims();
}

impl Bench {
    fn ordinary_methods(&self) {
        let listing = |name: &str, extension: &str| {
            let text = export(&[name, "--problem=51", "--lang", extension]).stdout;
            self.folder.write(&format!("{name}.{extension}"), text)
        };
        let sets = self.folder.write("sets.py", source("leetcode-51/AC-sets.py"));
        let python = [listing("bitmask", "py"), sets];
        self.race("sets and bits", 10, &python, Right::Slower(2.3..=f64::MAX));
        self.race("sets and bits, busy", 5, &python, Right::Slower(2.3..=f64::MAX));
        let java = [self.sample("bits.java"), self.sample("arrays.java")];
        self.race("arrays and bits in Java", 10, &java, Right::Slower(2.5..=f64::MAX));
        self.race("arrays and bits in Java, busy", 3, &java, Right::Slower(2.5..=f64::MAX));
        let rust = [listing("bitmask", "rs"), listing("flags", "rs")];
        self.race("arrays and bits in Rust", 5, &rust, Right::Slower(1.5..=f64::MAX));
    }

    fn misleading_methods(&self) {
        let bits = self.folder.write("bits.py", races::bits("py"));
        let tested = self.folder.write("tested.js", races::bits_and_a_test());
        self.race("a test line", 10, &[self.sample("bits.js"), tested], Right::Within(1.3));
        let cached = self.folder.write("cached.py", races::cached_and_tested());
        self.race("a filled cache", 10, &[bits.clone(), cached], Right::Slower(1.0..=f64::MAX));
        let worker = self.folder.write("worker.py", races::one_worker());
        self.race("one worker", 10, &[self.sample("plain.py"), worker], Right::NotFaster);
        let table = self.folder.write("table.py", races::table_at_import());
        self.race("a table at import", 10, &[bits, table], Right::NotFaster);
        let java = [self.sample("scan.java"), self.sample("levels.java")];
        self.race("the collector", 10, &java, Right::Slower(1.0..=f64::MAX));
        let nine = self.folder.write("nine.cpp", races::nine_at_most());
        let cpp = [self.folder.write("bits.cpp", races::bits("cpp")), nine];
        self.race("nine at most", 10, &cpp, Right::NotFaster);
    }

    fn repeated_searches(&self) {
        for extension in repeating::EXTENSIONS.into_iter().filter(|name| has_language(name)) {
            let file = |name: &str, times: usize| {
                let text = repeating::method(extension, times);
                self.folder.write(&format!("{name}.{extension}"), text)
            };
            let name = format!("ten searches in .{extension}");
            self.race(&name, 3, &[file("once", 1), file("ten", 10)], Right::Slower(6.0..=14.0));
            if ["py", "java", "js"].contains(&extension) {
                let name = format!("the same method in .{extension}");
                self.race(&name, 20, &[file("once", 1), file("again", 1)], Right::Tie);
            }
        }
    }

    fn whole_programs(&self) {
        let flags = source("approaches/flags.rs");
        let original = self.folder.write("original.rs", &flags);
        let search = "count_from(0, &mut Board::new(n))";
        let more = edit(&flags, search, &format!("{A_FIFTH_MORE} {search}"));
        let more = [original.clone(), self.folder.write("more.rs", more)];
        self.race("a fifth more work, busy", 10, &more, Right::Slower(1.05..=1.45));
        let copy = self.folder.write("copy.rs", &flags);
        let same = [original, copy.clone()];
        self.race("the same code", 20, &same, Right::Tie);
        self.race("the same code, busy", 20, &same, Right::Tie);
        let napper = std::env::current_exe().unwrap();
        let naps = [800, 1040].map(|time| format!("--cmd={} nap {time}", napper.display()));
        self.race("naps of a second", 20, &naps, Right::Slower(1.1..=1.5));

        if self.wants("kept builds") {
            time_of(&["compare", &copy]);
            let mut ratios = [0; 5].map(|_| time_of(&["compare", &copy]) / time_of(&["compare"]));
            ratios.sort_by(f64::total_cmp);
            println!("kept builds: a race with one file over a plain one, {ratios:.2?}");
        }
    }

    fn sizes(&self) {
        let textbook = self.sample("textbook.py");
        let copy = self.folder.write("copy.py", source("races/textbook.py"));
        self.judge_report("size: a textbook search", &[&textbook], |output| {
            let row = &output.results()[0];
            row["n"].number() < 12.0 && row["speed"]["outcome"].text() == "slower"
        });
        self.judge_report("size: two textbook searches, busy", &[&textbook, &copy], |output| {
            texts(&output.results(), "verdict") == ["AC"; 2]
        });
        self.judge_report("size: two quick programs", &["simd", "colorsplit"], |output| {
            let row = &output.results()[1];
            row["n"].number() > 12.0 && row["speed"]["outcome"].text() == "slower"
        });
    }

    fn claims(&self) {
        let plain = self.sample("plain.py");
        let table = self.folder.write("quick-table.py", races::quick_table_at_import());
        self.judge_report("claim: a quick table at import", &[&plain, &table], |output| {
            let results = output.results();
            let shown = results[0]["cpu_s"].number() / results[1]["cpu_s"].number();
            let speed = &results[1]["speed"];
            speed["outcome"].text() == "faster" && speed["ratio"].number() <= shown
        });
        let bits = self.folder.write("bits.py", races::bits("py"));
        let test = "assert Solution().totalNQueens(8) == 92\n";
        let tested = self.folder.write("tested.py", races::bits("py") + test);
        self.judge_report(
            "claim: a test line in PyPy",
            &[&bits, &tested, "--lang=pypy"],
            |output| ["tie", "slower"].contains(&output.results()[1]["speed"]["outcome"].text()),
        );
        // On a quiet machine, Java is the faster in each of these.
        for (name, options) in [
            ("51 at n = 11", &["--problem=51", "-n11"][..]),
            ("51", &["--problem=51"]),
            ("52", &["--problem=52"]),
        ] {
            let race = [&["bitmask", "--lang=java", "--lang=python"], options].concat();
            for load in ["quiet", "busy"] {
                self.judge_report(
                    &format!("claim: two languages for {name}, {load}"),
                    &race,
                    |output| output.results()[1]["speed"]["outcome"].text() != "faster",
                );
            }
        }
    }

    /// For a race whose right result is more than a ratio.
    fn judge_report(&self, name: &str, arguments: &[&str], is_right: fn(&Output) -> bool) {
        if !self.wants(name) {
            return;
        }
        let mut right = 0;
        let mut details = String::new();
        with_load(name.ends_with("busy"), || {
            for _ in 0..TRIALS {
                let start = Instant::now();
                let output = queens(&[&["compare", "--format=json"], arguments].concat()).exits(0);
                right += usize::from(is_right(&output));
                let results = output.results();
                let speed = results.iter().find(|row| row.keys().contains(&"speed"));
                let speed = speed.map(|row| (&row["speed"]["outcome"], &row["speed"]["ratio"]));
                let n = results[0]["n"].number();
                details += &format!("    n = {n}, {speed:.2?}, {:.1?}\n", start.elapsed());
            }
        });
        print!("{name}: of {TRIALS}, {right} right\n{details}");
    }

    fn sample(&self, name: &str) -> String {
        self.folder.write(name, source(&format!("races/{name}")))
    }

    fn wants(&self, name: &str) -> bool {
        self.filter.as_ref().is_none_or(|filter| name.contains(filter))
    }

    fn race(&self, name: &str, trials: usize, programs: &[String; 2], right: Right) {
        if self.wants(name) {
            with_load(name.ends_with("busy"), || report(name, trials, programs, &right));
        }
    }
}

/// Plays a slow program: it sleeps this long, give or take a tenth, and answers for n = 12.
fn nap(milliseconds: f64) {
    let noise = (RandomState::new().hash_one(0) % 2001) as f64 / 10_000.0 - 0.1;
    std::thread::sleep(Duration::from_secs_f64(milliseconds * (1.0 + noise) / 1000.0));
    println!("{}", common::published::count(12));
}

fn with_load(is_busy: bool, job: impl FnOnce()) {
    let is_done = AtomicBool::new(!is_busy);
    std::thread::scope(|scope| {
        for _ in 0..BUSY_THREADS {
            scope.spawn(|| {
                while !is_done.load(Relaxed) {
                    // Real work, since a mere spin leaves the core to its other thread.
                    std::hint::black_box(RandomState::new().hash_one(0));
                }
            });
        }
        let result = std::panic::catch_unwind(std::panic::AssertUnwindSafe(job));
        is_done.store(true, Relaxed);
        result.unwrap();
    });
}

/// What one race found about the second program.
struct Finding {
    outcome: String,
    /// Its time over that of the first.
    slowdown: Option<f64>,
    n: f64,
    is_by_call: bool,
    wait: Duration,
}

fn find([first, second]: &[String; 2]) -> Finding {
    let start = Instant::now();
    let output = queens(&["compare", first, second, "--format=json"]).exits(0);
    let row = &output.results()[1];
    let slowdown = match row["speed"]["ratio"] {
        Json::Number(ratio) => Some(1.0 / ratio),
        _ => None,
    };
    Finding {
        outcome: row["speed"]["outcome"].text().into(),
        slowdown,
        n: row["n"].number(),
        is_by_call: output.stderr.contains("of the call alone"),
        wait: start.elapsed(),
    }
}

fn is_right(finding: &Finding, right: &Right) -> bool {
    let is_in =
        |range: &RangeInclusive<f64>| finding.slowdown.is_some_and(|ratio| range.contains(&ratio));
    match right {
        Right::Slower(range) => finding.outcome == "slower" && is_in(range),
        Right::Within(bound) => is_in(&(1.0 / bound..=*bound)),
        Right::NotFaster => finding.outcome != "faster",
        Right::Tie => finding.outcome == "tie",
    }
}

fn report(name: &str, trials: usize, programs: &[String; 2], right: &Right) {
    let findings: Vec<Finding> = (0..trials).map(|_| find(programs)).collect();
    let count =
        |test: &dyn Fn(&Finding) -> bool| findings.iter().filter(|finding| test(finding)).count();
    let ratios: Vec<f64> = findings.iter().filter_map(|finding| finding.slowdown).collect();
    let sizes: Vec<f64> = findings.iter().map(|finding| finding.n).collect();
    let mut waits: Vec<Duration> = findings.iter().map(|finding| finding.wait).collect();
    waits.sort();
    println!(
        "{name}: of {trials}, {} right, {} tie, {} cannot tell, {} by the call; median wait {:.1?}",
        count(&|finding| is_right(finding, right)),
        count(&|finding| finding.outcome == "tie"),
        count(&|finding| finding.outcome == "unknown"),
        count(&|finding| finding.is_by_call),
        waits[trials / 2],
    );
    println!("    n {sizes:.0?}, ratios {ratios:.2?}");
}

/// In seconds.
fn time_of(arguments: &[&str]) -> f64 {
    let start = Instant::now();
    queens(arguments).exits(0);
    start.elapsed().as_secs_f64()
}
