//! How recipes are read, met and refused.

use std::fs;
use std::path::Path;

use proptest::prelude::*;

use crate::recipe::{RecipeError, RecipeFile};
use crate::walls::generate::{Suite, SuiteCase};
use crate::walls::grid::testing::{map, seeded};
use crate::walls::grid::{Answer, Map, Rules, solve, solve_unbroken};

const RECIPE: &str = r#"version = 1

[[recipe]]
name = "mixed"
family = "random"
rows = [2, 9]
cols = 7
density = [0.1, 0.5]
count = 40
"#;

fn load(bytes: impl AsRef<[u8]>, seed: u64) -> Result<Suite, RecipeError> {
    Suite::from_files(Rules::OneWall, &[RecipeFile::new(Path::new("r.toml"), bytes.as_ref())], seed)
}

/// Each case's name and map, by name.
fn maps(bytes: impl AsRef<[u8]>, seed: u64) -> Vec<(String, Map)> {
    let made = |case: &SuiteCase| {
        let map = case.map().unwrap();
        assert_eq!(map.size(), case.size());
        (case.name().to_owned(), map)
    };
    let mut maps: Vec<_> = load(bytes, seed).unwrap().cases().iter().map(made).collect();
    maps.sort_by(|a, b| a.0.cmp(&b.0));
    maps
}

#[track_caller]
fn assert_refused(text: &str, start: &str) {
    let error = load(text, 1).unwrap_err().to_string();
    assert!(error.starts_with(start), "{error}");
}

#[test]
fn cases_are_numbered_and_spread_over_their_ranges() {
    let maps = maps(RECIPE, 1);
    assert_eq!((maps.len(), &*maps[0].0, &*maps[39].0), (40, "mixed-01", "mixed-40"));
    let rows = maps.iter().map(|(_, map)| map.rows());
    assert_eq!((rows.clone().min(), rows.max()), (Some(2), Some(9)));
    assert!(maps.iter().all(|(_, map)| map.cols() == 7));
}

#[test]
fn another_recipe_or_a_higher_count_changes_no_case() {
    let more = RECIPE
        .replace("count = 40", "count = 99")
        .replace("[[recipe]]", "[[recipe]]\nname = 'other'\nfamily = 'maze'\nrows = 9\ncols = 9\n[[recipe]]");
    assert_eq!(maps(more, 1)[..40], maps(RECIPE, 1));
}

#[test]
fn the_seed_changes_every_recipe_but_one_with_its_own() {
    assert_ne!(maps(RECIPE, 1), maps(RECIPE, 2));
    let pinned = format!("{RECIPE}seed = 5");
    assert_eq!(maps(&pinned, 1), maps(&pinned, 2));
}

#[test]
fn the_digest_follows_the_seed_and_the_recipes() {
    let digest = |text: &str, seed| load(text, seed).unwrap().sha256();
    assert_eq!(digest(RECIPE, 1), digest(&RECIPE.replace('\n', "\r\n"), 1));
    assert_ne!(digest(RECIPE, 1), digest(RECIPE, 2));
    assert_ne!(digest(RECIPE, 1), digest(&RECIPE.replace("40", "41"), 1));
}

#[test]
fn samples_come_first_and_then_the_fewest_cells() {
    let text = "version = 1\n[[recipe]]\nname = 'b'\nmap = '000'\n[[recipe]]\nname = 'a'\nmap = '0'\n\
                [[recipe]]\nname = 's'\nmap = '0000'\nsample = true";
    let suite = load(text, 1).unwrap();
    assert_eq!(suite.cases().iter().map(SuiteCase::name).collect::<Vec<_>>(), ["s", "a", "b"]);
}

#[test]
fn a_recipe_takes_its_own_group_or_its_files_with_points_from_any_file() {
    let first = "version = 1\ngroup = 'easy'\n[[recipe]]\nname = 'a'\nmap = '0'\n\
                 [[recipe]]\nname = 'b'\nmap = '00'\ngroup = 'hard'\n[points]\neasy = 30";
    let second = "version = 1\n[points]\neasy = 30\nhard = 70\n[[recipe]]\nname = 'c'\nmap = '000'";
    let groups = |second: &str| {
        let files = [("1.toml", first), ("2.toml", second)]
            .map(|(name, text)| RecipeFile::new(Path::new(name), text.as_bytes()));
        let group = |case: &SuiteCase| case.to_judged().group.map(|group| (group.name, group.points));
        Suite::from_files(Rules::OneWall, &files, 1)
            .map(|suite| suite.cases().iter().map(group).collect::<Vec<_>>())
            .map_err(|error| error.to_string())
    };
    assert_eq!(groups(second).unwrap(), [Some(("easy".into(), 30)), Some(("hard".into(), 70)), None]);
    for (from, to, error) in [
        ("30", "31", "2.toml:3: `easy`: 1.toml:11 gives this group 30 points"),
        ("hard", "hrad", "1.toml:9: `group`: hard has no points"),
        ("70", "-1", "2.toml:4: `hard`: expected a whole number from 0 to 10000"),
        ("[points]", "[[points]]", "2.toml:2: `points`: write a [points] line"),
    ] {
        let found = groups(&second.replace(from, to)).unwrap_err();
        assert!(found.starts_with(error), "{found}");
    }
}

#[test]
fn a_written_map_may_have_a_header_and_be_turned() {
    let text =
        "version = 1\n[[recipe]]\nname = 'a'\nmap = '''\n2 3\n011\n000\n'''\ntranspose = true\nrotate = true";
    assert_eq!(maps(text, 1)[0].1, map("01/01/00"));
}

#[test]
fn every_case_meets_its_conditions() {
    let meet = |require: &str, holds: fn(&Map, Answer, Answer) -> bool| {
        // No map of two rows needs a detour in seven columns, so those sizes are drawn again.
        for rows in ["[2, 9]", "9"] {
            for (name, map) in maps(format!("{}require = {require}", RECIPE.replace("[2, 9]", rows)), 1) {
                assert!(holds(&map, solve(&map), solve_unbroken(&map)), "{require}: {name} {map:?}");
            }
        }
    };
    const NONE: Answer = Answer::Unreachable;
    meet("'reachable'", |_, answer, _| answer != NONE);
    meet("'unreachable'", |_, answer, _| answer == NONE);
    meet("'needs-break'", |_, answer, unbroken| answer != NONE && unbroken == NONE);
    meet("'break-shortens'", |_, answer, unbroken| unbroken.number() > answer.number());
    meet("'break-useless'", |_, answer, unbroken| answer != NONE && unbroken == answer);
    meet("['needs-detour', 'needs-break']", |map, answer, unbroken| {
        answer.number() > (map.rows() + map.cols() - 1) as i64 && unbroken == NONE
    });
}

#[test]
fn a_sequels_recipe_gives_k_and_may_ask_about_it() {
    let sequel = |text: &str| {
        let suite = Suite::from_files(
            Rules::DayAndNight,
            &[RecipeFile::new(Path::new("r.toml"), text.as_bytes())],
            1,
        );
        let puzzles =
            |suite: Suite| suite.cases().iter().map(|case| case.puzzle().unwrap()).collect::<Vec<_>>();
        suite.map(puzzles).map_err(|error| error.to_string())
    };
    assert!(sequel(RECIPE).unwrap_err().starts_with("r.toml:3: `k`: missing"));
    assert!(
        sequel(&format!("{RECIPE}k = 11"))
            .unwrap_err()
            .starts_with("r.toml:10: `k`: expected a whole number from 1 to 10")
    );
    assert_refused(&format!("{RECIPE}k = 2"), "r.toml:10: `k`: problem 2206 has no K");
    let require = "require = ['needs-all-breaks', 'night-lengthens']";
    for puzzle in sequel(&format!("{RECIPE}k = [2, 3]\n{require}")).unwrap() {
        assert!(
            (2..=3).contains(&puzzle.breaks) && puzzle.answer_with(puzzle.breaks - 1) == Answer::Unreachable
        );
        assert!(puzzle.answer().number() > puzzle.answer_by_day().number());
    }
    let written = sequel("version = 1\n[[recipe]]\nname = 'a'\nmap = '1 4 2/0110'").unwrap();
    assert_eq!(written[0].to_string(), "1 4 2\n0110\n");
}

#[test]
fn a_condition_that_cannot_be_met_is_an_error_on_loading() {
    assert_refused(
        &format!("{RECIPE}require = ['needs-detour', 'unreachable']"),
        "r.toml:10: `require`: no map is both needs-detour and unreachable",
    );
    assert_refused(
        "version = 1\n[[recipe]]\nname = 'a'\nfamily = 'empty'\nrows = 9\ncols = 9\nrequire = 'needs-break'",
        "r.toml:7: `require`: for case a, the only map that this recipe can make is not \"needs-break\"",
    );
    assert_refused(
        &format!("{}require = 'needs-detour'", RECIPE.replace("[2, 9]", "1")),
        "r.toml:10: `require`: for case mixed-01, none of 966184 maps tried is \"needs-detour\"",
    );
}

#[test]
fn a_bad_recipe_is_refused_with_its_file_line_and_key() {
    for (from, to, error) in [
        ("version = 1", "", "r.toml:1: `version`: missing"),
        (
            "version = 1",
            "version = 2",
            "r.toml:1: `version`: this wallbreak reads recipes of version 1, not 2",
        ),
        ("[[recipe]]", "[recipe]", "r.toml:3: `recipe`: begin each recipe with a [[recipe]] line"),
        ("[[recipe]]", "", "r.toml:4: `name`: not a key outside a [[recipe]] table"),
        ("[[recipe]]", "[[recipe]", "r.toml:3: not valid TOML"),
        ("name = \"mixed\"", "", "r.toml:3: `name`: missing"),
        ("\"mixed\"", "\"../mixed\"", "r.toml:4: `name`: names become file names"),
        ("\"mixed\"", "\"NUL\"", "r.toml:4: `name`: Windows allows no file"),
        ("\"random\"", "random", "r.toml:5: `family`: not valid TOML"),
        ("\"random\"", "\"randm\"", "r.toml:5: `family`: no such family; the families are empty,"),
        ("family", "famly", "r.toml:5: `famly`: not a key of a recipe;"),
        ("\"random\"", "\"snake\"", "r.toml:8: `density`: not a key of the snake family"),
        ("[2, 9]", "[9, 2]", "r.toml:6: `rows`: a range puts the smaller number first"),
        ("[2, 9]", "[2, 5, 9]", "r.toml:6: `rows`: a range is two numbers"),
        ("cols = 7", "cols = 1001", "r.toml:7: `cols`: expected a whole number from 1 to 1000"),
        ("cols = 7", "cols = 7\ncols = 8", "r.toml:8: `cols`: not valid TOML"),
        ("0.5", "50", "r.toml:8: `density`: expected a number from 0 to 1"),
        ("40", "100001", "r.toml:9: `count`: expected a whole number from 1 to 100000"),
        ("40", "40\nrequire = 'hard'", "r.toml:10: `require`: no such condition"),
        ("40", "40\npurpose = \"a\\nb\"", "r.toml:10: `purpose`: expected one line"),
        ("40", "40\nmap = '0'", "r.toml:5: `family`: not a key of a recipe with a `map`"),
        (
            "40",
            "40\n[[recipe]]\nname = 'm'\nmap = '2 2/00/0x'",
            "r.toml:12: `map`: in line 3 of the map, column 2",
        ),
        (
            "40",
            "40\n[[recipe]]\nname = 'Mixed-07'\nmap = '0'",
            "r.toml:11: `name`: the recipe at r.toml:4 already",
        ),
        (
            "40",
            "100000\n[[recipe]]\nname = 'm'\nmap = '0'",
            "r.toml:11: `count`: this recipe takes the suite past",
        ),
    ] {
        assert_refused(&RECIPE.replace(from, to), error);
    }
}

#[test]
fn recipes_read_the_same_however_an_editor_saved_them() {
    let text = format!("{RECIPE}purpose = '벽 부수기'\n").replace('\n', "\r\n");
    let utf16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let cp949 = encoding_rs::EUC_KR.encode(&text).0.into_owned();
    for bytes in [format!("\u{feff}{text}").into_bytes(), utf16, cp949] {
        assert_eq!(maps(&bytes, 1), maps(RECIPE, 1));
        assert_eq!(load(&bytes, 1).unwrap().cases()[0].purpose(), "벽 부수기");
    }
}

#[test]
fn a_folder_is_its_visible_toml_files_up_to_a_limit() {
    let folder = tempfile::tempdir().unwrap();
    let load = || Suite::from_recipes(folder.path(), 1).map_err(|error| error.to_string());
    assert!(load().unwrap_err().contains("holds no .toml file"));
    for (name, text) in [("a.TOML", RECIPE), ("._a.toml", "\0\u{5}"), ("notes.txt", "hello")] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    assert_eq!(load().unwrap().cases().len(), 40);
    fs::write(folder.path().join("b.toml"), "#".repeat(4 << 20)).unwrap();
    assert!(load().unwrap_err().contains("b.toml: recipes are limited to 4 MiB"));
}

/// Pieces of TOML, so that edits reach past its syntax.
fn piece() -> impl Strategy<Value = String> {
    let key = "name|family|rows|cols|density|thickness|break_at|count|seed|map|clearing|seal_goal|transpose";
    let value = r#"-?[0-9]{1,2}|[0-9]{20}|0x[0-9a-f]|0\.[0-9]|nan|true|\[\]|\{\}|\[[0-9], [0-9]\]|'(maze|h-tree|[01/]{0,9})'"#;
    prop_oneof![
        prop::string::string_regex(&format!("\n({key}) = ({value})\n")).unwrap(),
        prop::string::string_regex(value).unwrap(),
        "(?s).{0,4}",
    ]
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_edit_gives_maps_or_an_error_with_a_line(at in 0..=RECIPE.len(), cut in 0..20usize, piece in piece()) {
        let mut text = RECIPE.to_owned();
        text.replace_range(at..(at + cut).min(RECIPE.len()), &piece);
        match load(&text, 1) {
            Ok(suite) => prop_assert_eq!(suite.cases()[0].map().unwrap().size(), suite.cases()[0].size()),
            Err(error) => prop_assert!(error.to_string()["r.toml:".len()..].starts_with(|c: char| c.is_ascii_digit())),
        }
    }

    #[test]
    fn stray_bytes_are_refused(bytes in prop::collection::vec(any::<u8>(), 0..60)) {
        prop_assert!(load(bytes, 1).is_err());
    }
}
