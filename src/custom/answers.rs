//! Gets the reference's answers, and notices where it cannot give one.

use std::sync::OnceLock;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use super::helper::is_ours;
use super::patience::Purpose;
use super::programs::Programs;
use super::provenance::Provenance;
use super::roles::Reference;
use crate::judge::case::{AnswerSource, CaseData, Input};
use crate::messages::warning;
use crate::program::Allowance;
use crate::sandbox::{Cancel, Limits};

/// After an empty answer, a reference is given about this many inputs to show that it can print.
const SILENT_TRIES: u64 = 200;
const FEWEST_SILENT_TRIES: u64 = 10;
const SILENT_TIME: Duration = Duration::from_secs(3);
/// Any brute force is meant for an input up to this weight. If it breaks on one, it or the constraints are wrong.
pub const TINY: u64 = 16;
/// On how many inputs a full reference may be too slow before it is spared all that are as large.
const SLOW_STYLES: usize = 2;
/// While searching, a run that is not at the bounds is given up after this, so that many others can be tried.
const WHILE_SEARCHING: Duration = Duration::from_millis(500);

impl Programs {
    /// `input` with the reference's answer. It has none where there is no reference, or where the input was made from
    /// constraints and is too much for the reference.
    pub fn solved(&self, input: Input, cancel: Cancel<'_>) -> Result<CaseData> {
        let Some(reference) = &self.reference else { return Ok(CaseData::unanswered(input)) };
        let answer = match input.origin().as_deref() {
            Some(Provenance::Shrunk { answer, .. }) => answer.clone(),
            Some(&Provenance::Constrained { is_at_bounds, purpose }) => {
                self.answer_if_able(reference, &input, purpose, is_at_bounds, cancel)?
            }
            _ => Some(reference.answer(&input.bytes, &|| self.occasion(&input), cancel)?),
        };
        let Some(expected) = answer else { return Ok(CaseData::unanswered(input)) };
        if expected.trim_ascii().is_empty() {
            self.ensure_it_prints(reference)?;
        } else {
            self.has_printed.store(true, Ordering::Relaxed);
        }
        Ok(CaseData {
            input,
            expected,
            source: AnswerSource::Reference(reference.helper.path.display().to_string()),
        })
    }

    fn answer_if_able(
        &self,
        reference: &Reference,
        input: &Input,
        purpose: Purpose,
        is_at_bounds: bool,
        cancel: Cancel<'_>,
    ) -> Result<Option<Vec<u8>>> {
        // A full reference that is slow in one style may be quick in the next.
        let is_patient = self.has_full_reference() && purpose == Purpose::Suite;
        if self.patience.easier_failures(input) > if is_patient { SLOW_STYLES } else { 0 } {
            return Ok(None);
        }
        let own_limit = self.limits_of(reference)?.cpu;
        let usual = self.patience.allowed(match purpose {
            // This is time on the clock, of which a busy machine gives the reference only a part.
            Purpose::Suite if is_patient => 2 * own_limit,
            Purpose::Suite => own_limit,
            Purpose::Search if is_at_bounds => self.spec.limits.cpu,
            Purpose::Search => WHILE_SEARCHING,
        });
        // With --helper-time, the helper's own limit ends the run.
        let (allowed, started) = (usual.filter(|_| self.helper_builder.time.is_none()), Instant::now());
        // This is first asked once it runs. Until then it may wait for a solution that is being timed alone.
        let running = OnceLock::new();
        let is_late = || allowed.is_some_and(|time| running.get_or_init(Instant::now).elapsed() > time);
        let error = match reference.answer(&input.bytes, &|| self.occasion(input), &|| cancel() || is_late())
        {
            Ok(answer) => {
                self.patience.first_answer.get_or_init(|| started.elapsed());
                return Ok(Some(answer));
            }
            Err(error) => error,
        };
        let is_slow = is_late() || self.helper_builder.time.is_some_and(|time| started.elapsed() >= time);
        let is_broken = self.declared.is_some() && (usual.is_none() || !is_slow) && input.weight <= TINY;
        if cancel() || is_ours(&error) || is_broken {
            return Err(error);
        }
        if is_slow || !self.has_full_reference() {
            self.patience.give_up_on(input);
        }
        let (name, size) = (&reference.helper.path, &input.label);
        match (self.has_full_reference(), is_slow) {
            // The input may be no fair one, which is said only if a solution fails it.
            (true, _) => {}
            (_, true) => self.warn("", warning!("reference-too-slow", reference = name, size)),
            (_, false) => {
                self.warn("", warning!("reference-fails-on-large", size, cause = error.to_string()))
            }
        }
        Ok(None)
    }

    /// Those of a solution in the reference's language.
    pub fn limits_of(&self, reference: &Reference) -> Result<Limits> {
        let program = &reference.helper.built()?.program;
        let allowance = Allowance { base: self.spec.limits, ..Allowance::STANDARD };
        Ok(allowance.limits(program.language.as_deref(), false))
    }

    /// Some right answers are empty. But if all are, every silent solution passes and every other fails.
    fn ensure_it_prints(&self, reference: &Reference) -> Result<()> {
        if self.has_printed.load(Ordering::Relaxed) {
            return Ok(());
        }
        let (started, mut tried) = (Instant::now(), 0);
        for input in self.example_inputs(SILENT_TRIES) {
            if !reference.answer(&input.bytes, &|| self.occasion(&input), &|| false)?.trim_ascii().is_empty()
            {
                self.has_printed.store(true, Ordering::Relaxed);
                return Ok(());
            }
            tried += 1;
            if tried >= FEWEST_SILENT_TRIES && started.elapsed() > SILENT_TIME {
                break;
            }
        }
        ensure!(
            tried < FEWEST_SILENT_TRIES,
            "{} printed nothing on any of {tried} inputs, so there is no answer to compare with; it must print to stdout",
            reference.helper
        );
        self.warn("", warning!("silent-reference", reference = &reference.helper.path));
        Ok(())
    }
}
