//! `judge FOLDER`: many submissions, none of which can be trusted.

use crate::limits::unruly;
use crate::support::{Desk, Ran, has};

#[test]
fn one_bad_submission_or_missing_toolchain_does_not_stop_the_rest() {
    let desk = Desk::new();
    desk.write("wallbreak.toml", "[tools.go]\ncommands = [\"no-such-go\"]");
    desk.write("class/a/main.go", "package main");
    desk.write("class/b/main.c", "not C");
    desk.write("class/c/main.sh", "#!/bin/sh\necho 1");
    desk.write("class/d/main.rb", "puts 1");
    desk.write("class/d/module-info.java", "module d {}");
    desk.write("class/__MACOSX/c/._main.c", "\0");
    let ran = Ran::from(desk.one_cell_command(&["class", "--csv", "marks.csv"]).output().unwrap());
    ran.exits(2)
        .prints("3 submissions: 1 AC, 1 CE, 1 not judged")
        .logs("class/a/main.go: no working Go")
        .logs("class/d/main.rb");
    assert_eq!(desk.read("marks.csv").lines().count(), 4);
    assert!(desk.read("marks.csv").contains("main.c:1:1: error"));
}

#[test]
fn no_escape_sequence_of_a_submission_reaches_the_terminal() {
    let desk = Desk::new();
    desk.write("class/\x1b[2Jname\n.c", std::fs::read(unruly("wrong_answer/escapes.c")).unwrap());
    desk.write("class/error.c", "#error \x1b[2J\n");
    desk.write("class/\x1b[2J.unknown", "");
    for format in [&[][..], &["--json"]] {
        // With colour forced, nothing is stripped on the way out.
        let mut command = desk.one_cell_command(&[&["class", "\x1b[2Jabsent.c"], format].concat());
        let ran =
            Ran::from(command.env("CLICOLOR_FORCE", "1").env_remove("NO_COLOR").output().unwrap()).exits(2);
        let without_colours = regex_lite::Regex::new("\x1b\\[[0-9;]*m")
            .unwrap()
            .replace_all(&(ran.stdout + &ran.stderr), "")
            .into_owned();
        assert!(without_colours.contains("title"));
        assert!(!without_colours.contains(|c: char| c.is_control() && c != '\n'), "{without_colours:?}");
    }
}

#[test]
fn a_report_replaces_an_earlier_one_or_an_empty_file_and_nothing_else() {
    let desk = Desk::new();
    let script = "#!/bin/sh\necho 1";
    desk.write("a.sh", script);
    desk.write("b.sh", script);
    desk.write("class/c.sh", script);
    let judge = |args: &[&str]| Ran::from(desk.one_cell_command(args).output().unwrap());
    for flag in ["--csv", "--html", "--junit"] {
        // What `judge --csv *.sh` comes to.
        assert_eq!(judge(&[flag, "a.sh", "b.sh"]).exits(2).logs("will not replace a.sh").stdout, "");
        assert_eq!(desk.read("a.sh"), script);
        judge(&[flag, "class", "b.sh"]).exits(2).logs("class: it is a folder");

        desk.write("report", "");
        judge(&[flag, "report", "a.sh"]).exits(0);
        judge(&[flag, "report", "b.sh"]).exits(0);
        assert!(desk.read("report").contains("b.sh"));
        judge(&[flag, "report", "mistyped.sh"]).exits(2);
        assert_eq!(desk.read("report").contains("b.sh"), flag != "--junit");
    }
    judge(&["--csv", "same", "--html", "same", "a.sh"]).exits(2).logs("named for two reports");
    judge(&["--csv", "marks.csv", "a.sh"]).exits(0);
    desk.write("marks.csv", desk.read("marks.csv").replacen("error", "error,grade", 1));
    judge(&["--csv", "marks.csv", "a.sh"]).exits(2).logs("will not replace marks.csv");
}

/// The soak test. `matrix` is `judge` with each verdict checked against the folder's name.
#[test]
#[ignore = "slow"]
fn three_hundred_mixed_submissions_get_their_verdicts_and_leak_nothing() {
    if !["g++", "python3", "javac", "node"].into_iter().all(has) {
        return;
    }
    let desk = Desk::new();
    let programs = walkdir::WalkDir::new(unruly("")).min_depth(2).sort_by_file_name();
    let programs: Vec<_> = programs.into_iter().map(|entry| entry.unwrap().into_path()).collect();
    for (number, program) in programs.iter().cycle().take(300).enumerate() {
        let name = program.strip_prefix(unruly("")).unwrap().display();
        desk.write(&format!("class/{number:03}/{name}"), std::fs::read(program).unwrap());
    }
    desk.write("cases/one.in", crate::support::ONE_CELL);
    // Far fewer descriptors than submissions, so that leaking one for each would fail the run.
    let matrix = desk.command(&["matrix", "class", "--cases", "cases", "-j", "8", "--time-limit", "1"]);
    let ran = desk.run_under(&["sh", "-c", "ulimit -n 128 && exec \"$@\"", "sh"], &matrix);
    ran.exits(0).prints("300 of 300 programs as expected");
    desk.assert_nothing_is_left();
}
