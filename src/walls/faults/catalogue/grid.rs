//! Faults in reading the map, and in staying on it.

use super::Catalogue;
use crate::walls::faults::design::{Ground, Point, Rule};
use crate::walls::faults::{Mistake, Scale};
use crate::walls::grid::Map;

pub fn add(catalogue: &mut Catalogue) {
    sides(catalogue);
    edges(catalogue);
    reading(catalogue);
}

fn sides(catalogue: &mut Catalogue) {
    let mut fault = catalogue.fault("rows-columns-swapped", "fault-rows-columns-swapped");
    fault.add("reading", Mistake::Reading(|map| map.rows() != map.cols()));
    fault.search("goal", |d| d.is_goal = |at, last| at == last.transposed());
    let bounds: [(&str, Rule<bool>); 3] = [
        ("bounds", |at, last| at.within(last.transposed())),
        ("rows-twice", |at, last| at.within(Point { col: last.row, ..last })),
        ("columns-twice", |at, last| at.within(Point { row: last.col, ..last })),
    ];
    for (slip, in_bounds) in bounds {
        fault.search(format!("{slip}-crash"), |d| d.in_bounds = in_bounds);
    }
    // Off the map, a zeroed array of numbers is open, and one of characters is neither open nor wall.
    for (slip, in_bounds) in &bounds[1..] {
        fault.search(format!("{slip}-zeros"), |d| (d.in_bounds, d.outside) = (*in_bounds, Ground::Open));
        fault.search(format!("{slip}-blank"), |d| (d.in_bounds, d.outside) = (*in_bounds, Ground::Solid));
    }
    fault.search("bounds-and-goal-zeros", |d| {
        (d.in_bounds, d.outside) = (bounds[0].1, Ground::Open);
        d.is_goal = |at, last| at == last.transposed();
    });
}

fn edges(catalogue: &mut Catalogue) {
    let mut fault = catalogue.fault("steps-off-the-map", "fault-steps-off-the-map");
    let bounds: [(&str, Rule<bool>); 6] = [
        ("below", |at, last| at.within(Point { row: last.row + 1, ..last })),
        ("right", |at, last| at.within(Point { col: last.col + 1, ..last })),
        ("below-and-right", |at, last| at.within(Point { row: last.row + 1, col: last.col + 1 })),
        ("above", |at, last| Point { row: at.row.max(0), ..at }.within(last) && at.row >= -1),
        ("left", |at, last| Point { col: at.col.max(0), ..at }.within(last) && at.col >= -1),
        ("above-and-left", |at, last| (-1..=last.row).contains(&at.row) && (-1..=last.col).contains(&at.col)),
    ];
    for (side, in_bounds) in bounds {
        fault.search(format!("{side}-zeros"), |d| (d.in_bounds, d.outside) = (in_bounds, Ground::Open));
    }
    for (side, in_bounds) in &bounds[..3] {
        fault.search(format!("{side}-crash"), |d| d.in_bounds = *in_bounds);
    }

    catalogue
        .fault("wraps-around", "fault-wraps-around")
        .search("negative-row", |d| {
            d.wrap = Some(|at, last| if at.row < 0 { Point { row: last.row, ..at } } else { at });
        })
        .search("negative-column", |d| {
            d.wrap = Some(|at, last| if at.col < 0 { Point { col: last.col, ..at } } else { at });
        })
        .search("negative-both", |d| {
            d.wrap = Some(|at, last| Point {
                row: if at.row < 0 { last.row } else { at.row },
                col: if at.col < 0 { last.col } else { at.col },
            });
        })
        .search("flat-array", |d| {
            d.wrap = Some(|at, last| Point {
                row: at.row + at.col.div_euclid(last.col + 1),
                col: at.col.rem_euclid(last.col + 1),
            });
        });

    catalogue
        .fault("first-line-excluded", "fault-first-line-excluded")
        .search("row", |d| d.in_bounds = |at, last| at.within(last) && at.row > 0)
        .search("column", |d| d.in_bounds = |at, last| at.within(last) && at.col > 0);
}

fn reading(catalogue: &mut Catalogue) {
    catalogue
        .fault("expects-spaces", "fault-expects-spaces")
        .add("crash", Mistake::Reading(|map| map.cols() > 1));

    catalogue
        .fault("row-read-as-number", "fault-row-read-as-number")
        .add("32-bit", Mistake::Reading(|map| has_wall_before_last(map, 10)))
        .scale(Scale::Medium)
        .add("64-bit", Mistake::Reading(|map| has_wall_before_last(map, 19)));

    catalogue
        .fault("small-arrays", "fault-small-arrays")
        .unrecognisable()
        .scale(Scale::Large)
        .add("100", Mistake::Reading(|map| map.rows().max(map.cols()) > 101))
        .add("999-rows", Mistake::Reading(|map| map.rows() > 999))
        .add("999-columns", Mistake::Reading(|map| map.cols() > 999))
        .add("million-bytes", Mistake::Reading(|map| map.size().area() + map.rows() > 1_000_000));
}

/// Whether some row, read as a decimal number, has more than `digits` digits.
fn has_wall_before_last(map: &Map, digits: usize) -> bool {
    map.wall_rows().any(|row| row[..row.len().saturating_sub(digits)].contains(&true))
}
