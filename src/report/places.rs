//! Places in a class, by score.
