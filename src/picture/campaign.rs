//! One moment of a campaign as a picture.

use std::sync::Arc;

use glam::{Vec2, vec2};

use super::anchors::Anchors;
use super::labels::{self, Space};
use super::land::{Land, MapShapes};
use super::styling::{STEADY, styles};
use super::{Picture, ShapeList, Style, Typesetter, View, chart, overlay, panels, theme};
use crate::campaign::RealmId;
use crate::game::{Action, Turn};
use crate::language::percent;
use crate::map::{Bounds, Map};

/// The size of the odds on a region that a player may attack.
const BADGE: Vec2 = vec2(42.0, 17.0);
/// Makes pictures of one map.
pub struct PictureBuilder {
    shapes: Arc<MapShapes>,
    anchors: Anchors,
}

impl PictureBuilder {
    /// A builder for a map.
    pub fn new(map: &Arc<Map>) -> Self {
        let shapes = Arc::new(MapShapes::new(map.clone()));
        Self { anchors: Anchors::new(&shapes), shapes }
    }

    /// The whole picture.
    pub fn picture(&self, view: &View, typesetter: &mut Typesetter) -> Picture {
        let cursor = view.cursor;
        let layout = view.layout;
        let transform = view.transform();
        let mut list = ShapeList::new(typesetter);
        let cards = layout.panels.iter().flat_map(|panels| [panels.header, panels.caption]);
        let mut space = Space::new(layout.sea.grown(-2.0), cards.collect());
        overlay::sea_links(&mut list, cursor.map(), transform, layout.sea);
        overlay::capitals(&mut list, cursor, transform, layout.sea);

        let clash = view.turn.and_then(Turn::clash);
        let is_steady = view.seconds >= STEADY / 3.0;
        if let Some((arrow, covers)) =
            clash.and_then(|clash| overlay::arrow(cursor.map(), clash, transform, layout.sea))
        {
            // In a rush, names hold still and the arrow passes under them.
            for cover in covers.into_iter().filter(|_| is_steady) {
                space.take(cover);
            }
            list.shapes.push(arrow);
        }
        if let Some(turn) = view.turn.filter(|turn| matches!(turn.action, Action::Revolt(_))) {
            overlay::ring(&mut list, cursor.map(), cursor.capital(turn.actor), transform, layout.sea);
        }
        for &(target, odds) in view.targets {
            let at = transform.apply(cursor.map().region(target).centre);
            if let Some(at) =
                layout.sea.contains(at).then(|| space.claim(at, BADGE, &[0.0, -0.5, 0.5, -1.0, 1.0])).flatten()
            {
                list.fill(Bounds::centred(at, BADGE), 6.0, theme::LINE);
                list.text(&percent(odds), at, Style::new(11.0).bold().colour(theme::GOLD).centred());
            }
        }
        let mut news: Vec<RealmId> = view
            .turn
            .iter()
            .map(|turn| turn.actor)
            .chain(clash.map(|clash| clash.attack.defender))
            .filter(|_| is_steady)
            .collect();
        if let Some(&(fallen, _)) =
            view.turn.and_then(|turn| turn.fall.as_ref()).filter(|_| is_steady && clash.is_some())
        {
            let at = transform.apply(cursor.map().region(cursor.capital(fallen)).centre);
            let style = Style::new(13.0).bold();
            if layout.sea.contains(at) {
                space.write(&mut list, cursor.name(fallen, view.language), at, style, &[0.0, 0.7, -0.7, 1.3, -1.3]);
            }
        }
        news.extend(
            view.game
                .followed
                .map(|town| cursor.owner(town))
                .filter(|&realm| view.game.followed == Some(cursor.capital(realm))),
        );
        let (styles, overlays) = styles(view);
        labels::draw(&mut list, &mut space, &self.anchors, view, &styles, &news);

        if let Some(panels) = &layout.panels {
            overlay::credit(&mut list, cursor.map(), view.language, layout.sea);
            panels::draw(&mut list, view, panels);
            chart::draw(&mut list, view, panels.chart);
            if view.has_closing_card {
                panels::closing_card(&mut list, view);
            }
        }
        let land = Land { shapes: self.shapes.clone(), transform, area: layout.sea, styles, overlays };
        Picture { land: Some(land), shapes: list.shapes }
    }
}
