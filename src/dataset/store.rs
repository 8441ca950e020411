//! Finds the files in a folder or a zip, and reads them without hanging or filling memory.

use std::collections::HashSet;
use std::fmt;
use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::os::unix::fs::{MetadataExt, OpenOptionsExt};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::{Context, Result, bail, ensure};
use walkdir::{DirEntry, WalkDir};
use zip::ZipArchive;

use crate::hash::Hasher;

/// A search stops here, so that naming the wrong folder ends in an error.
const MAX_FILES: usize = 1_000_000;
/// The most that is hashed, or unpacked to disk.
const MAX_STREAMED_BYTES: u64 = 4 << 30;

type Archive = Arc<Mutex<ZipArchive<BufReader<File>>>>;

/// A file on disk or in a zip.
#[derive(Clone)]
pub struct Stored {
    /// For a file in a zip, the zip's path and then the file's own.
    pub path: PathBuf,
    zipped: Option<(Archive, usize)>,
}

impl fmt::Display for Stored {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.path.display().fmt(f)
    }
}

impl Stored {
    pub fn on_disk(path: PathBuf) -> Self {
        Self { path, zipped: None }
    }

    pub fn read(&self, limit: u64) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.copy_to(&mut bytes, limit)?;
        Ok(bytes)
    }

    fn copy_to(&self, sink: &mut impl io::Write, limit: u64) -> Result<()> {
        let mut copy = |source: &mut dyn Read, stated: u64| {
            // A stated size refuses a large file at once, but may be untrue.
            let fits = stated <= limit && io::copy(&mut source.take(limit + 1), sink)? <= limit;
            ensure!(fits, "the file is over the limit of {} MiB", limit >> 20);
            Ok(())
        };
        let copied = match &self.zipped {
            None => open(&self.path).and_then(|file| copy(&mut &file, file.metadata()?.len())),
            Some((archive, index)) => {
                let mut archive = archive.lock().unwrap_or_else(PoisonError::into_inner);
                archive.by_index(*index).map_err(Into::into).and_then(|mut file| {
                    ensure!(!file.is_symlink(), "a link inside a zip is not followed; unpack the zip");
                    let size = file.size();
                    copy(&mut file, size)
                })
            }
        };
        copied.with_context(|| self.to_string())
    }

    pub fn sha256(&self) -> Result<String> {
        let mut hasher = Hasher::default();
        self.copy_to(&mut hasher, MAX_STREAMED_BYTES)?;
        Ok(hasher.finish())
    }

    fn open_zip(&self) -> Result<ZipArchive<BufReader<File>>> {
        let file = if self.zipped.is_some() {
            let mut copy = tempfile::tempfile().context("cannot make a temporary file")?;
            self.copy_to(&mut copy, MAX_STREAMED_BYTES)?;
            copy
        } else {
            open(&self.path).with_context(|| self.to_string())?
        };
        ZipArchive::new(BufReader::new(file)).with_context(|| format!("{self}: cannot be read as a zip"))
    }

    pub fn zip_comment(&self) -> Result<Vec<u8>> {
        Ok(self.open_zip()?.comment().to_vec())
    }

    /// The files in this zip.
    pub fn unzip(&self) -> Result<Vec<Stored>> {
        let archive = self.open_zip()?;
        // Some Windows tools separate folders with backslashes.
        let names = archive.file_names().map(|name| Ok(name?.replace('\\', "/")));
        let names: Vec<String> = names.collect::<Result<_>>().with_context(|| self.to_string())?;
        let archive = Arc::new(Mutex::new(archive));
        let files = names.iter().enumerate().filter(|(_, name)| !name.ends_with('/'));
        let stored = |(index, name): (usize, &String)| Stored {
            path: self.path.join(name.trim_start_matches('/')),
            zipped: Some((archive.clone(), index)),
        };
        Ok(files.map(stored).collect())
    }
}

fn open(path: &Path) -> Result<File> {
    // Opening a FIFO would otherwise wait for a writer.
    let file = File::options().read(true).custom_flags(libc::O_NONBLOCK).open(path)?;
    ensure!(file.metadata()?.is_file(), "not a regular file");
    Ok(file)
}

/// What file managers and archivers leave beside the user's own files.
pub fn is_clutter(name: &std::ffi::OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".") || name == "__MACOSX"
}

/// The files under `folder`, clutter apart. Links are followed, and no folder is entered twice.
pub fn walk(folder: &Path) -> Result<Vec<Stored>> {
    let mut entered = HashSet::new();
    let is_wanted = |entry: &DirEntry| {
        let mut is_new = || entry.metadata().map_or(true, |data| entered.insert((data.dev(), data.ino())));
        (entry.depth() == 0 || !is_clutter(entry.file_name())) && (!entry.file_type().is_dir() || is_new())
    };
    let mut files = Vec::new();
    let entries = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
    for (count, entry) in entries.filter_entry(is_wanted).enumerate() {
        if count == MAX_FILES {
            bail!("{}: holds over {MAX_FILES} files; name the folder of the cases itself", folder.display());
        }
        match entry {
            Ok(entry) if entry.file_type().is_dir() => {}
            Ok(entry) => files.push(Stored::on_disk(entry.into_path())),
            Err(error) if error.loop_ancestor().is_some() => {}
            Err(error) => {
                let path = error.path().unwrap_or(folder).to_owned();
                // A dangling link matters only if it is a case, and then reading it says so.
                if path.is_symlink() && fs::metadata(&path).is_err() {
                    files.push(Stored::on_disk(path));
                } else if let Some(cause) = error.into_io_error() {
                    bail!("{}: {cause}", path.display());
                }
            }
        }
    }
    Ok(files)
}
