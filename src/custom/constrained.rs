//! Cases and candidates that are made from a problem's constraints.

use std::collections::HashSet;
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};

use super::description::Layout;
use super::enlarge;
use super::input::{input, labelled};
use super::patience::Purpose;
use super::programs::Programs;
use super::provenance::Provenance;
use crate::constraints::{CaseSize, Constraints, Generated, InputRequest, PlannedCase};
use crate::interface::{CaseSet, DEFAULT_SEED, Dials, Start};
use crate::judge::case::{AnswerSource, Case, CaseData, Input, Turn};
use crate::messages::warning;
use crate::parallel::each_in_order;
use crate::text::{fingerprint, some_of};

/// How many of the large cases, which come with the most telling first, are run before the medium ones.
const HARDEST_FIRST: usize = 3;
/// A few validators solve the whole problem, and take seconds even on a short input.
const PLANNING_TIME: Duration = Duration::from_secs(30);
/// The fuzzer's large input number k, from 1, is its candidate number k(k + 1) times this.
const LARGE_SPACING: u64 = 50;
/// An answer up to this size is kept, so that a class does not wait for it once for each student.
const LARGEST_KEPT_ANSWER: usize = 4 << 20;

fn made(constraints: &Constraints, generated: Generated, purpose: Purpose) -> Input {
    let is_at_bounds = generated.reached_bounds();
    labelled(constraints, generated.input).with_origin(Provenance::Constrained { is_at_bounds, purpose })
}

impl Programs {
    /// Whether `judge` goes beyond the problem's own cases.
    pub fn adds_cases(&self) -> bool {
        // A new case would belong to none of a package's subtasks.
        let has_groups = self.folder.tests.iter().any(|test| test.group.is_some());
        !self.folder.metadata.is_output_only
            && (self.declared.is_some() || self.wants_learned_inputs() && !has_groups)
    }

    /// Whether the validator, if there is one, passes an input that the constraints allow.
    fn validator_agrees(&self, input: &Input) -> Result<bool> {
        if let (None, Some(validator)) = (&self.declared, &self.validator) {
            return validator.passes(&input.bytes, &|| false);
        }
        let Some(cause) = self.validator_complaint(input)? else { return Ok(true) };
        self.warn("", warning!("constraints-too-wide", cause));
        Ok(false)
    }

    /// Cases that are valid and different, and whether every size is near its bound in one of them.
    fn plan(&self, constraints: &Constraints, seed: u64) -> Result<(Vec<PlannedCase>, bool)> {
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
        Ok((cases, always_short.is_some_and(|sizes| sizes.is_empty())))
    }

    /// The fuzzer's input number `index`: mostly small, and `with_large` now and then one of those at the bounds.
    pub fn constrained_candidates<'a>(
        &'a self,
        constraints: &'a Constraints,
        seed: u64,
        with_large: bool,
    ) -> impl Fn(u64) -> Result<Option<Input>> + Sync + 'a {
        let mut large = if with_large { constraints.suite(seed) } else { Vec::new() };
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
            let Ok(generated) = constraints.generate(&self.trusted(request)) else { return Ok(None) };
            let input = made(constraints, generated, Purpose::Search);
            Ok(self.validator_agrees(&input)?.then_some(input))
        }
    }

    /// There is a dial for each variable.
    pub fn dials(&self, start: Start<'_>) -> Option<Dials<'_>> {
        let is_ours = !matches!(start, Start::Case(name) if !name.starts_with("large-"));
        let constraints = is_ours.then(|| self.constraints())??;
        let start = match start {
            Start::Case(name) => {
                constraints.suite(DEFAULT_SEED).into_iter().find(|it| it.name == name)?.request
            }
            Start::Mixture { number, bytes } => InputRequest { bytes, ..constraints.mixture(number) },
        };
        let (count, settings) = constraints.dials();
        let make = move |settings: &[usize], is_wanted: &mut dyn FnMut(&[u8]) -> bool| {
            let request = self.trusted(constraints.dialled(start.clone(), settings));
            let Some(generated) = constraints.generate(&request).ok().filter(|it| is_wanted(&it.input))
            else {
                return Ok(None);
            };
            let input = match request.bytes {
                None => made(constraints, generated, Purpose::Suite),
                Some(_) => labelled(constraints, generated.input)
                    .with_origin(Provenance::Constrained { is_at_bounds: false, purpose: Purpose::Search }),
            };
            Ok(self.validator_agrees(&input)?.then_some(input))
        };
        Some(Dials { count, settings, make: Box::new(make) })
    }

    fn trusted(&self, request: InputRequest) -> InputRequest {
        match self.learned() {
            Some(learned) => learned.trusted(request),
            None => request,
        }
    }
}

/// The cases that `judge` adds to the problem's own, and whether they reach the bounds.
pub fn cases(programs: &Arc<Programs>, seed: u64) -> Result<CaseSet> {
    let mut set = match &programs.declared {
        _ if !programs.adds_cases() => return Ok(CaseSet::default()),
        Some(constraints) => declared_cases(programs, constraints, seed)?,
        None => learned_cases(programs, seed)?,
    };
    let large = set.cases.iter_mut().filter(|case| case.turn == Turn::Hardest);
    for (place, case) in large.enumerate() {
        if place >= HARDEST_FIRST || case.is_advisory {
            case.turn = Turn::Rest;
        }
    }
    Ok(set)
}

/// The input of the case of this name. None where no constraints are known.
pub fn example(programs: &Programs, name: &str, seed: u64) -> Result<Option<Vec<u8>>> {
    let Some(constraints) = programs.constraints() else { return Ok(None) };
    let passes = |input: &[u8]| programs.passes_learned(input);
    let unknown = |mut names: Vec<&str>| {
        names.reverse();
        anyhow!("there is no case {name}; the cases are {}", some_of(&names, 20))
    };
    let made = if let Some(learned) = programs.learned() {
        let (cases, _) = learned.suite(seed, &passes)?;
        let names = || cases.iter().map(|each| &*each.case.name).collect();
        let case = cases.iter().find(|each| each.case.name == name).ok_or_else(|| unknown(names()))?;
        case.input(constraints, &passes)?
    } else {
        let cases = constraints.suite(seed);
        let names = || cases.iter().map(|case| &*case.name).collect();
        let case = cases.iter().find(|case| case.name == name).ok_or_else(|| unknown(names()))?;
        constraints.generate(&case.request)?
    };
    Ok(Some(made.input))
}

fn declared_cases(programs: &Arc<Programs>, constraints: &Constraints, seed: u64) -> Result<CaseSet> {
    let (plan, reaches_bounds) = programs.plan(constraints, seed)?;
    let declared = |planned: PlannedCase| {
        let request = planned.request.clone();
        case(programs, constraints, planned, move |_, constraints| Ok(constraints.generate(&request)?))
    };
    let cases = plan.into_iter().map(declared).collect();
    Ok(CaseSet { cases, reaches_bounds: Some(reaches_bounds), ..CaseSet::default() })
}

fn learned_cases(programs: &Arc<Programs>, seed: u64) -> Result<CaseSet> {
    let (mut cases, mut is_reached) = (Vec::new(), false);
    if let Some(learned) = programs.learned() {
        let plan;
        let deadline = Instant::now() + PLANNING_TIME;
        let passes = |input: &[u8]| Ok(Instant::now() < deadline && programs.passes_learned(input)?);
        (plan, is_reached) = learned.suite(seed, &passes)?;
        programs.store_verdicts();
        for each in plan {
            let (planned, is_advisory) = (each.case.clone(), each.is_advisory);
            let make = move |programs: &Programs, constraints: &Constraints| {
                let made = each.input(constraints, &|input| programs.passes_learned(input));
                programs.store_verdicts();
                made
            };
            cases.push(Case { is_advisory, ..case(programs, &learned.constraints, planned, make) });
        }
    }
    // A package's tests, and the inputs of single generators and recipes, are often at the bounds themselves.
    let folder = &programs.folder;
    if !is_reached && folder.layout == Layout::Library && folder.generator_arguments.is_empty() {
        cases.extend(enlarge::cases(programs)?);
    }
    let may_have_large =
        folder.layout != Layout::Library || !folder.single_generators.is_empty() || folder.recipes.is_some();
    let reaches_bounds = (is_reached || !may_have_large).then_some(is_reached);
    Ok(CaseSet { cases, reaches_bounds, ..CaseSet::default() })
}

fn case(
    programs: &Arc<Programs>,
    constraints: &Constraints,
    PlannedCase { name, size, purpose, .. }: PlannedCase,
    make: impl Fn(&Programs, &Constraints) -> Result<Generated> + Send + Sync + 'static,
) -> Case {
    let turn = match size {
        CaseSize::Small => Turn::Small,
        CaseSize::Medium => Turn::Rest,
        CaseSize::Large => Turn::Hardest,
    };
    let (programs, constraints) = (Arc::clone(programs), constraints.clone());
    let kept = OnceLock::<(Vec<u8>, AnswerSource)>::new();
    let load = move || {
        let input = made(&constraints, make(&programs, &constraints)?, Purpose::Suite);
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
}
