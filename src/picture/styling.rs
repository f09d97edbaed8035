//! Each region's style: its realm's colour, or in a picture at rest, red or blue if it is in the turn's fight.

use super::land::{Outline, Overlay, Paint, RegionStyle};
use super::land_flags::flag_of;
use super::theme;
use super::view::{Time, View};
use crate::campaign::{Conquest, RealmId};
use crate::game::{Action, Clash, Colour, Cursor, Turn};
use crate::map::RegionId;

/// While turns rush by, only an area smaller than this share of the view is filled red or blue.
const SMALL_AREA: f32 = 0.004;

/// The style of a realm's regions, apart from any fight.
pub fn realm_style(view: &View, realm: RealmId) -> RegionStyle {
    let (colours, has_flag) = (view.cursor.colours(realm), flag_of(view, realm).is_some());
    let colour = if has_flag { theme::UNDER_FLAGS } else { colours.colour() };
    RegionStyle {
        bloc: colours.bloc,
        has_flag,
        ..RegionStyle::new(colour, realm.0.0, view.cursor.holding(realm).area())
    }
}

/// Each region's style, and stripes over what is fought over or may be.
pub fn styles(view: &View) -> (Vec<RegionStyle>, Option<Overlay>) {
    let cursor = view.cursor;
    let mut of_realm = foldhash::HashMap::default();
    let style = |&realm: &RealmId| {
        let own = || realm_style(view, realm);
        if cursor.holding(realm).regions == 1 { own() } else { *of_realm.entry(realm).or_insert_with(own) }
    };
    let mut styles: Vec<RegionStyle> = cursor.owners().iter().map(style).collect();
    let targets = view.targets.iter().map(|&(region, _)| region);
    let mut striped: Vec<RegionId> =
        if view.prize.is_empty() { targets.clone().collect() } else { view.prize.to_vec() };
    // A war that a flag has won ends on that flag.
    let is_won = view.game.outcome_at(cursor).is_some() && styles.iter().any(|style| style.has_flag);
    if let Some(turn) = view.turn().filter(|_| !is_won) {
        fill_fighters(&mut styles, turn, view);
        let is_open = |clash: &&Clash| clash.won.is_none() && cursor.setup().rules.conquest == Conquest::Region;
        striped.extend(turn.clash().filter(is_open).map(|clash| clash.attack.target));
        let won = turn.changes.iter().map(|change| change.region);
        striped.extend(won.filter(|region| styles[region.index()].colour == theme::ATTACKER && turn.clash().is_some()));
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
    (styles, (!striped.is_empty()).then(|| Overlay::new(striped, Paint::Stripes)))
}

/// Fills the actor red, with whatever it has just won, and what the defender still has blue.
fn fill_fighters(styles: &mut [RegionStyle], turn: &Turn, view: &View) {
    let cursor = view.cursor;
    let room = view.layout.sea.size().element_product() * SMALL_AREA / view.transform().scale.powi(2);
    let may_flash = |area: f32| !matches!(view.time, Time::Rushing(_)) || area < room;
    for (realm, colour, front) in filled(turn, cursor) {
        if may_flash(cursor.holding(realm).area()) {
            for region in cursor.regions(realm) {
                styles[region.index()].colour = colour;
            }
        } else if cursor.owner(front) == realm && may_flash(cursor.map().region(front).drawn_area) {
            styles[front.index()].colour = colour;
        }
    }
}

/// The realms that a turn at rest fills, each with its colour and the region where it fights.
pub fn filled(turn: &Turn, cursor: &Cursor) -> Vec<(RealmId, Colour, RegionId)> {
    let at_capital = |(realm, colour)| (realm, colour, cursor.capital(realm));
    match turn.action {
        Action::Edit(_) => Vec::new(),
        Action::Attack(Clash { attack, from, .. }) => {
            vec![(turn.actor, theme::ATTACKER, from), (attack.defender, theme::DEFENDER, attack.target)]
        }
        _ => {
            let opponent = turn.opponent().map(|opponent| (opponent, theme::DEFENDER));
            [(turn.gainer(), theme::ATTACKER)].into_iter().chain(opponent).map(at_capital).collect()
        }
    }
}
