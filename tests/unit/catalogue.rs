//! The catalogue of mistakes, against itself and against programs that make them.

use crate::hint::catalogue::{Mistake, CATALOGUE, FORMULAS};
use crate::hint::counts::{blocked_boards, causes, fitting, Count};
use crate::hint::searches::Board;
use crate::hint::variants::right;
use crate::process::Workspace;
use std::process::Command;

/// Mistakes that give the same counts must all be in the hint, unless those are only 0 and 1.
#[test]
fn every_mistake_is_named_by_its_own_counts() {
    std::thread::scope(|scope| {
        for mistake in CATALOGUE.iter().chain(FORMULAS) {
            scope.spawn(move || check_is_named(mistake));
        }
    });
}

fn check_is_named(mistake: &Mistake) {
    let is_formula = FORMULAS.iter().any(|formula| formula.cause == mistake.cause);
    let mut is_nameable = false;
    for (way, variant) in mistake.variants().iter().enumerate() {
        let count = |board| Count { size: 0, found: variant(board), right: right(board), board };
        let sizes = (1..=7).chain(is_formula.then_some(13));
        let mut counts: Vec<Count> = sizes.map(Board::empty).map(count).collect();
        if counts.iter().all(|count| count.found == count.right) {
            counts = blocked_boards().into_iter().map(count).collect();
        }
        if counts.iter().any(|count| count.found != count.right) {
            let is_weak = counts.iter().all(|count| count.found <= 1);
            let is_named = causes(&counts, &[]).iter().any(|finding| finding.text == mistake.cause);
            assert_eq!(is_named, !is_weak, "{way} of {}", mistake.cause);
            is_nameable |= is_named || mistake.sign.is_some();
        }
    }
    assert!(is_nameable, "nothing can lead to it: {}", mistake.cause);
}

const POSITIONS: &str = include_str!("../submissions/searches/positions.rs");
const FLAGS: &str = include_str!("../submissions/searches/flags.rs");
const ATTACKS: &str = include_str!("../submissions/searches/attacks.rs");

const MASKS: &str = include_str!("../submissions/searches/masks.rs");

const AS_THE_OTHERS: (&str, &str) = ("fn count(n: usize)", "pub fn count(n: i32)");
const LEFT: &str = "(left | queen) << 1";
const RIGHT: &str = "(right | queen) >> 1";
const TAKEN: &str = "columns | left | right";
const CALL: &str = "total += place(n, row + 1, queens);";
const START: &str = "place(n, 0, &mut [0; 32])";
const LOOP: &str = "for column in 0..n {";
const ABOVE: &str = "in 0..row {";
const DIAGONAL: &str = "(other - column).abs() == (row - above).abs()";
const FALLING: &str = "(row - column + n - 1) as usize";
const DOUBLED: (&str, &str) = (START, "2 * place(n, 0, &mut [0; 32])");
const LEFT_HALF: (&str, &str) = (LOOP, "for column in 0..if row == 0 { (n + 1) / 2 } else { n } {");

/// Words of a cause, a right program, and the edits that do to it what the cause says.
type Faulty = (&'static str, &'static str, &'static [(&'static str, &'static str)]);

#[rustfmt::skip]
const FAULTY: &[Faulty] = &[
    ("not wholly taken back", FLAGS, &[("marks[2][falling] = false;", "marks[2][falling + 1] = false;")]),
    ("after the first recursive call", POSITIONS, &[("total += place", "return place")]),
    ("replaces the total", POSITIONS, &[("total +=", "total =")]),
    ("write `continue`", POSITIONS, &[("continue", "break")]),
    ("share their marks", FLAGS, &[("marks[2]", "marks[1]")]),
    ("the wrong comparison", POSITIONS, &[("(row - above).abs()", "row - above + 1")]),
    ("compared with herself", POSITIONS, &[(ABOVE, "in 0..=row {")]),
    ("result is dropped", POSITIONS, &[("total += place", "place")]),
    ("one diagonal is never checked", POSITIONS, &[("(other - column).abs()", "(other - column)")]),
    ("neither diagonal", POSITIONS, &[(DIAGONAL, "false")]),
    ("the column is never checked", POSITIONS, &[("other == column ||", "")]),
    ("joined the wrong way", FLAGS, &[("|| marks[2]", "&& marks[2]")]),
    ("no square is ever rejected", POSITIONS, &[("continue;", "")]),
    ("only the queen in the row above", POSITIONS, &[(ABOVE, "in (row - 1).max(0)..row {")]),
    ("only against the row above", POSITIONS, &[("== (row - above).abs()", "== 1 && above == row - 1")]),
    ("returns inside its loop", POSITIONS, &[("return false;", "return false; } else { return true;")]),
    ("skips the row just above", POSITIONS, &[(ABOVE, "in 0..row - 1 {")]),
    ("stops before the edge", POSITIONS, &[(ABOVE, "in 1..row {")]),
    ("as far as the edge", ATTACKS, &[("left >= 0", "left > 0")]),
    ("as soon as either leaves", ATTACKS, &[("if left >= 0 {", "if left < 0 || right >= n { break; } {")]),
    ("not `else if`", ATTACKS, &[("if right < n", "else if right < n")]),
    ("are mixed up", FLAGS, &[("if marks[0][column as usize]", "if marks[0][row as usize]")]),
    ("clears every mark", FLAGS, &[("marks[1][rising] = false;", "*marks = [[false; 64]; 3];")]),
    ("abs(row - column)", FLAGS, &[(FALLING, "(row - column).abs() as usize")]),
    ("wraps round", FLAGS, &[(FALLING, "(row - column).rem_euclid(n) as usize")]),
    ("at another index", FLAGS, &[("|| marks[2][falling]", "|| marks[2][falling + 1]")]),
    ("another queen still attacks", ATTACKS, &[("+= change", "= change.max(0)")]),
    ("got no queen", FLAGS, &[("continue;", "marks[0][column as usize] = false; marks[1][rising] = false; marks[2][falling] = false; continue;")]),
    ("ends a row early", POSITIONS, &[("row == n", "row == n - 1")]),
    ("row 0 is skipped", POSITIONS, &[("place(n, 0,", "place(n, 1,")]),
    ("in one column only", POSITIONS, &[(LOOP, "for column in 0..if row == 0 { 1 } else { n } {")]),
    ("n + 1 columns", POSITIONS, &[(LOOP, "for column in 0..=n {")]),
    ("the column + 1", FLAGS, &[("row + 1", "column + 1")]),
    ("every queen that is placed", POSITIONS, &[("return 1;", "return 0;"), ("total += place", "total += 1 + place")]),
    ("each call starts at 1", POSITIONS, &[("total = 0", "total = 1")]),
    ("a dead end is counted", POSITIONS, &[("    total\n", "total.max(1)")]),
    ("doubles too much", POSITIONS, &[LEFT_HALF, DOUBLED]),
    ("leaves out the middle", POSITIONS, &[(LOOP, "for column in 0..if row == 0 { n / 2 } else { n } {"), DOUBLED]),
    ("images are not added", POSITIONS, &[LEFT_HALF]),
    ("stops at its first solution", POSITIONS, &[(CALL, "if place(n, row + 1, queens) > 0 { return 1; }")]),
    ("every order of its queens", FLAGS, &[
        ("row: i32", "placed: i32"),
        ("row == n", "placed == n"),
        (LOOP, "for square in 0..n * n { let (row, column) = (square / n, square % n); if marks[0][32 + row as usize] { continue; }"),
        ("total += place(n, row + 1, marks);", "marks[0][32 + row as usize] = true; total += place(n, placed + 1, marks); marks[0][32 + row as usize] = false;"),
    ]),
    ("once for each column", POSITIONS, &[(START, "(0..n).map(|_| place(n, 0, &mut [0; 32])).sum()")]),
    ("counted twice", POSITIONS, &[("return 1;", "return 2;")]),
    ("`=+ 1`", POSITIONS, &[(CALL, "if place(n, row + 1, queens) > 0 { total = 1; }")]),
    ("the count starts at 1", POSITIONS, &[(START, "1 + place(n, 0, &mut [0; 32])")]),
    ("one size off", POSITIONS, &[("place(n, 0,", "place(n + 1, 0,")]),
    ("it sees n = 0", POSITIONS, &[("place(n, 0,", "place(0, 0,")]),
    ("n is given as the answer", POSITIONS, &[(START, "n as u64")]),
    ("first character of n", POSITIONS, &[("place(n, 0,", "place(n.to_string()[..1].parse().unwrap(), 0,")]),
    ("overflows its type", POSITIONS, &[(START, "place(n, 0, &mut [0; 32]) as u8 as u64")]),
    ("with its brackets", FLAGS, &[("row == n", "(0..n).map(|it| u32::from(marks[0][it as usize]) << it).sum::<u32>() == 1 << n - 1")]),
    ("binds tighter", MASKS, &[AS_THE_OTHERS, (LEFT, "left | queen << 1"), (RIGHT, "right | queen >> 1")]),
    ("binds tighter", MASKS, &[AS_THE_OTHERS, (RIGHT, "right | queen >> 1")]),
    ("`<< 1` and `>> 1`", MASKS, &[AS_THE_OTHERS, (RIGHT, "(right | queen) << 1")]),
    ("never shifted", MASKS, &[AS_THE_OTHERS, (LEFT, "left | queen"), (RIGHT, "right | queen")]),
    ("never used", MASKS, &[AS_THE_OTHERS, (TAKEN, "columns")]),
    ("keep its earlier bits", MASKS, &[AS_THE_OTHERS, (LEFT, "queen << 1"), (RIGHT, "queen >> 1")]),
    ("pass a new mask", MASKS, &[AS_THE_OTHERS, ("columns: u32", "mut columns: u32"), ("columns | queen", "{ columns |= queen; columns }")]),
    ("joined by `&`", MASKS, &[AS_THE_OTHERS, ("right: u32", "right: u32, row: u32"), ("columns == whole_row", "row == whole_row.count_ones()"), (">> 1)", ">> 1, row + 1)"), ("0, 0, 0)", "0, 0, 0, 0)"), (TAKEN, "columns & left & right")]),
    ("is negative", FLAGS, &[("marks[2][falling] = true;", "marks[2][falling] = row >= column;")]),
    ("from index n on", FLAGS, &[("[rising] = true;", "[rising] = rising < n as usize;"), ("[falling] = true;", "[falling] = falling < n as usize;")]),
    ("before it is shifted", MASKS, &[AS_THE_OTHERS, (LEFT, "left << 1 | queen"), (RIGHT, "right >> 1 | queen")]),
];

/// These show only on a larger board.
const LATE: [&str; 2] = ["first character of n", "overflows its type"];
/// Other tests have these. The first needs a board, and the second published figures.
const ELSEWHERE: [&str; 2] = ["the blocked squares have no effect", "distinct solutions"];

fn sizes(words: &str) -> Vec<i32> {
    (1..=6).chain(LATE.contains(&words).then_some(10)).collect()
}

fn edited(program: &str, edits: &[(&str, &str)]) -> String {
    let mut text = program.to_owned();
    for (old, new) in edits {
        assert!(text.contains(old), "no {old:?} in:\n{text}");
        text = text.replace(old, new);
    }
    text
}

/// A line of counts for each faulty program. They are the modules of one crate.
fn run_faulty_programs() -> String {
    let mut modules = String::new();
    let mut main = String::new();
    for (number, (words, program, edits)) in FAULTY.iter().enumerate() {
        let text = edited(program, edits);
        modules += &format!("mod m{number} {{ {text} }}\n");
        main +=
            &format!("for n in {:?} {{ print!(\"{{}} \", m{number}::count(n)); }}", sizes(words));
        main += "println!();";
    }
    let folder = Workspace::new().unwrap();
    let file = folder.write("all.rs", format!("{modules} fn main() {{ {main} }}")).unwrap();
    let program = folder.path().join("all.exe");
    let mut compile = Command::new("rustc");
    compile.args(["--edition=2021", "-Awarnings", "-o"]).args([&program, &file]);
    assert!(compile.status().unwrap().success());
    String::from_utf8(Command::new(program).output().unwrap().stdout).unwrap()
}

#[test]
fn a_program_that_does_what_a_sentence_says_gets_that_sentence() {
    for mistake in CATALOGUE.iter().chain(FORMULAS) {
        let mut tried = FAULTY.iter().map(|faulty| faulty.0).chain(ELSEWHERE);
        assert!(tried.any(|words| mistake.cause.contains(words)), "no program: {}", mistake.cause);
    }
    let output = run_faulty_programs();
    assert_eq!(output.lines().count(), FAULTY.len());
    for ((words, ..), line) in FAULTY.iter().zip(output.lines()) {
        let mut counts = Vec::new();
        for (n, found) in sizes(words).into_iter().zip(line.split(' ')) {
            let board = Board::empty(n);
            counts.push(Count {
                size: 0,
                found: found.parse().unwrap(),
                right: right(board),
                board,
            });
        }
        let mut causes: Vec<String> =
            causes(&counts, &[]).into_iter().map(|finding| finding.text).collect();
        // Weak counts name nothing by themselves, but they must still fit.
        if counts.iter().all(|count| count.found <= 1) {
            causes = fitting(counts.iter().collect())
                .iter()
                .map(|mistake| mistake.cause.into())
                .collect();
        }
        assert!(causes.iter().any(|cause| cause.contains(words)), "{words}: {line} {causes:#?}");
    }
}
