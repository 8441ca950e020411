//! Faults in telling day from night, and in waiting for the day.

use super::Catalogue;
use crate::walls::faults::design::{Clock, Layers, Wait};

pub fn add(catalogue: &mut Catalogue) {
    the_clock(catalogue);
    waiting(catalogue);
}

fn the_clock(catalogue: &mut Catalogue) {
    catalogue
        .fault("night-ignored", "fault-night-ignored")
        .search("always-day", |d| d.clock = Clock::AlwaysDay);

    catalogue
        .fault("night-inverted", "fault-night-inverted")
        .search("starts-at-night", |d| d.clock = Clock::StartsAtNight);

    catalogue
        .fault("shared-clock", "fault-shared-clock")
        .in_orders("per-pop", "UDLR RLUD DRUL RDUL", |d| d.clock = Clock::PerPop);

    catalogue
        .fault("clock-skips-a-move", "fault-clock-skips-a-move")
        .search("break", |d| d.clock = Clock::StillOnBreak)
        .search("step", |d| d.clock = Clock::StillOnStep);
}

fn waiting(catalogue: &mut Catalogue) {
    catalogue.fault("no-waiting", "fault-no-waiting").search("never", |d| d.wait = Wait::Never).in_orders(
        "wall-marked",
        "UDLR RLUD",
        |d| d.wait = Wait::MarksWall,
    );

    catalogue
        .fault("no-waiting-in-wall", "fault-no-waiting-in-wall")
        .search("floor-only", |d| d.wait = Wait::OnFloorOnly)
        .search("floor-only-timed", |d| (d.wait, d.layers) = (Wait::OnFloorOnly, Layers::AndTime));

    catalogue
        .fault("wait-not-counted", "fault-wait-not-counted")
        .in_orders("requeued", "UDLR RLUD", |d| d.wait = Wait::Uncounted);

    catalogue.fault("wait-out-of-order", "fault-wait-out-of-order").in_orders(
        "two-ahead",
        "UDLR RLUD DRUL RDUL",
        |d| d.wait = Wait::WithTheBreak,
    );

    catalogue
        .fault("wait-uses-a-break", "fault-wait-uses-a-break")
        .search("charged", |d| d.wait = Wait::UsesBreak);
}
