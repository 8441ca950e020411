//! Makes sure that a failure is the solution's, and not that of the problem's own programs.

use anyhow::{Result, bail, ensure};

use super::answers::TINY;
use super::input::{quoted, tidy};
use super::programs::Programs;
use super::provenance::{is_constrained, is_shrunk};
use super::roles::Reference;
use crate::constraints::Constraints;
use crate::interface::Suspect;
use crate::judge::Verdict;
use crate::judge::case::{AnswerSource, CaseData, Input};
use crate::messages::{Warning, warning};
use crate::sandbox::Error;

/// A reference that varies shows it only sometimes, so one this quick is asked several times.
const QUICK: std::time::Duration = std::time::Duration::from_millis(60);
const MOST_REPEATS: usize = 4;
/// `1 << n` wraps round past this in Java, JavaScript and their kin.
const WIDEST_MASK: i64 = 30;

impl Programs {
    /// See [`Problem::confirm`](crate::interface::Problem::confirm).
    pub fn confirm(&self, suspect: Suspect<'_>) -> Result<Option<Warning>> {
        let input = &suspect.case.input;
        if let Some(validator) = &self.validator
            && let Some(cause) = validator.fresh_complaint(&input.bytes, &|| self.occasion(input))?
        {
            bail!(
                "the solution fails {}, but {} rejects that input: {cause}",
                self.occasion(input),
                validator.helper
            );
        }
        if let Some(doubt) = self.unfairness(suspect)? {
            return Ok(Some(doubt));
        }
        if !input.bytes.is_empty() && tidy(&input.bytes) != input.bytes {
            self.warn("", warning!("odd-line-ends"));
        }
        if !suspect.verdict.is_wrong_or_crash() {
            return Ok(None);
        }
        if let Some(doubt) = self.ask_reference_again(suspect)? {
            return Ok(Some(doubt));
        }
        if suspect.verdict != Verdict::WrongAnswer {
            return Ok(None);
        }
        if let Some(doubt) = self.look_for_skipped_word(suspect.case)? {
            return Ok(Some(doubt));
        }
        if !suspect.is_catalogued
            && let Some(doubt) = self.ask_second_program(suspect)?
        {
            return Ok(Some(doubt));
        }
        self.look_for_slip(suspect.case)
    }

    /// None if the answer came from elsewhere.
    fn answering_reference(&self, case: &CaseData) -> Option<&Reference> {
        self.reference.as_ref().filter(|_| matches!(case.source, AnswerSource::Reference(_)))
    }

    /// A careless reference overflows, or was written for smaller inputs, and prints a wrong answer without a sign.
    fn look_for_slip(&self, case: &CaseData) -> Result<Option<Warning>> {
        let Some(reference) = self.answering_reference(case) else { return Ok(None) };
        let (input, name) = (&case.input, &reference.helper.path);
        // Shrinking, too, leads to inputs that the real judge never had.
        let is_shrunk = self.has_full_reference() && is_shrunk(input);
        let is_constrained = self.declared.is_some() || is_constrained(input) || is_shrunk;
        if !self.is_reference_given && !is_constrained {
            return Ok(None);
        }
        if let Some(stray) = reference.stray_text(&case.expected) {
            bail!("{} prints {stray}", reference.helper);
        }
        let size = &input.label;
        // What it also does on the problem's own inputs is no reason to prefer one of those.
        let is_usual = || {
            let own = self.example_inputs(1).next();
            own.is_some_and(|own| reference.undefined_behaviour(&own.bytes).is_some())
        };
        let report = reference.undefined_behaviour(&input.bytes).filter(|_| !(is_shrunk && is_usual()));
        let infinity = reference.printed_infinity(&input.bytes, &case.expected);
        let doubt = if let Some(report) = report {
            ensure!(
                is_constrained && (self.declared.is_none() || input.weight > TINY),
                "{} cannot be trusted {}: a build with sanitizers reports {report}",
                reference.helper,
                self.occasion(input)
            );
            warning!("reference-has-undefined-behaviour", reference = name, size, report)
        } else if is_constrained
            && reference.counts_subsets_in_a_word()
            && self.largest_count(input) > WIDEST_MASK
        {
            warning!("reference-mask-too-narrow", reference = name, size)
        } else if let Some(value) = infinity.filter(|_| self.has_full_reference()) {
            warning!("reference-prints-infinity", reference = name, size, value)
        } else {
            return Ok(None);
        };
        if !self.has_full_reference() {
            self.patience.give_up_on(input);
        }
        Ok(Some(doubt))
    }

    /// `cin >> s` passes over an empty line, and takes what follows for the word.
    fn look_for_skipped_word(&self, case: &CaseData) -> Result<Option<Warning>> {
        let Some(reference) = self.answering_reference(case) else { return Ok(None) };
        let bytes = &case.input.bytes;
        let lines = bytes.split_inclusive(|&byte| byte == b'\n').filter(|line| *line != b"\n");
        let closed_up = Vec::from_iter(lines).concat();
        let may_be_word = || self.constraints().is_some_and(Constraints::allows_empty_word);
        if bytes.starts_with(&closed_up) || !self.has_full_reference() || !may_be_word() {
            return Ok(None);
        }
        match reference.fresh_answer(&closed_up, &String::new, &|| false) {
            Err(error) if Error::is_interruption(&error) => Err(error),
            answer => Ok(answer
                .is_ok_and(|(answer, _)| answer == case.expected)
                .then(|| warning!("reference-skips-empty-word", reference = &reference.helper.path))),
        }
    }

    fn largest_count(&self, input: &Input) -> i64 {
        let Some(constraints) = self.constraints() else { return 0 };
        let Ok(values) = constraints.read_leniently(&input.bytes) else { return 0 };
        let counts = constraints.sizes().into_iter().filter(|size| size.is_count && !size.counts_tests);
        counts.filter_map(|size| values.size(&size.name)).max().unwrap_or(0)
    }

    fn ask_reference_again(&self, suspect: Suspect<'_>) -> Result<Option<Warning>> {
        let (case, occasion) = (suspect.case, || self.occasion(&suspect.case.input));
        let Some(reference) = self.answering_reference(case) else { return Ok(None) };
        let (mut answers, mut other) = (Vec::new(), None);
        while answers.len() < MOST_REPEATS {
            let (again, usage) = reference.fresh_answer(&case.input.bytes, &occasion, &|| false)?;
            if !self.is_right(suspect, &again)? {
                other = Some(again.clone());
            }
            answers.push(again);
            if usage.wall > QUICK && other.is_none() {
                break;
            }
        }
        let Some(other) = other else { return Ok(None) };
        // Where fresh processes agree, it was our warm worker that gave the odd answer.
        if reference.has_run_warm() && answers.iter().all(|answer| *answer == other) {
            reference.helper.stop_warming();
            return Ok(Some(warning!("reference-differs-warm", reference = &reference.helper.path)));
        }
        bail!(
            "{} disagrees with itself {}: it printed {}, and then {}. Look in it for uninitialised memory, randomness \
             or a race",
            reference.helper,
            occasion(),
            quoted(&case.expected),
            quoted(&other)
        )
    }

    /// Public references are sometimes wrong. A second program that fails to answer says nothing.
    fn ask_second_program(&self, suspect: Suspect<'_>) -> Result<Option<Warning>> {
        let CaseData { input, source, .. } = suspect.case;
        let (first, second) = match source {
            AnswerSource::Reference(name) => (name, &self.second_reference),
            AnswerSource::File(name) => (name, &self.reference),
            AnswerSource::BuiltIn | AnswerSource::None => return Ok(None),
        };
        let Some(second) = second else { return Ok(None) };
        let answer = match second.fresh_answer(&input.bytes, &String::new, &|| false) {
            Ok((answer, _)) => answer,
            Err(error) if Error::is_interruption(&error) => return Err(error),
            Err(_) => return Ok(None),
        };
        if self.is_right(suspect, &answer)? {
            return Ok(None);
        }
        let (second, input) = (&second.helper.path, quoted(&input.bytes));
        let (expected, answer) = (quoted(&suspect.case.expected), quoted(&answer));
        if matches!(source, AnswerSource::File(_)) {
            // An answer file is most often the statement's own, and so outranks a program.
            self.warn("", warning!("file-disputed", first, second, expected, answer));
            return Ok(None);
        }
        Ok(Some(warning!("answer-disputed", first, second, input, expected, answer)))
    }

    pub fn is_right(&self, suspect: Suspect<'_>, output: &[u8]) -> Result<bool> {
        Ok(output == suspect.case.expected || self.check(suspect.case, output, suspect.compare)?.is_accepted)
    }
}
