//! Looks for failures that the suite alone does not show, and makes them small, for any problem.

pub mod fuzz;
pub mod shrink;
mod subject;
pub mod symptom;

pub use subject::{FailedRun, Signature, Subject, unless_cut_short};
