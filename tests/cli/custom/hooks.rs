//! Each source of randomness that we take over.

use super::{counterexample, desk};
use crate::support::{Desk, has, repo};

const C: &str = r#"#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>
int main(int argc, char **argv) {
    srand(SEED);
    int n = 1 + rand() % 2000;
    printf("%d\n", n);
    while (n--) printf("%d%c", 1 + rand() % 999, n ? ' ' : '\n');
}"#;
const CPP: &str = r#"#include <algorithm>
#include <iostream>
#include <random>
#include <vector>
int main(int argc, char **argv) {
    std::ios::sync_with_stdio(false);
    std::mt19937_64 rng(SEED);
    std::vector<int> values(std::uniform_int_distribution(1, 2000)(rng));
    for (int &value : values) value = 1 + rng() % 999;
    std::shuffle(values.begin(), values.end(), rng);
    std::cout << values.size() << '\n';
    for (int &value : values) std::cout << value << " \n"[&value == &values.back()];
}"#;
const TESTLIB: &str = r#"#include "testlib.h"
int main(int argc, char **argv) {
    SEED;
    std::vector<long long> values(rnd.wnext(1, 2000, 1));
    for (auto &value : values) value = rnd.next() < 0.5 ? rnd.next(1LL, 999LL) : rnd.next(50) + 1;
    println(values.size());
    println(values);
}"#;
const PYTHON: &str = "import random, sys, time
from random import randint, shuffle
SEED
n = randint(1, 2000)
values = [1 + random.randrange(10**30) % 999 for _ in range(3)] + random.choices(range(1, 999), k=n)
shuffle(values)
print(n)
print(*values[:n])
";

/// In C, since shrinking runs them a thousand times. With `>`, it misses equal neighbours.
const SOLUTION: &str = r#"#include <stdio.h>
int main(void) {
    int value, last = 0, rises = 0;
    for (scanf("%*d"); scanf("%d", &value) == 1; last = value) rises += value >= last;
    printf("%d\n", rises);
}"#;

/// The first input of a seed, which a solution that always fails is shown.
fn first_input(desk: &Desk, file: &str, seed: u64) -> String {
    desk.write("fails.py", "");
    let _ = std::fs::remove_dir_all(desk.path().join("wallbreak-failures"));
    let options = format!("--reference brute.py --generator {file} --seed {seed} --no-shrink --json");
    counterexample(desk.line(&format!("fuzz fails.py {options}")))
}

/// With the first seeding, the generator's output must be what it is without us. With the others, it
/// must follow `--seed` all the same. The last is shrunk.
fn check(desk: &Desk, file: &str, source: &str, seedings: &[&str], run_alone: &str) {
    for (index, seeding) in seedings.iter().enumerate() {
        desk.write(file, source.replace("SEED", seeding));
        let input = first_input(desk, file, 5);
        if index == 0 {
            let alone =
                std::process::Command::new("sh").args(["-c", run_alone]).current_dir(desk.path()).output();
            assert_eq!(input, String::from_utf8_lossy(&alone.unwrap().stdout));
        } else {
            assert_eq!(input, first_input(desk, file, 5), "{seeding}");
            assert_ne!(input, first_input(desk, file, 6), "{seeding}");
        }
    }
    desk.write("brute.c", SOLUTION);
    desk.write("wrong.c", SOLUTION.replace(">=", ">"));
    let fuzz =
        format!("fuzz wrong.c --reference brute.c --generator {file} --seed 1 --shrink-time 10m --json");
    let input = counterexample(desk.line(&fuzz));
    assert_eq!(input, "2\n1 1\n");
}

#[test]
#[ignore = "slow"]
fn pythons_random() {
    if !has("python3") {
        return;
    }
    let seedings =
        ["random.seed(int(sys.argv[1]))", "random.seed(time.time())", "random = random.SystemRandom()", ""];
    check(&desk(), "own.py", PYTHON, &seedings, "python3 own.py 5");
}

#[test]
#[ignore = "slow"]
fn the_rand_of_c() {
    if !has("python3") {
        return;
    }
    if has("gcc") {
        check(&desk(), "own.c", C, &["atoi(argv[1])", "time(NULL) ^ getpid()"], "gcc own.c && ./a.out 5");
    }
}

#[test]
#[ignore = "slow"]
fn the_engines_of_cpp() {
    if !has("python3") {
        return;
    }
    if has("g++") {
        let seedings = ["std::stoi(argv[1])", "std::random_device{}()"];
        check(&desk(), "own.cpp", CPP, &seedings, "g++ -std=c++17 own.cpp && ./a.out 5");
    }
}

/// .ci/install fetches the header.
#[test]
#[ignore = "slow"]
fn the_rnd_of_testlib() {
    if !has("python3") {
        return;
    }
    let desk = desk();
    desk.write("testlib.h", std::fs::read(repo("target/ci-tools/testlib.h")).expect("run .ci/install first"));
    let seedings = ["registerGen(argc, argv, 1)", "registerGen(argc, argv, 1); rnd.setSeed(getpid())"];
    check(&desk, "tools/own.cpp", TESTLIB, &seedings, "g++ -I. tools/own.cpp && ./a.out 5");
}

#[test]
#[ignore = "slow"]
fn another_languages_generator_is_given_its_seed_and_warned_of_if_it_ignores_it() {
    if !has("python3") {
        return;
    }
    let source = "package tools; class Gen { public static void main(String[] a) { System.out.println(\"1\\n\" + SEED); } }";
    if has("javac") {
        let desk = desk();
        desk.write("Gen.java", source.replace("SEED", "a[0]"));
        assert_eq!(first_input(&desk, "Gen.java", 5), "1\n5\n");
        desk.write("Gen.java", source.replace("SEED", "System.nanoTime()"));
        desk.line("fuzz brute.py --reference brute.py --generator Gen.java --runs 3")
            .exits(0)
            .logs("cannot repeat");
    }
}
