//! Finds out when or why a program fails, on any problem, by running it on inputs made for the question.
//! Nothing is said that fresh inputs have not borne out.

mod arithmetic;
mod branches;
mod changes;
mod complexity;
mod conditions;
mod contrast;
mod copies;
pub mod cost;
mod errors;
mod growth;
mod imitation;
mod mend;
mod mutant_copy;
mod others;
mod prints;
mod repair;
pub mod sanitize;
mod stopwatch;
mod survey;
mod switching;
mod tests_alone;
mod thresholds;
mod traced_copy;

use std::cell::RefCell;
use std::time::{Duration, Instant};

use crate::interface::{Diagnosis, Experiment, Insight, Problem, Trial, Variants};
use crate::judge::Verdict;
use crate::judge::case::CaseData;
use crate::reason::Reason;
use crate::stress::{Subject, symptom};

const EXPERIMENT_TIME: Duration = Duration::from_secs(10);
/// On a busy machine that time is stretched, by as much as the failing run was kept waiting.
const MOST_STRETCH: f64 = 3.0;

/// Explains a wrong answer or a crash, beside the `diagnosis` of a known fault. Experiments show nothing of a
/// program that `varies` between runs.
pub fn wrong_or_crash(
    subject: Subject<'_>,
    failing: &Trial,
    unshrunk: &CaseData,
    diagnosis: Option<Diagnosis>,
    varies: bool,
) -> Insight {
    let Subject { judge, problem } = subject;
    let usage = failing.run.usage;
    let stretch =
        (1.0 + usage.queued.div_duration_f64(usage.cpu.max(Duration::from_millis(1)))).min(MOST_STRETCH);
    let deadline = Instant::now() + EXPERIMENT_TIME.mul_f64(stretch);
    // Where the answer is there, in another form or among other output, conditions would only say when that is so.
    let symptom = symptom::of(problem, &failing.case, &failing.run);
    let has_answer = match &symptom {
        // An order may be just what is asked for.
        Some(miss @ Reason::NearMiss(_)) => miss.kind() != "other-order",
        // Extra output that comes only on some inputs is a fault like any other.
        Some(Reason::ExtraOutput { answer_is: Some(_) }) => {
            problem.known_faults().is_some() || !judge.is_responsive()
        }
        _ => false,
    };
    let has_line = failing.run.reasons.iter().any(|reason| reason.line().is_some());
    let has_crashed = failing.run.verdict == Verdict::RuntimeError;
    let tried = RefCell::new(Vec::new());
    let investigate = || {
        if varies || has_answer {
            return Insight::default();
        }
        let experiment = subject.experiment(failing, deadline);
        let experiment = &|case: &CaseData, cpu| {
            let run = experiment(case, cpu)?;
            let is_small = case.input.weight <= others::MOST_WEIGHT;
            tried.borrow_mut().extend(is_small.then(|| Trial { case: case.clone(), run: run.clone() }));
            Ok(run)
        };
        Enquiry { problem, failing, unshrunk: Some(unshrunk), experiment, deadline }.investigate()
    };
    let sanitize = || if has_line { None } else { sanitize::explain(judge, failing) };

    let with_cause = |mut insight: Insight, cause: Option<Reason>| {
        insight.reasons.retain(|reason| {
            !cause.as_ref().is_some_and(|cause| is_needless(reason, cause, subject, has_crashed))
        });
        insight.reasons.extend(cause);
        insight
    };

    let mut insight = if problem.known_faults().is_some() {
        let insight = diagnosis.map_or_else(investigate, Insight::from);
        let is_explained = has_answer || insight.diagnosis.is_some();
        // Many different mistakes end in a crash on the same inputs.
        with_cause(insight, if has_crashed || !is_explained { sanitize() } else { None })
    } else {
        let language = judge.program().language.as_ref().map(|language| language.family).unwrap_or_default();
        let evident = arithmetic::cause(failing, language).filter(|_| !has_answer && !varies);
        let is_extra = |print: &Reason| print.kind() == "extra-prints";
        let by_other_builds = || {
            if varies {
                return (if has_answer { None } else { sanitize() }, None, false);
            }
            let widen =
                || if evident.is_some() { None } else { copies::with_one_mend(subject, failing, deadline) };
            let cause = if has_answer { widen() } else { sanitize().or_else(widen) };
            let print = prints::find(subject, failing, cause.is_some() || evident.is_some(), deadline);
            // A stray read, or a starting value that is printed, may be only a sign of the mistake.
            let is_sign = |reason: &Reason| match reason {
                Reason::Sanitizer { report, .. } => !has_crashed && !report.contains("integer overflow"),
                _ => reason.kind() == "placeholder",
            };
            let is_open = cause.iter().chain(&evident).all(is_sign)
                && !has_answer
                && !print.as_ref().is_some_and(is_extra);
            (cause, print, is_open)
        };
        let (mut insight, (cause, print, is_open)) = std::thread::scope(|scope| {
            let others = scope.spawn(by_other_builds);
            (investigate(), others.join().unwrap_or_default())
        });
        if print.as_ref().is_some_and(is_extra) {
            // These would mostly say when the extra output comes.
            insight.reasons.retain(|reason| !["contrast", "steady-error"].contains(&reason.kind()));
        }
        insight.reasons.splice(..0, print);
        if let Some(evident) = evident {
            insight
                .reasons
                .retain(|reason| !["steady-error", "missing-modulus", "contrast"].contains(&reason.kind()));
            insight.reasons.insert(0, evident);
        }
        let repair = is_open.then(|| repair::find(subject, failing, unshrunk, tried.take())).flatten();
        let (mut insight, mut repair) = (with_cause(insight, cause), repair.unwrap_or_default());
        if repair.is_complete {
            insight = with_cause(insight, repair.reasons.pop());
        }
        // That no small change helps is of no use beside a cause that has a name.
        let is_cause =
            |it: &Reason| ["missing-modulus", "answers-other-input", "sanitizer"].contains(&it.kind());
        let has_cause = insight.reasons.iter().any(is_cause);
        repair.reasons.retain(|reason| !has_cause || reason.kind() != "no-small-change");
        insight.reasons.extend(repair.reasons);
        insight
    };
    // The inputs of an enquiry may all be of a kind that the earlier cases were not.
    if judge.is_responsive() {
        insight.reasons.retain(|reason| reason.kind() != "never-right");
    }
    if !insight.reasons.iter().any(uses_names) {
        insight.reasons.retain(|reason| reason.kind() != "guessed-names");
    }
    insight
}

/// Whether `reason` only describes a side effect of `cause`, which another build of the program has shown.
fn is_needless(reason: &Reason, cause: &Reason, subject: Subject<'_>, has_crashed: bool) -> bool {
    let is_by_sanitizer = matches!(cause, Reason::Sanitizer { .. });
    let is_mend = ["one-change", "two-changes"].contains(&cause.kind());
    match reason.kind() {
        "printed-at" => is_mend,
        // The change says where, and these still say when.
        "condition" | "order-matters" | "fails-at-values" if is_mend => false,
        // Once memory is overwritten, the point at which that shows is a matter of chance.
        "threshold" => is_by_sanitizer && !has_crashed,
        // Beside an overflow, a condition such as `m > n` mostly says that values are large.
        "condition" => subject.problem.known_faults().is_none(),
        "missing-modulus" => !is_by_sanitizer,
        "steady-error" | "contrast" | "order-matters" | "fails-at-values" | "last-line-end" => true,
        _ => false,
    }
}

fn uses_names(reason: &Reason) -> bool {
    ["condition", "threshold", "growth", "answers-other-input", "order-matters", "fails-at-values"]
        .contains(&reason.kind())
}

/// The problem, a failure on it, and the means to run the same program again.
#[derive(Clone, Copy)]
pub struct Enquiry<'a> {
    pub problem: &'a dyn Problem,
    pub failing: &'a Trial,
    /// The case that failed first.
    pub unshrunk: Option<&'a CaseData>,
    pub experiment: Experiment<'a>,
    pub deadline: Instant,
}

impl Enquiry<'_> {
    pub fn investigate(self) -> Insight {
        let input = &self.failing.case.input;
        // Known faults include other formats.
        let may_misread = self.problem.known_faults().is_none() && !self.failing.run.verdict.is_over_limit();
        if may_misread && let Some(reason) = changes::last_line_end(self) {
            return reason.into();
        }
        let Some(mut variants) =
            self.problem.variation().and_then(|variation| variation.around(input, self.deadline))
        else {
            return Insight::default();
        };
        let mut insight = self.with(&mut *variants).unwrap_or_default();
        if insight.reasons.iter().any(uses_names) {
            insight.reasons.extend(variants.legend().map(Reason::from));
        }
        insight
    }

    fn with(self, variants: &mut dyn Variants) -> Option<Insight> {
        if self.failing.run.verdict.is_over_limit() {
            return match variants.sizing() {
                Some(sizing) => complexity::explain(self, &sizing),
                None => Some(growth::explain(self, variants)),
            };
        }
        let found =
            tests_alone::find(self, variants).map(Insight::from).or_else(|| thresholds::find(self, variants));
        if found.is_some() || !variants.is_small() {
            return found;
        }
        let format = self.problem.known_faults().and_then(|faults| faults.other_format(self.experiment));
        format.map(Insight::from).or_else(|| conditions::find(self, variants))
    }
}
