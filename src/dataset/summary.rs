//! What a dataset holds: its sizes and its answers.

use std::collections::BTreeMap;

use super::Repetition;
use crate::judge::case::CaseData;
use crate::messages::Message;

#[derive(Debug, Default)]
pub struct Summary {
    /// Each case's weight and label.
    sizes: Vec<(u64, Message)>,
    /// The answers that are one whole number.
    numbers: Vec<i128>,
    /// How many cases have each property, by its place in the problem's list.
    pub properties: BTreeMap<(usize, &'static str), usize>,
    pub longest_answer: usize,
    repetition: Repetition,
}

impl Summary {
    pub fn add(&mut self, case: &CaseData, properties: Vec<(&'static str, bool)>) {
        self.sizes.push((case.input.weight, case.input.label.clone()));
        self.numbers.extend(
            str::from_utf8(case.expected.trim_ascii()).ok().and_then(|text| text.parse::<i128>().ok()),
        );
        for (place, (name, holds)) in properties.into_iter().enumerate() {
            *self.properties.entry((place, name)).or_default() += usize::from(holds);
        }
        self.longest_answer = self.longest_answer.max(case.expected.len());
        self.repetition.add(self.cases(), &case.input.bytes);
    }

    pub fn cases(&self) -> usize {
        self.sizes.len()
    }

    /// The least, the median and the greatest, by weight.
    pub fn sizes(&self) -> Option<[Message; 3]> {
        spread(self.sizes.clone())
    }

    pub fn answers(&self) -> Option<[String; 3]> {
        spread(self.numbers.iter().map(|&number| (number, number.to_string())).collect())
    }

    /// How many cases have the input of an earlier one.
    pub fn repeats(&self) -> usize {
        self.repetition.repeats()
    }
}

fn spread<Key: Ord + Copy, Label: Clone>(mut values: Vec<(Key, Label)>) -> Option<[Label; 3]> {
    values.sort_by_key(|(key, _)| *key);
    let last = values.len().checked_sub(1)?;
    Some([0, last / 2, last].map(|index| values[index].1.clone()))
}
