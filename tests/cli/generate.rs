//! `wallbreak generate`.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use rustix::process::{Pid, Signal, kill_process};
use walkdir::WalkDir;

use crate::support::{self, Desk, Ran};

const FORMATS: [&str; 6] = ["plain", "hydro", "icpc-legacy", "icpc-2025", "dmoj", "numbered"];

const RANDOM: &str = "version = 1
[[recipe]]
name = 'r'
family = 'random'
rows = [2, 8]
cols = 8
density = [0.1, 0.4]
count = 12
";

/// A desk with twelve small cases in r.toml.
fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("r.toml", RANDOM);
    desk
}

fn generate(desk: &Desk, args: &[&str]) -> Ran {
    desk.run(&[&["generate", "--recipes", "r.toml"], args].concat())
}

/// Every file at or under `path`.
fn contents(path: &Path) -> BTreeMap<String, Vec<u8>> {
    let files =
        WalkDir::new(path).into_iter().map(Result::unwrap).filter(|entry| entry.file_type().is_file());
    let name = |file: &Path| file.strip_prefix(path).unwrap().display().to_string();
    files.map(|entry| (name(entry.path()), fs::read(entry.path()).unwrap())).collect()
}

fn names(folder: &Path) -> Vec<String> {
    let entries = WalkDir::new(folder).min_depth(1).max_depth(1).sort_by_file_name().into_iter();
    entries.map(|entry| entry.unwrap().file_name().display().to_string()).collect()
}

fn zip_names(path: &Path) -> Vec<String> {
    let zip = zip::ZipArchive::new(fs::File::open(path).unwrap()).unwrap();
    zip.file_names().map(|name| name.unwrap().into_owned()).collect()
}

#[test]
fn every_format_is_valid_and_the_same_bytes_at_any_number_of_jobs() {
    let desk = desk();
    for format in FORMATS {
        for end in ["", ".zip"] {
            let write = |name: &str, options: [&str; 2]| {
                let out = format!("{format}-{name}{end}");
                generate(&desk, &[&["--format", format, "--out", &out], &options[..]].concat()).exits(0);
                let cases = if format.starts_with("icpc") { 14 } else { 12 };
                desk.run(&["validate", &out]).exits(0).prints(&format!("{cases} inputs and {cases} answers"));
                contents(&desk.path().join(out))
            };
            let first = write("a", ["-j", "1"]);
            assert!(first == write("b", ["-j", "5"]), "{format}{end}");
            assert!(first != write("b", ["--seed", "2"]), "{format}{end}");
        }
    }
}

#[test]
fn a_numbered_zip_holds_nothing_but_cases_at_its_root() {
    let desk = desk();
    generate(&desk, &["--format", "numbered", "--zip", "--out", "data/"]).exits(0).prints("to data.zip");
    let expected: Vec<String> = (1..=12).flat_map(|n| [format!("{n}.in"), format!("{n}.out")]).collect();
    assert_eq!(zip_names(&desk.path().join("data.zip")), expected);
}

#[test]
fn dmoj_settings_list_each_file_of_their_archive() {
    let desk = desk();
    generate(&desk, &["--format", "dmoj", "--out", "p"]).exits(0).prints("holds no limits");
    let files = zip_names(&desk.path().join("p/data.zip"));
    let cases = files.chunks(2).map(|pair| format!("- {{in: {}, out: {}, points: 1}}\n", pair[0], pair[1]));
    assert_eq!(
        desk.read("p/init.yml"),
        format!("archive: data.zip\ntest_cases:\n{}", cases.collect::<String>())
    );
}

const GROUPED: &str = "version = 1
points = { easy = 30, hard = 70 }
recipe = [
    { name = 'a', map = '0', group = 'easy' },
    { name = 'b', map = '0111/0010', group = 'hard' },
    { name = 'c', map = '00', group = 'easy' },
    { name = 'd', map = '0110' },
]";

#[test]
fn groups_and_points_travel_to_each_format_that_has_them() {
    let desk = Desk::new();
    desk.write("r.toml", GROUPED);
    for format in ["dmoj", "hydro", "icpc-legacy", "icpc-2025"] {
        generate(&desk, &["--format", format, "--out", format, "--score"])
            .exits(0)
            .prints("easy 30 (2 cases), ");
        desk.run(&["validate", format]).exits(0);
    }
    assert!(
        desk.read("dmoj/init.yml")
            .contains("- points: 30  # \"easy\"\n  batched:\n  - {in: 1-a.in, out: 1-a.out}\n  - {in: 2-c")
    );
    // Hydro would not run a subtask that is worth nothing.
    assert!(desk.read("hydro/config.yaml").contains("score: 30\n  type: min\n  cases:\n  - {input: 3-d.in"));
    assert!(desk.read("icpc-legacy/data/secret/03-hard/testdata.yaml").contains("accept_score: 70"));
    assert!(desk.read("icpc-2025/data/secret/03-hard/test_group.yaml").contains("max_score: 70"));
    generate(&desk, &["--format", "icpc-2025", "--out", "p"])
        .exits(0)
        .prints("--score gives the groups theirs");
}

#[test]
fn max_cases_keeps_the_strongest_of_each_group() {
    let desk = Desk::new();
    desk.write("r.toml", GROUPED);
    let ran = generate(&desk, &["--out", "d", "--max-cases", "1", "--group", "hard,tests"]);
    ran.exits(2).logs("the groups and samples need 2");
    desk.write("r.toml", GROUPED.replace(", group = 'hard'", ", group = 'easy'").replace(", hard = 70", ""));
    generate(&desk, &["--out", "d", "--max-cases", "1", "--group", "easy", "--survivors"])
        .exits(0)
        .prints("backtracking (1 model)");
    assert_eq!(names(&desk.path().join("d")), ["b.in", "b.out", "wallbreak-manifest"]);
}

#[test]
#[ignore = "slow"]
fn the_hydro_dataset_fits_the_caps_and_still_fails_wrong_programs() {
    let desk = Desk::new();
    let ran = desk.run(&["generate", "--format", "hydro", "--out", "h", "--group", "samples,small"]);
    assert_eq!(ran.exits(0).prints("Wrote 15 cases").stderr, "");
    for name in ["breaks_forward_only", "never_moves_up", "single_cell", "swapped_bounds", "tunnels"] {
        let program = support::repo(&format!("solutions/wrong_answer/{name}.c"));
        desk.run(&["judge", &program, "--cases", "h", "--no-shrink"]).exits(1).prints("WA");
    }
}

#[test]
fn an_option_that_the_format_ignores_and_a_cap_that_is_passed_are_named() {
    let desk = desk();
    let ran = generate(&desk, &["--out", "d", "--time-limit", "1", "--languages", "java"]).exits(0);
    ran.logs("--time-limit has no effect on the plain format").logs("--languages has no effect");
    let ran = generate(&desk, &["--out", "d", "--format", "hydro", "--time-limit", "3", "--max-cases", "12"]);
    ran.exits(0).logs("total_time_limit is 60 s, which these cases pass for Java");
}

#[test]
fn domjudge_finds_a_statement_and_each_java_submission() {
    let desk = desk();
    generate(&desk, &["--format", "icpc-legacy", "--out", "p.zip", "--languages", "java"]).exits(0);
    assert!(zip_names(&desk.path().join("p.zip")).contains(&"submissions/accepted/Bfs/".into()));
    generate(&desk, &["--format", "icpc-legacy", "--out", "p"]).exits(0);
    let page = desk.read("p/problem.html");
    assert!(
        page.contains("<h2>Input</h2>") && page.contains("Sample output 2") && !page.contains(['\\', '$']),
        "{page}"
    );
}

#[test]
fn packages_carry_the_chosen_limits() {
    let desk = desk();
    let limits = ["--time-limit", "1500ms", "--memory-limit", "1G"];
    for format in ["icpc-legacy", "icpc-2025"] {
        generate(&desk, &[&["--format", format, "--out", format], &limits[..]].concat())
            .exits(0)
            .prints("1.5 s and 1024 MB for every language: bonuses do not travel");
        assert!(desk.read(&format!("{format}/problem.yaml")).contains("\n  memory: 1024\n"));
    }
    assert_eq!(desk.read("icpc-legacy/domjudge-problem.ini"), "timelimit = 1.5\n");
    assert!(desk.read("icpc-2025/problem.yaml").contains("\n  time_limit: 1.5\n"));
}

#[test]
fn a_package_holds_only_submissions_that_can_get_their_verdicts() {
    let desk = desk();
    let submissions = |options: &[&str]| {
        generate(&desk, &[&["--format", "icpc-2025", "--out", "p"], options].concat()).exits(0);
        contents(&desk.path().join("p/submissions"))
    };
    assert!(submissions(&[]).keys().all(|path| path.starts_with("accepted/") && path.contains(".c")));
    assert!(submissions(&["--languages", "java"]).contains_key("accepted/Bfs/Main.java"));
    let hungry = "run_time_error/oversized_table.c";
    assert!(submissions(&["--wrong-submissions"]).contains_key(hungry));
    let roomy = submissions(&["--wrong-submissions", "--memory-limit", "1G"]);
    assert!(!roomy.contains_key(hungry) && roomy.contains_key("wrong_answer/shared_visited.cpp"));
}

#[test]
fn a_packages_input_validator_takes_only_the_strict_format() {
    if !support::has("g++") {
        return;
    }
    let desk = desk();
    generate(&desk, &["--format", "icpc-legacy", "--out", "p"]).exits(0);
    let mut build = Command::new("g++");
    assert!(build.arg("p/input_validators/input.cpp").current_dir(desk.path()).status().unwrap().success());
    let code = |input: &str| {
        let output = assert_cmd::Command::new(desk.path().join("a.out")).write_stdin(input).output();
        output.unwrap().status.code()
    };
    assert_eq!(code(&format!("1 1000\n{}\n", "0".repeat(1000))), Some(42));
    let wide = format!("1 1001\n{}\n", "0".repeat(1001));
    for bad in
        ["", "1 1\n0", "1 1\r\n0\r\n", "01 1\n0\n", "1 2\n10\n", "1 2\n01\n", "1 1\n0\n\n", "2 1\n0\n", &wide]
    {
        assert_eq!(code(bad), Some(43), "{bad:?}");
    }
}

#[test]
fn the_summary_describes_the_cases() {
    let desk = Desk::new();
    let maps = ["0", "0110", "0111/0010", "01000/01010/01010/00010/11110"];
    let recipe = |(index, map)| format!("[[recipe]]\nname = 'm{index}'\nmap = '{map}'\n");
    desk.write("r.toml", format!("version = 1\n{}", maps.iter().enumerate().map(recipe).collect::<String>()));
    let quick = generate(&desk, &["--out", "d"]).exits(0).prints("Wrote 4 cases to d").prints("--all-models");
    quick
        .prints("1×1 to 5×5")
        .prints("-1 to 9, median 1")
        .prints("answer -1      1 case (25%)")
        .prints("surviving");
    assert!(!generate(&desk, &["--out", "d", "--all-models"]).exits(0).stdout.contains("not tried"));
}

#[test]
fn earlier_output_is_replaced_whole() {
    let desk = desk();
    fs::create_dir(desk.path().join("real")).unwrap();
    std::os::unix::fs::symlink("real", desk.path().join("link")).unwrap();
    generate(&desk, &["--format", "icpc-legacy", "--out", "link"]).exits(0);
    fs::remove_file(desk.path().join("real/problem.yaml")).unwrap();
    generate(&desk, &["--out", "link"]).exits(0);
    generate(&desk, &["--out", "new/fresh"]).exits(0);
    assert!(contents(&desk.path().join("real")) == contents(&desk.path().join("new/fresh")));
    assert_eq!(names(desk.path()), ["link", "new", "r.toml", "real"]);
}

#[test]
fn files_that_wallbreak_did_not_write_are_left_alone() {
    let desk = desk();
    for out in ["added", "edited", "hidden", "grown.zip"] {
        generate(&desk, &["--out", out]).exits(0);
    }
    for file in
        ["added/notes.txt", "edited/r-03.out", "hidden/.git/HEAD", "foreign/r-01.in", "file", "file.zip"]
    {
        desk.write(file, "mine");
    }
    let zip = fs::File::options().read(true).write(true).open(desk.path().join("grown.zip")).unwrap();
    let mut zip = zip::ZipWriter::new_append(zip).unwrap();
    zip.start_file("notes.txt", zip::write::SimpleFileOptions::default()).unwrap();
    zip.finish().unwrap();
    let before = contents(desk.path());
    for (out, cause) in [
        ("added", "it holds notes.txt, which wallbreak did not write"),
        ("edited", "its file r-03.out has changed"),
        ("hidden", "it holds .git"),
        ("foreign", "it holds r-01.in"),
        ("file", "it is not a folder"),
        ("file.zip", "wallbreak did not write it"),
        ("grown.zip", "it has changed"),
    ] {
        generate(&desk, &["--out", out, "--seed", "2"])
            .exits(2)
            .logs(&format!("will not replace {out}: {cause}"));
    }
    assert!(contents(desk.path()) == before);
}

#[test]
fn the_working_folder_is_not_replaced_under_the_shell() {
    Desk::new().run(&["generate", "--out", "."]).exits(2).logs("name a new folder inside it");
}

#[test]
fn a_failed_write_keeps_the_earlier_output_and_leaves_nothing() {
    let desk = desk();
    desk.write("big.toml", RANDOM.replace("[2, 8]", "300").replace("cols = 8", "cols = 300"));
    for (out, format) in [("a", "plain"), ("b.zip", "plain"), ("c", "dmoj")] {
        generate(&desk, &["--out", out]).exits(0);
        let before = contents(desk.path());
        // A limit on the size of a file fails a write as a full disk does.
        let mut limited = Command::new("sh");
        limited.args([
            "-c",
            "trap '' XFSZ; ulimit -f 40; exec \"$@\"",
            "sh",
            env!("CARGO_BIN_EXE_wallbreak"),
        ]);
        limited.args(["generate", "--recipes", "big.toml", "--format", format, "--out", out]);
        let ran = Ran::from(limited.current_dir(desk.path()).output().unwrap());
        assert_eq!(ran.exits(2).logs(&format!("cannot write {out}: ")).stderr.lines().count(), 1);
        assert!(contents(desk.path()) == before);
    }
}

/// Starts to write much to `d`, and returns once the first cases are on disk.
fn start_long_run(desk: &Desk) -> Child {
    desk.write(
        "long.toml",
        RANDOM.replace("[2, 8]", "1000").replace("cols = 8", "cols = 1000").replace("12", "200"),
    );
    let mut command = desk.command(&["generate", "--recipes", "long.toml", "--out", "d", "-j", "1"]);
    let mut child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    while !names(desk.path()).iter().any(|name| desk.path().join(name).join("output/r-02.in").exists()) {
        assert!(child.try_wait().unwrap().is_none(), "it ended before it could be stopped");
        std::thread::sleep(std::time::Duration::from_millis(2));
    }
    child
}

#[test]
fn a_kill_keeps_the_earlier_output_and_the_next_run_tidies_up() {
    let desk = desk();
    generate(&desk, &["--out", "d"]).exits(0);
    let before = contents(&desk.path().join("d"));
    let mut child = start_long_run(&desk);
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(contents(&desk.path().join("d")) == before);
    generate(&desk, &["--out", "d"]).exits(0);
    assert_eq!(names(desk.path()), ["d", "long.toml", "r.toml"]);
}

#[test]
fn ctrl_c_leaves_nothing() {
    let desk = desk();
    let mut child = start_long_run(&desk);
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert_eq!(names(desk.path()), ["long.toml", "r.toml"]);
}

#[test]
fn check_compares_the_local_cases_or_else_the_built_in_ones() {
    let desk = Desk::new();
    desk.run(&["generate", "--check"]).exits(0).prints("the built-in cases");
    for (name, bytes) in contents(Path::new(&support::repo("cases"))) {
        desk.write(&format!("cases/{name}"), bytes);
    }
    desk.write("cases/sample-1.out", "16\n");
    desk.run(&["generate", "--check"]).exits(1).prints("sample-1.out: differs").prints("1 difference");
}
