//! What a custom problem hands to `matrix` and to datasets.

use std::path::PathBuf;

use anyhow::Result;

use super::problem::Programs;
use crate::seam::{KnownProgram, Package};
use crate::text;

const LARGEST_FILE: u64 = 4 << 20;

pub fn catalogue(programs: &Programs) -> Result<Vec<KnownProgram>> {
    let mut correct: Vec<&PathBuf> = programs.folder.correct.iter().collect();
    correct.extend(
        programs
            .reference
            .iter()
            .map(|reference| &reference.helper.path)
            .filter(|_| programs.folder.correct.is_empty()),
    );
    let rejected = programs.folder.rejected.iter().map(|file| ("rejected", file));
    let known = correct.into_iter().map(|file| ("accepted", file)).chain(rejected).map(|(folder, file)| {
        let file_name = file.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Ok(KnownProgram { folder, file_name, source: text::read_at_most(file, LARGEST_FILE)? })
    });
    known.collect()
}

pub fn package(programs: &Programs) -> Result<Package> {
    let title = programs.folder.metadata.title.clone().or(programs.spec.id.clone()).unwrap_or_default();
    Ok(Package { title, ..Package::default() })
}
