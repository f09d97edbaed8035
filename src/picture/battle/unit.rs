//! One unit on the board, with its health, its rank and its passengers.

use glam::{Vec2, vec2};

use super::board::{BoardPainter, colour, corner};
use crate::game::Colour;
use crate::map::Bounds;
use crate::picture::{Shape, Style, theme};
use crate::tactics::{Class, FULL_HEALTH, TABLES, Unit};
use crate::teams::TeamId;

/// A unit that has acted has this much grey in its team's colour, and is dimmed by this tint.
const SPENT_GREY: (Colour, f32) = (Colour::hex(0xe0e4ec), 0.45);
const SPENT_TINT: Colour = Colour::hex(0xd4d4d4);
/// The colour of health that is ample, middling and low.
pub const HEALTH: [Colour; 3] = [Colour::hex(0x9cf0a8), theme::GOLD, Colour::hex(0xff8a7e)];

/// How a unit is shown.
#[derive(Clone, Copy)]
pub struct Pose {
    /// Its top left corner, in tiles.
    pub at: Vec2,
    pub faces_left: bool,
    pub opacity: f32,
}

impl BoardPainter<'_, '_> {
    /// For each team, the column that its units face: the middle of the enemies that are seen, or of the board.
    pub(super) fn facing_columns(&self) -> Vec<f32> {
        let (state, board) = (self.state, self.state.board());
        let front = |team: TeamId| {
            let is_enemy = |unit: &&Unit| state.may_attack(team, unit.team) && self.sees(unit);
            let (sum, count) = state
                .units()
                .filter(is_enemy)
                .fold((0.0, 0.0), |(sum, count), unit| (sum + f32::from(unit.tile.x), count + 1.0));
            if count > 0.0 { sum / count } else { f32::from(board.terrain.size()[0] - 1) / 2.0 }
        };
        board.teams().map(front).collect()
    }

    pub(super) fn resting_pose(unit: &Unit, facing_columns: &[f32]) -> Pose {
        Pose { at: corner(unit.tile), faces_left: facing_columns[unit.team.index()] < unit.tile.x.into(), opacity: 1.0 }
    }

    /// Draws every unit where it stands, and the names of places.
    #[cfg(feature = "window")]
    pub fn units_at_rest(&mut self) {
        let facing_columns = self.facing_columns();
        for unit in self.state.units().filter(|unit| self.sees(unit)).collect::<Vec<_>>() {
            self.unit(unit, Self::resting_pose(unit, &facing_columns));
        }
        self.names();
    }

    pub(super) fn unit(&mut self, unit: &Unit, Pose { at, faces_left, opacity }: Pose) {
        if !self.square(at).meets(self.view) {
            return;
        }
        let (state, side) = (self.state, self.transform.scale);
        // On a property it stands smaller and in front, so that the roofs show above it.
        let is_in_town = state.board().terrain.get(Self::tile_at(at)).is_some_and(|terrain| terrain.is_property());
        let mut bounds =
            if is_in_town { self.part(at, [0.2, 0.24], [0.96, 1.0]) } else { self.part(at, [0.04; 2], [0.96; 2]) };
        let shadow = self.part(at, [0.24, 0.84], [0.8, 0.96]);
        if unit.kind.class() == Class::Air {
            bounds = Bounds::new(bounds.min - Vec2::Y * (side * 0.08).round(), bounds.size());
        }
        let health_box = self.part(at, [0.46, 0.62], [0.96, 0.96]);
        let (progress, badge) = (self.part(at, [0.08, 0.03], [0.92, 0.13]), self.part(at, [0.04, 0.62], [0.38, 0.96]));
        let is_known =
            self.sight.as_ref().is_none_or(|sight| state.cargo(unit).all(|passenger| sight.sees(state, passenger)));
        let passengers = if is_known { state.cargo(unit).count() } else { 0 };
        let pips: Vec<Vec2> =
            (0..unit.rank).map(|rank| self.transform.apply(at + vec2(0.13, 0.5 - 0.15 * f32::from(rank)))).collect();
        let (team, tint) = match colour(state, unit.team) {
            team if unit.is_spent => (team.mix(SPENT_GREY.0, SPENT_GREY.1), SPENT_TINT),
            team => (team, Colour::WHITE),
        };

        self.list.faded(opacity, |list| {
            if is_in_town {
                list.disc(bounds.centre(), (side * 0.33).round(), Colour::WHITE.faded(0.7));
            } else if unit.kind.class() != Class::Ship {
                list.fill(shadow, side, theme::LINE.faded(0.22));
            }
            list.shapes.push(Shape::Art { name: unit.kind.name(), bounds, team, tint, is_mirrored: faces_left });
            let figures = Style::new((side * 0.32).round().max(9.0)).bold().centred();
            if unit.health < FULL_HEALTH {
                let health = HEALTH[usize::from(unit.health <= 60) + usize::from(unit.health <= 30)];
                list.fill(health_box, 3.0, theme::LINE.faded(0.85));
                list.text(&unit.health.to_string(), health_box.centre(), figures.colour(health));
            }
            if passengers > 0 {
                list.fill(badge, side, theme::TEXT);
                list.text(&passengers.to_string(), badge.centre(), figures.colour(theme::LINE));
            }
            if unit.siege > 0 {
                list.gauge(progress, unit.siege as f32 / TABLES.capture as f32, [theme::GOLD, theme::LINE]);
            }
            let chevron = [[-1.0, 0.2], [0.0, -0.6], [1.0, 0.2], [1.0, 0.7], [0.0, -0.1], [-1.0, 0.7]];
            for pip in pips {
                list.polygon(pip, chevron.map(|corner| Vec2::from(corner) * side * 0.1), theme::GOLD);
            }
        });
    }
}
