//! Picks the few cases that kill the most fault models.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use anyhow::{Result, ensure};

use super::groups;
use super::kills::Kills;
use crate::interface::FaultModel;
use crate::judge::case::{Case, CaseData};
use crate::parallel::each_in_order;

/// Every model that is not costly runs on each case up to this weight. All other runs are made on demand.
const LIGHT_WEIGHT: u64 = 20_000;
/// The most weight, summed over cases, that such a model is run on before any are picked.
const CHEAP_MODELS_WEIGHT: u64 = 4_000_000;
/// For each model, how much its first, second and later kills are worth.
const WORTH: [u64; 3] = [1 << 20, 1, 0];

pub struct Selection<'a> {
    pub models: Vec<FaultModel>,
    pub cases: &'a [Case],
    pub most: usize,
    /// A statement shows its samples, whatever they kill.
    pub keeps_samples: bool,
    pub jobs: usize,
    /// Whether the models are programs, any of which may fail only on the heaviest case.
    pub are_programs: bool,
    /// Whether a model has turned out to be too costly to run on every light case.
    pub has_proved_slow: &'a (dyn Fn(&FaultModel) -> bool + Sync),
}

/// What is known of one case.
#[derive(Default)]
struct Strength {
    weight: u64,
    tried: BTreeSet<usize>,
    kills: BTreeSet<usize>,
}

impl Selection<'_> {
    /// In their first order, with at least one of each group. An error from `after_each` stops it.
    pub fn pick(self, after_each: &dyn Fn() -> Result<()>) -> Result<(Vec<Case>, Kills)> {
        let samples =
            (0..self.cases.len()).filter(|&index| self.keeps_samples && self.cases[index].is_sample);
        let mut needs: Vec<Vec<usize>> = samples.map(|index| vec![index]).collect();
        let groups = groups::gather(self.cases).into_iter().map(|(_, members)| members);
        needs.extend(
            groups.filter(|members| !needs.iter().any(|need| members.contains(&need[0]))).collect::<Vec<_>>(),
        );
        ensure!(
            needs.len() <= self.most,
            "{} cases are too few: the groups and samples need {}; choose fewer with --group",
            self.most,
            needs.len()
        );
        let mut all = Vec::new();
        for case in self.cases {
            let (case, mut strength) = (case.load()?, Strength::default());
            strength.weight = case.input.weight;
            let light = (0..self.models.len())
                .filter(|&model| strength.weight <= LIGHT_WEIGHT && !self.models[model].is_costly)
                .filter(|&model| !(self.has_proved_slow)(&self.models[model]));
            self.try_on(&case, light.collect(), &mut strength);
            all.push(strength);
            after_each()?;
        }
        // From here on a model that has died is not run again. One that is not costly needs no heavy case.
        let mut places: Vec<usize> = (0..all.len()).collect();
        places.sort_by_key(|&place| all[place].weight);
        let mut spent = 0;
        let affordable = places.iter().take_while(|&&place| {
            spent += all[place].weight;
            spent <= CHEAP_MODELS_WEIGHT
        });
        self.pursue(&places[..affordable.count()], |model| !model.is_costly, &mut all, after_each)?;
        // The heavier a case, the more of the others it kills at once.
        places.sort_by_key(|&place| Reverse(all[place].weight));
        self.pursue(&places, |model| model.is_costly || self.are_programs, &mut all, after_each)?;
        loop {
            let picked = Vec::from_iter(cover(&all, &needs, self.most, self.models.len()));
            if !self.pursue(&picked, |_| true, &mut all, after_each)? {
                let (tried, dead) = (self.models.len(), killed(&picked, &all));
                let survivors = (0..).zip(self.models).filter(|(model, _)| !dead.contains(model));
                let survivors = survivors.map(|(_, model)| model).collect();
                let cases = picked.into_iter().map(|place| self.cases[place].clone()).collect();
                return Ok((cases, Kills { tried, left_out: 0, survivors, cases_left: 0 }));
            }
        }
    }

    /// Tries the models that none of these cases is known to kill on each in turn. True if any died.
    fn pursue(
        &self,
        places: &[usize],
        is_wanted: impl Fn(&FaultModel) -> bool,
        all: &mut [Strength],
        after_each: &dyn Fn() -> Result<()>,
    ) -> Result<bool> {
        let mut dead = killed(places, all);
        let before = dead.len();
        for &place in places {
            let untried = (0..self.models.len())
                .filter(|model| !dead.contains(model) && !all[place].tried.contains(model));
            let untried: Vec<usize> = untried.filter(|&model| is_wanted(&self.models[model])).collect();
            if !untried.is_empty() {
                self.try_on(&self.cases[place].load()?, untried, &mut all[place]);
                dead.extend(&all[place].kills);
            }
            after_each()?;
        }
        Ok(dead.len() > before)
    }

    fn try_on(&self, case: &CaseData, models: Vec<usize>, strength: &mut Strength) {
        let run = |&model: &usize| (self.models[model].errs_on)(case).then_some(model);
        each_in_order(&models, self.jobs, run, |killed| strength.kills.extend(killed));
        strength.tried.extend(models);
    }
}

fn killed(places: &[usize], all: &[Strength]) -> BTreeSet<usize> {
    places.iter().flat_map(|&place| &all[place].kills).copied().collect()
}

/// Adds the best case until there are `most`, then swaps cases while that gains. One of each of `needs` stays.
fn cover(all: &[Strength], needs: &[Vec<usize>], most: usize, models: usize) -> BTreeSet<usize> {
    let heaviest = (0..all.len()).max_by_key(|&index| all[index].weight).unwrap_or(0);
    // The best to add to `picked`, and what it gains. Where kills do not decide, the heaviest comes first,
    // and the rest spread over the suite.
    let ranking = |picked: &BTreeSet<usize>| {
        let mut kills = vec![0; models];
        picked.iter().flat_map(|&index| &all[index].kills).for_each(|&model| kills[model] += 1);
        let picked = picked.clone();
        move |index: usize| {
            let gain: u64 = all[index].kills.iter().map(|&model| WORTH[kills[model].min(2)]).sum();
            (gain, index == heaviest, picked.iter().map(|other| other.abs_diff(index)).min())
        }
    };
    let best = |picked: &BTreeSet<usize>| {
        let unmet = needs.iter().find(|need| need.iter().all(|index| !picked.contains(index)));
        let choices = unmet.cloned().unwrap_or_else(|| (0..all.len()).collect());
        let rank = ranking(picked);
        choices.into_iter().filter(|index| !picked.contains(index)).max_by_key(|&index| rank(index))
    };
    let mut picked = BTreeSet::new();
    while let Some(next) = best(&picked).filter(|_| picked.len() < most) {
        picked.insert(next);
    }
    loop {
        let before = picked.clone();
        for &old in &before {
            picked.remove(&old);
            let rank = ranking(&picked);
            picked.insert(best(&picked).filter(|&new| rank(new).0 > rank(old).0).unwrap_or(old));
        }
        if picked == before {
            return picked;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn picked(kills: &[&[usize]], needs: &[Vec<usize>], most: usize) -> Vec<usize> {
        let strength = |(weight, kills): (u64, &&[usize])| Strength {
            weight,
            kills: kills.iter().copied().collect(),
            ..Strength::default()
        };
        cover(&(0..).zip(kills).map(strength).collect::<Vec<_>>(), needs, most, 9).into_iter().collect()
    }

    #[test]
    fn a_swap_mends_a_greedy_first_choice() {
        assert_eq!(picked(&[&[1, 2, 3, 4], &[0, 1, 2], &[3, 4, 5]], &[], 2), [1, 2]);
    }

    #[test]
    fn a_group_keeps_a_case_that_kills_nothing() {
        assert_eq!(picked(&[&[], &[0], &[1, 2]], &[vec![0]], 2), [0, 2]);
    }

    #[test]
    fn with_no_models_the_cases_spread_from_the_heaviest() {
        assert_eq!(picked(&[&[][..]; 9], &[], 3), [0, 4, 8]);
    }
}
