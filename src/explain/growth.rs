//! Finds how a program's time grows, by running it on inputs of doubling size.

use std::time::Duration;

use super::Enquiry;
use super::stopwatch::{ENOUGH, Stopwatch, Timing};
use crate::interface::{Family, Insight, Scaling, Slowness, Trial, Variants};
use crate::judge::Verdict;
use crate::judge::case::{CaseData, Input};
use crate::messages::roughly;
use crate::reason::Reason;

/// Caches and collectors bend a straight line a little, and noise does too.
const LINEAR_UP_TO: f64 = 1.3;
const SUPERLINEAR_FROM: f64 = 1.4;
/// One kind of input is slower than another if it takes this many times as long.
const CLEARLY: u32 = 4;
/// Linear growth is believed for inputs of this many times the weight that it was seen at, and no further.
const REACH: u64 = 25;

/// Tells why a program takes too much time or memory, from how its cost differs between inputs.
pub fn explain(enquiry: Enquiry<'_>, variants: &dyn Variants) -> Insight {
    let faults = enquiry.problem.known_faults();
    let evident = faults.map(|it| it.evident_cost(enquiry.failing, enquiry.experiment)).unwrap_or_default();
    if evident.is_complete {
        return evident;
    }
    let mut insight = variants.scaling().and_then(|scaling| measure(enquiry, &scaling)).unwrap_or_default();
    if insight.diagnosis.is_none() {
        insight.reasons.extend(evident.reasons);
    }
    insight
}

fn measure(enquiry: Enquiry<'_>, scaling: &Scaling<'_>) -> Option<Insight> {
    let Trial { case: CaseData { input, .. }, run } = enquiry.failing;
    let stopwatch = Stopwatch::new(enquiry.experiment, &scaling.trivial)?;
    let is_late = matches!(run.reasons.first(), Some(Reason::FinishedLate { .. }));
    let failed = Timing {
        weight: input.weight,
        label: input.label.clone(),
        time: run.usage.cpu,
        has_finished: is_late,
    };
    // No algorithm of linear cost is too slow on such an input.
    let is_small = 10 * failed.weight <= scaling.most;
    for (index, family) in scaling.families.iter().enumerate() {
        let growth = stopwatch.growth(scaling.most, family);
        let Some(growth) = growth.and_then(|growth| stopwatch.onwards(growth, failed.weight / REACH, family))
        else {
            continue;
        };
        let Timing { weight, time, has_finished, .. } = growth.to;
        // Inputs that it finishes quickly at the failing size say nothing of that failure.
        if has_finished && weight >= failed.weight && CLEARLY * time < failed.time {
            continue;
        }
        // On a small input, what warm-up hid shows on the way to the failing run.
        let onwards = Growth { from: growth.to.clone(), to: failed.clone() };
        let is_hidden = is_small && 2 * weight <= failed.weight && onwards.is_superlinear();
        if growth.is_superlinear() || is_hidden {
            let reason = if growth.is_superlinear() { &growth } else { &onwards }.reason(scaling);
            // Kinds of input are compared at the least size that takes long enough.
            let is_long = has_finished && growth.from.time >= stopwatch.enough();
            let Timing { weight, time, .. } = *if is_long { &growth.from } else { &growth.to };
            let seen = Slowness { family: index, weight, time, has_finished, exponent: growth.exponent() };
            let timer = |input: &Input| Some(stopwatch.time(input)?.time);
            let diagnosis =
                enquiry.problem.known_faults().and_then(|it| it.diagnose_slowness(input, &seen, &timer));
            return Some(Insight { diagnosis, is_complete: true, ..reason.into() });
        }
        if run.verdict == Verdict::MemoryLimit {
            break;
        }
        if growth.is_linear() && !is_small && 3 * growth.estimate(failed.weight) >= failed.time {
            let mut reasons = vec![Reason::MerelySlow { is_top_level: false }];
            if is_late && finishes_the_largest(enquiry, scaling) {
                reasons.insert(0, Reason::Close);
            }
            return Some(Insight { reasons, ..Insight::default() });
        }
    }
    None
}

/// A close time on a small input says nothing of the largest.
fn finishes_the_largest(Enquiry { failing, experiment, .. }: Enquiry<'_>, scaling: &Scaling<'_>) -> bool {
    if 10 * failing.case.input.weight >= 9 * scaling.most {
        return true;
    }
    scaling.families[scaling.hardest](scaling.most).is_some_and(|largest| {
        let run = experiment(&CaseData::unanswered(largest), Some(failing.run.usage.cpu));
        run.is_ok_and(|run| run.verdict.is_accepted())
    })
}

#[derive(Clone, Debug)]
struct Growth {
    from: Timing,
    to: Timing,
}

impl Stopwatch<'_> {
    /// Doubles the weight, up to `most`, until a run takes long enough to compare.
    fn growth(&self, most: u64, family: &Family<'_>) -> Option<Growth> {
        let (mut timings, mut weight) = (Vec::<Timing>::new(), 16);
        let to = loop {
            let timing = self.time(&family(weight)?)?;
            if !timing.has_finished || timing.time >= self.enough() || weight >= most {
                break timing;
            }
            weight = most.min(weight * if timing.time <= self.noise() && weight >= 32 { 4 } else { 2 });
            timings.push(timing);
        };
        // The further back, the less noise matters, as long as the time there is itself above noise.
        let is_clear = |timing: &&Timing| timing.time > self.noise() && 9 * timing.weight >= to.weight;
        let from = timings.iter().find(is_clear).filter(|_| to.has_finished).or(timings.last())?.clone();
        self.confirmed(Growth { from, to }, &family(weight)?)
    }

    /// One slow moment on `last` must not make a program look worse than it is.
    fn confirmed(&self, mut growth: Growth, last: &Input) -> Option<Growth> {
        if growth.to.has_finished && !growth.is_linear() {
            let again = self.time_within(last, growth.to.time.max(7 * self.enough()))?;
            growth.to.time = growth.to.time.min(again.time);
        }
        Some(growth)
    }

    /// Goes on from `growth` until it is clearly more than linear, up to the weight `least`. Among short runs, a
    /// JIT's warm-up can hide any growth.
    fn onwards(&self, mut growth: Growth, least: u64, family: &Family<'_>) -> Option<Growth> {
        while growth.to.has_finished && !growth.is_superlinear() && growth.to.weight < least {
            // The shorter step is for a time that is long already.
            let input = family(if growth.to.time > 2 * ENOUGH { 2 } else { 4 } * growth.to.weight)?;
            let to = self.time_within(&input, 10 * growth.to.time)?;
            if to.weight <= growth.to.weight {
                return None;
            }
            // Two steep steps in a row bear each other out.
            let (was_linear, next) = (growth.is_linear(), Growth { from: growth.to, to });
            growth = if was_linear { self.confirmed(next, &input)? } else { next };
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

    fn is_linear(&self) -> bool {
        self.to.has_finished && self.exponent() <= LINEAR_UP_TO
    }

    fn is_superlinear(&self) -> bool {
        self.exponent() >= SUPERLINEAR_FROM && (self.to.time >= ENOUGH || !self.to.has_finished)
    }

    /// The time at another weight, by the nearest simple power, since noise would be raised to it too.
    fn estimate(&self, weight: u64) -> Duration {
        let exponent = ((2.0 * self.exponent()).round() / 2.0).clamp(1.0, 2.0);
        self.to.time.mul_f64((weight as f64 / self.to.weight as f64).powf(exponent))
    }

    fn reason(&self, scaling: &Scaling<'_>) -> Reason {
        if !self.to.has_finished {
            let (from, to) = (self.from.label.clone(), self.to.label.clone());
            return Reason::Explodes { from, took: self.from.time, to, given: self.to.time };
        }
        let (size, time) = self.ratios();
        Reason::Growth {
            unit: scaling.unit.clone(),
            size: size.round() as u64,
            time: time.round() as u64,
            largest: scaling.largest.clone(),
            estimate: roughly(self.estimate(scaling.most)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::mock::{MockExecutor, prints};
    use crate::judge::{Check, Judge};
    use crate::messages::Message;
    use crate::sandbox::{Execution, Stop, Usage};

    /// Of a program that starts in 20 ms, and then takes `micros` of its input's weight.
    fn growth(micros: fn(f64) -> f64) -> Growth {
        let executor = MockExecutor::new(move |input| {
            let cpu = Duration::from_secs_f64((0.02 + micros(input.parse()?) / 1e6).min(0.62));
            let stop = (cpu.as_millis() >= 620).then_some(Stop::Cpu);
            Ok(Execution { usage: Usage { cpu, ..Usage::default() }, stop, ..prints("") })
        });
        let judge = Judge::new(&executor, &|_, _| Ok(Check::default()));
        let experiment =
            |case: &CaseData, cpu: Option<Duration>| judge.run_briefly(case, cpu.unwrap(), &|| false);
        Stopwatch::new(&experiment, &input(0)).unwrap().growth(1 << 20, &scaling().families[0]).unwrap()
    }

    fn input(weight: u64) -> Input {
        Input::new(weight.to_string().into(), weight, Message::verbatim(format!("n = {weight}")))
    }

    fn scaling() -> Scaling<'static> {
        let [unit, largest] = ["cells", "1024×1024"].map(Message::verbatim);
        let families: Vec<Family> = vec![Box::new(|weight| Some(input(weight)))];
        Scaling { unit, most: 1 << 20, largest, trivial: input(0), families, hardest: 0 }
    }

    #[test]
    fn linear_quadratic_and_exponential_times_are_told_apart() {
        let kinds = |growth: Growth| (growth.is_linear(), growth.is_superlinear(), growth.exponent() > 3.0);
        assert_eq!(kinds(growth(|n| 5.0 * n)), (true, false, false));
        assert_eq!(kinds(growth(|n| n * n / 100.0)), (false, true, false));
        assert_eq!(kinds(growth(|n| 1.4_f64.powf(n))), (false, true, true));
    }

    #[test]
    fn an_estimate_is_said_plainly_and_marked_as_one() {
        assert_eq!(
            growth(|n| n * n / 100.0).reason(&scaling()).to_string(),
            "2× the cells took 4× the time; at that rate, 1024×1024 would take about 3 hours (an estimate)."
        );
    }
}
