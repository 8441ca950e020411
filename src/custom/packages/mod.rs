//! Reads other judges' problem packages into the description that a problem folder has.

mod archive;
mod icpc;
mod polygon;
mod project;
mod scripts;
#[cfg(test)]
mod tests;

use std::path::Path;
use std::time::Duration;

use anyhow::Result;

pub use project::{build_project, project};
pub use scripts::{build_scripted, is_scripted, left_file, work_in};

use super::description::{Fixed, IsSource, ProblemFolder, TestArguments, Unpacked};
use crate::judge::Verdict;
use crate::program::{Allowance, BuildOptions};
use crate::sandbox::{Bytes, Limits};

const POLYGON_SETTINGS: &str = "problem.xml";
const ICPC_SETTINGS: [&str; 2] = ["problem.yaml", "domjudge-problem.ini"];

/// Whether `path` is a Polygon or ICPC package, as a folder or a zip.
pub fn is_package(path: &Path) -> bool {
    if path.is_file() {
        return archive::holds_package(path);
    }
    let has = |name: &str| path.join(name).exists();
    !has("metadata.yaml") && (has(POLYGON_SETTINGS) || ICPC_SETTINGS.into_iter().any(has) && has("data"))
}

pub fn read(path: &Path, is_source: IsSource<'_>) -> Result<ProblemFolder> {
    let mut unpacked = if path.is_file() { Some(archive::unpack(path)?) } else { None };
    let root = unpacked.as_ref().map_or(path, Unpacked::root).to_owned();
    let read = if root.join(POLYGON_SETTINGS).exists() {
        polygon::read(&root, is_source)
    } else {
        icpc::with_constants(&root, &mut unpacked).and_then(|root| icpc::read(&root, is_source))
    };
    let mut folder = match (read, &unpacked) {
        (Err(error), Some(unpacked)) => anyhow::bail!(unpacked.with_own_name(&format!("{error:#}"))),
        (read, _) => read?,
    };
    let stored = folder.tests.iter().filter(|test| test.command.is_none());
    folder.cases =
        stored.map(|test| Fixed { path: test.input.clone(), answer: test.answer.clone() }).collect();
    let right = folder.solutions.iter().filter(|solution| solution.verdicts == [Verdict::Accepted]);
    folder.correct = right.map(|solution| solution.path.clone()).collect();
    folder.arguments = TestArguments::new(&folder.tests).into();
    folder.unpacked = unpacked.map(Into::into);
    Ok(folder)
}

/// What the ICPC format promises a validator.
fn validator_options() -> BuildOptions {
    let base = Limits { cpu: Duration::from_secs(60), memory: Bytes::mib(2048), output: Bytes::mib(128) };
    BuildOptions {
        allowance: Allowance { base, with_bonus: false, ..Allowance::STANDARD },
        ..BuildOptions::default()
    }
}

/// A file's path within its package, for messages.
fn within(root: &Path, file: &Path) -> String {
    file.strip_prefix(root).unwrap_or(file).to_string_lossy().into_owned()
}
