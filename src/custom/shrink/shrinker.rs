//! What every method shares: the order of inputs, the best one so far, and the clock.

use std::collections::HashMap;
use std::time::Instant;

use super::{Oracle, Origin};
use crate::custom::choices::{Choice, DrawRequest};
use crate::custom::input::weight;
use crate::random::{Key, Rng};
use crate::text::fingerprint;

/// Why a method ended early.
pub enum EarlyEnd {
    OutOfTime,
    Error(anyhow::Error),
}

impl From<anyhow::Error> for EarlyEnd {
    fn from(error: anyhow::Error) -> Self {
        Self::Error(error)
    }
}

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
    pub best: Vec<u8>,
    pub rng: Rng,
    deadline: Instant,
    tested: HashMap<u64, bool>,
}

impl<'a> Shrinker<'a> {
    pub fn new(text: &[u8], deadline: Instant, oracle: &'a mut dyn Oracle) -> Self {
        let (rng, tested) = (Key::new(0, "shrink").rng(0), HashMap::from([(fingerprint(text), true)]));
        Self { oracle, best: text.to_vec(), rng, deadline, tested }
    }

    /// Gives `work` this share of the time that is left, and says whether that was enough.
    pub fn for_share(
        &mut self,
        share: f64,
        work: impl FnOnce(&mut Self) -> Result<(), EarlyEnd>,
    ) -> Result<bool, EarlyEnd> {
        let whole = self.narrow(share);
        let ending = work(self);
        self.widen(whole, ending)
    }

    /// Brings the deadline forward, and returns the old one for [`Self::widen`].
    pub fn narrow(&mut self, share: f64) -> Instant {
        let now = Instant::now();
        let sooner = now + self.deadline.saturating_duration_since(now).mul_f64(share);
        std::mem::replace(&mut self.deadline, sooner)
    }

    pub fn widen(&mut self, deadline: Instant, ending: Result<(), EarlyEnd>) -> Result<bool, EarlyEnd> {
        self.deadline = deadline;
        match ending {
            Err(EarlyEnd::OutOfTime) => Ok(false),
            ending => ending.map(|()| true),
        }
    }

    pub fn check_time(&self) -> Result<(), EarlyEnd> {
        if Instant::now() < self.deadline { Ok(()) } else { Err(EarlyEnd::OutOfTime) }
    }

    pub fn draw(
        &mut self,
        generator: usize,
        request: DrawRequest<'_>,
    ) -> Result<Option<Recording>, EarlyEnd> {
        self.check_time()?;
        let origin = Origin { generator, seed: request.seed };
        let drawn = self.oracle.draw(generator, request)?;
        Ok(drawn.map(|drawn| Recording { text: drawn.text, origin, choices: drawn.choices }))
    }

    pub fn new_seed(&mut self) -> u64 {
        self.rng.below(crate::custom::SEEDS as usize) as u64
    }

    /// Whether `text` is valid and fails. If so, and it is the simplest yet, it becomes the best.
    pub fn fails(&mut self, text: &[u8]) -> Result<bool, EarlyEnd> {
        self.check_time()?;
        if let Some(&fails) = self.tested.get(&fingerprint(text)) {
            return Ok(fails);
        }
        let fails = self.oracle.is_valid(text)? && self.oracle.fails(text)?;
        self.tested.insert(fingerprint(text), fails);
        if fails && order(text) < order(&self.best) {
            self.best = text.to_vec();
        }
        Ok(fails)
    }

    /// Whether `text` has become the best. One that is no simpler is not run.
    pub fn improves(&mut self, text: &[u8]) -> Result<bool, EarlyEnd> {
        self.check_time()?;
        Ok(order(text) < order(&self.best) && self.fails(text)?)
    }
}
