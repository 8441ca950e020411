//! Keeps what builds produce. Each is one checksummed archive that appears by a rename and is unpacked
//! before use, so parallel runs, kills and evictions need no locks.

use std::fs::{self, File};
use std::io::{self, BufReader, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use crate::hash::Hasher;
use crate::sandbox::Bytes;

/// Its number changes with the layout. Other versions' entries are then simply not found.
const BUILDS: &str = "builds-1";
const CAPACITY: Bytes = Bytes::mib(256);
/// Precompiled headers, of 60 to 150 MB each, have room of their own.
const HEADERS: &str = "headers-1";
const HEADER_CAPACITY: Bytes = Bytes::mib(512);
const MOST_ENTRIES: usize = 2000;

/// A cache that cannot be written is no error: everything is then built afresh.
#[derive(Clone)]
pub struct Cache {
    root: Option<PathBuf>,
    capacity: Bytes,
}

/// `wallbreak` in the folder that an XDG variable names, or in its default under the home folder.
pub fn user_folder(variable: &str, default: &str) -> Option<PathBuf> {
    Some(folder_in(variable).or_else(|| Some(std::env::home_dir()?.join(default)))?.join("wallbreak"))
}

/// An empty variable counts as unset.
fn folder_in(variable: &str) -> Option<PathBuf> {
    std::env::var_os(variable).filter(|folder| !folder.is_empty()).map(PathBuf::from)
}

impl Cache {
    pub fn open() -> Self {
        let root = folder_in("WALLBREAK_CACHE").or_else(|| user_folder("XDG_CACHE_HOME", ".cache"));
        let root = root
            .filter(|root| fs::create_dir_all(root.join(BUILDS)).is_ok())
            .and_then(|root| root.canonicalize().ok());
        Self { root, capacity: CAPACITY }
    }

    pub fn root(&self) -> Option<&Path> {
        self.root.as_deref()
    }

    pub fn key<'a>(parts: impl IntoIterator<Item = &'a str>) -> String {
        let mut hash = Hasher::default();
        parts.into_iter().for_each(|part| hash.add_part(part));
        hash.finish()
    }

    /// A folder that a toolchain keeps from build to build.
    pub fn shared(&self, language: &str) -> Option<PathBuf> {
        let folder = self.root()?.join("shared").join(&Self::key([language])[..16]);
        fs::create_dir_all(&folder).ok()?;
        rustix::fs::access(&folder, rustix::fs::Access::WRITE_OK).is_ok().then_some(folder)
    }

    pub fn holds(&self, key: &str) -> bool {
        self.entry(key).is_some_and(|entry| entry.exists())
    }

    /// Unpacks an entry into `folder`. False if there is none, or it is damaged.
    pub fn restore(&self, key: &str, folder: &Path) -> bool {
        let is_hit = self.entry(key).and_then(|entry| File::open(entry).ok()).is_some_and(|file| {
            let _ = file.set_modified(SystemTime::now());
            ZipArchive::new(BufReader::new(file)).and_then(|mut archive| archive.extract(folder)).is_ok()
        });
        tracing::debug!(key, "cache {}", if is_hit { "hit" } else { "miss" });
        is_hit
    }

    /// Stores the files under `folder`, except `inputs`.
    pub fn store(&self, key: &str, folder: &Path, inputs: &[&str]) {
        if let Some(entry) = self.entry(key) {
            let result = pack(folder, inputs, &entry);
            tracing::debug!(key, ?result, "cache store");
            evict(entry.parent().unwrap_or(&entry), self.capacity);
        }
    }

    /// The precompiled header of this key, which builds read where it lies.
    pub fn header(&self, key: &str) -> Option<PathBuf> {
        let path = self.header_entry(key)?;
        let file =
            File::open(&path).ok().filter(|file| file.metadata().is_ok_and(|found| found.len() > 0))?;
        let _ = file.set_modified(SystemTime::now());
        Some(path)
    }

    /// Leaves an empty entry for a header that was wanted. True if there was one already.
    pub fn note_header(&self, key: &str) -> bool {
        let Some(path) = self.header_entry(key) else { return false };
        let _ = fs::create_dir_all(path.parent().unwrap_or(&path));
        File::create_new(path).is_err_and(|error| error.kind() == io::ErrorKind::AlreadyExists)
    }

    pub fn store_header(&self, key: &str, file: &Path) {
        let Some(entry) = self.header_entry(key) else { return };
        let folder = entry.parent().unwrap_or(&entry);
        let copy = || -> anyhow::Result<()> {
            let draft = tempfile::NamedTempFile::new_in(folder)?;
            fs::copy(file, draft.path())?;
            // It has no checksum, so it must be whole on the disk before it has its name.
            draft.as_file().sync_data()?;
            Ok(draft.persist(&entry).map(drop)?)
        };
        let result = copy();
        tracing::debug!(key, ?result, "header store");
        evict(folder, HEADER_CAPACITY);
    }

    fn header_entry(&self, key: &str) -> Option<PathBuf> {
        Some(self.root()?.join(HEADERS).join(key))
    }

    fn entry(&self, key: &str) -> Option<PathBuf> {
        Some(self.root()?.join(BUILDS).join(key))
    }
}

/// Least recently used first. What a killed run left half written goes the same way.
fn evict(folder: &Path, capacity: Bytes) {
    let Ok(entries) = fs::read_dir(folder) else { return };
    let mut entries: Vec<_> =
        entries.flatten().filter_map(|entry| Some((entry.metadata().ok()?, entry.path()))).collect();
    entries.sort_by_key(|(found, _)| std::cmp::Reverse(found.modified().ok()));
    let mut kept = 0;
    for (index, (found, path)) in entries.iter().enumerate() {
        kept += found.len();
        if kept > capacity.0 || index >= MOST_ENTRIES {
            tracing::debug!(?path, "cache eviction");
            let _ = fs::remove_file(path);
        }
    }
}

fn pack(folder: &Path, inputs: &[&str], entry: &Path) -> anyhow::Result<()> {
    let draft = tempfile::NamedTempFile::new_in(entry.parent().unwrap_or(entry))?;
    let mut archive = ZipWriter::new(BufWriter::new(draft.as_file()));
    let options =
        SimpleFileOptions::default().compression_method(CompressionMethod::Stored).unix_permissions(0o755);
    for file in walkdir::WalkDir::new(folder) {
        let file = file?;
        let name = file.path().strip_prefix(folder)?.to_string_lossy();
        if file.file_type().is_file() && !inputs.contains(&&*name) {
            archive.start_file(name, options)?;
            io::copy(&mut File::open(file.path())?, &mut archive)?;
        }
    }
    archive.finish()?.flush()?;
    draft.persist(entry)?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use tempfile::TempDir;

    use super::*;

    fn cache_with(root: &TempDir, keys: &[&str]) -> Cache {
        fs::create_dir_all(root.path().join(BUILDS)).unwrap();
        let cache = Cache { root: Some(root.path().to_owned()), capacity: Bytes(25_000) };
        let built = TempDir::new().unwrap();
        fs::write(built.path().join("main"), [7; 10_000]).unwrap();
        for (age, key) in (1..).zip(keys) {
            cache.store(key, built.path(), &[]);
            let long_ago = SystemTime::UNIX_EPOCH + std::time::Duration::from_secs(age);
            File::open(cache.entry(key).unwrap()).unwrap().set_modified(long_ago).unwrap();
        }
        cache
    }

    #[test]
    fn the_least_recently_used_build_goes_first() {
        let (root, out) = (TempDir::new().unwrap(), TempDir::new().unwrap());
        assert!(cache_with(&root, &["a", "b"]).restore("a", out.path()));
        assert_eq!(fs::read(out.path().join("main")).unwrap(), [7; 10_000]);
        let cache = cache_with(&root, &["c"]);
        assert_eq!(["a", "b", "c"].map(|key| cache.holds(key)), [true, false, true]);
    }

    #[test]
    fn a_damaged_entry_is_a_miss() {
        let (root, out) = (TempDir::new().unwrap(), TempDir::new().unwrap());
        let cache = cache_with(&root, &["a"]);
        let mut bytes = fs::read(cache.entry("a").unwrap()).unwrap();
        bytes[5000] = 8;
        fs::write(cache.entry("a").unwrap(), bytes).unwrap();
        assert!(!cache.restore("a", out.path()));
    }
}
