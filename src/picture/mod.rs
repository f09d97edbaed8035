//! What a moment looks like, laid out once for the window and for exports.
//!
//! A [`Picture`] is a display list: the [`Land`](land::Land), and then [`Shape`]s over it. Layout, text measurement
//! and animation all happen here, so a painter has only to draw the list.

mod anchors;
mod art;
pub mod battle;
pub mod board;
mod camera;
mod campaign;
mod caption;
pub mod chart;
mod crest;
mod display_list;
mod emblem;
mod fighting;
mod framing;
mod image;
mod keyframes;
mod labels;
pub mod land;
mod layout;
mod markers;
mod minimap;
mod missing_fonts;
mod odds;
mod panels;
mod paragraph;
mod shape;
mod space;
mod sprites;
mod standings;
mod styling;
pub mod theme;
mod typefaces;
mod typeset;
mod view;

pub use camera::{Camera, Transform};
pub use campaign::PictureBuilder;
#[cfg(test)]
pub use crest::Crest;
pub use display_list::Picture;
pub use image::Image;
pub use layout::{Arrangement, Layout, MARGIN, PanelSet, Panels};
pub use missing_fonts::{MissingFonts, shown_names};
pub use odds::odds;
pub use panels::heading;
pub use shape::{HALO, Shape, ShapeList, Style};
pub use sprites::{Bitmap, Sprite, SpriteCache};
pub use typefaces::{FAMILY, TYPEFACES, stand_in};
pub use typeset::Typesetter;
pub use view::{Motion, Playing, Time, View};
