//! Finds out by experiment when a program fails.
