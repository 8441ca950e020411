//! Recovers one shortest route from the reference solver's search.

use super::solve::{Visit, solve_watched};
use super::{Answer, Cell, Map};

/// A shortest route.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    /// Every cell from the start to the goal; their number is the answer.
    pub cells: Vec<Cell>,
    /// The wall that it breaks, if it needs to.
    pub broken: Option<Cell>,
}

/// A shortest route, if there is any. It breaks a wall only where that makes it shorter.
pub fn route(map: &Map) -> Option<Route> {
    let size = map.size();
    // The length at which each cell was reached, intact and broken; 0 if it never was.
    let mut reached = vec![[0; 2]; size.area()];
    let answer = solve_watched(map, |Visit { cell, broken, length }| {
        reached[size.index(cell)][usize::from(broken)] = length;
    });
    let Answer::Length(length) = answer else { return None };
    let length_at = |cell, broken: bool| reached[size.index(cell)][usize::from(broken)];

    let mut at = size.goal();
    let mut route = Route { cells: vec![at], broken: None };
    let mut past_the_break = length_at(at, false) != length;
    for length in (1..length).rev() {
        if map.is_wall(at) {
            route.broken = Some(at);
            past_the_break = false;
        }
        at = size
            .neighbours(at)
            .find(|&before| length_at(before, past_the_break) == length)
            .expect("the search reached each cell from a neighbour");
        route.cells.push(at);
    }
    route.cells.reverse();
    Some(route)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::walls::grid::testing::{any_map, every_map, seeded};
    use crate::walls::grid::{solve, solve_unbroken};

    fn assert_legal_and_shortest(map: &Map) {
        let Some(Route { cells, broken }) = route(map) else {
            return assert_eq!(solve(map), Answer::Unreachable, "{map:?}");
        };
        assert_eq!(solve(map), Answer::Length(cells.len() as u32), "{map:?}");
        assert_eq!((cells[0], cells[cells.len() - 1]), (Cell::START, map.size().goal()), "{map:?}");
        for step in cells.windows(2) {
            assert_eq!(step[0].row.abs_diff(step[1].row) + step[0].col.abs_diff(step[1].col), 1, "{map:?}");
        }
        let walls: Vec<Cell> = cells.into_iter().filter(|&cell| map.is_wall(cell)).collect();
        assert_eq!(walls, Vec::from_iter(broken), "{map:?}");
        assert_eq!(broken.is_some(), solve(map) < solve_unbroken(map), "{map:?}");
    }

    #[test]
    fn routes_on_tiny_maps_are_legal_and_shortest() {
        every_map(14).for_each(|map| assert_legal_and_shortest(&map));
    }

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn routes_on_random_maps_are_legal_and_shortest(map in any_map(40)) {
            assert_legal_and_shortest(&map);
        }
    }
}
