//! C++.

use super::c_family::{self, Dialect};
use super::{BuildRequest, Fallback, Language, LanguageId, Recipe, Returns, Shape, NO_TRACES};
use crate::error::Result;
use crate::process::find_program;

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
    call: "QueensNew<Solution>()->METHOD(n)",
};

const FUNCTION: Shape =
    Shape { declaration: "ANSWER METHOD(int n) {\n    BODY\n}", call: "METHOD(n)" };

/// The version that LeetCode has.
const SITE_CLANG: u32 = 19;

/// An older Clang lacks parts of C++20 that the site's Clang and GCC both have.
const WITH_GCC: Fallback = Fallback {
    recipe: |request| build(request, &DIALECT),
    note: "built with GCC, since this Clang rejects the file; the site's newer Clang may do so too",
    // Every Clang rejects these.
    unless: &["variable-sized object may not be initialized", "-Wc++11-narrowing]"],
    has_better_errors: true,
};

const AS_CPP17: Fallback = Fallback {
    recipe: |request| build(request, &Dialect { standards: &["-std=gnu++17"], ..DIALECT }),
    note: "this does not compile as C++20 or later: submit it as C++17",
    unless: &[],
    has_better_errors: false,
};

fn recipe(request: &BuildRequest) -> Result<Recipe> {
    if let Some(version) = working_clang(request)? {
        return Ok(Recipe {
            fallback: (version < SITE_CLANG).then_some(WITH_GCC),
            compiler_note: Some("built with Clang, as on the site; GCC may give another verdict"),
            ..build(request, &Dialect { compilers: &["clang++"], ..DIALECT })?
        });
    }
    Ok(Recipe {
        fallback: request.options.offers_cpp17.then_some(AS_CPP17),
        ..build(request, &DIALECT)?
    })
}

/// Its version, if the site wants Clang and ours has both a standard library and sanitizers.
fn working_clang(request: &BuildRequest) -> Result<Option<u32>> {
    let clang = find_program("clang++").filter(|_| request.options.prefers_clang);
    let Some(clang) = clang else { return Ok(None) };
    let trial = "queens_driver_library.cpp";
    request.write(trial, "#include <new>\nint main() { delete new (std::nothrow) int; }\n")?;
    if !c_family::runs_with_sanitizers(request, &clang, trial)? {
        return Ok(None);
    }
    let version = request.answer_of(&request.invoke(clang, &[&["-dumpversion"]]))?;
    Ok(Some(version.trim().split('.').next().and_then(|major| major.parse().ok()).unwrap_or(0)))
}

fn build(request: &BuildRequest, dialect: &Dialect) -> Result<Recipe> {
    let driver = ("queens_driver.cpp", include_str!("drivers/queens_driver.cpp"));
    let main =
        request.write_files(&request.file(dialect.extension), &request.source.text, driver)?;
    request.write("fallback/bits/stdc++.h", include_str!("drivers/stdc++.h"))?;
    let mut recipe = c_family::recipe(request, dialect, &main)?;
    // Searched last, so that a compiler's own header comes first.
    recipe.compile.arguments.extend(["-idirafter", "fallback"].map(Into::into));
    Ok(recipe)
}
