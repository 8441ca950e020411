//! Reasons that name a line, from a copy of the program that traces itself or takes another step.

use crate::causes::{in_c, kinds};
use crate::support::{Desk, Judged, has};

/// Fuzzes a program that should print x + y.
fn adding(name: &str, source: &str) -> Judged {
    let desk = Desk::new();
    desk.write(name, source);
    desk.write("right.c", in_c(r#"int x, y; scanf("%d %d", &x, &y); printf("%d\n", x + y);"#));
    let options = ["--reference", "right.c", "--constraints", "x=1..999 y=1..999", "--json", "--seed", "1"];
    Judged::from(desk.run(&[&["fuzz", name][..], &options].concat())).is("WA")
}

/// Each program adds the last bit only if a mix of the two numbers has a remainder, which no fact of the input tells.
fn names_the_step(name: &str, source: &str, test: &str) {
    let judged = adding(name, source)
        .notes(&format!("At {test}, one test decides the output. The one time that your program gets there"));
    assert!(kinds(&judged).contains(&"one-step"));
    judged
        .notes("with x = ")
        .notes("comes out false. A copy of your program that takes it as true just then passes");
}

#[test]
fn the_test_that_must_come_out_the_other_way_is_named() {
    let body = r#"int x, y; scanf("%d %d", &x, &y);
        int sum = x + y & ~1;
        if ((x + y) % 2 * ((x * x ^ y * y >> 2) % 7)) sum++;
        printf("%d\n", sum);"#;
    names_the_step("a.c", &in_c(body), "line 6, `if ((x + y) % 2 * ((x * x ^ y * y >> 2) % 7)) sum++;`");
}

#[test]
#[ignore = "slow"]
fn a_step_is_named_in_python_java_and_node() {
    if has("python3") {
        let source = "x, y = map(int, input().split()); total = x + y - (x + y) % 2\nif (x + y) % 2 * eval('(x * x ^ y * y >> 2) % 7'): total += 1\nprint(total)\n";
        names_the_step(
            "a.py",
            source,
            "line 2, `if (x + y) % 2 * eval('(x * x ^ y * y >> 2) % 7'): total += 1`",
        );
    }
    if has("javac") {
        let source = "public class Main { public static void main(String[] words) {
            var in = new java.util.Scanner(System.in); int x, y; x = in.nextInt(); y = in.nextInt(); int sum = x + y & ~1;
            if (isUsual(x, y)) sum++;
            System.out.println(sum); }
            static boolean isUsual(int a, int b) { var mix = (a * a ^ b * b >> 2) % 7; return (a + b) % 2 * mix > 0; } }";
        names_the_step("Main.java", source, "line 3, `if (isUsual(x, y)) sum++;`");
    }
    if has("node") {
        let source =
            "'use strict';\nlet [x, y] = require('fs').readFileSync(0, 'utf8').split(' ').map(Number), sum = x + y & ~1;
            if ((x + y) % 2 * eval(\"(x * x ^ y * y >> 2) % 7\")) sum++;
            console.log(sum); // no line end";
        names_the_step(
            "a.js",
            source,
            "line 3, `if ((x + y) % 2 * eval(\"(x * x ^ y * y >> 2) % 7\")) sum++;`",
        );
    }
}

#[test]
fn a_line_for_debugging_is_named_though_it_may_print_the_answer() {
    let body = r#"int x, y; scanf("%d %d", &x, &y);
        printf("%d\n", 2 * x);
        printf("%d", x + y); puts("");"#;
    adding("a.c", &in_c(body)).notes(r#"more than the answer at line 5, `printf("%d\n", 2 * x)`. Without"#);
}

#[test]
fn a_fault_behind_extra_output_says_that_the_extra_is_left_out() {
    let body = r#"int x, y; scanf("%d %d", &x, &y);
        printf("x is %d\n", x);
        printf("%d\n", x + y + (x > 40));"#;
    let further = adding("a.c", &in_c(body)).0["further"].to_string();
    assert!(further.contains("Your extra output is left out here"), "{further}");
}

#[test]
#[ignore = "slow"]
fn a_line_for_debugging_is_named_in_cpp_python_java_and_node() {
    let programs = [
        ("g++", "a.cpp", "std::cout << x << ' ' << y << '\\n'", "#include <iostream>\nint main() { int x, y; \
            std::cin >> x >> y;\nif (x) DEBUG; else return 1;\nstd::cout << x + y; }"),
        ("python3", "a.py", "print(x, y)", "x, y = map(int, input().split())\ndef add():\n    DEBUG\n    \
            return x + y\nexit(print(add()))"),
        ("javac", "Main.java", "System.out.println(x)", "public class Main { public static void main(String[] words) {
            var in = new java.util.Scanner(System.in); int x = in.nextInt(), y = in.nextInt();
            if (x > 0) DEBUG; else return;
            java.io.PrintWriter out = new java.io.PrintWriter(System.out); out.print(x + y); out.close(); } }"),
        ("node", "a.js", "console.log(x, y)", "const text = require('fs').readFileSync(0, 'utf8')\n\
            const [x, y] = text.split(' ').map(Number)\nDEBUG\nconsole.log(x + y)"),
    ];
    for (_, name, debug, source) in programs.into_iter().filter(|(tool, ..)| has(tool)) {
        adding(name, &source.replace("DEBUG", debug)).notes(&format!(
            "more than the answer at line 3, `{debug}`. Without that, its output is the expected"
        ));
    }
}

#[test]
fn an_input_on_which_it_crashes_counts_against_the_output_without_the_extra() {
    let body = r#"int x, y; scanf("%d %d", &x, &y);
        printf("x is %d\n", x);
        if (x + y > 4 && (x + y) % 3 == 0) return 1;
        printf("%d\n", x + y);"#;
    let judged = adding("a.c", &in_c(body));
    let said = judged.0["reasons"].to_string();
    let counts = regex_lite::Regex::new(r"expected one on (\d+) of (\d+) inputs").unwrap();
    let [right, tried] =
        counts.captures(&said).expect(&said).extract().1.map(|it| it.parse::<u32>().unwrap());
    assert!(right < tried, "{said}");
}

#[test]
fn the_early_exit_that_prints_a_wrong_value_is_named() {
    let body = r#"int x, y; scanf("%d %d", &x, &y);
        if (x > 999) return !puts("0");
        if (x / y) return !puts("0");
        printf("%d\n", x + y << x / y * 9);"#;
    adding("a.c", &in_c(body)).notes(r#"first wrong value here is printed at line 6, `puts("0")`"#);
}

#[test]
fn a_statement_that_prints_the_right_part_of_a_word_is_not_blamed() {
    let body = r#"int x, y; scanf("%d %d", &x, &y);
        if (x + y >= 10) printf("%d", (x + y) / 10);
        if (x + y >= 10) printf("%d", x * y % 10);
        if (x + y < 10) printf("%d", x + y);"#;
    adding("a.c", &in_c(body)).notes("first wrong value here is printed at line 6");
}
