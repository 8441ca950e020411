//! The sequels, 14442 and 16933, in each command.

use crate::support::{Desk, Judged, has, repo};

fn words(command: &str) -> Vec<&str> {
    command.split(' ').collect()
}

#[test]
fn solve_follows_the_problem_and_says_which_option_is_missing() {
    let desk = Desk::new();
    desk.write("map.txt", "1 5 2\n00110\n");
    assert_eq!(desk.run(&words("solve map.txt --problem 14442")).exits(0).stdout, "5\n");
    desk.run(&words("solve map.txt --problem 16933 --show")).exits(0).prints("7\n").prints("S w W X G");
    desk.run(&words("solve map.txt")).exits(2).logs("map.txt:1:5:").logs("`--problem 14442`");
    desk.run_with_stdin(&words("solve --problem 14442"), "1 2\n00\n").exits(2).logs("`N M K`");
}

#[test]
fn map_draws_for_k_and_prints_the_problems_own_cases() {
    let desk = Desk::new();
    for (family, answer) in [("fences", "39\n"), ("fences-plus", "-1\n")] {
        let map = desk.run(&["map", family, "--problem", "14442", "-k", "10"]).exits(0).stdout;
        assert!(map.starts_with("20 20 10\n"), "{map}");
        assert_eq!(desk.run_with_stdin(&words("solve --problem 14442"), map).exits(0).stdout, answer);
    }
    assert_eq!(desk.run(&words("map --problem 16933 --case sample-1")).exits(0).stdout, "1 4 1\n0010\n");
    desk.run(&words("map fences -k 2")).exits(2).logs("problem 2206 has no K");
    desk.run(&words("map fences --problem 14442 -k 11")).exits(2).logs("1..=10");
}

#[test]
fn a_fault_is_named_and_its_failure_is_saved_and_repeated_under_its_problem() {
    if !has("g++") {
        return;
    }
    let desk = Desk::new();
    desk.write("a.cpp", std::fs::read(repo("solutions/16933/wrong_answer/no_wait_in_wall.cpp")).unwrap());
    let ran = desk.run(&words("judge a.cpp --problem 16933")).exits(1).prints("It may also wait in a wall");
    let again = ran.stdout.lines().find_map(|line| line.trim().strip_prefix("Again: wallbreak ")).unwrap();
    assert!(again.contains("--problem 16933") && again.contains("problem-16933/a.cpp"), "{again}");
    desk.run(&words(again)).exits(1);

    let replay = Judged::from(desk.run(&words("fuzz a.cpp --problem 16933 --runs 1 --json"))).is("WA").0;
    assert_eq!(replay["search"]["replayed"], 1);
    let other = Judged::from(desk.run(&words("fuzz a.cpp --problem 14442 --runs 1 --json"))).is("AC").0;
    assert_eq!(other["search"]["replayed"], 0);
}

#[test]
fn shrinking_lowers_k() {
    if !has("g++") {
        return;
    }
    let desk = Desk::new();
    desk.write("big.txt", desk.run(&words("map fences-plus --problem 14442 -k 9")).stdout);
    let program = repo("solutions/14442/wrong_answer/k_plus_one.cpp");
    let ran = desk.run(&["shrink", &program, "--problem", "14442", "--input", "big.txt", "--json"]);
    let solution = Judged::from(ran).is("WA").0;
    assert_eq!(solution["counterexample"]["input"], "1 4 1\n0110\n");
    assert_eq!(solution["diagnosis"]["fault"], "one-break-too-many");
}

#[test]
fn a_dataset_is_valid_for_its_own_problem_alone() {
    let desk = Desk::new();
    let recipe = "name = 'a'\nfamily = 'fences'\nrows = 9\ncols = 9\nk = [4, 9]\nthickness = 2\ncount = 3";
    desk.write("r.toml", format!("version = 1\n[[recipe]]\n{recipe}"));
    desk.run(&words("generate --problem 16933 --recipes r.toml --out data")).exits(0);
    desk.run(&words("validate data --problem 16933")).exits(0);
    desk.run(&words("validate data --problem 14442")).exits(1);
    desk.run(&words("validate data")).exits(1).prints("`--problem 16933`");
}

#[test]
fn the_audit_watches_14442_and_leaves_16933_alone() {
    if !has("g++") {
        return;
    }
    let desk = Desk::new();
    let right = std::fs::read_to_string(repo("solutions/14442/accepted/layers.cpp")).unwrap();
    desk.write("right.cpp", &right);
    desk.write("requeues.cpp", right.replace("|| seen[r][c][broken]", "|| seen[r][c][at.broken]"));
    let audit = |file, problem| {
        desk.run(&["audit", file, "--problem", problem, "--json"]).json()["solutions"][0].take()
    };
    assert_eq!(audit("right.cpp", "14442")["audit"], "clean");
    assert_eq!(audit("requeues.cpp", "14442")["findings"][0]["kind"], "duplicate-enqueue");
    assert!(audit("right.cpp", "16933")["audit_reason"].as_str().unwrap().contains("to wait"));
}
