//! Finds what the small maps on which a program fails have in common.

use std::cmp::Ordering;
use std::collections::HashSet;

use super::routes::Heading::{Down, Left, Right, Up};
use super::routes::must;
use super::{Lab, said};
use crate::judge::{Run, Verdict};
use crate::random::Rng;
use crate::reason::Reason;
use crate::walls::candidates::{MapSequence, draw};

use crate::walls::grid::{Answer, Cell, Puzzle};

/// Maps from which a condition is guessed, and fresh maps on each side that must then bear it out.
const FIRST_MAPS: usize = 160;
const FRESH: usize = 50;
/// A condition says little unless the program fails on this many of the fresh maps that meet it.
const LEAST_FAILURES: usize = FRESH / 3;
const MOST_DRAWS: u64 = 3000;
const LONGEST_SIDE: usize = 10;

type Circumstance = (&'static str, fn(&Puzzle) -> bool);

/// Each completes "It fails only when". Of two that fit equally, the earlier is said.
const CONDITIONS: &[Circumstance] = &[
    ("no route exists", |p| p.answer() == Answer::Unreachable),
    ("a route exists", |p| p.answer() != Answer::Unreachable),
    ("the map has no wall", |p| p.map.wall_count() == 0),
    ("N ≠ M", |p| p.map.rows() != p.map.cols()),
    ("N > M", |p| p.map.rows() > p.map.cols()),
    ("N < M", |p| p.map.rows() < p.map.cols()),
    ("the map is a single row or column", |p| p.map.rows().min(p.map.cols()) == 1),
    ("the map is a single row", |p| p.map.rows() == 1),
    ("the map is a single column", |p| p.map.cols() == 1),
    ("a row begins with a wall", |p| (0..p.map.rows()).any(|row| p.map.is_wall(Cell { row, col: 0 }))),
    ("the shortest route must break a wall", |p| p.answer() != p.answer_with(0)),
    ("no route exists without breaking a wall", |p| p.answer_with(0) == Answer::Unreachable),
    ("every route must break a wall", |p| {
        p.answer_with(0) == Answer::Unreachable && p.answer() != Answer::Unreachable
    }),
    ("a route exists that breaks no wall", |p| p.answer_with(0) != Answer::Unreachable),
    ("the shortest route needs no break", |p| {
        p.answer() != Answer::Unreachable && p.answer() == p.answer_with(0)
    }),
    ("a route exists that breaks no wall, but a break gives a shorter one", |p| {
        p.answer_with(0) != Answer::Unreachable && p.answer() != p.answer_with(0)
    }),
    ("one break more than is allowed would give a better answer", |p| {
        p.answer_with(p.breaks + 1) != p.answer()
    }),
    ("the route must break more than one wall", |p| p.answer() != p.answer_with(1)),
    ("the route must use all K breaks", |p| p.breaks > 1 && p.answer() != p.answer_with(p.breaks - 1)),
    ("the night delays the route", |p| p.answer() != p.answer_by_day()),
    ("the route must break a wall with its first step", |p| {
        must(p, |s| s.breaks_wall && s.from == Cell::START)
    }),
    ("the route must break a wall beside the goal", |p| {
        must(p, |s| p.map.is_wall(s.from) && s.to == p.map.size().goal())
    }),
    ("the route must move up or left", |p| must(p, |s| matches!(s.heading, Up | Left))),
    ("the route must move up", |p| must(p, |s| s.heading == Up)),
    ("the route must move left", |p| must(p, |s| s.heading == Left)),
    ("the route must move up or left after the break", |p| {
        must(p, |s| matches!(s.heading, Up | Left) && s.broken > 0)
    }),
    ("the route must move up after the break", |p| must(p, |s| s.heading == Up && s.broken > 0)),
    ("the route must move left after the break", |p| must(p, |s| s.heading == Left && s.broken > 0)),
    ("the route must move up before the break", |p| must(p, |s| s.heading == Up && s.broken == 0)),
    ("the route must move left before the break", |p| must(p, |s| s.heading == Left && s.broken == 0)),
    ("the route must break a wall while moving up", |p| must(p, |s| s.breaks_wall && s.heading == Up)),
    ("the route must break a wall while moving left", |p| must(p, |s| s.breaks_wall && s.heading == Left)),
    ("the route must break a wall while moving down", |p| must(p, |s| s.breaks_wall && s.heading == Down)),
    ("the route must break a wall while moving right", |p| must(p, |s| s.breaks_wall && s.heading == Right)),
    ("the route must turn on the broken wall", |p| must(p, |s| s.turns_on_wall)),
    (
        "the route must save its break through a cell that a route which has already broken a wall reaches no later",
        |p| must(p, |s| s.is_contested),
    ),
];

/// What the program did on each map so far.
struct Inquiry<'a> {
    lab: Lab<'a>,
    rng: Rng,
    stock: MapSequence,
    drawn: u64,
    seen: HashSet<Puzzle>,
    failed: Vec<Puzzle>,
    passed: Vec<Puzzle>,
    outputs: HashSet<Vec<u8>>,
    wrong_outputs: HashSet<Vec<u8>>,
    /// How it failed first, and how often it has failed in some other way since.
    manner: (Verdict, Option<Ordering>),
    other_failures: usize,
}

/// The verdict, and whether its answer is worse than the right one or better.
fn manner(puzzle: &Puzzle, run: &Run) -> (Verdict, Option<Ordering>) {
    let number = str::from_utf8(run.stdout.trim_ascii()).ok().and_then(|word| word.parse::<i64>().ok());
    let answer = number.map(|number| u32::try_from(number).map_or(Answer::Unreachable, Answer::Length));
    (
        run.verdict,
        answer.filter(|_| run.verdict == Verdict::WrongAnswer).map(|answer| answer.cmp(&puzzle.answer())),
    )
}

pub fn find(lab: Lab<'_>, run: &Run) -> Option<Reason> {
    let mut inquiry = Inquiry {
        lab,
        rng: Rng::new(0, 2),
        stock: MapSequence::new(lab.failing.rules, 0, LONGEST_SIDE),
        drawn: 0,
        seen: HashSet::from([lab.failing.clone()]),
        failed: vec![lab.failing.clone()],
        passed: Vec::new(),
        outputs: HashSet::new(),
        wrong_outputs: HashSet::new(),
        manner: manner(lab.failing, run),
        other_failures: 0,
    };
    // The least map has slips of its own, and says nothing of others.
    (lab.failing.map.size().area() > 1).then_some(())?;
    inquiry.try_fresh(FIRST_MAPS, &|_| true)?;
    if let Some(constant) = inquiry.constant() {
        return Some(constant);
    }
    let mut tried = Vec::new();
    while let Some(&(words, holds)) = inquiry.best_fit(&tried) {
        tried.push(words);
        let (outside, failures) = inquiry.try_fresh(FRESH, &|puzzle| !holds(puzzle))?;
        if failures == 0 && outside == FRESH {
            let (inside, failures) = inquiry.try_fresh(FRESH, &holds)?;
            let way = if inquiry.other_failures > 0 { " this way" } else { "" };
            let always = only_number(&inquiry.wrong_outputs).filter(|&number| number != -1);
            let always = always.map(|number| format!(" It then always prints {number}.")).unwrap_or_default();
            let message = format!(
                "It fails{way} only when {words}: on {failures} of {inside} fresh maps of that kind, and on none of \
                 {outside} others.{always}"
            );
            return (failures * FRESH >= LEAST_FAILURES * inside && failures >= 8)
                .then(|| said("condition", message));
        }
    }
    None
}

fn only_number(outputs: &HashSet<Vec<u8>>) -> Option<i64> {
    str::from_utf8(outputs.iter().next().filter(|_| outputs.len() == 1)?).ok()?.parse().ok()
}

impl Inquiry<'_> {
    /// Runs up to `count` new maps that are `wanted`, and counts them and the failures.
    fn try_fresh(&mut self, count: usize, wanted: &dyn Fn(&Puzzle) -> bool) -> Option<(usize, usize)> {
        let (before, mut tried) = (self.failed.len(), 0);
        for _ in 0..MOST_DRAWS {
            let puzzle = self.draw();
            if puzzle.map.size().area() == 1 || !wanted(&puzzle) || !self.seen.insert(puzzle.clone()) {
                continue;
            }
            let run = self.lab.run(&puzzle)?;
            if run.verdict.is_accepted() {
                self.passed.push(puzzle);
            } else if manner(&puzzle, &run) != self.manner {
                self.other_failures += 1;
            } else {
                self.wrong_outputs.insert(run.stdout.trim_ascii().into());
                self.failed.push(puzzle);
            }
            self.outputs.insert(run.stdout.trim_ascii().into());
            tried += 1;
            if tried == count {
                break;
            }
        }
        Some((tried, self.failed.len() - before))
    }

    /// Half are the fuzzer's. The rest are relatives of failures, which are the likeliest to refute a guess.
    fn draw(&mut self) -> Puzzle {
        self.drawn += 1;
        if self.drawn.is_multiple_of(2) {
            return self.stock.puzzle(self.drawn / 2);
        }
        let parent = self.rng.pick(&self.failed).clone();
        let has_route = |puzzle: &Puzzle| puzzle.answer() != Answer::Unreachable;
        let is_alike = |puzzle: &Puzzle| {
            has_route(puzzle) == has_route(&parent) && puzzle.needs_detour() == parent.needs_detour()
        };
        let is_free = self.rng.one_in(3);
        let mutant =
            draw::mutated(&mut self.rng, &parent, LONGEST_SIDE, |puzzle| is_free || is_alike(puzzle));
        draw::turned(&mut self.rng, mutant)
    }

    /// The condition that every failure meets, and the fewest passes.
    fn best_fit(&self, tried: &[&str]) -> Option<&'static Circumstance> {
        let fits = CONDITIONS
            .iter()
            .filter(|(words, holds)| !tried.contains(words) && self.failed.iter().all(holds));
        fits.min_by_key(|(_, holds)| self.passed.iter().filter(|puzzle| holds(puzzle)).count())
    }

    fn constant(&self) -> Option<Reason> {
        let (number, maps) = (only_number(&self.outputs)?, self.seen.len() - 1);
        Some(said("constant-output", format!("It printed {number} on every one of {maps} different maps.")))
    }
}
