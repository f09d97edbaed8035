//! The rules at work: a checked command rolls its luck and yields events.

use std::collections::BTreeSet;

use rand::{RngExt, SeedableRng};
use rand_xoshiro::SplitMix64;

use super::tables::TABLES;
use super::{Command, Deed, Event, FULL_HEALTH, Outcome, Reach, State, UnitId, combat, victory};

/// Applies events as they are decided, and keeps them.
struct Execution<'a> {
    state: &'a mut State,
    events: Vec<Event>,
}

pub fn command(state: &mut State, command: Command, seed: u64) -> Vec<Event> {
    let mut execution = Execution { state, events: Vec::new() };
    match command {
        Command::Undo => execution.emit(Event::Undone),
        Command::EndTurn => execution.end_turn(),
        Command::Act(unit, to, deed) => {
            let path = Reach::of(execution.state, execution.state.unit(unit)).path(to).unwrap_or_default();
            execution.emit(Event::Moved { unit, path });
            match deed {
                Deed::Wait => {}
                Deed::Attack(target) => execution.attack(unit, target, seed),
                Deed::Capture => execution.capture(unit),
            }
        }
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

    fn attack(&mut self, unit: UnitId, target: UnitId, seed: u64) {
        let mut dice = SplitMix64::seed_from_u64(seed ^ self.state.hits().rotate_right(20));
        let luck = [(); 2].map(|()| dice.random_range(combat::luck()));
        let [dealt, taken] = combat::exchange(self.state, self.state.unit(unit), self.state.unit(target), luck);
        self.emit(Event::Hit { by: unit, unit: target, damage: dealt, is_counter: false });
        if taken > 0 {
            self.emit(Event::Hit { by: target, unit, damage: taken, is_counter: true });
        }
        self.end(victory::after_a_hit(self.state));
    }

    fn capture(&mut self, id: UnitId) {
        let unit = *self.state.unit(id);
        let progress = unit.siege + unit.health;
        let loser = self.state.owner(unit.tile);
        if progress < TABLES.capture {
            return self.emit(Event::Besieged { unit: id, progress });
        }
        self.emit(Event::Captured(id));
        self.end(loser.and_then(|_| victory::after_a_capture(self.state, &unit)));
    }

    fn end_turn(&mut self) {
        let teams = self.state.units().map(|unit| unit.team).collect::<BTreeSet<_>>();
        let round = self.state.round();
        let (team, round) = match teams.iter().copied().find(|&team| team > self.state.team()) {
            Some(next) => (next, round),
            None => (teams.first().copied().unwrap_or(self.state.team()), round + 1),
        };
        if let Some(outcome) = victory::after_a_round(self.state).filter(|_| round > self.state.round()) {
            return self.emit(Event::Ended(outcome));
        }
        self.emit(Event::TurnBegan { team, round });
        let hurt = self
            .state
            .army(team)
            .filter(|unit| unit.health < FULL_HEALTH && self.state.is_repaired_at(unit, unit.tile));
        let repairs: Vec<Event> = hurt
            .map(|unit| Event::Repaired { unit: unit.id, health: TABLES.repair.min(FULL_HEALTH - unit.health) })
            .collect();
        for repair in repairs {
            self.emit(repair);
        }
    }
}
