//! Looks for failures that the suite alone does not show, and makes them small, for any problem.

pub mod cost;
pub mod fuzz;
pub mod growth;
pub mod reduce;
pub mod sanitize;
mod subject;
pub mod symptom;

pub use subject::{Failing, Signature, Subject, unless_cut_short};
