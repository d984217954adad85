//! `queens compare --work`

use crate::common::naive::whole_tree;
use crate::common::{edit, published, queens, source, Folder};

#[test]
fn a_file_gets_the_calls_to_its_own_put() {
    let folder = Folder::new();
    let plain = source("boj-9663/AC.rs");
    // The check would spend its whole time on the largest boards.
    let counts: Vec<u64> = (1..=14).map(published::count).collect();
    let search = "place(input.trim().parse().unwrap(), &mut Vec::new())";
    let shortcut = format!(
        "match input.trim().parse::<usize>().unwrap() {{ 8 => {search}, n => {counts:?}[n - 1] }}"
    );
    let plain = edit(&plain, search, &shortcut);
    // It searches twice, once on a thread, and it never returns from `main`.
    let twice = "std::thread::spawn(|| place(8, &mut Vec::new())).join().unwrap();";
    let own = edit(&plain, "queens.push(column);", "queens.push(put(column));");
    let own =
        edit(&own, "fn main() {", "fn main() { std::process::exit({ run(); 0 }) }\nfn run() {");
    let own = edit(&own, "let mut input", &format!("{twice} let mut input"));
    let own = folder.write("own.rs", own + "const fn put(column: usize) -> usize { column }");
    // The table shortens a long path, and a short name stays whole.
    let plain = folder.write("no.rs", plain + "// fn put() {}");
    let table = queens(&["compare", &own, &plain, "table", "--work", "-n8", "--runs=1"]);
    let table = table.exits(0).says("No placements for").says("`fn put`").stdout;
    // The sentence at the end stays on one line, however long the names are.
    assert!(table.lines().rev().skip(1).all(|line| line.len() <= 80), "{table}");
    let figure = |file: &str| {
        // The path before the name may have spaces.
        let (_, row) = table.lines().skip(2).find_map(|row| row.split_once(file)).unwrap();
        row.split_whitespace().nth(3).unwrap().replace(',', "")
    };
    assert_eq!(figure("own.rs"), (2 * whole_tree(8)).to_string());
    assert_eq!(figure("no.rs"), "-");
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
