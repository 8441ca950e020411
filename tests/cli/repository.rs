//! A study repository: `--problem auto`, and the options that choose its files.

use std::process::Command;

use crate::support::{Desk, has};

/// Right on the two samples of 2206, and on little else.
pub const SAMPLES_ONLY: &str = "#!/bin/sh\nread n m; if [ $n = 6 ]; then echo 15; else echo -1; fi";

pub fn git(desk: &Desk, command: &str) {
    let mut git = Command::new("git");
    git.args(["-c", "user.name=test", "-c", "user.email=test@example.invalid"]).args(command.split(' '));
    git.env("GIT_CONFIG_GLOBAL", "/dev/null").env_remove("GIT_DIR").env_remove("GIT_INDEX_FILE");
    let ran = git.current_dir(desk.path()).output().unwrap();
    assert!(ran.status.success(), "{ran:?}");
}

fn judged(desk: &Desk, args: &[&str]) -> Vec<String> {
    let ran =
        desk.run(&[&["judge", ".", "--problem", "auto", "--group", "samples", "--json"], args].concat());
    let path = |solution: &serde_json::Value| solution["path"].as_str().unwrap().to_owned();
    ran.exits(0).json()["solutions"].as_array().unwrap().iter().map(path).collect()
}

fn repository() -> Desk {
    let desk = Desk::new();
    for file in ["kim/BOJ_2206.sh", "lee/2206. 벽 부수고/x.sh", "2206/1697.sh", "scripts/update.sh"] {
        desk.write(file, SAMPLES_ONLY);
    }
    desk.write("LICENSE", "");
    desk
}

#[test]
fn only_files_with_a_known_number_are_judged() {
    let desk = repository();
    assert_eq!(judged(&desk, &[]), ["./kim/BOJ_2206.sh", "./lee/2206. 벽 부수고/x.sh"]);
    assert_eq!(judged(&desk, &["--exclude", "lee/"]), ["./kim/BOJ_2206.sh"]);
    assert_eq!(judged(&desk, &["--include", "BOJ_*.sh"]), ["./kim/BOJ_2206.sh"]);
    let ran = desk.run(&["judge", ".", "--problem", "auto", "--include", "scripts", "--include", "1697.*"]);
    ran.exits(2).logs("skipped 2 files").logs("no solution is left");
}

#[test]
fn changed_takes_what_a_branch_added_or_edited() {
    if !has("git") {
        return;
    }
    let desk = repository();
    ["init -b main", "add .", "commit -m first", "switch -c work"]
        .iter()
        .for_each(|command| git(&desk, command));
    assert!(judged(&desk, &["--changed", "main"]).is_empty());
    desk.write("lee/2206. 벽 부수고/x.sh", format!("{SAMPLES_ONLY}\n"));
    git(&desk, "commit -am second");
    desk.write("new/2206.sh", SAMPLES_ONLY);
    assert_eq!(judged(&desk, &["--changed", "main"]), ["./lee/2206. 벽 부수고/x.sh", "./new/2206.sh"]);
    desk.run(&["judge", ".", "--changed", "mian"]).exits(2).logs("--changed mian: this clone has no such");
    desk.run(&["judge", ".", "--changed", "main", "--include", "*.hs"]).exits(2).logs("no solution is left");
}

#[test]
fn a_generator_among_the_solutions_earns_a_hint() {
    let desk = Desk::new();
    for file in ["sol.sh", "gen.sh"] {
        desk.write(file, SAMPLES_ONLY);
    }
    desk.run(&["judge", "sol.sh", "gen.sh", "--group", "samples"]).logs("--reference and --generator");
}

#[test]
fn fuzz_takes_several_solutions() {
    let args = ["fuzz", ".", "--problem", "auto", "--seed", "1", "--no-shrink", "--time", "20s"];
    repository().run(&args).exits(1).prints("2 submissions: 2 WA");
}

#[test]
fn changed_looks_inside_a_submodule() {
    if !has("git") {
        return;
    }
    let desk = repository();
    desk.write("kim/old/2206.sh", SAMPLES_ONLY);
    let steps = [
        "-C kim init -b main",
        "-C kim add .",
        "-C kim commit -m first",
        "init -b main",
        "add .",
        "commit -m first",
    ];
    for command in steps {
        git(&desk, command);
    }
    desk.write("kim/BOJ_2206.sh", format!("{SAMPLES_ONLY}\n"));
    for command in ["switch -c work", "-C kim commit -am second", "commit -am second"] {
        git(&desk, command);
    }
    assert_eq!(judged(&desk, &["--changed", "main"]), ["./kim/BOJ_2206.sh"]);
}
