//! Finds the quantity that a program runs out of on large maps, and bisects for how much it can take.

use indicatif::HumanCount;

use super::shapes::{corridor, load, pruned, sealed, square};
use super::{Lab, said};
use crate::reason::Reason;

use crate::walls::grid::{Cell, Map, Puzzle, Size};

struct Quantity {
    /// Completes "It fails only once", with the number in place of `#`.
    words: &'static str,
    cure: &'static str,
    /// Whether every program counts it alike.
    is_exact: bool,
    of: fn(&Puzzle) -> usize,
    /// The highest setting of the dial, for this failing map.
    top: fn(&Puzzle) -> usize,
    /// A map with more of it the higher the dial, in either of two forms.
    make: fn(&Puzzle, usize, bool) -> Puzzle,
}

fn area(puzzle: &Puzzle) -> usize {
    puzzle.map.size().area()
}

fn answer(puzzle: &Puzzle) -> usize {
    puzzle.answer().number().max(0) as usize
}

fn open(failing: &Puzzle, rows: usize, cols: usize) -> Puzzle {
    failing.with(Map::filled(Size::clamped(rows, cols), false))
}

fn part(failing: &Puzzle, dial: usize, from_end: bool) -> Puzzle {
    pruned(failing, |index| if from_end { area(failing) - index <= dial } else { index < dial })
}

/// Each one's maps have little of those that follow it.
const QUANTITIES: [Quantity; 6] = [
    Quantity {
        words: "M passes #",
        cure: "A row's array or buffer is too short.",
        is_exact: true,
        of: |puzzle| puzzle.map.cols(),
        top: |failing| failing.map.cols(),
        make: |failing, cols, other| open(failing, 3 + usize::from(other), cols),
    },
    Quantity {
        words: "N passes #",
        cure: "An array has too few rows.",
        is_exact: true,
        of: |puzzle| puzzle.map.rows(),
        top: |failing| failing.map.rows(),
        make: |failing, rows, other| open(failing, rows, 3 + usize::from(other)),
    },
    Quantity {
        words: "the map has more than # cells",
        cure: "Something that holds the whole map is too small.",
        is_exact: false,
        of: area,
        top: area,
        make: |failing, area, other| {
            sealed(failing.with(Map::filled(square(area as u64), other)), Cell::START)
        },
    },
    Quantity {
        words: "the answer passes #",
        cure: "Look at the type that holds a distance, at the value used for infinity, and at any recursion.",
        is_exact: true,
        of: answer,
        top: answer,
        make: |failing, length, other| {
            let map = corridor(length, failing.breaks);
            failing.with(if other { map.transposed() } else { map })
        },
    },
    Quantity {
        words: "more than # states wait in the queue at once",
        cure: "The queue is too small.",
        is_exact: false,
        of: |puzzle| load(puzzle).most_waiting,
        top: area,
        make: part,
    },
    Quantity {
        words: "the search visits more than # states",
        cure: "The queue, or whatever else grows with each state, is too small.",
        is_exact: false,
        of: |puzzle| load(puzzle).states,
        top: area,
        make: part,
    },
];

/// Every map tried, and whether the program failed on it.
struct Trials<'a> {
    lab: Lab<'a>,
    results: Vec<(Puzzle, bool)>,
}

pub fn find(lab: Lab<'_>) -> Option<Reason> {
    let mut trials = Trials { lab, results: vec![(lab.failing.clone(), true)] };
    // Many states, but few at once and a short route: it tells the last two quantities apart.
    let size = lab.failing.map.size();
    trials.fails(sealed(lab.failing.with(Map::filled(size, false)), size.goal()))?;
    QUANTITIES.iter().find_map(|quantity| trials.bisect(quantity))
}

impl Trials<'_> {
    fn fails(&mut self, puzzle: Puzzle) -> Option<bool> {
        if let Some((_, failed)) = self.results.iter().find(|(tried, _)| *tried == puzzle) {
            return Some(*failed);
        }
        let failed = self.lab.fails(&puzzle)?;
        self.results.push((puzzle, failed));
        Some(failed)
    }

    /// The most that passed and the least that failed, if that is their order.
    fn bracket(&self, quantity: &Quantity) -> Option<(usize, usize)> {
        let amounts = |failed: bool| {
            self.results
                .iter()
                .filter(move |result| result.1 == failed)
                .map(|result| (quantity.of)(&result.0))
        };
        let (passed, failed) = (amounts(false).max().unwrap_or(0), amounts(true).min()?);
        let slack = if quantity.is_exact { 0 } else { failed / 4 };
        (passed < failed + slack).then_some((passed, failed))
    }

    fn bisect(&mut self, quantity: &Quantity) -> Option<Reason> {
        let failing = self.lab.failing;
        let make = |dial, other| (quantity.make)(failing, dial, other);
        let (top, mut low) = ((quantity.top)(failing), 1);
        let mut high = top;
        self.bracket(quantity)?;
        (top > 1 && self.fails(make(top, false))?).then_some(())?;
        while high - low > if quantity.is_exact { 1 } else { 1 + high / 32 } {
            let middle = if quantity.is_exact { pivot(low, high) } else { low.midpoint(high) };
            *(if self.fails(make(middle, false))? { &mut high } else { &mut low }) = middle;
        }
        // Fresh maps on both sides.
        let (below, above) = if quantity.is_exact { (low, high) } else { (low * 3 / 4, top.min(2 * high)) };
        let sides = [self.fails(make(below, true))?, self.fails(make(above, true))?];
        let (passed, failed) = self
            .bracket(quantity)
            .filter(|&(passed, failed)| sides == [false, true] && 2 * passed > failed)?;
        let amount = if quantity.is_exact {
            HumanCount(passed as u64).to_string()
        } else {
            format!("about {}", HumanCount(rounded(passed.midpoint(failed))))
        };
        Some(said(
            "threshold",
            format!("It fails only once {}. {}", quantity.words.replace('#', &amount), quantity.cure),
        ))
    }
}

/// Limits are mostly round numbers or their neighbours, so trying those first saves slow runs.
fn pivot(low: usize, high: usize) -> usize {
    let round = (7..20).map(|power| 1 << power).chain((2..6).map(|power| 10_usize.pow(power)));
    let near = round.flat_map(|round: usize| [round - 1, round, round + 1]);
    near.filter(|number| (low + 1..high).contains(number)).max().unwrap_or(low.midpoint(high))
}

/// To two figures.
fn rounded(number: usize) -> u64 {
    let unit = 10_u64.pow(number.max(10).ilog10() - 1);
    (number as u64 + unit / 2) / unit * unit
}
