//! Fault models: solvers that each make one known mistake, and run in process.
//!
//! They choose the suite's cases, steer the fuzzer and the shrinker, and name a program's fault.

mod blend;
mod catalogue;
mod design;
mod ending;
mod frontier;
mod memoised;
mod shortcuts;
mod simulation;
mod step;
mod tables;
#[cfg(test)]
mod tests;
mod witnesses;

use std::sync::LazyLock;

use crate::walls::grid::{Answer, Map, Puzzle, Rules};
pub use blend::{Blend, pairs_of_faults, single_faults};
use design::{Design, Step};
use shortcuts::{EachWall, Printing};
pub use witnesses::{Witness, witness_puzzles, witnesses};

/// What a model prints for "infinity".
pub const INFINITY: i64 = i32::MAX as i64;

/// A search that takes more entries than this from its queue, waits aside, is too slow. A right one takes
/// at most a million for each layer.
const ENTRY_LIMIT: u64 = 20_000_000;

/// The same for work that is counted and not done, such as shifting a list.
const WORK_LIMIT: u64 = 4_000_000_000;

/// A mistake, as a contestant would think of it.
#[derive(Clone, Copy, Debug)]
pub struct Fault {
    pub name: &'static str,
    /// The id of the message that explains it.
    pub message: &'static str,
    /// Whether outputs can tell it from other faults. One slow or overflowing program looks like any other.
    pub recognisable: bool,
}

/// The maps on which a model goes wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Scale {
    /// Some of up to 12×12. These models take microseconds there.
    Small,
    /// Some of up to 100×100, or narrow ones.
    Medium,
    /// Only large ones; or the model fails by doing too much work, which takes a while to find out.
    Large,
}

/// The smallest number that programs are seen to take for infinity.
pub const LEAST_INFINITY: i64 = 999;

/// What a model does on a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Prediction {
    Prints(i64),
    PrintsSeveral { first: i64, last: i64 },
    PrintsNothing,
    Crashes,
    TooSlow,
}

impl Prediction {
    /// Programs pick their own infinity, so all numbers far beyond any route's length count as one.
    pub fn blurred(self, puzzle: &Puzzle) -> Self {
        match self {
            Self::Prints(number) if number >= LEAST_INFINITY.max(2 * puzzle.map.size().area() as i64 + 1) => {
                Self::Prints(INFINITY)
            }
            other => other,
        }
    }
}

impl From<Answer> for Prediction {
    fn from(answer: Answer) -> Self {
        Self::Prints(answer.number())
    }
}

/// One way to write a fault.
pub struct Model {
    pub fault: Fault,
    variant: String,
    scale: Scale,
    mistake: Mistake,
}

enum Mistake {
    /// Crashes while reading the maps that the function picks.
    Reading(fn(&Map) -> bool),
    Search(Design),
    Memoised(Vec<Step>),
    EachWall(EachWall),
    Printing(Printing),
}

/// Every variant of every fault; those of one fault are adjacent.
pub fn models(rules: Rules) -> &'static [Model] {
    static MODELS: LazyLock<[Vec<Model>; 3]> = LazyLock::new(|| Rules::ALL.map(catalogue::all));
    &MODELS[rules as usize]
}

impl Model {
    /// The fault and the variant, such as `shared-visited/queue-UDLR`. No two models share one.
    pub fn name(&self) -> String {
        format!("{}/{}", self.fault.name, self.variant)
    }

    pub fn scale(&self) -> Scale {
        self.scale
    }

    /// Always ends, within [`ENTRY_LIMIT`] steps.
    pub fn run(&self, puzzle: &Puzzle) -> Prediction {
        match &self.mistake {
            Mistake::Reading(crashes) if crashes(&puzzle.map) => Prediction::Crashes,
            Mistake::Reading(_) => puzzle.answer().into(),
            Mistake::Search(design) => simulation::run(design, puzzle),
            Mistake::Memoised(steps) => memoised::run(steps, puzzle),
            Mistake::EachWall(plan) => plan.run(&puzzle.map),
            Mistake::Printing(printing) => printing.spoil(puzzle.answer(), puzzle),
        }
    }

    /// Whether a judge would fail it on `puzzle`, whose right answer is `answer`.
    pub fn errs_on(&self, puzzle: &Puzzle, answer: Answer) -> bool {
        self.run(puzzle) != answer.into()
    }
}
