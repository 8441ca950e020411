//! The format's default output validator, as its flags set it.

use anyhow::{Context, Result, bail};

use crate::judge::{Compare, Spacing, Tolerance};
use crate::text::tokens;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DefaultValidator {
    is_case_sensitive: bool,
    is_space_sensitive: bool,
    absolute: Option<f64>,
    relative: Option<f64>,
}

impl DefaultValidator {
    pub fn new(flags: &[String]) -> Result<Self> {
        let (mut validator, mut flags) = (Self::default(), flags.iter());
        while let Some(flag) = flags.next() {
            let mut error = || {
                let tolerance = flags.next().and_then(|text| text.parse::<Tolerance>().ok());
                tolerance
                    .map(|tolerance| Some(tolerance.0))
                    .with_context(|| format!("{flag} needs a number after it"))
            };
            match flag.as_str() {
                "case_sensitive" => validator.is_case_sensitive = true,
                "space_change_sensitive" => validator.is_space_sensitive = true,
                "float_absolute_tolerance" => validator.absolute = error()?,
                "float_relative_tolerance" => validator.relative = error()?,
                "float_tolerance" => [validator.absolute, validator.relative] = [error()?; 2],
                _ => bail!("`{flag}` is no flag of the default output validator"),
            }
        }
        Ok(validator)
    }

    /// The closest comparison that accepts all that this does.
    pub fn compare(self) -> Compare {
        Compare {
            spacing: if self.is_space_sensitive { Spacing::Exact } else { Spacing::Tokens },
            ignores_case: !self.is_case_sensitive,
            tolerance: self.absolute.into_iter().chain(self.relative).reduce(f64::max).map(Tolerance),
        }
    }

    /// For an output that [`Self::compare`] accepts: whether it also keeps to what a [`Compare`] cannot say, which
    /// is an absolute error unlike the relative one, and exact spacing around inexact numbers.
    pub fn also_accepts(self, expected: &[u8], actual: &[u8]) -> bool {
        if self.absolute.or(self.relative).is_none() {
            return true;
        }
        let number = |word| str::from_utf8(word).ok()?.parse().ok().filter(|number: &f64| number.is_finite());
        let is_close = |(expected, actual): (f64, f64)| {
            let allowed = self.absolute.unwrap_or(0.0).max(self.relative.unwrap_or(0.0) * expected.abs());
            (expected - actual).abs() <= allowed + 4.0 * f64::EPSILON * expected.abs()
        };
        let spaces =
            |text| <[u8]>::split(text, |byte| !byte.is_ascii_whitespace()).filter(|run| !run.is_empty());
        (!self.is_space_sensitive || spaces(expected).eq(spaces(actual)))
            && (self.absolute == self.relative
                || tokens(expected)
                    .zip(tokens(actual))
                    .filter_map(|(a, b)| number(a).zip(number(b)))
                    .all(is_close))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn accepts(flags: &str, expected: &str, actual: &str) -> bool {
        let flags: Vec<String> = flags.split_whitespace().map(str::to_owned).collect();
        let (validator, expected, actual) =
            (DefaultValidator::new(&flags).unwrap(), expected.as_ref(), actual.as_ref());
        validator.compare().accepts(expected, actual) && validator.also_accepts(expected, actual)
    }

    #[test]
    fn each_flag_changes_what_is_accepted() {
        for (loose, strict, expected, actual) in [
            ("", "case_sensitive", "Yes", "YES"),
            ("", "space_change_sensitive", "1 2\n", "1 2 \n"),
            ("float_tolerance 1e-3", "float_absolute_tolerance 1e-3", "1000", "1000.5"),
            ("float_tolerance 1e-3", "float_relative_tolerance 1e-3", "0.001", "0.0015"),
            (
                "float_absolute_tolerance 0.1",
                "float_absolute_tolerance 0.1 space_change_sensitive",
                "1 2",
                "1.1\n2",
            ),
        ] {
            assert!(accepts(loose, expected, actual) && !accepts(strict, expected, actual), "{strict}");
        }
    }
}
