//! Asks clippy whether a Rust file needs a newer standard library than the site's.

use super::code::is_in_name;
use super::newer::is_older;
use super::options::FIRST_WITH_RUST_2024;
use super::outline::{heads_of, last_name, statements};
use super::request::tool;
use super::{BuildRequest, Checked, LanguageId, Version};
use crate::error::Result;
use crate::process::{find_program, Exit};

/// The one lint, whatever the file allows or denies.
const FLAGS: [&str; 5] = [
    "--emit=metadata",
    "--error-format=short",
    "--cap-lints=allow",
    "--force-warn=clippy::incompatible_msrv",
    "--crate-name=checked",
];
const EDITION_2024: &str = "--edition=2024";

/// One use of something that is newer than the site's version.
struct NewerItem<'a> {
    name: String,
    since: &'a str,
    /// The file, the line and the column.
    place: &'a str,
    line: usize,
    code: &'a str,
}

/// `main` is the file to start from, and `flags` are those that it was built with.
pub fn check(request: &BuildRequest, main: &str, flags: &[&str], version: &str) -> Result<Checked> {
    let unchecked = Checked::Noted(format!(
        "clippy is missing or does not work, so it is unchecked whether the site's Rust {version} \
         has all that this file uses"
    ));
    let Some(clippy) = find_program("clippy-driver") else { return Ok(unchecked) };
    request.write("clippy.toml", format!("msrv = \"{version}\""))?;
    let finished =
        request.trial(&request.invoke(clippy, &[&[main], flags, &FLAGS]), request.time)?;
    if finished.report.exit != Exit::Status(0) {
        return Ok(unchecked);
    }
    let warnings = finished.stderr.start();
    let items = warnings.lines().filter_map(|warning| newer_item(request, warning));
    let newest =
        items.reduce(|newest, item| if is_older(newest.since, item.since) { item } else { newest });
    let Some(item) = newest else { return Ok(Checked::Passes) };
    let needs = format!("`{}` needs Rust {}", item.name, item.since);
    if matches!(request.options.version, Version::Held(_)) {
        let NewerItem { place, line, code, .. } = item;
        let error =
            format!("error: {needs}, and the site has {version}\n --> {place}\n{line} | {code}");
        return Ok(Checked::Fails(error));
    }
    // Only BOJ is left, whose Rust 2024 is newer than its other editions.
    let advice = if !compiles_as_2024(request, main)? {
        format!("which the site's Rust 2024 may have, but this file does not compile as that; we cannot confirm that its other editions have more than {version}")
    } else if is_older(FIRST_WITH_RUST_2024, item.since) {
        format!("so submit it as Rust 2024; we cannot confirm that the site has more than {FIRST_WITH_RUST_2024}")
    } else {
        "so submit it as Rust 2024".into()
    };
    Ok(Checked::Noted(format!("{needs}, {advice}")))
}

fn compiles_as_2024(request: &BuildRequest, main: &str) -> Result<bool> {
    let flags = [main, EDITION_2024, "--emit=metadata", "--crate-name=checked"];
    request.succeeds(&request.invoke(tool(&["rustc"])?, &[&flags]))
}

/// A warning reads: Main.rs:7:23: warning: ... this item is stable since `1.87.0`
fn newer_item<'a>(request: &'a BuildRequest, warning: &'a str) -> Option<NewerItem<'a>> {
    let text = &request.source.text;
    let (place, message) = warning.split_once(": warning: ")?;
    let (line, column) = place.strip_prefix(&request.file("rs:"))?.split_once(':')?;
    let line: usize = line.parse().ok()?;
    let column: usize = column.parse().ok()?;
    let since = message.rsplit('`').nth(1)?;
    let code = text.lines().nth(line.checked_sub(1)?)?;
    let from_column = code.chars().skip(column.checked_sub(1)?);
    let path: String =
        from_column.take_while(|&symbol| is_in_name(symbol) || symbol == ':').collect();
    // On the site, a method of the file's own trait is not hidden by a newer one of that name.
    if !path.contains(':') && is_in_a_trait(text, &path) {
        return None;
    }
    let name = last_name(path.trim_end_matches(':')).into();
    Some(NewerItem { name, since, place, line, code })
}

fn is_in_a_trait(text: &str, method: &str) -> bool {
    let statements = statements(text, Some(LanguageId::Rust));
    (0..statements.len()).any(|place| {
        let declares_it =
            statements[place].uses(method).any(|(before, _)| last_name(before) == "fn");
        let holder = heads_of(&statements, place).first().map(|&head| &statements[head]);
        declares_it && holder.is_some_and(|head| head.mentions("trait"))
    })
}
