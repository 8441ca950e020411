//! The cases that are made from learned constraints. Those may be too wide, so the validator has the last word on each.
//!
//! A large input takes long to make and to validate, and most wrong programs never reach one. So a style is first
//! tried on a small input, and [`LearnedCase::input`] makes the large one when it is needed.

use std::collections::HashSet;

use anyhow::{Context, Result};

use super::Learned;
use crate::constraints::syntax::Declaration;
use crate::constraints::{CaseSize, Constraints, Generated, InputRequest, PlannedCase, SizeVariable, Style};
use crate::messages::message;
use crate::text::fingerprint;

const SMALL_ATTEMPTS: u64 = 6;
const LARGE_ATTEMPTS: u64 = 3;
const TRIAL_SIZE: i64 = 60;
/// The sizes that are tried where the validator refuses the largest.
const LOWER_SIZES: [i64; 3] = [30_000, 3000, 300];
/// From this size on there is also a case a tenth as large. A slow program fails it too, and a reference that barely
/// passes the largest has time to spare on it.
const HUGE: i64 = 200_000;

/// Whether the validator passes an input. It is asked of some more than once.
pub type Passes<'f> = &'f dyn Fn(&[u8]) -> Result<bool>;

#[derive(Clone, Debug)]
pub struct LearnedCase {
    pub case: PlannedCase,
    /// It goes past what can be trusted, and so may give a warning but no verdict.
    pub is_advisory: bool,
    /// One that the validator has passed: the case's own, or a smaller one like it.
    passed: InputRequest,
    /// A size, and how far the records that it counts are repeated.
    copies: Option<(String, i64)>,
}

impl LearnedCase {
    /// The largest form of the case that the validator passes.
    pub fn input(&self, constraints: &Constraints, passes: Passes<'_>) -> Result<Generated> {
        let request = &self.case.request;
        if *request != self.passed {
            let lower = LOWER_SIZES.into_iter().filter(|&size| request.size_cap.is_none_or(|cap| size < cap));
            for size_cap in [request.size_cap].into_iter().chain(lower.map(Some)) {
                if let Ok(made) = constraints.generate(&InputRequest { size_cap, ..request.clone() })
                    && passes(&made.input)?
                {
                    return Ok(made);
                }
            }
        }
        let mut made = constraints.generate(&self.passed)?;
        if let Some((size, records)) = &self.copies {
            let copied = constraints.read(&made.input)?.with_copies(size, *records);
            made.input = copied.context("the records of this input cannot be repeated")?;
        }
        Ok(made)
    }
}

impl Learned {
    /// Cases that differ from each other, and whether every size is within 10% of its bound, or held by the byte
    /// budget, in one of them.
    pub fn suite(&self, seed: u64, passes: Passes<'_>) -> Result<(Vec<LearnedCase>, bool)> {
        let (mut cases, mut seen) = (Vec::new(), HashSet::new());
        for (case, is_advisory) in self.plan(seed) {
            if let Some((case, input)) = self.tried(case, is_advisory, passes)?
                && (seen.insert(fingerprint(&input)) || case.case.request != case.passed)
            {
                cases.push(case);
            }
        }
        let mut is_reached = !cases.is_empty();
        for size in self.always_short(&cases, passes)? {
            let case = self.at_bound(&size, seed, &cases, passes)?;
            is_reached &= case.is_some();
            cases.extend(case);
        }
        tracing::debug!(is_reached, self.is_narrowed, "bounds");
        Ok((cases, is_reached && !self.is_narrowed))
    }

    /// A case with one size at its bound, where the validator refuses the usual ones. Plain values meet many
    /// conditions that random ones do not, and so do a small rest, and copies of records that have `passed`.
    fn at_bound(
        &self,
        size: &SizeVariable,
        seed: u64,
        passed: &[LearnedCase],
        passes: Passes<'_>,
    ) -> Result<Option<LearnedCase>> {
        use Style::{Maximum, Minimum, Path, Random};
        let bound = (size.name.clone(), size.high);
        let has_others = self.has_size() && self.constraints.sizes().len() > 1;
        let mut forms = Vec::new();
        for size_cap in [None].into_iter().chain(has_others.then_some(Some(1))) {
            for style in [Minimum, Random, Maximum, Path] {
                let pins = vec![bound.clone()];
                forms.push((InputRequest { pins, size_cap, ..InputRequest::largest(seed, style) }, None));
            }
        }
        let small = passed.iter().rev().filter(|each| each.case.size == CaseSize::Small);
        forms.extend(small.take(2).map(|each| (each.passed.clone(), Some(bound.clone()))));
        for (request, copies) in forms {
            let case = PlannedCase {
                name: format!("large-bound-{}", size.name),
                size: CaseSize::Large,
                purpose: message!("constraints-case-large"),
                request: request.clone(),
            };
            let case = LearnedCase { case, is_advisory: false, passed: request, copies };
            if let Ok(Generated { input, .. }) = case.input(&self.constraints, passes)
                && passes(&input)?
            {
                let is_advisory = self.guess_relied_on(&input).is_some() || self.is_crowded(&input);
                return Ok(Some(LearnedCase { is_advisory, ..case }));
            }
        }
        Ok(None)
    }

    fn has_size(&self) -> bool {
        self.constraints.syntax.declarations.iter().any(Declaration::is_size)
    }

    /// [`Constraints::suite`] within what can be trusted, and then up to two advisory cases past that.
    fn plan(&self, seed: u64) -> Vec<(PlannedCase, bool)> {
        let (mut plan, mut advisory) = (Vec::new(), Vec::new());
        for case in self.constraints.suite(seed) {
            let request = self.trusted(case.request.clone());
            if request != case.request && ["large-random", "large-many-small"].contains(&case.name.as_str()) {
                advisory.push((PlannedCase { name: format!("{}-unsure", case.name), ..case.clone() }, true));
            }
            if case.name == "large-random"
                && let Some(size) = self.largest_count().filter(|&size| size >= HUGE).map(|size| size / 10)
            {
                let seed = request.seed.wrapping_add(LARGE_ATTEMPTS);
                let tenth = PlannedCase {
                    name: "large-tenth".into(),
                    purpose: message!("constraints-case-medium", size),
                    request: InputRequest { seed, size_cap: Some(size), ..request.clone() },
                    ..case.clone()
                };
                plan.push((tenth, false));
            }
            if request == case.request || request.style != Style::ManyLarge {
                plan.push((PlannedCase { request, ..case }, false));
            }
        }
        [plan, advisory].concat()
    }

    fn largest_count(&self) -> Option<i64> {
        let is_sure = |name: &String| self.guesses.iter().all(|(guessed, _)| guessed != name);
        let counts = self.constraints.sizes().into_iter().filter(|size| size.is_count && is_sure(&size.name));
        counts.map(|size| size.high).max()
    }

    /// The case, or one like it, if the validator passes a small form of it; and that input.
    fn tried(
        &self,
        mut case: PlannedCase,
        is_advisory: bool,
        passes: Passes<'_>,
    ) -> Result<Option<(LearnedCase, Vec<u8>)>> {
        let own = case.request.clone();
        let attempts = if case.size == CaseSize::Small { SMALL_ATTEMPTS } else { LARGE_ATTEMPTS };
        let mut requests = Vec::from_iter(
            (0..attempts).map(|offset| InputRequest { seed: own.seed.wrapping_add(offset), ..own.clone() }),
        );
        // Many validators want each query to name something that exists.
        if case.name != "large-random" {
            requests.push(InputRequest { recalls: true, ..own.clone() });
        } else {
            let plain = [
                (Style::Random, Some(1000)),
                (Style::Skewed, None),
                (Style::Minimum, None),
                (Style::Random, Some(0)),
            ];
            requests.extend(plain.map(|(style, value_cap)| InputRequest { style, value_cap, ..own.clone() }));
        }
        let is_small_anyway = case.size != CaseSize::Large
            || self
                .constraints
                .syntax
                .declarations
                .iter()
                .all(|each| !each.is_size() || each.derived.extent.1 <= TRIAL_SIZE);
        for request in requests {
            let size_cap = if is_small_anyway { request.size_cap } else { Some(TRIAL_SIZE) };
            let passed = InputRequest { size_cap, ..request.clone() };
            let Ok(made) = self.constraints.generate(&passed) else { continue };
            if passes(&made.input)? {
                if request.style != own.style {
                    case.purpose = message!("constraints-case-large");
                }
                case.request = request;
                return Ok(Some((LearnedCase { case, is_advisory, passed, copies: None }, made.input)));
            }
        }
        Ok(None)
    }

    /// The sizes that no case has near their bounds. Makes only as many large cases as it takes to tell, the likeliest
    /// first.
    fn always_short(&self, cases: &[LearnedCase], passes: Passes<'_>) -> Result<Vec<SizeVariable>> {
        let mut large = Vec::from_iter(cases.iter().filter(|each| each.case.size == CaseSize::Large));
        large.retain(|each| each.case.request.size_cap.is_none());
        large.sort_by_key(|each| {
            let style = each.case.request.style;
            (!each.is_advisory, ![Style::Random, Style::ManySmall, Style::Tall, Style::Wide].contains(&style))
        });
        let mut short = self.constraints.sizes();
        for case in large {
            if short.is_empty() {
                break;
            }
            let own = self.short_sizes(case.input(&self.constraints, passes)?);
            short.retain(|size| own.contains(&size.name));
        }
        Ok(short)
    }

    /// Where nothing is counted, the single numbers are the sizes.
    fn short_sizes(&self, made: Generated) -> Vec<String> {
        if self.has_size() {
            return made.short_sizes;
        }
        let values = self.constraints.read(&made.input).ok();
        let mut sizes = self.constraints.sizes();
        sizes.retain(|size| {
            let value = values.as_ref().and_then(|values| values.size(&size.name)).unwrap_or(size.low);
            value.abs_diff(size.high) > size.low.abs_diff(size.high).div_ceil(10)
        });
        sizes.into_iter().map(|size| size.name).collect()
    }
}
