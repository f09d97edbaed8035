//! Names that no font can draw, and what to install so that one can.

use itertools::Itertools;
use unicode_script::{Script, UnicodeScript};

use super::Typesetter;
use crate::campaign::Setup;
use crate::language::{Language, Phrase, say};

/// The writing systems that no font on this system has, each with a name that uses it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MissingFonts(Vec<(Script, String)>);

/// The names that a campaign's pictures show in one language.
pub fn shown_names(setup: &Setup, language: Language) -> impl Iterator<Item = &str> + Clone {
    let regions = setup.map.regions().iter().map(|region| &region.name);
    let realms = setup.starting_realms().filter_map(|realm| Some(&setup.listed(realm)?.name));
    regions.chain(realms).chain(setup.sides.names()).chain([setup.map.title()]).map(move |name| name.get(language))
}

impl MissingFonts {
    /// What a campaign's pictures lack, if anything. System fonts are read only if the built-in ones fall short.
    pub fn of(setup: &Setup, language: Language) -> Option<Self> {
        Self::among(shown_names(setup, language), &mut Typesetter::default())
    }

    /// What these names lack, if anything.
    pub fn among<'a>(names: impl Iterator<Item = &'a str> + Clone, typesetter: &mut Typesetter) -> Option<Self> {
        // No font would mend a letter that was lost in decoding.
        let letters =
            typesetter.missing_letters(names.clone()).into_iter().filter(|&c| c != char::REPLACEMENT_CHARACTER);
        let scripts = letters.map(|letter| (script(letter), letter)).unique_by(|&(script, _)| script);
        let examples: Vec<_> = scripts
            .filter_map(|(script, letter)| Some((script, names.clone().find(|name| name.contains(letter))?.into())))
            .collect();
        (!examples.is_empty()).then_some(Self(examples))
    }
}

/// A letter's writing system. Punctuation and accents count as that of the words that they are used in.
fn script(letter: char) -> Script {
    letter.script_extension().iter().next().unwrap_or(Script::Unknown)
}

/// A free font that has a writing system, and its package on Debian and Ubuntu.
fn remedy(script: Script) -> (String, &'static str) {
    match script {
        Script::Han | Script::Hangul | Script::Bopomofo | Script::Hiragana | Script::Katakana => {
            ("Noto Sans CJK".into(), "fonts-noto-cjk")
        }
        Script::Common => ("Symbola".into(), "fonts-symbola"),
        Script::Latin | Script::Greek | Script::Cyrillic | Script::Inherited => ("Noto Sans".into(), "fonts-noto-core"),
        Script::Tibetan => ("Noto Serif Tibetan".into(), "fonts-noto-core"),
        _ => (format!("Noto Sans {}", english_name(script)), "fonts-noto-core"),
    }
}

fn english_name(script: Script) -> String {
    script.full_name().replace('_', " ")
}

impl Phrase for MissingFonts {
    fn phrase(&self, language: Language) -> String {
        let sentences = self.0.iter().map(|&(script, ref name)| {
            if script == Script::Unknown {
                return say!(language, "typeface-private", name);
            }
            let (font, package) = remedy(script);
            let script = say!(language, "typeface-script", script = english_name(script));
            say!(language, "typeface-missing", script, name, font, package)
        });
        sentences.format(" ").to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::campaign::{Rules, Scenario};
    use crate::map::handmade;

    fn note(names: &[&str], language: Language) -> Option<String> {
        let missing = MissingFonts::among(names.iter().copied(), &mut Typesetter::without_system_fonts());
        missing.map(|missing| missing.phrase(language))
    }

    #[test]
    fn each_missing_script_is_named_once_with_its_font() {
        let names = ["Oslo", "ภูเก็ต", "น่าน", "서울", "مصر", "दिल्ली"];
        let english = note(&names, Language::English).unwrap();
        for part in ["Noto Sans Thai", "Korean", "“서울”", "fonts-noto-cjk", "Noto Sans Arabic", "Noto Sans Devanagari"]
        {
            assert_eq!(english.matches(part).count(), 1, "{part}: {english}");
        }
        let japanese = note(&names, Language::Japanese).unwrap();
        assert!(japanese.contains("タイ文字") && japanese.contains("ハングル"), "{japanese}");
    }

    #[test]
    fn letters_that_need_no_glyph_of_their_own_get_no_note() {
        let names =
            ["葛\u{e0100}城市", "a\u{200c}b\u{200f}", "Ha\u{300} No\u{323}\u{302}i", "Қостанай", "Bra\u{fffd}ov"];
        assert_eq!(note(&names, Language::English), None);
    }

    #[test]
    fn a_private_character_is_not_blamed_on_a_font_that_could_be_installed() {
        let note = note(&["\u{f8f0}田町"], Language::English).unwrap();
        assert!(note.contains("private") && !note.contains("Noto"), "{note}");
    }

    #[test]
    fn the_bundled_maps_lack_nothing() {
        let setups =
            [Scenario::find("world").unwrap().load().unwrap(), Setup::new(handmade::hokkaido(), Rules::fronts())];
        for (setup, language) in setups.iter().cartesian_product(Language::ALL) {
            assert_eq!(note(&shown_names(setup, language).collect_vec(), language), None);
        }
    }
}
