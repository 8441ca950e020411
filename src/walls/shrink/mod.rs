//! Reduces a failing map to a small one that still fails. Each try runs a program, so tries are few:
//! first unrelated small maps, which usually settle it, then cuts to the best map so far.

mod cuts;
mod fresh;
#[cfg(test)]
mod tests;

use std::collections::HashSet;
use std::time::Instant;

use crate::walls::grid::{Map, Puzzle};

/// The smallest failing map that was found, and whether there was time to try everything.
///
/// `start` is taken to fail. `still_fails` is never asked about a map twice, nor after
/// `deadline`; an error from it ends the search.
pub fn shrink<E>(
    start: &Puzzle,
    deadline: Instant,
    still_fails: &mut dyn FnMut(&Puzzle) -> Result<bool, E>,
) -> Result<(Puzzle, bool), E> {
    let mut shrinker = Trimmer { best: start.clone(), tried: HashSet::new(), deadline, still_fails };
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

struct Trimmer<'a, E> {
    best: Puzzle,
    /// Hashes, since the maps can take a megabyte each.
    tried: HashSet<u64>,
    deadline: Instant,
    still_fails: &'a mut dyn FnMut(&Puzzle) -> Result<bool, E>,
}

impl<E> Trimmer<'_, E> {
    fn run(&mut self) -> Result<(), Halt<E>> {
        // A program that is slow to start could spend all its time on these, so the last may have to wait.
        let rules = self.best.rules;
        let now = Instant::now();
        let first_third = now + self.deadline.saturating_duration_since(now) / 3;
        self.try_each(fresh::tiny(rules).take_while(|_| Instant::now() < first_third))?;
        self.try_maps(fresh::ladder(self.best.clone()))?;
        self.cut()?;
        while self.try_each(fresh::tiny(rules).chain(fresh::relatives(self.best.clone())))? {
            self.cut()?;
        }
        Ok(())
    }

    /// Stops at the first map that fails.
    fn try_each(&mut self, puzzles: impl IntoIterator<Item = Puzzle>) -> Improved<E> {
        for puzzle in puzzles {
            if self.try_one(puzzle)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The same, with the K of the best so far.
    fn try_maps(&mut self, maps: impl IntoIterator<Item = Map>) -> Improved<E> {
        let Puzzle { rules, breaks, .. } = self.best;
        self.try_each(maps.into_iter().map(|map| rules.puzzle(breaks, map)))
    }

    fn try_one(&mut self, puzzle: Puzzle) -> Improved<E> {
        let weight = |Puzzle { map, breaks, .. }: &Puzzle| (map.size().area(), *breaks, map.wall_count());
        if weight(&puzzle) >= weight(&self.best) || !self.tried.insert(crate::text::fingerprint(&puzzle)) {
            return Ok(false);
        }
        if Instant::now() >= self.deadline {
            return Err(Halt::Deadline);
        }
        let fails = (self.still_fails)(&puzzle).map_err(Halt::Failed)?;
        if fails {
            self.best = puzzle;
        }
        Ok(fails)
    }
}
