//! A copy of the program that runs as any of its mutants.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use crate::interface::Trial;
use crate::judge::case::CaseData;
use crate::judge::{Executor, Judge, Run, Verdict};
use crate::program::mutants::{Mutants, SELECTOR, Schema};
use crate::text::pattern;

/// The compiler refuses some mutants, and tells of one kind of error at a time.
const MOST_BUILDS: usize = 8;
/// Many mutants never end. Each gets ten times the first of these steps in which the program itself does.
const FUELS: [u64; 4] = [20_000, 200_000, 2_000_000, 20_000_000];
/// For those that get past that. It leaves a new worker time to start.
const PATIENCE: Duration = Duration::from_millis(1500);

/// The selectors print no more than these.
pub const MOST_TURNS: usize = 200;

pub struct Turn {
    /// How the test came out.
    pub is_true: bool,
    /// Of the watched variables. None for what cannot be shown.
    pub values: Vec<Option<String>>,
}

pub struct MutantCopy<'a> {
    pub mutants: &'a Mutants<'a>,
    pub judge: &'a Judge<'a>,
    executor: Box<dyn Executor + 'a>,
    schema: Schema,
    selection: PathBuf,
    fuel: u64,
}

impl<'a> MutantCopy<'a> {
    /// None unless it builds before it `is_late`, and with no mutation does on `failing` what the program did.
    pub fn new(
        judge: &'a Judge<'a>,
        mutants: &'a Mutants<'a>,
        failing: &Trial,
        is_late: &dyn Fn() -> bool,
    ) -> Option<Self> {
        let mut wanted = Vec::from_iter(0..mutants.mutations.len());
        for _ in (0..MOST_BUILDS).take_while(|_| !is_late()) {
            let schema = Schema::of(mutants, &wanted);
            match judge.executor.varied(&schema.variant, SELECTOR)? {
                Err(message) => {
                    wanted = schema.rolled_back(mutants, &message);
                    tracing::debug!(had = schema.choices.len(), left = wanted.len(), "mutants refused");
                }
                Ok(executor) => {
                    let selection = executor.program().path_of(SELECTOR)?;
                    let mut copy = Self { mutants, judge, executor, schema, selection, fuel: 0 };
                    let is_faithful =
                        |run: Run| run.verdict == failing.run.verdict && run.stdout == failing.run.stdout;
                    copy.fuel = 10
                        * FUELS.into_iter().find(|&fuel| {
                            copy.fuel = fuel;
                            copy.run(&[], 0, &failing.case).is_some_and(is_faithful)
                        })?;
                    return Some(copy);
                }
            }
        }
        None
    }

    /// The mutants that it can be, other than switches, the likeliest first.
    pub fn changes(&self) -> impl Iterator<Item = usize> {
        self.schema.choices.keys().copied().filter(|&it| !self.mutants.mutations[it].is_switch())
    }

    pub fn switches(&self) -> impl Iterator<Item = usize> {
        self.schema.choices.keys().copied().filter(|&it| self.mutants.mutations[it].is_switch())
    }

    /// Each time that the program comes to a switch, up to [`MOST_TURNS`]. None unless it runs to its end.
    pub fn turns(&self, switch: usize, case: &CaseData) -> Option<Vec<Turn>> {
        let has_ended = |run: &Run| matches!(run.verdict, Verdict::Accepted | Verdict::WrongAnswer);
        let stdout = self.run(&[switch], 0, case).filter(has_ended)?.stdout;
        let plain = pattern!(r"^(?:[-+.\w]{1,24}|'[!-~]{1,8}')$");
        let turn = |mark: &str| Turn {
            is_true: mark.starts_with('1'),
            values: mark
                .split(' ')
                .skip(1)
                .map(|value| plain.is_match(value).then(|| value.into()))
                .collect(),
        };
        Some(String::from_utf8_lossy(&stdout).split('\u{1}').skip(1).step_by(2).map(turn).collect())
    }

    /// A switch acts at its `turn`, from 1.
    pub fn run(&self, mutant: &[usize], turn: usize, case: &CaseData) -> Option<Run> {
        std::fs::write(&self.selection, self.mutants.selection(&self.schema, mutant, turn, self.fuel))
            .ok()?;
        let end = Instant::now() + PATIENCE;
        self.judge.on(&*self.executor).guess(case, &|| Instant::now() > end).ok()
    }
}
