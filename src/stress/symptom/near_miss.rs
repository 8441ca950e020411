//! Tells an output that is right in all but its form, and names the option that would accept it.

use std::collections::HashSet;

use crate::judge::Compare;
use crate::messages::{Message, message};
use crate::text::{tokens, trimmed_lines};

/// Numbers further apart than this differ in more than precision, unless one is the other rounded.
const LOOSEST: f64 = 1e-4;
/// Fewer different items than this are often in another order by chance.
const LEAST_REORDERED: usize = 3;

/// Of two outputs whose words differ. Its id is the reason's kind.
pub fn find(expected: &[u8], actual: &[u8]) -> Option<Message> {
    if (Compare { ignores_case: true, ..Compare::TOKENS }).accepts(expected, actual) {
        return Some(message!("letter-case"));
    }
    let (wanted, printed) = (tokens(expected).count(), tokens(actual).count());
    if printed != wanted {
        let is_same = tokens(expected).flatten().eq(tokens(actual).flatten());
        return is_same.then(|| message!("separators", is_missing = printed < wanted));
    }
    if let Some(miss) = numbers(expected, actual) {
        return Some(miss);
    }
    let is_lines = is_reordering(trimmed_lines(expected).collect(), trimmed_lines(actual).collect());
    let is_one_line = || trimmed_lines(expected).count() == 1;
    let is_words = || is_one_line() && is_reordering(tokens(expected).collect(), tokens(actual).collect());
    (is_lines || is_words()).then(|| message!("other-order", is_lines))
}

fn is_reordering(mut expected: Vec<&[u8]>, mut actual: Vec<&[u8]>) -> bool {
    expected.sort_unstable();
    actual.sort_unstable();
    expected == actual && HashSet::<&[u8]>::from_iter(expected).len() >= LEAST_REORDERED
}

struct Number<'a> {
    text: &'a str,
    value: f64,
}

impl<'a> Number<'a> {
    fn read(token: &'a [u8]) -> Option<Self> {
        let text = str::from_utf8(token).ok()?;
        Some(Self { text, value: text.parse().ok().filter(|value: &f64| value.is_finite())? })
    }

    fn has_exponent(&self) -> bool {
        self.text.contains(['e', 'E'])
    }

    fn decimals(&self) -> usize {
        self.text.split_once('.').map_or(0, |(_, digits)| digits.len())
    }

    /// What is left without a plus sign, and without zeros that end a fraction.
    fn plain(&self) -> &str {
        let text = self.text.trim_start_matches('+');
        if text.contains('.') { text.trim_end_matches('0').trim_end_matches('.') } else { text }
    }
}

/// None if the two differ in any other word.
fn different_numbers<'a>(expected: &'a [u8], actual: &'a [u8]) -> Option<Vec<(Number<'a>, Number<'a>)>> {
    let different = tokens(expected).zip(tokens(actual)).filter(|(wanted, printed)| wanted != printed);
    different.map(|(wanted, printed)| Some((Number::read(wanted)?, Number::read(printed)?))).collect()
}

/// Whether one is the other with fewer digits after the point.
fn is_rounded((wanted, printed): &(Number, Number)) -> bool {
    let decimals = wanted.decimals().min(printed.decimals());
    decimals > 0
        && wanted.decimals() != printed.decimals()
        && (wanted.value - printed.value).abs() <= 0.51 * 0.1_f64.powi(decimals as i32)
}

/// Of an output that a checker has rejected, if it is the expected one, rounded.
pub fn too_few_digits(expected: &[u8], actual: &[u8]) -> Option<Message> {
    let mut pairs = different_numbers(expected, actual)?;
    pairs.retain(|(wanted, printed)| wanted.value != printed.value);
    let is_so = tokens(expected).count() == tokens(actual).count()
        && pairs.iter().all(|pair| is_rounded(pair) && pair.1.decimals() < pair.0.decimals());
    let printed = pairs.iter().map(|(_, printed)| printed.decimals()).max().filter(|_| is_so)?;
    Some(message!("too-few-digits", printed))
}

/// How the two differ, if every word that differs is nearly the same number.
fn numbers(expected: &[u8], actual: &[u8]) -> Option<Message> {
    let pairs = different_numbers(expected, actual)?;
    let error = |(wanted, printed): &(Number, Number)| {
        (wanted.value - printed.value).abs() / wanted.value.abs().max(1.0)
    };
    let worst = pairs.iter().map(error).fold(1e-9, f64::max);
    let tolerance = format!("1e{}", (worst.log10() - 1e-9).ceil());
    if pairs.iter().all(|(wanted, printed)| wanted.value == 0.0 && printed.plain() == "-0") {
        return Some(message!("negative-zero", tolerance));
    }
    if pairs.iter().all(|(wanted, printed)| wanted.plain() == printed.plain()) {
        let (wanted, printed) = pairs.first()?;
        return Some(message!(
            "trailing-zeros",
            wanted = wanted.decimals(),
            printed = printed.decimals(),
            tolerance
        ));
    }
    let is_close = |pair @ (wanted, printed): &(Number, Number)| {
        // Two whole numbers that differ are never near each other.
        let is_real = wanted.decimals() > 0 || printed.decimals() > 0 || printed.has_exponent();
        is_rounded(pair) || is_real && error(pair) <= LOOSEST
    };
    if !pairs.iter().all(is_close) {
        return None;
    }
    if let Some((wanted, _)) =
        pairs.iter().find(|(wanted, printed)| printed.has_exponent() && !wanted.has_exponent())
    {
        return Some(message!("scientific-notation", is_whole = wanted.decimals() == 0, tolerance));
    }
    let (wanted, printed) = pairs.iter().max_by(|a, b| error(a).total_cmp(&error(b)))?;
    let has_same_digits = wanted.decimals() == printed.decimals();
    Some(message!(
        "precision",
        has_same_digits,
        wanted = wanted.decimals(),
        printed = printed.decimals(),
        tolerance
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn said(expected: &str, actual: &str) -> Option<Message> {
        find(expected.as_bytes(), actual.as_bytes())
    }

    #[test]
    fn each_near_miss_is_told_apart() {
        for (expected, actual, kind) in [
            ("YES\nNO\n", "Yes\nno\n", "letter-case"),
            ("YES\nNO\n", "YESNO", "separators"),
            ("0.000 1", "-0.000 1", "negative-zero"),
            ("45", "45.0", "trailing-zeros"),
            ("1234567", "1.23457e+06", "scientific-notation"),
            ("0.333333", "0.33", "precision"),
            ("a\nb\nc\n", "c\na\nb\n", "other-order"),
            ("1 2 3\n", "3 2 1\n", "other-order"),
        ] {
            assert_eq!(said(expected, actual).and_then(|miss| miss.id()), Some(kind), "{actual}");
        }
    }

    #[test]
    fn a_wrong_value_is_no_near_miss() {
        for (expected, actual) in [
            ("1000000007", "1000000006"),
            ("100000000000000000001", "100000000000000000000"),
            ("0.5", "0.6"),
            ("2.4", "2"),
            ("YES\nNO\n", "NO\nYES\n"),
            ("0.333 5", "0.3333 6"),
            ("007", "7"),
        ] {
            assert_eq!(said(expected, actual), None, "{actual}");
        }
    }

    #[test]
    fn only_a_rounded_answer_has_too_few_digits() {
        let said = |actual: &str| too_few_digits(b"2.500000 0.666666667", actual.as_bytes());
        assert!(said("2.5 0.6667").unwrap().to_string().contains("only 4 digits"));
        for other in ["2.5 0.6661", "2.4 0.6667", "2.5", "2.5 0.666666667", "2.5 0.66666666667"] {
            assert_eq!(said(other), None, "{other}");
        }
    }

    #[test]
    fn the_tolerance_that_is_named_accepts_the_output() {
        for (expected, actual) in
            [("0.333333", "0.33"), ("0.0", "-0.0"), ("12.5001", "12.5"), ("0.00001", "1e-05")]
        {
            let said = said(expected, actual).unwrap();
            let tolerance = said.split("--tolerance ").nth(1).unwrap().trim_end_matches('.').parse().ok();
            assert!(
                Compare { tolerance, ..Compare::TOKENS }.accepts(expected.as_ref(), actual.as_ref()),
                "{said}"
            );
        }
    }
}
