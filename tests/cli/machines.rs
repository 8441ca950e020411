//! The machine and the shell never cause a verdict, and their faults are named.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::process::Command;

use crate::support::{Desk, ONE_CELL, Ran, has, repo};

const PRINTS_ONE: &str = "#include <stdio.h>\nint main(void) { getchar(); puts(\"1\"); return 0; }\n";

fn under_ulimit(desk: &Desk, limit: &str, command: &Command) -> Ran {
    desk.run_under(&["sh", "-c", &format!("ulimit {limit} && exec \"$@\""), "sh"], command)
}

#[test]
fn an_inherited_limit_is_named_and_gives_no_verdict() {
    let desk = Desk::new();
    desk.write("open.txt", format!("1000 1000\n{}", format!("{}\n", "0".repeat(1000)).repeat(1000)));
    if has("g++") {
        let judge =
            desk.command(&["judge", "--input", "open.txt", &repo("tests/programs/verdicts/deep_flood.cpp")]);
        under_ulimit(&desk, "-s 8192", &judge).exits(3).logs("ulimit -s");
    }
    if has("javac") {
        desk.write("A.java", "class A { public static void main(String[] a) { System.out.println(1); } }");
        let ran =
            under_ulimit(&desk, "-v 1000000", &desk.one_cell_command(&["A.java"])).exits(2).logs("ulimit -v");
        assert!(!ran.stderr.contains("apt install"));
    }
}

#[test]
fn a_colon_in_tmpdir_is_named() {
    if !has("javac") {
        return;
    }
    let desk = Desk::new();
    desk.write("A.java", "class A { public static void main(String[] a) { System.out.println(1); } }");
    let temp = desk.write("a:b/keep", "").with_file_name("");
    Ran::from(desk.one_cell_command(&["A.java"]).env("TMPDIR", temp).output().unwrap())
        .exits(2)
        .logs("has a colon");
}

#[test]
#[cfg(target_os = "linux")]
fn a_snap_is_named() {
    let desk = Desk::new();
    std::fs::copy("/bin/true", desk.write("snap", "")).unwrap();
    std::os::unix::fs::symlink("snap", desk.path().join("gcc")).unwrap();
    desk.write("a.c", PRINTS_ONE);
    let ran = Ran::from(desk.one_cell_command(&["a.c"]).env("PATH", desk.path()).output().unwrap());
    assert!(!ran.exits(2).logs("is a snap").stderr.contains("apt install"));
}

#[test]
fn an_empty_cache_variable_is_unset_and_a_misspelt_tool_is_noticed() {
    let desk = Desk::new();
    desk.write("a.c", PRINTS_ONE);
    desk.write("wallbreak.toml", "[tools.gccc]\ncommands = [\"clang\"]");
    let mut command = desk.one_cell_command(&["a.c"]);
    command.env("WALLBREAK_CACHE", "").env("XDG_CACHE_HOME", desk.path().join("cache"));
    Ran::from(command.output().unwrap()).exits(0).logs("[tools.gccc] has no effect");
    assert!(desk.path().join("cache/wallbreak").exists() && !desk.path().join("builds-1").exists());
}

#[test]
#[cfg(target_os = "linux")]
fn the_again_line_works_when_pasted_whatever_the_name() {
    for name in [&b"\xba\xae it's.c"[..], b"tab\there\xe2\x80\x85.c"] {
        let desk = Desk::new();
        std::fs::write(desk.path().join(OsStr::from_bytes(name)), PRINTS_ONE.replace('1', "2")).unwrap();
        desk.write("map.txt", ONE_CELL);
        let first = Ran::from(
            desk.command(&["judge", "--input", "map.txt"]).arg(OsStr::from_bytes(name)).output().unwrap(),
        );
        let again = first.stdout.lines().find_map(|line| line.strip_prefix("Again: wallbreak")).unwrap();
        desk.run_under(&["bash", "-c", &format!("\"$0\"{again}")], &desk.command(&[])).exits(1).prints("WA");
    }
}

#[test]
fn a_frame_far_past_an_inherited_stack_limit_gives_no_verdict() {
    let desk = Desk::new();
    let judge = |body: &str| {
        desk.write("a.c", format!("#include <stdio.h>\nint main(void) {{ {body} puts(\"1\"); return 0; }}"));
        under_ulimit(&desk, "-s 8192", &desk.one_cell_command(&["a.c"]))
    };
    if cfg!(target_os = "linux") {
        judge("volatile char table[48 << 20]; table[0] = 1;").exits(3).logs("ulimit -s");
    }
    judge("*(volatile int *) 8 = 1;").exits(1).prints("SIGSEGV");
}

#[test]
#[ignore = "slow"]
fn a_runtimes_own_memory_is_not_the_programs() {
    let java = "class Main { public static void main(String[] a) { new java.util.Scanner(System.in).nextInt(); \
                System.out.println(1); } }";
    for (tool, name, text, limit) in
        [("javac", "Main.java", java, "4M"), ("node", "a.js", "console.log(1)", "16M")]
    {
        if has(tool) {
            let desk = Desk::new();
            desk.write(name, text);
            desk.judge_one_cell(&[name, "--memory-limit", limit]).is("AC");
        }
    }
}
