use super::{desk_with, listed, program, zipped};
use crate::support::Desk;

const SETTINGS: &str = r#"<?xml version="1.0" encoding="utf-8"?>
<problem short-name="twice">
  <names><name language="english" value="Twice"/></names>
  <judging input-file="" output-file="" run-count="1">
    <testset name="tests">
      <time-limit>1500</time-limit><memory-limit>67108864</memory-limit><test-count>3</test-count>
      <input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>
      <tests>
        <test method="manual" sample="true" group="small" points="30"/>
        <test method="generated" cmd="gen 70" group="large" points="0"/>
        <test method="generated" cmd="gen 90 files" from-file="3" group="large" points="0"/>
      </tests>
      <groups>
        <group name="small" points-policy="complete-group"/>
        <group name="large" points="70" points-policy="complete-group"/>
      </groups>
    </testset>
  </judging>
  <files><executables><executable><source path="files/gen.c" type="c.gcc"/></executable></executables></files>
  <assets>
    <checker name="std::wcmp.cpp" type="testlib"><source path="files/check.cpp" type="cpp.g++17"/></checker>
    <validators><validator><source path="files/val.c" type="c.gcc"/></validator></validators>
    <solutions>
      <solution tag="wrong-answer"><source path="solutions/wrong.c" type="c.gcc"/></solution>
      <solution tag="main"><source path="solutions/main.c" type="c.gcc"/></solution>
      <solution tag="accepted"><source path="solutions/old.dpr" type="pas.dpr"/></solution>
    </solutions>
  </assets>
</problem>"#;

/// A standard package: it has no answers, and only its sample's input.
fn with_files<T>(settings: &str, work: impl FnOnce(&[(&str, &str)]) -> T) -> T {
    let generator =
        program(r#"fprintf(argc > 2 && argv[2][0] == 'f' ? fopen("3", "w") : stdout, "%s\n", argv[1])"#);
    let validator = program(r#"return argc != 5 || n < 1 || n > (strcmp(argv[4], "small") ? 100 : 10)"#);
    work(&[
        ("problem.xml", &settings.replace('\n', "\r\n")),
        ("tests/01", "4\r\n"),
        ("files/gen.c", &generator),
        ("files/val.c", &validator),
        ("solutions/main.c", &program(r#"printf("%d\n", 2 * n)"#)),
        ("solutions/wrong.c", &program(r#"printf("%d\n", n > 80 ? 0 : 2 * n)"#)),
        ("solutions/old.dpr", "begin end."),
    ])
}

#[test]
fn a_standard_package_makes_its_tests_and_holds_its_solutions_to_their_tags() {
    let desk = Desk::new();
    desk.write("twice-3.zip", with_files(SETTINGS, |files| zipped(files, "")));
    let ran = desk.line("matrix twice-3.zip --json").exits(0).logs("solutions/old.dpr");
    assert_eq!(listed(&ran), "main.c AC, wrong.c WA");
    desk.assert_nothing_is_left();
}

#[test]
fn a_failure_is_scored_by_its_groups_and_shrunk_under_its_limits() {
    let desk = with_files(SETTINGS, |files| desk_with("p", files));
    let ran = desk.line("judge p/solutions/wrong.c --problem p --score --json").exits(1).json();
    let solution = &ran["solutions"][0];
    assert_eq!(solution["counterexample"]["input"], "81\n", "{solution:#}");
    assert_eq!(solution["score"], 30, "{solution:#}");
    desk.line("judge p/solutions/main.c --problem p").exits(0).prints("1.50 s, 64 MB");
}

#[test]
fn what_cannot_be_honoured_is_refused_by_name() {
    for (old, new, cause) in [
        ("run-count=\"1\"", "run-count=\"2\"", "run twice"),
        ("files/gen.c", "../gen.c", "leads out of the package"),
        ("std::wcmp.cpp", "own", "the checker files/check.cpp is missing"),
        ("gen 70", "other 70", "no generator other"),
        ("1500", "soon", "<time-limit>: expected a whole number"),
        ("</problem>", "", "not valid XML"),
    ] {
        let desk = with_files(&SETTINGS.replace(old, new), |files| desk_with("p", files));
        desk.line("matrix p").exits(2).logs(cause);
    }
}

#[test]
fn a_zip_is_unpacked_only_within_its_folder_and_as_one_problem() {
    let desk = Desk::new();
    desk.write("out.zip", zipped(&[("problem.xml", SETTINGS), ("../escaped", "")], ""));
    desk.line("matrix out.zip").exits(2).logs("leads out of the package");
    desk.write("contest.zip", zipped(&[("a/problem.xml", SETTINGS), ("b/problem.xml", SETTINGS)], ""));
    desk.line("matrix contest.zip").exits(2).logs("holds several problems (a, b)");
    desk.assert_nothing_is_left();
}

#[test]
fn a_checker_that_gives_points_accepts_only_as_many_as_the_answer_earns() {
    let desk = Desk::new();
    desk.write("1.in", "1\n");
    desk.write("1.out", "10\n");
    desk.write("full.c", program(r#"puts("10 ")"#));
    desk.write("none.c", program(r#"puts("0")"#));
    for (words, code) in [("points %d", "7"), ("partially correct (%d)", "n")] {
        let checker = format!(
            r#"fscanf(fopen(argv[2], "r"), "%d", &n); fprintf(stderr, "{words}\n", n); return {code}"#
        );
        desk.write("checker.c", program(&checker));
        let ran = desk.line("judge full.c none.c --cases . --checker checker.c --no-shrink --json").exits(1);
        assert_eq!(listed(&ran), "full.c AC, none.c WA");
    }
}

#[test]
fn solutions_use_the_files_that_the_package_names() {
    let settings =
        SETTINGS.replace(r#"input-file="" output-file="""#, r#"input-file="a.in" output-file="a.out""#);
    let desk = with_files(&settings, |files| desk_with("p", files));
    let twice = r#"fscanf(fopen("a.in", "r"), "%d", &n); fprintf(fopen("a.out", "w"), "%d\n", 2 * n)"#;
    desk.write("p/solutions/main.c", program(twice).replace(r#"scanf("%d", &n); "#, ""));
    assert_eq!(listed(&desk.line("matrix p --json").exits(0)), "main.c AC, wrong.c WA");
}

#[test]
fn the_main_solution_makes_the_answers_through_the_interactor() {
    let interactor = r#"<assets><interactor><source path="files/talk.c" type="c.gcc"/></interactor>"#;
    let settings = SETTINGS.replace("<assets>", interactor).replace("check.cpp", "check.c");
    let desk = with_files(&settings, |files| desk_with("p", files));
    let start = "#include <stdio.h>\nint get(char *name) { int n = -1; fscanf(fopen(name, \"r\"), \"%d\", &n); return n; }\n\
                 int main(int argc, char **argv) {";
    let talk = r#"int n = 0; printf("%d\n", get(argv[1])), fflush(stdout), scanf("%d", &n);
        return fprintf(fopen(argv[2], "w"), "%d\n", n) < 0; }"#;
    desk.write("p/files/talk.c", format!("{start}{talk}"));
    desk.write("p/files/check.c", format!("{start} return get(argv[2]) != get(argv[3]); }}"));
    assert_eq!(listed(&desk.line("matrix p --json").exits(0)), "main.c AC, wrong.c WA");
}
