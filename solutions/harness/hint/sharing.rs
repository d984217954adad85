//! What the source shows to be shared by mistake: the rows of a board, or the variable of a loop.

use super::Fact;
use crate::language::outline::{
    block, heads_of, last_name, split_outside, starts_with_word, Recursion, Statement,
};
use crate::language::LanguageId::{self, Cpp, Pypy, Python, Rust};

/// How the languages make a row that can be changed, with the spaces left out.
const NEW_ROWS: [&str; 7] = ["[", "list(", "Array(", "newArray", "make([]", "malloc(", "calloc("];

pub fn shared_rows(statements: &[Statement], language: LanguageId) -> Option<Fact> {
    let writes_a_square = statements.iter().any(|statement| {
        let code = statement.squeezed();
        let after_second_index =
            code.split("][").skip(1).filter_map(|rest| Some(rest.split_once(']')?.1));
        code.contains(").set(")
            || after_second_index.into_iter().any(|it| {
                ["=", "+=", "++"].iter().any(|sign| it.starts_with(sign)) && !it.starts_with("==")
            })
    });
    // C++ and Rust copy a row.
    if !writes_a_square || matches!(language, Cpp | Rust) {
        return None;
    }
    for (place, statement) in statements.iter().enumerate() {
        let Some((board, row)) = repeated(statements, place) else { continue };
        let is_renewed = statements.iter().enumerate().any(|(other, it)| {
            let sets_row = |(target, _): &(&str, &str)| {
                target.matches('[').count() == 1
                    && target.split('[').next().map(last_name) == Some(&board)
            };
            other != place && it.assignments().iter().any(sets_row)
        });
        if !is_renewed && is_row(statements, &row) {
            let text = format!("every row of `{board}` is the same array, so a change to one row changes all: make each row anew");
            return Some(Fact { lines: vec![statement.line], text });
        }
    }
    None
}

/// A board, and what this statement puts into all its rows.
fn repeated(statements: &[Statement], place: usize) -> Option<(String, String)> {
    let statement = &statements[place];
    let code = statement.squeezed();
    let owned = |board: &str, row: &str| Some((last_name(board).to_owned(), row.replace(' ', "")));
    for (target, value) in statement.assignments() {
        let factors = split_outside(value, '*');
        let mut lists = factors.iter().filter_map(|it| it.strip_prefix('[')?.strip_suffix(']'));
        match lists.next() {
            Some(list) if factors.len() == 2 && !list.contains(" for ") => {
                return owned(target, list)
            }
            // A row that is written out here is made anew each time.
            Some(list) if list.contains(" for ") && !list.starts_with('[') => {
                let (row, source) = list.split_once(" for ")?;
                return owned(target, row)
                    .filter(|_| last_name(row) == row && !source.starts_with(row));
            }
            _ => {}
        }
        if let Some((_, filled)) = value.split_once(".fill(").or(value.split_once("nCopies(")) {
            let row = split_outside(filled.split(")).map").next()?, ',').pop()?;
            return owned(target, row.strip_suffix(')')?).filter(|_| !value.contains(".map("));
        }
    }
    if let Some(arguments) = code.strip_prefix("Arrays.fill(") {
        let (board, row) = arguments.strip_suffix(')')?.split_once(',')?;
        return owned(board, row);
    }
    // Or a loop does nothing but store one row.
    let head = *heads_of(statements, place).first().unwrap_or(&place);
    let is_alone =
        head != place && statements[head].is_loop() && block(statements, head).len() == 2;
    let store = if is_alone {
        &statement.code
    } else {
        statement.code.strip_prefix("for")?.split_once(')')?.1
    };
    let row = last_name(store.trim_end_matches(')'));
    let board = store.trim_start().trim_start_matches("self.").split(['[', '.', ' ']).next()?;
    let is_stored = ["=", "append(", "push(", "add(", ","]
        .iter()
        .any(|it| store.trim_end_matches(')').trim_end_matches(row).trim_end().ends_with(it));
    owned(board, row).filter(|_| {
        is_stored && !store.contains("][") && (!is_alone || !statements[head].mentions(row))
    })
}

/// Whether this expression, or the one value that this name is given, makes a row.
fn is_row(statements: &[Statement], row: &str) -> bool {
    let makes_row = |value: &str| {
        let value = value.replace(' ', "");
        NEW_ROWS.iter().any(|start| value.starts_with(start))
            || (value.starts_with("new") && value.contains('['))
            || value.ends_with("]") && value.contains("*[")
    };
    let assignments = statements.iter().flat_map(Statement::assignments);
    let values: Vec<&str> = assignments
        .filter(|(target, _)| last_name(target) == row)
        .map(|(_, value)| value)
        .collect();
    makes_row(row) || matches!(values[..], [value] if makes_row(value))
}

pub fn shared_variable(recursion: &Recursion, language: LanguageId) -> Option<Fact> {
    let &Recursion { function, call, .. } = recursion;
    for &head in &recursion.loops {
        let Some(start) = function[head].code.strip_prefix("for") else { continue };
        let start = start.trim_start_matches([' ', '(']);
        let in_loop = block(function, head);
        let after_call = &in_loop[call - head + 1..];
        let variable = start.split(['=', ' ']).next()?;
        let is_shared = if matches!(language, Python | Pypy) {
            // The loop goes on by itself, so only a use after the call sees the change.
            let is_global = function.iter().any(|it| {
                starts_with_word(&it.code, &["global", "nonlocal"]) && it.mentions(variable)
            });
            (is_global || variable.starts_with("self."))
                && after_call.iter().any(|it| it.mentions(variable))
        } else {
            let is_restored = after_call
                .iter()
                .flat_map(Statement::assignments)
                .any(|(target, _)| target == variable);
            let is_plain = start[variable.len()..].trim_start().starts_with('=')
                && last_name(variable) == variable;
            is_plain
                && !is_restored
                && !function[0].mentions(variable)
                && !function.iter().any(|it| declares(it, variable))
        };
        if is_shared {
            let text = format!("`{variable}` is not local to the function, so the recursive call on line {} changes it under this loop: declare it in the loop", function[call].line);
            return Some(Fact { lines: vec![function[head].line], text });
        }
    }
    None
}

fn declares(statement: &Statement, variable: &str) -> bool {
    // Such as `int row, column`, and Go's `row, column := 0, 0`.
    let is_list = statement.code.contains(":=")
        || !statement.code.contains('(')
        || starts_with_word(&statement.code, &["int", "let", "var"]);
    let is_declared = |(before, after): (&str, &str)| {
        let has_type =
            !last_name(before).is_empty() && !["for", "return"].contains(&last_name(before));
        has_type
            || after.starts_with(":=")
            || (is_list && (before.ends_with(',') || after.starts_with(',')))
    };
    !statement.code.starts_with("static") && statement.uses(variable).any(is_declared)
}
