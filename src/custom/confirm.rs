//! Makes sure that a failure is the solution's, and not that of the problem's own programs.

use anyhow::{Result, bail};

use super::input::{quoted, tidy};
use super::programs::Programs;
use crate::interface::Suspect;
use crate::judge::Verdict;
use crate::judge::case::{AnswerSource, CaseData};
use crate::messages::{Warning, warning};
use crate::sandbox::Error;

/// A reference that varies shows it only sometimes, so one this quick is asked several times.
const QUICK: std::time::Duration = std::time::Duration::from_millis(60);
const MOST_REPEATS: usize = 4;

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
        if !input.bytes.is_empty() && tidy(&input.bytes) != input.bytes {
            self.warn("", warning!("odd-line-ends"));
        }
        if !suspect.verdict.is_wrong_or_crash() {
            return Ok(None);
        }
        self.ask_reference_again(suspect)?;
        if suspect.verdict == Verdict::WrongAnswer && !suspect.is_catalogued {
            return self.ask_second_program(suspect);
        }
        Ok(None)
    }

    fn ask_reference_again(&self, suspect: Suspect<'_>) -> Result<()> {
        let (case, occasion) = (suspect.case, || self.occasion(&suspect.case.input));
        let (Some(reference), AnswerSource::Reference(_)) = (&self.reference, &case.source) else {
            return Ok(());
        };
        for _ in 0..MOST_REPEATS {
            let (again, usage) = reference.fresh_answer(&case.input.bytes, &occasion, &|| false)?;
            if !self.is_right(suspect, &again)? {
                bail!(
                    "{} disagrees with itself {}: it printed {}, and then {}. Look in it for uninitialised memory, \
                     randomness or a race",
                    reference.helper,
                    occasion(),
                    quoted(&case.expected),
                    quoted(&again)
                );
            }
            if usage.wall > QUICK {
                break;
            }
        }
        Ok(())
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

    fn is_right(&self, suspect: Suspect<'_>, output: &[u8]) -> Result<bool> {
        Ok(output == suspect.case.expected || self.check(suspect.case, output, suspect.compare)?.is_accepted)
    }
}
