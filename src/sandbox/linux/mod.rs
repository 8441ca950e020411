//! What the sandbox needs from Linux. `macos.rs` offers the same items.

mod bpf;
mod files;
mod guards;
mod procfs;
mod syscalls;

use std::fs::File;
use std::io;

use rustix::fs::{MemfdFlags, SealFlags};
use rustix::process::{Pid, Signal};

use super::Support;
pub use guards::Guards;
pub use procfs::{
    activity, adopted, children, memory_share, queued, sample, tasks_on_machine, writes_with_reaped,
};

pub const MAXRSS_UNIT: u64 = 1024;

pub fn support() -> Support {
    if bpf::is_available() && memory_file().is_ok() {
        Support::Linux { landlock: files::landlock_abi() }
    } else {
        Support::Portable
    }
}

pub fn memory_file() -> io::Result<File> {
    Ok(rustix::fs::memfd_create("wallbreak", MemfdFlags::CLOEXEC | MemfdFlags::ALLOW_SEALING)?.into())
}

/// Not `WRITE`, which before Linux 6.7 also refuses the read-only shared mapping that fast readers use.
pub fn seal(file: &File) {
    // The copy is the run's own, so an old kernel's refusal costs nothing.
    let _ = rustix::fs::fcntl_add_seals(
        file,
        SealFlags::FUTURE_WRITE | SealFlags::GROW | SealFlags::SHRINK | SealFlags::SEAL,
    );
}

/// Each step only helps, so none is required to work.
pub fn become_launcher() {
    let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
    // `killall wallbreak` should leave us to clean up.
    let _ = rustix::thread::set_name(c"wb-launcher");
}

/// Has the calling child killed if the launcher dies.
pub fn die_with(launcher: Pid) -> io::Result<()> {
    rustix::process::set_parent_process_death_signal(Some(Signal::KILL))?;
    if rustix::process::getppid() == Some(launcher) { Ok(()) } else { Err(rustix::io::Errno::SRCH.into()) }
}
