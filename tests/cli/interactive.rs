//! Interactive problems: a verdict follows from what the two programs wrote, and not from which was quicker.

use serde_json::json;

use crate::support::{Desk, Judged, Ran, has, repo};

/// Sends the case's number, and wants its double.
const DOUBLES: &str = "read n < \"$1\"; echo $n; read reply || { echo 'no reply' >&2; exit 1; }
[ \"$reply\" = $((2 * n)) ] || { echo \"wanted $((2 * n))\" >&2; exit 1; }";
const RIGHT: &str = "read n; echo $((2 * n))";

fn run(interactor: &str, (name, solution): (&str, &str), options: &[&str]) -> Ran {
    let desk = Desk::new();
    desk.write("interactor.sh", format!("#!/bin/sh\n{interactor}\n"));
    desk.write(name, solution);
    desk.write("cases/1.in", "21\n");
    let start = ["judge", name, "--interactor", "interactor.sh", "--cases", "cases", "--no-shrink"];
    let ran = desk.run(&[&start[..], &["--time-limit", "300ms", "--output-limit", "64K"], options].concat());
    desk.assert_nothing_is_left();
    ran
}

fn judge(interactor: &str, solution: &str) -> Judged {
    run(interactor, ("sol.sh", &format!("#!/bin/sh\n{solution}\n")), &["--json"]).into()
}

#[test]
fn the_interactor_decides_and_its_words_are_shown_with_the_exchange() {
    judge(DOUBLES, RIGHT).is("AC");
    let ran = run(DOUBLES, ("sol.sh", "#!/bin/sh\nread n; echo 1234"), &[]).exits(1);
    let ran = ran.prints("wanted 42").prints("interactor:  21").prints("solution:    1234");
    assert!(!ran.stdout.contains("printed nothing"), "{}", ran.stdout);
    let exchange = &judge(DOUBLES, "read n; echo 0").0["counterexample"]["exchange"];
    let lines = json!([{"from": "interactor", "text": "21"}, {"from": "solution", "text": "0"}]);
    assert_eq!(*exchange, json!({"earlier_lines": 0, "lines": lines}));
}

#[test]
fn a_rejection_stands_whatever_the_solution_does_next() {
    let slow = DOUBLES.replace("read reply", "sleep 0.2; read reply");
    for interactor in [DOUBLES, &slow] {
        for next in ["exit 3", "kill -SEGV $$", "read more || exit 1", "sleep 9", "yes | head -c 999999"] {
            judge(interactor, &format!("read n; echo 0; {next}")).is("WA").notes("wanted 42");
        }
    }
}

#[test]
fn a_crash_before_the_answer_is_a_crash_and_a_clean_exit_is_for_the_interactor_to_judge() {
    judge(DOUBLES, "exit 3").is("RE");
    judge(DOUBLES, "read n; exec >&-; sleep 0.3; exit 3").is("RE");
    judge(DOUBLES, "exit 0").is("WA").notes("no reply");
    judge(DOUBLES, &format!("{RIGHT}; exit 3")).is("RE");
}

#[test]
fn neither_is_killed_for_writing_to_one_that_has_ended() {
    judge(&format!("{DOUBLES}; sleep 0.1; echo thanks"), RIGHT).is("AC");
    judge(DOUBLES, &format!("{RIGHT}; sleep 0.1; echo bye")).is("AC");
    judge("echo 20; echo 22; exec >&-; read sum; [ $sum = 42 ]", "echo $(($(paste -sd+ -)))").is("AC");
}

#[test]
fn only_the_solution_is_charged() {
    judge(&format!("sleep 2; {DOUBLES}"), RIGHT).is("AC");
}

#[test]
fn floods_and_deadlocks_end() {
    judge("cat > /dev/null", "yes | head -c 999999").is("OLE");
    let stuck = judge(DOUBLES, "read n; read more").is("TLE").notes("waiting for the other");
    assert!(!stuck.0["notes"].to_string().contains("Flush"));
}

#[test]
#[ignore = "slow"]
fn a_solution_that_spins_or_sleeps_runs_out_of_time() {
    for rest in ["while :; do :; done", "sleep 20"] {
        judge(DOUBLES, rest).is("TLE");
    }
}

#[test]
fn flushing_is_advised_only_where_it_helps() {
    let source = |steps: &str| {
        format!("#include <stdio.h>\nint main(void) {{ int n; scanf(\"%d\", &n); {steps} return 0; }}")
    };
    let (answer, wait) = ("printf(\"%d\\n\", 2 * n);", "scanf(\"%d\", &n);");
    let judge = |steps: String| Judged::from(run(DOUBLES, ("sol.c", &source(&steps)), &["--json"])).is("TLE");
    judge(format!("{answer} {wait}")).notes("Flush");
    assert!(!judge(format!("{wait} {answer}")).0["notes"].to_string().contains("Flush"));
}

#[test]
fn an_interactors_own_failure_is_no_verdict() {
    for failure in ["exit 3", "kill -SEGV $$"] {
        let ran = run(
            &format!("echo 21; echo broken >&2; {failure}"),
            ("sol.sh", &format!("#!/bin/sh\n{RIGHT}")),
            &[],
        );
        ran.exits(2).logs("the interactor interactor.sh ended with").logs("broken");
    }
}

#[test]
fn a_checker_judges_what_the_interactor_wrote_down() {
    let desk = Desk::new();
    desk.write("interactor.sh", "#!/bin/sh\ncat \"$1\"; read reply; echo $reply > \"$2\"");
    desk.write("checker.sh", "#!/bin/sh\ncmp -s \"$2\" \"$3\" || { echo differs >&2; exit 1; }");
    desk.write("cases/1.in", "21\n");
    desk.write("cases/1.out", "42\n");
    for (solution, verdict) in [(RIGHT, "AC"), ("echo 0", "WA")] {
        desk.write("sol.sh", format!("#!/bin/sh\n{solution}"));
        let options =
            ["--interactor", "interactor.sh", "--checker", "checker.sh", "--cases", "cases", "--json"];
        Judged::from(desk.run(&[&["judge", "sol.sh"], &options[..]].concat())).is(verdict);
    }
}

#[test]
#[ignore = "slow"]
fn the_example_holds_its_programs_to_their_names_and_can_be_fuzzed() {
    if !has("python3") {
        return;
    }
    let (desk, problem) = (Desk::new(), repo("examples/heavy-coin"));
    desk.run(&["matrix", "--problem", &problem, "--only", "sample*", "--only", "generator-0*"]).exits(0);
    let wrong = format!("{problem}/rejected_halves.py");
    let ran = desk.run(&["fuzz", &wrong, "--problem", &problem, "--seed", "1"]).exits(1);
    assert!(!ran.prints("more than 7 weighings").stdout.contains("spacing"));
}
