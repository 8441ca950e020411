//! The exit codes.

use crate::pipeline::{ErrorClass, ErrorReport, Outcome, Report};

/// How a command ended. Where several apply, the highest wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    /// Everything passed.
    Passed = 0,
    /// A solution, an audit or a check failed.
    Failed = 1,
    /// Wrong usage, unreadable input, a missing toolchain, or an audit that could not watch.
    Unusable = 2,
    /// The harness itself failed.
    Harness = 3,
    /// Ctrl-C, or a request to terminate.
    Interrupted = 130,
    /// Whoever read stdout stopped reading; shells report SIGPIPE the same way.
    ClosedPipe = 141,
}

impl Exit {
    pub fn of_error(error: &ErrorReport) -> Self {
        match error.kind {
            ErrorClass::Unusable => Self::Unusable,
            ErrorClass::Harness => Self::Harness,
            ErrorClass::Interrupted => Self::Interrupted,
        }
    }

    pub fn of_report(report: &Report) -> Self {
        let of_outcome = |outcome: &Outcome| match outcome.error() {
            Some(error) => Self::of_error(error),
            None if outcome.passed() => Self::Passed,
            None => Self::Failed,
        };
        report
            .solutions
            .iter()
            .map(of_outcome)
            .chain(report.error.iter().map(Self::of_error))
            .max()
            .unwrap_or(Self::Passed)
    }
}
