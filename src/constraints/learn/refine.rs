//! Adds the conditions that explain why the validator refuses inputs, and drops those that it does not insist on.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use anyhow::Result;

use super::ValidatorRuns;
use super::hypotheses::{Hypothesis, SAMPLES_ONLY};
use super::model::{Amendment, InputModel, OPEN_LENGTH};
use super::trace::CallPath;
use crate::constraints::{Constraints, InputRequest, SizeVariable, Style};

const ROUNDS: u64 = 9;
const INPUTS_A_ROUND: usize = 16;
/// So many inputs that break only one condition, and as many short ones, must all be refused for it to stay.
const CONFIRMATIONS: usize = 6;
const LARGEST_PROBE: usize = 100_000;

/// An input, and what the validator made of it.
struct ProbeResult {
    input: Vec<u8>,
    /// Each assertion that ran, and whether it failed. A refusal of any other kind has an empty path.
    assertions: BTreeMap<CallPath, bool>,
}

pub struct Refinement<'a, 'r, 'f> {
    base: InputModel<'a>,
    kept: Vec<Amendment>,
    /// Each with the base model amended by it alone.
    open: Vec<(Hypothesis, Constraints)>,
    refused: Vec<ProbeResult>,
    passed: Vec<ProbeResult>,
    seen: HashSet<Vec<u8>>,
    runs: &'r mut ValidatorRuns<'f>,
}

pub fn amended<'a>(
    base: &InputModel<'a>,
    amendments: impl IntoIterator<Item = impl std::borrow::Borrow<Amendment>>,
) -> InputModel<'a> {
    let mut model = base.clone();
    for amendment in amendments {
        model.amend(amendment.borrow());
    }
    model
}

pub fn parsed(model: &InputModel) -> Option<Constraints> {
    Constraints::parse_only(&model.text()).ok()
}

/// Small inputs that between them break most conditions in more than one way.
fn probes(constraints: &Constraints, round: u64) -> impl Iterator<Item = Vec<u8>> {
    use Style::{Ascending, Descending, Extremes, Random, Skewed};
    let plans = [
        (2, Some(2), Random),
        (3, Some(3), Random),
        (4, None, Random),
        (5, Some(6), Random),
        (3, Some(30), Ascending),
        (6, Some(2), Skewed),
        (4, None, Extremes),
        (8, Some(12), Random),
        (2, None, Random),
        (3, Some(9), Descending),
        (14, Some(40), Random),
        (3, Some(1), Random),
        (40, None, Random),
        (4, Some(4), Random),
        (7, Some(0), Random),
        (60, Some(100), Random),
    ];
    let request = move |(index, (size, value_cap, style)): (usize, _)| InputRequest {
        seed: round << 32 | index as u64,
        style,
        full: index % 3 == 1,
        size_cap: Some(size),
        value_cap,
        caps: constraints
            .sizes()
            .into_iter()
            .filter(|size| size.counts_tests)
            .map(|size| (size.name, 1 + index as i64 % 2))
            .collect(),
        ..InputRequest::default()
    };
    let made = plans
        .into_iter()
        .cycle()
        .enumerate()
        .take(4 * INPUTS_A_ROUND)
        .map(move |plan| constraints.generate(&request(plan)));
    // Constraints that cannot be met are slow to give up on.
    let made = made.scan(0, |failures, made| {
        *failures += usize::from(made.is_err());
        (*failures < 4).then_some(made)
    });
    made.flatten().map(|made| made.input).filter(|input| input.len() <= LARGEST_PROBE)
}

impl<'a, 'r, 'f> Refinement<'a, 'r, 'f> {
    pub fn new(
        base: InputModel<'a>,
        hypotheses: Vec<Hypothesis>,
        samples: &[Vec<u8>],
        runs: &'r mut ValidatorRuns<'f>,
    ) -> Self {
        let mut open: Vec<(Hypothesis, Constraints)> = Vec::new();
        for hypothesis in hypotheses {
            if !runs.is_late()
                && open.iter().all(|(known, _)| known.0 != hypothesis.0)
                && let Some(constraints) = parsed(&amended(&base, [&hypothesis.0]))
                && samples.iter().all(|sample| constraints.read(sample).is_ok())
            {
                open.push((hypothesis, constraints));
            }
        }
        Self {
            base,
            kept: Vec::new(),
            open,
            refused: Vec::new(),
            passed: Vec::new(),
            seen: HashSet::new(),
            runs,
        }
    }

    /// None if the validator passed nothing that was made.
    pub fn finish(mut self) -> Result<Option<InputModel<'a>>> {
        let mut confirmed = Vec::new();
        for round in 0..ROUNDS {
            let Some(constraints) = parsed(&amended(&self.base, &self.kept)).filter(|_| !self.runs.is_late())
            else {
                break;
            };
            tracing::debug!(round, constraints = ?constraints.to_string(), passed = self.passed.len());
            let before = self.kept.clone();
            let inputs: Vec<Vec<u8>> = probes(&constraints, round)
                .filter(|input| !self.seen.contains(input))
                .take(INPUTS_A_ROUND)
                .collect();
            for input in inputs {
                self.probe(input)?;
            }
            self.explain_refusals();
            if self.kept == before || round + 2 == ROUNDS {
                for amendment in self.kept.clone() {
                    if !confirmed.contains(&amendment) {
                        self.challenge(&amendment, round)?;
                        confirmed.push(amendment);
                    }
                }
            }
            if self.kept == before {
                break;
            }
        }
        let model = InputModel { is_narrowed: self.is_narrowed(), ..amended(&self.base, &self.kept) };
        Ok(Some(model).filter(|_| !self.passed.is_empty()))
    }

    /// Whether keeping to what the samples have took a size well below the validator's bound.
    fn is_narrowed(&self) -> bool {
        let is_wider = |kept: &&Amendment| {
            self.open.iter().any(|((amendment, excess), _)| amendment == *kept && *excess < SAMPLES_ONLY)
        };
        let sizes =
            |model| parsed(&model).map(|constraints| constraints.reachable_sizes()).unwrap_or_default();
        let narrow = sizes(amended(&self.base, &self.kept));
        sizes(amended(&self.base, self.kept.iter().filter(is_wider))).iter().any(|wide| {
            let is_open_word = wide.name.starts_with("len(") && wide.high <= OPEN_LENGTH;
            let is_kept = |size: &SizeVariable| size.name == wide.name && size.high >= wide.high / 10 * 9;
            !is_open_word && !narrow.iter().any(is_kept)
        })
    }

    /// Whether the validator passes the input. If so, all that the input breaks is refuted.
    fn probe(&mut self, input: Vec<u8>) -> Result<bool> {
        if self.runs.is_late() || !self.seen.insert(input.clone()) {
            return Ok(false);
        }
        let (trace, has_passed) = self.runs.trace(&input)?;
        let mut assertions: BTreeMap<CallPath, bool> =
            trace.assertions.iter().map(|(path, each)| (path.clone(), each.has_failed)).collect();
        if trace.is_complete || !assertions.values().any(|&has_failed| has_failed) {
            assertions
                .insert(CallPath::new(), !has_passed && !assertions.values().any(|&has_failed| has_failed));
        }
        if !has_passed {
            self.refused.push(ProbeResult { input, assertions });
            return Ok(false);
        }
        self.open.retain(|(_, constraints)| constraints.read(&input).is_ok());
        self.kept.retain(|kept| self.open.iter().any(|(hypothesis, _)| hypothesis.0 == *kept));
        self.passed.push(ProbeResult { input, assertions });
        Ok(true)
    }

    /// For each assertion that still fails, keeps the hypothesis that best tells when it does.
    fn explain_refusals(&mut self) {
        let failing =
            self.refused.iter().flat_map(|probe| &probe.assertions).filter(|(_, has_failed)| **has_failed);
        let paths: BTreeSet<CallPath> = failing.map(|(path, _)| path.clone()).collect();
        if paths.is_empty() {
            return;
        }
        let breaks = |constraints: &Constraints| {
            self.refused.iter().map(|probe| constraints.read(&probe.input).is_err()).collect::<Vec<bool>>()
        };
        let broken: Vec<Vec<bool>> = self.open.iter().map(|(_, constraints)| breaks(constraints)).collect();
        let mut chosen = self.kept.clone();
        for path in paths {
            let Some(excluded) =
                parsed(&amended(&self.base, &chosen)).map(|constraints| breaks(&constraints))
            else {
                break;
            };
            let outcome = |at: usize| self.refused[at].assertions.get(&path).copied();
            let all = 0..self.refused.len();
            let failures: Vec<usize> = all.clone().filter(|&at| outcome(at) == Some(true)).collect();
            let successes: Vec<usize> = all.filter(|&at| outcome(at) == Some(false)).collect();
            let unexplained: Vec<usize> = failures.iter().copied().filter(|&at| !excluded[at]).collect();
            let share = |broken: &[bool], of: &[usize]| {
                of.iter().filter(|&&at| broken[at]).count() as f64 / of.len().max(1) as f64
            };
            let mut ranked: Vec<(f64, &Amendment)> = Vec::new();
            for (((amendment, excess), _), broken) in self.open.iter().zip(&broken) {
                if share(broken, &unexplained) >= 0.3 && !chosen.contains(amendment) {
                    let fit = share(broken, &unexplained).midpoint(share(broken, &failures))
                        - 0.7 * share(broken, &successes);
                    ranked.push((fit - 0.07 * f64::from(excess * excess), amendment));
                }
            }
            ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
            let can_be_met = |amendment: &&Amendment| {
                let constraints = parsed(&amended(&self.base, chosen.iter().chain([*amendment])));
                let constraints = constraints.filter(|_| !self.runs.is_late());
                constraints.is_some_and(|constraints| probes(&constraints, 0).take(5).count() == 5)
            };
            let best = ranked.into_iter().map(|(_, amendment)| amendment).take(4).find(can_be_met).cloned();
            chosen.extend(best);
        }
        self.kept = chosen;
    }

    /// Tries inputs that break only this amendment. Drops it if one passes, or if the others imply it.
    fn challenge(&mut self, amendment: &Amendment, round: u64) -> Result<()> {
        let others: Vec<Amendment> = self.kept.iter().filter(|&kept| kept != amendment).cloned().collect();
        let (Some(with), Some(without)) =
            (parsed(&amended(&self.base, &self.kept)), parsed(&amended(&self.base, &others)))
        else {
            return Ok(());
        };
        let made: Vec<Vec<u8>> = probes(&without, ROUNDS + round).collect();
        let mut breaking = Vec::from_iter(made.iter().filter(|input| with.read(input).is_err()));
        // The shortest are the likeliest to meet a condition that we have not found.
        if let Some(others) = breaking.get_mut(CONFIRMATIONS..) {
            others.sort_by_key(|input| input.len());
        }
        breaking.truncate(2 * CONFIRMATIONS);
        let explains =
            |probe: &ProbeResult| without.read(&probe.input).is_ok() && with.read(&probe.input).is_err();
        if breaking.is_empty() && made.len() > INPUTS_A_ROUND && !self.refused.iter().any(explains) {
            self.kept = others;
        }
        for input in breaking {
            if self.probe(input.clone())? {
                break;
            }
        }
        Ok(())
    }
}
