//! Looks for the small change to a reference after which it is wrong just as the program is. That shows a case or a
//! step that the program lacks, which no change to its own source can supply.

use std::collections::{HashMap, HashSet};
use std::sync::Mutex;
use std::time::Instant;

use super::mend::{MendSearch, Others, TIME};
use super::mutant_copy::MutantCopy;
use crate::interface::Trial;
use crate::judge::case::CaseData;
use crate::judge::{Run, Verdict};
use crate::messages::message;
use crate::parallel::{first_in_order, lock};
use crate::program::mutants::{self, Mutants};
use crate::reason::Reason;
use crate::stress::Subject;
use crate::text::tokens;

const MOST_REFERENCES: u64 = 4;
const JOBS: usize = 2;
/// Any change that ruins a reference fails everywhere, with one output. It takes passes, or outputs, to tell it apart.
const LEAST_PASSES: usize = 15;
const LEAST_OUTPUTS: usize = 3;
/// To fail on the same inputs says less than to print the same, so it must do so on all but one in this many.
const ALIKE_PER_UNLIKE: usize = 8;

#[derive(Clone, Copy, PartialEq)]
enum Likeness {
    SameOutputs,
    SameInputs,
}

struct Imitation<'a> {
    failing: &'a CaseData,
    others: &'a Others,
    /// What the program printed, by the input that it got wrong.
    printed: HashMap<&'a [u8], &'a [u8]>,
}

pub fn find(Subject { judge, problem }: Subject<'_>, failing: &Trial, others: &Others) -> Option<Reason> {
    let wrong = others.failed.iter().filter(|trial| trial.run.verdict == Verdict::WrongAnswer);
    let others = &Others { passed: others.passed.clone(), failed: wrong.cloned().collect() };
    let printed =
        others.failed.iter().chain([failing]).map(|it| (&it.case.input.bytes[..], &it.run.stdout[..]));
    let imitation = Imitation { failing: &failing.case, others, printed: printed.collect() };
    let outputs = HashSet::<&[u8]>::from_iter(imitation.printed.values().copied()).len();
    let has_passes = others.passed.len() >= LEAST_PASSES;
    (has_passes || outputs >= LEAST_OUTPUTS).then_some(())?;
    let second_best = Mutex::new(None);
    let imitate = |number: usize| {
        let (name, program) = problem.variation()?.reference(number)?;
        let (source, executor) = (program.source.as_ref()?, judge.executor.beside(program)?);
        let (code, judge) = (mutants::code_of(source)?, judge.on(&*executor));
        let mutants = Mutants::of(&source.text, &code, source.language.family).omissions_first();
        let unchanged =
            Trial { run: judge.guess(&failing.case, &|| false).ok()?, case: failing.case.clone() };
        let copy = MutantCopy::new(&judge, &mutants, &unchanged, Instant::now() + 2 * TIME)?;
        let found = imitation.find(name, &copy, Likeness::SameOutputs);
        if found.is_none()
            && has_passes
            && others.failed.len() >= LEAST_PASSES
            && lock(&second_best).is_none()
        {
            let found = imitation.find(name, &copy, Likeness::SameInputs);
            let mut known = lock(&second_best);
            *known = known.take().or(found);
        }
        found
    };
    let best = first_in_order(MOST_REFERENCES, JOBS, |turn| Ok(imitate(turn.index as usize))).ok()?;
    best.or_else(|| lock(&second_best).take())
}

impl Imitation<'_> {
    fn find(&self, name: &str, copy: &MutantCopy<'_>, likeness: Likeness) -> Option<Reason> {
        let (Self { failing, others, printed }, mutants) = (self, copy.mutants);
        let is_same = likeness == Likeness::SameOutputs;
        let goal = |case: &CaseData, run: &Run| match printed.get(&case.input.bytes[..]) {
            Some(printed) => {
                run.verdict == Verdict::WrongAnswer && (!is_same || tokens(printed).eq(tokens(&run.stdout)))
            }
            None => run.verdict.is_accepted(),
        };
        let search = MendSearch { copy, failing, others, goal: &goal, end: Instant::now() + TIME };
        let candidates = copy.indices().filter(|&index| {
            let mutation = &mutants.mutations[index];
            if is_same { !mutation.is_switch() } else { mutation.is_omission() }
        });
        let (passed, failed) = (others.passed.len(), others.failed.len());
        let found = search.best(candidates, failing);
        tracing::debug!(is_same, failed, found = ?found.as_ref().map(|it| (it.left.len(), mutants.line(it.index), mutants.description(it.index).to_string())), "imitation");
        let found = found.filter(|it| it.left.len() <= failed / if is_same { 2 } else { ALIKE_PER_UNLIKE });
        let found = search.confirmed(found?)?;
        let unlike = found.left.iter().filter(|case| printed.contains_key(&case.input.bytes[..])).count();
        let (alike, kept) = (failed - unlike, passed + unlike - found.left.len());
        let (line, change) = (mutants.line(found.index), mutants.description(found.index));
        let head = mutants.head(found.index);
        Some(
            message!(
                "like-changed-reference",
                is_same,
                name,
                line,
                head,
                change,
                alike,
                failed,
                kept,
                passed
            )
            .into(),
        )
    }
}
