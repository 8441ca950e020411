//! Learns a problem's constraints from its validator.

use std::ffi::OsString;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::digest::digest;
use super::knowledge::Knowledge;
use super::programs::Programs;
use super::roles::{Validator, is_pass};
use crate::constraints::learn::{self, Learned, ValidatorRun};
use crate::text;

const LEARNING_TIME: Duration = Duration::from_secs(20);
const SAMPLE_SEEDS: u64 = 6;
const LARGEST_SAMPLE: u64 = 20_000;

impl Programs {
    /// The first call may take a few seconds. None where constraints are declared.
    pub fn learned(&self) -> Option<&Learned> {
        self.knowledge()?.learned.as_ref()
    }

    pub fn knowledge(&self) -> Option<&Knowledge> {
        let validator = self.validator.as_ref().filter(|_| self.declared.is_none())?;
        // Whatever goes wrong here is met again, and reported, when the validator is needed for a case.
        let find =
            || self.recall_or_learn(validator).inspect_err(|error| tracing::debug!(%error, "learning"));
        self.knowledge.get_or_init(|| find().ok().flatten()).as_ref()
    }

    fn recall_or_learn(&self, validator: &Validator) -> Result<Option<Knowledge>> {
        let built = validator.helper.built()?;
        let Some(source) = built.program.source.as_ref().filter(|_| built.is_hooked) else { return Ok(None) };
        let files = self.folder.cases.iter().map(|case| &case.path).chain(&self.folder.other_validators);
        let headers = self.helper_builder.sources(&validator.helper.path)?.map(|(_, variant)| variant.files);
        let sources = digest(self, &format!("{headers:?}"), files)?;
        let mut run = |arguments: &[String], input: &[u8]| {
            let arguments = Vec::from_iter(arguments.iter().map(OsString::from));
            let ran = validator.helper.with(|runner| runner.fresh(&arguments, input, &|| false))?;
            Ok(ValidatorRun { passed: is_pass(&validator.helper, &ran), stdout: ran.stdout })
        };
        let learn = || {
            let (samples, started) = (self.samples_to_learn_from(), Instant::now());
            let learned = learn::learn(&source.text, &samples, &mut run, started + LEARNING_TIME);
            tracing::debug!(time = ?started.elapsed(), "learning");
            learned
        };
        Knowledge::open(&self.helper_builder.builder, &sources, learn).map(Some)
    }

    fn samples_to_learn_from(&self) -> Vec<Vec<u8>> {
        let stored = self.folder.cases.iter().map(|case| text::read_at_most(&case.path, LARGEST_SAMPLE));
        let mut samples = Vec::from_iter(stored.flatten());
        // A package's generators want arguments that only its tests give.
        for generator in self.generators.iter().filter(|_| self.folder.generator_arguments.is_empty()) {
            let made = (0..SAMPLE_SEEDS).map_while(|seed| generator.input(seed).ok());
            samples.extend(made.take_while(|input| input.len() as u64 <= LARGEST_SAMPLE));
        }
        samples
    }

    /// Whether the validator passes an input made from learned constraints. It sees each input only once.
    pub fn passes_learned(&self, input: &[u8]) -> Result<bool> {
        let (Some(validator), Some(known)) = (&self.validator, self.knowledge()) else { return Ok(false) };
        known.verdict(input, || validator.passes(input, &|| false))
    }

    pub fn store_verdicts(&self) {
        if let Some(known) = self.knowledge() {
            known.store(&self.helper_builder.builder);
        }
    }
}
