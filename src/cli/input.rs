//! Reads the input that a user names or pastes.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow};

use crate::interface::{CaseSet, Mode, Problem};
use crate::judge::case::{Case, Input};
use crate::messages::local;
use crate::report::console;
use crate::sandbox::interrupt;

/// The name and the bytes of a file, or of stdin if `path` is `-`, up to just past the problem's limit.
pub fn read_bytes<'a>(problem: &dyn Problem, path: &'a Path) -> Result<(&'a Path, Vec<u8>)> {
    let file = (path != Path::new("-")).then(|| path.to_owned());
    let name = if file.is_some() { path } else { Path::new("<stdin>") };
    if file.is_none() && io::stdin().is_terminal() {
        console::log(&(local!("paste-input", noun = problem.spec().noun) + "\n"));
    }
    let most = problem.spec().max_input_bytes;
    let read = move || {
        let source: Box<dyn Read> = match file {
            Some(path) => Box::new(File::open(path)?),
            None => Box::new(io::stdin()),
        };
        let mut bytes = Vec::new();
        source.take(most + 1).read_to_end(&mut bytes).map(|_| bytes)
    };
    let bytes = interrupt::unless_requested(read)?.with_context(|| name.display().to_string())?;
    anyhow::ensure!(
        bytes.len() as u64 <= most,
        "{}: the input is over the limit of {} MiB",
        name.display(),
        most >> 20
    );
    Ok((name, bytes))
}

pub fn read_input(problem: &dyn Problem, path: &Path) -> Result<Input> {
    let (name, bytes) = read_bytes(problem, path)?;
    problem.read(&bytes, Mode::Lenient)?.map_err(|malformed| anyhow!(malformed.in_file(name.display())))
}

pub fn single_case(problem: &Arc<dyn Problem>, path: &Path) -> Result<CaseSet> {
    let case = problem.solved(read_input(&**problem, path)?)?;
    Ok(CaseSet { cases: vec![Case::new("input".into(), move || Ok(case.clone()))], ..CaseSet::default() })
}
