//! Tries the same maps written in other ways: the program may solve another input format, or a sequel.

use std::collections::HashSet;

use crate::interface::{Diagnosis, Experiment};
use crate::judge::Verdict;
use crate::judge::case::CaseData;
use crate::messages::message;
use crate::walls::case_of;
use crate::walls::faults::witness_puzzles;
use crate::walls::grid::{Answer, Puzzle, Rules};

const TRIES: usize = 12;

/// What a program did on maps with different answers.
struct Showing {
    /// Those without a route are not counted, since a program that reads nothing may find none.
    passed: usize,
    failed: usize,
    crashed: usize,
}

impl Showing {
    fn of(experiment: Experiment<'_>, rules: Rules, write: impl Fn(Puzzle) -> CaseData) -> Option<Self> {
        let mut showing = Self { passed: 0, failed: 0, crashed: 0 };
        for puzzle in varied(rules) {
            let has_route = puzzle.answer() != Answer::Unreachable;
            let verdict = experiment(&write(puzzle), None).ok()?.verdict;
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

pub fn find(own: Rules, experiment: Experiment<'_>) -> Option<Diagnosis> {
    let given = Showing::of(experiment, own, case_of).filter(|showing| !showing.is_good())?;
    let with_spaces = Showing::of(experiment, own, spaced)?;
    let stops_crashing = given.crashed == TRIES && with_spaces.crashed == 0 && with_spaces.passed >= 2;
    if with_spaces.is_good() || stops_crashing {
        let message = message!("expects-spaces", passes = with_spaces.is_good());
        return Some(Diagnosis { fault: "expects-spaces", message });
    }
    let mut others = Rules::ALL.into_iter().filter(|&rules| rules != own);
    let is_good = |showing: Option<Showing>| showing.is_some_and(|showing| showing.is_good());
    // Also on the very maps that it has just failed, or one that breaks any number of walls would pass.
    let other = others.find(|&rules| {
        is_good(Showing::of(experiment, own, |puzzle| {
            case_of(rules.puzzle(puzzle.breaks.min(rules.max_breaks()), puzzle.map))
        })) && is_good(Showing::of(experiment, rules, case_of))
    })?;
    let difference = match (own.header_has_k(), other.header_has_k()) {
        (false, _) => "reads-k",
        (true, false) => "no-k",
        (true, true) => "rules",
    };
    Some(Diagnosis {
        fault: "other-problem",
        message: message!("other-problem", difference, id = other.id()),
    })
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

fn spaced(puzzle: Puzzle) -> CaseData {
    let text = puzzle.to_string();
    let (header, rows) = text.split_once('\n').unwrap_or_default();
    let rows = rows.replace('0', "0 ").replace('1', "1 ").replace(" \n", "\n");
    let mut case = case_of(puzzle);
    case.input.bytes = format!("{header}\n{rows}").into();
    case
}
