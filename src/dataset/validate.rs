//! Holds stored inputs to the strict format, and their answers to the reference.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::listing;
use super::output;
use super::pair::Pair;
use super::store::Stored;
use crate::interface::{Mode, Problem};
use crate::judge::case::{CaseData, Input};
use crate::messages::{Warning, warning};
use crate::text;

/// What was checked, and what was wrong.
#[derive(Debug, Default)]
pub struct Validation {
    pub inputs: usize,
    pub answers: usize,
    /// One for each bad file: its path, the place in it, and the cause.
    pub faults: Vec<String>,
    /// What may be meant, but looks like a loss.
    pub warnings: Vec<Warning>,
    /// Paths may overlap.
    checked: HashSet<PathBuf>,
}

impl Validation {
    /// Checks a folder, a package, a zip or one input. A bad file is a fault, and no error.
    pub fn check_path(&mut self, problem: &dyn Problem, path: &Path) -> Result<()> {
        let listing = listing::list(path)?;
        for pair in &listing.pairs {
            if self.checked.insert(pair.input.path.clone()) {
                self.check_pair(problem, pair)?;
            }
        }
        self.warnings.extend(listing.warning());
        self.faults.extend(listing.faults);
        let unanswered = listing.pairs.iter().filter(|pair| pair.answer.is_none());
        let files: Vec<String> = unanswered.map(|pair| pair.input.to_string()).collect();
        if (1..listing.pairs.len()).contains(&files.len()) {
            self.warnings.push(warning!("unanswered", files));
        }
        let files = output::lost_files(path);
        if !files.is_empty() {
            self.warnings.push(warning!("lost-files", folder = path, files));
        }
        Ok(())
    }

    /// Checks one input, and returns it if it can be made out, strict or not.
    pub fn check_input(&mut self, problem: &dyn Problem, name: &Path, bytes: &[u8]) -> Result<Option<Input>> {
        self.inputs += 1;
        match problem.read(bytes, Mode::Strict)? {
            Ok(input) => Ok(Some(input)),
            Err(malformed) => {
                self.faults.push(malformed.in_file(name.display()));
                Ok(problem.read(bytes, Mode::Lenient)?.ok())
            }
        }
    }

    fn check_pair(&mut self, problem: &dyn Problem, pair: &Pair) -> Result<()> {
        let Some(bytes) = self.read(problem, &pair.input) else {
            self.inputs += 1;
            return Ok(());
        };
        let input = self.check_input(problem, &pair.input.path, &bytes)?;
        let Some((input, file)) = input.zip(pair.answer.as_ref()) else { return Ok(()) };
        self.answers += 1;
        if let Some(bytes) = self.read(problem, file) {
            let fault = answer_fault(problem, &problem.solved(input)?, &bytes)?;
            self.faults.extend(fault.map(|(line, cause)| format!("{file}:{line}: {cause}")));
        }
        Ok(())
    }

    fn read(&mut self, problem: &dyn Problem, file: &Stored) -> Option<Vec<u8>> {
        file.read(problem.spec().max_input_bytes).map_err(|error| self.faults.push(format!("{error:#}"))).ok()
    }
}

/// The line and the cause. Judges compare words, so blank space is free. An encoding that they would not
/// read is not. An error is the checker's own failure.
fn answer_fault(problem: &dyn Problem, case: &CaseData, bytes: &[u8]) -> Result<Option<(usize, String)>> {
    let text = text::decode(bytes);
    let check = problem.check(case, text.as_bytes(), problem.spec().compare)?;
    if check.is_accepted {
        let cause = "UTF-16 or a byte order mark; save the file as plain UTF-8";
        return Ok((text.as_bytes() != bytes).then(|| (1, cause.into())));
    }
    if let Some(message) = check.message {
        return Ok(Some((1, format!("the checker says: {message}"))));
    }
    let mut words = (1..)
        .zip(text.lines())
        .flat_map(|(number, line)| line.split_ascii_whitespace().map(move |word| (number, word)));
    let short = |word: &str| text::shorten(word, 30);
    for right in String::from_utf8_lossy(&case.expected).split_ascii_whitespace() {
        let Some((line, found)) = words.next() else {
            return Ok(Some((1, format!("the answer is missing; the reference gives {}", short(right)))));
        };
        // A word that differs may be within the problem's tolerance.
        let word = || CaseData::new(Input::raw(Vec::new()), right.into());
        if found != right && !problem.check(&word(), found.as_bytes(), problem.spec().compare)?.is_accepted {
            let cause = format!("the answer is {}, but the reference gives {}", short(found), short(right));
            return Ok(Some((line, cause)));
        }
    }
    let (line, extra) = words.next().unwrap_or((1, ""));
    Ok(Some((line, format!("unexpected {:?} after the answer", short(extra)))))
}
