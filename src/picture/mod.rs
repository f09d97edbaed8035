//! What a moment looks like, laid out once for the window and for exports.
//!
//! A [`Picture`] is a display list: the [`Land`](land::Land), and then [`Mark`]s over it. Layout, text measurement
//! and animation all happen here, so a painter has only to draw the list.

mod anchors;
mod art;
pub mod battle;
pub mod board;
mod camera;
mod campaign;
pub mod chart;
mod display_list;
mod framing;
mod image;
mod labels;
pub mod land;
mod layout;
mod mark;
mod missing_fonts;
mod odds;
mod overlay;
mod panels;
mod stamp;
mod styling;
pub mod theme;
mod typefaces;
mod typeset;
mod view;

pub use camera::{Camera, Transform};
pub use campaign::Illustrator;
pub use display_list::Picture;
pub use framing::Subject;
pub use image::Image;
pub use layout::{Furniture, Layout, MARGIN, Panels};
pub use mark::{HALO, Mark, Sheet, Style};
pub use missing_fonts::{MissingFonts, shown_names};
pub use odds::odds;
pub use panels::{closing_card, heading};
pub use stamp::{Sprite, Stamp, Stamper};
pub use typefaces::{FAMILY, TYPEFACES, stand_in};
pub use typeset::Typesetter;
pub use view::View;
