//! The job's processes: measures them together, kills them and reaps them.

use std::time::Duration;

use rustix::process::{Pid, Signal, WaitId, WaitIdOptions};

use crate::sandbox::wire::Activity;
use crate::sandbox::{Bytes, Ending, Limits, platform};

/// The live processes at one moment.
#[derive(Default)]
pub struct Snapshot {
    pub cpu: Duration,
    pub memory: Bytes,
    pub processes: usize,
    pub threads: usize,
}

/// The kernel's final figures for the processes reaped so far.
#[derive(Clone, Copy, Default)]
pub struct Totals {
    pub cpu: Duration,
    pub memory: Bytes,
}

pub struct Tree {
    root: Pid,
    is_single: bool,
    reaped: Totals,
    ending: Option<Ending>,
}

impl Tree {
    /// `is_single` says that the root cannot have started any process.
    pub fn new(root: Pid, is_single: bool) -> Self {
        Self { root, is_single, reaped: Totals::default(), ending: None }
    }

    /// Whether the root has exited. It is left unreaped, so that its id is not reused before the kill.
    pub fn has_ended(&self) -> bool {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        !matches!(rustix::process::waitid(WaitId::Pid(self.root), options), Ok(None))
    }

    pub fn snapshot(&mut self, limits: Limits) -> Snapshot {
        if !self.is_single {
            // Orphans are ours, and one that has exited must not count as a process.
            for orphan in platform::adopted(self.root) {
                self.reap(orphan.as_raw_pid(), libc::WNOHANG);
            }
        }
        let members = self.members(Limits::PROCESSES + 1);
        let mut snapshot = Snapshot { cpu: self.reaped.cpu, processes: members.len(), ..Snapshot::default() };
        for sample in members.iter().filter_map(|&pid| platform::sample(pid, limits.memory)) {
            snapshot.cpu += sample.cpu;
            snapshot.memory.0 += sample.memory.0;
            snapshot.threads += sample.threads;
        }
        if members.len() > 1 && snapshot.memory > limits.memory {
            // The sum counts pages shared after a fork several times. This is exact, but slow.
            let shares: Option<u64> = members.iter().map(|&pid| Some(platform::memory_share(pid)?.0)).sum();
            snapshot.memory = shares.map_or(snapshot.memory, Bytes);
        }
        snapshot
    }

    /// The longest that any one thread has waited for a core.
    pub fn queued(&self) -> Duration {
        self.members(Limits::PROCESSES).into_iter().map(platform::queued).max().unwrap_or_default()
    }

    pub fn activity(&self) -> Activity {
        self.members(Limits::PROCESSES).into_iter().map(platform::activity).max().unwrap_or_default()
    }

    /// Kills whatever is left and waits until it is gone.
    pub fn finish(mut self) -> (Ending, Totals) {
        let _ = rustix::process::kill_process_group(self.root, Signal::KILL);
        let _ = rustix::process::kill_process(self.root, Signal::KILL);
        self.reap(self.root.as_raw_pid(), 0);
        // Those that left the group come to us as their parents die. Only our own children are
        // signalled, since their ids cannot be reused until we reap them.
        while !self.is_single {
            let orphans = platform::adopted(self.root);
            for &orphan in &orphans {
                let _ = rustix::process::kill_process_group(orphan, Signal::KILL);
                let _ = rustix::process::kill_process(orphan, Signal::KILL);
            }
            for orphan in &orphans {
                self.reap(orphan.as_raw_pid(), 0);
            }
            if orphans.is_empty() {
                break;
            }
        }
        (self.ending.unwrap_or(Ending::Signal(libc::SIGKILL)), self.reaped)
    }

    /// Parents come before their children, so that time passed up by a `wait` is not counted twice.
    fn members(&self, most: usize) -> Vec<Pid> {
        let mut members = vec![self.root];
        if !self.is_single {
            members.extend(platform::adopted(self.root));
            let mut next = 0;
            while next < members.len() && members.len() < most {
                members.extend(platform::children(members[next]));
                next += 1;
            }
        }
        members.truncate(most);
        members
    }

    fn reap(&mut self, pid: i32, options: i32) {
        let mut status = 0;
        // SAFETY: zeroes are a valid `rusage`.
        let mut usage: libc::rusage = unsafe { std::mem::zeroed() };
        loop {
            // SAFETY: both pointers are to locals that outlive the call.
            match unsafe { libc::wait4(pid, &mut status, options, &mut usage) } {
                1.. => break,
                -1 if std::io::Error::last_os_error().kind() == std::io::ErrorKind::Interrupted => {}
                _ => return,
            }
        }
        let time = |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
        self.reaped.cpu += time(usage.ru_utime) + time(usage.ru_stime);
        self.reaped.memory = self.reaped.memory.max(Bytes(usage.ru_maxrss as u64 * platform::MAXRSS_UNIT));
        if pid == self.root.as_raw_pid() && self.ending.is_none() {
            self.ending = Some(match libc::WIFSIGNALED(status) {
                true => Ending::Signal(libc::WTERMSIG(status)),
                false => Ending::Exit(libc::WEXITSTATUS(status)),
            });
        }
    }
}
