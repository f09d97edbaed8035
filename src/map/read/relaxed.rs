//! JSON as programs other than JSON writers leave it: in a script, or with NaN, comments, bare keys
//! and trailing commas. Nothing is ever run.

use std::io::{self, Write};

use serde::{Deserialize, Deserializer};
use serde_json::ser::{CompactFormatter, Formatter};

/// How far into a script its value may begin, and a value's first shape.
const PREAMBLE: usize = 1 << 16;
/// How deep values may be nested, since the JSON5 parser recurses.
const DEEPEST: usize = 64;

/// Whether a character may stand between documents, as RFC 8142's record separator does.
pub fn is_separator(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{1e}' | '\u{feff}' | ',')
}

/// The text from its first value on, and whether there is code before that.
pub fn start(text: &str) -> Option<(&str, bool)> {
    let mut rest = text;
    // The last word of code.
    let mut code = "";
    while text.len() - rest.len() < PREAMBLE {
        rest = rest.trim_start_matches(is_separator);
        let is_value_due = matches!(code, "" | "=" | "(" | "default");
        if is_value_due && rest.starts_with(['{', '[']) {
            return Some((rest, !code.is_empty()));
        } else if let Some(comment) = rest.strip_prefix("//") {
            rest = comment.split_once(['\n', '\r'])?.1;
        } else if let Some(comment) = rest.strip_prefix("/*") {
            rest = comment.split_once("*/")?.1;
        } else {
            let word = rest.find(|c: char| !c.is_alphanumeric())?;
            (code, rest) = rest.split_at(rest.ceil_char_boundary(word.max(1)));
        }
    }
    None
}

/// Whether text that cannot be parsed was meant to be a map.
pub fn mentions_shapes(text: &str) -> bool {
    let head = &text[..text.floor_char_boundary(PREAMBLE)];
    head.contains('{') && ["coordinates", "rings", "arcs"].iter().any(|key| head.contains(key))
}

/// Strict JSON with the same values, which are one in all or one a line. NaN becomes null.
pub fn to_strict(text: &str, is_script: bool) -> Option<String> {
    if is_script {
        return Strict::deserialize(&mut json5::Deserializer::from_str(text)).ok().map(|strict| strict.0);
    }
    let whole = |text: &str| json5::from_str(text).ok().map(|Strict(text)| text);
    let lines = text.lines().map(|line| line.trim_matches(is_separator)).filter(|line| !line.is_empty());
    whole(text).or_else(|| lines.map(whole).collect())
}

struct Strict(String);

impl<'de> Deserialize<'de> for Strict {
    fn deserialize<D: Deserializer<'de>>(relaxed: D) -> Result<Self, D::Error> {
        let mut writer = serde_json::Serializer::with_formatter(Vec::new(), Depth(0));
        serde_transcode::transcode(relaxed, &mut writer).map_err(serde::de::Error::custom)?;
        String::from_utf8(writer.into_inner()).map(Self).map_err(serde::de::Error::custom)
    }
}

/// Writes compact JSON, and fails where that is nested too deep.
struct Depth(usize);

impl Depth {
    fn enter(&mut self) -> io::Result<CompactFormatter> {
        self.0 += 1;
        if self.0 > DEEPEST { Err(io::ErrorKind::InvalidData.into()) } else { Ok(CompactFormatter) }
    }

    fn leave(&mut self) -> CompactFormatter {
        self.0 -= 1;
        CompactFormatter
    }
}

impl Formatter for Depth {
    fn begin_array<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        self.enter()?.begin_array(out)
    }

    fn end_array<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        self.leave().end_array(out)
    }

    fn begin_object<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        self.enter()?.begin_object(out)
    }

    fn end_object<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        self.leave().end_object(out)
    }
}
