//! The groups that recipes name, and the points that `[points]` tables give them.

use std::collections::HashMap;

use super::{Location, RecipeError, Table, value};
use crate::judge::case::Group;

const MAX_POINTS: usize = 10_000;

/// A group's name, and where it stands.
pub type Mention = (String, Location);

pub fn named_in(table: &Table) -> Result<Option<Mention>, RecipeError> {
    Ok(table.optional("group", value::name)?.map(|name| (name, table.place("group"))))
}

#[derive(Default)]
pub struct Points(HashMap<String, (u32, Location)>);

impl Points {
    /// Several files may give a group its points, so that each can stand alone, but they must agree.
    pub fn read(&mut self, top: &Table) -> Result<(), RecipeError> {
        let cure = "write a [points] line, and under it a line such as `small = 40` for each group";
        let Some(table) = top.table("points", cure)? else { return Ok(()) };
        for name in table.keys() {
            let points = table.required(name, cure, |points| value::number(points, 0..=MAX_POINTS))? as u32;
            let (first, place) = self.0.entry(name.to_owned()).or_insert((points, table.place(name)));
            if *first != points {
                return Err(table
                    .place(name)
                    .key_error(name, format_args!("{place} gives this group {first} points")));
            }
        }
        Ok(())
    }

    pub fn group(&self, (name, place): Mention) -> Result<Group, RecipeError> {
        match self.0.get(&name) {
            Some(&(points, _)) => Ok(Group { name, points }),
            None => Err(place.key_error(
                "group",
                format_args!("{name} has no points; add `{name} = 10` under a [points] line"),
            )),
        }
    }
}
