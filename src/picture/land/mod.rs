//! The land in a picture: its shapes at every level of detail, and how each region is coloured.

mod chunks;
mod detail;
mod glow;
mod grid;
mod layer;
mod overlay;
mod paths;
mod style;

#[cfg(feature = "window")]
pub use chunks::Level;
pub use chunks::MapShapes;
#[cfg(feature = "window")]
pub use detail::Detail;
pub use glow::GlowCache;
pub use grid::RegionGrid;
pub use layer::{Land, SHALLOWS_WIDTH, shallows_colour};
pub use overlay::{FRONT_EDGE, Overlay, Paint, STRIPE_LIGHTNESS, stripe_period};
pub use paths::Path;
#[cfg(feature = "window")]
pub use style::NO_WEIGHT;
pub use style::{Border, FULL_WEIGHT, Line, Outline, RegionStyle};
