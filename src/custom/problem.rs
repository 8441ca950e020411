//! Puts the user's programs behind the interface of a problem.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use super::choices::SEEDS;
use super::definition::Definition;
use super::description::Layout;
use super::programs::Programs;
use super::provenance::Provenance;
use super::{constrained, package, package_tests, recipes, shrinking, suite, timing};
use crate::dataset::{as_unix_text, guess};
use crate::interface::{
    Candidates, CaseSet, Dials, Fails, KnownProgram, Malformed, Mode, Package, Presentation, Problem, Search,
    Shrunk, Spec, Start, Suites, Suspect, Variation,
};
use crate::judge::case::{Case, CaseData, Input};
use crate::judge::{Check, Compare, Interactor};
use crate::messages::Warning;
use crate::program::Builder;
use crate::random::Rng;

/// In any language, since each needs runs of the validator and the reference too.
const SWEEP_INPUTS: u64 = 800;
const SWEEP_MAKING: Duration = Duration::from_secs(1);
const SWEEP_WEIGHT: u64 = 3000;
/// The suite's own cases have the default one.
const SWEEP_SEED: u64 = 1_000_003;

pub struct CustomProblem(Arc<Programs>);

impl CustomProblem {
    pub fn new(definition: Definition, builder: Arc<Builder>, testlib_places: Vec<PathBuf>) -> Self {
        Self(Arc::new(Programs::new(definition, builder, testlib_places)))
    }
}

impl Problem for CustomProblem {
    fn spec(&self) -> &Spec {
        &self.0.spec
    }

    fn read(&self, bytes: &[u8], mode: Mode) -> Result<Result<Input, Malformed>> {
        let read = match mode {
            Mode::Lenient => self.0.read(bytes, None)?,
            Mode::Strict => {
                // Polygon builds its packages for Windows unless it is asked not to.
                let is_polygon = self.0.folder.layout == Layout::Polygon;
                let input =
                    self.0.input(if is_polygon { as_unix_text(bytes.to_vec()) } else { bytes.to_vec() });
                if let Some(Err(violation)) =
                    self.0.declared.as_ref().map(|constraints| constraints.read(bytes))
                {
                    return Ok(Err(Malformed {
                        position: Some((violation.line, violation.column)),
                        cause: violation.cause,
                    }));
                }
                self.0.validator_complaint(&input)?.map_or(Ok(input), Err)
            }
        };
        Ok(read.map_err(|cause| Malformed { position: None, cause }))
    }

    fn solved(&self, input: Input) -> Result<CaseData> {
        package_tests::noted(&self.0, &input)?.map_or_else(|| self.0.solved(input, &|| false), Ok)
    }

    fn check(&self, case: &CaseData, actual: &[u8], compare: Compare) -> Result<Check> {
        self.0.check(case, actual, compare)
    }

    fn interactor(&self) -> Result<Option<Arc<Interactor>>> {
        self.0.interactor.as_ref().map(|interactor| interactor.ready()).transpose()
    }

    fn time_limit(&self) -> Result<Duration> {
        timing::time_limit(&self.0)
    }

    fn confirm(&self, suspect: Suspect<'_>) -> Result<Option<Warning>> {
        self.0.confirm(suspect)
    }

    fn warnings(&self) -> Vec<Warning> {
        self.0.take_warnings()
    }

    fn suites(&self) -> Option<&dyn Suites> {
        Some(self)
    }

    fn variation(&self) -> Option<&dyn Variation> {
        Some(&*self.0)
    }

    fn presentation(&self) -> Option<&dyn Presentation> {
        Some(self)
    }

    fn search(&self) -> Option<&dyn Search> {
        Some(self)
    }
}

impl Presentation for CustomProblem {
    fn line_names(&self, input: &Input) -> Vec<String> {
        const LARGEST_NAMED: usize = 64 << 10;
        let constraints = if input.bytes.len() <= LARGEST_NAMED { self.0.constraints() } else { None };
        let Some(Ok(values)) = constraints.map(|constraints| constraints.read_leniently(&input.bytes)) else {
            return Vec::new();
        };
        values.line_names().iter().map(|names| names.join(" ")).collect()
    }
}

impl Suites for CustomProblem {
    fn suite(&self, seed: u64, recipes: Option<&Path>) -> Result<CaseSet> {
        recipes.map_or_else(|| suite::cases(&self.0, seed), |path| recipes::cases(&self.0, seed, path))
    }

    fn samples(&self) -> Result<Vec<Case>> {
        Ok(suite::stored_cases(&self.0).into_iter().filter(|case| case.is_sample).collect())
    }

    fn catalogue(&self) -> Result<Vec<KnownProgram>> {
        package::catalogue(&self.0)
    }

    fn package(&self) -> Result<Package> {
        package::package(&self.0)
    }
}

impl CustomProblem {
    /// An endless list of inputs, from the generators and the constraints.
    fn inputs(&self, seed: u64, with_large: bool) -> Result<Candidates<'_>> {
        let programs = &*self.0;
        programs.build()?;
        let is_wanted = programs.generators.is_empty() || programs.wants_learned_inputs();
        let constraints = if is_wanted { programs.constraints() } else { programs.declared.as_ref() };
        if programs.generators.is_empty() && constraints.is_none() {
            return Err(guess::no_inputs(&suite::stored_cases(&self.0)));
        }
        for generator in &programs.generators {
            let (seed, first) = programs.first_valid(generator, seed % SEEDS)?;
            programs.warn_if_unrepeatable(generator, seed, &first.bytes)?;
        }
        let constrained =
            constraints.map(|constraints| programs.constrained_candidates(constraints, seed, with_large));
        let make = move |index: u64| {
            // Where there are both, they take turns.
            let index = match &constrained {
                Some(make) if programs.generators.is_empty() => return make(index),
                Some(make) if index.is_multiple_of(2) => return make(index / 2),
                Some(_) => index / 2,
                None => index,
            };
            // The first seed is the user's, so that one named in a message can be tried again.
            let seed = if index == 0 { seed } else { Rng::new(seed, index).next_u64() } % SEEDS;
            let generator = &programs.generators[(seed % programs.generators.len() as u64) as usize];
            let made = programs.generate(generator, seed)?;
            Ok(made.inspect_err(|fault| programs.warn_of_invalid(generator, fault)).ok())
        };
        Ok(Candidates { make: Box::new(make), end: None, is_from_program: constraints.is_none() })
    }
}

impl Search for CustomProblem {
    fn candidates(&self, seed: u64, max_size: usize) -> Result<Candidates<'_>> {
        ensure!(
            max_size == usize::MAX,
            "--max-size is for the built-in problems; here the generator or the constraints set the size"
        );
        self.inputs(seed, true)
    }

    fn constraints(&self) -> Result<Option<String>> {
        if let Some(declared) = &self.0.declared {
            return Ok(Some(declared.to_string()));
        }
        self.0.validator.iter().try_for_each(|validator| validator.helper.built().map(drop))?;
        Ok(self.0.learned().map(ToString::to_string))
    }

    fn example(&self, name: &str, seed: u64) -> Result<Option<Vec<u8>>> {
        constrained::example(&self.0, name, seed)
    }

    fn sweep(&self, _count: u64) -> Vec<Input> {
        let is_wanted = self.0.adds_cases() && self.0.reference.is_some();
        let Some(Ok(Candidates { make, .. })) = is_wanted.then(|| self.inputs(SWEEP_SEED, false)) else {
            return Vec::new();
        };
        let (end, mut seen) = (Instant::now() + SWEEP_MAKING, HashSet::new());
        let indices = (0..SWEEP_INPUTS).take_while(|_| Instant::now() < end);
        let made = indices.map_while(|index| make(index).ok()).flatten();
        made.filter(|input| input.weight <= SWEEP_WEIGHT && seen.insert(input.bytes.clone())).collect()
    }

    fn dials(&self, start: Start<'_>) -> Option<Dials<'_>> {
        self.0.dials(start)
    }

    fn is_at_bounds(&self, input: &Input) -> Option<bool> {
        match *input.origin::<Provenance>()? {
            Provenance::Constrained { is_at_bounds, .. } => Some(is_at_bounds),
            _ => None,
        }
    }

    fn shrink(&self, start: &Input, deadline: Instant, fails: Fails<'_>) -> Result<Option<Shrunk>> {
        shrinking::shrink(&self.0, start, deadline, fails)
    }
}
