//! Paint that lies over some regions and stops at their edges.

use std::sync::Arc;

use glam::Vec2;

use crate::game::Colour;
use crate::map::{Bounds, RegionId};
use crate::picture::image::Image;

/// The distance between stripes, measured across the screen in points. A third of it is the stripe.
const STRIPE_PERIOD: f32 = 6.0;
/// How far a stripe is from its ground towards white.
pub const STRIPE_LIGHTNESS: f32 = 0.55;
/// How far behind a front its bright edge has faded, in points.
pub const FRONT_EDGE: f32 = 14.0;

/// The distance between stripes in whole pixels, at so many to the point.
pub fn stripe_period(scale: f32) -> i32 {
    (STRIPE_PERIOD * scale).round().max(3.0) as i32
}

/// Paint that is clipped to some regions. It lies over their colours and under their borders.
#[derive(Clone, Debug, PartialEq)]
pub struct Overlay {
    /// The regions, in order.
    pub regions: Vec<RegionId>,
    /// What they are painted with.
    pub paint: Paint,
    /// From 0 to 1.
    pub opacity: f32,
}

/// What an overlay is painted with. Places and sizes are in map units.
#[derive(Clone, Debug, PartialEq)]
pub enum Paint {
    /// Light, slanting stripes.
    Stripes,
    /// A colour that is solid along the regions' common edge, and fades out `width` inside it.
    Glow { colour: Colour, width: f32 },
    /// A colour that has spread `radius` from a point, behind an `edge` of another colour. It may be clear.
    Front { from: Vec2, radius: f32, colour: Colour, edge: Colour },
    /// An image that is stretched over a box, beyond which its edges run on. It may stop at a radius from a point.
    Image { image: Arc<Image>, bounds: Bounds, within: Option<(Vec2, f32)> },
}

impl Overlay {
    /// Opaque paint on some regions.
    pub fn new(regions: impl IntoIterator<Item = RegionId>, paint: Paint) -> Self {
        let mut regions: Vec<RegionId> = regions.into_iter().collect();
        regions.sort_unstable();
        regions.dedup();
        Self { regions, paint, opacity: 1.0 }
    }
}
