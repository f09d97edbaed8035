//! Text as outlines, so that it needs no font. Each glyph is defined once, and each line is labelled with its text.

use std::collections::hash_map::Entry;
use std::fmt::Write as _;

use foldhash::HashMap;
use glam::Vec2;
use quick_xml::escape::escape;

use super::curves::curved;
use crate::language::plain;
use crate::picture::Run;

/// The glyphs that a file has defined so far, each with its number there.
#[derive(Default)]
pub struct Lettering(HashMap<u32, usize>);

impl Lettering {
    /// A line of text, drawn once with each of some attributes.
    pub fn line(&mut self, run: &Run, Vec2 { x, y }: Vec2, size: f32, paints: impl Iterator<Item = String>) -> String {
        let [mut definitions, mut glyphs] = [String::new(), String::new()];
        for (place, glyph) in &run.glyphs {
            let next = self.0.len();
            let entry = self.0.entry(glyph.id);
            if let Entry::Vacant(_) = entry {
                _ = write!(definitions, r#"<defs><path id="glyph{next}" d="{}"/></defs>"#, curved(&glyph.path));
            }
            let (number, Vec2 { x, y }) = (entry.or_insert(next), *place);
            _ = write!(glyphs, r##"<use xlink:href="#glyph{number}" x="{x:.3}" y="{y:.3}"/>"##);
        }
        let layers: String = paints.map(|paint| format!("<g {paint}>{glyphs}</g>")).collect();
        let text = escape(plain(&run.text));
        format!(
            r#"{definitions}<g role="img" transform="translate({x:.1} {y:.1}) scale({size:.2})"><title>{text}</title>{layers}</g>"#
        )
    }
}
