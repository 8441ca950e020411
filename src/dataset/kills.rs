//! Counts the fault models that a dataset exposes.

use anyhow::Result;

use crate::interface::FaultModel;
use crate::judge::case::{Case, CaseData};
use crate::parallel::each_in_order;

/// A quick count stops short of this much weight, summed over all runs of models: about a second's work.
/// Counting weight and not seconds gives the same result on every machine.
const QUICK_WEIGHT: u64 = 20_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// Leaves out the models of size and speed, which take far longer than writing a dataset does.
    Quick,
    /// Every model, on every case until it dies.
    Full,
}

pub struct Kills {
    /// How many models were run.
    pub tried: usize,
    pub left_out: usize,
    /// The models tried that no case was seen to expose.
    pub survivors: Vec<FaultModel>,
    /// How many cases, the largest ones, the survivors were not run on.
    pub cases_left: usize,
}

/// Runs the models that are still alive on each case in turn. An error from `after_each` stops it.
pub fn count(
    mut models: Vec<FaultModel>,
    cases: &[Case],
    effort: Effort,
    jobs: usize,
    after_each: &dyn Fn() -> Result<()>,
) -> Result<Kills> {
    let left_out = models.extract_if(.., |model| effort == Effort::Quick && model.is_costly).count();
    let mut kills = Kills { tried: models.len(), left_out, survivors: models, cases_left: 0 };
    let mut weight = 0;
    for (index, case) in cases.iter().enumerate() {
        if kills.survivors.is_empty() {
            break;
        }
        let case = case.load()?;
        weight += case.input.weight * kills.survivors.len() as u64;
        if effort == Effort::Quick && weight > QUICK_WEIGHT {
            kills.cases_left = cases.len() - index;
            break;
        }
        let mut killed = killed_by(&kills.survivors, &case, jobs).into_iter();
        kills.survivors.retain(|_| killed.next() == Some(false));
        after_each()?;
    }
    Ok(kills)
}

fn killed_by(models: &[FaultModel], case: &CaseData, jobs: usize) -> Vec<bool> {
    // On a small input, starting a thread costs more than it saves.
    let (jobs, mut killed) = (if case.input.weight < 1000 { 1 } else { jobs }, Vec::new());
    each_in_order(models, jobs, |model| (model.errs_on)(case), |errs| killed.push(errs));
    killed
}
