//! What can be notable about a turn, and the milestones of a war.

use super::deed::Deed;
use crate::campaign::RealmId;
use crate::map::RegionId;

/// What happened in a turn, and why it matters.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct News {
    /// What happened.
    pub deed: Deed,
    /// Why it matters.
    pub reason: Reason,
    /// How much it deserves to be told. Most turns that are worth a beat have from 0.2 to 1.
    pub importance: f32,
}

/// Why a turn matters.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    /// It ends the war.
    Decisive,
    /// The actor is now the largest realm, in place of this one if there was one.
    Lead(Option<RealmId>),
    /// A realm's chance of winning the war went from one share to another.
    Swing(RealmId, [f64; 2]),
    /// The side that won had only this chance.
    Upset(f64),
    /// The two have now fought this many battles.
    Rivalry(u32),
    /// The realm that fell, or that rose again, once held so many regions.
    Peak(RealmId, u32),
    /// A realm now holds so many regions.
    Holds(RealmId, u32),
    /// So many realms are left.
    Remaining(u32),
    /// The two realms of a pact hold so many regions between them.
    Together(u32),
    /// A league of so many realms has so many regions, against so many.
    Balance(u32, [u32; 2]),
    /// A pact was broken after so many rounds, by an attack that won so many regions.
    Broken(u32, u32),
    /// The realm fights on from this region.
    FightsOn(RegionId),
    /// The league's enemy has fallen.
    WorkDone,
    /// Its votes make a realm so many times as strong.
    Backing(RealmId, f64),
}

/// A milestone of a war.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Half of the realms have fallen.
    HalfGone,
    /// Ten are left, or a few less.
    LastTen,
    /// These two are left, the larger first.
    FinalTwo([RealmId; 2]),
}
