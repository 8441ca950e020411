//! The programs that the user named.

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::{Result, ensure};

use crate::program::{self, Builder, Submission};
use crate::reason::Reason;
use crate::report::console;

/// The files, with each folder replaced by the programs in it; or else the command.
pub fn submissions(builder: &Builder, paths: &[PathBuf], command: &[OsString]) -> Result<Vec<Submission>> {
    if !command.is_empty() {
        return Ok(vec![Submission::Command(command.to_vec())]);
    }
    let mut files = Vec::new();
    for path in paths {
        if !path.is_dir() {
            files.push(path.clone());
            continue;
        }
        let found = program::find(path, &builder.languages);
        if !found.passed_over.is_empty() {
            let files =
                found.passed_over.iter().map(|file| console::plain(&file.to_string_lossy())).collect();
            console::warning(&Reason::UnknownLanguage { files });
        }
        ensure!(!found.programs.is_empty(), "{} holds no program in a known language", path.display());
        files.extend(found.programs);
    }
    Ok(files.into_iter().map(Submission::File).collect())
}

/// The one program that `fuzz` and `shrink` work on.

#[derive(clap::Args)]
pub struct SubjectArgs {
    /// A source file or an executable
    #[arg(value_name = "SOLUTION", required_unless_present = "command", conflicts_with = "command")]
    pub solution: Option<PathBuf>,
    /// A command of your own to run instead, with your files and environment
    #[arg(last = true, value_name = "COMMAND")]
    command: Vec<OsString>,
}

impl SubjectArgs {
    pub fn submission(&self) -> Result<Submission> {
        let Some(path) = &self.solution else { return Ok(Submission::Command(self.command.clone())) };
        ensure!(!path.is_dir(), "{} is a folder; this command takes one program", path.display());
        Ok(Submission::File(path.clone()))
    }
}
