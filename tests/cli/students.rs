//! students.
