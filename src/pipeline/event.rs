//! What the pipeline tells whoever is watching.

use super::{CaseResult, Environment};
use crate::messages::Warning;
use crate::stress::fuzz::FuzzStats;

pub enum Event<'a> {
    Stage(Stage),
    Built {
        name: &'a str,
        environment: &'a Environment,
    },
    /// `done` cases have been run, and this is the first that has not.
    Waiting {
        name: &'a str,
        done: usize,
    },
    /// The verdict is known, and the explanation is still to come.
    Failed {
        case: &'a CaseResult,
        planned: usize,
    },
    /// An input has been run.
    Fuzzed {
        stats: &'a FuzzStats,
        noun: &'static str,
    },
    /// Something beside the verdict went wrong, such as saving a failure.
    Warning(&'a Warning),
}

#[derive(Clone, Copy, Debug)]
pub enum Stage {
    Building,
    Judging { cases: usize },
    Sweeping,
    Climbing,
    Sanitizing,
    Fuzzing,
    Shrinking,
    Diagnosing,
    LookingFurther,
    Auditing,
}
