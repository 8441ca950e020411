//! Looks for a smaller failure among new seeds.

use super::oracle::MOST_DRAWS;
use super::shrinker::{Halt, Recording, Shrinker, order};
use crate::custom::choices::{Cap, DrawRequest};

const BOUNDS: [u64; 13] = [2, 3, 4, 5, 6, 8, 12, 16, 24, 48, 96, 256, 1024];
const TRIES_PER_BOUND: usize = 24;
/// Plain seeds are given up after this many in a row that brought nothing.
const PATIENCE: usize = 2000;

/// Lets the sizes grow from tiny until something fails. This never runs anything large, and so comes
/// first: the input that was found may take the reference seconds.
pub fn small_sizes(shrinker: &mut Shrinker<'_>, found: &mut Option<Recording>) -> Result<(), Halt> {
    for bound in BOUNDS {
        let (mut drawn, mut smaller) = (0, 0);
        let most_draws = (8 * bound * bound).clamp(2048, MOST_DRAWS as u64) as usize;
        for attempt in 0..TRIES_PER_BOUND {
            let cap = if attempt % 3 == 0 { Cap::on_all(bound) } else { Cap::on_sizes(bound) };
            let request = DrawRequest { most_draws, cap, ..DrawRequest::plain(shrinker.new_seed()) };
            let generator = shrinker.rng.below(shrinker.oracle.generators());
            let Some(recording) = shrinker.draw(generator, request)? else { continue };
            drawn += 1;
            smaller += usize::from(order(&recording.text) < order(&shrinker.trials.best));
            if shrinker.improves(&recording.text)? {
                *found = Some(recording);
            }
        }
        if found.is_some() || (drawn > 0 && smaller == 0) {
            break;
        }
    }
    Ok(())
}

/// For a generator whose randomness is not ours.
pub fn seeds(shrinker: &mut Shrinker<'_>) -> Result<(), Halt> {
    /// The smallest of a batch are run first, which spares the reference most of the larger ones.
    const BATCH: usize = 16;
    let mut fruitless = 0;
    while fruitless < PATIENCE {
        let mut batch = Vec::new();
        // One at a time at first, in case a run is so slow that a batch would never be complete.
        for _ in 0..(fruitless + 1).min(BATCH) {
            let (generator, seed) = (shrinker.rng.below(shrinker.oracle.generators()), shrinker.new_seed());
            batch.extend(shrinker.draw(generator, DrawRequest::plain(seed))?.map(|recording| recording.text));
            fruitless += 1;
        }
        batch.sort_by_cached_key(|text| order(text).0);
        for text in batch {
            let before = order(&shrinker.trials.best).0;
            if shrinker.improves(&text)? && order(&text).0 < before {
                fruitless = 0;
            }
        }
    }
    Ok(())
}
