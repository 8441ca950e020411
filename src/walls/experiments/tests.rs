//! Experiments, with functions standing in for programs.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use super::routes::{Heading, must};
use super::*;
use crate::explain::Enquiry;
use crate::interface::Diagnosis;
use crate::judge::mock::{MockExecutor, prints};
use crate::judge::{Compare, Judge, RunMode};
use crate::sandbox::{Execution, Stop, Usage};
use crate::walls::candidates::MapSequence;
use crate::walls::case_of;
use crate::walls::generate::Family;
use crate::walls::grid::testing::map;
use crate::walls::grid::{Answer, Cell, Map, Mode, Rules, Size, parse_puzzle};

fn read(text: &str) -> Puzzle {
    parse_puzzle(text.as_bytes(), Mode::Lenient, Rules::OneWall).unwrap()
}

/// The diagnosis or else the reasons.
fn told(failing: Map, program: impl Fn(&str) -> Execution + Sync + 'static) -> String {
    let executor = MockExecutor::new(move |input| Ok(program(input)));
    let judge = Judge::new(&executor, &|case, actual| Ok(Compare::TOKENS.check(&case.expected, actual)));
    let experiment = &|case: &CaseData, _| judge.run(case, RunMode::Fast, &|| false);
    let case = case_of(failing.into());
    let failing = &Trial { run: experiment(&case, None).unwrap(), case };
    assert!(!failing.run.verdict.is_accepted());
    let Insight { reasons, diagnosis, .. } = Enquiry {
        problem: &*crate::walls::default(),
        failing,
        unshrunk: None,
        experiment,
        deadline: Instant::now(),
    }
    .investigate();
    diagnosis.map_or(crate::reason::sentences(&reasons, " "), |diagnosis| diagnosis.fault.into())
}

fn wrong_when(failing: Map, is_wrong: fn(&Puzzle) -> bool) -> String {
    told(failing, move |text| match parse_puzzle(text.as_bytes(), Mode::Strict, Rules::OneWall) {
        Ok(puzzle) if !is_wrong(&puzzle) => prints(puzzle.answer()),
        _ => prints("?"),
    })
}

#[test]
fn a_condition_is_found_and_none_is_made_up() {
    let said = wrong_when(map("000/000"), |puzzle| puzzle.map.rows() != puzzle.map.cols());
    assert!(said.starts_with("It fails only when N ≠ M: on 50 of 50 fresh maps"), "{said}");
    let said = wrong_when(map("011/100"), |puzzle| must(puzzle, |stride| stride.turns_on_wall));
    assert!(said.starts_with("It fails only when the route must turn on the broken wall"), "{said}");
    let said = wrong_when(map("0000/1110/1110/0000/0111/0111/0000"), |puzzle| {
        must(puzzle, |stride| stride.heading == Heading::Left)
    });
    assert!(said.starts_with("It fails only when the route must move left:"), "{said}");
    let said = wrong_when(map("011/100"), |puzzle| {
        puzzle.map.rows() < puzzle.map.cols() && must(puzzle, |stride| stride.turns_on_wall)
    });
    assert!(said.contains("N < M") && said.contains("must turn on the broken wall"), "{said}");
    let is_random =
        |puzzle: &Puzzle| puzzle.map == map("000/000") || crate::text::fingerprint(puzzle).is_multiple_of(3);
    assert_eq!(wrong_when(map("000/000"), is_random), "");
    assert!(!wrong_when(map("000/000"), |puzzle| puzzle.map.wall_count() % 3 == 0).contains("only when"));
    let said = wrong_when(map("00/00/00"), |puzzle| {
        puzzle.map.rows() > puzzle.map.cols() || puzzle.map.wall_count() == 7
    });
    assert!(said.starts_with("It fails this way mostly when N > M"), "{said}");
}

#[test]
fn what_it_computes_instead_is_found_beside_a_rarer_fault() {
    let printing = |number: fn(&Puzzle) -> i64| {
        told(map("0110"), move |text| match parse_puzzle(text.as_bytes(), Mode::Strict, Rules::OneWall) {
            Ok(puzzle) if puzzle.map.wall_count() != 17 => prints(number(&puzzle)),
            _ => prints(-1),
        })
    };
    let said = printing(|puzzle| (puzzle.map.rows() + puzzle.map.cols()) as i64);
    assert!(said.contains("it printed N+M-1, as if there were no walls, plus 1."), "{said}");
    let said = printing(|puzzle| puzzle.answer_with(2).number());
    assert!(said.contains("the answer for one break more than is allowed."), "{said}");
    let said = printing(|puzzle| puzzle.answer_with(if puzzle.map.rows() % 2 == 1 { 4 } else { 1 }).number());
    assert!(said.contains("a route that breaks more walls than are allowed"), "{said}");
    let overflows = told(map("011000000000/010010000000"), |text| {
        let puzzle = read(text);
        prints(puzzle.answer_with(if puzzle.map.cols() > 10 { 15 } else { 1 }))
    });
    assert!(overflows.starts_with("It fails only when M > 10"), "{overflows}");
    assert!(!printing(|puzzle| 3 * puzzle.answer().number()).contains("it printed"));
    let said = printing(|puzzle| 10 * puzzle.answer().number());
    assert!(said.contains("the right answer with other digits joined to it"), "{said}");
}

#[test]
fn two_faults_at_once_are_both_named() {
    // Depth first, with one visited table.
    let search = |puzzle: &Puzzle| {
        let (size, mut stack) = (puzzle.map.size(), vec![(Cell::START, 1, false)]);
        let mut seen = HashSet::from([Cell::START]);
        while let Some((at, length, has_broken)) = stack.pop() {
            if at == size.goal() {
                return length;
            }
            for to in size.neighbours(at) {
                let is_wall = puzzle.map.is_wall(to);
                if !(is_wall && has_broken) && seen.insert(to) {
                    stack.push((to, length + 1, has_broken || is_wall));
                }
            }
        }
        -1
    };
    let maps = MapSequence::new(Rules::OneWall, 0, 9);
    let mut printed: Vec<_> =
        (1..400).map(|index| maps.puzzle(index)).map(|puzzle| (puzzle.clone(), search(&puzzle))).collect();
    let Diagnosis { fault, message } = blends::find(&printed).unwrap();
    assert_eq!(fault, "shared-visited");
    assert!(message.contains("It also behaves like depth-first"), "{message}");
    printed[200].1 += 1;
    assert!(blends::find(&printed).is_none(), "one other output clears every blend");
}

#[test]
fn a_failure_with_no_wall_at_all_is_said() {
    let said =
        told(map("00/00"), |text| prints(text.lines().skip(1).flat_map(|row| row.matches('0')).count()));
    assert!(
        said.starts_with(
            "It fails even with no wall at all: on 25 of 35 such maps it printed the number of cells"
        ),
        "{said}"
    );
}

#[test]
fn another_input_format_is_recognised() {
    let reading = |reads: fn(&str) -> Option<Puzzle>| {
        told(map("010/000"), move |text| prints(reads(text).map_or(0, |puzzle| puzzle.answer().number())))
    };
    assert_eq!(reading(|text| text.lines().nth(1)?.contains(' ').then(|| read(text))), "expects-spaces");
    assert_eq!(
        reading(|text| parse_puzzle(text.as_bytes(), Mode::Strict, Rules::KWalls).ok()),
        "other-problem"
    );
    let breaks_every_wall = told(map("0110"), |text| {
        let sides = text.split_whitespace().take(2).map(|side| side.parse::<usize>().unwrap());
        prints(sides.sum::<usize>() - 1)
    });
    assert_ne!(breaks_every_wall, "other-problem");
    assert!(reading(|_| None).starts_with("It printed 0 on every one of"));
}

#[test]
fn thresholds_are_bisected() {
    let snake = Family::by_name("snake").unwrap().map(Size::clamped(121, 120), 1);
    let said = wrong_when(snake.clone(), |puzzle| puzzle.answer().number() > 2000);
    assert!(said.starts_with("It fails only once the answer passes 2,000."), "{said}");
    let said = wrong_when(snake, |puzzle| puzzle.map.rows() > 77);
    assert!(said.starts_with("It fails only once N passes 77."), "{said}");
    let tree = Family::by_name("h-tree").unwrap().map(Size::clamped(200, 200), 1);
    let said = wrong_when(tree, |puzzle| shapes::load(puzzle).most_waiting > 1000);
    assert!(said.starts_with("It fails only once more than about 990 states wait"), "{said}");
}

#[test]
fn a_corridor_has_the_length_asked_for() {
    for (length, breaks) in (1..700).chain([32_767, 65_536, 150_001]).zip([1, 1, 3].into_iter().cycle()) {
        let puzzle = Rules::KWalls.puzzle(breaks, shapes::corridor(length, breaks));
        assert_eq!(puzzle.answer(), Answer::Length(length as u32), "{breaks}");
    }
}

#[test]
fn the_cause_of_slowness_is_told_from_the_kinds_of_map() {
    let taking_on = |side, micros: fn(f64, f64, f64) -> f64| {
        told(shapes::scattered(Size::clamped(side, side)), move |text| {
            let puzzle = read(text);
            let (cells, walls) = (puzzle.map.size().area() as f64, puzzle.map.wall_count() as f64);
            let cpu = Duration::from_secs_f64((micros(cells, walls, cells - walls) / 1e6).min(3.0));
            let stop = (cpu.as_secs() >= 3).then_some(Stop::Cpu);
            Execution { usage: Usage { cpu, ..Usage::default() }, stop, ..prints(puzzle.answer()) }
        })
    };
    let taking = |micros| taking_on(300, micros);
    assert_eq!(taking(|cells, walls, _| cells * (1.0 + walls) / 20.0), "search-per-wall");
    let slow_to_warm_up = |cells: f64, walls: f64, _| (250.0 * walls).min(200_000.0) + cells * walls / 300.0;
    assert_eq!(taking_on(1000, slow_to_warm_up), "search-per-wall");
    let warming_up = |cells: f64, walls: f64, _| (20.0 * walls).min(90_000.0) + cells * (1.0 + walls) / 400.0;
    assert_eq!(taking(warming_up), "search-per-wall");
    assert_eq!(taking(|cells, _, open| cells * open / 50.0), "work-per-step");
    assert_eq!(
        taking(|cells, _, open| if open > 0.6 * cells { open * open / 50.0 } else { open }),
        "repeated-relaxation"
    );
    assert_eq!(taking(|_, _, open| 1.5_f64.powf(open.min(200.0))), "every-route");
}
