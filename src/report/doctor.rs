//! What `doctor` found on this machine.

use std::path::PathBuf;

use serde::Serialize;

use super::console::{GOOD, STRONG, WARN, plain};
use super::layout::{TableCell, table};
use crate::sandbox::{Protection, Support};

#[derive(Serialize)]
pub struct Checkup {
    pub schema: u32,
    pub languages: Vec<ToolchainCheck>,
    pub sandbox: Vec<&'static str>,
    #[serde(skip)]
    pub support: Support,
    pub cache: Option<String>,
    pub configuration: Vec<String>,
    #[serde(flatten)]
    pub problems: ProblemSupport,
}

/// What problem folders need.
#[derive(Serialize)]
pub struct ProblemSupport {
    pub library: Option<String>,
    #[serde(skip)]
    pub has_library: bool,
    pub testlib: Option<String>,
    #[serde(skip)]
    pub testlib_cure: &'static str,
}

#[derive(Serialize)]
pub struct ToolchainCheck {
    pub language: String,
    /// Set when it was found, and its example built and ran.
    pub toolchain: Option<String>,
    pub error: Option<String>,
    pub has_example: bool,
}

impl Checkup {
    pub fn new(
        languages: Vec<ToolchainCheck>,
        problems: ProblemSupport,
        support: Support,
        cache: Option<PathBuf>,
        configuration: &[PathBuf],
    ) -> Self {
        let sandbox = Protection::ALL
            .into_iter()
            .filter(|&protection| support.gives(protection))
            .map(Protection::name)
            .collect();
        let name = |path: &PathBuf| path.to_string_lossy().into_owned();
        Self {
            schema: 1,
            problems,
            languages,
            sandbox,
            support,
            cache: cache.as_ref().map(name),
            configuration: configuration.iter().map(name).collect(),
        }
    }

    pub fn render(&self) -> String {
        let row = |name: &str, is_good: bool, [good, bad]: [&str; 2], detail: &str| {
            let state =
                if is_good { TableCell::new(good).styled(GOOD) } else { TableCell::new(bad).styled(WARN) };
            vec![TableCell::default(), TableCell::new(name), state, TableCell::new(detail)]
        };
        let mut languages = Vec::new();
        for ToolchainCheck { language, toolchain, error, has_example } in &self.languages {
            let is_untried = error.is_none() && !has_example;
            let advice =
                is_untried.then_some("Give it an `example`, or a broken toolchain can cause a verdict.");
            let mut lines = toolchain.iter().chain(error).flat_map(|text| text.lines()).chain(advice);
            let states = ["works", if is_untried { "untried" } else { "missing" }];
            languages.push(row(
                language,
                error.is_none() && *has_example,
                states,
                lines.next().unwrap_or_default(),
            ));
            languages.extend(lines.map(|line| row("", false, ["", ""], line)));
        }
        let protections = Protection::ALL.map(|protection| {
            let detail = match (protection, self.support) {
                (Protection::Files, Support::Linux { landlock: 0 }) => {
                    "needs Landlock (Linux 5.13 or later)".into()
                }
                (Protection::Files, Support::Linux { landlock }) => format!("Landlock ABI {landlock}"),
                (_, Support::Linux { .. }) => "seccomp".into(),
                (_, Support::Portable) => "needs Linux with seccomp; limits still hold".to_owned(),
            };
            row(protection.name(), self.support.gives(protection), ["on", "off"], &detail)
        });
        let ProblemSupport { library, has_library, testlib, testlib_cure } = &self.problems;
        let no_library =
            "optional: clone github.com/testcase-ac/testcase-ac, and set WALLBREAK_LIBRARY to it";
        let mut cure = textwrap::wrap(testlib_cure, 70).into_iter().filter(|_| testlib.is_none());
        let first = cure.next().unwrap_or_default();
        let mut problems = vec![
            row("library", *has_library, ["found", "missing"], library.as_deref().unwrap_or(no_library)),
            row("testlib.h", testlib.is_some(), ["found", "missing"], testlib.as_deref().unwrap_or(&first)),
        ];
        problems.extend(cure.map(|line| row("", false, ["", ""], &line)));
        let configuration =
            if self.configuration.is_empty() { "built in".into() } else { self.configuration.join(", ") };
        format!(
            "{STRONG}Languages{STRONG:#}\n{}\n{STRONG}Sandbox{STRONG:#}\n{}\n{STRONG}Other problems{STRONG:#}\n{}\n\
             Build cache: {}\nLanguage table: {}\n",
            table(&languages),
            table(&protections),
            table(&problems),
            plain(self.cache.as_deref().unwrap_or("none, since its folder cannot be made")),
            plain(&configuration),
        )
    }
}
