//! Finds out why a program fails, on any problem.

pub mod cost;
pub mod growth;
pub mod sanitize;
