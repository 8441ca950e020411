//! A program that uses every released item of the library, with the types that it was released with.

use std::collections::HashSet;
use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use wallbreak::generate::{DEFAULT_SEED, Family, RecipeError, SUITE_VERSION, Suite, SuiteCase};
use wallbreak::problem::{
    Answer, Cause, Cell, FileError, MAX_INPUT_BYTES, MAX_SIDE, Map, Mode, ParseError, ReadError, Route, Size,
    SizeError, parse, read, read_file, route, solve, solve_unbroken,
};

use crate::support::repo;

#[test]
fn types_keep_their_traits() {
    fn value<T: Clone + Debug + Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe>() {}
    fn key<T: Clone + Debug + Eq + Hash + Display + Send + Sync>() {}
    fn ordered<T: Copy + Debug + Ord + Hash>() {}
    fn plain<T: Copy + Debug + Eq>() {}
    fn comparable<T: Clone + Debug + Eq>() {}
    fn error<T: Error + Send + Sync + 'static>() {}
    let _: fn() -> ExitCode = wallbreak::main;
    let _ = [value::<Suite>, value::<SuiteCase>, value::<&Family>, value::<RecipeError>, value::<Map>];
    let _ = [key::<Map>, key::<Size>, key::<Answer>, ordered::<Cell>, ordered::<Answer>];
    let _ = [plain::<Mode>, plain::<Size>, plain::<SizeError>, comparable::<Route>, comparable::<ParseError>];
    let _ = [error::<RecipeError>, error::<SizeError>, error::<ParseError>, error::<Cause>];
    let _ = [error::<ReadError>, error::<FileError>];
}

#[test]
fn sizes_and_maps() {
    let size: Size = Size::new(2, 3).unwrap();
    let refused: SizeError = Size::new(0, MAX_SIDE + 1).unwrap_err();
    assert!(refused.to_string().contains("0×1001"));
    assert_eq!((size.rows(), size.cols(), size.area()), (2_usize, 3_usize, 6_usize));
    assert_eq!((size.goal(), size.transposed()), (Cell { row: 1, col: 2 }, Size::clamped(3, 2)));
    assert_eq!((size.cells().count(), size.neighbours(Cell::START).count()), (6, 2));

    let mut map = Map::filled(size, false);
    map.set_wall(Cell { row: 0, col: 1 }, true);
    assert_eq!(map, Map::from_fn(size, |Cell { row, col }| (row, col) == (0, 1)));
    assert_eq!((map.size(), map.rows(), map.cols(), map.wall_count()), (size, 2, 3, 1));
    assert!(
        map.transposed().is_wall(Cell { row: 1, col: 0 }) && map.rotated().is_wall(Cell { row: 1, col: 1 })
    );
    assert_eq!(
        (map.to_bytes(), map.to_string()),
        (b"2 3\n010\n000\n".to_vec(), "2 3\n010\n000\n".to_owned())
    );
}

#[test]
fn answers_and_routes() {
    let map: Map = parse(b"0110\n0010", Mode::Lenient).unwrap();
    let (Answer::Length(length), Answer::Unreachable) = (solve(&map), solve_unbroken(&map)) else { panic!() };
    assert_eq!(
        (length, solve(&map).number(), Answer::Unreachable.to_bytes()),
        (5_u32, 5_i64, b"-1\n".to_vec())
    );
    let Route { cells, broken } = route(&map).unwrap();
    assert_eq!((cells.len(), broken), (5, Some(Cell { row: 1, col: 2 })));
}

#[test]
fn readers_and_their_errors() {
    let cause = |text: &str, mode| {
        let (Mode::Strict | Mode::Lenient) = mode;
        let ParseError { line: _, column: _, cause } = parse(text.as_bytes(), mode).unwrap_err();
        cause
    };
    for (text, expected) in [
        ("", Cause::Empty),
        ("x", Cause::BadHeader("x".to_owned())),
        ("1001 1\n0", Cause::BadSide("1001".to_owned())),
        (&"0".repeat(1001), Cause::TooLarge),
        ("1 2\n0x", Cause::Stray('x')),
        ("1 2\n0", Cause::RowLength { expected: 2, found: 1 }),
        ("2 1\n0", Cause::MissingRows { expected: 2, found: 1 }),
        ("1 2\n00\n00", Cause::ExtraRows(1)),
        ("1 2\n10", Cause::WalledStart),
        ("1 2\n01", Cause::WalledGoal),
    ] {
        assert_eq!(cause(text, Mode::Lenient), expected);
    }
    assert!(matches!(cause("1 1\n0", Mode::Strict), Cause::NotStrict(why) if why.contains("newline")));

    assert_eq!(MAX_INPUT_BYTES, 16_u64 << 20);
    assert!(matches!(read(std::io::repeat(0), Mode::Strict), Err(ReadError::TooLarge)));
    assert!(matches!(ReadError::from(parse(b"", Mode::Strict).unwrap_err()), ReadError::Parse(_)));
    let FileError { path, error } = read_file(Path::new("absent"), Mode::Strict).unwrap_err();
    assert!(path == PathBuf::from_iter(["absent"]) && matches!(error, ReadError::Io(_)));
}

#[test]
fn families_and_suites() {
    let (version, seed): (u32, u64) = (SUITE_VERSION, DEFAULT_SEED);
    assert!(version >= 1 && seed == 1);
    let names: HashSet<&'static str> = Family::all().iter().map(Family::name).collect();
    let snake: &'static Family = Family::by_name("snake").unwrap();
    assert!(names.len() >= 16 && snake.summary().contains("corridor"));
    assert_eq!(snake.map(Size::clamped(4, 2), 1).to_string(), "4 2\n00\n10\n10\n10\n");

    assert!(Suite::builtin(seed).cases().len() >= 136);
    let suite = Suite::from_recipes(Path::new(&repo("tests/released/0.1.0/recipes.toml")), 3).unwrap();
    let case: &SuiteCase = &suite.cases()[0];
    assert_eq!((suite.seed(), suite.sha256().len()), (3, 64));
    assert_eq!((case.name(), case.purpose(), case.is_sample()), ("example", "A map written out", true));
    let map: Result<Map, RecipeError> = case.map();
    assert_eq!(map.unwrap().size(), case.size());
}
