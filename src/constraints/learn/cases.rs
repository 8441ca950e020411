//! Learned constraints: their stored form, and the cases made from them that the validator passes.

use std::collections::HashSet;
use std::fmt;
use std::time::Instant;

use anyhow::{Context, Result, ensure};

use super::model::InputModel;
use crate::constraints::{CaseSize, Constraints, Generated, InputRequest, PlannedCase, Style};
use crate::text::{fingerprint, pattern};

const HEADING: &str = "# Learned from the validator (format 1)";
/// A guessed bound is trusted this far even if no sample goes there.
const LEAST_TRUSTED: i64 = 10;
const SMALL_ATTEMPTS: u64 = 6;

#[derive(Clone, Debug)]
pub struct Learned {
    pub constraints: Constraints,
    /// Names whose upper bounds the validator's author or we made up, and the highest value that can be trusted.
    pub guesses: Vec<(String, i64)>,
}

/// A case that the validator has passed. [`Constraints::generate`] makes the same input again from its request.
#[derive(Clone, Debug)]
pub struct LearnedCase {
    pub case: PlannedCase,
    pub made: Generated,
    /// It goes past what can be trusted of a guessed bound, and so may give a warning but no verdict.
    pub relies_on_guess: bool,
}

impl Learned {
    pub(super) fn new(constraints: Constraints, model: &InputModel) -> Self {
        let mut guesses = Vec::new();
        for (site, field) in model.fields.iter().enumerate().filter(|(_, field)| field.is_guess) {
            let Some(declaration) =
                constraints.syntax.declarations.iter().find(|each| each.name == field.name)
            else {
                continue;
            };
            let seen = model.layout.sites[site]
                .reads
                .iter()
                .filter(|read| read.2)
                .map(|read| read.0.number().saturating_abs());
            guesses.push((declaration.size_name(), seen.fold(LEAST_TRUSTED, i64::max)));
        }
        let open = constraints.syntax.repeats.iter().filter_map(|repeat| repeat.open);
        let mut loops: Vec<usize> = (0..model.loops.len())
            .filter(|&index| model.loops[index].count[0] != model.loops[index].count[1])
            .collect();
        loops.sort_by_key(|&index| (model.layout.loops[index].first, model.layout.loops[index].path.len()));
        for (id, _) in open.zip(loops).filter(|(_, index)| model.loops[*index].is_guess) {
            guesses.push((constraints.syntax.declarations[id].name.clone(), LEAST_TRUSTED));
        }
        let matters = |(name, trusted): &(String, i64)| {
            let mut named = constraints.syntax.declarations.iter().filter(|each| each.size_name() == *name);
            named
                .any(|each| each.derived.extent.1 > *trusted && each.low != each.high && each.decimals() == 0)
        };
        guesses.retain(matters);
        Self { constraints, guesses }
    }

    /// Reads back what `Display` wrote. A text of another format is an error.
    pub fn parse(text: &str) -> Result<Self> {
        let body = text.strip_prefix(HEADING).context("the learned constraints are in another format")?;
        let (mut guesses, mut rest) = (Vec::new(), body.trim_start());
        while let Some(found) =
            pattern!(r"^# The upper bound of (\S+) is a guess\. Only cases up to (\d+) give a verdict\.\n")
                .captures(rest)
        {
            guesses.push((found[1].to_owned(), found[2].parse()?));
            rest = &rest[found[0].len()..];
        }
        ensure!(!rest.starts_with('#'), "the learned constraints are in another format");
        Ok(Self { constraints: Constraints::parse(rest)?, guesses })
    }

    /// Whether an input goes past what can be trusted of a guessed bound.
    pub fn relies_on_guess(&self, input: &[u8]) -> bool {
        let is_past = |values: crate::constraints::Values| {
            self.guesses.iter().any(|(name, trusted)| values.size(name) > Some(*trusted))
        };
        !self.guesses.is_empty() && self.constraints.read(input).is_ok_and(is_past)
    }

    /// The request, kept within what can be trusted.
    pub fn trusted(&self, mut request: InputRequest) -> InputRequest {
        request.caps.extend(self.guesses.iter().cloned());
        request
    }

    /// [`Constraints::suite`] within the trusted bounds, and then up to two cases at the guessed ones.
    pub fn plan(&self, seed: u64) -> Vec<PlannedCase> {
        let (mut trusted, mut guessed) = (Vec::new(), Vec::new());
        for case in self.constraints.suite(seed) {
            if !self.guesses.is_empty() && ["large-random", "large-many-small"].contains(&case.name.as_str())
            {
                guessed.push(PlannedCase { name: format!("{}-guessed", case.name), ..case.clone() });
            }
            trusted.push(PlannedCase { request: self.trusted(case.request), ..case });
        }
        [trusted, guessed].concat()
    }

    /// The planned case, or one like it that the validator passes: with another seed, or else with smaller sizes.
    pub fn validated(
        &self,
        case: &PlannedCase,
        passes: &mut dyn FnMut(&[u8]) -> Result<bool>,
    ) -> Result<Option<LearnedCase>> {
        let seeded = |offset: u64| InputRequest {
            seed: case.request.seed.wrapping_add(offset),
            ..case.request.clone()
        };
        let requests: Vec<InputRequest> = match case.size {
            CaseSize::Small => (0..SMALL_ATTEMPTS).map(seeded).collect(),
            _ if case.name != "large-random" => (0..2).map(seeded).collect(),
            _ => {
                let plain = [
                    (Style::Random, Some(1000)),
                    (Style::Skewed, None),
                    (Style::Ascending, None),
                    (Style::Minimum, None),
                ];
                let plain = plain.map(|(style, value_cap)| InputRequest { style, value_cap, ..seeded(0) });
                let smaller =
                    [30_000, 3000, 300].map(|cap| InputRequest { size_cap: Some(cap), ..seeded(0) });
                (0..3).map(seeded).chain(plain).chain(smaller).collect()
            }
        };
        let mut refused = HashSet::new();
        for (attempt, request) in requests.into_iter().enumerate() {
            let Ok(made) = self.constraints.generate(&request) else { continue };
            // A large input takes long to refuse, and another seed seldom changes the outcome.
            let is_costly = made.input.len() > 500_000 && (1..3).contains(&attempt);
            if !is_costly && refused.insert(fingerprint(&made.input)) && passes(&made.input)? {
                let relies_on_guess = self.relies_on_guess(&made.input);
                return Ok(Some(LearnedCase {
                    case: PlannedCase { request, ..case.clone() },
                    made,
                    relies_on_guess,
                }));
            }
        }
        Ok(None)
    }

    /// Each case of [`Self::plan`] that can be [`Self::validated`] before the deadline, with no input twice. Also
    /// whether every size came within 10% of its bound, or was held by the byte budget, in some case.
    pub fn suite(
        &self,
        seed: u64,
        passes: &mut dyn FnMut(&[u8]) -> Result<bool>,
        deadline: Instant,
    ) -> Result<(Vec<LearnedCase>, bool)> {
        let (mut cases, mut verdicts, mut kept) =
            (Vec::new(), std::collections::HashMap::new(), HashSet::new());
        let mut passes_once = |input: &[u8]| match verdicts.get(&fingerprint(input)) {
            Some(&verdict) => Ok(verdict),
            None if Instant::now() >= deadline => Ok(false),
            None => passes(input).inspect(|&verdict| _ = verdicts.insert(fingerprint(input), verdict)),
        };
        for case in self.plan(seed).iter().take_while(|_| Instant::now() < deadline) {
            cases.extend(
                self.validated(case, &mut passes_once)?
                    .filter(|case| kept.insert(fingerprint(&case.made.input))),
            );
        }
        let reached = Self::reach_bounds(&cases);
        Ok((cases, reached))
    }

    /// Whether no size is short in all of these cases.
    pub fn reach_bounds(cases: &[LearnedCase]) -> bool {
        let is_reached = |name: &String| cases.iter().any(|case| !case.made.short_sizes.contains(name));
        cases.first().is_some_and(|first| first.made.short_sizes.iter().all(is_reached))
    }
}

impl fmt::Display for Learned {
    /// Constraints that a user can edit, and that [`Self::parse`] reads back.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{HEADING}")?;
        for (name, trusted) in &self.guesses {
            writeln!(
                f,
                "# The upper bound of {name} is a guess. Only cases up to {trusted} give a verdict."
            )?;
        }
        self.constraints.fmt(f)
    }
}
