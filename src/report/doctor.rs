//! What `doctor` found on this machine.

use std::path::PathBuf;

use serde::Serialize;

use super::layout::{TableCell, paragraph, table};
use crate::messages::{local, phrase};
use crate::sandbox::{Protection, Support};
use crate::style::{GOOD, STRONG, WARN};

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
        let row = |name: &str, state: &str, detail: &str| {
            let style = if ["works", "on", "found"].contains(&state) { GOOD } else { WARN };
            let state = TableCell::new(local!("doctor-state", state)).styled(style);
            vec![TableCell::new(format!("  {name}")), state, TableCell::new(detail)]
        };
        let mut languages = Vec::new();
        for ToolchainCheck { language, toolchain, error, has_example } in &self.languages {
            let (state, advice) = match (error, has_example) {
                (Some(_), _) => ("missing", None),
                (None, true) => ("works", None),
                (None, false) => ("untried", Some(local!("doctor-no-example"))),
            };
            let mut lines = toolchain.iter().chain(error).chain(&advice).flat_map(|text| text.lines());
            languages.push(row(language, state, lines.next().unwrap_or_default()));
            languages.extend(lines.map(|line| ["", "", line].map(TableCell::new).to_vec()));
        }
        let protections = Protection::ALL.map(|protection| {
            let detail = match (protection, self.support) {
                (Protection::Files, Support::Linux { landlock: 0 }) => local!("doctor-needs-landlock"),
                (Protection::Files, Support::Linux { landlock }) => format!("Landlock ABI {landlock}"),
                (_, Support::Linux { .. }) => "seccomp".into(),
                (_, Support::Portable) => local!("doctor-needs-seccomp"),
            };
            let state = if self.support.gives(protection) { "on" } else { "off" };
            row(&local!("protection", name = protection.name()), state, &detail)
        });
        let ProblemSupport { library, has_library, testlib, testlib_cure } = &self.problems;
        let state = |is_found| if is_found { "found" } else { "missing" };
        let problems = [
            row("library", state(*has_library), library.as_ref().unwrap_or(&local!("doctor-no-library"))),
            row(
                "testlib.h",
                state(testlib.is_some()),
                testlib.as_ref().unwrap_or(&phrase(testlib_cure).local()),
            ),
        ];
        let section =
            |title: String, rows: &[Vec<TableCell>]| paragraph(STRONG, &title, "") + &table(rows) + "\n";
        let files = (!self.configuration.is_empty()).then(|| self.configuration.join(", "));
        [
            section(local!("doctor-languages"), &languages),
            section(local!("doctor-sandbox"), &protections),
            section(local!("doctor-problems"), &problems),
            paragraph(STRONG, "", &local!("doctor-cache", folder = &self.cache)),
            paragraph(STRONG, "", &local!("doctor-language-table", files)),
        ]
        .concat()
    }
}
