//! The one search behind the fault models. It does whatever its design says, right or wrong.

use super::design::{
    Breakable, Counting, Design, Flag, GoalRule, Ground, Marking, Obstacle, Overhead, Point, QueueEntry,
    Step, Visited,
};
use super::frontier::Frontier;
use super::tables::Tables;
use super::{ENTRY_LIMIT, Prediction, WORK_LIMIT};
use crate::walls::grid::{Cell, Map};

const SIDES: [Step; 4] = [Step::new(-1, 0), Step::new(1, 0), Step::new(0, -1), Step::new(0, 1)];

pub fn run(design: &Design, map: &Map) -> Prediction {
    let last = Point { row: map.rows() as i32 - 1, col: map.cols() as i32 - 1 };
    let mut simulation = Simulation {
        design,
        map,
        last,
        frontier: Frontier::new(design.queue, last),
        tables: Tables::new(design.key, last),
        route: Vec::new(),
        arrivals: Vec::new(),
        anyone_broke: false,
        pops: 0,
        work: 0,
    };
    match simulation.exhaust() {
        Ok(()) => simulation.conclude(),
        Err(outcome) => outcome,
    }
}

/// An `Err` is the program ending early, well or badly.
type Flow<T = ()> = Result<T, Prediction>;

struct Simulation<'a> {
    design: &'a Design,
    map: &'a Map,
    last: Point,
    frontier: Frontier,
    tables: Tables,
    /// The route being extended, for a search that backtracks.
    route: Vec<Point>,
    arrivals: Vec<QueueEntry>,
    anyone_broke: bool,
    pops: u64,
    work: u64,
}

impl Simulation<'_> {
    fn exhaust(&mut self) -> Flow {
        if let GoalRule::FirstPush { single_cell } = self.design.ending
            && self.last == Point::START
        {
            return Err(single_cell);
        }
        self.offer(QueueEntry::START, false)?;
        while let Some(entry) = self.frontier.pop() {
            self.charge(entry)?;
            if !self.mark_popped(entry) {
                continue;
            }
            let entry = self.recall(entry);
            if (self.design.is_goal)(entry.at, self.last) {
                if matches!(self.design.ending, GoalRule::FirstPop) {
                    return Err(Prediction::Prints(entry.length.into()));
                }
                self.arrivals.push(entry);
            }
            self.expand(entry)?;
        }
        Ok(())
    }

    fn conclude(&self) -> Prediction {
        let lengths = || self.arrivals.iter().map(|entry| i64::from(entry.length));
        let (Some(first), Some(last)) = (lengths().next(), lengths().next_back()) else {
            return Prediction::Prints(if let GoalRule::Combine(combine) = self.design.ending {
                combine(0, 0)
            } else {
                -1
            });
        };
        match self.design.ending {
            GoalRule::Combine(combine) => {
                let best = |breaks| {
                    let layer = self.arrivals.iter().filter(|entry| entry.breaks == breaks);
                    layer.map(|entry| entry.length.into()).min().unwrap_or(0)
                };
                Prediction::Prints(combine(best(0), best(1)))
            }
            GoalRule::EveryArrival { then_minus_one: true } => Prediction::PrintsSeveral { first, last: -1 },
            GoalRule::EveryArrival { .. } if self.arrivals.len() > 1 => {
                Prediction::PrintsSeveral { first, last }
            }
            _ => Prediction::Prints(last),
        }
    }

    fn charge(&mut self, entry: QueueEntry) -> Flow {
        self.pops += 1;
        self.work += match self.design.overhead {
            Overhead::None => 0,
            Overhead::ShiftsQueue => self.frontier.waiting() as u64,
            Overhead::ScansVisited => self.pops,
            Overhead::CopiesRoute => entry.length.into(),
            Overhead::CopiesTable => self.map.size().area() as u64,
        };
        // The limit on waiting entries stands for the memory limit, and bounds our own memory.
        let too_many = self.pops > ENTRY_LIMIT || self.frontier.waiting() as u64 > ENTRY_LIMIT / 10;
        if too_many || self.work > WORK_LIMIT { Err(Prediction::TooSlow) } else { Ok(()) }
    }

    /// Whether the entry is to be expanded.
    fn mark_popped(&mut self, entry: QueueEntry) -> bool {
        if self.design.marking == Marking::Push {
            return true;
        }
        if self.design.visited == Visited::OwnRoute {
            for left in self.route.drain(entry.length as usize - 1..) {
                self.tables.at(left).marked = [0; 3];
            }
            self.route.push(entry.at);
        }
        let record = self.tables.at(entry.at);
        let expands =
            self.design.marking == Marking::PopUnchecked || record.admits(entry, self.design.visited);
        if expands {
            record.mark(entry);
        }
        expands
    }

    /// The entry as the program sees it, reading from its tables what it did not queue.
    fn recall(&mut self, mut entry: QueueEntry) -> QueueEntry {
        match self.design.counting {
            Counting::InEntry => {}
            Counting::Smallest | Counting::First => entry.length = self.tables.at(entry.at).length,
            Counting::IntactLayer if (self.design.is_goal)(entry.at, self.last) => {}
            Counting::IntactLayer => entry.length = self.tables.at(entry.at).marked[0],
            Counting::Pops => entry.length = self.pops as u32,
        }
        if self.design.flag == Flag::PerCell {
            entry.breaks = self.tables.at(entry.at).breaks;
        }
        entry
    }

    fn expand(&mut self, mut from: QueueEntry) -> Flow {
        let design = self.design;
        for &step in &design.steps {
            let mut at = from.at.moved(step);
            if let Some(wrap) = design.wrap {
                at = wrap(at, self.last);
            }
            let met = match self.ground(at) {
                None => Some(Obstacle::Edge),
                Some(Ground::Fatal) => return Err(Prediction::Crashes),
                Some(Ground::Solid) => None,
                Some(Ground::Open) => {
                    if if from.breaks == 0 { step.before_break } else { step.after_break } {
                        let breaks = if design.flag == Flag::LostOnFloor { 0 } else { from.breaks };
                        self.offer(QueueEntry { at, length: from.length + 1, breaks }, false)?;
                    }
                    None
                }
                Some(Ground::Wall) => self.meet_wall(&mut from, step, at)?,
            };
            if met.is_some() && met == design.gives_up {
                break;
            }
        }
        Ok(())
    }

    fn meet_wall(&mut self, from: &mut QueueEntry, step: Step, wall: Point) -> Flow<Option<Obstacle>> {
        let design = self.design;
        let free = design.flag == Flag::NeverSet
            || design.flag == Flag::Tunnels && self.ground(from.at) == Some(Ground::Wall);
        let breaks = from.breaks + u8::from(!free);
        if breaks > design.max_breaks || design.flag == Flag::Global && self.anyone_broke {
            if design.marks_second_walls {
                self.tables.at(wall).mark(*from);
            }
            return Ok(Some(Obstacle::SecondWall));
        }
        if !step.breaks || !self.is_breakable(*from, step, wall) {
            return Ok(None);
        }
        let entry = match design.breakable {
            Breakable::ByJumping => QueueEntry { at: wall.moved(step), length: from.length + 2, breaks },
            _ => QueueEntry { at: wall, length: from.length + design.break_cost, breaks },
        };
        if !self.offer(entry, true)? {
            return Ok(None);
        }
        self.anyone_broke = true;
        match design.flag {
            Flag::Leaks => from.breaks = breaks,
            Flag::ErasesWall => self.tables.at(wall).erased = true,
            _ => {}
        }
        Ok(Some(Obstacle::FirstWall))
    }

    fn is_breakable(&mut self, from: QueueEntry, step: Step, wall: Point) -> bool {
        match self.design.breakable {
            Breakable::Any => true,
            Breakable::ByJumping | Breakable::OpenBehind => self.is_open(wall.moved(step)),
            Breakable::BetweenOpposites => {
                SIDES.chunks(2).any(|pair| pair.iter().all(|&side| self.is_open(wall.moved(side))))
            }
            Breakable::OpenNeighbours(least, most) => (least..=most)
                .contains(&SIDES.iter().map(|&side| u8::from(self.is_open(wall.moved(side)))).sum()),
            Breakable::AwayFromBorder => SIDES.iter().all(|&side| wall.moved(side).within(self.last)),
            Breakable::AtDeadEnds => SIDES.iter().all(|&side| {
                let at = from.at.moved(side);
                !self.is_open(at) || (1..=from.length).contains(&self.tables.at(at).marked[0])
            }),
        }
    }

    fn is_open(&mut self, at: Point) -> bool {
        self.ground(at) == Some(Ground::Open)
    }

    /// What the program finds at a position, or `None` if its bounds check turns that away.
    #[inline]
    fn ground(&mut self, at: Point) -> Option<Ground> {
        let design = self.design;
        (design.in_bounds)(at, self.last).then(|| {
            if !at.within(self.last) {
                design.outside
            } else if !self.map.is_wall(Cell { row: at.row as usize, col: at.col as usize }) {
                design.floor
            } else if design.flag == Flag::ErasesWall && self.tables.at(at).erased {
                Ground::Open
            } else {
                design.wall
            }
        })
    }

    /// Queues the entry if the visited check lets it in, and says whether it did.
    #[inline]
    fn offer(&mut self, entry: QueueEntry, on_wall: bool) -> Flow<bool> {
        let design = self.design;
        let record = self.tables.at(entry.at);
        if !record.admits(entry, design.visited) {
            return Ok(false);
        }
        if design.marking == Marking::Push {
            record.mark(entry);
        }
        if record.length == 0 || design.counting == Counting::Smallest && entry.length < record.length {
            record.length = entry.length;
        }
        record.breaks = entry.breaks;
        if matches!(design.ending, GoalRule::FirstPush { .. }) && (design.is_goal)(entry.at, self.last) {
            return Err(Prediction::Prints(entry.length.into()));
        }
        self.frontier.push(entry, on_wall)?;
        Ok(true)
    }
}
