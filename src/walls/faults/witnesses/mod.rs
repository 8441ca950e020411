//! The smallest maps known to expose the small-scale models.

use std::sync::LazyLock;

use super::{Model, models};
use crate::walls::grid::{Mode, Puzzle, Rules, parse_puzzle};

/// A map, and the hardest to catch of the models that err on it.
pub struct Witness {
    pub puzzle: Puzzle,
    pub model: &'static Model,
}

/// Smallest first. Every model of [`super::Scale::Small`] errs on one of them.
pub fn witnesses(rules: Rules) -> &'static [Witness] {
    static WITNESSES: [LazyLock<Vec<Witness>>; 3] = [
        LazyLock::new(|| read_all(Rules::OneWall, include_str!("2206.txt"))),
        LazyLock::new(|| read_all(Rules::KWalls, include_str!("14442.txt"))),
        LazyLock::new(|| read_all(Rules::DayAndNight, include_str!("16933.txt"))),
    ];
    &WITNESSES[rules as usize]
}

/// The witnesses' maps, each followed by its transpose, which exposes the mirror image of a fault.
pub fn witness_puzzles(rules: Rules) -> impl Iterator<Item = Puzzle> {
    witnesses(rules)
        .iter()
        .flat_map(|Witness { puzzle, .. }| [puzzle.clone(), puzzle.with(puzzle.map.transposed())])
}

fn read_all(rules: Rules, text: &str) -> Vec<Witness> {
    let lines = text.lines().filter(|line| !line.starts_with('#'));
    lines
        .map(|line| read(rules, line).unwrap_or_else(|| panic!("bad witness for {}: {line}", rules.id())))
        .collect()
}

fn read(rules: Rules, line: &str) -> Option<Witness> {
    let (rows, name) = line.rsplit_once(' ')?;
    let (fault, variant) = name.split_once('/')?;
    Some(Witness {
        puzzle: parse_puzzle(rows.as_bytes(), Mode::Lenient, rules).ok()?,
        model: models(rules).iter().find(|model| model.fault.name == fault && model.variant == variant)?,
    })
}
