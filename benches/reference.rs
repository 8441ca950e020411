//! Times each reference solver against a textbook search, and prints how many times faster it is:
//! for one wall on the suite's largest cases (999 or 1000 a side), and with K = 10 on those and on every
//! family's largest map.

use std::collections::VecDeque;
use std::hint::black_box;
use std::time::{Duration, Instant};

use wallbreak::generate::{DEFAULT_SEED, Family, Suite};
use wallbreak::problem::{Answer, Cell, MAX_SIDE, Map, Size, solve, solve_day_and_night, solve_k_walls};

/// Breadth-first search over (row, column, broken), with a `VecDeque` and a table of distances.
fn textbook(map: &Map) -> Answer {
    let (rows, cols) = (map.rows(), map.cols());
    let mut distance = vec![[0_u32; 2]; rows * cols];
    let mut queue = VecDeque::from([(0, 0, 0)]);
    distance[0][0] = 1;
    while let Some((row, col, broken)) = queue.pop_front() {
        let length = distance[row * cols + col][broken];
        if (row, col) == (rows - 1, cols - 1) {
            return Answer::Length(length);
        }
        for (row, col) in neighbours(row, col) {
            if row >= rows || col >= cols {
                continue;
            }
            let broken = broken + usize::from(map.is_wall(Cell { row, col }));
            if broken < 2 && distance[row * cols + col][broken] == 0 {
                distance[row * cols + col][broken] = length + 1;
                queue.push_back((row, col, broken));
            }
        }
    }
    Answer::Unreachable
}

const K: u8 = 10;

/// The same with K + 1 layers. At night, a route that meets a wall is queued again.
fn layered<const HAS_NIGHT: bool>(map: &Map) -> Answer {
    const LAYERS: usize = K as usize + 1;
    let (rows, cols) = (map.rows(), map.cols());
    let mut distance = vec![[0_u32; LAYERS]; rows * cols];
    let mut queue = VecDeque::from([(0, 0, 0, 1)]);
    distance[0][0] = 1;
    while let Some(entry @ (row, col, broken, length)) = queue.pop_front() {
        if (row, col) == (rows - 1, cols - 1) {
            return Answer::Length(length);
        }
        let mut waits = false;
        for (row, col) in neighbours(row, col) {
            if row >= rows || col >= cols {
                continue;
            }
            let is_wall = map.is_wall(Cell { row, col });
            let broken = broken + usize::from(is_wall);
            if broken == LAYERS || distance[row * cols + col][broken] != 0 {
                continue;
            }
            if HAS_NIGHT && is_wall && length % 2 == 0 {
                waits = true;
            } else {
                distance[row * cols + col][broken] = length + 1;
                queue.push_back((row, col, broken, length + 1));
            }
        }
        if waits {
            queue.push_back((entry.0, entry.1, entry.2, length + 1));
        }
    }
    Answer::Unreachable
}

fn neighbours(row: usize, col: usize) -> [(usize, usize); 4] {
    [(row.wrapping_sub(1), col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1)]
}

type Solver = fn(&Map) -> Answer;

/// The two take turns, so that a noisy moment falls on both alike. Each gets the median of its runs.
fn side_by_side(solvers: [Solver; 2], map: &Map) -> [Duration; 2] {
    const ROUNDS: usize = 7;
    let time = |solver: Solver| {
        let start = Instant::now();
        black_box(solver(black_box(map)));
        start.elapsed()
    };
    let rounds = [(); ROUNDS].map(|()| solvers.map(time));
    [0, 1].map(|solver| {
        let mut times = rounds.map(|round| round[solver]);
        times.sort();
        times[ROUNDS / 2]
    })
}

fn main() {
    let suite = Suite::builtin(DEFAULT_SEED);
    let largest = suite.cases().iter().filter(|case| case.size().area() >= (MAX_SIDE - 1).pow(2));
    let mut maps: Vec<_> =
        largest.map(|case| (case.name(), case.map().expect("built-in cases can be made"))).collect();
    compare("2206", [textbook, solve], &maps);
    let size = Size::clamped(MAX_SIDE, MAX_SIDE);
    maps.extend(Family::all().iter().map(|family| (family.name(), family.map(size, DEFAULT_SEED))));
    compare("14442", [layered::<false>, |map| solve_k_walls(map, K)], &maps);
    compare("16933", [layered::<true>, |map| solve_day_and_night(map, K)], &maps);
}

/// Prints a table of times and ratios, unless the command line names only other things.
fn compare(problem: &str, [textbook, reference]: [Solver; 2], maps: &[(&str, Map)]) {
    let chosen: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    if !chosen.is_empty() && !chosen.iter().any(|word| word == problem) {
        return;
    }
    println!("\n{problem:<28} {:>12} {:>12} {:>7}", "textbook", "reference", "ratio");
    let mut ratios = Vec::new();
    for (name, map) in maps {
        assert_eq!(reference(map), textbook(map), "{problem}/{name}");
        let [slow, fast] = side_by_side([textbook, reference], map);
        let ratio = slow.div_duration_f64(fast);
        println!("{name:<28} {slow:>12.2?} {fast:>12.2?} {ratio:>6.1}×");
        ratios.push(ratio);
    }
    let minimum = ratios.iter().copied().fold(f64::INFINITY, f64::min);
    let mean = (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp();
    println!("\ngeometric mean {mean:.1}×, minimum {minimum:.1}×");
}
