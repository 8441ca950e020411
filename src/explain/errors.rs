//! Finds what the errors in many wrong outputs have in common.

use std::collections::{BTreeSet, HashSet};

use super::arithmetic::{first_difference, missing_modulus, residue};
use crate::interface::Trial;
use crate::judge::Verdict;
use crate::messages::{Message, message};
use crate::reason::Reason;
use crate::text::{is_invisible, tokens, trimmed_lines};

/// A pattern in errors is said only after this many wrong outputs, to this many different right answers.
const LEAST_WRONG: usize = 12;
const LEAST_ANSWERS: usize = 4;
/// Errors share a lesser factor for many other reasons.
const LEAST_MODULUS: i128 = 1000;
const LONGEST_QUOTED: usize = 24;

fn wrong_answers<'a>(failing: &'a Trial, trials: &'a [Trial]) -> Vec<&'a Trial> {
    trials.iter().chain([failing]).filter(|trial| trial.run.verdict == Verdict::WrongAnswer).collect()
}

/// What is so of every wrong output, `failing` among them.
pub fn steady(failing: &Trial, trials: &[Trial]) -> Vec<Reason> {
    let wrong = wrong_answers(failing, trials);
    if failing.run.verdict != Verdict::WrongAnswer {
        return Vec::new();
    }
    let is_enough = wrong.len() >= LEAST_WRONG;
    let error = modulus(failing, trials).or_else(|| pattern(&wrong).filter(|_| is_enough).map(Reason::from));
    let is_never_right = error.is_none() && wrong.len() > trials.len().max(4 * LEAST_WRONG);
    let part =
        part(&wrong, trials).or_else(|| is_never_right.then(|| message!("never-right", count = wrong.len())));
    part.filter(|_| is_enough).map(Reason::from).into_iter().chain(error).collect()
}

/// The number by multiples of which every wrong output is off, if the right answers spread over all that is below it.
pub fn modulus(failing: &Trial, trials: &[Trial]) -> Option<Reason> {
    let pair =
        |trial| first_difference(trial).and_then(|(right, printed)| Some((right.parse().ok()?, printed)));
    let pairs: Vec<(i128, &str)> =
        wrong_answers(failing, trials).into_iter().map(pair).collect::<Option<_>>()?;
    let gaps =
        pairs.iter().filter_map(|&(right, printed)| Some(printed.parse::<i128>().ok()?.abs_diff(right)));
    let modulus = i128::from(u64::try_from(gaps.fold(0, common_divisor)).ok()?);
    let answers = BTreeSet::from_iter(pairs.iter().map(|pair| pair.0));
    let is_so = modulus >= LEAST_MODULUS
        && answers.len() >= LEAST_ANSWERS
        && *answers.last()? > modulus / 4
        && pairs.iter().all(|&(right, printed)| residue(printed, modulus) == Some(right));
    is_so.then(|| missing_modulus(pairs[pairs.len() - 1].1.starts_with('-'), modulus).into())
}

fn pattern(wrong: &[&Trial]) -> Option<Message> {
    let said = |error: &str, amount: &str, right: &str| {
        Some(message!("steady-error", error, amount, right, count = wrong.len()))
    };
    let pairs =
        wrong.iter().map(|trial| first_difference(trial)).collect::<Option<Vec<_>>>().unwrap_or_default();
    let is_quotable = |word: &&str| {
        word.len() <= LONGEST_QUOTED && !word.contains(|c: char| c.is_control() || is_invisible(c))
    };
    let right = only(pairs.iter().map(|pair| pair.0)).filter(is_quotable);
    match (right, only(pairs.iter().map(|pair| pair.1)).filter(is_quotable)) {
        (Some(right), Some(printed)) => return said("swapped", printed, right),
        (None, Some(printed)) => return said("constant", printed, ""),
        // Of a whole answer, a condition says this.
        (Some(right), None) if wrong.iter().any(|trial| tokens(&trial.case.expected).count() > 1) => {
            return said("missed", right, "");
        }
        _ => {}
    }
    // Where a checker has spoken, the expected output is only one of the right ones. No output is said elsewhere.
    if wrong.iter().all(|trial| trial.run.reasons.is_empty() && tokens(&trial.run.stdout).next().is_some()) {
        let excess =
            |trial: &&Trial| tokens(&trial.run.stdout).count().cmp(&tokens(&trial.case.expected).count());
        if let Some(excess) = only(wrong.iter().map(excess)).filter(|excess| excess.is_ne()) {
            return said(if excess.is_gt() { "longer" } else { "shorter" }, "", "");
        }
    }
    let number = |word: &str| word.parse::<i64>().ok().map(i128::from);
    let numbers = pairs.iter().map(|&(right, printed)| number(right).zip(number(printed)));
    let numbers = numbers.collect::<Option<Vec<_>>>()?;
    if HashSet::<i128>::from_iter(numbers.iter().map(|pair| pair.0)).len() < LEAST_ANSWERS {
        return None;
    }
    let all = |holds: fn(i128, i128) -> bool| numbers.iter().all(|&(right, printed)| holds(right, printed));
    let is_many = wrong.len() >= 2 * LEAST_WRONG;
    match only(numbers.iter().map(|(right, printed)| printed - right)) {
        Some(0) => None,
        Some(gap) => said(if gap > 0 { "more" } else { "less" }, &gap.abs().to_string(), ""),
        None if all(|right, printed| printed == 2 * right) => said("double", "", ""),
        None if all(|right, printed| printed == -right) => said("negated", "", ""),
        None if is_many && all(|right, printed| printed > right) => said("larger", "", ""),
        None if is_many && all(|right, printed| printed < right) => said("smaller", "", ""),
        None => None,
    }
}

/// The one value that is ever wrong, where every answer has the same few; or else whether the first line never is.
fn part(wrong: &[&Trial], trials: &[Trial]) -> Option<Message> {
    if wrong.len() < 2 * LEAST_WRONG || wrong.iter().any(|trial| !trial.run.reasons.is_empty()) {
        return None;
    }
    let values = only(trials.iter().map(|trial| tokens(&trial.case.expected).count()));
    let places = |Trial { case, run }: &Trial| {
        let (right, printed) = (Vec::from_iter(tokens(&case.expected)), Vec::from_iter(tokens(&run.stdout)));
        Vec::from_iter((0..right.len().max(printed.len())).filter(|&at| right.get(at) != printed.get(at)))
    };
    let place = only(wrong.iter().flat_map(|trial| places(trial)));
    let position =
        place.zip(values).filter(|&(place, values)| values > 1 && place < values).map(|pair| pair.0 + 1);
    let first_line = |text| trimmed_lines(text).next();
    let first_lines = HashSet::<_>::from_iter(wrong.iter().map(|trial| first_line(&trial.case.expected)));
    let is_first_right = first_lines.len() >= LEAST_ANSWERS
        && wrong.iter().all(|Trial { case, run }| first_line(&case.expected) == first_line(&run.stdout));
    (position.is_some() || is_first_right)
        .then(|| message!("wrong-part", position, values, count = wrong.len()))
}

/// What every one of `items` is.
fn only<T: PartialEq>(mut items: impl Iterator<Item = T>) -> Option<T> {
    let first = items.next()?;
    items.all(|item| item == first).then_some(first)
}

fn common_divisor(a: u128, b: u128) -> u128 {
    if b == 0 { a } else { common_divisor(b, a % b) }
}

#[cfg(test)]
mod tests {
    use super::super::arithmetic::tests::trial;
    use super::*;
    use crate::reason::sentences;

    fn said<A: ToString, B: ToString>(outputs: fn(i64) -> (A, B)) -> String {
        let trials = Vec::from_iter((1..40).map(outputs).map(|(right, printed)| trial("", right, printed)));
        sentences(&steady(&trials[0], &trials[1..]), " ")
    }

    #[test]
    fn an_error_is_called_steady_only_if_every_wrong_output_has_it() {
        assert!(said(|x| (x, x - x % 2)).contains("1 less than the right one"));
        assert!(said(|x| (["NO", "YES"][x as usize % 2], "NO")).contains("`NO` in place of `YES`"));
        let exchanged = said(|x| (format!("{x} {}", 2 * x), format!("{} {x}", 2 * x + x % 2)));
        assert!(exchanged.contains("the first wrong number was too large"), "{exchanged}");
        assert_eq!(said(|x| (x, if x == 30 { 31 } else { x - 1 })), "");
    }

    #[test]
    fn a_modulus_is_named_only_if_the_answers_fill_its_range() {
        assert!(said(|x| (200 * x, 200 * x + 10_007 * x)).contains("modulo 10,007"));
        assert!(said(|x| (x, x + 5000)).contains("exactly 5000 more"));
    }

    #[test]
    fn the_one_wrong_value_of_several_is_named() {
        assert!(
            said(|x| (format!("{x} 5 {x}"), format!("{x} 5 {}", x * x + 1)))
                .contains("only the one in place 3")
        );
        assert!(said(|x| (format!("{x}\n1 2"), format!("{x}\n2 {}", x % 2))).contains("The first line"));
    }
}
