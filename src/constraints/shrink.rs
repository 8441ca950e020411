//! Makes a failing input small: first fewer things, then plainer values.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;
use std::time::Instant;

use anyhow::Result;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::generate::{InputRequest, candidate, generate};
use super::outline::{InputOutline, InputToken};
use super::read::read;
use super::syntax::{Domain, Id, Syntax, Use};
use super::values::Values;
use crate::text::fingerprint;

/// Up to this many things, every run of them is tried rather than every other.
const FEW: usize = 12;
/// Only an input this small is worth the runs that it takes to leave a dead end.
const MOST_TO_ESCAPE: usize = 200;
const FRESH_RUNS: usize = 150;
const WANDERING_RUNS: usize = 400;
/// In an input of so few numbers, each is tried at this many of its least values.
const FEW_NUMBERS: usize = 3;
const LEAST_VALUES: i64 = 100;

struct InputShrinker<'a, 'f> {
    syntax: &'a Syntax,
    best: InputOutline<'a>,
    input: Vec<u8>,
    /// Whether each input failed. One that was met while wandering may be wanted later.
    tried: HashMap<u64, bool>,
    runs: usize,
    deadline: Instant,
    fails: &'f mut dyn FnMut(&[u8]) -> Result<bool>,
}

/// Things of which a run can be taken away.
#[derive(Clone, Copy, PartialEq)]
enum Removable {
    /// What the size at this token counts.
    Positions(usize),
    /// The records of a list that no number counts.
    Records(usize),
    Edges(usize),
}

pub fn shrink(
    values: Values,
    start: &[u8],
    deadline: Instant,
    fails: &mut dyn FnMut(&[u8]) -> Result<bool>,
) -> Result<Vec<u8>> {
    let (syntax, tried) = (values.syntax, HashMap::from([(fingerprint(start), true)]));
    let best = InputOutline::new(syntax, &values.store);
    let mut shrinker = InputShrinker { syntax, best, input: start.to_vec(), tried, runs: 0, deadline, fails };
    while shrinker.remove()? {}
    let least =
        generate(syntax, &InputRequest::smallest(0)).ok().and_then(|made| read(syntax, &made.input).ok());
    let least = least.map_or(0, |(store, _)| weight(&InputOutline::new(syntax, &store)));
    while (least + 1..=MOST_TO_ESCAPE).contains(&shrinker.weight())
        && (shrinker.start_afresh()? || shrinker.wander()?)
    {
        while shrinker.remove()? {}
    }
    while shrinker.simplify()? | shrinker.remove()? {}
    while shrinker.count_up()? {}
    Ok(shrinker.input)
}

fn weight(outline: &InputOutline) -> usize {
    let of = |token: &InputToken| match token {
        InputToken::Number(..) => 1,
        InputToken::Word(_, word) => word.len(),
        _ => 0,
    };
    outline.tokens.iter().map(of).sum()
}

impl InputShrinker<'_, '_> {
    fn is_late(&self) -> bool {
        Instant::now() >= self.deadline
    }

    fn weight(&self) -> usize {
        weight(&self.best)
    }

    /// Keeps the input if it is another, valid, no heavier than `most`, and fails.
    fn offer(&mut self, input: Vec<u8>, most: usize) -> Result<bool> {
        let key = fingerprint(&input[..]);
        if self.is_late() || input == self.input || self.tried.get(&key) == Some(&false) {
            return Ok(false);
        }
        let Ok((store, _)) = read(self.syntax, &input) else { return Ok(false) };
        let outline = InputOutline::new(self.syntax, &store);
        if weight(&outline) > most {
            return Ok(false);
        }
        if !self.tried.contains_key(&key) {
            self.runs += 1;
            self.tried.insert(key, (self.fails)(&input)?);
        }
        if !self.tried[&key] {
            return Ok(false);
        }
        (self.best, self.input) = (outline, input);
        Ok(true)
    }

    fn removables(&self) -> Vec<Removable> {
        let mut all = Vec::new();
        for (index, list) in self.best.lists.iter().enumerate() {
            let repeat = &self.syntax.repeats[list.repeat];
            all.extend(repeat.open.map(|_| Removable::Records(index)));
        }
        let is_size = |id: Id| {
            let declaration = &self.syntax.declarations[id];
            declaration.is_size() || declaration.is_word() && declaration.low != declaration.high
        };
        let tokens = self.best.tokens.iter().enumerate();
        all.extend(
            tokens
                .filter(|(_, token)| token.id().is_some_and(is_size))
                .map(|(at, _)| Removable::Positions(at)),
        );
        let graphs = self
            .best
            .lists
            .iter()
            .enumerate()
            .filter(|(_, list)| self.syntax.repeats[list.repeat].graph.is_some());
        all.extend(graphs.map(|(index, _)| Removable::Edges(index)));
        all
    }

    fn length(&self, removable: Removable) -> usize {
        match removable {
            // A range too wide to list is lowered as any other value.
            Removable::Positions(size) => {
                Some(self.best.size(size)).filter(|&size| size <= super::BYTE_BUDGET).unwrap_or(0)
            }
            Removable::Records(list) | Removable::Edges(list) => self.best.lists[list].len(),
        }
    }

    /// The ways to do without this part.
    fn without(&self, removable: Removable, part: Range<usize>) -> Vec<Vec<u8>> {
        match removable {
            Removable::Positions(size) => {
                let is_named = self
                    .syntax
                    .declarations
                    .iter()
                    .any(|each| each.derived.position_in == self.best.tokens[size].id());
                let ways = &[false, true][..1 + usize::from(is_named)];
                ways.iter().map(|&merges| self.best.without(size, part.clone(), merges).render()).collect()
            }
            Removable::Records(list) => {
                let mut draft = self.best.draft();
                draft.remove_records(&self.best.lists[list], part);
                vec![draft.render()]
            }
            Removable::Edges(list) => {
                self.best.contracted(&self.best.lists[list], part).iter().map(InputOutline::render).collect()
            }
        }
    }

    fn offer_without(&mut self, removable: Removable, part: Range<usize>) -> Result<bool> {
        for input in self.without(removable, part) {
            if self.offer(input, self.weight())? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Large runs go first, from everything in turn, so that no time goes on single values of a large input.
    fn remove(&mut self) -> Result<bool> {
        let before = fingerprint(&self.input);
        for parts in (1..usize::BITS).map(|power| 1 << power) {
            let (mut nth, mut is_finest, mut removables) = (0, true, self.removables());
            while let Some(&removable) = removables.get(nth).filter(|_| !self.is_late()) {
                let run = self.length(removable).div_ceil(parts).max(1);
                is_finest &= run == 1;
                let has_shrunk = self.remove_runs(removable, run)?;
                if has_shrunk {
                    removables = self.removables();
                }
                // What has halved may halve again.
                nth += usize::from(!has_shrunk || parts > 2);
            }
            if is_finest {
                break;
            }
        }
        Ok(fingerprint(&self.input) != before)
    }

    /// Works from the end, so that the runs still to try keep their places.
    fn remove_runs(&mut self, removable: Removable, run: usize) -> Result<bool> {
        let (mut end, mut has_shrunk) = (self.length(removable), false);
        while end > 0 && !self.is_late() {
            let start = end.saturating_sub(run);
            if self.offer_without(removable, start..end)? {
                if !self.removables().contains(&removable) {
                    return Ok(true);
                }
                (end, has_shrunk) = (start.min(self.length(removable)), true);
            } else {
                end = if self.length(removable) <= FEW && start > 0 { end - 1 } else { start };
            }
        }
        Ok(has_shrunk)
    }

    /// Tries new inputs that are lighter than the best.
    fn start_afresh(&mut self) -> Result<bool> {
        let enough = self.runs + FRESH_RUNS;
        for index in 0..20 * FRESH_RUNS as u64 {
            if self.runs >= enough || self.is_late() {
                break;
            }
            let mut request = candidate(self.syntax, index, 10 + index % 200);
            request.size_cap = request.size_cap.min(Some(self.weight() as i64));
            if let Ok(fresh) = generate(self.syntax, &request)
                && self.offer(fresh.input, self.weight().saturating_sub(1))?
            {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Changes values at random while the input still fails, until something can be removed.
    fn wander(&mut self) -> Result<bool> {
        let (weight, enough) = (self.weight(), self.runs + WANDERING_RUNS);
        let mut rng = ChaCha8Rng::seed_from_u64(self.runs as u64);
        let start = (self.best.clone(), self.input.clone());
        for _ in 0..10 * WANDERING_RUNS {
            if self.runs >= enough || self.is_late() || self.best.tokens.is_empty() {
                break;
            }
            let mut draft = self.best.draft();
            for _ in 0..rng.random_range(1..=2) {
                self.disturb(&mut draft.tokens, &mut rng);
            }
            if self.offer(draft.render(), weight)? && self.remove()? && self.weight() < weight {
                return Ok(true);
            }
        }
        (self.best, self.input) = start;
        Ok(false)
    }

    fn disturb(&self, tokens: &mut [InputToken], rng: &mut ChaCha8Rng) {
        let at = rng.random_range(0..tokens.len());
        let alike: Vec<usize> =
            (0..tokens.len()).filter(|&other| tokens[other].id() == tokens[at].id()).collect();
        if rng.random_ratio(1, 5) {
            return tokens.swap(at, alike[rng.random_range(0..alike.len())]);
        }
        match &mut tokens[at] {
            InputToken::Number(id, number) if !self.syntax.declarations[*id].is_size() => {
                let (low, high) = self.syntax.declarations[*id].derived.extent;
                let choices = [
                    low,
                    high,
                    0,
                    number.saturating_add(1),
                    number.saturating_sub(1),
                    *number / 2,
                    number.saturating_mul(2),
                ];
                *number = choices[rng.random_range(0..choices.len())].clamp(low, high);
            }
            InputToken::Word(id, word) if !word.is_empty() => {
                let (letters, at) = (self.letters(*id), rng.random_range(0..word.len()));
                word[at] =
                    letters.get(rng.random_range(0..letters.len().max(1))).copied().unwrap_or(word[at]);
            }
            _ => {}
        }
    }

    fn letters(&self, id: Id) -> Vec<u8> {
        match &self.syntax.declarations[id].domain {
            Domain::Word(pattern) => pattern.letters(),
            Domain::Huge { .. } => (b'0'..=b'9').collect(),
            _ => Vec::new(),
        }
    }

    fn offer_changed(&mut self, change: impl Fn(usize, &mut InputToken)) -> Result<bool> {
        if self.is_late() {
            return Ok(false);
        }
        let mut draft = self.best.draft();
        for (at, token) in draft.tokens.iter_mut().enumerate() {
            change(at, token);
        }
        self.offer(draft.render(), self.weight())
    }

    fn offer_mapped(&mut self, id: Id, tokens: Range<usize>, map: impl Fn(i64) -> i64) -> Result<bool> {
        self.offer_changed(|at, token| match token {
            InputToken::Number(own, number) if *own == id && tokens.contains(&at) => *number = map(*number),
            _ => {}
        })
    }

    fn numbers(&self, id: Id) -> impl Iterator<Item = (usize, i64)> {
        self.best.tokens.iter().enumerate().filter_map(move |(at, token)| match token {
            InputToken::Number(own, number) if *own == id => Some((at, *number)),
            _ => None,
        })
    }

    /// Every change brings values nearer zero, or letters nearer the start of their class.
    fn simplify(&mut self) -> Result<bool> {
        let before = fingerprint(&self.input);
        for (id, declaration) in self.syntax.declarations.iter().enumerate() {
            if declaration.is_word() {
                self.simplify_words(id)?;
            } else if declaration.written && declaration.derived.usage != Use::Count {
                let (low, high) = declaration.derived.extent;
                self.simplify_numbers(id, 0.clamp(low, high.max(low)))?;
            }
        }
        Ok(fingerprint(&self.input) != before)
    }

    fn simplify_numbers(&mut self, id: Id, plainest: i64) -> Result<()> {
        let all = 0..usize::MAX;
        self.offer_mapped(id, all.clone(), |_| plainest)?;
        // The same order with the smallest gaps.
        let mut ranks: BTreeMap<i64, i64> = self.numbers(id).map(|(_, number)| (number, plainest)).collect();
        for (rank, (_, value)) in (1..).zip(ranks.range_mut(..plainest).rev()) {
            *value = plainest - rank;
        }
        for (rank, (_, value)) in (0..).zip(ranks.range_mut(plainest..)) {
            *value = plainest + rank;
        }
        self.offer_mapped(id, all.clone(), |number| ranks[&number])?;
        while self.offer_mapped(id, all.clone(), |number| number.midpoint(plainest))? {}
        let places: Vec<usize> = self.numbers(id).map(|(at, _)| at).collect();
        let mut run = places.len() / 2;
        while run > 1 {
            for part in places.chunks(run) {
                self.offer_mapped(id, part[0]..part[part.len() - 1] + 1, |_| plainest)?;
            }
            run /= 2;
        }
        for at in places {
            // Equal values may have to stay equal.
            for tokens in [all.clone(), at..at + 1] {
                let Some(&InputToken::Number(_, start)) = self.best.tokens.get(at) else { break };
                let (mut good, mut bad) = (start, plainest);
                let step = if start < plainest { 1 } else { -1 };
                let mut probes = [0, 1, 2]
                    .map(|near| plainest.saturating_sub(near * step))
                    .into_iter()
                    .chain([start.saturating_add(step)]);
                while good != bad && !self.is_late() {
                    let probe = probes.next().unwrap_or(good.midpoint(bad));
                    if probe.abs_diff(plainest) >= good.abs_diff(plainest)
                        || probe != plainest && probe == bad
                    {
                        break;
                    }
                    if self.offer_mapped(
                        id,
                        tokens.clone(),
                        |number| if number == good { probe } else { number },
                    )? {
                        good = probe;
                    } else {
                        bad = probe;
                    }
                }
            }
        }
        Ok(())
    }

    /// Failures may be scattered over the values, where a bisection steps past the first.
    fn count_up(&mut self) -> Result<bool> {
        for at in 0..if self.weight() <= FEW_NUMBERS { self.best.tokens.len() } else { 0 } {
            let InputToken::Number(id, number) = self.best.tokens[at] else { continue };
            let least = self.syntax.declarations[id].derived.extent.0.max(0);
            for value in least..number.min(least.saturating_add(LEAST_VALUES)) {
                if self.offer_mapped(id, at..at + 1, |_| value)? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    fn simplify_words(&mut self, id: Id) -> Result<()> {
        let letters = self.letters(id);
        let Some(&plainest) = letters.first() else { return Ok(()) };
        for (rank, &old) in letters.iter().enumerate() {
            for &new in letters[..rank].iter().take(4) {
                let is_replaced = self.offer_changed(|_, token| match token {
                    InputToken::Word(own, word) if *own == id => {
                        *word = word.iter().map(|&letter| if letter == old { new } else { letter }).collect()
                    }
                    _ => {}
                })?;
                if is_replaced {
                    break;
                }
            }
        }
        for at in 0..self.best.tokens.len() {
            let length = if self.best.tokens.get(at).and_then(InputToken::id) == Some(id) {
                self.best.size(at)
            } else {
                0
            };
            for run in std::iter::successors(Some(length), |run| Some(run / 2)).take_while(|&run| run > 0) {
                for start in (0..length).step_by(run) {
                    self.offer_changed(|here, token| match token {
                        InputToken::Word(_, word) if here == at && word.len() == length => {
                            word[start..length.min(start + run)].fill(plainest)
                        }
                        _ => {}
                    })?;
                }
            }
        }
        Ok(())
    }
}
