//! Finds and changes things in source text. The build script and the harness share this file, so
//! our approaches and a user's file get their counter in the same way.

/// What opens and closes each kind of comment and string.
pub type Delimiters = &'static [(&'static str, &'static str)];

/// Rust, C, C++ and Java. `only_code` deals with their `'x'`.
pub const LIKE_C: Delimiters = &[("//", "\n"), ("/*", "*/"), ("r#\"", "\"#"), ("\"", "\"")];

/// The text with each comment turned into spaces, and each string into a run of `"`.
/// Everything else keeps its line and its offset.
pub fn only_code(text: &str, delimiters: Delimiters) -> String {
    let mut code = String::new();
    while let Some(first) = text[code.len()..].chars().next() {
        let rest = &text[code.len()..];
        let Some(length) = delimited(rest, delimiters).or_else(|| character(rest)) else {
            code.push(first);
            continue;
        };
        let filler = if matches!(first, '/' | '#') { ' ' } else { '"' };
        for byte in rest[..length].bytes() {
            code.push(if byte == b'\n' { '\n' } else { filler });
        }
    }
    code
}

/// The length of the comment or the string that `text` starts with.
fn delimited(text: &str, delimiters: Delimiters) -> Option<usize> {
    let (open, close) = delimiters.iter().find(|(open, _)| text.starts_with(open))?;
    let mut rest = text[open.len()..].chars();
    while !rest.as_str().starts_with(close) {
        match rest.next() {
            None => return Some(text.len()),
            Some('\\') if open.starts_with(['"', '\'']) => _ = rest.next(),
            Some(_) => {}
        }
    }
    Some(text.len() - rest.as_str().len() + close.len())
}

/// The length of the `'x'` that `text` starts with. A lone `'` may be a lifetime.
fn character(text: &str) -> Option<usize> {
    let inside = text.strip_prefix('\'')?;
    let mut rest = inside.strip_prefix('\\').unwrap_or(inside).chars();
    rest.next();
    let after = rest.as_str().strip_prefix('\'')?;
    Some(text.len() - after.len())
}

pub fn is_in_name(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

/// Where `keyword` stands before `name`, as in `fn put`.
pub fn declarations(code: &str, keyword: &str, name: &str) -> Vec<usize> {
    let mut found = Vec::new();
    for (start, _) in code.match_indices(name) {
        let Some(before) = code[..start].trim_end().strip_suffix(keyword) else { continue };
        let is_apart = !before.ends_with(is_in_name) && !code[..start].ends_with(is_in_name);
        if is_apart && !code[start + name.len()..].starts_with(is_in_name) {
            found.push(before.len());
        }
    }
    found
}

/// Makes `statement` the first of each Rust function that has this name. `None` if there is none.
pub fn start_functions_with(source: &str, name: &str, statement: &str) -> Option<String> {
    let code = only_code(source, LIKE_C);
    let mut changed = source.to_owned();
    // From the end, so that the earlier offsets hold.
    for start in declarations(&code, "fn", name).into_iter().rev() {
        let Some(body) = body_offset(&code[start..]) else { continue };
        changed.insert_str(start + body, statement);
        // A `const fn` may not touch a counter.
        if let Some(before) = code[..start].trim_end().strip_suffix("const") {
            changed.replace_range(before.len()..before.len() + "const".len(), "     ");
        }
    }
    (changed != source).then_some(changed)
}

/// Just after a function's first `{`. `None` for one that a trait only declares.
fn body_offset(function: &str) -> Option<usize> {
    let mut depth = 0;
    for (offset, character) in function.char_indices() {
        match character {
            '(' | '[' => depth += 1,
            ')' | ']' => depth -= 1,
            '{' if depth == 0 => return Some(offset + 1),
            ';' if depth == 0 => return None,
            _ => {}
        }
    }
    None
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_a_real_put_gets_the_statement() {
        let changed = |source| super::start_functions_with(source, "put", "X");
        for source in
            ["// fn put() {}", "\"fn put() {}\"", "fn put_all() {} fn input() {}", "fn put(); {}"]
        {
            assert_eq!(changed(source), None, "{source}");
        }
        assert_eq!(
            changed("'\"'; /* é */ fn  put<'a>(Q { a }: Q, b: [u8; 2]) { const fn put() {} }")
                .unwrap(),
            "'\"'; /* é */ fn  put<'a>(Q { a }: Q, b: [u8; 2]) {X       fn put() {X} }"
        );
    }
}
