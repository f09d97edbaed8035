//! A name with its translations.

use serde::{Deserialize, Serialize};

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
        Self::in_each_language(|language| language.translate(key, &[]))
    }

    /// A name that `words` gives for each language.
    pub(crate) fn in_each_language(words: impl Fn(Language) -> String) -> Self {
        Self { japanese: Some(words(Language::Japanese)), ..Self::new(words(Language::English)) }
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
