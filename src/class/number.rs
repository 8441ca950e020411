//! Finds a problem's number in the path of its solution.

use std::path::Path;

use super::outline::pattern;

/// The numbers that the path may mean, the likeliest first. They all come from the one name, nearest the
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
    let numbers = |name: &String| -> Vec<String> {
        let undated = pattern!(r"(^|\D)20\d\d([-._]\d\d?){2}\b").replace_all(name, " ");
        let runs = undated.split(|c: char| !c.is_ascii_digit()).filter(|run| run.len() <= 5);
        let mut numbers: Vec<String> = runs
            .map(|run| run.trim_start_matches('0'))
            .filter(|run| run.len() >= 4)
            .map(Into::into)
            .collect();
        numbers.sort_by_key(|number| is_year(number));
        numbers
    };
    let lists: Vec<Vec<String>> = names.iter().map(numbers).filter(|list| !list.is_empty()).collect();
    let mut list =
        lists.iter().find(|list| !is_year(&list[0])).or(lists.first()).cloned().unwrap_or_default();
    // A year counts only where nothing else could be meant.
    if list.first().is_some_and(|first| !is_year(first)) {
        list.retain(|number| !is_year(number));
    }
    list
}

fn is_year(number: &str) -> bool {
    number.parse().is_ok_and(|year: u32| (2015..=2035).contains(&year))
}
