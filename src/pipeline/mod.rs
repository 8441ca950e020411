//! Takes each submission from start to end: build, judge or fuzz, explain, audit.

mod after_suite;
mod case_result;
mod cases;
mod climb;
mod environment;
mod event;
mod explain;
mod failure;
mod fuzzing;
pub mod matrix;
mod other_faults;
mod outcome;
mod presumption;
mod schedule;
mod store;
mod system_calls;
#[cfg(test)]
mod tests;

use std::cell::{OnceCell, RefCell};
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;

pub use case_result::CaseResult;
pub use cases::keep_in_memory;
pub use environment::Environment;
pub use event::{Event, Stage};
pub use failure::{Counterexample, Detail, Failure, Shrinking};
pub use outcome::{Coverage, ErrorClass, ErrorReport, Outcome, Report};
pub use presumption::Presumption;
pub use store::FailureStore;

use crate::interface::{Audit, CaseSet, Problem};
use crate::judge::case::CaseData;
use crate::judge::{Compare, Executor, Judge, SandboxExecutor, Spacing, Verdict};
use crate::messages::{Warning, message, warning};
use crate::parallel::each_in_order;
use crate::program::{BuildOptions, Builder, Built, Submission};
use crate::reason::Reason;
use crate::sandbox::{self, interrupt};
use crate::stress::fuzz::Plan;
use crate::stress::{Confirmer, Subject, unless_cut_short};
use outcome::{Conclusion, Results};

/// One submission, and what to do with it.
#[derive(Clone)]
pub struct Entry {
    /// What reports call it.
    pub name: String,
    pub student: Option<String>,
    pub submission: Submission,
    pub problem: Arc<dyn Problem>,
    pub build: BuildOptions,
    pub task: Task,
    /// The verdict with which it passes.
    pub expected: matrix::Expected,
    pub presumption: Option<Presumption>,
}

impl Entry {
    pub fn new(submission: Submission, problem: &Arc<dyn Problem>, build: BuildOptions, task: Task) -> Self {
        let (name, problem) = (submission.name(), Arc::clone(problem));
        Self {
            name,
            student: None,
            submission,
            problem,
            build,
            task,
            expected: Verdict::Accepted.into(),
            presumption: None,
        }
    }
}

#[derive(Clone)]
pub enum Task {
    Judge(Arc<CaseSet>),
    Fuzz(Plan),
    Audit,
}

/// How far a list of cases is run once one has failed.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum OnFailure {
    #[default]
    Stop,
    /// Go on with the other groups.
    SkipGroup,
    KeepGoing,
}

#[derive(Clone, Default)]
pub struct Options {
    pub jobs: usize,
    /// In place of the problem's own.
    pub spacing: Option<Spacing>,
    pub ignores_case: bool,
    pub on_failure: OnFailure,
    /// Give points for each group.
    pub score: bool,
    /// Look for the reason of a failure, beyond what the failing run itself shows.
    pub explain: bool,
    /// Keep what the program printed on each case that failed or had no answer.
    pub keeps_details: bool,
    /// How long a failure may be shrunk; None leaves it as it is.
    pub shrink: Option<Duration>,
    /// Shrink even a failure that takes a whole time limit to show.
    pub is_patient: bool,
    /// How often a case is run before it has passed.
    pub repeat: u32,
    /// After the whole suite, sweep the smallest inputs and run the sanitizers.
    pub thorough: bool,
    /// Use a fresh process for every run.
    pub cold: bool,
    /// Audit sources after judging them.
    pub audit: bool,
    /// Findings and notes fail too.
    pub strict: bool,
    /// Where failures are saved, if anywhere.
    pub failures: Option<FailureStore>,
}

pub struct Pipeline<'a> {
    pub builder: &'a Builder,
    pub options: Options,
    pub events: &'a (dyn Fn(Event<'_>) + Sync),
}

impl Pipeline<'_> {
    /// One outcome for each entry. `finished` sees each in turn, as soon as it and those before it are
    /// done. One submission's error never stops another.
    pub fn run(&self, entries: &[Entry], finished: &(dyn Fn(&Outcome) + Sync)) -> Vec<Outcome> {
        let (jobs, mut outcomes) = (self.options.jobs.max(1), Vec::new());
        // Different submissions run side by side in preference to one's cases, most of which an early
        // failure would waste.
        let process = |entry: &Entry| {
            let _span = tracing::debug_span!("submission", name = ?entry.name).entered();
            let outcome = self.process(entry, (jobs / entries.len()).max(1));
            entry.problem.warnings().iter().for_each(|warning| (self.events)(Event::Warning(warning)));
            outcome.unwrap_or_else(|error| Outcome::not_built(entry, &error))
        };
        each_in_order(entries, jobs, process, |outcome| {
            finished(&outcome);
            outcomes.push(outcome);
        });
        outcomes
    }

    fn process(&self, entry: &Entry, jobs: usize) -> Result<Outcome> {
        if interrupt::requested() {
            return Err(sandbox::Error::Interrupted.into());
        }
        (self.events)(Event::Stage(Stage::Building));
        let built = self.builder.build(&entry.submission, &entry.build)?;
        let environment = Environment::new(&built, entry, self.builder.sandbox.support());
        (self.events)(Event::Built { name: &entry.name, environment: &environment });
        let executor = match built {
            Built::Ready(program) => {
                SandboxExecutor::new(self.builder, &program).with_interactor(entry.problem.interactor()?)
            }
            Built::Refused { message, notes, .. } => {
                return Ok(Outcome::not_compiled(entry, environment, (message, notes), &self.options));
            }
        };
        let audit = || match &executor.program().source {
            // A probe's line numbers do not say which file they are in.
            Some(source) if !source.companions.files.is_empty() => {
                Ok(Some(Audit::NotAudited(message!("audit-several-files"))))
            }
            _ => entry
                .problem
                .known_faults()
                .map(|faults| faults.audit(self.builder, executor.program()))
                .transpose(),
        };
        let results =
            evaluate(entry, &executor, &Options { jobs, ..self.options.clone() }, self.events, &audit);
        Ok(Outcome::finished(entry, environment, results, &self.options))
    }
}

/// Everything that follows the build.
fn evaluate(
    entry: &Entry,
    executor: &dyn Executor,
    options: &Options,
    events: &(dyn Fn(Event<'_>) + Sync),
    audit: &(dyn Fn() -> Result<Option<Audit>> + Sync),
) -> Results {
    if options.cold {
        executor.stop_workers();
    }
    let problem = &*entry.problem;
    let own = problem.spec().compare;
    let compare = Compare {
        spacing: options.spacing.unwrap_or(own.spacing),
        ignores_case: options.ignores_case || own.ignores_case,
        ..own
    };
    let checker = |case: &CaseData, actual: &[u8]| problem.check(case, actual, compare);
    // Only `matrix` explains nothing, and it judges the problem's own programs.
    let confirmer = Confirmer::new(problem, compare, !options.explain);
    let confirm = |case: &CaseData, run| confirmer.confirmed(case, run);
    let judge = Judge::new(executor, &checker).confirming(&confirm);
    let evaluation = Evaluation {
        entry,
        subject: Subject { judge: &judge, problem },
        options,
        compare,
        events,
        notes: Default::default(),
        swept: Default::default(),
    };
    for note in &executor.program().notes {
        evaluation.note(note.clone());
    }
    let (coverage, conclusion, audit) = match &entry.task {
        Task::Judge(cases) => {
            let can_audit = options.audit && executor.program().source.is_some();
            let (coverage, conclusion, audit) = std::thread::scope(|scope| {
                // A slow program has kept its user waiting, so its audit runs beside its diagnosis.
                let early = OnceCell::new();
                let start = || drop(early.set(can_audit.then(|| scope.spawn(audit))));
                let (coverage, conclusion) = evaluation.judge(cases, &start);
                let finish = || {
                    evaluation.stage(Stage::Auditing);
                    match early.into_inner().flatten() {
                        Some(thread) => thread.join().unwrap_or(Ok(None)),
                        None => audit(),
                    }
                };
                let is_wanted = can_audit && conclusion.error().is_none() && !interrupt::requested();
                (coverage, conclusion, is_wanted.then(|| evaluation.attempt("audit", finish)?).flatten())
            });
            let audit = match audit {
                // The cures speak of a search that is otherwise right.
                Some(Audit::Findings(_)) if conclusion.has_wrong_search() => {
                    Some(Audit::NotAudited(message!("audit-wrong-search")))
                }
                audit => audit,
            };
            (coverage, conclusion, audit)
        }
        Task::Fuzz(plan) => {
            let (coverage, conclusion) = evaluation.fuzz(*plan);
            (coverage, conclusion, None)
        }
        Task::Audit => {
            evaluation.stage(Stage::Auditing);
            match audit() {
                Ok(audit) => {
                    let audit = audit.unwrap_or_else(|| Audit::NotAudited(message!("audit-none")));
                    (Coverage::None, Conclusion::Audited, Some(audit))
                }
                Err(error) => (Coverage::None, Conclusion::Unfinished((&error).into()), None),
            }
        }
    };
    for doubt in confirmer.doubts() {
        evaluation.warn(doubt);
    }
    Results {
        coverage,
        conclusion,
        audit,
        swept: evaluation.swept.into_inner().unwrap_or(0),
        notes: evaluation.notes.into_inner(),
    }
}

/// One built submission on its way to a verdict.
struct Evaluation<'a> {
    entry: &'a Entry,
    subject: Subject<'a>,
    options: &'a Options,
    compare: Compare,
    events: &'a (dyn Fn(Event<'_>) + Sync),
    notes: RefCell<Vec<Reason>>,
    /// How many inputs the sweep has passed.
    swept: OnceCell<usize>,
}

impl Evaluation<'_> {
    fn note(&self, note: Reason) {
        let mut notes = self.notes.borrow_mut();
        if !notes.contains(&note) {
            notes.push(note);
        }
    }

    fn warn(&self, warning: Warning) {
        (self.events)(Event::Warning(&warning));
    }

    fn stage(&self, stage: Stage) {
        tracing::debug!(?stage);
        (self.events)(Event::Stage(stage));
    }

    /// For a step that only adds to a verdict, which its error must not take away.
    fn attempt<T>(&self, step: &'static str, work: impl FnOnce() -> Result<T>) -> Option<T> {
        unless_cut_short(work()).unwrap_or_else(|error| {
            self.warn(warning!("step-failed", step, cause = format!("{error:#}")));
            None
        })
    }
}
