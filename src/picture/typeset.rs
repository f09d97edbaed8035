//! Shaping and measuring text in any script. System fonts are loaded only once a name needs them.

use std::collections::BTreeSet;
use std::sync::Arc;

use cosmic_text::fontdb::{self, Source};
use cosmic_text::{
    Attrs, Buffer, CacheKey, CacheKeyFlags, Command, Family, FontSystem, Metrics, Shaping, SwashCache, Weight,
};
use foldhash::HashMap;
use glam::Vec2;
use itertools::Itertools;
use tiny_skia::{Path, PathBuilder};

use super::typefaces::{FAMILY, TYPEFACES, family_of};

/// Text is shaped at this size and scaled, so that it measures the same at every resolution.
const EM: f32 = 1000.0;
/// The cache of shaped text is emptied when it has this many entries.
const MOST_RUNS: usize = 20_000;

/// A glyph's outline, one unit to the em, with y down.
#[derive(Debug)]
pub struct Glyph {
    /// A number that no other glyph of this typesetter has.
    pub id: u32,
    /// The outline.
    pub path: Path,
}

/// A line of shaped text, one unit to the em.
#[derive(Debug)]
pub struct Run {
    /// The text.
    pub text: String,
    /// Whether it is bold.
    pub bold: bool,
    /// Its width.
    pub width: f32,
    /// Each glyph's place, from the start of the baseline.
    pub glyphs: Vec<(Vec2, Arc<Glyph>)>,
}

impl PartialEq for Run {
    fn eq(&self, other: &Self) -> bool {
        (&self.text, self.bold) == (&other.text, other.bold)
    }
}

/// Shapes text, and remembers what it has shaped.
pub struct Typesetter {
    fonts: FontSystem,
    has_system_fonts: bool,
    outliner: SwashCache,
    glyphs: HashMap<(fontdb::ID, u16), Option<Arc<Glyph>>>,
    runs: [HashMap<String, Arc<Run>>; 2],
}

fn font_system(database: fontdb::Database) -> FontSystem {
    FontSystem::new_with_locale_and_db(sys_locale::get_locale().unwrap_or_default(), database)
}

/// The different letters of some names that no built-in typeface has.
fn foreign_letters<'a>(names: impl Iterator<Item = &'a str>) -> BTreeSet<char> {
    let letters: foldhash::HashSet<char> = names.filter(|name| !name.is_ascii()).flat_map(str::chars).collect();
    letters.into_iter().filter(|&letter| family_of(letter).is_none()).collect()
}

/// Cuts text wherever it goes from one built-in family to the other.
fn spans(text: &str) -> impl Iterator<Item = (&str, &'static str)> {
    let letters = text.char_indices().map(|(at, letter)| (at, family_of(letter).unwrap_or(FAMILY)));
    let starts = letters.dedup_by(|a, b| a.1 == b.1).chain([(text.len(), FAMILY)]);
    starts.tuple_windows().map(|((start, family), (end, _))| (&text[start..end], family))
}

impl Default for Typesetter {
    fn default() -> Self {
        let mut database = fontdb::Database::new();
        for font in TYPEFACES.iter().flat_map(|typeface| typeface.fonts) {
            database.load_font_source(Source::Binary(Arc::new(font)));
        }
        Self {
            fonts: font_system(database),
            has_system_fonts: false,
            outliner: SwashCache::new(),
            glyphs: HashMap::default(),
            runs: Default::default(),
        }
    }
}

impl Typesetter {
    /// Shapes one line.
    pub fn shape(&mut self, text: &str, bold: bool) -> Arc<Run> {
        if let Some(run) = self.runs[usize::from(bold)].get(text) {
            return run.clone();
        }
        let laid = self.lay_out(text, bold);
        let width = laid.iter().map(|glyph| glyph.w).sum::<f32>() / EM;
        let left = laid.iter().map(|glyph| glyph.x).fold(f32::MAX, f32::min);
        let glyphs = laid.iter().filter_map(|glyph| {
            let place = Vec2::new(glyph.x - left, glyph.y) / EM + Vec2::new(glyph.x_offset, -glyph.y_offset);
            Some((place, self.glyph(glyph)?))
        });
        let run = Arc::new(Run { text: text.into(), bold, width, glyphs: glyphs.collect() });
        let runs = &mut self.runs[usize::from(bold)];
        if runs.len() == MOST_RUNS {
            runs.clear();
        }
        runs.insert(text.into(), run.clone());
        run
    }

    /// The letters of some names that no font has, not even the system's.
    pub(super) fn missing_letters<'a>(&mut self, names: impl Iterator<Item = &'a str>) -> Vec<char> {
        let is_missing =
            |letter: &char| self.lay_out(&letter.to_string(), false).iter().any(|glyph| glyph.glyph_id == 0);
        foreign_letters(names).into_iter().filter(is_missing).collect()
    }

    /// The system fonts that some names need: each one's name, file and place in the file.
    #[cfg(feature = "window")]
    pub fn system_fonts_for<'a>(
        &mut self,
        names: impl Iterator<Item = &'a str>,
        is_known: impl Fn(&str) -> bool,
    ) -> Vec<(String, Vec<u8>, u32)> {
        let glyphs = foreign_letters(names).into_iter().flat_map(|letter| self.lay_out(&letter.to_string(), false));
        let used: BTreeSet<_> = glyphs.filter(|glyph| glyph.glyph_id != 0).map(|glyph| glyph.font_id).collect();
        let database = self.fonts.db();
        let foreign = used
            .into_iter()
            .filter_map(|id| database.face(id))
            .filter(|face| !matches!(face.source, Source::Binary(_)) && !is_known(&face.post_script_name));
        foreign
            .filter_map(|face| {
                database.with_face_data(face.id, |data, index| (face.post_script_name.clone(), data.to_vec(), index))
            })
            .collect()
    }

    fn lay_out(&mut self, text: &str, bold: bool) -> Vec<cosmic_text::LayoutGlyph> {
        let attributes =
            Attrs::new().family(Family::Name(FAMILY)).weight(if bold { Weight::BOLD } else { Weight::NORMAL });
        let mut buffer = Buffer::new_empty(Metrics::new(EM, EM));
        let spans = spans(text).map(|(span, family)| (span, attributes.clone().family(Family::Name(family))));
        buffer.set_rich_text(spans, &attributes, Shaping::Advanced, None);
        buffer.shape_until_scroll(&mut self.fonts, false);
        let glyphs: Vec<_> = buffer.layout_runs().flat_map(|run| run.glyphs).cloned().collect();
        if self.has_system_fonts || glyphs.iter().all(|glyph| glyph.glyph_id != 0) {
            return glyphs;
        }
        let mut database = self.fonts.db().clone();
        database.load_system_fonts();
        // These hold pictures in place of outlines, so their letters would come out blank.
        let colour_fonts = database.faces().filter(|face| face.post_script_name.ends_with("ColorEmoji"));
        for font in colour_fonts.map(|face| face.id).collect_vec() {
            database.remove_face(font);
        }
        self.fonts = font_system(database);
        self.has_system_fonts = true;
        self.lay_out(text, bold)
    }

    fn glyph(&mut self, laid: &cosmic_text::LayoutGlyph) -> Option<Arc<Glyph>> {
        let id = self.glyphs.len() as u32;
        let outline = || {
            let (key, ..) = CacheKey::new(
                laid.font_id,
                laid.glyph_id,
                EM,
                (0.0, 0.0),
                laid.font_weight,
                CacheKeyFlags::DISABLE_HINTING,
            );
            let mut path = PathBuilder::new();
            for command in self.outliner.get_outline_commands_uncached(&mut self.fonts, key)? {
                match command {
                    Command::MoveTo(to) => path.move_to(to.x, to.y),
                    Command::LineTo(to) => path.line_to(to.x, to.y),
                    Command::QuadTo(a, to) => path.quad_to(a.x, a.y, to.x, to.y),
                    Command::CurveTo(a, b, to) => path.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y),
                    Command::Close => path.close(),
                }
            }
            let path = path.finish()?.transform(tiny_skia::Transform::from_scale(1.0 / EM, -1.0 / EM))?;
            Some(Arc::new(Glyph { id, path }))
        };
        self.glyphs.entry((laid.font_id, laid.glyph_id)).or_insert_with(outline).clone()
    }
}

#[cfg(test)]
impl Typesetter {
    /// A typesetter as it is on a system with no fonts.
    pub fn without_system_fonts() -> Self {
        Self { has_system_fonts: true, ..Self::default() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[cfg(feature = "window")]
    #[ignore = "needs a system font with Arabic; scripts/test runs it"]
    fn another_script_is_joined_up_in_a_system_font() {
        let mut typesetter = Typesetter::default();
        let glyphs = |run: Arc<Run>| run.glyphs.iter().map(|(_, glyph)| glyph.id).collect::<BTreeSet<_>>();
        let word = glyphs(typesetter.shape("مصر", true));
        let letters = glyphs(typesetter.shape("م ص ر", true));
        assert!(word.len() == 3 && word != letters);
        assert!(!typesetter.system_fonts_for(["مصر"].into_iter(), |_| false).is_empty());
        assert!(typesetter.missing_letters(["مصر"].into_iter()).is_empty());
    }

    #[test]
    fn cyrillic_and_greek_are_about_as_wide_as_latin() {
        let mut typesetter = Typesetter::default();
        for ([name, latin], bold) in
            [["Москва", "Mockba"], ["Αθήνα", "Aonva"]].into_iter().cartesian_product([false, true])
        {
            let ratio = typesetter.shape(name, bold).width / typesetter.shape(latin, bold).width;
            assert!((0.8..1.1).contains(&ratio), "{name}: {ratio}");
        }
    }

    #[test]
    fn the_alphabets_of_europe_and_vietnam_need_no_system_font() {
        let mut typesetter = Typesetter::default();
        let names = ["Thừa Thiên Huế", "Şanlıurfa", "Łódź", "Timișoara", "Əli", "Қостанай", "Ἀθῆναι", "札幌 Київ"];
        for (name, bold) in names.into_iter().cartesian_product([false, true]) {
            assert_eq!(typesetter.shape(name, bold).glyphs.len(), name.replace(' ', "").chars().count(), "{name}");
        }
        assert_eq!(typesetter.shape("No\u{323}\u{302}i", false).width, typesetter.shape("Nội", false).width);
        assert!(typesetter.missing_letters(names.into_iter()).is_empty() && !typesetter.has_system_fonts);
    }

    #[test]
    fn both_languages_are_set_without_any_system_font() {
        let mut typesetter = Typesetter::default();
        assert_eq!(typesetter.shape("札幌市", true).width, 3.0);
        assert_eq!(typesetter.shape("Côte d'Ivoire · 16 / 18 × −", false).glyphs.len(), 20);
        assert!(!typesetter.has_system_fonts);
    }
}
