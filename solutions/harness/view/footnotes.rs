//! What stands below a comparison, once for all its sizes.

use super::comparison::{LONGEST_NAME, TOO_SHORT};
use super::style::DIM;
use super::{labels, table, Style};
use crate::compare::{
    warming, Clock, End, Entry, Measure, Scope, SizeResults, Stop, Timing, Warming, Work,
};
use crate::judge::warm_up::WARM_UP_TIME;
use crate::wording;

pub fn text(sizes: &[SizeResults], style: Style) -> String {
    let paragraph = |note: &String| format!("\n{}\n", style.paint(DIM, &wording::wrap(note, "")));
    notes(sizes).iter().map(paragraph).collect()
}

pub fn markdown(sizes: &[SizeResults]) -> String {
    notes(sizes).iter().map(|note| format!("\n{}\n", table::markdown(note))).collect()
}

fn notes(sizes: &[SizeResults]) -> Vec<String> {
    let mut notes = Vec::from_iter(on_the_check(sizes));
    // With `--work`, the table of a range has no times.
    if sizes.len() > 1 && sizes[0].shows_work {
        notes.extend(missing_placements(sizes));
        return notes;
    }
    if let Some(note) = start_up_note(sizes) {
        let may_go_up = sizes[0].measure().scope == Scope::Process && sizes[0].chosen.is_none();
        let advice = if may_go_up { "; try a larger n" } else { "" };
        notes.insert(0, format!("* {note}{advice}."));
    }
    notes.extend(on_the_size(sizes));
    notes.extend(missing_placements(sizes));
    notes.extend(on_the_clock(sizes));
    if cfg!(debug_assertions) && sizes[0].are_built_in {
        notes.push("This is a debug build. For true times, build with --release.".into());
    }
    notes
}

/// One note for each reason.
pub fn missing_placements(sizes: &[SizeResults]) -> Vec<String> {
    let mut notes = Vec::new();
    for entry in sizes.iter().flat_map(|results| &results.entries) {
        let Some(Work::Unknown(reason)) = entry.work else { continue };
        let shares_it = |other: &Entry| other.work == entry.work && !other.submission.is_lookup();
        let Some(names) = names(sizes, shares_it) else { continue };
        let note = format!("No placements for {names}: {reason}.");
        if !notes.contains(&note) {
            notes.push(note);
        }
    }
    notes
}

/// The first entry in each language whose time is too short to rank.
pub fn too_short<'a>(sizes: &'a [SizeResults]) -> Vec<&'a Entry<'a>> {
    let mut found: Vec<&Entry> = Vec::new();
    for entry in sizes.iter().flat_map(|results| &results.entries) {
        let has_its_language = |other: &&Entry| {
            !entry.names_language || other.submission.language() == entry.submission.language()
        };
        if entry.is_too_short() && !found.iter().any(has_its_language) {
            found.push(entry);
        }
    }
    found
}

pub fn start_up_note(sizes: &[SizeResults]) -> Option<String> {
    let mut start_ups = Vec::new();
    for entry in too_short(sizes) {
        let time = wording::time(entry.start_up());
        start_ups.push(match entry.submission.language() {
            Some(language) if entry.names_language => format!("{time} in {}", language.name),
            _ => time,
        });
    }
    if start_ups.is_empty() {
        return None;
    }
    let times = start_ups.join(" and ");
    Some(match sizes[0].measure().scope {
        Scope::Process => {
            format!("A time under twice the start-up is {TOO_SHORT}. Start-up takes {times}")
        }
        Scope::Call => format!(
            "A call under 0.02 ms or twice an empty one is {TOO_SHORT}. An empty one takes {times}"
        ),
        Scope::NetProcess => {
            format!("A time under the start-up is {TOO_SHORT}. Start-up takes {times}")
        }
    })
}

/// How far the check went, for those whom it did not take through all their cases.
pub fn on_the_check(sizes: &[SizeResults]) -> Option<String> {
    let mut ends = Vec::new();
    for entry in &sizes[0].entries {
        if entry.check.end == End::LastCase || entry.fault().is_some() {
            continue;
        }
        let name = labels::entry_label(entry, LONGEST_NAME);
        let how_far = entry
            .check
            .largest_passed
            .map_or("on no case".into(), |n| format!("only up to n = {n}"));
        let why = if entry.check.end == End::OutOfMemory {
            " (then it passed the site's memory)"
        } else {
            ""
        };
        ends.push(format!("{name} {how_far}{why}"));
    }
    if ends.is_empty() {
        return None;
    }
    Some(format!("We checked {}; `queens judge` runs every case.", ends.join(", and ")))
}

/// Which n we chose, and why.
pub fn on_the_size(sizes: &[SizeResults]) -> Option<String> {
    let results = &sizes[0];
    let chosen = results.chosen?;
    let n = results.n;
    let why = match chosen.stop {
        Stop::LongEnough => "every time is long enough to rank".into(),
        Stop::TooSlow => "a larger board would keep you waiting".into(),
        Stop::NothingToTry => "there is nothing to race on a larger board".into(),
        Stop::Fails(place) => {
            let name = labels::entry_label(&results.entries[place], LONGEST_NAME);
            format!("{name} does not pass n = {}, which the site does not ask of it", n + 1)
        }
    };
    let largest = chosen.largest_of_the_site;
    if n == largest {
        return Some(format!("We chose the site's own size, `-n {n}`, since {why}."));
    }
    if n < largest {
        return Some(format!("We chose n = {n}, since {why}. `-n` gives another size."));
    }
    Some(format!("We chose n = {n}, since {why}. `-n {largest}` gives the site's own size."))
}

/// What was timed and by which clock, and a warning if a busy machine is in the figures.
pub fn on_the_clock(sizes: &[SizeResults]) -> Vec<String> {
    if sizes.iter().flat_map(|results| &results.entries).all(|entry| entry.runs().is_empty()) {
        return Vec::new();
    }
    let Measure { scope, clock } = sizes[0].measure();
    let what = match scope {
        Scope::Process => "the whole process",
        Scope::Call => "the call alone",
        Scope::NetProcess => "the whole process, less start-up and writing the answer",
    };
    let mut note = match clock {
        Clock::Wall => format!("Ranked by the wall time of {what}{}.", on_threads(sizes, scope)),
        Clock::Cpu => match names(sizes, |entry| entry.mostly(Timing::has_slept, scope)) {
            Some(names) => {
                format!("Ranked by the CPU time of {what}, plus the wall time asleep in {names}.")
            }
            None => format!("Ranked by the CPU time of {what}."),
        },
    };
    if let Some(names) = names(sizes, |entry| entry.works_outside_its_call) {
        let within = if scope == Scope::Call { " within one language" } else { "" };
        note += &format!(
            " The call does not decide{within}, since what it saves is spent elsewhere in {names}."
        );
    }
    if sizes[0].has_sanitizers {
        note += " As on the site, C and C++ run under sanitizers, which slow them.";
    }
    let mut notes = vec![note];
    notes.extend(on_the_warm_up(sizes));
    if clock == Clock::Wall {
        if let Some(names) = names(sizes, |entry| entry.mostly(Timing::was_held_up, scope)) {
            notes.push(format!(
                "warning: wall time is well above CPU time for {names}. The machine may be busy."
            ));
        }
    }
    notes
}

/// For the methods whose runtime compiles them as they run.
fn on_the_warm_up(sizes: &[SizeResults]) -> Option<String> {
    if sizes[0].measure().scope == Scope::Process {
        return None;
    }
    let names =
        names(sizes, |entry| warming::needs_it(entry.submission) && !entry.runs().is_empty())?;
    let is_warm = |results: &&SizeResults| matches!(results.warming, Warming::On { .. });
    let cold: Vec<&SizeResults> = sizes.iter().filter(|results| !is_warm(results)).collect();
    let warm = format!(
        "For {names}, {} of calls on a smaller board came first, as a warm-up.",
        wording::limit(WARM_UP_TIME)
    );
    let Some(last_cold) = cold.last() else { return Some(warm) };
    let why = match last_cold.warming {
        Warming::Prevented(place) => {
            let name = labels::entry_label(&last_cold.entries[place], LONGEST_NAME);
            format!(", since {name} may keep something from call to call")
        }
        _ => String::new(),
    };
    if cold.len() < sizes.len() {
        let cold_sizes: Vec<String> = cold.iter().map(|results| results.n.to_string()).collect();
        return Some(format!("{warm} There was none at n = {}{why}.", cold_sizes.join(", ")));
    }
    Some(format!(
        "Nobody was warmed up{why}. So the times of {names} include compiling the search, which can \
         hide a difference."
    ))
}

/// Where a runtime has threads of its own, we cannot tell them from the program's.
fn on_threads(sizes: &[SizeResults], scope: Scope) -> String {
    let is_parallel = |entry: &Entry| entry.mostly(Timing::is_parallel, scope);
    let is_surely_its_own = |entry: &Entry| {
        entry.submission.language().is_some_and(|language| !language.has_runtime_threads())
    };
    if let Some(names) = names(sizes, |entry| is_parallel(entry) && is_surely_its_own(entry)) {
        format!(", since several threads ran in {names}")
    } else if names(sizes, is_parallel).is_some() {
        ", since more than one core was at work, perhaps only for the language's runtime".into()
    } else {
        String::new()
    }
}

/// Everyone who passes the test at some size.
fn names(sizes: &[SizeResults], test: impl Fn(&Entry) -> bool) -> Option<String> {
    let mut names = Vec::new();
    for entry in sizes.iter().flat_map(SizeResults::ranking).filter(|entry| test(entry)) {
        let name = labels::entry_label(entry, LONGEST_NAME);
        if !names.contains(&name) {
            names.push(name);
        }
    }
    if names.is_empty() {
        return None;
    }
    Some(names.join(", "))
}
