//! Builds output in a hidden folder beside its target, then puts it in place with one rename.

use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use rustix::fs::{CWD, RenameFlags, renameat_with};
use rustix::io::Errno;

use super::{Packing, manifest};
use crate::dataset::atomic::folder_of;
use crate::sandbox::LockedFolder;

const PREFIX: &str = ".wallbreak-partial-";

pub struct Staging {
    /// As the user named it.
    shown: PathBuf,
    target: PathBuf,
    packing: Packing,
    folder: LockedFolder,
}

impl Staging {
    /// Fails at once if `path` may not be replaced.
    pub fn begin(path: &Path, packing: Packing) -> Result<Self> {
        // A link stays, and what it leads to is replaced.
        let target = path.canonicalize().or_else(|_| std::path::absolute(path))?;
        check_replaceable(path, &target, packing)?;
        let parent = folder_of(&target);
        let folder = fs::create_dir_all(parent).and_then(|()| LockedFolder::create(parent, PREFIX));
        let folder = folder.with_context(|| format!("cannot write in {}", parent.display()))?;
        Ok(Self { shown: path.to_owned(), target, packing, folder })
    }

    /// Where to build the output.
    pub fn output(&self) -> PathBuf {
        self.scratch("output")
    }

    /// Where to build a part of it.
    pub fn scratch(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Replaces the target. Earlier output ends up in the hidden folder, and is removed with it.
    pub fn commit(self) -> Result<()> {
        // The target may have gained a file while the output was being built.
        check_replaceable(&self.shown, &self.target, self.packing)?;
        self.swap().with_context(|| format!("cannot put the output at {}", self.shown.display()))
    }

    fn swap(&self) -> std::io::Result<()> {
        let output = self.output();
        let Some(earlier) = self.target.metadata().ok().filter(fs::Metadata::is_dir) else {
            return fs::rename(output, &self.target);
        };
        // A setter who hid the folder from contestants wants it to stay hidden.
        fs::set_permissions(&output, earlier.permissions())?;
        match renameat_with(CWD, &output, CWD, &self.target, RenameFlags::EXCHANGE) {
            // Without an exchange the target is absent for a moment, but never partial.
            Err(Errno::INVAL | Errno::NOSYS | Errno::NOTSUP) => {
                let aside = self.scratch("earlier");
                fs::rename(&self.target, &aside)?;
                fs::rename(&output, &self.target).inspect_err(|_| drop(fs::rename(&aside, &self.target)))
            }
            exchanged => Ok(exchanged?),
        }
    }
}

fn check_replaceable(shown: &Path, target: &Path, packing: Packing) -> Result<()> {
    let Ok(found) = target.symlink_metadata() else { return Ok(()) };
    let shown = shown.display();
    let checked = match packing {
        Packing::Folder if found.is_dir() => manifest::check_folder(target),
        Packing::Zip if found.is_file() => manifest::check_zip(target),
        Packing::Folder => Err(anyhow::anyhow!("it is not a folder")),
        Packing::Zip => Err(anyhow::anyhow!("it is not a zip")),
    };
    if let Err(cause) = checked {
        bail!("will not replace {shown}: {cause:#}; move that away, or choose another --out");
    }
    let is_mount = found.is_dir() && folder_of(target).metadata()?.dev() != found.dev();
    let is_current = std::env::current_dir().is_ok_and(|current| current.starts_with(target));
    ensure!(
        !is_mount && !is_current,
        "{shown} is a mount point or holds the working folder, so it cannot be replaced in one step; \
         name a new folder inside it"
    );
    Ok(())
}
