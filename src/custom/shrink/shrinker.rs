//! What every method shares: the order of inputs, and the means to try one.

use std::time::Instant;

use super::oracle::{Oracle, Origin};
use crate::custom::choices::{Choice, DrawRequest, SEEDS};
use crate::custom::input::weight;
use crate::random::{Key, Rng};
pub use crate::trials::Halt;
use crate::trials::{Trials, is_complete};

/// Smaller is simpler: less weight, then fewer bytes, then lower digits and earlier letters.
pub fn order(text: &[u8]) -> (usize, usize, &[u8]) {
    (weight(text), text.len(), text)
}

/// An input, with all that it takes to make it again.
#[derive(Clone, Debug)]
pub struct Recording {
    pub text: Vec<u8>,
    pub origin: Origin,
    pub choices: Vec<Choice>,
}

pub struct Shrinker<'a> {
    pub oracle: &'a mut dyn Oracle,
    pub trials: Trials<Vec<u8>>,
    pub rng: Rng,
}

impl<'a> Shrinker<'a> {
    pub fn new(text: &[u8], deadline: Instant, oracle: &'a mut dyn Oracle) -> Self {
        let trials = Trials::new(text.to_vec(), deadline, |a, b| order(a) < order(b));
        Self { oracle, trials, rng: Key::new(0, "shrink").rng(0) }
    }

    /// Gives `work` this share of the time that is left, and says whether that was enough.
    pub fn for_share(
        &mut self,
        share: f64,
        work: impl FnOnce(&mut Self) -> Result<(), Halt>,
    ) -> Result<bool, Halt> {
        let whole = self.narrow(share);
        let ending = work(self);
        self.widen(whole, ending)
    }

    /// Brings the deadline forward, and returns the old one for [`Self::widen`].
    pub fn narrow(&mut self, share: f64) -> Instant {
        let sooner = self.trials.after_share(share);
        std::mem::replace(&mut self.trials.deadline, sooner)
    }

    pub fn widen(&mut self, deadline: Instant, ending: Result<(), Halt>) -> Result<bool, Halt> {
        self.trials.deadline = deadline;
        Ok(is_complete(ending)?)
    }

    pub fn check_time(&self) -> Result<(), Halt> {
        self.trials.check_time()
    }

    pub fn draw(&mut self, generator: usize, request: DrawRequest<'_>) -> Result<Option<Recording>, Halt> {
        self.check_time()?;
        let origin = Origin { generator, seed: request.seed };
        let drawn = self.oracle.draw(generator, request)?;
        Ok(drawn.map(|drawn| Recording { text: drawn.text, origin, choices: drawn.choices }))
    }

    pub fn new_seed(&mut self) -> u64 {
        self.rng.below(SEEDS as usize) as u64
    }

    /// Whether `text` is valid and fails. If so, and it is the simplest yet, it becomes the best.
    pub fn fails(&mut self, text: &[u8]) -> Result<bool, Halt> {
        self.trials.fails(&text.to_vec(), |text| Ok(self.oracle.is_valid(text)? && self.oracle.fails(text)?))
    }

    /// Whether `text` has become the best. One that is no simpler is not run.
    pub fn improves(&mut self, text: &[u8]) -> Result<bool, Halt> {
        self.check_time()?;
        Ok(order(text) < order(&self.trials.best) && self.fails(text)?)
    }
}
