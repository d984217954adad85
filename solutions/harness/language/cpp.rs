//! C++.

use super::c_family::{self, Dialect};
use super::newer::is_older;
use super::request::{on_offer, versioned_tool};
use super::{
    BuildRequest, Checked, Fallback, Language, LanguageId, OtherVersion, Purpose, Recipe, Returns,
    Role, Shape, Tool,
};
use crate::error::Result;
use crate::process::find_program;
use std::path::{Path, PathBuf};

pub const CPP: Language = Language {
    id: LanguageId::Cpp,
    name: "cpp",
    aliases: &["c++", "cxx", "cc"],
    extensions: &["cpp", "cc", "cxx"],
    comment: "//",
    count_starter: COUNT_STARTER,
    general_starter: GENERAL_STARTER,
    method: METHOD,
    function: FUNCTION,
    returns: &[
        (Returns::Count, "int", "return 0;"),
        (Returns::Boards, "vector<vector<string>>", "return {};"),
        (Returns::Positions, "vector<vector<int>>", "return {};"),
    ],
    traces: c_family::TRACES,
    recipe,
};

const DIALECT: Dialect = Dialect {
    extension: "cpp",
    compilers: &["g++", "c++", "clang++"],
    standards: &[
        "-std=gnu++23",
        "-std=gnu++2b",
        "-std=gnu++20",
        "-std=gnu++2a",
        "-std=gnu++17",
        "-std=gnu++14",
        "-std=gnu++11",
    ],
    for_clang: &["-Wno-c++11-narrowing", "-Wno-register"],
    for_a_strict_gcc: &[],
    trial: "#include <new>\nint main() { delete new (std::nothrow) int; }\n",
};

const GENERAL_STARTER: &str = r"#include <iostream>
#include <string>
#include <vector>

int main() {
    std::vector<std::string> words;
    for (std::string word; std::cin >> word;) words.push_back(word);
    // Your search goes here.
    std::cout << 0 << '\n';
}
";

const COUNT_STARTER: &str = r"#include <iostream>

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

/// The version that LeetCode has. That of Programmers is unknown.
const SITE_CLANG: &str = "19";

/// Every Clang gives these, with the site's flags.
const SURE_ERRORS: [&str; 3] = [SIZED_ARRAY, "-Wc++11-narrowing]", "-Wreturn-type]"];
const SIZED_ARRAY: &str = "variable-sized object may not be initialized";

/// An older Clang lacks parts of C++20 that the site's Clang and GCC both have.
const WITH_GCC: Fallback = Fallback {
    recipe: |request| {
        let note = "this machine's Clang is older than the site's, so this was built with GCC; the site may know a newer feature";
        Ok(Recipe { compiler_note: Some(note.into()), ..with_gcc(request, &DIALECT)? })
    },
    note: "built with GCC, since this Clang rejects the file; the site's newer Clang may do so too",
    applies: |said| !SURE_ERRORS.iter().any(|error| said.contains(error)),
    role: Role::BuildsOrExplains,
};

/// MinGW-w64 8.1 takes the flag for C++17, but then cannot build its own `<filesystem>`. The trial
/// with all the headers is slow, so it waits for an error in one of them.
const WITH_A_WORKING_LIBRARY: Fallback = Fallback {
    recipe: |request| {
        let trial = "#include <bits/stdc++.h>\nint main() {}\n";
        without_clang(request, &Dialect { trial, ..DIALECT })
    },
    note: "",
    applies: |said| {
        let place = said.lines().find_map(|line| Some(line.split_once("error: ")?.0));
        place.is_some_and(|place| !place.contains(".cpp:"))
    },
    role: Role::BuildsOrExplains,
};

const AS_CPP17: Fallback = Fallback {
    recipe: |request| with_gcc(request, &Dialect { standards: &["-std=gnu++17"], ..DIALECT }),
    note: "this does not compile as C++20 or later: submit it as C++17",
    applies: |_| true,
    role: Role::Builds,
};

const AS_CPP14: Fallback = Fallback {
    recipe: |request| with_gcc(request, &Dialect { standards: &["-std=gnu++14"], ..DIALECT }),
    note: "this does not compile as C++17 or later: submit it as C++14, or as an older one",
    ..AS_CPP17
};

const AS_CPP11: Fallback = Fallback {
    recipe: |request| with_gcc(request, &Dialect { standards: &["-std=gnu++11"], ..DIALECT }),
    note: "this does not compile as C++17 or later: submit it as C++11",
    ..AS_CPP17
};

const OLDER_STANDARDS: [(OtherVersion, Fallback); 3] = [
    (OtherVersion::Cpp17, AS_CPP17),
    (OtherVersion::Cpp14, AS_CPP14),
    (OtherVersion::Cpp11, AS_CPP11),
];

fn recipe(request: &BuildRequest) -> Result<Recipe> {
    if let Some(clang) = working_clang(request)? {
        let has_gcc = || c_family::gcc(request, &DIALECT).is_ok_and(|(_, is_clang)| !is_clang);
        let may_need_gcc = is_older_than_the_sites(request, &clang)? && has_gcc();
        return Ok(Recipe {
            fallbacks: if may_need_gcc { vec![WITH_GCC] } else { Vec::new() },
            compiler_note: Some(
                "built with Clang, as on the site; GCC may give another verdict".into(),
            ),
            ..build(request, &DIALECT, clang)?
        });
    }
    let mut fallbacks = vec![WITH_A_WORKING_LIBRARY];
    fallbacks.extend(on_offer(request, &OLDER_STANDARDS));
    Ok(Recipe { fallbacks, ..without_clang(request, &DIALECT)? })
}

fn without_clang(request: &BuildRequest, dialect: &Dialect) -> Result<Recipe> {
    let mut recipe = with_gcc(request, dialect)?;
    if request.options.prefers_clang {
        let note = "no Clang works here, so what only the site's Clang rejects is partly unchecked";
        recipe.notes.push(note.into());
    }
    Ok(recipe)
}

/// If the site wants Clang and ours has a standard library, and sanitizers if the site has them.
fn working_clang(request: &BuildRequest) -> Result<Option<PathBuf>> {
    if !request.options.prefers_clang {
        return Ok(None);
    }
    let of_the_site = find_program(&format!("clang++-{SITE_CLANG}"));
    let usual = find_program("clang++").or_else(|| versioned_tool("clang++"));
    for clang in of_the_site.into_iter().chain(usual) {
        let works = if request.options.is_sanitized {
            c_family::has_sanitizers(request, &DIALECT, &clang)?
        } else {
            let trial = c_family::write_trial(request, &DIALECT)?;
            request.succeeds(&request.native(clang.clone(), &[&trial], &[]).compile)?
        };
        if works {
            return Ok(Some(clang));
        }
    }
    Ok(None)
}

fn is_older_than_the_sites(request: &BuildRequest, clang: &Path) -> Result<bool> {
    let tool = Tool::of(LanguageId::Cpp, &request.version_of(clang)?);
    Ok(tool.is_some_and(|tool| is_older(&tool.version, SITE_CLANG)))
}

fn with_gcc(request: &BuildRequest, dialect: &Dialect) -> Result<Recipe> {
    let (compiler, is_clang) = c_family::gcc(request, dialect)?;
    let mut recipe = build(request, dialect, compiler)?;
    if !request.options.prefers_clang {
        recipe.compiler_note = is_clang.then(|| c_family::CLANG_FOR_GCC.into());
    } else if !is_clang && request.purpose != Purpose::Running {
        recipe.compile.arguments.extend(["-Werror=narrowing", "-Wvla"].map(Into::into));
        recipe.site_check = Some(Box::new(|_, said| {
            Ok(sized_array_with_values(said).map_or(Checked::Passes, Checked::Fails))
        }));
    }
    Ok(recipe)
}

/// GCC takes `int a[n] = {0}`, and Clang does not. GCC's warning shows that n is no constant.
fn sized_array_with_values(said: &str) -> Option<String> {
    let lines: Vec<&str> = said.lines().collect();
    for (warning, echo) in lines.iter().zip(lines.iter().skip(1)) {
        let Some((place, message)) = warning.split_once(": warning: ") else { continue };
        if !message.ends_with("[-Wvla]") {
            continue;
        }
        let Some(name) = message.split('\'').nth(1) else { continue };
        let declaration = echo.replace(' ', "");
        let Some((_, rest)) = declaration.split_once(&format!("{name}[")) else { continue };
        let rest = rest.split([',', ';']).next()?;
        if rest.contains('{') && !rest.ends_with("{}") {
            return Some(format!("{place}: error in the site's Clang: {SIZED_ARRAY}\n{echo}"));
        }
    }
    None
}

fn build(request: &BuildRequest, dialect: &Dialect, compiler: PathBuf) -> Result<Recipe> {
    let driver = ("queens_driver.cpp", include_str!("drivers/queens_driver.cpp"));
    let text = c_family::text(request);
    let main = request.write_files(&request.file(dialect.extension), text, driver)?;
    request.write("fallback/bits/stdc++.h", include_str!("drivers/stdc++.h"))?;
    let mut recipe = c_family::recipe(request, dialect, compiler, &main)?;
    // Searched last, so that a compiler's own header comes first.
    recipe.compile.arguments.extend(["-idirafter", "fallback"].map(Into::into));
    Ok(recipe)
}
