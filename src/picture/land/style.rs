//! How one region is coloured, and the line that runs between two.

use crate::game::Colour;
use crate::picture::theme;

/// A realm's border has its full width once the realm is this many points across.
pub const FULL_WEIGHT: f32 = 46.0;
/// It has none up to this share of that, or a small realm would be all border.
pub const NO_WEIGHT: f32 = 0.1;
/// A flag's border is as wide as that of a plain realm this many times as large.
const FLAG_WEIGHT: f32 = 1.25;
/// Realms' sizes are rounded to this many steps for each doubling, so that most conquests change few styles.
const SIZE_STEPS: f32 = 4.0;

/// How a region is coloured.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RegionStyle {
    /// Its colour.
    pub colour: Colour,
    /// A heavy line runs where this changes.
    pub realm: u32,
    /// The heaviest runs where this does.
    pub bloc: Option<u32>,
    /// Whether a flag lies over it, so that its colour is not known.
    pub has_flag: bool,
    /// Roughly how wide its realm is, in map units.
    pub realm_width: f32,
    /// A bright line around it, and around its neighbours with the same.
    pub outline: Option<Outline>,
}

/// A bright line around some regions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outline {
    /// The followed town, the player's land, or a region that may be attacked.
    Gold,
    /// The region under the pointer.
    White,
}

/// A kind of line on the map. They are drawn in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Border {
    /// Between regions of one realm.
    Region,
    /// Between a flag and the sea.
    Coast,
    /// Between allies.
    Ally,
    /// Between realms with no allies.
    Realm,
    /// Between a flag and another realm. It is light with dark sides, so it shows against any two colours.
    Flag,
    /// Around a bloc of allies.
    Bloc,
    /// Around regions that stand out.
    Outline(Outline),
}

/// How a line is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Line {
    /// Its colour, which may be translucent.
    pub colour: Colour,
    /// Half its width, in points.
    pub half_width: f32,
}

impl RegionStyle {
    /// The style of land that is no region's.
    pub const UNCLAIMED: Self = Self {
        colour: theme::UNCLAIMED,
        realm: u32::MAX,
        bloc: None,
        has_flag: false,
        realm_width: 0.0,
        outline: None,
    };

    /// The style of a realm of some area, in square map units.
    pub fn new(colour: Colour, realm: u32, area: f32) -> Self {
        let realm_width = ((area.sqrt().log2() * SIZE_STEPS).round() / SIZE_STEPS).exp2();
        Self { colour, realm, bloc: None, has_flag: false, realm_width, outline: None }
    }

    /// The line between this region and another, or along its coast, and the size in map units that its
    /// width depends on. A plain coast has none, so that no line swallows a small island.
    #[inline]
    pub fn border(&self, other: Option<&Self>) -> Option<(Border, f32)> {
        let other_outline = other.and_then(|other| other.outline);
        if self.outline != other_outline {
            return Some((Border::Outline(self.outline.max(other_outline)?), f32::INFINITY));
        }
        let Some(other) = other else { return self.has_flag.then_some((Border::Coast, f32::INFINITY)) };
        Some(if self.realm == other.realm {
            (Border::Region, f32::INFINITY)
        } else if self.has_flag || other.has_flag {
            (Border::Flag, self.realm_width.min(other.realm_width) * FLAG_WEIGHT)
        } else if self.bloc != other.bloc {
            (Border::Bloc, f32::INFINITY)
        } else {
            (if self.bloc.is_some() { Border::Ally } else { Border::Realm }, self.realm_width.min(other.realm_width))
        })
    }
}

impl Border {
    /// Every kind, in the order of drawing.
    #[cfg(feature = "window")]
    pub const ALL: [Self; 8] = [
        Self::Region,
        Self::Coast,
        Self::Ally,
        Self::Realm,
        Self::Flag,
        Self::Bloc,
        Self::Outline(Outline::Gold),
        Self::Outline(Outline::White),
    ];
    /// Half the width of the widest, in points.
    pub const WIDEST: f32 = 1.6;

    /// The line at its full width, where an average region is so many points across, unless it cannot be seen.
    pub fn line(self, region_width: f32) -> Option<Line> {
        let (colour, half_width) = match self {
            Self::Region => (theme::LINE.faded(0.26 * ((region_width - 4.0) / 14.0).clamp(0.0, 1.0)), 0.45),
            Self::Coast => (theme::FLAG_EDGE.faded(0.5), 0.4 * (region_width / 14.0).clamp(0.6, 1.0)),
            Self::Flag => (theme::LINE, Self::WIDEST),
            Self::Ally => (theme::LINE.faded(0.7), 0.67),
            Self::Realm => (theme::LINE, 0.95),
            Self::Bloc => (theme::LINE, Self::WIDEST * (region_width / 14.0).clamp(0.6, 1.0)),
            Self::Outline(Outline::Gold) => (theme::GOLD, 1.1),
            Self::Outline(Outline::White) => (theme::TEXT, 1.1),
        };
        (colour.0[3] > 0).then_some(Line { colour, half_width })
    }

    /// The line that runs down the middle of it at its full width, if it has one.
    pub fn core(self) -> Option<Line> {
        (self == Self::Flag).then_some(Line { colour: theme::FLAG_EDGE, half_width: 0.5 })
    }

    /// The share of its full width that a line has beside a realm so many points across.
    pub fn weight(realm_width: f32) -> f32 {
        (realm_width / FULL_WEIGHT - NO_WEIGHT).clamp(0.0, 1.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_heaviest_line_runs_between_blocs_and_an_outline_covers_all() {
        let style = |realm, bloc| RegionStyle { bloc, ..RegionStyle::new(theme::GOLD, realm, 1.0) };
        let kind = |one: RegionStyle, other: Option<RegionStyle>| one.border(other.as_ref()).map(|(kind, _)| kind);
        assert_eq!(kind(style(0, None), None), None);
        assert_eq!(kind(style(0, None), Some(style(0, None))), Some(Border::Region));
        assert_eq!(kind(style(0, None), Some(style(1, None))), Some(Border::Realm));
        assert_eq!(kind(style(0, Some(7)), Some(style(1, Some(7)))), Some(Border::Ally));
        assert_eq!(kind(style(0, Some(7)), Some(style(1, None))), Some(Border::Bloc));
        let flagged = |realm| RegionStyle { has_flag: true, ..style(realm, None) };
        assert_eq!(
            [None, Some(style(1, None))].map(|other| kind(flagged(0), other)),
            [Border::Coast, Border::Flag].map(Some)
        );
        let followed = RegionStyle { outline: Some(Outline::Gold), ..style(0, None) };
        assert_eq!(kind(followed, None), Some(Border::Outline(Outline::Gold)));
    }
}
