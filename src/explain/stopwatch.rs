//! Times a program on inputs of our own making, less its start-up.

use std::time::Duration;

use crate::interface::Experiment;
use crate::judge::Verdict;
use crate::judge::case::{CaseData, Input};
use crate::messages::Message;
use crate::reason::Reason;

/// A time below this, or below a quarter of start-up, is lost in noise.
const NOISE: Duration = Duration::from_millis(3);
/// Inputs grow until one takes this long, or twice the start-up.
pub const ENOUGH: Duration = Duration::from_millis(150);

/// One timed input.
#[derive(Clone, Debug)]
pub struct Timing {
    pub weight: u64,
    pub label: Message,
    /// Less start-up. Where it did not finish, how long it was given.
    pub time: Duration,
    pub has_finished: bool,
}

pub struct Stopwatch<'a> {
    experiment: Experiment<'a>,
    startup: Duration,
}

impl<'a> Stopwatch<'a> {
    /// `trivial` is an input that takes no work.
    pub fn new(experiment: Experiment<'a>, trivial: &Input) -> Option<Self> {
        let trivial = CaseData::unanswered(trivial.clone());
        let time = || Some(experiment(&trivial, Some(Duration::from_secs(2))).ok()?.usage.cpu);
        Some(Self { experiment, startup: time()?.min(time()?) })
    }

    pub fn enough(&self) -> Duration {
        ENOUGH.max(2 * self.startup)
    }

    pub fn noise(&self) -> Duration {
        NOISE.max(self.startup / 4)
    }

    /// None if it crashes, or the time for experiments is up.
    pub fn time(&self, input: &Input) -> Option<Timing> {
        self.time_within(input, 7 * self.enough())
    }

    pub fn time_within(&self, input: &Input, given: Duration) -> Option<Timing> {
        let run = (self.experiment)(&CaseData::unanswered(input.clone()), Some(self.startup + given))
            .ok()
            .filter(|run| run.verdict != Verdict::RuntimeError)?;
        // A run is called late well before it is killed.
        let has_finished = !run
            .reasons
            .iter()
            .any(|reason| matches!(reason, Reason::StillRunning { .. } | Reason::Idle { .. }))
            && matches!(run.verdict, Verdict::Accepted | Verdict::WrongAnswer | Verdict::TimeLimit);
        let time = run.usage.cpu.saturating_sub(self.startup).max(self.noise());
        Some(Timing { weight: input.weight, label: input.label.clone(), time, has_finished })
    }
}
