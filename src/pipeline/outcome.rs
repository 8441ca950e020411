//! What became of each submission. It is made once, at the end; reporters render it and decide nothing.

use super::case_result::GroupScore;
use super::{CaseResult, Entry, Environment, Failure, Options, Task};
use crate::interface::{Audit, Finding, SuiteId};
use crate::judge::Verdict;
use crate::messages::message;
use crate::reason::Reason;
use crate::sandbox::{self, Usage};
use crate::stress::fuzz::FuzzStats;

/// Everything that one command found.
#[derive(Default)]
pub struct Report {
    /// The id of the problem, where the whole command has one.
    pub problem: Option<String>,
    pub seed: Option<u64>,
    /// Set when the cases came from recipes.
    pub suite: Option<SuiteId>,
    pub solutions: Vec<Outcome>,
    /// What stopped the command as a whole.
    pub error: Option<ErrorReport>,
}

impl Report {
    pub fn take(&mut self, outcomes: Vec<Outcome>) {
        let first = outcomes.first().and_then(Outcome::problem);
        self.problem =
            first.filter(|_| outcomes.iter().all(|outcome| outcome.problem() == first)).map(Into::into);
        self.solutions = outcomes;
    }
}

pub struct Outcome {
    path: String,
    student: Option<String>,
    problem: Option<String>,
    noun: &'static str,
    /// How many cases there were to run, and whether they were the whole suite.
    planned: (usize, bool),
    reached_bounds: Option<bool>,
    groups: Option<Vec<GroupScore>>,
    passed: bool,
    state: State,
}

enum State {
    NotBuilt(ErrorReport),
    NotCompiled { environment: Environment, message: String, notes: Vec<Reason>, audit: Option<Audit> },
    Ran(Environment, Box<Results>),
}

/// What running a program showed.
pub(super) struct Results {
    pub coverage: Coverage,
    pub conclusion: Conclusion,
    pub swept: usize,
    pub notes: Vec<Reason>,
    pub audit: Option<Audit>,
}

/// What a program was run on, not counting shrinking, diagnosis and audit.
pub enum Coverage {
    None,
    /// In suite order.
    Cases(Vec<CaseResult>),
    Fuzzing(FuzzStats),
}

pub(super) enum Conclusion {
    /// With what the sanitizers found all the same.
    Accepted(Option<Finding>),
    Failed {
        failure: Box<Failure>,
        further: Vec<Failure>,
        /// What kept the remaining cases from being run.
        error: Option<ErrorReport>,
    },
    Unfinished(ErrorReport),
    /// No verdict was asked for.
    Audited,
}

impl Conclusion {
    pub fn failed((failure, further): (Failure, Vec<Failure>), error: Option<anyhow::Error>) -> Self {
        Self::Failed { failure: Box::new(failure), further, error: error.as_ref().map(ErrorReport::from) }
    }

    /// Whether a known fault gives wrong answers, and is more than a slip.
    pub fn has_wrong_search(&self) -> bool {
        let Self::Failed { failure, .. } = self else { return false };
        let is_slip = failure.counterexample.is_least
            || failure.reasons().any(|reason| matches!(reason, Reason::ExtraOutput { .. }));
        failure.verdict == Verdict::WrongAnswer && failure.diagnosis.is_some() && !is_slip
    }

    pub fn error(&self) -> Option<&ErrorReport> {
        match self {
            Self::Failed { error, .. } => error.as_ref(),
            Self::Unfinished(error) => Some(error),
            Self::Accepted(_) | Self::Audited => None,
        }
    }
}

impl Outcome {
    pub fn not_built(entry: &Entry, error: &anyhow::Error) -> Self {
        Self::new(entry, State::NotBuilt(error.into()), &Options::default())
    }

    pub(super) fn not_compiled(
        entry: &Entry,
        environment: Environment,
        (message, notes): (String, Vec<Reason>),
        options: &Options,
    ) -> Self {
        let audit =
            matches!(entry.task, Task::Audit).then(|| Audit::NotAudited(message!("audit-not-compiled")));
        Self::new(entry, State::NotCompiled { environment, message, notes, audit }, options)
    }

    pub(super) fn finished(
        entry: &Entry,
        environment: Environment,
        results: Results,
        options: &Options,
    ) -> Self {
        Self::new(entry, State::Ran(environment, Box::new(results)), options)
    }

    fn new(entry: &Entry, state: State, options: &Options) -> Self {
        let (spec, path, student) = (entry.problem.spec(), entry.name.clone(), entry.student.clone());
        let planned = match (&entry.task, &state) {
            (Task::Judge(set), State::Ran(..)) => (set.cases.len(), set.is_whole_suite),
            _ => (0, false),
        };
        let reached_bounds = match (&entry.task, &state) {
            (Task::Judge(set), State::Ran(..)) => set.reaches_bounds,
            _ => None,
        };
        let outcome = Self {
            reached_bounds,
            path,
            student,
            problem: spec.id.clone(),
            noun: spec.noun,
            planned,
            groups: None,
            passed: false,
            state,
        };
        let is_spotless = outcome.findings().next().is_none() && outcome.notes().is_empty();
        let passed = outcome.error().is_none()
            && match entry.task {
                Task::Audit => outcome.audit() == Some(&Audit::Clean),
                _ => {
                    outcome.verdict().is_some_and(|verdict| entry.expected.allows(verdict))
                        && (is_spotless || !options.strict)
                }
            };
        let groups = (options.score && outcome.error().is_none())
            .then(|| GroupScore::all(&entry.task, outcome.cases()));
        Self { passed, groups, ..outcome }
    }

    /// The file or command, as the user gave it.
    pub fn path(&self) -> &str {
        &self.path
    }

    pub fn student(&self) -> Option<&str> {
        self.student.as_deref()
    }

    pub fn problem(&self) -> Option<&str> {
        self.problem.as_deref()
    }

    /// What its problem calls an input.
    pub fn noun(&self) -> &'static str {
        self.noun
    }

    pub fn passed(&self) -> bool {
        self.passed
    }

    /// How many cases there were to run; 0 when fuzzing.
    pub fn planned(&self) -> usize {
        self.planned.0
    }

    pub fn is_whole_suite(&self) -> bool {
        self.planned.1
    }

    /// Whether some input was as large as the problem allows. None where its bounds are unknown.
    pub fn reached_bounds(&self) -> Option<bool> {
        self.fuzzing().map_or(self.reached_bounds, |stats| stats.reached_bounds)
    }

    /// How many of its runs had no answer to compare the output with.
    pub fn unchecked(&self) -> u64 {
        let cases = || self.cases().iter().filter(|case| !case.is_checked).count() as u64;
        self.fuzzing().map_or_else(cases, |stats| stats.unchecked)
    }

    /// Set when scores were asked for, and it was judged in full.
    pub fn groups(&self) -> Option<&[GroupScore]> {
        self.groups.as_deref()
    }

    pub fn score(&self) -> Option<u32> {
        Some(self.groups()?.iter().map(|group| group.earned).sum())
    }

    /// None if the submission was never recognised.
    pub fn environment(&self) -> Option<&Environment> {
        match &self.state {
            State::NotBuilt(_) => None,
            State::NotCompiled { environment, .. } | State::Ran(environment, _) => Some(environment),
        }
    }

    fn results(&self) -> Option<&Results> {
        if let State::Ran(_, results) = &self.state { Some(results) } else { None }
    }

    /// None where [`Self::error`] says why there is none, and after an audit alone.
    pub fn verdict(&self) -> Option<Verdict> {
        match &self.state {
            State::NotCompiled { .. } => Some(Verdict::CompileError),
            _ if matches!(self.results()?.conclusion, Conclusion::Accepted(_)) => Some(Verdict::Accepted),
            _ => Some(self.failure()?.verdict),
        }
    }

    pub fn error(&self) -> Option<&ErrorReport> {
        if let State::NotBuilt(error) = &self.state {
            Some(error)
        } else {
            self.results()?.conclusion.error()
        }
    }

    pub fn compile_message(&self) -> Option<&str> {
        if let State::NotCompiled { message, .. } = &self.state { Some(message) } else { None }
    }

    pub fn failure(&self) -> Option<&Failure> {
        if let Conclusion::Failed { failure, .. } = &self.results()?.conclusion {
            Some(failure)
        } else {
            None
        }
    }

    /// Its other faults, each with an input of its own.
    pub fn further(&self) -> &[Failure] {
        if let Some(Results { conclusion: Conclusion::Failed { further, .. }, .. }) = self.results() {
            further
        } else {
            &[]
        }
    }

    /// How many of the smallest inputs it passed after the suite.
    pub fn swept(&self) -> usize {
        self.results().map_or(0, |results| results.swept)
    }

    /// What its time limit was multiplied by on this machine: on the case that it failed, or else at most.
    pub fn time_factor(&self) -> Option<f64> {
        let most = || self.cases().iter().filter_map(|case| case.time_factor).reduce(f64::max);
        self.failure().and_then(|failure| failure.counterexample.time_factor).or_else(most)
    }

    pub fn notes(&self) -> &[Reason] {
        if let State::NotCompiled { notes, .. } = &self.state {
            notes
        } else {
            self.results().map_or(&[], |results| &results.notes)
        }
    }

    /// None when no audit was made.
    pub fn audit(&self) -> Option<&Audit> {
        if let State::NotCompiled { audit, .. } = &self.state {
            audit.as_ref()
        } else {
            self.results()?.audit.as_ref()
        }
    }

    pub fn findings(&self) -> impl Iterator<Item = &Finding> {
        let audited =
            if let Some(Audit::Findings(findings)) = self.audit() { findings.iter() } else { [].iter() };
        let conclusion = self.results().map(|results| &results.conclusion);
        audited.chain(if let Some(Conclusion::Accepted(finding)) = conclusion {
            finding.as_ref()
        } else {
            None
        })
    }

    /// In suite order. Empty when fuzzing.
    pub fn cases(&self) -> &[CaseResult] {
        if let Some(Results { coverage: Coverage::Cases(cases), .. }) = self.results() { cases } else { &[] }
    }

    pub fn fuzzing(&self) -> Option<&FuzzStats> {
        if let Coverage::Fuzzing(stats) = &self.results()?.coverage { Some(stats) } else { None }
    }

    pub fn runs(&self) -> u64 {
        self.fuzzing().map_or(self.cases().len() as u64, |stats| stats.runs)
    }

    /// The case that gave the verdict.
    pub fn failed_case(&self) -> Option<&CaseResult> {
        self.cases().iter().find(|case| !case.verdict.is_accepted())
    }

    /// The highest time and the highest memory over its cases.
    pub fn peak(&self) -> Option<Usage> {
        self.cases().iter().map(|case| case.usage).reduce(|a, b| Usage {
            cpu: a.cpu.max(b.cpu),
            wall: a.wall.max(b.wall),
            queued: a.queued.max(b.queued),
            memory: a.memory.max(b.memory),
            writes: a.writes.max(b.writes),
        })
    }
}

/// An error, as it is reported in place of a verdict.
#[derive(Clone, Debug)]
pub struct ErrorReport {
    pub kind: ErrorClass,
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorClass {
    /// Unreadable input or a missing toolchain: the user can put it right.
    Unusable,
    Harness,
    Interrupted,
}

impl From<&anyhow::Error> for ErrorReport {
    fn from(error: &anyhow::Error) -> Self {
        let kind = match error.downcast_ref() {
            Some(sandbox::Error::Interrupted) => ErrorClass::Interrupted,
            Some(sandbox::Error::Harness(_)) => ErrorClass::Harness,
            Some(sandbox::Error::CannotStart { .. }) | None => ErrorClass::Unusable,
        };
        Self { kind, message: format!("{error:#}") }
    }
}
