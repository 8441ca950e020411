//! A broken set-up never becomes a verdict.
