//! What a language is given to build one program, and what it gives back.

use super::original::Original;
use super::{Options, OtherVersion, Signature};
use crate::error::{no_verdict, Error, Result};
use crate::files::source::Source;
use crate::process::{self, Exit, Finished, Invocation, Workspace};
use crate::wording;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Duration;

/// The program's folder, inside its workspace. Its input and its answers stay outside.
const FOLDER: &str = "program";

pub struct BuildRequest<'a> {
    pub source: &'a Source,
    /// `None` for a whole program, which needs no driver.
    pub signature: Option<Signature>,
    /// Only under `queens run`.
    pub original: Option<&'a Original>,
    pub options: Options,
    pub purpose: Purpose,
    pub stack_kb: u64,
    /// For each run of a tool.
    pub time: Duration,
    pub workspace: &'a Workspace,
    /// Whether the build may be kept. A user's file may need more than what is in its folder.
    pub is_cacheable: bool,
    /// The name and the content of each file that was written for the compiler.
    pub written: RefCell<BTreeMap<String, Vec<u8>>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// The build that the site would make. Only this one is timed.
    Judging,
    /// The same for an export, in which nothing may clash with the site's own code.
    Pasting,
    /// For `queens run`: with no rule of the site's version, and in the user's own folder.
    Running,
    /// For Rust: see counter.rs.
    CountingWork,
    /// For C and C++, after a failure: more warnings, and a check on each index.
    FindingFaults,
}

/// How a program is run.
#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    /// As on the site. Only such a run gives a verdict.
    Usual,
    /// The same for a race, after calls on this smaller board. It gives no verdict.
    WarmedOn(usize),
    /// So as to bring a hidden fault to light: with a small stack and heap, or dirty memory.
    Strict,
    /// It ends by telling on stderr which lines never ran.
    Traced,
}

#[derive(Default)]
pub struct Recipe {
    pub compile: Invocation,
    /// What to try, in this order, if it does not compile.
    pub fallbacks: Vec<Fallback>,
    pub site_check: Option<SiteCheck>,
    pub run: Invocation,
    pub strict_run: Option<Invocation>,
    pub traced_run: Option<Invocation>,
    /// What the compiler calls the submitted file, if not as `BuildRequest::file` says.
    pub file: Option<String>,
    /// What we put before the user's first line.
    pub injected: String,
    /// Says where this machine falls short of the site.
    pub notes: Vec<String>,
    /// Is said after a CE or an RE, if another compiler could well give another verdict.
    pub compiler_note: Option<String>,
}

/// Looks for an error that the site would give for a file that compiles here. It is given what our
/// compiler said.
pub type SiteCheck = Box<dyn Fn(&BuildRequest, &str) -> Result<Checked>>;

#[derive(PartialEq)]
pub enum Checked {
    Passes,
    Fails(String),
    /// It passes, with this note: what went unchecked, or what the site may do otherwise.
    Noted(String),
}

/// What to try if a file does not compile.
#[derive(Clone, Copy)]
pub struct Fallback {
    pub recipe: fn(&BuildRequest) -> Result<Recipe>,
    /// Is said if this one works, unless it is empty.
    pub note: &'static str,
    /// Whether it is worth trying after what the first compiler said.
    pub applies: fn(&str) -> bool,
    pub role: Role,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// If it works, the file is judged as it built it.
    Builds,
    /// The same, and if it fails too, its errors are those that are shown.
    BuildsOrExplains,
    /// The site does not have it. If it works, the note says why the file does not compile.
    OnlyExplains,
}

impl BuildRequest<'_> {
    /// What the submitted file is called here.
    pub fn file(&self, extension: &str) -> String {
        format!("{}.{extension}", if self.signature.is_some() { "Solution" } else { "Main" })
    }

    /// For a whole program under `queens run`: the user's own file, or else a copy of this `text`
    /// that has the same name.
    pub(super) fn script_to_run(&self, text: impl AsRef<[u8]>) -> Result<Option<String>> {
        let (Some(original), None) = (self.original, &self.signature) else { return Ok(None) };
        if original.usable_file.is_some() {
            return Ok(original.usable_file.clone());
        }
        self.write(original.base_name(), text)?;
        Ok(Some(self.path_of(original.base_name())))
    }

    pub(super) fn write(&self, name: &str, content: impl AsRef<[u8]>) -> Result<()> {
        self.written.borrow_mut().insert(name.into(), content.as_ref().into());
        self.workspace.write(&format!("{FOLDER}/{name}"), content).map(drop)
    }

    /// Writes the submitted text, and the driver if one is needed. Returns the file to start from.
    pub(super) fn write_files(
        &self,
        file: &str,
        text: impl AsRef<[u8]>,
        (name, driver): (&str, &str),
    ) -> Result<String> {
        self.write(file, text)?;
        let Some(signature) = &self.signature else { return Ok(file.into()) };
        let prelude = if self.options.has_prelude { "1" } else { "0" };
        let driver =
            driver.replace("QUEENS_CALL", &signature.call).replace("QUEENS_PRELUDE", prelude);
        self.write(name, driver.replace("QUEENS_ANSWER", signature.type_name))?;
        Ok(name.into())
    }

    pub fn folder(&self) -> PathBuf {
        self.workspace.path().join(FOLDER)
    }

    /// The whole path of one of our files, for a program that may run in another folder.
    pub(super) fn path_of(&self, name: &str) -> String {
        self.folder().join(name).display().to_string()
    }

    pub(super) fn invoke(&self, program: PathBuf, arguments: &[&[&str]]) -> Invocation {
        Invocation { folder: Some(self.folder()), ..Invocation::new(program, &arguments.concat()) }
    }

    pub(super) fn trial(&self, invocation: &Invocation, time: Duration) -> Result<Finished> {
        trial(self.workspace, invocation, time)
    }

    /// Whether a tool succeeds, as a trial of what it can do.
    pub(super) fn succeeds(&self, invocation: &Invocation) -> Result<bool> {
        Ok(self.trial(invocation, self.time)?.report.exit == Exit::Status(0))
    }

    pub(super) fn answer_of(&self, invocation: &Invocation) -> Result<String> {
        answer_of(self.workspace, invocation, self.time)
    }

    pub fn version_of(&self, tool: &Path) -> Result<String> {
        version_of(self.workspace, tool, "--version", self.time)
    }

    /// For a compiler that makes a binary. `-o` goes between `before` and `after`.
    pub(super) fn native(&self, compiler: PathBuf, before: &[&str], after: &[&str]) -> Recipe {
        let binary = format!("Main{EXE_SUFFIX}");
        let compile = self.invoke(compiler, &[before, &["-o", &binary], after]);
        Recipe { compile, run: self.invoke(self.folder().join(binary), &[]), ..Recipe::default() }
    }
}

/// A trial that ran out of time, or of room, proves nothing about the tool.
fn trial(workspace: &Workspace, invocation: &Invocation, time: Duration) -> Result<Finished> {
    let (finished, limits) = workspace.run_tool(invocation, time)?;
    if finished.report.usage.wall > limits.wall {
        return Err(too_slow(invocation, time));
    }
    if finished.report.exit != Exit::Status(0) {
        workspace.check_room(process::ROOM_FOR_A_BUILD)?;
    }
    Ok(finished)
}

/// What a tool prints, and after that its complaints.
fn answer_of(workspace: &Workspace, invocation: &Invocation, time: Duration) -> Result<String> {
    let finished = trial(workspace, invocation, time)?;
    Ok(finished.stdout.start() + &finished.stderr.start())
}

/// What a tool prints when it is asked with this word. Each tool is asked only once.
pub(super) fn version_of(
    workspace: &Workspace,
    tool: &Path,
    word: &str,
    time: Duration,
) -> Result<String> {
    static KNOWN: Mutex<BTreeMap<PathBuf, String>> = Mutex::new(BTreeMap::new());
    let mut known = KNOWN.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
    if !known.contains_key(tool) {
        let folder = Some(workspace.path().join(FOLDER));
        let question = Invocation { folder, ..Invocation::new(tool.into(), &[word]) };
        known.insert(tool.into(), answer_of(workspace, &question, time)?);
    }
    Ok(known[tool].clone())
}

/// The fallbacks for those of the versions that the site offers. `queens run` tries them all.
pub(super) fn on_offer(request: &BuildRequest, all: &[(OtherVersion, Fallback)]) -> Vec<Fallback> {
    let mut fallbacks = Vec::new();
    for &(version, fallback) in all {
        if request.options.offers(version) || request.purpose == Purpose::Running {
            fallbacks.push(fallback);
        }
    }
    fallbacks
}

/// The first of these programs that is on PATH.
pub(super) fn tool(names: &[&str]) -> Result<PathBuf> {
    match names.iter().find_map(|name| process::find_program(name)) {
        Some(path) => Ok(path),
        None => no_verdict!("cannot find {} on PATH; install it", names.join(" or ")),
    }
}

/// The newest of the programs on PATH that have this name and a version, such as `clang++-19`.
pub(super) fn versioned_tool(name: &str) -> Option<PathBuf> {
    (7..=30).rev().find_map(|version| process::find_program(&format!("{name}-{version}")))
}

/// For a tool that passed its limit through no fault of the user's file.
pub fn too_slow(tool: &Invocation, time: Duration) -> Error {
    Error::NoVerdict(format!(
        "'{}' did not finish within {}: it is slow to start, or the machine is busy; try again, or \
         give `queens judge` a larger --compile-limit",
        tool.program.display(),
        wording::limit(time)
    ))
}
