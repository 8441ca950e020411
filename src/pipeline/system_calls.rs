//! Notices a program that passes here, but makes so many system calls that its own judge would time it out.

use std::cmp::Reverse;

use anyhow::Result;

use super::{CaseResult, Evaluation};
use crate::interface::{CaseSet, Suspect};
use crate::judge::case::CaseData;
use crate::judge::{RunMode, Verdict};
use crate::messages::message;
use crate::program::LanguageFamily;
use crate::reason::Reason;

/// How many of the costliest cases are looked at, for one that the judge's tests may hold.
const MOST_CASES: usize = 3;
/// CPython's `input` asks whether stdin is a terminal, which the kernel does not count. It does count an empty write.
const COUNT_INPUTS: &str =
    "input = lambda *prompt, real=input, write=__import__('os').write: (write(2, b''), real(*prompt))[1]\n";

impl Evaluation<'_> {
    /// This is an estimate, and the judge's own tests may be smaller. So it is a note, and no verdict.
    pub fn too_many_calls(&self, set: &CaseSet, results: &[CaseResult]) -> Result<Option<Reason>> {
        // Without known bounds, a case may have far more lines than any real test.
        if set.reaches_bounds == Some(false) {
            return Ok(None);
        }
        let (program, problem) = (self.subject.judge.program(), self.subject.problem);
        let (Some(cost), Some(source)) = (problem.spec().call_cost, &program.source) else { return Ok(None) };
        let language = match source.language.family {
            _ if !program.options.allowance.is_calibrated => return Ok(None),
            LanguageFamily::C => "c",
            LanguageFamily::Cpp => "cpp",
            LanguageFamily::Python => "python",
            _ => return Ok(None),
        };
        let may_ask = source.language.id == "python" && source.text.contains("input(");
        let most_calls = |case: &CaseResult| case.usage.writes + if may_ask { case.input_lines } else { 0 };
        let added = |calls: u64| cost.mul_f64(calls as f64);
        let limit = program.limits.cpu;
        // Where they add little, the calls are not to blame.
        let is_over = |case: &CaseResult, calls| {
            added(calls) > limit / 4 && case.standard_time() + added(calls) > limit
        };
        let mut costly = Vec::from_iter(results.iter().filter(|case| is_over(case, most_calls(case))));
        costly.retain(|case| !set.cases[case.number - 1].is_advisory);
        costly.sort_by_key(|case| Reverse(most_calls(case)));
        for result in costly.into_iter().take(MOST_CASES) {
            let case = &set.cases[result.number - 1].load()?;
            let counted = if may_ask { self.writes_and_inputs(&source.text, case)? } else { None };
            let calls = counted.unwrap_or(result.usage.writes);
            if !is_over(result, calls) {
                return Ok(None);
            }
            let suspect =
                Suspect { case, verdict: Verdict::TimeLimit, compare: self.compare, is_catalogued: false };
            if problem.confirm(suspect)?.is_none() {
                let (case, added) = (&result.name, added(calls));
                return Ok(Some(message!("too-many-calls", calls, case, added, limit, language).into()));
            }
        }
        Ok(None)
    }

    fn writes_and_inputs(&self, text: &str, case: &CaseData) -> Result<Option<u64>> {
        let judge = self.subject.judge;
        let Some(copy) = judge.executor.edited(format!("{COUNT_INPUTS}{text}")) else { return Ok(None) };
        Ok(Some(judge.on(&*copy).run(case, RunMode::Brief, &|| false)?.usage.writes))
    }
}
