//! Faults in counting up to K breaks, and in keeping a layer for each count.

use super::{BY_DAY, Catalogue};
use crate::walls::faults::Scale;
use crate::walls::faults::design::{Flag, GoalRule, Layers, Queue, Visited};
use crate::walls::grid::MAX_BREAKS;

pub fn add(catalogue: &mut Catalogue) {
    how_many(catalogue);
    the_table(catalogue);
    the_answer(catalogue);
}

fn how_many(catalogue: &mut Catalogue) {
    catalogue
        .fault("one-break-too-many", "fault-one-break-too-many")
        .search("k-plus-one", |d| d.max_breaks = |k| k + 1);

    catalogue
        .fault("one-break-too-few", "fault-one-break-too-few")
        .search("k-minus-one", |d| d.max_breaks = |k| k - 1);

    catalogue
        .fault("k-ignored", "fault-k-ignored")
        .search("always-one", |d| d.max_breaks = |_| 1)
        .search("always-ten", |d| d.max_breaks = |_| MAX_BREAKS);

    catalogue
        .fault("count-is-a-flag", "fault-count-is-a-flag")
        .search("set-to-one", |d| d.flag = Flag::SetToOne);
}

fn the_table(catalogue: &mut Catalogue) {
    catalogue
        .fault("layer-missing", "fault-layer-missing")
        .search("k-layers", |d| d.layers = Layers::Checked(|k| k))
        .search("ten-layers", |d| d.layers = Layers::Checked(|_| MAX_BREAKS))
        .only(BY_DAY)
        .search("ten-layers-unchecked", |d| d.layers = Layers::TenInLine);

    catalogue
        .fault("two-layers", "fault-two-layers")
        .in_orders("flag", "UDLR RLUD", |d| d.layers = Layers::Two);

    // Letting in only routes with more breaks gives the same outputs as letting in none.
    catalogue
        .fault("shared-visited", "fault-shared-visited-k")
        .in_orders("queue", "UDLR RLUD DRUL RDUL", |d| d.visited = Visited::Nobody)
        .search("ties-allowed", |d| d.visited = Visited::NearTies(0))
        .in_orders("dominance-reversed", "UDLR RLUD", |d| d.visited = Visited::MoreBreaks);

    catalogue
        .fault("walls-unchecked", "fault-walls-unchecked")
        .unrecognisable()
        .scale(Scale::Large)
        .search("every-step", |d| d.checks_walls = false);
}

fn reached(lengths: &[i64]) -> impl DoubleEndedIterator<Item = i64> {
    lengths.iter().copied().filter(|&length| length != 0)
}

fn the_answer(catalogue: &mut Catalogue) {
    catalogue.fault("exactly-k", "fault-exactly-k").search("last-layer", |d| {
        d.ending = GoalRule::Choose(|lengths| reached(&lengths[lengths.len() - 1..]).next())
    });

    catalogue
        .fault("must-break", "fault-must-break-k")
        .search("from-layer-one", |d| d.ending = GoalRule::Choose(|lengths| reached(&lengths[1..]).min()));

    catalogue
        .fault("fewest-breaks-first", "fault-fewest-breaks-first")
        .search("first-layer", |d| d.ending = GoalRule::Choose(|lengths| reached(lengths).next()))
        .search("open-to-front", |d| (d.queue, d.visited) = (Queue::OpenCellsFirst, Visited::FewerBreaks));

    catalogue
        .fault("wrong-layer-chosen", "fault-wrong-layer-chosen")
        .search("last-reached", |d| d.ending = GoalRule::Choose(|lengths| reached(lengths).next_back()))
        .search("maximum", |d| d.ending = GoalRule::Choose(|lengths| reached(lengths).max()));

    catalogue
        .fault("unreached-wins-minimum", "fault-unreached-wins-minimum-k")
        .search("zero", |d| d.ending = GoalRule::Choose(|lengths| lengths.iter().copied().min()))
        .search("minus-one", |d| {
            d.ending = GoalRule::Choose(|lengths| lengths.iter().copied().min().filter(|&least| least != 0))
        });
}
