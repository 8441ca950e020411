//! Judges a program on a list of cases.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::{Duration, Instant};

use super::outcome::Conclusion;
use super::schedule::Schedule;
use super::{CaseResult, Counterexample, Coverage, Detail, Evaluation, Event, OnFailure, Stage};
use crate::interface::{CaseSet, Trial};
use crate::judge::case::{Case, CaseData, Turn};
use crate::judge::{Compare, RunMode, Verdict, obstacles};
use crate::parallel::{each_in_order, lock};
use crate::reason::Reason;
use crate::sandbox::{Error, Limits};
use crate::stress::{Subject, symptom};
use crate::text::seconds;

/// Repeats of a case stop after this long.
const REPEAT_TIME: Duration = Duration::from_secs(5);
/// Room for the whole built-in suite.
const KEPT_BYTES: usize = 32 << 20;
/// Nobody reads more cases than this one by one.
const MOST_DETAILS: usize = 20;

/// Has each case made only once however many programs run on it, as far as memory allows.
pub fn keep_in_memory(cases: &mut [Case]) {
    let used = Arc::new(AtomicUsize::new(0));
    for case in cases {
        let (used, kept, load) = (Arc::clone(&used), OnceLock::<CaseData>::new(), Arc::clone(&case.loader));
        case.loader = Arc::new(move || {
            if let Some(data) = kept.get() {
                return Ok(data.clone());
            }
            let data = load()?;
            let size = data.input.bytes.len() + data.expected.len();
            if used.load(Ordering::Relaxed) + size <= KEPT_BYTES && kept.set(data.clone()).is_ok() {
                used.fetch_add(size, Ordering::Relaxed);
            }
            Ok(data)
        });
    }
}

/// What running a list of cases gave. It is the same at any `-j`.
pub struct Tally {
    pub results: Vec<CaseResult>,
    /// The first, with its place in the list.
    pub failure: Option<(usize, Trial)>,
    /// What cut the work short.
    pub error: Option<anyhow::Error>,
}

impl Evaluation<'_> {
    /// `timed_out` hears of a TLE before it is explained.
    pub fn judge(&self, set: &CaseSet, timed_out: &dyn Fn()) -> (Coverage, Conclusion) {
        self.stage(Stage::Judging { cases: set.cases.len() });
        let is_thorough = self.options.thorough && set.is_whole_suite;
        let mut tally = self.building_sanitized(is_thorough, |start| {
            // Most wrong and slow programs have failed by then, and need not wait for that build.
            self.run_cases(&set.cases, self.options.on_failure, &|case, done| {
                if case.turn == Turn::Hardest || case.turn == Turn::Rest && 2 * done >= set.cases.len() {
                    start();
                }
            })
        });
        if is_thorough && tally.error.is_none() {
            self.sweep(&set.cases, &mut tally);
            self.climb(set.cases.len(), &mut tally);
        }
        let Tally { results, failure, error } = tally;
        let conclusion = match failure {
            Some((index, failing)) => {
                let (mut doubt, mut note) = (set.cases.get(index).and_then(|case| case.doubt.clone()), None);
                if let Some(case) = results.iter().find(|case| !case.verdict.is_accepted()) {
                    (self.events)(Event::Failed { case, planned: set.cases.len() });
                    match self.other_problem(case, set.cases[0].is_sample) {
                        Some((reason, true)) => doubt = Some(reason),
                        other => note = other.map(|(reason, _)| reason),
                    }
                }
                if failing.run.verdict == Verdict::TimeLimit {
                    timed_out();
                }
                let later =
                    set.cases.get(index..).unwrap_or_default().iter().filter(|case| case.doubt.is_none());
                let (failure, further) =
                    self.explain_all(failing, doubt.as_ref(), &Vec::from_iter(later.cloned()));
                // A fault that has a name, or an answer among other output, shows that the problem is the right one.
                let is_ours = failure.diagnosis.is_some()
                    || failure
                        .reasons()
                        .any(|reason| matches!(reason, Reason::ExtraOutput { answer_is: Some(_) }));
                if let Some(note) = note.filter(|_| !is_ours) {
                    self.note(note);
                }
                Conclusion::failed((failure, further), error)
            }
            None => match error {
                Some(error) => Conclusion::Unfinished((&error).into()),
                None => {
                    let calls = self.attempt("calls", || self.too_many_calls(set, &results));
                    near_limits(&results, self.subject.judge.program().limits)
                        .chain(calls.flatten())
                        .for_each(|note| self.note(note));
                    Conclusion::Accepted(if is_thorough { self.sanitize(&set.cases, &results) } else { None })
                }
            },
        };
        (Coverage::Cases(results), conclusion)
    }

    /// `passed` hears of each case and how many have been run, for as long as none has failed.
    pub fn run_cases(
        &self,
        cases: &[Case],
        on_failure: OnFailure,
        passed: &(dyn Fn(&Case, usize) + Sync),
    ) -> Tally {
        let (judge, events, repeat) = (self.subject.judge, self.events, self.options.repeat);
        let (subject, compare, keeps_details, details) =
            (self.subject, self.compare, self.options.keeps_details, AtomicUsize::new(0));
        let waiting_for = AtomicUsize::new(0);
        if let Some(case) = cases.first() {
            events(Event::Waiting { name: &case.name, done: 0 });
        }
        let (results, failures) = (Mutex::new(BTreeMap::new()), Mutex::new(BTreeMap::new()));
        // Each failure's index, and its verdict.
        let failed = Mutex::new(Vec::<(usize, Verdict)>::new());
        let schedule = Schedule::new(cases, on_failure == OnFailure::Stop, self.options.jobs);
        let errors = Mutex::new(BTreeMap::new());
        let is_skipped = |index: usize| {
            let is_after_error =
                lock(&errors).keys().any(|&other| schedule.rank(other) < schedule.rank(index));
            is_after_error
                || lock(&failed).iter().any(|&(earlier, verdict)| {
                    // After a wrong answer on a hard case, a smaller case that fails too is the better one to show.
                    let is_final = cases[earlier].turn != Turn::Hardest || verdict.is_over_limit();
                    schedule.rank(earlier) < schedule.rank(index)
                        && match on_failure {
                            OnFailure::Stop => is_final || earlier < index,
                            OnFailure::SkipGroup => cases[earlier].group == cases[index].group,
                            OnFailure::KeepGoing => false,
                        }
                })
        };
        let run_case = |index: usize| {
            let Case { name, purpose, group, .. } = &cases[index];
            if is_skipped(index) {
                return anyhow::Ok(());
            }
            let case = cases[index].load()?;
            let (cancel, started) = (|| is_skipped(index), Instant::now());
            let mut run = judge.run(&case, RunMode::Measured, &cancel);
            for _ in (1..repeat).take_while(|_| started.elapsed() < REPEAT_TIME) {
                if run.as_ref().is_ok_and(|run| run.verdict.is_accepted()) {
                    run = judge.run(&case, RunMode::Measured, &cancel);
                }
            }
            let run = match run {
                Err(error) if Error::is_interruption(&error) && is_skipped(index) => return Ok(()),
                run => judge.confirmed(&case, run?)?,
            };

            let (verdict, has_failed) = (run.verdict, !run.verdict.is_accepted());
            schedule.took(index, run.usage.cpu);
            let is_shown = keeps_details
                && (has_failed || !run.is_checked)
                && details.fetch_add(1, Ordering::Relaxed) < MOST_DETAILS;
            let trial = Trial { case, run };
            let result = CaseResult {
                detail: is_shown.then(|| Arc::new(detail(subject, &trial, compare))),
                purpose: purpose.clone().filter(|_| has_failed),
                group: group.clone(),
                ..CaseResult::new(index + 1, name, &trial)
            };
            let mut results = lock(&results);
            results.insert(index, result);
            let is_open = |&place: &usize| {
                let index = schedule.at(place);
                !results.contains_key(&index) && !is_skipped(index)
            };
            if let Some(next) = (waiting_for.load(Ordering::Relaxed)..cases.len()).find(is_open) {
                waiting_for.store(next, Ordering::Relaxed);
                events(Event::Waiting { name: &cases[schedule.at(next)].name, done: results.len() });
            }
            if !has_failed && lock(&failed).is_empty() {
                passed(&cases[index], results.len());
            }
            if has_failed {
                lock(&failed).push((index, verdict));
                let mut failures = lock(&failures);
                failures.insert(index, trial);
                if on_failure != OnFailure::Stop && failures.len() > 1 {
                    failures.pop_last();
                }
            }
            Ok(())
        };
        let work = |_: &Case| {
            let index = schedule.start();
            if let Err(error) = run_case(index) {
                lock(&errors).insert(index, error);
            }
        };
        each_in_order(cases, self.options.jobs, work, |()| {});
        // Other threads may have run ahead, which must not show: only an unbroken run of results counts.
        let mut due = Vec::from_iter((0..cases.len()).filter(|&index| !is_skipped(index)));
        due.sort_by_key(|&index| schedule.rank(index));
        let mut results = Vec::from_iter(due.iter().map_while(|index| lock(&results).remove(index)));
        let error = due.get(results.len()).and_then(|index| lock(&errors).remove(index));
        results.sort_by_key(|result| result.number);
        let first = results.iter().position(|result| !result.verdict.is_accepted());
        if let Some(first) = first
            && on_failure == OnFailure::Stop
        {
            results.truncate(first + 1);
        }
        let failure = first.and_then(|first| lock(&failures).remove_entry(&(results[first].number - 1)));
        Tally { results, failure, error }
    }
}

fn detail(Subject { judge, problem }: Subject<'_>, shown: &Trial, compare: Compare) -> Detail {
    let Trial { case, run } = shown;
    let mut reasons = Vec::from_iter(run.reasons.iter().cloned().chain(symptom::of(problem, case, run)));
    if !run.verdict.is_accepted() && !judge.is_responsive() {
        reasons.extend(obstacles(judge.program(), run));
    }
    Detail { run: Counterexample::new(shown, problem, compare), reasons }
}

fn near_limits(cases: &[CaseResult], limits: Limits) -> impl Iterator<Item = Reason> {
    let note = |limit, share: f64, used, case: &CaseResult| {
        (share > Limits::NEAR).then(|| Reason::NearLimit {
            limit,
            percent: (100.0 * share).round() as u32,
            used,
            case: case.name.clone(),
        })
    };
    // A run that went past a limit and yet gave no verdict has had its warning.
    let within = || {
        cases.iter().filter(|case| case.standard_time() <= limits.cpu && case.usage.memory <= limits.memory)
    };
    let time = within().max_by_key(|case| case.standard_time()).and_then(|case| {
        // Each case has its own stretch, so the limit in the report's head may be another.
        let own_limit = limits.scaled(case.time_factor.unwrap_or(1.0)).cpu;
        let used = format!("{} / {}", seconds(case.usage.cpu), seconds(own_limit));
        note("time", case.usage.cpu.div_duration_f64(own_limit), used, case)
    });
    let memory = within().max_by_key(|case| case.usage.memory).and_then(|case| {
        note(
            "memory",
            case.usage.memory.0 as f64 / limits.memory.0 as f64,
            case.usage.memory.to_string(),
            case,
        )
    });
    time.into_iter().chain(memory)
}
