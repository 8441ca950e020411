//! Times each reference solver against a textbook search, and ends by printing how many times faster it is:
//! for one wall on the suite's largest cases (999 or 1000 a side), and with K = 10 on those and on every
//! family's largest map.

use std::collections::VecDeque;
use std::hint::black_box;
use std::time::{Duration, Instant};

use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, Criterion, SamplingMode};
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

/// Benchmarks `solver`, and returns its fastest run, which other work on the machine disturbs least.
/// `None` if the command line filtered it out.
fn fastest(group: &mut BenchmarkGroup<WallTime>, name: &str, solver: Solver, map: &Map) -> Option<Duration> {
    let mut runs = Vec::new();
    group.bench_function(name, |bencher| {
        bencher.iter_custom(|count| {
            let timed = |_| {
                let start = Instant::now();
                black_box(solver(black_box(map)));
                start.elapsed()
            };
            (0..count).map(timed).inspect(|&time| runs.push(time)).sum()
        });
    });
    runs.into_iter().min()
}

fn main() {
    let mut criterion = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(100))
        .measurement_time(Duration::from_millis(500))
        .configure_from_args();
    let suite = Suite::builtin(DEFAULT_SEED);
    let largest = suite.cases().iter().filter(|case| case.size().area() >= (MAX_SIDE - 1).pow(2));
    let mut maps: Vec<_> =
        largest.map(|case| (case.name(), case.map().expect("built-in cases can be made"))).collect();
    let mut tables = compare(&mut criterion, "2206", [textbook, solve], &maps);
    let size = Size::clamped(MAX_SIDE, MAX_SIDE);
    maps.extend(Family::all().iter().map(|family| (family.name(), family.map(size, DEFAULT_SEED))));
    tables += &compare(&mut criterion, "14442", [layered::<false>, |map| solve_k_walls(map, K)], &maps);
    tables += &compare(&mut criterion, "16933", [layered::<true>, |map| solve_day_and_night(map, K)], &maps);
    print!("{tables}");
}

/// A table of times and ratios. Empty if the command line filtered the problem out.
fn compare(
    criterion: &mut Criterion,
    problem: &str,
    [textbook, reference]: [Solver; 2],
    maps: &[(&str, Map)],
) -> String {
    let mut table = format!("\n{problem:<28} {:>12} {:>12} {:>7}\n", "textbook", "reference", "ratio");
    let mut ratios = Vec::new();
    for (name, map) in maps {
        let mut group = criterion.benchmark_group(format!("{problem}/{name}"));
        group.sampling_mode(SamplingMode::Flat);
        let times = fastest(&mut group, "textbook", textbook, map).zip(fastest(
            &mut group,
            "reference",
            reference,
            map,
        ));
        group.finish();
        if let Some((slow, fast)) = times {
            assert_eq!(reference(map), textbook(map), "{problem}/{name}");
            let ratio = slow.div_duration_f64(fast);
            table += &format!("{name:<28} {slow:>12.2?} {fast:>12.2?} {ratio:>6.1}×\n");
            ratios.push(ratio);
        }
    }
    let Some(minimum) = ratios.iter().copied().reduce(f64::min) else { return String::new() };
    let mean = (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp();
    format!("{table}\ngeometric mean {mean:.1}×, minimum {minimum:.1}×\n")
}
