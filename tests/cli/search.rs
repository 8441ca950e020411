//! `wallbreak search`.

use std::fs;

use crate::support::{Desk, repo};

#[test]
#[ignore = "slow"]
fn the_search_writes_the_committed_files_again() {
    let desk = Desk::new();
    for entry in
        walkdir::WalkDir::new(repo("generators")).into_iter().flatten().filter(|entry| entry.path().is_file())
    {
        let text =
            if entry.file_name() == "searched.toml" { Vec::new() } else { fs::read(entry.path()).unwrap() };
        desk.write(entry.path().strip_prefix(repo("")).unwrap().to_str().unwrap(), text);
    }
    desk.write("cases/notes.txt", "mine");

    desk.run(&["search", "--write"]).exits(0).prints("single-cell/zero: found 1");
    for file in ["generators/searched.toml", "cases/cases.lock", "cases/sample-1.in"] {
        let committed = fs::read_to_string(repo(file)).unwrap();
        assert!(
            desk.read(file) == committed,
            "{file} differs: run `wallbreak search --write` if that is meant"
        );
    }
    assert_eq!(desk.read("cases/notes.txt"), "mine");
}

#[test]
fn writing_outside_a_checkout_is_refused_before_the_search() {
    let desk = Desk::new();
    let ran = desk.run(&["search", "--write"]).exits(2).logs("at the top of a checkout");
    assert!(!ran.stderr.contains("Searching") && fs::read_dir(desk.path()).unwrap().next().is_none());
}

#[test]
#[ignore = "slow"]
fn only_the_suite_kills_every_model() {
    let rates = Desk::new().run(&["search", "--rates"]).exits(0).stdout;
    let perfect: Vec<_> = rates.lines().skip(1).map(|row| row.contains("(100%)")).collect();
    assert_eq!(perfect, [true, false, false, false], "{rates}");
}
