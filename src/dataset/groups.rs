//! The groups that cases are scored in.

use std::collections::{HashMap, HashSet};

use crate::judge::case::{Case, Group};

const FULL_MARKS: u32 = 100;
const SAMPLES: &str = "samples";

/// Puts each case that has no group into that of its folder. These groups share equally what the others
/// leave of full marks, and samples get none of it.
pub fn fill_in(cases: &mut [Case]) {
    let declared = gather(cases);
    let left = FULL_MARKS.saturating_sub(declared.iter().map(|(group, _)| group.points).sum());
    let mut namesakes = HashMap::<String, usize>::new();
    for folder in cases.iter().map(folder).collect::<HashSet<_>>() {
        *namesakes.entry(last_part(folder).to_owned()).or_default() += 1;
    }
    let name_of = |case: &Case| match folder(case) {
        folder if case.is_sample || folder.split('/').any(|part| part == "sample") => SAMPLES.to_owned(),
        folder if namesakes[last_part(folder)] > 1 => folder.to_owned(),
        folder => last_part(folder).to_owned(),
    };
    let mut groups: Vec<Group> = Vec::new();
    for name in cases.iter().filter(|case| case.group.is_none()).map(name_of) {
        if declared.iter().map(|(group, _)| group).chain(&groups).all(|group| group.name != name) {
            groups.push(Group { name, points: 0 });
        }
    }
    let is_alone = groups.len() + declared.len() == 1;
    let mut scored: Vec<&mut Group> =
        groups.iter_mut().filter(|group| is_alone || group.name != SAMPLES).collect();
    let count = scored.len() as u32;
    (0..).zip(&mut scored).for_each(|(place, group)| group.points = (left + place) / count);
    groups.extend(declared.into_iter().map(|(group, _)| group));
    for case in cases.iter_mut().filter(|case| case.group.is_none()) {
        let name = name_of(case);
        case.group = groups.iter().find(|group| group.name == name).cloned();
    }
}

fn folder(case: &Case) -> &str {
    case.name.rsplit_once('/').map_or("tests", |(folder, _)| folder)
}

fn last_part(folder: &str) -> &str {
    folder.rsplit('/').next().unwrap_or(folder)
}

/// Each group with the places of its cases, in the order of their first ones.
pub fn gather(cases: &[Case]) -> Vec<(Group, Vec<usize>)> {
    let mut groups: Vec<(Group, Vec<usize>)> = Vec::new();
    for (index, group) in
        cases.iter().enumerate().filter_map(|(index, case)| Some((index, case.group.as_ref()?)))
    {
        match groups.iter_mut().find(|(known, _)| known == group) {
            Some((_, members)) => members.push(index),
            None => groups.push((group.clone(), vec![index])),
        }
    }
    groups
}

#[cfg(test)]
mod tests {
    use super::*;

    fn scored(names: &[&str], declared: Option<u32>) -> String {
        let mut cases: Vec<Case> =
            names.iter().map(|&name| Case::new(name.into(), || unreachable!())).collect();
        cases[0].group = declared.map(|points| Group { name: "own".into(), points });
        fill_in(&mut cases);
        gather(&cases).iter().map(|(group, _)| format!("{} {} ", group.name, group.points)).collect()
    }

    #[test]
    fn folders_share_the_points_that_are_left() {
        assert_eq!(scored(&["1", "2"], None), "tests 100 ");
        assert_eq!(scored(&["data/sample/1"], None), "samples 100 ");
        assert_eq!(scored(&["data/sample/1", "a/1", "b/1", "a/2", "c/1"], None), "samples 0 a 33 b 33 c 34 ");
        assert_eq!(scored(&["1", "2"], Some(70)), "own 70 tests 30 ");
    }

    #[test]
    fn folders_of_one_name_stay_apart() {
        let names = ["sample/in/1", "easy/in/1", "hard/in/1"];
        assert_eq!(scored(&names, None), "samples 0 easy/in 50 hard/in 50 ");
    }
}
