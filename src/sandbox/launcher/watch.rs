//! Watches one run against its limits.

use std::fs::File;
use std::io::{self, Read};
use std::os::fd::AsRawFd;
use std::os::unix::net::UnixStream;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec};

use super::spawn::{NOT_STARTED, NotStarted, Spawner};
use super::tree::Tree;
use crate::sandbox::wire::{self, Finished, Instruction, Reply, Setup, Start, Status};
use crate::sandbox::{Bytes, Ending, Limits, Stop, Usage, interrupt, platform, streams};

/// At this period a program overshoots its memory limit by a few megabytes.
const TICK: Duration = Duration::from_millis(5);
const TICKS_PER_STATUS: u32 = 4;
const TICKS_PER_SCRATCH_CHECK: u32 = 20;
/// After this many wall limits, a run that is only waiting for a core is given up as well.
const WALL_LIMITS_WHEN_STARVED: u32 = 10;

pub struct Watcher {
    /// Readable whenever a child has changed state.
    child_signals: UnixStream,
    scratch: Option<PathBuf>,
    may_start_processes: bool,
}

/// One run that the judge has asked for.
#[derive(Clone, Copy)]
pub struct Request<'a> {
    /// Stdin, stdout and stderr.
    pub files: &'a [File; 3],
    pub start: &'a Start,
    /// Any message on this socket but a time factor ends the run, and so does its closing.
    pub judge: &'a UnixStream,
}

/// What has been seen of a run so far.
struct RunState {
    tree: Tree,
    started: Instant,
    usage: Usage,
    last_memory: Bytes,
    ticks: u32,
    was_refused_a_process: bool,
    time_factor: f64,
    /// The shares of the stretched limit at which the machine is still to be measured, last first.
    checkpoints: Vec<f64>,
    is_measuring: bool,
}

impl Watcher {
    pub fn new(setup: &Setup) -> io::Result<Self> {
        let (child_signals, notifier) = UnixStream::pair()?;
        signal_hook::low_level::pipe::register(libc::SIGCHLD, notifier)?;
        let scratch = setup.confinement.as_ref().map(|confinement| confinement.folder.clone().into());
        Ok(Self { child_signals, scratch, may_start_processes: setup.may_start_processes })
    }

    pub fn run(&self, spawner: &mut Spawner, request: Request<'_>) -> io::Result<Reply> {
        // A file that was just written is busy while any child of the judge is between fork and exec.
        for _ in 0..100 {
            match self.attempt(spawner, request)? {
                Reply::CannotStart { errno: libc::ETXTBSY } => std::thread::sleep(TICK),
                reply => return Ok(reply),
            }
        }
        Ok(Reply::CannotStart { errno: libc::ETXTBSY })
    }

    fn attempt(&self, spawner: &mut Spawner, request: Request<'_>) -> io::Result<Reply> {
        let (files, limits) = (request.files, request.start.limits);
        let started = Instant::now();
        let is_single = spawner.guards.is_some() && !self.may_start_processes;
        let tree = Tree::new(spawner.spawn(files, request.start)?, is_single);
        let mut run = RunState {
            tree,
            started,
            usage: Usage::default(),
            last_memory: Bytes(0),
            ticks: 0,
            was_refused_a_process: false,
            time_factor: request.start.time_factor.unwrap_or(1.0),
            checkpoints: request.start.time_factor.map_or(Vec::new(), |_| vec![1.0, Limits::NEAR]),
            is_measuring: false,
        };
        let stop = self.follow(&mut run, spawner, request);
        let mut usage = Usage { wall: started.elapsed(), ..run.usage };
        if usage.wall > limits.cpu {
            usage.queued = usage.queued.max(run.tree.queued());
        }
        let earlier_writes = (usage.wall > TICK).then(platform::writes_with_reaped);
        let (ending, totals) = run.tree.finish();
        usage.writes =
            earlier_writes.map_or(0, |earlier| platform::writes_with_reaped().saturating_sub(earlier));
        usage.cpu = usage.cpu.max(totals.cpu);
        usage.memory = usage.memory.max(totals.memory);

        if ending == Ending::Exit(NOT_STARTED) {
            match spawner.failure() {
                Some(NotStarted::Exec { errno }) => return Ok(Reply::CannotStart { errno }),
                Some(NotStarted::Setup(error)) => return Err(error),
                None => {}
            }
        }
        // A limit can be passed between two ticks, even by a program that then exits with 0.
        let stop = stop?
            .or_else(|| flood(files, limits))
            .or((ending == Ending::Signal(libc::SIGXFSZ)).then_some(Stop::Files))
            .or((usage.memory > limits.memory).then_some(Stop::Memory));
        let was_refused_a_process = run.was_refused_a_process;
        Ok(Reply::Finished(Finished { ending, stop, usage, was_refused_a_process }))
    }

    /// Returns when the job has ended by itself, or must be stopped.
    fn follow(
        &self,
        run: &mut RunState,
        spawner: &Spawner,
        request: Request<'_>,
    ) -> io::Result<Option<Stop>> {
        let (files, limits, judge) = (request.files, request.start.limits, request.judge);
        let mut sources =
            vec![PollFd::new(judge, PollFlags::IN), PollFd::new(&self.child_signals, PollFlags::IN)];
        let requests = spawner.guards.as_ref().and_then(|guards| guards.process_requests());
        sources.extend(requests.map(|requests| PollFd::new(requests, PollFlags::IN)));
        let mut next_tick = run.started + TICK;
        loop {
            let timeout = Timespec::try_from(next_tick.saturating_duration_since(Instant::now()))
                .map_err(io::Error::other)?;
            match rustix::event::poll(&mut sources, Some(&timeout)) {
                Err(rustix::io::Errno::INTR) => continue,
                polled => polled?,
            };
            let is_ready =
                |index: usize| sources.get(index).is_some_and(|source| !source.revents().is_empty());
            if interrupt::requested() {
                return Err(io::Error::other("the launcher was told to stop"));
            }
            if is_ready(0) {
                match wire::receive(judge)?.0 {
                    Instruction::TimeFactor(factor) => (run.time_factor, run.is_measuring) = (factor, false),
                    Instruction::Stop(stop) => return Ok(Some(stop)),
                    Instruction::Start(_) => {
                        return Err(io::Error::other("a run was asked for during another"));
                    }
                }
            }
            if is_ready(1) {
                let _signals = (&self.child_signals).read(&mut [0; 64])?;
                if run.tree.has_ended() {
                    return Ok(None);
                }
            }
            if is_ready(2)
                && let Some(requests) = requests
            {
                requests.refuse();
                run.was_refused_a_process = true;
            }
            if Instant::now() >= next_tick {
                if let Some(stop) = self.tick(run, request) {
                    return Ok(Some(stop));
                }
                if request.start.patience.is_some() && run.ticks.is_multiple_of(TICKS_PER_STATUS) {
                    if run.ticks == TICKS_PER_STATUS {
                        let_go_of_stdout(files);
                    }
                    let (cpu, wall) = (run.usage.cpu, run.started.elapsed());
                    let status = Status { cpu, wall, activity: run.tree.activity() };
                    wire::send(judge, &Reply::Status(status), &[])?;
                }
                let is_due = |share: &mut f64| run.usage.cpu >= limits.cpu.mul_f64(*share * run.time_factor);
                if !run.is_measuring && run.checkpoints.pop_if(is_due).is_some() {
                    run.is_measuring = true;
                    wire::send(judge, &Reply::NearLimit, &[])?;
                }
                next_tick = Instant::now() + TICK;
            }
        }
    }

    fn tick(&self, run: &mut RunState, request: Request<'_>) -> Option<Stop> {
        let (files, limits) = (request.files, request.start.limits);
        let factor = if run.is_measuring { Limits::MOST_FACTOR } else { run.time_factor };
        let (cutoff, limits) = (limits.cpu_cutoff(factor), limits.scaled(factor));
        let now = run.tree.snapshot(limits);
        // Between `vfork` and `exec` two processes both show the same memory, so a sum has to last.
        let memory = if now.processes > 1 { now.memory.min(run.last_memory) } else { now.memory };
        run.last_memory = now.memory;
        run.usage.memory = run.usage.memory.max(memory);
        run.usage.cpu = run.usage.cpu.max(now.cpu);
        run.ticks += 1;
        let wall = run.started.elapsed().saturating_sub(request.start.patience.unwrap_or_default());
        if wall.saturating_sub(run.usage.queued) > limits.wall() {
            run.usage.queued = run.usage.queued.max(run.tree.queued());
        }
        let checks = [
            (now.processes > Limits::PROCESSES, Stop::Processes),
            (now.threads > Limits::THREADS, Stop::Threads),
            (memory > limits.memory, Stop::Memory),
            (now.cpu >= cutoff, Stop::Cpu),
            (wall.saturating_sub(run.usage.queued) > limits.wall(), Stop::Wall),
            (wall > limits.wall() * WALL_LIMITS_WHEN_STARVED, Stop::Starved),
            (run.ticks.is_multiple_of(TICKS_PER_SCRATCH_CHECK) && self.scratch_is_full(), Stop::Files),
        ];
        flood(files, limits).or(checks.into_iter().find_map(|(passed, stop)| passed.then_some(stop)))
    }

    fn scratch_is_full(&self) -> bool {
        let entries = self.scratch.iter().flat_map(walkdir::WalkDir::new).flatten();
        let (mut files, mut size) = (0, 0);
        for entry in entries.take(Limits::SCRATCH_FILES + 1) {
            files += 1;
            size += entry.metadata().map_or(0, |found| found.len());
        }
        files > Limits::SCRATCH_FILES || size > Limits::SCRATCH_SIZE.0
    }
}

/// So that the pipe ends when the program closes it.
fn let_go_of_stdout([stdin, stdout, _]: &[File; 3]) {
    // SAFETY: both are open, and `stdout` still owns a descriptor afterwards.
    unsafe { libc::dup2(stdin.as_raw_fd(), stdout.as_raw_fd()) };
}

/// By size, because Java and Node go on after a failed write.
fn flood([_, stdout, stderr]: &[File; 3], limits: Limits) -> Option<Stop> {
    if streams::size(stdout) > limits.output {
        Some(Stop::Stdout)
    } else {
        (streams::size(stderr) > limits.stderr()).then_some(Stop::Stderr)
    }
}
