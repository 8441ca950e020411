//! Problems made of the user's own programs.

mod folders;
mod helpers;
mod hooks;

use crate::support::{Desk, Judged, Ran, has};

const GENERATOR: &str = "import random\nn = random.randint(1, 300)\nprint(n)\n\
                         print(*(random.randint(1, 999) for _ in range(n)))\n";
const REFERENCE: &str = "input()\nprint(max(map(int, input().split())))\n";
/// Compares the numbers as text.
const WRONG: &str = "input()\nprint(max(input().split()))\n";
const VALIDATOR: &str = "n = int(input())\nvalues = list(map(int, input().split()))\n\
                         assert len(values) == n and min(values) > 0, 'not n positive numbers'\n";

fn desk() -> Desk {
    let desk = Desk::new();
    for (name, text) in
        [("gen.py", GENERATOR), ("brute.py", REFERENCE), ("wrong.py", WRONG), ("valid.py", VALIDATOR)]
    {
        desk.write(name, text);
    }
    desk
}

fn counterexample(ran: Ran) -> String {
    Judged::from(ran.exits(1)).0["counterexample"]["input"].as_str().unwrap().to_owned()
}

#[test]
fn a_failure_is_saved_and_its_command_repeats_it() {
    if !has("python3") {
        return;
    }
    let desk = desk();
    let ran =
        desk.line("fuzz wrong.py --reference brute.py --generator gen.py --seed 1 --no-shrink").exits(1);
    let again = ran.stdout.lines().find_map(|line| line.strip_prefix("Again: wallbreak ")).unwrap();
    desk.line(&format!("{again} --no-shrink")).exits(1);
    desk.write("wrong.py", REFERENCE);
    desk.line(again).exits(0);
    assert_eq!(desk.read("gen.py"), GENERATOR);
    desk.assert_nothing_is_left();
}

#[test]
fn failures_saved_for_the_last_problem_are_not_replayed_on_the_next() {
    if !has("python3") {
        return;
    }
    let desk = desk();
    let fuzz = "fuzz wrong.py --reference brute.py --generator gen.py --seed 1 --no-shrink";
    desk.line(fuzz).exits(1);
    desk.write("gen.py", "import random\nprint(random.random())\n");
    desk.write("brute.py", "print(float(input()))\n");
    desk.write("wrong.py", "print(input())\n");
    desk.line(&format!("{fuzz} --runs 3")).exits(0);
}

#[test]
fn an_input_that_the_validator_rejects_gives_no_verdict() {
    if !has("python3") {
        return;
    }
    let desk = desk();
    desk.write("gen.py", "import sys\nprint(1)\nprint(sys.argv[1])\n");
    desk.write("positive.py", "input()\nprint(int(input()) or 'wrong')\n");
    let fuzz = "fuzz positive.py --reference brute.py --generator gen.py --seed 0 --runs 3 --no-shrink";
    desk.line(fuzz).exits(1);
    desk.line(&format!("{fuzz} --validator valid.py")).exits(0);
    desk.write("data/1.in", "1\n0\n");
    desk.write("data/1.out", "0\n");
    let ran = desk.line("judge positive.py --cases data --validator valid.py").exits(2);
    assert!((ran.stdout + &ran.stderr).contains("data/1.in: the validator"));
}

#[test]
#[ignore = "slow"]
fn an_input_of_the_users_is_shrunk_by_edits_that_the_validator_passes() {
    if !has("python3") {
        return;
    }
    let desk = desk();
    desk.write("big.txt", "\u{feff}6\r\n500 41 7 123 64 300");
    let ran = desk.line("shrink wrong.py --input big.txt --reference brute.py --validator valid.py --json");
    let input = counterexample(ran);
    assert!(["2\n2 10\n", "2\n10 2\n"].contains(&&*input), "{input}");
}

#[test]
fn a_tolerance_or_a_checker_needs_only_stored_cases() {
    if !has("python3") {
        return;
    }
    let desk = desk();
    desk.write("data/1.in", "3\n");
    desk.write("data/1.out", "0.333333\n");
    desk.write("third.py", "print(1 / int(input()))\n");
    desk.write(
        "check.py",
        "import sys\nsys.exit(0 if open(sys.argv[2]).read() == open(sys.argv[3]).read() else 'differs')\n",
    );
    desk.line("judge third.py --cases data --tolerance 1e-6").exits(0);
    desk.line("judge third.py --cases data --tolerance 1e-8").exits(1);
    desk.line("judge third.py --cases data --checker check.py").exits(1).prints("differs");
}

#[test]
fn recipes_give_a_generator_its_arguments() {
    if !has("python3") {
        return;
    }
    let desk = desk();
    desk.write("sized.py", "import sys\nprint(sys.argv[2])\nprint(*[sys.argv[3]] * int(sys.argv[2]))\n");
    let recipes = "version = 1\n[[recipe]]\nname = \"typed\"\ninput = \"1\\n5\"\n\
                   [[recipe]]\nname = \"flat\"\ngenerator = \"sized.py\"\nargs = [3, \"7\"]\n";
    desk.write("mine.toml", recipes);
    let generate = "generate --reference brute.py --validator valid.py --recipes mine.toml --out data";
    desk.line(generate).exits(0);
    assert_eq!(
        ["typed.in", "flat.in", "flat.out"].map(|name| desk.read(&format!("data/{name}"))),
        ["1\n5\n", "3\n7 7 7\n", "7\n"]
    );
    desk.write("mine.toml", recipes.replace("sized.py", "lost.py"));
    desk.line(generate).exits(2).logs("mine.toml:7: `generator`: lost.py is neither");
}

#[test]
fn the_diff_passes_over_lines_that_are_within_the_tolerance() {
    if !has("python3") {
        return;
    }
    let desk = desk();
    desk.write("cases/1.in", "");
    desk.write("cases/1.out", format!("{}7\n", "0.5\n".repeat(40)));
    desk.write("near.py", "print('0.5000001\\n' * 40 + '8')\n");
    desk.line("judge near.py --cases cases --tolerance 1e-3").exits(1).prints("+ 8");
}

#[test]
fn cases_with_a_checker_of_their_own_are_not_compared_in_silence() {
    if !has("python3") {
        return;
    }
    let desk = desk();
    desk.write("p/data/secret/1.in", "1\n5\n");
    desk.write("p/data/secret/1.ans", "5.0\n");
    desk.write("p/problem.yaml", "validator_flags: float_tolerance 1e-6\n");
    assert_eq!(desk.line("judge brute.py --cases p").exits(0).stderr, "");
    desk.write("loose/1.in", "1\n5\n");
    desk.write("loose/1.ans", "5.0\n");
    desk.write("loose/checker.cpp", "int main() {}\n");
    desk.line("judge brute.py --cases loose").exits(1).logs("give --checker or --tolerance");
    assert_eq!(desk.line("judge brute.py --cases p --tolerance 1e-6").exits(0).stderr, "");
}

#[test]
fn a_package_is_made_from_recipes_alone() {
    if !has("python3") {
        return;
    }
    let desk = desk();
    desk.write("r.toml", "version = 1\n[[recipe]]\nname = 'one'\ninput = \"1\\n5\\n\"\n");
    desk.line("generate --reference brute.py --recipes r.toml --format icpc-legacy --out p")
        .exits(0)
        .prints("Wrote 1 case");
}
