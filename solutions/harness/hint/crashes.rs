//! Why a program crashed, ran out of memory, or failed only after other cases.

use super::evidence::Evidence;
use super::{Finding, Kind};
use crate::judge::{Failure, Run, Verdict};
use crate::language::{LanguageId, Mode};
use crate::process::is_bad_access;

/// How runtimes say that the stack is full.
const OVERFLOWS: [&str; 7] = [
    "RecursionError",
    "StackOverflowError",
    "Maximum call stack size",
    "overflowed its stack",
    "stack-overflow",
    "stack overflow",
    "goroutine stack exceeds",
];
const NO_SUCH_FILE: [&str; 6] = [
    "FileNotFoundError",
    "FileNotFoundException",
    "NoSuchFileException",
    "ENOENT",
    "kind: NotFound",
    "no such file or directory",
];

pub fn hint(evidence: &Evidence) -> Option<Finding> {
    symptom(evidence).map(|text| Kind::Symptom.says(text))
}

fn symptom(evidence: &Evidence) -> Option<&'static str> {
    let failed = evidence.fault.run()?;
    let is_memory = failed.verdict() == Verdict::MemoryLimit;
    let strict = strict_rerun(evidence, failed);
    let hint = if failed.ran_after.is_some() {
        shared_process(evidence, is_memory, strict.as_ref())
    } else if has_overflowed(evidence, failed, strict.as_ref()) {
        if failed.case.n().is_some_and(|n| n > 100) {
            "the recursion is too deep for the stack: it never ends, or it takes a \
             call for each row of a huge board"
        } else {
            "the recursion never ends: each call must come nearer to the base case, which must be \
             reached and must return"
        }
    } else if is_memory
        && strict.is_some_and(|run| needs_less_memory(&run, failed))
        && evidence.language() == Some(LanguageId::Java)
    {
        "under the site's JVM flags garbage counts as memory: do not copy a list, or \
         make any new object, at each step; change one list and undo the change"
    } else if evidence.says(&NO_SUCH_FILE)
        && evidence.problem.method.is_none()
        && !evidence.text.is_empty()
    {
        "the site has no input file: read from stdin"
    } else {
        return None;
    };
    Some(hint)
}

/// Only for a failure that does not explain itself.
fn strict_rerun(evidence: &Evidence, failed: &Run) -> Option<Run> {
    evidence.renew_budget();
    let is_silent = match failed.verdict() {
        Verdict::MemoryLimit => true,
        Verdict::RuntimeError => evidence.said().is_empty(),
        _ => false,
    };
    if !is_silent && failed.ran_after.is_none() {
        return None;
    }
    evidence.rerun(evidence.program, failed.case.clone(), Mode::Strict)
}

fn has_overflowed(evidence: &Evidence, failed: &Run, strict: Option<&Run>) -> bool {
    // A native program says nothing, but it dies with its whole stack in use.
    let has_bad_access =
        matches!(failed.failure, Some(Failure::Crashed(exit)) if is_bad_access(exit));
    let has_filled_stack = failed.usage.peak_kb.unwrap_or(0) > failed.limits.stack_kb / 10 * 9;
    let says_so = |run: &Run| OVERFLOWS.iter().any(|phrase| run.end_of_stderr.contains(phrase));
    evidence.says(&OVERFLOWS) || (has_bad_access && has_filled_stack) || strict.is_some_and(says_so)
}

/// A run that was stopped for its time counts only if it was far from the limit on memory.
fn needs_less_memory(strict: &Run, failed: &Run) -> bool {
    match strict.verdict() {
        Verdict::Accepted => true,
        Verdict::TimeLimit => strict.usage.peak_kb.unwrap_or(0) < failed.limits.memory_kb / 2,
        _ => false,
    }
}

fn shared_process(evidence: &Evidence, is_memory: bool, strict: Option<&Run>) -> &'static str {
    let is_c_family = matches!(evidence.language(), Some(LanguageId::C | LanguageId::Cpp));
    let fails_on_dirty_memory = strict
        .is_some_and(|run| matches!(run.verdict(), Verdict::WrongAnswer | Verdict::RuntimeError));
    if is_memory {
        "memory adds up from case to case: what one case allocates is never freed, or \
         is still held afterwards"
    } else if is_c_family && fails_on_dirty_memory {
        "memory is read before it is initialised: what comes from `new` or `malloc` \
         holds whatever an earlier case left there"
    } else if is_c_family {
        "a global or a static keeps its value from the last case, so reset it at the \
         start of the method; or else a variable or an array is read before it is \
         initialised"
    } else {
        "a global, a static field, a class attribute or a default argument keeps its \
         value from the last case; reset it at the start of the method, or make it a \
         local variable"
    }
}
