//! The small change after which a program passes.

use crate::causes::{in_c, kinds};
use crate::support::{Desk, Judged, has};

/// Fuzzes a program that should count the values that are at least k.
fn counting(name: &str, source: &str) -> Judged {
    let desk = Desk::new();
    desk.write(name, source);
    desk.write("right.c", in_c(&COUNT.replace("TEST", "x >= k")));
    let constraints = "n=1..50 k=1..9; a[n]=1..9";
    let options = ["--reference", "right.c", "--constraints", constraints, "--json", "--seed", "1"];
    Judged::from(desk.run(&[&["fuzz", name][..], &options].concat())).is("WA")
}

const COUNT: &str = r#"int n, k, count = 0; scanf("%d %d", &n, &k);
    for (int i = 0, x; i < n; i++) { scanf("%d", &x);
        if (TEST) count++;
    }
    printf("%d\n", count);"#;

#[test]
fn a_wrong_comparison_and_a_wrong_name_are_each_mended() {
    for test in ["x > k", "x >= n"] {
        let said = format!(
            "line 6, `if ({test}) count++;`. A copy of your program with `if (x >= k) count++;` there"
        );
        counting("a.c", &in_c(&COUNT.replace("TEST", test))).notes(&said);
    }
}

#[test]
fn a_slip_that_is_made_twice_is_said_to_leave_more() {
    counting("a.c", &in_c(&COUNT.replace("TEST", "k % 2 ? x > k : k < x")))
        .notes("So that change is not enough.");
}

#[test]
fn a_slip_is_mended_in_every_place_where_it_is_made() {
    let body = COUNT
        .replace("if (TEST) count++;", "if (k % 2 && x > k) count++;\nif (k % 2 == 0 && x > k) count++;");
    counting("a.c", &in_c(&body))
        .notes("x >= k) count++;` there, and the same change at line 7, passes this input");
}

#[test]
fn two_different_slips_are_mended_together() {
    let body = COUNT
        .replace("if (TEST) count++;", "if (k % 2 && x > k) count++;\nif (k % 2 == 0 && k < x) count++;");
    counting("a.c", &in_c(&body))
        .notes("With both changes it passes this input, and all")
        .notes("with `if (k % 2 && x >= k) count++;` there. The second is line 7")
        .notes("with `if (k % 2 == 0 && k <= x) count++;` there.");
}

/// Counts the ways to pay k with coins of the given values, each of which may be used again.
const COINS: &str = r#"int n, k, a[9], ways[99] = {1}; scanf("%d %d", &n, &k);
    for (int i = 0; i < n; i++) scanf("%d", a + i);
    LOOPS if (j >= a[i]) ways[j] += ways[j - a[i]];
    printf("%d\n", ways[k]);"#;

#[test]
fn loops_in_the_wrong_order_or_direction_are_named() {
    let (coins, sums) = ("for (int i = 0; i < n; i++)\n", "for (int j = 1; j <= k; j++)\n");
    let backwards = "for (int j = k; j >= 1; j--)\n";
    for (loops, said) in [
        ([sums, coins], "nested the other way round passes"),
        ([coins, backwards], "j <= k; j++)` there passes"),
    ] {
        let desk = Desk::new();
        desk.write("a.c", in_c(&COINS.replace("LOOPS", &loops.concat())));
        desk.write("p/correct.c", in_c(&COINS.replace("LOOPS", &[coins, sums].concat())));
        desk.write("p/constraints.txt", "n=1..5 k=1..12; a[n]=1..6");
        Judged::from(desk.line("judge a.c --problem p --json")).is("WA").notes(said);
    }
}

#[test]
fn a_mend_is_found_though_short_inputs_take_many_steps() {
    let desk = Desk::new();
    let body = r#"int n, sum = 0; scanf("%d", &n);
        for (int i = 0; i < n; i++) sum += i % 3;
        if (TEST) printf("%d\n", sum);"#;
    desk.write("a.c", in_c(&body.replace("TEST", "n > 1")));
    desk.write("p/correct.c", in_c(&body.replace("TEST", "1")));
    desk.write("p/constraints.txt", "n=1..2000000");
    Judged::from(desk.line("judge a.c --problem p --json")).is("WA").notes("with `if (n >= 1) printf");
}

#[test]
fn an_infinity_that_only_large_inputs_reach_is_named() {
    let desk = Desk::new();
    let body = r#"int n, sum = 0, best = START; scanf("%d", &n);
        for (int i = 0, x; i < n; i++) { scanf("%d", &x); sum += x; }
        printf("%d\n", sum < best ? sum : best);"#;
    desk.write("a.c", in_c(&body.replace("START", "40000")));
    desk.write("p/correct.c", in_c(&body.replace("START", "1 << 30")));
    desk.write("p/constraints.txt", "n=1..9000; a[n]=1..9");
    Judged::from(desk.line("judge a.c --problem p --json --shrink-time 1"))
        .is("WA")
        .notes("best = 1000000000;");
}

/// Judges a program that has `wrong` where the reference has `right`.
fn least(wrong: &str, right: &str) -> Judged {
    let desk = Desk::new();
    let body = r#"int n, a[9], least = 99; scanf("%d", &n);
        for (int i = 0; i < n; i++) scanf("%d", a + i);
        @
        printf("%d\n", least);"#;
    desk.write("a.c", in_c(&body.replace('@', wrong)));
    desk.write("p/correct.c", in_c(&body.replace('@', right)));
    desk.write("p/constraints.txt", "n=1..9; a[n]=1..30");
    Judged::from(desk.line("judge a.c --problem p --json")).is("WA")
}

const LEAST: &str = "for (int i = 0; i < n; i++) {\nif (a[i] < least) least = a[i];\n}";

#[test]
fn a_branch_that_only_failures_take_is_named() {
    let in_part = "if (a[0] % 3) {\nLEAST\n} else least = 77;".replace("LEAST", LEAST);
    let right = in_part.replace("77", "a[0] * a[0] % 31 + n");
    least(&in_part, &right)
        .notes("when the test at line 6, `if (a[0] % 3) {`, comes out false. That happens");
}

#[test]
fn a_wrong_method_is_said_to_be_mended_by_no_small_change() {
    let at_the_ends = "int low = a[0], high = a[n - 1], middle = a[n / 2];
        least = low < high ? low : high;\nleast = least < middle ? least : middle;";
    let sorted = "qsort(a, n, sizeof *a, (int (*)(const void *, const void *)) strcmp); least = *a;";
    let judged = least(at_the_ends, sorted).notes("small changes to your source was tried");
    assert!(!kinds(&judged).contains(&"one-change"));
}

#[test]
fn a_step_that_is_done_badly_is_shown_by_the_inputs_that_need_it() {
    let right = format!("{LEAST}\nif (a[0] % 2) least += a[0] * a[0] % 7 + 1;");
    least(&format!("{LEAST}\nleast *= 1 + a[0] % 2 * 40;"), &right)
        .notes("fails on the inputs that need one step of a right program. In correct.c, see line 9");
}

#[test]
fn a_statement_too_many_and_a_missing_reset_are_each_named() {
    let extra = COUNT.replace("if (TEST) count++;", "if (x >= k) count++;\nx = k = x ^ k;");
    counting("a.c", &in_c(&extra)).notes("line 7, `x = k = x ^ k;`. A copy of your program that never runs");
    let stale = COUNT
        .replace("k, count", "k, is_large = 0, count")
        .replace("if (TEST) count++;", "if (x >= k) is_large++;\ncount += is_large % 2;");
    counting("a.c", &in_c(&stale)).notes("with `is_large = 0` added at the start of that block passes");
}

#[test]
fn a_change_that_breaks_other_inputs_is_not_offered() {
    let judged = counting("a.c", &in_c(&COUNT.replace("TEST", "x * x >= k")));
    assert!(!kinds(&judged).contains(&"one-change"), "{}", judged.0["notes"]);
}

#[test]
fn a_change_that_breaks_a_sample_is_not_offered() {
    let desk = Desk::new();
    let body = r#"int n; scanf("%d", &n); printf("%d\n", TEST ? n * n : n);"#;
    desk.write("a.c", in_c(&body.replace("TEST", "n % 10000 > 2")));
    desk.write("p/correct.c", in_c(&body.replace("TEST", "n % 10000 > 2 || n == 2")));
    desk.write("p/constraints.txt", "n=1..40000");
    let judged = || Judged::from(desk.line("judge a.c --problem p --json")).is("WA");
    assert!(kinds(&judged()).contains(&"one-change"));
    desk.write("p/sample.in", "30002\n");
    assert!(!kinds(&judged()).contains(&"one-change"));
}

/// The reference counts each value once, and the program has nothing that could be made to.
fn lacking_a_step() -> Desk {
    let desk = Desk::new();
    let once = "static int seen[10];\nif (x >= k && !seen[x]) {\ncount++;\nseen[x] = 1;\n}";
    desk.write("p/correct.c", in_c(&COUNT.replace("if (TEST) count++;", once)));
    desk.write("p/constraints.txt", "n=1..50 k=1..9; a[n]=1..9");
    desk.write("class/kim.c", in_c(&COUNT.replace("TEST", "x >= k")));
    desk
}

#[test]
fn a_step_that_is_missing_is_shown_in_the_reference() {
    Judged::from(lacking_a_step().line("judge class/kim.c --problem p --json")).is("WA").notes(
        "In correct.c, see line 7, `if (x >= k && !seen[x]) {`. A copy of that program with `if (x >= k) {`",
    );
}

#[test]
fn a_students_page_does_not_quote_the_reference() {
    let desk = lacking_a_step();
    desk.line("judge class --students --problem p --html class.html --feedback pages").exits(1);
    assert!(desk.read("class.html").contains("seen[x]"));
    assert!(!desk.read("pages/kim.html").contains("seen[x]"));
}

#[test]
fn a_program_that_is_always_wrong_in_one_way_is_like_no_reference() {
    let desk = lacking_a_step();
    desk.write("a.c", in_c(&COUNT.replace("TEST", "0")));
    desk.write("p/constraints.txt", "n=1..50 k=1..1; a[n]=1..9");
    let judged = Judged::from(desk.line("judge a.c --problem p --json")).is("WA");
    assert!(!kinds(&judged).contains(&"like-changed-reference"), "{}", judged.0["notes"]);
}

#[test]
fn no_input_is_counted_twice() {
    let desk = Desk::new();
    let body = r#"int n; scanf("%d", &n); printf("%d\n", TEST ? n * n : n);"#;
    desk.write("a.c", in_c(&body.replace("TEST", "n > 2")));
    desk.write("right.c", in_c(&body.replace("TEST", "n > 1")));
    let options = ["fuzz", "a.c", "--reference", "right.c", "--constraints", "n=1..20", "--json"];
    Judged::from(desk.run(&options)).notes("all 19 other inputs that were tried, as yours does");
}

#[test]
#[ignore = "slow"]
fn a_slip_is_mended_in_cpp_python_java_and_node() {
    let programs = [
        ("g++", "a.cpp", "i = 0; i < n", "#include <bits/stdc++.h>\n#define int long long\nusing namespace std;
            signed main() { cin.tie(0); int n, k, c = 0; cin >> n >> k; vector<int> a(n); for (auto &x : a) cin >> x;
            for (int i = 1; i < n; i++) c += a[i] >= k;\ncout << c; }"),
        ("python3", "a.py", "x >= k for", "n, k = map(int, input().split())  # 값\n\
            if __name__ == '__main__':\n    print(sum(x >= 3 for x in map(int, input().split())))"),
        ("javac", "Main.java", "in.nextInt() >= k", "import java.util.*;\npublic class Main { public static void main(String[] words) {
            Scanner in = new Scanner(System.in); int n = in.nextInt(), k = in.nextInt(); List<Integer> all = new ArrayList<>();
            while (n-- > 0) if (in.nextInt() > k) all.add(n);\nSystem.out.println(all.size()); } }"),
        ("node", "a.js", "x => x >= k", "const [n, k, ...a] = require('fs').readFileSync(0, 'utf8').trim().split(/\\s/).map(Number)
            console.log(a.filter(x => x > k).length)"),
    ];
    for (_, name, mended, source) in programs.into_iter().filter(|(tool, ..)| has(tool)) {
        counting(name, source).notes("A copy of your program with").notes(mended);
    }
}
