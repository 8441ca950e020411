//! Decides whether an input made from learned constraints, or an enlarged one, can give a verdict. A validator
//! allows more than the real judge's tests ever held, and the problem's right programs were only accepted on those.

use std::iter::{once, repeat};

use anyhow::Result;

use super::helper::is_ours;
use super::programs::Programs;
use super::provenance::is_constrained;
use super::roles::Reference;
use crate::interface::Suspect;
use crate::judge::Verdict;
use crate::messages::{Warning, warning};

/// Where the reference needs more than this share of a limit, a right program may well need more than all of it.
const LARGEST_SHARE: f64 = 0.6;

impl Programs {
    /// Whether its reference is meant for any valid input, and is not some brute force.
    pub fn has_full_reference(&self) -> bool {
        self.declared.is_none() && !self.is_reference_given
    }

    /// Why this failure can give no verdict, if it cannot.
    pub fn unfairness(&self, suspect: Suspect<'_>) -> Result<Option<Warning>> {
        let input = &suspect.case.input;
        if !is_constrained(input) {
            return Ok(None);
        }
        let (learned, size) = (self.learned(), &input.label);
        if let Some(name) = learned.and_then(|learned| learned.guess_relied_on(&input.bytes)) {
            return Ok(Some(warning!("bound-is-a-guess", size, name)));
        }
        if suspect.verdict.is_over_limit() && learned.is_some_and(|learned| learned.is_crowded(&input.bytes))
        {
            return Ok(Some(warning!("too-many-large-tests", size)));
        }
        let Some(reference) = self.reference.as_ref().filter(|_| self.has_full_reference()) else {
            return Ok(None);
        };
        let shares = once(LARGEST_SHARE).chain(repeat(1.0));
        let others = self.second_reference.iter().chain(&self.further_references);
        for (program, share) in once(reference).chain(others).zip(shares) {
            if !suspect.case.is_answered() || self.fails_too(program, share, suspect)? {
                return Ok(Some(warning!("own-reference-fails", reference = &program.helper.path, size)));
            }
        }
        Ok(None)
    }

    /// `share` is how much it may use of the limit that the suspect went over. One that does not build says nothing.
    fn fails_too(&self, program: &Reference, share: f64, suspect: Suspect<'_>) -> Result<bool> {
        let Ok(limits) = self.limits_of(program) else { return Ok(false) };
        let (answer, usage) = match program.fresh_answer(&suspect.case.input.bytes, &String::new, &|| false) {
            Ok(ran) => ran,
            Err(error) if is_ours(&error) => return Err(error),
            Err(_) => return Ok(true),
        };
        let allowed = |verdict| if suspect.verdict == verdict { share } else { 1.0 };
        Ok(usage.cpu > limits.cpu.mul_f64(allowed(Verdict::TimeLimit))
            || usage.memory.0 as f64 > limits.memory.0 as f64 * allowed(Verdict::MemoryLimit)
            || !self.is_right(suspect, &answer)?)
    }
}
