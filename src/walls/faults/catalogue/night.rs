//! Faults in telling day from night, and in waiting for the day.

use super::Catalogue;
use crate::walls::faults::design::{Clock, Layers, Wait};

pub fn add(catalogue: &mut Catalogue) {
    the_clock(catalogue);
    waiting(catalogue);
}

fn the_clock(catalogue: &mut Catalogue) {
    catalogue
        .fault(
            "night-ignored",
            "Night costs no time: the answers are those of problem 14442. A wall can be broken only by day, \
             and a wait for the day counts as a cell of the route.",
        )
        .search("always-day", |d| d.clock = Clock::AlwaysDay);

    catalogue
        .fault(
            "night-inverted",
            "Day and night are swapped. The first move is by day, so a wall can be broken from a cell whose \
             distance, counting the start as 1, is odd.",
        )
        .search("starts-at-night", |d| d.clock = Clock::StartsAtNight);

    catalogue
        .fault(
            "shared-clock",
            "Day and night change with every entry taken from the queue. They change with every move of one \
             route: carry the time in the entry, or take it from the distance.",
        )
        .in_orders("per-pop", "UDLR RLUD DRUL RDUL", |d| d.clock = Clock::PerPop);

    catalogue
        .fault(
            "clock-skips-a-move",
            "Some moves leave the time of day as it was. Every move changes it: a step, a break and a wait.",
        )
        .search("break", |d| d.clock = Clock::StillOnBreak)
        .search("step", |d| d.clock = Clock::StillOnStep);
}

fn waiting(catalogue: &mut Catalogue) {
    catalogue
        .fault(
            "no-waiting",
            "A route that meets a wall at night never gets to break it. Queue the same cell again, one move \
             later, and check that neither the visited table nor an early mark on the wall stops it.",
        )
        .search("never", |d| d.wait = Wait::Never)
        .in_orders("wall-marked", "UDLR RLUD", |d| d.wait = Wait::MarksWall);

    catalogue
        .fault(
            "no-waiting-in-wall",
            "A route waits only on open cells. It may also wait in a wall that it has broken, as it must \
             between two walls in a row.",
        )
        .search("floor-only", |d| d.wait = Wait::OnFloorOnly)
        .search("floor-only-timed", |d| (d.wait, d.layers) = (Wait::OnFloorOnly, Layers::AndTime));

    catalogue
        .fault(
            "wait-not-counted",
            "A wait for the day adds nothing to the length. Staying in place is a move: add 1 for it.",
        )
        .in_orders("requeued", "UDLR RLUD", |d| d.wait = Wait::Uncounted);

    catalogue
        .fault(
            "wait-out-of-order",
            "A wait and the break after it are queued as one entry, two moves ahead, so a longer route can \
             claim a cell first. Queue the wait by itself, one move ahead.",
        )
        .in_orders("two-ahead", "UDLR RLUD DRUL RDUL", |d| d.wait = Wait::WithTheBreak);

    catalogue
        .fault(
            "wait-uses-a-break",
            "Waiting for the day uses up a break. Queue the wait with the count of broken walls unchanged.",
        )
        .search("charged", |d| d.wait = Wait::UsesBreak);
}
