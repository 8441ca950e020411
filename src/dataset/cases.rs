//! Turns stored inputs and answers into the cases that a program is judged on.
//!
//! The files may belong to any problem, so an input is rewritten only in ways that keep its meaning,
//! unless the whole folder is known to belong to the problem.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Result, anyhow};

use super::listing::{self, Listing, Pair};
use super::store::Stored;
use crate::hash::sha256;
use crate::interface::{Mode, Problem};
use crate::judge::Compare;
use crate::judge::case::{AnswerSource, Case, CaseData, Input};
use crate::messages::{Message, Warning, warning};
use crate::reason::Reason;
use crate::text::{self, tokens};

const MAX_FILE_BYTES: u64 = 256 << 20;
/// A folder in which one case in this many disagrees with the reference is still only damaged.
const DAMAGE: usize = 10;

pub struct StoredCases {
    /// In natural order. Files are read when a case is run.
    pub cases: Vec<Case>,
    /// Whether they belong to the problem that was asked about.
    pub is_of_problem: bool,
    pub warnings: Vec<Warning>,
}

/// The cases in a folder, a package or a zip. Unless `problem` is declared, the folder as a whole has
/// to show that it belongs to it.
pub fn cases(path: &Path, problem: &Arc<dyn Problem>, is_declared: bool) -> Result<StoredCases> {
    let listing = listing::list(path)?;
    let unrecognised = listing.warning();
    let Listing { pairs, faults, checkers, .. } = listing;
    let survey = Survey::of(&pairs, &**problem, is_declared);
    let is_of_problem = is_declared || survey.is_distinctive && survey.doubts.is_empty();
    let reading = Reading {
        problem: Arc::clone(problem),
        is_strict: is_declared || survey.doubts.is_empty(),
        may_solve: !survey.is_foreign,
    };
    let mut cases = Vec::with_capacity(pairs.len());
    for (index, pair) in pairs.into_iter().enumerate() {
        // Better to learn now than after the cases before it have run.
        if pair.answer.is_none() {
            reading.input(&pair)?;
        }
        let doubt = survey.doubts.iter().find(|(doubted, _)| *doubted == index && !survey.is_foreign);
        let (reading, doubt) = (reading.clone(), doubt.map(|(_, doubt)| doubt.clone()));
        cases.push(Case { doubt, ..Case::new(pair.name.clone(), move || reading.load(&pair)) });
    }
    let unused =
        checkers.into_iter().next().filter(|_| !is_of_problem).map(|file| warning!("checker-unused", file));
    let warnings = faults
        .into_iter()
        .map(|fault| Warning(Message::verbatim(fault)))
        .chain(unrecognised)
        .chain(unused)
        .collect();
    Ok(StoredCases { cases, is_of_problem, warnings })
}

/// How a folder's cases compare with a built-in problem.
#[derive(Default)]
struct Survey {
    /// The cases that disagree with it, by their place.
    doubts: Vec<(usize, Reason)>,
    /// Too many disagree for it to be a matter of damage.
    is_foreign: bool,
    /// Some case could not be a simpler problem's.
    is_distinctive: bool,
}

impl Survey {
    fn of(pairs: &[Pair], problem: &dyn Problem, is_declared: bool) -> Self {
        let (mut survey, spec) = (Self::default(), problem.spec());
        let Some(recognition) = problem.recognition() else {
            return Self { is_foreign: !is_declared, ..survey };
        };
        let mut has_any_input = false;
        for (index, pair) in pairs.iter().enumerate() {
            // A file that cannot be read says so when its case is run.
            let Ok(read) = read(&pair.input).and_then(|bytes| problem.read(&bytes, Mode::Lenient)) else {
                continue;
            };
            let (case, noun) = (pair.name.clone(), spec.noun);
            has_any_input |= read.is_ok();
            let doubt = match read {
                Err(malformed) => Some(Reason::MalformedCase { case, noun, cause: malformed.to_string() }),
                Ok(input) => {
                    let stored = pair.answer.as_ref().and_then(|answer| self::read(answer).ok());
                    survey.is_distinctive = survey.is_distinctive
                        || stored.is_none()
                        || is_saved_failure(pair, &input)
                        || recognition.is_distinctive(&input);
                    let both = stored.and_then(|stored| Some((stored, problem.solved(input).ok()?.expected)));
                    both.filter(|(stored, right)| !Compare::TOKENS.accepts(right, stored)).map(
                        |(_, right)| {
                            let reference = String::from_utf8_lossy(right.trim_ascii()).into_owned();
                            Reason::WrongAnswerFile {
                                case,
                                noun,
                                problem: spec.id.clone().unwrap_or_default(),
                                reference,
                            }
                        },
                    )
                }
            };
            survey.doubts.extend(doubt.map(|doubt| (index, doubt)));
            if !is_declared && survey.doubts.len() > (pairs.len() / DAMAGE).max(1) {
                return Self { is_foreign: true, ..survey };
            }
        }
        Self { is_foreign: !is_declared && !has_any_input, ..survey }
    }
}

fn is_saved_failure(pair: &Pair, input: &Input) -> bool {
    let stem = pair.input.path.file_stem().unwrap_or_default().to_string_lossy();
    stem.len() >= 8 && sha256(&input.bytes).starts_with(&*stem)
}

#[derive(Clone)]
struct Reading {
    problem: Arc<dyn Problem>,
    /// Whether a loosely written input is put into the problem's format.
    is_strict: bool,
    /// Whether the reference supplies a missing answer.
    may_solve: bool,
}

impl Reading {
    fn load(&self, pair: &Pair) -> Result<CaseData> {
        let input = self.input(pair)?;
        match &pair.answer {
            Some(answer) => Ok(CaseData {
                input,
                expected: read(answer)?,
                source: AnswerSource::File(answer.to_string()),
            }),
            None => self.problem.solved(input),
        }
    }

    fn input(&self, pair: &Pair) -> Result<Input> {
        let bytes = read(&pair.input)?;
        let (file, noun, cure) =
            (&pair.input, self.problem.spec().noun, "add its answer as a .out or .ans file");
        let may_be_ours = self.may_solve || pair.answer.is_some();
        match self.problem.read(&bytes, Mode::Lenient)? {
            Ok(input) if may_be_ours && (self.is_strict || tokens(&bytes).eq(tokens(&input.bytes))) => {
                Ok(input)
            }
            // Only a validator of the user's own rejects these.
            Err(malformed) if self.problem.recognition().is_none() => Err(anyhow!(malformed.in_file(file))),
            _ if pair.answer.is_some() => Ok(Input::raw(bytes)),
            Ok(_) => Err(anyhow!("{file}: has no answer, and may belong to another problem; {cure}")),
            Err(error) => {
                Err(anyhow!("{file}: has no answer, and is not a valid {noun} ({error}); {cure}, or mend it"))
            }
        }
    }
}

fn read(file: &Stored) -> Result<Vec<u8>> {
    file.read(MAX_FILE_BYTES).map(as_unix_text)
}

/// Undoes what saving on Windows does to text: UTF-16, a byte order mark, and CRLF on every line.
/// Binary data, legacy encodings and mixed line ends are kept, since they may be the point of a test.
fn as_unix_text(mut bytes: Vec<u8>) -> Vec<u8> {
    let is_binary = |c: char| c == char::REPLACEMENT_CHARACTER || (c.is_control() && !c.is_whitespace());
    if encoding_rs::Encoding::for_bom(&bytes).is_some() || bytes.iter().take(2).any(|&byte| byte == 0) {
        let decoded = text::decode(&bytes);
        if !decoded.contains(is_binary) {
            bytes = decoded.into_owned().into_bytes();
        }
    }
    if bytes.contains(&b'\r') && !bytes.iter().any(|&byte| byte.is_ascii() && is_binary(byte.into())) {
        let count = |wanted| bytes.iter().filter(|&&byte| byte == wanted).count();
        let pairs = bytes.windows(2).filter(|pair| pair == b"\r\n").count();
        if pairs == count(b'\r') && pairs == count(b'\n') {
            bytes.retain(|&byte| byte != b'\r');
        }
    }
    bytes
}
