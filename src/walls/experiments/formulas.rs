//! Finds what a wrong program computes instead of the answer. Unlike a fault model, a formula need not fit
//! every map, so a second and rarer fault does not hide it.

use std::collections::HashSet;

use crate::messages::message;
use crate::reason::Reason;
use crate::walls::grid::{Answer, Puzzle};

/// A formula must give this share of the wrong numbers, and the program follow it on this share of the
/// maps where it is wrong.
const MOST: f64 = 0.85;
const LEAST_MAPS: usize = 20;
const MOST_BREAKS: u8 = 15;

type Formula = fn(&Puzzle) -> Answer;

const FORMULAS: [(&str, Formula); 4] = [
    ("right", Puzzle::answer),
    ("unbroken", |puzzle| puzzle.answer_with(0)),
    ("straight", |puzzle| Answer::Length((puzzle.map.rows() + puzzle.map.cols() - 1) as u32)),
    ("extra-break", |puzzle| puzzle.answer_with(puzzle.breaks + 1)),
];

/// `printed` has the number that the program gave for each of many maps.
pub fn find(printed: &[(Puzzle, i64)]) -> Option<Reason> {
    let wrong: Vec<&(Puzzle, i64)> =
        printed.iter().filter(|(puzzle, number)| puzzle.answer().number() != *number).collect();
    let is_most = |part: usize, whole: usize| part >= LEAST_MAPS && part as f64 >= MOST * whole as f64;
    let say = |fitting: usize, formula: &str, error: i64| {
        let (sign, amount) = (error.signum(), error.abs());
        let sign = ["less", "exact", "plus"][(sign + 1) as usize];
        Reason::from(message!("formula", fitting, wrong = wrong.len(), formula, sign, amount))
    };
    for ((formula, answer), error) in
        [0, -1, 1, -2, 2].into_iter().flat_map(|error| FORMULAS.iter().map(move |f| (f, error)))
    {
        let predict = |puzzle: &Puzzle| match answer(puzzle) {
            Answer::Length(length) => i64::from(length) + error,
            Answer::Unreachable => -1,
        };
        let fitting = wrong.iter().filter(|(puzzle, number)| predict(puzzle) == *number).count();
        let telling =
            printed.iter().filter(|(puzzle, _)| predict(puzzle) != puzzle.answer().number()).count();
        if is_most(fitting, wrong.len().max(telling)) {
            return Some(say(fitting, formula, error));
        }
    }
    // Other output with no space or line end after it reads as one long number.
    let is_glued = |(puzzle, number): &&&(Puzzle, i64)| {
        let (printed, right) = (number.to_string(), puzzle.answer().number().to_string());
        printed.ends_with(&right) || printed.starts_with(&right)
    };
    let fitting = wrong.iter().filter(is_glued).count();
    if is_most(fitting, wrong.len())
        && wrong.iter().map(|(_, number)| number).collect::<HashSet<_>>().len() > 3
    {
        return Some(say(fitting, "glued", 0));
    }
    let cheats = |(puzzle, number): &&&(Puzzle, i64)| {
        *number > 0
            && (puzzle.breaks + 1..=MOST_BREAKS).any(|more| puzzle.answer_with(more).number() == *number)
    };
    let fitting = wrong.iter().filter(cheats).count();
    is_most(fitting, wrong.len()).then(|| say(fitting, "more-breaks", 0))
}
