//! What every family promises at every size.

use super::*;
use crate::walls::grid::{Answer, MAX_SIDE, Rules, solve, solve_unbroken};

/// Every size up to 14×14, and some larger and lopsided ones.
fn sizes() -> impl Iterator<Item = Size> {
    let small = (1..=14).flat_map(|rows| (1..=14).map(move |cols| (rows, cols)));
    let lopsided = [1, 2, 3, 7, 31].into_iter().flat_map(|short| [(short, MAX_SIDE), (MAX_SIDE, short)]);
    small.chain(lopsided).chain([(63, 64), (101, 77)]).map(|(rows, cols)| Size::clamped(rows, cols))
}

fn draw(family: &str, size: Size, parameters: Parameters) -> Map {
    Family::by_name(family).unwrap().map_with(size, &parameters, 7)
}

fn thick(thickness: usize) -> Parameters {
    Parameters { thickness: Some(thickness), ..Parameters::default() }
}

fn needs_the_break(map: &Map) -> bool {
    solve(map) != Answer::Unreachable && solve_unbroken(map) == Answer::Unreachable
}

#[test]
fn every_family_draws_every_size_with_extreme_settings() {
    let extreme = |share, thickness| Parameters {
        breaks: 10,
        density: Some(Share::percent(share)),
        thickness: Some(thickness),
        break_at: Some(Share::percent(share)),
        corners: Corners { clearing: thickness, seal_start: thickness, seal_goal: thickness },
    };
    for family in Family::all() {
        for size in sizes() {
            for parameters in [Parameters::default(), extreme(0, 1), extreme(100, MAX_SIDE)] {
                assert_eq!(family.map_with(size, &parameters, 1).size(), size, "{}", family.name);
            }
        }
        let largest = Size::clamped(MAX_SIDE, MAX_SIDE);
        assert_eq!(family.map(largest, 1).size(), largest, "{}", family.name);
    }
}

#[test]
fn corridors_and_rooms_lead_to_the_goal_without_a_break() {
    for family in ["snake", "spiral", "staircase", "gauntlet", "maze", "rooms"] {
        for (size, thickness) in sizes().flat_map(|size| [(size, 1), (size, 2), (size, 5)]) {
            let map = draw(family, size, thick(thickness));
            assert_ne!(solve_unbroken(&map), Answer::Unreachable, "{family} {map:?}");
        }
    }
}

#[test]
fn a_snake_or_spiral_has_no_cell_off_its_route() {
    for family in ["snake", "spiral"] {
        for size in sizes().filter(|size| size.rows().min(size.cols()) > 2) {
            let map = draw(family, size, thick(1));
            let open = size.area() - map.wall_count();
            assert_eq!(solve_unbroken(&map), Answer::Length(open as u32), "{family} {map:?}");
        }
    }
}

#[test]
fn a_blocked_corridor_needs_the_break() {
    for family in ["snake", "spiral", "maze"] {
        for size in sizes().filter(|size| size.rows().min(size.cols()) > 2) {
            for percent in [0, 40, 100] {
                let map =
                    draw(family, size, Parameters { break_at: Some(Share::percent(percent)), ..thick(2) });
                assert!(needs_the_break(&map), "{family} {percent}% {map:?}");
            }
        }
    }
}

#[test]
fn forced_and_decoy_breaks_and_h_trees_need_the_break() {
    for family in ["forced-break", "decoy-break", "h-tree", "h-tree-route"] {
        for size in sizes().filter(|size| size.rows().max(size.cols()) > 2) {
            let map = draw(family, size, Parameters::default());
            assert!(needs_the_break(&map), "{family} {map:?}");
        }
    }
}

#[test]
fn a_thin_seal_forces_the_break_and_a_thick_one_leaves_no_route() {
    for family in ["sealed-start", "sealed-goal"] {
        for size in sizes().filter(|size| size.rows() + size.cols() > 4) {
            assert!(needs_the_break(&draw(family, size, thick(1))), "{family} {size}");
            assert_eq!(solve(&draw(family, size, thick(2))), Answer::Unreachable, "{family} {size}");
        }
    }
}

#[test]
fn fences_take_exactly_k_breaks_or_one_more() {
    for size in sizes().filter(|size| size.rows() + size.cols() >= 14) {
        for (breaks, thickness, percent) in [(1, 1, 0), (4, 3, 50), (10, 1, 30), (10, 10, 100)] {
            let parameters =
                Parameters { breaks, density: Some(Share::percent(percent)), ..thick(thickness) };
            for (family, needed) in [("fences", breaks), ("fences-plus", breaks + 1)] {
                let puzzle = Rules::KWalls.puzzle(breaks, draw(family, size, parameters));
                let fewest = (0..=needed).find(|&breaks| puzzle.answer_with(breaks) != Answer::Unreachable);
                assert_eq!(fewest, Some(needed), "{family} {puzzle:?}");
            }
        }
    }
}

#[test]
fn each_break_up_to_the_tenth_shortens_the_way_to_the_floor() {
    let map = draw("layers", Size::clamped(60, 30), Parameters { breaks: 10, ..Parameters::default() });
    for rules in [Rules::KWalls, Rules::DayAndNight] {
        let puzzle = rules.puzzle(10, map.clone());
        assert!(
            (0..10).all(|breaks| puzzle.answer_with(breaks + 1) < puzzle.answer_with(breaks)),
            "{rules:?}"
        );
    }
}
