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
        .fault(
            "one-break-too-many",
            "A route may break K + 1 walls. Step on a wall only while fewer than K are broken: look for `<=` \
             where `<` was meant.",
        )
        .search("k-plus-one", |d| d.max_breaks = |k| k + 1);

    catalogue
        .fault(
            "one-break-too-few",
            "Only routes with at most K - 1 breaks count. The counts run from 0 to K, both included: check \
             the test before a break, and any loop over the layers.",
        )
        .search("k-minus-one", |d| d.max_breaks = |k| k - 1);

    catalogue
        .fault(
            "k-ignored",
            "The same number of walls may be broken whatever K is. Compare the count of broken walls with \
             the third number of the input, and check that nothing overwrites it.",
        )
        .search("always-one", |d| d.max_breaks = |_| 1)
        .search("always-ten", |d| d.max_breaks = |_| MAX_BREAKS);

    catalogue
        .fault(
            "count-is-a-flag",
            "The count of broken walls is set to 1 and never raised, so with K above 1 no wall stops a \
             route. Add 1 to the popped entry's count.",
        )
        .search("set-to-one", |d| d.flag = Flag::SetToOne);
}

fn the_table(catalogue: &mut Catalogue) {
    catalogue
        .fault(
            "layer-missing",
            "The table has one layer too few, so the last break goes out of range. The counts run from 0 to \
             K: it needs K + 1 layers, which is 11 at most.",
        )
        .search("k-layers", |d| d.layers = Layers::Checked(|k| k))
        .search("ten-layers", |d| d.layers = Layers::Checked(|_| MAX_BREAKS))
        .only(BY_DAY)
        .search("ten-layers-unchecked", |d| d.layers = Layers::TenInLine);

    catalogue
        .fault(
            "two-layers",
            "The visited table only says whether any wall was broken, so a route with many breaks shuts out \
             one with few. Index it by the number of walls broken.",
        )
        .in_orders("flag", "UDLR RLUD", |d| d.layers = Layers::Two);

    // Letting in only routes with more breaks gives the same outputs as letting in none.
    catalogue
        .fault(
            "shared-visited",
            "A route that has broken more walls claims a cell, and shuts out a later one that has more \
             breaks left. Index the visited table by the number of walls broken too. If it keeps one count \
             a cell, turn the comparison round: the route with fewer walls broken must be let in.",
        )
        .in_orders("queue", "UDLR RLUD DRUL RDUL", |d| d.visited = Visited::Nobody)
        .search("ties-allowed", |d| d.visited = Visited::NearTies(0))
        .in_orders("dominance-reversed", "UDLR RLUD", |d| d.visited = Visited::MoreBreaks);

    catalogue
        .fault(
            "walls-unchecked",
            "A step on a wall has no visited check, so each further wall in a row multiplies the entries. \
             Check and mark the layer that the step leads to.",
        )
        .unrecognisable()
        .scale(Scale::Large)
        .search("every-step", |d| d.checks_walls = false);
}

fn reached(lengths: &[i64]) -> impl DoubleEndedIterator<Item = i64> {
    lengths.iter().copied().filter(|&length| length != 0)
}

fn the_answer(catalogue: &mut Catalogue) {
    catalogue
        .fault(
            "exactly-k",
            "Only routes that break exactly K walls count. K is a limit: stop at the first arrival in any \
             layer, or take the smallest length of all the layers.",
        )
        .search("last-layer", |d| {
            d.ending = GoalRule::Choose(|lengths| reached(&lengths[lengths.len() - 1..]).next())
        });

    catalogue
        .fault(
            "must-break",
            "Only routes that break a wall count. Breaking is optional: also count the layer in which none \
             is broken.",
        )
        .search("from-layer-one", |d| d.ending = GoalRule::Choose(|lengths| reached(&lengths[1..]).min()));

    catalogue
        .fault(
            "fewest-breaks-first",
            "The route with the fewest breaks is preferred to the one with the fewest steps. Take entries in \
             order of length, and the smallest length of all the layers.",
        )
        .search("first-layer", |d| d.ending = GoalRule::Choose(|lengths| reached(lengths).next()))
        .search("open-to-front", |d| (d.queue, d.visited) = (Queue::OpenCellsFirst, Visited::FewerBreaks));

    catalogue
        .fault(
            "wrong-layer-chosen",
            "Of the layers that reach the goal, the last or the longest is printed. Take the smallest \
             length, or stop at the first arrival.",
        )
        .search("last-reached", |d| d.ending = GoalRule::Choose(|lengths| reached(lengths).next_back()))
        .search("maximum", |d| d.ending = GoalRule::Choose(|lengths| reached(lengths).max()));

    catalogue
        .fault(
            "unreached-wins-minimum",
            "The minimum over the layers is taken though some of them, never reached, still hold 0 or -1. \
             Leave those out of the minimum.",
        )
        .search("zero", |d| d.ending = GoalRule::Choose(|lengths| lengths.iter().copied().min()))
        .search("minus-one", |d| {
            d.ending = GoalRule::Choose(|lengths| lengths.iter().copied().min().filter(|&least| least != 0))
        });
}
