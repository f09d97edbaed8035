//! A battle's units at one instant of its show.

use glam::{Vec2, vec2};

use super::board::{BoardPainter, corner, health_colour};
use super::shape::Style;
use super::theme;
use crate::game::Colour;
use crate::show::{BattleShow, Playhead};
use crate::tactics::{Event, FULL_HEALTH, Tile, Unit, UnitId};

/// Draws every unit and the event that is playing. The painter's state is that of a cursor at the playhead.
/// The unit that `ghost` names is drawn on another tile.
pub fn units(painter: &mut BoardPainter, show: &BattleShow, playhead: Playhead, ghost: Option<(UnitId, Tile)>) {
    let beat = show.beat_at(playhead);
    let (event, done) = (beat.map(|beat| &beat.event), beat.map_or(0.0, |beat| beat.span.progress(playhead)));
    let state = painter.state;
    let place = |id| corner(state.unit(id).tile);
    for unit in state.units() {
        let (at, opacity) = match event {
            Some(Event::Moved { unit: id, path }) if *id == unit.id => {
                let along = done * (path.len() - 1) as f32;
                (
                    corner(path[along as usize])
                        .lerp(corner(path[(along as usize + 1).min(path.len() - 1)]), along.fract()),
                    1.0,
                )
            }
            Some(&Event::Hit { by, unit: target, .. }) if by == unit.id => (
                place(by) + (place(target) - place(by)).normalize() * 0.25 * (1.0 - (done * 4.0 - 1.0).abs()).max(0.0),
                1.0,
            ),
            Some(&Event::Hit { unit: id, damage, .. }) if id == unit.id && done > 0.25 => (
                place(id) + Vec2::X * (done * 40.0).sin() * 0.08 * (1.0 - done),
                if damage == unit.health { 1.0 - done } else { 1.0 },
            ),
            _ => (corner(ghost.filter(|&(id, _)| id == unit.id).map_or(unit.tile, |(_, tile)| tile)), 1.0),
        };
        let is_firing = matches!(event, Some(Event::Hit { by, unit: target, .. }) if [*by, *target].contains(&unit.id));
        painter.unit(&Unit { is_spent: unit.is_spent && !is_firing, ..*unit }, at, opacity);
    }
    let (unit, text, colour) = match event {
        Some(&Event::Hit { by, unit, damage, .. }) => {
            let shot = painter.transform.apply(place(by).lerp(place(unit), (done * 4.0).min(1.0)) + 0.5);
            let flight = (done - 0.25).max(0.0);
            painter.list.disc(
                shot,
                (painter.transform.scale * (0.1 + flight * 0.7)).round(),
                theme::GOLD.faded((1.0 - flight * 2.0).max(0.0)),
            );
            (unit, format!("−{damage}"), Colour::WHITE)
        }
        Some(&Event::Repaired { unit, health }) => (unit, format!("+{health}"), health_colour(FULL_HEALTH)),
        Some(&(Event::Besieged { unit, .. } | Event::Captured(unit))) => (unit, "★".into(), theme::GOLD),
        _ => return,
    };
    painter.list.text(
        &text,
        painter.transform.apply(place(unit) + vec2(0.5, 0.1 - done * 0.4)),
        Style::new(17.0).bold().halo().centred().colour(colour),
    );
}
