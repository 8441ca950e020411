//! The folder of saved failures: a folder of `.in` and `.out` pairs for each submission.

use std::ffi::OsString;
use std::path::{Component, Path, PathBuf};

use anyhow::Result;

use super::Entry;
use crate::dataset;
use crate::judge::case::{Case, CaseData};
use crate::program::{Cache, Submission};
use crate::text::shell_word;

#[derive(Clone)]
pub struct FailureStore {
    pub root: PathBuf,
    /// The options that a repeat needs in order to fail the same way.
    pub flags: Vec<String>,
}

/// A failure's `.in` file.
pub struct Saved {
    pub path: PathBuf,
    is_new: bool,
}

impl Saved {
    /// Removes it, unless an earlier run had saved it.
    pub fn discard(self) {
        if self.is_new {
            let _ = std::fs::remove_file(&self.path)
                .and_then(|()| std::fs::remove_file(self.path.with_extension("out")));
        }
    }
}

impl FailureStore {
    pub fn save(&self, entry: &Entry, case: &CaseData) -> Result<Saved> {
        dataset::save_failure(&self.folder(entry), case).map(|(path, is_new)| Saved { path, is_new })
    }

    pub fn saved(&self, entry: &Entry) -> Result<Vec<Case>> {
        let folder = self.folder(entry);
        let mut files = std::fs::read_dir(&folder).into_iter().flatten().flatten();
        let has_any = files.any(|file| file.path().extension().is_some_and(|extension| extension == "in"));
        // An answer with no input is a failure whose saving was cut short.
        Ok(if has_any { dataset::cases(&folder, &entry.problem, true)?.cases } else { Vec::new() })
    }

    /// The command line that judges the submission on its saved failures.
    pub fn command(&self, entry: &Entry, repeat: Option<u32>) -> String {
        let repeat = repeat.into_iter().flat_map(|times| ["--repeat".into(), times.to_string()]);
        let flags = entry.problem.spec().flags.iter().chain(&self.flags).cloned().chain(repeat);
        let options =
            ["--cases".into(), self.folder(entry).into()].into_iter().chain(flags.map(OsString::from));
        let words: Vec<OsString> = match &entry.submission {
            // A name that begins with a dash would be taken for an option.
            Submission::File(path) if path.to_string_lossy().starts_with('-') => {
                [Path::new(".").join(path).into()].into_iter().chain(options).collect()
            }
            Submission::File(path) => [path.into()].into_iter().chain(options).collect(),
            Submission::Unusable { .. } => {
                [entry.submission.name().into()].into_iter().chain(options).collect()
            }
            Submission::Project(project) => {
                project.arguments.iter().map(OsString::from).chain(options).collect()
            }
            Submission::Command(words) => options.chain(["--".into()]).chain(words.iter().cloned()).collect(),
        };
        format!("wallbreak judge {}", words.iter().map(shell_word).collect::<Vec<_>>().join(" "))
    }

    fn folder(&self, Entry { problem, submission, .. }: &Entry) -> PathBuf {
        self.root.join(&problem.spec().failures_folder).join(match submission {
            Submission::File(path) => key(path),
            Submission::Project(project) => key(&project.origin.0).join(&project.origin.1),
            Submission::Command(_) | Submission::Unusable { .. } => {
                format!("command-{}", &Cache::key([&*submission.name()])[..8]).into()
            }
        })
    }
}

/// The path from the working folder, since every student has a `Main.java`. A file outside that folder
/// goes by its full path, under `_`.
fn key(path: &Path) -> PathBuf {
    let folder = dataset::folder_of(path).canonicalize().unwrap_or_default();
    let full = folder.join(path.file_name().unwrap_or_default());
    match std::env::current_dir().ok().and_then(|here| full.strip_prefix(here).ok()) {
        Some(relative) => relative.to_owned(),
        None => Path::new("_")
            .components()
            .chain(full.components().filter(|part| matches!(part, Component::Normal(_))))
            .collect(),
    }
}
