//! The smallest maps known to expose the small-scale models.

use std::sync::LazyLock;

use super::{Model, models};
use crate::walls::grid::{Map, Mode, parse};

/// A map, and the hardest to catch of the models that err on it.
pub struct Witness {
    pub map: Map,
    pub model: &'static Model,
}

/// Smallest first. Every model of [`super::Scale::Small`] errs on one of them.
pub fn witnesses() -> &'static [Witness] {
    static WITNESSES: LazyLock<Vec<Witness>> = LazyLock::new(|| {
        let lines = include_str!("witnesses.txt").lines().filter(|line| !line.starts_with('#'));
        lines.map(|line| read(line).unwrap_or_else(|| panic!("bad line in witnesses.txt: {line}"))).collect()
    });
    &WITNESSES
}

/// The witnesses' maps, each followed by its transpose, which exposes the mirror image of a fault.
pub fn witness_maps() -> impl Iterator<Item = Map> {
    witnesses().iter().flat_map(|witness| [witness.map.clone(), witness.map.transposed()])
}

fn read(line: &str) -> Option<Witness> {
    let (rows, name) = line.split_once(' ')?;
    let (fault, variant) = name.split_once('/')?;
    Some(Witness {
        map: parse(rows.replace('/', "\n").as_bytes(), Mode::Lenient).ok()?,
        model: models().iter().find(|model| model.fault.name == fault && model.variant == variant)?,
    })
}
