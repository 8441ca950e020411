//! Reads the tests under `data/`, with the settings that each inherits from its groups.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::{Reader, entries, text_of};
use crate::custom::description::{Arguments, DefaultValidator, Test};
use crate::custom::packages::within;
use crate::dataset::yaml::Node;
use crate::judge::case::Group;
use crate::messages::warning;

const MOST_LEVELS: usize = 16;
const MOST_ENTRIES: usize = 200_000;

/// What a folder hands down to its tests.
#[derive(Clone, Default)]
struct Inherited {
    arguments: Arguments,
    group: Option<Group>,
    /// What the legacy version gives for an accepted test.
    accept_score: Option<f64>,
    depth: usize,
}

/// What the walk has noticed.
#[derive(Default)]
struct Noticed {
    entries: usize,
    /// Tests that a judge would pass over for their names.
    misnamed: Vec<String>,
    is_scored_otherwise: bool,
}

fn group_settings(folder: &Path) -> Result<Node> {
    let own = folder.join("test_group.yaml");
    Node::read(&if own.exists() { own } else { folder.join("testdata.yaml") })
}

/// The value under the key of either version.
fn either<'a>(settings: &'a Node, stem: &str) -> &'a Node {
    let new = settings.get(&format!("{stem}_args"));
    if new.is_null() { settings.get(&format!("{stem}_flags")) } else { new }
}

fn number(node: &Node) -> Option<f64> {
    node.words().last()?.parse().ok().filter(|number: &f64| number.is_finite())
}

impl Reader<'_> {
    pub(super) fn tests(&mut self) -> Result<()> {
        let (data, mut noticed) = (self.root.join("data"), Noticed::default());
        let arguments =
            Arguments { checker: self.settings.get("validator_flags").words(), ..Arguments::default() };
        let top =
            self.inherit(&Inherited { arguments, ..Inherited::default() }, &group_settings(&data)?, &data)?;
        for name in ["sample", "secret"] {
            self.walk(&data.join(name), &top, &mut noticed)?;
        }
        let has_secret = self.folder.tests.iter().any(|test| !test.is_sample);
        let is_ungenerated = !has_secret && self.root.join("generators/generators.yaml").exists();
        let cure = if is_ungenerated { "; make them with `bt generate`" } else { "" };
        let last =
            self.folder.tests.last().with_context(|| format!("{} holds no tests{cure}", data.display()))?;
        if self.folder.checker.is_none() && self.folder.interactor.is_none() {
            self.folder.compare = DefaultValidator::new(&last.arguments.checker)?.compare();
        }
        if !has_secret {
            self.folder.warnings.push(warning!("package-only-samples", is_ungenerated));
        }
        if !noticed.misnamed.is_empty() {
            self.folder.warnings.push(warning!("package-misnamed", files = noticed.misnamed));
        }
        if self.is("scoring") && (noticed.is_scored_otherwise || self.is("score")) {
            self.folder.warnings.push(warning!("package-scoring"));
        }
        Ok(())
    }

    fn walk(&mut self, folder: &Path, above: &Inherited, noticed: &mut Noticed) -> Result<()> {
        ensure!(above.depth < MOST_LEVELS, "{} is nested over {MOST_LEVELS} levels deep", folder.display());
        let (settings, allowed) = (group_settings(folder)?, entries(folder));
        noticed.entries += allowed.len();
        ensure!(noticed.entries <= MOST_ENTRIES, "{} holds over {MOST_ENTRIES} files", self.root.display());
        let mut inherited = self.inherit(above, &settings, folder)?;
        if self.is("scoring") {
            self.score(folder, &settings, &mut inherited, noticed);
        }
        let all = std::fs::read_dir(folder)
            .into_iter()
            .flat_map(|entries| entries.flatten().map(|entry| entry.path()));
        let is_input = |path: &Path| path.extension().is_some_and(|extension| extension == "in");
        let is_hidden = |path: &Path| path.file_name().is_some_and(crate::dataset::store::is_clutter);
        let misnamed = all.filter(|path| {
            (is_input(path) || path.is_dir()) && !is_hidden(path) && allowed.binary_search(path).is_err()
        });
        noticed.misnamed.extend(misnamed.map(|path| within(self.root, &path)));
        for path in allowed {
            if path.is_dir() {
                let is_given = path.extension().is_some_and(|extension| extension == "files");
                ensure!(!is_given, "{}: wallbreak cannot give a solution files to read", path.display());
                self.walk(&path, &inherited, noticed)?;
            } else if is_input(&path) {
                self.test(&path, &inherited)?;
            }
        }
        Ok(())
    }

    fn test(&mut self, input: &Path, group: &Inherited) -> Result<()> {
        let settings = Node::read(&input.with_extension("yaml"))?;
        let Inherited { arguments, group, .. } = self.inherit(group, &settings, input)?;
        let name = within(&self.root.join("data"), &input.with_extension(""));
        let description = settings
            .get("description")
            .text()
            .map_or_else(|| text_of(&input.with_extension("desc")), str::to_owned);
        self.folder.tests.push(Test {
            input: input.to_owned(),
            answer: Some(input.with_extension("ans")).filter(|file| file.exists()),
            command: None,
            is_sample: name.starts_with("sample/"),
            purpose: description.lines().next().map(|line| crate::text::shorten(line, 200)),
            name,
            group,
            arguments,
        });
        Ok(())
    }

    /// `above`, as changed by the settings of the group or the test at `path`.
    fn inherit(&self, above: &Inherited, settings: &Node, path: &Path) -> Result<Inherited> {
        let mut own = Inherited { depth: above.depth + 1, ..above.clone() };
        own.accept_score = number(settings.get("accept_score")).or(own.accept_score);
        ensure!(
            settings.get("args").words().is_empty(),
            "{}: wallbreak cannot give a solution arguments (args)",
            path.display()
        );
        let flags = either(settings, "output_validator");
        if !flags.is_null() {
            let flags = if flags.is_map() { flags.get("flags") } else { flags };
            own.arguments.checker = [self.settings.get("validator_flags").words(), flags.words()].concat();
        }
        if self.folder.checker.is_none() && self.folder.interactor.is_none() {
            DefaultValidator::new(&own.arguments.checker)
                .with_context(|| format!("the flags for {}", path.display()))?;
        }
        let flags = either(settings, "input_validator");
        if !flags.is_null() {
            let of = |validator: &Path| {
                // A validator goes by the name of its file or folder in input_validators/.
                let entry = validator.strip_prefix(self.root).ok().and_then(|path| path.iter().nth(1));
                let entry = Path::new(entry.unwrap_or_default());
                let is_named =
                    |name: &str| entry == Path::new(name) || entry.file_stem() == Some(name.as_ref());
                match flags.get("name").text() {
                    Some(name) if is_named(name) => flags.get("flags").words(),
                    _ => {
                        flags.entries().find(|(name, _)| is_named(name)).map_or(flags, |(_, own)| own).words()
                    }
                }
            };
            own.arguments.validators =
                self.folder.validators().map(|file| (file.clone(), of(file))).collect();
        }
        Ok(own)
    }

    /// Makes `data/sample` and each folder in `data/secret` a group, whose points are earned together.
    fn score(&self, folder: &Path, settings: &Node, inherited: &mut Inherited, noticed: &mut Noticed) {
        let name = within(&self.root.join("data"), folder);
        noticed.is_scored_otherwise |= settings.get("grading").text() == Some("custom");
        if name == "secret" {
            noticed.is_scored_otherwise |= entries(folder).iter().all(|entry| !entry.is_dir());
        }
        if name == "sample" {
            inherited.group = Some(Group { name: "samples".into(), points: 0 });
        }
        let Some(name) = name.strip_prefix("secret/").filter(|name| !name.contains('/')) else { return };
        let Some(points) =
            number(settings.get("max_score")).or(number(settings.get("range"))).or(inherited.accept_score)
        else {
            noticed.is_scored_otherwise = true;
            return;
        };
        let is_whole = match settings.get("score_aggregation").text() {
            Some(how) => how != "sum",
            None => {
                !settings.get("max_score").is_null()
                    || settings.get("grader_flags").words().contains(&"min".into())
            }
        };
        noticed.is_scored_otherwise |=
            !is_whole || points.fract() != 0.0 || !settings.get("require_pass").is_null();
        inherited.group = Some(Group { name: name.to_owned(), points: points.min(1e4).round() as u32 });
    }
}
