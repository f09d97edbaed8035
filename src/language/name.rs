//! Names that come from users' files: showing them safely, and matching what people type.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::Language;

/// A name as its file gives it, with any translations.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Name {
    /// The name as given.
    pub given: String,
    /// Its English form, where that is given apart.
    pub english: Option<String>,
    /// Its Japanese form, where that is given apart.
    pub japanese: Option<String>,
}

impl Name {
    /// A name that is the same in every language.
    pub(crate) fn new(given: impl Into<String>) -> Self {
        Self { given: given.into(), english: None, japanese: None }
    }

    /// A name from the game's own translations.
    pub(crate) fn translated(key: &str) -> Self {
        let japanese = Some(Language::Japanese.translate(key, &[]));
        Self { japanese, ..Self::new(Language::English.translate(key, &[])) }
    }

    /// The form to show to a reader of `language`.
    pub fn get(&self, language: Language) -> &str {
        let translation = match language {
            Language::English => &self.english,
            Language::Japanese => &self.japanese,
        };
        translation.as_ref().unwrap_or(&self.given)
    }

    /// Every form.
    pub(crate) fn forms(&self) -> impl Iterator<Item = &str> {
        [Some(&self.given), self.english.as_ref(), self.japanese.as_ref()].into_iter().flatten().map(String::as_str)
    }
}

/// Text with a space for each character that would steer a terminal or reorder a line.
pub fn plain(text: &str) -> Cow<'_, str> {
    let steers = |c: char| {
        c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
    };
    if text.contains(steers) { text.replace(steers, " ").into() } else { text.into() }
}

/// Text for comparing: no case, width, Latin accents, spaces or punctuation, and ヶ as ケ.
pub fn fold(text: &str) -> String {
    text.nfkd()
        .filter(|c| c.is_alphanumeric() || matches!(c, '\u{3099}' | '\u{309a}'))
        .flat_map(char::to_lowercase)
        .map(|c| if c == 'ヶ' { 'ケ' } else { c })
        .collect()
}

/// The choice that `typed` most likely misspells, if any is near enough.
pub fn closest<'a>(typed: &str, choices: &'a [impl AsRef<str>]) -> Option<&'a str> {
    let typed = fold(typed);
    let likeness = |choice: &str| strsim::jaro_winkler(&typed, &fold(choice));
    let scored = choices.iter().map(AsRef::as_ref).map(|choice| (likeness(choice), choice));
    scored.filter(|&(score, _)| score > 0.8).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, choice)| choice)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn folding_ignores_case_width_and_accents_but_not_voicing() {
        assert_eq!(fold("Côte d'Ivoire"), fold("COTE DIVOIRE"));
        assert_eq!(fold("茅ヶ崎　市"), fold("茅ケ崎市"));
        assert_eq!(fold("ﾆｾｺ１"), fold("ニセコ1"));
        assert_ne!(fold("かさ"), fold("がざ"));
    }

    #[test]
    fn a_slip_finds_its_word_and_nonsense_finds_none() {
        assert_eq!(closest("hokaido", &["japan", "hokkaido"]), Some("hokkaido"));
        assert_eq!(closest("xyz", &["japan", "hokkaido"]), None);
    }
}
