//! Reads a cause from the wrong numbers themselves: an overflow, a missing modulus, a placeholder.

use crate::interface::Trial;
use crate::messages::{Message, message};
use crate::program::LanguageFamily;
use crate::reason::Reason;
use crate::text::{shorten, tokens};

/// Moduli so large that two numbers hardly agree under one by chance.
const MODULI: [i128; 7] =
    [1_000_000_007, 998_244_353, 1_000_000_009, 1_000_000_003, 1_000_000_000, 100_000_007, 1_000_003];
/// A double holds every whole number up to this.
const EXACT_IN_A_DOUBLE: f64 = (1_u64 << 53) as f64;
const PLACEHOLDERS: [&str; 10] =
    ["inf", "infinity", "nan", "none", "null", "nil", "undefined", "true", "false", "(null)"];

/// The first word of the output that is wrong, after the right one.
pub fn first_difference(Trial { case, run }: &Trial) -> Option<(&str, &str)> {
    // Where a checker has spoken, the expected output is only one of the right ones.
    let has_many_answers = matches!(run.reasons.first(), Some(Reason::Checker { .. }));
    if has_many_answers && tokens(&case.expected).count() > 1 || !run.reasons.is_empty() && !has_many_answers
    {
        return None;
    }
    let (right, printed) = tokens(&case.expected).zip(tokens(&run.stdout)).find(|(a, b)| a != b)?;
    Some((str::from_utf8(right).ok()?, str::from_utf8(printed).ok()?))
}

/// What one wrong output shows by itself.
pub fn cause(failing: &Trial, language: LanguageFamily) -> Option<Reason> {
    let (right, printed) = first_difference(failing)?;
    let found = (wrapped(right, printed))
        .or_else(|| unreduced(right, printed))
        .or_else(|| rounded(right, printed, language))
        .or_else(|| placeholder(right, printed, &failing.case.input.bytes));
    found.map(Reason::from)
}

/// What is left of a whole number of any length, under `modulus`.
pub fn residue(number: &str, modulus: i128) -> Option<i128> {
    let digits = number.strip_prefix('-').unwrap_or(number);
    let rest = digits
        .chars()
        .try_fold(0, |rest, digit| Some((10 * rest + i128::from(digit.to_digit(10)?)) % modulus))?;
    (!digits.is_empty()).then(|| if number.starts_with('-') { (modulus - rest) % modulus } else { rest })
}

fn wrapped(right: &str, printed: &str) -> Option<Message> {
    // A program prints 0 for many reasons, and many answers are multiples of a power of two.
    let value = printed.parse::<i128>().ok().filter(|&value| value != 0 && right.parse() != Ok(value))?;
    let bits = [32_u32, 64].into_iter().find(|bits| {
        let modulus = 1_i128 << bits;
        (-modulus / 2..modulus).contains(&value) && residue(right, modulus) == Some(value.rem_euclid(modulus))
    })?;
    // A small negative answer, printed as an unsigned one.
    let is_unsigned = right.parse().is_ok_and(|right: i128| (-(1 << (bits - 1))..0).contains(&right));
    Some(message!("overflow", printed, right = shorten(right, 40), bits, is_unsigned))
}

fn unreduced(right: &str, printed: &str) -> Option<Message> {
    let value = right.parse::<i128>().ok().filter(|&value| printed.parse() != Ok(value))?;
    // An infinity is often one of these numbers.
    let is_round = value == 0 && printed.trim_end_matches('0').len() <= 2;
    let modulus =
        MODULI.into_iter().find(|&modulus| !is_round && residue(printed, modulus) == Some(value))?;
    Some(missing_modulus(printed.starts_with('-'), modulus))
}

pub fn missing_modulus(is_negative: bool, modulus: i128) -> Message {
    message!("missing-modulus", is_negative, modulus = modulus as u64)
}

fn rounded(right: &str, printed: &str, language: LanguageFamily) -> Option<Message> {
    let is_whole = |number| residue(number, 2).is_some();
    let (exact, near) = (right.parse::<f64>().ok()?, printed.parse::<f64>().ok()?);
    let is_double = [format!("{near}"), format!("{near:.0}")].iter().any(|text| text == printed);
    let language = match language {
        LanguageFamily::Node => "javascript",
        LanguageFamily::Python => "python",
        _ => "other",
    };
    let is_rounded = exact.abs() > EXACT_IN_A_DOUBLE && (exact - near).abs() <= 1e-13 * exact.abs();
    (is_whole(right) && is_double && is_rounded).then(|| message!("lost-digits", language))
}

fn placeholder(right: &str, printed: &str, input: &[u8]) -> Option<Message> {
    let answer = right.parse::<f64>().ok().filter(|answer| answer.is_finite());
    let word = printed.trim_start_matches('-').to_ascii_lowercase();
    if PLACEHOLDERS.contains(&word.as_str()) && answer.is_some() {
        let kind = if word.starts_with("inf") {
            "infinite"
        } else if word == "nan" {
            "nan"
        } else {
            "other"
        };
        return Some(message!("placeholder", printed, kind));
    }
    let size = printed.parse::<f64>().ok()?.abs();
    let is_large = |token| {
        str::from_utf8(token)
            .is_ok_and(|text| text.parse().is_ok_and(|value: f64| 1000.0 * value.abs() > size))
    };
    let is_far = 1000.0 * answer.unwrap_or(0.0).abs() < size && !tokens(input).any(is_large);
    (is_far && stands_for_infinity(size))
        .then(|| message!("placeholder", printed = shorten(printed, 40), kind = "infinite"))
}

fn stands_for_infinity(size: f64) -> bool {
    let bytes = [0x3f3f_3f3f_u64, 0x7f7f_7f7f, 0x3f3f_3f3f_3f3f_3f3f, 987_654_321, 1_234_567_890]
        .map(|value| value as f64);
    let powers = [30, 31, 32, 53, 60, 62, 63, 64].map(|power| 2_f64.powi(power));
    let round = (6..=18).flat_map(|power| [1.0, 2.0].map(|first| first * 10_f64.powi(power)));
    bytes.into_iter().chain(powers).chain(round).any(|infinity| (size - infinity).abs() <= 1.0)
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::judge::case::{CaseData, Input};
    use crate::judge::mock::{MockExecutor, prints};
    use crate::judge::{Compare, Judge, RunMode};

    pub fn trial(input: &str, right: impl ToString, printed: impl ToString) -> Trial {
        let (case, printed) =
            (CaseData::new(Input::raw(input.into()), right.to_string().into()), printed.to_string());
        let executor = MockExecutor::new(move |_| Ok(prints(&printed)));
        let judge = Judge::new(&executor, &|case, actual| Ok(case.check(actual, Compare::TOKENS)));
        Trial { run: judge.run(&case, RunMode::Fast, &|| false).unwrap(), case }
    }

    #[test]
    fn one_wrong_number_shows_its_cause_or_none() {
        for (input, right, printed, kind) in [
            ("13", "6227020800", "1932053504", Some("overflow")),
            ("21", "51090942171709440000", "-4249290049419214848", Some("overflow")),
            ("13", "227020758", "6227020800", Some("missing-modulus")),
            ("1 2", "1000000006", "-1", Some("missing-modulus")),
            ("79", "14472334024676221", "14472334024676220", Some("lost-digits")),
            ("3", "-1", "inf", Some("placeholder")),
            ("3", "-1", "2147483647", Some("placeholder")),
            ("3", "0", "1000000000", Some("placeholder")),
            ("999999999 1", "5", "1000000000", None),
            ("40", "1099511627776", "0", None),
            ("79", "14472334024676220", "14472334024676221", None),
            ("3", "007", "7", None),
            ("3", "YES", "None", None),
        ] {
            let found = cause(&trial(input, right, printed), LanguageFamily::Other);
            assert_eq!(found.map(|reason| reason.kind()), kind, "{printed}");
        }
    }
}
