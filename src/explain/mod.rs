//! Finds out when or why a program fails, on any problem, by running it on inputs made for the question.
//! Nothing is said that fresh inputs have not borne out.

mod arithmetic;
mod complexity;
mod conditions;
mod copies;
pub mod cost;
mod growth;
pub mod sanitize;
mod stopwatch;
mod tests_alone;
mod thresholds;

use std::time::{Duration, Instant};

use crate::interface::{Diagnosis, Experiment, Insight, Problem, Trial};
use crate::judge::Verdict;
use crate::reason::Reason;
use crate::stress::{Subject, symptom};

const EXPERIMENT_TIME: Duration = Duration::from_secs(8);

/// Explains a wrong answer or a crash, beside the `diagnosis` of a known fault. Experiments show nothing of a
/// program that `varies` between runs.
pub fn wrong_or_crash(
    subject: Subject<'_>,
    failing: &Trial,
    diagnosis: Option<Diagnosis>,
    varies: bool,
) -> Insight {
    let Subject { judge, problem } = subject;
    let deadline = Instant::now() + EXPERIMENT_TIME;
    // Where the answer is there, in another form or among other output, conditions would only say when that is so.
    let symptom = symptom::of(problem, &failing.case, &failing.run);
    let has_answer =
        matches!(symptom, Some(Reason::ExtraOutput { answer_is: Some(_) } | Reason::NearMiss(_)));
    let has_line = failing.run.reasons.iter().any(|reason| reason.line().is_some());
    let has_crashed = failing.run.verdict == Verdict::RuntimeError;
    let investigate = || {
        if varies || has_answer {
            return Insight::default();
        }
        Enquiry { problem, failing, experiment: &subject.experiment(failing, deadline), deadline }
            .investigate()
    };
    let sanitize = || if has_line { None } else { sanitize::explain(judge, failing) };
    let is_threshold = |reason: &Reason| matches!(reason, Reason::Threshold { .. });

    let (mut insight, cause) = if problem.known_faults().is_some() {
        let insight = diagnosis.map_or_else(investigate, Insight::from);
        let is_explained =
            has_answer || insight.diagnosis.is_some() || !insight.reasons.iter().all(is_threshold);
        // Many different mistakes end in a crash on the same inputs.
        (insight, if has_crashed || !is_explained { sanitize() } else { None })
    } else {
        let language = judge.program().language.as_ref().map(|language| language.family).unwrap_or_default();
        let evident = arithmetic::cause(failing, language).filter(|_| !has_answer && !varies);
        let is_evident = evident.is_some();
        let by_other_builds = || {
            let widen = || {
                if varies || is_evident {
                    None
                } else {
                    copies::with_wider_numbers(subject, failing, deadline)
                }
            };
            if has_answer { widen() } else { sanitize().or_else(widen) }
        };
        let (mut insight, cause) = std::thread::scope(|scope| {
            let cause = scope.spawn(by_other_builds);
            (investigate(), cause.join().ok().flatten())
        });
        if let Some(evident) = evident {
            insight.reasons.retain(|reason| reason.kind() != evident.kind());
            insight.reasons.insert(0, evident);
        }
        (insight, cause)
    };
    if let Some(cause) = cause {
        // Once memory is overwritten, the point at which that shows is a matter of chance.
        let is_by_chance = !has_crashed && matches!(cause, Reason::Sanitizer { .. });
        insight.reasons.retain(|reason| !(is_by_chance && is_threshold(reason)));
        insight.reasons.push(cause);
    }
    insight
}

/// The problem, a failure on it, and the means to run the same program again.
#[derive(Clone, Copy)]
pub struct Enquiry<'a> {
    pub problem: &'a dyn Problem,
    pub failing: &'a Trial,
    pub experiment: Experiment<'a>,
    pub deadline: Instant,
}

impl Enquiry<'_> {
    pub fn investigate(self) -> Insight {
        let input = &self.failing.case.input;
        let Some(mut variants) =
            self.problem.variation().and_then(|variation| variation.around(input, self.deadline))
        else {
            return Insight::default();
        };
        if self.failing.run.verdict.is_over_limit() {
            return match variants.sizing() {
                Some(sizing) => complexity::explain(self, &sizing).unwrap_or_default(),
                None => growth::explain(self, &*variants),
            };
        }
        if let Some(reason) =
            tests_alone::find(self, &*variants).or_else(|| thresholds::find(self, &*variants))
        {
            return reason.into();
        }
        if !variants.is_small() {
            return Insight::default();
        }
        let format = self.problem.known_faults().and_then(|it| it.other_format(input, self.experiment));
        format.map(Insight::from).or_else(|| conditions::find(self, &mut *variants)).unwrap_or_default()
    }
}
