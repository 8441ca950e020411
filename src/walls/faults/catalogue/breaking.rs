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
    catalogue
        .fault(
            "never-breaks",
            "No route that breaks a wall ever counts. Let a route step on a wall while it has a break left, \
             and take the goal's distance from every layer.",
        )
        .search("none", |d| d.max_breaks = |_| 0);

    catalogue
        .fault(
            "two-breaks",
            "A route may break two walls. Step on a wall only while the number broken is 0: look for `<=` \
             where `<` was meant.",
        )
        .only(ONE_WALL)
        .search("two", |d| d.max_breaks = |_| 2);

    catalogue
        .fault(
            "ignores-walls",
            "Walls never stop a route. Check that the break is recorded in the entry that is pushed, and \
             that cells are compared as what they are: the character '1' is not the number 1.",
        )
        .search("never-recorded", |d| d.flag = Flag::NeverSet);

    catalogue
        .fault(
            "all-walls",
            "Open cells are taken for walls. Compare cells as what they are: the character '0' is not the \
             number 0.",
        )
        .search("characters", |d| d.floor = Ground::Wall);

    catalogue
        .fault(
            "thick-break",
            "One break goes through a wall of any thickness. A route that stands on a wall has used its \
             break, and must step to an open cell.",
        )
        .only(ONE_WALL)
        .search("tunnel", |d| d.flag = Flag::Tunnels);

    catalogue
        .fault(
            "must-break",
            "Only routes that break a wall count, so a map without walls gets no answer. Breaking is \
             optional: also count the route that breaks nothing.",
        )
        .only(ONE_WALL)
        .add("minus-one", Mistake::EachWall(EachWall::Only(-1)))
        .add("infinity", Mistake::EachWall(EachWall::Only(INFINITY)));

    catalogue
        .fault(
            "first-useful-wall",
            "The first wall whose removal gives a route is taken, though a later one may give a shorter \
             route. Keep the minimum; better, search once over (row, column, broken).",
        )
        .only(ONE_WALL)
        .add("reading-order", Mistake::EachWall(EachWall::UntilFirstRoute));

    catalogue
        .fault(
            "break-miscounted",
            "The broken wall is not counted as exactly one cell of the route. Add 1 for it, as for any \
             other step.",
        )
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
        .fault(
            "break-forgotten",
            "A step on an open cell gives the break back, so every thin wall can be crossed. Carry the \
             popped entry's count of breaks into the entry that is pushed.",
        )
        .search("on-floor", |d| d.flag = Flag::LostOnFloor);

    catalogue
        .fault(
            "global-break-flag",
            "One flag serves the whole search, so only the first walls met are ever broken. Each queue \
             entry needs its own flag.",
        )
        .only(ONE_WALL)
        .in_orders("first-wall", "UDLR RLDU", |d| d.flag = Flag::Global)
        .in_orders("first-cell", "UDLR RLDU", |d| d.flag = Flag::GlobalAfterLoop);

    catalogue
        .fault(
            "break-flag-leaks",
            "Breaking a wall changes the popped entry's own count of breaks, so the neighbours tried after \
             it count as broken too. Change it only in the entry that is pushed.",
        )
        .in_every_order("neighbours", |d| d.flag = Flag::Leaks);

    catalogue
        .fault(
            "break-flag-per-cell",
            "The count of broken walls is stored per cell, where one route overwrites another's. Carry it \
             in the queue entry.",
        )
        .only(BY_DAY)
        .in_orders("overwritten", "UDLR DRUL ULDR URDL RDUL RLUD", |d| d.flag = Flag::PerCell);

    catalogue
        .fault(
            "wall-erased",
            "A broken wall is erased from the map, so other routes cross it without using their break. \
             Leave the map as it is, and record the break in the queue entry.",
        )
        .search("for-all", |d| d.flag = Flag::ErasesWall);
}

fn which_walls(catalogue: &mut Catalogue) {
    catalogue
        .fault(
            "straight-breaks-only",
            "A wall is broken only where open cells face each other across it, but a route may also turn \
             on the wall. Treat the wall as a cell of its own, with four neighbours.",
        )
        .only(ONE_WALL)
        .search("jump", |d| d.breakable = Breakable::ByJumping)
        .search("open-behind", |d| d.breakable = Breakable::OpenBehind)
        .search("between-opposites", |d| d.breakable = Breakable::BetweenOpposites);

    catalogue
        .fault(
            "some-walls-skipped",
            "Some walls are never tried, because of where they stand or what is around them. Any wall \
             next to a route can be the one to break.",
        )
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
