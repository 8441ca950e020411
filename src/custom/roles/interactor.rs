//! A program that talks with the solution.

use std::sync::{Arc, OnceLock};

use anyhow::Result;

use super::Occasion;
use crate::custom::description::{self, TestArguments};
use crate::custom::helper::{Helper, succeeded};
use crate::judge::case::{CaseData, Input};
use crate::judge::{Convention, Executor, Interactor, RunMode, SandboxExecutor};
use crate::sandbox::{Cancel, Exchange, Execution, Ruling};

pub struct InteractorProgram {
    // Before `helper`, which holds the folder that it may run in.
    ready: OnceLock<Arc<Interactor>>,
    convention: Convention,
    pub helper: Helper,
}

impl InteractorProgram {
    pub fn new(helper: Helper, has_checker: bool, arguments: &Arc<TestArguments>) -> Self {
        let all = Arc::clone(arguments);
        let convention = match helper.convention {
            description::Convention::Testlib => Convention::Testlib { has_checker },
            description::Convention::Icpc => {
                Convention::Icpc { arguments: Arc::new(move |input| all.of(input).checker) }
            }
        };
        Self { ready: OnceLock::new(), convention, helper }
    }

    pub fn ready(&self) -> Result<Arc<Interactor>> {
        let program = &self.helper.built()?.program;
        let new =
            || Interactor::new(self.helper.to_string(), program.clone(), self.convention.clone()).into();
        Ok(Arc::clone(self.ready.get_or_init(new)))
    }

    /// The run of a right program, or an error if it is not let through. Its stdout is what the interactor has left
    /// for a checker.
    pub fn meet(
        &self,
        right: &Helper,
        [input, answer]: [&[u8]; 2],
        occasion: Occasion<'_>,
        cancel: Cancel<'_>,
    ) -> Result<Execution> {
        let program = &right.built()?.program;
        let executor = SandboxExecutor::new(right.builder(), program).with_interactor(Some(self.ready()?));
        let case = CaseData::new(Input::raw(input.to_vec()), answer.to_vec());
        let ran = executor.run_case(&case, program.limits, RunMode::Brief, cancel)?;
        let interactor = &self.helper;
        match &ran.exchange {
            Some(Exchange { ruling: Ruling::Rejected(said), .. }) => {
                let said = said.as_deref().unwrap_or("it does not say why");
                anyhow::bail!("{interactor} rejects {right} {}: {said}", occasion())
            }
            Some(Exchange { is_unflushed: true, .. }) => {
                anyhow::bail!("{right} waits with its output still in a buffer; flush it after each line")
            }
            Some(Exchange { is_deadlocked: true, .. }) => {
                anyhow::bail!("{right} and {interactor} each wait for the other {}", occasion())
            }
            _ if succeeded(&ran) => Ok(ran),
            _ => Err(right.failure(&ran, &occasion())),
        }
    }
}
