//! Reading the values of options.

use std::ops::RangeInclusive;

use bytesize::ByteSize;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use glam::IVec2;
use unicode_normalization::UnicodeNormalization;

use crate::campaign::Difficulty;
use crate::export::{Aspect, SIDES};
use crate::game::battle::Settlement;
use crate::language::Language;
use crate::tactics::Control;

/// A choice among values, each with its word and its help.
fn one_of<T: Copy + Send + Sync>(choices: &'static [(&str, &str, T)]) -> impl TypedValueParser<Value = T> {
    let words = PossibleValuesParser::new(choices.iter().map(|&(word, help, _)| PossibleValue::new(word).help(help)));
    words.map(|typed| choices.iter().find(|(word, ..)| word.eq_ignore_ascii_case(&typed)).expect("clap found it").2)
}

pub fn language() -> impl TypedValueParser<Value = Language> {
    one_of(&[("en", "English", Language::English), ("ja", "日本語", Language::Japanese)])
}

pub fn shape() -> impl TypedValueParser<Value = Aspect> {
    one_of(&[
        ("landscape", "1920×1080", Aspect::Landscape),
        ("square", "1200×1200", Aspect::Square),
        ("portrait", "1080×1920", Aspect::Portrait),
    ])
}

pub fn settlement() -> impl TypedValueParser<Value = Settlement> {
    one_of(&[
        ("dice", "By the rules' dice", Settlement::Dice),
        ("duel", "By charge, siege and volley", Settlement::Duel),
        ("field", "On a grid cut from the two regions", Settlement::Field),
    ])
}

pub fn difficulty() -> impl TypedValueParser<Value = Difficulty> {
    one_of(&[
        ("easy", "Twice the strength, and nobody attacks you before your eighth turn", Difficulty::Easy),
        ("normal", "Nobody attacks you before your fifth turn", Difficulty::Normal),
        ("hard", "No help", Difficulty::Hard),
    ])
}

pub fn size(text: &str) -> Result<IVec2, String> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| SIDES.contains(side));
    let size =
        text.split_once(['x', 'X', '×']).and_then(|(width, height)| Some(IVec2::new(side(width)?, side(height)?)));
    size.ok_or_else(|| format!("expected WIDTHxHEIGHT, each from {} to {}", SIDES.start(), SIDES.end()))
}

pub fn turns(text: &str) -> Result<RangeInclusive<u32>, &'static str> {
    let end = |text: &str, open| if text.is_empty() { Some(open) } else { text.parse().ok() };
    let range = text
        .split_once("..")
        .and_then(|(first, last)| Some(end(first, 0)?..=end(last.trim_start_matches('='), u32::MAX)?));
    range.filter(|range| !range.is_empty()).ok_or("expected FIRST..LAST, such as 1..200")
}

pub fn date(text: &str) -> Result<jiff::civil::Date, &'static str> {
    crate::campaign::parse_date(text).ok_or("expected YEAR-MONTH-DAY, such as 2011-12-26")
}

pub fn seconds(text: &str) -> Result<f64, &'static str> {
    text.trim_end_matches('s')
        .parse()
        .ok()
        .filter(|seconds| (0.5..=86_400.0).contains(seconds))
        .ok_or("expected seconds, from 0.5 to 86400")
}

/// A size such as `25MB`, `1.5 gb` or `１０ＭｉＢ`. A small bare number is refused, since its unit was forgotten.
pub fn bytes(text: &str) -> Result<u64, &'static str> {
    let size = text.nfkc().collect::<String>().parse::<ByteSize>().ok().filter(|&size| size >= ByteSize::kb(10));
    size.map(|size| size.as_u64()).ok_or("expected a size with its unit, such as 25MB or 10MiB, and at least 10KB")
}

pub fn control(text: &str) -> Result<(String, Control), &'static str> {
    let (team, level) = text.split_once('=').ok_or("expected TEAM=LEVEL")?;
    Ok((team.trim().into(), level.trim().parse()?))
}
