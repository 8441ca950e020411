//! The options for what happens to a failure once it is found.

use std::path::PathBuf;
use std::time::Duration;

use super::running::RunArgs;
use super::values;
use crate::judge::Spacing;
use crate::pipeline::Options;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Comparison {
    /// The same words, however they are spaced
    Tokens,
    /// The same lines, apart from spaces at their ends and empty lines at the end
    Lines,
    /// The same bytes
    Exact,
}

#[derive(clap::Args)]
pub struct CompareArgs {
    /// What counts as the expected output [default: as the problem's judge compares, or else tokens]
    #[arg(long, value_enum, value_name = "HOW")]
    compare: Option<Comparison>,
    /// Take upper and lower case for the same
    #[arg(long)]
    ignore_case: bool,
}

impl CompareArgs {
    pub fn options(&self, running: &RunArgs) -> Options {
        let spacing = self.compare.map(|comparison| match comparison {
            Comparison::Tokens => Spacing::Tokens,
            Comparison::Lines => Spacing::Lines,
            Comparison::Exact => Spacing::Exact,
        });
        Options { spacing, ignores_case: self.ignore_case, ..running.options() }
    }

    /// For the command that repeats a failure.
    fn flags(&self) -> Vec<&'static str> {
        let mut flags = match self.compare {
            None => vec![],
            Some(Comparison::Tokens) => vec!["--compare", "tokens"],
            Some(Comparison::Lines) => vec!["--compare", "lines"],
            Some(Comparison::Exact) => vec!["--compare", "exact"],
        };
        if self.ignore_case {
            flags.push("--ignore-case");
        }
        flags
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Failures")]
pub struct FailureArgs {
    #[command(flatten)]
    comparing: CompareArgs,
    /// Show a failing map as it was found
    #[arg(long)]
    no_shrink: bool,
    /// How long to spend making a failing map smaller [default: 10s; 60s for `shrink`]
    #[arg(long, value_name = "TIME", value_parser = values::duration)]
    shrink_time: Option<Duration>,
    /// Run each case up to this many times, for a failure that comes and goes [default: 1; 25 for `shrink`]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=10_000))]
    pub repeat: Option<u32>,
    /// After the suite, neither try every smallest map nor run the sanitizers
    #[arg(long)]
    suite_only: bool,
    /// Start Python, Node, Java and Kotlin afresh for every small map
    #[arg(long)]
    cold: bool,
    /// Where failing maps are saved
    #[arg(long, value_name = "DIR", default_value = "wallbreak-failures")]
    pub failures: PathBuf,
}

impl FailureArgs {
    pub const USUAL_SHRINK_TIME: Duration = Duration::from_secs(10);

    pub fn options(&self, running: &RunArgs, default_shrink_time: Duration) -> Options {
        Options {
            shrink: (!self.no_shrink).then(|| self.shrink_time.unwrap_or(default_shrink_time)),
            explain: true,
            is_patient: self.shrink_time.is_some(),
            repeat: self.repeat.unwrap_or(1),
            thorough: !self.suite_only,
            cold: self.cold,
            failures: Some(running.failures(self.failures.clone(), &self.comparing.flags())),
            ..self.comparing.options(running)
        }
    }
}
