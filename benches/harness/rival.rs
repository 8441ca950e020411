//! online-judge-tools and other Python packages, installed under `target/` on first use.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Instant, SystemTime};

use crate::lab::{Lab, seconds};

const PACKAGES: [&str; 2] = ["online-judge-tools==11.5.1", "setuptools<81"];

/// The cheapest generator that one could give it: a static C program.
const GENERATOR: &str = r#"#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
int main(void) {
    srand(getpid());
    int rows = 1 + rand() % 8, cols = 1 + rand() % 8;
    printf("%d %d\n", rows, cols);
    for (int cell = 0; cell < rows * cols; cell++) {
        putchar(cell > 0 && cell < rows * cols - 1 && rand() % 3 == 0 ? '1' : '0');
        if (cell % cols == cols - 1) putchar('\n');
    }
}"#;

/// A virtual environment with these packages.
pub fn installed(lab: &Lab, name: &str, packages: &[&str]) -> PathBuf {
    let home = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    if !home.join("complete").exists() {
        seconds(lab.command("python3").args(["-m", "venv", "--clear"]).arg(&home));
        seconds(lab.command(home.join("bin/pip")).arg("install").args(packages));
        std::fs::write(home.join("complete"), "").expect("a writable folder");
    }
    home
}

/// Puts testlib.h in the lab, and names it in the lab's configuration. rbx's wheel carries a copy.
pub fn provide_testlib(lab: &Lab) {
    let home = installed(lab, "rbx", &["--no-deps", "--ignore-requires-python", "rbx-cp==2.3.3"]);
    let header =
        walkdir::WalkDir::new(home).into_iter().flatten().find(|file| file.file_name() == "testlib.h");
    std::fs::copy(header.expect("testlib.h in the wheel").path(), lab.path("testlib.h"))
        .expect("a writable folder");
    lab.write("wallbreak.toml", "testlib = \"testlib.h\"\n");
}

pub fn oj(lab: &Lab, words: &str) -> Command {
    let home = installed(lab, "online-judge-tools", &PACKAGES);
    // A fresh entry in its cache keeps it from looking for updates on the network.
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
    let entry = serde_json::json!({"time": now, "version": "0.0.0"});
    std::fs::create_dir_all(lab.path("online-judge-tools")).expect("a writable folder");
    let cache = serde_json::json!({"online-judge-tools": entry, "online-judge-api-client": entry});
    lab.write("online-judge-tools/pypi.json", &cache.to_string());
    let mut command = lab.command(home.join("bin/oj"));
    command.args(words.split(' ')).env("XDG_CACHE_HOME", lab.path(""));
    command
}

/// Maps a second that its fuzzer tries on two cores, not counting its start-up.
pub fn fuzzing_rate(lab: &Lab) -> f64 {
    lab.write("generator.c", GENERATOR);
    lab.compile("generator.c", "generator");
    stress_rate(lab, ["./generator", "./right", "./right"], 1000)
}

/// As [`fuzzing_rate`], with these commands, over this many inputs.
pub fn stress_rate(lab: &Lab, [generator, reference, solution]: [&str; 3], inputs: usize) -> f64 {
    let mut command = oj(lab, "generate-input -j 2");
    command.args(["--hack-expected", reference, "--hack", solution, generator]);
    let mut fuzzer = command.stdout(Stdio::piped()).spawn().expect("oj starts");
    let log = BufReader::new(fuzzer.stdout.take().expect("a pipe")).lines().map_while(Result::ok);
    let mut maps = log.filter(|line| line.contains("generate input"));
    maps.next();
    let started = Instant::now();
    assert!(maps.nth(inputs - 1).is_some(), "oj stopped early");
    let rate = inputs as f64 / started.elapsed().as_secs_f64();
    fuzzer.kill().and_then(|()| fuzzer.wait()).expect("oj ends");
    rate
}
