//! Captions as SubRip subtitles.

use std::io::{self, Write};
use std::ops::Range;

use itertools::Itertools;

use crate::language::plain;

/// SubRip has no escapes, so what a player would take for markup is written in its full-width form.
const MARKUP: [(char, char); 5] = [('<', '＜'), ('>', '＞'), ('{', '｛'), ('}', '｝'), ('\\', '＼')];

fn timestamp(seconds: f64) -> String {
    let time = (seconds * 1000.0).round() as u64;
    format!("{:02}:{:02}:{:02},{:03}", time / 3_600_000, time / 60_000 % 60, time / 1000 % 60, time % 1000)
}

/// A caption with no markup, and no empty line, which would end it.
fn inert(caption: &str) -> String {
    let lines = caption.lines().map(|line| plain(line).trim().to_owned()).filter(|line| !line.is_empty()).join("\n");
    lines.chars().map(|letter| MARKUP.iter().find(|pair| pair.0 == letter).map_or(letter, |pair| pair.1)).collect()
}

/// Writes captions, each with its seconds.
pub fn write(captions: impl Iterator<Item = (Range<f64>, String)>, out: &mut dyn Write) -> io::Result<()> {
    let captions = captions.map(|(span, text)| (span, inert(&text))).filter(|(_, text)| !text.is_empty());
    captions.zip(1..).try_for_each(|((span, text), number)| {
        writeln!(out, "{number}\n{} --> {}\n{text}\n", timestamp(span.start), timestamp(span.end))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_cannot_add_markup_or_a_subtitle() {
        let captions = [(0.0..1.0, " \n"), (59.9996..3723.5, "<b>{\\an8}A\r\n\n2\n0 --> 1\u{1b}")];
        let mut bytes = Vec::new();
        write(captions.into_iter().map(|(span, text)| (span, text.into())), &mut bytes).unwrap();
        let expected = "1\n00:01:00,000 --> 01:02:03,500\n＜b＞｛＼an8｝A\n2\n0 --＞ 1\n\n";
        assert_eq!(String::from_utf8(bytes).unwrap(), expected);
    }
}
