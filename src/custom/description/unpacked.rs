//! A private copy of a package: one unpacked from a zip, or one whose files are to be changed.

use std::fs::{self, File};
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use crate::dataset::store::Stored;
use crate::sandbox::{Error, interrupt};

const MOST_FILES: usize = 100_000;
const MOST_BYTES: u64 = 4 << 30;
/// Windows builds and typeset statements, which are much of a package and of no use here.
const SKIPPED: [&str; 3] = ["exe", "pdf", "bat"];

/// Removed when dropped.
#[derive(Debug)]
pub struct Unpacked {
    folder: TempDir,
    original: PathBuf,
}

impl Unpacked {
    /// Those of `files` that are under `root`.
    pub fn copy(root: &Path, files: &[Stored]) -> Result<Self> {
        ensure!(files.len() <= MOST_FILES, "{} holds over {MOST_FILES} files", root.display());
        let is_wanted = |file: &&Stored| {
            file.path.starts_with(root)
                && file
                    .path
                    .extension()
                    .is_none_or(|extension| SKIPPED.iter().all(|skipped| extension != *skipped))
        };
        let files: Vec<&Stored> = files.iter().filter(is_wanted).collect();
        let sizes: Vec<u64> = files.iter().map(|file| file.stated_size()).collect();
        ensure!(
            sizes.iter().fold(0u64, |sum, &size| sum.saturating_add(size)) <= MOST_BYTES,
            "{} unpacks to over {} GiB; unpack it yourself, and name the folder",
            root.display(),
            MOST_BYTES >> 30
        );
        let folder = tempfile::Builder::new().prefix("wallbreak-package-").tempdir();
        let folder = folder.map_err(Error::harness("make a folder for the package"))?;
        for (file, size) in files.into_iter().zip(sizes) {
            ensure!(!interrupt::requested(), Error::Interrupted);
            let name = file.path.strip_prefix(root)?;
            let is_inside = name.components().all(|part| matches!(part, Component::Normal(_)));
            ensure!(is_inside, "{file}: its path leads out of the package");
            let target = folder.path().join(name);
            let created =
                fs::create_dir_all(target.parent().unwrap_or(&target)).and_then(|()| File::create(&target));
            file.copy_to(&mut created.with_context(|| format!("cannot unpack {file}"))?, size)?;
        }
        Ok(Self { folder, original: root.to_owned() })
    }

    pub fn root(&self) -> &Path {
        self.folder.path()
    }

    /// `text`, with the path that the user knows in place of the copy's.
    pub fn with_own_name(&self, text: &str) -> String {
        text.replace(&*self.root().to_string_lossy(), &self.original.to_string_lossy())
    }
}
