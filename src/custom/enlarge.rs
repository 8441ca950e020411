//! Makes large cases where learned constraints cannot, by pushing the sizes that a generator draws past its own range.
//! The generator keeps the input's structure, and the validator says how far a size may go.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use super::choices::{DrawRequest, FORCED_DRAWS, Forced};
use super::helper::guess;
use super::patience::Purpose;
use super::programs::Programs;
use super::provenance::Provenance;
use super::roles::Generator;
use crate::constraints::{BYTE_BUDGET, learn};
use crate::judge::case::{Case, Turn};
use crate::messages::message;

const CASES: usize = 3;
const SEARCH_TIME: Duration = Duration::from_secs(15);
/// A generator may look for ever for more distinct values than its range holds.
const RUN_TIME: Duration = Duration::from_secs(2);
/// Most bounds are round. A draw counts from its own least value, so each of these is a little under one.
const SIZES: [u64; 23] = [
    12, 17, 27, 47, 95, 190, 290, 490, 980, 1900, 2900, 4900, 9800, 19_000, 29_000, 49_000, 98_000, 190_000,
    290_000, 490_000, 980_000, 1_900_000, 4_900_000,
];

struct Enlargement<'a> {
    programs: &'a Programs,
    generator: &'a Generator,
    seed: u64,
    deadline: Instant,
}

/// None for a validator that has made up a bound, since it cannot be told which.
pub fn cases(programs: &Arc<Programs>) -> Result<Vec<Case>> {
    let Some(validator) = &programs.validator else { return Ok(Vec::new()) };
    let source = validator.helper.built()?.program.source.as_ref().map(|source| &source.text);
    let Some(source) = source.filter(|source| !learn::has_guessed_bound(source)) else {
        return Ok(Vec::new());
    };
    let (deadline, mut cases) = (Instant::now() + SEARCH_TIME, Vec::new());
    let has_tests = learn::may_count_tests(source);
    for (seed, index) in (0..).zip((0..programs.generators.len()).cycle().take(CASES)) {
        let enlargement = Enlargement { programs, generator: &programs.generators[index], seed, deadline };
        let Some(forced) = enlargement.largest(has_tests)? else { continue };
        let programs = Arc::clone(programs);
        let load = move || {
            let request = DrawRequest { forced, ..DrawRequest::plain(seed) };
            let drawn = programs.generators[index].draw(request, &|| false)?;
            let text = drawn.context("the generator no longer prints the large input that it did")?.text;
            let origin = Provenance::Constrained { is_at_bounds: true, purpose: Purpose::Suite };
            programs.solved(programs.input(text).with_origin(origin), &|| false)
        };
        let (name, purpose) =
            (format!("enlarged-{}", cases.len() + 1), message!("constraints-case-enlarged"));
        cases.push(Case { purpose: Some(purpose), turn: Turn::Hardest, ..Case::new(name, load) });
    }
    programs.store_verdicts();
    Ok(cases)
}

impl Enlargement<'_> {
    /// Raises one size after another. No judge has as many tests in a file as most validators allow, so where
    /// the input `has_tests`, the first size is left alone.
    fn largest(&self, has_tests: bool) -> Result<Option<Forced>> {
        let (mut forced, mut sizes) = (Forced::default(), Vec::new());
        for draw in 0..FORCED_DRAWS {
            sizes.extend(self.is_size(draw)?.then_some(draw));
        }
        for draw in sizes.into_iter().skip(has_tests.into()) {
            let (mut valid, mut refused) = (0, SIZES.len());
            while valid < refused {
                let middle = valid.midpoint(refused);
                if self.is_valid(with(forced, draw, SIZES[middle]))? {
                    valid = middle + 1
                } else {
                    refused = middle
                }
            }
            // What the validator does not bound, the statement may.
            if (1..SIZES.len()).contains(&valid) {
                forced[draw] = SIZES[valid - 1];
            }
        }
        Ok(forced.iter().any(|&size| size > 0).then_some(forced))
    }

    fn is_size(&self, draw: usize) -> Result<bool> {
        self.recalled(&format!("size {draw}"), || {
            let length =
                |size| anyhow::Ok(self.text(with(Forced::default(), draw, size))?.map(|it| it.len()));
            let Some(short) = length(1)? else { return Ok(false) };
            let is_longer = |size| anyhow::Ok(length(size)?.is_some_and(|long| 2 * long > 3 * short));
            // Few records may be lost among those of another list, and many may be more than it can make.
            Ok(is_longer(SIZES[0])? || is_longer(SIZES[5])?)
        })
    }

    fn is_valid(&self, forced: Forced) -> Result<bool> {
        self.recalled(&format!("{forced:?}"), || match self.text(forced)? {
            Some(text) if text.len() <= BYTE_BUDGET => self.programs.passes_learned(&text),
            _ => Ok(false),
        })
    }

    /// A second run of the folder has its answers from the cache.
    fn recalled(&self, question: &str, ask: impl FnOnce() -> Result<bool>) -> Result<bool> {
        let Some(known) = self.programs.knowledge() else { return Ok(false) };
        let name = self.generator.helper.path.file_name();
        let key = format!("{name:?} {} {question}", self.seed);
        known.verdict(key.as_bytes(), || Ok(Instant::now() < self.deadline && ask()?))
    }

    fn text(&self, forced: Forced) -> Result<Option<Vec<u8>>> {
        let request = DrawRequest { forced, ..DrawRequest::plain(self.seed) };
        let drawn = guess(Instant::now() + RUN_TIME, |cancel| self.generator.draw(request, cancel))?;
        Ok(drawn.flatten().map(|drawn| drawn.text))
    }
}

fn with(mut forced: Forced, draw: usize, size: u64) -> Forced {
    forced[draw] = size;
    forced
}
