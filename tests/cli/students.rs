//! `judge --students`, scores and groups.

use std::process::Command;

use crate::support::{Desk, Ran, eventually, has, repo};

const RIGHT: &str = "#!/bin/sh\necho 1";

fn judge(desk: &Desk, args: &[&str]) -> Ran {
    desk.one_cell_command(args).output().unwrap().into()
}

/// Programs that print 1, each in several files.
const PROJECTS: [(&str, &[(&str, &str)]); 7] = [
    (
        "g++",
        &[
            (
                "src/my main.cpp",
                "#include <cstdio>\n#include \"one.h\"\nint main() { printf(\"%d\", one(1)); }",
            ),
            ("src/one.cpp", "#include <cmath>\n#include \"one.h\"\nint one(int n) { return cbrt(n); }"),
            ("include/one.h", "int one(int);"),
        ],
    ),
    (
        "gcc",
        &[
            ("main.c", "#include <stdio.h>\nint one(int);\nint main() { printf(\"%d\", one(1)); }"),
            ("one.c", "#include <math.h>\nint one(int n) { return cbrt(n); }"),
        ],
    ),
    (
        "javac",
        &[
            (
                "App.java",
                "package a; import b.One; public class App { public static void main(String[] x) { One.say(); } }",
            ),
            (
                "Renamed.java",
                "package b; public class One { public static void say() { System.out.println(1); } }",
            ),
        ],
    ),
    ("python3", &[("kim's run.py", "from lib.one import ONE\nprint(ONE)"), ("lib/one.py", "ONE = 1")]),
    ("node", &[("src/a.js", "console.log(require('../lib'))"), ("lib/index.js", "module.exports = 1")]),
    (
        "rustc",
        &[
            ("src/main.rs", "mod one;\nfn main() { one::say() }"),
            ("src/one.rs", "pub fn say() { print!(\"1\") }"),
        ],
    ),
    (
        "go",
        &[
            ("a.go", "package main\nfunc main() { say() }"),
            ("b.go", "package main\nimport \"fmt\"\nfunc say() { fmt.Print(1) }"),
        ],
    ),
];

fn builds_together(projects: &[(&str, &[(&str, &str)])]) {
    let desk = Desk::new();
    for (tool, files) in projects.iter().filter(|(tool, _)| has(tool)) {
        files.iter().for_each(|(name, text)| drop(desk.write(&format!("class/{tool}/{name}"), text)));
        desk.judge_one_cell(&["class", "--student", tool]).is("AC").notes("Contest judges take one file");
    }
}

#[test]
fn a_program_is_built_with_its_helper_files() {
    builds_together(&PROJECTS[..5]);
}

#[test]
#[ignore = "slow"]
fn so_is_one_in_rust_go_or_kotlin() {
    builds_together(&PROJECTS[5..]);
    builds_together(&[(
        "kotlinc",
        &[("Run.kt", "fun main() { say() }"), ("One.kt", "fun say() = println(1)")],
    )]);
}

#[test]
fn every_student_has_a_row_a_score_and_a_page_of_their_own() {
    if !has("python3") {
        return;
    }
    let desk = Desk::new();
    desk.write("class/ann/a.py", "print(1)  # ann's secret");
    desk.write("class/bob.py", "x = '<script>'\nprint(1 // 0)");
    desk.write("class/cat/essay.pdf", "");
    desk.write("class/dan/a.py", format!("print(open({:?}).read()[6])", desk.path().join("class/ann/a.py")));
    let args = [
        "class",
        "--students",
        "--csv",
        "class/marks.csv",
        "--html",
        "class.html",
        "--feedback",
        "class/pages",
    ];
    for _ in 0..2 {
        judge(&desk, &args).exits(2).prints("4 students: 1 AC, 2 RE, 1 not judged").prints("only essay.pdf");
    }
    let sheet = desk.read("class/marks.csv");
    assert!(sheet.contains("error,student,score,tests,problem,checksum\r\n"));
    assert!([",ann,100,100,", ",bob,0,0,", ",cat,,,"].iter().all(|cells| sheet.contains(cells)), "{sheet}");
    let page = desk.read("class/pages/bob.html");
    assert!(page.contains(
        r#"<pre class="named" data-line="2">print(1 // 0)</pre><p class="remark">Your program raised `ZeroDivisionError"#
    ));
    assert!(!page.contains("<script>") && !page.contains("secret") && !page.contains("wallbreak-failures"));
    assert!(desk.read("class/pages/cat.html").contains("nothing to judge"));
    assert!(desk.read("class.html").contains("Commonest faults"));

    let again =
        Ran::from(desk.one_cell_command(&["class", "--student", "bob", "--json"]).output().unwrap()).json();
    let again = again["solutions"][0]["counterexample"]["again"].as_str().unwrap();
    desk.run(&again.split(' ').skip(1).map(|word| word.trim_matches('\'')).collect::<Vec<_>>())
        .exits(1)
        .prints("1 student: 1 RE");
    desk.write("class/pages/ann.html", "my own remarks");
    judge(&desk, &args).exits(2).logs("will not replace class/pages/ann.html");
    desk.assert_nothing_is_left();
}

#[test]
fn a_search_with_one_bug_outscores_a_program_that_reads_no_map() {
    let desk = Desk::new();
    desk.write("guess.sh", "#!/bin/sh\nread n m; echo $((n + m - 1))");
    let args = ["judge", "--score", "--group", "samples,small", "--no-shrink", "--no-audit", "--json"];
    let scores = desk
        .run(&[&args[..], &["guess.sh", &repo("solutions/wrong_answer/short_lengths.c")]].concat())
        .json();
    assert_eq!([&scores["solutions"][0]["score"], &scores["solutions"][1]["score"]], [0, 50]);
    desk.run(&["judge", "guess.sh", "--group", "tiny"]).exits(2).logs("the groups are samples, small");
}

#[test]
fn marking_one_student_again_keeps_the_sheet_of_the_class() {
    let desk = Desk::new();
    desk.write("class/ann.py", "print(1)");
    desk.write("class/bo.py", "print(1)");
    judge(&desk, &["class", "--students", "--csv", "marks.csv"]).exits(0);
    let sheet = desk.read("marks.csv");
    judge(&desk, &["class", "--student", "bo", "--csv", "marks.csv"]).logs("who were not judged this time");
    assert_eq!(desk.read("marks.old1.csv"), sheet);
}

#[test]
fn an_edited_sheet_is_not_replaced_and_a_released_one_is_kept() {
    let desk = Desk::new();
    desk.write("a.sh", RIGHT);
    desk.write("b.sh", RIGHT);
    let args = ["a.sh", "b.sh", "--csv", "marks.csv"];
    let released = std::fs::read_to_string(repo("tests/released/0.1.0/report.csv")).unwrap();
    desk.write("marks.csv", &released);
    judge(&desk, &args).exits(0).logs("kept as marks.old1.csv");
    assert_eq!(desk.read("marks.old1.csv"), released);
    let sheet = desk.read("marks.csv");
    for edited in [
        sheet.replacen("AC", "WA", 1),
        sheet.split_inclusive('\n').take(2).collect(),
        format!("{sheet}mean\r\n"),
    ] {
        desk.write("marks.csv", &edited);
        judge(&desk, &args).exits(2).logs("it has been edited");
        assert_eq!(desk.read("marks.csv"), edited);
    }
}

#[test]
fn ctrl_c_ends_the_wait_for_a_pipes_reader() {
    let desk = Desk::new();
    desk.write("a.sh", RIGHT);
    assert!(Command::new("mkfifo").arg(desk.path().join("pipe")).status().unwrap().success());
    let mut command = desk.one_cell_command(&["a.sh", "--junit", "before.xml", "--csv", "pipe"]);
    let mut child =
        command.stdout(std::process::Stdio::null()).stderr(std::process::Stdio::null()).spawn().unwrap();
    eventually("it judged", || desk.path().join("before.xml").exists());
    rustix::process::kill_process(rustix::process::Pid::from_child(&child), rustix::process::Signal::INT)
        .unwrap();
    eventually("it ended", || child.try_wait().unwrap().is_some());
    assert_eq!(child.wait().unwrap().code(), Some(130));
}

#[test]
fn recipes_that_repeat_their_maps_earn_a_warning() {
    let desk = Desk::new();
    desk.write("a.sh", "#!/bin/sh\necho 3");
    desk.write(
        "r.toml",
        "version = 1\n[[recipe]]\nname = 's'\nfamily = 'random'\nrows = 2\ncols = 2\ndensity = 0\ncount = 4",
    );
    desk.run(&["judge", "a.sh", "--recipes", "r.toml"]).exits(0).logs("3 of 4 maps repeat an earlier one");
}

#[test]
fn what_an_earlier_run_left_in_the_class_is_no_student() {
    let desk = Desk::new();
    desk.write("class/kim.sh", "#!/bin/sh\necho 0");
    desk.write("class/kim.sh~", RIGHT);
    desk.write("class/lee.sh", RIGHT);
    let start = ["judge", "class", "--students", "--group", "samples", "--no-shrink"];
    let outputs = ["--failures", "class/out", "--csv", "class/marks.csv", "--feedback", "class/pages"];
    desk.run(&[&start[..], &outputs].concat()).prints("2 students");
    desk.run(&start).prints("2 students").logs("kim.sh~");
}
