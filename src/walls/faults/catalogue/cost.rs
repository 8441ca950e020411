//! Faults that leave the answer right, but take too much time or memory.

use super::ending::shorter;
use super::{Catalogue, ONE_WALL};
use crate::walls::faults::design::{GoalRule, Marking, Overhead, Queue, Step, Visited};
use crate::walls::faults::shortcuts::{EachWall, Printing};
use crate::walls::faults::{Mistake, Prediction, Scale};

pub fn add(catalogue: &mut Catalogue) {
    catalogue
        .fault(
            "search-per-wall",
            "The map is searched once for each wall, which is quadratic. Search once, over (row, column, \
             broken).",
        )
        .only(ONE_WALL)
        .unrecognisable()
        .scale(Scale::Large)
        .add("every-wall", Mistake::EachWall(EachWall::AndNone));

    catalogue
        .fault(
            "marks-on-pop",
            "A cell is marked only when it is popped, so it is queued once for every shortest route to \
             it. Mark it when it is pushed.",
        )
        .unrecognisable()
        .scale(Scale::Large)
        .search("unchecked", |d| d.marking = Marking::PopUnchecked);

    catalogue
        .fault(
            "backtracking",
            "Every route is tried, which takes exponential time. Breadth-first search visits each cell \
             once per state.",
        )
        .only(ONE_WALL)
        .unrecognisable()
        .scale(Scale::Large)
        .search("every-route", |d| {
            (d.queue, d.visited, d.marking) = (Queue::Stack, Visited::OwnRoute, Marking::PopUnchecked);
            d.ending = GoalRule::Combine(shorter);
        });

    let mut fault = catalogue.fault(
        "repeated-relaxation",
        "Depth-first search enters a cell again whenever it finds a shorter route, up to thousands of \
         times. Breadth-first search finds the shortest route first.",
    );
    fault.only(ONE_WALL);
    fault.unrecognisable();
    for order in ["UDLR", "DRUL"] {
        fault.scale(Scale::Large).search(order, |d| {
            (d.queue, d.visited, d.marking) = (Queue::Stack, Visited::Shorter, Marking::Pop);
            (d.steps, d.ending) = (Step::list(order), GoalRule::Combine(shorter));
        });
    }

    catalogue
        .fault(
            "slow-containers",
            "Each step takes time in proportion to the queue, the visited list or the route. Use a deque \
             and a table of cells, and copy neither routes nor tables.",
        )
        .unrecognisable()
        .scale(Scale::Large)
        .search("pop-from-front-of-list", |d| d.overhead = Overhead::ShiftsQueue)
        .search("visited-list", |d| d.overhead = Overhead::ScansVisited)
        .search("route-in-entry", |d| d.overhead = Overhead::CopiesRoute)
        .search("table-in-entry", |d| d.overhead = Overhead::CopiesTable);

    let mut fault = catalogue.fault(
        "deep-recursion",
        "The recursion goes as deep as the route is long, which can be hundreds of thousands of cells. \
         Use a loop and a queue.",
    );
    fault.unrecognisable();
    for limit in [1_000, 10_000, 100_000] {
        fault.scale(if limit <= 1_000 { Scale::Medium } else { Scale::Large });
        fault.printing(limit, Printing::Beyond { limit, then: Prediction::Crashes });
    }
}
