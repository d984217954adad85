//! Our approaches in the learners' languages.

use crate::common::json::texts;
use crate::common::{
    has_language, in_repository, languages, names_in, problems, queens, run, Folder,
};

#[test]
fn every_port_passes_every_problem_that_it_fits() {
    let small_cases = Folder::of_cases(&[1, 2, 3, 4, 5, 8, 9, 10]);
    for (language, extension) in languages() {
        let folder =
            in_repository("solutions").join(if extension == "py" { "python" } else { &language });
        for problem in problems().iter().filter(|_| folder.is_dir()) {
            let mut arguments =
                vec!["judge", "--problem", problem, "--lang", &language, "--format=json"];
            // At n = 14 the plain ones are too slow in Python, which is the lesson.
            let cases = small_cases.path("");
            arguments.extend(["--cases", &cases].into_iter().filter(|_| problem == "boj-9663"));
            let output = queens(&arguments);
            if output.status == Some(2) && !problem.starts_with("leetcode") && problem != "boj-9663"
            {
                assert!(
                    output.stderr.contains("only in rust") || output.stderr.contains("but not"),
                    "{output:?}"
                );
                continue;
            }
            let judged = output.exits(0).results().len();
            assert!(judged >= 2 && (problem != "boj-9663" || judged == names_in(&folder).len()));
        }
    }
}

#[test]
fn the_python_colour_split_passes_the_whole_of_boj() {
    if has_language("py") {
        queens(&["judge", "colorsplit", "--lang", "python", "--time-limit", "100"])
            .gets("AC")
            .says("14 of 14");
    }
}

#[test]
fn one_idea_races_across_languages() {
    if has_language("py") && has_language("cpp") {
        let line = "compare flags --lang rust --lang c++ --lang py -n 6 --runs 1 --format json";
        let results = queens(&line.split(' ').collect::<Vec<_>>()).exits(0).results();
        assert_eq!(texts(&results, "name"), ["flags", "flags (cpp)", "flags (python)"]);
    }
}

#[test]
fn a_python_starter_or_export_runs_by_itself() {
    let python = if cfg!(windows) { "python" } else { "python3" };
    for command in ["new", "export"].iter().filter(|_| has_language("py")) {
        let text =
            queens(&[command, "--problem", "leetcode-51", "--lang", "python"]).exits(0).stdout;
        run(assert_cmd::Command::new(python).arg("-").write_stdin(text)).exits(0);
    }
}
