//! Reads single TOML values. An error says what was expected; the caller adds the place and the key.

use std::ops::RangeInclusive;

use toml::de::DeValue;

use crate::random::Share;

const MAX_NAME: usize = 60;
const MAX_PURPOSE: usize = 200;

pub fn text<'a>(value: &'a DeValue) -> Result<&'a str, String> {
    value.as_str().ok_or_else(|| "expected text in quotes".to_owned())
}

pub fn flag(value: &DeValue) -> Result<bool, String> {
    value.as_bool().ok_or_else(|| "expected true or false".to_owned())
}

pub fn seed(value: &DeValue) -> Result<u64, String> {
    let number =
        value.as_integer().and_then(|number| u64::from_str_radix(number.as_str(), number.radix()).ok());
    number.ok_or_else(|| "expected a whole number, 0 or more".to_owned())
}

pub fn number(value: &DeValue, allowed: RangeInclusive<usize>) -> Result<usize, String> {
    let number = seed(value).ok().and_then(|number| usize::try_from(number).ok());
    number
        .filter(|number| allowed.contains(number))
        .ok_or_else(|| format!("expected a whole number from {} to {}", allowed.start(), allowed.end()))
}

pub fn share(value: &DeValue) -> Result<Share, String> {
    let digits = match value {
        DeValue::Float(number) => number.as_str(),
        DeValue::Integer(number) => number.as_str(),
        _ => "",
    };
    digits.parse().map_err(str::to_owned)
}

/// One value, or `[least, most]`.
pub fn range<T: PartialOrd + Copy>(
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
pub fn name(value: &DeValue) -> Result<String, String> {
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

pub fn purpose(value: &DeValue) -> Result<String, String> {
    let purpose = text(value)?.trim();
    if purpose.is_empty() || purpose.chars().count() > MAX_PURPOSE || purpose.contains(char::is_control) {
        return Err(format!("expected one line of up to {MAX_PURPOSE} characters"));
    }
    Ok(purpose.to_owned())
}
