//! The fighting in a show that is playing: glows along the two sides' edges, moving fronts and the arrow.

use foldhash::HashMap;
use itertools::Itertools;

use super::front::{Front, REPULSED_AT};
use super::land::{MapShapes, Overlay, Paint};
use super::land_flags::LandFlags;
use super::theme;
use super::view::{Playing, View};
use crate::campaign::{Politics, RealmId};
use crate::game::{Action, Colour, Cursor, LeagueChange, Turn};
use crate::map::{Bounds, RegionId};
use crate::show::{Span, Topic, ease};

/// At most this many fronts move at once, and none over land that is fewer points across than this.
const MOST_FRONTS: usize = 20;
const SMALLEST_FRONT: f32 = 7.0;
/// A glow's width, as a share of the root of its realm's area.
const GLOW: f32 = 0.13;
/// Its least and greatest width, in widths of an average region, and its greatest as a share of the map's.
const GLOW_IN_REGIONS: [f32; 2] = [0.22, 1.6];
const WIDEST_GLOW: f32 = 0.035;
/// The seconds that glows and the arrow take to fade in or out.
const FADE: f64 = 0.35;

/// What is being fought over at one instant.
#[derive(Default)]
pub struct Fighting<'a> {
    /// The flags, which fronts carry with them.
    pub flags: LandFlags,
    /// From the bottom up.
    pub overlays: Vec<Overlay>,
    /// The regions that a front is crossing, with how far it has got, from 0 to 1.
    pub contested: HashMap<RegionId, f32>,
    /// The turn that a beat is acting out.
    pub acted: Option<Acted<'a>>,
}

/// A turn that a beat is acting out.
#[derive(Clone, Copy)]
pub struct Acted<'a> {
    pub turn: &'a Turn,
    /// How strongly its arrow shows, and how far that has pushed forward, each from 0 to 1.
    pub opacity: f32,
    pub thrust: f32,
    /// How much of its motion is over.
    pub progress: f32,
}

impl<'a> Fighting<'a> {
    /// The view's cursor is at the last turn that has settled.
    pub fn at(view: &View<'a>, playing: &Playing, shapes: &MapShapes, flags: LandFlags) -> Self {
        let (script, playhead, timeline) = (playing.show.script, playing.playhead, view.game.timeline());
        let mut fighting = Self { flags, ..Self::default() };
        let latest = script.turn_at(playhead);
        if playing.is_animated() {
            let transform = view.transform();
            let in_view = transform.inverse().bounds(view.layout.sea);
            let unsettled = timeline.split_after(view.cursor.turn()).1.iter().take_while(|turn| turn.number <= latest);
            let seen = unsettled.filter(|turn| script.beat_of(turn.number).is_none()).filter_map(|turn| {
                let won = turn.changes.iter().map(|change| shapes.bounds(change.region)).reduce(Bounds::union)?;
                let size = won.size().max_element() * transform.scale;
                (won.meets(in_view) && size > SMALLEST_FRONT).then_some((size as u32, turn))
            });
            let largest = seen.k_largest_by_key(MOST_FRONTS, |&(size, turn)| (size, turn.number));
            for (_, turn) in largest.sorted_by_key(|(_, turn)| turn.number) {
                fighting.sweep(view, shapes, turn, script.motion_of(turn.number).progress(playhead), None);
            }
        }
        if let (Some(beat), Some(turn)) = (script.beat_of(latest).filter(|_| playing.is_acted()), timeline.turn(latest))
            && let Topic::Turn(_, motion) = beat.topic
            && playhead < motion.end
        {
            fighting.act_out(view, playing, shapes, turn, motion);
        }
        fighting
    }

    fn act_out(&mut self, view: &View, playing: &Playing, shapes: &MapShapes, turn: &'a Turn, motion: Span) {
        let (cursor, now) = (view.cursor, playing.playhead);
        let rising = |start| Span { start, end: start + FADE }.progress(now);
        let leaving = 1.0 - rising(motion.end + -FADE);
        let sides = glowing(turn, cursor.politics());
        // Red comes only as the camera lands, since a ragged red coast that flies past would flicker.
        // For the same reason it dims if the camera draws back to show a large conquest.
        let opacity = rising(motion.start + -FADE).min(leaving);
        let drawing_back = playing.show.script.moves_by(now).last().filter(|flight| flight.span.start > motion.start);
        let red =
            1.0 - drawing_back.filter(|_| playing.is_animated()).map_or(0.0, |flight| rising(flight.span.start) / 2.0);
        for (realm, colour) in
            sides.into_iter().filter(|&(realm, _)| opacity > 0.0 && cursor.holding(realm).regions > 0)
        {
            let width = glow_width(cursor, realm, shapes);
            let opacity = if colour == theme::ATTACKER { opacity * red } else { opacity };
            self.overlays
                .push(Overlay { opacity, ..Overlay::new(cursor.regions(realm), Paint::Glow { colour, width }) });
        }
        let progress = if playing.is_animated() { motion.progress(now) } else { 0.0 };
        let is_repulsed = turn.changes.is_empty();
        let thrust = if is_repulsed { REPULSED_AT * (progress * std::f32::consts::PI).sin() } else { ease(progress) };
        if progress > 0.0 {
            self.sweep(view, shapes, turn, if is_repulsed { thrust } else { progress }, Some(theme::FRONT));
        }
        self.acted = Some(Acted { turn, opacity, thrust, progress: ease(progress) });
    }

    /// Adds the front of a turn's attacker, a share of its way across what it wins or tries to, with its own edge unless
    /// one is given.
    fn sweep(&mut self, view: &View, shapes: &MapShapes, turn: &Turn, progress: f32, edge: Option<Colour>) {
        let Some(front) = Front::of(turn, view.cursor, shapes) else { return };
        let mut edge = edge.unwrap_or(front.edge());
        let Front { regions, from, reach, mut colour } = front;
        self.contested.extend(turn.changes.iter().map(|change| (change.region, progress)));
        // It starts slowly, so that the border that it came over can be seen.
        let radius = reach * progress * (0.4 + 0.6 * progress).max(if turn.changes.len() > 1 { 0.0 } else { 1.0 });
        if let Some((image, bounds)) = self.flags.carried(turn.gainer(), turn.clash().map(|clash| clash.from)) {
            let flag = Paint::Image { image, bounds, within: Some((from, radius)) };
            self.overlays.push(Overlay::new(regions.iter().copied(), flag));
            (colour, edge) = (theme::FRONT.faded(0.0), theme::FRONT);
        }
        self.overlays.push(Overlay::new(regions, Paint::Front { from, radius, colour, edge }));
    }
}

/// How far into a realm its glow reaches, in map units.
pub fn glow_width(cursor: &Cursor, realm: RealmId, shapes: &MapShapes) -> f32 {
    (cursor.holding(realm).area().sqrt() * GLOW)
        .clamp(shapes.region_width() * GLOW_IN_REGIONS[0], shapes.region_width() * GLOW_IN_REGIONS[1])
        .min(cursor.map().frame().size().max_element() * WIDEST_GLOW)
}

/// The realms that glow while a turn is acted out, each with its colour.
pub fn glowing(turn: &Turn, before: &Politics) -> Vec<(RealmId, Colour)> {
    match turn.action {
        Action::Attack(clash) => vec![(turn.actor, theme::ATTACKER), (clash.attack.defender, theme::DEFENDER)],
        Action::Revolt(ruler) | Action::CivilWar(ruler) => vec![(ruler, theme::DEFENDER)],
        Action::Pact(partner) => vec![(turn.actor, theme::PACT), (partner, theme::PACT)],
        Action::Surrender(_) => vec![(turn.actor, theme::TEXT)],
        Action::League(change, against) => {
            let league = if change == LeagueChange::Dissolved { &before.league } else { &turn.politics.league };
            let members = league.iter().flat_map(|league| &league.members).map(|&member| (member, theme::GOLD));
            members.chain([(against, theme::DEFENDER)]).collect()
        }
        Action::Undecided | Action::Idle | Action::Recruit(_) | Action::Fortify(_) | Action::Edit(_) => Vec::new(),
    }
}
