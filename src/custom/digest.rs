//! Identifies a suite.

use std::path::PathBuf;

use anyhow::Result;

use super::definition::contents;
use super::programs::Programs;
use crate::program::Cache;

/// Changes when the same files and seed give other cases.
pub const VERSION: u32 = 1;

/// Identifies a suite by `start`, the problem's programs, and `files`.
pub fn digest<'a>(
    programs: &'a Programs,
    start: &str,
    files: impl Iterator<Item = &'a PathBuf>,
) -> Result<String> {
    let reference = programs.reference.iter().map(|reference| &reference.helper.path);
    let files = files.chain(reference).chain(&programs.folder.generators).chain(&programs.folder.validator);
    let mut digests = files.map(|file| Ok(Cache::key([&*contents(file)?]))).collect::<Result<Vec<_>>>()?;
    digests.extend(programs.generators.iter().flat_map(|generator| generator.arguments.clone()));
    digests.extend(programs.declared.iter().map(ToString::to_string));
    digests.sort();
    Ok(Cache::key([start].into_iter().chain(digests.iter().map(String::as_str))))
}
