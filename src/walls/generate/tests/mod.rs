//! What the built-in suite promises.

mod kills;
mod purposes;

use std::collections::HashSet;

use super::{DEFAULT_SEED, Suite, SuiteCase};
use crate::walls::grid::{Map, Mode, parse};

const MAXIMAL: usize = 250_000;

fn map_of(suite: &Suite, name: &str) -> Map {
    let case = suite.cases().iter().find(|case| case.name() == name);
    case.unwrap_or_else(|| panic!("no case is named {name}")).map().unwrap()
}

#[test]
fn the_suite_is_small_and_its_maps_are_valid_and_distinct() {
    let suite = Suite::builtin(DEFAULT_SEED);
    assert!(suite.cases().len() <= 150, "{} cases", suite.cases().len());
    assert!(suite.cases().iter().filter(|case| case.size().area() > MAXIMAL).count() <= 24);
    let mut seen = HashSet::new();
    for case in suite.cases() {
        let map = case.map().unwrap();
        assert_eq!(parse(&map.to_bytes(), Mode::Strict).as_ref(), Ok(&map));
        assert!(seen.insert(map), "{} repeats another case", case.name());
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
