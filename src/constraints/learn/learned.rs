//! Learned constraints, how far they can be trusted, and their stored form.

use std::fmt;

use anyhow::{Context, Result, ensure};

use super::model::{InputModel, is_named_as_tests};
use crate::constraints::syntax::Use;
use crate::constraints::{Constraints, InputRequest, Style};
use crate::text::pattern;

const HEADING: &str = "# Learned from the validator (format 1)";
const NARROWED: &str = "# Some sizes go only as far as the samples do, and the problem allows more.\n";
/// A guessed bound is trusted this far even if no sample goes there.
const LEAST_TRUSTED: i64 = 10;
/// Where nothing limits their total, a real judge seldom has more tests than this in a file unless they are this small.
const FEW: i64 = 10;

#[derive(Clone, Debug)]
pub struct Learned {
    pub constraints: Constraints,
    /// Names whose upper bounds the validator's author or we made up, and the highest value that can be trusted.
    pub guesses: Vec<(String, i64)>,
    /// Its bounds are short of the problem's, so no case reaches those.
    pub is_narrowed: bool,
}

impl Learned {
    pub(super) fn new(constraints: Constraints, model: &InputModel) -> Self {
        let mut guesses = Vec::new();
        for (site, field) in model.fields.iter().enumerate().filter(|(_, field)| field.is_guess) {
            let Some(declaration) =
                constraints.syntax.declarations.iter().find(|each| each.name == field.name)
            else {
                continue;
            };
            let seen = model.layout.sites[site]
                .reads
                .iter()
                .filter(|read| read.2)
                .map(|read| read.0.number().saturating_abs());
            guesses.push((declaration.size_name(), seen.fold(LEAST_TRUSTED, i64::max)));
        }
        let open = constraints.syntax.repeats.iter().filter_map(|repeat| repeat.open);
        let mut loops: Vec<usize> = (0..model.loops.len())
            .filter(|&index| model.loops[index].count[0] != model.loops[index].count[1])
            .collect();
        loops.sort_by_key(|&index| (model.layout.loops[index].first, model.layout.loops[index].path.len()));
        for (id, _) in open.zip(loops).filter(|(_, index)| model.loops[*index].is_guess) {
            guesses.push((constraints.syntax.declarations[id].name.clone(), LEAST_TRUSTED));
        }
        let matters = |(name, trusted): &(String, i64)| {
            let mut named = constraints.syntax.declarations.iter().filter(|each| each.size_name() == *name);
            named
                .any(|each| each.derived.extent.1 > *trusted && each.low != each.high && each.decimals() == 0)
        };
        guesses.retain(matters);
        Self { constraints, guesses, is_narrowed: model.is_narrowed }
    }

    /// Reads back what `Display` wrote. A text of another format is an error.
    pub fn parse(text: &str) -> Result<Self> {
        let body = text.strip_prefix(HEADING).context("the learned constraints are in another format")?;
        let (mut guesses, mut rest) = (Vec::new(), body.trim_start());
        let is_narrowed = rest.starts_with(NARROWED);
        rest = rest.trim_start_matches(NARROWED);
        while let Some(found) =
            pattern!(r"^# The upper bound of (\S+) is a guess\. Only cases up to (\d+) give a verdict\.\n")
                .captures(rest)
        {
            guesses.push((found[1].to_owned(), found[2].parse()?));
            rest = &rest[found[0].len()..];
        }
        ensure!(!rest.starts_with('#'), "the learned constraints are in another format");
        Ok(Self { constraints: Constraints::parse(rest)?, guesses, is_narrowed })
    }

    /// The name of a guessed bound that an input goes past what can be trusted of.
    pub fn guess_relied_on(&self, input: &[u8]) -> Option<&str> {
        let values = self.guesses.first().and_then(|_| self.constraints.read(input).ok())?;
        let mut past = self.guesses.iter().filter(|(name, trusted)| values.size(name) > Some(*trusted));
        past.next().map(|(name, _)| name.as_str())
    }

    /// Whether an input has many tests that are not all tiny, and so is more work than the real judge's are likely to be.
    pub fn is_crowded(&self, input: &[u8]) -> bool {
        let Some((tests, sizes)) = self.tests_and_their_sizes() else { return false };
        let Ok(values) = self.constraints.read(input) else { return false };
        values.size(&tests) > Some(FEW) && sizes.iter().any(|size| values.size(size) > Some(FEW))
    }

    /// The number of tests and the sizes in each, unless a sum limits them or they are small anyway.
    fn tests_and_their_sizes(&self) -> Option<(String, Vec<String>)> {
        let syntax = &self.constraints.syntax;
        let tests = &syntax.declarations[syntax.test_count()?];
        let inside = syntax.inside(syntax.tests?).map(|(_, each)| each);
        let sizes = inside.filter(|each| each.derived.usage == Use::Count && each.derived.extent.1 > FEW);
        let sizes = Vec::from_iter(sizes.map(|each| each.size_name()));
        let has_total = pattern!(r"(?m)\)(, [^;]*)?, sum\([^;]*<[^;]*$").is_match(&self.constraints.text);
        let applies = is_named_as_tests(&tests.name) && tests.derived.extent.1 > FEW;
        (applies && !sizes.is_empty() && !has_total).then(|| (tests.size_name(), sizes))
    }

    /// The request, kept to inputs that can give a verdict.
    pub fn trusted(&self, mut request: InputRequest) -> InputRequest {
        request.caps.extend(self.guesses.iter().cloned());
        if let Some((tests, sizes)) = self.tests_and_their_sizes() {
            let capped = if request.style == Style::ManySmall { sizes } else { vec![tests] };
            request.caps.extend(capped.into_iter().map(|name| (name, FEW)));
        }
        request
    }
}

impl fmt::Display for Learned {
    /// Constraints that a user can edit, and that [`Self::parse`] reads back.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{HEADING}")?;
        if self.is_narrowed {
            f.write_str(NARROWED)?;
        }
        for (name, trusted) in &self.guesses {
            writeln!(
                f,
                "# The upper bound of {name} is a guess. Only cases up to {trusted} give a verdict."
            )?;
        }
        self.constraints.fmt(f)
    }
}
