//! The launcher: a small single-threaded process that starts one job for each request, and watches it.

mod spawn;
mod tree;
mod watch;

use std::fs::File;
use std::io;
use std::os::fd::{AsFd, OwnedFd, RawFd};
use std::os::unix::net::UnixStream;

use rustix::event::{PollFd, PollFlags};
use rustix::io::{Errno, FdFlags};

use super::wire::{self, Instruction, Reply, Setup};
use super::{interrupt, platform};
use spawn::Spawner;
use watch::{Request, Watcher};

/// Serves as a launcher and exits, if this process was started as one. Call it first in `main`.
pub fn serve_if_asked() {
    if std::env::args_os().nth(1).is_some_and(|flag| flag == wire::LAUNCHER_FLAG) {
        close_inherited_files();
        let served = io::stdin().as_fd().try_clone_to_owned().and_then(|socket| serve(&socket.into()));
        std::process::exit(i32::from(served.is_err()));
    }
}

fn serve(socket: &UnixStream) -> io::Result<()> {
    let (setup, _) = wire::receive::<Setup>(socket)?;
    // A failure is the answer to each request, so that the runner hears its cause.
    let mut ready = prepare(&setup);
    while !interrupt::requested() {
        // A blocked read would also be woken when the judge takes our reply, which slows every run.
        if rustix::event::poll(&mut [PollFd::new(socket, PollFlags::IN)], None) == Err(Errno::INTR) {
            continue;
        }
        let (Instruction::Start(start), files) = wire::receive(socket)? else { continue };
        let reply = match &mut ready {
            Ok((spawner, watcher)) => standard_files(files)
                .and_then(|files| {
                    watcher.run(spawner, Request { files: &files, start: &start, judge: socket })
                })
                .unwrap_or_else(|error| Reply::Failed(format!("cannot run the program: {error}"))),
            Err(error) => {
                Reply::Failed(format!("cannot set up the sandbox (--sandbox off does without): {error}"))
            }
        };
        wire::send(socket, &reply, &[])?;
    }
    Ok(())
}

fn prepare(setup: &Setup) -> io::Result<(Spawner, Watcher)> {
    // Out of the terminal's reach: Ctrl-C, or a kill of the judge's group, must leave us to clean up.
    rustix::process::setsid()?;
    reset_signals();
    interrupt::catch().map_err(io::Error::other)?;
    platform::become_launcher();
    if let Some(confinement) = &setup.confinement {
        std::env::set_current_dir(&confinement.folder)?;
    }
    Ok((Spawner::new(setup)?, Watcher::new(setup)?))
}

fn standard_files(files: Vec<OwnedFd>) -> io::Result<[File; 3]> {
    for file in &files {
        rustix::io::fcntl_setfd(file, FdFlags::CLOEXEC)?;
    }
    let files: [_; 3] =
        files.try_into().map_err(|_| io::Error::other("its standard files did not arrive"))?;
    Ok(files.map(File::from))
}

/// Whatever the judge's own parent left open must not reach a submission.
fn close_inherited_files() {
    let entries = std::fs::read_dir("/dev/fd").into_iter().flatten().flatten();
    let open: Vec<RawFd> = entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok()).collect();
    for file in open.into_iter().filter(|&file| file > libc::STDERR_FILENO) {
        // SAFETY: nothing in this process owns a descriptor yet.
        unsafe { libc::close(file) };
    }
}

/// Ignored and blocked signals survive `exec`, and Rust itself ignores SIGPIPE.
fn reset_signals() {
    // SAFETY: the set is initialised before use, and no other thread or handler of ours exists yet.
    unsafe {
        let mut none = std::mem::zeroed();
        libc::sigemptyset(&mut none);
        libc::sigprocmask(libc::SIG_SETMASK, &none, std::ptr::null_mut());
        for signal in 1..32 {
            libc::signal(signal, libc::SIG_DFL);
        }
    }
}
