//! Makes a failing input of any problem small, without knowing its format.
//!
//! Three methods take turns, since none wins alone: new seeds with small sizes, replay of the generator's
//! own choices with fewer and smaller ones, and edits of the text where a validator can vouch for them.

mod document;
mod edits;
mod loops;
mod passes;
mod replay;
mod resample;
mod shrinker;
#[cfg(test)]
mod tests;
mod walk;

use std::time::Instant;

use anyhow::Result;

use super::choices::{Choice, DrawRequest};
use replay::Replay;
use shrinker::{EarlyEnd, Shrinker};

/// The most draws that are recorded of one run.
const MOST_DRAWS: usize = 1 << 20;

/// Which generator made an input, and from what.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Origin {
    pub generator: usize,
    pub seed: u64,
}

/// A generator's output. It has no choices where its randomness is not ours.
#[derive(Clone, Debug)]
pub struct Drawn {
    pub text: Vec<u8>,
    pub choices: Vec<Choice>,
}

/// The programs that shrinking runs.
pub trait Oracle {
    fn generators(&self) -> usize;
    /// None if the generator gave up, as it may on choices that it would never have made.
    fn draw(&mut self, generator: usize, request: DrawRequest<'_>) -> Result<Option<Drawn>>;
    fn has_validator(&self) -> bool;
    /// True where there is no validator.
    fn is_valid(&mut self, text: &[u8]) -> Result<bool>;
    /// Asked only of valid inputs.
    fn fails(&mut self, text: &[u8]) -> Result<bool>;
}

pub struct Smallest {
    pub text: Vec<u8>,
    /// False when time ran out.
    pub is_complete: bool,
}

pub fn shrink(
    text: &[u8],
    origin: Option<Origin>,
    deadline: Instant,
    oracle: &mut dyn Oracle,
) -> Result<Smallest> {
    let has_validator = oracle.has_validator();
    let mut shrinker = Shrinker::new(text, deadline, oracle);
    let share = if has_validator { 0.7 } else { 1.0 };
    let by_generator = shrinker.for_share(share, |shrinker| through_generator(shrinker, origin));
    let ending = by_generator.and_then(|in_time| match has_validator {
        true => edits::shrink(&mut shrinker).map(|()| true),
        false => Ok(in_time),
    });
    match ending {
        Err(EarlyEnd::Error(error)) => Err(error),
        ending => Ok(Smallest { text: shrinker.best, is_complete: matches!(ending, Ok(true)) }),
    }
}

fn through_generator(shrinker: &mut Shrinker<'_>, origin: Option<Origin>) -> Result<(), EarlyEnd> {
    if shrinker.oracle.generators() == 0 {
        return Ok(());
    }
    let mut found = None;
    shrinker.for_share(0.4, |shrinker| resample::small_sizes(shrinker, &mut found))?;
    if let (None, Some(origin)) = (&found, origin) {
        let request = DrawRequest { most_draws: MOST_DRAWS, ..DrawRequest::plain(origin.seed) };
        // A generator with a source of chance that is not ours makes something else this time.
        found = shrinker.draw(origin.generator, request)?.filter(|recording| recording.text == shrinker.best);
    }
    let Some(recording) = found.filter(|recording| !recording.choices.is_empty()) else {
        return resample::seeds(shrinker);
    };
    let mut replay = Replay::new(shrinker, recording);
    passes::shorten(&mut replay)?;
    walk::wander(&mut replay)?;
    passes::lower_values(&mut replay)
}

/// `length`, its half, and so on, while it takes at most `most` chunks of that size to cover `length`.
fn chunk_sizes(length: usize, most: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(length), |&size| (size > 1).then(|| size.div_ceil(2)))
        .take_while(move |&size| size > 0 && length / size <= most)
}

/// The value to try between one that is too low and one that is high enough. Small values are the
/// likelier, so a wide gap is halved by its number of digits.
fn between(low: u64, high: u64) -> u64 {
    match high / 4 > low + 1 {
        true => (u128::from(low + 1) * u128::from(high)).isqrt() as u64,
        false => low + (high - low) / 2,
    }
}
