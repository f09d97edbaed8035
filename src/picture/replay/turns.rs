//! Each turn: when it moves, what is fought over, and what is said of it when it is stepped.

use serde::Serialize;

use super::units::{Units, seconds};
use crate::campaign::RealmId;
use crate::game::{Cursor, Turn};
use crate::language::percent;
use crate::map::RegionId;
use crate::picture::fighting::{glow_width, glowing};
use crate::picture::front::{Front, REPULSED_AT};
use crate::picture::land::MapShapes;
use crate::picture::view::View;
use crate::picture::{caption, styling};
use crate::show::{Caption, Show};

#[derive(Serialize)]
pub struct ShownTurn {
    /// When its front starts and stops.
    motion: [f64; 2],
    caption: Caption,
    /// The attacker's chance in hundredths, and both sides' in words.
    odds: Option<(u8, [String; 2])>,
    /// The realms that are filled at rest, each with its colour.
    fills: Vec<(RealmId, String)>,
    fight: Option<Fight>,
}

impl ShownTurn {
    /// The turn that a view is at.
    pub fn new(view: &View, show: Show, fight: Option<Fight>) -> Self {
        let odds = view.turn().and_then(Turn::odds);
        let fills = view.turn().into_iter().flat_map(|turn| styling::filled(turn, view.cursor));
        Self {
            motion: seconds(show.script.motion_of(view.cursor.turn())),
            caption: caption::at_rest(view),
            odds: odds.map(|odds| ((odds * 100.0).round() as u8, [odds, 1.0 - odds].map(percent))),
            fills: fills.map(|(realm, colour, _)| (realm, colour.css())).collect(),
            fight,
        }
    }
}

/// What moves in a turn.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Fight {
    /// Whether a beat acts it out.
    is_told: bool,
    /// The realms that then glow, each with its colour and its width.
    glows: Vec<(RealmId, String, i32)>,
    front: Option<Sweep>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Sweep {
    realm: RealmId,
    /// The region that it sets out from and its heading in degrees, if it is an attack.
    attack: Option<(RegionId, i16)>,
    regions: Vec<RegionId>,
    from: [i32; 2],
    reach: i32,
    /// Whether it comes back from that far.
    is_repulsed: bool,
    colour: String,
    edge: String,
}

impl Fight {
    /// The cursor is before the turn.
    pub fn of(turn: &Turn, cursor: &Cursor, show: Show, shapes: &MapShapes, units: Units) -> Option<Self> {
        let (is_told, is_repulsed) = (show.script.beat_of(turn.number).is_some(), turn.changes.is_empty());
        let glows = glowing(turn, cursor.politics()).into_iter().filter(|_| is_told);
        let glows = glows.map(|(realm, colour)| (realm, colour.css(), units.length(glow_width(cursor, realm, shapes))));
        let centre = |region| shapes.map().region(region).centre;
        let front = Front::of(turn, cursor, shapes).map(|front| Sweep {
            realm: turn.gainer(),
            attack: turn.clash().map(|clash| {
                (clash.from, (centre(clash.attack.target) - centre(clash.from)).to_angle().to_degrees() as i16)
            }),
            from: units.point(front.from),
            reach: units.length(front.reach * if is_repulsed { REPULSED_AT } else { 1.0 }),
            is_repulsed,
            colour: front.colour.css(),
            edge: front.edge().css(),
            regions: front.regions,
        });
        (is_told || front.is_some()).then(|| Self { is_told, glows: glows.collect(), front })
    }
}
