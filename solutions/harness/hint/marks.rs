//! What the source shows of a queen's marks: that one is never taken back, or at another index.
//!
//! A program may copy its board, overwrite a slot or undo in a helper, so these are only leads.

use super::{Finding, Kind::Lead};
use crate::language::outline::{
    block, functions_named, last_name, names_in, recursions, Recursion, Statement,
};
use std::collections::{BTreeSet, HashMap, HashSet};

const ADDERS: [&str; 6] = ["add", "append", "insert", "push", "push_back", "emplace_back"];
const REMOVERS: [&str; 6] = ["remove", "discard", "erase", "delete", "pop", "pop_back"];

/// A change to one item of an array or a set.
struct Change<'a> {
    line: usize,
    name: &'a str,
    /// The index with its brackets, or the item.
    index: &'a str,
    is_mark: bool,
}

fn changes(statement: &Statement) -> Vec<Change<'_>> {
    let mut changes = changes_to_arrays(statement);
    changes.extend(change_to_a_mask(statement));
    changes.extend(change_to_a_collection(statement));
    changes
}

fn changes_to_arrays(statement: &Statement) -> Vec<Change<'_>> {
    let mut assignments = statement.assignments();
    if !statement.is_head() {
        // Counting up makes a mark, and counting down takes one back.
        for (step, value) in [("++", "1"), ("+= 1", "1"), ("--", "0"), ("-= 1", "0")] {
            if let Some(target) = statement.code.strip_suffix(step) {
                assignments.push((target, value));
            }
        }
    }
    let mut changes = Vec::new();
    for (target, value) in assignments {
        let (name, index) = target.split_at(target.find('[').unwrap_or(0));
        let is_mark = ["True", "true", "1"].contains(&value) || statement.ends_with_queen;
        // A declaration has a type before its name, and a total has a fixed index.
        if !name.is_empty() && !name.contains(' ') && index.contains(char::is_alphabetic) {
            changes.push(Change { line: statement.line, name: last_name(name), index, is_mark });
        }
    }
    changes
}

/// `mask |= bit`, `mask = mask | bit` or `mask = (mask | bit) << 1`.
fn change_to_a_mask(statement: &Statement) -> Option<Change<'_>> {
    let (target, bit) = statement.code.split_once("|=").or_else(|| {
        let (target, value) = statement.assignments().pop()?;
        let (old, bit) = value.split_once('|')?;
        (last_name(old) == target).then_some((target, bit))
    })?;
    let name = last_name(target);
    if name != target.trim() {
        return None;
    }
    Some(Change { line: statement.line, name, index: bit, is_mark: true })
}

/// The line in which a search changes a mask that it never takes back.
pub fn changes_a_mask(statements: &[Statement]) -> Option<usize> {
    for recursion in recursions(statements) {
        let excused = needs_no_undoing(&recursion);
        let before_the_call = &recursion.function[recursion.innermost_loop()..recursion.call];
        let mut changes = before_the_call.iter().filter_map(change_to_a_mask);
        if let Some(change) = changes.find(|change| !excused.contains(change.name)) {
            return Some(change.line);
        }
    }
    None
}

fn change_to_a_collection(statement: &Statement) -> Option<Change<'_>> {
    let (callee, item) = statement.code.strip_suffix(')')?.split_once('(')?;
    let (name, method) = callee.rsplit_once('.')?;
    let is_mark = ADDERS.contains(&method);
    if callee.contains([' ', '[']) || !(is_mark || REMOVERS.contains(&method)) {
        return None;
    }
    Some(Change { line: statement.line, name: last_name(name), index: item, is_mark })
}

/// Whether it only calls a function, which may do anything to the marks.
fn is_call(statement: &Statement) -> bool {
    !statement.is_head() && statement.code.ends_with(')') && changes(statement).is_empty()
}

/// The marks that the loop makes before the call.
fn marks_before<'a>(recursion: &Recursion<'a>) -> Vec<Change<'a>> {
    let &Recursion { function, call, .. } = recursion;
    let mut marks: Vec<Change> =
        function[recursion.innermost_loop() + 1..call].iter().flat_map(changes).collect();
    marks.retain(|change| change.is_mark);
    marks
}

pub fn never_undone(statements: &[Statement], recursion: &Recursion) -> Option<Finding> {
    let &Recursion { function, call, .. } = recursion;
    // Any other call may be the one that undoes.
    let may_undo = |later: &Statement| is_call(later) && !later.code.starts_with("return");
    if function[call + 1..].iter().any(may_undo) {
        return None;
    }
    let mut marks = marks_before(recursion);
    marks.extend(marks_of_a_helper(statements, recursion));
    let excused = needs_no_undoing(recursion);
    let mut mentions: HashMap<&str, usize> = HashMap::new();
    for name in statements.iter().flat_map(Statement::names) {
        *mentions.entry(name).or_default() += 1;
    }
    // What is only declared and marked, such as a tally, cannot hold the search up.
    let is_read = |name: &str| mentions.get(name).is_some_and(|&times| times > 2);
    marks.retain(|mark| !excused.contains(mark.name) && is_read(mark.name));
    let lines: BTreeSet<usize> = marks.iter().map(|mark| mark.line).collect();
    if lines.is_empty() {
        return None;
    }
    let call = function[call].line;
    let text = if changes_a_mask(statements).is_some_and(|line| lines.contains(&line)) {
        format!("check whether this keeps a queen for the later columns: pass a new mask to the call on line {call}")
    } else {
        format!("check that what is marked here is taken back: undo every mark after the recursive call on line {call}")
    };
    Some(Lead.at(lines.into_iter().collect(), text))
}

/// Those that the last call before the recursive one makes. They get the line of that call.
fn marks_of_a_helper<'a>(statements: &'a [Statement], recursion: &Recursion) -> Vec<Change<'a>> {
    let before = &recursion.function[recursion.innermost_loop()..recursion.call];
    let Some(call) = before.iter().rfind(|statement| is_call(statement)) else { return Vec::new() };
    let helper = last_name(call.code.split('(').next().unwrap_or_default());
    let mut marks = Vec::new();
    for head in functions_named(statements, helper) {
        for change in block(statements, head).iter().flat_map(changes) {
            if change.is_mark {
                marks.push(Change { line: call.line, ..change });
            }
        }
    }
    marks
}

/// What is made anew in the function, or is named after the call.
fn needs_no_undoing<'a>(recursion: &Recursion<'a>) -> HashSet<&'a str> {
    let &Recursion { function, call, .. } = recursion;
    let mut names: HashSet<&str> = function[call + 1..].iter().flat_map(Statement::names).collect();
    for statement in function[1..call].iter().filter(|statement| !statement.is_head()) {
        if ["fill", "memset", "memcpy", "clear"].iter().any(|word| statement.mentions(word)) {
            names.extend(statement.names());
        } else if !changes(statement).iter().any(|change| change.is_mark) {
            for (target, _) in statement.assignments() {
                names.extend(target.split('[').next().map(last_name));
            }
        }
    }
    names
}

pub fn undone_elsewhere(recursion: &Recursion) -> Option<Finding> {
    let mut by_name: HashMap<&str, Vec<Change>> = HashMap::new();
    let later = recursion.function[recursion.call + 1..].iter().flat_map(changes);
    for change in marks_before(recursion).into_iter().chain(later) {
        by_name.entry(change.name).or_default().push(change);
    }
    let lead = |changes: &Vec<Change>| {
        let [mark, undo] = &changes[..] else { return None };
        let text = format!(
            "check that `{}` is undone where it was marked: the index is `{}` here, but `{}` on line {}",
            mark.name, undo.index, mark.index, mark.line
        );
        // Other names may stand for the same number.
        let is_comparable =
            mark.is_mark && !undo.is_mark && variables(mark.index) == variables(undo.index);
        if !is_comparable || terms(mark.index) == terms(undo.index) {
            return None;
        }
        Some(Lead.at(vec![undo.line], text))
    };
    by_name.values().filter_map(lead).min_by_key(|lead| lead.lines.clone())
}

fn variables(index: &str) -> BTreeSet<&str> {
    names_in(index).filter(|word| word.starts_with(char::is_alphabetic)).collect()
}

/// For each pair of brackets, what is added and what is subtracted, in whatever order.
fn terms(index: &str) -> Vec<BTreeSet<String>> {
    let sums = index.replace([' ', '['], "").replace('-', "+-");
    let terms_of =
        |sum: &str| sum.split('+').filter(|term| !term.is_empty()).map(String::from).collect();
    sums.split(']').map(terms_of).collect()
}
