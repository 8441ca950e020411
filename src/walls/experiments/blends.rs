//! Names the faults of a program that no single model matches: it has two, or an unusual order of moves.

use std::collections::BTreeMap;

use crate::interface::Diagnosis;
use crate::messages::message;
use crate::walls::faults::{Blend, Fault, Prediction, pairs_of_faults, single_faults};
use crate::walls::grid::Puzzle;

/// Among so many blends, one would fit fewer wrong outputs by chance.
const LEAST_WRONG: usize = 20;
/// Longer rows overflow where they are read as numbers, which is a fault apart.
const LONGEST_ROW: usize = 9;

/// `printed` has the number that the program gave for each of many maps. A blend must give every one, and a
/// diagnosis goes by a fault that every such blend has.
pub fn find(printed: &[(Puzzle, i64)]) -> Option<Diagnosis> {
    let is_right = |(puzzle, number): &&(Puzzle, i64)| puzzle.answer().number() == *number;
    let mut seen: Vec<_> = printed.iter().filter(|(puzzle, _)| puzzle.map.cols() <= LONGEST_ROW).collect();
    if seen.iter().filter(|seen| !is_right(seen)).count() < LEAST_WRONG {
        return None;
    }
    // A small wrong output clears nearly every blend at once.
    seen.sort_by_cached_key(|seen| (is_right(seen), seen.0.map.size().area()));
    let fits = |blend: &Blend| {
        seen.iter().all(|(puzzle, number)| {
            blend.run(puzzle).blurred(puzzle) == Prediction::Prints(*number).blurred(puzzle)
        })
    };
    let rules = seen[0].0.rules;
    let mut fitting: Vec<Blend> = single_faults(rules).filter(fits).collect();
    if fitting.is_empty() {
        fitting.extend(pairs_of_faults(rules).filter(fits));
    }
    let faults = &fitting.first()?.faults;
    let is_certain = |fault: &&Fault| {
        fitting.iter().all(|blend| blend.faults.iter().any(|other| other.name == fault.name))
    };
    let first = faults.iter().find(is_certain)?;
    let others = fitting.iter().flat_map(|blend| &blend.faults).filter(|fault| fault.name != first.name);
    let others: BTreeMap<_, _> = others.map(|fault| (fault.name, fault)).collect();
    let mistake = first.explanation();
    let message = match Vec::from_iter(others)[..] {
        [] => mistake,
        [(name, other)] => message!("also-like", mistake, name, other = other.explanation()),
        [(one, _), (other, _)] => message!("also-like-either", mistake, one, other),
        _ => message!("also-another", mistake),
    };
    Some(Diagnosis { fault: first.name, message })
}
