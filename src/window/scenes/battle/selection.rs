//! A person's order taking shape: a unit, then a tile, then a deed; or a factory, and then a kind. Nothing happens
//! until the last. Every state here is the battle as that person knows it.

use egui::{Key, Ui};

use crate::tactics::{Command, Deed, Reach, State, Tile, Unit, UnitId};
use crate::window::keyboard::{arrows, pressed, presses};

pub enum Stage {
    /// Nothing is selected.
    Free,
    /// Where is this unit to go?
    Moving(Unit, Reach),
    /// What is it to do on this tile?
    Acting(Unit, Tile),
    /// What is to be built on this tile?
    Building(Tile),
}

pub struct Selection {
    pub cursor: Tile,
    /// Whether every enemy's threat range is shown, and not only that of the one under the cursor.
    pub shows_threats: bool,
    pub stage: Stage,
    /// The row of the menu that Enter would choose.
    marked: usize,
}

/// The units that there is reason to choose: those that can act, but for passengers with nowhere to step off.
fn choosable(state: &State) -> impl Iterator<Item = &Unit> + Clone {
    state.ready().filter(|unit| unit.carrier.is_none() || Reach::of(state, unit).stops().len() > 1)
}

/// The deed that a unit on a tile would do to whatever is on another.
fn deed_at(state: &State, unit: &Unit, from: Tile, tile: Tile) -> Option<Deed> {
    let other = state.unit_at(tile)?.id;
    state.deeds(unit, from).find(|deed| [Deed::Attack(other), Deed::Embark(other)].contains(deed))
}

impl Selection {
    pub fn new(state: &State) -> Self {
        let first = state.ready().map(|unit| unit.tile).chain(state.free_sites()).next();
        Self { cursor: first.unwrap_or(Tile::new(0, 0)), shows_threats: false, stage: Stage::Free, marked: 0 }
    }

    pub fn is_active(&self) -> bool {
        !matches!(self.stage, Stage::Free)
    }

    /// The unit that is selected.
    pub fn unit(&self) -> Option<&Unit> {
        match &self.stage {
            Stage::Moving(unit, _) | Stage::Acting(unit, _) => Some(unit),
            Stage::Free | Stage::Building(_) => None,
        }
    }

    /// The unit that is shown somewhere it has not yet gone.
    pub fn ghost(&self) -> Option<(UnitId, Tile)> {
        if let Stage::Acting(unit, to) = self.stage { Some((unit.id, to)) } else { None }
    }

    /// The move that is shown and not yet made, as an order to go there and wait.
    pub fn pending(&self) -> Option<Command> {
        let (unit, to) = self.ghost()?;
        (self.unit()?.tile != to).then_some(Command::Act(unit, to, Deed::Wait))
    }

    /// The tile that the menu is for, its commands, and the place of the one that is marked.
    pub fn menu(&self, state: &State) -> Option<(Tile, Vec<Command>, usize)> {
        let (tile, commands): (_, Vec<_>) = match &self.stage {
            Stage::Acting(unit, to) => {
                (*to, state.deeds(unit, *to).map(|deed| Command::Act(unit.id, *to, deed)).collect())
            }
            Stage::Building(site) => {
                (*site, state.board().terrain[*site].products().map(|kind| Command::Build(*site, kind)).collect())
            }
            Stage::Free | Stage::Moving(..) => return None,
        };
        let marked = self.marked.min(commands.len() - 1);
        Some((tile, commands, marked))
    }

    /// The command that Enter would give from the menu.
    pub fn marked(&self, state: &State) -> Option<Command> {
        self.menu(state).map(|(_, commands, marked)| commands[marked])
    }

    /// Where the selected unit would go, and what it would do there, for a click on another unit under the cursor.
    pub fn approach(&self, state: &State) -> Option<(Tile, Deed)> {
        let Stage::Moving(unit, reach) = &self.stage else { return None };
        // It goes by the shortest way, but for cover that is worth having.
        let cover = |from: Tile| state.board().terrain[from].defence(unit.kind.class()) / 10;
        let ways =
            reach.stops().iter().rev().filter_map(|&from| Some((from, deed_at(state, unit, from, self.cursor)?)));
        ways.max_by_key(|&(from, _)| (from.distance(self.cursor) > 1, cover(from)))
    }

    /// Whether the cursor is on something else that could be chosen, and that the selected unit has no deed for.
    pub fn is_on_another(&self, state: &State) -> bool {
        let Stage::Acting(own, to) = &self.stage else { return false };
        let is_unit = choosable(state).any(|unit| unit.tile == self.cursor && unit.tile != own.tile);
        let is_site = state.is_free_site(self.cursor) && !Reach::of(state, own).stops().contains(&self.cursor);
        (is_unit || is_site) && deed_at(state, own, *to, self.cursor).is_none()
    }

    pub fn clear(&mut self) {
        self.stage = Stage::Free;
    }

    /// Drops the selection, and returns whether there was one.
    pub fn cancel(&mut self) -> bool {
        self.cursor = self.unit().map_or(self.cursor, |unit| unit.tile);
        !matches!(std::mem::replace(&mut self.stage, Stage::Free), Stage::Free)
    }

    fn select(&mut self, unit: Option<&Unit>, state: &State) {
        if let Some(unit) = unit {
            self.cursor = unit.tile;
            self.stage = Stage::Moving(*unit, Reach::of(state, unit));
        }
    }

    pub fn next_unit(&mut self, state: &State) {
        let after = self.unit().map(|unit| unit.id);
        self.select(choosable(state).find(|unit| Some(unit.id) > after).or(choosable(state).next()), state);
    }

    /// Opens the menu of the next place that can build.
    pub fn next_site(&mut self, state: &State) {
        let after = if let Stage::Building(site) = self.stage { Some(site) } else { None };
        if let Some(site) = state.free_sites().find(|&site| Some(site) > after).or(state.free_sites().next()) {
            (self.cursor, self.stage, self.marked) = (site, Stage::Building(site), 0);
        }
    }

    /// Selects a passenger of a transport that has just acted, if one can step off.
    pub fn select_passenger_of(&mut self, transport: UnitId, state: &State) {
        self.select(choosable(state).find(|unit| unit.carrier == Some(transport)), state);
    }

    /// Moves the cursor, and marks the deed for whatever is under it.
    pub fn point(&mut self, tile: Tile, state: &State) {
        self.cursor = tile;
        if let Stage::Acting(unit, to) = &self.stage {
            let wanted = deed_at(state, unit, *to, tile);
            self.marked = state.deeds(unit, *to).position(|deed| Some(deed) == wanted).unwrap_or(self.marked);
        }
    }

    pub fn mark(&mut self, place: usize, state: &State) {
        self.marked = place;
        self.cursor = match self.marked(state) {
            Some(Command::Act(_, _, Deed::Attack(other) | Deed::Embark(other))) => state.unit(other).tile,
            Some(Command::Act(_, tile, _) | Command::Build(tile, _)) => tile,
            _ => self.cursor,
        };
    }

    /// Takes the tile under the cursor as the answer to the present question.
    pub fn confirm(&mut self, state: &State) -> Option<Command> {
        let tile = self.cursor;
        match &self.stage {
            Stage::Acting(unit, to) => {
                let is_peaceful = |deed: &Deed| matches!(deed, Deed::Wait | Deed::Capture);
                let peaceful = state.deeds(unit, *to).skip(self.marked).find(is_peaceful).filter(|_| tile == *to);
                if let Some(deed) = deed_at(state, unit, *to, tile).or(peaceful) {
                    return Some(Command::Act(unit.id, *to, deed));
                }
                // Any other tile is a change of mind about where to go.
                self.stage = Stage::Moving(*unit, Reach::of(state, unit));
                return self.confirm(state);
            }
            Stage::Moving(unit, reach) => {
                let to = reach.stops().contains(&tile).then_some(tile).or(self.approach(state).map(|(from, _)| from));
                if let Some(to) = to {
                    self.stage = Stage::Acting(*unit, to);
                    self.mark(0, state);
                    if to != tile {
                        self.point(tile, state);
                    }
                    return None;
                }
            }
            Stage::Free | Stage::Building(_) => {}
        }
        (self.stage, self.marked) = (if state.is_free_site(tile) { Stage::Building(tile) } else { Stage::Free }, 0);
        self.select(choosable(state).filter(|unit| unit.tile == tile).min_by_key(|unit| unit.carrier), state);
        None
    }

    pub fn keys(&mut self, ui: &Ui, state: &State) -> Option<Command> {
        let (across, down) = arrows(ui);
        match self.menu(state) {
            _ if (across, down) == (0, 0) => {}
            Some((_, rows, marked)) => {
                self.mark((marked as i16 + across + down).rem_euclid(rows.len() as i16) as usize, state);
            }
            None => self.point(state.board().terrain.clamp(self.cursor.offset(across, down)), state),
        }

        let is_undoing = pressed(ui, Key::U) || pressed(ui, Key::Backspace);
        if self.is_active() && (is_undoing || pressed(ui, Key::Escape)) {
            self.cancel();
        } else if is_undoing {
            return Some(Command::Undo);
        }
        let confirmed = (0..presses(ui, Key::Enter) + presses(ui, Key::Space))
            .find_map(|_| self.marked(state).or_else(|| self.confirm(state)));
        confirmed.or(pressed(ui, Key::E).then_some(Command::EndTurn))
    }
}
