//! Looks for the small change to a reference after which it is wrong just as the program is, or at least where it is.
//! That shows a case or a step that the program lacks, which no change to its own source can supply.

use std::collections::{HashMap, HashSet};
use std::time::Instant;

use super::mend::{MendSearch, TIME};
use super::mutant_copy::MutantCopy;
use super::others::{LEAST_CASES, Others};
use crate::interface::Trial;
use crate::judge::case::CaseData;
use crate::judge::{Run, Verdict};
use crate::messages::message;
use crate::program::Program;
use crate::program::mutants::{self, Mutants};
use crate::reason::Reason;
use crate::stress::Subject;
use crate::text::tokens;

/// Any change that ruins a reference fails everywhere, with one output. It takes passes, or outputs, to tell it apart.
const LEAST_OUTPUTS: usize = 3;
/// A copy that is wrong with other outputs may differ on one input for every this many failures.
const MISSES_ONE_IN: usize = 4;

/// It gives up once the answer `is_moot`.
pub fn find(
    subject: Subject<'_>,
    failing: &Trial,
    others: &Others,
    is_moot: &dyn Fn() -> bool,
) -> Option<Reason> {
    let wrong = others.failed.iter().filter(|trial| trial.run.verdict == Verdict::WrongAnswer);
    let others = &Others { passed: others.passed.clone(), failed: wrong.cloned().collect() };
    let printed =
        others.failed.iter().chain([failing]).map(|it| (&it.case.input.bytes[..], &it.run.stdout[..]));
    let printed = HashMap::<_, _>::from_iter(printed);
    let (passed, failed) = (others.passed.len(), others.failed.len());
    (passed >= LEAST_CASES || HashSet::<_>::from_iter(printed.values()).len() >= LEAST_OUTPUTS)
        .then_some(())?;
    let same_output = &|case: &CaseData, run: &Run| match printed.get(&case.input.bytes[..]) {
        Some(printed) => run.verdict == Verdict::WrongAnswer && tokens(printed).eq(tokens(&run.stdout)),
        None => run.verdict.is_accepted(),
    };
    let same_verdict = &|case: &CaseData, run: &Run| match printed.contains_key(&case.input.bytes[..]) {
        true => run.verdict == Verdict::WrongAnswer,
        false => run.verdict.is_accepted(),
    };
    let (failing, deadline) = (&failing.case, Instant::now() + 2 * TIME);
    let mut missing_step = None;
    let imitate = |(name, program): (&str, &Program)| {
        let (source, executor) = (program.source.as_ref()?, subject.judge.executor.beside(program)?);
        let (code, judge) = (mutants::code_of(source)?, subject.judge.on(&*executor));
        let mutants = Mutants::of(&source.text, &code, source.language.family).omissions_first();
        let unchanged = Trial { run: judge.guess(failing, is_moot).ok()?, case: failing.clone() };
        let copy =
            &MutantCopy::new(&judge, &mutants, &unchanged, &|| is_moot() || Instant::now() > deadline)?;
        let likeness = |is_exact: bool| {
            let mut search = MendSearch::new(
                copy,
                failing,
                others,
                if is_exact { same_output } else { same_verdict },
                TIME,
            );
            let changes = copy
                .changes()
                .take_while(|&it| !is_moot() && (is_exact || mutants.mutations[it].is_omission()));
            let most_left = if is_exact { 3 * failed / 4 } else { failed / MISSES_ONE_IN };
            let found = search.best(changes, failing).filter(|it| it.left.len() <= most_left)?;
            let found = search.confirmed(found)?;
            let unlike = found.left.iter().filter(|case| printed.contains_key(&case.input.bytes[..])).count();
            let (alike, kept) = (failed - unlike, passed + unlike - found.left.len());
            let (line, head) = (mutants.line(found.indices[0]), mutants.head(found.indices[0]));
            let (change, is_partial) = (mutants.description(found.indices[0]), 4 * unlike > failed);
            let said = message!(
                "like-changed-reference",
                is_exact,
                is_partial,
                name,
                line,
                head,
                change,
                alike,
                failed,
                kept,
                passed
            );
            Some(Reason::from(said))
        };
        let exact = likeness(true);
        if exact.is_none() && missing_step.is_none() && can_be_told_by_verdicts(others) {
            missing_step = likeness(false);
        }
        exact
    };
    let (variation, numbers) = (subject.problem.variation()?, 0..);
    let numbers = numbers.take_while(|_| Instant::now() < deadline && !is_moot());
    numbers.map_while(|number| variation.reference(number)).find_map(imitate).or(missing_step)
}

/// Where only trivial inputs pass, any ruined reference fails on the same ones.
fn can_be_told_by_verdicts(Others { passed, failed }: &Others) -> bool {
    let answers = HashSet::<_>::from_iter(passed.iter().map(|case| &case.expected));
    passed.len().min(failed.len()) >= LEAST_CASES && answers.len() > LEAST_OUTPUTS
}
