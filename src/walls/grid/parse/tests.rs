//! The forms that the parser takes, and the errors that it gives.

use proptest::prelude::*;

use super::*;
use crate::walls::grid::testing::{any_map, any_puzzle, seeded};
use crate::walls::grid::{Cell, MAX_SIDE, Size};

const CLEAN: &str = "2 3\n011\n000\n";

fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(unit).collect()
}

fn untidy_forms() -> Vec<Vec<u8>> {
    let texts = [
        "2 3\r\n011\r\n000\r\n",
        "2 3\r011\r000\r",
        "\u{feff}2 3\n011\n000\n",
        "\n\n2 3\n\n011\n \n000\n\n\n",
        "2 3  \n011 \n000\t\n",
        "  2   3\n  011\n  000\n",
        "2 3\n0 1 1\n0 0 0\n",
        "2\t3\n0\t1\t1\n0\t0\t0\n",
        "2,3,\n0,1,1\n0, 0, 0\n,,\n",
        "\"2\";\"3\"\n\"011\"\n\"000\"\n",
        "2\u{a0}3\n011\u{200b}\n000\n",
        "예제 입력 1\n2206\n\n2 3\n011\n000\n",
        "2 3\n011\n000",
        "```text\n2 3\n011\n000\n```\n",
        "02 03\n011\n000\n",
        "011\n000\n",
        "0 1 1\n0 0 0",
        "011\r000\n",
        "2 3\u{2028}011\u{2029}000\u{85}",
        "011 000\n",
        "011,000",
        "011/000",
        "0 1 1  0 0 0",
        "[0 1 1; 0 0 0]",
        "2 3\n011 000\n",
        "2 3 011 000",
        "2 3 0 1 1 0 0 0",
        "2 3\n01 1\n0 00\n",
        "\"2 3\\n011\\n000\\n\"",
        "[[0,1,1],[0,0,0]]",
        "int map[2][3] = {\n  {0, 1, 1},\n  {0, 0, 0},\n};\n",
        "grid = np.array([[0, 1, 1],\n  [0, 0, 0]])",
        "[\n [\n  0,\n  1,\n  1\n ],\n [\n  0,\n  0,\n  0\n ]\n]\n",
        "[['0', '1', '1'], ['0', '0', '0']]",
        "2 3\nrows = [\"011\", \"000\"]",
        "‘011’\n“000”\n",
        "12/25\n[1]\n2 3\n`011`\n'000'\n",
        "2 3\n011\n000\n4\n",
        "011\n000\n-1\n",
        "2 3\n011\n000\n\nanswer: 4\n",
        "예제 입력 1\n2 3\n011\n000\n예제 출력 1\n4\n",
        "```\n[[0,1,1],[0,0,0]]\n```\nOutput:\n```\n4\n```\n",
    ];
    let mut forms: Vec<Vec<u8>> = texts.map(Vec::from).into();
    forms.push(utf16("\u{feff}2 3\r\n011\r\n000\r\n", u16::to_le_bytes));
    forms.push(utf16("\u{feff}2 3\n011\n000\n", u16::to_be_bytes));
    forms.push(utf16(CLEAN, u16::to_le_bytes));
    forms.push([b"\xbf\xb9\xc1\xa6\n", CLEAN.as_bytes()].concat());
    forms
}

#[test]
fn untidy_forms_give_the_clean_map_only_in_lenient_mode() {
    for form in untidy_forms() {
        let shown = form.escape_ascii();
        assert_eq!(parse(&form, Mode::Lenient).map(|map| map.to_string()), Ok(CLEAN.into()), "{shown}");
        assert!(matches!(parse(&form, Mode::Strict).unwrap_err().cause, Cause::NotStrict(_)), "{shown}");
    }
}

#[test]
fn two_spaced_digits_are_a_header_or_a_row_by_the_first() {
    let read = |text: &str| parse(text.as_bytes(), Mode::Lenient).unwrap().to_string();
    assert_eq!(read("1 1\n0\n"), "1 1\n0\n");
    assert_eq!(read("0 1\n0 0\n"), "2 2\n01\n00\n");
    assert_eq!(read("0\n"), "1 1\n0\n");
}

#[test]
fn an_answer_after_a_list_is_no_row_though_it_looks_like_one() {
    let text = format!("[{}]\n10\n", ["[0,0]"; 9].join(","));
    assert_eq!(parse(text.as_bytes(), Mode::Lenient), Ok(Map::filled(Size::clamped(9, 2), false)));
}

#[test]
fn errors_give_the_line_the_column_and_the_cause() {
    let wide = "0".repeat(MAX_SIDE + 1);
    let tall = "0\n".repeat(MAX_SIDE + 1);
    let huge = "99999999999999999999999";
    for (text, line, column, cause) in [
        (" \n", 1, 1, Cause::Empty),
        ("0 0\n", 1, 1, Cause::BadSide("0".into())),
        ("0 3\n000\n", 1, 1, Cause::BadSide("0".into())),
        ("-2 3\n", 1, 1, Cause::BadSide("-2".into())),
        ("2 1001\n", 1, 3, Cause::BadSide("1001".into())),
        (&format!("1 {huge}\n"), 1, 3, Cause::BadSide(huge.into())),
        ("2 3 1\n011\n000\n", 1, 5, Cause::UnexpectedK),
        ("1 1 1\n0\n", 1, 5, Cause::UnexpectedK),
        ("1 1 1\n0 0 0\n", 1, 1, Cause::WalledStart),
        ("1 1 0\n", 1, 1, Cause::WalledStart),
        ("0.0,1.0\n0.0,0.0\n", 1, 2, Cause::Stray('.')),
        ("011 00\n", 1, 5, Cause::AmbiguousRows),
        ("011 000\n011 000\n", 1, 5, Cause::AmbiguousRows),
        ("int a[2][2] = {0,1,1,0};", 1, 16, Cause::AmbiguousRows),
        ("[[0,0],[0,0]]\n100\n", 2, 1, Cause::AfterList),
        ("[[0,1,1],\r\n [0,0]]", 2, 6, Cause::RowLength { expected: 3, found: 2 }),
        ("2 3\r011\u{2028}0x0\n", 3, 2, Cause::Stray('x')),
        ("2 3\n011\n000\n100\n", 4, 1, Cause::ExtraRows(2)),
        ("2 3\n011\n000\n99\n", 4, 1, Cause::ExtraRows(2)),
        ("2 3\n011\n000\nOutput\n4\nInput\n1 1\n0\n", 4, 1, Cause::ExtraRows(2)),
        ("2 3\n011\nOutput\n4\n", 3, 1, Cause::MissingRows { expected: 2, found: 1 }),
        ("0000\n0000\n10\n", 3, 3, Cause::RowLength { expected: 4, found: 2 }),
        ("011\n000\nand so on\n", 3, 1, Cause::Stray('a')),
        ("O11\n000\n", 1, 1, Cause::BadHeader("O11".into())),
        ("0x1\n000\n", 1, 2, Cause::Stray('x')),
        ("2 3\n0\u{a0}21\n000\n", 2, 3, Cause::Stray('2')),
        ("2 3\n01\n000\n", 2, 3, Cause::RowLength { expected: 3, found: 2 }),
        ("2 3\n011\n0 0 0 0\n", 3, 7, Cause::RowLength { expected: 3, found: 4 }),
        ("011\n00\n", 2, 3, Cause::RowLength { expected: 3, found: 2 }),
        ("2 3\n", 2, 1, Cause::MissingRows { expected: 2, found: 0 }),
        ("2 3\n011\n", 3, 1, Cause::MissingRows { expected: 2, found: 1 }),
        ("2 3\n011\n000\n\n000\n", 5, 1, Cause::ExtraRows(2)),
        ("2 3\n111\n000\n", 2, 1, Cause::WalledStart),
        ("2 3\n011\n0,0,1\n", 3, 5, Cause::WalledGoal),
        (&wide, 1, MAX_SIDE + 1, Cause::TooLarge),
        (&tall, MAX_SIDE + 1, 1, Cause::TooLarge),
    ] {
        for mode in [Mode::Strict, Mode::Lenient] {
            assert_eq!(parse(text.as_bytes(), mode), Err(ParseError { line, column, cause: cause.clone() }));
        }
    }
}

#[test]
fn a_sequel_needs_its_k() {
    let read = |text: &str, mode| {
        let puzzle = parse_puzzle(text.as_bytes(), mode, Rules::KWalls);
        puzzle.map(|puzzle| puzzle.to_string()).map_err(|error| (error.line, error.column, error.cause))
    };
    for text in ["2 3 10\n011\n000\n", "Input\r\n2,3,10\r\n0,1,1\r\n0,0,0\r\n4", "2 3 10 011 000"] {
        assert_eq!(read(text, Mode::Lenient).unwrap(), "2 3 10\n011\n000\n");
    }
    assert_eq!(read("1 1 1\n0\n", Mode::Strict).unwrap(), "1 1 1\n0\n");
    for (text, error) in [
        ("title\n2 3\n011\n000\n", (2, 1, Cause::MissingK)),
        ("0 1 1\n0 0 0\n", (1, 1, Cause::MissingK)),
        ("2 3 0\n011\n000\n", (1, 5, Cause::BadK("0".into()))),
        ("2 3 11\n011\n000\n", (1, 5, Cause::BadK("11".into()))),
    ] {
        assert_eq!(read(text, Mode::Lenient), Err(error));
    }
}

#[test]
fn strict_errors_say_what_to_change() {
    for (text, place, advice) in [
        ("2 3\r\n011\r\n000\r\n", "1:4:", "CRLF"),
        ("\u{feff}2 3\n011\n000\n", "1:1:", "byte order mark"),
        ("2 3\n011 \n000\n", "2:4:", "trailing"),
        ("2 3\n0 1 1\n000\n", "2:2:", "between"),
        ("2 3\n011\n000", "3:4:", "newline"),
        ("2 3\n011\n000\n\n", "4:1:", "blank line"),
        ("011\n000\n", "1:1:", "`N M`"),
    ] {
        let message = parse(text.as_bytes(), Mode::Strict).unwrap_err().to_string();
        assert!(message.starts_with(place) && message.contains(advice), "{text:?}: {message}");
    }
}

#[test]
fn the_largest_map_is_read() {
    let map = Map::from_fn(Size::clamped(MAX_SIDE, MAX_SIDE), |Cell { row, col }| (row ^ col) % 3 == 0);
    assert_eq!(parse(&map.to_bytes(), Mode::Strict), Ok(map));
}

/// What stands before the rows, between cells, between rows and after them.
const SPELLINGS: [(&str, &str, &str, &str); 11] = [
    ("", "", "\r", ""),
    ("", " ", "\u{2028}", ""),
    ("", "", " ", ""),
    ("", "", "/", ""),
    ("", ",", ";", ""),
    ("[[", ",", "],[", "]]"),
    ("{{", ", ", "},\n {", "}};"),
    ("[[", ",\n", "],\n[", "]]"),
    ("['", "", "', '", "']"),
    ("[[\"", "\",\"", "\"],[\"", "\"]]"),
    ("“", " ", "”\n“", "”"),
];

/// Whatever the bytes, strict mode takes exactly those that are a map's own text.
fn assert_modes_agree(bytes: &[u8]) {
    for rules in [Rules::OneWall, Rules::KWalls] {
        let exact =
            parse_puzzle(bytes, Mode::Lenient, rules).ok().filter(|puzzle| puzzle.to_bytes() == bytes);
        match parse_puzzle(bytes, Mode::Strict, rules) {
            Ok(puzzle) => assert_eq!(Some(puzzle), exact),
            Err(error) => {
                assert!(exact.is_none() && !error.to_string().contains(char::is_control), "{error}")
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn a_written_map_is_read_back(map in any_map(12)) {
        prop_assert_eq!(parse(&map.to_bytes(), Mode::Strict), Ok(map));
    }

    #[test]
    fn a_map_is_read_back_however_it_is_spelt(
        puzzle in any_puzzle(12),
        (open, cell_gap, row_gap, close) in proptest::sample::select(&SPELLINGS),
        header_end in proptest::sample::select(&[None, Some("\n"), Some("\r"), Some(" ")]),
        ending in proptest::sample::select(&["", "\n", "\n-1", "\nanswer: 10", "\n\n예제 출력 2\n11\n"]),
    ) {
        let text = puzzle.to_string();
        let (header, rows) = text.split_once('\n').unwrap();
        let spell = |row: &str| row.chars().map(String::from).collect::<Vec<_>>().join(cell_gap);
        let rows = rows.lines().map(spell).collect::<Vec<_>>().join(row_gap);
        // Without a header, one column on one line reads as a row, and `0 0` as a header.
        let needs_header = puzzle.rules.header_has_k() || puzzle.map.cols() == 1 || puzzle.map.size().area() == 2;
        let header_end = header_end.filter(|&end| end != " " || rows != "0" && !rows.contains(['\n', '\r', '\u{2028}']));
        let header = header_end.or(needs_header.then_some("\n")).map(|end| format!("{header}{end}"));
        let text = format!("{}{open}{rows}{close}{ending}", header.unwrap_or_default());
        prop_assert_eq!(parse_puzzle(text.as_bytes(), Mode::Lenient, puzzle.rules), Ok(puzzle), "{:?}", text);
    }

    #[test]
    fn random_bytes_never_panic(bytes in proptest::collection::vec(any::<u8>(), 0..40)) {
        assert_modes_agree(&bytes);
    }

    #[test]
    fn text_that_resembles_a_map_never_panics(text in "[000112 \n\n\r,\"/=\\[\\]→\u{a0}\u{feff}가\\-]{0,24}") {
        assert_modes_agree(text.as_bytes());
    }

    #[test]
    fn damaged_maps_never_panic(
        mut bytes in proptest::sample::select(untidy_forms()),
        edits in proptest::collection::vec((any::<prop::sample::Index>(), any::<Option<u8>>()), 1..4),
    ) {
        for (place, byte) in edits {
            let place = place.index(bytes.len());
            bytes.splice(place..=place, byte);
        }
        assert_modes_agree(&bytes);
    }
}
