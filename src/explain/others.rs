//! Gathers the inputs on which a changed copy of a program is compared with the program.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use crate::interface::{Trial, Variants};
use crate::judge::case::{CaseData, Input};
use crate::stress::Subject;

const TIME: Duration = Duration::from_secs(5);
/// Hundreds of mutants must run on the failing input.
pub const MOST_WEIGHT: u64 = 3000;
const OTHER_CASES: usize = 150;
/// Up to thrice as many are drawn for as long as fewer than this pass, or fail.
pub const LEAST_CASES: usize = 15;

/// Other inputs, by what the program does on them.
#[derive(Default)]
pub struct Others {
    pub passed: Vec<CaseData>,
    pub failed: Vec<Trial>,
}

impl Others {
    /// It takes the case that failed first, the problem's samples, then what has been `tried`, and draws more only
    /// where that is too little.
    pub fn new(
        subject: Subject<'_>,
        variants: &mut dyn Variants,
        failing: &Trial,
        unshrunk: &CaseData,
        tried: Vec<Trial>,
    ) -> Self {
        let deadline = Instant::now() + TIME;
        let (experiment, mut others) = (subject.experiment(failing, deadline), Self::default());
        let mut seen = HashSet::from([failing.case.input.bytes.trim_ascii_end().to_vec()]);
        // Where only large inputs fail, the first failure is all that there is to check a mend on.
        let is_light = |input: &Input| {
            input.weight <= MOST_WEIGHT || failing.case.input.weight > MOST_WEIGHT && *input == unshrunk.input
        };
        let mut is_new =
            |input: &Input| is_light(input) && seen.insert(input.bytes.trim_ascii_end().to_vec());
        let run = |case: CaseData| Some(Trial { run: experiment(&case, None).ok()?, case });
        let (samples, larger) = (variants.samples(), variants.larger());
        others.extend(
            [unshrunk.clone()].into_iter().chain(samples).filter(|case| is_new(&case.input)).map_while(run),
        );
        for trial in tried.into_iter().filter(|trial| trial.case.is_answered()) {
            if !others.is_enough() && is_new(&trial.case.input) {
                others.extend([trial]);
            }
        }
        let mut parents = vec![failing.case.clone()];
        for _ in 0..20 * OTHER_CASES {
            if others.is_enough() || Instant::now() > deadline {
                break;
            }
            let more = others.failed.iter().take(LEAST_CASES).skip(parents.len() - 1);
            parents.extend(more.map(|trial| trial.case.clone()));
            let input = variants.draw(&parents).filter(|(input, _)| is_new(input));
            let Some(case) = input.and_then(|(input, _)| variants.solved(input)) else { continue };
            let Some(trial) = run(case) else { break };
            others.extend([trial]);
        }
        // These come last, since a program that stalls on one is given no more of its size.
        others.extend(larger.into_iter().filter(|case| is_new(&case.input)).map_while(run));
        others
    }

    fn is_enough(&self) -> bool {
        let (passed, failed) = (self.passed.len(), self.failed.len());
        passed + failed >= OTHER_CASES * if passed.min(failed) < LEAST_CASES { 3 } else { 1 }
    }

    fn extend(&mut self, trials: impl IntoIterator<Item = Trial>) {
        for trial in trials {
            if trial.run.verdict.is_accepted() {
                self.passed.push(trial.case);
            } else if !trial.run.verdict.is_over_limit() {
                self.failed.push(trial);
            }
        }
    }

    /// A failure that is not among the first, in case the one that is shown has a cause of its own.
    pub fn later_failure(&self) -> Option<&CaseData> {
        Some(&self.failed.get(self.failed.len().max(LEAST_CASES) / 2)?.case)
    }
}
