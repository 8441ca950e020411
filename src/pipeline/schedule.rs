//! The order in which cases count, and the order in which they are started.

use std::sync::Mutex;
use std::time::Duration;

use crate::judge::case::{Case, Turn};
use crate::parallel::lock;

/// A program that takes this long on a small case may need minutes for all of them.
const LONG_FOR_SMALL: Duration = Duration::from_secs(1);

/// Cases are known by their indices.
pub struct Schedule(Mutex<Order>);

struct Order {
    /// Of each case. That of a started one never changes.
    turns: Vec<Turn>,
    /// The case at each place in the queue.
    queue: Vec<usize>,
    /// No place from here on has been started.
    started: usize,
}

impl Schedule {
    /// Unless it `goes_by_turns`, the cases keep their order.
    pub fn new(cases: &[Case], goes_by_turns: bool, jobs: usize) -> Self {
        let turns =
            Vec::from_iter(cases.iter().map(|case| if goes_by_turns { case.turn } else { Turn::Rest }));
        let mut queue = Vec::from_iter(0..cases.len());
        queue.sort_by_key(|&index| turns[index]);
        // Most wrong programs fail in the first half of the small cases. A slow one spends its whole limit on the
        // hard cases, and another core can run the second half meanwhile.
        let small = queue.partition_point(|&index| turns[index] == Turn::Small);
        if jobs > 1 && queue.get(small).is_some_and(|&index| turns[index] == Turn::Hardest) {
            queue[small / 2..=small].rotate_right(1);
        }
        Self(Mutex::new(Order { turns, queue, started: 0 }))
    }

    /// Cases count in the order of this, whichever is started first.
    pub fn rank(&self, index: usize) -> (Turn, usize) {
        (lock(&self.0).turns[index], index)
    }

    /// The case at `place`. Until it is started, another may take that place.
    pub fn at(&self, place: usize) -> usize {
        lock(&self.0).queue[place]
    }

    /// Gives each case once.
    pub fn start(&self) -> usize {
        let mut order = lock(&self.0);
        order.started += 1;
        order.queue[order.started - 1]
    }

    /// Hears how long a case took. If that is long for a small one, the other small ones wait for the hardest.
    /// The core that has run one of the hardest goes on to the next.
    pub fn took(&self, index: usize, cpu: Duration) {
        let Order { turns, queue, started } = &mut *lock(&self.0);
        if turns[index] == Turn::Hardest
            && let Some(next) = queue[*started..].iter().position(|&it| turns[it] == Turn::Hardest)
        {
            queue[*started..][..=next].rotate_right(1);
        }
        if turns[index] == Turn::Small && cpu > LONG_FOR_SMALL {
            for &waiting in &queue[*started..] {
                if turns[waiting] == Turn::Small {
                    turns[waiting] = Turn::Rest;
                }
            }
            queue[*started..].sort_by_key(|&index| (turns[index], index));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_hardest_cases_follow_each_other_while_small_ones_are_left() {
        let turns = [[Turn::Small; 4], [Turn::Hardest, Turn::Hardest, Turn::Rest, Turn::Rest]].concat();
        let schedule = Schedule(Mutex::new(Order { turns, queue: vec![0, 1, 4, 2, 3, 5, 6, 7], started: 3 }));
        schedule.took(4, Duration::ZERO);
        assert_eq!([(); 4].map(|()| schedule.start()), [5, 2, 3, 6]);
    }
}
