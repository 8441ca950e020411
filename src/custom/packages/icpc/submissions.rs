//! Reads the example submissions, and the verdicts that their folders and `submissions.yaml` promise.

use std::path::Path;

use anyhow::Result;
use globset::GlobBuilder;

use super::{Reader, entries, text_of};
use crate::custom::description::Solution;
use crate::custom::packages::{is_scripted, within};
use crate::dataset::yaml::Node;
use crate::judge::Verdict::{
    self, Accepted, CompileError, MemoryLimit, OutputLimit, RuntimeError, TimeLimit, WrongAnswer,
};
use crate::messages::warning;
use crate::text::pattern;

const ANY: &str = "AC WA TLE RTE";
/// For each folder, what every test may get, and what some test must.
const FOLDERS: [(&str, &str, &str); 7] = [
    ("accepted", "AC", ANY),
    ("rejected", ANY, "WA TLE RTE"),
    ("wrong_answer", "AC WA", "WA"),
    ("time_limit_exceeded", "AC TLE", "TLE"),
    ("run_time_error", "AC RTE", "RTE"),
    ("brute_force", "AC TLE RTE", "TLE RTE"),
    ("partially_accepted", ANY, ANY),
];

/// Our verdicts for one of the format's or of DOMjudge's. The format has none for too much memory or output.
fn ours(name: &str) -> &'static [Verdict] {
    match name.trim().replace('-', "_").as_str() {
        "AC" | "CORRECT" | "ACCEPTED" => &[Accepted],
        "WA" | "WRONG_ANSWER" | "NO_OUTPUT" => &[WrongAnswer, OutputLimit],
        "TLE" | "TIMELIMIT" | "TIME_LIMIT_EXCEEDED" => &[TimeLimit],
        "RTE" | "RUN_ERROR" | "RUN_TIME_ERROR" => &[RuntimeError, MemoryLimit, OutputLimit],
        "OUTPUT_LIMIT" => &[OutputLimit],
        "COMPILER_ERROR" => &[CompileError],
        _ => &[],
    }
}

/// The verdicts that the first failed test may have, and AC if none need fail.
fn promised(rules: &[(&Node, &str, &str)]) -> Vec<Verdict> {
    let allows = |(rule, permitted, required): &(&Node, &str, &str), name: &str| {
        let has = |key, usual: &str| match rule.get(key) {
            listed if listed.is_null() => usual.split(' ').any(|word| word == name),
            listed => listed.words().iter().any(|word| word == name),
        };
        has("permitted", permitted) && (name != "AC" || has("required", required))
    };
    let names = ANY.split(' ').filter(|name| rules.iter().all(|rule| allows(rule, name)));
    names.flat_map(ours).copied().collect()
}

impl Reader<'_> {
    pub(super) fn submissions(&mut self) -> Result<()> {
        let root = self.root.join("submissions");
        let settings = Node::read(&root.join("submissions.yaml"))?;
        let (mut files, mut finer) = (Vec::new(), Vec::new());
        for folder in entries(&root).into_iter().filter(|folder| folder.is_dir()) {
            let name = within(&root, &folder);
            let usual = FOLDERS.iter().find(|(known, ..)| *known == name);
            let (_, permitted, required) = usual.copied().unwrap_or(("", ANY, ANY));
            for path in entries(&folder) {
                let own = within(&root, &path);
                let matching = settings.entries().filter(|(glob, _)| *glob != name && matches(glob, &own));
                let mut rules = vec![(settings.get(&name), permitted, required)];
                rules.extend(matching.map(|(_, rule)| (rule, ANY, ANY)));
                let entry =
                    rules.iter().find_map(|(rule, ..)| rule.get("entrypoint").text()).map(str::to_owned);
                if self.program(&path).is_none() || is_scripted(&path) {
                    files.push(own);
                    continue;
                }
                let is_finer = |(key, value): (&str, &Node)| {
                    ["score", "message"].contains(&key) || value.is_map() && key != "authors"
                };
                if rules.iter().any(|(rule, ..)| rule.entries().any(is_finer)) {
                    finer.push(own);
                }
                let verdicts = tagged(&path).unwrap_or_else(|| promised(&rules));
                self.folder.solutions.push(Solution { path, entry, verdicts });
            }
        }
        // The reference answers every new input, so the quickest languages come first.
        let is_native = |path: &Path| pattern!(r"\.(c|cc|cpp|cxx)$").is_match(&path.to_string_lossy());
        self.folder.solutions.sort_by_key(|solution| !is_native(&solution.path));
        if !files.is_empty() {
            self.folder.solution_warnings.push(warning!("package-solutions", files));
        }
        if !finer.is_empty() {
            self.folder.solution_warnings.push(warning!("package-finer-promises", files = finer));
        }
        Ok(())
    }
}

/// Whether the pattern matches the submission or its folder.
fn matches(glob: &str, submission: &str) -> bool {
    let Ok(glob) = GlobBuilder::new(glob).literal_separator(true).empty_alternates(true).build() else {
        return false;
    };
    let matcher = glob.compile_matcher();
    Path::new(submission).ancestors().take(2).any(|path| matcher.is_match(path))
}

/// DOMjudge lets a source list its verdicts in a comment.
fn tagged(source: &Path) -> Option<Vec<Verdict>> {
    let text = text_of(source).to_uppercase();
    let found = pattern!(r"@EXPECTED_RESULTS@:([A-Z_, \t-]+)").captures(&text)?;
    Some(found[1].split(',').flat_map(ours).copied().collect())
        .filter(|verdicts: &Vec<_>| !verdicts.is_empty())
}
