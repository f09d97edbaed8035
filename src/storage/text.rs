//! Bytes to text: by the encoding that is named, or else the one that `chardetng` finds.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// A text encoding.
pub type Encoding = &'static encoding_rs::Encoding;

/// How much text the detector is shown. It is slow, and sure long before this.
const ENOUGH: usize = 1 << 18;

/// The encoding with a label such as `Shift-JIS`, `UTF8`, `CP932`, `ANSI 1252` or `88591`.
pub fn encoding(label: &str) -> Option<Encoding> {
    let by_label = |label: &str| encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
    let digits: String = label.chars().filter(char::is_ascii_digit).collect();
    by_label(label).or_else(|| by_label(&label.trim().replace(['_', ' '], "-"))).or_else(|| {
        match digits.strip_prefix("8859") {
            Some(part) => by_label(&format!("iso-8859-{part}")),
            None => codepage::to_encoding_no_replacement(digits.parse().ok()?),
        }
    })
}

/// The encoding of some pieces of one file's text.
pub fn detect<'a>(pieces: impl Iterator<Item = &'a [u8]>) -> Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let mut shown = 0;
    for piece in pieces.filter(|piece| !piece.is_ascii()) {
        let part = &piece[..piece.len().min(ENOUGH)];
        detector.feed(part, false);
        shown += part.len();
        if shown >= ENOUGH {
            break;
        }
        detector.feed(b"\n", false);
    }
    detector.guess(None, Utf8Detection::Allow)
}

/// A whole file as text, with the encoding that was used. A byte order mark overrules `named`.
pub fn decode(bytes: &[u8], named: Option<Encoding>) -> (Cow<'_, str>, Encoding) {
    // Quotes and line ends are never part of a letter, and cutting there skips a map's coordinates.
    let foreign = &bytes[..if bytes.is_ascii() { 0 } else { bytes.len() }];
    let encoding = named.unwrap_or_else(|| detect(foreign.split(|byte| matches!(byte, b'"' | b'\n'))));
    let (text, encoding, _) = encoding.decode(bytes);
    (text, encoding)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn labels_are_understood_as_gis_programs_write_them() {
        let labels = ["UTF8", "utf_8\r\n", "65001", "Shift-JIS", "MS932", "CP932", "ANSI 1252", "88592", "cp949"];
        let names = labels.map(|label| encoding(label).unwrap().name());
        let sjis = "Shift_JIS";
        assert_eq!(names, ["UTF-8", "UTF-8", "UTF-8", sjis, sjis, sjis, "windows-1252", "ISO-8859-2", "EUC-KR"]);
        assert_eq!(encoding("klingon"), None);
    }

    #[test]
    fn unlabelled_text_is_detected() {
        let text = "市区町村,人口\n札幌市,1973395\n";
        assert_eq!(decode(&encoding_rs::SHIFT_JIS.encode(text).0, None).0, text);
        assert_eq!(decode(text.as_bytes(), None).0, text);
    }
}
