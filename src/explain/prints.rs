//! Finds the statements that print what is wrong in an output.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::time::Instant;

use super::traced_copy::TracedCopy;
use crate::interface::Trial;
use crate::judge::Verdict;
use crate::messages::{Message, joined, message};
use crate::program::traced::{Trace, Traced};
use crate::reason::Reason;
use crate::stress::Subject;
use crate::text::tokens;

/// On one input, a line for debugging can look just like the answer.
const OTHER_CASES: u64 = 20;
/// Every choice among this many statements is tried, on outputs of up to this many bytes.
const MOST_STATEMENTS: usize = 8;
const LONGEST_OUTPUT: usize = 16 << 10;
/// With fewer statements that print, anyone can see which one it was.
const LEAST_TO_CHOOSE_FROM: usize = 3;

/// Where the wrong value `is_explained` already, only extra output is looked for.
pub fn find(subject: Subject<'_>, failing: &Trial, is_explained: bool, deadline: Instant) -> Option<Reason> {
    let Trial { case, run } = failing;
    if run.verdict != Verdict::WrongAnswer || run.transcript.is_some() {
        return None;
    }
    let source = subject.judge.program().source.as_ref()?;
    let traced = Traced::prints(&source.text, source.language.family)?;
    let has_extra = tokens(&run.stdout).count() > tokens(&case.expected).count() && traced.lines.len() > 1;
    // Where a checker has spoken, the expected output is only one of the right ones.
    let has_choice = !is_explained && run.reasons.is_empty() && traced.lines.len() >= LEAST_TO_CHOOSE_FROM;
    if !has_extra && !has_choice {
        return None;
    }
    let copy = TracedCopy::new(subject.judge.executor, traced, failing, deadline)?;
    let extra = if has_extra { extra_output(subject, failing, &copy) } else { None };
    extra.or_else(|| first_wrong_value(failing, &copy).filter(|_| has_choice)).map(Reason::from)
}

/// The one choice of statements without which outputs most often have the right length, and then the right values.
fn extra_output(subject: Subject<'_>, failing: &Trial, copy: &TracedCopy<'_>) -> Option<Message> {
    let is_short = |trace: &Trace| trace.output_without(&[]).len() <= LONGEST_OUTPUT;
    let cases = subject.simple_cases(OTHER_CASES).take_while(|_| Instant::now() < copy.deadline).flatten();
    let cases = cases.filter(|case| case.is_answered() && case.input != failing.case.input);
    let others = cases.map(|case| (copy.run(&case), case.expected));
    let others = Vec::from_iter(others.take_while(|_| Instant::now() < copy.deadline));
    // An input on which it crashes or never stops printing was tried too.
    let count = 1 + others.len();
    let own = Some((&copy.on_failing, &failing.case.expected)).filter(|(trace, _)| is_short(trace))?;
    let others = others
        .iter()
        .filter_map(|(trace, expected)| Some((trace.as_ref()?, expected)))
        .filter(|(trace, _)| is_short(trace));
    let runs = Vec::from_iter([own].into_iter().chain(others));

    let pieces = runs.iter().flat_map(|(trace, _)| &trace.0);
    let printing = pieces.filter(|(output, _)| !output.trim_ascii().is_empty()).filter_map(|(_, mark)| *mark);
    let printing = Some(BTreeSet::from_iter(printing)).filter(|all| all.len() <= MOST_STATEMENTS)?;
    let scored = |choice: usize| {
        let chosen = printing.iter().enumerate().filter(|(place, _)| choice >> place & 1 == 1);
        let chosen = Vec::from_iter(chosen.map(|(_, &statement)| statement));
        let (mut fitting, mut right) = (0, 0);
        for (index, (trace, expected)) in runs.iter().enumerate() {
            let output = trace.output_without(&chosen);
            let fits = tokens(&output).count() == tokens(expected).count();
            if index == 0 && !fits {
                return None;
            }
            fitting += usize::from(fits);
            right += usize::from(tokens(&output).eq(tokens(expected)));
        }
        Some(((fitting, right), chosen))
    };
    let mut choices = Vec::from_iter((1..1 << printing.len()).filter_map(scored));
    choices.sort_by_key(|(score, _)| Reverse(*score));
    let (score @ (fitting, right), chosen) = choices.first()?;
    if choices.get(1).is_some_and(|(next, _)| next == score) || 5 * fitting < 4 * runs.len() {
        return None;
    }
    let lines = chosen.iter().map(|&index| Some(copy.lines.get(index)?.message()));
    let lines = joined(lines.collect::<Option<Vec<_>>>()?, "; ");
    Some(message!("extra-prints", lines, right = *right, count))
}

fn first_wrong_value(Trial { case, run }: &Trial, copy: &TracedCopy<'_>) -> Option<Message> {
    // Several statements may each print a part of one word, so characters are counted.
    let mut passed = 0;
    for (word, right) in tokens(&run.stdout).zip(tokens(&case.expected)) {
        passed += word.iter().zip(right).take_while(|(a, b)| a == b).count();
        if word != right {
            // The rest of a word that is cut short was printed nowhere.
            if right.starts_with(word) {
                return None;
            }
            break;
        }
    }
    for (output, mark) in &copy.on_failing.0 {
        match passed.checked_sub(tokens(output).map(<[u8]>::len).sum()) {
            Some(rest) => passed = rest,
            None => {
                // The last statement is where anyone would look first.
                let (_, others) = copy.lines.split_last()?;
                return Some(message!("printed-at", line = others.get((*mark)?)?));
            }
        }
    }
    None
}
