//! Interactive problems.
