//! What holds for every command: help, completions, closed pipes, colour.

use std::process::Stdio;

use rustix::process::{Pid, Signal, kill_process};

use crate::support::{Desk, Ran, eventually};

#[test]
fn every_command_has_examples_in_its_help() {
    let desk = Desk::new();
    let help = desk.run(&["--help"]).exits(0).stdout;
    let listed =
        help.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    let commands: Vec<&str> = listed
        .filter_map(|line| line.strip_prefix("  ")?.split(' ').next())
        .filter(|name| !["", "help"].contains(name))
        .collect();
    assert!(commands.len() == 13 && !commands.contains(&"search"), "{commands:?}");
    for command in commands.into_iter().chain(["search"]) {
        desk.run(&[command, "--help"]).exits(0).prints("Examples:").prints(&format!("wallbreak {command}"));
    }
    desk.run(&["completions", "bash"]).exits(0).prints("--allow-processes");
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    let desk = Desk::new();
    for args in [
        &["--help"][..],
        &["map", "maze", "--rows", "999"],
        &["completions", "zsh"],
        &["judge", "--", "echo", "1"],
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let ran = Ran::from(desk.command(args).stdout(writer).stderr(Stdio::piped()).output().unwrap());
        assert_eq!(ran.exits(141).stderr, "", "{args:?}");
    }
}

#[test]
fn ctrl_c_ends_the_wait_for_a_pasted_map() {
    let (desk, temp) = (Desk::new(), Desk::new());
    let mut command = desk.command(&["judge", "--input", "-", "--", "echo", "1"]);
    let mut child = command.env("TMPDIR", temp.path()).stdin(Stdio::piped()).spawn().unwrap();
    // Ctrl-C is caught from just before then.
    eventually("it made its scratch folder", || temp.path().read_dir().unwrap().next().is_some());
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    eventually("it ended", || child.try_wait().unwrap().is_some());
    assert_eq!(child.wait().unwrap().code(), Some(130));
}

#[test]
fn the_log_records_runs_and_cache_decisions_and_replaces_only_a_log() {
    let desk = Desk::new();
    desk.write("one.c", "int puts(const char *); int main(void) { return puts(\"1\") < 0; }");
    for _ in 0..2 {
        desk.judge_one_cell(&["one.c", "--log", "run.log"]).is("AC");
    }
    let log = desk.read("run.log");
    assert!(
        ["cache hit", "/main\"]", "cpu: 2s", "tool found"].iter().all(|part| log.contains(part)),
        "{log}"
    );
    desk.run(&["--log", "one.c", "solve"]).exits(2).logs("will not replace one.c");
}

#[test]
fn off_a_terminal_there_is_no_colour_and_no_bar() {
    let ran = Desk::new().run(&["judge", "--", "echo", "1"]).exits(1);
    assert!(!ran.stdout.contains('\x1b'));
    assert_eq!(ran.stderr, "");
}
