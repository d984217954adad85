//! Rust.

use super::original::Original;
use super::outline::last_name;
use super::request::{on_offer, tool};
use super::stack::{Remedy, WRAP_MAIN};
use super::{
    counter, items, rust_version, BuildRequest, Fallback, Language, LanguageId, OtherVersion,
    Purpose, Recipe, Returns, Role, Shape, Traces,
};
use crate::error::Result;

pub const RUST: Language = Language {
    id: LanguageId::Rust,
    name: "rust",
    aliases: &["rs"],
    extensions: &["rs"],
    comment: "//",
    count_starter: COUNT_STARTER,
    general_starter: GENERAL_STARTER,
    method: METHOD,
    function: METHOD,
    returns: &[
        (Returns::Count, "i32", "let _ = n;\n0"),
        (Returns::Boards, "Vec<Vec<String>>", "let _ = n;\nVec::new()"),
    ],
    traces: Traces {
        openings: &[],
        noise: &["RUST_BACKTRACE", "help: to create the module", "elsewhere in the crate already"],
    },
    recipe,
};

const GENERAL_STARTER: &str = r#"fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let words: Vec<&str> = input.split_whitespace().collect();
    let _ = words; // Your search goes here.
    println!("0");
}
"#;

const COUNT_STARTER: &str = r#"fn count(n: usize) -> u64 {
    let _ = n; // Your search goes here.
    0
}

fn main() {
    let mut input = String::new();
    std::io::stdin().read_line(&mut input).unwrap();
    println!("{}", count(input.trim().parse().unwrap()));
}
"#;

const METHOD: Shape = Shape {
    declaration: "\
impl Solution {
    pub fn SNAKE_METHOD(n: i32) -> ANSWER {
        BODY
    }
}",
    call: "Solution::SNAKE_METHOD(n)",
};

const AS_2024: Fallback = Fallback {
    recipe: |request| build(request, Some("--edition=2024")),
    note: "this does not compile as Rust 2021: submit it as Rust 2024",
    applies: |said| !has_let_chain(said),
    role: Role::Builds,
};

/// The one piece of syntax that is newer than its edition, and that rustc tells us of.
const WITH_LET_CHAINS: Fallback = Fallback {
    note: "submit it as Rust 2024; its let chain needs Rust 1.88, and we cannot confirm that the site has more than 1.85",
    applies: has_let_chain,
    role: Role::BuildsOrExplains,
    ..AS_2024
};

const AS_2018: Fallback = Fallback {
    recipe: |request| build(request, Some("--edition=2018")),
    note: "this does not compile as Rust 2021: submit it as Rust 2018",
    applies: |_| true,
    role: Role::Builds,
};

const AS_2015: Fallback = Fallback {
    recipe: |request| build(request, Some("--edition=2015")),
    note: "this does not compile as Rust 2018 or later: submit it as Rust 2015",
    ..AS_2018
};

const OTHER_EDITIONS: [(OtherVersion, Fallback); 4] = [
    (OtherVersion::Rust2024, AS_2024),
    (OtherVersion::Rust2024, WITH_LET_CHAINS),
    (OtherVersion::Rust2018, AS_2018),
    (OtherVersion::Rust2015, AS_2015),
];

fn has_let_chain(said: &str) -> bool {
    said.contains("let chains are only allowed in Rust 2024")
}

fn recipe(request: &BuildRequest) -> Result<Recipe> {
    let fallbacks = on_offer(request, &OTHER_EDITIONS);
    Ok(Recipe { fallbacks, ..build(request, None)? })
}

/// An `edition` takes the place of the one in the site's flags.
fn build(request: &BuildRequest, edition: Option<&'static str>) -> Result<Recipe> {
    let mut flags = request.options.flags.to_vec();
    if let Some(edition) = edition {
        flags.retain(|flag| !flag.starts_with("--edition"));
        flags.push(edition);
    }
    match request.original {
        Some(original) => for_running(request, original, &flags),
        None => for_judging(request, flags),
    }
}

fn for_judging(request: &BuildRequest, flags: Vec<&'static str>) -> Result<Recipe> {
    let main = write_crate(request)?;
    let mut recipe = rustc(request, &main, &flags)?;
    // A nightly compiler then refuses unstable features, as the site's does.
    recipe.compile.environment.push(("RUSTC_BOOTSTRAP", "-1".into()));
    if let Some(version) = request.options.version.number() {
        let check = move |request: &BuildRequest, _: &str| {
            rust_version::check(request, &main, &flags, version)
        };
        recipe.site_check = Some(Box::new(check));
    }
    Ok(recipe)
}

fn for_running(request: &BuildRequest, original: &Original, flags: &[&str]) -> Result<Recipe> {
    if let (Some(file), None) = (&original.usable_file, &request.signature) {
        // The file's own name may have a space in it.
        let recipe = rustc(request, file, &[flags, &["--crate-name=main"]].concat())?;
        return Ok(Recipe { file: Some(file.clone()), ..recipe });
    }
    let renaming = format!("--remap-path-prefix={}={}", request.file("rs"), original.name);
    let recipe = rustc(request, &write_crate(request)?, &[flags, &[&renaming]].concat())?;
    Ok(Recipe { file: Some(original.name.clone()), ..recipe })
}

fn rustc(request: &BuildRequest, main: &str, flags: &[&str]) -> Result<Recipe> {
    let mut recipe = request.native(tool(&["rustc"])?, &[main], flags);
    let link_argument = match request.stack_remedy() {
        Remedy::Thread if starts_on_a_thread(request) => WRAP_MAIN.to_owned(),
        Remedy::Linker if cfg!(target_env = "msvc") => format!("/STACK:{}", request.stack_bytes()),
        Remedy::Linker => request.stack_flag(),
        _ => return Ok(recipe),
    };
    recipe.compile.arguments.push(format!("-Clink-arg={link_argument}").into());
    Ok(recipe)
}

/// That takes an addition to the text, which `queens run` never makes to a whole program.
fn starts_on_a_thread(request: &BuildRequest) -> bool {
    let may_add = request.original.is_none() || request.signature.is_some();
    let has_main = !request.source.text.contains("no_main");
    matches!(request.stack_remedy(), Remedy::Thread) && may_add && has_main
}

/// Writes our copy, and the driver if one is needed. Returns the root of the crate.
fn write_crate(request: &BuildRequest) -> Result<String> {
    let mut text = request.source.text.clone();
    let mut driver = include_str!("drivers/queens_driver.rs").to_owned();
    // What the root of the crate needs: the driver if there is one, or else the file itself.
    let mut additions = String::new();
    if request.purpose == Purpose::CountingWork {
        text = counter::with_counter(&text);
        driver = counter::with_counter(&driver);
        additions += &format!("\n{}", counter::MODULE);
    }
    if starts_on_a_thread(request) {
        let template = include_str!("drivers/queens_driver_stack.rs");
        request.write_stack_file("queens_driver_stack.rs", template)?;
        additions += "\ninclude!(\"queens_driver_stack.rs\");\n";
    }
    driver += &additions;
    if request.signature.is_none() {
        text += &additions;
    } else {
        if request.purpose != Purpose::Pasting {
            make_room_for_clashes(&mut text, &mut driver);
        }
        // `include!` takes no `//!` and no `#![...]`, so those move to the driver.
        let header: String = text.drain(..items::header_length(&text)).collect();
        // The driver must be able to allow its own `unsafe`.
        driver = driver.replace("// QUEENS_HEADER", &header.replace("forbid(", "deny("));
        text.insert_str(0, &"\n".repeat(header.matches('\n').count()));
    }
    request.write_files(&request.file("rs"), text, ("queens_driver.rs", &driver))
}

/// A file may have what the site declares too, so that it runs at home. The judge only warns of it.
fn make_room_for_clashes(text: &mut String, driver: &mut String) {
    if items::declared(text, "struct Solution").is_some() {
        *driver = driver.replace("#[allow(dead_code)]\nstruct Solution;", "");
    }
    for (clash, harmless) in [
        ("fn main", "fn _main"),
        ("use crate::Solution", "use self::Solution as _"),
        ("use super::Solution", "use self::Solution as _"),
    ] {
        let Some(start) = items::declared(text, clash) else { continue };
        let name = last_name(clash);
        let length = text[start..].find(name).unwrap_or(0) + name.len();
        text.replace_range(start..start + length, harmless);
    }
}
