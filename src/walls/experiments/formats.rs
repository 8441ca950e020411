//! Tries the same maps written in other ways: the program may solve another input format, or a sequel.

use std::collections::HashSet;

use super::Lab;
use crate::interface::Diagnosis;
use crate::judge::Verdict;
use crate::judge::case::Input;
use crate::walls::faults::witness_puzzles;
use crate::walls::grid::{Answer, Puzzle, Rules};
use crate::walls::input_of;

const TRIES: usize = 12;

/// What a program did on maps with different answers.
struct Showing {
    /// Those without a route are not counted, since a program that reads nothing may find none.
    passed: usize,
    failed: usize,
    crashed: usize,
}

impl Showing {
    fn of(lab: Lab<'_>, rules: Rules, write: impl Fn(Puzzle) -> Input) -> Option<Self> {
        let mut showing = Self { passed: 0, failed: 0, crashed: 0 };
        for puzzle in varied(rules) {
            let has_route = puzzle.answer() != Answer::Unreachable;
            let verdict = (lab.experiment)(&write(puzzle), None)?.verdict;
            showing.passed += usize::from(verdict.is_accepted() && has_route);
            showing.failed += usize::from(!verdict.is_accepted());
            showing.crashed += usize::from(verdict == Verdict::RuntimeError);
        }
        Some(showing)
    }

    /// Another bug may spoil a few.
    fn is_good(&self) -> bool {
        self.failed <= 2
    }
}

pub fn other_format(lab: Lab<'_>) -> Option<Diagnosis> {
    let own = lab.failing.rules;
    let given = Showing::of(lab, own, input_of).filter(|showing| !showing.is_good())?;
    let with_spaces = Showing::of(lab, own, spaced)?;
    let stops_crashing = given.crashed == TRIES && with_spaces.crashed == 0 && with_spaces.passed >= 2;
    if with_spaces.is_good() || stops_crashing {
        let how = if with_spaces.is_good() { "passes" } else { "stops crashing" };
        let message = format!(
            "It {how} when there are spaces between the digits, but the input has none. Read each row as one \
             string, and take its characters."
        );
        return Some(Diagnosis {
            fault: "expects-spaces",
            message: crate::messages::Message::verbatim(message),
        });
    }
    let mut others = Rules::ALL.into_iter().filter(|&rules| rules != own);
    let is_good = |showing: Option<Showing>| showing.is_some_and(|showing| showing.is_good());
    // Also on the very maps that it has just failed, or one that breaks any number of walls would pass.
    let other = others.find(|&rules| {
        is_good(Showing::of(lab, own, |puzzle| {
            input_of(rules.puzzle(puzzle.breaks.min(rules.max_breaks()), puzzle.map))
        })) && is_good(Showing::of(lab, rules, input_of))
    })?;
    let how = match (own.header_has_k(), other.header_has_k()) {
        (false, _) => "It reads a third number from the header, and passes when there is one",
        (true, false) => "It passes when the header has no K",
        (true, true) => "It passes under other rules",
    };
    let message = format!("{how}: it looks like problem {0}. Judge it with --problem {0}.", other.id());
    Some(Diagnosis { fault: "other-problem", message: crate::messages::Message::verbatim(message) })
}

/// Maps with different answers, which no constant passes. Those that day and night changes come first.
fn varied(rules: Rules) -> impl Iterator<Item = Puzzle> {
    let telling = |puzzle: &Puzzle| {
        let under = |rules: Rules| rules.puzzle(puzzle.breaks, puzzle.map.clone()).answer();
        under(Rules::KWalls) != under(Rules::DayAndNight)
    };
    let mut puzzles: Vec<Puzzle> = witness_puzzles(rules).filter(|puzzle| puzzle.map.cols() > 1).collect();
    puzzles.sort_by_key(|puzzle| !telling(puzzle));
    let mut seen = HashSet::new();
    puzzles
        .into_iter()
        .filter(move |puzzle| seen.insert((puzzle.answer(), puzzle.map.rows() % 2)))
        .take(TRIES)
}

fn spaced(puzzle: Puzzle) -> Input {
    let text = puzzle.to_string();
    let (header, rows) = text.split_once('\n').unwrap_or_default();
    let rows = rows.replace('0', "0 ").replace('1', "1 ").replace(" \n", "\n");
    Input::new(
        format!("{header}\n{rows}").into(),
        puzzle.map.size().area() as u64,
        crate::messages::Message::verbatim(puzzle.label()),
    )
    .with_origin(puzzle)
}
