//! The choices that a program's search makes. The default is right; a fault changes one or two.

use super::Prediction;

/// A position that may be off the map.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Point {
    pub row: i32,
    pub col: i32,
}

impl Point {
    pub const START: Self = Self { row: 0, col: 0 };

    pub fn moved(self, step: Step) -> Self {
        Self { row: self.row + step.down, col: self.col + step.right }
    }

    /// Whether it lies in the rectangle from the start to `last`.
    pub fn within(self, last: Self) -> bool {
        (0..=last.row).contains(&self.row) && (0..=last.col).contains(&self.col)
    }

    pub fn transposed(self) -> Self {
        Self { row: self.col, col: self.row }
    }
}

/// One line of the table of moves, and who may use it.
#[derive(Clone, Copy)]
pub struct Step {
    pub down: i32,
    pub right: i32,
    pub before_break: bool,
    pub breaks: bool,
    pub after_break: bool,
}

impl Step {
    pub const fn new(down: i32, right: i32) -> Self {
        Self { down, right, before_break: true, breaks: true, after_break: true }
    }

    /// The moves spelled by `letters`, out of `U`, `D`, `L` and `R`.
    pub fn list(letters: &str) -> Vec<Self> {
        letters.chars().map(|letter| Self::new(sign(letter, 'U', 'D'), sign(letter, 'L', 'R'))).collect()
    }
}

fn sign(letter: char, back: char, forth: char) -> i32 {
    i32::from(letter == forth) - i32::from(letter == back)
}

/// The end of a route, waiting in the queue.
#[derive(Clone, Copy)]
pub struct QueueEntry {
    pub at: Point,
    pub length: u32,
    pub breaks: u8,
}

impl QueueEntry {
    pub const START: Self = Self { at: Point::START, length: 1, breaks: 0 };
}

/// A rule about a position, given the map's last cell.
pub type Rule<T> = fn(at: Point, last: Point) -> T;

#[derive(Clone)]
pub struct Design {
    pub steps: Vec<Step>,
    /// Where a move really lands, if indices wrap around.
    pub wrap: Option<Rule<Point>>,
    pub in_bounds: Rule<bool>,
    /// What is read from a position that passed `in_bounds` but is off the map.
    pub outside: Ground,
    /// What a `1` and a `0` are taken for.
    pub wall: Ground,
    pub floor: Ground,
    /// The neighbour loop ends, rather than continues, on meeting this.
    pub gives_up: Option<Obstacle>,
    pub is_goal: Rule<bool>,

    pub visited: Visited,
    pub marking: Marking,
    /// A wall is marked as visited even by a route that cannot break it.
    pub marks_second_walls: bool,
    /// A cell's place in the tables, if different cells can share one.
    pub key: Option<Rule<i32>>,
    pub counting: Counting,

    pub max_breaks: u8,
    pub flag: Flag,
    pub breakable: Breakable,
    /// What stepping on a wall adds to the length.
    pub break_cost: u32,

    pub queue: Queue,
    pub overhead: Overhead,
    pub ending: GoalRule,
}

impl Default for Design {
    fn default() -> Self {
        Self {
            steps: Step::list("UDLR"),
            wrap: None,
            in_bounds: Point::within,
            outside: Ground::Fatal,
            wall: Ground::Wall,
            floor: Ground::Open,
            gives_up: None,
            is_goal: |at, last| at == last,
            visited: Visited::PerState,
            marking: Marking::Push,
            marks_second_walls: false,
            key: None,
            counting: Counting::InEntry,
            max_breaks: 1,
            flag: Flag::InEntry,
            breakable: Breakable::Any,
            break_cost: 1,
            queue: Queue::Fifo,
            overhead: Overhead::None,
            ending: GoalRule::FirstPop,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ground {
    Open,
    Wall,
    /// Neither `0` nor `1`, so that no branch takes it.
    Solid,
    /// Reading it crashes.
    Fatal,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Obstacle {
    Edge,
    /// A wall that this route can no longer break.
    SecondWall,
    /// The wall that it has just broken.
    FirstWall,
}

/// Who may enter a cell that has been entered before.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Visited {
    /// A route with another number of breaks. Right.
    PerState,
    /// A route with fewer breaks. Right.
    FewerBreaks,
    /// A route with another number of breaks, or a shorter one. Right, given time.
    Shorter,
    /// Any route that does not cross itself. Right, given time; needs a stack.
    OwnRoute,
    Nobody,
    /// A route with another number of breaks that is at most this much longer.
    NearTies(u32),
    /// A strictly shorter route, whatever its breaks.
    ShorterOfAnyState,
}

/// When a cell is marked as visited.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Marking {
    Push,
    /// On pop, dropping an entry that is already marked. Right.
    Pop,
    PopUnchecked,
}

/// Where the length of a route is kept.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Counting {
    InEntry,

    /// In one table for both states, which keeps the smaller value.
    Smallest,
    /// In one table for both states, which keeps the first value.
    First,
    /// In a table per state, but a broken route reads the intact one's.
    IntactLayer,
    /// In one counter that goes up with each pop.
    Pops,
}

/// Where "has broken a wall" is kept.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flag {
    InEntry,
    /// In one variable for the whole search.
    Global,
    /// In the popped entry, which a break changes for the neighbours that follow.
    Leaks,
    /// In one table of cells, which each push overwrites.
    PerCell,
    /// Nowhere: a step on an open cell gives the break back.
    LostOnFloor,
    /// Nowhere: a break is never recorded.
    NeverSet,
    /// In the entry, but a route on a wall may go on to the next.
    Tunnels,
    /// In the entry, and the wall is also erased from the map for everyone.
    ErasesWall,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Breakable {
    Any,
    /// The route lands on the open cell straight behind the wall, in one move.
    ByJumping,
    /// There must be an open cell straight behind it.
    OpenBehind,
    /// It must have open cells on two opposite sides.
    BetweenOpposites,
    /// It must have a number of open neighbours in this range.
    OpenNeighbours(u8, u8),
    AwayFromBorder,
    /// Only from a cell with no unvisited open neighbour.
    AtDeadEnds,
}

#[derive(Clone, Copy)]
pub enum Queue {
    Fifo,
    Stack,
    /// Open cells go to the front and walls to the back.
    OpenCellsFirst,
    /// Pops the smallest priority, the oldest among equals.
    Heap(fn(QueueEntry, last: Point) -> [i32; 4]),
    /// The same, with ties falling as they do in an array heap such as Java's `PriorityQueue`.
    BinaryHeap(fn(QueueEntry, last: Point) -> i32),
    /// Crashes once it has been pushed this many entries in all, given the number of cells.
    Array(fn(usize) -> usize),
    /// Overwrites its oldest entries when full. If `wraps_indices`, a full ring also looks empty.
    Ring {
        room: usize,
        wraps_indices: bool,
    },
}

/// Needless work for each entry.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Overhead {
    None,
    ShiftsQueue,
    ScansVisited,
    CopiesRoute,
    CopiesTable,
}

#[derive(Clone, Copy)]
pub enum GoalRule {
    FirstPop,
    /// Tests for the goal only after a move, so that a start that is the goal gives this.
    FirstPush {
        single_cell: Prediction,
    },
    /// Runs to the end, then combines the lengths at the goal; 0 stands for "not reached".
    Combine(fn(intact: i64, broken: i64) -> i64),

    /// Prints at each arrival, and `-1` at the end: always, or only if there was none.
    EveryArrival {
        then_minus_one: bool,
    },
}
