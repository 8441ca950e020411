//! Looks past a slip, such as extra output, for the faults that it would hide.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::{Evaluation, Failure, Stage};
use crate::interface::Trial;
use crate::judge::case::{Case, CaseData};
use crate::judge::{Judge, Verdict};
use crate::messages::message;
use crate::parallel::first_in_order;
use crate::reason::{End, Reason};
use crate::stress::{Signature, Subject, unless_cut_short};

const MOST_FAULTS: usize = 3;
/// One fault can fail in several ways, each of which has to be explained before it is known for the same.
const MOST_EXPLAINED: usize = 5;
/// How many of the fuzzer's first inputs are tried, and for how long.
const SIMPLE_CASES: u64 = 150;
const SIMPLE_TIME: Duration = Duration::from_secs(3);
/// On longer inputs, extra output can itself pass a limit.
const LIGHT_BYTES: usize = 4000;

impl Evaluation<'_> {
    /// The failure, then the program's other faults. `later` are the cases that it has not passed yet.
    pub fn explain_all(
        &self,
        first: Trial,
        doubt: Option<&Reason>,
        later: &[Case],
    ) -> (Failure, Vec<Failure>) {
        let signature = self.subject.signature(&first.case, &first.run);
        let failure = self.explain(self.subject, first, doubt);
        // A program that is too slow has kept its user waiting long enough.
        if !failure.verdict.is_wrong_or_crash()
            || failure.counterexample.shrinking.is_none()
            || failure.varies
        {
            return (failure, Vec::new());
        }
        let mut further = Vec::new();
        self.attempt("other-faults", || self.look_further(signature, &failure, later, &mut further));
        (failure, further)
    }

    fn look_further(
        &self,
        signature: Signature,
        first: &Failure,
        later: &[Case],
        further: &mut Vec<Failure>,
    ) -> Result<()> {
        let has_extra_output = signature.symptom == Some(Reason::ExtraOutput { answer_is: None }.kind());
        let lenient =
            if has_extra_output { unless_cut_short(self.past_extra_output())?.flatten() } else { None };
        if has_extra_output && lenient.is_none() {
            return Ok(());
        }
        let subject = Subject { judge: lenient.as_ref().unwrap_or(self.subject.judge), ..self.subject };
        let (mut known, mut is_past_slip) = (vec![signature], has_extra_output || signature.is_degenerate);
        while known.len() < MOST_EXPLAINED && further.len() + 1 < MOST_FAULTS {
            // After a real fault, other failures are most likely the same one; but the least input may differ.
            let Some(failing) =
                self.next_failure(subject, &known, is_past_slip.then_some(later), has_extra_output)?
            else {
                break;
            };
            let signature = subject.signature(&failing.case, &failing.run);
            if signature.verdict.is_over_limit() {
                further.push(self.explain(subject, failing, None));
                break;
            }
            known.push(signature);
            let name = |failure: &Failure| failure.diagnosis.as_ref().map(|diagnosis| diagnosis.fault);
            let fault =
                subject.diagnose(&failing, Instant::now() + SIMPLE_TIME)?.map(|diagnosis| diagnosis.fault);
            let line = failing.run.reasons.iter().find_map(Reason::line);
            let is_known = further.iter().chain([first]).any(|failure| match fault {
                Some(_) => name(failure) == fault,
                None => line.is_some() && line == failure.seen.iter().find_map(Reason::line),
            });
            if !is_known && (is_past_slip || fault.is_some()) {
                let mut failure = self.explain(subject, failing, None);
                if has_extra_output && failure.verdict == Verdict::WrongAnswer {
                    failure.causes.push(message!("past-extra-output").into());
                }
                further.push(failure);
                is_past_slip &= signature.is_degenerate;
            }
        }
        Ok(())
    }

    /// A judge that takes the answer from the end of the output at which it is nearly always right.
    fn past_extra_output(&self) -> Result<Option<Judge<'_>>> {
        const TRIES: u64 = 20;
        let cases = self.subject.simple_cases(TRIES).collect::<Result<Vec<_>>>()?;
        // A program that prints everything it tries may also take the whole limit on each of them.
        let deadline = Instant::now() + 3 * SIMPLE_TIME;
        let is_over = || Instant::now() > deadline;
        // Where the answer is only sometimes at that end, other output would be taken for wrong answers.
        let mut best = (cases.len() * 7 / 8, None);
        for judge in [End::First, End::Last].map(|end| self.subject.judge.reading_only(end)) {
            let passes =
                cases.iter().map(|case| Ok(usize::from(judge.guess(case, &is_over)?.verdict.is_accepted())));
            let passed = passes.sum::<Result<usize>>()?;
            if passed > best.0 {
                best = (passed, Some(judge));
            }
        }
        Ok(best.1)
    }

    /// The first failure of a new kind: on simple inputs and then on `later` cases, or with none of those,
    /// on the least input alone.
    fn next_failure(
        &self,
        subject: Subject<'_>,
        known: &[Signature],
        later: Option<&[Case]>,
        only_light: bool,
    ) -> Result<Option<Trial>> {
        self.stage(Stage::LookingFurther);
        let try_case = |case: CaseData, cancel: &dyn Fn() -> bool| {
            let run = subject.judge.confirmed(&case, subject.judge.screen(&case, cancel)?)?;
            let is_new = !run.verdict.is_accepted() && !known.contains(&subject.signature(&case, &run));
            let is_plain = run.verdict.is_wrong_or_crash();
            anyhow::Ok((is_new && (is_plain || !only_light)).then_some(Trial { case, run }))
        };
        let started = Instant::now();
        for case in subject.simple_cases(SIMPLE_CASES).take_while(|_| started.elapsed() < SIMPLE_TIME) {
            let case = case?;
            if later.is_none() && !case.input.is_least {
                break;
            }
            if let Some(failing) = try_case(case, &|| false)? {
                return Ok(Some(failing));
            }
        }
        let (later, limit) = (later.unwrap_or_default(), subject.judge.program().limits.cpu);
        let is_over = || started.elapsed() > SIMPLE_TIME + 3 * limit;
        let is_light = |case: &CaseData| case.input.bytes.len() <= LIGHT_BYTES;
        let light = later.partition_point(|case| case.load().is_ok_and(|case| is_light(&case)));
        // The heaviest first: a slow program fails there at once, and would crawl through the others.
        let heavy = later[light..].iter().rev().filter(|_| !only_light);
        let order: Vec<&Case> = later[..light].iter().chain(heavy).collect();
        let found = first_in_order(order.len() as u64, self.options.jobs, |turn| {
            // A run that has begun may end: on a slow machine a TLE takes longer than all this time.
            if is_over() {
                return Ok(Some(None));
            }
            match order[turn.index as usize].load()? {
                case if only_light && !is_light(&case) => Ok(None),
                case => Ok(try_case(case, &|| turn.is_moot())?.map(Some)),
            }
        });
        let Some(Some(found)) = unless_cut_short(found)? else { return Ok(None) };
        Ok(found)
    }
}
