//! How one region is coloured, and the line that runs between two.

use super::theme;
use crate::game::Colour;
use crate::map::Map;

// These are half widths, in points.
/// The widest line of any kind.
pub const WIDEST_LINE: f32 = 1.6;
const REALM_LINE: f32 = 0.95;
const REGION_LINE: f32 = 0.45;
const RIM: f32 = 1.1;
/// A realm's line has its full weight once the realm is this many points across.
const FULL_WEIGHT: f32 = 46.0;
/// How dark the lines inside a realm are.
const REGION_LINE_OPACITY: f32 = 0.26;

/// How a region is coloured.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ink {
    /// Its colour.
    pub colour: Colour,
    /// A heavy line runs where this changes.
    pub realm: u32,
    /// The heaviest runs where this does.
    pub bloc: Option<u32>,
    /// How heavy its realm's line is, in eighths. Small realms get thin ones, or they would be all line.
    pub weight: u8,
    /// Whether it has stripes.
    pub hatched: bool,
    /// A bright line around it, and around its neighbours with the same.
    pub rim: Option<Rim>,
}

/// A bright outline.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rim {
    /// The followed town, the player's land, or a region that may be attacked.
    Gold,
    /// The region under the pointer.
    White,
}

/// A line's colour, half width in points and opacity.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Line {
    /// Its colour.
    pub colour: Colour,
    /// Half its width.
    pub half_width: f32,
    /// Its opacity.
    pub opacity: f32,
}

/// The side of an average region, in points, at so many points to the map unit.
pub fn grain(map: &Map, scale: f32) -> f32 {
    map.regions().iter().map(|region| region.drawn_area.sqrt()).sum::<f32>() / map.regions().len() as f32 * scale
}

impl Ink {
    /// The ink of a realm of some area in square points.
    pub fn new(colour: Colour, realm: u32, area: f32) -> Self {
        let weight = (area.sqrt() / FULL_WEIGHT * 8.0).min(8.0) as u8;
        Self { colour, realm, bloc: None, weight, hatched: false, rim: None }
    }

    /// The line between this region and another, or along its coast, where regions are `grain` across.
    /// A coast has none, so that no outline swallows a small island.
    #[inline]
    pub fn line(&self, other: Option<&Self>, grain: f32) -> Option<Line> {
        let other_rim = other.and_then(|other| other.rim);
        if self.rim != other_rim {
            let colour = if self.rim.max(other_rim) == Some(Rim::Gold) { theme::GOLD } else { theme::TEXT };
            return Some(Line { colour, half_width: RIM, opacity: 1.0 });
        }
        let other = other?;
        let heavy = REALM_LINE * f32::from(self.weight.min(other.weight)) / 8.0;
        let (half_width, opacity) = if self.realm == other.realm {
            (REGION_LINE, REGION_LINE_OPACITY * ((grain - 3.0) / 15.0).clamp(0.0, 1.0))
        } else if self.bloc != other.bloc {
            (WIDEST_LINE * (grain / 14.0).clamp(0.6, 1.0), 1.0)
        } else if self.bloc.is_some() {
            (heavy * 0.7, 0.7)
        } else {
            (heavy, 1.0)
        };
        (half_width * opacity > 0.0).then_some(Line { colour: theme::LINE, half_width, opacity })
    }
}
