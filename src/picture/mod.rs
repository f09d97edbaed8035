//! What a moment looks like, laid out once for the window and for exports.
//!
//! A [`Picture`] is a display list: the [`Land`](land::Land), and then [`Shape`]s over it. Layout, text measurement
//! and animation all happen here, so a painter has only to draw the list.

mod anchors;
mod art;
pub mod battle;
mod camera;
mod campaign;
mod caption;
pub mod chart;
mod crest;
mod display_list;
pub mod emblem;
mod emblem_images;
mod fighting;
mod flag_areas;
mod flags;
mod framing;
mod front;
mod image;
mod keyframes;
mod labels;
pub mod land;
mod land_flags;
mod layout;
mod markers;
pub mod minimap;
mod missing_fonts;
mod notices;
mod odds;
mod panels;
mod paragraph;
mod recent;
mod replay;
mod shape;
mod space;
mod sprites;
mod standings;
mod styling;
pub mod theme;
mod ties;
mod typefaces;
mod typeset;
mod view;

pub use camera::{Camera, Transform};
pub use campaign::PictureBuilder;
#[cfg(test)]
pub use crest::Crest;
pub use display_list::Picture;
pub use image::{Image, key};
pub use layout::{Layout, MARGIN, PanelSet};
pub use missing_fonts::MissingFonts;
pub use odds::odds;
pub use replay::Replay;
pub use shape::{HALO, Shape, ShapeList, Style};
pub use sprites::{Sprite, SpriteCache};
pub use typeset::{Run, Typesetter};
pub use view::{Motion, Playing, Time, View};
#[cfg(feature = "window")]
pub use {missing_fonts::shown_names, sprites::Bitmap, typefaces::TYPEFACES};
