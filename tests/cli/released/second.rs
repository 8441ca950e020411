//! What release de48731 stored.

use sha2::{Digest, Sha256};

use super::desk_of;
use crate::support::{Desk, Judged, repo};

fn desk() -> Desk {
    desk_of("de48731")
}

#[test]
fn the_three_suites_keep_their_hashes() {
    let desk = desk();
    for row in desk.read("suites.txt").lines() {
        let [problem, version, suite, lock] = Vec::from_iter(row.split(' '))[..] else { panic!("{row}") };
        let report = desk
            .line(&format!("judge class/student-a.c --problem {problem} --only sample-1 --no-shrink --json"))
            .json();
        assert_eq!(
            (report["suite"]["version"].to_string(), &report["suite"]["sha256"]),
            (version.into(), &suite.into())
        );
        // Other tests hold each lock file to the bytes of its cases.
        let name = if problem == "2206" { "cases" } else { problem };
        let hash = Sha256::digest(std::fs::read(repo(&format!("cases/{name}.lock"))).unwrap());
        assert_eq!(hash.iter().map(|byte| format!("{byte:02x}")).collect::<String>(), lock, "{problem}");
    }
}

#[test]
fn a_problem_folders_saved_failure_is_replayed() {
    let solution =
        Judged::from(desk().line("fuzz from_zero.c --problem largest --runs 1 --no-shrink --json"))
            .is("WA")
            .0;
    assert_eq!((solution["runs"].as_u64(), solution["search"]["replayed"].as_u64()), (Some(0), Some(1)));
    let again = "judge from_zero.c --cases wallbreak-failures/largest-f7804477/from_zero.c --problem largest --no-shrink";
    desk().line(again).exits(1).prints("cf1f2f9e");
}

#[test]
fn a_problem_folder_and_its_recipes_give_the_same_cases() {
    let desk = desk();
    let manifest = desk.read("dataset/wallbreak-manifest");
    desk.line("generate --problem largest --recipes recipes.toml --out dataset").exits(0);
    assert_eq!(desk.read("dataset/wallbreak-manifest"), manifest);
    desk.line("generate --problem largest --out suite").exits(0);
    assert_eq!(desk.read("suite/wallbreak-manifest"), desk.read("largest.manifest"));
}

#[test]
fn a_class_sheet_and_its_pages_are_known_as_ours_and_the_sheet_keeps_its_marks() {
    let desk = desk();
    let marks = |sheet: String| {
        let mut reader = csv::Reader::from_reader(sheet.as_bytes());
        let headings = reader.headers().unwrap().clone();
        let steady =
            |(heading, _): &(&str, &str)| !["cpu_ms", "memory_kib", "checksum", "reason"].contains(heading);
        let cells = |row: csv::StringRecord| {
            Vec::from_iter(
                headings.iter().zip(&row).filter(steady).map(|(heading, cell)| format!("{heading}={cell}")),
            )
        };
        Vec::from_iter(reader.records().map(|row| cells(row.unwrap())))
    };
    let released = marks(desk.read("marks.csv"));
    let ran = desk
        .line("judge class --students --group samples --csv marks.csv --html class.html --feedback pages");
    assert_eq!(ran.exits(1).stderr, "");
    for (now, released) in marks(desk.read("marks.csv")).iter().zip(&released) {
        assert!(now.starts_with(released), "{now:?}, and before {released:?}");
    }
    assert!(released.len() == 2 && desk.read("pages/student-b.html").contains("thick-break"));
}
