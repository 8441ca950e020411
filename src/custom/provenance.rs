//! Where an input came from.

use super::patience::Purpose;
use super::roles::Generator;
use crate::judge::case::Input;

/// Attached to an [`Input`].
pub enum Provenance {
    /// Read from the file or the recipe of this name.
    Stored(String),
    Generated(Generator, u64),
    Constrained {
        is_at_bounds: bool,
        purpose: Purpose,
    },
    /// Made while shrinking, which has already asked the reference.
    Shrunk {
        answer: Option<Vec<u8>>,
    },
}

/// Whether `input` was made from constraints.
pub fn is_constrained(input: &Input) -> bool {
    matches!(input.origin().as_deref(), Some(Provenance::Constrained { .. }))
}

pub fn is_shrunk(input: &Input) -> bool {
    matches!(input.origin().as_deref(), Some(Provenance::Shrunk { .. }))
}
