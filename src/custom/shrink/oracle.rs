//! What the shrinker needs of a problem.

use anyhow::Result;

use crate::custom::choices::{DrawRequest, Drawn};

/// The most draws that are recorded of one run.
pub const MOST_DRAWS: usize = 1 << 20;

/// Which generator made an input, and from what.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Origin {
    pub generator: usize,
    pub seed: u64,
}

/// The programs that shrinking runs.
pub trait Oracle {
    fn generators(&self) -> usize;
    /// None if the generator gave up, as it may on choices that it would never have made.
    fn draw(&mut self, generator: usize, request: DrawRequest<'_>) -> Result<Option<Drawn>>;
    fn has_validator(&self) -> bool;
    /// True where there is no validator.
    fn is_valid(&mut self, text: &[u8]) -> Result<bool>;
    /// Asked only of valid inputs.
    fn fails(&mut self, text: &[u8]) -> Result<bool>;
}
