//! Lists of requests: an endless one for fuzzing, and a fixed one for judging.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::fit::fit;
use super::grids::{can_wind, is_map};
use super::{InputRequest, Style, recall};
use crate::constraints::BYTE_BUDGET;
use crate::constraints::syntax::{Declaration, Demand, Domain, Element, Syntax, Use};
use crate::messages::{Message, message};

const SMALL_CASES: u64 = 30;
const MOST_LARGE_CASES: usize = 12;
const MOST_SINGLE_QUERIES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum CaseSize {
    /// Sizes up to about 10, for a brute force to answer.
    Small,
    /// Sizes from 30 to 2,000.
    Medium,
    /// At the bounds.
    Large,
}

#[derive(Clone, Debug)]
pub struct PlannedCase {
    /// Such as `small-07`, `medium-2` or `large-equal`.
    pub name: String,
    pub size: CaseSize,
    pub purpose: Message,
    pub request: InputRequest,
}

pub fn stream(seed: u64, index: u64) -> ChaCha8Rng {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    rng.set_stream(index);
    rng
}

/// A request of about this size, in any style and with values of any scale.
fn mixed(syntax: &Syntax, rng: &mut ChaCha8Rng, size: i64, has_long_values: bool) -> InputRequest {
    use Style::*;
    const COMMON: [Style; 8] = [Random, Random, Random, Random, Skewed, Skewed, Extremes, Magnitudes];
    const RARE: [Style; 10] =
        [Maximum, Minimum, Equal, TwoValues, Ascending, Descending, Periodic, Path, Star, Dense];
    // A word alone is little input, and shows little when it is short.
    let is_word = syntax.repeats.is_empty() && syntax.declarations.iter().any(Declaration::is_word);
    let size = if is_word && size > 2 { size * [1, 2, 4, 12][rng.random_range(0..4)] } else { size };
    let styles = if rng.random_ratio(3, 4) { &COMMON[..] } else { &RARE[..] };
    let style = styles.choose(rng).copied().unwrap_or_default();
    let caps = [
        Some(1),
        Some(2),
        Some(3),
        Some(size),
        Some(2 * size + 4),
        Some(10 * size + 10),
        Some(1000),
        None,
        None,
        None,
    ];
    let value_cap = caps[rng.random_range(0..if has_long_values { caps.len() } else { 6 })];
    let value_cap = value_cap.filter(|_| !(has_long_values && matches!(style, Maximum | Minimum | Extremes)));
    let mut request = InputRequest {
        seed: rng.random(),
        style,
        size_cap: Some(size),
        value_cap,
        ..InputRequest::default()
    };
    request.full = rng.random_ratio(1, 4);
    request.recalls = request.seed.is_multiple_of(4) && can_recall(syntax);
    // A few tests are enough to show state that is carried over, and leave room for each to be larger.
    if let Some(tests) = syntax.test_count().filter(|_| has_inner_sizes(syntax)) {
        request.caps.push((syntax.declarations[tests].size_name(), rng.random_range(1..=4)));
    }
    request
}

pub fn can_recall(syntax: &Syntax) -> bool {
    (0..syntax.declarations.len()).any(|id| recall::source(syntax, id).is_some())
}

fn has_inner_sizes(syntax: &Syntax) -> bool {
    syntax.declarations.iter().any(|each| each.derived.usage == Use::Count && !each.path.is_empty())
}

pub fn candidate(syntax: &Syntax, seed: u64, index: u64) -> InputRequest {
    let mut rng = stream(seed, index);
    let grown = 2 + (index / 4).isqrt().min(1 << 20) as i64;
    let size = match rng.random_range(0..100) {
        0 if index >= 300 => rng.random_range(1..=(grown * grown).min(2000)),
        1..8 if index >= 40 => rng.random_range(1..=(4 * grown).min(150)),
        8..25 => rng.random_range(1..=grown.min(24)),
        _ => rng.random_range(2..=grown.min(9)).max(rng.random_range(2..=grown.min(9))),
    };
    let mut request = mixed(syntax, &mut rng, size, index >= 10);
    // With nothing to count, the values are the sizes, and a brute force needs them to grow as slowly.
    if !syntax.declarations.iter().any(Declaration::is_size)
        && rng.random_ratio(if index < 200 { 19 } else { 14 }, 20)
    {
        request.value_cap = Some(rng.random_range(1..=index.min(2000) as i64 + 2));
        request.style = Style::Random;
    } else if index >= 200 && request.value_cap.is_none() && request.style == Style::Random && index % 2 == 1
    {
        request.style = Style::NearPowers;
    }
    request
}

pub fn suite(syntax: &Syntax, seed: u64) -> Vec<PlannedCase> {
    let mut cases = Vec::new();
    let has_size = syntax.declarations.iter().any(Declaration::is_size);
    for index in 0..SMALL_CASES {
        let mut rng = stream(seed, index);
        let mut request =
            mixed(syntax, &mut rng, 2 + index as i64 * 9 / SMALL_CASES as i64, has_size && index >= 10);
        let fixed = |style, size, value_cap| InputRequest {
            style,
            full: true,
            size_cap: Some(size),
            value_cap,
            ..request.clone()
        };
        let purpose = match index {
            0 => {
                request = fixed(Style::Minimum, 0, Some(0));
                message!("constraints-case-smallest")
            }
            1 | 2 | 12 | 13 if has_size => {
                request = fixed(
                    if index % 2 == 1 { Style::Maximum } else { Style::Minimum },
                    if index < 3 { 1 } else { 5 },
                    None,
                );
                message!("constraints-case-small-extremes")
            }
            _ => {
                if !has_size {
                    (request.style, request.value_cap) =
                        (Style::Random, Some(1 + (index * index / 8) as i64));
                }
                message!("constraints-case-small")
            }
        };
        cases.push(PlannedCase {
            name: format!("small-{:02}", index + 1),
            size: CaseSize::Small,
            purpose,
            request,
        });
    }
    let medium = [
        (30, Style::Random, Some(30)),
        (70, Style::Extremes, None),
        (150, Style::Skewed, Some(1000)),
        (400, Style::Magnitudes, None),
        (2000, Style::Random, Some(100_000)),
    ];
    for (index, (size, style, value_cap)) in medium.into_iter().enumerate() {
        let mut rng = stream(seed, 100 + index as u64);
        let request =
            InputRequest { style, full: size < 2000, value_cap, ..mixed(syntax, &mut rng, size, true) };
        let (name, purpose) =
            (format!("medium-{}", index + 1), message!("constraints-case-medium", size = size));
        cases.push(PlannedCase { name, size: CaseSize::Medium, purpose, request });
    }
    let large = large(syntax).into_iter().take(MOST_LARGE_CASES).chain(traps(syntax));
    for (index, (name, purpose, request)) in large.enumerate() {
        let request = InputRequest { seed: stream(seed, 200 + index as u64).random(), ..request };
        cases.push(PlannedCase { name: format!("large-{name}"), size: CaseSize::Large, purpose, request });
    }
    cases
}

/// Inputs that make one common method slow, where the problem is of its kind.
fn traps(syntax: &Syntax) -> impl Iterator<Item = (String, Message, InputRequest)> {
    let largest = |style| InputRequest::largest(0, style);
    let has = |test: fn(&Declaration) -> bool| syntax.declarations.iter().any(test);
    let has_weights = syntax.repeats.iter().any(|repeat| {
        let values = repeat.body.iter().filter(|element| matches!(element, Element::Value(_)));
        values.count() > 2
            && repeat.graph.as_ref().is_some_and(|it| it.may_repeat_edges() && it.lower.is_none())
    });
    // A later word is most often looked for in the first. `ab` is taken out of `aaabbb` one at a time.
    let words = syntax.declarations.iter().filter(|it| it.is_word() && it.is_size() && syntax.is_once(it));
    let caps = Vec::from_iter(words.skip(1).map(|word| (word.size_name(), 2)));
    // So few values are there for their subsets to be tried.
    let is_short = !has(|it| it.is_size() && it.derived.extent.1 > 64);
    let is_wide =
        |it: &Declaration| matches!(it.domain, Domain::Number { .. }) && it.derived.extent.1 >= 1000;
    let has_subsets = is_short && syntax.declarations.iter().any(|it| is_wide(it) && !syntax.is_once(it));
    let has_brackets = syntax.requirements.iter().any(|it| it.demand == Demand::Balanced);
    let longest = syntax.declarations.iter().filter(|it| it.is_size()).map(|it| it.derived.extent.1).max();
    let is_few = |it: &Declaration| (2..=26).contains(&it.derived.extent.1.abs_diff(it.derived.extent.0));
    let has_runs = longest > Some(1000)
        && syntax.declarations.iter().any(|it| match it.is_word() {
            true => it.derived.extent.1 > 1000,
            false => it.written && !it.is_size() && !syntax.is_once(it) && is_few(it),
        });
    let is_wide_list = |it: &Declaration| {
        is_wide(it) && it.written && !it.is_size() && !syntax.is_once(it) && it.derived.end.is_none()
    };
    let has_long_list = longest > Some(10_000) && syntax.declarations.iter().any(is_wide_list);
    let traps = [
        (
            can_recall(syntax),
            "recalled",
            message!("constraints-case-recalled"),
            InputRequest { recalls: true, ..largest(Style::Random) },
        ),
        (has(is_map), "sparse", message!("constraints-case-sparse"), largest(Style::Sparse)),
        (has(is_map), "sealed", message!("constraints-case-sealed"), largest(Style::Sealed)),
        (
            has(can_wind),
            "winding",
            message!("constraints-case-winding"),
            largest(Style::Winding { is_inverted: false }),
        ),
        (has_weights, "funnel", message!("constraints-case-funnel"), largest(Style::Funnel)),
        (
            !caps.is_empty(),
            "nested",
            message!("constraints-case-nested"),
            InputRequest { caps, value_cap: Some(1), ..largest(Style::Ascending) },
        ),
        (has_subsets, "doubling", message!("constraints-case-doubling"), largest(Style::Doubling)),
        (has_brackets, "plateau", message!("constraints-case-plateau"), largest(Style::Plateau)),
        (has_runs, "alternating", message!("constraints-case-alternating"), largest(Style::Alternating)),
        (has_long_list, "organ-pipe", message!("constraints-case-organ-pipe"), largest(Style::OrganPipe)),
    ];
    let suited = traps.into_iter().filter(|(suits, ..)| *suits);
    suited.map(|(_, name, purpose, request)| (name.into(), purpose, request))
}

/// The kinds of query, the longest first: those that carry values build up what the others work on.
pub fn query_kinds(syntax: &Syntax) -> Vec<usize> {
    let choices = syntax.repeats.iter().flat_map(|repeat| &repeat.body).filter_map(|element| match element {
        Element::Either(alternatives) => Some(alternatives),
        _ => None,
    });
    let Some(alternatives) = choices.max_by_key(|alternatives| alternatives.len()) else { return Vec::new() };
    let mut kinds = Vec::from_iter(0..alternatives.len());
    kinds.sort_by_key(|&kind| std::cmp::Reverse(alternatives[kind].len()));
    kinds
}

/// Only in the styles that make a difference here.
fn large(syntax: &Syntax) -> Vec<(String, Message, InputRequest)> {
    let all = || syntax.declarations.iter().enumerate();
    let varies = |each: &Declaration| {
        each.is_named()
            && each.written
            && (each.is_word() || !each.is_size() && each.derived.extent.0 < each.derived.extent.1)
    };
    let values = || all().filter(|(_, each)| varies(each) && each.derived.end.is_none());
    let lists = || values().filter(|(_, each)| !each.path.is_empty() || each.is_word());
    let is_under = |id, test: fn(&Demand) -> bool| {
        syntax.requirements.iter().any(|requirement| {
            test(&requirement.demand) && matches!(requirement.of[..], [only] if only.id == id)
        })
    };
    let has_values = values().next().is_some();
    let may_repeat = lists().any(|(id, _)| !is_under(id, Demand::forbids_repeats));
    let may_be_unsorted =
        lists().any(|(id, _)| !is_under(id, |demand| matches!(demand, Demand::Sorted { .. })));
    let is_wide = |each: &Declaration| match &each.domain {
        Domain::Word(pattern) => pattern.letters().len() > 4,
        _ => each.derived.extent.1.abs_diff(each.derived.extent.0) > 10,
    };
    let has_wide_list = lists().any(|(_, each)| is_wide(each));
    let has_word = lists().any(|(_, each)| each.is_word() && each.derived.extent.1 > 20);
    let graphs = || syntax.repeats.iter().filter_map(|repeat| Some((repeat, repeat.graph.as_ref()?)));
    let is_index = |id| matches!(syntax.declarations[id], Declaration { domain: Domain::Index, .. });
    let has_parents = lists().any(|(_, each)| each.high.variables().into_iter().any(is_index));
    let has_shape = has_parents || graphs().any(|(_, graph)| graph.is_declared() || graph.lower.is_none());
    let may_be_dense = graphs().any(|(repeat, graph)| {
        !graph.forest
            && (graph.is_declared() || graph.lower.is_none())
            && !repeat.count.variables().is_empty()
    });
    let has_ranges = all().any(|(id, each)| {
        each.derived.end == Some(0) && !graphs().any(|(_, graph)| graph.ends[0] == id && graph.is_declared())
    });
    let counts = all().filter(|(_, each)| each.derived.usage == Use::Count).count();
    let has_scalar = values().any(|(_, each)| syntax.is_once(each) && !each.is_word());
    let no_pins = vec![None; syntax.declarations.len()];
    let caps = |style| {
        fit(syntax, &InputRequest::largest(0, style), &no_pins, BYTE_BUDGET as f64).map(|fit| fit.caps)
    };
    let usual = caps(Style::Random);
    let differs = |style| caps(style) != usual;

    let mut cases = Vec::new();
    let mut add = |applies: bool, name: &str, style, purpose| {
        if applies {
            let value_cap = (name == "tiny-values").then_some(2);
            cases.push((
                name.to_owned(),
                purpose,
                InputRequest { value_cap, ..InputRequest::largest(0, style) },
            ));
        }
    };
    add(true, "random", Style::Random, message!("constraints-case-random"));
    add(has_values, "maximum", Style::Maximum, message!("constraints-case-maximum"));
    add(has_shape, "path", Style::Path, message!("constraints-case-path"));
    add(has_ranges, "long-ranges", Style::LongRanges, message!("constraints-case-long-ranges"));
    add(
        has_inner_sizes(syntax) && differs(Style::ManySmall),
        "many-small",
        Style::ManySmall,
        message!("constraints-case-many-small"),
    );
    add(has_shape, "star", Style::Star, message!("constraints-case-star"));
    add(may_be_unsorted, "ascending", Style::Ascending, message!("constraints-case-ascending"));
    add(may_be_unsorted, "descending", Style::Descending, message!("constraints-case-descending"));
    add(has_values && counts > 0, "minimum", Style::Minimum, message!("constraints-case-minimum"));
    add(
        counts > 0 && has_scalar || counts > 1 && syntax.tests.is_none() && !has_shape,
        "half",
        Style::Half,
        message!("constraints-case-half"),
    );
    add(
        has_scalar && lists().next().is_some(),
        "high-numbers",
        Style::HighNumbers,
        message!("constraints-case-high-numbers"),
    );
    add(differs(Style::Tall), "tall", Style::Tall, message!("constraints-case-tall"));
    add(differs(Style::Wide), "wide", Style::Wide, message!("constraints-case-wide"));
    for kind in query_kinds(syntax).into_iter().take(MOST_SINGLE_QUERIES) {
        add(
            true,
            &format!("only-{}", kind + 1),
            Style::Only(kind),
            message!("constraints-case-only", kind = kind + 1),
        );
    }
    add(may_be_dense, "dense", Style::Dense, message!("constraints-case-dense"));
    add(
        syntax.tests.is_some() && differs(Style::ManyLarge),
        "many-large",
        Style::ManyLarge,
        message!("constraints-case-many-large"),
    );
    add(has_wide_list, "tiny-values", Style::Random, message!("constraints-case-tiny-values"));
    add(
        has_word || may_repeat && !has_wide_list,
        "periodic",
        Style::Periodic,
        message!("constraints-case-periodic"),
    );
    add(may_repeat && has_wide_list, "equal", Style::Equal, message!("constraints-case-equal"));
    add(may_repeat && has_wide_list, "two-values", Style::TwoValues, message!("constraints-case-two-values"));
    add(may_repeat && !has_wide_list, "skewed", Style::Skewed, message!("constraints-case-skewed"));
    add(has_values, "extremes", Style::Extremes, message!("constraints-case-extremes"));
    for (name, style) in
        [("random-2", Style::Random), ("random-3", Style::Magnitudes), ("random-4", Style::Random)]
    {
        add(counts == 0 && has_values, name, style, message!("constraints-case-random"));
    }
    cases
}
