//! Reasons on problems of a user's own.
