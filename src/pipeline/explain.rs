//! Turns a failed run into a failure that is saved, shrunk and diagnosed. Once it is saved, no error
//! can take it away.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::store::Saved;
use super::{Counterexample, Evaluation, Failure, Shrinking, Stage};
use crate::dataset::OwnFile;
use crate::explain::{self, cost};
use crate::interface::{Figure, Insight, PICTURE_MARK, Trial};
use crate::judge::case::CaseData;
use crate::judge::{self, Verdict};
use crate::messages::warning;
use crate::reason::Reason;
use crate::stress::shrink::{Reduction, TRIES_WHEN_FLAKY, reduce};
use crate::stress::{Subject, symptom};

const DIAGNOSIS_TIME: Duration = Duration::from_secs(10);
const OBSTACLE_TIME: Duration = Duration::from_secs(2);
/// This keeps the report of a slow program within 8 s of its verdict.
const COST_TIME: Duration = Duration::from_millis(5500);
const MEMORY_SHRINK_TIME: Duration = Duration::from_millis(1500);

impl Evaluation<'_> {
    /// `doubt` is why the case itself may be at fault.
    pub fn explain(&self, subject: Subject<'_>, first: Trial, doubt: Option<&Reason>) -> Failure {
        if let Some(doubt) = doubt {
            self.note(doubt.clone());
        }
        let (verdict, first_seen) = (first.run.verdict, self.seen(&first));
        if doubt.is_some() || !self.options.explain {
            let (counterexample, seen) =
                (Counterexample::new(&first, subject.problem, self.compare), first_seen.clone());
            return Failure {
                verdict,
                counterexample,
                diagnosis: None,
                seen,
                first_seen,
                // These would hold on any problem and any case.
                causes: if self.options.explain { self.obstacles(subject, &first) } else { Vec::new() },
                varies: false,
            };
        }

        let (saved, unshrunk) = (self.save(&first.case), first.case.clone());
        let mut causes = self.obstacles(subject, &first);
        // Where the program cannot even read or write, a smaller input and a fault's name are beside the point.
        let is_obstructed = causes.iter().any(|cause| *cause != Reason::ProcessRefused);
        let Reduction { failing, limit, varies, is_flaky, .. } = self.shrink(subject, first, !is_obstructed);
        let saved = saved.and_then(|first| self.save_instead(first, &failing.case));
        let Insight { reasons, diagnosis, .. } = if is_obstructed {
            Insight::default()
        } else {
            self.find_cause(subject, &failing, &unshrunk, varies)
        };
        causes.retain(|_| diagnosis.is_none());
        causes.extend(reasons);

        let figure = subject.problem.presentation().and_then(|shown| shown.figure(&failing.case.input));
        let repeat = is_flaky.then_some(TRIES_WHEN_FLAKY);
        let counterexample = Counterexample {
            picture: figure
                .as_ref()
                .zip(saved.as_ref())
                .and_then(|(figure, saved)| self.save_picture(&**figure, saved)),
            figure,
            shrinking: limit.map(|limit| Shrinking { from: unshrunk.input.label, limit }),
            again: saved
                .as_ref()
                .and(self.options.failures.as_ref())
                .map(|failures| failures.command(self.entry, repeat)),
            path: saved.map(|saved| saved.path),
            ..Counterexample::new(&failing, subject.problem, self.compare)
        };
        Failure { verdict, counterexample, diagnosis, seen: self.seen(&failing), first_seen, causes, varies }
    }

    fn seen(&self, Trial { case, run }: &Trial) -> Vec<Reason> {
        run.reasons.iter().cloned().chain(symptom::of(self.subject.problem, case, run)).collect()
    }

    /// What kept it from its input or its output, unless it gets different answers right all the same.
    fn obstacles(&self, subject: Subject<'_>, failing: &Trial) -> Vec<Reason> {
        let obstacles = judge::obstacles(subject.judge.program(), &failing.run);
        let works = || self.attempt("obstacles", || subject.works_at_all(Instant::now() + OBSTACLE_TIME));
        if obstacles.is_empty() || works() == Some(true) { Vec::new() } else { obstacles }
    }

    fn shrink(&self, subject: Subject<'_>, failing: Trial, is_wanted: bool) -> Reduction {
        self.stage(Stage::Shrinking);
        let budget = match failing.run.verdict {
            _ if self.options.is_patient => self.options.shrink,
            Verdict::TimeLimit => None,
            Verdict::MemoryLimit => self.options.shrink.min(Some(MEMORY_SHRINK_TIME)),
            _ => self.options.shrink,
        };
        let mut reduction = reduce(subject, failing, budget.filter(|_| is_wanted));
        self.attempt("shrinking", || reduction.error.take().map_or(Ok(()), Err));
        if reduction.varies {
            self.note(Reason::Varies { noun: subject.problem.spec().noun });
        }
        reduction
    }

    /// A known fault if one matches; or else what sanitizers or experiments show.
    fn find_cause(
        &self,
        subject: Subject<'_>,
        failing: &Trial,
        unshrunk: &CaseData,
        varies: bool,
    ) -> Insight {
        self.stage(Stage::Diagnosing);
        let verdict = failing.run.verdict;
        match verdict {
            Verdict::WrongAnswer | Verdict::RuntimeError => {}
            Verdict::TimeLimit if matches!(failing.run.reasons.first(), Some(Reason::Idle { .. })) => {
                return cost::explain_waiting(subject, failing);
            }
            Verdict::TimeLimit | Verdict::MemoryLimit => {
                // On a slow machine a run is killed short of 1.5× its limit, and experiments need the rest.
                let factor = failing.run.time_factor.unwrap_or(1.0);
                let allowed = subject.judge.program().limits.scaled(factor).cpu_cutoff(1.0);
                let spare = allowed.saturating_sub(failing.run.usage.cpu);
                let time = COST_TIME.mul_f64(factor).min(COST_TIME + spare);
                return cost::explain(subject, failing, Instant::now() + time);
            }
            _ => return Insight::default(),
        }
        let diagnose = || subject.diagnose(failing, Instant::now() + DIAGNOSIS_TIME);
        let diagnosis = if varies { None } else { self.attempt("diagnosis", diagnose).flatten() };
        explain::wrong_or_crash(subject, failing, unshrunk, diagnosis, varies)
    }

    /// Failing to save takes nothing from the verdict.
    fn save(&self, case: &CaseData) -> Option<Saved> {
        let failures = self.options.failures.as_ref().filter(|_| self.subject.problem.spec().id.is_some())?;
        let warn = |error| self.warn(warning!("not-saved", cause = format!("{error:#}")));
        failures.save(self.entry, case).map_err(warn).ok()
    }

    fn save_instead(&self, first: Saved, case: &CaseData) -> Option<Saved> {
        let saved = self.save(case)?;
        if saved.path != first.path {
            first.discard();
        }
        Some(saved)
    }

    fn save_picture(&self, figure: &dyn Figure, saved: &Saved) -> Option<PathBuf> {
        if figure.is_small() {
            return None;
        }
        let path = saved.path.with_extension("png");
        self.attempt("drawing", || OwnFile { path: &path, mark: PICTURE_MARK }.write(&figure.png()))?;
        Some(path)
    }
}
