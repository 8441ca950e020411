//! Holds the purpose-built cases to what their recipes say of them.

use std::collections::VecDeque;

use super::{MAXIMAL, map_of};
use crate::walls::generate::{DEFAULT_SEED, Suite};
use crate::walls::grid::{Answer, Cell, Map, route, solve, solve_unbroken};

fn case(name: &str) -> Map {
    map_of(&Suite::builtin(DEFAULT_SEED), name)
}

/// What a textbook search does on its way to the goal.
struct Search {
    /// By cell, then by whether a wall was broken; 0 where it was not reached.
    lengths: Vec<[u32; 2]>,
    states: usize,
    widest_queue: usize,
    answer: Answer,
}

impl Search {
    /// Its queue loses whatever waits in it at the moment when it holds more than `room`.
    fn with_room(map: &Map, room: usize) -> Self {
        let size = map.size();
        let mut search = Self {
            lengths: vec![[0; 2]; size.area()],
            states: 0,
            widest_queue: 0,
            answer: Answer::Unreachable,
        };
        search.lengths[0][0] = 1;
        let mut queue = VecDeque::from([(Cell::START, 0)]);
        while let Some((at, broken)) = queue.pop_front() {
            let length = search.lengths[size.index(at)][broken];
            search.states += 1;
            if at == size.goal() {
                search.answer = Answer::Length(length);
                break;
            }
            for next in size.neighbours(at) {
                let broken = broken + usize::from(map.is_wall(next));
                if let Some(unseen @ 0) = search.lengths[size.index(next)].get_mut(broken) {
                    *unseen = length + 1;
                    queue.push_back((next, broken));
                }
            }
            search.widest_queue = search.widest_queue.max(queue.len());
            if queue.len() > room {
                queue.clear();
            }
        }
        search
    }

    fn new(map: &Map) -> Self {
        Self::with_room(map, usize::MAX)
    }
}

/// The lengths of the routes from the start that break nothing; 0 where there is none.
fn unbroken_lengths(map: &Map) -> Vec<u32> {
    let size = map.size();
    let mut lengths = vec![0; size.area()];
    lengths[0] = 1;
    let mut queue = VecDeque::from([Cell::START]);
    while let Some(at) = queue.pop_front() {
        for next in size.neighbours(at) {
            if !map.is_wall(next) && lengths[size.index(next)] == 0 {
                lengths[size.index(next)] = lengths[size.index(at)] + 1;
                queue.push_back(next);
            }
        }
    }
    lengths
}

/// The walls whose breaking gives a route where there was none, or a shorter one.
fn useful_breaks(map: &Map) -> Vec<Cell> {
    let size = map.size();
    let from_start = unbroken_lengths(map);
    let from_goal: Vec<_> = unbroken_lengths(&map.rotated()).into_iter().rev().collect();
    let nearest = |lengths: &[u32], wall| {
        size.neighbours(wall).map(|cell| lengths[size.index(cell)]).filter(|&length| length > 0).min()
    };
    let through = |wall| Some(Answer::Length(nearest(&from_start, wall)? + 1 + nearest(&from_goal, wall)?));
    let unbroken = solve_unbroken(map);
    size.cells()
        .filter(|&cell| map.is_wall(cell) && through(cell).is_some_and(|way| way < unbroken))
        .collect()
}

/// The number of moves made before the break, and the number in all.
fn place_of_the_break(map: &Map) -> (usize, usize) {
    let route = route(map).unwrap();
    (route.cells.iter().position(|&cell| Some(cell) == route.broken).unwrap() - 1, route.cells.len() - 1)
}

#[test]
fn every_maximal_case_has_a_test_here() {
    for case in Suite::builtin(DEFAULT_SEED).cases().iter().filter(|case| case.size().area() > MAXIMAL) {
        assert!(include_str!("purposes.rs").contains(&format!("\"{}\"", case.name())), "{}", case.name());
    }
}

#[test]
fn long_routes_pass_the_limits_that_they_name() {
    assert_eq!(solve(&case("longest-route")), Answer::Length(665_335));
    assert_eq!(place_of_the_break(&case("longest-route")).0, 0);
    assert!(place_of_the_break(&case("longest-route-late-break")).0 > 660_000);
    for (name, limit) in [
        ("row-1000", 999),
        ("column-1000", 999),
        ("strip-snake-wide", 3_000),
        ("strip-snake-tall", 10_000),
        ("staircase-257", 32_767),
        ("staircase-330", 65_535),
    ] {
        assert!(solve(&case(name)).number() > limit, "{name}");
    }
}

#[test]
fn wide_queues_hold_what_they_state_before_the_goal_is_found() {
    for (name, map, room) in [
        ("queue-1000", 1_000),
        ("queue-10000", 10_000),
        ("queue-one-leaf", 10_000),
        ("widest-queue", 140_000),
        ("widest-queue-one-leaf", 140_000),
        ("widest-queue-wide", 100_000),
        ("widest-queue-tall", 100_000),
    ]
    .map(|(name, room)| (name, case(name), room))
    .into_iter()
    .chain([("widest-queue-from-goal", case("widest-queue-from-goal").rotated(), 140_000)])
    {
        let search = Search::new(&map);
        assert!(search.widest_queue > room, "{name}: {}", search.widest_queue);
        assert_ne!(search.answer, Answer::Unreachable, "{name}");
        assert_eq!(Search::with_room(&map, room).answer, Answer::Unreachable, "{name}");
    }
}

#[test]
fn a_single_useful_break_comes_first_halfway_and_last() {
    let place = |name| {
        let map = case(name);
        assert_eq!(useful_breaks(&map).len(), 1, "{name}");
        place_of_the_break(&map)
    };
    assert!(matches!(place("max-early-break"), (0, 300_000..)));
    let (before, all) = place("max-middle-break");
    assert!((45..55).contains(&(100 * before / all)), "{before} of {all}");
    let (before, all) = place("max-late-break");
    assert!(before == all - 2 && all > 300_000);
}

#[test]
fn breaks_lead_the_way_that_they_are_named_for() {
    for (name, way) in [
        ("break-up-right", (-1, 1)),
        ("break-down-left", (1, -1)),
        ("break-up-left-tall", (-1, -1)),
        ("break-up-left-wide", (-1, -1)),
        ("break-up-from-bottom", (-2, 0)),
        ("break-left-from-edge", (0, -2)),
        ("break-down-after-left", (2, 0)),
        ("break-right-after-up", (0, 2)),
        ("break-first-down", (2, 0)),
        ("break-first-right", (0, 2)),
        ("break-last-down", (2, 0)),
        ("break-last-right", (0, 2)),
        ("spiral-break-up", (-2, 0)),
        ("spiral-break-left", (0, -2)),
    ] {
        let map = case(name);
        let (cells, before) = (route(&map).unwrap().cells, place_of_the_break(&map).0);
        let (from, to) = (cells[before], cells[before + 2]);
        assert_eq!((to.row as i64 - from.row as i64, to.col as i64 - from.col as i64), way, "{name}");
        // Once the cell beyond the wall is closed, no route is as short.
        let mut closed = map.clone();
        closed.set_wall(if to == map.size().goal() { from } else { to }, true);
        assert!(solve(&map) < solve(&closed) && solve(&map) < solve_unbroken(&map), "{name}");
    }
}

#[test]
fn sealed_maps_have_no_route_and_everything_else_to_explore() {
    let search = Search::new(&case("max-sealed-goal"));
    assert!(search.answer == Answer::Unreachable && search.states > 1_999_900);
    let search = Search::new(&case("max-sealed-start").rotated());
    assert!(search.answer == Answer::Unreachable && search.states > 1_800_000);
    assert_eq!(case("max-all-walls").wall_count(), 999_998);
}

#[test]
fn the_empty_map_is_visited_to_its_last_cell() {
    let map = case("max-empty");
    assert!(map.wall_count() == 0 && Search::new(&map).lengths.iter().all(|lengths| lengths[0] > 0));
}

#[test]
fn pillars_stand_alone() {
    let map = case("max-pillars");
    let alone = |&cell: &Cell| map.size().neighbours(cell).filter(|&next| !map.is_wall(next)).count() == 4;
    assert!(map.size().cells().filter(|&cell| map.is_wall(cell)).filter(alone).count() > 249_000);
}

#[test]
fn trying_each_wall_finds_nothing_until_the_last_rows() {
    let map = case("max-each-wall");
    assert!(map.wall_count() > 200_000 && Search::new(&map).states > 1_500_000);
    assert!(matches!(useful_breaks(&map)[..], [Cell { row: 970.., .. }]));
}

#[test]
fn winding_maps_need_long_detours_and_offer_many_breaks() {
    for (name, length, breaks) in
        [("max-percolation", 2_200, 1), ("max-maze", 5_000, 1_000), ("max-shortcuts", 200_000, 490_000)]
    {
        let map = case(name);
        assert!(solve(&map).number() > length, "{name}: {}", solve(&map));
        assert!(useful_breaks(&map).len() >= breaks, "{name}: {}", useful_breaks(&map).len());
    }
}
