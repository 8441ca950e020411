//! The shrinker over closures, with a hook like those inside real generators.

use std::collections::HashMap;
use std::time::Duration;

use super::*;
use crate::custom::choices::{Choice, Drawn};
use crate::random::{Key, Rng};

struct Hook<'a> {
    request: DrawRequest<'a>,
    rng: Rng,
    draws: HashMap<u64, usize>,
    choices: Vec<Choice>,
}

impl Hook<'_> {
    #[track_caller]
    fn int(&mut self, low: i64, high: i64) -> Option<i64> {
        let caller = std::panic::Location::caller();
        let (site, top) = (u64::from(caller.line() * 1000 + caller.column()), (high - low) as u64);
        let DrawRequest { most_draws, cap, replayed, .. } = self.request;
        let (natural, earlier) =
            (self.rng.below(top as usize + 1) as u64, self.draws.entry(site).or_default());
        let value = match replayed.iter().filter(|choice| choice.site == site).nth(*earlier) {
            Some(choice) => choice.value.min(top),
            None if (*earlier as u64) < cap.draws => natural % cap.bound,
            None => natural,
        };
        *earlier += 1;
        self.choices.push(Choice { site, top, value });
        (most_draws == 0 || self.choices.len() <= most_draws).then_some(low + value as i64)
    }
}

type Generator = fn(&mut Hook<'_>) -> Option<Vec<Vec<i64>>>;
type Predicate = fn(&[Vec<i64>]) -> bool;

struct Mock {
    generator: Option<Generator>,
    is_hooked: bool,
    validator: Option<Predicate>,
    fails: Predicate,
}

fn parse(text: &[u8]) -> Vec<Vec<i64>> {
    let numbers = |line: &str| line.split_whitespace().map(|word| word.parse().unwrap_or(-1)).collect();
    str::from_utf8(text).unwrap().lines().map(numbers).collect()
}

fn render(lines: &[Vec<i64>]) -> Vec<u8> {
    let line = |line: &Vec<i64>| line.iter().map(i64::to_string).collect::<Vec<_>>().join(" ") + "\n";
    lines.iter().map(line).collect::<String>().into_bytes()
}

impl Oracle for Mock {
    fn generators(&self) -> usize {
        self.generator.iter().len()
    }

    fn draw(&mut self, _: usize, request: DrawRequest<'_>) -> Result<Option<Drawn>> {
        let request = if self.is_hooked { request } else { DrawRequest::plain(request.seed) };
        let rng = Key::new(request.seed, "mock").rng(0);
        let mut hook = Hook { request, rng, draws: HashMap::new(), choices: Vec::new() };
        let lines = self.generator.unwrap()(&mut hook);
        hook.choices.retain(|_| request.most_draws > 0);
        Ok(lines.map(|lines| Drawn { text: render(&lines), choices: hook.choices }))
    }

    fn has_validator(&self) -> bool {
        self.validator.is_some()
    }

    fn is_valid(&mut self, text: &[u8]) -> Result<bool> {
        Ok(self.validator.is_none_or(|is_valid| is_valid(&parse(text))))
    }

    fn fails(&mut self, text: &[u8]) -> Result<bool> {
        Ok((self.fails)(&parse(text)))
    }
}

fn first_failure(generator: Generator, fails: Predicate) -> (Vec<u8>, Origin) {
    let mut mock = Mock { generator: Some(generator), is_hooked: true, validator: None, fails };
    let mut texts = (0..).map(|seed| (mock.draw(0, DrawRequest::plain(seed)).unwrap().unwrap().text, seed));
    let (text, seed) = texts.find(|(text, _)| fails(&parse(text))).unwrap();
    (text, Origin { generator: 0, seed })
}

fn shrunk(text: &[u8], origin: Option<Origin>, mut mock: Mock) -> Vec<Vec<i64>> {
    let shrunk = shrink(text, origin, Instant::now() + Duration::from_secs(600), &mut mock).unwrap();
    assert!(shrunk.is_complete);
    parse(&shrunk.text)
}

fn by_choices(generator: Generator, fails: Predicate) -> Vec<Vec<i64>> {
    let (text, origin) = first_failure(generator, fails);
    shrunk(&text, Some(origin), Mock { generator: Some(generator), is_hooked: true, validator: None, fails })
}

fn by_edits(generator: Generator, validator: Predicate, fails: Predicate) -> Vec<Vec<i64>> {
    let mock = Mock { generator: None, is_hooked: false, validator: Some(validator), fails };
    shrunk(&first_failure(generator, fails).0, None, mock)
}

fn array(hook: &mut Hook<'_>) -> Option<Vec<Vec<i64>>> {
    let n = hook.int(1, 1000)?;
    Some(vec![vec![n], (0..n).map(|_| hook.int(1, 1_000_000)).collect::<Option<_>>()?])
}

fn is_array(lines: &[Vec<i64>]) -> bool {
    matches!(lines, [n, values] if n[..] == [values.len() as i64] && values.iter().all(|&value| value > 0))
}

/// Two large values are equal, which no small input shows by chance.
fn has_large_tie(lines: &[Vec<i64>]) -> bool {
    let mut values = lines[lines.len() - 1].clone();
    values.sort_unstable();
    values.windows(2).any(|pair| pair[0] == pair[1] && pair[0] > 5000)
}

fn tree(hook: &mut Hook<'_>) -> Option<Vec<Vec<i64>>> {
    let n = hook.int(2, 1000)?;
    let edges = (2..=n).map(|vertex| Some(vec![hook.int(1, vertex - 1)?, vertex]));
    [Some(vec![n])].into_iter().chain(edges).collect()
}

fn is_tree(lines: &[Vec<i64>]) -> bool {
    let is_edge =
        |(vertex, edge): (i64, &Vec<i64>)| matches!(edge[..], [a, b] if b == vertex && 0 < a && a < b);
    lines[0] == [lines.len() as i64] && (2..).zip(&lines[1..]).all(is_edge)
}

fn is_nine_deep(lines: &[Vec<i64>]) -> bool {
    let mut depths = vec![0, 1];
    lines[1..].iter().for_each(|edge| depths.push(depths[edge[0] as usize] + 1));
    depths.contains(&9)
}

fn matrix(hook: &mut Hook<'_>) -> Option<Vec<Vec<i64>>> {
    let (n, m) = (hook.int(1, 40)?, hook.int(1, 40)?);
    let rows = (0..n).map(|_| (0..m).map(|_| hook.int(0, 999)).collect::<Option<_>>());
    [Some(vec![n, m])].into_iter().chain(rows).collect()
}

fn has_777_over_778(lines: &[Vec<i64>]) -> bool {
    let rows = &lines[1..];
    let below = |row: usize, column: usize| rows[row + 1..].iter().any(|lower| lower[column] == 778);
    (0..rows.len()).any(|row| (0..rows[row].len()).any(|at| rows[row][at] == 777 && below(row, at)))
}

fn several_arrays(hook: &mut Hook<'_>) -> Option<Vec<Vec<i64>>> {
    let tests = hook.int(2, 6)? - 1;
    let arrays = (0..tests).map(|_| array(hook)).collect::<Option<Vec<_>>>()?;
    Some([vec![vec![tests]], arrays.concat()].concat())
}

#[test]
fn a_rare_pair_is_all_that_remains_of_an_array() {
    assert_eq!(by_choices(array, has_large_tie), [vec![2], vec![5001, 5001]]);
    assert_eq!(by_edits(array, is_array, has_large_tie), [vec![2], vec![5001, 5001]]);
}

#[test]
fn an_overflow_takes_the_fewest_elements_that_can_reach_it() {
    assert_eq!(by_choices(array, |lines| lines[1].iter().sum::<i64>() > 19_500_000)[0], [20]);
}

#[test]
fn a_tree_shrinks_to_the_path_that_matters() {
    assert_eq!(by_choices(tree, is_nine_deep)[0], [9]);
    assert_eq!(by_edits(tree, is_tree, is_nine_deep)[0], [9]);
}

#[test]
fn a_matrix_loses_rows_and_columns_from_anywhere() {
    let is_matrix = |lines: &[Vec<i64>]| {
        let fits =
            |n: i64, m| lines.len() as i64 == n + 1 && lines[1..].iter().all(|row| row.len() as i64 == m);
        matches!(lines[0][..], [n, m] if fits(n, m))
    };
    let smallest = [vec![2, 1], vec![777], vec![778]];
    assert_eq!(by_choices(matrix, has_777_over_778), smallest);
    assert_eq!(by_edits(matrix, is_matrix, has_777_over_778), smallest);
}

#[test]
fn one_test_of_several_is_kept() {
    let fails = |lines: &[Vec<i64>]| lines[1..].chunks(2).any(has_large_tie);
    let is_valid =
        |lines: &[Vec<i64>]| lines[0] == [lines.len() as i64 / 2] && lines[1..].chunks(2).all(is_array);
    let smallest = [vec![1], vec![2], vec![5001, 5001]];
    assert_eq!(by_choices(several_arrays, fails), smallest);
    assert_eq!(by_edits(several_arrays, is_valid, fails), smallest);
}

#[test]
fn a_range_around_zero_shrinks_toward_zero() {
    let signed = |hook: &mut Hook<'_>| Some(vec![vec![hook.int(-1_000_000, 1_000_000)?]]);
    assert_eq!(by_choices(signed, |lines| lines[0][0] < -41), [[-42]]);
}

#[test]
fn without_a_hook_or_a_validator_the_result_is_some_seeds_own_output() {
    let fails = |lines: &[Vec<i64>]| lines[0][0] >= 10;
    let (text, origin) = first_failure(array, fails);
    let mock = Mock { generator: Some(array), is_hooked: false, validator: None, fails };
    let lines = shrunk(&text, Some(origin), mock);
    assert!(is_array(&lines) && (10..14).contains(&lines[0][0]), "{lines:?}");
    assert!(lines[1].iter().any(|&value| value > 1000), "{lines:?}");
}
