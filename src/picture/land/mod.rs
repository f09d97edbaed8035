//! The land in a picture: its shapes at every level of detail, and how each region is coloured.

mod chunks;
mod detail;
mod glow;
mod grid;
mod layer;
mod overlay;
mod paths;
mod style;

pub use chunks::{Level, MapShapes};
pub use detail::Detail;
pub use glow::GlowCache;
pub use grid::RegionGrid;
pub use layer::{Land, SHALLOWS_WIDTH};
pub use overlay::{FRONT_EDGE, Overlay, Paint, STRIPE_LIGHTNESS, stripe_period};
pub use paths::Path;
pub use style::{Border, FULL_WEIGHT, Line, NO_WEIGHT, Outline, RegionStyle};
