//! Seeded ways to make a map, or to change one.

use crate::random::Rng;
use crate::walls::generate::{Family, Parameters};
use crate::walls::grid::edit::Axis;
use crate::walls::grid::{Answer, Cell, Map, Puzzle, Rules, Size};

/// Sides of up to `side`, longer ones being likelier.
pub fn size(rng: &mut Rng, side: usize) -> Size {
    let mut longer_of_two = || 1 + rng.below(side).max(rng.below(side));
    Size::clamped(longer_of_two(), longer_of_two())
}

pub fn cell(rng: &mut Rng, map: &Map) -> Cell {
    Cell { row: rng.below(map.rows()), col: rng.below(map.cols()) }
}

pub fn axis(rng: &mut Rng) -> Axis {
    *rng.pick(&[Axis::Rows, Axis::Cols])
}

/// Independent cells. Routes wind most near 40% of walls, beyond which large maps have none.
pub fn random(rng: &mut Rng, size: Size) -> Map {
    let percent = *rng.pick(&[5, 15, 25, 30, 35, 38, 40, 45, 50, 60]);
    Map::from_fn(size, |_| rng.next_u32() < u32::MAX / 100 * percent)
}

/// The same, with a K to suit. More breaks call for more walls.
pub fn scattered(rng: &mut Rng, rules: Rules, size: Size) -> Puzzle {
    let mut map = random(rng, size);
    if rules.header_has_k() && rng.one_in(2) {
        let more = random(rng, size);
        map = Map::from_fn(size, |cell| map.is_wall(cell) || more.is_wall(cell));
    }
    with_telling_k(rng, rules, map)
}

/// Mostly with a K at which one break more or less changes the answer.
pub fn with_telling_k(rng: &mut Rng, rules: Rules, map: Map) -> Puzzle {
    /// Above this many cells, finding such a K takes longer than a program's run.
    const LARGEST_AREA: usize = 20_000;
    let mut puzzle = rules.puzzle(any_k(rng, rules), map);
    if rules.header_has_k() && puzzle.map.size().area() <= LARGEST_AREA && !rng.one_in(4) {
        let answers: Vec<Answer> = (0..=rules.max_breaks() + 1).map(|k| puzzle.answer_with(k)).collect();
        let telling: Vec<u8> =
            (1..).zip(answers.windows(3)).filter(|(_, near)| near[0] != near[2]).map(|(k, _)| k).collect();
        if !telling.is_empty() {
            puzzle.breaks = *rng.pick(&telling);
        }
    }
    puzzle
}

/// The largest is the likeliest, since tables are sized for it.
fn any_k(rng: &mut Rng, rules: Rules) -> u8 {
    let most = rules.max_breaks();
    most.min(1 + rng.below(usize::from(most + most / 5)) as u8)
}

/// A map of any family, half the time with a few cells flipped.
pub fn structured(rng: &mut Rng, rules: Rules, size: Size) -> Puzzle {
    let thickness = rng.one_in(2).then(|| 1 + rng.below(3));
    let mut parameters = Parameters { breaks: any_k(rng, rules), thickness, ..Parameters::default() };
    if rng.one_in(8) {
        parameters.corners.seal_goal = 1 + rng.below(usize::from(parameters.breaks) + 1);
    }
    let mut map = rng.pick(Family::useful_for(rules)).map_with(size, &parameters, rng.next_u64());
    for _ in 0..rng.below(8).saturating_sub(3) {
        map.flip(cell(rng, &map));
    }
    if rules.header_has_k() && rng.one_in(2) {
        with_telling_k(rng, rules, map)
    } else {
        rules.puzzle(parameters.breaks, map)
    }
}

/// A map whose only route passes about a third of its cells.
pub fn winding(rng: &mut Rng, size: Size) -> Map {
    let family = Family::by_name(rng.pick::<&str>(&["snake", "spiral"])).expect("both families are built in");
    family.map(size, rng.next_u64())
}

/// Tries `flips` cells, keeping each flip that leaves a route and does not shorten it.
pub fn lengthened(rng: &mut Rng, mut puzzle: Puzzle, flips: usize) -> Puzzle {
    let mut longest = puzzle.answer().number();
    for _ in 0..flips {
        let cell = self::cell(rng, &puzzle.map);
        puzzle.map.flip(cell);
        match puzzle.answer() {
            // With no route yet, only removing walls can lead to one.
            Answer::Unreachable if longest < 0 && !puzzle.map.is_wall(cell) => {}
            Answer::Length(cells) if i64::from(cells) >= longest => longest = cells.into(),
            _ => puzzle.map.flip(cell),
        }
    }
    puzzle
}

/// Tries a few edits, keeping each that `keeps` accepts. No side grows beyond `side`.
pub fn mutated(rng: &mut Rng, puzzle: &Puzzle, side: usize, keeps: impl Fn(&Puzzle) -> bool) -> Puzzle {
    let mut puzzle = puzzle.clone();
    for _ in 0..3 + rng.below(8) {
        let (map, axis) = (&puzzle.map, self::axis(rng));
        let mut mutant = puzzle.with(if map.lines(axis) < side && rng.one_in(2) {
            map.with_line_repeated(axis, rng.below(map.lines(axis)), 1)
        } else {
            map.clone()
        });
        if mutant.map.size() == map.size() || rng.one_in(2) {
            mutant.map.flip(cell(rng, &mutant.map));
        }
        if puzzle.rules.header_has_k() && rng.one_in(3) {
            mutant = mutant.with_breaks(mutant.breaks + rng.below(4) as u8 - 1);
        }
        if keeps(&mutant) {
            puzzle = mutant;
        }
    }
    puzzle
}

/// Repeats lines until the map is at least `size`.
pub fn stretched(rng: &mut Rng, mut map: Map, size: Size) -> Map {
    for (axis, wanted) in [(Axis::Rows, size.rows()), (Axis::Cols, size.cols())] {
        while map.lines(axis) < wanted {
            let missing = wanted - map.lines(axis);
            let copies = if rng.one_in(2) { missing } else { 1 + rng.below(missing) };
            map = map.with_line_repeated(axis, rng.below(map.lines(axis)), copies);
        }
    }
    map
}

/// The map in one of its four orientations.
pub fn turned(rng: &mut Rng, mut puzzle: Puzzle) -> Puzzle {
    if rng.one_in(2) {
        puzzle.map = puzzle.map.transposed();
    }
    if rng.one_in(4) {
        puzzle.map = puzzle.map.rotated();
    }
    puzzle
}
