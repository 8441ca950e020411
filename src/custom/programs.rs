//! A problem's programs, working together.

use std::collections::HashSet;
use std::fmt::Display;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use anyhow::{Context, Result, bail};

use super::SEEDS;
use super::definition::Definition;
use super::folder::ProblemFolder;
use super::helper::{Helper, Role};
use super::helper_builder::HelperBuilder;
use super::input::{Provenance, input, tidy, trimmed};
use super::roles::{Generator, OutputChecker, Reference, Validator};
use super::shrink::Origin;
use crate::interface::Spec;
use crate::judge::case::{AnswerSource, CaseData, Input};
use crate::messages::{Warning, warning};
use crate::parallel::{each_in_order, lock};
use crate::program::Builder;
use crate::sandbox::Cancel;

/// A generator is at fault once the validator has rejected this many of its inputs in a row.
const MOST_REJECTED: u64 = 50;
/// The distance to the seed that is tried next.
const RETRY_STRIDE: u64 = 10_000_019;

/// What the problem shares with its cases, which load later.
pub struct Programs {
    pub spec: Spec,
    pub folder: ProblemFolder,
    pub helper_builder: Arc<HelperBuilder>,
    pub reference: Option<Reference>,
    pub generators: Vec<Generator>,
    pub validator: Option<Validator>,
    pub checker: Option<OutputChecker>,
    /// Each is given once.
    warnings: Mutex<(HashSet<String>, Vec<Warning>)>,
}

impl Programs {
    /// Nothing is built yet. testlib.h is looked for in and above `testlib_places` last.
    pub fn new(definition: Definition, builder: Arc<Builder>, testlib_places: Vec<PathBuf>) -> Self {
        let Definition { folder, reference, overrides, spec } = definition;
        let testlib_places = [folder.path.clone()].into_iter().chain(testlib_places).collect();
        let helper_builder = Arc::new(HelperBuilder {
            builder,
            limits: spec.limits,
            time: overrides.helper_time,
            testlib_places,
        });
        let helper = |role, file: &PathBuf| {
            Helper::new(&helper_builder, role, file.clone(), folder.pinned_language(file))
        };
        let checker = |file| OutputChecker {
            helper: helper(Role::Checker, file),
            wants_trimmed: overrides.checker.is_none(),
        };
        Self {
            reference: reference.as_ref().map(|file| Reference::new(helper(Role::Reference, file))),
            generators: folder
                .generators
                .iter()
                .map(|file| Generator(helper(Role::Generator, file)))
                .collect(),
            validator: folder.validator.as_ref().map(|file| Validator(helper(Role::Validator, file))),
            checker: folder.checker.as_ref().map(checker),
            warnings: Mutex::default(),
            spec,
            folder,
            helper_builder,
        }
    }

    /// Builds them side by side, and fails at once for one that does not build.
    pub fn build(&self) -> Result<()> {
        let reference = self.reference.iter().map(|reference| &reference.helper);
        let helpers: Vec<&Helper> = (reference.chain(self.generators.iter().map(|generator| &generator.0)))
            .chain(self.validator.iter().map(|validator| &validator.0))
            .chain(self.checker.iter().map(|checker| &checker.helper))
            .collect();
        let jobs = std::thread::available_parallelism().map_or(1, usize::from);
        each_in_order(&helpers, jobs, |helper| drop(helper.built()), drop);
        helpers.iter().try_for_each(|helper| helper.built().map(drop))
    }

    pub fn reference(&self) -> Result<&Reference> {
        self.reference.as_ref().with_context(|| match self.folder.path.as_os_str().is_empty() {
            true => {
                "there is no reference solution to say what is right; give one with --reference".to_owned()
            }
            false => {
                format!("{} has no correct* program; give one with --reference", self.folder.path.display())
            }
        })
    }

    pub fn answer(&self, input: &Input, cancel: Cancel<'_>) -> Result<Vec<u8>> {
        match input.origin().as_deref() {
            Some(Provenance::Shrunk { answer }) => Ok(answer.clone()),
            _ => self.reference()?.answer(&input.bytes, &|| self.occasion(input), cancel),
        }
    }

    /// Which input a helper failed on.
    pub fn occasion(&self, input: &Input) -> String {
        const LONGEST_QUOTED: usize = 200;
        let quoted = match input.bytes.len() {
            0..=LONGEST_QUOTED => format!("{:?}", String::from_utf8_lossy(&input.bytes)),
            _ => input.label.to_string(),
        };
        match input.origin().as_deref() {
            Some(Provenance::Named { name, .. }) => format!("on {name} ({quoted})"),
            _ => format!("on an input ({quoted})"),
        }
    }

    /// Why the validator rejects `input`, if it does.
    pub fn complaint(&self, input: &Input) -> Result<Option<String>> {
        let Some(validator) = &self.validator else { return Ok(None) };
        let complaint = validator.complaint(&input.bytes, &|| self.occasion(input))?;
        Ok(complaint.map(|cause| format!("{} rejects it: {cause}", validator.0)))
    }

    /// A generator's input, or why the validator rejects it.
    pub fn generate(
        &self,
        generator: &Generator,
        seed: u64,
        arguments: &[String],
    ) -> Result<Result<Input, String>> {
        let index = self.generators.iter().position(|own| own.0.path == generator.0.path);
        let origin = index.filter(|_| arguments.is_empty()).map(|generator| Origin { generator, seed });
        let name = format!(
            "seed {seed} of {}",
            [&[generator.0.path.display().to_string()], arguments].concat().join(" ")
        );
        let input = input(generator.input(seed, arguments)?).with_origin(Provenance::Named { name, origin });
        let fault = |cause| format!("{} makes an invalid input with seed {seed}; {cause}", generator.0);
        Ok(self.complaint(&input)?.map(fault).map_or(Ok(input), Err))
    }

    pub fn solved(&self, input: Input) -> Result<CaseData> {
        let source = AnswerSource::Reference(self.reference()?.helper.path.display().to_string());
        Ok(CaseData { expected: self.answer(&input, &|| false)?, input, source })
    }

    /// Takes the text as it was meant: the first reading of it that the validator passes.
    pub fn read(&self, bytes: &[u8], name: Option<&str>) -> Result<Result<Input, String>> {
        let tidy = tidy(bytes);
        let mut readings =
            vec![tidy.clone(), bytes.to_vec(), [trimmed(tidy.trim_ascii_start()), vec![b'\n']].concat()];
        readings.dedup();
        let mut first = None;
        for reading in readings.into_iter().map(input) {
            let reading = match name {
                Some(name) => reading.with_origin(Provenance::Named { name: name.into(), origin: None }),
                None => reading,
            };
            match self.complaint(&reading)? {
                None => return Ok(Ok(reading)),
                complaint => first = first.or(complaint),
            }
        }
        Ok(Err(first.unwrap_or_default()))
    }

    /// The input of `seed`, or of a later seed where the validator rejects that.
    pub fn first_valid(
        &self,
        generator: &Generator,
        seed: u64,
        arguments: &[String],
    ) -> Result<(u64, Input)> {
        let mut first_fault = None;
        for seed in (0..MOST_REJECTED).map(|retry| (seed + retry * RETRY_STRIDE) % SEEDS) {
            match self.generate(generator, seed, arguments)? {
                Ok(input) => {
                    first_fault.inspect(|fault: &String| self.warn_of_invalid(generator, fault));
                    return Ok((seed, input));
                }
                Err(fault) => first_fault = first_fault.or(Some(fault)),
            }
        }
        bail!(first_fault.unwrap_or_default())
    }

    /// Once for each kind and subject.
    pub fn warn(&self, subject: impl Display, warning: Warning) {
        let (given, waiting) = &mut *lock(&self.warnings);
        if given.insert(format!("{:?} {subject}", warning.0.id())) {
            waiting.push(warning);
        }
    }

    pub fn take_warnings(&self) -> Vec<Warning> {
        std::mem::take(&mut lock(&self.warnings).1)
    }

    /// `made` is what `seed` gave before.
    pub fn warn_if_unrepeatable(&self, generator: &Generator, seed: u64, made: &[u8]) -> Result<()> {
        if generator.input(seed, &[])? != made {
            self.warn(&generator.0, warning!("unrepeatable-generator", generator = &generator.0.path));
        }
        Ok(())
    }

    pub fn warn_of_invalid(&self, generator: &Generator, fault: &str) {
        self.warn(&generator.0, warning!("invalid-input", fault));
    }
}
