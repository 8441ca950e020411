//! A guess at constraints, from samples alone.

use super::Constraints;

impl Constraints {
    /// A layout that reads all of `samples`, with the bounds that they show.
    pub fn guess(_samples: &[&[u8]]) -> Option<Self> {
        None
    }
}
