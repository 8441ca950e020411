//! What experiments can learn of, and change in, the inputs of a problem of the user's own.

use super::programs::Programs;
use crate::interface::{Variants, Variation};
use crate::judge::case::Input;

impl Variation for Programs {
    fn around(&self, _failing: &Input) -> Option<Box<dyn Variants + '_>> {
        None
    }
}
