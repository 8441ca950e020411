//! The record of what was written, by which earlier output is told from anyone else's files.
//!
//! A folder holds it as a file, in the format of `sha256sum`. A zip holds only its hash, as the
//! archive's comment, since some judges refuse a zip with a file that is not a case.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use walkdir::WalkDir;

use crate::dataset::store::Stored;
use crate::hash::sha256;

/// With no dot in it, since one checker refuses hidden files and another unknown extensions.
pub const FILE_NAME: &str = "wallbreak-manifest";
const HEADER: &str = "# wallbreak manifest 1\n";
const MAX_BYTES: u64 = 256 << 20;

/// The SHA-256 of each file, by its path.
#[derive(Default)]
pub struct Manifest(BTreeMap<String, String>);

impl Manifest {
    pub fn add(&mut self, path: String, hash: String) {
        self.0.insert(path, hash);
    }

    pub fn to_text(&self) -> String {
        self.0.iter().fold(HEADER.to_owned(), |text, (path, hash)| text + hash + "  " + path + "\n")
    }

    pub fn to_comment(&self) -> String {
        format!("{HEADER}{}\n", sha256(self.to_text().as_bytes()))
    }

    fn read(folder: &Path) -> Option<Self> {
        let text = String::from_utf8(Stored::on_disk(folder.join(FILE_NAME)).read(MAX_BYTES).ok()?).ok()?;
        let row = |line: &str| line.split_once("  ").map(|(hash, path)| (path.to_owned(), hash.to_owned()));
        let mut manifest = Self(text.strip_prefix(HEADER)?.lines().map(row).collect::<Option<_>>()?);
        manifest.add(FILE_NAME.to_owned(), sha256(text.as_bytes()));
        Some(manifest)
    }

    fn has_folder(&self, path: &str) -> bool {
        let prefix = format!("{path}/");
        self.0.range(prefix.clone()..).next().is_some_and(|(file, _)| file.starts_with(&prefix))
    }
}

/// The files that wallbreak wrote to `folder`, and that are no longer there.
pub fn lost_files(folder: &Path) -> Vec<String> {
    let written = Manifest::read(folder).unwrap_or_default().0.into_keys();
    written.filter(|path| !folder.join(path).exists()).collect()
}

/// Fails unless everything in `folder` is as wallbreak wrote it.
pub fn check_folder(folder: &Path) -> Result<()> {
    let manifest = Manifest::read(folder).unwrap_or_default();
    for entry in WalkDir::new(folder).min_depth(1).sort_by_file_name() {
        let entry = entry?;
        let path = entry.path().strip_prefix(folder)?.to_string_lossy();
        match manifest.0.get(&*path) {
            None if entry.file_type().is_dir() && manifest.has_folder(&path) => {}
            None => bail!("it holds {path}, which wallbreak did not write"),
            Some(hash) => ensure!(
                entry.file_type().is_file() && Stored::on_disk(entry.path().to_owned()).sha256()? == *hash,
                "its file {path} has changed since wallbreak wrote it"
            ),
        }
    }
    Ok(())
}

/// Fails unless the zip at `path` is as wallbreak wrote it.
pub fn check_zip(path: &Path) -> Result<()> {
    let zip = Stored::on_disk(path.to_owned());
    let comment = zip.zip_comment().ok().filter(|comment| comment.starts_with(HEADER.as_bytes()));
    let comment = comment.context("wallbreak did not write it")?;
    let mut manifest = Manifest::default();
    for file in zip.unzip()? {
        manifest.add(file.path.strip_prefix(path)?.to_string_lossy().into_owned(), file.sha256()?);
    }
    ensure!(manifest.to_comment().as_bytes() == comment, "it has changed since wallbreak wrote it");
    Ok(())
}
