//! A run's stdin, stdout and stderr. They are files, not pipes: Node loses output on a pipe, programs
//! map or measure their input, and a lingering child would hold a pipe open.

use std::fs::{File, FileTimes};
use std::io::{self, Seek};
use std::os::fd::{AsFd, BorrowedFd};
use std::os::unix::fs::{FileExt, MetadataExt};
use std::time::SystemTime;

use rustix::fs::OFlags;

use super::{Bytes, Sandbox, Support, platform};

pub struct Streams {
    pub stdin: File,
    pub stdout: File,
    pub stderr: File,
}

impl Streams {
    /// Three files with no names, of which the first holds `input`.
    pub fn new(sandbox: &Sandbox, input: &[u8]) -> io::Result<Self> {
        let blank = || Self::blank(sandbox);
        let streams = Self { stdin: blank()?, stdout: blank()?, stderr: blank()? };
        streams.stdin.write_all_at(input, 0)?;
        streams.mark_unread();
        Ok(streams)
    }

    pub fn blank(sandbox: &Sandbox) -> io::Result<File> {
        match sandbox.support {
            Support::Linux { .. } => platform::memory_file(),
            Support::Portable => tempfile::tempfile_in(sandbox.workspace.path()),
        }
    }

    /// The offset does not always tell: at its exit, a C program gives back what it has not used.
    pub fn was_stdin_read(&self) -> bool {
        (&self.stdin).stream_position().is_ok_and(|offset| offset > 0)
            || self.stdin.metadata().is_ok_and(|found| found.atime() != 0)
    }

    fn mark_unread(&self) {
        let _ = self.stdin.set_times(FileTimes::new().set_accessed(SystemTime::UNIX_EPOCH));
    }

    /// As [`Self::new`], with stdin read-only where the system can make it so.
    pub fn sealed(sandbox: &Sandbox, input: &[u8]) -> io::Result<Self> {
        let streams = Self::new(sandbox, input)?;
        if sandbox.support != Support::Portable {
            platform::seal(&streams.stdin);
        }
        Ok(streams)
    }

    /// Makes them as new, whatever the last run did to them. That costs far less than new files do.
    pub fn reset(&self, input: &[u8]) -> io::Result<()> {
        for mut file in [&self.stdin, &self.stdout, &self.stderr] {
            rustix::fs::fcntl_setfl(file, OFlags::empty())?;
            file.rewind()?;
        }
        // Writing first keeps the page that the last input had.
        self.stdin.write_all_at(input, 0)?;
        self.stdin.set_len(input.len() as u64)?;
        self.mark_unread();
        self.stdout.set_len(0)?;
        self.stderr.set_len(0)
    }

    pub fn descriptors(&self) -> [BorrowedFd<'_>; 3] {
        [&self.stdin, &self.stdout, &self.stderr].map(AsFd::as_fd)
    }
}

pub fn size(file: &File) -> Bytes {
    Bytes(file.metadata().map_or(0, |found| found.len()))
}

pub fn head(file: &File, most: Bytes) -> io::Result<Vec<u8>> {
    read(file, 0, size(file).min(most).0)
}

pub fn tail(file: &File, most: Bytes) -> io::Result<Vec<u8>> {
    let end = size(file).0;
    read(file, end.saturating_sub(most.0), end)
}

fn read(file: &File, start: u64, end: u64) -> io::Result<Vec<u8>> {
    let mut bytes = vec![0; (end - start) as usize];
    file.read_exact_at(&mut bytes, start)?;
    Ok(bytes)
}
