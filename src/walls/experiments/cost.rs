//! Tells why a program takes too much time or memory, from how its cost differs between kinds of map.

use std::time::Duration;

use super::shapes::{corridor, pillars, scattered, sealed, square};
use super::{Lab, diagnosed, said, told};
use crate::explain::growth::{Growth, Stopwatch, Timing};
use crate::interface::{Diagnosis, Insight};
use crate::judge::case::Input;
use crate::judge::{Run, Verdict};
use crate::reason::Reason;
use crate::walls::grid::{Answer, Cell, MAX_SIDE, Map, Puzzle, Size};
use crate::walls::input_of;

const LARGEST: u64 = (MAX_SIDE * MAX_SIDE) as u64;
/// Even every route through a map of this many cells takes no time.
const TINY_AREA: usize = 24;
/// One kind of map is slower than another if it takes this many times as long.
const CLEARLY: u32 = 4;
/// Linear growth is believed for maps of this many times the cells that it was seen at, and no further.
const REACH: u64 = 25;

const ENDLESS: (&str, &str) = (
    "endless-search",
    "It does not end on a map this small: states are visited again and again, or a loop never stops. Check that \
     each step tests the same entry of the visited table that it then marks.",
);
const EVERY_ROUTE: (&str, &str) = (
    "every-route",
    "It follows every route separately, so each cell is visited again and again. Search breadth first, mark each \
     state in one shared table when it is pushed, and never unmark it.",
);
const PER_WALL: (&str, &str) = (
    "search-per-wall",
    "Its time grows with the number of walls times the number of cells, as with one search per wall. Search once, \
     with the breaks used so far as part of the state.",
);
const RELAXATION: (&str, &str) = (
    "repeated-relaxation",
    "It is slow where many routes lead to each cell, and fast in a corridor: it works on cells again and again, as \
     a depth-first search that keeps improving distances does. Search breadth first, and visit each state once.",
);
const PER_STEP: (&str, &str) = (
    "work-per-step",
    "It is slow even in a corridor, where there is nothing to choose: each step scans or copies something as large \
     as the map or the route. Keep one visited table, and only a position and a count in the queue.",
);

#[derive(Clone, Copy, PartialEq)]
enum Terrain {
    Open,
    Scattered,
    Corridor,
}

pub fn explain(lab: Lab<'_>, run: &Run) -> Option<Insight> {
    let area = lab.failing.map.size().area();
    let tables = (run.verdict == Verdict::MemoryLimit).then(|| tables(lab, run)).flatten();
    if let Some(Err(reason)) = tables {
        return Some(told(reason));
    }
    if area <= TINY_AREA {
        return Some(diagnosed(named(ENDLESS)));
    }
    let mut insight = time(lab, run).unwrap_or_default();
    if insight.diagnosis.is_none() {
        insight.reasons.extend(tables.and_then(Result::ok));
    }
    Some(insight)
}

fn named((fault, message): (&'static str, &str)) -> Diagnosis {
    Diagnosis { fault, message: crate::messages::Message::verbatim(message) }
}

/// Runs a map of the same size with nothing to search. An error is that the tables alone pass the limit.
fn tables(lab: Lab<'_>, failed: &Run) -> Option<Result<Reason, Reason>> {
    let size = lab.failing.map.size();
    let walled_in = sealed(sealed(lab.failing.clone(), Cell::START), size.goal());
    let run = (lab.experiment)(&input_of(walled_in), Some(Duration::from_secs(3)))?;
    match run.verdict {
        Verdict::MemoryLimit => {
            let message = format!(
                "Its tables are too large from the start: it passes the limit on a {size} map with nothing to \
                 search. Keep one small number for each state, in flat arrays."
            );
            Some(Err(said("large-tables", message)))
        }
        Verdict::Accepted if 3 * run.usage.memory.0 >= 2 * failed.usage.memory.0 => {
            let message = format!(
                "Its tables take most of that: {} on a map of this size with nothing to search. Keep one small \
                 number for each state, in flat arrays.",
                run.usage.memory
            );
            Some(Ok(said("large-tables", message)))
        }
        Verdict::Accepted => {
            let message = format!(
                "With nothing to search, a map of this size takes {}. The rest piles up during the search, in the \
                 queue or in what is kept for each state or step.",
                run.usage.memory
            );
            Some(Ok(said("memory-piles-up", message)))
        }
        _ => None,
    }
}

fn time(lab: Lab<'_>, run: &Run) -> Option<Insight> {
    let (failing, size) = (lab.failing, lab.failing.map.size());
    let stopwatch = Stopwatch::new(lab.experiment, &input_of(failing.with(pillars(square(9), 2))))?;
    let likeliest = if failing.answer().number() > 3 * (size.rows() + size.cols()) as i64 {
        [Terrain::Corridor, Terrain::Scattered, Terrain::Open]
    } else if 50 * failing.map.wall_count() > size.area() {
        [Terrain::Scattered, Terrain::Open, Terrain::Corridor]
    } else {
        [Terrain::Open, Terrain::Scattered, Terrain::Corridor]
    };
    let is_late = matches!(run.reasons.first(), Some(Reason::FinishedLate { .. }));
    // No search of linear cost is too slow on such a map.
    let is_small = 10 * size.area() as u64 <= LARGEST;
    let failed = Timing {
        weight: size.area() as u64,
        label: crate::messages::Message::verbatim(failing.label()),
        time: run.usage.cpu,
        has_finished: is_late,
    };
    for terrain in likeliest {
        let family = |area| drawn(failing, terrain, area);
        let growth = stopwatch.growth(LARGEST, &family);
        let Some(growth) =
            growth.and_then(|growth| stopwatch.onwards(growth, failed.weight / REACH, &family))
        else {
            continue;
        };
        // Maps that it finishes quickly at the failing size say nothing of that failure.
        if growth.to.has_finished
            && growth.to.weight >= failed.weight
            && CLEARLY * growth.to.time < failed.time
        {
            continue;
        }
        // On a small map, what warm-up hid shows on the way to the failing run.
        let onwards = Growth { from: growth.to.clone(), to: failed.clone() };
        let is_hidden = !growth.is_superlinear()
            && is_small
            && 2 * growth.to.weight <= failed.weight
            && onwards.is_superlinear();
        if growth.is_superlinear() || is_hidden {
            let reason = if is_hidden { &onwards } else { &growth }
                .reason("cells", (LARGEST, &square(LARGEST).to_string()));
            let cause = if growth.is_explosive() && terrain != Terrain::Corridor {
                Some(EVERY_ROUTE)
            } else {
                cause(failing, &stopwatch, &growth)
            };
            return Some(Insight {
                reasons: vec![reason],
                diagnosis: cause.map(named),
                is_merely_slow: false,
            });
        }
        if run.verdict == Verdict::MemoryLimit {
            break;
        }
        if growth.is_linear() && !is_small && 3 * growth.estimate(size.area() as u64) >= run.usage.cpu {
            let close = (is_late && finishes_the_largest(lab, run)).then_some(Reason::Close);
            return Some(Insight { reasons: Vec::from_iter(close), diagnosis: None, is_merely_slow: true });
        }
    }
    None
}

/// A close time on a small map says nothing of the largest.
fn finishes_the_largest(lab: Lab<'_>, run: &Run) -> bool {
    let on_largest =
        || (lab.experiment)(&drawn(lab.failing, Terrain::Scattered, LARGEST), Some(run.usage.cpu));
    10 * lab.failing.map.size().area() as u64 >= 9 * LARGEST
        || on_largest().is_some_and(|run| run.verdict.is_accepted())
}

/// Its goal is out of reach if the failing map's is, since a search may stop at the goal.
fn like(failing: &Puzzle, map: Map) -> Input {
    let (goal, puzzle) = (map.size().goal(), failing.with(map));
    input_of(if failing.answer() == Answer::Unreachable { sealed(puzzle, goal) } else { puzzle })
}

fn drawn(failing: &Puzzle, terrain: Terrain, area: u64) -> Input {
    let size: Size = square(area);
    like(
        failing,
        match terrain {
            Terrain::Open => Map::filled(size, false),
            Terrain::Scattered => scattered(size),
            Terrain::Corridor => corridor(area as usize / (usize::from(failing.breaks) + 2), failing.breaks),
        },
    )
}

/// Compares kinds of map at the size where the growth showed.
fn cause(
    failing: &Puzzle,
    stopwatch: &Stopwatch<'_>,
    growth: &Growth,
) -> Option<(&'static str, &'static str)> {
    let (area, size) = (growth.to.weight, square(growth.to.weight));
    let time = |input: Input| Some(stopwatch.time(&input)?.time);
    let open = time(drawn(failing, Terrain::Open, area))?;
    if CLEARLY * open <= growth.to.time {
        // Pillars lengthen no route, so they cost a single search nothing.
        let many = time(like(failing, pillars(size, 2)))?;
        if many >= CLEARLY * open {
            return (2 * time(like(failing, pillars(size, 6)))? <= many).then_some(PER_WALL);
        }
    }
    let corridor = time(drawn(failing, Terrain::Corridor, area))?;
    if CLEARLY * corridor >= growth.to.time {
        // A corridor has many walls too.
        (2 * CLEARLY * open > growth.to.time || corridor >= growth.to.time).then_some(PER_STEP)
    } else {
        (2 * CLEARLY * corridor <= growth.to.time).then_some(RELAXATION)
    }
}
