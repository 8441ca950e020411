use super::*;
use LanguageFamily::{Cpp, Java, Node, Python};

fn masked(text: &str, family: LanguageFamily) -> String {
    if family == Python { Linking::Python } else { Linking::Native }.masked(text)
}

/// Each mutant that is no switch, with single spaces.
fn mutants(text: &str, family: LanguageFamily) -> Vec<String> {
    let code = masked(text, family);
    let all = Mutants::of(text, &code, family);
    let changes = (0..all.mutations.len()).filter(|&it| !all.mutations[it].is_switch());
    changes.map(|index| all.text(&[index])).collect()
}

#[track_caller]
fn mends(wrong: &str, right: &str, family: LanguageFamily) {
    let bare = |text: &str| text.replace([' ', ';'], "");
    let is_right =
        |mutant: &String| if family == Python { mutant == right } else { bare(mutant) == bare(right) };
    assert!(mutants(wrong, family).iter().any(is_right), "{:#?}", mutants(wrong, family));
}

#[test]
fn templates_shifts_fractions_and_strings_are_left_alone() {
    let text = r#"void f() { cin.tie(0); cout << vector<pair<int, int>>(g()).at() * 1.5 << p->q << "1<2"; }"#;
    let removed = "void f() { cin.tie(0); ; }";
    assert_eq!(mutants(text, Cpp), [removed, &text.replace('*', "+")]);
}

#[test]
fn a_name_is_exchanged_only_for_one_of_its_type_that_is_known_there() {
    let all = mutants("void f(int n, char c) { int m; g(n); int k; }", Cpp);
    let has = |call: &str| all.iter().any(|mutant| mutant.contains(call));
    assert_eq!(["g(m)", "g(n + 1)", "g(c)", "g(k)"].map(has), [true, true, false, false]);
}

#[test]
fn a_boundary_comes_first_and_a_slip_may_be_repeated() {
    let text = "k = int(input())\nprint(a < k, b < k)";
    assert_eq!(mutants(text, Python)[0], text.replacen('<', "<=", 1));
    mends(text, &text.replace('<', "<="), Python);
}

#[test]
fn a_zero_loses_its_sign_and_an_entry_of_a_table_may_be_one_off() {
    mends("print(a[n - 1])", "print(a[n])", Python);
    mends("a = -1", "a = 0", Python);
    mends("int f() { return -1; }", "int f() { return 0; }", Cpp);
    mends("void f() { int d[] = {1, 0, 1, 0}; }", "void f() { int d[] = {1, -1, 1, 0}; }", Cpp);
}

#[test]
fn a_term_of_a_condition_is_dropped() {
    mends("void f() { if (a && (b || c) && d) g(); }", "void f() { if (a && d) g(); }", Cpp);
    mends("if a or b: c()", "if b: c()", Python);
}

#[test]
fn a_branch_a_summand_an_option_or_a_call_is_left_out() {
    mends("if(a): c()", "if False: c()", Python);
    mends("void f() { a = b[i + 1] + c; }", "void f() { a = b[i + 1]; }", Cpp);
    mends("void f() { a = std::max(b, c); }", "void f() { a = (c); }", Cpp);
    mends("void f() { a = max({b, c, d}); }", "void f() { a = max({b, d}); }", Cpp);
    mends("a = sorted(b)", "a = list(b)", Python);
}

#[test]
fn a_type_with_no_order_is_not_given_to_max() {
    let all = mutants("void f() { Point p, q; int a, b; auto [x, y] = q; p = q; a = b; }", Cpp);
    let has = |part: &str| all.iter().any(|mutant| mutant.contains(part));
    assert_eq!(["max(a, b)", "max(p, q)"].map(has), [true, false]);
    assert!(all.iter().all(|mutant| mutant.contains("auto [x, y] = q;")));
}

#[test]
fn a_division_is_rounded_up_and_the_best_entry_is_printed() {
    mends("print(a // b)", "print((a + b - 1) // b)", Python);
    mends("f(a // b[i])", "f(int(a / b[i]))", Python);
    mends("print(best[n - 1])", "print(max(best))", Python);
}

#[test]
fn a_missing_reset_break_or_undo_is_added() {
    let each_test = "int sum; int main() { while (t--) { @ sum += f(); } }";
    mends(&each_test.replace('@', ""), &each_test.replace('@', "sum = 0;"), Cpp);
    mends("for a in b:\n  if a:\n    c()\n", "for a in b:\n  if a:\n    c()\n    break\n", Python);
    let search = "class A { void go(int v) { seen[v] = true; go(v + 1); @ } }";
    mends(&search.replace('@', ""), &search.replace('@', "seen[v] = false;"), Java);
}

#[test]
fn a_statement_is_moved_past_the_end_of_a_block() {
    mends("for a in b:\n  c()\n  d()\n", "for a in b:\n  c()\n  pass\nd()\n", Python);
    mends("for (a of b) {\n c()\n}\nd()\n", "for (a of b) {\n c()\n d()}\n\n", Node);
}

#[test]
fn a_loop_is_turned_round_or_nested_the_other_way() {
    let with = |loops: &str| format!("void f() {{ {loops} g(i, j); }}");
    mends(&with("for (int j = w; j < k; j++)"), &with("for (int j = k - 1; j >= w; j--)"), Cpp);
    mends(&with("for (j = k; j >= w; --j)"), &with("for (j = w; j <= k; j++)"), Java);
    let [i, j, k] = ["i", "j", "k"].map(|name| format!("for (int {name} : all)"));
    mends(&with(&format!("{i} {j} {k}")), &with(&format!("{k} {j} {i}")), Cpp);
    mends("for a in b:\n  for c in d:\n    e()\n", "for c in d:\n  for a in b:\n    e()\n", Python);
    mends("for a in range(2, n):\n  e()\n", "for a in reversed(range(2, n)):\n  e()\n", Python);
    mends("void f() { if (s.size()) s.pop(); }", "void f() { while (s.size()) s.pop(); }", Cpp);
}

#[test]
fn loops_that_read_or_depend_on_each_other_keep_their_order() {
    for inner in ["for c in a:\n    e()", "for c in d:\n    input()"] {
        let all = mutants(&format!("for a in b:\n  {inner}\n"), Python);
        assert!(!all.iter().any(|it| it.contains("\n  for a in b")), "{all:?}");
    }
}

#[test]
fn two_names_change_places_and_a_loop_starts_at_the_beginning() {
    mends("n, m = map(int, input().split())", "m, n = map(int, input().split())", Python);
    mends("void f() { cin >> n >> m; }", "void f() { cin >> m >> n; }", Cpp);
    mends("void f() { a[x][y] = 1; }", "void f() { a[y][x] = 1; }", Java);
    mends("void f() { for (j = y; j < n; j++) g(); }", "void f() { for (j = 0; j < n; j++) g(); }", Cpp);
    mends("a.sort(key=lambda x: x[1])", "a.sort(key=lambda x: (x[1], x))", Python);
}

#[test]
fn a_long_number_gains_or_loses_a_digit() {
    mends("int size = 10e4;", "int size = 10000;", Cpp);
    let text = "best = 999999\nprint(best + 1)";
    let left = Mutants::of(text, text, Python).of_long_numbers();
    assert!((0..left.mutations.len()).all(|it| left.text(&[it]).ends_with("print(best + 1)")));
    assert_eq!(left.text(&[0]), text.replace("999999", "1000000000"));
}

#[test]
fn a_truth_value_or_the_test_of_a_conditional_loses_a_term() {
    mends("bool f() { return s.empty(); }", "bool f() { return true; }", Cpp);
    mends("void f() { cout << (a && b ? 1 : 0); }", "void f() { cout << (a ? 1 : 0); }", Cpp);
    mends("print(1 if a and b else 0)", "print(1 if a else 0)", Python);
}

#[test]
fn a_function_is_left_or_a_loop_goes_on() {
    mends("int main() { if (a) { b(); } c(); }", "int main() { if (a) { b(); return 0; } c(); }", Cpp);
    mends(
        "def f():\n for a in b:\n  if a:\n   return\n",
        "def f():\n for a in b:\n  if a:\n   continue\n",
        Python,
    );
}

#[test]
fn an_error_rules_out_the_mutant_on_its_line_alone() {
    let text = "int main() { int a, b;\nif (a < b) a = 2; }";
    let all = Mutants::of(text, text, Cpp);
    let schema = Schema::of(&all, &Vec::from_iter(0..all.mutations.len()));
    let copy = schema.variant.text.as_ref().unwrap();
    let line = 1 + copy.lines().position(|line| line.contains("(a <= b)")).unwrap();
    let left = schema.rolled_back(&all, &format!("a.cpp:{line}:7: error: no"));
    let lost =
        Vec::from_iter((0..all.mutations.len()).filter(|it| !left.contains(it)).map(|it| all.text(&[it])));
    assert_eq!(lost, [text.replace('<', "<=")]);
}

proptest::proptest! {
    #![proptest_config(crate::testing::seeded(1000))]

    #[test]
    fn any_text_has_mutants_that_can_be_written_and_described(
        text in r#"(void f\(\)\{|def f\(\):\n )(if ?\(|for ?\(|while |return |else|elif |int a, b;|int c = |a = |for \(a = 0; a < b; a\+\+\)|\? |a\[b\]|min\(|<=|&&| or |\.trim\(\)|=> \{\n|//|[ab019 \n(){}\[\];,.:=<>+#'"\\값]){0,30}\}"#
    ) {
        for family in [Cpp, Java, Python, Node] {
            let code = masked(&text, family);
            let all = Mutants::of(&text, &code, family);
            let schema = Schema::of(&all, &Vec::from_iter(0..all.mutations.len()));
            for &index in schema.choices.keys() {
                assert!(all.line(index).number <= 1 + text.matches('\n').count());
                assert!(!all.description(index).local().is_empty() && !all.text(&[index]).is_empty());
            }
        }
    }
}

#[test]
fn a_statement_of_several_lines_is_quoted_on_one() {
    let text = "int main() {\n  int a = 1;\n  add(a,\n      2);\n  return a;\n}\n";
    let code = masked(text, Cpp);
    let all = Mutants::of(text, &code, Cpp);
    let said = Vec::from_iter((0..all.mutations.len()).map(|index| all.description(index).to_string()));
    assert!(said.iter().any(|it| it.contains("never runs `add(a, 2);`")), "{said:?}");
}
