//! What became of each case, and the points that its group earns.

use std::sync::Arc;
use std::time::Duration;

use super::{Detail, Task};
use crate::interface::Trial;
use crate::judge::Verdict;
use crate::judge::case::{Group, InputSize};
use crate::messages::Message;
use crate::sandbox::Usage;

#[derive(Clone)]
pub struct CaseResult {
    /// Its place among the cases, from 1.
    pub number: usize,
    pub name: String,
    /// Kept only for a case that failed.
    pub purpose: Option<Message>,
    pub group: Option<Group>,
    pub input: InputSize,
    pub input_lines: u64,
    pub verdict: Verdict,
    /// False where there was no answer to compare the output with.
    pub is_checked: bool,
    pub detail: Option<Arc<Detail>>,
    pub usage: Usage,
    pub time_factor: Option<f64>,
}

impl CaseResult {
    pub(super) fn new(number: usize, name: &str, Trial { case, run }: &Trial) -> Self {
        Self {
            number,
            name: name.into(),
            purpose: None,
            group: None,
            input: case.input.size(),
            input_lines: case.input.bytes.iter().filter(|&&byte| byte == b'\n').count() as u64,
            verdict: run.verdict,
            is_checked: run.is_checked,
            detail: None,
            usage: run.usage,
            time_factor: run.time_factor,
        }
    }

    /// Its time on the machine that the limit is meant for, as far as that was measured.
    pub(super) fn standard_time(&self) -> Duration {
        self.usage.cpu.div_f64(self.time_factor.unwrap_or(1.0))
    }
}

pub struct GroupScore {
    pub group: Group,
    pub earned: u32,
}

impl GroupScore {
    /// In the order of their first cases.
    pub(super) fn all(task: &Task, results: &[CaseResult]) -> Vec<Self> {
        let Task::Judge(set) = task else { return Vec::new() };
        let mut scores: Vec<Self> = Vec::new();
        for group in set.cases.iter().filter_map(|case| case.group.as_ref()) {
            if scores.iter().all(|score| score.group != *group) {
                let planned = set.cases.iter().filter(|case| case.group.as_ref() == Some(group));
                // The sweep adds a result only when it fails.
                let own = || results.iter().filter(|case| case.group.as_ref() == Some(group));
                let is_earned =
                    own().count() == planned.count() && own().all(|case| case.verdict.is_accepted());
                scores.push(Self { group: group.clone(), earned: if is_earned { group.points } else { 0 } });
            }
        }
        scores
    }
}
