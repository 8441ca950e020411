//! Faults in the rule that one wall may be broken.

use super::{BY_DAY, Catalogue, ONE_WALL};
use crate::walls::faults::design::{Breakable, Design, Flag, Ground, Queue, Visited};
use crate::walls::faults::shortcuts::EachWall;
use crate::walls::faults::{INFINITY, Mistake};

pub fn add(catalogue: &mut Catalogue) {
    how_many(catalogue);
    the_flag(catalogue);
    which_walls(catalogue);
}

fn how_many(catalogue: &mut Catalogue) {
    catalogue.fault("never-breaks", "fault-never-breaks").search("none", |d| d.max_breaks = |_| 0);

    catalogue.fault("two-breaks", "fault-two-breaks").only(ONE_WALL).search("two", |d| d.max_breaks = |_| 2);

    catalogue
        .fault("ignores-walls", "fault-ignores-walls")
        .search("never-recorded", |d| d.flag = Flag::NeverSet);

    catalogue.fault("all-walls", "fault-all-walls").search("characters", |d| d.floor = Ground::Wall);

    catalogue
        .fault("thick-break", "fault-thick-break")
        .only(ONE_WALL)
        .search("tunnel", |d| d.flag = Flag::Tunnels);

    catalogue
        .fault("must-break", "fault-must-break")
        .only(ONE_WALL)
        .add("minus-one", Mistake::EachWall(EachWall::Only(-1)))
        .add("infinity", Mistake::EachWall(EachWall::Only(INFINITY)));

    catalogue
        .fault("first-useful-wall", "fault-first-useful-wall")
        .only(ONE_WALL)
        .add("reading-order", Mistake::EachWall(EachWall::UntilFirstRoute));

    catalogue
        .fault("break-miscounted", "fault-break-miscounted")
        .only(BY_DAY)
        .search("free", |d| d.break_cost = 0)
        .search("free-by-length", |d| {
            d.break_cost = 0;
            by_length(d);
        })
        .search("double", |d| d.break_cost = 2)
        .search("double-by-length", |d| {
            d.break_cost = 2;
            by_length(d);
        });
}

fn the_flag(catalogue: &mut Catalogue) {
    catalogue
        .fault("break-forgotten", "fault-break-forgotten")
        .search("on-floor", |d| d.flag = Flag::LostOnFloor);

    catalogue
        .fault("global-break-flag", "fault-global-break-flag")
        .only(ONE_WALL)
        .in_orders("first-wall", "UDLR RLDU", |d| d.flag = Flag::Global)
        .in_orders("first-cell", "UDLR RLDU", |d| d.flag = Flag::GlobalAfterLoop);

    catalogue
        .fault("break-flag-leaks", "fault-break-flag-leaks")
        .in_every_order("neighbours", |d| d.flag = Flag::Leaks);

    catalogue.fault("break-flag-per-cell", "fault-break-flag-per-cell").only(BY_DAY).in_orders(
        "overwritten",
        "UDLR DRUL ULDR URDL RDUL RLUD",
        |d| d.flag = Flag::PerCell,
    );

    catalogue.fault("wall-erased", "fault-wall-erased").search("for-all", |d| d.flag = Flag::ErasesWall);
}

fn which_walls(catalogue: &mut Catalogue) {
    catalogue
        .fault("straight-breaks-only", "fault-straight-breaks-only")
        .only(ONE_WALL)
        .search("jump", |d| d.breakable = Breakable::ByJumping)
        .search("open-behind", |d| d.breakable = Breakable::OpenBehind)
        .search("between-opposites", |d| d.breakable = Breakable::BetweenOpposites);

    catalogue
        .fault("some-walls-skipped", "fault-some-walls-skipped")
        .only(ONE_WALL)
        .search("two-open-neighbours", |d| d.breakable = Breakable::OpenNeighbours(2, 2))
        .search("three-open-neighbours", |d| d.breakable = Breakable::OpenNeighbours(3, 4))
        .search("border", |d| d.breakable = Breakable::AwayFromBorder)
        .search("dead-ends", |d| d.breakable = Breakable::AtDeadEnds);
}

/// Dijkstra's order, for designs whose moves differ in cost.
fn by_length(design: &mut Design) {
    design.visited = Visited::Shorter;
    design.queue = Queue::Heap(|entry, _| [entry.length as i32, 0, 0, 0]);
}
