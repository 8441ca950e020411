//! Makes wrong outputs from a right one, to see whether a checker can tell.

use crate::text::tokens;

/// Outputs of the right shape, with the first or the last word changed. One may be right by chance.
pub fn in_value(answer: &[u8]) -> Vec<Vec<u8>> {
    let (Some(first), Some(last)) = (tokens(answer).next(), tokens(answer).next_back()) else {
        return Vec::new();
    };
    let starts = [answer.len() - answer.trim_ascii_start().len(), answer.trim_ascii_end().len() - last.len()];
    let mut spoiled = Vec::new();
    for (start, word) in starts.into_iter().zip([first, last]) {
        for other in others(&String::from_utf8_lossy(word)) {
            let output = [&answer[..start], other.as_bytes(), &answer[start + word.len()..]].concat();
            if !spoiled.contains(&output) {
                spoiled.push(output);
            }
        }
    }
    spoiled
}

fn others(word: &str) -> Vec<String> {
    if let Ok(number) = word.parse::<i64>().map(i128::from) {
        return [number + 1, number - 1, 2 * number.abs() + 7].map(|other| other.to_string()).into();
    }
    if let Ok(number) = word.parse::<f64>() {
        return vec![(2.0 * number.abs() + 7.0).to_string()];
    }
    vec![if word.eq_ignore_ascii_case("no") { "YES" } else { "NO" }.into()]
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_one_word_changes_and_the_layout_stays() {
        let spoiled = super::in_value(b" YES\n3 5\n");
        let spoiled = Vec::from_iter(spoiled.iter().map(|output| str::from_utf8(output).unwrap()));
        assert_eq!(spoiled, [" NO\n3 5\n", " YES\n3 6\n", " YES\n3 4\n", " YES\n3 17\n"]);
    }
}
