//! A helper's failure is never the solution's verdict.

use super::desk;
use crate::support::{Ran, has};

/// Fuzzes a right solution, with `option` naming a file that holds `text`.
fn fuzz_with(option: &str, file: &str, text: &str) -> Ran {
    let desk = desk();
    desk.write(file, text);
    let usual = [("--reference", "brute.py"), ("--generator", "gen.py")]
        .into_iter()
        .filter(|(own, _)| *own != option);
    let options: String =
        usual.chain([(option, file)]).map(|(option, file)| format!(" {option} {file}")).collect();
    let ran = desk.line(&format!("fuzz brute.py --seed 17 --runs 60 -j 1 --helper-time 2s --json{options}"));
    desk.assert_nothing_is_left();
    ran
}

#[track_caller]
fn blames(option: &str, file: &str, text: &str, words: &[&str]) {
    let ran = fuzz_with(option, file, text).exits(2);
    let solution = &ran.json()["solutions"][0];
    assert!(solution["verdict"].is_null(), "{solution}");
    let message = solution["error"].to_string();
    assert!(words.iter().all(|word| message.contains(word)) && message.contains(file), "{message}");
}

#[test]
#[ignore = "slow"]
fn a_crash_is_named_with_its_seed_and_its_message() {
    if !has("python3") {
        return;
    }
    blames("--generator", "bad.py", "x = 1\nprint(x // 0)\n", &["seed 17", "line 2", "ZeroDivisionError"]);
    blames("--reference", "bad.py", "raise KeyError('lost')\n", &["the reference", "seed 17", "lost"]);
    blames("--checker", "bad.py", "int('x')\n", &["the checker", "seed 17", "ValueError"]);
    blames("--validator", "bad.py", "import os\nos.kill(os.getpid(), 11)\n", &["the validator", "seed 17"]);
}

#[test]
fn a_helper_that_does_not_build_or_do_its_job_is_named() {
    if !has("python3") {
        return;
    }
    blames("--reference", "bad.py", "def (:\n", &["does not build", "SyntaxError"]);
    blames("--generator", "bad.cpp", "#include \"testlib.h\"\nint main() {}\n", &["testlib.h was not found"]);
    blames("--generator", "bad.py", "open('in.txt', 'w').write('1')\n", &["in.txt", "must print"]);
    blames("--checker", "bad.py", "raise SystemExit(1)\n", &["rejects the expected answer itself"]);
}

#[test]
#[ignore = "slow"]
fn a_slow_reference_and_a_generator_that_is_never_valid_are_named() {
    if !has("python3") {
        return;
    }
    blames("--reference", "bad.py", "while True: pass\n", &["still running", "seed 17", "--helper-time"]);
    blames(
        "--validator",
        "bad.py",
        "raise SystemExit('never')\n",
        &["gen.py makes an invalid input", "never"],
    );
}

#[test]
fn an_invalid_input_is_skipped_with_a_warning() {
    if !has("python3") {
        return;
    }
    let desk = desk();
    desk.write("gen.py", "import random\nprint(1)\nprint(random.choice([0, random.randint(1, 10**6)]))\n");
    desk.write("solution.py", "input()\nprint(int(input()) or 'wrong')\n");
    let ran =
        desk.line("fuzz solution.py --reference brute.py --generator gen.py --validator valid.py --runs 12");
    ran.exits(0).logs("not n positive numbers");
}

#[test]
#[ignore = "slow"]
fn a_generator_that_repeats_itself_ends_the_search_with_a_warning() {
    if !has("python3") {
        return;
    }
    fuzz_with("--generator", "same.py", "print(1)\nprint(5)\n").exits(0).logs("repeat");
    let desk = desk();
    desk.write("same.py", "print(1)\nprint(5)\n");
    let ran = desk.line("judge brute.py --reference brute.py --generator same.py");
    ran.exits(0).logs("100 seeds gave only 1 different input");
}

#[test]
fn judge_warns_of_a_generator_that_ignores_its_seed() {
    if !has("python3") {
        return;
    }
    let desk = desk();
    desk.write("gen.py", "import os\nprint(1)\nprint(int(os.urandom(8).hex(), 16))\n");
    let ran = desk.line("judge brute.py --reference brute.py --generator gen.py --only gen-00");
    ran.exits(0).logs("cannot repeat");
}
