//! Tests from constraints.
