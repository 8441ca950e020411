//! Makes a failing input of any problem small, without knowing its format.
//!
//! Three methods take turns, since none wins alone: new seeds with small sizes, replay of the generator's
//! own choices with fewer and smaller ones, and edits of the text where a validator can vouch for them.

mod document;
mod edits;
mod loops;
mod oracle;
mod passes;
mod replay;
mod resample;
mod shrinker;
mod steps;
#[cfg(test)]
mod tests;
mod walk;

use std::time::Instant;

use anyhow::Result;

use super::choices::DrawRequest;
use oracle::MOST_DRAWS;
pub use oracle::{Oracle, Origin};
use replay::Replay;
use shrinker::{Halt, Shrinker};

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
        Err(Halt::Error(error)) => Err(error),
        ending => Ok(Smallest { text: shrinker.trials.best, is_complete: matches!(ending, Ok(true)) }),
    }
}

fn through_generator(shrinker: &mut Shrinker<'_>, origin: Option<Origin>) -> Result<(), Halt> {
    if shrinker.oracle.generators() == 0 {
        return Ok(());
    }
    let mut found = None;
    shrinker.for_share(0.4, |shrinker| resample::small_sizes(shrinker, &mut found))?;
    if let (None, Some(origin)) = (&found, origin) {
        let request = DrawRequest { most_draws: MOST_DRAWS, ..DrawRequest::plain(origin.seed) };
        // A generator with a source of chance that is not ours makes something else this time.
        found = shrinker
            .draw(origin.generator, request)?
            .filter(|recording| recording.text == shrinker.trials.best);
    }
    let Some(recording) = found.filter(|recording| !recording.choices.is_empty()) else {
        return resample::seeds(shrinker);
    };
    let mut replay = Replay::new(shrinker, recording);
    passes::shorten(&mut replay)?;
    walk::wander(&mut replay)?;
    passes::lower_values(&mut replay)
}
