//! What everything above needs in order to run a program. Tests put a mock in its place.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::{Duration, Instant};

use anyhow::Result;

use super::case::CaseData;
use super::interactor::{Interactor, Meeting};
use crate::parallel::{Pool, lock};
use crate::program::profile::{self, Profile};
use crate::program::warm::{WarmRun, Worker, WorkerSpec};
use crate::program::{Builder, Built, Program, Variant, Yardstick};
use crate::sandbox::{Bytes, Calibration, Cancel, Execution, Limits, Runner};

/// Above this size start-up no longer dominates a run, and the limits begin to matter.
const LARGEST_WARM_INPUT: usize = 32 << 10;
/// Fast spawning counts a few megabytes of ours as the program's, which under this limit would matter.
const LEAST_MEMORY_FOR_FAST: Bytes = Bytes::mib(16);

/// For this long, a measured time factor spares runs that stay well within it another measurement.
const FACTOR_LIFE: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunMode {
    /// With exact figures.
    Measured,
    /// The same, while nothing else of ours runs.
    Alone,
    /// For many small runs whose memory nobody reads.
    Fast,
    /// With exact figures, under limits that are not the problem's and so are never stretched.
    Brief,
}

pub trait Executor: Sync {
    fn program(&self) -> &Program;

    /// Runs it in a fresh process. An interactor is given the answer too.
    fn run_case(
        &self,
        case: &CaseData,
        limits: Limits,
        mode: RunMode,
        cancel: Cancel<'_>,
    ) -> Result<Execution>;

    /// None where only a fresh process can tell.
    fn run_warm(&self, input: &[u8], cancel: Cancel<'_>) -> Result<Option<WarmRun>>;

    /// For when a worker and a fresh process have disagreed.
    fn stop_workers(&self);

    /// The same program built with sanitizers, where it can be.
    fn sanitized(&self) -> Option<&dyn Executor> {
        None
    }

    /// The same program built to clear large tables quickly, where it can be. Only its passes count.
    fn on_huge_pages(&self) -> Option<Box<dyn Executor + '_>> {
        None
    }

    /// The same source on a faster runtime, where one is installed.
    fn alternative(&self) -> Option<&dyn Executor> {
        None
    }

    /// Another program, in the same setting.
    fn beside(&self, _program: &Program) -> Option<Box<dyn Executor + '_>> {
        None
    }

    /// The same program with `text` in place of its source, if that builds.
    fn edited(&self, _text: String) -> Option<Box<dyn Executor + '_>> {
        None
    }

    /// A copy that is built just as the program was, or the compiler's message. The copy can read a file of the
    /// name `told`, to which the variable of that name leads.
    fn varied(&self, _variant: &Variant, _told: &str) -> Option<Result<Box<dyn Executor + '_>, String>> {
        None
    }

    /// Where a separate run spends its time, until it ends or `deadline` comes.
    fn profile(&self, _input: &[u8], _deadline: Instant) -> Option<Profile> {
        None
    }
}

pub struct SandboxExecutor<'a> {
    builder: &'a Builder,
    interactor: Option<Arc<Interactor>>,
    measured: Pool<Runner>,
    fast: Pool<Runner>,
    workers: Pool<Worker>,
    worker_spec: OnceLock<Option<Arc<WorkerSpec>>>,
    is_cold: AtomicBool,
    sanitized: OnceLock<Option<Box<SandboxExecutor<'a>>>>,
    alternative: OnceLock<Option<Box<SandboxExecutor<'a>>>>,
    unbuffered: OnceLock<Option<Box<SandboxExecutor<'a>>>>,
    yardstick: OnceLock<Option<Yardstick>>,
    last_factor: Mutex<Option<(Instant, f64)>>,
    // After the pools, since it holds the files that they run.
    program: Program,
}

impl<'a> SandboxExecutor<'a> {
    pub fn new(builder: &'a Builder, program: &Program) -> Self {
        Self {
            builder,
            interactor: None,
            measured: Pool::default(),
            fast: Pool::default(),
            workers: Pool::default(),
            worker_spec: OnceLock::new(),
            is_cold: AtomicBool::new(false),
            sanitized: OnceLock::new(),
            alternative: OnceLock::new(),
            unbuffered: OnceLock::new(),
            yardstick: OnceLock::new(),
            last_factor: Mutex::default(),
            program: program.clone(),
        }
    }

    /// Has every run talk to `interactor`, which is given the input in its place.
    pub fn with_interactor(self, interactor: Option<Arc<Interactor>>) -> Self {
        Self { interactor, ..self }
    }

    /// The same setting for another build of the program.
    fn of(&self, program: &Program) -> Box<Self> {
        Box::new(Self::new(self.builder, program).with_interactor(self.interactor.clone()))
    }

    fn goes_on_unbuffered(&self, interactor: &Interactor, meeting: Meeting<'_>) -> Result<bool> {
        let build = || Some(self.of(&self.builder.build_unbuffered(&self.program)?));
        let Some(copy) = self.unbuffered.get_or_init(build) else { return Ok(false) };
        let ran =
            copy.with_runner(RunMode::Brief, meeting.limits, |runner| interactor.run(runner, meeting))?;
        Ok(ran.exchange.is_some_and(|exchange| !exchange.is_deadlocked))
    }

    fn with_runner<T>(
        &self,
        mode: RunMode,
        limits: Limits,
        run: impl FnOnce(&mut Runner) -> Result<T>,
    ) -> Result<T> {
        let sandbox = &self.builder.sandbox;
        match mode {
            RunMode::Alone => sandbox.alone(|| self.measured.with(|| self.runner(), run)),
            RunMode::Fast if limits.memory >= LEAST_MEMORY_FOR_FAST => {
                sandbox.shared(|| self.fast.with(|| self.runner().map(Runner::with_fast_spawn), run))
            }
            _ => sandbox.shared(|| self.measured.with(|| self.runner(), run)),
        }
    }

    fn runner(&self) -> Result<Runner> {
        Ok(Runner::new(&self.builder.sandbox, self.program.job.clone())?)
    }

    fn measure_machine(&self) -> Option<f64> {
        let yardstick = self.yardstick.get_or_init(|| Yardstick::new(self.builder, &self.program));
        let factor = yardstick.as_ref()?.measure(self.builder)?;
        *lock(&self.last_factor) = Some((Instant::now(), factor));
        Some(factor)
    }
}

impl Executor for SandboxExecutor<'_> {
    fn program(&self) -> &Program {
        &self.program
    }

    fn run_case(
        &self,
        case: &CaseData,
        limits: Limits,
        mode: RunMode,
        cancel: Cancel<'_>,
    ) -> Result<Execution> {
        let (input, answer) = (&case.input.bytes[..], &case.expected[..]);
        let recent = lock(&self.last_factor)
            .filter(|(when, _)| when.elapsed() < FACTOR_LIFE)
            .map(|(_, factor)| factor);
        let calibration = Calibration { recent, measure: &|| self.measure_machine() };
        let calibration =
            (self.program.options.allowance.is_calibrated && mode != RunMode::Brief).then_some(calibration);
        let Some(interactor) = &self.interactor else {
            return self.with_runner(mode, limits, |runner| {
                Ok(runner.run_calibrated(input, limits, calibration, cancel)?)
            });
        };
        let meeting = Meeting { builder: self.builder, input, answer, limits, calibration, cancel };
        let mut ran = self.with_runner(mode, limits, |runner| interactor.run(runner, meeting))?;
        if let Some(exchange) = ran.exchange.as_mut().filter(|exchange| exchange.is_deadlocked) {
            let meeting = Meeting { calibration: None, ..meeting };
            exchange.is_unflushed = self.goes_on_unbuffered(interactor, meeting)?;
            if !exchange.is_unflushed {
                self.with_runner(RunMode::Brief, limits, |runner| {
                    interactor.check_flushing(runner, meeting)
                })?;
            }
        }
        Ok(ran)
    }

    fn run_warm(&self, input: &[u8], cancel: Cancel<'_>) -> Result<Option<WarmRun>> {
        if self.is_cold.load(Ordering::Relaxed)
            || self.interactor.is_some()
            || input.len() > LARGEST_WARM_INPUT
        {
            return Ok(None);
        }
        match self.worker_spec.get_or_init(|| WorkerSpec::new(self.builder, &self.program)) {
            Some(spec) => self.workers.with(|| Ok(Worker::new(spec)), |worker| worker.run(input, cancel)),
            None => Ok(None),
        }
    }

    fn stop_workers(&self) {
        tracing::debug!("workers are no longer used");
        self.is_cold.store(true, Ordering::Relaxed);
    }

    fn sanitized(&self) -> Option<&dyn Executor> {
        let build = || Some(self.of(&self.builder.build_sanitized(&self.program)?));
        Some(self.sanitized.get_or_init(build).as_deref()?)
    }

    fn on_huge_pages(&self) -> Option<Box<dyn Executor + '_>> {
        Some(self.of(&self.builder.build_on_huge_pages(&self.program)?))
    }

    fn alternative(&self) -> Option<&dyn Executor> {
        let build = || Some(self.of(&self.builder.build_alternative(&self.program)?));
        Some(self.alternative.get_or_init(build).as_deref()?)
    }

    fn beside(&self, program: &Program) -> Option<Box<dyn Executor + '_>> {
        Some(self.of(program))
    }

    fn edited(&self, text: String) -> Option<Box<dyn Executor + '_>> {
        let variant = Variant { text: Some(text), ..Variant::default() };
        Some(self.of(&self.builder.build_copy(&self.program, &variant)?))
    }

    fn varied(&self, variant: &Variant, told: &str) -> Option<Result<Box<dyn Executor + '_>, String>> {
        let variant = Variant { way: Some(self.program.way), ..variant.clone() };
        match self
            .builder
            .build_variant(self.program.source.as_ref()?, &variant, &self.program.options)
            .ok()?
        {
            Built::Refused { message, .. } => Some(Err(message)),
            Built::Ready(mut copy) => {
                copy.job.env.push((told.into(), copy.path_of(told)?.into()));
                Some(Ok(self.of(&copy)))
            }
        }
    }

    fn profile(&self, input: &[u8], deadline: Instant) -> Option<Profile> {
        if self.interactor.is_some() {
            return None;
        }
        profile::profile(self.builder, &self.program, input, deadline)
    }
}
