//! The options that choose which cases to run.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use globset::Glob;

use super::problem::ProblemArgs;
use crate::dataset::{self, groups};
use crate::interface::{CaseSet, DEFAULT_SEED, Problem, Spec, Suites};
use crate::pipeline::{OnFailure, Report};
use crate::program::Builder;
use crate::report::console;
use crate::text;

pub fn suites(problem: &dyn Problem) -> Result<&dyn Suites> {
    problem.suites().context("this problem has no cases of its own; give some with --cases")
}

#[derive(clap::Args)]
pub struct SuiteArgs {
    /// The seed of the generated cases; the same seed gives the same bytes
    #[arg(long, value_name = "N", default_value_t = DEFAULT_SEED)]
    pub seed: u64,
    /// Your own recipes, a TOML file or a folder of them, instead of the built-in suite
    #[arg(long, value_name = "PATH")]
    pub recipes: Option<PathBuf>,
    /// Only this group's cases, such as small; may be repeated
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    group: Vec<String>,
}

impl SuiteArgs {
    /// The cases for a dataset, each of which must give a verdict.
    pub fn load(&self, problem: &dyn Problem) -> Result<CaseSet> {
        let mut set = self.load_all(problem)?;
        set.cases.retain(|case| !case.is_advisory);
        Ok(set)
    }

    fn load_all(&self, problem: &dyn Problem) -> Result<CaseSet> {
        self.narrow(suites(problem)?.suite(self.seed, self.recipes.as_deref())?)
    }

    fn narrow(&self, mut set: CaseSet) -> Result<CaseSet> {
        if self.group.is_empty() {
            return Ok(set);
        }
        groups::fill_in(&mut set.cases);
        let known: Vec<String> =
            groups::gather(&set.cases).into_iter().map(|(group, _)| group.name).collect();
        for name in &self.group {
            ensure!(
                known.contains(name),
                "there is no group {name}; the groups are {}",
                text::some_of(&known, 12)
            );
        }
        set.cases.retain(|case| case.group.as_ref().is_some_and(|group| self.group.contains(&group.name)));
        set.is_whole_suite &= known.iter().all(|name| self.group.contains(name));
        Ok(set)
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Cases")]
pub struct CaseArgs {
    #[command(flatten)]
    suite: SuiteArgs,
    /// Run the cases of a folder, package or zip, from any problem, instead of the suite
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
    pub fn has_recipes(&self) -> bool {
        self.suite.recipes.is_some()
    }

    pub fn on_failure(&self) -> OnFailure {
        if self.keep_going { OnFailure::KeepGoing } else { OnFailure::Stop }
    }

    /// The cases, which are never none, and the problem that they belong to. Says in `report` where they
    /// came from. Of the samples of several sources, only those of `source` are taken.
    pub fn load(
        &self,
        source: Option<&Path>,
        mut problem: Arc<dyn Problem>,
        declared: &ProblemArgs,
        builder: &Arc<Builder>,
        report: &mut Report,
    ) -> Result<(Arc<dyn Problem>, CaseSet)> {
        let mut set = match &self.cases {
            Some(path) => {
                let mut stored = dataset::cases_for(source, path, &problem, declared.is_declared())?;
                if (stored.is_foreign || declared.is_declared())
                    && let Some(own) = declared.judging_as(path, builder)?
                {
                    stored = dataset::cases_for(source, path, &own, true)?;
                    problem = own;
                }
                stored.warnings.iter().for_each(console::warning);
                if !stored.is_of_problem {
                    problem = Arc::new(Spec::default());
                }
                self.suite.narrow(CaseSet { cases: stored.cases, ..CaseSet::default() })?
            }
            None => {
                let set = self.suite.load_all(&*problem)?;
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
        if !patterns.is_empty() {
            (set.is_whole_suite, set.reaches_bounds) = (false, None);
        }
        Ok((problem, set))
    }
}
