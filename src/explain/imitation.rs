//! Looks for the small change to a reference after which it is wrong just as the program is. That shows a case or a
//! step that the program lacks, which no change to its own source can supply.

use std::collections::HashSet;
use std::time::Instant;

use super::mend::{Others, TIME};
use super::mutant_copy::MutantCopy;
use crate::interface::Trial;
use crate::judge::case::CaseData;
use crate::judge::{Judge, Verdict};
use crate::messages::message;
use crate::parallel::first_in_order;
use crate::program::mutants::{self, Mutants};
use crate::reason::Reason;
use crate::stress::Subject;

const MOST_REFERENCES: u64 = 4;
const JOBS: usize = 2;

pub fn find(Subject { judge, problem }: Subject<'_>, failing: &Trial, others: &Others) -> Option<Reason> {
    // To a mutant of the reference, the program's wrong outputs are the answers.
    let as_printed = |Trial { case, run }: &Trial| Trial {
        case: CaseData { expected: run.stdout.clone(), ..case.clone() },
        run: run.clone(),
    };
    let wrong = others.failed.iter().filter(|trial| trial.run.verdict == Verdict::WrongAnswer);
    let goal = Others { passed: others.passed.clone(), failed: wrong.map(as_printed).collect() };
    let first = as_printed(failing).case;
    let imitated = goal.failed.iter().map(|trial| &trial.case).chain([&first]);
    let imitated = HashSet::<&[u8]>::from_iter(imitated.map(|case| &case.input.bytes[..]));
    let compare = problem.spec().compare;
    let checker = |case: &CaseData, output: &[u8]| match imitated.contains(&case.input.bytes[..]) {
        true => Ok(case.check(output, compare)),
        false => judge.check(case, output),
    };
    let imitate = |number: usize| {
        let (name, program) = problem.variation()?.reference(number)?;
        let (source, executor) = (program.source.as_ref()?, judge.executor.beside(program)?);
        let (code, judge) = (mutants::code_of(source)?, Judge::new(&*executor, &checker));
        let mutants = Mutants::of(&source.text, &code, source.language.family);
        let unchanged = Trial { run: judge.guess(&first, &|| false).ok()?, case: first.clone() };
        let copy = MutantCopy::new(&judge, &mutants, &unchanged, Instant::now() + 2 * TIME)?;
        let failed = goal.failed.len();
        let found = goal.best_mend(&copy, &first);
        tracing::debug!(number, failed, found = ?found.as_ref().map(|it| (it.passes_this, it.left.len(), mutants.line(it.index), mutants.description(it.index).to_string())), "imitation");
        let found =
            found.filter(|it| it.passes_this && 2 * it.left.len() <= failed)?.confirmed(&judge, &mutants)?;
        let unlike = found.left.iter().filter(|case| imitated.contains(&case.input.bytes[..])).count();
        let (passed, broken) = (goal.passed.len(), found.left.len() - unlike);
        let (line, change) = (mutants.line(found.index), mutants.description(found.index));
        let (alike, kept) = (failed - unlike, passed - broken);
        Some(message!("like-changed-reference", name, line, change, alike, failed, kept, passed).into())
    };
    first_in_order(MOST_REFERENCES, JOBS, |turn| Ok(imitate(turn.index as usize))).ok()?
}
