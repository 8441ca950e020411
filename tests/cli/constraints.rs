//! Constraints that are learned from a testlib validator, or guessed from samples.

use crate::support::{Desk, Judged, has, repo};

const PAIRS: &str = r#"int n = inf.readInt(1, 200000, "n"); inf.readEoln();
    std::vector<int> a = inf.readInts(n, 1, 1000000000, "a"); inf.readEoln();
    ensure((int)std::set<int>(a.begin(), a.end()).size() == n);"#;

/// Counts the pairs of which the later is larger, in a time that grows like n² unless `IS_FAST`.
const RISING: &str = r#"#include <algorithm>
#include <cstdio>
int a[200000];
long long count(int low, int high) {
    if (high - low < 2) return 0;
    int middle = IS_FAST ? (low + high) / 2 : low + 1;
    long long total = count(low, middle) + count(middle, high);
    for (int i = middle; i < high; i++) total += std::lower_bound(a + low, a + middle, a[i]) - a - low;
    std::inplace_merge(a + low, a + middle, a + high);
    return total;
}
int main() {
    int n;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d", &a[i]);
    printf("%lld\n", count(0, n));
}
"#;

/// A folder `p` with this in its validator. .ci/install fetches the header.
fn folder(reads: &str, sample: &str) -> Desk {
    let desk = Desk::new();
    desk.write("testlib.h", std::fs::read(repo("target/ci-tools/testlib.h")).expect("run .ci/install first"));
    let start = "#include \"testlib.h\"\nint main(int argc, char **argv) {\nregisterValidation(argc, argv);";
    desk.write("p/validator.cpp", format!("{start}\n{reads}\ninf.readEof();\n}}\n"));
    desk.write("p/sample.in", sample);
    desk.write("p/metadata.yaml", "timeLimitMs: 1000\n");
    desk.write("p/correct.cpp", RISING.replace("IS_FAST", "true"));
    desk
}

fn judged(desk: &Desk, file: &str) -> Judged {
    Judged::from(desk.run(&["judge", file, "--problem", "p", "--json", "--suite-only", "--no-shrink"]))
}

#[test]
#[ignore = "slow"]
fn bounds_counts_and_conditions_are_learned() {
    let tree = r#"int n = inf.readInt(2, 100000, "n"); inf.readEoln();
        std::vector<int> top(n + 1);
        for (int i = 1; i < n; i++) {
            int u = inf.readInt(1, n, "u"); inf.readSpace();
            int v = inf.readInt(1, n, "v"); inf.readEoln();
            while (top[u]) u = top[u];
            while (top[v]) v = top[v];
            ensure(u != v);
            top[u] = v;
        }"#;
    let tests = r#"int t = inf.readInt(1, 10000, "t"); inf.readEoln();
        int total = 0;
        for (int i = 0; i < t; i++) {
            int n = inf.readInt(1, 100000, "n"); inf.readEoln();
            inf.readToken("[ab]{" + std::to_string(n) + "}", "s"); inf.readEoln();
            total += n;
        }
        ensure(total <= 200000);"#;
    let guessed =
        "// CHECK: the statement gives no bound.\nint x = inf.readInt(1, 5000, \"x\"); inf.readEoln();";
    let maybe_empty = r#"int t = inf.readInt(1, 7, "t"); inf.readEoln();
        while (t--) {
            int n = inf.readInt(0, 9, "n"); inf.readEoln();
            inf.readInts(n, 1, 5, "a"); inf.readEoln();
        }"#;
    let pictures = r#"int n = inf.readInt(1, 50, "n"); inf.readEoln();
        for (int i = 0; i < n; i++) for (int j = 0; j < 5; j++) inf.readLine("[.X]", "row");"#;
    let quoted = r#"int x = inf.readInt(1, 200, "x"); inf.readSpace();
        int a = inf.readInt(0, x, "a"); inf.readSpace();
        int b = inf.readInt(0, x, "b"); inf.readEoln();
        ensuref(a + b == x, "the sum is not x = %d", x);"#;
    let queries = r#"int m = inf.readInt(1, 10000, "m"); inf.readSpace();
        int k = inf.readInt(1, 10000, "k"); inf.readEoln();
        int kinds[3] = {};
        for (int i = 0; i < m + k; i++) {
            int kind = inf.readInt(1, 2, "kind"); inf.readSpace();
            kinds[kind]++;
            if (kind == 1) inf.readInt(1, 9, "x");
            else inf.readInt(1, 99, "y");
            inf.readEoln();
        }
        ensure(kinds[1] == m);"#;
    let counted = r#"int n = inf.readInt(1, 50, "n"); inf.readEoln();
        int twos = 0;
        for (int i = 0; i < n; i++) {
            std::vector<int> row = inf.readInts(n, 0, 2, "cell"); inf.readEoln();
            for (int x : row) {
                if (x == 2) twos++;
            }
        }
        ensure(twos <= 10);"#;
    let pushed = r#"std::vector<int> all;
        while (!inf.eof()) {
            int x = inf.readInt(1, 9, "x"); inf.readEoln();
            all.push_back(x);
            ensure((int)all.size() <= 7000);
        }"#;
    for (reads, sample, parts) in [
        (maybe_empty, "1\n2\n1 2\n", &["t times (n=0..9; a[n]=1..5)"][..]),
        (pictures, "1\nX\n.\n.\nX\nX\n", &["5*n times"]),
        (counted, "1\n2\n", &["), count(cell,2)<=10"]),
        (pushed, "1\n2\n", &["1..7000 times"]),
        (quoted, "5 2 3\n", &["x=1..200 ", "a+b==x"]),
        (queries, "1 2\n2 50\n1 3\n2 7\n", &["m=1..10000 k=1..10000\n", "), count("]),
        (PAIRS, "3\n5 1 2\n", &["n=1..2e5\n", "a[n]=1..1e9, distinct(a)"]),
        (tree, "3\n1 2\n1 3\n", &["n-1 times (u=1..n v=1..n", "(u,v)"]),
        (tests, "2\n1\na\n3\nabb\n", &["t times (n=1..1e5; s=[ab]{n}), sum(n)<=200000"]),
        (guessed, "7\n", &["The upper bound of x is a guess", "x=1..5000"]),
    ] {
        if !has("g++") {
            return;
        }
        let desk = folder(reads, sample);
        let printed = desk.line("constraints --problem p").exits(0).stdout;
        assert!(parts.iter().all(|part| printed.contains(part)), "{printed}");
        desk.write("edited.txt", printed);
        desk.line("validate p/sample.in --constraints edited.txt").exits(0);
    }
}

#[test]
#[ignore = "slow"]
fn a_folder_with_only_a_tiny_sample_is_judged_at_its_bounds() {
    if !has("g++") {
        return;
    }
    let desk = folder(PAIRS, "3\n5 1 2\n");
    let right = judged(&desk, "p/correct.cpp").is("AC").0;
    assert_eq!((&right["reached_bounds"], &right["unchecked"]), (&true.into(), &0.into()));
    desk.write("slow.cpp", RISING.replace("IS_FAST", "false"));
    judged(&desk, "slow.cpp").is("TLE");
    desk.write("narrow.cpp", RISING.replace("IS_FAST", "true").replace("\"%lld\\n\", ", "\"%d\\n\", (int)"));
    judged(&desk, "narrow.cpp").is("WA").notes("overflows");
}

#[test]
#[ignore = "slow"]
fn a_run_past_its_limit_that_gives_no_verdict_is_not_called_near_it() {
    if !has("g++") {
        return;
    }
    let desk = folder(&format!("// CHECK: the statement gives no bound.\n{PAIRS}"), "3\n5 1 2\n");
    desk.write("slow.cpp", RISING.replace("IS_FAST", "false"));
    let ran = desk.line("judge slow.cpp --problem p --suite-only").exits(0).logs("gives no verdict");
    assert!(!ran.stdout.contains("might fail elsewhere"), "{}", ran.stdout);
}

#[test]
#[ignore = "slow"]
fn system_calls_that_are_slow_on_baekjoon_get_a_note() {
    if !has("g++") || !has("python3") || !cfg!(target_os = "linux") {
        return;
    }
    let reads = r#"int n = inf.readInt(1, 200000, "n"); inf.readEoln();
        while (n--) { inf.readInt(1, 9, "a"); inf.readEoln(); }"#;
    let desk = folder(reads, "2\n5\n1\n");
    let native = "#include <iostream>\nint main() { int n, a; std::cin.tie(nullptr); std::cin >> n;
        while (n-- && std::cin >> a) std::cout << a << END; }";
    let script = "import sys\nprint(*(int(READ()) for _ in range(int(READ()))), sep='\\n')\n";
    desk.write("p/correct.cpp", native.replace("END", "'\\n'"));
    desk.write("flushes.cpp", native.replace("END", "std::endl"));
    desk.write("asks.py", script.replace("READ", "input"));
    desk.write("reads.py", format!("input = open(0).readline\n{}", script.replace("READ", "input")));
    let notes = |file| judged(&desk, file).is("AC").0["notes"].to_string();
    let metadata = |link| format!("timeLimitMs: 500\nexternalLink: {link}\n");
    desk.write("p/metadata.yaml", metadata("https://www.acmicpc.net/problem/1"));
    assert!(notes("flushes.cpp").contains("in place of `endl`"));
    assert!(notes("asks.py").contains("in place of `input`"));
    for file in ["p/correct.cpp", "reads.py"] {
        assert!(!notes(file).contains("system calls"), "{file}");
    }
    desk.write("p/metadata.yaml", metadata("https://example.org/1"));
    assert!(!notes("flushes.cpp").contains("system calls"));

    let unlearnable =
        reads.replace("while (n--)", "ensure(n == 2 || n * 31LL % 1000003 == 550028); while (n--)");
    let other = folder(&unlearnable, &format!("50001\n{}", "1\n".repeat(50001)));
    other.write("p/correct.cpp", native.replace("END", "std::endl"));
    other.write("p/metadata.yaml", metadata("https://www.acmicpc.net/problem/1"));
    let found = judged(&other, "p/correct.cpp").is("AC").0;
    assert!(
        found["reached_bounds"] == false && !found["notes"].to_string().contains("system calls"),
        "{found}"
    );
}

/// Prints the least of `START` and every value doubled, once `FIRST` has run.
const LEAST: &str = r#"#include <cstdio>
int main() {
    int n;
    long long a, inf = START, best = inf;
    scanf("%d", &n);
    FIRST;
    while (n-- && scanf("%lld", &a)) if (2 * a < best) best = 2 * a;
    printf("%lld\n", best);
}
"#;

#[test]
#[ignore = "slow"]
fn a_reference_that_prints_its_infinity_gives_no_verdict() {
    if !has("g++") {
        return;
    }
    let desk = folder(PAIRS, "3\n5 1 2\n");
    desk.write("p/correct.cpp", LEAST.replace("START", "1e9 + 7").replace("FIRST", ""));
    desk.write("right.cpp", LEAST.replace("START", "1e18").replace("FIRST", ""));
    desk.line("judge right.cpp --problem p --suite-only").exits(0).logs("prints 1000000007 there");
}

#[test]
#[ignore = "slow"]
fn a_reference_that_reads_past_an_empty_word_gives_no_verdict_there() {
    if !has("g++") || !has("python3") {
        return;
    }
    let reads = r#"inf.readLine("[a-z]{0,9}", "s"); inf.readInt(1, 9, "k"); inf.readEoln();"#;
    let desk = folder(reads, "ab\n2\n");
    desk.write("p/empty.in", "\n3\n");
    let body = "std::string s; int k = 0; std::cin >> s >> k; std::cout << s.size() + k << '\\n';";
    desk.write("p/correct.cpp", format!("#include <iostream>\nint main() {{ {body} }}\n"));
    desk.write("right.py", "print(len(input()) + int(input()))\n");
    desk.line("judge right.py --problem p --suite-only").exits(0).logs("may have read past it");
    desk.write("wrong.py", "print(len(input()) * int(input()) + 2)\n");
    desk.line("judge wrong.py --problem p --suite-only --no-shrink").exits(1);
}

#[test]
#[ignore = "slow"]
fn shrinking_stops_short_of_an_input_that_breaks_the_reference() {
    if !has("g++") {
        return;
    }
    let desk = folder(PAIRS, "4\n5 1 2 7\n");
    let breaks_on_one = "volatile int most = 2147483647, one = n == 1; most = most + one";
    desk.write("p/correct.cpp", LEAST.replace("START", "1e18").replace("FIRST", breaks_on_one));
    desk.write("wrong.cpp", LEAST.replace("START", "0").replace("FIRST", ""));
    let ran = desk.run(&["judge", "wrong.cpp", "--problem", "p", "--json", "--suite-only"]);
    assert!(!ran.stdout.contains("varies"), "{}", ran.stdout);
    let input = Judged::from(ran).is("WA").0["counterexample"]["input"].clone();
    assert_eq!(input.as_str().unwrap().lines().next(), Some("2"), "{input}");
}

#[test]
#[ignore = "slow"]
fn where_learning_falls_short_a_pass_says_that_large_inputs_were_not_tested() {
    if !has("g++") {
        return;
    }
    let checksum =
        format!("{PAIRS}\nunsigned mix = 0; for (int x : a) mix = mix * 31 + x;\nensure(mix == 4838);");
    let desk = folder(&checksum, "3\n5 1 2\n");
    assert_eq!(judged(&desk, "p/correct.cpp").is("AC").0["reached_bounds"], false);
    desk.line("judge p/correct.cpp --problem p").exits(0).prints("Large inputs were not tested");
}

#[test]
#[ignore = "slow"]
fn where_learning_falls_short_the_generator_is_enlarged_unless_a_bound_is_made_up() {
    if !has("g++") || !has("python3") {
        return;
    }
    let native = r#"#include "testlib.h"
        int main(int argc, char **argv) { registerGen(argc, argv, 1);
            int step = 97 * rnd.next(1, 9), n = rnd.next(1, 8);
            std::vector<int> a; for (int i = 0; i < n; i++) a.push_back(step * i + i % 97 + 97);
            println(n); println(a); }"#;
    let script = "import random\nn = random.randint(1, 8)\nprint(n)\nprint(*(97 * i + i % 97 + 97 for i in range(n)))\n";
    let reads = format!("{PAIRS}\nfor (int i = 0; i < n; i++) ensure(a[i] % 97 == i % 97);");
    let guessed = format!("// CHECK: the statement gives no bound.\n{reads}");
    for (reads, name, generator, verdict) in
        [(&reads, "cpp", native, "TLE"), (&reads, "py", script, "TLE"), (&guessed, "py", script, "AC")]
    {
        let desk = folder(reads, "2\n97 195\n");
        desk.write(&format!("p/generator.{name}"), generator);
        desk.write("slow.cpp", RISING.replace("IS_FAST", "false"));
        let found = judged(&desk, "slow.cpp").is(verdict).0;
        assert_eq!(found["cases"].to_string().contains("enlarged-1"), verdict == "TLE");
        // The few values that the samples have cannot fill a long list.
        assert_eq!(found["reached_bounds"], false);
    }
}

#[test]
fn samples_give_a_guess_by_which_nothing_is_judged() {
    let desk = Desk::new();
    desk.write("test/1.in", "3\n5 1 2\n");
    desk.write("test/2.in", "5\n9 4 4 7 1\n");
    desk.line("constraints --cases test")
        .exits(0)
        .prints("n=3..5")
        .prints("a[n]=1..9")
        .logs("This is a guess");
    desk.write("a.c", "int main() {}\n");
    desk.write("brute.c", "int main() {}\n");
    desk.line("fuzz a.c --reference brute.c").exits(2).logs("a[n]=1..9");
}

#[test]
#[ignore = "slow"]
fn an_answer_that_the_folders_checker_refuses_leaves_its_input_unchecked() {
    if !has("g++") {
        return;
    }
    let desk = folder(r#"inf.readInt(1, 1000, "n"); inf.readEoln();"#, "3\n");
    let next = "#include <cstdio>\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\\n\", n + 1); }";
    desk.write("p/correct.cpp", next);
    desk.write("next.cpp", next);
    desk.write(
        "p/checker.cpp",
        "#include \"testlib.h\"\nint main(int argc, char **argv) { registerTestlibCmd(argc, argv);
            int right = ans.readInt(1, 1000); quitf(ouf.readInt(1, 1000) == right ? _ok : _wa, \"next\"); }",
    );
    let ran = desk.line("judge next.cpp --problem p --suite-only").exits(0);
    assert!(ran.stdout.contains("AC*") && ran.stdout.contains("; 1 unchecked"), "{}", ran.stdout);
}
