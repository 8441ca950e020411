//! Why a run gave no result. None of these is ever a verdict.

use std::fmt::Display;
use std::io;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// Ctrl-C, or the caller no longer wants the result.
    #[error("interrupted")]
    Interrupted,
    /// The command is missing, or is not something this machine can execute.
    #[error("cannot start {program}: {cause}")]
    CannotStart { program: String, cause: io::Error },
    /// Our own failure, or the machine's.
    #[error("the harness failed: {0}")]
    Harness(String),
}

impl Error {
    pub fn is_interruption(error: &anyhow::Error) -> bool {
        matches!(error.downcast_ref(), Some(Self::Interrupted))
    }

    /// For `map_err`: a failure of the harness while it tried to do `what`.
    pub fn harness<E: Display>(what: &str) -> impl FnOnce(E) -> Self {
        move |cause| Self::Harness(format!("cannot {what}: {cause}"))
    }
}
