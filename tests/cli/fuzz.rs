//! `fuzz` and `shrink`.

use std::process::Stdio;

use rustix::process::{Pid, Signal, kill_process};
use serde_json::{Value, json};

use crate::judge::{RIGHT, SHARED_VISITED};
use crate::support::{Desk, Judged, Ran, eventually, has, repo};

fn fuzz(desk: &Desk, args: &[&str]) -> Judged {
    desk.run(&[&["fuzz", "--json", "--seed", "3"], args].concat()).into()
}

fn cells(solution: &Value) -> usize {
    solution["counterexample"]["input"].as_str().unwrap().lines().skip(1).map(str::len).sum()
}

#[test]
fn the_shared_visited_fault_is_found_shrunk_and_named_in_each_language() {
    let programs =
        [("rustc", "shared_visited.rs"), ("python3", "shared_visited.py"), ("javac", "SharedVisited.java")];
    for (_, program) in programs.into_iter().filter(|(tool, _)| has(tool)) {
        let path = repo(&format!("solutions/wrong_answer/{program}"));
        let solution = fuzz(&Desk::new(), &[&path, "--runs", "5000", "--shrink-time", "5m"]).is("WA").0;
        assert!(cells(&solution) <= 12, "{solution}");
        assert_eq!(
            (&solution["diagnosis"]["fault"], &solution["cases"]),
            (&json!("shared-visited"), &json!([]))
        );
    }
}

#[test]
fn a_seed_finds_the_same_failure_at_any_number_of_jobs() {
    let found = |jobs| {
        let solution =
            fuzz(&Desk::new(), &[&repo(SHARED_VISITED), "--runs", "5000", "--no-shrink", "-j", jobs])
                .is("WA")
                .0;
        (solution["runs"].clone(), solution["counterexample"]["input"].clone())
    };
    assert_eq!(found("1"), found("6"));
}

#[test]
fn a_right_program_passes_exactly_the_runs_asked_for_and_the_seed_is_printed() {
    let desk = Desk::new();
    let ran = desk
        .run(&["fuzz", &repo(RIGHT), "--runs", "300", "--max-size", "8", "--junit", "fuzz.xml", "--json"])
        .exits(0);
    let report = ran.json();
    ran.logs(&format!("seed {}", report["seed"]));
    assert_eq!(report["solutions"][0]["runs"], 300);
    assert!(report["solutions"][0]["search"]["largest_cells"].as_u64().unwrap() <= 64);
    assert!(desk.read("fuzz.xml").contains("failures=\"0\""));
}

#[test]
fn saved_failures_are_replayed_first_and_outside_the_runs() {
    let desk = Desk::new();
    desk.write("mine.rs", std::fs::read(repo(SHARED_VISITED)).unwrap());
    fuzz(&desk, &["mine.rs", "--runs", "5000"]).is("WA");
    assert_eq!(fuzz(&desk, &["mine.rs", "--runs", "1"]).is("WA").0["runs"], 0);
    desk.write("mine.rs", std::fs::read(repo("solutions/accepted/bfs.rs")).unwrap());
    let mended = fuzz(&desk, &["mine.rs", "--runs", "5"]).is("AC").0;
    assert_eq!((&mended["runs"], &mended["search"]["replayed"]), (&json!(5), &json!(1)));
}

#[test]
fn ctrl_c_reports_the_search_so_far() {
    let desk = Desk::new();
    let solver = format!("echo >> runs; exec '{}' solve", env!("CARGO_BIN_EXE_wallbreak"));
    desk.write("runs", "");
    let mut command = desk.command(&["fuzz", "--seed", "9", "--time", "60s", "--", "sh", "-c", &solver]);
    let fuzzer = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    eventually("it ran some maps", || desk.read("runs").len() > 10);
    kill_process(Pid::from_child(&fuzzer), Signal::INT).unwrap();
    Ran::from(fuzzer.wait_with_output().unwrap())
        .exits(130)
        .prints("Interrupted  no failure on")
        .prints("--seed 9");
}

#[test]
#[ignore = "slow"]
fn a_maximal_map_shrinks_to_a_dozen_cells() {
    let desk = Desk::new();
    let failing =
        Judged::from(desk.run(&["judge", &repo(SHARED_VISITED), "--only", "max-*", "--no-shrink", "--json"]))
            .is("WA")
            .0;
    assert_eq!(failing["counterexample"]["truncated"], true);
    let picture =
        std::fs::read(desk.path().join(failing["counterexample"]["picture"].as_str().unwrap())).unwrap();
    assert!(picture.starts_with(b"\x89PNG"));
    let input = failing["counterexample"]["path"].as_str().unwrap();
    let shrunk =
        Judged::from(desk.run(&["shrink", "--input", input, &repo(SHARED_VISITED), "--json"]).exits(1))
            .is("WA")
            .0;
    assert!(cells(&shrunk) <= 12, "{shrunk}");
    desk.run(&["shrink", "--input", input, &repo(RIGHT)]).exits(0).logs("nothing to shrink");
}

#[test]
fn shrinking_keeps_the_kind_of_failure() {
    let desk = Desk::new();
    let args =
        ["shrink", "--input", "-", "--json", "--", "sh", "-c", "read rows cols; [ $rows -lt 3 ] && echo 77"];
    let solution = Judged::from(desk.run_with_stdin(&args, "00000\n01010\n00000\n00110\n")).is("RE").0;
    assert_eq!(solution["counterexample"]["input"], "3 1\n0\n0\n0\n");
    assert_eq!(solution["diagnosis"], json!(null));
}

#[test]
fn a_program_whose_output_varies_is_called_so_and_not_diagnosed() {
    let solution =
        fuzz(&Desk::new(), &["--", "sh", "-c", "echo 99$$"]).is("WA").notes("varies between runs").0;
    assert_eq!(solution["diagnosis"], json!(null));
}

#[test]
fn a_failure_from_an_access_out_of_range_is_given_its_line() {
    let desk = Desk::new();
    // Past 70 columns it prints 0, so that its failing does not rest on what the overrun does.
    let right = std::fs::read_to_string(repo("solutions/accepted/bfs.c")).unwrap();
    let overrun = "static volatile char row[70];
        if (cols > 70) return row[cols - 1] = 0, puts(\"0\") < 0;
        length[0][0][0] = 1;";
    desk.write("narrow.c", right.replace("length[0][0][0] = 1;", overrun));
    desk.write("wide.txt", "0".repeat(72));
    let shrunk = Judged::from(desk.run(&["shrink", "--json", "--input", "wide.txt", "narrow.c"]));
    shrunk
        .notes("a build with sanitizers reports: index 70 out of bounds")
        .notes("at line 15, `if (cols > 70)");
}

#[test]
fn nothing_that_a_run_does_to_its_files_reaches_the_next() {
    let desk = Desk::new();
    let right = std::fs::read_to_string(repo("solutions/accepted/bfs.c")).unwrap();
    let meddling = r#"
        #include <fcntl.h>
        #include <stdlib.h>
        #include <unistd.h>
        __attribute__((constructor)) static void expect_a_clean_start(void) {
            for (int file = 0; file < 3; file++)
                if (fcntl(file, F_GETFL) & O_APPEND || lseek(file, 0, SEEK_CUR) != 0) abort();
            if (lseek(2, 0, SEEK_END) != 0 || access("left", F_OK) == 0 || access("dev/null", F_OK) != 0) abort();
        }
        __attribute__((destructor)) static void meddle(void) {
            fflush(stdout);
            for (int file = 0; file < 3; file++) fcntl(file, F_SETFL, O_APPEND);
            if (write(0, "1 1\n0\n", 6) + write(2, "noise", 5) < 0 || unlink("dev") || creat("left", 0600) < 0) abort();
            // F_ADD_SEALS with F_SEAL_SHRINK, on some runs.
            if (getpid() % 3 == 0) fcntl(1, 1033, 2);
        }"#;
    desk.write("meddles.c", right + meddling);
    assert_eq!(fuzz(&desk, &["meddles.c", "--runs", "60", "-j", "1"]).is("AC").0["runs"], 60);
}

/// The program must pass on warm workers as it does cold, with the workers really in use.
fn assert_passes_warm(name: &str, text: &str) {
    let desk = Desk::new();
    desk.write(name, text);
    let solution = fuzz(&desk, &[name, "--runs", "60", "--max-size", "6"]).is("AC").0;
    assert!(solution["search"]["warm_runs"].as_u64().unwrap() >= 58, "{solution}");
}

#[test]
fn no_state_passes_between_warm_python_runs() {
    if !has("python3") {
        return;
    }
    let right = std::fs::read_to_string(repo("solutions/accepted/bfs.py")).unwrap();
    let leaks =
        "import collections, os\nassert not hasattr(collections, 'seen') and not os.path.exists('seen')
collections.seen = open('seen', 'w')\n";
    assert_passes_warm("state.py", &format!("{leaks}{right}\nexit(0)"));
    let own_file = right.replace("print(main())", "out = open(1, 'w')\nout.write(str(main()))");
    assert_passes_warm("unflushed.py", &own_file);
    assert_passes_warm(
        "thread.py",
        &right.replace(
            "print(main())",
            "import threading\nthreading.Timer(0.01, lambda: print(main())).start()",
        ),
    );
}

#[test]
fn no_state_passes_between_warm_java_runs_even_through_an_exit() {
    if !has("javac") {
        return;
    }
    let right = std::fs::read_to_string(repo("solutions/accepted/Bfs.java"))
        .unwrap()
        .replace("class Main", "class Solver");
    let main = "public class Main { static int runs; public static void main(String[] a) throws Exception {
        if (runs++ > 0 || System.setProperty(\"seen\", \"\") != null) throw new Error();
        Solver.main(a); System.in.close();
        try { System.exit(0); } finally { System.out.println(\"never printed\"); } } }";
    assert_passes_warm("Main.java", &format!("{right}\n{main}"));
}

#[test]
#[ignore = "slow"]
fn kotlin_runs_warm_too() {
    if has("kotlinc") && has("javac") {
        assert_passes_warm("bfs.kt", &std::fs::read_to_string(repo("solutions/accepted/bfs.kt")).unwrap());
    }
}

#[test]
#[ignore = "slow"]
fn a_worker_that_hangs_or_dies_gives_way_to_a_fresh_process() {
    let desk = Desk::new();
    if has("python3") {
        let right = std::fs::read_to_string(repo("solutions/accepted/bfs.py")).unwrap();
        desk.write(
            "hangs.py",
            right.replace(
                "    width =",
                "    if rows == 3:\n        __import__('time').sleep(30)\n    width =",
            ),
        );
        fuzz(&desk, &["hangs.py", "--runs", "500", "--no-bonus", "--time-limit", "0.5", "--no-shrink"])
            .is("TLE")
            .notes("idle");
    }
    if has("javac") {
        let right = std::fs::read_to_string(repo("solutions/accepted/Bfs.java"))
            .unwrap()
            .replace("class Main", "class Solver");
        let main = "public class Main { public static void main(String[] a) throws Exception { Solver.main(a); Runtime.getRuntime().halt(0); } }";
        desk.write("Main.java", format!("{right}\n{main}"));
        assert_eq!(fuzz(&desk, &["Main.java", "--runs", "8", "-j", "1"]).is("AC").0["runs"], 8);
    }
}

#[test]
fn a_failure_seen_only_in_a_worker_is_never_reported() {
    if !has("python3") {
        return;
    }
    let desk = Desk::new();
    let right = std::fs::read_to_string(repo("solutions/accepted/bfs.py")).unwrap();
    desk.write("picky.py", format!("import sys\nassert sys._getframe().f_back is None\n{right}"));
    assert_eq!(fuzz(&desk, &["picky.py", "--runs", "10"]).is("AC").0["search"]["warm_runs"], 0);
}
