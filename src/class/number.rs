//! Finds a problem's number in the path of its solution.

use std::path::Path;

use regex_lite::Captures;

use super::composed;
use crate::text::pattern;

/// `12100. 2048`, `[12100] 2048`, `12100번` or `boj_12100`, after which any other number is the title's.
const NUMBERED_TITLE: &str = r"^([1-9]\d{3,4})\.[\s\x{2005}]|\[([1-9]\d{3,4})\]|(?:^|\D)([1-9]\d{3,4})번|(?:boj|백준)[ _-]?([1-9]\d{3,4})(?:\D|$)";

/// The numbers that the path may mean. They all come from the one name, nearest the
/// file, that has any: `2206/1697.py` is no solution of 2206.
pub fn in_path(path: &Path) -> Vec<String> {
    let mut names: Vec<String> =
        path.iter().rev().map(|name| composed(&name.to_string_lossy()).to_lowercase()).collect();
    if let [file, folder, ..] = &mut names[..]
        && is_title_of(file, folder)
    {
        // The title is in both names, and may begin with a number of its own.
        let title = std::mem::take(file);
        if let Some(number) = pattern!(r"^\d+").find(&title)
            && let Some(at) = folder.rfind(number.as_str()).filter(|&at| at > 0)
        {
            folder.truncate(at);
        }
    }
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

/// As BaekjoonHub saves them: `12100. 2048 (Easy)/2048 (Easy).py`.
fn is_title_of(file: &str, folder: &str) -> bool {
    let letters = |text: &str| text.replace(|c: char| !c.is_alphanumeric(), "");
    let title = letters(file.rsplit_once('.').map_or(file, |(stem, _)| stem));
    let before = letters(folder).strip_suffix(&title).map(str::to_owned);
    // A file that is only a number names its problem, unless its folder is surely a number and a title.
    let is_wordy =
        !title.bytes().all(|byte| byte.is_ascii_digit()) || pattern!(NUMBERED_TITLE).is_match(folder);
    is_wordy && before.is_some_and(|before| pattern!(r"(^|\D)\d{4,5}\D*$").is_match(&before))
}

/// Each with whether it is surely a problem's, and not a year or the end of a login such as `kim2388`.
fn numbers(name: &str, is_file: bool) -> Vec<(String, bool)> {
    let undated = pattern!(r"(^|\D)20\d\d([-._]\d\d?){2}\b|\d+년").replace_all(name, " ");
    // `boj_2023_2206` begins with a year, and `2023. 신기한 소수` does not.
    if let Some(labelled) = pattern!(NUMBERED_TITLE).captures(&undated)
        && let Some(found) = labelled.iter().skip(1).flatten().next()
        && (labelled.get(4).is_none() || !is_year(found.as_str()))
    {
        return vec![(found.as_str().into(), true)];
    }
    let number = |found: Captures<'_>| {
        let (word, digits) = (&found[1], found[2].trim_start_matches('0'));
        let is_login = word.len() > 2
            && !pattern!(r"boj|kj|joon|main|sol|prob|num|ques|acm|[bd]fs|gold|silver").is_match(word);
        (found[2].len() <= 5 && digits.len() >= 4 && (is_file || !is_login))
            .then(|| (digits.into(), !is_login && !is_year(digits)))
    };
    pattern!(r"([a-z]*)(\d+)").captures_iter(&undated).filter_map(number).collect()
}

fn is_year(digits: &str) -> bool {
    digits.parse().is_ok_and(|year: u32| (2015..=2035).contains(&year))
}
