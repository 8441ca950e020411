//! Says how a printed number differs from the length of the shortest route.

use crate::reason::Reason;
use crate::walls::grid::Answer;

/// `word` is all of a wrong output. The sentence quotes none of its text.
pub fn symptom(expected: Answer, breaks: u8, word: &str) -> Reason {
    let (kind, message) = match (expected, word.parse::<i64>()) {
        _ if word.parse() == Ok(expected.number() as f64) => {
            ("number-format", "The value is right, but it must be printed as a plain whole number.".into())
        }
        (_, Err(_)) => ("not-a-number", "The output is not a whole number.".into()),
        (Answer::Unreachable, Ok(_)) => {
            let walls = if breaks == 1 { "a wall".into() } else { format!("{breaks} walls") };
            ("no-route", format!("No route exists, even with {walls} broken, so the answer is -1."))
        }
        (Answer::Length(cells), Ok(-1)) => {
            ("missed-route", format!("A missed route: one of length {cells} exists."))
        }
        (Answer::Length(cells), Ok(printed)) => match printed.abs_diff(cells.into()) {
            gap if printed > cells.into() => {
                ("too-long", format!("Too long by {gap}: a route of length {cells} exists."))
            }
            gap => ("too-short", format!("Too short by {gap}: no route is shorter than {cells}.")),
        },
    };
    Reason::Other { kind, message: crate::messages::Message::verbatim(message) }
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
