//! C++.

use super::c_family::{self, Dialect};
use super::{Language, Order, Recipe, Returned, Returns, Shape, C_DELIMITERS, NO_TRACES};
use crate::error::Result;
use crate::hint::{site_may_accept, Evidence};

pub static LANGUAGE: Language = Language {
    name: "cpp",
    aliases: &["c++", "cxx", "cc"],
    extensions: &["cpp", "cc", "cxx"],
    delimiters: C_DELIMITERS,
    counter: COUNTER,
    reader: READER,
    method: METHOD,
    function: FUNCTION,
    returns: &[
        Returned { kind: Returns::Count, spelling: "int", nothing: "return 0;" },
        Returned {
            kind: Returns::Boards,
            spelling: "vector<vector<string>>",
            nothing: "return {};",
        },
        Returned {
            kind: Returns::Positions,
            spelling: "vector<vector<int>>",
            nothing: "return {};",
        },
    ],
    traces: NO_TRACES,
    clashes: &["int main"],
    recipe,
    hint,
    when_slow: None,
};

const DIALECT: Dialect = Dialect {
    extension: "cpp",
    compilers: &["g++", "c++", "clang++"],
    standards: &["-std=gnu++23", "-std=gnu++2b", "-std=gnu++20", "-std=gnu++2a", "-std=gnu++17"],
};

const READER: &str = r"#include <iostream>
#include <string>
#include <vector>

int main() {
    std::vector<std::string> words;
    for (std::string word; std::cin >> word;) words.push_back(word);
    // Your search goes here.
    std::cout << 0 << '\n';
}
";

const COUNTER: &str = r"#include <iostream>

long long count(int n) {
    // Your search goes here.
    return 0;
}

int main() {
    int n;
    std::cin >> n;
    std::cout << count(n) << '\n';
}
";

const METHOD: Shape = Shape {
    declaration: "\
class Solution {
public:
    ANSWER METHOD(int n) {
        BODY
    }
};",
    // On the heap, since a solution may have large arrays as fields.
    call: "std::make_unique<Solution>()->METHOD(n)",
};

const FUNCTION: Shape =
    Shape { declaration: "ANSWER METHOD(int n) {\n    BODY\n}", call: "METHOD(n)" };

fn recipe(order: &Order) -> Result<Recipe> {
    let driver = ("queens_driver.cpp", include_str!("drivers/queens_driver.cpp"));
    let main = order.write_files(&order.file(DIALECT.extension), &order.source.text, driver)?;
    order.write("fallback/bits/stdc++.h", include_str!("drivers/stdc++.h"))?;
    let mut recipe = c_family::recipe(order, &DIALECT, &main)?;
    // Searched last, so that a compiler's own header comes first.
    recipe.compile.arguments.extend(["-idirafter", "fallback"].map(Into::into));
    Ok(recipe)
}

/// How a compiler quotes a part of C++20 or C++23 that it lacks.
const NEWER: [&str; 16] = [
    "before 'this'",
    "'format'",
    "'println'",
    "'print' is not a member",
    "'flat_set'",
    "'flat_map'",
    "'fold_left'",
    "'to' is not a member",
    "'iota' is not a member of 'std::ranges",
    "'contains' is not a member",
    "'enumerate' is not a member",
    "'zip' is not a member",
    " format: No such file",
    " print: No such file",
    " generator: No such file",
    " flat_set: No such file",
];

fn hint(evidence: &Evidence) -> Option<String> {
    let first_error = evidence.said().lines().find(|line| line.contains("error: "));
    if first_error.is_some_and(|error| NEWER.iter().any(|part| error.contains(part))) {
        return Some(site_may_accept("it uses a part of C++23 or C++20 that this compiler lacks, being older than the site's"));
    }
    // The sanitizer says so if the end of such a function is reached. Otherwise we cannot know.
    c_family::hint(evidence, |_| !evidence.problem.site.is_sanitized)
}
