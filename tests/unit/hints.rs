//! Hints, from made-up evidence.

use super::made_up::{answer, assert_says, file, usage, MadeUp, Outcome};
use crate::judge::Failure;
use crate::language::Language;
use crate::problem::{published_count, published_families, BOJ_9663};
use crate::process::Exit;
use crate::submission::export::export_named;
use crate::submission::{Named, Submission};

const PYTHON: &str = "n = int(input())";

fn right(n: usize) -> u64 {
    published_count(n).unwrap()
}

fn on_boj(submission: &Submission, outcome: &dyn Fn(usize) -> Outcome) -> String {
    MadeUp::new("boj-9663", outcome).report(submission)
}

fn counting(count: &dyn Fn(usize) -> u64) -> String {
    on_boj(&file("a.py", PYTHON), &|n| answer(count(n)))
}

pub fn crash(stderr: &str) -> Outcome {
    let failure = Some(Failure::Crashed(Exit::Status(1)));
    Outcome { stderr: stderr.into(), failure, ..Outcome::default() }
}

#[test]
fn counts_lead_to_their_cause() {
    let factorial = counting(&|n| (1..=n as u64).product());
    assert_says(
        &factorial,
        &["yours 1 2 6 24", "right 1 0 0 2", "Too many", "neither diagonal"],
        &[],
    );
    assert_says(&counting(&|n| published_families(n).unwrap()), &["distinct solutions"], &[]);
    assert_says(&counting(&|n| if n < 4 { 0 } else { right(n) }), &["n = 1 is forgotten"], &[]);
}

#[test]
fn counts_that_fit_nothing_get_no_hint() {
    assert_says(
        &counting(&|n| right(n) + u64::from(n == 8)),
        &["not findings", "queens trace 4"],
        &["hint"],
    );
}

#[test]
fn a_count_that_fails_only_at_a_larger_n_points_to_fixed_sizes_in_c() {
    let late = |n| answer(right(n) - u64::from(n == 9));
    assert_says(&on_boj(&file("a.c", "main scanf"), &late), &["array is too small"], &[]);
    assert_says(&on_boj(&file("a.py", PYTHON), &late), &[], &["hint"]);
}

#[test]
fn two_faults_get_both_hints() {
    let outcome = |n| answer(format!("n: {}", 2 * right(n)));
    let report = on_boj(&file("a.py", "input('n: ')"), &outcome);
    assert_says(&report, &["the prompt of input", "counted twice"], &[]);
}

#[test]
fn the_form_of_the_output_is_explained() {
    for (output, hint) in [
        ("", "nothing is printed"),
        ("None", "without `return`"),
        ("True", "whether there is a solution"),
        ("1.0", "as a decimal"),
        (" 1", "a space or an empty line"),
    ] {
        assert_says(&on_boj(&file("a.py", PYTHON), &|_| answer(output)), &[hint], &[]);
    }
}

#[test]
fn what_a_crash_says_is_explained() {
    for (stderr, hint) in [
        ("RecursionError: maximum recursion depth exceeded", "the recursion never ends"),
        ("FileNotFoundError: 'input.txt'", "read from stdin"),
        ("NameError: name 'xrange' is not defined", "this is Python 2"),
    ] {
        assert_says(&on_boj(&file("a.py", PYTHON), &|_| crash(stderr)), &[hint], &[]);
    }
}

#[test]
fn a_wrong_name_is_named() {
    let report = |text| MadeUp::new("leetcode-52", &|_| crash("")).report(&file("a.js", text));
    assert_says(&report("var totalNqueens"), &["not `totalNqueens`"], &[]);
    assert_says(&report("var solveNQueens"), &["a solution to leetcode-51"], &[]);
    assert_says(&report("// totalNQueens"), &["queens new leetcode-52 --lang javascript"], &[]);
}

#[test]
fn the_reruns_stop_after_three_seconds_of_cpu_time() {
    let slow = MadeUp::new("boj-9663", &|_| Outcome { usage: usage(1.0, 1.0), ..answer(7) });
    assert_says(&slow.report(&Submission::Command("slow".into())), &[], &["hint"]);
    assert_eq!(slow.runs.get(), 1 + 3);
}

/// 64 s at n = 13, and six times more for each step.
fn slow(n: usize) -> Outcome {
    let seconds = 0.01 + 64.0 * 6f64.powi(n as i32 - 13);
    Outcome { usage: usage(seconds, seconds), ..answer(right(n)) }
}

#[test]
fn a_slow_search_gets_a_forecast_and_the_steps_in_order() {
    let report = on_boj(&file("a.py", "n = abs(int(input()))"), &slow);
    assert_says(&report, &["n = 14 would take about 6 min; the limit is 32 s"], &[]);
    let steps =
        ["--lang pypy", "export flags", "export bitmask --lang python", "export colorsplit"];
    assert!(steps.map(|step| report.find(step).unwrap()).is_sorted(), "{report}");
}

#[test]
fn an_endless_loop_gets_no_forecast() {
    let endless = |n| slow(if n < 5 { n } else { 13 });
    assert_says(
        &on_boj(&file("a.py", PYTHON), &endless),
        &["may never end"],
        &["export", "would take", "other boards"],
    );
}

#[test]
fn a_jump_in_the_time_gets_no_advice_on_speed() {
    for name in ["a.py", "a.cpp"] {
        let report =
            on_boj(&file(name, "main cin input()"), &|n| slow(if n < 10 { n } else { 13 }));
        assert_says(&report, &["case 10", "may never end at this n"], &["export", "PyPy"]);
    }
    assert_says(&on_boj(&file("a.py", PYTHON), &slow), &["export"], &["never end"]);
}

#[test]
fn a_time_limit_on_the_first_case_has_two_causes() {
    let report = on_boj(&file("a.py", PYTHON), &|_| slow(13));
    assert_says(&report, &["may never end, or", "other boards"], &["never ends", "export"]);
}

#[test]
fn a_program_that_waits_is_not_told_to_search_faster() {
    let waits =
        |n| if n < 13 { slow(n) } else { Outcome { usage: usage(66.0, 13.0), ..answer("") } };
    assert_says(&on_boj(&file("a.py", PYTHON), &waits), &["is it waiting"], &["hint"]);
}

#[test]
fn counts_of_only_0_and_1_name_a_cause_only_with_a_sign_in_the_source() {
    let search = |statement: &str| {
        let text = format!(
            "n = input()\ndef go(row):\n  for c in range(n):\n    {statement}\n    go(row + 1)"
        );
        on_boj(&file("a.py", &text), &|n| answer(u64::from(n == 1)))
    };
    assert_says(
        &search("if bad(c): break"),
        &["line 4: check whether", "write `continue`"],
        &["not findings"],
    );
    assert_says(&search("if bad(c): continue"), &["not findings"], &["hint"]);
}

#[test]
fn a_loop_over_distances_is_no_sign_that_the_queen_is_compared_with_herself() {
    let check = |earlier_row: &str| {
        let text = format!(
            "n = input()\nfor i in range(1, row + 1):\n  if queens[{earlier_row}] == c: ok = False"
        );
        on_boj(&file("a.py", &text), &|_| answer(0))
    };
    assert_says(&check("i"), &["line 2: check whether", "compared with herself"], &[]);
    assert_says(&check("row - i"), &["not findings"], &["hint"]);
}

#[test]
fn a_lead_from_the_source_needs_counts_that_agree() {
    let mine = file("a.py", "n = input()\nboard = [[0] * n] * n\nboard[0][0] = 1");
    let dies_early = on_boj(&mine, &|n| answer(u64::from(n == 1)));
    assert_says(
        &dies_early,
        &["hint: line 2: check whether", "2 | board = [[0] * n] * n"],
        &["not findings"],
    );
    assert_says(&on_boj(&mine, &|n| answer(2 * right(n))), &["counted twice"], &["line 2"]);
    assert_says(&on_boj(&mine, &|_| answer(0)), &[], &["line 2"]);
}

#[test]
fn no_guess_stands_beside_a_fact() {
    let doubled = |n| answer(2 * right(n));
    let warnings = "Main.c:1:1: warning: suggest parentheses around assignment used as truth value";
    let program =
        MadeUp { checked: Some(&|_| answer(1)), warnings, ..MadeUp::new("boj-9663", &doubled) };
    let report = program.report(&file("a.c", "int main() { scanf(); }"));
    assert_says(&report, &["assigns with `=`", "yours 2 0"], &["going by", "not findings"]);
}

#[test]
fn a_busy_machine_gives_the_same_hints() {
    let doubled = |n| Outcome { usage: usage(2.0, 0.1), ..answer(2 * right(n)) };
    assert_says(&on_boj(&file("a.py", PYTHON), &doubled), &["counted twice", "80 184"], &[]);
}

#[test]
fn a_hint_about_many_lines_shows_a_few() {
    let marks: String = (0..1000)
        .map(|number| format!("    if not a{number}[c]:\n      a{number}[c] = 1\n"))
        .collect();
    let arrays: String = (0..1000).map(|number| format!("a{number} = [0] * n\n")).collect();
    let text =
        format!("def go(row):\n  for c in range(n):\n{marks}    go(row + 1)\n{PYTHON}\n{arrays}");
    let report = on_boj(&file("a.py", &text), &|n| answer(u64::from(n == 1)));
    assert_says(&report, &["lines 4, 6, 8, 10 and 996 more: check"], &["a4[c]"]);
}

#[test]
fn the_tools_give_at_most_four_facts_and_no_matter_of_style() {
    let report = |warnings| {
        let checked = &|_| {
            let what = "UndefinedBehaviorSanitizer: index -1 out of bounds".into();
            let place = crate::judge::Place::Line { number: 3, quote: String::new() };
            Outcome {
                failure: Some(Failure::Caught(crate::judge::Caught { what, place })),
                ..answer("")
            }
        };
        let program =
            MadeUp { checked: Some(checked), warnings, ..MadeUp::new("boj-9663", &|_| answer(7)) };
        program.report(&file("a.c", "int main() { scanf();\nfor (i; i < n; i++) {}\na[i];\n}"))
    };
    let style = "Main.c:2:6: warning: statement with no effect [-Wunused-value]
Main.c:3:1: warning: unused variable 'x' [-Wunused-variable]";
    assert_says(&report(style), &["line 3: an index is below 0"], &["compiler"]);
    let bugs = "Main.c:1:1: warning: suggest parentheses around assignment used as truth value
Main.c:3:1: warning: statement with no effect [-Wunused-value]
Main.c:4:1: warning: 'x' is used uninitialized [-Wuninitialized]
Main.c:4:9: warning: self-comparison always evaluates to true";
    assert_says(
        &report(bugs),
        &["line 1: the compiler warns", "no effect", "line 4"],
        &["below 0"],
    );
}

#[test]
fn a_crash_is_read_with_its_line() {
    let report = |text: &str, error: &str| {
        on_boj(&file("a.py", &format!("n = input()\n{text}")), &|_| {
            crash(&format!("File \"a.py\", line 3\n{error}"))
        })
    };
    let unbound = "UnboundLocalError: cannot access local variable 'total'";
    assert_says(
        &report("ways = 0\ntotal += 1", unbound),
        &["line 3: `total` has no value", "set nowhere else"],
        &["global"],
    );
    assert_says(
        &report("total = 0\ntotal += 1", unbound),
        &["`global` or `nonlocal`"],
        &["nowhere"],
    );
    assert_says(&report("up = [0] * n\nup[r + c] = 1", "IndexError"), &["line 3", "2n - 1"], &[]);
    assert_says(&report("up = [0] * (2 * n)\nup[r + c] = 1", "IndexError"), &[], &["hint"]);
}

#[test]
fn a_hint_about_the_output_describes_what_is_there() {
    let report =
        |output: &dyn Fn(usize) -> String| on_boj(&file("a.py", PYTHON), &|n| answer(output(n)));
    assert_says(&report(&|n| format!("at [0]\n{}", right(n))), &["more is printed"], &[]);
    assert_says(&report(&|_| "7 7".into()), &["the output at n = 8 is not what"], &["more is"]);
    let boards = report(&|n| "0 2 4\n".repeat(right(n) as usize));
    assert_says(&boards, &["such as its board"], &["more is printed", "yours", "not findings"]);
    assert_says(&report(&|_| "01".into()), &[], &["more is printed"]);
}

#[test]
fn any_fixed_size_is_named() {
    assert_says(&counting(&|_| 4), &["a board of 6 whatever"], &[]);
    assert_says(&counting(&|_| 92), &["a board of 8 whatever"], &[]);
}

#[test]
fn a_result_of_the_wrong_outer_form_gets_that_one_hint() {
    for result in [r#"[[[".Q..."]], [[1]]]"#, r#"[".Q...", "...Q."]"#, r#"[[["QQQQQ"]], 10]"#] {
        let outcome = |_| answer(result);
        let report = MadeUp::new("leetcode-51", &outcome).report(&file("a.js", "solveNQueens"));
        assert_says(&report, &["hint: the result is not a list of boards"], &["yours"]);
        assert_eq!(report.matches("hint").count(), 1, "{report}");
    }
}

#[test]
fn the_steps_that_a_program_has_taken_are_left_out() {
    let steps = |code: &str| on_boj(&file("a.py", &format!("{PYTHON}\n{code}")), &slow);
    assert_says(&steps("if board[row][c]: continue"), &["--lang pypy"], &["export flags"]);
    assert_says(&steps("light, dark = 0, 1"), &["export colorsplit"], &[]);
    let python = Language::of_file("a.py".as_ref()).unwrap();
    let ours = export_named(Named::find("colorsplit", python, &BOJ_9663).unwrap(), &BOJ_9663);
    assert_says(&on_boj(&file("a.py", &ours.unwrap()), &slow), &["--lang pypy"], &["export"]);
    assert_says(&steps("up[row + c] = 1"), &["export bitmask"], &["export flags"]);
    assert_says(
        &steps("go((a | bit) << 1)"),
        &["export colorsplit"],
        &["export flags", "export bitmask"],
    );
}

#[test]
fn endless_recursion_is_not_laid_to_a_variable_that_the_file_may_lack() {
    let report = on_boj(&file("a.py", PYTHON), &|_| crash("RecursionError"));
    assert_says(&report, &["the recursion never ends"], &["row"]);
}
