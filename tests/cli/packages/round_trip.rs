//! A dataset must judge as the folder that it came from.

use super::{desk_with, listed, program, verdicts};
use crate::support::{Desk, has};

/// Exports the problem that `problem` declares, and checks the verdicts of `programs/` before and after.
#[track_caller]
fn judges_alike(desk: &Desk, problem: &str, expected: &str) {
    let judged = |problem: &str| desk.line(&format!("judge programs {problem} --no-shrink --json")).exits(1);
    let before = judged(problem);
    assert_eq!(listed(&before), expected);
    for format in ["icpc-legacy", "icpc-2025"] {
        desk.line(&format!("generate {problem} --format {format} --out back.zip")).exits(0);
        assert_eq!(verdicts(&judged("--problem back.zip")), verdicts(&before), "{format}");
    }
}

fn printing(desk: &Desk, outputs: &[(&str, &str)]) {
    for (name, output) in outputs {
        desk.write(&format!("programs/{name}.c"), program(&format!("printf({output:?})")));
    }
}

fn folder(answer: &str) -> Desk {
    let right = program(&format!("printf({answer:?})"));
    desk_with("p", &[("sample_1.in", "1\n"), ("testcase_큰 수+.in", "2\n"), ("correct.c", &right)])
}

#[test]
#[ignore = "slow"]
fn spacing_and_letter_case_count_as_they_do_in_the_folder() {
    if !has("g++") {
        return;
    }
    let desk = folder(" a\n\nb c\n");
    let outputs = [
        ("ends", " a \n\nb c \n\n"),
        ("split", " a\n\nb\nc"),
        ("left", "a\n\nb c\n"),
        ("upper", " A\n\nb c\n"),
    ];
    printing(&desk, &outputs);
    judges_alike(&desk, "--problem p", "ends.c AC, left.c WA, split.c AC, upper.c WA");
}

#[test]
fn a_tolerance_travels_and_letter_case_still_counts() {
    let desk = folder("yes 1.5\n");
    printing(&desk, &[("near", "yes\n1.5001"), ("far", "yes 1.6\n"), ("upper", "YES 1.5\n")]);
    judges_alike(&desk, "--problem p --tolerance 1e-3", "far.c WA, near.c AC, upper.c WA");
}

#[test]
#[ignore = "slow"]
fn a_checker_still_gets_trimmed_lines() {
    if !has("python3") {
        return;
    }
    let desk = folder("1 2\n3\n");
    desk.write(
        "p/checker.py",
        "import sys\nsys.exit(open(sys.argv[2]).read() not in ['1 2\\n3', '2 1\\n3'])\n",
    );
    printing(&desk, &[("spaced", "2 1 \n3\n\n"), ("wrong", "1 1\n3\n")]);
    judges_alike(&desk, "--problem p", "spaced.c AC, wrong.c WA");
}

#[test]
fn a_long_answer_raises_the_output_limit_and_a_statement_is_typeset_in_its_language() {
    let desk = folder("");
    desk.write("p/correct.c", program(r#"printf("%*d\n", n == 2 ? 5 << 20 : 1, n)"#));
    desk.write("p/description.md", "# 두 배\n\n정수 $n \\le 10^9$을 **출력**한다.\n");
    desk.line("generate --problem p --format icpc-2025 --out new").exits(0);
    let settings = desk.read("new/problem.yaml");
    assert!(settings.contains("  output: 11\n") && settings.contains("name: {ko: "), "{settings}");
    assert!(
        desk.read("new/statement/problem.ko.tex").ends_with("정수 $n \\le 10^9$을 \\textbf{출력}한다.\n")
    );
    assert_eq!(desk.read("new/data/secret/2-testcase__.in"), "2\n");
    desk.line("generate --problem p --format icpc-legacy --out old").exits(0);
    assert!(desk.read("old/problem.html").contains("<var>n ≤ 10<sup>9</sup></var>을 <strong>출력</strong>"));
    desk.line("generate --problem p --format hydro --out hydro").exits(0);
    assert!(desk.read("hydro/config.yaml").contains("checker: {file: compare.cpp, lang: cc.cc17o2}"));
}

#[test]
fn max_cases_keeps_those_that_reject_the_wrong_programs_and_names_a_survivor() {
    let wrong_at = |n: i32| program(&format!(r#"printf("%d\n", n == {n} ? 1 : -n)"#));
    let desk = desk_with(
        "p",
        &[("correct.c", &wrong_at(-1)), ("rejected_a.c", &wrong_at(3)), ("rejected_b.c", &wrong_at(6))],
    );
    desk.write("p/rejected_never.c", wrong_at(99));
    let recipes = (1..9).map(|n| format!("[[recipe]]\nname = \"n{n}\"\ninput = \"{n}\"\n"));
    desk.write("p/recipes.toml", format!("version = 1\n{}", recipes.collect::<String>()));
    let ran = desk.line("generate --problem p --max-cases 2 --out data").exits(0);
    ran.prints("reject 2 of the problem's 3").prints("-6 to -3").logs("was kept: rejected_never.c");
    assert_eq!([desk.read("data/n3.in"), desk.read("data/n6.in")], ["3\n", "6\n"]);
}

#[test]
fn a_case_with_no_answer_is_left_out() {
    let desk = desk_with("p", &[("a.in", "1\n"), ("a.out", "1\n"), ("b.in", "2\n")]);
    desk.line("generate --problem p --out data").exits(0).prints("1 case").logs("the case b has no answer");
    assert!(!desk.path().join("data/b.in").exists());
}

#[test]
fn constraints_become_the_cases_and_the_validator_of_a_package() {
    if !has("python3") {
        return;
    }
    let desk = desk_with("p", &[("sample_1.in", "1\n"), ("correct.c", &program(r#"printf("%d\n", -n)"#))]);
    desk.line("generate --problem p --constraints n=1..1000 --format icpc-2025 --out back").exits(0);
    desk.line("validate back").exits(0);
    desk.line("matrix back").exits(0);
    for (input, code) in [("1000\n", 0), ("1001\n", 1)] {
        desk.run_with_stdin(&["validate", "-", "--problem", "back"], input).exits(code);
    }
}
