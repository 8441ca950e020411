//! Turns a user's file into something that runs: recognises it, prepares it, builds it.

mod allowance;
mod brackets;
mod builder;
mod cache;
mod compile;
mod config_file;
mod copies;
mod executable;
mod gather;
pub mod imports;
mod java;
mod language;
pub mod mutants;
mod precompiled;
pub mod profile;
pub mod project;
mod script;
mod settings;
mod source;
pub mod submission;
mod surroundings;
mod table;
mod toolchain;
pub mod traced;
mod unbuffered;
mod verified;
pub mod warm;
mod wrapper;
mod yardstick;

use std::sync::Arc;

pub use allowance::Allowance;
pub use builder::{BuildOptions, Builder, Built};
pub use cache::Cache;
pub use compile::{Variant, complaint_in};
pub use gather::{Reach, gather};
pub use language::{Language, LanguageFamily};
pub use precompiled::TESTLIB;
pub use settings::RunSettings;
pub use source::Source;
pub use submission::{Submission, find};
pub use surroundings::{HEADER_EXTENSIONS, Surroundings};
pub use table::Languages;
pub use yardstick::Yardstick;

use crate::reason::Reason;
use crate::sandbox::{Bytes, Folder, Job, Limits};

/// A submission that is ready to run.
#[derive(Clone)]
pub struct Program {
    pub job: Job,
    pub limits: Limits,
    pub language: Option<Arc<Language>>,
    /// What it is and what built it, such as `C++ (g++ 12.2.0)`.
    pub label: String,
    pub source: Option<Source>,
    /// How the copy that was built differs from the source.
    variant: Variant,
    /// Which of its language's standards and flags it took to build it, by the order in which they are tried.
    pub way: usize,
    /// What a contest judge would treat differently.
    pub notes: Vec<Reason>,
    /// What it was built with, and so what its variants are.
    pub options: BuildOptions,
    /// The size of a native program's static data.
    pub static_data: Bytes,
    /// Patterns of the messages that mean its runtime ran out of memory.
    pub out_of_memory: Vec<String>,
    /// Holds what was built, for as long as the program is in use.
    folder: Option<Arc<Folder>>,
}

impl Program {
    /// For a mock executor, which runs nothing.
    #[cfg(test)]
    pub fn stub() -> Self {
        let access = crate::sandbox::Access::Own;
        Self {
            job: Job::new(Vec::new(), access, Vec::new()),
            limits: Allowance::STANDARD.base,
            language: None,
            label: "mock".into(),
            source: None,
            variant: Variant::default(),
            way: 0,
            notes: Vec::new(),
            options: BuildOptions::default(),
            static_data: Bytes(0),
            out_of_memory: Vec::new(),
            folder: None,
        }
    }

    /// A file beside what was built, which the program may read.
    pub fn path_of(&self, name: &str) -> Option<std::path::PathBuf> {
        Some(self.folder.as_ref()?.path().join(name))
    }

    /// A runtime's message, with the user's file in place of our copy of it.
    pub fn with_own_names(&self, message: &[u8]) -> String {
        let message = String::from_utf8_lossy(message);
        match (&self.source, &self.folder) {
            (Some(source), Some(folder)) => source.with_own_name(&message, folder.path()),
            _ => message.into_owned(),
        }
    }

    /// Names of files that the source opens, less those that the compiler left out.
    pub fn files_opened(&self) -> Vec<String> {
        let mut names = self.source.as_ref().map(Source::files_opened).unwrap_or_default();
        if self.source.as_ref().is_some_and(|source| source.language.family.is_c_or_cpp()) {
            // Such code is often under `#ifndef ONLINE_JUDGE`.
            let binary = std::fs::read(&self.job.command[0]).unwrap_or_default();
            names.retain(|name| binary.windows(name.len()).any(|bytes| bytes == name.as_bytes()));
        }
        names
    }
}
