//! Says what is wrong with an output, from that output alone.

mod near_miss;

use crate::interface::Problem;
use crate::judge::case::CaseData;
use crate::judge::{Compare, Run, Verdict};
use crate::messages::message;
use crate::reason::{End, Reason};
use crate::text::{is_invisible, tokens};

/// None unless the run is a wrong answer of some kind that can be told. It quotes none of the output.
pub fn of(problem: &dyn Problem, case: &CaseData, run: &Run) -> Option<Reason> {
    if run.verdict != Verdict::WrongAnswer || run.transcript.is_some() {
        return None;
    }
    let (expected, actual) = (&case.expected, &run.stdout);
    // Where a checker has spoken, the expected output is only one of the right ones.
    if matches!(run.reasons.first(), Some(Reason::Checker { .. })) {
        return near_miss::too_few_digits(expected, actual).map(Reason::NearMiss);
    }
    let (wanted, printed) = (tokens(expected).count(), tokens(actual).count());
    let extra = |answer_is| Some(Reason::ExtraOutput { answer_is });
    if Compare::TOKENS.accepts(expected, actual) {
        Some(Reason::Spacing)
    } else if let Some(character) = hidden_character(expected, actual) {
        Some(Reason::InvisibleOutput { character })
    } else if printed == 0 {
        Some(Reason::NoOutput)
    } else if let Some(faults) = problem.known_faults().filter(|_| printed <= wanted || wanted == 0) {
        faults.symptom(case, actual)
    } else if let Some(miss) = near_miss::find(expected, actual) {
        Some(Reason::NearMiss(miss))
    } else if printed <= wanted || wanted == 0 {
        let is_cut_short = printed < wanted && tokens(expected).take(printed).eq(tokens(actual));
        is_cut_short.then(|| message!("missing-output", printed, wanted).into())
    } else if tokens(actual).take(wanted).eq(tokens(expected)) && !splits_an_earlier_line(actual, wanted) {
        extra(Some(End::First))
    } else if tokens(actual).skip(printed - wanted).eq(tokens(expected)) {
        extra(Some(End::Last))
    } else if wanted == 1 {
        extra(None)
    } else {
        None
    }
}

/// Whether the first `count` tokens end within a line that is not the last. Such a line is more likely debug output
/// that happens to start as the answer does.
fn splits_an_earlier_line(output: &[u8], count: usize) -> bool {
    let mut seen = 0;
    for line in output.split(|&byte| byte == b'\n') {
        seen += tokens(line).count();
        if seen >= count {
            break;
        }
    }
    seen > count && seen < tokens(output).count()
}

/// A character that nobody can see, if the output would be right without such.
fn hidden_character(expected: &[u8], actual: &[u8]) -> Option<char> {
    let is_hidden = |c: char| is_invisible(c) || c.is_control() && !c.is_ascii_whitespace();
    let actual = str::from_utf8(actual).ok()?;
    let first = actual.chars().find(|&c| is_hidden(c))?;
    Compare::TOKENS.accepts(expected, actual.replace(is_hidden, " ").as_bytes()).then_some(first)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::interface::Spec;
    use crate::judge::case::Input;
    use crate::judge::mock::{MockExecutor, prints};
    use crate::judge::{Judge, RunMode};

    #[test]
    fn each_kind_of_wrong_output_is_told_apart() {
        let case = CaseData::new(Input::raw(Vec::new()), b"5\n".into());
        for (output, opening) in [
            ("\n", "Your program printed nothing"),
            ("5\n-1\n", "Extra output: your output starts with"),
            ("answer: 5\n", "Extra output: your output ends with"),
            ("5 steps\n", "Extra output: your output starts with"),
            ("5 1 5\n5\n", "Extra output: your output ends with"),
            ("5 5 5\n1\n", "Extra output: one number"),
            ("1 2 3", "Extra output: one number"),
            ("\u{feff}5", "Your program's output holds the invisible character U+FEFF"),
            (" 5", "The answer is right, but its spacing"),
        ] {
            let executor = MockExecutor::new(move |_| Ok(prints(output)));
            let exact = |case: &CaseData, actual: &[u8]| Ok(Compare::EXACT.check(&case.expected, actual));
            let run = Judge::new(&executor, &exact).run(&case, RunMode::Fast, &|| false).unwrap();
            let said = of(&Spec::default(), &case, &run).unwrap().to_string();
            assert!(said.starts_with(opening), "{output:?}: {said}");
        }
    }
}
