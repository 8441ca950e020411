//! Finds out when or why a program fails where no fault model matches, by running it on maps made
//! for the question. Nothing is said that fresh maps have not borne out.

mod bare;
mod blends;
mod circumstances;
mod conditions;
mod cost;
mod formats;
mod formulas;
mod routes;
mod shapes;
#[cfg(test)]
mod tests;
mod thresholds;

use std::collections::HashSet;

use super::candidates::MapSequence;
use super::grid::edit::{every_puzzle, sizes_up_to};
use super::grid::{Puzzle, Rules};
use super::input_of;
use crate::interface::{Diagnosis, Experiment, Insight};
use crate::judge::Run;
use crate::reason::Reason;

/// A program that fails on no map of fewer cells than this has probably run out of something.
const LARGE_AREA: usize = 100;

/// The program under test, and the map that it failed on.
#[derive(Clone, Copy)]
struct Lab<'a> {
    failing: &'a Puzzle,
    experiment: Experiment<'a>,
}

impl Lab<'_> {
    /// None once the time is up.
    fn run(self, puzzle: &Puzzle) -> Option<Run> {
        (self.experiment)(&input_of(puzzle.clone()), None)
    }

    fn fails(self, puzzle: &Puzzle) -> Option<bool> {
        // Passing a limit is another fault, and tells nothing of this one.
        self.run(puzzle).filter(|run| !run.verdict.is_over_limit()).map(|run| !run.verdict.is_accepted())
    }
}

pub fn investigate(failing: &Puzzle, run: &Run, experiment: Experiment<'_>) -> Insight {
    let lab = Lab { failing, experiment };
    let is_small = failing.map.size().area() < LARGE_AREA;
    if run.verdict.is_over_limit() {
        return cost::explain(lab, run).unwrap_or_default();
    }
    if let Some(diagnosis) = is_small.then(|| formats::other_format(lab)).flatten() {
        return diagnosed(diagnosis);
    }
    if is_small { conditions::find(lab, run) } else { thresholds::find(lab).map(told) }.unwrap_or_default()
}

fn told(reason: Reason) -> Insight {
    Insight { reasons: vec![reason], ..Insight::default() }
}

fn diagnosed(diagnosis: Diagnosis) -> Insight {
    Insight { diagnosis: Some(diagnosis), ..Insight::default() }
}

fn number(output: &[u8]) -> Option<i64> {
    str::from_utf8(output.trim_ascii()).ok()?.parse().ok()
}

fn said(kind: &'static str, message: String) -> Reason {
    Reason::Other { kind, message: crate::messages::Message::verbatim(message) }
}

/// Every map of up to 9 cells, then whole sizes with more than one row and column while `count` allows, and
/// last some of the fuzzer's. Those find the faults that no model foresaw, and that need more room.
pub fn sweep(rules: Rules, count: u64) -> Vec<Puzzle> {
    const ALWAYS: usize = 9;
    const MOST_BREAKS: u8 = 2;
    const DRAWN: usize = 300;
    let mut puzzles: Vec<Puzzle> = every_puzzle(rules, ALWAYS, MOST_BREAKS).collect();
    let breaks = 1..=rules.max_breaks().min(MOST_BREAKS);
    for size in sizes_up_to(20).filter(|size| size.area() > ALWAYS && size.rows().min(size.cols()) > 1) {
        if (puzzles.len() + DRAWN) as u64 + size.map_count() * breaks.len() as u64 > count {
            break;
        }
        let maps = (0..size.map_count()).map(|number| size.numbered_map(number));
        puzzles.extend(maps.flat_map(|map| breaks.clone().map(move |k| rules.puzzle(k, map.clone()))));
    }
    let is_roomy = |puzzle: &Puzzle| puzzle.map.size().area() > 12;
    let mut seen: HashSet<Puzzle> = puzzles.iter().filter(|puzzle| is_roomy(puzzle)).cloned().collect();
    let sequence = MapSequence::new(rules, 0, 10);
    let drawn = (0..).map(|index| sequence.puzzle(index)).filter(is_roomy);
    puzzles.extend(drawn.filter(|puzzle| seen.insert(puzzle.clone())).take(DRAWN));
    puzzles
}
