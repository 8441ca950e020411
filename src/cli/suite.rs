//! The options that choose which cases to run.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use globset::Glob;

use crate::dataset;
use crate::pipeline::{OnFailure, Report};
use crate::report::console;
use crate::seam::{CaseSet, DEFAULT_SEED, Problem, Spec};

#[derive(clap::Args)]
pub struct SuiteArgs {
    /// The seed of the generated cases; the same seed gives the same bytes
    #[arg(long, value_name = "N", default_value_t = DEFAULT_SEED)]
    pub seed: u64,
    /// Your own recipes, a TOML file or a folder of them, instead of the built-in suite
    #[arg(long, value_name = "PATH")]
    pub recipes: Option<PathBuf>,
}

impl SuiteArgs {
    pub fn load(&self, problem: &dyn Problem) -> Result<CaseSet> {
        problem.suite(self.seed, self.recipes.as_deref())
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Cases")]
pub struct CaseArgs {
    #[command(flatten)]
    suite: SuiteArgs,
    /// Run the .in files of a folder, package or zip, from any problem, instead of the suite
    #[arg(long, value_name = "DIR", conflicts_with = "recipes")]
    pub cases: Option<PathBuf>,
    /// Run only the cases whose names match, such as 'sample-*'; may be repeated
    #[arg(long, value_name = "GLOB")]
    only: Vec<String>,
    /// Run every case, and do not stop at a solution's first failure
    #[arg(long)]
    pub keep_going: bool,
}

impl CaseArgs {
    pub fn on_failure(&self) -> OnFailure {
        if self.keep_going { OnFailure::KeepGoing } else { OnFailure::Stop }
    }

    /// The cases, which are never none, and the problem that they belong to. Says in `report` where they
    /// came from.
    pub fn load(
        &self,
        mut problem: Arc<dyn Problem>,
        is_declared: bool,
        report: &mut Report,
    ) -> Result<(Arc<dyn Problem>, CaseSet)> {
        let mut set = match &self.cases {
            Some(path) => {
                let stored = dataset::cases(path, &problem, is_declared)?;
                stored.warnings.iter().for_each(console::warning);
                if !stored.is_of_problem {
                    problem = Arc::new(Spec::default());
                }
                CaseSet { cases: stored.cases, ..CaseSet::default() }
            }
            None => {
                let set = self.suite.load(&*problem)?;
                (report.seed, report.suite) = (Some(self.suite.seed), set.id.clone());
                set
            }
        };
        let cases = &mut set.cases;
        let mut patterns = Vec::new();
        for text in &self.only {
            let pattern = Glob::new(text).context("--only")?.compile_matcher();
            let names = || cases.iter().take(4).map(|case| &*case.name).collect::<Vec<_>>().join(", ");
            ensure!(
                cases.iter().any(|case| pattern.is_match(&case.name)),
                "--only '{text}' matches no case; their names begin {}",
                names()
            );
            patterns.push(pattern);
        }
        cases.retain(|case| {
            patterns.is_empty() || patterns.iter().any(|pattern| pattern.is_match(&case.name))
        });
        set.is_whole_suite &= patterns.is_empty();
        Ok((problem, set))
    }
}
