//! The models are wrong where they claim to be, and the search behind them is right by default.

use std::collections::HashSet;

use proptest::prelude::*;

use super::design::{GoalRule, Marking, Queue, Visited};
use super::*;
use crate::walls::grid::testing::{any_map, map, seeded};
use crate::walls::grid::{Size, solve};

#[test]
fn names_are_unique_and_kebab_case() {
    let names: HashSet<String> = models().iter().map(Model::name).collect();
    assert_eq!(names.len(), models().len());
    for Model { fault, .. } in models() {
        assert!(
            fault.name.split('-').all(|word| word.bytes().all(|c| c.is_ascii_lowercase())),
            "{}",
            fault.name
        );
    }
}

#[test]
fn every_small_model_errs_on_a_witness() {
    for model in models().iter().filter(|model| model.scale() == Scale::Small) {
        let errs = witnesses().iter().any(|witness| model.errs_on(&witness.map, solve(&witness.map)));
        assert!(errs, "add a map on which {} errs to witnesses.txt", model.name());
    }
}

#[test]
fn witnesses_are_sorted_and_expose_the_models_that_they_name() {
    assert!(witnesses().is_sorted_by_key(|witness| witness.map.size().area()));
    for Witness { map, model } in witnesses() {
        assert!(model.errs_on(map, solve(map)), "{} on {map:?}", model.name());
    }
}

#[test]
fn models_repeat_the_mistakes_of_real_programs() {
    for (rows, fault, outcome) in [
        ("0111/0010", "shared-visited", Prediction::Prints(-1)),
        ("0000/1111/0110", "shared-visited", Prediction::Prints(-1)),
        ("010000/010111/000110", "shared-distance", Prediction::Prints(8)),
        ("0", "single-cell", Prediction::Prints(-1)),
        ("00/00", "must-break", Prediction::Prints(-1)),
        ("010", "rows-columns-swapped", Prediction::Crashes),
        ("0101000/1000101/0011001/0000000/1000010/0000100", "a-star-marks-on-push", Prediction::Prints(14)),
        ("001/100", "short-queue", Prediction::Crashes),
        ("010", "no-stop-at-goal", Prediction::PrintsSeveral { first: 3, last: -1 }),
    ] {
        let mut variants = models().iter().filter(|model| model.fault.name == fault);
        assert!(variants.any(|model| model.run(&map(rows)) == outcome), "{fault} on {rows}");
    }
}

#[test]
fn exponential_searches_are_cut_short() {
    let open = Map::filled(Size::clamped(40, 40), false);
    for model in models().iter().filter(|model| ["marks-on-pop", "backtracking"].contains(&model.fault.name))
    {
        assert_eq!(model.run(&open), Prediction::TooSlow, "{}", model.name());
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn right_designs_give_the_reference_answer(map in any_map(12)) {
        let right = Design::default;
        for design in [
            right(),
            Design { visited: Visited::FewerBreaks, ..right() },
            Design { marking: Marking::Pop, ..right() },
            Design { ending: GoalRule::FirstPush { single_cell: Prediction::Prints(1) }, ..right() },
            Design { queue: Queue::Ring { room: 300, wraps_indices: true }, ..right() },
            Design { queue: Queue::Heap(|entry, _| [entry.length as i32, entry.at.col, 0, 0]), ..right() },
            Design { queue: Queue::BinaryHeap(|entry, _| entry.length as i32), ..right() },
        ] {
            prop_assert_eq!(simulation::run(&design, &map), solve(&map).into());
        }
    }

    #[test]
    fn large_scale_models_are_right_on_tiny_maps(map in any_map(4)) {
        for model in models().iter().filter(|model| model.scale() == Scale::Large) {
            prop_assert!(!model.errs_on(&map, solve(&map)), "{}", model.name());
        }
    }
}
