//! How much of the chart's time axis each turn gets: little for routine while realms are many, and more for drama.

use super::{Action, Turn};

/// A routine turn lasts this long, divided by the square root of the number of realms.
const ROUTINE: f32 = 0.66;
/// However many realms there are, a round of routine takes no longer.
const LONGEST_ROUND: f32 = 6.0;
/// A turn that changes nothing takes this share of that time.
const UNEVENTFUL: f32 = 0.75;
/// The seconds of an upset, of a revolt or a betrayal, and of an edit, a league or a civil war.
const UPSET: f32 = 0.6;
const REVOLT: f32 = 0.8;
const EDIT: f32 = 1.5;
/// A conquest of this share of the map is a big event.
const BIG_SHARE: f32 = 0.02;
/// The fewest and the most seconds of such a conquest, by its size.
const CONQUEST: [f32; 2] = [0.8, 2.6];
/// With more realms than this, small dramas are too many to stop for.
const MANY_REALMS: f32 = 120.0;

/// A turn's length in seconds, and whether it is a big event.
pub fn of(turn: &Turn, living: u32, regions: usize) -> (f32, bool) {
    let living = living as f32;
    let routine = (ROUTINE / living.sqrt()).min(LONGEST_ROUND / living);
    let attention = (MANY_REALMS / living).min(1.0);
    let share = turn.changes.len() as f32 / regions as f32;
    let drama = match turn.action {
        Action::Edit(_) | Action::League(..) | Action::CivilWar(_) => EDIT,
        _ if share >= BIG_SHARE && (turn.fall.is_some() || turn.changes.len() > 1) => {
            CONQUEST[0] + (CONQUEST[1] - CONQUEST[0]) * (share * 2.0).min(1.0).sqrt()
        }
        _ if turn.is_betrayal => REVOLT,
        Action::Revolt(_) => REVOLT * attention * attention,
        _ if turn.is_upset() => UPSET * attention * attention,
        _ => 0.0,
    };
    let routine = if turn.changes.is_empty() { routine * UNEVENTFUL } else { routine };
    (routine.max(drama), drama >= UPSET)
}
