//! Solutions of several files.
