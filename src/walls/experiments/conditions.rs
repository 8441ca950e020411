//! Finds what the small maps on which a program fails have in common.

use std::cmp::Ordering;
use std::collections::HashSet;

use super::circumstances::{A_ROUTE_EXISTS, CIRCUMSTANCES, Circumstance};
use super::{Lab, bare, blends, diagnosed, formulas, number, said, told};
use crate::interface::Insight;
use crate::judge::{Run, Verdict};
use crate::random::Rng;
use crate::reason::Reason;
use crate::walls::candidates::{MapSequence, draw};
use crate::walls::grid::{Answer, Puzzle};

/// Maps from which a condition is guessed, and fresh maps on each side that must then bear it out.
const FIRST_MAPS: usize = 160;
const FRESH: usize = 50;
/// A condition says little unless the program fails on this many of the fresh maps that meet it.
const LEAST_FAILURES: usize = FRESH / 6;
/// Where a second fault spoils every condition, one must still make failure this many times as likely.
const LIKELIER: f64 = 4.0;
const MOST_DRAWS: u64 = 3000;
const LONGEST_SIDE: usize = 10;

/// What the program did on each map so far.
struct Inquiry<'a> {
    lab: Lab<'a>,
    rng: Rng,
    stock: MapSequence,
    drawn: u64,
    seen: HashSet<Puzzle>,
    failed: Vec<Puzzle>,
    passed: Vec<Puzzle>,
    /// The maps on which it printed one number.
    printed: Vec<(Puzzle, i64)>,
    outputs: HashSet<Vec<u8>>,
    wrong_outputs: HashSet<Vec<u8>>,
    /// How it failed first, and how often it has failed in some other way since.
    manner: (Verdict, Option<Ordering>),
    other_failures: usize,
}

/// The verdict, and whether its answer is worse than the right one or better.
fn manner(puzzle: &Puzzle, run: &Run) -> (Verdict, Option<Ordering>) {
    let answer =
        number(&run.stdout).map(|number| u32::try_from(number).map_or(Answer::Unreachable, Answer::Length));
    (
        run.verdict,
        answer.filter(|_| run.verdict == Verdict::WrongAnswer).map(|answer| answer.cmp(&puzzle.answer())),
    )
}

pub fn find(lab: Lab<'_>, run: &Run) -> Option<Insight> {
    let mut inquiry = Inquiry {
        lab,
        rng: Rng::new(0, 2),
        stock: MapSequence::new(lab.failing.rules, 0, LONGEST_SIDE),
        drawn: 0,
        seen: HashSet::from([lab.failing.clone()]),
        failed: vec![lab.failing.clone()],
        passed: Vec::new(),
        printed: Vec::new(),
        outputs: HashSet::new(),
        wrong_outputs: HashSet::new(),
        manner: manner(lab.failing, run),
        other_failures: 0,
    };
    // The least map has slips of its own, and says nothing of others.
    (lab.failing.map.size().area() > 1).then_some(())?;
    inquiry.try_fresh(FIRST_MAPS, &|_| true)?;
    // A formula speaks of the search's logic: not of a crash, nor of a fault that needs long rows.
    let is_logic =
        inquiry.manner.1.is_some() && inquiry.failed.iter().any(|puzzle| puzzle.map.cols() < LONGEST_SIDE);
    let formula = || is_logic.then(|| formulas::find(&inquiry.printed))?;
    if let Some(reason) = inquiry.constant().or_else(formula) {
        return Some(told(reason));
    }
    if let Some(diagnosis) = is_logic.then(|| blends::find(&inquiry.printed)).flatten() {
        return Some(diagnosed(diagnosis));
    }
    // That a route exists goes without saying where one was missed, and says little elsewhere.
    let has_missed = number(&run.stdout) == Some(-1);
    only_when(&mut inquiry, vec![A_ROUTE_EXISTS])
        .or_else(|| bare::find(lab))
        .or_else(|| mostly_when(&mut inquiry))
        .or_else(|| (!has_missed).then(|| only_when(&mut inquiry, Vec::new()))?)
        .map(told)
}

/// A condition that every failure meets. Those in `tried` are passed over.
fn only_when(inquiry: &mut Inquiry<'_>, mut tried: Vec<&str>) -> Option<Reason> {
    while let Some(&(words, place, holds)) = inquiry.best_fit(&tried, |_| true) {
        tried.push(words);
        let (outside, failures) = inquiry.try_fresh(FRESH, &|puzzle| !holds(puzzle))?;
        if failures == 0 && outside == FRESH {
            let (inside, failures) = inquiry.try_fresh(FRESH, &holds)?;
            // Where failures are rare, a few maps on the other side could all pass by chance.
            let more = if (LEAST_FAILURES..inside / 3).contains(&failures) { 4 * FRESH } else { 0 };
            if more > 0 && inquiry.try_fresh(more, &|puzzle| !holds(puzzle))? != (more, 0) {
                continue;
            }
            let outside = outside + more;
            let way = if inquiry.other_failures > 0 { " this way" } else { "" };
            let always = only_number(&inquiry.wrong_outputs).filter(|&number| number != -1);
            let always = always.map(|number| format!(" It then always prints {number}.")).unwrap_or_default();
            (failures >= LEAST_FAILURES).then_some(())?;
            // Where it passes many such maps, the condition may be only a side effect of the real one.
            let second = (3 * failures < 2 * inside).then(|| narrower(inquiry, &tried, holds)).flatten();
            let (also, other_place) = second.map_or_else(Default::default, |(words, other, _)| {
                (
                    format!(" Of that kind, it fails only when {words}."),
                    if *other == place { String::new() } else { format!("{other}; then at ") },
                )
            });
            let message = format!(
                "It fails{way} only when {words}: on {failures} of {inside} fresh maps of that kind, and on none of \
                 {outside} others.{also}{always} Look at {other_place}{place}."
            );
            return Some(said("condition", message));
        }
    }
    None
}

/// A second condition that every failure meets, and that most of the passes which meet the `first` do not.
fn narrower(
    inquiry: &mut Inquiry<'_>,
    tried: &[&str],
    first: fn(&Puzzle) -> bool,
) -> Option<&'static Circumstance> {
    let second @ &(.., holds) = inquiry.best_fit(tried, first)?;
    let (met, unmet): (Vec<_>, Vec<_>) =
        inquiry.passed.iter().filter(|map| first(map)).partition(|map| holds(map));
    (unmet.len() > met.len()).then_some(())?;
    (inquiry.try_fresh(FRESH, &|puzzle| first(puzzle) && !holds(puzzle))? == (FRESH, 0)).then_some(second)
}

fn mostly_when(inquiry: &mut Inquiry<'_>) -> Option<Reason> {
    let &(words, place, holds) = inquiry.most_telling()?;
    let [(inside, failures), (outside, others)] =
        [inquiry.try_fresh(FRESH, &holds)?, inquiry.try_fresh(FRESH, &|puzzle| !holds(puzzle))?];
    let is_clear = failures >= LEAST_FAILURES && 2 * failures >= inside && outside == FRESH;
    let message = format!(
        "It fails this way mostly when {words}: on {failures} of {inside} fresh maps of that kind, and on {others} of \
         {outside} others. Look at {place}."
    );
    (is_clear && share(failures, inside) >= LIKELIER * share(others, outside))
        .then(|| said("condition", message))
}

fn share(part: usize, whole: usize) -> f64 {
    part as f64 / whole.max(1) as f64
}

fn only_number(outputs: &HashSet<Vec<u8>>) -> Option<i64> {
    number(outputs.iter().next().filter(|_| outputs.len() == 1)?)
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
            if run.verdict.is_over_limit() {
                continue;
            }
            self.printed.extend(number(&run.stdout).map(|number| (puzzle.clone(), number)));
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

    /// The condition that every failure meets, and the fewest of the passes that count.
    fn best_fit(&self, tried: &[&str], counts: fn(&Puzzle) -> bool) -> Option<&'static Circumstance> {
        let fits = CIRCUMSTANCES
            .iter()
            .filter(|(words, _, holds)| !tried.contains(words) && self.failed.iter().all(holds));
        fits.min_by_key(|(.., holds)| {
            self.passed.iter().filter(|puzzle| counts(puzzle) && holds(puzzle)).count()
        })
    }

    /// Of the conditions that the first failure meets, the one that best parts failures from passes.
    fn most_telling(&self) -> Option<&'static Circumstance> {
        let contrast = |(.., holds): &Circumstance| {
            let [failed, passed] =
                [&self.failed, &self.passed].map(|maps| maps.iter().filter(|map| holds(map)).count());
            let others = self.failed.len() - failed;
            // One more pass keeps a condition that a single map meets from winning.
            share(failed, failed + passed + 1) - share(others, others + self.passed.len() - passed)
        };
        let met = CIRCUMSTANCES
            .iter()
            .filter(|(words, _, holds)| *words != A_ROUTE_EXISTS && holds(self.lab.failing));
        met.map(|condition| (contrast(condition), condition))
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .map(|best| best.1)
    }

    fn constant(&self) -> Option<Reason> {
        let (number, maps) = (only_number(&self.outputs)?, self.seen.len() - 1);
        let hint = match number {
            -1 => {
                " Look at how the map is read, at the test that allows a move, and at the test for the goal."
            }
            _ => "",
        };
        Some(said(
            "constant-output",
            format!("It printed {number} on every one of {maps} different maps.{hint}"),
        ))
    }
}
