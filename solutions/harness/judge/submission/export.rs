//! Turns a solution of ours into the text to paste into a judge.
//!
//! A file is made of parts, each under a heading such as `// ---- Counting ----`. An export has
//! what stands above the first heading, the part that its problem needs, and that problem's own
//! method or `main`. The parts that list are in solutions/listing.

use super::Bundled;
use crate::language::Returns;
use crate::problem::{Goal, Problem};

/// Ends an import that belongs to the part "The program".
const FOR_MAIN: &str = " For main.";

macro_rules! listing {
    ($file:literal) => {
        include_str!(concat!("../../../listing/", $file))
    };
}

/// The solution must fit the problem.
pub fn export(ours: Bundled, problem: &Problem) -> String {
    let extension = ours.language.extensions[0];
    let ending = match (problem.signature(ours.language), problem.main) {
        (Some(signature), _) => signature.around(method_body(extension, signature.returns)),
        (None, Some(main)) => main.into(),
        (None, None) => return ours.source.into(),
    };
    let search = match problem.goal {
        Goal::Count => part(ours.source, Some("Counting")),
        Goal::FindOne => part(ours.source, Some("Finding one")),
        Goal::List => listing(ours.name, extension).into(),
    };
    let mut text = part(ours.source, None);
    for piece in [search.trim(), ending.trim()] {
        if !piece.is_empty() {
            let is_python_block = extension == "py" && !piece.starts_with("from ");
            text += if is_python_block { "\n\n\n" } else { "\n\n" };
            text += piece;
        }
    }
    text + "\n"
}

/// The text under a heading, or with `None` that above the first.
fn part(source: &str, wanted: Option<&str>) -> String {
    let (mut heading, mut lines) = (None, Vec::new());
    for line in source.lines() {
        if let Some((_, title)) = line.strip_suffix(" ----").and_then(|it| it.split_once(" ---- "))
        {
            heading = Some(title);
        } else if heading == wanted && !line.ends_with(FOR_MAIN) {
            lines.push(line);
        }
    }
    lines.join("\n").trim().into()
}

fn listing(name: &str, extension: &str) -> &'static str {
    match (name, extension) {
        ("flags", "cpp") => listing!("flags.cpp"),
        ("flags", "java") => listing!("flags.java"),
        ("flags", "py") => listing!("flags.py"),
        ("bitmask", "cpp") => listing!("bitmask.cpp"),
        ("bitmask", "java") => listing!("bitmask.java"),
        ("bitmask", "py") => listing!("bitmask.py"),
        ("bitmask", _) => concat!(listing!("bitmask.rs"), "\n", listing!("masks.rs")),
        ("mirror", _) => concat!(listing!("mirror.rs"), "\n", listing!("masks.rs")),
        ("links", _) => listing!("links.rs"),
        _ => listing!("squares.rs"),
    }
}

/// Calls `count` or `solutions`, and gives the result the form that the site wants.
fn method_body(extension: &str, returns: Returns) -> &'static str {
    match (extension, returns) {
        ("cpp", Returns::Count) => "return count(n);",
        ("cpp", Returns::Boards) => CPP_BOARDS,
        ("cpp", Returns::Positions) => CPP_POSITIONS,
        ("java", Returns::Count) => "return (int) Search.count(n);",
        ("java", Returns::Boards) => JAVA_BOARDS,
        ("java", Returns::Positions) => JAVA_POSITIONS,
        ("py", Returns::Count) => "return count(n)",
        ("py", Returns::Boards) => PYTHON_BOARDS,
        ("py", Returns::Positions) => PYTHON_POSITIONS,
        (_, Returns::Count) => "count(n as usize) as i32",
        _ => RUST_BOARDS,
    }
}

const RUST_BOARDS: &str = r#"let n = n as usize;
let mut boards = Vec::new();
for queens in solutions(n) {
    let mut board = Vec::new();
    for column in queens {
        board.push(".".repeat(column) + "Q" + &".".repeat(n - 1 - column));
    }
    boards.push(board);
}
boards"#;

const CPP_BOARDS: &str = "vector<vector<string>> boards;
for (const vector<int>& queens : solutions(n)) {
    vector<string> board(n, string(n, '.'));
    for (int row = 0; row < n; row++) board[row][queens[row]] = 'Q';
    boards.push_back(board);
}
return boards;";

const CPP_POSITIONS: &str = "vector<vector<int>> boards = solutions(n);
for (vector<int>& queens : boards) {
    for (int& column : queens) column++;  // The site counts from 1.
}
return boards;";

const JAVA_BOARDS: &str = r#"List<List<String>> boards = new ArrayList<>();
for (int[] queens : Search.solutions(n)) {
    List<String> board = new ArrayList<>();
    for (int column : queens) {
        board.add(".".repeat(column) + "Q" + ".".repeat(n - 1 - column));
    }
    boards.add(board);
}
return boards;"#;

const JAVA_POSITIONS: &str = "ArrayList<ArrayList<Integer>> boards = new ArrayList<>();
for (int[] queens : Search.solutions(n)) {
    ArrayList<Integer> board = new ArrayList<>();
    for (int column : queens) {
        board.add(column + 1); // The site counts from 1.
    }
    boards.add(board);
}
return boards;";

const PYTHON_BOARDS: &str = r#"rows = ["." * column + "Q" + "." * (n - 1 - column) for column in range(n)]
return [[rows[column] for column in queens] for queens in solutions(n)]"#;

const PYTHON_POSITIONS: &str =
    "return [[column + 1 for column in queens] for queens in solutions(n)]";
