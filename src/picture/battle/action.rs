//! A battle's units at one instant of its show, and the event that is playing among them.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, vec2};

use super::board::{BoardPainter, colour, corner};
use super::unit::{HEALTH, Pose};
use super::view::BattleView;
use crate::game::Colour;
use crate::language::say;
use crate::picture::{Motion, Style, theme};
use crate::show::{IMPACT, ease};
use crate::tactics::{Event, Tile, Unit, UnitId};

/// A fire's colours, from its core to its smoke.
const FIRE: [Colour; 3] = [Colour::hex(0xfff3c4), Colour::hex(0xff9a3c), Colour::hex(0x4a4440)];

impl BattleView<'_> {
    /// Draws the units that are seen, the names of places and the event. The unit that `ghost` names is on another tile.
    pub fn units(&self, painter: &mut BoardPainter, ghost: Option<(UnitId, Tile)>) {
        let (state, event, facing_columns) = (self.state, self.event(), painter.facing_columns());
        for unit in state.units() {
            let tile = ghost.filter(|&(id, _)| id == unit.id).map_or(unit.tile, |(_, tile)| tile);
            let mut shown = Unit { tile, carrier: unit.carrier.filter(|_| tile == unit.tile), ..*unit };
            let mut pose = BoardPainter::resting_pose(&shown, &facing_columns);
            if let Some((event, done)) = event {
                self.animate(&mut shown, &mut pose, event, done, painter.motion);
            }
            if shown.carrier.is_none() && painter.sees(&shown) {
                painter.unit(&shown, pose);
            }
        }
        if let Some((&Event::Built(tile, kind), done)) = event {
            let unit = Unit::new(UnitId(u16::MAX), kind, state.team(), tile);
            let rest = BoardPainter::resting_pose(&unit, &facing_columns);
            painter.unit(&unit, Pose { at: rest.at - Vec2::Y * 0.5 * (1.0 - ease(done)), opacity: done, ..rest });
        }
        painter.names();
        if let Some((event, done)) = event {
            self.effects(painter, event, done);
        }
    }

    /// Changes how a unit is shown, for its part in an event.
    fn animate(&self, unit: &mut Unit, pose: &mut Pose, event: &Event, done: f32, motion: Motion) {
        let place = |id| corner(self.state.unit(id).tile);
        let shake = if motion == Motion::Reduced { 0.0 } else { 1.0 };
        match *event {
            Event::Moved { unit: id, ref path } if id == unit.id && path.len() > 1 => {
                let along = done * (path.len() - 1) as f32;
                let step = (along as usize).min(path.len() - 2);
                pose.at = corner(path[step]).lerp(corner(path[step + 1]), along - step as f32);
                pose.faces_left = if path[0].x == path[path.len() - 1].x {
                    pose.faces_left
                } else {
                    path[path.len() - 1].x < path[0].x
                };
                *unit = Unit { tile: BoardPainter::tile_at(pose.at), carrier: None, ..*unit };
            }
            Event::Embarked { unit: id, transport } if id == unit.id => {
                (pose.at, pose.opacity) = (pose.at.lerp(place(transport), done), 1.0 - done * done);
            }
            Event::Hit { by, unit: target, damage, .. } if [by, target].contains(&unit.id) => {
                let towards = place(if unit.id == by { target } else { by }) - pose.at;
                pose.faces_left = if towards.x == 0.0 { pose.faces_left } else { towards.x < 0.0 };
                unit.is_spent = false;
                if unit.id == by {
                    pose.at -= towards.normalize() * 0.12 * shake * ((done / IMPACT).min(1.0) * PI).sin();
                } else if done > IMPACT {
                    pose.at.x += (done * 40.0).sin() * 0.08 * shake * (1.0 - done);
                    pose.opacity = if damage == unit.health { (1.0 - (done - IMPACT) * 4.0).max(0.0) } else { 1.0 };
                    unit.health = (unit.health - damage).max(1);
                }
            }
            Event::Besieged { unit: id, .. } | Event::Captured(id) if id == unit.id => {
                pose.at.y -= 0.15 * shake * (done * TAU).sin().abs();
                unit.is_spent = false;
            }
            _ => {}
        }
    }

    fn effects(&self, painter: &mut BoardPainter, event: &Event, done: f32) {
        let (state, has_flashes) = (self.state, painter.motion != Motion::Reduced);
        let middle = |id| corner(state.unit(id).tile) + 0.5;
        let words = |key| say!(self.language, key);
        let (unit, text, text_colour) = match *event {
            Event::Hit { by, unit, .. } if done < IMPACT => {
                // A shot out of the fog comes from above.
                let from = if painter.sees(state.unit(by)) { middle(by) } else { middle(unit) - Vec2::Y };
                if has_flashes {
                    muzzle_flash(painter, [from, middle(unit)], done / IMPACT);
                }
                return shell(painter, [from, middle(unit)], done / IMPACT);
            }
            Event::Hit { unit, damage, .. } => {
                if has_flashes {
                    let size = if damage == state.unit(unit).health { 0.75 } else { 0.4 };
                    explosion(painter, middle(unit), size, (done - IMPACT) / (1.0 - IMPACT));
                }
                (unit, format!("−{damage}"), Colour::WHITE)
            }
            Event::Captured(unit) => {
                let Unit { tile, team, .. } = *state.unit(unit);
                if has_flashes {
                    let glow = colour(state, team).faded(0.7 * (1.0 - done));
                    painter.list.disc(
                        painter.transform.apply(middle(unit)),
                        painter.transform.scale * (0.4 + done),
                        glow,
                    );
                }
                painter.art("flag", corner(tile) - Vec2::Y * 0.5 * ease(done), colour(state, team), Colour::WHITE);
                (unit, words("effect-captured"), theme::GOLD)
            }
            Event::Repaired { unit, health } => (unit, format!("+{health}"), HEALTH[0]),
            Event::Ambushed(unit) => (unit, words("effect-ambushed"), HEALTH[2]),
            Event::Promoted(unit) => (unit, words("effect-promoted"), theme::GOLD),
            _ => return,
        };
        let style = Style::new((painter.transform.scale * 0.4).round().clamp(15.0, 26.0)).bold().halo().centred();
        let rise = if painter.motion == Motion::Reduced { 0.15 } else { done * 0.3 };
        let at = painter.transform.apply(middle(unit) - Vec2::Y * (0.45 + rise));
        painter.list.text(&text, at.with_y(at.y.max(painter.view.min.y + 12.0)), style.colour(text_colour));
    }
}

/// A flash at the muzzle of a gun that fires from one point at another.
fn muzzle_flash(painter: &mut BoardPainter, [from, to]: [Vec2; 2], done: f32) {
    let muzzle = painter.transform.apply(from + (to - from).normalize() * 0.42);
    painter.list.disc(muzzle, (painter.transform.scale * 0.2).round(), FIRE[0].faded((1.0 - done * 2.0).max(0.0)));
}

/// A shell with its trail. From afar it flies in an arc.
fn shell(painter: &mut BoardPainter, [from, to]: [Vec2; 2], done: f32) {
    let (transform, height) = (painter.transform, (from.distance(to) - 1.0) * 0.35);
    for behind in 0..4_u8 {
        let along = (0.3 + 0.7 * done - f32::from(behind) * 0.05).max(0.3);
        let at = transform.apply(from.lerp(to, along) - Vec2::Y * height * (along * PI).sin());
        let radius = (transform.scale * (0.09 - 0.015 * f32::from(behind))).round();
        painter.list.disc(at, radius, FIRE[usize::from(behind > 0)].faded(1.0 - 0.2 * f32::from(behind)));
    }
}

/// Balls of fire that fly apart to some radius, in tiles, and turn to smoke.
fn explosion(painter: &mut BoardPainter, centre: Vec2, radius: f32, done: f32) {
    const BALLS: u8 = 7;
    let (transform, spread) = (painter.transform, 1.0 - (1.0 - done).powi(3));
    for ball in 0..BALLS {
        let way = Vec2::from_angle(TAU * f32::from(ball) / f32::from(BALLS)) * if ball % 2 == 0 { 0.8 } else { 0.55 };
        let at = transform.apply(centre + way * radius * spread - vec2(0.0, 0.15 * done));
        let size = (transform.scale * radius * (0.45 - 0.2 * done)).round();
        painter.list.disc(at, size, FIRE[1].mix(FIRE[2], done.powi(3)).faded(1.0 - done * done));
    }
    let core = (transform.scale * radius * 0.6 * (1.0 - done * 2.0).max(0.0)).round();
    painter.list.disc(transform.apply(centre), core, FIRE[0]);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::document::Document;
    use crate::language::Language;
    use crate::picture::battle::BattleLayout;
    use crate::picture::{ShapeList, Typesetter};
    use crate::show::BattleShow;
    use crate::tactics::{Battle, Board, Command, Deed};

    #[test]
    fn with_reduced_motion_a_unit_that_is_hit_neither_shakes_nor_explodes() {
        let board = Document::new("hit", "SIZE=3,1\nMAP=0,0,0\nUNIT=artillery,0,0\nUNIT=tank,2,0,TEAM2");
        let mut battle = Battle::new(Board::parse(&board).unwrap(), 1);
        battle.command(Command::Act(UnitId(0), Tile::new(0, 0), Deed::Attack(UnitId(1)))).unwrap();
        let (show, layout) = (BattleShow::of(&battle, &[]), BattleLayout::bare(vec2(600.0, 400.0)));
        let hit = show.beats_before(show.end()).find(|beat| matches!(beat.event, Event::Hit { .. })).unwrap();
        let mut typesetter = Typesetter::without_system_fonts();
        let mut shapes = |motion, done: f64| {
            let (playhead, mut cursor) = (hit.span.start + hit.span.seconds() * done, show.cursor());
            cursor.seek(&show, playhead);
            let view = BattleView {
                show: &show,
                state: cursor.state(),
                playhead,
                speed: 1.0,
                viewer: None,
                layout: &layout,
                language: Language::English,
                title: None,
            };
            let mut list = ShapeList::new(&mut typesetter);
            view.units(&mut BoardPainter { motion, ..view.painter(&mut list, view.directed_transform(1.0)) }, None);
            list.shapes
        };
        let is_still = [Motion::Full, Motion::Reduced].map(|motion| shapes(motion, 0.5) == shapes(motion, 0.8));
        assert_eq!(is_still, [false, true]);
    }
}
