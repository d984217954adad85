//! The words of a user's source, without its comments and strings.

use crate::judge::Submission;
use crate::language::LanguageId;
use crate::problem::{Problem, BOJ_9663, PROBLEMS};

/// A program that has none of these words does not read stdin.
const READING_WORDS: &str = "stdin Stdin input cin scanf getchar fgets Scanner \
    InputStreamReader readLine readline readFileSync Scan Scanf Scanln";

/// What opens and closes each comment and string.
type Delimiters = &'static [(&'static str, &'static str)];

/// A lone `'` may be a lifetime. Only the character `'"'` could do harm.
const LIKE_C: Delimiters =
    &[("//", "\n"), ("/*", "*/"), ("'\"", "'"), ("'\\\"", "'"), ("\"", "\"")];
const LIKE_GO: Delimiters = &[("//", "\n"), ("/*", "*/"), ("\"", "\""), ("'", "'"), ("`", "`")];
const LIKE_PYTHON: Delimiters =
    &[("#", "\n"), ("\"\"\"", "\"\"\""), ("'''", "'''"), ("\"", "\""), ("'", "'")];

pub struct Words<'a>(Vec<&'a str>);

impl<'a> Words<'a> {
    pub fn of(submission: &'a Submission) -> Words<'a> {
        let delimiters = match submission.language().map(|language| language.id) {
            Some(LanguageId::Python | LanguageId::Pypy) => LIKE_PYTHON,
            Some(LanguageId::Go | LanguageId::JavaScript) => LIKE_GO,
            _ => LIKE_C,
        };
        let is_word = |c: char| c.is_alphanumeric() || c == '_';
        let (mut text, mut words) = (submission.text(), Vec::new());
        while let Some(first) = text.chars().next() {
            text = if is_word(first) {
                let (word, rest) = text.split_at(text.find(|c| !is_word(c)).unwrap_or(text.len()));
                words.push(word);
                rest
            } else {
                skip_comment_or_string(text, delimiters).unwrap_or(&text[first.len_utf8()..])
            };
        }
        Words(words)
    }

    /// Whether these words, with a space between each two, stand in a row.
    pub fn has(&self, phrase: &str) -> bool {
        let wanted: Vec<&str> = phrase.split(' ').collect();
        self.0.windows(wanted.len()).any(|words| words == wanted)
    }

    /// A word that differs from `name` in case and underscores, or by a letter or two.
    pub fn nearly(&self, name: &str) -> Option<&'a str> {
        let plain = |word: &str| word.to_lowercase().replace('_', "").into_bytes();
        let name = plain(name);
        self.0.iter().copied().find(|word| {
            let word = plain(word);
            let start = word.iter().zip(&name).take_while(|(a, b)| a == b).count();
            let ends = word[start..].iter().rev().zip(name[start..].iter().rev());
            start + ends.take_while(|(a, b)| a == b).count() + 2 >= name.len().max(word.len())
        })
    }

    /// Whether the file has the problem's method, or else reads stdin.
    pub fn fits(&self, problem: &Problem) -> bool {
        match &problem.method {
            Some(method) => self.has(method.name) || self.has(&method.snake_name()),
            None => {
                self.has("System in")
                    || self.has("open 0")
                    || READING_WORDS.split(' ').any(|word| self.has(word))
            }
        }
    }

    /// The problem that the file was written for, if that is plainly not `problem`.
    pub fn other_problem(&self, problem: &Problem) -> Option<&'static Problem> {
        if self.fits(problem) {
            return None;
        }
        let is_plain = |other: &&Problem| match &other.method {
            // Such a name is common elsewhere too, so it must be declared as the site does.
            Some(method) if method.name_is_common => {
                let name = method.name;
                let is_declared =
                    ["n", "int n", "self n"].iter().any(|it| self.has(&format!("{name} {it}")));
                is_declared && !self.has("main") && !self.fits(&BOJ_9663)
            }
            Some(_) => self.fits(other),
            None => self.fits(other) && !self.has("Solution"),
        };
        // A method's name is surer evidence than a word such as `input`.
        let others = PROBLEMS.iter().copied().filter(is_plain);
        others.min_by_key(|other| other.method.is_none())
    }
}

/// The text after the comment or string that `text` starts with.
fn skip_comment_or_string(text: &str, delimiters: Delimiters) -> Option<&str> {
    let (open, close) = delimiters.iter().find(|(open, _)| text.starts_with(open))?;
    let mut rest = text[open.len()..].chars();
    while !rest.as_str().starts_with(close) {
        match rest.next() {
            None => return Some(""),
            Some('\\') if open.contains(['"', '\'']) => _ = rest.next(),
            Some(_) => {}
        }
    }
    Some(&rest.as_str()[close.len()..])
}
