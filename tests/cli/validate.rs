//! `wallbreak validate`.

use crate::support::{Desk, repo};

const MAP: &str = "2 4\n0110\n0010\n";

#[test]
fn the_committed_cases_are_valid() {
    Desk::new().run(&["validate", &repo("cases")]).exits(0).prints("Valid");
}

#[test]
fn every_bad_file_is_named_with_its_line_and_cause() {
    let desk = Desk::new();
    for (name, input, answer) in [
        ("good", MAP, " 5 \r\n"),
        ("crlf", "2 4\r\n0110\r\n0010\r\n", "6\n"),
        ("short", "2 4\n0110\n001\n", "5\n"),
        ("wrong", MAP, "\n-1\n"),
        ("twice", MAP, "5\n-1\n"),
        ("empty", MAP, ""),
        ("marked", MAP, "\u{feff}5\n"),
    ] {
        desk.write(&format!("d/{name}.in"), input);
        desk.write(&format!("d/{name}.ans"), answer);
    }
    desk.write("d/unanswered.in", MAP);
    desk.write("d/lost.out", "5\n");
    let ran = desk.run(&["validate", "d"]).exits(1);
    let expected = [
        "d/crlf.in:1:4: not the strict format: a carriage return",
        "d/crlf.ans:1: the answer is 6, but the reference gives 5",
        "d/empty.ans:1: the answer is missing",
        "d/marked.ans:1: UTF-16 or a byte order mark",
        "d/short.in:3:4: this row has length 3",
        "d/twice.ans:2: unexpected \"-1\" after the answer",
        "d/wrong.ans:2: the answer is -1, but the reference gives 5",
        "d/lost.out: an answer with no .in file",
        "8 bad files: 8 inputs and 6 answers checked",
    ];
    assert_eq!(ran.stdout.lines().count(), expected.len(), "{}", ran.stdout);
    for (line, start) in ran.stdout.lines().zip(expected) {
        assert!(line.starts_with(start), "{line}");
    }
}

#[test]
fn a_single_file_is_checked_with_the_answer_beside_it() {
    let desk = Desk::new();
    desk.write("map.txt", MAP);
    desk.run(&["validate", "map.txt"]).exits(0).prints("1 input and 0 answers");
    desk.write("map.out", "4\n");
    desk.run(&["validate", "map.txt"]).exits(1).prints("map.out:1: the answer is 4");
}

#[test]
fn a_shell_pattern_that_matches_answers_too_checks_each_case_once() {
    let desk = Desk::new();
    desk.write("1.in", MAP);
    desk.write("1.out", "5\n");
    desk.run(&["validate", "1.in", "1.out"]).exits(0).prints("1 input and 1 answer");
    desk.run(&["validate", "1.out"]).exits(0).prints("1 input and 1 answer");
}

#[test]
fn a_generated_dataset_that_has_lost_files_is_not_passed_in_silence() {
    let desk = Desk::new();
    desk.write(
        "r.toml",
        "version = 1\n[[recipe]]\nname = 'r'\nfamily = 'empty'\nrows = 2\ncols = 2\ncount = 3",
    );
    let generate = |format| desk.run(&["generate", "--recipes", "r.toml", "--out", "d", "--format", format]);
    generate("dmoj").exits(0).prints("repeated maps 2 cases");
    desk.run(&["generate", "--check", "d"]).exits(2).logs("use `wallbreak validate`");
    desk.write("d/init.yml", desk.read("d/init.yml").replace("2-r-02.in", "nope.in"));
    desk.run(&["validate", "d"]).exits(1).prints("d/init.yml:4: there is no file nope.in");

    std::fs::remove_dir_all(desk.path().join("d")).unwrap();
    generate("numbered").exits(0);
    assert_eq!(desk.run(&["validate", "d/1.in", "d/1.out", "d/wallbreak-manifest"]).exits(0).stderr, "");
    for lost in ["d/1.out", "d/3.in", "d/3.out"] {
        std::fs::remove_file(desk.path().join(lost)).unwrap();
    }
    desk.run(&["validate", "d"]).exits(0).logs("an answer file, but not d/1.in").logs("1.out, 3.in, 3.out");
}

#[test]
fn stdin_is_held_to_the_strict_format() {
    let desk = Desk::new();
    desk.run_with_stdin(&["validate", "-"], MAP).exits(0);
    desk.run_with_stdin(&["validate", "-"], MAP.trim_end()).exits(1).prints("<stdin>:3:5: ");
}

#[test]
fn a_path_with_nothing_to_check_is_an_error_and_hides_no_other_fault() {
    let desk = Desk::new();
    desk.write("notes/readme.txt", "");
    desk.write("bad\x1b[2J.in", "x");
    assert_eq!(desk.run(&["validate", "notes"]).exits(2).logs("notes: no cases").stdout, "");
    let ran = desk.run(&["validate", "missing", "."]).exits(2).logs("missing: No such file");
    ran.prints("bad\\u{1b}[2J.in:1:1: ");
}

#[test]
fn other_layouts_are_read_and_strays_are_named() {
    for [input, answer] in
        [["1.in", "1.a"], ["01", "01.a"], ["input1.txt", "output1.txt"], ["in/1.txt", "out/1.txt"]]
    {
        let desk = Desk::new();
        desk.write(&format!("d/{input}"), "1 1\n0\n");
        desk.write(&format!("d/{answer}"), "2\n");
        desk.write("d/2.result", "1\n");
        let fault = format!("d/{answer}:1: the answer is 2");
        desk.run(&["validate", "d"]).exits(1).prints(&fault).logs("left out: d/2.result");
        if !input.contains('/') {
            desk.run(&["validate", &format!("d/{input}"), &format!("d/{answer}")])
                .exits(1)
                .prints(&fault)
                .prints("1 bad file");
        }
    }
}

#[test]
fn an_answer_is_faulted_for_what_the_tolerance_or_the_checker_refuses() {
    let desk = Desk::new();
    desk.write("d/1.in", "3\n");
    desk.write("d/1.out", "0.3333333\n6\n");
    desk.write("third.py", "print(1 / int(input()), 5)\n");
    let validate = |option, value| desk.run(&["validate", "d", "--reference", "third.py", option, value]);
    validate("--tolerance", "1e-6").exits(1).prints("1.out:2: the answer is 6, but the reference gives 5");
    desk.write("silent.py", "import sys\nsys.exit(int(open(sys.argv[2]).read().split()[1] != '5'))\n");
    validate("--checker", "silent.py").exits(1).prints("the checker says: rejected, with exit code 1");
    desk.write("broken.py", "int('x')\n");
    validate("--checker", "broken.py").exits(2).logs("ValueError");
}
