//! Holds the catalogues to the source, and to each other.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::Entry;

use super::catalogue::{ENGLISH, LOCALES};
use super::*;
use crate::text::pattern;

type Names = BTreeSet<String>;

/// Each message's variables, with those of the messages that it refers to.
fn catalogue(locale: &str) -> BTreeMap<String, Names> {
    let mut trees = BTreeMap::new();
    for file in LOCALES.get_dir(locale).unwrap().files() {
        let parsed = fluent_syntax::parser::parse_runtime(file.contents_utf8().unwrap());
        let resource = parsed.unwrap_or_else(|(_, errors)| panic!("{}: {errors:?}", file.path().display()));
        for entry in resource.body {
            if let Entry::Message(message) = entry {
                let earlier = trees.insert(message.id.name.to_owned(), format!("{:?}", message.value));
                assert!(earlier.is_none(), "{locale} has {} twice", message.id.name);
            }
        }
    }
    fn variables(id: &str, trees: &BTreeMap<String, String>) -> Names {
        let reference = pattern!(r#"(Variable|Message)Reference \{ id: Identifier \{ name: "([\w-]+)""#);
        let tree = trees.get(id).unwrap_or_else(|| panic!("{id} is referred to, and missing"));
        let names = |found: regex_lite::Captures| match &found[1] {
            "Variable" => Names::from([found[2].to_owned()]),
            _ => variables(&found[2], trees),
        };
        reference.captures_iter(tree).flat_map(names).collect()
    }
    trees.keys().map(|id| (id.clone(), variables(id, &trees))).collect()
}

fn sources() -> impl Iterator<Item = String> {
    let files = walkdir::WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/src")).into_iter().flatten();
    let files = files.filter(|file| file.path().extension() == Some("rs".as_ref()));
    files.map(|file| std::fs::read_to_string(file.path()).unwrap())
}

/// The names of the arguments that follow a call's id.
fn argument_names(rest: &str) -> Names {
    let start: String = rest.chars().take(1200).collect();
    let rest = pattern!(r#""(?:[^"\\]|\\.)*"|'.'"#).replace_all(&start, "");
    let (mut depth, mut names) = (0, Names::new());
    for (at, c) in rest.char_indices() {
        match c {
            '(' | '[' | '{' => depth += 1,
            ')' if depth == 0 => break,
            ')' | ']' | '}' => depth -= 1,
            ',' if depth == 0 => names
                .extend(pattern!(r"^,\s*(\w+)\s*[=,)]").captures(&rest[at..]).map(|found| found[1].into())),
            _ => {}
        }
    }
    names
}

#[test]
fn every_call_names_a_message_and_gives_it_its_arguments() {
    let (english, mut calls) = (catalogue(ENGLISH), Vec::new());
    for source in sources() {
        for found in pattern!(r#"\b(?:message|warning|local)!\(\s*"([\w-]+)""#).captures_iter(&source) {
            calls.push((found[1].to_owned(), argument_names(&source[found.get(0).unwrap().end()..])));
        }
    }
    calls.extend(crate::reason::Reason::FIELDS.iter().map(|(variant, fields)| {
        let id = pattern!(r"\B([A-Z])").replace_all(variant, "-$1").to_lowercase();
        (id, fields.iter().map(|field| field.to_string()).collect())
    }));
    for (id, given) in calls {
        let wanted = english.get(&id).unwrap_or_else(|| panic!("the catalogue has no {id}"));
        assert!(wanted.is_subset(&given), "{id} wants {wanted:?}, and is given {given:?}");
    }
}

#[test]
fn every_language_has_the_same_ids_and_arguments() {
    let english = catalogue(ENGLISH);
    for locale in locales() {
        let other = catalogue(locale);
        let ids = english.keys().chain(other.keys());
        let different: BTreeSet<_> = ids.filter(|id| english.get(*id) != other.get(*id)).collect();
        assert!(different.is_empty(), "{locale} differs from English in {different:?}");
    }
}

#[test]
fn korean_knows_the_purpose_of_every_built_in_case() {
    let files =
        walkdir::WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/generators")).into_iter().flatten();
    let recipes: String = files.filter_map(|file| std::fs::read_to_string(file.path()).ok()).collect();
    let purposes = pattern!(r#"purpose = "(.*)""#).captures_iter(&recipes).map(|found| found[1].to_owned());
    let purposes: Names = purposes.filter(|purpose| !purpose.starts_with("Chosen against ")).collect();
    let unknown =
        Vec::from_iter(purposes.iter().filter(|purpose| phrase(purpose).in_locale("ko") == **purpose));
    assert!(purposes.len() > 100 && unknown.is_empty(), "{unknown:?}");
    assert_eq!(phrase("A setter's own words").in_locale("ko"), "A setter's own words");
}

#[test]
fn counts_are_grouped_and_choose_their_plural() {
    let tokens = |count: u64| message!("tokens", count).to_string();
    assert_eq!([tokens(1), tokens(12_345)], ["1 token", "12,345 tokens"]);
    assert_eq!(&*list(&["a", "b", "c"], 2), "a, b and 1 more");
    assert_eq!(&*roughly(Duration::from_secs(11_000)), "3 hours");
}

#[test]
fn a_users_text_is_never_read_as_a_message() {
    assert_eq!(&*list(&["{ $more }\nx"], 1), "{ $more }\nx");
}
