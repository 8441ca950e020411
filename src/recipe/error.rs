//! What is wrong with a recipe, and where.

use std::fmt;
use std::sync::Arc;

/// A file, and a line in it where one is to blame.
#[derive(Clone, Debug)]
pub struct Location {
    /// Its path, as it was given.
    pub file: Arc<str>,
    pub(super) line: Option<usize>,
}

impl Location {
    pub fn error(&self, cause: impl fmt::Display) -> RecipeError {
        RecipeError { place: self.clone(), cause: cause.to_string() }
    }

    pub fn key_error(&self, key: &str, cause: impl fmt::Display) -> RecipeError {
        self.error(format_args!("`{key}`: {cause}"))
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.file)?;
        self.line.map_or(Ok(()), |line| write!(f, ":{line}"))
    }
}

/// A recipe that cannot be read or cannot be met. Its text names the file, line, key and cause.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{place}: {cause}")]
pub struct RecipeError {
    place: Location,
    cause: String,
}
