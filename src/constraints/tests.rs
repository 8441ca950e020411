use std::collections::HashSet;
use std::time::{Duration, Instant};

use super::*;

/// One of each kind, with bounds small enough to generate at in a moment.
pub(super) const EXAMPLES: [&str; 32] = [
    "n=1..2e3 k=1..n; a[n]=-1e9..1e9",
    "n=1..500; a[n]=1..n, distinct(a)",
    "n=1..500; p[n]=0..n-1, permutation(p)",
    "n=1..300; a[n]=1..400, increasing(a); b[n]=-5..5, nonincreasing(b), b!=0",
    "s=[a-z]{1,100}",
    "n=1..30 m=1..30; n times (row=[.#SE]{m}), count(row,'S')==1, count(row,'E')==1",
    "n=3..30 m=3..30; n times (row=[.#]{m}), border(row)=='#'",
    "n=1..60 m=0..2000; m times (u=1..n v=1..n, u!=v), simple(u,v)",
    "n=2..200 m=1..900; m times (u=1..n v=1..n w=1..1e9), simple(u,v), connected(u,v)",
    "n=1..300; n-1 times (u=1..n v=1..n), tree(u,v)",
    "n=2..300; n-1 times (p=0..n-1 c=1..n-1), tree(p,c), distinct(c)",
    "n=1..40 m=0..500; m times (u=1..n v=1..n), dag(u,v), distinct(u,v)",
    "n=2..30 m=1..900; m times (u=1..n v=1..n, u!=v), distinct(u,v)",
    "n=1..300; p[i=2..n]=1..i-1",
    "n=1..99 q=1..99; q times (1 i=1..n x=0..9 | 2 l=1..n r=l..n | 3)",
    "m=1..500 k=1..900; m+k times (1 x=0..9 | 2 y=0..9), count(x)==m",
    "t=1..100; t times (n=1..1e3; s=[ab]{n}), sum(n)<=2e3",
    "t=1..50; t times (n=1..99 m=1..99; a[n][m]=0..1), sum(n*m)<=1e4",
    "1..50 times (a=0..3 b=0..3) until 0 0",
    "1..50 times (n=1..9; a[n]=1..9) until eof",
    "a[0..20]=0..5 until 0; b[1..9]=1..9",
    "n=1..20; d[n][n]=0..99, symmetric(d), diagonal(d)==0",
    "n=1..99; n times (x=-10.00..10.00 y=0..1.5), distinct(x,y)",
    "a=1..10^100 b=-10^30..10^30; c=0..2^64-1",
    "n=1..1e4 m=1..1e4, n*m<=1e4; n times (row=[01]{m})",
    "n=1..99 s=1..1e4; a[n]=1..200, sum(a)==s",
    "a=1..1e9 b=1..1e9, a%2==1, prime(b), a<b",
    "n=1..99; n times (op={push,pop} x={1,2,5} at=[0-2][0-9]:[0-5][0-9])",
    "# a sentence\nline=[a-z ]{1,80}\nn=1..20\nn times (name=[A-Z][a-z]{0,9}), distinct(name), sorted(name)",
    "n=1..300; n times (op=[!-~]{2}, op[1]=='+'||op[1]=='*', '1'<=op[2], op[2]<='9')",
    "s=[()]{2,200}, len(s)%2==0, balanced(s)",
    "n=1..50; n inline (x=1..9 y=1..9); for i=1..n (a[i]=0..9)",
];

fn parsed(text: &str) -> Constraints {
    Constraints::parse(text).unwrap_or_else(|error| panic!("{text}: {error}"))
}

#[test]
fn every_generated_input_is_read_and_the_suite_reaches_the_bounds() {
    for text in EXAMPLES {
        let constraints = parsed(text);
        assert_eq!(parsed(&constraints.to_string()).to_string(), text);
        let check = |input: &[u8]| {
            if let Err(violation) = constraints.read(input) {
                panic!("{text}: {violation}\n{}", input.escape_ascii());
            }
        };
        let mut different = HashSet::new();
        for index in 0..150 {
            let input = constraints.candidate(7, index).unwrap();
            check(&input);
            different.insert(input);
        }
        assert!(different.len() >= 25, "{text}: {}", different.len());
        let mut short: Vec<String> = constraints.sizes().into_iter().map(|size| size.name).collect();
        for case in constraints.suite(7) {
            let made = constraints
                .generate(&case.request)
                .unwrap_or_else(|error| panic!("{text} {}: {error}", case.name));
            check(&made.input);
            short.retain(|name| made.short_sizes.contains(name));
        }
        assert!(short.is_empty(), "{text}: {short:?}");
    }
}

#[test]
fn a_seed_gives_the_same_bytes_everywhere() {
    let constraints = parsed("n=2..6 m=1..9; a[n]=1..1e9; m times (u=1..n v=1..n s=[a-z]{1,3}), simple(u,v)");
    let request = InputRequest { size_cap: Some(3), ..InputRequest::largest(1, Style::Random) };
    assert_eq!(
        String::from_utf8(constraints.generate(&request).unwrap().input).unwrap(),
        "3 3\n48919685 185129524 525524972\n2 3 cps\n3 1 sfy\n1 2 dqu\n"
    );
}

#[test]
fn a_mistake_gets_its_place_and_a_cure() {
    for (text, line, column, cure) in [
        ("n=1..10; a[m]=1..9", 1, 12, "give it bounds first"),
        ("N=1..10\na[n]=1..9", 2, 3, "write `N`"),
        ("n = 1..10", 1, 1, "without spaces"),
        ("n=1-10", 1, 3, "two dots"),
        ("n=1..100,000", 1, 10, "without commas"),
        ("n=1..9, m=1..9", 1, 9, "put a space between values"),
        ("1<=n<=100", 1, 1, "write bounds as"),
        ("n=9..1", 1, 3, "lower bound first"),
        ("n m", 1, 1, "give `n` its bounds"),
        ("s=[a-z]+", 1, 8, "longest length"),
        ("n=1..9; n times (x=1..9", 1, 17, "never closed"),
        ("n=1..9; a[n]=1..9; k=1..a", 1, 25, "many values"),
        ("n=1..9; a[n]=1..9, unique(a)", 1, 20, "distinct"),
        ("n=5..9; a[n]=1..4, distinct(a)", 1, 20, "found no input"),
        ("n=1..5 m=6..9, m<n", 1, 16, "found no input"),
        ("n=1e9..2e9; a[n]=1..9", 1, 1, "16 MiB"),
        ("", 1, 1, "no constraints"),
    ] {
        let error = Constraints::parse(text).unwrap_err();
        assert!(
            (error.line, error.column) == (line, column) && error.problem.contains(cure),
            "{text}: {error}"
        );
    }
}

#[test]
fn no_damage_to_a_text_or_an_input_causes_a_panic() {
    for text in EXAMPLES {
        let (constraints, cuts) = (parsed(text), 0..text.len());
        for cut in cuts {
            let damaged = [&text[..cut], &text[cut + 1..]].concat();
            if let Ok(damaged) = Constraints::parse_only(&damaged)
                && let Ok(made) =
                    damaged.generate(&InputRequest { size_cap: Some(3), ..InputRequest::default() })
            {
                assert!(damaged.read(&made.input).is_ok(), "{damaged}\n{}", made.input.escape_ascii());
            }
        }
        let input = constraints.candidate(1, 30).unwrap();
        for cut in 0..input.len() {
            assert!(input[cut] != b' ' || constraints.read(&input[..cut]).is_err(), "{text}");
            _ = constraints.read(&[&input[..cut], b"9", &input[cut..]].concat());
        }
    }
    for deep in ["(", "1 times (", "x=(", "x=-", "s=([a]", "a[1]"] {
        assert!(Constraints::parse(&deep.repeat(5000)).is_err());
    }
}

#[test]
fn a_violation_names_the_line_the_column_and_the_cause() {
    let constraints = parsed("n=1..5; a[n]=1..n, distinct(a); (A x=0.0..9.9 | B)");
    for (input, expected) in [
        ("2\n1 3\nB\n", "line 2, column 3: a is 3, but must be from 1 to 2"),
        ("2\n1 1\nB\n", "line 2, column 4: distinct(a) does not hold"),
        ("2\n1\nB\n", "line 2, column 2: expected a[n]=1..n, but found the end of the line"),
        ("1\n1 \nB\n", "line 2, column 2: expected the end of the line, but found a space too many"),
        ("01\n", "line 1, column 1: expected n=1..5, but found \"01\""),
        ("1\n1\nC\n", "line 3, column 1: no alternative starts with \"C\""),
        ("1\n1\nA 1.25\n", "line 3, column 3: expected x=0.0..9.9, but found \"1.25\""),
        ("1\n1\nB\nB\n", "line 4, column 1: expected the end of the input, but found \"B\""),
    ] {
        assert_eq!(constraints.read(input.as_bytes()).unwrap_err().to_string(), expected);
    }
    assert!(constraints.read_leniently(b"1\r\n1 \r\nA 2").is_ok());
}

#[test]
fn values_come_in_the_problems_own_names() {
    let constraints = parsed("t=1..9; t times (n=1..9 m=0..9; a[n]=-5..5; m times (u=1..n v=1..n))");
    let values = constraints.read(b"2\n1 0\n-4\n3 1\n1 2 3\n3 1\n").unwrap();
    let variables = values.variables();
    let a = variables.iter().find(|variable| variable.name == "a").unwrap();
    assert!(matches!(a.contents, VariableContents::Integers([-4, 1, 2, 3])));
    assert_eq!((&a.groups[..], a.bounds, a.once, a.is_size), (&[0..1, 1..4][..], (-5, 5), false, false));
    let graph = &values.graphs()[1];
    assert_eq!((graph.names, graph.vertices, &graph.edges[..]), (["u", "v"], 3, &[(2, 0)][..]));
    assert_eq!(values.line_names().concat(), ["t", "n", "m", "a", "n", "m", "a", "u", "v"]);
    assert_eq!((values.tests(), values.label()), (Some(2), "t = 2".to_owned()));
    let second = values.only_tests(1..2).unwrap();
    assert_eq!(second, b"1\n3 1\n1 2 3\n3 1\n");
    assert_eq!(constraints.read(&second).unwrap().label(), "t = 1, n = 3, m = 1");
}

#[test]
fn a_fixed_number_keeps_its_place_among_the_names_of_a_line() {
    let constraints = Constraints::parse("q=1..9; q times (1 x=1..9 | 2 | put y=1..9)").unwrap();
    let values = constraints.read(b"3\n1 5\n2\nput 4\n").unwrap();
    assert_eq!(values.line_names(), [&["q"][..], &["_", "x"], &[], &["y"]]);
}

#[test]
fn records_are_repeated_only_where_the_constraints_allow_it() {
    let copied = |text: &str| parsed(text).read(b"2\n1 2\n3 4\n").unwrap().with_copies("n", 3);
    assert_eq!(copied("n=1..9; n times (a=1..9 b=1..9)").unwrap(), b"3\n1 2\n3 4\n1 2\n");
    assert_eq!(copied("n=1..9; n times (a=1..9 b=1..9), distinct(a)"), None);
}

#[test]
fn pins_fix_sizes_and_other_sizes_make_room() {
    let constraints = parsed("n=2..1e5 m=1..2e5; s=[ab]{1,1e5}; m times (u=1..n v=1..n), connected(u,v)");
    let names: Vec<String> = constraints.sizes().into_iter().map(|size| size.name).collect();
    assert_eq!(names, ["n", "m", "len(s)"]);
    let pins = vec![("n".to_owned(), 1000), ("len(s)".to_owned(), 77)];
    let request = InputRequest { pins, size_cap: Some(10), ..InputRequest::largest(1, Style::Random) };
    let made = constraints.generate(&request).unwrap();
    assert_eq!(constraints.read(&made.input).unwrap().label(), "n = 1000, m = 999, len(s) = 77");
    assert!(!made.reached_bounds());
}

#[test]
fn a_limit_on_the_letters_of_distinct_words_leaves_room_for_many_and_for_other_lists() {
    let text =
        "w=1..1e5 n=1..1000; w times (s=[a-z]{1,1e5}), sum(len(s))<=1e5, distinct(s); n times (p=[a-z]{1,9})";
    assert!(largest(text, "large-random").starts_with("1 1000\n"));
    assert!(largest(text, "large-many-small").starts_with("20000 1000\n"));
}

#[test]
fn sizes_give_way_to_the_byte_budget() {
    let constraints = parsed("n=1..1e5 m=1..1e5; n times (row=[ab]{m})");
    let made = constraints.generate(&InputRequest::largest(1, Style::Minimum)).unwrap();
    assert!((BYTE_BUDGET * 9 / 10..=BYTE_BUDGET).contains(&made.input.len()) && made.reached_bounds());
}

#[test]
fn shrinking_keeps_to_the_constraints_and_finds_the_least() {
    fn numbers(values: &Values, name: &str) -> Vec<i64> {
        let variables = values.variables();
        match variables.iter().find(|variable| variable.name == name).unwrap().contents {
            VariableContents::Integers(numbers) => numbers.to_vec(),
            _ => Vec::new(),
        }
    }
    let has_degree_three = |values: &Values| {
        let ends = [numbers(values, "u"), numbers(values, "v")].concat();
        ends.iter().any(|end| ends.iter().filter(|other| *other == end).count() >= 3)
    };
    type IsFailing<'a> = &'a dyn Fn(&Values) -> bool;
    let cases: [(&str, IsFailing, usize); 5] = [
        ("n=1..300; a[n]=1..1e9", &|values| numbers(values, "a").iter().sum::<i64>() > 1 << 31, 4),
        ("n=2..200; w[n]=1..9; n-1 times (u=1..n v=1..n), tree(u,v)", &has_degree_three, 11),
        ("n=2..99 m=1..200; m times (u=1..n v=1..n), simple(u,v), connected(u,v)", &has_degree_three, 8),
        ("t=1..9; t times (n=1..20 m=1..20; a[n][m]=0..9)", &|values| numbers(values, "a").contains(&7), 4),
        ("1..99 times (x=1..99) until 0", &|values| numbers(values, "x").iter().any(|&x| x > 50), 2),
    ];
    for (text, is_failing, tokens) in cases {
        let (constraints, mut offered) = (parsed(text), HashSet::new());
        let start = constraints.generate(&InputRequest::largest(3, Style::Random)).unwrap().input;
        let mut fails = |input: &[u8]| {
            assert!(offered.insert(input.to_vec()));
            Ok(is_failing(&constraints.read(input)?))
        };
        let small =
            constraints.shrink(&start, Instant::now() + Duration::from_secs(600), &mut fails).unwrap();
        assert_eq!(crate::text::tokens(&small).count(), tokens, "{text}\n{}", small.escape_ascii());
    }
}

#[test]
fn a_lone_number_shrinks_to_the_least_of_scattered_failures() {
    let (constraints, mut runs) = (Constraints::parse("s=2..1000").unwrap(), 0);
    let mut fails = |input: &[u8]| {
        runs += 1;
        Ok([&b"13\n"[..], b"65\n", b"673\n"].contains(&input))
    };
    let small = constraints.shrink(b"673\n", Instant::now() + Duration::from_secs(600), &mut fails).unwrap();
    assert_eq!(small, b"13\n");
    assert!(runs < 50, "{runs}");
}

proptest::proptest! {
    #![proptest_config(crate::testing::seeded(1500))]

    #[test]
    fn whatever_parses_generates_only_what_it_reads(
        [first, second] in [0..EXAMPLES.len(), 0..EXAMPLES.len()],
        [end, start] in [0..99_usize, 0..99_usize],
        glue in "(; |, | |-1|0|e18|\\^63|/0)?",
        index in 0..60_u64,
    ) {
        let pieces = |example: usize| Vec::from_iter(EXAMPLES[example].split_inclusive([' ', '.', '=', ')']));
        let (head, tail) = (pieces(first), pieces(second));
        let text = head[..=end % head.len()].concat() + &glue + &tail[(start % (2 * tail.len())).min(tail.len())..].concat();
        let Ok(constraints) = Constraints::parse_only(&text) else { return Ok(()) };
        let Ok(made) = constraints.generate(&constraints.candidate_request(1, index)) else { return Ok(()) };
        let values = constraints.read(&made.input).unwrap_or_else(|violation| panic!("{text}: {violation}"));
        for changed in constraints.changes().iter().filter_map(|change| values.changed(change)) {
            assert_ne!(changed, made.input, "{text}");
        }
    }
}

#[test]
fn recalled_queries_name_what_their_own_test_has_listed() {
    let text = "t=3..3; t times (n=5..9 q=5..9; n times (name=[a-z]{8} x=1..1e9); q times (asked=[a-z]{8} y=1..1e9))";
    let constraints = Constraints::parse(text).unwrap();
    let request =
        constraints.suite(1).into_iter().find(|case| case.name == "large-recalled").unwrap().request;
    let input = String::from_utf8(constraints.generate(&request).unwrap().input).unwrap();
    let lines = Vec::from_iter(input.lines().skip(1));
    assert_eq!(lines.len(), 3 * 19);
    for test in lines.chunks(19) {
        let listed = HashSet::<&str>::from_iter(test[1..10].iter().flat_map(|line| line.split(' ')));
        assert!(
            listed.len() == 18
                && test[10..].iter().flat_map(|line| line.split(' ')).all(|it| listed.contains(it))
        );
    }
}

#[test]
fn a_sparse_map_has_one_cell_of_each_kind_that_is_not_blank() {
    for (text, map) in [
        ("n=2..2; n times (row=[#.S]{8})", "2\n#.....S.\n........\n"),
        ("n=2..2; d[n][7]=-1..1", "2\n-1 0 0 0 0 0 1\n0 0 0 0 0 0 0\n"),
    ] {
        assert_eq!(largest(text, "large-sparse"), map);
    }
    let marked = largest("n=9..9; n times (row=[#.V]{n}), count(row,'V')<=10", "large-sparse");
    assert_eq!(marked.matches('V').count(), 10);
}

#[test]
fn each_dial_sets_one_variable() {
    let constraints = Constraints::parse("n=1..4 m=1..4; a[n]=1..9; b[m]=1..9").unwrap();
    let request = constraints.dialled(InputRequest::largest(0, Style::Random), &[0, 1, 1, 2]);
    assert_eq!(constraints.dials().0, 4);
    assert_eq!(constraints.generate(&request).unwrap().input, b"4 2\n9 9 9 9\n1 1\n");
}

fn largest(text: &str, name: &str) -> String {
    let constraints = parsed(text);
    let request = constraints.suite(1).into_iter().find(|case| case.name == name).unwrap().request;
    String::from_utf8(constraints.generate(&request).unwrap().input).unwrap()
}

#[test]
fn a_winding_input_is_one_corridor_one_uphill_path_or_one_chain() {
    let map = "5\nE....\n####.\n.....\n.####\nS....\n";
    assert_eq!(largest("n=5..5; n times (row=[#.ES]{n})", "large-winding"), map);
    assert_eq!(largest("n=3..3; d[n][n]=1..18", "large-winding"), "3\n1 3 5\n11 9 7\n13 15 17\n");
    assert_eq!(largest("n=2..5; p[n-1]=1..n", "large-winding"), "5\n1 2 3 4\n");
}

#[test]
fn a_sealed_map_is_open_but_for_the_way_to_its_far_side() {
    assert_eq!(largest("n=4..4; n times (row=[#.ES]{n})", "large-sealed"), "4\nE.#S\n..#.\n..#.\n..#.\n");
    assert_eq!(largest("n=3..3; d[n][n]=0..1", "large-sealed"), "3\n0 1 0\n0 1 0\n0 1 0\n");
}

#[test]
fn two_values_take_turns_until_the_last() {
    assert!(largest("n=1..2001; a[n]=1..9", "large-alternating").ends_with(" 1 2 1 2 9\n"));
    assert_eq!(largest("s=[a-z]{1,2001}", "large-alternating"), "ab".repeat(1000) + "z\n");
}

#[test]
fn an_organ_pipe_rises_by_every_other_value_and_falls_by_the_rest() {
    for text in ["n=1..20000; a[n]=1..20000", "n=1..20000; a[n]=1..n, distinct(a)"] {
        let input = largest(text, "large-organ-pipe");
        assert!(input.starts_with("20000\n1 3 5 ") && input.ends_with(" 6 4 2\n"), "{text}");
        assert!(input.contains(" 19997 19999 20000 19998 "), "{text}");
    }
}

#[test]
fn a_few_marks_are_not_lost_among_many_letters() {
    let keys = largest("s=[a-zA-Z0-9<>]{1,10000}", "large-random");
    for mark in ['<', '>'] {
        assert!((1500..2500).contains(&keys.matches(mark).count()), "{mark}");
    }
}

#[test]
fn a_funnel_shortens_the_way_to_one_vertex_again_and_again() {
    let text = "n=2..4 m=1..6; m times (u=1..n v=1..n w=1..12); from=1..n to=1..n";
    assert_eq!(largest(text, "large-funnel"), "4 6\n1 2 11\n1 2 10\n1 2 8\n2 3 6\n2 4 4\n2 3 2\n1 4\n");
    let simple = parsed("n=2..4 m=1..6; m times (u=1..n v=1..n w=1..12), simple(u,v)");
    assert!(simple.suite(1).iter().all(|case| case.name != "large-funnel"));
}

#[test]
fn a_nearly_sorted_list_has_only_its_last_value_out_of_place() {
    for text in ["n=1..50; a[n]=1..1000", "n=1..50; a[n]=1..n, distinct(a)"] {
        let input = parsed(text).generate(&InputRequest::largest(1, Style::NearlySorted)).unwrap().input;
        let input = String::from_utf8(input).unwrap();
        let values = Vec::from_iter(input.split_whitespace().skip(1).map(|it| it.parse::<i64>().unwrap()));
        assert!(values[..49].is_sorted() && !values.is_sorted(), "{input}");
    }
}

#[test]
fn some_small_input_has_a_number_whose_logarithm_rounds_up() {
    let constraints = parsed("n=1..1e16");
    let number = |index| String::from_utf8(constraints.candidate(0, index).unwrap()).unwrap().trim().parse();
    let rounds_up = |n: u64| (n as f64).log2() as u32 > n.ilog2();
    assert!((0..800).any(|index| rounds_up(number(index).unwrap())));
}

#[test]
fn a_later_word_is_nested_in_the_first() {
    assert_eq!(largest("text=[a-z]{1,8}; sought=[a-z]{1,5}", "large-nested"), "aaaabbbb\nab\n");
}

#[test]
fn a_short_list_doubles_and_brackets_stay_deep() {
    assert_eq!(largest("n=1..6; a[n]=2..1000", "large-doubling"), "6\n2 2 4 8 16 32\n");
    assert_eq!(largest("s=[()]{12}, balanced(s)", "large-plateau"), "(((()()())))\n");
}

#[test]
fn a_grid_rises_along_its_rows_and_down_its_columns() {
    let rows = largest("n=1..20; n times (row=[A-Z]{n})", "large-ascending");
    let rows = Vec::from_iter(rows.lines().skip(1).map(|row| &row[..4]));
    assert_eq!(rows[..3], ["ABCD", "BCDE", "CDEF"]);
}

#[test]
fn two_lists_of_distinct_values_can_both_fill_their_ranges() {
    let text = "m=1..2500; m times (r=1..50 c=1..50 z=1..2500), distinct(r,c), distinct(z)";
    assert!(largest(text, "large-random").starts_with("2500\n"));
}

#[test]
fn the_styles_of_its_ends_put_a_path_in_order() {
    let constraints = parsed("n=2..4; n-1 times (u=1..n v=1..n), tree(u,v)");
    let edges = |u, v| {
        let request = InputRequest { styles: vec![(1, u), (2, v)], ..InputRequest::largest(0, Style::Path) };
        String::from_utf8(constraints.generate(&request).unwrap().input).unwrap()
    };
    assert_eq!(edges(Style::Ascending, Style::Ascending), "4\n1 2\n2 3\n3 4\n");
    assert_eq!(edges(Style::Descending, Style::Descending), "4\n4 3\n3 2\n2 1\n");
}

#[test]
fn mixtures_are_valid_and_keep_near_their_bytes() {
    for text in EXAMPLES {
        let constraints = parsed(text);
        for number in 0..12 {
            let request = InputRequest { bytes: Some(2000), ..constraints.mixture(number) };
            let input =
                constraints.generate(&request).unwrap_or_else(|it| panic!("{text} {number}: {it}")).input;
            assert!(
                constraints.read(&input).is_ok() && input.len() <= 8000,
                "{text} {number}: {}",
                input.len()
            );
        }
    }
}
