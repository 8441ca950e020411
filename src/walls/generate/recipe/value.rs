//! Reads single TOML values. An error says what was expected; the caller adds the place and the key.

use std::ops::RangeInclusive;

use toml::de::DeValue;

use super::Condition;
use crate::random::Share;
use crate::walls::grid::{self, Map, Mode};

const MAX_NAME: usize = 60;
const MAX_PURPOSE: usize = 200;

pub(super) fn text<'a>(value: &'a DeValue) -> Result<&'a str, String> {
    value.as_str().ok_or_else(|| "expected text in quotes".to_owned())
}

pub(super) fn flag(value: &DeValue) -> Result<bool, String> {
    value.as_bool().ok_or_else(|| "expected true or false".to_owned())
}

pub(super) fn seed(value: &DeValue) -> Result<u64, String> {
    let number =
        value.as_integer().and_then(|number| u64::from_str_radix(number.as_str(), number.radix()).ok());
    number.ok_or_else(|| "expected a whole number, 0 or more".to_owned())
}

pub(super) fn number(value: &DeValue, allowed: RangeInclusive<usize>) -> Result<usize, String> {
    let number = seed(value).ok().and_then(|number| usize::try_from(number).ok());
    number
        .filter(|number| allowed.contains(number))
        .ok_or_else(|| format!("expected a whole number from {} to {}", allowed.start(), allowed.end()))
}

pub(super) fn share(value: &DeValue) -> Result<Share, String> {
    let digits = match value {
        DeValue::Float(number) => number.as_str(),
        DeValue::Integer(number) => number.as_str(),
        _ => "",
    };
    digits.parse().map_err(str::to_owned)
}

/// One value, or `[least, most]`.
pub(super) fn range<T: PartialOrd + Copy>(
    value: &DeValue,
    read: impl Fn(&DeValue) -> Result<T, String>,
) -> Result<RangeInclusive<T>, String> {
    let (least, most) = match value.as_array().map(|items| &items[..]) {
        None => {
            let only = read(value).map_err(|expected| format!("{expected}, or a range [least, most]"))?;
            (only, only)
        }
        Some([least, most]) => (read(least.get_ref())?, read(most.get_ref())?),
        Some(_) => return Err("a range is two numbers, [least, most]".to_owned()),
    };
    if least <= most { Ok(least..=most) } else { Err("a range puts the smaller number first".to_owned()) }
}

/// A name that every file system and every judge's package can use for a file.
pub(super) fn name(value: &DeValue) -> Result<String, String> {
    let name = text(value)?;
    let fits = name.len() <= MAX_NAME
        && name.starts_with(|c: char| c.is_ascii_alphanumeric())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '-' || c == '_');
    if !fits {
        return Err(format!(
            "names become file names: use up to {MAX_NAME} of A-Z, a-z, 0-9, - and _, starting with a letter or digit"
        ));
    }
    match name.to_ascii_lowercase().as_bytes() {
        b"con"
        | b"prn"
        | b"aux"
        | b"nul"
        | [b'c', b'o', b'm', b'0'..=b'9']
        | [b'l', b'p', b't', b'0'..=b'9'] => {
            Err(format!("Windows allows no file named {name}; choose another name"))
        }
        _ => Ok(name.to_owned()),
    }
}

pub(super) fn purpose(value: &DeValue) -> Result<String, String> {
    let purpose = text(value)?.trim();
    if purpose.is_empty() || purpose.chars().count() > MAX_PURPOSE || purpose.contains(char::is_control) {
        return Err(format!("expected one line of up to {MAX_PURPOSE} characters"));
    }
    Ok(purpose.to_owned())
}

/// A map as people type it, with `/` allowed between rows.
pub(super) fn map(value: &DeValue) -> Result<Map, String> {
    let lines = text(value)?.replace('/', "\n");
    grid::parse(lines.as_bytes(), Mode::Lenient).map_err(|error| {
        format!("in line {} of the map, column {}: {}", error.line, error.column, error.cause)
    })
}

/// One condition, or a list.
pub(super) fn conditions(value: &DeValue) -> Result<Vec<Condition>, String> {
    let items = match value.as_array() {
        Some(items) => items.iter().map(|item| item.get_ref()).collect(),
        None => vec![value],
    };
    let mut conditions: Vec<Condition> = Vec::new();
    for item in items {
        let known = Condition::ALL.into_iter().find(|condition| item.as_str() == Some(condition.name()));
        let condition = known.ok_or_else(|| {
            format!(
                "no such condition; the conditions are {}",
                Condition::ALL.map(Condition::name).join(", ")
            )
        })?;
        if let Some(other) = conditions.iter().find(|other| other.contradicts(condition)) {
            return Err(format!("no map is both {} and {}; drop one", other.name(), condition.name()));
        }
        if !conditions.contains(&condition) {
            conditions.push(condition);
        }
    }
    Ok(conditions)
}
