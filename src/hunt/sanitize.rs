//! Asks a sanitized build what a C or C++ program did wrong on a case that it fails.

use super::Failing;
use crate::judge::{Judge, RunMode, Verdict, sanitizer_report};
use crate::reason::Reason;

/// A steady wrong answer on an input no larger than this is a slip of logic, and not worth a second build.
const SMALL_WEIGHT: u64 = 64;

/// The line of an access out of range, or of other undefined behaviour. It only adds to a verdict that
/// already stands, so any error in getting it means that there is none.
pub fn explain(judge: &Judge<'_>, Failing { case, run }: &Failing, varies: bool) -> Option<Reason> {
    let has_crashed = run.verdict == Verdict::RuntimeError;
    let is_suspect = run.verdict == Verdict::WrongAnswer && (varies || case.input.weight > SMALL_WEIGHT);
    if !has_crashed && !is_suspect {
        return None;
    }
    let sanitized = judge.on(judge.executor.sanitized()?);
    let stderr = sanitized.run(case, RunMode::Measured, &|| false).ok()?.stderr;
    let (report, line) = sanitizer_report(sanitized.program(), &stderr)?;
    // Sanitizers enlarge every frame, and can overflow a stack that the real build does not.
    (has_crashed || !report.starts_with("stack-overflow")).then_some(Reason::Sanitizer {
        report,
        line,
        is_second_build: true,
    })
}
