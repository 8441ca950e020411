//! What every shrinker shares: the simplest failing input so far, what has been tried, and the clock.

use std::collections::HashMap;
use std::hash::Hash;
use std::time::Instant;

use crate::text::fingerprint;

/// Why shrinking ended early.
pub enum Halt<E = anyhow::Error> {
    OutOfTime,
    Error(E),
}

impl<E> From<E> for Halt<E> {
    fn from(error: E) -> Self {
        Self::Error(error)
    }
}

/// Whether the work came to its end, and did not run out of time.
pub fn is_complete<E>(ending: Result<(), Halt<E>>) -> Result<bool, E> {
    match ending {
        Ok(()) => Ok(true),
        Err(Halt::OutOfTime) => Ok(false),
        Err(Halt::Error(error)) => Err(error),
    }
}

pub struct Trials<T> {
    pub best: T,
    pub deadline: Instant,
    is_simpler: fn(&T, &T) -> bool,
    /// By hash, since an input can take megabytes.
    results: HashMap<u64, bool>,
}

impl<T: Clone + Hash> Trials<T> {
    /// `start` is taken to fail.
    pub fn new(start: T, deadline: Instant, is_simpler: fn(&T, &T) -> bool) -> Self {
        Self { results: HashMap::from([(fingerprint(&start), true)]), best: start, deadline, is_simpler }
    }

    pub fn check_time<E>(&self) -> Result<(), Halt<E>> {
        if Instant::now() < self.deadline { Ok(()) } else { Err(Halt::OutOfTime) }
    }

    /// When this share of the time that is left will have passed.
    pub fn after_share(&self, share: f64) -> Instant {
        let now = Instant::now();
        now + self.deadline.saturating_duration_since(now).mul_f64(share)
    }

    /// Whether `input` fails, which `test` is asked only once. The simplest that does becomes the best.
    pub fn fails<E>(&mut self, input: &T, test: impl FnOnce(&T) -> Result<bool, E>) -> Result<bool, Halt<E>> {
        self.check_time()?;
        let key = fingerprint(input);
        if let Some(&fails) = self.results.get(&key) {
            return Ok(fails);
        }
        let fails = test(input)?;
        self.results.insert(key, fails);
        if fails && (self.is_simpler)(input, &self.best) {
            self.best = input.clone();
        }
        Ok(fails)
    }

    /// Whether `input` has become the best. One that is no simpler is not run.
    pub fn improves<E>(
        &mut self,
        input: &T,
        test: impl FnOnce(&T) -> Result<bool, E>,
    ) -> Result<bool, Halt<E>> {
        Ok((self.is_simpler)(input, &self.best) && self.fails(input, test)?)
    }
}
