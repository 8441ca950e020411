//! What the inputs of a problem may be. One value serves as generator, validator and shrinker.
//!
//! - [`Constraints::parse`] takes a text such as `n=1..2e5; a[n]=1..1e9`, and `Display` gives it back.
//! - [`Constraints::read`] validates an input, and gives its [`Values`] by name.
//! - [`Constraints::generate`] makes the input that an [`InputRequest`] asks for. [`Constraints::candidate`] is the
//!   endless list for fuzzing, and [`Constraints::suite`] the fixed one for judging.
//! - [`Constraints::shrink`] makes a failing input small.
//!
//! Nothing here runs a process or reads a file.

mod change;
mod demand;
mod edits;
mod evaluate;
mod expr;
mod generate;
mod guess;
pub mod learn;
mod matching;
mod outline;
mod parse;
mod pattern;
mod read;
mod shrink;
mod store;
mod syntax;
#[cfg(test)]
mod tests;
mod validator;
mod values;

use std::fmt;
use std::sync::Arc;
use std::time::Instant;

pub use change::{ChangeKind, InputChange};
pub use edits::InputEdit;
pub use generate::{CaseSize, Generated, InputRequest, PlannedCase, Style, Ungenerated};
pub use parse::ConstraintsError;
pub use read::Violation;
pub use values::{InputGraph, Values, Variable, VariableContents};

use syntax::Syntax;

/// No generated input has more bytes. Where all sizes at their bounds would pass it, some stay lower.
pub const BYTE_BUDGET: usize = 16 << 20;

/// The layout of an input and the bounds on its values. A clone is cheap.
#[derive(Clone, Debug)]
pub struct Constraints {
    text: Arc<str>,
    syntax: Arc<Syntax>,
}

/// A number that decides how much work an input is.
#[derive(Clone, Debug, PartialEq)]
pub struct SizeVariable {
    /// As [`InputRequest::pins`] and [`Values::size`] take it: `n`, `len(s)` for the length of a word, or
    /// `count(x)` for the number of records before a sentinel.
    pub name: String,
    /// The widest bounds in any input.
    pub low: i64,
    pub high: i64,
    /// Whether it makes the input longer. A number of vertices may not.
    pub is_count: bool,
    pub counts_tests: bool,
    /// Whether each test or record has its own.
    pub is_repeated: bool,
}

impl Constraints {
    /// Also refuses constraints for which no input within [`BYTE_BUDGET`] is found.
    pub fn parse(text: &str) -> Result<Self, ConstraintsError> {
        let constraints = Self::parse_only(text)?;
        let (offset, problem) = match constraints.generate(&InputRequest::smallest(0)) {
            Ok(_) => return Ok(constraints),
            Err(Ungenerated::TooLarge) => (
                0,
                format!(
                    "even the smallest input would pass {} MiB; lower the least sizes",
                    BYTE_BUDGET >> 20
                ),
            ),
            Err(Ungenerated::Unmet { offset, part }) => (
                offset,
                format!(
                    "found no input that meets `{part}` with all the rest; widen the bounds or drop a condition"
                ),
            ),
        };
        Err(ConstraintsError::at(text, offset, problem))
    }

    fn parse_only(text: &str) -> Result<Self, ConstraintsError> {
        Ok(Self { syntax: Arc::new(parse::parse(text)?), text: text.into() })
    }

    /// The layout is strict: one space between tokens, and a line feed after each line.
    pub fn read(&self, input: &[u8]) -> Result<Values<'_>, Violation> {
        let (store, graphs) = read::read(&self.syntax, input)?;
        Ok(Values { syntax: &self.syntax, store, graphs })
    }

    /// Like [`Self::read`], but forgives carriage returns, spaces at the ends of lines, and how the input ends.
    pub fn read_leniently(&self, input: &[u8]) -> Result<Values<'_>, Violation> {
        self.read(input).or_else(|_| self.read(&tidied(input)))
    }

    /// A Python program that passes what [`Self::read`] passes, by exiting with 0, for judges that want a validator.
    pub fn validator(&self) -> String {
        validator::source(&self.syntax, &self.text)
    }

    /// The same request gives the same bytes on every machine, and [`Self::read`] passes them.
    pub fn generate(&self, request: &InputRequest) -> Result<Generated, Ungenerated> {
        generate::generate(&self.syntax, request)
    }

    /// The request at this place in an endless list that starts tiny and grows, but stays mostly small.
    pub fn candidate_request(&self, seed: u64, index: u64) -> InputRequest {
        generate::candidate(&self.syntax, seed, index)
    }

    /// The input for [`Self::candidate_request`], or a smallest one if that cannot be met.
    pub fn candidate(&self, seed: u64, index: u64) -> Result<Vec<u8>, Ungenerated> {
        let made = self.generate(&self.candidate_request(seed, index));
        Ok(made.or_else(|_| self.generate(&InputRequest::smallest(0)))?.input)
    }

    /// About 30 small cases, a few medium ones, and those at the bounds, the most telling of which come first.
    /// Narrow constraints may give two of them the same bytes, and tight ones may leave a request unmet: skip those.
    pub fn suite(&self, seed: u64) -> Vec<PlannedCase> {
        generate::suite(&self.syntax, seed)
    }

    pub fn allows_empty_word(&self) -> bool {
        let mut all = self.syntax.declarations.iter();
        all.any(|it| matches!(it.domain, syntax::Domain::Word(_)) && it.derived.extent.0 == 0)
    }

    /// In the order of the input. If nothing counts anything, they are the integers that occur once.
    pub fn sizes(&self) -> Vec<SizeVariable> {
        let declarations = || self.syntax.declarations.iter().enumerate();
        let has_size = declarations().any(|(_, declaration)| declaration.is_size());
        let mut sizes: Vec<SizeVariable> = Vec::new();
        for (id, declaration) in declarations() {
            let (name, (low, high)) = (declaration.size_name(), declaration.derived.extent);
            let is_size =
                declaration.is_size() || !has_size && declaration.is_integer() && declaration.path.is_empty();
            if is_size && low < high && sizes.iter().all(|size| size.name != name) {
                sizes.push(SizeVariable {
                    name,
                    low,
                    high,
                    is_count: declaration.derived.usage == syntax::Use::Count,
                    counts_tests: self.syntax.test_count() == Some(id),
                    is_repeated: !declaration.path.is_empty(),
                });
            }
        }
        sizes
    }

    /// What [`Values::changed`] can do to any input.
    pub fn changes(&self) -> Vec<InputChange> {
        change::all(&self.syntax)
    }

    /// The smallest input found that still fails. `fails` is given only inputs that [`Self::read`] passes, and none
    /// twice. `start` comes back as it is if even [`Self::read_leniently`] refuses it.
    pub fn shrink(
        &self,
        start: &[u8],
        deadline: Instant,
        fails: &mut dyn FnMut(&[u8]) -> anyhow::Result<bool>,
    ) -> anyhow::Result<Vec<u8>> {
        match self.read_leniently(start) {
            Ok(values) => shrink::shrink(values, start, deadline, fails),
            Err(_) => Ok(start.to_vec()),
        }
    }
}

fn tidied(input: &[u8]) -> Vec<u8> {
    let lines = input.trim_ascii_end().split(|&byte| byte == b'\n');
    lines.flat_map(|line| line.trim_ascii_end().iter().copied().chain([b'\n'])).collect()
}

impl fmt::Display for Constraints {
    /// As written, comments included.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.text.trim_end())
    }
}
