//! What the built-in suite promises.

mod kills;
mod purposes;

use std::collections::{BTreeMap, HashSet};

use super::{DEFAULT_SEED, Suite, SuiteCase};
use crate::walls::grid::{Map, Mode, Rules, parse_puzzle};

const MAXIMAL: usize = 250_000;

fn map_of(suite: &Suite, name: &str) -> Map {
    let case = suite.cases().iter().find(|case| case.name() == name);
    case.unwrap_or_else(|| panic!("no case is named {name}")).map().unwrap()
}

#[test]
fn the_suite_is_small_and_its_maps_are_valid_and_distinct() {
    for rules in Rules::ALL {
        let suite = Suite::builtin_for(rules, DEFAULT_SEED);
        assert!(suite.cases().len() <= 150, "{} cases", suite.cases().len());
        assert!(suite.cases().iter().filter(|case| case.size().area() > MAXIMAL).count() <= 24);
        let mut seen = HashSet::new();
        for case in suite.cases() {
            let puzzle = case.puzzle().unwrap();
            assert_eq!(parse_puzzle(&puzzle.to_bytes(), Mode::Strict, rules).as_ref(), Ok(&puzzle));
            assert!(seen.insert(puzzle), "{} repeats another case", case.name());
        }
    }
}

#[test]
fn every_case_is_in_one_of_four_groups_worth_100_together() {
    for rules in Rules::ALL {
        let mut points = BTreeMap::new();
        for case in Suite::builtin_for(rules, DEFAULT_SEED).cases() {
            let group = case.to_judged().group.unwrap();
            assert_eq!(group.name == "samples", case.is_sample(), "{}", case.name());
            assert_eq!(group.name == "maximal", case.size().area() > MAXIMAL, "{}", case.name());
            points.insert(group.name, group.points);
        }
        assert!(points.keys().eq(["maximal", "medium", "samples", "small"]));
        assert_eq!(points.values().sum::<u32>(), 100);
    }
}

#[test]
#[ignore = "slow"]
fn the_sequels_conditions_can_be_met_with_any_seed() {
    for (rules, seed) in [Rules::KWalls, Rules::DayAndNight]
        .into_iter()
        .flat_map(|rules| (2..12).map(move |seed| (rules, seed)))
    {
        for case in
            Suite::builtin_for(rules, seed).cases().iter().filter(|case| case.size().area() <= MAXIMAL)
        {
            assert_eq!(case.puzzle().unwrap().map.size(), case.size());
        }
    }
}

#[test]
fn any_seed_keeps_the_searched_cases_and_changes_the_random_ones() {
    let default = Suite::builtin(DEFAULT_SEED);
    let searched: Vec<_> =
        default.cases().iter().map(SuiteCase::name).filter(|name| name.starts_with("searched-")).collect();
    assert!(searched.len() > 20);
    for seed in (2..40).chain([0, u64::MAX]) {
        let suite = Suite::builtin(seed);
        for name in &searched {
            assert_eq!(map_of(&suite, name), map_of(&default, name), "{name}, seed {seed}");
        }
        assert_ne!(map_of(&suite, "maze-100"), map_of(&default, "maze-100"), "seed {seed}");
    }
}
