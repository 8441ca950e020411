//! What experiments can learn of, and change in, the inputs of a problem of the user's own.

use super::programs::Programs;
use crate::interface::Variation;

impl Variation for Programs {}
