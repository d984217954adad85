//! How often `queens compare` gives the right answer, with its default options.
//!
//! `cargo bench --bench races` takes about half an hour. A word after `--` picks the cases that
//! have it in their name.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/common/mod.rs"]
mod common;

use common::json::Json;
use common::{command, edit, export, queens, races, repeating, run, source, Folder};
use std::hash::{BuildHasher, RandomState};
use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

const BUSY_THREADS: usize = 6;
const TRIALS: usize = 5;
/// A board that is one smaller has a fifth as many placements.
const A_FIFTH_MORE: &str = "std::hint::black_box(count_from(0, &mut Board::new(n - 1)));";
/// Calls a Java method for three seconds, and prints the median CPU time of the later half.
const WARM_LOOP: &str = "class Main {
    static volatile Object answer;
    public static void main(String[] arguments) {
        int n = new java.util.Scanner(System.in).nextInt();
        var clock = java.lang.management.ManagementFactory.getThreadMXBean();
        var times = new ArrayList<Long>();
        while (clock.getCurrentThreadCpuTime() < 3e9) {
            long start = clock.getCurrentThreadCpuTime();
            answer = new Solution().METHOD(n);
            if (start > 1.5e9) times.add(clock.getCurrentThreadCpuTime() - start);
        }
        Collections.sort(times);
        System.out.println(times.get(times.size() / 2));
    }
}";

/// What a race should find about the second program.
enum Right {
    /// It takes this many times as long as the first.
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
    let filter = std::env::args().skip(1).find(|word| !word.starts_with('-'));
    let bench = Bench { filter, folder: Folder::new() };
    bench.warm_methods();
    bench.ordinary_methods();
    bench.misleading_methods();
    bench.methods_that_mislead_a_warm_up();
    bench.whole_programs();
}

impl Bench {
    fn warm_methods(&self) {
        for (problem, method, n) in [("51", "solveNQueens", 11), ("52", "totalNQueens", 12)] {
            let name = format!("warm: bitmask and flags in Java for {problem}");
            if !self.wants(&name) {
                continue;
            }
            let [bitmask, flags] = ["bitmask", "flags"].map(|approach| {
                let text = export(&[approach, "--lang=java", "--problem", problem]).stdout;
                self.warm_loop(&text, method, n)
            });
            let ratio = flags / bitmask;
            println!("{name}: a warm loop at n = {n} gives {ratio:.2}");
            let race = ["bitmask", "flags", "--lang=java", "--problem", problem];
            self.race(&name, &race, Right::Slower(0.75 * ratio..=1.25 * ratio));
        }
    }

    /// The time of one call, in nanoseconds.
    fn warm_loop(&self, solution: &str, method: &str, n: usize) -> f64 {
        let text =
            format!("import java.util.*;\n{solution}{}", WARM_LOOP.replace("METHOD", method));
        let line = ["run", &self.folder.write("Main.java", text), "--problem=1219"];
        run(command().args(line).write_stdin(n.to_string())).exits(0).stdout.trim().parse().unwrap()
    }

    fn ordinary_methods(&self) {
        let bits = self
            .folder
            .write("bitmask.py", export(&["bitmask", "--problem=51", "--lang=py"]).stdout);
        let sets = self.folder.write("sets.py", source("leetcode-51/AC-sets.py"));
        self.race("bits and sets in Python", &[&bits, &sets], Right::Slower(2.3..=f64::MAX));
        self.race("bits and sets in Python, busy", &[&bits, &sets], Right::Slower(2.3..=f64::MAX));
        let java = ["bitmask", "flags", "--lang=java", "--problem=51"];
        self.race("bitmask and flags in Java, busy", &java, Right::Slower(2.5..=f64::MAX));
        for extension in ["rs", "py", "java", "js"] {
            let [once, again, ten] =
                [("once", 1), ("again", 1), ("ten", 10)].map(|(name, times)| {
                    self.folder
                        .write(&format!("{name}.{extension}"), repeating::method(extension, times))
                });
            let name = format!("ten searches in .{extension}");
            self.race(&name, &[&once, &ten], Right::Slower(6.0..=14.0));
            if extension != "rs" {
                self.race(
                    &format!("the same method in .{extension}"),
                    &[&once, &again],
                    Right::Tie,
                );
            }
        }
    }

    fn misleading_methods(&self) {
        let bits = self.folder.write("bits.py", races::bits("py"));
        let cached = self.folder.write("cached.py", races::cached_and_tested());
        self.race("misleading: a filled cache", &[&bits, &cached], Right::NotFaster);
        let worker = self.folder.write("worker.py", races::one_worker());
        self.race("misleading: a worker", &[&self.sample("plain.py"), &worker], Right::NotFaster);
        let table = self.folder.write("table.py", races::table_at_import());
        self.race("misleading: a table at import", &[&bits, &table], Right::NotFaster);
        let [scan, levels] = ["scan.java", "levels.java"].map(|name| self.sample(name));
        self.race("misleading: the collector", &[&scan, &levels], Right::NotFaster);
    }

    fn methods_that_mislead_a_warm_up(&self) {
        let bits = self.sample("bits.js");
        let tested = self.folder.write("tested.js", races::bits_and_a_test());
        self.race("warm-up: a test line in .js", &[&bits, &tested], Right::Within(1.3));
        for extension in ["java", "js"] {
            let file = |name: &str, text| self.folder.write(&format!("{name}.{extension}"), text);
            let bits = file("bits", races::bits(extension));
            let cached = file("cached", races::cached(extension));
            let name = format!("warm-up: a cache in .{extension}");
            self.race(&name, &[&bits, &cached], Right::Within(1.3));
            let table = file("table", races::table_on_the_first_call(extension));
            let name = format!("warm-up: a table on the first call in .{extension}");
            self.race(&name, &[&bits, &table], Right::NotFaster);
        }
        let plain = self.sample("plain.py");
        let table = self.folder.write("table.py", races::table_at_import());
        let bits = self.folder.write("bits.py", races::bits("py"));
        self.race(
            "warm-up: a table at import in PyPy",
            &[&bits, &table, "--lang=pypy"],
            Right::NotFaster,
        );
        let worker = self.folder.write("worker.py", races::one_worker());
        self.race("warm-up: a worker in PyPy", &[&plain, &worker, "--lang=pypy"], Right::NotFaster);
    }

    fn whole_programs(&self) {
        let flags = source("approaches/flags.rs");
        let original = self.folder.write("original.rs", &flags);
        let search = "count_from(0, &mut Board::new(n))";
        let more =
            self.folder.write("more.rs", edit(&flags, search, &format!("{A_FIFTH_MORE} {search}")));
        self.race("a fifth more work, busy", &[&original, &more], Right::Slower(1.05..=1.45));
        let copy = self.folder.write("copy.rs", &flags);
        self.race("the same program", &[&original, &copy], Right::Tie);
        self.race("the same program, busy", &[&original, &copy], Right::Tie);
        let textbook = self.sample("textbook.py");
        self.race("the textbook search", &["bitmask", &textbook], Right::Slower(2.0..=f64::MAX));
    }

    fn sample(&self, name: &str) -> String {
        self.folder.write(name, source(&format!("races/{name}")))
    }

    fn wants(&self, name: &str) -> bool {
        self.filter.as_ref().is_none_or(|filter| name.contains(filter))
    }

    fn race(&self, name: &str, arguments: &[&str], right: Right) {
        if self.wants(name) {
            with_load(name.ends_with("busy"), || report(name, arguments, &right));
        }
    }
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
    was_warm: bool,
    wait: Duration,
}

fn find(arguments: &[&str]) -> Finding {
    let start = Instant::now();
    let output = queens(&[&["compare", "--format=json"], arguments].concat()).exits(0);
    let row = &output.results()[1];
    let slowdown = match row["speed"]["ratio"] {
        Json::Number(ratio) => Some(1.0 / ratio),
        _ => None,
    };
    Finding {
        outcome: row["speed"]["outcome"].text().into(),
        slowdown,
        n: row["n"].number(),
        was_warm: output.stderr.contains("as a warm-up"),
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

fn report(name: &str, arguments: &[&str], right: &Right) {
    let findings: Vec<Finding> = (0..TRIALS).map(|_| find(arguments)).collect();
    let count =
        |test: &dyn Fn(&Finding) -> bool| findings.iter().filter(|finding| test(finding)).count();
    let ratios: Vec<f64> = findings.iter().filter_map(|finding| finding.slowdown).collect();
    let sizes: Vec<f64> = findings.iter().map(|finding| finding.n).collect();
    let waits: Vec<Duration> = findings.iter().map(|finding| finding.wait).collect();
    println!(
        "{name}: of {TRIALS}, {} right, {} tie, {} cannot tell, {} warm",
        count(&|finding| is_right(finding, right)),
        count(&|finding| finding.outcome == "tie"),
        count(&|finding| finding.outcome == "unknown"),
        count(&|finding| finding.was_warm),
    );
    println!("    n {sizes:.0?}, ratios {ratios:.2?}, waits {waits:.1?}");
}
