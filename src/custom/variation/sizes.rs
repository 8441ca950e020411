//! Makes inputs in the style of the failing one, with chosen sizes.

use std::collections::HashSet;

use super::facts::single;
use crate::constraints::{Constraints, InputGraph, InputRequest, Style, Values, Variable, VariableContents};
use crate::interface::{NamedSize, SizeKind};

const STYLES: [Style; 13] = [
    Style::Random,
    Style::Maximum,
    Style::Minimum,
    Style::Ascending,
    Style::Descending,
    Style::Equal,
    Style::TwoValues,
    Style::Periodic,
    Style::Skewed,
    Style::Extremes,
    Style::Path,
    Style::Star,
    Style::LongRanges,
];
/// Each of this many kinds of query has a style too.
const QUERY_KINDS: usize = 8;
/// How many values of each variable show its style.
const SAMPLE: usize = 200;

/// The counts in an input, then its other single numbers, then the largest value of each list.
pub fn of(constraints: &Constraints, values: &Values<'_>) -> Vec<NamedSize> {
    let variables = values.variables();
    let size = |name: &str, kind, (low, high): (i64, i64)| {
        let failing = values.size(name).filter(|&value| value > 0 && low < high)? as u64;
        Some(NamedSize { name: name.into(), kind, least: low.max(1) as u64, failing, most: high as u64 })
    };
    let is_number = |name: &str| variables.iter().any(|variable| variable.name == name && !variable.is_size);
    let counts = constraints.sizes().into_iter().filter(|count| !is_number(&count.name));
    let mut sizes = Vec::from_iter(counts.filter_map(|count| {
        let kind = if count.counts_tests { SizeKind::Tests } else { SizeKind::Count };
        size(&count.name, kind, (count.low, count.high))
    }));
    for variable in variables.iter().filter(|variable| !variable.is_size && variable.position_in.is_none()) {
        let kind = if single(variable).is_some() { SizeKind::Number } else { SizeKind::Values };
        if matches!(variable.contents, VariableContents::Integers(_))
            && sizes.iter().all(|size| size.name != variable.name)
        {
            sizes.extend(size(variable.name, kind, variable.bounds));
        }
    }
    sizes
}

/// Asks for `amounts` of `sizes`.
pub fn request(style: &InputRequest, sizes: &[NamedSize], amounts: &[u64]) -> InputRequest {
    let mut request = InputRequest { full: true, ..style.clone() };
    for (size, &amount) in sizes.iter().zip(amounts) {
        let named = if size.kind == SizeKind::Number { &mut request.pins } else { &mut request.caps };
        named.push((size.name.clone(), amount as i64));
    }
    request
}

/// Every style, with the one that looks most like `failing` first.
pub fn styles_like(
    constraints: &Constraints,
    failing: &Values<'_>,
    sizes: &[NamedSize],
) -> Vec<InputRequest> {
    let wanted = looks(failing);
    let styles = STYLES.into_iter().chain((0..QUERY_KINDS).map(Style::Only));
    let styles = styles.map(|style| InputRequest { style, ..InputRequest::default() });
    let tiny_values = InputRequest { value_cap: Some(2), ..InputRequest::default() };
    let counts = Vec::from_iter(sizes.iter().filter(|size| size.kind == SizeKind::Count).cloned());
    // Several sizes multiply.
    let most = if counts.len() > 2 { SAMPLE / 8 } else { SAMPLE } as u64;
    let amounts = Vec::from_iter(counts.iter().map(|size| size.failing.min(most)));
    let mut seen = HashSet::new();
    let mut distances = Vec::new();
    for style in styles.chain([tiny_values]) {
        let request = InputRequest { size_cap: Some(most as i64), ..request(&style, &counts, &amounts) };
        let Ok(made) = constraints.generate(&request) else { continue };
        let Ok(values) = constraints.read(&made.input) else { continue };
        let distance: f64 = looks(&values).iter().zip(&wanted).map(|(a, b)| (a - b).powi(2)).sum();
        if seen.insert(made.input) {
            distances.push((distance, style));
        }
    }
    distances.sort_by(|a, b| a.0.total_cmp(&b.0));
    distances.into_iter().map(|(_, style)| style).collect()
}

/// Figures from 0 to 1 that differ between styles, and little between sizes.
fn looks(values: &Values<'_>) -> Vec<f64> {
    let variables = values.variables();
    let mut looks =
        Vec::from_iter(variables.iter().filter(|it| !it.is_size || single(it).is_none()).flat_map(looks_of));
    if let Some(InputGraph { vertices, edges, .. }) = values.graphs().into_iter().next() {
        let mut ends = Vec::from_iter(edges.iter().flat_map(|&(a, b)| [a, b]));
        ends.sort_unstable();
        let degrees = || ends.chunk_by(|a, b| a == b).map(<[usize]>::len);
        let (count, vertices) = (edges.len().max(1) as f64, vertices.max(1) as f64);
        looks.push(degrees().max().unwrap_or(0) as f64 / count);
        looks.push(degrees().filter(|&degree| degree == 2).count() as f64 / vertices);
        looks.push(edges.iter().map(|(a, b)| a.abs_diff(*b) as f64).sum::<f64>() / count / vertices);
    }
    looks
}

fn looks_of(variable: &Variable<'_>) -> [f64; 6] {
    let sample: Vec<f64> = match &variable.contents {
        VariableContents::Integers(all) => all.iter().take(SAMPLE).map(|&value| value as f64).collect(),
        VariableContents::Decimals(all) => all.iter().take(SAMPLE).copied().collect(),
        VariableContents::Words(all) => {
            all.iter().copied().flatten().take(SAMPLE).map(|&letter| letter.into()).collect()
        }
    };
    let count = sample.len().max(1) as f64;
    let share = |gap: usize, holds: fn(&f64, &f64) -> bool| {
        sample.iter().zip(sample.iter().skip(gap)).filter(|(a, b)| holds(a, b)).count() as f64 / count
    };
    let different = HashSet::<u64>::from_iter(sample.iter().map(|value| value.to_bits())).len() as f64;
    let (low, high) = (variable.bounds.0 as f64, variable.bounds.1 as f64);
    let height = match &variable.contents {
        VariableContents::Integers(all) if variable.position_in.is_none() && low < high => {
            all.iter().map(|&value| (value as f64 - low) / (high - low)).sum::<f64>()
                / all.len().max(1) as f64
        }
        VariableContents::Words(_) => sample.iter().sum::<f64>() / count / 32.0,
        _ => 0.0,
    };
    // A long sorted list starts with many equal values, where a short one does not.
    let is_present = f64::from(sample.len() > 1);
    [
        share(1, f64::le),
        share(1, f64::ge),
        share(6, f64::eq) / 2.0,
        different / count / 2.0,
        height,
        is_present,
    ]
}
