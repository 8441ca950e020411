//! Where an input came from.

use super::roles::Generator;

/// Attached to an [`Input`](crate::judge::case::Input).
pub enum Provenance {
    /// Read from the file or the recipe of this name.
    Stored(String),
    Generated(Generator, u64),
    /// Made while shrinking, which has already asked the reference.
    Shrunk(Vec<u8>),
}
