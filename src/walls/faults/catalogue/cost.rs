//! Faults that leave the answer right, but take too much time or memory.

use super::ending::shorter;
use super::{Catalogue, ONE_WALL};
use crate::walls::faults::design::{GoalRule, Marking, Overhead, Queue, Step, Visited};
use crate::walls::faults::shortcuts::{EachWall, Printing};
use crate::walls::faults::{Mistake, Prediction, Scale};

pub fn add(catalogue: &mut Catalogue) {
    catalogue
        .fault("search-per-wall", "fault-search-per-wall")
        .only(ONE_WALL)
        .unrecognisable()
        .scale(Scale::Large)
        .add("every-wall", Mistake::EachWall(EachWall::AndNone));

    catalogue
        .fault("marks-on-pop", "fault-marks-on-pop")
        .unrecognisable()
        .scale(Scale::Large)
        .search("unchecked", |d| d.marking = Marking::PopUnchecked);

    catalogue
        .fault("backtracking", "fault-backtracking")
        .only(ONE_WALL)
        .unrecognisable()
        .scale(Scale::Large)
        .search("every-route", |d| {
            (d.queue, d.visited, d.marking) = (Queue::Stack, Visited::OwnRoute, Marking::PopUnchecked);
            d.ending = GoalRule::Combine(shorter);
        });

    let mut fault = catalogue.fault("repeated-relaxation", "fault-repeated-relaxation");
    fault.only(ONE_WALL);
    fault.unrecognisable();
    for order in ["UDLR", "DRUL"] {
        fault.scale(Scale::Large).search(order, |d| {
            (d.queue, d.visited, d.marking) = (Queue::Stack, Visited::Shorter, Marking::Pop);
            (d.steps, d.ending) = (Step::list(order), GoalRule::Combine(shorter));
        });
    }

    catalogue
        .fault("slow-containers", "fault-slow-containers")
        .unrecognisable()
        .scale(Scale::Large)
        .search("pop-from-front-of-list", |d| d.overhead = Overhead::ShiftsQueue)
        .search("visited-list", |d| d.overhead = Overhead::ScansVisited)
        .search("route-in-entry", |d| d.overhead = Overhead::CopiesRoute)
        .search("table-in-entry", |d| d.overhead = Overhead::CopiesTable);

    let mut fault = catalogue.fault("deep-recursion", "fault-deep-recursion");
    fault.unrecognisable();
    for limit in [1_000, 10_000, 100_000] {
        fault.scale(if limit <= 1_000 { Scale::Medium } else { Scale::Large });
        fault.printing(limit, Printing::Beyond { limit, then: Prediction::Crashes });
    }
}
