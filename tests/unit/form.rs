//! The texts that BOJ's form is reported to refuse.

use super::made_up::assert_says;
use crate::language::LANGUAGES;
use crate::problem::PROBLEMS;
use crate::submission::{export::export_named, form::notes, starter::starter, Named};

#[test]
fn each_kind_gets_a_note_with_its_line() {
    let found = notes("#include <set>\nvector<set<int>> used;\nwhile (n --> 0) {} // -->");
    assert_eq!(found.len(), 2);
    assert_says(&found[0], &["line 3 has `-->`", "a space"], &[]);
    assert_says(&found[1], &["line 2 has `<set`", "alias"], &[]);
    for text in
        ["<!-- a", "vector<std::set<int>>", "List<Set<Integer>>", "<S: Set,", "if (n < base)"]
    {
        assert_eq!(notes(text).len(), 1, "{text}");
    }
}

#[test]
fn a_near_miss_gets_no_note() {
    for text in [
        "#include <set>\nset<int> used;",
        "n-- > 0",
        "vector<settings> a;",
        "<S: BitSet,",
        "i < 퀸",
    ] {
        assert_eq!(notes(text), [""; 0], "{text}");
    }
}

#[test]
fn no_export_or_starter_of_ours_has_one() {
    let mut exports = 0;
    for problem in PROBLEMS.iter().filter(|problem| problem.site.refuses_html) {
        for language in LANGUAGES {
            assert_eq!(notes(&starter(problem, language)), [""; 0]);
            for named in Named::written_in(language).unwrap() {
                // A user's own programs in this checkout are not ours.
                let is_ours = named.edited_file().is_none();
                if is_ours && Named::find(&named.name, language, problem).is_ok() {
                    let text = export_named(named, problem).unwrap();
                    assert_eq!(notes(&text), [""; 0], "{} for {}", named.name, problem.name);
                    exports += 1;
                }
            }
        }
    }
    assert!(exports > 20);
}
