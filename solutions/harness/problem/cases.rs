//! Test cases: the published ones, and the user's own `.in`/`.out` pairs.

use super::{boards, Answer, Problem};
use crate::error::{refuse, Context, Error, Result};
use crate::files::text;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// Line n holds n, the count, and the count without symmetric images.
const PUBLISHED: &str = include_str!("../../../inputs/counts.txt");
pub const LARGEST_PUBLISHED: usize = 27;

#[derive(Clone)]
pub struct Case {
    pub name: String,
    pub input: String,
    /// The expected output. Where boards are asked for, how many there must be.
    pub expected: String,
}

impl Case {
    /// The case for one n from 1 to `LARGEST_PUBLISHED`.
    pub fn published(n: usize) -> Case {
        let count = PUBLISHED.lines().nth(n).and_then(|line| line.split_whitespace().nth(1));
        let expected = count.expect("n has a published count").into();
        Case { name: format!("{n:02}"), input: format!("{n}\n"), expected }
    }

    /// The input as a number. LeetCode writes it as `n = 4`.
    pub fn n(&self) -> Option<usize> {
        let n: u16 = self.input.trim().trim_start_matches(['n', '=', ' ']).parse().ok()?;
        (n > 0).then_some(n.into())
    }

    /// The pairs in `folder`, in natural order. Other files are ignored.
    pub fn from_folder(folder: &Path, problem: &Problem) -> Result<Vec<Case>> {
        let action = format!("read the cases in '{}'", folder.display());
        let mut pairs: BTreeMap<_, [Option<PathBuf>; 2]> = BTreeMap::new();
        for entry in folder.read_dir().or_cannot(&action)? {
            let path = entry.or_cannot(&action)?.path();
            let extension = path.extension().unwrap_or_default();
            let side = ["in", "out"].iter().position(|side| extension.eq_ignore_ascii_case(side));
            let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            // macOS leaves a `._NAME` beside each file that it copies to another system.
            if let Some(side) = side.filter(|_| !name.starts_with("._")) {
                let pair = pairs.entry((natural_key(&name), name)).or_default();
                if let Some(twin) = pair[side].replace(path) {
                    refuse!("two files differ only in spelling from '{}'", twin.display());
                }
            }
        }
        if pairs.is_empty() {
            refuse!("there are no .in/.out pairs in '{}'", folder.display());
        }
        let read = pairs.into_iter().map(|((_, name), pair)| match pair {
            [Some(input), Some(output)] => Case::read(name, input, output, problem),
            [Some(lone), _] => refuse!("'{}' has no .out file beside it", lone.display()),
            [_, lone] => {
                refuse!("'{}' has no .in file beside it", lone.unwrap_or_default().display())
            }
        });
        read.collect()
    }

    fn read(name: String, input: PathBuf, output: PathBuf, problem: &Problem) -> Result<Case> {
        let mut case = Case { name, input: text::read(&input)?, expected: text::read(&output)? };
        let bad = |path: &Path, fault: &str| Error::Usage(format!("'{}' {fault}", path.display()));
        if case.expected.trim().is_empty() {
            return Err(bad(&output, "is empty"));
        }
        if problem.method.is_some() {
            let n = case.n().ok_or_else(|| bad(&input, "must hold one integer from 1 to 65535"))?;
            case.input = format!("{n}\n");
            if problem.answer == Answer::Boards {
                let listed = || boards::read(&case.expected, n).ok().map(|boards| boards.len());
                let count = case.expected.trim().parse().ok().or_else(listed);
                let fault =
                    format!("must hold a count, or a JSON list of legal boards for n = {n}");
                case.expected = count.ok_or_else(|| bad(&output, &fault))?.to_string();
            }
        }
        Ok(case)
    }
}

/// Sorts `2` before `10`, by padding each run of digits to one length.
fn natural_key(name: &str) -> String {
    let characters: Vec<char> = name.to_lowercase().chars().collect();
    let runs = characters.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    let pad = |run: &[char]| {
        let width = if run[0].is_ascii_digit() { 40 } else { 0 };
        format!("{:0>width$}", String::from_iter(run))
    };
    runs.map(pad).collect()
}
