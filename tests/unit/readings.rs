//! What the source shows: each mistake in each language, and right programs that look like them.

use super::made_up::{assert_says, problem};
use crate::hint::read_source;
use crate::language::outline::statements;
use crate::language::{Language, LANGUAGES};
use crate::problem::PROBLEMS;
use crate::submission::export::export_named;
use crate::submission::Named;

fn leads(extension: &str, text: &str) -> String {
    let language = Language::of_file(format!("a.{extension}").as_ref()).unwrap().id;
    let leads = read_source(&statements(text, Some(language)), language);
    leads.iter().map(|lead| format!("{:?} {}\n", lead.lines, lead.text)).collect()
}

/// As in a whole program, `used` is also declared and read.
fn leads_with_a_check(extension: &str, text: &str) -> String {
    leads(extension, &format!("{text}\nused = 0;\nis_free = !used;"))
}

/// A search whose loop has these statements, from line 3 on. `CALL` is the recursive call.
fn search(extension: &str, body: &str) -> String {
    let (function, each_column) = match extension {
        "py" => ("def go(row):", "  for c in range(n):"),
        "js" => ("const go = (row) => {", "for (let c = 0; c < n; c++) {"),
        "go" => ("func go(row int) {", "for c := 0; c < n; c++ {"),
        "rs" => ("fn go(row: usize) {", "for c in 0..n {"),
        _ => ("void go(int row) {", "for (int c = 0; c < n; c++) {"),
    };
    let body: String =
        body.replace("CALL", "go(row + 1)").lines().map(|line| format!("    {line}\n")).collect();
    format!("{function}\n{each_column}\n{body}{}", if extension == "py" { "" } else { "}\n}\n" })
}

#[test]
fn a_mark_that_stays_is_found_in_every_language() {
    for (extension, body) in [
        ("py", "used[c] = True\nCALL"),
        ("py", "self.used.add(c)\ntotal += CALL"),
        ("py", "used[c], other[c] = 1, 1\nCALL\nother[c] = 0"),
        ("js", "used[row][c] = 'Q'\nCALL"),
        ("go", "used[c] = true\nCALL"),
        ("rs", "used.push(c);\nCALL;"),
        ("cpp", "used[c]++;\nif (fits(row)) CALL;"),
        ("java", "used[c] = other[c] = true;\nCALL;\nother[c] = false;"),
    ] {
        let found = leads_with_a_check(extension, &search(extension, body));
        assert_says(&found, &["[3] check that what is marked here", "call on line 4"], &[]);
    }
    let mask = leads_with_a_check("c", &search("c", "used |= 1 << c;\nCALL;"));
    assert_says(&mask, &["[3] check whether", "pass a new mask to the call on line 4"], &[]);
    let by_helper =
        search("c", "attack(row, c);\nCALL;") + "void attack(int r, int c) { used[c] = 1; }";
    assert_says(&leads_with_a_check("c", &by_helper), &["[3] check that what is marked"], &[]);
}

#[test]
fn other_ways_to_undo_are_right() {
    for (extension, body) in [
        ("py", "used[c] = True; CALL; used[c] = False"),
        ("py", "queens[row] = c\nCALL"),
        ("py", "mine = used.copy()\nmine[c] = True\nCALL"),
        ("py", "used[c] = True\nCALL\nself.lift(row, c)"),
        ("py", "board[row] = ['.'] * n\nboard[row][c] = 'Q'\nCALL"),
        ("py", "if row == n - 1:\n  found.append(c)\nelse:\n  CALL"),
        ("py", "d = row - c\nused.add(d)\nCALL\nused.remove(row - c)"),
        ("c", "int next[16];\nmemcpy(next, used, 64);\nnext[c] = 1;\nCALL;"),
        ("c", "used[c] = 1, CALL, used[c] = 0;"),
        ("c", "used[row - c + n] = 1;\nCALL;\nused[n + row - c] = 0;"),
        ("py", "board.used.add(c)\nCALL\nboard.lift(row, c)"),
        ("py", "visits[row] += 1\nCALL"),
        ("java", "used.add(c);\nCALL;\nused.remove(used.size() - 1);"),
        ("js", "// used[c] = true\nCALL"),
    ] {
        assert_eq!(leads_with_a_check(extension, &search(extension, body)), "", "{body}");
    }
}

#[test]
fn an_undo_at_another_index_is_found() {
    for (extension, body) in [
        ("py", "used.add(row - c)\nCALL\nused.discard(c - row)"),
        ("java", "used[row - c + n] = true;\nCALL;\nused[row - c + n - 1] = false;"),
        ("js", "used[row][c] = 1;\nCALL;\nused[c][row] = 0;"),
    ] {
        assert_says(
            &leads(extension, &search(extension, body)),
            &["[5] check that `used` is undone where"],
            &[],
        );
    }
}

#[test]
fn rows_that_are_one_list_are_found() {
    let with_a_write = |extension, text| leads(extension, &format!("{text}\nboard[r][c] = 1;"));
    for (extension, text) in [
        ("py", "\nboard = [[0] * n] * n"),
        ("py", "row = [0] * n\nboard = n * [row]"),
        ("py", "row = [0] * n\nboard = [row for _ in range(n)]"),
        ("py", "row = [0] * n\nfor _ in range(n): board.append(row)"),
        ("js", "\nconst board = new Array(n).fill(new Array(n).fill('.'));"),
        ("js", "const row = Array(n).fill(0);\nfor (let i = 0; i < n; i++) board.push(row);"),
        ("java", "\nArrays.fill(board, new char[n]);"),
        ("java", "int[] row = new int[n];\nfor (int i = 0; i < n; i++) { board[i] = row; }"),
        ("go", "row := make([]int, n)\nfor i := range board { board[i] = row }"),
        ("c", "int* row = malloc(64);\nfor (int i = 0; i < n; i++) board[i] = row;"),
    ] {
        assert_says(&with_a_write(extension, text), &["[2] check whether every row"], &[]);
    }
    for (extension, text) in [
        ("py", "board = [[0] * n for _ in range(n)]"),
        ("py", "board = ['.' * n] * n"),
        ("py", "for _ in range(n):\n  row = [0] * n\n  board.append(row)"),
        ("js", "const board = Array(n).fill([]).map(() => Array(n).fill(0));"),
        ("js", "const board = Array.from({ length: n }, () => Array(n).fill(0));"),
        ("cpp", "auto row = new int[n];\nvector<int> a;\nfor (int i = 0; i < n; i++) board.push_back(a);"),
    ] {
        assert_eq!(with_a_write(extension, text), "", "{text}");
    }
}

#[test]
fn a_loop_variable_that_the_recursion_shares_is_found() {
    for (extension, local, shared) in [
        ("c", "int c = 0", "c = 0"),
        ("java", "int c = 0", "c = 0"),
        ("js", "let c = 0", "c = 0"),
        ("go", "c := 0", "c = 0"),
    ] {
        let text = search(extension, "CALL;").replace(local, shared);
        assert_says(&leads(extension, &text), &["[2] check that `c` is local"], &[]);
        for declaration in ["int c;", "int other = 0, c;", "var c int;"] {
            assert_eq!(leads(extension, &text.replacen('{', &format!("{{ {declaration}"), 1)), "");
        }
    }
    let python = search("py", "CALL\nused[c] = 0").replacen(":\n", ":\n  global c\n", 1);
    assert_says(&leads("py", &python), &["[3] check that `c` is local"], &[]);
}

#[test]
fn nothing_is_found_in_our_exports_or_in_an_accepted_submission() {
    for &problem in PROBLEMS {
        for language in LANGUAGES {
            let fitting = Named::fitting(problem, language).unwrap();
            for ours in fitting.into_iter().filter(|named| !named.is_edited) {
                assert_eq!(
                    leads(language.extensions[0], &export_named(ours, problem).unwrap()),
                    "",
                    "{}",
                    ours.name
                );
            }
        }
        let folder = format!("{}/tests/submissions/{}", env!("CARGO_MANIFEST_DIR"), problem.name);
        for file in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap()) {
            let name = file.file_name().into_string().unwrap();
            if name.starts_with("AC") {
                let text = std::fs::read_to_string(file.path()).unwrap();
                assert_eq!(leads(name.rsplit('.').next().unwrap(), &text), "", "{name}");
            }
        }
    }
}

#[test]
fn a_file_that_is_cut_off_anywhere_causes_no_panic() {
    let ours =
        Named::find("flags", Language::of_file("a.py".as_ref()).unwrap(), problem("boj-9663"));
    let text = format!("{}퀸 = ['퀸'] * 퀸 }}) \"", ours.unwrap().text().unwrap());
    for (start, _) in text.char_indices().step_by(7) {
        for extension in ["py", "c", "go"] {
            assert_eq!(leads(extension, &text[start..]), "");
        }
    }
}
