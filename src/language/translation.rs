//! The languages, and looking up a sentence in one.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use serde::{Deserialize, Serialize};

use super::plain;

/// A language that the game is translated into.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Language {
    /// English
    #[serde(rename = "en")]
    English,
    /// 日本語
    #[serde(rename = "ja")]
    Japanese,
}

/// Something that can be put into words once the reader's language is known.
pub trait Phrase {
    /// The words.
    fn phrase(&self, language: Language) -> String;
}

/// Translates a key: `say!(language, "key", name = value)`, or just `name` for a variable of that name.
/// Values are shown with `Display`.
macro_rules! say {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($language:expr, $key:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $language.translate($key, &[$((stringify!($name), say!(@value $name $($value)?).to_string())),*])
    };
}
pub(crate) use say;

/// Makes a [`Phrase`] an error that displays in English.
macro_rules! error_from_phrase {
    ($error:ty) => {
        impl std::fmt::Display for $error {
            fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str(&self.phrase(Language::English))
            }
        }
        impl std::error::Error for $error {}
    };
}
pub(crate) use error_from_phrase;

static ENGLISH: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| Language::English.bundle());
static JAPANESE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| Language::Japanese.bundle());

impl Language {
    /// Every language.
    pub(crate) const ALL: [Self; 2] = [Self::English, Self::Japanese];

    /// Japanese on a Japanese system, and English on any other.
    pub fn of_system() -> Self {
        match sys_locale::get_locale() {
            Some(locale) if locale.starts_with("ja") => Self::Japanese,
            _ => Self::English,
        }
    }

    /// The other language.
    #[cfg(feature = "window")]
    pub(crate) fn other(self) -> Self {
        match self {
            Self::English => Self::Japanese,
            Self::Japanese => Self::English,
        }
    }

    /// The two-letter code.
    pub(crate) fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Japanese => "ja",
        }
    }

    fn source(self) -> &'static str {
        macro_rules! topics {
            ($code:literal) => {
                topics!($code, "general.ftl", "map-files.ftl", "map-regions.ftl", "map-tables.ftl", "countries.ftl", "contestants.ftl", "campaign.ftl", "show.ftl", "saves.ftl", "tactics.ftl", "command-line.ftl", "window.ftl")
            };
            ($code:literal, $($topic:literal),+) => {
                concat!($(include_str!(concat!("../../resources/text/", $code, "/", $topic))),+)
            };
        }
        match self {
            Self::English => topics!("en"),
            Self::Japanese => topics!("ja"),
        }
    }

    fn bundle(self) -> FluentBundle<FluentResource> {
        let mut bundle = FluentBundle::new_concurrent(self.code().parse().into_iter().collect());
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(self.source().into()).expect("valid Fluent");
        bundle.add_resource(resource).expect("no key twice");
        bundle
    }

    /// What [`say!`] calls. Values are made [`plain`], so no sentence carries a control character.
    pub(crate) fn translate(self, key: &str, values: &[(&'static str, String)]) -> String {
        let bundle = match self {
            Self::English => &*ENGLISH,
            Self::Japanese => &*JAPANESE,
        };
        let pattern = bundle.get_message(key).and_then(|message| message.value());
        let pattern = pattern.unwrap_or_else(|| panic!("{key} is not translated"));
        // Only the number one changes a word's form, so the rest can stay as they were formatted.
        let value = |text| if text == "1" { FluentValue::from(1) } else { plain(text).into() };
        let values: FluentArgs = values.iter().map(|(name, text)| (*name, value(text.as_str()))).collect();
        bundle.format_pattern(pattern, Some(&values), &mut Vec::new()).into_owned()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use super::*;

    /// Each key with the variables that it uses.
    fn keys(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
        let mut keys = BTreeMap::<_, BTreeSet<_>>::new();
        let mut key = "";
        for line in language.source().lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            if line.starts_with(|c: char| c.is_ascii_lowercase()) {
                key = line.split(' ').next().unwrap();
            }
            let variables = line.split('$').skip(1).filter_map(|rest| rest.split([' ', '}']).next());
            keys.entry(key).or_default().extend(variables);
        }
        keys
    }

    #[test]
    fn both_languages_have_the_same_keys_and_variables() {
        let english = keys(Language::English);
        let japanese = keys(Language::Japanese);
        for key in english.keys().chain(japanese.keys()).filter(|key| !key.starts_with("grammar")) {
            assert_eq!(english.get(key), japanese.get(key), "{key}");
        }
    }

    #[test]
    fn values_cannot_carry_terminal_escapes() {
        let sentence = say!(Language::English, "did-you-mean", choice = "\u{1b}[2Jx");
        assert_eq!(sentence, "Did you mean “ [2Jx”?");
    }
}
