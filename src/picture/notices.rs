//! Small cards over the map for what lasts: the league, the audience's votes and a player's truce.

use std::cmp::Reverse;

use glam::vec2;
use itertools::Itertools;

use super::layout::{Arrangement, MARGIN, Panels};
use super::shape::{ShapeList, Style};
use super::view::View;
use super::{emblem, theme};
use crate::campaign::RealmId;
use crate::game::Colour;
use crate::language::{grouped, say};
use crate::map::Bounds;

const HEIGHT: f32 = 28.0;
/// The height that a player's notices take: the league's and the truce's.
#[cfg(feature = "window")]
pub const ROOM: f32 = 2.0 * HEIGHT + 4.0;
const EMBLEM: f32 = 10.0;
const WIDEST: f32 = 300.0;
/// How many of the realms with votes are listed.
const BACKED: usize = 3;

/// A line of text after some realms' emblems.
pub struct Notice {
    pub bounds: Bounds,
    realms: Vec<RealmId>,
    text: String,
    style: Style,
}

/// The notices of a picture, under its title.
pub fn of(list: &mut ShapeList, view: &View, panels: &Panels) -> Vec<Notice> {
    let (cursor, language, politics) = (view.cursor, view.language, view.cursor.politics());
    let name = |realm| cursor.name(realm, language);
    let league = politics.league.iter().map(|league| {
        (league.members.clone(), say!(language, "notice-league", against = name(league.against)), theme::GOLD)
    });
    let truce = politics.commander.filter(|_| politics.truce > 0);
    let truce = truce.map(|own| (vec![own.realm], say!(language, "notice-truce", count = politics.truce), theme::PACT));
    let backed = politics.votes.iter().k_smallest_by_key(BACKED, |&(&realm, &count)| (Reverse(count), realm));
    let backed = backed.map(|(&realm, &count)| {
        let times = format!("{:.1}", politics.backing(realm));
        (vec![realm], say!(language, "notice-votes", realm = name(realm), count = grouped(count), times), theme::TEXT)
    });
    let place = |(row, (realms, text, colour)): (usize, (Vec<RealmId>, String, Colour))| {
        let emblems = realms.len() as f32 * (2.0 * EMBLEM + 2.0) + 10.0;
        let style = Style::new(13.0).bold().colour(colour).within(WIDEST - emblems.min(WIDEST / 2.0));
        let size = vec2(emblems + list.measure(&text, style) + 10.0, HEIGHT - 4.0);
        // A short has its minimap on the left.
        let corner = match panels.arrangement {
            Arrangement::Short => vec2(panels.side.max.x - size.x, panels.header.max.y + MARGIN),
            _ => vec2(panels.header.min.x - 8.0, panels.header.max.y + 3.0),
        };
        Notice { bounds: Bounds::new(corner + vec2(0.0, HEIGHT * row as f32), size), realms, text, style }
    };
    league.chain(truce).chain(backed).enumerate().map(place).collect()
}

impl Notice {
    pub fn draw(&self, list: &mut ShapeList, view: &View) {
        list.fill(self.bounds, 7.0, theme::PANEL);
        let mut at = vec2(self.bounds.min.x + 5.0, self.bounds.centre().y);
        for &realm in &self.realms {
            emblem::draw(list, view.cursor, realm, at + vec2(EMBLEM, 0.0), EMBLEM);
            at.x += 2.0 * EMBLEM + 2.0;
        }
        list.text(&self.text, at + vec2(5.0, 0.0), self.style);
    }
}
