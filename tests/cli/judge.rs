//! `judge`: verdicts, the choice of cases, and the contract of its output.

use serde_json::{Value, json};

use crate::support::{Desk, Judged, ONE_CELL, Ran, repo};

pub const RIGHT: &str = "solutions/accepted/bfs.c";
pub const SHARED_VISITED: &str = "solutions/wrong_answer/shared_visited.rs";

fn names(solution: &Value) -> Vec<String> {
    solution["cases"]
        .as_array()
        .unwrap()
        .iter()
        .map(|case| case["name"].as_str().unwrap().to_owned())
        .collect()
}

#[test]
fn a_right_program_passes_the_whole_suite_with_the_contracts_fields() {
    let report = Desk::new().run(&["judge", &repo(RIGHT), "--json"]).exits(0).json();
    assert_eq!((&report["schema"], &report["seed"], &report["error"]), (&json!(1), &json!(1), &json!(null)));
    assert_eq!(
        (&report["suite"]["version"], report["suite"]["sha256"].as_str().unwrap().len()),
        (&json!(2), 64)
    );
    let solution = &report["solutions"][0];
    let expected = json!({"language": "c", "verdict": "AC", "passed": true, "error": null, "notes": [],
        "counterexample": null, "diagnosis": null, "audit": "not_audited", "findings": []});
    for (field, value) in expected.as_object().unwrap() {
        assert_eq!(solution.get(field), Some(value), "{field}");
    }
    assert_eq!(
        (&solution["limits"]["cpu_ms"], &solution["limits"]["memory_kib"]),
        (&json!(2000), &json!(196_608))
    );
    assert_eq!(solution["runs"], names(solution).len());
    assert_eq!(names(solution)[..2], ["sample-1", "sample-2"]);
    let last = solution["cases"].as_array().unwrap().last().unwrap();
    assert!(
        ["cpu_ms", "wall_ms", "memory_kib"].iter().all(|figure| last[figure].as_f64().unwrap() > 0.0),
        "{last}"
    );
}

#[test]
fn the_first_failing_case_is_the_same_at_any_number_of_jobs() {
    let cases = |jobs| {
        names(
            &Judged::from(Desk::new().run(&[
                "judge",
                &repo(SHARED_VISITED),
                "--json",
                "--no-shrink",
                "-j",
                jobs,
            ]))
            .is("WA")
            .0,
        )
    };
    assert_eq!(cases("1"), cases("8"));
}

#[test]
fn an_earlier_slow_failure_outranks_a_later_quick_one() {
    let desk = Desk::new();
    for (name, input) in [("1", "slow"), ("2", "quick")] {
        desk.write(&format!("cases/{name}.in"), input);
        desk.write(&format!("cases/{name}.ans"), "ok");
    }
    let judge = |more: &[&str]| {
        let program = ["--", "sh", "-c", "[ $(cat) = quick ] && exit 1; sleep 0.3; echo wrong"];
        Judged::from(
            desk.run(&[&["judge", "--cases", "cases", "-j", "2", "--json"], more, &program].concat())
                .exits(1),
        )
        .is("WA")
        .0
    };
    assert_eq!(names(&judge(&[])), ["1"]);
    assert_eq!(judge(&["--keep-going"])["cases"][1]["verdict"], "RE");
}

#[test]
fn the_printed_command_repeats_the_failure() {
    let desk = Desk::new();
    desk.write("it's mine/Main.rs", std::fs::read(repo(SHARED_VISITED)).unwrap());
    let first =
        Judged::from(desk.run(&["judge", "it's mine/Main.rs", "--time-limit", "1.5", "--json"]).exits(1)).0;
    let found = &first["counterexample"];
    assert!(found["path"].as_str().unwrap().starts_with("wallbreak-failures/it's mine/Main.rs/"));
    assert_eq!(desk.read(found["path"].as_str().unwrap()), found["input"]);
    let words = shlex::split(found["again"].as_str().unwrap()).unwrap();
    let again: Vec<&str> = words[1..].iter().map(String::as_str).chain(["--json"]).collect();
    let second = Judged::from(desk.run(&again).exits(1)).is("WA").0;
    assert_eq!((&second["counterexample"]["input"], &second["limits"]), (&found["input"], &first["limits"]));
}

#[test]
fn a_pasted_map_reaches_the_program_in_the_strict_format() {
    let desk = Desk::new();
    let args = ["judge", "--input", "-", "--", "sh", "-c", "cat > fed; echo 3"];
    desk.run_with_stdin(&args, "\u{feff}2 2\r\n0 1 \r\n1 0").exits(0);
    assert_eq!(desk.read("fed"), "2 2\n01\n10\n");
    desk.run_with_stdin(&args, "2 2\n01\n1x\n").exits(2).logs("<stdin>:3:2");
}

#[test]
fn another_problems_cases_are_judged_with_a_short_diff() {
    let desk = Desk::new();
    let numbers: String = (1..=5000).map(|number| format!("{number}\n")).collect();
    desk.write("cases/echo.in", &numbers);
    desk.write("cases/echo.out", &numbers);
    desk.run(&["judge", "--cases", "cases", "--", "cat"]).exits(0);
    let wrong = desk
        .run(&["judge", "--cases", "cases", "--", "sed", "s/^4000$/oops/"])
        .exits(1)
        .prints("- 4000")
        .prints("+ oops");
    assert!(wrong.stdout.lines().count() < 40, "{}", wrong.stdout);
}

#[test]
fn exact_comparison_minds_spacing() {
    let desk = Desk::new();
    desk.judge_one_cell(&["--", "printf", " 1"]).is("AC");
    desk.judge_one_cell(&["--compare", "exact", "--", "printf", "1"]).is("WA").notes("spacing");
    desk.judge_one_cell(&["--compare", "exact", "--", "echo", "1"]).is("AC");
}

#[test]
fn a_wrong_answer_file_is_pointed_out_and_not_shrunk() {
    let desk = Desk::new();
    desk.write("cases/a.in", ONE_CELL);
    desk.write("cases/a.out", "2\n");
    Judged::from(desk.run(&["judge", &repo(RIGHT), "--cases", "cases", "--json"]))
        .is("WA")
        .notes("the reference says 1");
}

#[test]
fn the_data_of_a_problem_without_breaks_is_not_shrunk_with_our_answers() {
    let desk = Desk::new();
    for (name, input, answer) in
        [("a", "2 3\n000\n000\n", "4"), ("b", "1 3\n010\n", "-1"), ("c", "1 4\n0100\n", "-1")]
    {
        desk.write(&format!("cases/{name}.in"), input);
        desk.write(&format!("cases/{name}.out"), answer);
    }
    let solution =
        Judged::from(desk.run(&["judge", "--cases", "cases", "--json", "--", "echo", "-1"])).is("WA").0;
    assert_eq!(
        (&solution["counterexample"]["input"], &solution["problem"]),
        (&json!("2 3\n000\n000\n"), &json!(null))
    );
    assert_eq!(solution["reasons"], json!([]));
}

#[test]
fn having_nothing_to_run_is_an_error_and_never_a_pass() {
    let desk = Desk::new();
    desk.write("empty/readme.md", "");
    desk.run(&["judge", &repo(RIGHT), "--cases", "empty"]).exits(2).logs("empty");
    desk.run(&["judge", "empty"]).exits(2).logs("no program");
    let report = desk.run(&["judge", &repo(RIGHT), "--only", "nothing*", "--json"]).exits(2).json();
    assert!(report["error"].as_str().unwrap().contains("matches no case"));
    assert!(
        desk.run(&["judge", "--json", "--time-limit", "soon", "x.c"]).exits(2).json()["error"]
            .as_str()
            .unwrap()
            .contains("--time-limit")
    );
}

#[test]
fn shards_cover_the_cases_once_and_an_empty_one_passes() {
    let desk = Desk::new();
    let shard = |shard| {
        names(
            &Judged::from(
                desk.run(&["judge", &repo(RIGHT), "--only", "sample-*", "--json", "--shard", shard]).exits(0),
            )
            .0,
        )
    };
    assert_eq!([shard("1/3"), shard("2/3"), shard("3/3")], [vec!["sample-1"], vec!["sample-2"], vec![]]);
    desk.run(&["judge", &repo(RIGHT), "--shard", "0/3"]).exits(2);
}

#[test]
fn a_failure_of_the_harness_is_exit_3_and_no_verdict() {
    let desk = Desk::new();
    let ran = Ran::from(
        desk.command(&["judge", &repo(RIGHT), "--json"]).env("TMPDIR", "/dev/null/tmp").output().unwrap(),
    );
    assert_eq!(ran.exits(3).logs("TMPDIR").json()["solutions"], json!([]));
}

#[test]
fn a_failure_that_cannot_be_saved_is_still_shown() {
    let args = ["judge", "--failures", "/dev/null/failures", "--", "echo", "7"];
    Desk::new().run(&args).exits(1).prints("WA").logs("not saved");
}
