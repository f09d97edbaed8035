//! A person's order taking shape: a unit, then a tile, then a deed. Nothing happens until the last.

use std::collections::BTreeSet;

use egui::{Key, Ui};

use crate::picture::board::{BoardPainter, MOVE_RANGE, THREAT};
use crate::picture::{Style, theme};
use crate::tactics::{Command, Deed, Reach, State, Tile, Unit, UnitId, threatened_by};
use crate::window::keyboard::{pressed, presses};

enum Stage {
    /// Nothing is selected.
    Free,
    /// Where is this unit to go?
    Moving(Unit, Reach),
    /// What is it to do there?
    Acting(Unit, Plan),
}

pub struct Plan {
    pub to: Tile,
    pub deeds: Vec<Deed>,
    /// The deed that Enter would do.
    pub marked: usize,
}

pub struct Selection {
    pub cursor: Tile,
    /// Whether every enemy's threat range is shown, and not only that of the one under the cursor.
    pub shows_threats: bool,
    stage: Stage,
}

/// A range of damage: "45–55".
pub fn span(range: &std::ops::RangeInclusive<u32>) -> String {
    if range.start() == range.end() {
        range.start().to_string()
    } else {
        format!("{}–{}", range.start(), range.end())
    }
}

impl Selection {
    pub fn new(state: &State) -> Self {
        Self {
            cursor: state.ready().next().map_or(Tile::new(0, 0), |unit| unit.tile),
            shows_threats: false,
            stage: Stage::Free,
        }
    }

    /// The unit that is selected, and what it may do if it has been given a tile.
    pub fn unit_and_plan(&self) -> Option<(&Unit, Option<&Plan>)> {
        match &self.stage {
            Stage::Free => None,
            Stage::Moving(unit, _) => Some((unit, None)),
            Stage::Acting(unit, plan) => Some((unit, Some(plan))),
        }
    }

    /// The unit that is shown somewhere it has not yet gone.
    pub fn ghost(&self) -> Option<(UnitId, Tile)> {
        self.unit_and_plan().and_then(|(unit, plan)| Some((unit.id, plan?.to)))
    }

    /// The move that is shown and not yet made, as an order to go there and wait.
    pub fn pending(&self) -> Option<Command> {
        let (unit, plan) = self.unit_and_plan()?;
        plan.filter(|plan| plan.to != unit.tile).map(|plan| Command::Act(unit.id, plan.to, Deed::Wait))
    }

    /// Whether the cursor is on a unit that can act, other than the selected one.
    pub fn is_on_another(&self, state: &State) -> bool {
        state
            .ready()
            .any(|unit| unit.tile == self.cursor && self.unit_and_plan().is_none_or(|(own, _)| own.id != unit.id))
    }

    pub fn clear(&mut self) {
        self.stage = Stage::Free;
    }

    /// Drops the selection, and returns whether there was one.
    pub fn cancel(&mut self) -> bool {
        let Some((unit, _)) = self.unit_and_plan() else { return false };
        self.cursor = unit.tile;
        self.clear();
        true
    }

    fn select(&mut self, unit: &Unit, state: &State) {
        self.cursor = unit.tile;
        self.stage = Stage::Moving(*unit, Reach::of(state, unit));
    }

    pub fn next_unit(&mut self, state: &State) {
        let after = self.unit_and_plan().map(|(unit, _)| unit.id);
        if let Some(unit) = state.ready().find(|unit| Some(unit.id) > after).or(state.ready().next()) {
            self.select(unit, state);
        }
    }

    /// Moves the cursor, and shapes the attack on whatever is under it.
    pub fn point(&mut self, tile: Tile, state: &State) {
        self.cursor = tile;
        if let (Stage::Acting(_, plan), Some(target)) = (&mut self.stage, state.unit_at(tile)) {
            plan.marked = plan.deeds.iter().position(|&deed| deed == Deed::Attack(target.id)).unwrap_or(plan.marked);
        }
    }

    pub fn mark(&mut self, place: usize, state: &State) {
        if let Stage::Acting(_, plan) = &mut self.stage {
            plan.marked = place % plan.deeds.len();
            self.cursor =
                if let Deed::Attack(target) = plan.deeds[plan.marked] { state.unit(target).tile } else { plan.to };
        }
    }

    /// Takes the tile under the cursor as the answer to the present question.
    pub fn confirm(&mut self, state: &State) -> Option<Command> {
        let tile = self.cursor;
        let there = state.unit_at(self.cursor);
        match &self.stage {
            Stage::Acting(unit, plan) => {
                let attack = there.map(|target| Deed::Attack(target.id)).filter(|deed| plan.deeds.contains(deed));
                let peaceful = [plan.deeds[plan.marked]]
                    .into_iter()
                    .chain(plan.deeds.iter().copied())
                    .find(|deed| !matches!(deed, Deed::Attack(_)));
                if let Some(deed) = attack.or(peaceful.filter(|_| tile == plan.to)) {
                    return Some(Command::Act(unit.id, plan.to, deed));
                }
                // Any other tile is a change of mind about where to go.
                self.stage = Stage::Moving(*unit, Reach::of(state, unit));
                return self.confirm(state);
            }
            Stage::Moving(unit, reach) => {
                let hits = |from: &&Tile| state.targets(unit, **from).any(|target| target.tile == tile);
                let cover = |from: &&Tile| {
                    state.board().terrain[**from].defence(unit.kind.class()) + 100 * u32::from(from.distance(tile) > 1)
                };
                let to = reach
                    .stops()
                    .iter()
                    .find(|&&stop| stop == tile)
                    .or_else(|| reach.stops().iter().rev().filter(hits).max_by_key(cover));
                if let Some(&to) = to {
                    self.stage = Stage::Acting(*unit, Plan { to, deeds: state.deeds(unit, to).collect(), marked: 0 });
                    if to == tile {
                        self.mark(0, state);
                    } else {
                        self.point(tile, state);
                    }
                    return None;
                }
            }
            Stage::Free => {}
        }
        self.stage = Stage::Free;
        for unit in state.ready().filter(|unit| unit.tile == tile) {
            self.select(unit, state);
        }
        None
    }

    pub fn keys(&mut self, ui: &Ui, state: &State) -> Option<Command> {
        let axis = |more, less| presses(ui, more) as i16 - presses(ui, less) as i16;
        let across = axis(Key::ArrowRight, Key::ArrowLeft);
        let down = axis(Key::ArrowDown, Key::ArrowUp);
        match &self.stage {
            _ if (across, down) == (0, 0) => {}
            Stage::Acting(_, plan) => {
                self.mark((plan.marked as i16 + across + down).rem_euclid(plan.deeds.len() as i16) as usize, state);
            }
            _ => self.point(state.board().terrain.clamp(self.cursor.offset(across, down)), state),
        }

        let is_undoing = pressed(ui, Key::U) || pressed(ui, Key::Backspace);
        if self.unit_and_plan().is_some() && (is_undoing || pressed(ui, Key::Escape)) {
            self.cancel();
        } else if is_undoing {
            return Some(Command::Undo);
        }
        let confirmed = (0..presses(ui, Key::Enter) + presses(ui, Key::Space)).find_map(|_| match &self.stage {
            Stage::Acting(unit, plan) => Some(Command::Act(unit.id, plan.to, plan.deeds[plan.marked])),
            _ => self.confirm(state),
        });
        confirmed.or(pressed(ui, Key::E).then_some(Command::EndTurn))
    }

    /// The tiles that are marked as within an enemy's reach. Once a unit is chosen, only enemies that can hit it count.
    fn threatened(&self, state: &State, has_cursor: bool) -> BTreeSet<Tile> {
        let is_shown = |enemy: &&Unit| match self.unit_and_plan() {
            Some((own, _)) => self.shows_threats && state.can_damage(enemy, own),
            None => {
                state.may_attack(enemy.team, state.team())
                    && (self.shows_threats || has_cursor && enemy.tile == self.cursor)
            }
        };
        state.units().filter(is_shown).flat_map(|enemy| threatened_by(state, enemy)).collect()
    }

    /// Draws the ranges, which lie under the units.
    pub fn draw_under(&self, painter: &mut BoardPainter, has_cursor: bool) {
        let state = painter.state;
        if let Stage::Moving(_, reach) = &self.stage {
            for &tile in reach.stops() {
                painter.wash(tile, MOVE_RANGE);
            }
        }
        for tile in self.threatened(state, has_cursor) {
            painter.wash(tile, THREAT);
        }
        match &self.stage {
            Stage::Moving(_, reach) => painter.path(&reach.path(self.cursor).unwrap_or_default()),
            Stage::Acting(unit, plan) => painter.path(&Reach::of(state, unit).path(plan.to).unwrap_or_default()),
            Stage::Free => {}
        }
    }

    /// Draws the targets, the forecast and the cursor.
    pub fn draw_over(&self, painter: &mut BoardPainter, has_cursor: bool) {
        let state = painter.state;
        let (unit, places) = match &self.stage {
            Stage::Moving(unit, reach) => (Some(unit), reach.stops()),
            Stage::Acting(unit, plan) => (Some(unit), std::slice::from_ref(&plan.to)),
            Stage::Free => (None, [].as_slice()),
        };
        let targets: BTreeSet<Tile> = itertools::iproduct!(unit, places)
            .flat_map(|(unit, &from)| state.targets(unit, from))
            .map(|target| target.tile)
            .collect();
        for tile in targets {
            painter.brackets(tile, theme::ATTACKER);
        }
        if has_cursor {
            painter.brackets(self.cursor, theme::TEXT);
        }
        if let Stage::Acting(unit, Plan { to, deeds, marked }) = &self.stage
            && let Deed::Attack(target) = deeds[*marked]
        {
            let target = state.unit(target);
            let style = Style::new(14.0).bold().halo().centred();
            let forecast = state.forecast(unit, *to, target);
            let above = if target.tile.y > to.y { 1.2 } else { -0.2 };
            let at = painter.transform.apply(crate::picture::board::corner(target.tile) + glam::vec2(0.5, above));
            painter.list.text(&span(&forecast.dealt), at, style.colour(theme::GOLD));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::document::Document;
    use crate::tactics::{Battle, Board};

    #[test]
    fn only_enemies_that_can_hit_the_chosen_unit_threaten_it() {
        let text = "SIZE=5,1\nMAP=0,3,3,3,3\nUNIT=battleship,1,0\nUNIT=tank,0,0\nUNIT=submarine,4,0,TEAM2";
        let battle = Battle::new(Board::parse(&Document::new("threats", text)).unwrap(), 1);
        let mut selection = Selection { shows_threats: true, ..Selection::new(battle.state()) };
        let are_threatened = [(); 2].map(|()| {
            selection.next_unit(battle.state());
            !selection.threatened(battle.state(), true).is_empty()
        });
        assert_eq!(are_threatened, [true, false]);
    }
}
