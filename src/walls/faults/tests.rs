//! The models are wrong where they claim to be, and the search behind them is right by default.

use std::collections::HashSet;

use proptest::prelude::*;

use super::design::{GoalRule, Layers, Marking, Queue, Visited};
use super::*;
use crate::walls::grid::Size;
use crate::walls::grid::testing::{any_puzzle, every_map, map, seeded};

#[test]
fn names_are_unique_and_kebab_case() {
    for rules in Rules::ALL {
        let names: HashSet<String> = models(rules).iter().map(Model::name).collect();
        assert_eq!(names.len(), models(rules).len());
    }
    for Model { fault, .. } in Rules::ALL.into_iter().flat_map(models) {
        assert!(
            fault.name.split('-').all(|word| word.bytes().all(|c| c.is_ascii_lowercase())),
            "{}",
            fault.name
        );
    }
}

#[test]
fn every_small_model_errs_on_a_witness() {
    for rules in Rules::ALL {
        for model in models(rules).iter().filter(|model| model.scale() == Scale::Small) {
            let errs =
                witnesses(rules).iter().any(|Witness { puzzle, .. }| model.errs_on(puzzle, puzzle.answer()));
            assert!(errs, "add a map on which {} errs to witnesses/{}.txt", model.name(), rules.id());
        }
    }
}

#[test]
fn witnesses_are_sorted_and_expose_the_models_that_they_name() {
    for all in Rules::ALL.map(witnesses) {
        assert!(all.is_sorted_by_key(|witness| witness.puzzle.map.size().area()));
        for Witness { puzzle, model } in all {
            assert!(model.errs_on(puzzle, puzzle.answer()), "{} on {puzzle:?}", model.name());
        }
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
        ("001/100", "bounded-queue", Prediction::Crashes),
        ("010", "no-stop-at-goal", Prediction::PrintsSeveral { first: 3, last: -1 }),
    ] {
        let mut variants = models(Rules::OneWall).iter().filter(|model| model.fault.name == fault);
        assert!(variants.any(|model| model.run(&map(rows).into()) == outcome), "{fault} on {rows}");
    }
}

#[test]
fn a_queue_for_every_cell_is_enough_if_walls_are_checked_or_the_start_is_marked() {
    let puzzles: Vec<Puzzle> = every_map(9).map(Puzzle::from).collect();
    for order in catalogue::permutations("UDLR") {
        for (checks_walls, marks_start) in [(true, true), (true, false), (false, true)] {
            let design = Design {
                steps: Step::list(&order),
                queue: Queue::Bounded,
                checks_walls,
                marks_start,
                ..Design::default()
            };
            assert!(
                puzzles.iter().all(|puzzle| simulation::run(&design, puzzle) == puzzle.answer().into()),
                "{order}"
            );
        }
    }
}

#[test]
fn exponential_searches_are_cut_short() {
    let open = Map::filled(Size::clamped(40, 40), false).into();
    for model in models(Rules::OneWall)
        .iter()
        .filter(|model| ["marks-on-pop", "backtracking"].contains(&model.fault.name))
    {
        assert_eq!(model.run(&open), Prediction::TooSlow, "{}", model.name());
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn right_designs_give_the_reference_answer(puzzle in any_puzzle(12)) {
        let right = Design::default;
        for design in [
            right(),
            Design { layers: Layers::AndTime, ..right() },
            Design { visited: Visited::FewerBreaks, ..right() },
            Design { marking: Marking::Pop, ..right() },
            Design { ending: GoalRule::FirstPush { single_cell: Prediction::Prints(1) }, ..right() },
            Design { queue: Queue::Ring { room: 4000, wraps_indices: true }, ..right() },
            Design { queue: Queue::Heap(|entry, _| [entry.length as i32, entry.at.col, 0, 0]), ..right() },
            Design { queue: Queue::BinaryHeap(|entry, _| entry.length as i32), ..right() },
        ] {
            prop_assert_eq!(simulation::run(&design, &puzzle), puzzle.answer().into());
        }
    }

    #[test]
    fn large_scale_models_are_right_on_tiny_maps(puzzle in any_puzzle(4)) {
        for model in models(puzzle.rules).iter().filter(|model| model.scale() == Scale::Large) {
            prop_assert!(!model.errs_on(&puzzle, puzzle.answer()), "{}", model.name());
        }
    }
}
