//! Random edits of the choices, for when no single element can go: the smallest failure is often of
//! another shape. Steps that keep the weight are taken too, since they lead to such shapes.

use std::collections::HashMap;

use super::loops::{Effect, Elements};
use super::passes;
use super::replay::Replay;
use super::shrinker::{Halt, Recording};
use crate::custom::choices::{Cap, Choice, DrawRequest};
use crate::random::Rng;

/// How many steps in a row may bring nothing: this many for each choice, within these bounds.
const PATIENCE: (usize, usize, usize) = (60, 200, 2000);

pub fn wander(replay: &mut Replay<'_, '_>) -> Result<(), Halt> {
    // The rest of the time is for lowering the values.
    let deadline = replay.shrinker.narrow(0.8);
    let ending = (|| {
        while find_lighter(replay)? {
            passes::shorten(replay)?;
        }
        Ok(())
    })();
    replay.shrinker.widen(deadline, ending).map(drop)
}

fn find_lighter(replay: &mut Replay<'_, '_>) -> Result<bool, Halt> {
    let (weight, (each, least, most)) = (replay.weight(), PATIENCE);
    let (mut counts, mut misses, mut from) = (HashMap::new(), HashMap::new(), 0);
    while let Some((index, effect)) = passes::next_count(replay, from, &mut misses)? {
        let site = replay.current.choices[index].site;
        counts.insert(site, effect);
        misses.insert(site, usize::MAX);
        from = index + 1;
    }
    for _ in 0..(each * replay.current.choices.len()).clamp(least, most) {
        let recording = step(replay, &counts)?;
        if replay.step_to(recording)? && replay.weight() < weight {
            return Ok(true);
        }
    }
    Ok(false)
}

fn step(replay: &mut Replay<'_, '_>, counts: &HashMap<u64, Effect>) -> Result<Option<Recording>, Halt> {
    let mut choices = replay.current.choices.clone();
    let mut generator = replay.current.origin.generator;
    let (seed, generators) = (replay.shrinker.new_seed(), replay.shrinker.oracle.generators());
    let rng = &mut replay.shrinker.rng;
    let is_count = |choice: &Choice| counts.contains_key(&choice.site);
    let lowerable: Vec<usize> =
        (0..choices.len()).filter(|&index| is_count(&choices[index]) && choices[index].value > 0).collect();
    let count = lowerable.get(rng.below(lowerable.len())).copied();
    let bound = 2 + rng.below(7) as u64;
    let mut cap = [Cap::NONE, Cap::NONE, Cap::on_all(bound)][rng.below(3)];
    match (rng.below(8), count) {
        // Other values, with one element fewer.
        (0 | 1, Some(count)) => {
            choices[count].value -= (1 + rng.below(2) as u64).min(choices[count].value);
            choices.retain(is_count);
        }
        // One element fewer, and a change that may make up for it.
        (2..=4, Some(count)) => {
            let elements = Elements::of(&choices, count, &counts[&choices[count].site]);
            let (at, shapes) = (rng.below(elements.len()), elements.shapes());
            let fewer = elements.without(at..at + 1, shapes[rng.below(shapes.len())], rng.below(4) > 0);
            choices = fewer.unwrap_or(choices);
            (0..rng.below(3)).for_each(|_| change_one(&mut choices, rng));
        }
        (5 | 6, _) => (0..=rng.below(2)).for_each(|_| change_one(&mut choices, rng)),
        // A new start, which may take another branch of the generator, or another generator.
        _ => {
            choices.clear();
            generator = rng.below(generators);
            cap = [Cap::NONE, Cap::on_sizes(bound), Cap::on_sizes(bound), Cap::on_all(bound)][rng.below(4)];
        }
    }
    let request = DrawRequest { seed, cap, ..replay.request(&choices) };
    replay.shrinker.draw(generator, request)
}

fn change_one(choices: &mut [Choice], rng: &mut Rng) {
    let index = rng.below(choices.len());
    let Some(&Choice { top, value, .. }) = choices.get(index) else { return };
    let peers: Vec<u64> = choices.iter().filter(|peer| peer.top == top).map(|peer| peer.value).collect();
    choices[index].value = match rng.below(8) {
        0 => 0,
        1 => top,
        2 => value.saturating_sub(1),
        3 => value.saturating_add(1),
        4 => peers[rng.below(peers.len())],
        _ => (((u128::from(top) + 1) * rng.below(1 << 30) as u128) >> 30) as u64,
    };
}
