//! Turns a failed run into a failure that is saved, shrunk and diagnosed. Once it is saved, no error
//! can take it away.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::failures::Saved;
use super::{Counterexample, Evaluation, Event, Failure, Shrinking, Stage};
use crate::dataset::OwnFile;
use crate::hunt::reduce::{Reduction, reduce};
use crate::hunt::{Failing, sanitize, symptom};
use crate::judge::case::CaseData;
use crate::judge::{self, Verdict};
use crate::reason::Reason;
use crate::seam::{Diagnosis, Figure, PICTURE_MARK};

const DIAGNOSIS_TIME: Duration = Duration::from_secs(10);
const OBSTACLE_TIME: Duration = Duration::from_secs(2);

impl Evaluation<'_> {
    /// `doubt` is why the case itself may be at fault.
    pub fn explain(&self, first: Failing, doubt: Option<&Reason>) -> Failure {
        let first_seen = self.seen(&first);
        doubt.into_iter().for_each(|doubt| self.note(doubt.clone()));
        if doubt.is_some() || !self.options.explain {
            let (verdict, counterexample) =
                (first.run.verdict, Counterexample::new(&first, self.options.compare));
            return Failure {
                verdict,
                counterexample,
                diagnosis: None,
                seen: first_seen.clone(),
                first_seen,
                causes: Vec::new(),
            };
        }

        let (saved, from) = (self.save(&first.case), first.case.input.label.clone());
        let mut causes = self.obstacles(&first);
        // Where the program cannot even read or write, a smaller input and a fault's name are beside the point.
        let is_obstructed = causes.iter().any(|cause| *cause != Reason::ProcessRefused);
        let Reduction { failing, limit, varies, .. } = self.shrink(first, !is_obstructed);
        let saved = saved.and_then(|first| self.save_instead(first, &failing.case));
        let diagnosis = (!is_obstructed && !varies).then(|| self.diagnose(&failing)).flatten();
        causes.retain(|_| diagnosis.is_none());
        // Many different mistakes end in a crash on the same inputs.
        if !is_obstructed && (diagnosis.is_none() || failing.run.verdict == Verdict::RuntimeError) {
            causes.extend(sanitize::explain(self.subject.judge, &failing, varies));
        }

        let figure = self.subject.problem.figure(&failing.case.input);
        let counterexample = Counterexample {
            picture: figure
                .as_ref()
                .zip(saved.as_ref())
                .and_then(|(figure, saved)| self.save_picture(&**figure, saved)),
            figure,
            shrinking: limit.map(|limit| Shrinking { from, limit }),
            again: saved
                .as_ref()
                .and(self.options.failures.as_ref())
                .map(|failures| failures.command(self.entry)),
            path: saved.map(|saved| saved.path),
            ..Counterexample::new(&failing, self.options.compare)
        };
        Failure {
            verdict: failing.run.verdict,
            counterexample,
            diagnosis,
            seen: self.seen(&failing),
            first_seen,
            causes,
        }
    }

    fn seen(&self, Failing { case, run }: &Failing) -> Vec<Reason> {
        run.reasons.iter().cloned().chain(symptom::of(self.subject.problem, case, run)).collect()
    }

    /// What the sandbox denied it, unless it gets some input right all the same.
    fn obstacles(&self, failing: &Failing) -> Vec<Reason> {
        let obstacles = judge::obstacles(self.subject.judge.program(), &failing.run);
        let works = || {
            self.attempt("trying simple inputs", || self.subject.works_at_all(Instant::now() + OBSTACLE_TIME))
        };
        if obstacles.is_empty() || works() == Some(true) { Vec::new() } else { obstacles }
    }

    fn shrink(&self, failing: Failing, is_wanted: bool) -> Reduction {
        self.stage(Stage::Shrinking);
        let mut reduction = reduce(self.subject, failing, self.options.shrink.filter(|_| is_wanted));
        self.attempt("shrinking", || reduction.error.take().map_or(Ok(()), Err));
        if reduction.varies {
            self.note(Reason::Varies { noun: self.subject.problem.spec().noun });
        }
        reduction
    }

    fn diagnose(&self, failing: &Failing) -> Option<Diagnosis> {
        // Neither a worker nor a fault model can tell the verdicts of limits.
        if !matches!(failing.run.verdict, Verdict::WrongAnswer | Verdict::RuntimeError) {
            return None;
        }
        self.stage(Stage::Diagnosing);
        self.attempt("the diagnosis", || self.subject.diagnose(failing, Instant::now() + DIAGNOSIS_TIME))?
    }

    /// Failing to save takes nothing from the verdict.
    fn save(&self, case: &CaseData) -> Option<Saved> {
        let failures = self.options.failures.as_ref().filter(|_| self.subject.problem.spec().id.is_some())?;
        let warn = |error| (self.events)(Event::Warning(&Reason::NotSaved { cause: format!("{error:#}") }));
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
        let path = (!figure.is_small()).then(|| saved.path.with_extension("png"))?;
        self.attempt("drawing", || OwnFile { path: &path, mark: PICTURE_MARK }.write(&figure.png()))?;
        Some(path)
    }
}
