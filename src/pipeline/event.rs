//! What the pipeline tells whoever is watching.

use super::Environment;
use crate::hunt::fuzz::FuzzStats;
use crate::reason::Reason;

pub enum Event<'a> {
    Stage(Stage),
    Built {
        name: &'a str,
        environment: &'a Environment,
    },
    /// A case has been run.
    Judged {
        name: &'a str,
    },
    /// An input has been run.
    Fuzzed {
        stats: &'a FuzzStats,
        noun: &'static str,
    },
    /// Something beside the verdict went wrong, such as saving a failure.
    Warning(&'a Reason),
}

#[derive(Clone, Copy, Debug)]
pub enum Stage {
    Building,
    Judging { cases: usize },
    Fuzzing,
    Shrinking,
    Diagnosing,
    Auditing,
}
