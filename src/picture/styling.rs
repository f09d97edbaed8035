//! Each region's style at a moment: its realm's colour, or red and blue if it is in the turn's fight.

use super::land::{Outline, Overlay, Paint, RegionStyle};
use super::{View, theme};
use crate::campaign::{Conquest, RealmId};
use crate::game::{Action, Colour, Turn};
use crate::map::RegionId;

/// A turn shown for less than this many seconds lights up only small areas, so that nothing strobes.
pub const STEADY: f32 = 0.75;
/// The share of the view that counts as a small area.
const SMALL_AREA: f32 = 0.012;

/// Each region in its realm's colour, with the actor red and the defender blue, and stripes on what is fought over.
pub fn styles(view: &View) -> (Vec<RegionStyle>, Vec<Overlay>) {
    let cursor = view.cursor;
    let mut styles = vec![RegionStyle::UNCLAIMED; cursor.map().regions().len()];
    let mut of_realm = foldhash::HashMap::default();
    for (region, style) in cursor.map().ids().zip(&mut styles) {
        let realm = cursor.owner(region);
        let own = || RegionStyle {
            bloc: cursor.colours(realm).bloc,
            ..RegionStyle::new(cursor.colours(realm).colour(), realm.0.0, cursor.holding(realm).area())
        };
        *style = if cursor.holding(realm).regions == 1 { own() } else { *of_realm.entry(realm).or_insert_with(own) };
    }
    let targets = view.targets.iter().map(|&(region, _)| region);
    let mut striped: Vec<RegionId> = targets.clone().collect();
    if let Some(turn) = view.turn {
        light(&mut styles, &mut striped, turn, view);
    }
    // The player's own land is outlined, except while its targets are.
    let player = view.game.player.filter(|_| view.targets.is_empty());
    let own = player.into_iter().flat_map(|player| cursor.regions(player.realm));
    for region in targets.chain(own).chain(view.game.followed) {
        styles[region.index()].outline = Some(Outline::Gold);
    }
    if let Some(region) = view.pointed {
        styles[region.index()].outline = Some(Outline::White);
    }
    (styles, Vec::from_iter((!striped.is_empty()).then(|| Overlay::new(striped, Paint::Stripes))))
}

/// Colours the two sides as they stood when the turn began. What changes hands is striped.
fn light(styles: &mut [RegionStyle], striped: &mut Vec<RegionId>, turn: &Turn, view: &View) {
    let cursor = view.cursor;
    let map = view.cursor.map();
    let room = view.layout.sea.size().element_product() * SMALL_AREA / view.transform().scale.powi(2);
    let may_flash = |area: f32| view.seconds >= STEADY || area < room;
    let mut light_realm = |realm: RealmId, colour: Colour, front: RegionId, area: f32| {
        if may_flash(area) {
            for region in cursor.regions(realm) {
                styles[region.index()].colour = colour;
            }
        } else if may_flash(map.region(front).drawn_area) {
            styles[front.index()].colour = colour;
        }
    };
    let taken: f32 = turn.changes.iter().map(|change| map.region(change.region).drawn_area).sum();
    match turn.action {
        Action::Edit(_) => {}
        Action::Attack(clash) => {
            let defender = clash.attack.defender;
            let target = clash.attack.target;
            let area = cursor.holding(defender).area() + taken;
            light_realm(turn.actor, theme::ATTACKER, clash.from, cursor.holding(turn.actor).area());
            light_realm(defender, theme::DEFENDER, target, area);
            let lost = RegionStyle {
                bloc: cursor.colours(defender).bloc,
                ..RegionStyle::new(theme::DEFENDER, defender.0.0, area)
            };
            for change in turn.changes.iter().filter(|_| may_flash(area)) {
                styles[change.region.index()] = lost;
                striped.push(change.region);
            }
            striped
                .extend((cursor.setup().rules.conquest == Conquest::Region && clash.won.is_none()).then_some(target));
        }
        _ => light_realm(turn.actor, theme::ATTACKER, cursor.capital(turn.actor), cursor.holding(turn.actor).area()),
    }
}
