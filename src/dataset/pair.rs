//! The files of one case.

use super::store::Stored;

/// An input, and its answer if it has one.
pub struct Pair {
    /// The input's path under the folder, without its extension.
    pub name: String,
    pub input: Stored,
    pub answer: Option<Stored>,
}
