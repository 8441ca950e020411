//! Problem folders and libraries.

use super::{REFERENCE, WRONG};
use crate::support::{Desk, Judged, has, repo};

fn library() -> Desk {
    let desk = Desk::new();
    for (name, text) in [
        ("metadata.yaml", "\u{feff}title: Largest\r\ntimeLimitMs: 500\r\nmemoryLimitMb: 64\r\n"),
        ("correct.py", REFERENCE),
        ("rejected_text.py", WRONG),
        ("sample_1.in", "2\r\n3 4"),
        ("sample_1.out", "4"),
        ("singlegen_long.py", "print(99)\nprint(*range(1, 100))\n"),
        ("testcase_1.txt", "2\n9 10\n"),
    ] {
        desk.write(&format!("lib/testcase/boj/77/{name}"), text);
    }
    desk.write("right.py", REFERENCE);
    desk
}

#[test]
fn a_number_is_found_in_the_library_and_judged_under_its_limits() {
    if !has("python3") {
        return;
    }
    let desk = library();
    let judged =
        Judged::from(desk.line("judge right.py --problem 77 --library lib --no-bonus --json").exits(0));
    let names: Vec<_> =
        judged.0["cases"].as_array().unwrap().iter().map(|case| case["name"].clone()).collect();
    assert_eq!(names, ["sample_1", "testcase_1", "singlegen_long"]);
    assert_eq!(judged.0["limits"]["cpu_ms"].as_f64(), Some(500.0));
    desk.line("judge right.py --problem 77").exits(2).logs("--library");
    desk.write("wallbreak.toml", "library = \"lib\"\n");
    desk.line("judge right.py --problem 77").exits(0).prints("100 tokens");
    desk.line("judge right.py --problem 78").exits(2).logs("no problem 78");
}

#[test]
fn matrix_holds_correct_and_rejected_programs_to_their_names() {
    if !has("python3") {
        return;
    }
    let desk = library();
    desk.line("matrix lib/testcase/boj/77").exits(0).prints("killed by testcase_1");
    desk.write("lib/testcase/boj/77/rejected_not.py", REFERENCE);
    desk.line("matrix --problem lib/testcase/boj/77").exits(1).prints("SURVIVED");
}

#[test]
fn a_folder_that_cannot_give_a_true_verdict_is_refused() {
    if !has("python3") {
        return;
    }
    for (name, text, cause) in [
        ("metadata.yaml", "isInteractive: true\n", "has no interactor"),
        ("metadata.yaml", "isSpecialJudge: true\n", "no checker"),
        ("metadata.yaml", "timeLimitMs: 2 s\n", "line 1: timeLimitMs"),
    ] {
        let desk = library();
        desk.write(&format!("lib/testcase/boj/77/{name}"), text);
        desk.line("judge right.py --problem 77 --library lib").exits(2).logs(cause);
    }
}

#[test]
#[ignore = "slow"]
fn the_examples_hold_their_programs_to_their_names() {
    if !has("python3") {
        return;
    }
    for example in ["examples/16946", "examples/two-sum"].into_iter().filter(|_| has("g++")) {
        Desk::new().run(&["matrix", "--problem", &repo(example)]).exits(0).prints("3 of 3 programs");
    }
}
