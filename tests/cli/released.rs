//! What a release stored or printed, kept in tests/released/, must go on working.

mod second;

use serde_json::Value;

use crate::support::{Desk, Judged, has, repo};

/// Fields that depend on the machine or on the moment, or that a later suite may change.
const VARYING: [&str; 9] = [
    "wall_ms",
    "elapsed_ms",
    "sandbox",
    "compile_message",
    "cache",
    "toolchain",
    "suite",
    "cpu_ms",
    "memory_kib",
];

/// Shrinking keeps a failure's symptom, so it ends on another map than the release did.
const OF_THE_SHRUNK_MAP: [&str; 5] = [
    "notes",
    "counterexample.input",
    "counterexample.expected",
    "counterexample.actual",
    "counterexample.path",
];

fn desk() -> Desk {
    desk_of("0.1.0")
}

/// A desk that holds a copy of a release's files.
fn desk_of(release: &str) -> Desk {
    let (desk, root) = (Desk::new(), repo(&format!("tests/released/{release}")));
    for file in walkdir::WalkDir::new(&root).into_iter().flatten().filter(|file| file.path().is_file()) {
        let name = file.path().strip_prefix(&root).unwrap().to_str().unwrap();
        desk.write(name, std::fs::read(file.path()).unwrap());
    }
    desk
}

fn words(command: &str) -> Vec<&str> {
    command.split(' ').collect()
}

/// Fields may be added. None may go, or change its value or its type.
fn assert_holds(now: &Value, released: &Value, place: &str, varies: bool) {
    match (now, released) {
        (Value::Object(now), Value::Object(released)) => {
            for (key, value) in released {
                let place = format!("{place}.{key}");
                let varies = varies || VARYING.contains(&&**key) && !place.contains(".limits.");
                let varies = varies
                    || place
                        .strip_prefix("judge.solutions.")
                        .is_some_and(|field| OF_THE_SHRUNK_MAP.contains(&field));
                assert_holds(
                    now.get(key).unwrap_or_else(|| panic!("{place} is gone")),
                    value,
                    &place,
                    varies,
                );
            }
        }
        (Value::Array(now), Value::Array(released)) if !varies => {
            assert_eq!(now.len(), released.len(), "{place}");
            now.iter().zip(released).for_each(|(now, released)| assert_holds(now, released, place, false));
        }
        _ if varies => assert_eq!(std::mem::discriminant(now), std::mem::discriminant(released), "{place}"),
        _ => assert_eq!(now, released, "{place}"),
    }
}

#[test]
fn every_json_field_keeps_its_value() {
    for (name, command) in [
        ("judge", "judge programs --only sample-*"),
        ("fuzz", "fuzz programs/accepted/right.c --seed 5 --runs 200 --max-size 9 -j 1"),
        ("matrix", "matrix programs --cases dataset --keep-going"),
        ("audit", "audit requeue.py"),
        ("error", "judge missing.c --recipes recipes.toml"),
        ("doctor", "doctor --language shell"),
    ] {
        if name != "audit" || has("python3") {
            let desk = desk();
            let released = serde_json::from_str(&desk.read(&format!("json/{name}.json"))).unwrap();
            assert_holds(&desk.run(&words(&format!("{command} --json"))).json(), &released, name, false);
        }
    }
}

#[test]
fn recipes_give_the_same_bytes_and_a_dataset_is_still_known_as_ours() {
    let desk = desk();
    let manifest = desk.read("dataset/wallbreak-manifest");
    desk.run(&words("validate dataset dataset.zip")).exits(0).prints("10 inputs and 10 answers");
    desk.run(&words("generate --recipes recipes.toml --out dataset")).exits(0);
    assert_eq!(desk.read("dataset/wallbreak-manifest"), manifest);
    desk.run(&words("generate --recipes recipes.toml --out dataset.zip --format dmoj")).exits(0);
}

#[test]
fn every_locked_case_keeps_its_name_bytes_and_answer() {
    // Other tests hold today's lock file to the recipes.
    let now = std::fs::read_to_string(repo("cases/cases.lock")).unwrap();
    let released = desk().read("cases.lock");
    let rows: Vec<&str> = released.lines().skip(4).collect();
    assert_eq!(rows.len(), 136);
    for row in rows {
        assert!(now.lines().any(|line| line == row), "{row}");
    }
}

#[test]
fn the_cases_folder_still_passes_its_check() {
    let desk = desk();
    let lock = desk.read("cases.lock");
    desk.write("cases/cases.lock", &lock);
    for name in lock.lines().skip(4).filter_map(|row| row.split(' ').next()) {
        for file in ["in", "out"].map(|extension| format!("cases/{name}.{extension}")) {
            if let Ok(bytes) = std::fs::read(repo(&file)) {
                desk.write(&file, bytes);
            }
        }
    }
    desk.run(&words("generate --check")).exits(0).prints("the cases in cases");
}

#[test]
fn the_configuration_is_read_whole() {
    let desk = desk();
    desk.write("one.shell", "[ $LIMIT = 200 ] && echo 1");
    assert_eq!(desk.judge_one_cell(&["one.shell"]).is("AC").0["limits"]["cpu_ms"], 7000);
}

#[test]
fn saved_failures_are_replayed_from_where_they_were_saved() {
    let replay = desk().run(&words("fuzz programs/wrong_answer/tunnels.c --runs 1 --json"));
    let solution = Judged::from(replay).is("WA").0;
    assert_eq!((solution["runs"].as_u64(), solution["search"]["replayed"].as_u64()), (Some(0), Some(1)));
}

#[test]
fn earlier_reports_are_replaced_and_the_sheet_keeps_its_columns() {
    let desk = desk();
    let heading = desk.read("report.csv").lines().next().unwrap().to_owned();
    let reports = "--csv report.csv --html report.html --junit report.xml";
    desk.run(&words(&format!("judge programs/accepted --only sample-1 {reports}"))).exits(0);
    assert!(desk.read("report.csv").starts_with(&heading));
    for report in ["report.csv", "report.html", "report.xml"] {
        assert!(
            desk.read(report).contains("right.c") && !desk.read(report).contains("tunnels.c"),
            "{report}"
        );
    }
}
