//! Finds the files in a folder or a zip, and reads them without hanging or filling memory.

use std::collections::HashSet;
use std::fmt;
use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::os::unix::fs::{MetadataExt, OpenOptionsExt};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use anyhow::{Context, Result, bail, ensure};
use walkdir::{DirEntry, WalkDir};
use zip::ZipArchive;

use crate::hash::Hasher;
use crate::parallel::lock;
use crate::text;

/// A search stops here, so that naming the wrong folder ends in an error.
const MAX_FILES: usize = 1_000_000;
/// The most that is hashed, or unpacked to disk.
const MAX_STREAMED_BYTES: u64 = 4 << 30;

type Archive = Arc<Mutex<ZipArchive<BufReader<File>>>>;

/// A file on disk or in a zip, or a part of one.
#[derive(Clone)]
pub struct Stored {
    /// For a file in a zip, the zip's path and then the file's own.
    pub path: PathBuf,
    place: Place,
}

#[derive(Clone)]
enum Place {
    Disk,
    Zip(Archive, usize),
    Memory(Arc<[u8]>),
}

impl fmt::Display for Stored {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.path.display().fmt(f)
    }
}

impl Stored {
    pub fn on_disk(path: PathBuf) -> Self {
        Self { path, place: Place::Disk }
    }

    pub fn in_memory(path: PathBuf, bytes: Vec<u8>) -> Self {
        Self { path, place: Place::Memory(bytes.into()) }
    }

    /// Whether it is a compiled program, as `a.out` usually is.
    pub fn is_executable(&self) -> bool {
        let mut magic = [0; 4];
        matches!(self.place, Place::Disk)
            && open(&self.path).is_ok_and(|mut file| file.read_exact(&mut magic).is_ok())
            && matches!(&magic, b"\x7fELF" | b"\xcf\xfa\xed\xfe" | [b'M', b'Z', _, 0])
    }

    pub fn read(&self, limit: u64) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.copy_to(&mut bytes, limit)?;
        Ok(bytes)
    }

    /// What its folder or zip says that it holds, which may be untrue.
    pub fn stated_size(&self) -> u64 {
        match &self.place {
            Place::Disk => self.path.metadata().map_or(0, |data| data.len()),
            Place::Zip(archive, index) => lock(archive).by_index_raw(*index).map_or(0, |file| file.size()),
            Place::Memory(bytes) => bytes.len() as u64,
        }
    }

    pub fn copy_to(&self, sink: &mut impl io::Write, limit: u64) -> Result<()> {
        let mut copy = |source: &mut dyn Read, stated: u64| {
            // A stated size refuses a large file at once, but may be untrue.
            let fits = stated <= limit && io::copy(&mut source.take(limit + 1), sink)? <= limit;
            ensure!(fits, "the file is over the limit of {} MiB", limit >> 20);
            Ok(())
        };
        let copied = match &self.place {
            Place::Memory(bytes) => copy(&mut &bytes[..], bytes.len() as u64),
            Place::Disk => open(&self.path).and_then(|file| copy(&mut &file, file.metadata()?.len())),
            Place::Zip(archive, index) => {
                let mut archive = lock(archive);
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

    fn open_zip(&self, limit: u64) -> Result<ZipArchive<BufReader<File>>> {
        let file = if !matches!(self.place, Place::Disk) {
            let mut copy = tempfile::tempfile().context("cannot make a temporary file")?;
            self.copy_to(&mut copy, limit)?;
            copy
        } else {
            open(&self.path).with_context(|| self.to_string())?
        };
        ZipArchive::new(BufReader::new(file)).with_context(|| format!("{self}: cannot be read as a zip"))
    }

    pub fn zip_comment(&self) -> Result<Vec<u8>> {
        Ok(self.open_zip(MAX_STREAMED_BYTES)?.comment().to_vec())
    }

    /// The files in this zip.
    pub fn unzip(&self) -> Result<Vec<Stored>> {
        let mut entries = self.entries(MAX_STREAMED_BYTES)?;
        entries.retain(|(name, _)| !name.ends_with('/'));
        Ok(entries.into_iter().map(|(_, file)| file).collect())
    }

    /// Each entry of this zip with its name, which for a folder ends in a slash. A zip inside another is
    /// first copied out, if it is within `limit`.
    pub fn entries(&self, limit: u64) -> Result<Vec<(String, Stored)>> {
        let archive = self.open_zip(limit)?;
        ensure!(archive.len() <= MAX_FILES, "{self}: holds over {MAX_FILES} files");
        // Some Windows tools separate folders with backslashes.
        let names: Vec<String> =
            decode_names(archive.file_names_raw()).iter().map(|name| name.replace('\\', "/")).collect();
        let mut seen = HashSet::new();
        ensure!(
            !archive.has_duplicate_names()
                && names.iter().all(|name| name.ends_with('/') || seen.insert(name)),
            "{self}: holds two entries of one name, so there is no telling which is meant; unpack it"
        );
        let archive = Arc::new(Mutex::new(archive));
        let stored = |(index, name): (usize, String)| {
            let path = self.path.join(name.trim_start_matches('/'));
            (name, Stored { path, place: Place::Zip(archive.clone(), index) })
        };
        Ok(names.into_iter().enumerate().map(stored).collect())
    }
}

/// Those that are not UTF-8 are decoded together, since one name is too short to show its encoding.
pub fn decode_names<'a>(names: impl Iterator<Item = &'a [u8]>) -> Vec<String> {
    let names: Vec<&[u8]> = names.collect();
    let legacy = names.iter().filter(|name| str::from_utf8(name).is_err());
    let joined: Vec<u8> =
        legacy.flat_map(|name| name.iter().filter(|&&byte| byte >= b' ').chain(b"\n")).copied().collect();
    // The first line keeps a name from passing for a byte order mark.
    let joined = [b"\n\n", &joined[..]].concat();
    let decoded = text::decode(&joined);
    let mut decoded = decoded.split('\n').skip(2);
    names
        .iter()
        .map(|name| str::from_utf8(name).ok().or_else(|| decoded.next()).unwrap_or("_").to_owned())
        .collect()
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

/// The files in `folder` itself, clutter apart.
pub fn files_in(folder: &Path) -> Result<Vec<Stored>> {
    let entries = fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?;
    let entries = entries.flatten().filter(|entry| !is_clutter(&entry.file_name()));
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.path()).filter(|path| path.is_file()).collect();
    paths.sort();
    Ok(paths.into_iter().map(Stored::on_disk).collect())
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
