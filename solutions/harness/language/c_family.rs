//! What C and C++ share: the flags that depend on what this machine's compiler can do, and hints.

use super::order::tool;
use super::stack::{Remedy, WRAP_MAIN};
use super::{Order, Recipe};
use crate::error::Result;
use crate::hint::Evidence;
use std::path::Path;

pub struct Dialect {
    pub extension: &'static str,
    pub compilers: &'static [&'static str],
    /// The site's first, and then older ones.
    pub standards: &'static [&'static str],
}

/// The line numbers are for the report.
const SANITIZER: [&str; 3] = ["-fsanitize=address", "-g1", "-fno-omit-frame-pointer"];
/// The site does not mind leaks. Its memory is not ours, so little that is freed is held back.
const SANITIZER_OPTIONS: &str = "detect_leaks=0:quarantine_size_mb=16:print_legend=0:\
    malloc_context_size=0:handle_abort=0:abort_on_error=0:stack_trace_format='#%n %S':strip_path_prefix=/program/";
/// Running off the end of a function is undefined: one compiler crashes, and another goes on.
const CATCH_MISSING_RETURN: &str = "-fsanitize=return";

/// `main` is the file to compile, which has been written.
pub fn recipe(order: &Order, dialect: &Dialect, main: &str) -> Result<Recipe> {
    let compiler = tool(dialect.compilers)?;
    let empty = format!("queens_driver_trial.{}", dialect.extension);
    order.write(&empty, "int main(void) { return 0; }\n")?;

    let mut flags = [order.flags, &["-Wreturn-type", "-lm"]].concat();
    for standard in dialect.standards {
        let trial = order.invoke(compiler.clone(), &[&[standard, "-fsyntax-only", &empty]]);
        if dialect.standards.len() == 1 || order.succeeds(&trial)? {
            flags.push(standard);
            break;
        }
    }
    let mut notes = Vec::new();
    if order.is_sanitized {
        let sanitizer = [&SANITIZER[..], &[CATCH_MISSING_RETURN]].concat();
        let trial = native(order, &compiler, &empty, &sanitizer);
        if order.succeeds(&trial.compile)? && order.succeeds(&trial.run)? {
            flags.extend(sanitizer);
        } else {
            notes.push("judged without AddressSanitizer, which does not work with this compiler; the site may catch a bad index that passes here".into());
        }
    }
    let reserve = format!("-Wl,--stack,{}", order.stack_bytes());
    match order.stack_remedy() {
        Remedy::None => {}
        Remedy::Thread => {
            let file = "queens_driver_stack.c";
            order.write_stack_file(file, include_str!("drivers/queens_driver_stack.c"))?;
            flags.extend([file, "-pthread", WRAP_MAIN]);
        }
        Remedy::Linker => {
            if order.succeeds(&native(order, &compiler, &empty, &[&reserve]).compile)? {
                flags.push(&reserve);
            }
        }
    }
    Ok(Recipe { notes, ..native(order, &compiler, main, &flags) })
}

fn native(order: &Order, compiler: &Path, main: &str, flags: &[&str]) -> Recipe {
    let mut recipe = order.native(compiler.into(), &[main], flags);
    recipe.run.environment.push(("ASAN_OPTIONS", SANITIZER_OPTIONS));
    // Messages are read by us too, so they must be in English and plain.
    recipe.compile.environment.push(("LC_ALL", "C"));
    recipe
}

/// `matters` says whether it could do harm that the function of this name returns nothing.
pub fn hint(evidence: &Evidence, matters: impl Fn(&str) -> bool) -> Option<String> {
    if evidence.only_status_is_wrong() {
        let remedy = "declare it as `int main`, and end it with `return 0;`";
        return Some(format!("the output is right, but main must return 0: {remedy}"));
    }
    if evidence.says(&["main' must return 'int'"]).is_some() {
        return Some("main must return 0: declare it as `int main`".into());
    }
    evidence.fault.run()?;
    if evidence.has("freopen") && always_reopens(evidence.text()) {
        let remedy = "read stdin, or put freopen between `#ifndef ONLINE_JUDGE` and `#endif`";
        return Some(format!("the site has no files of yours: {remedy}"));
    }
    let ends_without_return = |message: &str| {
        let number = message.split(": ").next()?.rsplit(':').nth(1)?;
        Some(format!(
            "the compiler's check warns that a function ends without `return`, at line {number}"
        ))
    };
    if let Some(caught) =
        evidence.said().lines().find(|line| line.contains("without returning a value"))
    {
        return ends_without_return(caught);
    }
    let mut function = "";
    for line in evidence.program.origin.as_ref()?.warnings.lines() {
        if let Some((_, heading)) = line.split_once("function '") {
            let heading = heading.split(['(', '\'']).next().unwrap_or_default();
            function = heading.rsplit([' ', ':']).next().unwrap_or_default();
        }
        let is_warning = line.contains("non-void") && line.contains("[-Wreturn-type]");
        if is_warning && !function.ends_with("main") && matters(function) {
            return ends_without_return(line);
        }
    }
    None
}

/// Whether a `freopen` stands outside every `#if`, and no test for the file comes before it.
fn always_reopens(text: &str) -> bool {
    let mut depth = 0;
    for line in text.lines().filter_map(|line| line.split("//").next()).map(str::trim) {
        depth += i32::from(line.starts_with("#if")) - i32::from(line.starts_with("#endif"));
        if ["fopen", "getenv", "access(", "/dev/stdin", "NULL, \"r"]
            .iter()
            .any(|it| line.contains(it))
        {
            return false;
        }
        if depth == 0 && line.contains("freopen") && !line.starts_with('#') {
            return true;
        }
    }
    false
}
