//! Finds how a program's time grows, by running it on inputs of doubling size.

use std::time::Duration;

use crate::interface::Experiment;
use crate::judge::Verdict;
use crate::judge::case::Input;
use crate::messages::{Message, roughly};
use crate::reason::Reason;

/// A time below this, or below a quarter of start-up, is lost in noise.
const NOISE: Duration = Duration::from_millis(3);
/// Inputs grow until one takes this long, or twice the start-up.
const ENOUGH: Duration = Duration::from_millis(150);
/// Caches and collectors bend a straight line a little, and noise does too.
const LINEAR_UP_TO: f64 = 1.3;
const SUPERLINEAR_FROM: f64 = 1.4;
/// No search of a polynomial cost is steeper than this, nor slow on an input as light as this.
const EXPLOSIVE_FROM: f64 = 2.8;
const LIGHT: u64 = 2500;

/// One timed input.
#[derive(Clone, Debug)]
pub struct Timing {
    pub weight: u64,
    pub label: Message,
    /// Less start-up. Where it did not finish, how long it was given.
    pub time: Duration,
    pub has_finished: bool,
}

#[derive(Clone, Debug)]
pub struct Growth {
    pub from: Timing,
    pub to: Timing,
}

pub struct Stopwatch<'a> {
    experiment: Experiment<'a>,
    startup: Duration,
}

impl<'a> Stopwatch<'a> {
    /// `trivial` is an input that takes no work.
    pub fn new(experiment: Experiment<'a>, trivial: &Input) -> Option<Self> {
        let time = || Some(experiment(trivial, Some(Duration::from_secs(2)))?.usage.cpu);
        Some(Self { experiment, startup: time()?.min(time()?) })
    }

    fn enough(&self) -> Duration {
        ENOUGH.max(2 * self.startup)
    }

    fn noise(&self) -> Duration {
        NOISE.max(self.startup / 4)
    }

    /// None if it crashes, or the time for experiments is up.
    pub fn time(&self, input: &Input) -> Option<Timing> {
        self.time_within(input, 7 * self.enough())
    }

    fn time_within(&self, input: &Input, given: Duration) -> Option<Timing> {
        let run = (self.experiment)(input, Some(self.startup + given))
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

    /// `family` makes an input of about the weight that it is asked for, which is never above `most`.
    pub fn growth(&self, most: u64, family: &dyn Fn(u64) -> Input) -> Option<Growth> {
        let (mut timings, mut weight) = (Vec::<Timing>::new(), 16);
        let to = loop {
            let timing = self.time(&family(weight))?;
            if !timing.has_finished || timing.time >= self.enough() || weight >= most {
                break timing;
            }
            weight = most.min(weight * if timing.time <= self.noise() && weight >= 32 { 4 } else { 2 });
            timings.push(timing);
        };
        // The further back, the less noise matters, as long as the time there is itself above noise.
        let is_clear = |timing: &&Timing| timing.time > self.noise() && 9 * timing.weight >= to.weight;
        let from = timings.iter().find(is_clear).filter(|_| to.has_finished).or(timings.last())?.clone();
        self.confirmed(Growth { from, to }, &family(weight))
    }

    /// One slow moment on `last` must not make a program look worse than it is.
    fn confirmed(&self, mut growth: Growth, last: &Input) -> Option<Growth> {
        if growth.to.has_finished && !growth.is_linear() {
            let again = self.time_within(last, growth.to.time.max(7 * self.enough()))?;
            growth.to.time = growth.to.time.min(again.time);
        }
        Some(growth)
    }

    /// Goes on from `growth` for as long as it looks linear, up to the weight `least`. Among short runs, a
    /// JIT's warm-up can make any growth look so.
    pub fn onwards(&self, mut growth: Growth, least: u64, family: &dyn Fn(u64) -> Input) -> Option<Growth> {
        while growth.is_linear() && growth.to.weight < least {
            let input = family(4 * growth.to.weight);
            let to = self.time_within(&input, 10 * growth.to.time)?;
            (to.weight > growth.to.weight).then_some(())?;
            growth = self.confirmed(Growth { from: growth.to, to }, &input)?;
        }
        Some(growth)
    }
}

impl Growth {
    fn ratios(&self) -> (f64, f64) {
        (self.to.weight as f64 / self.from.weight as f64, self.to.time.div_duration_f64(self.from.time))
    }

    /// Time is about weight to this power.
    fn exponent(&self) -> f64 {
        let (size, time) = self.ratios();
        time.ln() / size.ln()
    }

    pub fn is_linear(&self) -> bool {
        self.to.has_finished && self.exponent() <= LINEAR_UP_TO
    }

    pub fn is_superlinear(&self) -> bool {
        self.exponent() >= SUPERLINEAR_FROM && (self.to.time >= ENOUGH || !self.to.has_finished)
    }

    pub fn is_explosive(&self) -> bool {
        self.to.weight <= LIGHT && !self.to.has_finished && self.exponent() >= EXPLOSIVE_FROM
    }

    /// The time at another weight, by the nearest simple power, since noise would be raised to it too.
    pub fn estimate(&self, weight: u64) -> Duration {
        let exponent = ((2.0 * self.exponent()).round() / 2.0).clamp(1.0, 2.0);
        self.to.time.mul_f64((weight as f64 / self.to.weight as f64).powf(exponent))
    }

    /// `unit` is what weight counts, and `largest` the weight and the label of the largest input.
    pub fn reason(&self, unit: &'static str, (weight, largest): (u64, &str)) -> Reason {
        if !self.to.has_finished {
            let (from, to) = (self.from.label.clone(), self.to.label.clone());
            return Reason::Explodes { from, took: self.from.time, to, given: self.to.time };
        }
        let (size, time) = self.ratios();
        Reason::Growth {
            unit,
            size: size.round() as u64,
            time: time.round() as u64,
            largest: Message::verbatim(largest),
            estimate: roughly(self.estimate(weight)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::case::CaseData;
    use crate::judge::mock::{MockExecutor, prints};
    use crate::judge::{Check, Judge};
    use crate::sandbox::{Execution, Stop, Usage};

    /// Of a program that starts in 20 ms, and then takes `micros` of its input's weight.
    fn growth(micros: fn(f64) -> f64) -> Growth {
        let executor = MockExecutor::new(move |input| {
            let cpu = Duration::from_secs_f64((0.02 + micros(input.parse()?) / 1e6).min(0.62));
            let stop = (cpu.as_millis() >= 620).then_some(Stop::Cpu);
            Ok(Execution { usage: Usage { cpu, ..Usage::default() }, stop, ..prints("") })
        });
        let judge = Judge::new(&executor, &|_, _| Ok(Check::default()));
        let experiment = |input: &Input, cpu: Option<Duration>| {
            judge.run_briefly(&CaseData::new(input.clone(), Vec::new()), cpu?, &|| false).ok()
        };
        let input = |weight: u64| {
            Input::new(weight.to_string().into(), weight, Message::verbatim(format!("n = {weight}")))
        };
        Stopwatch::new(&experiment, &input(0)).unwrap().growth(1 << 20, &input).unwrap()
    }

    #[test]
    fn linear_quadratic_and_exponential_times_are_told_apart() {
        let kinds = |growth: Growth| (growth.is_linear(), growth.is_superlinear(), growth.is_explosive());
        assert_eq!(kinds(growth(|n| 5.0 * n)), (true, false, false));
        assert_eq!(kinds(growth(|n| n * n / 100.0)), (false, true, false));
        assert_eq!(kinds(growth(|n| 1.4_f64.powf(n))), (false, true, true));
    }

    #[test]
    fn an_estimate_is_said_plainly_and_marked_as_one() {
        let said = growth(|n| n * n / 100.0).reason("cells", (1 << 20, "1024×1024")).to_string();
        assert_eq!(
            said,
            "2× the cells took 4× the time; at that rate, 1024×1024 would take about 3 hours (an estimate)."
        );
    }
}
