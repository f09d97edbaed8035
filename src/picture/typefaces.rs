//! The typefaces that are built in, and which of them sets a letter.

use std::sync::LazyLock;

use cosmic_text::skrifa::charmap::Charmap;
use cosmic_text::skrifa::{FontRef, MetadataProvider};

/// The family of most text.
pub const FAMILY: &str = "BIZ UDPGothic";

/// A typeface that is built in.
pub struct Typeface {
    /// Its name.
    pub family: &'static str,
    /// Its regular and its bold file, which have the same letters.
    pub fonts: [&'static [u8]; 2],
}

/// A letter is set in the first of these that has it. Kunitori Sans has only the letters that
/// BIZ UDPGothic lacks or sets at the width of a kanji: see `scripts/build_fonts.py`.
pub static TYPEFACES: [Typeface; 2] = [
    Typeface {
        family: "Kunitori Sans",
        fonts: [
            include_bytes!("../../resources/fonts/KunitoriSans-Regular.ttf"),
            include_bytes!("../../resources/fonts/KunitoriSans-Bold.ttf"),
        ],
    },
    Typeface {
        family: FAMILY,
        fonts: [
            include_bytes!("../../resources/fonts/BIZUDPGothic-Regular.ttf"),
            include_bytes!("../../resources/fonts/BIZUDPGothic-Bold.ttf"),
        ],
    },
];

static LETTERS: LazyLock<[Charmap<'static>; 2]> = LazyLock::new(|| {
    TYPEFACES.each_ref().map(|typeface| FontRef::new(typeface.fonts[0]).expect("a sound font").charmap())
});

/// The built-in family that sets a letter, if either has it.
pub fn family_of(letter: char) -> Option<&'static str> {
    if letter.is_ascii() {
        return Some(FAMILY);
    }
    TYPEFACES.iter().zip(&*LETTERS).find_map(|(typeface, letters)| letters.map(letter).map(|_| typeface.family))
}
