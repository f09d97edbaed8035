//! The encoding that a file declares, and whether its text bears that out.

use crate::storage::text::Encoding;

/// How many pieces of text are tried.
const SAMPLE: usize = 500;
/// The code page of each of dBASE's language bytes. Those for Western Windows are left out, because
/// programs write them over any text.
const LANGUAGE_BYTES: [(&[u8], u16); 23] = [
    (&[0x01, 0x09, 0x0b, 0x0d, 0x0f, 0x11, 0x15, 0x18, 0x19, 0x1b], 437),
    (&[0x02, 0x0a, 0x0e, 0x10, 0x12, 0x14, 0x16, 0x1a, 0x1d, 0x25, 0x37], 850),
    (&[0x1f, 0x22, 0x23, 0x40, 0x64, 0x87], 852),
    (&[0x6a, 0x86], 737),
    (&[0x6b, 0x88], 857),
    (&[0x24], 860),
    (&[0x67], 861),
    (&[0x1c, 0x6c], 863),
    (&[0x08, 0x17, 0x66], 865),
    (&[0x26, 0x65], 866),
    (&[0x50, 0x7c], 874),
    (&[0x13, 0x7b], 932),
    (&[0x4d, 0x7a], 936),
    (&[0x4e, 0x79], 949),
    (&[0x4f, 0x78], 950),
    (&[0xc8], 1250),
    (&[0xc9], 1251),
    (&[0xcb], 1253),
    (&[0xca], 1254),
    (&[0x7d], 1255),
    (&[0x7e], 1256),
    (&[0xcc], 1257),
    (&[0x04], 10000),
];
/// DOS keeps most of its letters below this byte, and Windows keeps its own above.
const DOS_LETTERS_END: u8 = 0xb0;

#[derive(Clone, Copy)]
pub enum Declared {
    /// By name, in a `.cpg` or an XML declaration.
    Label(Encoding),
    /// By a table's language byte, which is often a writer's default.
    Byte(Encoding),
}

impl Declared {
    pub fn from_language_byte(byte: u8) -> Option<Self> {
        let (_, page) = LANGUAGE_BYTES.iter().find(|(bytes, _)| bytes.contains(&byte))?;
        Encoding::from_code_page(*page).map(Self::Byte)
    }

    /// The encoding, unless these pieces of text, none of them ASCII, show it to be false.
    pub fn confirmed<'a>(self, pieces: impl Iterator<Item = &'a [u8]>) -> Option<Encoding> {
        let pieces: Vec<&[u8]> = pieces.take(SAMPLE).collect();
        let misfits = |encoding| pieces.iter().filter(|piece| !is_written_in(encoding, piece)).count();
        let (Self::Label(encoding) | Self::Byte(encoding)) = self;
        // Text in another encoding is hardly ever valid UTF-8.
        let is_utf_8 = !pieces.is_empty() && pieces.iter().all(|piece| str::from_utf8(piece).is_ok());
        let fits = match self {
            _ if is_utf_8 => encoding == Encoding::UTF_8,
            Self::Label(_) => misfits(encoding) * 2 <= pieces.len(),
            Self::Byte(Encoding::Dos(_)) => misfits(encoding) == 0 && has_dos_letters(&pieces),
            Self::Byte(_) => !pieces.is_empty() && misfits(encoding) == 0,
        };
        fits.then_some(encoding)
    }
}

/// Whether a piece decodes to more than ASCII, and to no box drawing. Its last letter may be cut in half.
fn is_written_in(encoding: Encoding, piece: &[u8]) -> bool {
    let text = encoding.decode(piece);
    let text = text.trim_end_matches(char::REPLACEMENT_CHARACTER);
    !text.is_ascii() && !text.contains(|c| matches!(c, char::REPLACEMENT_CHARACTER | '\u{2500}'..='\u{259f}'))
}

fn has_dos_letters(pieces: &[&[u8]]) -> bool {
    let foreign = pieces.iter().copied().flatten().filter(|byte| !byte.is_ascii());
    foreign.clone().filter(|&&byte| byte < DOS_LETTERS_END).count() * 3 > foreign.count()
}
