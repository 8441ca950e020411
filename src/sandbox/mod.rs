//! Runs one command under limits, contains it and measures it.
//!
//! The judge never starts a submission itself: a child inherits its parent's peak memory, and the
//! judge holds test data. A [`Runner`] asks a small launcher process to do it instead.
#![allow(unsafe_code)]

mod bytes;
mod error;
mod execution;
mod grants;
pub mod interrupt;
mod job;
pub mod launcher;
mod runner;
mod scratch;
mod streams;
mod support;
mod wire;

#[cfg(target_os = "linux")]
#[path = "linux/mod.rs"]
mod platform;
#[cfg(target_os = "macos")]
#[path = "macos.rs"]
mod platform;
#[cfg(not(any(target_os = "linux", target_os = "macos")))]
compile_error!("wallbreak runs on Linux and macOS. On Windows, install it inside WSL.");

use std::path::PathBuf;
use std::sync::{Arc, PoisonError, RwLock};

pub use bytes::Bytes;
pub use error::Error;
pub use execution::{Ending, Execution, Stop, Usage};
pub use job::{Access, Job, Limits};
pub use runner::{Cancel, Runner, Server};
pub use scratch::{Folder, LockedFolder};
pub use support::{Protection, Support};

/// Where jobs run: what this machine can enforce, and a private folder that goes when this does.
pub struct Sandbox {
    launcher: PathBuf,
    support: Support,
    secrets: Vec<PathBuf>,
    workspace: scratch::Workspace,
    cores: RwLock<()>,
}

impl Sandbox {
    /// `secrets` are paths that stay unreadable even when they lie inside a folder that programs may
    /// read, such as `/usr`.
    pub fn new(support: Support, secrets: &[PathBuf]) -> Result<Arc<Self>, Error> {
        // The launcher is this same binary. Linux can name it even after an upgrade has replaced the file.
        let link = Some(PathBuf::from("/proc/self/exe")).filter(|link| link.exists());
        let launcher =
            link.map_or_else(std::env::current_exe, Ok).map_err(Error::harness("find its own binary"))?;
        let workspace = scratch::Workspace::create()?;
        let secrets = secrets.iter().map(PathBuf::as_path).chain([workspace.path()]);
        let secrets = secrets.filter_map(|path| path.canonicalize().ok()).collect();
        Ok(Arc::new(Self { launcher, support, secrets, workspace, cores: RwLock::new(()) }))
    }

    pub fn support(&self) -> Support {
        self.support
    }

    /// A new empty folder, removed when dropped.
    pub fn folder(&self) -> Result<Folder, Error> {
        self.workspace.folder()
    }

    /// Does `work` beside other work, but not beside any that asked to be [`alone`](Self::alone).
    pub fn shared<T>(&self, work: impl FnOnce() -> T) -> T {
        let _turn = self.cores.read().unwrap_or_else(PoisonError::into_inner);
        work()
    }

    /// Does `work` while nothing else of ours runs.
    pub fn alone<T>(&self, work: impl FnOnce() -> T) -> T {
        let _turn = self.cores.write().unwrap_or_else(PoisonError::into_inner);
        work()
    }
}
