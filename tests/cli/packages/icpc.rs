use super::{desk_with, listed, program, zipped};
use crate::support::Desk;

const TESTS: [(&str, &str); 4] = [
    ("data/sample/1.in", "4\n"),
    ("data/sample/1.ans", "Half 2\n"),
    ("data/secret/odd/1.in", "5\n"),
    ("data/secret/odd/1.ans", "Half 2.5\n"),
];

fn package(files: &[(&str, &str)]) -> Desk {
    desk_with("p", &[&TESTS, files].concat())
}

#[test]
fn the_default_validator_takes_each_groups_flags_and_a_limit_is_derived() {
    let desk = package(&[
        ("problem.yaml", "name: Half\n"),
        ("data/secret/testdata.yaml", "output_validator_flags: float_absolute_tolerance 0.01\n"),
        ("input_validators/format.ctd", "INT(1, 9) NEWLINE\n"),
        ("submissions/accepted/near.c", &program(r#"printf("HALF %g\n", n / 2.0 + n % 2 * 0.001)"#)),
        ("submissions/accepted/parts/main.c", &program(r#"double half(int); printf("half %g\n", half(n))"#)),
        ("submissions/accepted/parts/half.c", "double half(int n) { return n / 2.0; }\n"),
        ("submissions/wrong_answer/sample.c", &program(r#"printf("half %.1f\n", n / 2.0)"#)),
        ("submissions/wrong_answer/relative.c", &program(r#"printf("half %g\n", n / 2.0 + n % 2 * 0.02)"#)),
        ("submissions/run_time_error/aborts.c", &program("abort()")),
    ]);
    let ran =
        desk.line("matrix p --json").exits(0).logs("input_validators/format.ctd").logs("slowest accepted");
    assert_eq!(listed(&ran), "aborts.c RE, near.c AC, parts AC, relative.c WA, sample.c WA");
}

#[test]
fn validators_answer_with_42_and_43_and_their_scripts_run_in_the_sandbox() {
    let desk = Desk::new();
    let secret = desk.write("secret", "");
    let build = format!("#!/bin/sh\r\ncat {} && exit 1\r\ngcc -o check check.c\r\n", secret.display());
    let checker = program(
        r#"char name[999]; sprintf(name, "%sjudgemessage.txt", argv[3]);
        fprintf(fopen(name, "w"), "%d is no {{word}}\n", n); return n == atoi(argv[4]) ? 42 : 43"#,
    );
    let files = [
        (
            "problem.yaml",
            "problem_format_version: 2025-09\nlimits: {time_limit: 1}\nconstants: {word: seven, n: 7}\n",
        ),
        (
            "data/secret/test_group.yaml",
            "output_validator_args: ['{{n}}']\ninput_validator_args: {most: ['9']}\n",
        ),
        ("data/secret/1.in", "8\n"),
        ("data/secret/1.ans", "a note to the checker\n"),
        ("input_validators/least.c", &program("return n > 2 ? 42 : 43")),
        ("input_validators/most.c", &program("return n <= atoi(argv[1]) ? 42 : 43")),
        ("output_validator/build", &build),
        ("output_validator/run", "#!/bin/sh\nexec \"$(dirname \"$0\")/check\" \"$@\"\n"),
        ("output_validator/check.c", &checker),
        ("submissions/accepted/right.c", &program(r#"puts("{{n}}")"#)),
        ("submissions/either/echo.c", &program(r#"printf("%d\n", n)"#)),
        ("submissions/submissions.yaml", "either/*.{c,py}:\n  permitted: [WA, TLE]\n"),
    ];
    desk.write("seven.zip", zipped(&files, "seven/"));
    assert_eq!(listed(&desk.line("matrix seven.zip --json").exits(0)), "echo.c WA, right.c AC");
    desk.write("echo.c", program(r#"printf("%d\n", n)"#));
    desk.line("judge echo.c --problem seven.zip --no-shrink").exits(1).prints("8 is no seven");
    for (input, code) in [("2\n", 1), ("5\n", 0), ("10\n", 1)] {
        desk.run_with_stdin(&["validate", "-", "--problem", "seven.zip"], input).exits(code);
    }
}

#[test]
fn what_cannot_be_honoured_is_refused_by_name() {
    for (file, text, cause) in [
        ("problem.yaml", "type: [interactive, multi-pass]\nproblem_format_version: 2025-09", "multi-pass"),
        ("problem.yaml", "problem_format_version: 2031-01", "and not 2031-01"),
        ("problem.yaml", "validation: custom", "there is none"),
        ("problem.yaml", "validator_flags: ignore_order", "`ignore_order` is no flag"),
        ("problem.yaml", "limits:\n  memory: lots", "line 2: memory: expected a number"),
        ("include/c/driver.c", "", "include/"),
        ("data/secret/odd/1.yaml", "args: [fast]", "(args)"),
        ("data/secret/odd/1.files/map.txt", "", "files to read"),
    ] {
        package(&[("problem.yaml", ""), (file, text)]).line("matrix p").exits(2).logs(cause);
    }
}

#[test]
fn only_the_librarys_boj_folders_give_a_language_more() {
    let files = [("boj/1/1.in", ""), ("boj/1/1.out", ""), ("koi/2020/1/1.in", ""), ("koi/2020/1/1.out", "")];
    let desk = desk_with("testcase", &files);
    for (problem, has_bonus) in [("boj/1", true), ("koi/2020/1", false)] {
        let ran =
            desk.line(&format!("judge --problem testcase/{problem} --language python -- true")).exits(0);
        assert_eq!(ran.stdout.contains("bonus"), has_bonus, "{}", ran.stdout);
    }
}

#[test]
fn an_interactor_gets_its_answer_file_and_its_flags_also_when_a_failure_is_repeated() {
    let interactor = r#"#include <stdio.h>
#include <stdlib.h>
int main(int argc, char **argv) {
    int n, wanted, got = 0;
    if (fscanf(fopen(argv[1], "r"), "%d", &n) + fscanf(fopen(argv[2], "r"), "%d", &wanted) != 2) return 1;
    printf("%d\n", n), fflush(stdout), scanf("%d", &got);
    return got == wanted + atoi(argv[4]) ? 42 : 43;
}"#;
    let desk = desk_with(
        "p",
        &[
            ("problem.yaml", "validation: custom interactive\nvalidator_flags: 1\n"),
            ("data/secret/1.in", "4\n"),
            ("data/secret/1.ans", "8\n"),
            ("output_validators/talk/talk.c", interactor),
            ("submissions/accepted/right.c", &program(r#"printf("%d\n", 2 * n + 1)"#)),
            ("submissions/wrong_answer/even.c", &program(r#"printf("%d\n", 2 * n)"#)),
        ],
    );
    assert_eq!(
        listed(&desk.line("matrix p --json").exits(0).logs("slowest accepted")),
        "even.c WA, right.c AC"
    );
    let ran =
        desk.line("judge p/submissions/wrong_answer/even.c --problem p --json --html r.html").exits(1).json();
    let again = ran["solutions"][0]["counterexample"]["again"].as_str().unwrap();
    desk.line(again.trim_start_matches("wallbreak ")).exits(1).prints("solution:    8");
    assert!(desk.read("r.html").contains("interactor:  4\nsolution:    8"));
    desk.line("judge p/submissions/accepted/right.c --cases p").exits(0);
}

#[test]
fn a_package_given_as_cases_or_to_validate_is_judged_in_its_own_way() {
    let desk = package(&[
        ("problem.yaml", "validator_flags: float_tolerance 0.01\n"),
        ("input_validators/even.c", &program("return n % 2 ? 43 : 42")),
    ]);
    desk.write("near.c", program(r#"printf("Half %g\n", n / 2.0 + 0.001)"#));
    desk.write("small.c", program("return n < 1 || n > 9"));
    for options in ["", "--validator small.c"] {
        let ran = desk.line(&format!("judge near.c --cases p {options}")).exits(0);
        assert!(!ran.stderr.contains("word for word"), "{}", ran.stderr);
    }
    desk.line("judge near.c --cases p --tolerance 1e-9 --no-shrink").exits(1);
    desk.line("validate p").exits(1).prints("odd/1.in").prints("1 bad file");
}
