//! C++.

use super::c_family::{self, Dialect};
use super::{BuildRequest, Language, LanguageId, Recipe, Returns, Shape, NO_TRACES};
use crate::error::Result;

pub const CPP: Language = Language {
    id: LanguageId::Cpp,
    name: "cpp",
    aliases: &["c++", "cxx", "cc"],
    extensions: &["cpp", "cc", "cxx"],
    comment: "//",
    counter: COUNTER,
    reader: READER,
    method: METHOD,
    function: FUNCTION,
    returns: &[
        (Returns::Count, "int", "return 0;"),
        (Returns::Boards, "vector<vector<string>>", "return {};"),
        (Returns::Positions, "vector<vector<int>>", "return {};"),
    ],
    traces: NO_TRACES,
    recipe,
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

fn recipe(request: &BuildRequest) -> Result<Recipe> {
    let driver = ("queens_driver.cpp", include_str!("drivers/queens_driver.cpp"));
    let main =
        request.write_files(&request.file(DIALECT.extension), &request.source.text, driver)?;
    request.write("fallback/bits/stdc++.h", include_str!("drivers/stdc++.h"))?;
    let mut recipe = c_family::recipe(request, &DIALECT, &main)?;
    // Searched last, so that a compiler's own header comes first.
    recipe.compile.arguments.extend(["-idirafter", "fallback"].map(Into::into));
    if request.options.offers_cpp17 {
        let mut older = recipe.compile.clone();
        older.arguments.push("-std=gnu++17".into());
        recipe.fallback =
            Some((older, "this does not compile as C++20 or later: submit it as C++17"));
    }
    Ok(recipe)
}
