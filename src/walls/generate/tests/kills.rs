//! Every fault model dies on three cases, wide and tall, whatever the seed.

use super::map_of;
use crate::walls::faults::{Model, Scale, models};
use crate::walls::generate::search::KILLS;
use crate::walls::generate::{DEFAULT_SEED, Suite};
use crate::walls::grid::testing::every_map;
use crate::walls::grid::{Answer, Map, Puzzle, Rules, Size};

/// The faults of which some variant goes wrong on one map, or on one shape of map, and on no other.
const NARROW_FAULTS: [&str; 5] =
    ["bounded-queue", "single-cell", "colliding-keys", "rows-columns-swapped", "small-arrays"];

#[derive(Debug, Default)]
struct Tally {
    kills: usize,
    wide: bool,
    tall: bool,
}

impl Tally {
    fn of(model: &Model, cases: &[(Puzzle, Answer)]) -> Self {
        let mut tally = Self::default();
        // A bounded queue that marks on pop takes seconds on a large map, and must die on small ones.
        let counts = |puzzle: &Puzzle| model.fault.name != "bounded-queue" || puzzle.map.size().area() <= 400;
        for (puzzle @ Puzzle { map, .. }, answer) in cases.iter().filter(|(puzzle, _)| counts(puzzle)) {
            if tally.wants(map.size()) && model.errs_on(puzzle, *answer) {
                tally.kills += 1;
                tally.wide |= map.cols() > map.rows();
                tally.tall |= map.rows() > map.cols();
            }
        }
        tally
    }

    fn wants(&self, size: Size) -> bool {
        self.kills < KILLS
            || !self.wide && size.cols() > size.rows()
            || !self.tall && size.rows() > size.cols()
    }

    fn is_full(&self) -> bool {
        self.kills >= KILLS && self.wide && self.tall
    }
}

#[test]
#[ignore = "slow"]
fn every_model_dies_on_three_cases_wide_and_tall_or_on_all_there_are() {
    let (suite, other) = (Suite::builtin(DEFAULT_SEED), Suite::builtin(DEFAULT_SEED + 1));
    let maps = suite.cases().iter().map(|case| (case.map().unwrap(), map_of(&other, case.name())));
    let unseeded: Vec<_> = maps
        .filter(|(map, other)| map == other)
        .map(|(map, other)| (Puzzle::from(map), Puzzle::from(other).answer()))
        .collect();

    let mut lacking = Vec::new();
    for model in models(Rules::OneWall) {
        let tally = Tally::of(model, &unseeded);
        let has_all_there_are = || {
            let unused = |map: &Map| unseeded.iter().all(|(case, _)| case.map != *map);
            let errs = |puzzle: &Puzzle| model.errs_on(puzzle, puzzle.answer());
            let could_help = |map: Map| tally.wants(map.size()) && errs(&map.clone().into()) && unused(&map);
            let possible = model.scale() == Scale::Small && every_map(12).any(could_help);
            tally.kills > 0 && NARROW_FAULTS.contains(&model.fault.name) && !possible
        };
        if !tally.is_full() && !has_all_there_are() {
            lacking.push(format!("{}: {tally:?}", model.name()));
        }
    }
    assert!(lacking.is_empty(), "add a recipe, or run `wallbreak search --write`: {lacking:#?}");
}

#[test]
#[ignore = "slow"]
fn every_model_of_the_sequels_dies_on_a_case_that_no_seed_changes() {
    for rules in [Rules::KWalls, Rules::DayAndNight] {
        let puzzles = |seed| {
            Suite::builtin_for(rules, seed)
                .cases()
                .iter()
                .map(|case| case.puzzle().unwrap())
                .collect::<Vec<_>>()
        };
        let (other, mut alive) = (puzzles(DEFAULT_SEED + 1), Vec::from_iter(models(rules)));
        for puzzle in puzzles(DEFAULT_SEED).iter().filter(|puzzle| other.contains(puzzle)) {
            let answer = puzzle.answer();
            alive.retain(|model| !model.errs_on(puzzle, answer));
        }
        assert_eq!(alive.into_iter().map(Model::name).collect::<Vec<_>>(), [""; 0], "{rules:?}");
    }
}
