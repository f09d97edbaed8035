//! Bytes to text: by the encoding that is named, or else the one that `chardetng` finds.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// A text encoding.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    /// One that browsers know.
    Web(&'static encoding_rs::Encoding),
    /// A code page of DOS, by name.
    Dos(&'static str),
}

/// The code pages that old tables have and browsers lack.
const DOS_PAGES: [&str; 16] = [
    "cp437", "cp720", "cp737", "cp775", "cp850", "cp852", "cp855", "cp857", "cp858", "cp860", "cp861", "cp862",
    "cp863", "cp864", "cp865", "cp869",
];
/// How much text the detector is shown. It is slow, and its guess is settled long before this.
const DETECTOR_BYTES: usize = 1 << 18;

impl Encoding {
    /// UTF-8.
    pub const UTF_8: Self = Self::Web(encoding_rs::UTF_8);

    /// The encoding with a Windows or DOS number.
    pub fn from_code_page(number: u16) -> Option<Self> {
        let dos = || DOS_PAGES.into_iter().find(|name| name[2..].parse() == Ok(number)).map(Self::Dos);
        codepage::to_encoding_no_replacement(number).map(Self::Web).or_else(dos)
    }

    /// A name that [`encoding`] understands.
    pub fn name(self) -> &'static str {
        match self {
            Self::Web(encoding) => encoding.name(),
            Self::Dos(name) => name,
        }
    }

    /// The text, with U+FFFD for whatever is malformed.
    pub fn decode(self, bytes: &[u8]) -> Cow<'_, str> {
        match self {
            Self::Web(encoding) => encoding.decode_with_bom_removal(bytes).0,
            Self::Dos(name) => {
                let number: u16 = name[2..].parse().expect("a page's name ends in its number");
                oem_cp::code_table::DECODING_TABLE_CP_MAP[&number].decode_string_lossy(bytes).into()
            }
        }
    }
}

/// The encoding with a label such as `Shift-JIS`, `UTF8`, `CP932`, `ANSI 1252`, `OEM 850` or `88591`.
pub fn encoding(label: &str) -> Option<Encoding> {
    let by_label = |label: &str| encoding_rs::Encoding::for_label_no_replacement(label.as_bytes()).map(Encoding::Web);
    let digits: String = label.chars().filter(char::is_ascii_digit).collect();
    by_label(label).or_else(|| by_label(&label.trim().replace(['_', ' '], "-"))).or_else(|| {
        match digits.strip_prefix("8859") {
            Some(part) => by_label(&format!("iso-8859-{part}")),
            None => Encoding::from_code_page(digits.parse().ok()?),
        }
    })
}

/// The encoding of some pieces of one file's text.
pub fn detect<'a>(pieces: impl Iterator<Item = &'a [u8]>) -> Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let mut shown = 0;
    for piece in pieces.filter(|piece| !piece.is_ascii()) {
        let part = &piece[..piece.len().min(DETECTOR_BYTES)];
        detector.feed(part, false);
        shown += part.len();
        if shown >= DETECTOR_BYTES {
            break;
        }
        detector.feed(b"\n", false);
    }
    Encoding::Web(detector.guess(None, Utf8Detection::Allow))
}

/// The stretches of a file that are not ASCII. Quotes, tags and line ends are never part of a letter,
/// and cutting there skips a map's coordinates.
pub fn non_ascii_pieces(bytes: &[u8]) -> impl Iterator<Item = &[u8]> + Clone {
    let bytes = if bytes.is_ascii() { &[] } else { bytes };
    bytes.split(|byte| matches!(byte, b'"' | b'<' | b'\n')).filter(|piece| !piece.is_ascii())
}

/// A whole file as text, with the encoding that was used. A byte order mark overrules `named`.
pub fn decode(bytes: &[u8], named: Option<Encoding>) -> (Cow<'_, str>, Encoding) {
    let marked = encoding_rs::Encoding::for_bom(bytes).map(|(encoding, _)| Encoding::Web(encoding));
    let encoding = marked.or(named).unwrap_or_else(|| detect(non_ascii_pieces(bytes)));
    (encoding.decode(bytes), encoding)
}

/// The line that a byte of some text is on, counted from 1.
pub fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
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
    fn every_dos_page_is_found_by_its_name_and_keeps_ascii() {
        for name in DOS_PAGES {
            assert_eq!(encoding(name).unwrap().decode(b"Bonn"), "Bonn");
        }
        assert_eq!(decode(b"K\x94ln", encoding("OEM 850")), ("Köln".into(), Encoding::Dos("cp850")));
    }

    #[test]
    fn unlabelled_text_is_detected() {
        let text = "市区町村,人口\n札幌市,1973395\n";
        assert_eq!(decode(&encoding_rs::SHIFT_JIS.encode(text).0, None).0, text);
        assert_eq!(decode(text.as_bytes(), None).0, text);
    }
}
