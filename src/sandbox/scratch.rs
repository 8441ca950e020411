//! Temporary folders that are removed however a run ends: at the latest, by the next one.

use std::fs::{self, File, Permissions};
use std::io::{self, Read};
use std::os::unix::fs::{MetadataExt, OpenOptionsExt, PermissionsExt, symlink};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, SystemTime};

use super::{Bytes, Error};

const PREFIX: &str = "wallbreak-scratch-";

/// Holds all the folders of one invocation.
pub struct Workspace {
    root: LockedFolder,
    next: AtomicU64,
}

impl Workspace {
    pub fn create() -> Result<Self, Error> {
        let temp = std::env::temp_dir();
        let what = format!("make a scratch folder in {} (TMPDIR chooses the place)", temp.display());
        let root = temp.canonicalize().and_then(|temp| LockedFolder::create(&temp, PREFIX));
        Ok(Self { root: root.map_err(Error::harness(&what))?, next: AtomicU64::new(0) })
    }

    pub fn path(&self) -> &Path {
        self.root.path()
    }

    pub fn folder(&self) -> Result<Folder, Error> {
        let path = self.path().join(self.next.fetch_add(1, Ordering::Relaxed).to_string());
        fs::create_dir(&path).map_err(Error::harness("make a scratch folder"))?;
        Ok(Folder(path))
    }
}

/// A private folder whose lock tells other invocations that it is in use.
pub struct LockedFolder {
    folder: Folder,
    _lock: File,
}

impl LockedFolder {
    const RANDOM_LETTERS: usize = 6;

    /// Also removes the folders of this `prefix` that killed runs left in `parent`.
    pub fn create(parent: &Path, prefix: &str) -> io::Result<Self> {
        remove_abandoned(parent, prefix);
        let mut builder = tempfile::Builder::new();
        builder.prefix(prefix).rand_bytes(Self::RANDOM_LETTERS).permissions(Permissions::from_mode(0o700));
        loop {
            let folder = Folder(builder.tempdir_in(parent)?.keep());
            // Until it is locked, another invocation can take it for abandoned and remove it.
            let lock = match File::open(&folder.0) {
                Err(error) if error.kind() == io::ErrorKind::NotFound => continue,
                opened => opened?,
            };
            // Where locks do not work, nobody can take one to remove it either.
            let _ = lock.lock();
            if folder.0.exists() {
                return Ok(Self { folder, _lock: lock });
            }
        }
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }
}

fn remove_abandoned(parent: &Path, prefix: &str) {
    let me = rustix::process::geteuid().as_raw();
    for entry in fs::read_dir(parent).into_iter().flatten().flatten() {
        if entry.file_name().as_encoded_bytes().starts_with(prefix.as_bytes())
            && entry.file_name().len() == prefix.len() + LockedFolder::RANDOM_LETTERS
            && entry.metadata().is_ok_and(|found| found.is_dir() && found.uid() == me)
            && let Ok(lock) = File::open(entry.path())
            && lock.try_lock().is_ok()
        {
            let _ = remove(&entry.path());
        }
    }
}

/// A folder that is removed when dropped.
#[derive(Debug)]
pub struct Folder(PathBuf);

impl Folder {
    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        let _ = remove(&self.0);
    }
}

/// A submission's working folder. It is emptied between runs and not made anew, since Landlock's
/// rules follow the inode.
pub struct Scratch {
    pub folder: Folder,
    handle: File,
}

impl Scratch {
    pub fn new(folder: Folder) -> io::Result<Self> {
        let scratch = Self { handle: File::open(folder.path())?, folder };
        scratch.empty()?;
        Ok(scratch)
    }

    pub fn put(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let path = self.folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap_or(&path))?;
        fs::write(path, bytes)
    }

    /// Removes a regular file, and returns up to one byte more of it than `most`. A link could lead to the answers.
    pub fn take(&self, name: &str, most: Bytes) -> Option<Vec<u8>> {
        let path = self.folder.path().join(name);
        let file =
            File::options().read(true).custom_flags(libc::O_NOFOLLOW | libc::O_NONBLOCK).open(&path).ok()?;
        let _ = fs::remove_file(path);
        if !file.metadata().ok()?.is_file() {
            return None;
        }
        let mut bytes = Vec::new();
        file.take(most.0 + 1).read_to_end(&mut bytes).ok()?;
        Some(bytes)
    }

    /// Removes what a run left, and names one such file.
    pub fn empty(&self) -> io::Result<Option<String>> {
        // An emptied folder is given a time long past. Adding or removing an entry changes that time,
        // and looking at it costs far less than listing the folder.
        let emptied = SystemTime::UNIX_EPOCH + Duration::from_secs(1_000_000_000);
        if self.handle.metadata()?.modified()? == emptied {
            return Ok(None);
        }
        let (link, mut left) = (self.folder.path().join("dev"), None);
        for entry in fs::read_dir(self.folder.path())? {
            let entry = entry?;
            remove(&entry.path())?;
            if entry.path() != link {
                left = Some(entry.file_name().to_string_lossy().into_owned());
            }
        }
        // Programs that read `dev/stdin`, with no leading slash, work where a judge runs them in `/`.
        symlink("/dev", &link)?;
        // Where this fails, the folder is simply listed every time.
        let _ = self.handle.set_modified(emptied);
        Ok(left)
    }
}

/// Removes a file or a tree, even one whose folders were made without permissions.
fn remove(path: &Path) -> io::Result<()> {
    if !path.symlink_metadata()?.is_dir() {
        return fs::remove_file(path);
    }
    fs::remove_dir_all(path).or_else(|_| {
        let mut folders = vec![path.to_owned()];
        while let Some(folder) = folders.pop() {
            fs::set_permissions(&folder, Permissions::from_mode(0o700))?;
            let entries = fs::read_dir(&folder)?.flatten();
            folders.extend(
                entries
                    .filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_dir()))
                    .map(|entry| entry.path()),
            );
        }
        fs::remove_dir_all(path)
    })
}
