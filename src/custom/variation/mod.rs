//! What experiments can learn of, and change in, the inputs of a problem of the user's own.

mod facts;
mod grids;
mod mutate;
mod sizes;

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;
use std::time::{Duration, Instant};

use super::input::input;
use super::programs::Programs;
use crate::constraints::{ChangeKind, Constraints, InputChange, InputEdit, InputRequest, Style, Values};
use crate::interface::{
    Change, Feature, Lineage, NamedSize, Neighbour, Quantity, SizeKind, Sizing, Trial, Variants, Variation,
};
use crate::judge::case::{CaseData, Input};
use crate::messages::{Message, message};
use crate::program::Program;
use crate::random::Rng;
use crate::text::fingerprint;
use facts::Fact;

/// Inputs of up to this weight are tried by the hundred.
const SMALL_WEIGHT: u64 = 300;
/// A reference is given this long for one input, and more for a long one.
const PATIENCE: Duration = Duration::from_millis(500);
const ORDINARY_INPUTS: u64 = 60;
const LARGER_SIZES: std::ops::Range<i64> = 6..22;
/// Any program needs a few values before it can go wrong, so a lower threshold says nothing.
const LEAST_THRESHOLD: u64 = 8;
const THRESHOLD_CHECKS: u64 = 12;
const MOST_SAMPLES: usize = 30;
const MOST_TESTS: usize = 12;
/// How many of a generator's inputs are read, and for how long, to guess what their values are.
const EXAMPLES: u64 = 700;
const EXAMPLE_TIME: Duration = Duration::from_secs(2);
/// A guess reads every sample many times over.
const LARGEST_GUESSED_BYTES: usize = 4 << 20;
/// Most changes make an input invalid, so several are tried for each relative.
const MUTATIONS: usize = 8;

impl Variation for Programs {
    fn around(&self, failing: &Input, deadline: Instant) -> Option<Box<dyn Variants + '_>> {
        let known = self.constraints().filter(|known| known.read_leniently(&failing.bytes).is_ok());
        let examples = known.is_none().then(|| {
            let (started, is_small) = (Instant::now(), failing.weight <= SMALL_WEIGHT);
            let examples = self.example_inputs(if is_small { EXAMPLES } else { ORDINARY_INPUTS / 4 });
            let examples =
                examples.take_while(|_| started.elapsed() < EXAMPLE_TIME / if is_small { 1 } else { 4 });
            Vec::from_iter(examples.filter(|example| example.weight <= 10 * SMALL_WEIGHT))
        });
        let constraints = known.cloned().or_else(|| {
            let texts =
                Vec::from_iter(examples.iter().flatten().chain([failing]).map(|input| &input.bytes[..]));
            (texts.len() > 1 && failing.bytes.len() <= LARGEST_GUESSED_BYTES)
                .then(|| Constraints::guess(&texts))?
        });
        let values = constraints.as_ref().and_then(|it| it.read_leniently(&failing.bytes).ok());
        let sizes = constraints.as_ref().zip(values.as_ref()).map(|(it, values)| sizes::of(it, values));
        let (sizes, tests) = (sizes.unwrap_or_default(), values.and_then(|values| values.tests()));
        let (failing, rng) = (failing.clone(), Rng::new(0, 3));
        Some(Box::new(InputVariants {
            programs: self,
            changes: constraints.as_ref().map(Constraints::changes).unwrap_or_default(),
            constraints,
            examples,
            failing,
            sizes,
            tests,
            deadline,
            rng,
            drawn: 0,
        }))
    }

    fn reference(&self, number: usize) -> Option<(&str, &Program)> {
        let mut all = self.reference.iter().chain(&self.second_reference).chain(&self.further_references);
        let helper = &all.nth(number)?.helper;
        Some((helper.path.file_name()?.to_str()?, &helper.built().ok()?.program))
    }
}

struct InputVariants<'a> {
    programs: &'a Programs,
    /// None where not even a guess reads the failing input.
    constraints: Option<Constraints>,
    changes: Vec<InputChange>,
    /// Set where the constraints are only a guess from these inputs. No others are then known to be valid.
    examples: Option<Vec<Input>>,
    failing: Input,
    sizes: Vec<NamedSize>,
    tests: Option<usize>,
    deadline: Instant,
    rng: Rng,
    drawn: u64,
}

impl InputVariants<'_> {
    /// Whether inputs of our own making can be told valid or not.
    fn can_validate(&self) -> bool {
        self.examples.is_none() || self.programs.working_validator().is_some()
    }

    /// One of an endless list of inputs that owe nothing to the failure.
    fn ordinary(&self, index: u64) -> Option<Input> {
        if let Some(examples) = &self.examples {
            return examples.get(index as usize).cloned();
        }
        // The list starts with the very smallest, and in the end grows large.
        let constraints = self.constraints.as_ref()?;
        let mut request = constraints.candidate_request(1 + index / 200, 20 + index % 200);
        if self.tests == Some(1) {
            let count = constraints.sizes().into_iter().find(|size| size.counts_tests);
            request.pins.extend(count.map(|count| (count.name, 1)));
        }
        Some(input(constraints.generate(&request).ok()?.input))
            .filter(|made| made.weight <= 10 * SMALL_WEIGHT)
    }

    /// A short input whose values may be as large as the problem allows.
    fn at_full_scale(&self, seed: u64) -> Option<Input> {
        let request = InputRequest { seed, size_cap: Some(3), ..InputRequest::default() };
        let made = input(self.constraints.as_ref()?.generate(&request).ok()?.input);
        Some(made).filter(|made| made.weight <= 10 * SMALL_WEIGHT)
    }

    fn values(&self, text: &[u8]) -> Option<Values<'_>> {
        self.constraints.as_ref()?.read_leniently(text).ok()
    }

    fn styles(&self) -> Vec<InputRequest> {
        let known = self.constraints.as_ref().zip(self.values(&self.failing.bytes));
        known.map(|(it, failing)| sizes::styles_like(it, &failing, &self.sizes)).unwrap_or_default()
    }

    /// `parent` with other values, and one time in three another size. It has as many tests as the failing input.
    fn relative(&mut self, parent: &[u8]) -> Option<Vec<u8>> {
        // A new order or numbering mostly keeps a failure, and so refutes conditions that hold only by accident.
        if !self.changes.is_empty() && self.rng.one_in(4) {
            let change = self.rng.pick(&self.changes);
            return self.values(parent)?.changed(change);
        }
        let mut choices = vec![parent.to_vec()];
        if self.constraints.is_some() && self.rng.one_in(3) {
            choices = mutate::resized(&mut self.rng, parent);
        }
        let is_valid = |text: &[u8]| {
            self.constraints
                .as_ref()
                .is_none_or(|it| it.read(text).is_ok_and(|values| values.tests() == self.tests))
        };
        let resized = choices.iter().position(|text| is_valid(text));
        // A new line or column is a copy, which may be valid only once it is changed.
        let chosen = choices.get(resized.unwrap_or_else(|| self.rng.below(choices.len().max(1))))?;
        let changed = mutate::mutated(&mut self.rng, chosen);
        if is_valid(&changed) {
            return Some(changed);
        }
        (resized.is_some() && chosen != parent).then(|| chosen.clone())
    }

    fn made(&self, style: &InputRequest, amounts: &[u64]) -> Option<Vec<u8>> {
        Some(self.constraints.as_ref()?.generate(&sizes::request(style, &self.sizes, amounts)).ok()?.input)
    }

    fn amounts(&self, text: &[u8]) -> Option<Vec<u64>> {
        let values = self.values(text)?;
        Some(self.sizes.iter().map(|size| values.size(&size.name).unwrap_or(0).max(1) as u64).collect())
    }

    /// The first two forms differ from the failing input in one size only. Later ones vary everything else.
    fn with_size(&self, like: &InputRequest, index: usize, amount: u64, form: u64) -> Option<Input> {
        const OTHER_STYLES: [Style; 4] = [Style::Maximum, Style::Random, Style::Extremes, Style::Minimum];
        let style = match form {
            0 | 1 => InputRequest { seed: form, ..like.clone() },
            _ => {
                InputRequest { seed: form, style: OTHER_STYLES[form as usize % 4], ..InputRequest::default() }
            }
        };
        let other = |size: &NamedSize| match (form, size.kind) {
            (0 | 1, _) => size.failing,
            (_, SizeKind::Values) => size.most,
            // What counts may be a product of two numbers.
            (_, SizeKind::Number) if form % 4 == 3 => size.most,
            _ => size.failing.saturating_add(form * form / 8).min(size.most),
        };
        let mut amounts = Vec::from_iter(self.sizes.iter().map(other));
        amounts[index] = amount;
        // A number that the size bounds must come down with it.
        self.made(&style, &amounts)
            .or_else(|| {
                let lowered = self.sizes.iter().zip(&amounts).map(|(size, &other)| {
                    if size.kind == SizeKind::Number { other.min(amount) } else { other }
                });
                self.made(&style, &Vec::from_iter(lowered))
            })
            .map(input)
    }
}

/// Reads each case's facts once, for all the features that ask.
struct FactReader {
    constraints: Option<Constraints>,
    known: RefCell<HashMap<u64, Rc<BTreeSet<Fact>>>>,
}

impl FactReader {
    fn facts(&self, case: &CaseData) -> Rc<BTreeSet<Fact>> {
        let read = || {
            let values = self.constraints.as_ref().and_then(|it| it.read_leniently(&case.input.bytes).ok());
            facts::of(values.as_ref(), case)
        };
        let key = fingerprint((&case.input.bytes, case.is_answered()));
        Rc::clone(self.known.borrow_mut().entry(key).or_insert_with(|| read().into()))
    }
}

impl Variants for InputVariants<'_> {
    fn solved(&self, input: Input) -> Option<CaseData> {
        let is_example = self.examples.as_ref().is_some_and(|examples| examples.contains(&input));
        let end =
            self.deadline.min(Instant::now() + PATIENCE * if input.weight > SMALL_WEIGHT { 4 } else { 1 });
        if Instant::now() > end {
            return None;
        }
        let input = if is_example { input } else { self.programs.valid_input(input.bytes).ok()?? };
        self.programs.solved(input, &|| Instant::now() > end).ok().filter(CaseData::is_answered)
    }

    fn is_small(&self) -> bool {
        self.failing.weight <= SMALL_WEIGHT
    }

    fn features(&self, failing: &Trial) -> Vec<Feature<'static>> {
        let reader = Rc::new(FactReader { constraints: self.constraints.clone(), known: RefCell::default() });
        let facts_of = |make: fn(&Self, u64) -> Option<Input>| {
            let inputs = (0..ORDINARY_INPUTS).filter_map(|index| make(self, index));
            Vec::from_iter(inputs.map(|input| reader.facts(&CaseData::unanswered(input))))
        };
        let (ordinary, at_full_scale) = (facts_of(Self::ordinary), facts_of(Self::at_full_scale));
        let values = self.values(&failing.case.input.bytes);
        let variables = values.as_ref().map(Values::variables).unwrap_or_default();
        let own = reader.facts(&failing.case);
        let others = BTreeSet::from_iter(ordinary.iter().flat_map(|facts| facts.difference(&own)));
        // Each is a fact, whether the failing input has it, and how that is said.
        let present = own.iter().map(|fact| (fact, true, fact.clone()));
        let absent = others.into_iter().filter_map(|fact| Some((fact, false, fact.opposite()?)));
        let feature = |(fact, is_so, said): (&Fact, bool, Fact)| {
            let is_common_in = |inputs: &[Rc<BTreeSet<Fact>>]| {
                let alike = inputs.iter().filter(|facts| facts.contains(fact) == is_so).count();
                alike as f64 > Feature::COMMON * inputs.len() as f64
            };
            // Tiny values bring together two variables that the problem keeps far apart.
            let is_common =
                is_common_in(&ordinary) || fact.compares(&variables) && is_common_in(&at_full_scale);
            let (reader, fact) = (Rc::clone(&reader), fact.clone());
            Feature {
                condition: said.message(),
                place: None,
                is_common,
                is_corner: said.is_corner(),
                is_costly: said.is_of_answer(),
                holds: Box::new(move |case| reader.facts(case).contains(&fact) == is_so),
            }
        };
        present.chain(absent).map(feature).collect()
    }

    fn draw(&mut self, failed: &[CaseData]) -> Option<(Input, Lineage)> {
        self.drawn += 1;
        let ordinary = |input| (input, Lineage::Ordinary);
        if !self.can_validate() {
            // Round and round, so that each question sees every example.
            return self.ordinary(self.drawn % self.examples.as_ref()?.len().max(1) as u64).map(ordinary);
        }
        if self.drawn.is_multiple_of(3) {
            return self.ordinary(self.drawn / 3).map(ordinary);
        }
        let parent = self.rng.pick(failed).input.clone();
        let parent = if parent.weight <= 10 * SMALL_WEIGHT { parent } else { self.failing.clone() };
        let relative = (0..MUTATIONS).find_map(|_| self.relative(&parent.bytes))?;
        Some((input(relative), Lineage::Relative))
    }

    fn larger(&self) -> Vec<CaseData> {
        let Some(constraints) = self.constraints.as_ref().filter(|_| self.can_validate()) else {
            return Vec::new();
        };
        let tests = constraints.sizes().into_iter().find(|size| size.counts_tests && self.tests == Some(1));
        let inputs = LARGER_SIZES.filter_map(|size| {
            let (size_cap, value_cap) = (Some(size), Some(if size % 2 == 0 { size / 2 } else { 3 * size }));
            let mut request = InputRequest {
                seed: size as u64,
                full: true,
                size_cap,
                value_cap,
                ..InputRequest::default()
            };
            request.pins.extend(tests.iter().map(|count| (count.name.clone(), 1)));
            Some(input(constraints.generate(&request).ok()?.input)).filter(|made| made.weight <= SMALL_WEIGHT)
        });
        // A brute force that cannot answer one will not answer the next.
        let valid = inputs.filter_map(|made| self.programs.valid_input(made.bytes).ok()?);
        valid.map_while(|input| self.solved(input)).collect()
    }

    fn samples(&self) -> Vec<CaseData> {
        // A generator's inputs may have a form that neither the constraints nor a change to the failure come upon.
        let end = Instant::now() + EXAMPLE_TIME / 4;
        let examples = self.programs.example_inputs(MOST_SAMPLES as u64).take_while(|_| Instant::now() < end);
        let short = examples.filter(|input| input.weight <= SMALL_WEIGHT);
        short.take(MOST_SAMPLES).filter_map(|input| self.solved(input)).collect()
    }

    fn legend(&self) -> Option<Message> {
        let layout = self.constraints.as_ref().filter(|_| self.examples.is_some())?.to_string();
        Some(message!("guessed-names", layout))
    }

    fn tests_alone(&self) -> Option<Vec<Input>> {
        let count = self.tests.filter(|count| (2..=MOST_TESTS).contains(count))?;
        let values = self.values(&self.failing.bytes)?;
        (0..count).map(|test| values.only_tests(test..test + 1).map(input)).collect()
    }

    fn lone_number(&self, input: &Input) -> Option<(String, i64)> {
        let values = self.values(&input.bytes)?;
        let [only] = &facts::of_one_test(&values)[..] else { return None };
        Some((only.name.into(), facts::single(only)?))
    }

    fn changes(&self) -> Vec<Change<'_>> {
        use ChangeKind::*;
        if !self.can_validate() {
            return Vec::new();
        }
        let described = |change: InputChange| {
            let (kind, [name, other]) = (<&str>::from(change.kind), &change.names);
            let is_order = !matches!(change.kind, WithoutLast | WithoutFirst | OneLess | OneMore | Least);
            Change {
                description: message!("input-change", kind, name, other, moves_lines = change.moves_lines),
                advice: is_order.then(|| message!("order-advice", kind, name, other)),
                apply: Box::new(move |original| self.values(&original.bytes)?.changed(&change).map(input)),
            }
        };
        self.changes.iter().cloned().map(described).collect()
    }

    fn neighbours(&self) -> Vec<Vec<Neighbour>> {
        let values = self.values(&self.failing.bytes).filter(|_| self.can_validate());
        let neighbour = |InputEdit { place, description, input: text }| Neighbour {
            place,
            edit: description,
            input: input(text),
        };
        values
            .iter()
            .flat_map(Values::edits)
            .map(|edits| edits.into_iter().map(neighbour).collect())
            .collect()
    }

    fn quantities(&self) -> Vec<Quantity<'_>> {
        let large = Vec::from_iter((0..self.sizes.len()).filter(|&index| {
            let size = &self.sizes[index];
            size.failing > LEAST_THRESHOLD.max(size.least) && self.can_validate()
        }));
        let Some(like) = large.first().and_then(|_| self.styles().into_iter().next()) else {
            return Vec::new();
        };
        let quantity = |index: usize| {
            let (size, like) = (&self.sizes[index], like.clone());
            Quantity {
                statement: Box::new(move |found| {
                    let is_list = size.kind == SizeKind::Values;
                    message!(
                        "past-size",
                        name = &size.name,
                        is_list,
                        most = found.amount.to_string(),
                        below = found.passed_below,
                        failed = found.failed_above,
                        above = found.tried_above
                    )
                }),
                is_exact: true,
                of: Box::new(move |case| self.amounts(&case.input.bytes).map_or(0, |amounts| amounts[index])),
                dial: LEAST_THRESHOLD.max(size.least)..=size.failing,
                checks: Some((THRESHOLD_CHECKS, size.least..=size.most)),
                make: Box::new(move |amount, form| self.with_size(&like, index, amount, form)),
            }
        };
        large.into_iter().map(quantity).collect()
    }

    fn sizing(&self) -> Option<Sizing<'_>> {
        // A guess may make invalid inputs, but no answer is judged, and the times must account for the failure.
        let constraints = self.constraints.as_ref()?;
        let styles = self.styles();
        Some(Sizing {
            sizes: self.sizes.clone(),
            styles: styles.len(),
            trivial: input(constraints.generate(&InputRequest::smallest(0)).ok()?.input),
            make: Box::new(move |style, amounts| {
                let text = self.made(&styles[style], amounts)?;
                let amounts = self.amounts(&text)?;
                Some((self.programs.valid_input(text).ok()??, amounts))
            }),
        })
    }
}
