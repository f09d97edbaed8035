//! What a moment looks like, laid out once for the window and for exports.
//!
//! A [`Picture`] is an [`Ink`] for each region and a list of [`Mark`]s over the map. For pixels, the
//! map is engraved on a [`Plate`] whenever the camera moves and [`Print`]ed whenever an ink changes,
//! and the marks become [`Stamp`]s. A painter has only to copy those.

mod anchors;
mod art;
pub mod board;
mod camera;
mod campaign;
pub mod chart;
mod framing;
mod ink;
mod inking;
mod labels;
mod layout;
mod mark;
mod missing_fonts;
mod odds;
mod overlay;
mod panels;
mod plate;
mod print;
mod stamp;
pub mod theme;
mod typefaces;
mod typeset;
mod view;

pub use camera::{Camera, Lens};
pub use campaign::Illustrator;
pub use framing::Subject;
pub use ink::{Ink, grain};
pub use layout::{Furniture, Layout, MARGIN, Panels};
pub use mark::{HALO, Mark, Sheet, Style};
pub use missing_fonts::{MissingFonts, shown_names};
pub use odds::odds;
pub use panels::{closing_card, heading};
pub use plate::Plate;
pub use print::{HATCH, Print, STRIPE, sea};
pub use stamp::{Sprite, Stamp, Stamper};
pub use typefaces::{FAMILY, TYPEFACES};
pub use typeset::Typesetter;
pub use view::View;

use crate::map::Bounds;

/// A map with things drawn over it, measured in points.
#[derive(Clone, Debug)]
pub struct Picture {
    /// From map units to points.
    pub lens: Lens,
    /// The part that shows the map. It starts at the top left corner.
    pub sea: Bounds,
    /// Each region's ink.
    pub inks: Vec<Ink>,
    /// What lies over the map, from the bottom up.
    pub marks: Vec<Mark>,
}
