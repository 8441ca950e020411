//! Reads processes' figures from `/proc`.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::Duration;

use rustix::process::Pid;

use crate::sandbox::Bytes;
use crate::sandbox::execution::Sample;
use crate::sandbox::wire::Activity;

/// The numeric fields of a `stat` file.
struct Stat(Vec<u64>);

/// Numbered as in proc(5).
impl Stat {
    const PARENT: usize = 4;
    const MINOR_FAULTS: usize = 10;
    const TIMES: std::ops::RangeInclusive<usize> = 14..=17;
    const THREADS: usize = 20;
    const RESIDENT_PAGES: usize = 24;

    fn read(folder: &Path) -> Option<Self> {
        let bytes = fs::read(folder.join("stat")).ok()?;
        // The second field is a name of the program's choosing.
        let fields = str::from_utf8(bytes.rsplit(|&byte| byte == b')').next()?).ok()?;
        Some(Self(fields.split_whitespace().map(|field| field.parse().unwrap_or(0)).collect()))
    }

    fn field(&self, number: usize) -> u64 {
        self.0.get(number - 3).copied().unwrap_or(0)
    }
}

fn folder(pid: Pid) -> PathBuf {
    format!("/proc/{}", pid.as_raw_pid()).into()
}

fn threads(pid: Pid) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(folder(pid).join("task")).into_iter().flatten().flatten().map(|entry| entry.path())
}

fn parse_pid(text: &str) -> Option<Pid> {
    Pid::from_raw(text.parse().ok()?)
}

pub fn sample(pid: Pid, memory_limit: Bytes) -> Option<Sample> {
    let stat = Stat::read(&folder(pid))?;
    let page = rustix::param::page_size() as u64;
    let mut pages = stat.field(Stat::RESIDENT_PAGES);
    if pages == 0 {
        // The main thread has exited, and only the others still show the memory.
        pages = threads(pid)
            .filter_map(|thread| Some(Stat::read(&thread)?.field(Stat::RESIDENT_PAGES)))
            .max()
            .unwrap_or(0);
    }
    let mut memory = Bytes(pages * page);
    // A shared mapping keeps the pages that a program drops from its resident set. It cannot hold
    // more than its size, nor more than was ever touched.
    let touched = Bytes(stat.field(Stat::MINOR_FAULTS) * page);
    if touched > memory_limit {
        memory = memory.max(shared_mappings(pid).min(touched));
    }
    let ticks: u64 = Stat::TIMES.map(|number| stat.field(number)).sum();
    let cpu = Duration::from_millis(ticks * 1000 / rustix::param::clock_ticks_per_second());
    Some(Sample { cpu, memory, threads: stat.field(Stat::THREADS) as usize })
}

fn shared_mappings(pid: Pid) -> Bytes {
    let maps = fs::read(folder(pid).join("maps")).unwrap_or_default();
    let size = |line: &str| {
        let (start, end) = line.split(' ').next()?.split_once('-')?;
        Some(u64::from_str_radix(end, 16).ok()? - u64::from_str_radix(start, 16).ok()?)
    };
    Bytes(
        String::from_utf8_lossy(&maps)
            .lines()
            .filter(|line| line.ends_with(" /dev/zero (deleted)"))
            .filter_map(size)
            .sum(),
    )
}

/// The process's resident memory, with each shared page divided among those that share it.
pub fn memory_share(pid: Pid) -> Option<Bytes> {
    let rollup = match fs::read_to_string(folder(pid).join("smaps_rollup")) {
        Err(error) if error.raw_os_error() == Some(libc::ESRCH) || !folder(pid).exists() => {
            return Some(Bytes(0));
        }
        read => read.ok()?,
    };
    let kib: u64 =
        rollup.lines().find_map(|line| line.strip_prefix("Pss:"))?.split_whitespace().next()?.parse().ok()?;
    Some(Bytes(kib * 1024))
}

/// The longest that one of the process's threads has waited for a core.
pub fn queued(pid: Pid) -> Duration {
    let wait =
        |thread: PathBuf| fs::read_to_string(thread.join("schedstat")).ok()?.split(' ').nth(1)?.parse().ok();
    Duration::from_nanos(threads(pid).filter_map(wait).max().unwrap_or(0))
}

/// By the name of the kernel's function in which each thread waits.
pub fn activity(pid: Pid) -> Activity {
    let of_thread = |thread: PathBuf| {
        let place = fs::read_to_string(thread.join("wchan")).unwrap_or_default();
        if place.contains("pipe_read") {
            return Activity::Reading;
        }
        if ["futex", "sleep", "do_wait", "pause", "sig"].iter().any(|name| place.contains(name)) {
            return Activity::Sleeping;
        }
        let stat = fs::read(thread.join("stat")).unwrap_or_default();
        match stat.rsplit(|&byte| byte == b')').next().and_then(|fields| fields.get(1)) {
            Some(b'R' | b'D') => Activity::Running,
            Some(b'S') => Activity::Unknown,
            _ => Activity::Sleeping,
        }
    };
    threads(pid).map(of_thread).max().unwrap_or(Activity::Sleeping)
}

pub fn children(pid: Pid) -> Vec<Pid> {
    static IS_LISTED: LazyLock<bool> = LazyLock::new(|| Path::new("/proc/thread-self/children").exists());
    if *IS_LISTED {
        let lists: String =
            threads(pid).filter_map(|thread| fs::read_to_string(thread.join("children")).ok()).collect();
        return lists.split_whitespace().filter_map(parse_pid).collect();
    }
    let everyone = fs::read_dir("/proc").into_iter().flatten().flatten();
    let is_child = |other: &Pid| {
        Stat::read(&folder(*other)).is_some_and(|stat| stat.field(Stat::PARENT) == pid.as_raw_pid() as u64)
    };
    everyone.filter_map(|entry| parse_pid(entry.file_name().to_str()?)).filter(is_child).collect()
}

/// The launcher's children other than `root`: descendants of it whose parents have died.
pub fn adopted(root: Pid) -> Vec<Pid> {
    let mut adopted = children(rustix::process::getpid());
    adopted.retain(|&pid| pid != root);
    adopted
}

/// The `write` calls of this process and of those that it has reaped. Only root may read a dead process's own count.
pub fn writes_with_reaped() -> u64 {
    let counts = fs::read_to_string("/proc/self/io").unwrap_or_default();
    counts.lines().find_map(|line| line.strip_prefix("syscw: ")?.parse().ok()).unwrap_or(0)
}

pub fn tasks_on_machine() -> Option<u64> {
    fs::read_to_string("/proc/loadavg").ok()?.split([' ', '/']).nth(4)?.parse().ok()
}
