//! Lines between the capitals of realms that are at peace, and walls along fortified borders.

use glam::Vec2;
use itertools::Itertools;

use super::fighting::Acted;
use super::shape::ShapeList;
use super::theme;
use super::view::View;
use crate::campaign::{Politics, RealmId};
use crate::game::{Action, Colour};

/// The distance between a line's dots, and their radius, in points.
const DOTS: (f32, f32) = (9.0, 1.9);
const MOST_DOTS: usize = 160;
/// How far a line bows out, as a share of its length.
const BOW: f32 = 0.14;
/// The outline of a tower, in points, and the least distance between two.
const TOWER: [(f32, f32); 12] = [
    (-6.0, 6.0),
    (-6.0, -6.0),
    (-3.0, -6.0),
    (-3.0, -3.0),
    (-1.5, -3.0),
    (-1.5, -6.0),
    (1.5, -6.0),
    (1.5, -3.0),
    (3.0, -3.0),
    (3.0, -6.0),
    (6.0, -6.0),
    (6.0, 6.0),
];
const TOWER_GAP: f32 = 26.0;

/// The two realms of each pact, and the league's founder with each other member.
pub fn lines(politics: &Politics) -> impl Iterator<Item = ([RealmId; 2], Colour)> {
    let pacts = politics.pacts.iter().map(|&pact| (pact, theme::PACT));
    let members = politics.league.as_ref().map_or(&[][..], |league| &league.members);
    pacts.chain(members.iter().skip(1).map(|&member| ([members[0], member], theme::GOLD)))
}

/// Draws the ties that hold. In a beat, one that is being made grows from both ends, and one that is being broken
/// draws back from its middle.
pub fn draw(list: &mut ShapeList, view: &View, acted: Option<Acted>) {
    let (cursor, transform) = (view.cursor, view.transform());
    let changing = acted.filter(|acted| {
        let is_political = acted.turn.is_betrayal || matches!(acted.turn.action, Action::Pact(_) | Action::League(..));
        is_political && acted.turn.number > cursor.turn()
    });
    let before = lines(cursor.politics()).collect_vec();
    let after = changing.map_or_else(|| before.clone(), |acted| lines(&acted.turn.politics).collect());
    let progress = changing.map_or(0.0, |acted| acted.progress);
    for line @ (realms, colour) in before.iter().chain(&after).unique() {
        let is_betrayed = changing.is_some_and(|acted| acted.turn.is_betrayal && realms.contains(&acted.turn.actor));
        let drawn = match [&before, &after].map(|lines| lines.contains(line)) {
            [true, true] => 1.0,
            [true, false] => 1.0 - progress,
            _ => progress,
        };
        let [from, to] = realms.map(|realm| transform.apply(cursor.map().region(cursor.capital(realm)).centre));
        // The count goes in doublings, so that the dots do not crawl while the camera zooms.
        let count = ((from.distance(to) / DOTS.0).log2().floor().exp2() as usize).clamp(2, MOST_DOTS);
        let shares =
            (1..count).map(|dot| dot as f32 / count as f32).filter(|along| along.min(1.0 - along) * 2.0 <= drawn);
        let dots = shares.map(|along| from.lerp(to, along) + (to - from).perp() * BOW * 4.0 * along * (1.0 - along));
        for dot in dots.filter(|&dot| view.layout.sea.contains(dot)) {
            list.disc(dot, DOTS.1 + 1.3, theme::LINE);
            list.disc(dot, DOTS.1, if is_betrayed && progress > 0.0 { theme::ATTACKER } else { *colour });
        }
    }
    towers(list, view);
}

fn towers(list: &mut ShapeList, view: &View) {
    let (cursor, map) = (view.cursor, view.cursor.map());
    let mut placed: Vec<Vec2> = Vec::new();
    for &[realm, enemy] in &cursor.politics().forts {
        for region in cursor.regions(realm) {
            for &other in map.neighbours(region).iter().filter(|&&other| cursor.owner(other) == enemy) {
                let origin = view.transform().apply(map.region(region).centre.lerp(map.region(other).centre, 0.4));
                if view.layout.sea.contains(origin) && placed.iter().all(|near| near.distance(origin) > TOWER_GAP) {
                    list.polygon(origin, TOWER.map(Vec2::from), theme::TEXT);
                    placed.push(origin);
                }
            }
        }
    }
}
