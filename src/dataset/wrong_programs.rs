//! A problem's wrong programs, as the faults that its cases are chosen to expose.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use anyhow::Result;

use crate::interface::{FaultModel, Problem};
use crate::judge::case::CaseData;
use crate::judge::{Judge, RunMode, SandboxExecutor, Verdict};
use crate::parallel::lock;
use crate::program::{Builder, Program};

/// Each case that a program is too slow for costs a whole time limit, so after this many it is run only on need.
const MOST_TIMEOUTS: usize = 2;

#[derive(Default)]
pub struct WrongPrograms(Arc<Mutex<Runs>>);

#[derive(Default)]
struct Runs {
    timeouts: HashMap<&'static str, usize>,
    /// A model cannot fail, so the first error waits here.
    error: Option<anyhow::Error>,
}

impl WrongPrograms {
    pub fn model(
        &self,
        name: String,
        program: Program,
        builder: &Arc<Builder>,
        problem: &Arc<dyn Problem>,
    ) -> FaultModel {
        let (runs, builder, problem) = (Arc::clone(&self.0), Arc::clone(builder), Arc::clone(problem));
        let fault: &'static str = name.leak();
        let errs_on = move |case: &CaseData| {
            let executor = SandboxExecutor::new(&builder, &program);
            let checker =
                |case: &CaseData, actual: &[u8]| problem.check(case, actual, problem.spec().compare);
            let run = Judge::new(&executor, &checker).run(case, RunMode::Measured, &|| false);
            let mut runs = lock(&runs);
            match run {
                Ok(run) => {
                    *runs.timeouts.entry(fault).or_default() +=
                        usize::from(run.verdict == Verdict::TimeLimit);
                    !run.verdict.is_accepted()
                }
                Err(error) => {
                    runs.error.get_or_insert(error);
                    false
                }
            }
        };
        FaultModel { fault, is_costly: false, errs_on: Box::new(errs_on) }
    }

    pub fn has_proved_slow(&self, model: &FaultModel) -> bool {
        lock(&self.0).timeouts.get(model.fault).is_some_and(|&timeouts| timeouts >= MOST_TIMEOUTS)
    }

    /// Fails if a run could not be judged.
    pub fn check(&self) -> Result<()> {
        lock(&self.0).error.take().map_or(Ok(()), Err)
    }
}
