//! Which errors a newer tool is blamed for.

use crate::language::newer::is_older;
use crate::language::LanguageId::{self, Cpp, Go, Java};
use crate::language::Tool;

fn is_blamed(language: LanguageId, answer: &str, error: &str, code: &str) -> bool {
    Tool::of(language, answer).unwrap().missed_feature(error, code).is_some()
}

#[test]
fn a_version_is_read_from_the_words_of_each_tool() {
    let version = |language, answer| Tool::of(language, answer).unwrap().version;
    assert_eq!(version(Go, "go version go1.19.8 linux/amd64"), "1.19.8");
    assert_eq!(version(Cpp, "g++-12 (Debian 12.2.0-14) 12.2.0"), "12.2.0");
    assert_eq!(version(Java, "javac 21"), "21");
    assert!(is_older("1.9", "1.21") && !is_older("21.0.7", "21") && !is_older("25", "21"));
}

#[test]
fn a_newer_method_of_java_is_told_from_a_slip() {
    let is_newer = |version: &str, method: &str, owner: &str| {
        let error = format!("symbol: method {method}\nlocation: variable row of type {owner}\n");
        is_blamed(Java, version, &error, "")
    };
    assert!(is_newer("17.0.1", "removeLast()", "List<String>"));
    assert!(is_newer("17.0.1", "repeat(String,int)", "StringBuilder"));
    assert!(!is_newer("21.0.1", "removeLast()", "List<String>"));
    for (method, owner) in [
        ("removeLast()", "StringBuilder"),
        ("removeLast(int)", "List<String>"),
        ("repeat(int)", "List<String>"),
        ("getLast()", "MyList<String>"),
        ("getLast()", "List<String>[]"),
    ] {
        assert!(!is_newer("17.0.1", method, owner), "{method} of {owner}");
    }
}

#[test]
fn what_java_25_has_is_told_from_what_it_lacks_too() {
    for (error, code, is_in_java_25) in [
        ("symbol: variable IO", "IO.println(n);", true),
        ("symbol: variable IO", "IO.write(n);", false),
        ("unexpected type", "if (n instanceof byte small)", true),
        ("unexpected type", "n + 1 = row;", false),
        ("unnamed variables are a preview feature", "for (int _ : rows)", true),
        ("unnamed variables are a preview feature", "for (int _ = 0; _ < n; _++)", false),
        ("string templates are a preview feature", "", false),
    ] {
        assert_eq!(is_blamed(Java, "21.0.7", error, code), is_in_java_25, "{error}: {code}");
        assert!(!is_blamed(Java, "25.0.1", error, code));
    }
}

#[test]
fn a_newer_feature_of_go_or_cpp_is_told_from_a_slip() {
    let over_a_number = "cannot range over n (variable of type int)\n";
    for (language, version, error, newer, slip) in [
        (Go, "go1.19.8", "undefined: max\n", "best = max(a, b)", "max = 0"),
        (Go, "go1.21.0", over_a_number, "for row := range n {", "for _, row := range n {"),
        (
            Cpp,
            "12.2.0",
            "expected identifier before 'this'",
            "[](this auto go) {",
            "int f(this->n);",
        ),
    ] {
        assert!(is_blamed(language, version, error, newer), "{newer}");
        assert!(!is_blamed(language, version, error, slip), "{slip}");
    }
    assert!(!is_blamed(Cpp, "12.2.0", "expected ';' before 'this'", "this->n = n;"));
}
