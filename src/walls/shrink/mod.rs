//! Reduces a failing map to a small one that still fails. Each try runs a program, so tries are few:
//! first unrelated small maps, which usually settle it, then cuts to the best map so far.

mod cuts;
mod fresh;
#[cfg(test)]
mod tests;

use std::collections::HashSet;
use std::time::Instant;

use crate::walls::grid::Map;

/// The smallest failing map that was found, and whether there was time to try everything.
///
/// `start` is taken to fail. `still_fails` is never asked about a map twice, nor after
/// `deadline`; an error from it ends the search.
pub fn shrink<E>(
    start: &Map,
    deadline: Instant,
    still_fails: &mut dyn FnMut(&Map) -> Result<bool, E>,
) -> Result<(Map, bool), E> {
    let mut shrinker = Shrinker { best: start.clone(), tried: HashSet::new(), deadline, still_fails };
    match shrinker.run() {
        Ok(()) => Ok((shrinker.best, true)),
        Err(Halt::Deadline) => Ok((shrinker.best, false)),
        Err(Halt::Failed(error)) => Err(error),
    }
}

enum Halt<E> {
    Deadline,
    Failed(E),
}

/// Whether a smaller failing map was found.
type Improved<E> = Result<bool, Halt<E>>;

struct Shrinker<'a, E> {
    best: Map,
    /// Hashes, since the maps can take a megabyte each.
    tried: HashSet<u64>,
    deadline: Instant,
    still_fails: &'a mut dyn FnMut(&Map) -> Result<bool, E>,
}

impl<E> Shrinker<'_, E> {
    fn run(&mut self) -> Result<(), Halt<E>> {
        // A program that is slow to start could spend all its time on these, so the last may have to wait.
        let now = Instant::now();
        let first_third = now + self.deadline.saturating_duration_since(now) / 3;
        self.try_each(fresh::tiny().take_while(|_| Instant::now() < first_third))?;
        self.try_each(fresh::ladder(self.best.clone()))?;
        self.cut()?;
        while self.try_each(fresh::tiny().chain(fresh::relatives(self.best.clone())))? {
            self.cut()?;
        }
        Ok(())
    }

    /// Stops at the first map that fails.
    fn try_each(&mut self, maps: impl IntoIterator<Item = Map>) -> Improved<E> {
        for map in maps {
            if self.try_map(map)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn try_map(&mut self, map: Map) -> Improved<E> {
        let weight = |map: &Map| (map.size().area(), map.wall_count());
        if weight(&map) >= weight(&self.best) || !self.tried.insert(crate::text::fingerprint(&map)) {
            return Ok(false);
        }
        if Instant::now() >= self.deadline {
            return Err(Halt::Deadline);
        }
        let fails = (self.still_fails)(&map).map_err(Halt::Failed)?;
        if fails {
            self.best = map;
        }
        Ok(fails)
    }
}
