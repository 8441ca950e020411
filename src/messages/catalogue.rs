//! Loads each language's catalogue when it is first needed, and fills in its messages.

use std::borrow::Cow;
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use include_dir::{Dir, include_dir};

use super::Argument;

pub const ENGLISH: &str = "en";

pub(super) static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/messages/locales");
static CHOSEN: OnceLock<&'static str> = OnceLock::new();

type Bundle = FluentBundle<FluentResource>;

/// The languages that have a catalogue.
pub fn locales() -> impl Iterator<Item = &'static str> {
    LOCALES.dirs().filter_map(|folder| folder.path().to_str())
}

/// Takes the language from `option`, or else from the environment. One with no catalogue gets English.
pub fn choose_locale(option: Option<&str>) {
    let variables = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().filter_map(|name| std::env::var(name).ok());
    let name = option.map(str::to_owned).into_iter().chain(variables).find(|name| !name.is_empty());
    let language = name.as_deref().and_then(|name| name.split(['_', '-', '.', '@']).next());
    let _ = CHOSEN.set(locales().find(|known| Some(*known) == language).unwrap_or(ENGLISH));
}

pub fn locale() -> &'static str {
    CHOSEN.get().copied().unwrap_or(ENGLISH)
}

pub fn render(locale: &'static str, id: &str, arguments: &[(&'static str, Argument)]) -> String {
    let found = [locale, ENGLISH].into_iter().find_map(|locale| {
        let bundle = bundle(locale)?;
        Some((bundle, bundle.get_message(id)?.value()?))
    });
    let Some((bundle, pattern)) = found else { return id.to_owned() };
    let mut values = FluentArgs::with_capacity(arguments.len());
    for (name, argument) in arguments {
        let value = match argument {
            Argument::Text(text) => FluentValue::from(&**text),
            Argument::Count(count) => FluentValue::from(*count),
            Argument::Message(message) => FluentValue::from(message.in_locale(locale)),
        };
        values.set(*name, value);
    }
    bundle.format_pattern(pattern, Some(&values), &mut Vec::new()).into_owned()
}

fn bundle(locale: &str) -> Option<&'static Bundle> {
    static BUNDLES: LazyLock<Vec<(&str, OnceLock<Bundle>)>> =
        LazyLock::new(|| locales().map(|name| (name, OnceLock::new())).collect());
    let (_, bundle) = BUNDLES.iter().find(|(name, _)| *name == locale)?;
    Some(bundle.get_or_init(|| load(locale)))
}

fn load(locale: &str) -> Bundle {
    let mut bundle = Bundle::new_concurrent(Vec::from_iter(locale.parse()));
    // Terminals show the marks that isolate an argument's direction.
    bundle.set_use_isolating(false);
    bundle.set_transform(Some(|text| {
        if text.contains('\n') { text.replace('\n', " ").into() } else { Cow::from(text) }
    }));
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(count) => Some(indicatif::HumanCount(count.value as u64).to_string()),
        _ => None,
    }));
    for file in LOCALES.get_dir(locale).into_iter().flat_map(Dir::files) {
        let text = file.contents_utf8().unwrap_or_default().to_owned();
        // The tests refuse a catalogue with a syntax error.
        bundle
            .add_resource_overriding(FluentResource::try_new(text).unwrap_or_else(|(readable, _)| readable));
    }
    bundle
}
