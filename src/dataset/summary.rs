//! What a dataset holds: its sizes and its answers.

use std::collections::{BTreeMap, HashSet};

use crate::judge::case::CaseData;
use crate::text;

#[derive(Debug, Default)]
pub struct Summary {
    /// Each case's weight and label.
    sizes: Vec<(u64, String)>,
    /// The answers that are one number, not below zero.
    numbers: Vec<u64>,
    /// How many cases have each property, by its place in the problem's list.
    pub properties: BTreeMap<(usize, &'static str), usize>,
    fingerprints: HashSet<u64>,
}

impl Summary {
    pub fn add(&mut self, case: &CaseData, properties: Vec<(&'static str, bool)>) {
        self.sizes.push((case.input.weight, case.input.label.to_string()));
        self.numbers.extend(
            str::from_utf8(case.expected.trim_ascii()).ok().and_then(|text| text.parse::<u64>().ok()),
        );
        for (place, (name, holds)) in properties.into_iter().enumerate() {
            *self.properties.entry((place, name)).or_default() += usize::from(holds);
        }
        self.fingerprints.insert(text::fingerprint(&case.input.bytes));
    }

    pub fn cases(&self) -> usize {
        self.sizes.len()
    }

    /// The least, the median and the greatest, by weight.
    pub fn sizes(&self) -> Option<[String; 3]> {
        spread(self.sizes.clone())
    }

    pub fn answers(&self) -> Option<[String; 3]> {
        spread(self.numbers.iter().map(|&number| (number, number.to_string())).collect())
    }

    /// How many cases have the input of an earlier one.
    pub fn repeats(&self) -> usize {
        self.cases() - self.fingerprints.len()
    }
}

fn spread(mut values: Vec<(u64, String)>) -> Option<[String; 3]> {
    values.sort_by_key(|(key, _)| *key);
    let last = values.len().checked_sub(1)?;
    Some([0, last / 2, last].map(|index| values[index].1.clone()))
}
