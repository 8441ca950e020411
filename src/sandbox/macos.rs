//! What the sandbox needs from macOS: measurements, and no containment. `linux/` offers the same items.

use std::fs::File;
use std::io;
use std::os::fd::{AsFd, BorrowedFd};
use std::time::Duration;

use rustix::process::Pid;

use super::execution::Sample;
use super::wire::Setup;
use super::{Bytes, Support};

pub const MAXRSS_UNIT: u64 = 1;

pub fn support() -> Support {
    Support::Portable
}

/// There are never any.
pub enum Guards {}

impl Guards {
    pub fn install(_: &Setup) -> io::Result<Option<Self>> {
        Ok(None)
    }

    pub fn prepare(&mut self) -> io::Result<()> {
        match *self {}
    }

    pub unsafe fn spawn(&self, _: &mut dyn FnMut() -> i32) -> i32 {
        match *self {}
    }

    pub fn enter(&self) -> io::Result<()> {
        match *self {}
    }

    pub fn process_requests(&self) -> Option<&Self> {
        match *self {}
    }

    pub fn refuse(&self) {
        match *self {}
    }
}

impl AsFd for Guards {
    fn as_fd(&self) -> BorrowedFd<'_> {
        match *self {}
    }
}

pub fn memory_file() -> io::Result<File> {
    Err(io::ErrorKind::Unsupported.into())
}

pub fn seal(_: &File) {}

pub fn become_launcher() {}

pub fn die_with(_: Pid) -> io::Result<()> {
    Ok(())
}

pub fn writes_with_reaped() -> u64 {
    0
}

pub fn tasks_on_machine() -> Option<u64> {
    None
}

/// Orphans go to `launchd`. They are still killed with the job's group, but not measured.
pub fn adopted(_: Pid) -> Vec<Pid> {
    Vec::new()
}

pub fn children(pid: Pid) -> Vec<Pid> {
    let mut pids = [0; 256];
    // SAFETY: the size given is that of the buffer.
    unsafe {
        libc::proc_listchildpids(pid.as_raw_pid(), pids.as_mut_ptr().cast(), size_of_val(&pids) as i32)
    };
    pids.into_iter().filter_map(Pid::from_raw).collect()
}

pub fn sample(pid: Pid, _memory_limit: Bytes) -> Option<Sample> {
    let usage = usage(pid)?;
    let ticks =
        usage.ri_user_time + usage.ri_system_time + usage.ri_child_user_time + usage.ri_child_system_time;
    // SAFETY: zeroes are a valid structure of integers, and the size given is its own.
    let task = unsafe {
        let mut task: libc::proc_taskinfo = std::mem::zeroed();
        libc::proc_pidinfo(
            pid.as_raw_pid(),
            libc::PROC_PIDTASKINFO,
            0,
            (&raw mut task).cast(),
            size_of_val(&task) as i32,
        );
        task
    };
    Some(Sample {
        cpu: duration(ticks),
        memory: Bytes(usage.ri_resident_size),
        threads: task.pti_threadnum as usize,
    })
}

pub fn memory_share(pid: Pid) -> Option<Bytes> {
    usage(pid).map(|usage| Bytes(usage.ri_phys_footprint))
}

pub fn activity(_: Pid) -> super::wire::Activity {
    super::wire::Activity::Unknown
}

pub fn queued(pid: Pid) -> Duration {
    let waiting = |usage: libc::rusage_info_v4| {
        usage.ri_runnable_time.saturating_sub(usage.ri_user_time + usage.ri_system_time)
    };
    duration(usage(pid).map_or(0, waiting))
}

fn usage(pid: Pid) -> Option<libc::rusage_info_v4> {
    // SAFETY: zeroes are a valid structure of integers, and it is the one that this flavour fills in.
    unsafe {
        let mut usage: libc::rusage_info_v4 = std::mem::zeroed();
        (libc::proc_pid_rusage(pid.as_raw_pid(), libc::RUSAGE_INFO_V4, (&raw mut usage).cast()) == 0)
            .then_some(usage)
    }
}

/// Times are in Mach ticks, which on Apple silicon are not nanoseconds.
fn duration(ticks: u64) -> Duration {
    unsafe extern "C" {
        fn mach_timebase_info(ratio: *mut [u32; 2]) -> i32;
    }
    let mut ratio = [1, 1];
    // SAFETY: the structure is two 32-bit integers, numerator first.
    unsafe { mach_timebase_info(&mut ratio) };
    Duration::from_nanos(ticks * u64::from(ratio[0]) / u64::from(ratio[1]))
}
