//! Shaping and measuring text in any script. System fonts are loaded only once a name needs them.

use std::sync::Arc;

use cosmic_text::fontdb::{self, Source};
use cosmic_text::{
    Attrs, Buffer, CacheKey, CacheKeyFlags, Command, Family, FontSystem, Metrics, Shaping, SwashCache, Weight,
};
use foldhash::HashMap;
use glam::Vec2;
use tiny_skia::{Path, PathBuilder};

/// The embedded typeface: its family, then its regular and bold files.
pub const FAMILY: &str = "BIZ UDPGothic";
/// The regular and the bold font.
pub static FONTS: [&[u8]; 2] = [
    include_bytes!("../../resources/fonts/BIZUDPGothic-Regular.ttf"),
    include_bytes!("../../resources/fonts/BIZUDPGothic-Bold.ttf"),
];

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

impl Default for Typesetter {
    fn default() -> Self {
        let mut database = fontdb::Database::new();
        for font in FONTS {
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

    /// The system fonts that some text needs: each one's name, file and place in the file.
    pub fn system_fonts_for(&mut self, text: &str, is_known: impl Fn(&str) -> bool) -> Vec<(String, Vec<u8>, u32)> {
        let used: std::collections::BTreeSet<_> = self.lay_out(text, false).iter().map(|glyph| glyph.font_id).collect();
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
        buffer.set_text(text, &attributes, Shaping::Advanced, None);
        buffer.shape_until_scroll(&mut self.fonts, false);
        let glyphs: Vec<_> = buffer.layout_runs().flat_map(|run| run.glyphs).cloned().collect();
        if self.has_system_fonts || glyphs.iter().all(|glyph| glyph.glyph_id != 0) {
            return glyphs;
        }
        let mut database = self.fonts.db().clone();
        database.load_system_fonts();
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
mod tests {
    use super::*;

    #[test]
    #[ignore = "needs a system font with Arabic; scripts/test runs it"]
    fn another_script_is_joined_up_in_a_system_font() {
        let mut typesetter = Typesetter::default();
        let glyphs =
            |run: Arc<Run>| run.glyphs.iter().map(|(_, glyph)| glyph.id).collect::<std::collections::BTreeSet<_>>();
        let word = glyphs(typesetter.shape("مصر", true));
        let letters = glyphs(typesetter.shape("م ص ر", true));
        assert!(word.len() == 3 && word != letters);
        assert!(!typesetter.system_fonts_for("مصر", |_| false).is_empty());
    }

    #[test]
    fn both_languages_are_set_without_any_system_font() {
        let mut typesetter = Typesetter::default();
        assert_eq!(typesetter.shape("札幌市", true).width, 3.0);
        assert_eq!(typesetter.shape("Côte d'Ivoire · 16 / 18 × −", false).glyphs.len(), 20);
        assert!(!typesetter.has_system_fonts);
    }
}
