//! Reasons on problems of a user's own.

use crate::support::{Desk, Judged, has};

/// Judges on one stored case, of which nothing else is known.
fn on_case(name: &str, source: &str, input: &str, answer: &str, options: &[&str]) -> Judged {
    let desk = Desk::new();
    desk.write(name, source);
    desk.write("cases/1.in", input);
    desk.write("cases/1.out", answer);
    desk.run(&[&["judge", name, "--json", "--cases", "cases"], options].concat()).into()
}

pub fn in_c(body: &str) -> String {
    format!("#include <stdio.h>\nint a[200000];\nint main(void) {{\n{body}\nreturn 0;\n}}\n")
}

/// Judges a program in C that differs from its reference where `WRONG` is 1. That is written as a character, which
/// the search for a slip leaves alone.
fn against_itself(body: &str, options: &[&str]) -> Judged {
    let desk = Desk::new();
    desk.write("wrong.c", in_c(&body.replace("WRONG", r"'\1'")));
    desk.write("right.c", in_c(&body.replace("WRONG", "0")));
    desk.write("gen.py", "import random\nn = random.randint(1, 4)\nprint(n)\nprint(*(random.randint(-9, 9) for _ in range(n)))\n");
    desk.run(&[options, &["wrong.c", "--reference", "right.c", "--json", "--seed", "1"]].concat()).into()
}

pub fn kinds(judged: &Judged) -> Vec<&str> {
    judged.0["reasons"].as_array().unwrap().iter().map(|reason| reason["kind"].as_str().unwrap()).collect()
}

const ECHO: &str =
    "#include <stdio.h>\nint main(void) { for (int c; (c = getchar()) != EOF;) putchar(c); }\n";
const LARGEST: &str = r#"#define START WRONG ? 0 : -999
    int n, best = START; scanf("%d", &n);
    for (int x; n--;) { scanf("%d", &x); if (x > best) best = x; }
    printf("%d\n", best);"#;

#[test]
fn a_near_miss_names_an_option_that_accepts_it() {
    for (printed, answer, option) in
        [("Yes\n", "YES\n", "--ignore-case"), ("-0.000\n", "0.000\n", "--tolerance 1e-9")]
    {
        on_case("echo.c", ECHO, printed, answer, &[]).is("WA").notes(option);
        on_case("echo.c", ECHO, printed, answer, &Vec::from_iter(option.split(' '))).is("AC");
    }
    on_case("echo.c", ECHO, "*\n**\n", " *\n**\n", &["--compare", "lines"]).is("WA").notes("spacing");
}

#[test]
fn sorting_is_not_blamed_where_a_sorted_input_fails_too() {
    let is_blamed = |extra: &str| {
        let body = format!(
            r#"int n, least = 99; scanf("%d", &n);
            for (int i = 0; i < n; i++) {{ scanf("%d", &a[i]); if (a[i] < least) least = a[i]; }}
            printf("%d\n", WRONG ? least + ({extra}) : a[0]);"#
        );
        let judged = against_itself(&body, &["fuzz", "--constraints", "n=2..6; a[n]=1..50"]).is("WA");
        kinds(&judged).contains(&"answers-other-input")
    };
    assert!(is_blamed("0"));
    assert!(!is_blamed("n == 2 && a[0] < a[1]"));
}

#[test]
fn an_overflow_in_c_is_given_its_line_unasked() {
    let source = in_c(r#"int x, y; scanf("%d %d", &x, &y); printf("%d\n", (x + y) / 2);"#);
    on_case("a.c", &source, "2000000000 2000000000\n", "2000000000\n", &[])
        .notes("overflow")
        .notes("at line 4");
}

#[test]
#[ignore = "slow"]
fn a_copy_with_wider_numbers_shows_what_no_sanitizer_sees() {
    let narrowing = in_c(r#"long long x; scanf("%lld", &x); int y = x * x; printf("%d\n", y / 100000);"#);
    on_case("a.c", &narrowing, "100000\n", "100000\n", &[]).notes("`long long` in place of `int` passes");
    if has("javac") {
        let source = "public class Main { public static void main(String[] words) {
            int[] a = { new java.util.Scanner(System.in).nextInt() };
            System.out.println(a[0] * a[0] / 100000); } }";
        on_case("Main.java", source, "100000\n", "100000\n", &[]).notes("`long` in place of `int` passes");
    }
    if has("python3") {
        let source = "print(int(int(input()) / 3) % 1000)\n";
        on_case("a.py", source, "3000000000000000003\n", "1\n", &[]).notes("`//` in place of `/` passes");
    }
}

#[test]
#[ignore = "slow"]
fn streams_that_are_mixed_out_of_step_are_named() {
    if has("g++") {
        let source = "#include <cstdio>\n#include <iostream>\nint main() { std::ios::sync_with_stdio(false);
            int n; std::cin >> n; printf(\"%d\\n\", n); std::cout << n + 1 << std::endl; }";
        on_case("a.cpp", source, "1\n", "1\n2\n", &[])
            .is("WA")
            .notes("without `sync_with_stdio(false)` passes");
    }
}

#[test]
fn a_number_that_is_ignored_is_named() {
    let body = r#"int n, k, x, sum = 0; scanf("%d %d", &n, &k);
        while (n--) { scanf("%d", &x); sum += WRONG ? x : x * k; }
        printf("%d\n", sum);"#;
    against_itself(body, &["fuzz", "--constraints", "n=1..9 k=1..99; a[n]=1..99"])
        .is("WA")
        .notes("with k = 1");
}

#[test]
fn a_condition_is_said_in_the_problems_own_names() {
    let judged = against_itself(LARGEST, &["fuzz", "--constraints", "n=1..100; a[n]=-99..99"]);
    judged.is("WA").notes("only when all values of a are negative").notes("it printed was `0`");
}

#[test]
#[ignore = "slow"]
fn a_condition_is_read_from_a_generators_inputs() {
    if has("python3") {
        against_itself(LARGEST, &["fuzz", "--generator", "gen.py"]).is("WA").notes("negative");
    }
}

#[test]
fn a_threshold_is_found_exactly() {
    let body = r#"int n; scanf("%d", &n); printf("%d\n", WRONG && n > 66 ? n % 7 : n);"#;
    against_itself(body, &["fuzz", "--constraints", "n=1..1000"]).is("WA").notes("only once n passes 66:");
}

#[test]
fn a_limit_on_a_product_is_no_threshold_of_one_factor() {
    let body =
        r#"long long x, y; scanf("%lld %lld", &x, &y); printf("%lld\n", x * y + WRONG * (x * y / 1000000));"#;
    let judged = against_itself(body, &["fuzz", "--constraints", "x=1..1e5 y=1..1e5"]).is("WA");
    assert!(!kinds(&judged).contains(&"threshold"), "{}", judged.0["notes"]);
}

#[test]
fn a_width_that_no_word_fills_is_no_overflow() {
    let desk = Desk::new();
    let reading = |format: &str, size: usize| {
        in_c(&format!(r#"char word[{size}]; scanf("{format}", word); printf("%c\n", *word);"#))
    };
    desk.write("p/correct.c", reading("%s", 99));
    desk.write("p/constraints.txt", "s=[a-z]{1,5}");
    for (format, size, is_found) in [("%9s", 9, false), ("%s", 5, true)] {
        desk.write("a.c", reading(format, size));
        let judged = Judged::from(desk.line("judge a.c --problem p --json")).is("AC");
        assert_eq!(judged.0.to_string().contains("stack-buffer-overflow"), is_found, "{format}");
    }
}

#[test]
fn a_wrong_recurrence_is_shown_by_its_first_values() {
    let body = r#"int n; scanf("%d", &n); long long ways = 1;
        for (int i = 2; i <= n; i++) ways = WRONG ? 2 * ways + i / 3 : ways * (4 * i - 2) / (i + 1);
        printf("%lld\n", ways);"#;
    let judged = against_itself(body, &["fuzz", "--constraints", "n=1..30"]).is("WA");
    judged.notes("It prints `11` in place of `14` for 4, `23` in place of `42` for 5,");
}

#[test]
#[ignore = "slow"]
fn failures_that_come_at_random_get_no_condition_or_threshold() {
    let body = r#"unsigned n, mix; scanf("%u", &n); mix = n * 2654435761u; mix = (mix ^ mix >> 15) * 2246822519u;
#define ANSWER WRONG * !(mix / 536870912u) ? mix % 1000 + 5000 * (n % 2) : n + 2000
        printf("%u\n", ANSWER);"#;
    let judged = against_itself(body, &["fuzz", "--constraints", "n=1..1000"]).is("WA");
    let of_inputs = kinds(&judged)
        .into_iter()
        .filter(|kind| !["one-step", "like-changed-reference", "no-small-change"].contains(kind));
    assert_eq!(Vec::from_iter(of_inputs), ["fails-at-values"]);
}

#[test]
fn a_test_that_passes_alone_is_said_to_but_not_a_command() {
    let options = ["fuzz", "--constraints", "t=1..9; t times (x=1..9)"];
    let tests = r#"int t, sum = 0; scanf("%d", &t);
        for (int x; t--;) { scanf("%d", &x); sum = WRONG * sum + x; printf("%d\n", sum); }"#;
    against_itself(tests, &options).is("WA").notes("Each of these 2 tests passes when it is alone");
    let first_only = tests.replace("WRONG * sum + x;", "x; t *= !WRONG;");
    against_itself(&first_only, &options).is("WA").notes("Together, only the first is answered");
    let commands = tests.replace("WRONG", "(1 + WRONG)");
    assert!(!kinds(&against_itself(&commands, &options).is("WA")).contains(&"passes-alone"));
}

#[test]
#[ignore = "slow"]
fn growth_is_found_for_each_size() {
    let body = r#"int n, q; scanf("%d %d", &n, &q); volatile int sum = 0;
        for (int i = 0; i < n; i++) scanf("%d", a + i);
        for (int x; q--;) { scanf("%d", &x); for (int i = 0; WRONG && i < n; i++) sum += a[i] == x; }
        puts("0");"#;
    let constraints = "n=1..2e5 q=1..2e5; a[n]=1..1e9; x[q]=1..1e9";
    let judged =
        against_itself(body, &["judge", "--constraints", constraints, "--time-limit", "0.5"]).is("TLE");
    assert!(kinds(&judged).contains(&"growth"), "{}", judged.0["notes"]);
}

#[test]
#[ignore = "slow"]
fn slow_printing_is_told_from_a_slow_algorithm() {
    if !has("node") {
        return;
    }
    let source = "for (let i = 0; i < 1500000; i++) console.log(1);\n";
    let judged =
        on_case("a.js", source, "\n", &"1\n".repeat(1_500_000), &["--no-bonus", "--time-limit", "1"]);
    judged.is("TLE").notes("goes to reading and printing");
}

#[test]
fn a_program_that_answers_another_input_is_told_which() {
    let body = r#"int n, sum = 0; scanf("%d", &n);
        for (int i = 0; i < n - WRONG; i++) { scanf("%d", a + i); sum += a[i]; }
        printf("%d\n", sum);"#;
    let judged = against_itself(body, &["fuzz", "--constraints", "n=1..100; a[n]=1..99"]);
    judged.is("WA").notes("the same one without the last of the items that n counts");
}

#[test]
fn an_order_that_matters_to_the_program_alone_is_named() {
    let body = r#"int n, low = 99, high = 0; scanf("%d", &n);
        for (int x; n--;) { scanf("%d", &x); if (x < low) low = x; if (WRONG || x > high) high = x; }
        printf("%d\n", high - low);"#;
    let judged = against_itself(body, &["fuzz", "--constraints", "n=1..100; a[n]=1..99"]);
    judged.is("WA").notes("stays the same with the values of a on each line in ascending order");
}

#[test]
fn a_line_end_that_is_read_as_text_is_named() {
    let source = in_c(r#"int n = 0; while (getchar() != EOF) n++; printf("%d\n", n);"#);
    on_case("a.c", &source, "abc\n", "3\n", &[]).is("WA").notes("the line end after its last line");
    if has("python3") {
        let source = "import sys\nread = sys.stdin.readline\nprint(len(read()), len(read()))\n";
        on_case("a.py", source, "abc\nd\n", "3 1\n", &[]).is("WA").notes("`readline` keeps it");
    }
}

#[test]
fn a_grids_regions_are_among_the_conditions() {
    let body = r#"int n, m, count = 0; char s[10][10]; scanf("%d %d", &n, &m);
        for (int i = 0; i < n; i++) { scanf("%s", s[i]); for (int j = 0; j < m; j++) count += s[i][j] == '#'
            && !(WRONG && (i == 0 || j == 0 || i == n - 1 || j == m - 1)); }
        printf("%d\n", count);"#;
    let constraints = "n=5..9 m=5..9; n times (s=[.#]{m}), count(s,'#')==1";
    let judged = against_itself(body, &["fuzz", "--constraints", constraints]);
    judged.is("WA").notes("only when a cell on the border of s is `#`");
}

#[test]
fn a_kind_of_input_that_never_passes_is_named_though_others_fail_too() {
    let body = r#"unsigned n, k; scanf("%u %u", &n, &k);
        printf("%u\n", WRONG && (n > k || (31 * n + k) * 2654435761u >> 16 & 1 && n % 3 != 1) ? n : n + k);"#;
    let judged = against_itself(body, &["fuzz", "--constraints", "n=1..1000 k=1..1000"]);
    judged.is("WA").notes("on all 50 fresh small inputs where n > k");
}

#[test]
#[ignore = "slow"]
fn what_the_relatives_of_a_rare_failure_share_is_no_condition() {
    let body = r#"int n, k; scanf("%d %d", &n, &k);
        printf("%d\n", WRONG && (n / 30 == 23000 && k % 2 || n == 5555) ? 0 : n);"#;
    let desk = Desk::new();
    desk.write("wrong.c", in_c(&body.replace("WRONG", "1")));
    desk.write("right.c", in_c(&body.replace("WRONG", "0")));
    desk.write("1.in", "690015 1\n");
    let options =
        ["--reference", "right.c", "--constraints", "n=1..1e6 k=1..99", "--input", "1.in", "--json"];
    let judged = Judged::from(desk.run(&[&["judge", "wrong.c"], &options[..]].concat())).is("WA");
    assert!(!kinds(&judged).contains(&"condition"), "{}", judged.0["notes"]);
}

#[test]
fn the_one_line_that_a_program_overlooks_is_named() {
    // Which vertices are two steps from the first, where the edges should lead both ways.
    let body = r#"int n, m, e[9][9] = {0}, count = 0; scanf("%d %d", &n, &m);
#define BACK !WRONG
        for (int u, v; m--;) { scanf("%d %d", &u, &v); e[u][v] = 1; e[v][u] |= BACK; }
        for (int v = 2; v <= n; v++) { int near = e[1][v];
            for (int u = 2; u <= n; u++) near |= e[1][u] & e[u][v];
            count += near; }
        printf("%d\n", count);"#;
    let judged =
        against_itself(body, &["fuzz", "--constraints", "n=2..8 m=0..9; m times (u=1..n v=1..n, u<v)"]);
    judged.is("WA").notes("`2 3`, and with m one less. That changes the right answer, but not your output");
}

#[test]
fn the_one_value_that_misleads_a_greedy_program_is_named() {
    let body = r#"int n, best = 0, d[9]; scanf("%d", &n);
        for (int i = 0; i < n; i++) scanf("%d", a + i);
#define EXTEND() for (int j = i + 1; j < n; j++) if (a[j] > a[i]) { if (d[j] >= d[i]) d[i] = d[j] + 1; if (WRONG) break; }
        for (int i = n; i--;) { d[i] = 1; EXTEND();
            if (d[i] > best) best = d[i]; }
        printf("%d\n", best);"#;
    let judged = against_itself(body, &["fuzz", "--constraints", "n=1..8; a[n]=1..9"]);
    judged
        .is("WA")
        .notes("with `1 2 3` in place of `1 3 2 3` on line 2, and n one less. That leaves the right");
}
