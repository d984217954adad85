//! What C and C++ share: the flags that depend on what this machine's compiler can do.

use super::code::{is_in_name, only_code, LIKE_C};
use super::newer::is_older;
use super::outline::closing_bracket;
use super::request::{tool, versioned_tool};
use super::stack::{Remedy, WRAP_MAIN};
use super::{pragmas, BuildRequest, LanguageId, Purpose, Recipe, Tool, Traces};
use crate::error::Result;
use crate::process::{find_program, Exit, Limits};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Duration;

pub struct Dialect {
    pub extension: &'static str,
    /// GCC comes first.
    pub compilers: &'static [&'static str],
    /// The site's first, and then older ones.
    pub standards: &'static [&'static str],
    /// These make Clang take what the sites' GCC takes.
    pub for_clang: &'static [&'static str],
    /// These do the same for a GCC from `STRICT_GCC` on. An old one would refuse such flags.
    pub for_a_strict_gcc: &'static [&'static str],
    /// A program that does nothing, but needs the standard library.
    pub trial: &'static str,
}

/// From this version on, GCC refuses some C that it used to warn of.
pub const STRICT_GCC: &str = "14";

pub const CLANG_FOR_GCC: &str =
    "built with Clang, since no GCC was found; the site has GCC, and may accept this file";

/// An older Clang warns of a flag of ours that it does not know. GCC has headings that say nothing.
pub const TRACES: Traces =
    Traces { openings: &[], noise: &["option '-Wno-", "At global scope:", "At top level:"] };

pub const SANITIZE: &str = "-fsanitize=address,undefined";
/// The line numbers are for the report. AddressSanitizer says more clearly what `object-size` would.
const SANITIZERS: &[&str] = &[
    SANITIZE,
    "-fno-sanitize=object-size",
    "-fno-sanitize-recover=all",
    "-g1",
    "-fno-omit-frame-pointer",
    // Where Linux makes addresses very random, an older runtime at times loops at the start.
    #[cfg(target_os = "linux")]
    "-no-pie",
];
/// Without this, GCC lets any index pass into the last member of a class. Clang needs no telling.
const STRICT_BOUNDS: [&str; 2] = ["-fsanitize=bounds-strict", "-fno-sanitize-recover=all"];
/// The site does not mind leaks. Its memory is not ours, so little that is freed is held back.
/// libc++ marks a vector's spare room as out of bounds, which the site's library does not.
const ADDRESS_OPTIONS: &str = "detect_container_overflow=0:\
    detect_leaks=0:quarantine_size_mb=16:print_legend=0:\
    malloc_context_size=0:handle_abort=0:abort_on_error=0:stack_trace_format='#%n %S':strip_path_prefix=/program/";
const UNDEFINED_OPTIONS: &str =
    "print_stacktrace=1:print_summary=1:stack_trace_format='#%n %S':strip_path_prefix=/program/";

/// Level 0 builds fastest, and keeps every line.
const WARNINGS: [&str; 4] = ["-O0", "-Wall", "-Wempty-body", "-Wno-sign-compare"];
/// Other undefined behaviour is often harmless, and would end the run before a bad index.
const ONLY_INDICES: [&str; 3] =
    ["-fno-sanitize=undefined", "-fsanitize=bounds", "-fno-sanitize-recover=all"];
const SYMBOLIZER: &str = "ASAN_SYMBOLIZER_PATH";

/// The sites' GCC. On a Mac that name is Clang's, and a real one has its version in its name.
/// Returns also whether it had to be Clang.
pub fn gcc(request: &BuildRequest, dialect: &Dialect) -> Result<(PathBuf, bool)> {
    let versioned = || versioned_tool(dialect.compilers[0]);
    let usual = tool(dialect.compilers).or_else(|error| versioned().ok_or(error))?;
    if !is_clang(request, &usual)? {
        return Ok((usual, false));
    }
    let Some(other) = versioned() else { return Ok((usual, true)) };
    let is_fit = !is_clang(request, &other)?
        && (!request.options.is_sanitized || has_sanitizers(request, dialect, &other)?);
    Ok(if is_fit { (other, false) } else { (usual, true) })
}

fn is_clang(request: &BuildRequest, compiler: &Path) -> Result<bool> {
    Ok(request.version_of(compiler)?.contains("clang"))
}

/// The submitted text, as the compiler gets it.
pub fn text(request: &BuildRequest) -> String {
    let text = with_closed_main(request);
    let Some(name) = name_in_traces(request) else { return text };
    let quoted = name.replace('\\', r"\\").replace('"', "\\\"");
    format!("#line 1 \"{quoted}\"\n{text}")
}

/// GCC quotes its lines from the file of this name, so that is a whole path if GCC can read it.
fn name_in_traces(request: &BuildRequest) -> Option<String> {
    let original = request.original?;
    Some(original.usable_file.as_ref().unwrap_or(&original.name).clone())
}

/// Our driver renames a solution's own `main`, which may then no longer end without `return`.
fn with_closed_main(request: &BuildRequest) -> String {
    let mut text = request.source.text.clone();
    if request.signature.is_none() {
        return text;
    }
    let code = only_code(&text, LIKE_C);
    for (start, _) in code.rmatch_indices("main") {
        let Some((head, body)) = code[start + "main".len()..].split_once('{') else { continue };
        if code[..start].ends_with(is_in_name)
            || !head.trim_start().starts_with('(')
            || head.contains(';')
        {
            continue;
        }

        if let Some(end) = closing_bracket(body, '{', '}') {
            text.insert_str(code.len() - body.len() + end, "__builtin_unreachable();");
            break;
        }
    }
    text
}

/// `main` is the file to compile, which has been written.
pub fn recipe(
    request: &BuildRequest,
    dialect: &Dialect,
    compiler: PathBuf,
    main: &str,
) -> Result<Recipe> {
    let empty = write_trial(request, dialect)?;
    let mut flags = Vec::new();
    // On Windows the functions of math.h need no library, and MSVC has none of that name.
    if cfg!(unix) {
        flags.push("-lm");
    }
    if !request.options.is_sanitized && !request.options.prefers_clang {
        flags.extend(leniencies(request, dialect, &compiler)?);
    }
    let accepts = |flag: &str| {
        request.succeeds(&request.invoke(compiler.clone(), &[&[flag, "-fsyntax-only", &empty]]))
    };
    for standard in dialect.standards {
        if dialect.standards.len() == 1 || accepts(standard)? {
            flags.push(standard);
            break;
        }
    }
    // The later flag wins, so a site may name another standard.
    flags.extend(request.options.flags);
    let mut notes = Vec::new();
    let finds_faults = request.purpose == Purpose::FindingFaults;
    if finds_faults {
        flags.extend(WARNINGS);
    }
    // Where the site has the sanitizers, the build for finding faults is never run.
    if request.options.is_sanitized != finds_faults {
        if has_sanitizers(request, dialect, &compiler)? {
            flags.extend(SANITIZERS);
            if finds_faults {
                flags.extend(ONLY_INDICES);
            }
            if accepts(STRICT_BOUNDS[0])? {
                flags.extend(STRICT_BOUNDS);
            }
        } else {
            notes.push("judged without the sanitizers, which do not work with this compiler; the site may catch a bad index that passes here".into());
        }
    }
    // Another program's libstdc++-6.dll may come first on PATH. A sanitizer needs its own DLL.
    if cfg!(windows) && !flags.contains(&SANITIZE) {
        flags.push("-static");
    }
    let clock = format!("queens_driver_clock.{}", dialect.extension);
    if request.signature.is_some() {
        request.write(&clock, include_str!("drivers/queens_driver_clock.c"))?;
        flags.push(&clock);
    }
    let beside = request.original.and_then(|original| original.folder.as_ref()?.to_str());
    if let Some(folder) = beside {
        flags.extend(["-iquote", folder]);
    }
    // A sanitizer lists every call, and ours stands for the site's.
    let renaming = format!("-fdebug-prefix-map={main}=(the site's call)");
    if request.original.is_some() && request.options.is_sanitized {
        flags.push(&renaming);
    }
    let reserve = request.stack_flag();
    match request.stack_remedy() {
        Remedy::None => {}
        Remedy::Thread => {
            let file = "queens_driver_stack.c";
            request.write_stack_file(file, include_str!("drivers/queens_driver_stack.c"))?;
            flags.extend([file, "-pthread", WRAP_MAIN]);
        }
        Remedy::Linker => {
            if request.succeeds(&native(request, &compiler, &empty, &[&reserve]).compile)? {
                flags.push(&reserve);
            }
        }
    }
    let mut recipe = native(request, &compiler, main, &flags);
    if request.options.forbids_optimize && request.source.text.contains("optimize") {
        let compile = recipe.compile.clone();
        let file = main.to_owned();
        recipe.site_check =
            Some(Box::new(move |request, _| pragmas::check(request, &compile, &file)));
    }
    let mut strict_run = recipe.run.clone();
    // glibc then fills each new block with this pattern.
    strict_run.environment.push(("MALLOC_PERTURB_", "254".into()));
    Ok(Recipe { notes, strict_run: Some(strict_run), file: name_in_traces(request), ..recipe })
}

fn leniencies(
    request: &BuildRequest,
    dialect: &Dialect,
    compiler: &Path,
) -> Result<&'static [&'static str]> {
    if is_clang(request, compiler)? {
        return Ok(dialect.for_clang);
    }
    let gcc = Tool::of(LanguageId::C, &request.version_of(compiler)?);
    let is_strict = gcc.is_some_and(|gcc| !is_older(&gcc.version, STRICT_GCC));
    Ok(if is_strict { dialect.for_a_strict_gcc } else { &[] })
}

pub fn write_trial(request: &BuildRequest, dialect: &Dialect) -> Result<String> {
    let file = format!("queens_driver_trial.{}", dialect.extension);
    request.write(&file, dialect.trial)?;
    Ok(file)
}

/// Whether a program that this compiler builds with them runs. Each compiler is tried only once.
pub fn has_sanitizers(request: &BuildRequest, dialect: &Dialect, compiler: &Path) -> Result<bool> {
    static KNOWN: Mutex<BTreeMap<PathBuf, bool>> = Mutex::new(BTreeMap::new());
    let mut known = KNOWN.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
    if let Some(&works) = known.get(compiler) {
        return Ok(works);
    }
    let trial = native(request, compiler, &write_trial(request, dialect)?, SANITIZERS);
    let mut works = request.succeeds(&trial.compile)?;
    if works {
        // A runtime that does not suit the system may never reach `main`.
        let limits = Limits { stack_kb: 0, ..Limits::on_cpu(Duration::from_secs(1), 1024) };
        let report = request.workspace.run_within(&trial.run, limits)?.report;
        limits.check_not_starved(report.usage)?;
        works = report.exit == Exit::Status(0);
    }
    known.insert(compiler.into(), works);
    Ok(works)
}

fn native(request: &BuildRequest, compiler: &Path, main: &str, flags: &[&str]) -> Recipe {
    let mut recipe = request.native(compiler.into(), &[main], flags);
    let environment = &mut recipe.run.environment;
    environment.push(("ASAN_OPTIONS", ADDRESS_OPTIONS.into()));
    environment.push(("UBSAN_OPTIONS", UNDEFINED_OPTIONS.into()));
    // Clang's runtime may look for it under a name with a version in it.
    let symbolizer =
        std::env::var_os(SYMBOLIZER).or(find_program("llvm-symbolizer").map(Into::into));
    environment.extend(symbolizer.map(|path| (SYMBOLIZER, path)));
    // Messages are read by us too, so they must be in English and plain.
    recipe.compile.environment.push(("LC_ALL", "C".into()));
    recipe
}
