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

/// Text in lower case, with full-width letters, digits and signs as ordinary ones. Unlike [`fold`], it keeps the signs.
pub fn normalised(text: &str) -> String {
    text.nfkc().collect::<String>().to_lowercase()
}

/// Each unbroken run of ASCII digits: `2011`, `8` and `13` in `2011年8月13日`.
pub fn digit_runs(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty())
}

/// The index of the name that was typed: exactly, or else once both are [folded](fold).
pub fn index_of_typed<'a>(typed: &str, mut names: impl Iterator<Item = &'a str> + Clone) -> Option<usize> {
    let exact = names.clone().position(|name| name == typed);
    exact.or_else(|| names.position(|name| fold(name) == fold(typed)))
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
    fn an_exact_name_comes_before_one_in_another_case() {
        let found = ["NAME", "Name", "code"].map(|typed| index_of_typed(typed, ["name", "NAME"].into_iter()));
        assert_eq!(found, [Some(1), Some(0), None]);
    }

    #[test]
    fn a_slip_finds_its_word_and_nonsense_finds_none() {
        assert_eq!(closest("hokaido", &["japan", "hokkaido"]), Some("hokkaido"));
        assert_eq!(closest("xyz", &["japan", "hokkaido"]), None);
    }
}
