//! Says how a printed number differs from the length of the shortest route.

use crate::messages::message;
use crate::reason::Reason;
use crate::walls::grid::Answer;

/// `word` is all of a wrong output. The sentence quotes none of its text.
pub fn symptom(expected: Answer, breaks: u8, word: &str) -> Reason {
    Reason::from(match (expected, word.parse::<i64>()) {
        _ if word.parse() == Ok(expected.number() as f64) => message!("number-format"),
        (_, Err(_)) => message!("not-a-number"),
        (Answer::Unreachable, Ok(_)) => message!("no-route", breaks = u32::from(breaks)),
        (Answer::Length(cells), Ok(printed)) => {
            let (cells, gap) = (i64::from(cells), i128::from(printed.abs_diff(cells.into())));
            match printed {
                -1 => message!("missed-route", cells),
                _ if printed > cells => message!("too-long", gap, cells),
                _ => message!("too-short", gap, cells),
            }
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_wrong_number_is_told_apart() {
        for (output, opening) in [
            ("7", "Too long by 2"),
            ("4", "Too short by 1"),
            ("-9223372036854775808", "Too short by"),
            ("-1", "A missed route"),
            ("5.0", "The value is right"),
            ("None", "The output is not a whole number"),
        ] {
            let said = symptom(Answer::Length(5), 1, output).to_string();
            assert!(said.starts_with(opening), "{output:?}: {said}");
        }
        assert!(symptom(Answer::Unreachable, 3, "0").to_string().contains("even with 3 walls broken"));
    }
}
