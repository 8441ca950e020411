//! Finds what to judge among many people's files: in a learning platform's export, or a study repository.

mod entry_point;
mod export;
mod names;
pub mod number;
mod outline;
#[cfg(test)]
mod tests;
mod work;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, ensure};
use unicode_normalization::UnicodeNormalization;

use crate::program::project::Project;
use crate::program::{Languages, Submission};
use crate::sandbox::{self, interrupt};
use crate::text::some_of;

/// The most source that is kept in memory for a whole class.
const CLASS_BYTES: usize = 512 << 20;

/// A name in NFC. macOS stores Hangul and accents in pieces, which are typed whole.
pub fn composed(name: &str) -> String {
    name.nfc().collect()
}

pub struct Class {
    /// In name order.
    pub students: Vec<Student>,
    /// Copies of other entries, which are nobody's work.
    pub backups: Vec<PathBuf>,
}

pub struct Student {
    /// No other student has it.
    pub name: String,
    pub submission: Submission,
}

/// A folder or a zip in which each entry is a student's.
pub struct ClassExport<'a> {
    pub export: &'a Path,
    pub languages: &'a Languages,
    /// The problem's number, which may tell a student's solution from their other programs.
    pub problem: Option<&'a str>,
    /// The students to take; all if empty.
    pub only: &'a [String],
    /// Whether a file, by its path in a student's work, may be the solution.
    pub is_wanted: &'a dyn Fn(&Path) -> bool,
    /// Paths of our own making, which are nobody's work.
    pub own_files: &'a [PathBuf],
}

impl ClassExport<'_> {
    /// Whatever is wrong with one student's files is in that student's submission.
    pub fn read(&self) -> Result<Class> {
        let (mut owners, backups) =
            export::owners(self.export, self.own_files, self.languages, self.problem)?;
        let only: Vec<String> = self.only.iter().map(|name| composed(name)).collect();
        ensure!(!owners.is_empty(), "{} holds no student's work", self.export.display());
        let names: Vec<&str> = owners.iter().map(|owner| &*owner.name).collect();
        for name in &only {
            ensure!(names.contains(&&**name), "there is no student {name}; there are {}", some_of(&names, 5));
        }
        owners.retain(|owner| only.is_empty() || only.contains(&owner.name));
        let (mut students, mut kept) = (Vec::new(), 0);
        for owner in owners {
            ensure!(!interrupt::requested(), sandbox::Error::Interrupted);
            let submission = match self.project(&owner) {
                Ok(project) => {
                    kept += project.files().map(|file| file.text.len()).sum::<usize>();
                    Submission::Project(Arc::new(project))
                }
                Err(cause) => {
                    let name = owner.parts[0].shown.to_string_lossy().into_owned();
                    Submission::Unusable { name, cause: format!("{cause:#}") }
                }
            };
            ensure!(
                kept <= CLASS_BYTES,
                "{} holds over {} MiB of solutions",
                self.export.display(),
                CLASS_BYTES >> 20
            );
            students.push(Student { name: owner.name, submission });
        }
        Ok(Class { students, backups })
    }

    fn project(&self, owner: &export::Owner) -> Result<Project> {
        let work = work::read(owner, self.languages)?;
        let choice = entry_point::choose(&work, self.problem, self.is_wanted)?;
        let file = |&index: &usize| work.sources[index].file.clone();
        let export = self.export.to_string_lossy().into_owned();
        let folder = owner.name.replace('/', "_");
        Ok(Project {
            name: work.sources[choice.entry].shown.to_string_lossy().into_owned(),
            origin: (self.export.canonicalize()?, folder),
            arguments: vec![export, format!("--student={}", owner.name)],
            language: choice.language,
            entry: file(&choice.entry),
            compiled: choice.needs.compiled.iter().map(file).collect(),
            imported: choice.needs.imported.iter().map(file).collect(),
            notes: choice.notes,
        })
    }
}
