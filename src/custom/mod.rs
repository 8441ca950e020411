//! A problem made of the user's own programs: a reference, generators, a checker and a validator, given
//! one by one or as a folder.

mod answers;
mod choices;
mod confirm;
mod constrained;
mod definition;
mod description;
mod digest;
mod enlarge;
mod fairness;
mod folder;
mod helper;
mod helper_builder;
mod hooks;
mod includes;
mod input;
mod knowledge;
mod learning;
mod metadata;
mod package;
mod package_tests;
mod packages;
mod patience;
mod problem;
mod programs;
mod provenance;
mod recipes;
mod roles;
mod shrink;
mod shrinking;
mod suite;
mod timing;
mod variation;

pub use definition::{Definition, Invocation, Overrides};
pub use folder::{find, is_problem};
pub use includes::{TESTLIB_CURE, find_testlib};
pub use packages::is_package;
pub use problem::CustomProblem;
