//! Cases and candidates that are made from a problem's constraints.

use std::collections::HashSet;
use std::sync::{Arc, OnceLock};

use anyhow::Result;

use super::input::input;
use super::patience::Purpose;
use super::programs::Programs;
use super::provenance::Provenance;
use crate::constraints::{CaseSize, Constraints, Generated, InputRequest, PlannedCase};
use crate::judge::case::{AnswerSource, Case, CaseData, Input, Turn};
use crate::messages::{Message, warning};
use crate::parallel::each_in_order;
use crate::text::fingerprint;

/// How many of the large cases, which come with the most telling first, are run before the medium ones.
const HARDEST_FIRST: usize = 3;
/// The fuzzer's large input number k, from 1, is its candidate number k(k + 1) times this.
const LARGE_SPACING: u64 = 50;
/// An answer up to this size is kept, so that a class does not wait for it once for each student.
const LARGEST_KEPT_ANSWER: usize = 4 << 20;

/// Cases that are known to be valid and different, and whether every size is near its bound in one of them.
#[derive(Default)]
pub struct Plan {
    pub cases: Vec<PlannedCase>,
    pub reaches_bounds: bool,
}

/// An input, labelled by its sizes.
pub fn labelled(constraints: &Constraints, bytes: Vec<u8>) -> Input {
    let sizes = constraints.read_leniently(&bytes).map(|values| values.label()).unwrap_or_default();
    let mut input = input(bytes);
    if !sizes.is_empty() {
        input.label = Message::verbatim(sizes);
    }
    input
}

fn made(constraints: &Constraints, generated: Generated, purpose: Purpose) -> Input {
    let is_at_bounds = generated.reached_bounds();
    labelled(constraints, generated.input).with_origin(Provenance::Constrained { is_at_bounds, purpose })
}

impl Programs {
    /// Whether the validator, if there is one, passes an input that declared constraints allow.
    fn validator_agrees(&self, input: &Input) -> Result<bool> {
        let Some(cause) = self.validator_complaint(input)? else { return Ok(true) };
        if self.declared.is_some() {
            self.warn("", warning!("constraints-too-wide", cause));
        }
        Ok(false)
    }

    fn plan(&self, constraints: &Constraints, seed: u64) -> Result<Plan> {
        let try_case = |case: &PlannedCase| {
            let Ok(Generated { input: bytes, short_sizes }) = constraints.generate(&case.request) else {
                return Ok(None);
            };
            let key = fingerprint(&bytes);
            anyhow::Ok(self.validator_agrees(&input(bytes))?.then(|| (case.clone(), key, short_sizes)))
        };
        let mut tried = Vec::new();
        let jobs = std::thread::available_parallelism().map_or(1, usize::from);
        each_in_order(&constraints.suite(seed), jobs, try_case, |result| tried.push(result));
        let (mut cases, mut seen, mut always_short) = (Vec::new(), HashSet::new(), None::<Vec<String>>);
        for (case, key, short_sizes) in tried.into_iter().collect::<Result<Vec<_>>>()?.into_iter().flatten() {
            always_short.get_or_insert_with(|| short_sizes.clone()).retain(|size| short_sizes.contains(size));
            if seen.insert(key) {
                cases.push(case);
            }
        }
        Ok(Plan { cases, reaches_bounds: always_short.is_some_and(|sizes| sizes.is_empty()) })
    }

    /// The fuzzer's input number `index`: mostly small, and now and then one of those at the bounds.
    pub fn constrained_candidates<'a>(
        &'a self,
        constraints: &'a Constraints,
        seed: u64,
    ) -> impl Fn(u64) -> Result<Option<Input>> + Sync + 'a {
        let mut large = constraints.suite(seed);
        large.retain(|case| case.size == CaseSize::Large);
        move |index| {
            let number = (index / LARGE_SPACING).isqrt();
            let request = if number > 0 && index == LARGE_SPACING * number * (number + 1) && !large.is_empty()
            {
                let request = &large[(number - 1) as usize % large.len()].request;
                InputRequest { seed: request.seed.wrapping_add(index), ..request.clone() }
            } else {
                constraints.candidate_request(seed, index)
            };
            let Ok(generated) = constraints.generate(&request) else { return Ok(None) };
            let input = made(constraints, generated, Purpose::Search);
            Ok(self.validator_agrees(&input)?.then_some(input))
        }
    }
}

/// The cases for `judge`, and whether they reach the bounds. None where no constraints are known.
pub fn cases(programs: &Arc<Programs>, seed: u64) -> Result<Option<(Vec<Case>, bool)>> {
    let Some(constraints) = programs.constraints() else { return Ok(None) };
    let Plan { cases, reaches_bounds } = programs.plan(constraints, seed)?;
    let is_large = |case: &&PlannedCase| case.size == CaseSize::Large;
    let hardest: Vec<String> =
        cases.iter().filter(is_large).take(HARDEST_FIRST).map(|case| case.name.clone()).collect();
    let case = |PlannedCase { name, size, purpose, request }| {
        let turn = match size {
            CaseSize::Small => Turn::Small,
            _ if hardest.contains(&name) => Turn::Hardest,
            _ => Turn::Rest,
        };
        let (programs, constraints) = (Arc::clone(programs), constraints.clone());
        let kept = OnceLock::<(Vec<u8>, AnswerSource)>::new();
        let load = move || {
            let input = made(&constraints, constraints.generate(&request)?, Purpose::Suite);
            if let Some((expected, source)) = kept.get().cloned() {
                return Ok(CaseData { input, expected, source });
            }
            let case = programs.solved(input, &|| false)?;
            if case.expected.len() <= LARGEST_KEPT_ANSWER {
                kept.get_or_init(|| (case.expected.clone(), case.source.clone()));
            }
            Ok(case)
        };
        Case { purpose: Some(purpose), turn, ..Case::new(name, load) }
    };
    Ok(Some((cases.into_iter().map(case).collect(), reaches_bounds)))
}
