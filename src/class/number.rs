//! Finds a problem's number in the path of its solution.

use std::path::Path;

use regex_lite::Captures;

use crate::text::pattern;

/// The numbers that the path may mean. They all come from the one name, nearest the
/// file, that has any: `2206/1697.py` is no solution of 2206.
pub fn in_path(path: &Path) -> Vec<String> {
    let names: Vec<String> = path.iter().rev().map(|name| name.to_string_lossy().to_lowercase()).collect();
    let ours = pattern!(r"boj|b[ae]+c?kj|백준|(^|[^a-z])bj");
    let theirs = pattern!(
        r"swea|sw.?expert|leet|programmers|프로그래머스|codeup|jungol|정올|codeforces|codetree|softeer"
    );
    if names
        .iter()
        .find(|name| ours.is_match(name) || theirs.is_match(name))
        .is_some_and(|name| !ours.is_match(name))
    {
        return Vec::new();
    }
    let lists: Vec<_> = names.iter().enumerate().map(|(depth, name)| numbers(name, depth == 0)).collect();
    let nearest = |sure: bool| {
        let those = |list: &Vec<(String, bool)>| {
            list.iter()
                .filter(|(_, is_sure)| *is_sure == sure)
                .map(|(number, _)| number.clone())
                .collect::<Vec<_>>()
        };
        lists.iter().map(those).find(|list| !list.is_empty())
    };
    nearest(true).or_else(|| nearest(false)).unwrap_or_default()
}

/// Each with whether it is surely a problem's, and not a year or the end of a login such as `kim2388`.
fn numbers(name: &str, is_file: bool) -> Vec<(String, bool)> {
    let undated = pattern!(r"(^|\D)20\d\d([-._]\d\d?){2}\b").replace_all(name, " ");
    let number = |found: Captures<'_>| {
        let (word, digits) = (&found[1], found[2].trim_start_matches('0'));
        let is_login = word.len() > 2
            && !pattern!(r"boj|kj|joon|main|sol|prob|num|ques|acm|[bd]fs|gold|silver").is_match(word);
        let is_year = digits.parse().is_ok_and(|year: u32| (2015..=2035).contains(&year));
        (found[2].len() <= 5 && digits.len() >= 4 && (is_file || !is_login))
            .then(|| (digits.into(), !is_login && !is_year))
    };
    pattern!(r"([a-z]*)(\d+)").captures_iter(&undated).filter_map(number).collect()
}
