//! Each region's ink at a moment: its realm's colour, or the light of the turn.

use super::ink::Rim;
use super::{Ink, View, theme};
use crate::campaign::{Conquest, RealmId};
use crate::game::{Action, Colour, Turn};
use crate::map::RegionId;

/// A turn shown for less than this many seconds lights up only small areas, so that nothing strobes.
pub const STEADY: f32 = 0.75;
/// The share of the view that counts as a small area.
const SMALL_AREA: f32 = 0.012;

/// Each region in its realm's colour, with the actor red and the defender blue.
pub fn inks(view: &View) -> Vec<Ink> {
    let moment = view.moment;
    let square_scale = view.lens().scale.powi(2);
    let ink = |realm: RealmId| Ink {
        bloc: moment.livery(realm).bloc,
        ..Ink::new(moment.livery(realm).colour(), realm.capital().0, moment.holding(realm).area() * square_scale)
    };
    let mut inks: Vec<Ink> = moment.map().ids().map(|region| ink(moment.owner(region))).collect();
    if let Some(turn) = view.turn {
        light(&mut inks, turn, view);
    }
    let targets = view.targets.iter().map(|&(region, _)| region);
    // The player's own land is outlined, except while its targets are.
    let player = view.game.player.filter(|_| view.targets.is_empty());
    let own = player.into_iter().flat_map(|player| moment.regions(player.realm));
    for region in targets.clone().chain(own).chain(view.game.followed) {
        inks[region.index()].rim = Some(Rim::Gold);
    }
    for region in targets {
        inks[region.index()].hatched = true;
    }
    if let Some(region) = view.pointed {
        inks[region.index()].rim = Some(Rim::White);
    }
    inks
}

/// Colours the two sides as they stood when the turn began. What changes hands is hatched.
fn light(inks: &mut [Ink], turn: &Turn, view: &View) {
    let moment = view.moment;
    let map = view.moment.map();
    let room = view.layout.sea.size().element_product() * SMALL_AREA / view.lens().scale.powi(2);
    let may_flash = |area: f32| view.seconds >= STEADY || area < room;
    let mut light_realm = |realm: RealmId, colour: Colour, front: RegionId, area: f32| {
        if may_flash(area) {
            for region in moment.regions(realm) {
                inks[region.index()].colour = colour;
            }
        } else if may_flash(map.region(front).drawn_area) {
            inks[front.index()].colour = colour;
        }
    };
    let taken: f32 = turn.changes.iter().map(|change| map.region(change.region).drawn_area).sum();
    match turn.action {
        Action::Edit(_) => {}
        Action::Attack(clash) => {
            let defender = clash.attack.defender;
            let target = clash.attack.target;
            let area = moment.holding(defender).area() + taken;
            light_realm(turn.actor, theme::ATTACKER, clash.from, moment.holding(turn.actor).area());
            light_realm(defender, theme::DEFENDER, target, area);
            for change in turn.changes.iter().filter(|_| may_flash(area)) {
                let weight = Ink::new(theme::DEFENDER, 0, area * view.lens().scale.powi(2)).weight;
                inks[change.region.index()] = Ink {
                    colour: theme::DEFENDER,
                    realm: defender.capital().0,
                    bloc: moment.livery(defender).bloc,
                    weight,
                    hatched: true,
                    rim: None,
                };
            }
            inks[target.index()].hatched |= moment.setup().rules.conquest == Conquest::Region && clash.won.is_none();
        }
        _ => light_realm(turn.actor, theme::ATTACKER, turn.actor.capital(), moment.holding(turn.actor).area()),
    }
}
