//! A problem made of the user's own programs: a reference, generators, a checker and a validator, given
//! one by one or as a folder.

mod choices;
mod definition;
mod folder;
mod helper;
mod helper_builder;
mod hooks;
mod includes;
mod input;
mod metadata;
mod oracle;
mod package;
mod problem;
mod programs;
mod recipes;
mod roles;
mod shrink;
mod suite;
mod variation;

pub use definition::{Definition, Overrides};
pub use folder::{find, is_problem};
pub use includes::{TESTLIB_CURE, find_testlib};
pub use problem::CustomProblem;

/// Seeds stay below this, so that any generator can read one into an `int`.
const SEEDS: u64 = 1_000_000_000;
