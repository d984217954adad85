//! Texts that look like HTML, which BOJ's form is reported to refuse with error 403.
//!
//! The list and the sizes of the gaps are from `scripts/baekjoon/submitfilter.js` in
//! BaekjoonHub/BaekjoonHub. It has no date and we cannot confirm it, so it only adds notes.

use crate::wording::shorten;

const TEXTS: [&str; 9] = [
    "-->",
    "<!--",
    "<![cdata[",
    "document.cookie",
    "document.write",
    ".parentnode",
    ".innerhtml",
    "window.location",
    "-moz-binding",
];
/// After a `<`, these count whatever follows them.
const TAGS: &str = "script style svg marquee form";
/// These count only before a sign other than `>`, so `#include <set>` is safe.
const WHOLE_TAGS: &str =
    "set meta animate applet audio bindings base body frame iframe object img image imag imge embed param video link";
/// This many signs and spaces may stand between two letters of a tag.
const LONGEST_GAP: usize = 8;
/// Of what stands before a colon, such as `std:`.
const LONGEST_PREFIX: usize = 32;

/// One for each kind of text, at its first line.
pub fn notes(source: &str) -> Vec<String> {
    let text = source.to_ascii_lowercase();
    let note = |start: usize, end: usize, way_round: &str| {
        let line = text[..start].matches('\n').count() + 1;
        let found = shorten(&source[start..end], 30);
        format!("line {line} has `{found}`, which the site's form is reported to refuse as HTML; {way_round}")
    };
    let mut notes = Vec::new();
    for refused in TEXTS {
        if let Some(start) = text.find(refused) {
            notes.push(note(start, start + refused.len(), "put a space into it, or reword it"));
        }
    }
    for (start, _) in text.match_indices('<') {
        if let Some(rest) = after_a_tag(&text[start + 1..]) {
            let way_round = "rename what follows the `<`, or give that type an alias, as in \
                `using Lines = set<int>;`";
            notes.push(note(start, text.len() - rest.len(), way_round));
            break;
        }
    }
    notes
}

/// What is left of `text`, if it starts with the name of a tag.
fn after_a_tag(text: &str) -> Option<&str> {
    let mut starts = vec![skip(text, 2 * LONGEST_GAP, is_plain_sign)];
    let prefix = skip(text, LONGEST_GAP, is_plain_sign);
    let is_in_prefix = |symbol: char| !"<>\"'".contains(symbol) && !symbol.is_whitespace();
    let length = prefix.len() - skip(prefix, LONGEST_PREFIX + 1, is_in_prefix).len();
    for (colon, _) in prefix[..length].match_indices(':') {
        starts.push(skip(&prefix[colon + 1..], LONGEST_GAP, is_plain_sign));
    }
    let ends_the_name = |rest: &&str| rest.starts_with(|symbol| is_sign(symbol) && symbol != '>');
    starts.into_iter().find_map(|start| {
        let whole = WHOLE_TAGS.split(' ').find_map(|tag| after(start, tag).filter(ends_the_name));
        whole.or_else(|| TAGS.split(' ').find_map(|tag| after(start, tag)))
    })
}

/// What follows the letters of `tag`, each of which may have a gap before it.
fn after<'a>(mut text: &'a str, tag: &str) -> Option<&'a str> {
    for letter in tag.chars() {
        text = skip(text, LONGEST_GAP, is_sign).strip_prefix(letter)?;
    }
    Some(text)
}

fn skip(mut text: &str, most: usize, is_skipped: impl Fn(char) -> bool) -> &str {
    for _ in 0..most {
        text = text.strip_prefix(&is_skipped).unwrap_or(text);
    }
    text
}

fn is_sign(symbol: char) -> bool {
    !symbol.is_ascii_alphanumeric() && symbol != '_'
}

fn is_plain_sign(symbol: char) -> bool {
    is_sign(symbol) && symbol != '<' && symbol != '>'
}
