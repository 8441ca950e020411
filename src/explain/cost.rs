//! Explains a run that took too much time or memory: where it goes, how it grows, and why.

use std::time::{Duration, Instant};

use regex_lite::Regex;

use super::{Enquiry, copies, sanitize};
use crate::interface::{Insight, Trial};
use crate::judge::{RunMode, Verdict};
use crate::program::profile::{self, Profile};
use crate::reason::{LineNumber, Reason};
use crate::stress::Subject;

/// Looking up the samples' lines comes after the run.
const SAMPLING_MARGIN: Duration = Duration::from_millis(400);
/// A copy that is already built may still run after the deadline.
const COPY_MARGIN: Duration = Duration::from_secs(2);
/// An operation is blamed only if its line takes this share of the time.
const DOMINANT: f64 = 0.4;

/// Operations that take time in proportion to a whole container, and what each does.
const COSTLY: [(&str, &str); 2] = [
    (
        r"\.shift\(\)|\.unshift\(|\.splice\(0\b|\.pop\(0\)|\.insert\(0\b|\bdel \w+\[0\]|\.remove(At)?\(0\)|\.removeFirst\(\)|\.erase\(\w+\.begin\(\)\)",
        "shift",
    ),
    (r"deepcopy\(", "copy"),
];

/// The three enquiries are independent, and run side by side until `deadline`.
pub fn explain(subject: Subject<'_>, failing: &Trial, deadline: Instant) -> Insight {
    let executor = subject.judge.executor;
    let ((profile, streams), alternative, mut insight) = std::thread::scope(|scope| {
        // A run as long as the failing one shows as much as a longer one.
        let end = (deadline - SAMPLING_MARGIN).min(Instant::now() + failing.run.usage.wall + SAMPLING_MARGIN);
        let profile = scope.spawn(move || {
            let profile = executor.profile(&failing.case.input.bytes, end);
            let may_be_streams = failing.run.verdict == Verdict::TimeLimit
                && subject.problem.known_faults().is_none()
                && profile.as_ref().is_none_or(|profile| copies::uses_streams(&profile.hottest.text));
            (
                profile,
                if may_be_streams {
                    copies::with_fast_streams(subject, failing, deadline + COPY_MARGIN)
                } else {
                    None
                },
            )
        });
        let alternative = scope.spawn(|| on_faster_runtime(subject, failing, deadline));
        let experiment = &subject.experiment(failing, deadline);
        let insight =
            Enquiry { problem: subject.problem, failing, unshrunk: None, experiment, deadline }.investigate();
        (profile.join().unwrap_or_default(), alternative.join().ok().flatten(), insight)
    });
    if let Some(streams) = streams {
        return Insight {
            reasons: profile.iter().map(hot_line).chain([streams]).collect(),
            ..Insight::default()
        };
    }
    let operation =
        profile.as_ref().and_then(|profile| costly_operation(profile, subject.problem.spec().noun));
    if let Some(profile @ Profile { hottest, deep, .. }) = &profile {
        if failing.run.verdict == Verdict::MemoryLimit && *deep >= 0.5 && insight.diagnosis.is_none() {
            insight.reasons = vec![Reason::DeepRecursion { line: hottest.clone() }];
        } else {
            insight.reasons.insert(0, hot_line(profile));
        }
    }
    if let Some(operation) = operation {
        insight.reasons.retain(|reason| !matches!(reason, Reason::MerelySlow { .. }));
        insight.reasons.insert(1, operation);
    }
    for reason in &mut insight.reasons {
        if let Reason::MerelySlow { is_top_level } = reason {
            *is_top_level = profile.as_ref().is_some_and(|profile| profile.top_level >= 0.5);
        }
    }
    // A faster runtime cannot make up for the wrong growth, though it may pass this one case.
    let is_short =
        subject.problem.search().and_then(|it| it.is_at_bounds(&failing.case.input)) == Some(false);
    let is_misleading = |reason: &Reason| {
        (insight.is_complete || is_short) && matches!(reason, Reason::PassesOnAlternative { .. })
    };
    let alternative = alternative.filter(|reason| !is_misleading(reason));
    insight.reasons.extend(alternative);
    insight
}

/// Where an idle program waits, if its sampler sees that. In C, a stray write can leave a lock taken.
pub fn explain_waiting(subject: Subject<'_>, failing: &Trial) -> Insight {
    if !profile::sees_waiting(subject.judge.program()) {
        return sanitize::explain(subject.judge, failing).map(Insight::from).unwrap_or_default();
    }
    let profile = subject.judge.executor.profile(&failing.case.input.bytes, Instant::now());
    profile.map(|profile| hot_line(&profile).into()).unwrap_or_default()
}

fn hot_line(profile: &Profile) -> Reason {
    let (line, percent) = (profile.hottest.clone(), (100.0 * profile.share).round() as u32);
    Reason::HotLine { line, percent, is_under_cpython: profile.is_under_cpython }
}

fn costly_operation(profile: &Profile, noun: &'static str) -> Option<Reason> {
    COSTLY.iter().filter(|_| profile.share >= DOMINANT).find_map(|(pattern, cost)| {
        let call = Regex::new(pattern).ok()?.find(&profile.hottest.text)?.as_str().trim_start_matches('.');
        let call = if call.matches('(').count() > call.matches(')').count() {
            format!("{call}…)")
        } else {
            call.into()
        };
        Some(Reason::CostlyOperation { line: LineNumber(profile.hottest.number), call, cost, noun })
    })
}

/// Most contestants who wrote Python chose PyPy.
fn on_faster_runtime(subject: Subject<'_>, failing: &Trial, deadline: Instant) -> Option<Reason> {
    if failing.run.verdict != Verdict::TimeLimit {
        return None;
    }
    let judge = subject.judge.on(subject.judge.executor.alternative()?);
    let (language, started) = (judge.program().language.as_ref()?, Instant::now());
    let (name, id) = (language.name.clone(), language.id.clone());
    Some(match judge.run(&failing.case, RunMode::Brief, &|| Instant::now() > deadline) {
        Ok(run) if run.verdict.is_accepted() => Reason::PassesOnAlternative { name, id, used: run.usage.cpu },
        Ok(run) => Reason::FailsOnAlternative { name, verdict: run.verdict.code() },
        Err(_) if Instant::now() > deadline => Reason::SlowOnAlternative { name, given: started.elapsed() },
        Err(_) => return None,
    })
}
