//! `queens solve`

use crate::common::{check_boards, encodings, naive, published, queens, run, Output, QUEENS};

fn solve(line: &str) -> Output {
    queens(&[&["solve"], &line.split(' ').collect::<Vec<_>>()[..]].concat())
}

fn solve_text(text: impl Into<Vec<u8>>, arguments: &[&str]) -> Output {
    run(assert_cmd::Command::new(QUEENS).args(["solve", "-"]).args(arguments).write_stdin(text))
}

#[test]
fn every_method_prints_a_legal_placement() {
    for (n, options) in
        [(1, ""), (30, ""), (30, " --queen 2,7 --block 0,0"), (9999, " --queen 2,7")]
    {
        let output = solve(&format!("{n}{options}")).exits(0).stdout;
        let columns: Vec<usize> = output.split(' ').map(|it| it.trim().parse().unwrap()).collect();
        assert!(options.is_empty() || columns[2] == 7);
        assert_eq!(check_boards(n, &[columns], 1), Ok(()));
    }
}

#[test]
fn each_format_is_as_promised() {
    assert_eq!(solve("4 --block 0,1").stdout, "2 0 3 1\n");
    assert_eq!(solve("4 --block 0,1 --format json").stdout, "{\"n\":4,\"columns\":[2,0,3,1]}\n");
    assert_eq!(solve("4 --block 0,1 --format board").stdout, ".*Q.\nQ...\n...Q\n.Q..\n");
    assert_eq!(solve("3 --format json").exits(1).stdout, "{\"n\":3,\"columns\":null}\n");
}

#[test]
fn a_count_is_only_a_number() {
    let off_the_corner = naive::boards(8, &|square| square != (0, 0)).len() as u64;
    for (line, count) in [
        ("14", published::count(14)),
        ("8 --block 0,0", off_the_corner),
        ("8 --queen 0,0 --queen 1,1", 0),
    ] {
        assert_eq!(solve(&format!("{line} --count")).exits(0).stdout, format!("{count}\n"));
    }
}

#[test]
fn the_impossible_is_told_from_giving_up() {
    let attack = solve("1000 --queen 5,5 --queen 900,900").exits(1).stderr;
    assert!(attack.contains("row 5, column 5 and row 900, column 900"));
    solve("6 --queen 0,0").exits(1);
    solve("100 --queen 1,2 --block 1,2").exits(1);
    assert_eq!(solve("40 --count --time-limit 0.1").exits(3).stdout, "");
    let full_row = "*".repeat(70) + &format!("\n{}", ".".repeat(70)).repeat(69);
    assert_eq!(solve_text(full_row, &["--format", "json"]).exits(3).stdout, "");
}

#[test]
fn a_board_reads_the_same_however_it_was_saved() {
    let texts = [
        ".*...\n.....\nQ....\n..#..\n....x\n",
        "5\n\n. * . . .\n. . . . .\nq . . . . \n\n.\t.\t#\t.\t.\n\".\";.,.,.,X,",
        "language ESSENCE' 1.0\n$ a comment\nletting n = 5\nletting blocks = [[1,2],\n[4,3], [5,5],\n]\nletting init be [[2,0]]\n",
    ];
    for text in texts.iter().flat_map(|text| encodings(text)) {
        let board = solve_text(text, &["--format", "board"]).exits(0).stdout;
        assert_eq!(board, ".*..Q\n..Q..\nQ....\n..*Q.\n.Q..*\n");
    }
    let shown = queens(&["show", "9", "--limit", "1"]).stdout;
    assert_eq!(solve_text(shown.clone(), &["--format", "board"]).stdout, shown);
}

#[test]
fn a_faulty_board_gets_one_line_that_says_where() {
    for (text, cause) in [
        ("", "no rows"),
        ("...\n\n..\n...", "line 3: row 1 has 2 squares, not 3"),
        ("..\n. ?", "line 2, character 3: '?'"),
        ("3\n...\n...", "2 rows, not 3"),
        ("..\n..\n..", "line 3: the board has 3 rows, not 2"),
        (
            "letting n = 4\nletting blocks = [[0,1]]",
            "line 2: expected a square on the board, from 1 to 4",
        ),
        ("letting n = 4\nletting init = [[1,4]]", "from 0 to 3, not '4'"),
        ("letting n = 4\nletting init = [[1,2]", "not the end"),
        ("letting n = 0", "from 1 to 100000000"),
    ] {
        solve_text(text, &[]).refuses(cause);
    }
    for (line, cause) in [
        ("100000001", "from 1 to 100000000"),
        ("8 --queen 8,0", "off the board"),
        ("8 --block 3", "ROW,COLUMN"),
        ("65 --count", "up to n = 64"),
        ("missing.txt", "cannot read"),
    ] {
        solve(line).refuses(cause);
    }
}
