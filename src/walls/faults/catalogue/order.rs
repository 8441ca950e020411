//! Faults in the queue: the order in which it gives entries back, and the room that it has.

use super::{BY_DAY, Catalogue, ONE_WALL};
use crate::walls::faults::design::{Marking, Point, Queue, QueueEntry, Step, Visited};
use crate::walls::faults::{Mistake, Scale};

pub fn add(catalogue: &mut Catalogue) {
    wrong_order(catalogue);
    too_little_room(catalogue);
}

/// The length of the route so far, plus `weight` times the moves left on an empty map.
fn estimate(entry: QueueEntry, last: Point, weight: i32) -> i32 {
    entry.length as i32 + weight * (last.row - entry.at.row + last.col - entry.at.col)
}

fn wrong_order(catalogue: &mut Catalogue) {
    catalogue
        .fault("depth-first", "fault-depth-first")
        .in_every_order("stack", |d| d.queue = Queue::Stack)
        .in_every_order("recursive", |d| (d.queue, d.marking) = (Queue::Stack, Marking::Pop));

    let mut fault = catalogue.fault("memoised-dfs", "fault-memoised-dfs");
    for order in fault.only(BY_DAY).orders().split(' ') {
        fault.add(order, Mistake::Memoised(Step::list(order)));
    }

    catalogue
        .fault("not-by-distance", "fault-not-by-distance")
        .search("heap-by-cell", |d| d.queue = Queue::Heap(|e, _| [e.at.row, e.at.col, e.breaks.into(), 0]))
        .search("heap-by-column", |d| d.queue = Queue::Heap(|e, _| [e.at.col, e.at.row, e.breaks.into(), 0]))
        .search("nearest-goal-first", |d| d.queue = Queue::Heap(|e, _| [-e.at.row - e.at.col, 0, 0, 0]))
        .only(ONE_WALL)
        .search("open-to-front", |d| d.queue = Queue::OpenCellsFirst);

    catalogue
        .fault("a-star-marks-on-push", "fault-a-star-marks-on-push")
        .only(BY_DAY)
        .search("oldest-first", |d| d.queue = Queue::Heap(|e, last| [estimate(e, last, 1), 0, 0, 0]))
        .search("last-row-first", |d| {
            d.queue = Queue::Heap(|e, last| [estimate(e, last, 1), -e.at.row, -e.at.col, 0])
        })
        .search("last-column-first", |d| {
            d.queue = Queue::Heap(|e, last| [estimate(e, last, 1), -e.at.col, -e.at.row, 0])
        })
        .only(ONE_WALL)
        .search("euclidean", |d| {
            d.queue = Queue::Heap(|e, last| {
                let squared = (last.row - e.at.row).pow(2) + (last.col - e.at.col).pow(2);
                [e.length as i32 + squared.isqrt(), 0, 0, 0]
            })
        })
        .only(BY_DAY)
        .in_every_order("binary-heap", |d| d.queue = Queue::BinaryHeap(|e, last| estimate(e, last, 1)));

    catalogue
        .fault("a-star-overestimates", "fault-a-star-overestimates")
        .only(BY_DAY)
        .search("doubled", |d| {
            d.visited = Visited::Shorter;
            d.queue = Queue::Heap(|e, last| [estimate(e, last, 2), 0, 0, 0]);
        })
        .search("squared", |d| {
            d.marking = Marking::Pop;
            d.queue = Queue::Heap(|e, last| {
                [e.length as i32 + (last.row - e.at.row).pow(2) + (last.col - e.at.col).pow(2), 0, 0, 0]
            });
        });
}

fn too_little_room(catalogue: &mut Catalogue) {
    catalogue
        .fault("short-queue", "fault-short-queue")
        .only(ONE_WALL)
        .search("cells", |d| d.queue = Queue::Array(|cells| cells))
        .search("cells-and-one", |d| d.queue = Queue::Array(|cells| cells + 1))
        .scale(Scale::Large)
        .search("million", |d| d.queue = Queue::Array(|_| 1_010_000))
        .search("million-and-a-half", |d| d.queue = Queue::Array(|_| 1_500_000));

    // If cells are marked on push, either check alone keeps the queue from filling, as a test shows.
    catalogue
        .fault("bounded-queue", "fault-bounded-queue")
        .only(ONE_WALL)
        .unrecognisable()
        .in_every_order("unchecked", |d| {
            (d.queue, d.checks_walls, d.marks_start) = (Queue::Bounded, false, false)
        })
        .in_every_order("marked-on-pop", |d| (d.queue, d.marking) = (Queue::Bounded, Marking::Pop));

    let mut fault = catalogue.fault("ring-queue-overflow", "fault-ring-queue-overflow");
    for room in [100, 1_000, 4_096, 10_000, 65_536, 100_000] {
        fault.scale(if room <= 100 { Scale::Medium } else { Scale::Large });
        fault.search(room, |d| d.queue = Queue::Ring { room, wraps_indices: true });
        fault.search(format!("{room}-counted"), |d| d.queue = Queue::Ring { room, wraps_indices: false });
    }
}
