//! One instant of a campaign as a picture.

use std::sync::Arc;

use glam::{Vec2, vec2};

use super::anchors::Anchors;
use super::chart::{self, ChartCache};
use super::display_list::Picture;
use super::fighting::{Acted, Fighting, glowing};
use super::keyframes::{Keyframes, settled};
use super::land::{Land, MapShapes};
use super::land_flags::FlagCache;
use super::layout::Arrangement;
use super::shape::{ShapeList, Style};
use super::space::Space;
use super::styling::styles;
use super::typeset::Typesetter;
use super::view::{Motion, Time, View};
use super::{labels, markers, minimap, notices, panels, theme, ties};
use crate::campaign::{Edit, RealmId};
use crate::game::Action;
use crate::language::percent;
use crate::map::{Bounds, Map};

/// The size of the odds on a region that a player may attack.
const BADGE: Vec2 = vec2(42.0, 17.0);
/// How far the flags of all other realms fade while a beat is about two.
const DIMMING: f32 = 0.36;

/// Makes pictures of one map.
pub struct PictureBuilder {
    small_maps: minimap::SmallMaps,
    shapes: Arc<MapShapes>,
    anchors: Anchors,
    flags: FlagCache,
    chart: ChartCache,
}

impl PictureBuilder {
    /// A builder for a map.
    pub fn new(map: &Arc<Map>) -> Self {
        let shapes = Arc::new(MapShapes::new(map.clone()));
        Self {
            small_maps: Default::default(),
            anchors: Anchors::new(&shapes),
            shapes,
            flags: FlagCache::default(),
            chart: ChartCache::default(),
        }
    }

    /// The whole map at a cursor, in small.
    #[cfg(feature = "window")]
    pub fn small_map(&self, cursor: &crate::game::Cursor) -> Arc<super::Image> {
        self.small_maps.image(self.anchors.grid(), cursor)
    }

    /// The whole picture. It depends on the view alone: the typesetter only remembers what it has shaped.
    pub fn picture(&self, view: &View, typesetter: &mut Typesetter) -> Picture {
        let settled = view.playing().map(|playing| settled(view, &playing, playing.playhead));
        let view = &View { cursor: settled.as_deref().unwrap_or(view.cursor), ..*view };
        let keyframes = Keyframes::of(view);
        let view = &View { camera: Some(view.camera()), ..*view };
        let flags = self.flags.flags(&self.shapes, view, &keyframes);
        let mut fighting = match view.playing() {
            Some(playing) => Fighting::at(view, &playing, &self.shapes, flags),
            None => Fighting { flags, ..Fighting::default() },
        };
        let at_rest = view.turn().map(|turn| Acted { turn, opacity: 1.0, thrust: 0.0, progress: 1.0 });
        fighting.acted = fighting.acted.or(at_rest);
        let acted = fighting.acted;
        let fighters = acted.map_or_default(|acted| match glowing(acted.turn, view.cursor.politics()) {
            sides if sides.iter().any(|&(realm, _)| realm == acted.turn.gainer()) => sides,
            sides => [(acted.turn.gainer(), theme::ATTACKER)].into_iter().chain(sides).collect(),
        });
        // In a rush, nothing but the map itself answers to each turn.
        let fighters: Vec<_> = fighters.into_iter().filter(|_| !matches!(view.time, Time::Rushing(_))).collect();

        let mut list = ShapeList::new(typesetter);
        let news: Vec<RealmId> = fighters.iter().map(|&(realm, _)| realm).collect();
        let notices = view.layout.panels.map_or_default(|panels| notices::of(&mut list, view, &panels));
        self.over_the_land(&mut list, view, &keyframes, &fighting, (news, &notices));
        let gliding = view.playing().map(|_| list.shapes.len());
        if let Some(places) = &view.layout.panels {
            markers::credit(&mut list, view.cursor.map(), view.language, view.layout.credit);
            let grid = self.anchors.grid();
            list.faded(minimap::opacity(view), |list| {
                minimap::draw(list, view, grid, self.small_maps.image(grid, &keyframes.to.cursor), places.minimap);
            });
            panels::draw(&mut list, view, &keyframes, &fighters, places);
            if places.arrangement != Arrangement::Short {
                chart::draw(&mut list, view, &self.chart, places.chart);
            }
            for notice in &notices {
                notice.draw(&mut list, view);
            }
        }
        let (styles, stripes) = styles(view);
        let is_in_full_motion = view.playing().is_some_and(|playing| playing.motion == Motion::Full);
        let dimming = acted.filter(|_| is_in_full_motion).map_or(0.0, |acted| acted.opacity * DIMMING);
        let is_fighting = |realm| fighters.iter().any(|&(fighter, _)| fighter == realm);
        let flags = fighting.flags.overlays(&styles, |realm| if is_fighting(realm) { 1.0 } else { 1.0 - dimming });
        let overlays = flags.into_iter().chain(fighting.overlays).chain(stripes).collect();
        let land =
            Land { shapes: self.shapes.clone(), transform: view.transform(), area: view.layout.sea, styles, overlays };
        Picture { land: Some(land), shapes: list.shapes, gliding }
    }

    /// Adds what moves with the camera: sea links, ties, capitals, the arrow, a player's odds, and labels.
    fn over_the_land(
        &self,
        list: &mut ShapeList,
        view: &View,
        keyframes: &Keyframes,
        fighting: &Fighting,
        (mut news, notices): (Vec<RealmId>, &[notices::Notice]),
    ) {
        let (cursor, transform, sea) = (view.cursor, view.transform(), view.layout.sea);
        let map = cursor.map();
        let mut space = Space::new(sea.grown(-2.0), view.layout.panels.iter().flat_map(|panels| panels.over_the_map()));
        if let Some(panels) = view.layout.panels {
            space.take(panels.minimap, minimap::opacity(view));
        }
        for notice in notices {
            space.take(notice.bounds, 1.0);
        }
        markers::sea_links(list, map, transform, sea);
        ties::draw(list, view, fighting.acted);
        markers::capitals(list, cursor, transform, sea);
        if let Some(Acted { turn, opacity, thrust, .. }) = fighting.acted {
            list.faded(opacity, |list| match turn.action {
                Action::Attack(clash) => {
                    let covers = markers::arrow(list, map, &clash, thrust, transform, sea);
                    // In a rush, names hold still and the arrow passes under them.
                    for cover in covers.into_iter().filter(|_| matches!(view.time, Time::Still(_))) {
                        space.take(cover, 1.0);
                    }
                }
                Action::Revolt(_) | Action::CivilWar(_) | Action::Edit(Edit::Votes(_)) => {
                    markers::ring(list, map, cursor.capital(turn.actor), transform, sea);
                }
                Action::Surrender(_) => {
                    markers::white_flag(list, transform.apply(map.region(cursor.capital(turn.actor)).centre), thrust);
                }
                _ => {}
            });
        }
        for &(target, odds) in view.targets {
            let at = transform.apply(map.region(target).centre);
            // A badge would hide a region that is no larger than itself.
            let is_roomy = map.region(target).drawn_area.sqrt() * transform.scale > BADGE.x * 0.8;
            if let Some(at) =
                (is_roomy && sea.contains(at)).then(|| space.claim(at, BADGE, &[0.0, -0.5, 0.5, -1.0, 1.0])).flatten()
            {
                list.fill(Bounds::centred(at, BADGE), 6.0, theme::LINE);
                list.text(&percent(odds), at, Style::new(11.0).bold().colour(theme::GOLD).centred());
            }
        }
        news.extend(view.game.followed.map(|town| cursor.owner(town)));
        labels::draw(list, &mut space, view, (&self.anchors, keyframes), &news, &fighting.contested);
    }
}
