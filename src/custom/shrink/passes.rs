//! The systematic edits of a generator's choices.

use std::collections::{BTreeMap, HashMap};

use super::loops::{Effect, Elements, Shape};
use super::replay::{Attempt, Replay};
use super::shrinker::Halt;
use super::steps::chunk_sizes;
use crate::custom::choices::Choice;

/// A site is taken to count nothing once this many of its choices have had no effect on the draws.
const PROBES_PER_SITE: usize = 2;

/// Removes elements until none can go: in large chunks first, since single ones may number thousands.
pub fn shorten(replay: &mut Replay<'_, '_>) -> Result<(), Halt> {
    for most_chunks in [16, 128, usize::MAX] {
        loop {
            let before = replay.weight();
            lower_counts(replay, most_chunks)?;
            simplify_groups(replay)?;
            if replay.weight() >= before {
                trade_values_for_length(replay)?;
            }
            if replay.weight() >= before {
                break;
            }
        }
        if replay.current.choices.len() <= most_chunks {
            break;
        }
    }
    Ok(())
}

/// The first choice from `from` on that is a count, and its effect.
pub fn next_count(
    replay: &mut Replay<'_, '_>,
    from: usize,
    misses: &mut HashMap<u64, usize>,
) -> Result<Option<(usize, Effect)>, Halt> {
    for index in from..replay.current.choices.len() {
        let Choice { site, value, .. } = replay.current.choices[index];
        let missed = misses.entry(site).or_default();
        if value > 0 && *missed < PROBES_PER_SITE {
            match effect_of(replay, index)? {
                Some(effect) => return Ok(Some((index, effect))),
                None => *missed += 1,
            }
        }
    }
    Ok(None)
}

fn effect_of(replay: &mut Replay<'_, '_>, index: usize) -> Result<Option<Effect>, Halt> {
    let lower = |choice: Choice| if choice.is_fraction() { 0 } else { choice.value.saturating_sub(1) };
    let lowered = replay.draw(&replay.with(&[index], lower))?;
    Ok(lowered.and_then(|lowered| Effect::between(&replay.current.choices, &lowered.choices)))
}

/// Cuts each loop short, and then takes elements from anywhere in it.
fn lower_counts(replay: &mut Replay<'_, '_>, most_chunks: usize) -> Result<(), Halt> {
    let (mut from, mut misses) = (0, HashMap::new());
    while let Some((index, _)) = next_count(replay, from, &mut misses)? {
        let (site, before) = (replay.current.choices[index].site, replay.weight());
        replay.lower(&[index])?;
        if index < replay.current.choices.len()
            && let Some(effect) = effect_of(replay, index)?
        {
            remove_elements(replay, index, &effect, most_chunks)?;
        }
        // Each of a thousand coin flips may decide a further draw, and none is worth this effort.
        *misses.entry(site).or_default() += usize::from(replay.weight() >= before && most_chunks < 128);
        from = index + 1;
    }
    Ok(())
}

fn remove_elements(
    replay: &mut Replay<'_, '_>,
    count: usize,
    effect: &Effect,
    most_chunks: usize,
) -> Result<(), Halt> {
    for size in chunk_sizes(Elements::of(&replay.current.choices, count, effect).len(), most_chunks) {
        let mut start = 0;
        while count < replay.current.choices.len() {
            let choices = replay.current.choices.clone();
            let elements = Elements::of(&choices, count, effect);
            if start >= elements.len() {
                break;
            }
            let (range, before) = (start..elements.len().min(start + size), replay.weight());
            let renumbering: &[bool] = if elements.are_numbered() { &[true, false] } else { &[false] };
            let ways =
                elements.shapes().iter().flat_map(|&shape| renumbering.iter().map(move |&r| (shape, r)));
            for fewer in ways.filter_map(|(shape, renumber)| elements.without(range.clone(), shape, renumber))
            {
                if replay.attempt(&fewer)? == Attempt::Kept {
                    break;
                }
            }
            if replay.weight() >= before {
                start += size;
            } else if elements.shapes().contains(&Shape::Square) {
                // A smaller square loses fewer draws with each element.
                return match effect_of(replay, count)? {
                    Some(effect) => remove_elements(replay, count, &effect, most_chunks),
                    None => Ok(()),
                };
            }
        }
    }
    Ok(())
}

/// The indices of the choices, in groups of two or more that share a key.
fn groups<K: Ord>(replay: &Replay<'_, '_>, key: impl Fn(&Choice) -> K) -> Vec<Vec<usize>> {
    let mut groups = BTreeMap::<K, Vec<usize>>::new();
    for (index, choice) in replay.current.choices.iter().enumerate() {
        groups.entry(key(choice)).or_default().push(index);
    }
    let mut groups: Vec<_> = groups.into_values().filter(|group| group.len() > 1).collect();
    groups.sort();
    groups
}

/// Sets a whole site to zero, or else replaces values by their ranks, which keeps their order and ties.
/// Ranks within one range free the highest vertices of a graph.
fn simplify_groups(replay: &mut Replay<'_, '_>) -> Result<(), Halt> {
    const MOST_RANGES: usize = 8;
    for site in groups(replay, |choice| choice.site) {
        replay.attempt(&replay.with(&site, |_| 0))?;
    }
    let mut ranges = groups(replay, |choice| choice.top);
    ranges.sort_by_key(|range| std::cmp::Reverse(range.len()));
    for range in ranges.iter().take(MOST_RANGES) {
        let mut values: Vec<u64> =
            range.iter().filter_map(|&index| Some(replay.current.choices.get(index)?.value)).collect();
        values.sort_unstable();
        values.dedup();
        let rank = |choice: Choice| values.partition_point(|&value| value < choice.value) as u64;
        replay.attempt(&replay.with(range, rank))?;
    }
    Ok(())
}

/// An overflow needs fewer elements when each is as large as it can be.
fn trade_values_for_length(replay: &mut Replay<'_, '_>) -> Result<(), Halt> {
    for site in groups(replay, |choice| choice.site) {
        let (before, start) = (replay.weight(), replay.current.clone());
        let raised = replay.draw(&replay.with(&site, |choice| choice.top))?;
        if replay.step_to(raised)? {
            lower_counts(replay, 2)?;
            if replay.weight() < before {
                break;
            }
            replay.current = start;
        }
    }
    Ok(())
}

/// Makes the values that remain small, those that are equal together first.
pub fn lower_values(replay: &mut Replay<'_, '_>) -> Result<(), Halt> {
    const ROUNDS: usize = 3;
    replay.return_to_simplest();
    for _ in 0..ROUNDS {
        let before = replay.current.text.clone();
        simplify_groups(replay)?;
        for site in groups(replay, |choice| choice.site) {
            for size in chunk_sizes(site.len(), 32).filter(|&size| size >= 4) {
                for chunk in site.chunks(size) {
                    replay.attempt(&replay.with(chunk, |_| 0))?;
                }
            }
        }
        for equal in groups(replay, |choice| (choice.top, choice.value)) {
            replay.lower(&equal)?;
        }
        for index in 0..replay.current.choices.len() {
            replay.lower(&[index])?;
        }
        if replay.current.text == before {
            break;
        }
    }
    Ok(())
}
