//! C++.

use super::c_family::{self, Dialect};
use super::{Language, Order, Recipe, Returned, Returns, Shape, C_DELIMITERS, NO_TRACES};
use crate::error::Result;

pub static LANGUAGE: Language = Language {
    name: "cpp",
    aliases: &["c++", "cxx", "cc"],
    extensions: &["cpp", "cc", "cxx"],
    delimiters: C_DELIMITERS,
    counter: COUNTER,
    method: METHOD,
    function: METHOD,
    returns: &[
        Returned { kind: Returns::Count, spelling: "int", nothing: "return 0;", from_ours: "" },
        Returned {
            kind: Returns::Boards,
            spelling: "vector<vector<string>>",
            nothing: "return {};",
            from_ours: "",
        },
    ],
    traces: NO_TRACES,
    clashes: &["int main"],
    recipe,
};

const DIALECT: Dialect = Dialect {
    extension: "cpp",
    compilers: &["g++", "c++", "clang++"],
    standards: &["-std=gnu++23", "-std=gnu++2b", "-std=gnu++20", "-std=gnu++2a", "-std=gnu++17"],
};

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

fn recipe(order: &Order) -> Result<Recipe> {
    let driver = ("queens_driver.cpp", include_str!("drivers/queens_driver.cpp"));
    let main = order.write_files(&order.file(DIALECT.extension), &order.source.text, driver)?;
    order.write("fallback/bits/stdc++.h", include_str!("drivers/stdc++.h"))?;
    let mut recipe = c_family::recipe(order, &DIALECT, &main)?;
    // Searched last, so that a compiler's own header comes first.
    recipe.compile.arguments.extend(["-idirafter", "fallback"].map(Into::into));
    Ok(recipe)
}
