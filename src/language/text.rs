//! Text that comes from users' files: showing it safely, and matching what people type.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

/// Text with a space for each character that would control a terminal or reorder a line.
pub fn plain(text: &str) -> Cow<'_, str> {
    let is_unsafe = |c: char| {
        c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
    };
    if text.contains(is_unsafe) { text.replace(is_unsafe, " ").into() } else { text.into() }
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
