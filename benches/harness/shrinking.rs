//! How small the counterexamples of planted bugs become, beside two other ways to get small ones.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::lab::{Lab, repo, report, seconds, show};
use crate::rival;

const SEEDS: [u64; 3] = [1, 2, 3];
const RIVAL_SEEDS: usize = 500;
/// Our time to find a failure, and our time to shrink it.
const HYPOTHESIS_SECONDS: &str = "20";

/// Tokens, with each character of a word or a grid counted as one.
fn size(input: &str) -> usize {
    input.split_whitespace().map(|token| if token.parse::<i64>().is_ok() { 1 } else { token.len() }).sum()
}

fn output(command: &mut Command, input: &str) -> String {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().expect("it starts");
    // Each of these programs reads all its input before it fills a pipe with output.
    child.stdin.take().expect("a pipe").write_all(input.as_bytes()).expect("it reads its input");
    String::from_utf8_lossy(&child.wait_with_output().expect("it ends").stdout).into_owned()
}

fn fails(lab: &Lab, folder: &Path, input: &str) -> bool {
    let answer = |name| output(lab.command(lab.python()).arg(folder.join(name)), input);
    answer("correct.py") != answer("rejected.py")
}

/// `option` is `--generator` or `--constraints`, and is given the folder's file of that name.
fn ours(lab: &Lab, folder: &Path, option: &str, seed: u64) -> usize {
    let _ = std::fs::remove_dir_all(lab.path("wallbreak-failures"));
    let mut fuzz = lab.wallbreak(&format!("fuzz --seed {seed} --time 60"));
    let mut files = std::fs::read_dir(folder).expect("a problem").flatten().map(|file| file.path());
    let file =
        files.find(|file| file.file_stem() == Some(option[2..].as_ref())).expect("a way to make inputs");
    fuzz.arg(folder.join("rejected.py")).arg("--reference").arg(folder.join("correct.py"));
    let found = report(fuzz.arg(option).arg(file).arg("--library").arg(lab.path("")));
    let input = found["counterexample"]["input"].as_str().unwrap_or_else(|| panic!("no failure: {found}"));
    assert!(fails(lab, folder, input), "{input} does not fail");
    size(input)
}

fn best_of_seeds(lab: &Lab, folder: &Path) -> Option<usize> {
    let script = folder.join("generator.py");
    for (compiler, source) in [("gcc", "generator.c"), ("g++", "generator.cpp")] {
        if folder.join(source).exists() {
            let mut build = lab.command(compiler);
            seconds(build.args(["-O1", "-o", "generator", "-I"]).arg(lab.path("")).arg(folder.join(source)));
        }
    }
    let generate = |seed: usize| {
        let mut command = lab.command(if script.exists() { lab.python() } else { lab.path("generator") });
        output(command.args(script.exists().then_some(&script)).arg(seed.to_string()), "")
    };
    let mut inputs: Vec<String> = (1..=RIVAL_SEEDS).map(generate).collect();
    inputs.sort_by_cached_key(|input| size(input));
    inputs.iter().find(|input| fails(lab, folder, input)).map(|input| size(input))
}

fn hypothesis(lab: &Lab, folder: &Path, seed: u64) -> Option<usize> {
    let mut command =
        lab.command(rival::installed(lab, "hypothesis", &["hypothesis==6.177.3"]).join("bin/python"));
    command
        .arg(repo("benches/harness/with_hypothesis.py"))
        .arg(folder)
        .arg(seed.to_string())
        .arg(HYPOTHESIS_SECONDS);
    Some(size(&output(&mut command, ""))).filter(|&size| size > 0)
}

fn problems() -> Vec<PathBuf> {
    let folders = std::fs::read_dir(repo("benches/harness/planted")).expect("the problems").flatten();
    let mut folders: Vec<PathBuf> = folders.map(|folder| folder.path()).collect();
    folders.sort();
    folders
}

/// The worst of three seeds, with no generator, against the smallest failing input that we know.
pub fn from_constraints(lab: &Lab) {
    for folder in &problems() {
        let smallest =
            size(&std::fs::read_to_string(folder.join("smallest.txt")).expect("the smallest failing input"));
        let worst =
            SEEDS.map(|seed| ours(lab, folder, "--constraints", seed)).into_iter().max().unwrap_or_default();
        let name = folder.file_name().unwrap_or_default().to_string_lossy();
        show(&name, &worst.to_string(), &format!("{smallest} or less"), worst <= smallest);
    }
}

/// Our worst of three seeds, with no validator and the default time, against one run of each rival.
pub fn planted(lab: &Lab) {
    rival::provide_testlib(lab);
    for folder in &problems() {
        let name = folder.file_name().unwrap_or_default().to_string_lossy();
        let smallest =
            std::fs::read_to_string(folder.join("smallest.txt")).expect("the smallest failing input");
        assert!(fails(lab, folder, &smallest), "{name}: smallest.txt does not fail");
        let worst =
            SEEDS.map(|seed| ours(lab, folder, "--generator", seed)).into_iter().max().unwrap_or_default();
        let seeds = best_of_seeds(lab, folder);
        let is_python = folder.join("generator.py").exists();
        let hypothesis = is_python.then(|| hypothesis(lab, folder, SEEDS[0]));
        let figure = |size: Option<usize>| size.map_or("none found".into(), |size| size.to_string());
        let rivals = format!("seeds {}, Hypothesis {}", figure(seeds), hypothesis.map_or("-".into(), figure));
        // An edge is three tokens, with its weight or its vertex's.
        let target =
            size(&smallest) + if name.starts_with("graph") || name.starts_with("tree") { 3 } else { 2 };
        let bar = [seeds, hypothesis.flatten()].into_iter().flatten().fold(target, usize::min);
        let what = format!("{name}, smallest {}", size(&smallest));
        show(&what, &format!("{worst}; {rivals}"), &format!("{bar} or less"), worst <= bar);
    }
}
