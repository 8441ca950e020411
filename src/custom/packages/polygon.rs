//! Reads a Polygon package, standard or full, from its `problem.xml`.

use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use roxmltree::{Document, Node};

use super::{POLYGON_SETTINGS, within};
use crate::custom::description::{Arguments, Command, IsSource, Layout, ProblemFolder, Solution, Test};
use crate::judge::Verdict::{self, Accepted, MemoryLimit, OutputLimit, RuntimeError, TimeLimit, WrongAnswer};
use crate::judge::case::Group;
use crate::messages::warning;
use crate::sandbox::{Bytes, NamedFiles};
use crate::text::{self, pattern};

const LARGEST_SETTINGS: u64 = 16 << 20;
const MOST_TESTS: u64 = 100_000;
/// Polygon states no limit on the output.
const OUTPUT_LIMIT: Bytes = Bytes::mib(64);
/// Standard checkers that only compare words. Without one to build, a difference can also be explained.
const WORD_CHECKERS: [&str; 2] = ["std::wcmp.cpp", "std::ncmp.cpp"];

pub fn read(root: &Path, is_source: IsSource<'_>) -> Result<ProblemFolder> {
    let file = root.join(POLYGON_SETTINGS);
    let bytes = text::read_at_most(&file, LARGEST_SETTINGS)?;
    let read = || {
        let text = text::decode(&bytes);
        let document = Document::parse(&text).context("not valid XML")?;
        let folder =
            ProblemFolder { path: root.to_owned(), layout: Layout::Polygon, ..ProblemFolder::default() };
        Reader { problem: document.root_element(), folder, is_source }.read()
    };
    read().with_context(|| file.display().to_string())
}

/// The elements at a path such as `assets/solutions/solution`.
fn all<'a>(node: Node<'a, 'a>, path: &str) -> Vec<Node<'a, 'a>> {
    path.split('/').fold(vec![node], |nodes, name| {
        nodes.iter().flat_map(Node::children).filter(|child| child.has_tag_name(name)).collect()
    })
}

fn first<'a>(node: Node<'a, 'a>, path: &str) -> Option<Node<'a, 'a>> {
    all(node, path).first().copied()
}

fn text_of<'a>(node: Node<'a, 'a>, name: &str) -> Option<&'a str> {
    first(node, name)?.text().map(str::trim)
}

fn number(node: Node<'_, '_>, name: &str, most: u64) -> Result<Option<u64>> {
    let Some(text) = text_of(node, name) else { return Ok(None) };
    let number = text.parse().ok().filter(|number| *number <= most);
    number.map(Some).with_context(|| {
        format!("<{name}>: expected a whole number up to {most}, found `{}`", text::shorten(text, 40))
    })
}

/// Fills in a pattern such as `tests/%02d`.
fn numbered(pattern: &str, number: usize) -> String {
    let fill =
        |found: &regex_lite::Captures<'_>| format!("{number:0width$}", width = found[1].parse().unwrap_or(0));
    pattern!(r"%0?(\d?)d").replace(pattern, fill).into_owned()
}

fn points(node: Node<'_, '_>) -> f64 {
    node.attribute("points").and_then(|points| points.parse().ok()).unwrap_or(0.0)
}

struct Reader<'a> {
    problem: Node<'a, 'a>,
    folder: ProblemFolder,
    is_source: IsSource<'a>,
}

impl<'a> Reader<'a> {
    fn read(mut self) -> Result<ProblemFolder> {
        let judging =
            first(self.problem, "judging").context("there is no <judging>, as a Polygon package has")?;
        let sets = all(judging, "testset");
        let set = sets.iter().find(|set| set.attribute("name") == Some("tests")).or(sets.first());
        let set = *set.context("there is no <testset>")?;
        let others = sets.iter().filter(|other| **other != set).filter_map(|other| other.attribute("name"));
        let names: Vec<String> = others.filter(|name| *name != "pretests").map(str::to_owned).collect();
        if !names.is_empty() {
            self.folder.warnings.push(warning!("package-testsets", names));
        }
        ensure!(
            judging.attribute("run-count").is_none_or(|count| count == "1"),
            "solutions are run twice on each test (run-count), which wallbreak cannot do"
        );
        let resources = all(self.problem, "files/resources/file");
        let is_grader = |file: &&Node<'a, 'a>| {
            all(**file, "assets/asset").iter().any(|asset| asset.attribute("name") == Some("solution"))
        };
        if let Some(grader) = resources.iter().find(is_grader) {
            bail!(
                "solutions are built with the grader {}, which wallbreak cannot do",
                grader.attribute("path").unwrap_or_default()
            );
        }
        self.settings(judging, set)?;
        self.judges()?;
        self.solutions()?;
        self.tests(set)?;
        Ok(self.folder)
    }

    fn settings(&mut self, judging: Node<'a, 'a>, set: Node<'a, 'a>) -> Result<()> {
        let (names, metadata) = (all(self.problem, "names/name"), &mut self.folder.metadata);
        let name = names.iter().find(|name| name.attribute("language") == Some("english")).or(names.first());
        metadata.title = name.and_then(|name| name.attribute("value")).map(str::to_owned);
        metadata.link = self.problem.attribute("url").map(str::to_owned);
        if let Some(time) = number(set, "time-limit", 3_600_000)?.filter(|&time| time > 0) {
            metadata.time = Duration::from_millis(time);
        }
        metadata.memory = number(set, "memory-limit", 1 << 40)?.map_or(metadata.memory, Bytes);
        metadata.output = Some(OUTPUT_LIMIT);
        // With an interactor these name its own files.
        if first(self.problem, "assets/interactor").is_none() {
            let file = |key| {
                let name = judging.attribute(key).filter(|name| !["", "stdin", "stdout"].contains(name));
                let is_plain =
                    name.is_none_or(|name| pattern!(r"^\w[\w.-]{0,200}$").is_match(name) && name != "dev");
                ensure!(is_plain, "{key}: expected a file's name with no folder");
                Ok(name.map(str::to_owned))
            };
            let (input, output) = (file("input-file")?, file("output-file")?);
            ensure!(input.is_none() || input != output, "input-file and output-file need different names");
            metadata.files = NamedFiles { input, output, is_optional: false };
        }
        Ok(())
    }

    fn path(&self, name: &str) -> Result<PathBuf> {
        let is_inside = Path::new(name).components().all(|part| matches!(part, Component::Normal(_)));
        ensure!(is_inside, "the path {name} leads out of the package");
        Ok(self.folder.path.join(name))
    }

    /// The file that an element's `<source>` names, and whether its language is one that we run.
    fn source(&mut self, node: Node<'a, 'a>) -> Result<(PathBuf, bool)> {
        let source = first(node, "source").unwrap_or(node);
        let name = source
            .attribute("path")
            .with_context(|| format!("a <{}> names no source", node.tag_name().name()))?;
        let (file, kind) = (self.path(name)?, source.attribute("type").unwrap_or_default());
        if kind.contains("pypy3") {
            self.folder.metadata.codes.insert(name.to_owned(), "pypy3".into());
        }
        let is_runnable = (self.is_source)(&file) && !["python.2", "python.pypy2"].contains(&kind);
        Ok((file, is_runnable))
    }

    /// A program that no verdict can do without.
    fn needed(&mut self, node: Node<'a, 'a>, role: &str) -> Result<PathBuf> {
        let (file, is_runnable) = self.source(node)?;
        let name = within(&self.folder.path, &file);
        ensure!(file.is_file(), "the {role} {name} is missing from the package");
        ensure!(is_runnable, "the {role} {name} is in a language that wallbreak does not know");
        Ok(file)
    }

    fn judges(&mut self) -> Result<()> {
        let interactor = first(self.problem, "assets/interactor");
        let is_needed = |checker: &Node<'a, 'a>| {
            interactor.is_some() || !WORD_CHECKERS.contains(&checker.attribute("name").unwrap_or_default())
        };
        if let Some(checker) = first(self.problem, "assets/checker").filter(is_needed) {
            self.folder.checker = Some(self.needed(checker, "checker")?);
        }
        if let Some(interactor) = interactor {
            ensure!(
                all(interactor, "runs/run").len() < 2,
                "solutions are run twice on each test, which wallbreak cannot do"
            );
            self.folder.interactor = Some(self.needed(interactor, "interactor")?);
        }
        for validator in
            [all(self.problem, "assets/validators/validator"), all(self.problem, "assets/validator")].concat()
        {
            match self.source(validator)? {
                (file, true) if file.is_file() => self.folder.add_validator(file),
                (file, _) => self
                    .folder
                    .warnings
                    .push(warning!("package-validator", file = within(&self.folder.path, &file))),
            }
        }
        if first(self.problem, "assets/scorer").is_some() {
            self.folder.warnings.push(warning!("package-scoring"));
        }
        Ok(())
    }

    fn solutions(&mut self) -> Result<()> {
        let (mut solutions, mut files) = (all(self.problem, "assets/solutions/solution"), Vec::new());
        solutions.sort_by_key(|solution| solution.attribute("tag") != Some("main"));
        for solution in solutions {
            let verdicts: &[Verdict] = match solution.attribute("tag").unwrap_or_default() {
                "do-not-run" => continue,
                "main" | "accepted" => &[Accepted],
                "wrong-answer" | "presentation-error" => &[WrongAnswer],
                "time-limit-exceeded" => &[TimeLimit],
                "memory-limit-exceeded" => &[MemoryLimit],
                "time-limit-exceeded-or-accepted" => &[TimeLimit, Accepted],
                "time-limit-exceeded-or-memory-limit-exceeded" => &[TimeLimit, MemoryLimit],
                _ => &[WrongAnswer, TimeLimit, MemoryLimit, OutputLimit, RuntimeError],
            };
            match self.source(solution)? {
                (path, true) if path.is_file() => {
                    self.folder.solutions.push(Solution { path, entry: None, verdicts: verdicts.into() })
                }
                (path, _) => files.push(within(&self.folder.path, &path)),
            }
        }
        if !files.is_empty() {
            self.folder.solution_warnings.push(warning!("package-solutions", files));
        }
        Ok(())
    }

    fn tests(&mut self, set: Node<'a, 'a>) -> Result<()> {
        let mut nodes = all(set, "tests/test");
        // With no list, there is nothing to say of any test.
        nodes.resize(nodes.len().max(number(set, "test-count", MOST_TESTS)?.unwrap_or(0) as usize), set);
        ensure!(!nodes.is_empty(), "there are no tests");
        let inputs = text_of(set, "input-path-pattern").unwrap_or("tests/%02d");
        let answers = text_of(set, "answer-path-pattern").unwrap_or("tests/%02d.a");
        let groups = self.groups(set, &nodes);
        for (number, &node) in (1..).zip(&nodes) {
            let (name, answer) = (numbered(inputs, number), self.path(&numbered(answers, number))?);
            let path = self.path(&name)?;
            let is_stored = path.is_file();
            ensure!(is_stored || node.has_attribute("cmd"), "{name} is missing, and no command makes it");
            let command = match node.attribute("cmd").map(|line| self.command(line, node)) {
                Some(Err(error)) if !is_stored => return Err(error.context(format!("cannot make {name}"))),
                command => command.and_then(Result::ok),
            };
            if let Some(command) = command.as_ref().filter(|command| command.file.is_none()) {
                self.folder.add_generator(&command.generator, &command.arguments);
            }
            let (group, set) = (node.attribute("group"), set.attribute("name").unwrap_or("tests"));
            let flags =
                ["--testset", set].into_iter().chain(group.into_iter().flat_map(|group| ["--group", group]));
            let flags: Vec<String> = flags.map(str::to_owned).collect();
            let validators = self.folder.validators().map(|file| (file.clone(), flags.clone())).collect();
            let name = name.rsplit('/').next().unwrap_or_default().to_owned();
            self.folder.tests.push(Test {
                // The answer to a test that was made elsewhere may not fit the one that is made here.
                answer: Some(answer).filter(|answer| is_stored && answer.is_file()),
                input: path,
                command: command.filter(|_| !is_stored),
                is_sample: node.attribute("sample") == Some("true"),
                group: groups.get(&number).cloned(),
                purpose: node.attribute("description").or(node.attribute("cmd")).map(str::to_owned),
                arguments: Arguments { validators, ..Arguments::default() },
                name,
            });
        }
        Ok(())
    }

    fn command(&mut self, line: &str, test: Node<'a, 'a>) -> Result<Command> {
        let mut words = shlex::split(&line.replace('\\', "\\\\").replace('#', "\\#")).unwrap_or_default();
        ensure!(!words.is_empty(), "its command `{}` cannot be read", text::shorten(line, 60));
        let name = words.remove(0);
        let is_named = |source: &Node<'a, 'a>| {
            let path = Path::new(source.attribute("path").unwrap_or_default());
            [path.file_stem(), path.file_name()].contains(&Some(name.as_ref()))
        };
        let source = all(self.problem, "files/executables/executable/source").into_iter().find(is_named);
        let source = source.with_context(|| format!("the package has no generator {name}"))?;
        let is_tidied = all(self.problem, "properties/property").iter().any(|property| {
            property.attribute("name") == Some("tests-wellformed")
                && property.attribute("value") == Some("true")
        });
        let file = test.attribute("from-file").map(str::to_owned);
        Ok(Command { generator: self.needed(source, "generator")?, arguments: words, file, is_tidied })
    }

    /// Each test's group, by its number. A test that earns points by itself is a group of its own.
    fn groups(&mut self, set: Node<'a, 'a>, tests: &[Node<'a, 'a>]) -> BTreeMap<usize, Group> {
        let declared = all(set, "groups/group");
        let mut sums = BTreeMap::<&str, f64>::new();
        for test in tests {
            *sums.entry(test.attribute("group").unwrap_or_default()).or_default() += points(*test);
        }
        let (mut groups, mut is_inexact) = (BTreeMap::new(), false);
        let is_scored =
            sums.values().any(|&sum| sum > 0.0) || declared.iter().any(|group| points(*group) > 0.0);
        for (number, test) in (1..).zip(tests) {
            let name = test.attribute("group");
            let group = declared.iter().find(|group| group.attribute("name") == name);
            let is_whole =
                group.is_some_and(|group| group.attribute("points-policy") == Some("complete-group"));
            let (name, worth) = match name {
                Some(name) if is_whole || sums[name] == 0.0 => {
                    (name.to_owned(), group.map_or(0.0, |group| points(*group)).max(sums[name]))
                }
                Some(name) => (format!("{name}-{number}"), points(*test)),
                None if is_scored => (format!("test-{number}"), points(*test)),
                None => continue,
            };
            is_inexact |= worth.fract() > 1e-6
                || group.is_some_and(|group| first(*group, "dependencies/dependency").is_some());
            groups.insert(number, Group { name, points: worth.min(1e4).round() as u32 });
        }
        if is_inexact && is_scored {
            self.folder.warnings.push(warning!("package-scoring"));
        }
        groups
    }
}
