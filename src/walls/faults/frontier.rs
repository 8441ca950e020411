//! The queue of a modelled search, in each of the forms that programs give it.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use super::Prediction;
use super::design::{Point, Queue, QueueEntry};

pub struct Frontier {
    kind: Queue,
    last: Point,
    /// The waiting entries; or, for a heap or a ring, the slots that it indexes.
    entries: VecDeque<QueueEntry>,
    heap: BinaryHeap<Reverse<([i32; 4], usize)>>,
    pushed: usize,
    popped: usize,
}

impl Frontier {
    pub fn new(kind: Queue, last: Point) -> Self {
        Self {
            kind,
            last,
            entries: VecDeque::with_capacity(32),
            heap: BinaryHeap::new(),
            pushed: 0,
            popped: 0,
        }
    }

    pub fn waiting(&self) -> usize {
        self.pushed - self.popped
    }

    pub fn push(&mut self, entry: QueueEntry, on_wall: bool) -> Result<(), Prediction> {
        let cells = ((self.last.row + 1) * (self.last.col + 1)) as usize;
        match self.kind {
            Queue::Array(room) if self.pushed == room(cells) => return Err(Prediction::Crashes),
            Queue::Bounded if self.waiting() == cells => return Err(Prediction::Crashes),
            Queue::Ring { room, .. } if self.pushed >= room => self.entries[self.pushed % room] = entry,
            Queue::OpenCellsFirst if !on_wall => self.entries.push_front(entry),
            Queue::Heap(priority) => {
                self.heap.push(Reverse((priority(entry, self.last), self.pushed)));
                self.entries.push_back(entry);
            }
            Queue::BinaryHeap(priority) => self.sift_up(entry, priority),
            _ => self.entries.push_back(entry),
        }
        self.pushed += 1;
        Ok(())
    }

    pub fn pop(&mut self) -> Option<QueueEntry> {
        let entry = match self.kind {
            Queue::Stack => self.entries.pop_back(),
            Queue::Heap(_) => self.heap.pop().map(|Reverse((_, slot))| self.entries[slot]),
            Queue::Ring { room, wraps_indices } => {
                let seen = if wraps_indices { self.waiting() % room } else { self.waiting() };
                (seen > 0).then(|| self.entries[self.popped % room])
            }
            Queue::BinaryHeap(priority) => {
                self.entries.swap_remove_back(0).inspect(|_| self.sift_down(priority))
            }
            _ => self.entries.pop_front(),
        }?;
        self.popped += 1;
        Some(entry)
    }

    // Written out because the standard heap promises no order among ties, and the models must never change.
    fn sift_up(&mut self, entry: QueueEntry, priority: fn(QueueEntry, Point) -> i32) {
        let mut slot = self.entries.len();
        self.entries.push_back(entry);
        while slot > 0 && priority(entry, self.last) < priority(self.entries[(slot - 1) / 2], self.last) {
            self.entries.swap(slot, (slot - 1) / 2);
            slot = (slot - 1) / 2;
        }
    }

    fn sift_down(&mut self, priority: fn(QueueEntry, Point) -> i32) {
        let mut slot = 0;
        loop {
            let family =
                [slot, 2 * slot + 1, 2 * slot + 2].into_iter().filter(|&other| other < self.entries.len());
            match family.min_by_key(|&other| priority(self.entries[other], self.last)) {
                Some(child) if child != slot => self.entries.swap(std::mem::replace(&mut slot, child), child),
                _ => return,
            }
        }
    }
}
