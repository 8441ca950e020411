//! Where an input came from.

use super::patience::Purpose;
use super::roles::Generator;

/// Attached to an [`Input`](crate::judge::case::Input).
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
