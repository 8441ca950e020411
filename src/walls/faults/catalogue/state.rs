//! Faults in what the search remembers: visited tables, their keys, and distances.

use super::{BY_DAY, Catalogue, ONE_WALL};
use crate::walls::faults::Scale;
use crate::walls::faults::design::{Counting, GoalRule, Marking, Queue, Visited};

pub fn add(catalogue: &mut Catalogue) {
    catalogue
        .fault("shared-visited", "fault-shared-visited")
        .only(ONE_WALL)
        .in_orders("queue", "UDLR RLUD DRUL RDUL", |d| d.visited = Visited::Nobody)
        .search("broken-first", |d| {
            d.visited = Visited::Nobody;
            d.queue = Queue::Heap(|e, _| [e.length as i32, -i32::from(e.breaks), 0, 0]);
        })
        .search("ties-allowed", |d| d.visited = Visited::NearTies(0))
        .search("near-ties-allowed", |d| d.visited = Visited::NearTies(2))
        .search("depth-first", |d| {
            (d.visited, d.queue, d.marking) = (Visited::ShorterOfAnyState, Queue::Stack, Marking::Pop);
            d.ending = GoalRule::Combine(super::ending::shorter);
        });

    // Marking a wall that the route cannot break gives the same outputs with one table as with two.
    catalogue.fault("shared-visited", "fault-shared-visited-walls").only(ONE_WALL).in_orders(
        "walls-too",
        "UDLR ULDR ULRD URDL DRUL LDRU RDUL RLUD",
        |d| (d.visited, d.marks_second_walls) = (Visited::Nobody, true),
    );

    catalogue
        .fault("shared-distance", "fault-shared-distance")
        .only(BY_DAY)
        .search("keeps-smaller", |d| d.counting = Counting::Smallest)
        .in_orders("keeps-first", "UDLR ULRD URDL DRUL RLUD RDUL", |d| d.counting = Counting::First)
        .search("reentered", |d| (d.visited, d.counting) = (Visited::FewerBreaks, Counting::First));

    catalogue
        .fault("wrong-layer-distance", "fault-wrong-layer-distance")
        .only(BY_DAY)
        .search("intact", |d| d.counting = Counting::IntactLayer);

    catalogue
        .fault("counts-pops", "fault-counts-pops")
        .in_orders("counter", "UDLR RLUD DRUL RDUL", |d| d.counting = Counting::Pops);

    catalogue
        .fault("aliased-table", "fault-aliased-table")
        .search("rows", |d| d.key = Some(|at, _| at.col))
        .search("columns", |d| d.key = Some(|at, _| at.row));

    catalogue
        .fault("colliding-keys", "fault-colliding-keys")
        .search("row-times-rows", |d| d.key = Some(|at, last| at.row * (last.row + 1) + at.col))
        .search("column-times-columns", |d| d.key = Some(|at, last| at.col * (last.col + 1) + at.row))
        .search("stride-one-short", |d| d.key = Some(|at, last| at.row * last.col + at.col))
        .search("stride-10", |d| d.key = Some(|at, _| at.row * 10 + at.col))
        .scale(Scale::Medium)
        .search("digits-joined", |d| {
            d.key = Some(|at, _| at.row * 10_i32.pow(at.col.max(1).ilog10() + 1) + at.col);
        })
        .scale(Scale::Large)
        .search("stride-100", |d| d.key = Some(|at, _| at.row * 100 + at.col))
        .search("stride-256", |d| d.key = Some(|at, _| at.row * 256 + at.col))
        .search("stride-512", |d| d.key = Some(|at, _| at.row * 512 + at.col))
        .search("16-bit", |d| d.key = Some(|at, last| (at.row * (last.col + 1) + at.col) & 0xffff));
}
