//! A war as one web page, which holds its script, its style and its data, and requests nothing.

use std::io::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::GzEncoder;
use itertools::Itertools;
use quick_xml::escape::escape;
use serde::Serialize;
use serde_json::json;

use super::error::ExportError;
use super::frames::Frames;
use super::job::{Format, Job};
use super::svg::{curved, data_url};
use crate::game::{Colour, Game};
use crate::language::{plain, say};
use crate::picture::{Replay, theme};
use crate::progress::Progress;
use crate::storage::embedded;

/// A phone cannot play a page of more regions or turns than these.
const MOST_REGIONS: usize = 10_000;
const MOST_TURNS: u32 = 200_000;

const TEMPLATE: &str = include_str!("../../resources/page/page.html");
const STYLE: &str = include_str!("../../resources/page/page.css");
/// The script's modules. Each imports another as `#name`.
const MODULES: [(&str, &str); 16] = embedded!(
    "resources/page",
    "js",
    [
        "camera", "changes", "chart", "controls", "dom", "emblems", "fighting", "gestures", "labels", "land", "main",
        "outlines", "panels", "playback", "replay", "search"
    ]
);
/// The colours that the style and the script know by name.
const COLOURS: [(&str, Colour); 12] = [
    ("sea", theme::SEA),
    ("shallows", theme::SHALLOWS),
    ("unclaimed", theme::UNCLAIMED),
    ("panel", theme::PANEL),
    ("raised", theme::RAISED),
    ("line", theme::LINE),
    ("text", theme::TEXT),
    ("muted", theme::MUTED),
    ("gold", theme::GOLD),
    ("attacker", theme::ATTACKER),
    ("defender", theme::DEFENDER),
    ("front", theme::FRONT),
];

/// What the script is given.
#[derive(Serialize)]
struct Data<'a> {
    #[serde(flatten)]
    replay: &'a Replay,
    images: Vec<String>,
    paths: Vec<String>,
}

impl Job {
    /// Refuses a page of a war that is too large for one.
    pub fn check_size(&self, game: &Game) -> Result<(), ExportError> {
        let turns = self.turns.end() - self.turns.start();
        let is_too_large = game.setup().map.regions().len() > MOST_REGIONS || turns > MOST_TURNS;
        if self.format == Format::Page && is_too_large {
            return Err(ExportError::PageTooLarge(self.path.clone(), MOST_REGIONS, MOST_TURNS));
        }
        Ok(())
    }
}

/// The replay as JSON, in gzip, in base64. Nothing in a name can then be taken for markup.
fn packed(replay: &Replay) -> io::Result<String> {
    let images = replay.drawings.images.values().map(|image| data_url(image)).try_collect()?;
    let paths = replay.drawings.paths.values().map(curved).collect();
    let mut gzip = GzEncoder::new(Vec::new(), Compression::default());
    gzip.write_all(&serde_json::to_vec(&Data { replay, images, paths })?)?;
    Ok(BASE64_STANDARD.encode(gzip.finish()?))
}

fn import_map() -> String {
    let url = |source| format!("data:text/javascript;base64,{}", BASE64_STANDARD.encode(source));
    let imports: serde_json::Map<_, _> =
        MODULES.iter().map(|(name, source)| (format!("#{name}"), url(source).into())).collect();
    json!({ "imports": imports }).to_string()
}

pub fn write(frames: &Frames, progress: &Progress, out: &mut dyn Write) -> io::Result<()> {
    let (show, language) = (frames.show(), frames.job.language);
    progress.expect(frames.job.turns.clone().count() as u64);
    let data = packed(&frames.replay(|| progress.advance(1))?)?;
    let text = |words: &str| escape(plain(words)).into_owned();
    let fill = |blank: &str| match blank {
        "language" => language.code().into(),
        "question" => text(&show.question(language)),
        "credit" => show.game.setup().map.credit().map_or_default(|credit| text(credit.get(language))),
        "colours" => COLOURS.iter().map(|(name, colour)| format!("--{name}: {}", colour.css())).join("; "),
        "style" => STYLE.into(),
        "modules" => import_map(),
        "data" => data.clone(),
        key => text(&say!(language, key)),
    };
    // The template is cut up before anything is put in it, so a title cannot add a blank.
    TEMPLATE.split("{{").try_for_each(|piece| match piece.split_once("}}") {
        Some((blank, rest)) => write!(out, "{}{rest}", fill(blank)),
        None => out.write_all(piece.as_bytes()),
    })
}
