//! The kinds of thing that can happen in a turn.

use crate::campaign::{Fall, RealmId};
use crate::game::{Action, Cursor, LeagueChange, Turn};
use crate::map::RegionId;

/// What happened in a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Deed {
    /// One region changed hands.
    Taken,
    /// So did others, which it had cut off.
    CutOff,
    /// A realm fell.
    Fell(Fall),
    /// An attack failed.
    Repelled,
    /// An attack that would have ended a realm failed.
    LastStand,
    /// A region rose against its ruler.
    Revolt,
    /// A viewer stepped in.
    Edit,
    /// A front moved by several regions.
    Push,
    /// A realm lost its capital, and has moved it.
    CapitalMoved,
    /// A border was fortified.
    Fortified,
    /// Two neighbours made a pact.
    Pact,
    /// One of them broke it with an attack.
    Betrayal,
    /// A league formed, grew or fell apart.
    League(LeagueChange),
    /// A realm split.
    CivilWar,
}

impl Deed {
    /// What happened in a turn, if anything did, given a cursor just after it.
    pub fn of(turn: &Turn, cursor: &Cursor) -> Option<Self> {
        Some(match (&turn.action, turn.fall) {
            (Action::Undecided | Action::Idle | Action::Recruit(_), _) => return None,
            (Action::Edit(_), _) => Self::Edit,
            (Action::Revolt(_), _) => Self::Revolt,
            (Action::Fortify(_), _) => Self::Fortified,
            (Action::Pact(_), _) => Self::Pact,
            (&Action::League(change, _), _) => Self::League(change),
            (Action::CivilWar(_), _) => Self::CivilWar,
            (Action::Surrender(_), _) => Self::Fell(Fall::Surrendered),
            (Action::Attack(_), _) if turn.is_betrayal => Self::Betrayal,
            (Action::Attack(_), None) if turn.new_capital.is_some() => Self::CapitalMoved,
            (Action::Attack(clash), None) if clash.fixture.is_some() => return None,
            (Action::Attack(_), Some((_, cause))) => Self::Fell(cause),
            (Action::Attack(clash), None) => match turn.changes.len() {
                0 if is_last_stand(cursor, clash.attack.defender, clash.attack.target) => Self::LastStand,
                0 => Self::Repelled,
                1 => Self::Taken,
                _ if cursor.setup().rules.push > 0.0 => Self::Push,
                _ => Self::CutOff,
            },
        })
    }

    /// The name of its sound effect.
    pub fn sound(self) -> &'static str {
        match self {
            Self::Repelled | Self::LastStand => "repel",
            Self::Revolt => "revolt",
            Self::Pact => "pact",
            Self::Betrayal => "betrayal",
            Self::League(LeagueChange::Dissolved) => "league_ends",
            Self::League(_) => "league",
            Self::CivilWar => "civil_war",
            Self::Fell(Fall::Surrendered) => "surrender",
            Self::Fell(_) | Self::CutOff | Self::CapitalMoved => "fall",
            Self::Push => "push",
            Self::Taken | Self::Edit | Self::Fortified => "take",
        }
    }
}

/// Whether a realm would have fallen with a region.
fn is_last_stand(cursor: &Cursor, realm: RealmId, region: RegionId) -> bool {
    let is_large = cursor.setup().rules.is_large(cursor.holding(realm).regions, cursor.map().regions().len());
    region == cursor.capital(realm) && !is_large
}
