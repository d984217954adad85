//! What C and C++ share: the flags that depend on what this machine's compiler can do.

use super::request::tool;
use super::stack::{Remedy, WRAP_MAIN};
use super::{BuildRequest, Purpose, Recipe};
use crate::error::Result;
use crate::process::find_program;
use std::path::Path;

pub struct Dialect {
    pub extension: &'static str,
    pub compilers: &'static [&'static str],
    /// The site's first, and then older ones.
    pub standards: &'static [&'static str],
}

/// The line numbers are for the report. AddressSanitizer says more clearly what `object-size` would.
const SANITIZERS: &[&str] = &[
    "-fsanitize=address,undefined",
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
const ADDRESS_OPTIONS: &str = "detect_leaks=0:quarantine_size_mb=16:print_legend=0:\
    malloc_context_size=0:handle_abort=0:abort_on_error=0:stack_trace_format='#%n %S':strip_path_prefix=/program/";
const UNDEFINED_OPTIONS: &str =
    "print_stacktrace=1:print_summary=1:stack_trace_format='#%n %S':strip_path_prefix=/program/";

/// Level 0 builds fastest, and keeps every line.
const WARNINGS: [&str; 4] = ["-O0", "-Wall", "-Wempty-body", "-Wno-sign-compare"];
/// Other undefined behaviour is often harmless, and would end the run before a bad index.
const ONLY_INDICES: [&str; 3] =
    ["-fno-sanitize=undefined", "-fsanitize=bounds", "-fno-sanitize-recover=all"];
const SYMBOLIZER: &str = "ASAN_SYMBOLIZER_PATH";

/// `main` is the file to compile, which has been written.
pub fn recipe(request: &BuildRequest, dialect: &Dialect, main: &str) -> Result<Recipe> {
    let compiler = tool(dialect.compilers)?;
    let empty = format!("queens_driver_trial.{}", dialect.extension);
    request.write(&empty, "int main(void) { return 0; }\n")?;

    let mut flags = [request.options.flags, &["-Wreturn-type", "-lm"]].concat();
    let accepts = |flag: &str| {
        request.succeeds(&request.invoke(compiler.clone(), &[&[flag, "-fsyntax-only", &empty]]))
    };
    for standard in dialect.standards {
        if dialect.standards.len() == 1 || accepts(standard)? {
            flags.push(standard);
            break;
        }
    }
    let mut notes = Vec::new();
    let finds_faults = request.purpose == Purpose::FindingFaults;
    if finds_faults {
        flags.extend(WARNINGS);
    }
    // Where the site has the sanitizers, the build for finding faults is never run.
    if request.options.is_sanitized != finds_faults {
        if runs_with_sanitizers(request, &compiler, &empty)? {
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
    let reserve = format!("-Wl,--stack,{}", request.stack_bytes());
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
    let recipe = native(request, &compiler, main, &flags);
    let mut strict_run = recipe.run.clone();
    // glibc then fills each new block with this pattern.
    strict_run.environment.push(("MALLOC_PERTURB_", "254".into()));
    Ok(Recipe { notes, strict_run: Some(strict_run), ..recipe })
}

pub fn runs_with_sanitizers(request: &BuildRequest, compiler: &Path, file: &str) -> Result<bool> {
    let trial = native(request, compiler, file, SANITIZERS);
    Ok(request.succeeds(&trial.compile)? && request.succeeds(&trial.run)?)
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
