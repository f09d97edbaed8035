//! A colour as it is typed in a table or a scenario.

use unicode_normalization::UnicodeNormalization;

use crate::language::Problem;

const JAPANESE: [(&str, &str); 14] = [
    ("赤", "red"),
    ("青", "blue"),
    ("黄", "yellow"),
    ("緑", "green"),
    ("紫", "purple"),
    ("橙", "orange"),
    ("オレンジ", "orange"),
    ("桃", "pink"),
    ("ピンク", "pink"),
    ("茶", "saddlebrown"),
    ("紺", "navy"),
    ("水", "skyblue"),
    ("白", "white"),
    ("黒", "black"),
];

/// The red, green and blue of a colour in CSS, with or without its `#`, or of a common one's Japanese name.
pub fn parse(typed: &str) -> Result<[u8; 3], Problem> {
    let text = typed.nfkc().filter(|c| !c.is_whitespace()).collect::<String>().to_lowercase();
    let text =
        JAPANESE.iter().find(|(name, _)| *name == text.trim_end_matches('色')).map_or(text.as_str(), |(_, css)| css);
    let bare_hex = || format!("#{text}").parse().ok().filter(|_| text.len() == 6);
    let colour: Option<svgtypes::Color> = text.parse().ok().or_else(bare_hex);
    let opaque = colour.filter(|colour| colour.alpha > 0).map(|colour| [colour.red, colour.green, colour.blue]);
    opaque.ok_or_else(|| Problem::About("contestants-bad-colour", typed.into()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_colour_is_read_in_every_usual_spelling() {
        for typed in ["#87CEEB", "87ceeb", "Sky Blue", "rgb(135, 206, 235)", "＃８７ｃｅｅｂ", "水色"] {
            assert_eq!(parse(typed), Ok([135, 206, 235]), "{typed}");
        }
        assert!(["", "claret", "#12345", "123", "transparent"].iter().all(|typed| parse(typed).is_err()));
    }
}
