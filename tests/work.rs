//! `queens compare --work`. Each figure is that of a naive search with the same rules.

use crate::common::json::Json;
use crate::common::naive::{self, attack, Square};
use crate::common::{edit, queens, source, Folder};

/// How many ways there are to fill the first row, the first two, and so on.
fn tree(n: usize, rows: &[usize], allows: &dyn Fn(Square) -> bool) -> u64 {
    let mut nodes = 0;
    for filled in 1..=rows.len() {
        naive::placements(n, &rows[..filled], allows, &mut |_| nodes += 1);
    }
    nodes
}

fn whole_tree(n: usize) -> u64 {
    tree(n, &Vec::from_iter(0..n), &|_| true)
}

fn left_tree(n: usize) -> u64 {
    tree(n, &Vec::from_iter(0..n), &|(row, column)| row > 0 || 2 * column < n)
}

/// The rules in the header of symmetry.rs.
fn symmetry_tree(n: usize) -> u64 {
    let rows = Vec::from_iter(0..n);
    let mut nodes = 0;
    for second in 2..n {
        nodes += tree(n, &rows, &|(row, column)| match row {
            0 => column == 0,
            1 => column == second,
            _ => column != 1 || row > second,
        });
    }
    let is_edge = |line: usize| line == 0 || line == n - 1;
    for gap in 1..n / 2 {
        let is_far = |line: usize| line.min(n - 1 - line) >= gap;
        let allows = |(row, column): Square| match row {
            0 => column == gap,
            _ => (!is_edge(row) || is_far(column)) && (!is_edge(column) || is_far(row)),
        };
        for filled in 1..=n {
            naive::placements(n, &rows[..filled], &allows, &mut |queens| {
                let sides = queens.iter().filter(|&&(_, column)| is_edge(column)).count();
                nodes += u64::from(filled < n - gap || sides == 2);
            });
        }
    }
    nodes
}

fn from_the_centre(n: usize) -> Vec<usize> {
    let mut lines = Vec::from_iter(0..n);
    lines.sort_by_key(|line| (2 * line).abs_diff(n - 1));
    lines
}

/// Always fills the line with the fewest free squares: the most central, and a row before a column.
fn links_tree(n: usize, queens: &mut Vec<Square>) -> u64 {
    let mut lines = Vec::new();
    for line in 0..n {
        lines.push((line, Vec::from_iter((0..n).map(|column| (line, column)))));
    }
    for line in 0..n {
        lines.push((line, Vec::from_iter((0..n).map(|row| (row, line)))));
    }
    lines.retain(|(_, squares)| !squares.iter().any(|square| queens.contains(square)));
    for (_, squares) in &mut lines {
        squares.retain(|&square| !queens.iter().any(|&queen| attack(queen, square)));
    }
    lines.sort_by_key(|(line, squares)| (squares.len(), (2 * line).abs_diff(n - 1)));
    let mut nodes = 0;
    for &square in lines.first().map_or(&[][..], |(_, squares)| squares) {
        queens.push(square);
        nodes += 1 + links_tree(n, queens);
        queens.pop();
    }
    nodes
}

/// One search for each colour, on each balanced set of rows that is the least of its flips.
fn colorsplit_tree(n: usize) -> u64 {
    let mut nodes = 0;
    for set in 0..1usize << n {
        let is_light = |row: usize| (set >> row) & 1 == 1;
        let on = |parity| (parity..n).step_by(2).filter(|&row| is_light(row)).count();
        let flipped: usize = (0..n).filter(|&row| is_light(n - 1 - row)).map(|row| 1 << row).sum();
        let all = (1 << n) - 1;
        let swapped = if n % 2 == 1 { set } else { (all - set).min(all - flipped) };
        if on(0) != on(1) + n % 2 || flipped < set || swapped < set {
            continue;
        }
        for colour in [0, 1] {
            let mut rows = from_the_centre(n);
            rows.retain(|&row| is_light(row) == (colour == 0));
            nodes += tree(n, &rows, &|(row, column)| (row + column) % 2 == colour);
        }
    }
    nodes
}

#[test]
fn the_approaches_place_as_many_queens_as_their_rules_allow() {
    for n in [7, 8] {
        for (names, expected) in [
            ("board scan positions lists sets flags bitmask", Some(whole_tree(n))),
            ("mirror", Some(left_tree(n))),
            ("symmetry", Some(symmetry_tree(n))),
            ("links", Some(links_tree(n, &mut Vec::new()))),
            ("colorsplit", Some(colorsplit_tree(n))),
            ("simd table", None),
        ] {
            for name in names.split(' ') {
                let got = n_queens::find(name).unwrap().placements(n);
                assert!(
                    got == expected,
                    "{name}: n = {n}, expected {expected:?} placements, got {got:?}"
                );
            }
        }
    }
}

#[test]
fn our_figures_need_no_compiler() {
    let mut command = assert_cmd::Command::new(crate::common::QUEENS);
    command
        .args(["compare", "colorsplit", "simd", "--work", "-n8", "--format=json"])
        .env("PATH", "");
    let results = crate::common::run(&mut command).exits(0).results();
    assert_eq!(results[0]["placements"], Json::Number(colorsplit_tree(8) as f64));
    assert_eq!(results[1]["placements"], Json::Null);
}

#[test]
fn a_file_gets_the_calls_to_its_own_put() {
    let folder = Folder::new();
    let plain = source("boj-9663/AC.rs");
    // It searches twice, once on a thread, and it never returns from `main`.
    let twice = "std::thread::spawn(|| place(8, &mut Vec::new())).join().unwrap();";
    let own = edit(&plain, "queens.push(column);", "queens.push(put(column));");
    let own = edit(&own, "fn main() {", "fn main() { run(); std::process::exit(0) }\nfn run() {");
    let own = edit(&own, "let mut input", &format!("{twice} let mut input"));
    let own = folder.write("own.rs", own + "const fn put(column: usize) -> usize { column }");
    let plain = folder.write("plain.rs", plain + "// fn put() {}");
    let table = queens(&["compare", &own, &plain, "table", "--work", "-n8", "--runs=1"]);
    let table = table.exits(0).fits_the_page().says("its own `fn put`").stdout;
    let figure = |file: &str| {
        let row = table.lines().skip(2).find(|row| row.contains(file)).unwrap();
        row.split_whitespace().nth(4).unwrap().replace(',', "")
    };
    assert_eq!(figure("own.rs"), (2 * whole_tree(8)).to_string());
    assert_eq!(figure("plain.rs"), "-");
}

#[test]
fn a_method_has_its_work_counted_too() {
    let folder = Folder::new();
    let text = edit(&source("leetcode-52/AC.rs"), "|it| (columns | it,", "|it| (put(columns, it),");
    let file =
        folder.write("a.rs", text + "fn put(columns: u32, queen: u32) -> u32 { columns | queen }");
    let results =
        queens(&["compare", &file, "table", "--work", "-n8", "--runs=1", "--format=json"]);
    assert_eq!(results.exits(0).results()[0]["placements"].number(), whole_tree(8) as f64);
}
