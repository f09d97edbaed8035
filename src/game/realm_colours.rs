//! One realm's colours, and a change to them.

use super::colour::Colour;
use super::hues::{HUES, SHADES};
use crate::campaign::RealmId;

/// A realm's colour, and whom it shares its hue with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RealmColours {
    /// Its places in [`HUES`] and in [`SHADES`].
    pub(super) hue: u8,
    pub(super) shade: u8,
    /// The red, green and blue that its setup gives it. Its hue is then the nearest, for its neighbours to avoid.
    pub(super) fixed: Option<[u8; 3]>,
    /// The same for its team.
    pub(super) team: Option<[u8; 3]>,
    /// Its bloc of allies, if it has any.
    pub bloc: Option<u32>,
}

impl RealmColours {
    /// The colour of its bloc, or its own if it has no allies.
    pub fn hue(self) -> Colour {
        self.team.or(self.fixed.filter(|_| self.bloc.is_none())).map_or(HUES[usize::from(self.hue)], Colour::opaque)
    }

    /// Its own colour.
    pub fn colour(self) -> Colour {
        self.fixed.map_or_else(|| self.hue().shaded(SHADES[usize::from(self.shade)]), Colour::opaque)
    }
}

/// A realm's change of colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ColourChange {
    pub realm: RealmId,
    pub from: RealmColours,
    pub to: RealmColours,
}
