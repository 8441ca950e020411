//! Turns a package's tests into cases, making those that it holds only a command for.

use std::collections::HashMap;
use std::ffi::OsString;
use std::sync::{Arc, Mutex};

use anyhow::{Context, Result};

use super::description::{Command, Test, read_test};
use super::helper::{Helper, Role, succeeded};
use super::packages::left_file;
use super::programs::Programs;
use super::provenance::Provenance;
use crate::dataset::as_unix_text;
use crate::judge::case::{AnswerSource, Case, CaseData, Input};
use crate::messages::Message;
use crate::parallel::lock;
use crate::sandbox::Folder;

struct TestGenerator {
    helper: Helper,
    /// What each of its runs that writes several tests has left, by the run's arguments.
    written: Mutex<HashMap<Vec<String>, Folder>>,
}

pub fn cases(programs: &Arc<Programs>) -> Vec<Case> {
    let mut generators = HashMap::new();
    let case = |test: &Test| {
        let generator = test.command.as_ref().map(|Command { generator, .. }| {
            let new = || {
                let helper =
                    Helper::of(&programs.helper_builder, Role::SingleGenerator, generator, &programs.folder);
                Arc::new(TestGenerator { helper, written: Mutex::default() })
            };
            Arc::clone(generators.entry(generator.clone()).or_insert_with(new))
        });
        let (programs, own) = (Arc::clone(programs), test.clone());
        Case {
            is_sample: test.is_sample,
            group: test.group.clone(),
            purpose: test.purpose.clone().map(Message::verbatim),
            ..Case::new(test.name.clone(), move || load(&programs, &own, generator.as_deref()))
        }
    };
    programs.folder.tests.iter().map(case).collect()
}

/// The package's own test with this input, where its answer file may be a note to the output validator, which no
/// reference could write anew.
pub fn noted(programs: &Programs, input: &Input) -> Result<Option<CaseData>> {
    let folder = &programs.folder;
    if !folder.checker.iter().chain(&folder.interactor).any(|judge| folder.icpc_programs.contains(judge)) {
        return Ok(None);
    }
    // Its file may have CRLF.
    let length = input.bytes.len() as u64;
    let may_match =
        |test: &&Test| test.input.metadata().is_ok_and(|data| (length..=2 * length).contains(&data.len()));
    for test in folder.tests.iter().filter(|test| test.answer.is_some()).filter(may_match) {
        if read_test(&test.input)? == input.bytes {
            return load(programs, test, None).map(Some);
        }
    }
    Ok(None)
}

/// As on the package's own judge, a test is not validated each time that it is run.
fn load(programs: &Programs, test: &Test, generator: Option<&TestGenerator>) -> Result<CaseData> {
    let bytes = match generator.zip(test.command.as_ref()) {
        Some((generator, command)) => generator.make(command, &test.name)?,
        None => read_test(&test.input)?,
    };
    programs.folder.arguments.remember(&bytes, &test.arguments);
    let input = programs.input(bytes).with_origin(Provenance::Stored(format!("test {}", test.name)));
    let Some(answer) = &test.answer else { return programs.solved(input, &|| false) };
    Ok(CaseData {
        input,
        expected: read_test(answer)?,
        source: AnswerSource::File(programs.folder.shown(answer)),
    })
}

impl TestGenerator {
    fn make(&self, command: &Command, test: &str) -> Result<Vec<u8>> {
        let words: Vec<OsString> = command.arguments.iter().map(Into::into).collect();
        let failure = |ran| self.helper.failure(&ran, &format!("for test {test}"));
        let bytes = match &command.file {
            None => match self.helper.with(|runner| runner.fresh(&words, b"", &|| false))? {
                ran if succeeded(&ran) => as_unix_text(ran.stdout),
                ran => return Err(failure(ran)),
            },
            Some(name) => {
                let mut written = lock(&self.written);
                if !written.contains_key(&command.arguments) {
                    match self.helper.run_in_folder(&words)? {
                        (ran, folder) if succeeded(&ran) => written.insert(command.arguments.clone(), folder),
                        (ran, _) => return Err(failure(ran)),
                    };
                }
                let file = left_file(&written[&command.arguments], name);
                read_test(
                    &file.with_context(|| format!("{} wrote no file {name} for test {test}", self.helper))?,
                )?
            }
        };
        Ok(if command.is_tidied { well_formed(&bytes) } else { bytes })
    }
}

/// With one space between words, none around them, no empty line at either end, and a last line end.
fn well_formed(test: &[u8]) -> Vec<u8> {
    let mut tidy = Vec::with_capacity(test.len() + 1);
    for line in test.trim_ascii().split(|&byte| byte == b'\n') {
        let words = line.trim_ascii().split(|&byte| byte == b' ').filter(|word| !word.is_empty());
        tidy.extend(words.collect::<Vec<_>>().join(&b' '));
        tidy.push(b'\n');
    }
    tidy
}
