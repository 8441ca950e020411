//! Faults in reaching the goal, and in turning a search into the number that is printed.

use super::{Catalogue, ONE_WALL};
use crate::walls::faults::design::GoalRule;
use crate::walls::faults::ending::or_minus_one;
use crate::walls::faults::shortcuts::Printing;
use crate::walls::faults::{INFINITY, Prediction, Scale};

pub fn add(catalogue: &mut Catalogue) {
    the_goal(catalogue);
    the_two_layers(catalogue);
    the_number(catalogue);
}

/// The right way to combine the two layers.
pub fn shorter(intact: i64, broken: i64) -> i64 {
    [intact, broken].into_iter().filter(|&length| length != 0).min().unwrap_or(-1)
}

fn the_goal(catalogue: &mut Catalogue) {
    let mut fault = catalogue.fault("single-cell", "fault-single-cell");
    for (name, single_cell) in [
        ("minus-one", Prediction::Prints(-1)),
        ("zero", Prediction::Prints(0)),
        ("two", Prediction::Prints(2)),
        ("infinity", Prediction::Prints(INFINITY)),
        ("nothing", Prediction::PrintsNothing),
    ] {
        fault.search(name, |d| d.ending = GoalRule::FirstPush { single_cell });
    }

    catalogue
        .fault("goal-row-or-column", "fault-goal-row-or-column")
        .search("either", |d| d.is_goal = |at, last| at.row == last.row || at.col == last.col)
        .search("row", |d| d.is_goal = |at, last| at.row == last.row)
        .search("column", |d| d.is_goal = |at, last| at.col == last.col);

    catalogue
        .fault("no-stop-at-goal", "fault-no-stop-at-goal")
        .search("then-minus-one", |d| d.ending = GoalRule::EveryArrival { then_minus_one: true })
        .search("once-per-state", |d| d.ending = GoalRule::EveryArrival { then_minus_one: false });
}

fn the_two_layers(catalogue: &mut Catalogue) {
    catalogue.fault("longer-of-two", "fault-longer-of-two").only(ONE_WALL).search("maximum", |d| {
        d.ending = GoalRule::Combine(|intact, broken| or_minus_one(intact.max(broken)))
    });

    catalogue
        .fault("unreached-wins-minimum", "fault-unreached-wins-minimum")
        .only(ONE_WALL)
        .search("zero", |d| d.ending = GoalRule::Combine(i64::min))
        .search("minus-one", |d| {
            d.ending = GoalRule::Combine(|intact, broken| or_minus_one(intact.min(broken)))
        })
        .search("zero-unless-both", |d| {
            d.ending = GoalRule::Combine(
                |intact, broken| if intact + broken == 0 { -1 } else { intact.min(broken) },
            );
        });

    // Beside a fault that forgets the break, a search with no check on walls never ends.
    let unblended = if catalogue.base.is_none() { ONE_WALL } else { &[] };
    catalogue
        .fault("last-popped-layer", "fault-last-popped-layer")
        .only(ONE_WALL)
        .in_orders("checked", "UDLR RLUD", |d| d.ending = GoalRule::LastPoppedLayer)
        .only(unblended)
        .in_orders("unchecked", "UDLR RLUD", |d| {
            (d.ending, d.checks_walls) = (GoalRule::LastPoppedLayer, false)
        });

    catalogue.fault("tie-is-unreachable", "fault-tie-is-unreachable").only(ONE_WALL).search("equal", |d| {
        d.ending =
            GoalRule::Combine(|intact, broken| if intact == broken { -1 } else { shorter(intact, broken) });
    });
}

fn the_number(catalogue: &mut Catalogue) {
    catalogue
        .fault("off-by-one", "fault-off-by-one")
        .printing("moves", Printing::Plus(-1))
        .printing("extra", Printing::Plus(1));

    catalogue
        .fault("no-minus-one", "fault-no-minus-one")
        .printing("zero", Printing::NoRoute(Prediction::Prints(0)))
        .printing("one", Printing::NoRoute(Prediction::Prints(1)))
        .printing("infinity", Printing::NoRoute(Prediction::Prints(INFINITY)))
        .printing("nothing", Printing::NoRoute(Prediction::PrintsNothing));

    catalogue
        .fault("error-without-route", "fault-error-without-route")
        .printing("crash", Printing::NoRoute(Prediction::Crashes));

    catalogue
        .fault("narrow-distance", "fault-narrow-distance")
        .scale(Scale::Medium)
        .printing("i8", Printing::Narrow(|length| (length as i8).into()))
        .printing("u8", Printing::Narrow(|length| (length as u8).into()))
        .scale(Scale::Large)
        .printing("i16", Printing::Narrow(|length| (length as i16).into()))
        .printing("u16", Printing::Narrow(|length| (length as u16).into()));

    let mut fault = catalogue.fault("small-infinity", "fault-small-infinity");
    fault
        .printing("cells", Printing::BeyondFormula(|rows, cols| rows * cols))
        .scale(Scale::Medium)
        .printing("twice-sum-of-sides", Printing::BeyondFormula(|rows, cols| 2 * (rows + cols)));
    for limit in [1_000, 2_000, 10_000, 100_000, 250_000] {
        fault.scale(if limit <= 2_000 { Scale::Medium } else { Scale::Large });
        fault.printing(limit, Printing::Beyond { limit, then: Prediction::Prints(-1) });
    }
}
