//! Holds stored inputs to the strict format, and their answers to the reference.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};

use super::listing::{self, Pair};
use super::output;
use super::store::Stored;
use crate::judge::Compare;
use crate::judge::case::{CaseData, Input};
use crate::reason::Reason;
use crate::seam::{Mode, Problem};
use crate::text;

/// What was checked, and what was wrong.
#[derive(Debug, Default)]
pub struct Validation {
    pub inputs: usize,
    pub answers: usize,
    /// One for each bad file: its path, the place in it, and the cause.
    pub faults: Vec<String>,
    /// What may be meant, but looks like a loss.
    pub warnings: Vec<Reason>,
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
        self.warnings
            .extend((1..listing.pairs.len()).contains(&files.len()).then_some(Reason::Unanswered { files }));
        let (folder, files) = (path.to_owned(), output::lost_files(path));
        self.warnings.extend((!files.is_empty()).then_some(Reason::LostFiles { folder, files }));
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
        let fault = match pair.input.read(problem.spec().max_input_bytes) {
            Err(error) => {
                self.inputs += 1;
                Some(error)
            }
            Ok(bytes) => match self.check_input(problem, &pair.input.path, &bytes)?.zip(pair.answer.as_ref())
            {
                None => None,
                Some((input, file)) => {
                    self.answers += 1;
                    check_answer(problem, file, &problem.solved(input)?).err()
                }
            },
        };
        self.faults.extend(fault.map(|error| format!("{error:#}")));
        Ok(())
    }
}

/// Judges compare words, so blank space is free. An encoding that they would not read is not.
fn check_answer(problem: &dyn Problem, file: &Stored, case: &CaseData) -> Result<()> {
    let bytes = file.read(problem.spec().max_input_bytes)?;
    let text = text::decode(&bytes);
    if !problem.check(case, text.as_bytes(), Compare::Tokens)?.is_accepted {
        let mut words = (1..)
            .zip(text.lines())
            .flat_map(|(number, line)| line.split_ascii_whitespace().map(move |word| (number, word)));
        let short = |word: &str| text::shorten(word, 30);
        for right in String::from_utf8_lossy(&case.expected).split_ascii_whitespace() {
            let Some((line, found)) = words.next() else {
                bail!("{file}:1: the answer is missing; the reference gives {}", short(right));
            };
            ensure!(
                found == right,
                "{file}:{line}: the answer is {}, but the reference gives {}",
                short(found),
                short(right)
            );
        }
        let (line, extra) = words.next().unwrap_or((1, ""));
        bail!("{file}:{line}: unexpected {:?} after the answer", short(extra));
    }
    ensure!(text.as_bytes() == bytes, "{file}:1: UTF-16 or a byte order mark; save the file as plain UTF-8");
    Ok(())
}
