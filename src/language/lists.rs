//! Lists and suggestions within a sentence.

use super::{Language, closest, grouped, say};

impl Language {
    /// A list for a sentence, cut short after `most` items.
    pub(crate) fn list(self, items: &[impl AsRef<str>], most: usize) -> String {
        let shown: Vec<&str> = items.iter().take(most).map(AsRef::as_ref).collect();
        let list = shown.join(&say!(self, "list-separator"));
        match items.len() - shown.len() {
            0 => list,
            more => say!(self, "list-more", list, more = grouped(more)),
        }
    }

    /// The sentence with this key, which has the `$count` of some names and lists at most `most` as `$names`.
    pub(crate) fn count_and_list(self, key: &str, names: &[String], most: usize) -> String {
        say!(self, key, count = grouped(names.len()), names = self.list(names, most))
    }

    /// "Did you mean …?" for the choice nearest to what was typed, or else the choices themselves.
    pub(crate) fn suggest(self, typed: &str, choices: &[impl AsRef<str>]) -> String {
        match closest(typed, choices) {
            Some(choice) => say!(self, "did-you-mean", choice),
            None => say!(self, "choices-are", choices = self.list(choices, 20)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_list_is_cut_short() {
        assert_eq!(Language::English.list(&["a", "b", "c"], 2), "a, b and 1 more");
        assert_eq!(Language::Japanese.list(&["a", "b"], 2), "a、b");
    }
}
