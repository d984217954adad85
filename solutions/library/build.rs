//! Makes a module of each approach in registry.rs, and a second one with a counter in its `put`.
//!
//! The files are included, so that they need make nothing public for our sake.

mod code;
mod registry;

use registry::{Entry, Listing, REGISTRY};
use std::fs;

/// What the library and `queens export` use of every approach.
const NEEDS: [&str; 3] = ["fn count", "const MAX_N", "fn main"];
const COUNTING: &str = "// ---- Counting ----";
const PROGRAM: &str = "// ---- The program ----";
/// What stands below this in a listing is not pasted.
const LIBRARY: &str = "// ---- For the library ----";

fn main() {
    let mut library = String::new();
    let mut entries = Vec::new();
    for entry in REGISTRY {
        match module(entry) {
            Ok(module) => library += &module,
            Err(cause) => println!("cargo::error=solutions/{}.rs: {cause}", entry.name),
        }
        entries.push(format!("{}::APPROACH", module_name(entry)));
    }
    library += &format!("const REGISTERED: &[Approach] = &[{}];", entries.join(", "));
    if let Err(cause) = write("approaches.rs", &library) {
        println!("cargo::error={cause}");
    }
}

/// The suffix keeps a name such as `loop` from being a keyword.
fn module_name(entry: &Entry) -> String {
    format!("{}_approach", entry.name.replace('-', "_"))
}

fn module(entry: &Entry) -> Result<String, String> {
    let Entry { name, idea, is_lookup, .. } = entry;
    let module_name = module_name(entry);
    let source = joined(&read(&format!("{name}.rs"))?)?;
    require(&source, &NEEDS, "every approach needs")?;
    require_heading(&source, PROGRAM, "main")?;

    let mut includes = include(&format!("{name}.rs"));
    let mut listing = "None".to_owned();
    if let Some(claimed) = &entry.listing {
        require(&source, claimed.needs, "its listing needs; register it with `counts` instead")?;
        require_heading(&source, COUNTING, "count")?;
        for file in claimed.files {
            includes += &include(&format!("library/listing/{file}"));
        }
        let pasted = pasted_part(claimed)?;
        listing = format!("Some(crate::Listing {{ source: {pasted:?}, visit_solutions }})");
    }

    let mut counted_module = String::new();
    let mut counted = "None".to_owned();
    if let Some(text) = code::start_functions_with(&source, "put", "crate::counter::add();") {
        let file = format!("{name}.counted.rs");
        write(&file, &text)?;
        counted_module = format!(
            r#"#[allow(warnings, reason = "the file itself gets them")]
            mod {module_name}_counted {{
                include!(concat!(env!("OUT_DIR"), "/{file}"));
                pub const COUNT: fn(usize) -> u64 = count;
            }}"#
        );
        counted = format!("Some(crate::{module_name}_counted::COUNT)");
    }

    Ok(format!(
        r#"#[allow(dead_code, reason = "its `main` and its `solutions` are for a judge")]
        mod {module_name} {{
            {includes}
            pub const APPROACH: crate::Approach = crate::Approach {{
                name: {name:?},
                idea: {idea:?},
                is_lookup: {is_lookup},
                max_n: MAX_N,
                count,
                count_with_counter: {counted},
                listing: {listing},
                source: {source:?},
            }};
        }}
        {counted_module}
        "#
    ))
}

fn require(source: &str, items: &[&str], why: &str) -> Result<(), String> {
    let code = code::only_code(source, code::LIKE_C);
    for item in items {
        let (keyword, name) = item.split_once(' ').ok_or("a need is a keyword and a name")?;
        if code::declarations(&code, keyword, name).is_empty() {
            return Err(format!("it has no `{item}`, which {why}"));
        }
    }
    Ok(())
}

fn require_heading(source: &str, heading: &str, function: &str) -> Result<(), String> {
    match source.split_once(&format!("{heading}\n")) {
        Some((_, below)) if below.contains(&format!("fn {function}(")) => Ok(()),
        _ => Err(format!("an export needs the line `{heading}` above `fn {function}`")),
    }
}

/// Replaces each `#[path = "FILE"]`, and the `mod NAME;` below it, with that module.
fn joined(root: &str) -> Result<String, String> {
    let mut program = String::new();
    let mut lines = root.lines();
    while let Some(line) = lines.next() {
        if let Some(file) = line.strip_prefix("#[path = \"").and_then(|it| it.strip_suffix("\"]")) {
            let declaration = lines.next().and_then(|line| line.strip_suffix(';'));
            let declaration = declaration.ok_or(format!("no `mod NAME;` follows `{line}`"))?;
            program += &format!("{declaration} {{\n{}}}\n\n", read(file)?);
        } else if line.trim_start_matches("pub ").starts_with("mod ") && line.ends_with(';') {
            return Err(format!("`{line}` cannot be joined without a `#[path]` line above it"));
        } else {
            program += &format!("{line}\n");
        }
    }
    Ok(program)
}

fn pasted_part(listing: &Listing) -> Result<String, String> {
    let mut pasted = String::new();
    for file in listing.files {
        let text = read(&format!("library/listing/{file}"))?;
        let (above, _) = text.split_once(LIBRARY).ok_or(format!("{file} lacks `{LIBRARY}`"))?;
        pasted += above;
    }
    Ok(pasted.trim().into())
}

fn include(file: &str) -> String {
    format!(r#"include!(concat!(env!("CARGO_MANIFEST_DIR"), "/solutions/{file}"));"#)
}

fn read(file: &str) -> Result<String, String> {
    let path = format!("solutions/{file}");
    println!("cargo::rerun-if-changed={path}");
    let text = fs::read_to_string(&path).map_err(|cause| format!("cannot read {path}: {cause}"))?;
    Ok(text.trim_start_matches('\u{FEFF}').into())
}

fn write(file: &str, text: &str) -> Result<(), String> {
    let folder = std::env::var_os("OUT_DIR").ok_or("OUT_DIR is not set")?;
    let path = std::path::Path::new(&folder).join(file);
    fs::write(path, text).map_err(|cause| format!("cannot write {file}: {cause}"))
}
