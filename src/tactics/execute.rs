//! The rules at work: a checked command rolls its luck and yields events.

use rand::{RngExt, SeedableRng};
use rand_xoshiro::SplitMix64;

use super::movement::{is_barred, is_pinned};
use super::tables::TABLES;
use super::{Command, Deed, Event, FULL_HEALTH, Outcome, State, Tile, UnitId, combat, victory};

/// Where the luck of a blow comes from.
#[derive(Clone, Copy)]
pub enum Luck {
    /// From a battle's seed.
    Seeded(u64),
    /// There is none, as when the CPU looks ahead.
    Even,
}

/// Applies events as they are decided, and keeps them.
struct Execution<'a> {
    state: &'a mut State,
    events: Vec<Event>,
}

/// Carries out a command. `path` is the way that its unit is to take.
pub fn command(state: &mut State, command: Command, path: Vec<Tile>, luck: Luck) -> Vec<Event> {
    let mut execution = Execution { state, events: Vec::new() };
    match command {
        Command::Undo => execution.emit(Event::Undone),
        Command::EndTurn => execution.end_turn(),
        Command::Build(tile, kind) => execution.emit(Event::Built(tile, kind)),
        Command::Act(unit, _, deed) => execution.act(unit, path, deed, luck),
    }
    execution.events
}

impl Execution<'_> {
    fn emit(&mut self, event: Event) {
        self.state.apply(&event);
        self.events.push(event);
    }

    fn end(&mut self, outcome: Option<Outcome>) {
        if let Some(outcome) = outcome {
            self.emit(Event::Ended(outcome));
        }
    }

    fn act(&mut self, unit: UnitId, mut path: Vec<Tile>, deed: Deed, luck: Luck) {
        let ambush = self.ambush(unit, &path);
        path.truncate(ambush.unwrap_or(path.len()));
        self.emit(Event::Moved { unit, path });
        let arrival = victory::after_a_move(self.state, self.state.unit(unit));
        match deed {
            _ if arrival.is_some() => self.end(arrival),
            _ if ambush.is_some() => self.emit(Event::Ambushed(unit)),
            Deed::Wait => {}
            Deed::Attack(target) => self.attack(unit, target, luck),
            Deed::Capture => self.capture(unit),
            Deed::Embark(transport) => self.emit(Event::Embarked { unit, transport }),
        }
    }

    /// If a unit that was not seen cuts a path short, how many of its tiles are left. The last of those is free.
    fn ambush(&self, id: UnitId, path: &[Tile]) -> Option<usize> {
        let (state, unit) = (&*self.state, self.state.unit(id));
        let is_stopped = |&step: &usize| {
            is_barred(state, unit, path[step])
                || step > 1 && is_pinned(state, unit, path[step - 1])
                || step + 1 == path.len() && state.unit_at(path[step]).is_some()
        };
        let stopped = (1..path.len()).find(is_stopped)?;
        Some(path[..stopped].iter().rposition(|&tile| state.unit_at(tile).is_none()).unwrap_or(0) + 1)
    }

    fn attack(&mut self, unit: UnitId, target: UnitId, luck: Luck) {
        let luck = match luck {
            Luck::Seeded(seed) => {
                let mut dice = SplitMix64::seed_from_u64(seed ^ self.state.hits().rotate_right(20));
                [(); 2].map(|()| dice.random_range(combat::luck()))
            }
            Luck::Even => [combat::EVEN_LUCK; 2],
        };
        let [dealt, taken] = combat::exchange(self.state, self.state.unit(unit), self.state.unit(target), luck);
        self.hit(unit, target, dealt, false);
        if taken > 0 {
            self.hit(target, unit, taken, true);
        }
        self.end(victory::after_a_hit(self.state));
    }

    fn hit(&mut self, by: UnitId, unit: UnitId, damage: u32, is_counter: bool) {
        self.emit(Event::Hit { by, unit, damage, is_counter });
        let is_victory = self.state.unit(unit).health == 0;
        if is_victory && self.state.board().has_experience() && self.state.unit(by).rank < TABLES.ranks {
            self.emit(Event::Promoted(by));
        }
    }

    fn capture(&mut self, id: UnitId) {
        let unit = *self.state.unit(id);
        let progress = unit.siege + unit.health;
        let was_owned = self.state.owner(unit.tile).is_some();
        if progress < TABLES.capture {
            return self.emit(Event::Besieged { unit: id, progress });
        }
        self.emit(Event::Captured(id));
        self.end(victory::after_a_capture(self.state, &unit, was_owned));
    }

    fn end_turn(&mut self) {
        let state = &*self.state;
        let mut teams = state.board().teams().filter(|&team| state.is_in_play(team));
        let (team, round) = match teams.clone().find(|&team| team > state.team()) {
            Some(next) => (next, state.round()),
            None => (teams.next().unwrap_or(state.team()), state.round() + 1),
        };
        if let Some(outcome) = (round > state.round()).then(|| victory::after_a_round(state)).flatten() {
            return self.emit(Event::Ended(outcome));
        }
        self.emit(Event::TurnBegan { team, round });
        let income = self.state.income(team);
        if income > 0 && round > 1 {
            self.emit(Event::Paid(income));
        }
        let hurt = self.state.army(team).filter(|unit| {
            unit.health < FULL_HEALTH && unit.carrier.is_none() && self.state.is_repaired_at(unit, unit.tile)
        });
        let repairs: Vec<Event> = hurt
            .map(|unit| Event::Repaired { unit: unit.id, health: TABLES.repair.min(FULL_HEALTH - unit.health) })
            .collect();
        for repair in repairs {
            self.emit(repair);
        }
    }
}
