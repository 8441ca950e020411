//! The results of `wallbreak test`, for a person at a terminal.
