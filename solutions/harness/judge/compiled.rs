//! Runs the compiler and the site's own check, or takes their result from the cache.

use super::cache;
use crate::error::{no_verdict, Result};
use crate::language::words::contains_any;
use crate::language::{too_slow, BuildRequest, Checked, Language, Recipe, Role};
use crate::process::{self, Exit, Finished, Limit, Limits, Report};

/// What a compiler says if a program that it started was killed.
const KILLED: [&str; 3] = ["signal terminated program", "failed due to signal", ": signal: "];

/// A recipe, and how its compiler ended.
pub struct Compiled {
    pub recipe: Recipe,
    pub exit: Exit,
    pub said: String,
    pub stopped: Option<(Limit, Limits)>,
    /// `Passes` too if the site has no check, or the file does not compile.
    pub site_check: Checked,
}

impl Compiled {
    pub fn first_that_works(language: &Language, request: &BuildRequest) -> Result<Compiled> {
        let mut shown = Compiled::follow((language.recipe)(request)?, request)?;
        let said = shown.said.clone();
        // Any other ending is success, or the trouble of the tool.
        if !matches!(shown.exit, Exit::Status(1 | 2)) {
            return Ok(shown);
        }
        let in_a_file = format!(".{}:", language.extensions[0]);
        for fallback in std::mem::take(&mut shown.recipe.fallbacks) {
            if !(fallback.applies)(&said) {
                continue;
            }
            let mut next = Compiled::follow((fallback.recipe)(request)?, request)?;
            let works = next.exit == Exit::Status(0);
            match fallback.role {
                Role::OnlyExplains if works => {
                    shown.recipe.compiler_note = Some(fallback.note.into())
                }
                _ if works => {
                    if !fallback.note.is_empty() {
                        next.recipe.notes.push(fallback.note.into());
                    }
                    return Ok(next);
                }
                // A tool that lacks the version has no word about any file.
                Role::BuildsOrExplains if next.said.contains(&in_a_file) => shown = next,
                _ => {}
            }
        }
        Ok(shown)
    }

    fn follow(recipe: Recipe, request: &BuildRequest) -> Result<Compiled> {
        let entry = cache::Entry::of(&recipe, request);
        let mut compiled = match entry.as_ref().and_then(cache::Entry::restore) {
            Some(restored) if restored.has_passed_site_check => return Ok(Compiled::kept(recipe)),
            Some(_) => Compiled::kept(recipe),
            None => Compiled::by_the_compiler(recipe, request)?,
        };
        if compiled.exit != Exit::Status(0) {
            return Ok(compiled);
        }
        if let Some(check) = &compiled.recipe.site_check {
            compiled.site_check = check(request, &compiled.said)?;
        }
        // A check may need what the compiler says, so a build that fails it is made again.
        if !matches!(compiled.site_check, Checked::Fails(_)) {
            entry.and_then(|entry| entry.store(compiled.site_check == Checked::Passes));
        }
        Ok(compiled)
    }

    fn kept(recipe: Recipe) -> Compiled {
        Compiled {
            recipe,
            exit: Exit::Status(0),
            said: String::new(),
            stopped: None,
            site_check: Checked::Passes,
        }
    }

    fn by_the_compiler(recipe: Recipe, request: &BuildRequest) -> Result<Compiled> {
        let (finished, limits) = request.workspace.run_tool(&recipe.compile, request.time)?;
        let Finished { report: Report { exit, usage }, stdout, stderr } = finished;
        // The file is to blame only if the compiler was at work on it for nearly all that time.
        let was_at_work = usage.cpu.is_some_and(|cpu| cpu >= limits.wall.mul_f64(0.8));
        if usage.wall > limits.wall && !was_at_work {
            return Err(too_slow(&recipe.compile, limits.wall));
        }
        let said = stderr.start() + &stdout.start();
        let stopped = limits.exceeded_by(usage).map(|limit| (limit, limits));
        if exit != Exit::Status(0) {
            request.workspace.check_room(process::ROOM_FOR_A_BUILD)?;
            let we_stopped_it = stopped.is_some() || stderr.overflowed || stdout.overflowed;
            if let Some(death) = death(exit, &said) {
                if !we_stopped_it {
                    let compiler = recipe.compile.program.display();
                    no_verdict!("cannot compile with '{compiler}': {death}");
                }
            }
        }
        Ok(Compiled { recipe, exit, said, stopped, site_check: Checked::Passes })
    }
}

/// How a compiler was killed, or a program that it had started, if one was.
fn death(exit: Exit, said: &str) -> Option<String> {
    // A shell script tells of a signal by adding 128 to it.
    if !matches!(exit, Exit::Status(0..=128)) {
        return Some(format!("it {}", process::describe(exit)));
    }
    said.lines().find(|line| is_from_tool(line) && contains_any(line, &KILLED)).map(String::from)
}

/// Such a line starts with `g++:`, where one about the source starts with `Main.cpp:3:1:`.
fn is_from_tool(line: &str) -> bool {
    let first_word = line.split(' ').next().unwrap_or_default();
    first_word.ends_with(':') && first_word.matches(':').count() == 1
}
