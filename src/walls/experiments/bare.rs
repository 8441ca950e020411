//! Tries maps with no wall at all. A failure there has nothing to do with breaking one.

use super::number;
use crate::interface::Experiment;
use crate::messages::message;
use crate::reason::Reason;
use crate::walls::case_of;
use crate::walls::faults::LEAST_INFINITY;
use crate::walls::grid::{Map, Puzzle, Size};

const LONGEST_SIDE: usize = 6;
/// Fewer failures than this may be a slip on some odd size.
const LEAST_FAILURES: usize = 6;

/// Given the printed number, the right one, and the number of cells.
type Manner = fn(i64, i64, i64) -> bool;

/// The first that fits nine wrong numbers in ten is said.
const MANNERS: [(Manner, &str); 5] = [
    (|number, _, cells| (cells - 1..=cells).contains(&number), "cells"),
    (|number, _, _| !(0..LEAST_INFINITY).contains(&number), "unreachable"),
    (|number, right, _| number > right, "more"),
    (|number, right, _| (0..right).contains(&number), "less"),
    (|_, _, _| true, "other"),
];

pub fn find(failing: &Puzzle, experiment: Experiment<'_>) -> Option<Reason> {
    let sides =
        (1..=LONGEST_SIDE).flat_map(|rows| (1..=LONGEST_SIDE).map(move |cols| Size::clamped(rows, cols)));
    let (mut tried, mut wrong) = (0, Vec::new());
    for size in sides.skip(1) {
        let run = experiment(&case_of(failing.with(Map::filled(size, false))), None).ok()?;
        tried += usize::from(!run.verdict.is_over_limit());
        if run.verdict.is_wrong_or_crash() {
            wrong.extend(number(&run.stdout).map(|number| (size, number)));
        }
    }
    let count = |holds: Manner| {
        let length = |size: Size| (size.rows() + size.cols() - 1) as i64;
        wrong.iter().filter(|&&(size, number)| holds(number, length(size), size.area() as i64)).count()
    };
    let mut counted = MANNERS.into_iter().map(|(holds, manner)| (count(holds), manner));
    let (failures, manner) = counted.find(|(fitting, _)| 10 * fitting >= 9 * wrong.len())?;
    (failures >= LEAST_FAILURES).then(|| message!("no-walls", failures, tried, manner).into())
}
