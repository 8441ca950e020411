//! The passes that follow the suite: many small inputs, and a build with sanitizers.

use std::cmp::Reverse;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use super::cases::Tally;
use super::{CaseResult, Evaluation, Stage};
use crate::explain::sanitize;
use crate::interface::{Finding, Trial};
use crate::judge::RunMode;
use crate::judge::case::Case;
use crate::messages::message;
use crate::parallel::first_in_order;
use crate::program::{LanguageFamily, Program};
use crate::sandbox::Bytes;

const SWEEP_TIME: Duration = Duration::from_secs(2);
/// How many of the first cases the sanitizers see, and how many of the largest.
const SMALL_SANITIZED: usize = 50;
const LARGE_SANITIZED: usize = 4;
/// What a native program with no large table holds.
const LEAN: Bytes = Bytes::mib(2);
/// From here on, clearing its tables for each input costs a program more than another build does.
const HEAVY: Bytes = Bytes::mib(5);

/// A fresh process pays for each page of the tables that it clears, however small the input. So such a program
/// gets fewer inputs, by its memory: unlike its time, that is the same on every machine.
fn sweep_size(program: &Program, least_memory: Bytes) -> u64 {
    let Some(language) = &program.language else { return 0 };
    match language.family {
        LanguageFamily::Java | LanguageFamily::Kotlin | LanguageFamily::Node => language.sweep,
        _ => language.sweep / least_memory.0.div_ceil(LEAN.0).max(1),
    }
}

impl Evaluation<'_> {
    /// Gives `work` a call that starts the sanitized build beside it.
    pub fn building_sanitized<T>(&self, is_wanted: bool, work: impl FnOnce(&(dyn Fn() + Sync)) -> T) -> T {
        let (executor, (start, started)) = (self.subject.judge.executor, mpsc::channel());
        std::thread::scope(|scope| {
            if is_wanted {
                scope.spawn(move || started.recv().map(|()| executor.sanitized().is_some()));
            }
            work(&move || start.send(()).unwrap_or_default())
        })
    }

    /// A failure counts as one more case, of the group of the smallest cases.
    pub fn sweep(&self, cases: &[Case], tally: &mut Tally) {
        let (judge, problem) = (self.subject.judge, self.subject.problem);
        let group = cases.iter().find(|case| !case.is_sample).and_then(|case| case.group.clone());
        let is_lost =
            |case: &CaseResult| !case.verdict.is_accepted() && (!self.options.score || case.group == group);
        if tally.results.iter().any(is_lost) {
            return;
        }
        self.stage(Stage::Sweeping);
        let least_memory = tally.results.iter().map(|case| case.usage.memory).min().unwrap_or_default();
        let inputs = problem
            .search()
            .map(|search| search.sweep(sweep_size(judge.program(), least_memory)))
            .unwrap_or_default();
        let quick =
            if least_memory >= HEAVY && !inputs.is_empty() { judge.executor.on_huge_pages() } else { None };
        let quick = quick.as_deref().map(|executor| judge.on(executor));
        // On another problem than ours, even a small input may be seconds of work.
        let end = problem.recognition().is_none().then(|| Instant::now() + SWEEP_TIME);
        let swept = AtomicUsize::new(0);
        let found = first_in_order(inputs.len() as u64, self.options.jobs, |turn| {
            if end.is_some_and(|end| Instant::now() > end) {
                return Ok(None);
            }
            let case = problem.solved(inputs[turn.index as usize].clone())?;
            swept.fetch_add(case.is_answered().into(), Ordering::Relaxed);
            if let Some(quick) = &quick
                && quick.run(&case, RunMode::Fast, &|| turn.is_moot())?.verdict.is_accepted()
            {
                return Ok(None);
            }
            let run = judge.confirmed(&case, judge.screen(&case, &|| turn.is_moot())?)?;
            Ok((!run.verdict.is_accepted()).then_some(Trial { case, run }))
        });
        match found {
            Ok(None) => self.swept.set(swept.into_inner()).unwrap_or_default(),
            Ok(Some(failing)) => {
                let purpose = Some(message!("sweep-purpose", noun = problem.spec().noun));
                tally.results.push(CaseResult {
                    purpose,
                    group,
                    ..CaseResult::new(cases.len() + 1, "sweep", &failing)
                });
                tally.failure.get_or_insert((cases.len(), failing));
            }
            Err(error) => tally.error = Some(error),
        }
    }

    /// The large cases are those that made the program do most: its borders and its queue are tried there.
    pub fn sanitize(&self, cases: &[Case], results: &[CaseResult]) -> Option<Finding> {
        let judge = self.subject.judge.on(self.subject.judge.executor.sanitized()?);
        self.stage(Stage::Sanitizing);
        let heaviest = results.iter().map(|case| case.input.weight).max()?;
        let mut large: Vec<&CaseResult> =
            results.iter().filter(|case| 100 * case.input.weight >= 99 * heaviest).collect();
        let hungriest = large.iter().copied().max_by_key(|case| case.usage.memory);
        large.sort_by_key(|case| {
            Reverse((
                hungriest.is_some_and(|most| most.number == case.number),
                case.input.weight == heaviest,
                case.usage.cpu,
            ))
        });
        let large = large.into_iter().filter(|case| case.number > SMALL_SANITIZED).take(LARGE_SANITIZED);
        let chosen: Vec<&CaseResult> = results.iter().take(SMALL_SANITIZED).chain(large).collect();
        let jobs = self.options.jobs;
        self.attempt("sanitizers", || {
            first_in_order(chosen.len() as u64, jobs, |turn| {
                let case = cases[chosen[turn.index as usize].number - 1].load()?;
                Ok(sanitize::finding(&judge, &case, &|| turn.is_moot()))
            })
        })?
    }
}
