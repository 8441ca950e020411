//! Commands that are given `--constraints`.

use crate::support::{Desk, Judged, Ran, has};

const ARRAY: &str = "n=1..2e5; a[n]=1..1e9";

/// A C program that reads the array into `a`, does `work`, and prints `r`.
fn program(work: &str) -> String {
    format!(
        "#include <stdio.h>\nint n, a[200000];\nint main(void) {{\n    long long r = 0;\n    scanf(\"%d\", &n);\n    \
         for (int i = 0; i < n; i++) scanf(\"%d\", &a[i]);\n    {work}\n    printf(\"%lld\\n\", r);\n    return 0;\n}}\n"
    )
}

fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("sum.c", program("for (int i = 0; i < n; i++) r += a[i];"));
    desk.write("skips.c", program("for (int i = 0; i < n; i++) if (i == 0 || a[i] != a[i - 1]) r += a[i];"));
    desk.write("crashes.c", program("if (n > 150000) return 3; for (int i = 0; i < n; i++) r += a[i];"));
    desk
}

fn run(desk: &Desk, words: &str, constraints: &str) -> Ran {
    desk.run(&Vec::from_iter(words.split(' ').chain(["--constraints", constraints])))
}

#[test]
fn constraints_alone_find_a_failure_and_shrink_it() {
    let desk = desk();
    let ran = run(&desk, "fuzz skips.c --reference sum.c --seed 1 --json", ARRAY).exits(1);
    let found = Judged::from(ran).is("WA").0;
    assert_eq!(found["counterexample"]["input"], "2\n1 1\n");
    desk.write("limits.txt", "\u{feff}n=1..2e5\r\na[n]=1..1e9\r\n");
    run(&desk, "judge skips.c --reference sum.c", "limits.txt").exits(1).prints("1 1");
    run(&desk, "judge skips.c --reference sum.c", "limit.txt").exits(2).logs("cannot read limit.txt");
}

#[test]
#[ignore = "slow"]
fn cases_reach_the_bounds_and_run_with_no_reference_but_are_no_plain_pass() {
    let desk = desk();
    let passed = Judged::from(run(&desk, "judge sum.c --reference sum.c --json", ARRAY).exits(0)).0;
    assert_eq!((&passed["reached_bounds"], &passed["unchecked"]), (&true.into(), &0.into()));
    let ran = Judged::from(run(&desk, "judge sum.c --json", ARRAY).exits(0)).0;
    assert_eq!(ran["unchecked"], ran["runs"]);
    assert!(!run(&desk, "judge sum.c", ARRAY).exits(0).stdout.contains("\nAC "));
    Judged::from(run(&desk, "judge crashes.c --no-shrink --json", ARRAY)).is("RE");
    Judged::from(run(&desk, "fuzz crashes.c --no-shrink --seed 1 --runs 400 --json", ARRAY)).is("RE");
}

#[test]
#[ignore = "slow"]
fn a_brute_force_that_cannot_finish_leaves_large_cases_unchecked() {
    let desk = desk();
    let subsets = "for (long long m = 0; m < (n < 60 ? 1LL << n : 1LL << 60); m++) { long long s = 0; \
                   for (int i = 0; i < n && i < 60; i++) if (m >> i & 1) s += a[i]; if (s > r) r = s; }";
    let narrow = "for (int m = 0; m < 1 << n; m++) { long long s = 0; \
                  for (int i = 0; i < n; i++) if (m >> i & 1) s += a[i]; if (s > r) r = s; }";
    let small = "int b[20]; for (int i = 0; i < n; i++) b[i] = a[i]; for (int i = 0; i < n; i++) r += ((volatile int *) b)[i];";
    for brute in [subsets, narrow, small] {
        desk.write("brute.c", program(brute));
        let passed = Judged::from(run(&desk, "judge sum.c --reference brute.c --json", ARRAY).exits(0)).0;
        assert!(
            passed["unchecked"].as_u64() > Some(0) && passed["unchecked"].as_u64() < passed["runs"].as_u64(),
            "{brute}"
        );
        Judged::from(run(&desk, "judge crashes.c --reference brute.c --no-shrink --json", ARRAY)).is("RE");
    }
}

#[test]
#[ignore = "slow"]
fn a_reference_that_overflows_is_blamed_and_not_the_solution() {
    let desk = desk();
    desk.write("brute.c", program("int s = 0; for (int i = 0; i < n; i++) s += a[i]; r = s;"));
    run(&desk, "judge sum.c --reference brute.c", ARRAY).exits(2).logs("overflow").logs("brute.c:7");
}

#[test]
fn constraints_validate_and_a_mistake_in_them_gets_its_column() {
    let desk = desk();
    desk.write("good.in", "2\n5 6\n");
    desk.write("bad.in", "2\n5 0\n");
    run(&desk, "validate good.in", ARRAY).exits(0);
    run(&desk, "validate bad.in", ARRAY).exits(1).prints("bad.in:2:3");
    run(&desk, "fuzz sum.c", "n=1..5; a[m]=1..9").exits(2).logs("column 11");
    run(&desk, "fuzz sum.c", "n=5..9; a[n]=1..3, distinct(a)").exits(2).logs("distinct(a)");
}

#[test]
fn beside_a_generator_they_refuse_its_invalid_inputs() {
    if !has("python3") {
        return;
    }
    let desk = desk();
    desk.write("gen.py", "import random\nprint(1)\nprint(random.choice([0, random.randint(1, 99)]))\n");
    desk.write("no_zero.c", program("for (int i = 0; i < n; i++) r += a[i] ? a[i] : 1;"));
    let fuzz = "fuzz no_zero.c --reference sum.c --generator gen.py --seed 1 --runs 30";
    run(&desk, fuzz, "n=1..9; a[n]=1..99").exits(0).logs("breaks the constraints");
}

#[test]
fn a_dataset_is_the_same_for_the_same_seed() {
    let desk = desk();
    for out in ["one", "two"] {
        run(&desk, &format!("generate --reference sum.c --out {out}"), "n=1..500; a[n]=1..1e9").exits(0);
    }
    assert_eq!(desk.read("one/wallbreak-manifest"), desk.read("two/wallbreak-manifest"));
    assert!(desk.read("one/large-random.in").starts_with("500\n"));
}

/// The last case of a program that takes `seconds`, by which of three long lists hold only 9s, 1s and 9s.
fn last_case_of_slow(seconds: &str) -> serde_json::Value {
    let desk = Desk::new();
    desk.write("right.c", "#include <stdio.h>\nint main(void) { puts(\"0\"); }");
    let slow = r#"#include <stdio.h>
        #include <time.h>
        int main(void) { int n, x, is[] = {1, 1, 1}; scanf("%d", &n);
            for (int i = 0; i < 3 * n; i++) { scanf("%d", &x); is[i / n] &= x == (i / n == 1 ? 1 : 9); }
            double seconds = n < 5000 ? 0 : SECONDS;
            while (clock() < seconds * CLOCKS_PER_SEC) {}
            puts("0"); }"#;
    desk.write("slow.c", slow.replace("SECONDS", seconds));
    let constraints = "n=1..5000; a[n]=1..9; b[n]=1..9; c[n]=1..9";
    let options = ["--reference", "right.c", "--constraints", constraints, "--time-limit", "1s"];
    let judged = Judged::from(desk.run(&[&["judge", "slow.c", "--json"][..], &options].concat())).is("TLE");
    judged.0["cases"].as_array().unwrap().last().unwrap()["name"].clone()
}

#[test]
#[ignore = "slow"]
fn styles_are_mixed_until_a_slow_program_passes_its_limit() {
    // No style gives one list its highest values and another its lowest.
    assert_eq!(last_case_of_slow("is[1] && (is[0] || is[2]) ? 99 : 0"), "mixed");
}

#[test]
#[ignore = "slow"]
fn an_input_is_varied_until_a_slow_program_passes_its_limit() {
    assert_eq!(last_case_of_slow("!is[0] || !is[2] ? 0.25 : is[1] ? 99 : 0.4"), "slowest");
}

#[test]
fn many_small_inputs_follow_the_suite() {
    let desk = Desk::new();
    let program =
        "#include <stdio.h>\nint main(void) { int n, a, b; scanf(\"%d %d %d\", &n, &a, &b); puts(ANSWER); }";
    desk.write("right.c", program.replace("ANSWER", "\"0\""));
    desk.write("rare.c", program.replace("ANSWER", "n == 7 && a == 2 && b == 3 ? \"1\" : \"0\""));
    let judge = |name| {
        let options = ["--reference", "right.c", "--constraints", "n=2..50; a[n]=1..50", "--no-shrink"];
        desk.run(&[&["judge", name][..], &options].concat())
    };
    judge("right.c").exits(0).prints("small inputs passed");
    judge("rare.c").exits(1).prints("One of many small inputs, tried after the suite");
}
