//! A battle's events played out in time. The screen's own copy of the state takes each one as it ends.

use std::collections::VecDeque;

use glam::{Vec2, vec2};

use crate::game::Colour;
use crate::language::{Language, Phrase, say};
use crate::picture::board::{BoardPainter, corner};
use crate::picture::{Style, theme};
use crate::tactics::{Event, State, Tile, UnitId};
use crate::teams::TeamId;
use crate::window::shared::Shared;

/// How many messages are kept.
const REMEMBERED: usize = 30;

pub struct Show {
    pub state: State,
    /// What has happened, latest first, with the team that it is told of, in each language.
    pub messages: VecDeque<(TeamId, [String; 2])>,
    events: VecDeque<Event>,
    /// How long the first event has been playing.
    clock: f32,
}

fn seconds(event: &Event) -> f32 {
    match event {
        Event::Moved { path, .. } => 0.06 + 0.07 * (path.len() - 1) as f32,
        Event::Hit { .. } | Event::Captured(_) | Event::Ended(_) => 0.5,
        Event::Besieged { .. } | Event::Repaired { .. } | Event::TurnBegan { .. } => 0.3,
        Event::Undone => 0.02,
    }
}

impl Show {
    pub fn new(state: State) -> Self {
        Self { state, messages: VecDeque::new(), events: VecDeque::new(), clock: 0.0 }
    }

    pub fn queue(&mut self, events: Vec<Event>) {
        self.events.extend(events);
    }

    pub fn is_playing(&self) -> bool {
        !self.events.is_empty()
    }

    /// Plays the first event for some seconds, and returns those that it had no use for.
    pub fn advance(&mut self, time: f32, shared: &mut Shared) -> f32 {
        let Some(event) = self.events.front() else { return 0.0 };
        if self.clock == 0.0
            && let Some(effect) = self.effect(event)
        {
            shared.play(effect);
        }
        self.clock += time;
        let spare = self.clock - seconds(event);
        if let Some(event) = self.events.pop_front_if(|_| spare >= 0.0) {
            let [english, japanese] = Language::ALL.map(|language| self.message(&event, language));
            if let Some(((team, english), (_, japanese))) = english.zip(japanese) {
                self.messages.push_front((team, [english, japanese]));
            }
            self.messages.truncate(REMEMBERED);
            self.state.apply(&event);
            self.clock = 0.0;
        }
        spare
    }

    /// Skips to the end of what is queued.
    pub fn finish(&mut self, shared: &mut Shared) {
        while self.is_playing() {
            self.advance(f32::MAX, shared);
        }
    }

    /// The tile where things are happening.
    pub fn focus(&self) -> Option<Tile> {
        match self.events.front()? {
            Event::Moved { path, .. } => path.last().copied(),
            Event::Hit { unit, .. } => Some(self.state.unit(*unit).tile),
            Event::TurnBegan { team, .. } => self.state.army(*team).next().map(|unit| unit.tile),
            _ => None,
        }
    }

    fn effect(&self, event: &Event) -> Option<&'static str> {
        match *event {
            Event::Moved { ref path, .. } => (path.len() > 1).then_some("move"),
            Event::Hit { unit, damage, .. } => {
                Some(if damage == self.state.unit(unit).health { "destroy" } else { "hit" })
            }
            Event::Captured(_) => Some("upset"),
            Event::TurnBegan { .. } => Some("turn"),
            Event::Ended(_) => Some("victory"),
            _ => None,
        }
    }

    fn message(&self, event: &Event, language: Language) -> Option<(TeamId, String)> {
        let state = &self.state;
        let kind = |id| state.unit(id).kind.phrase(language);
        let ground = |id| state.board().terrain[state.unit(id).tile].phrase(language);
        let (subject, text) = match *event {
            Event::Hit { by, unit, damage, is_counter } => {
                let key = if damage == state.unit(unit).health {
                    "message-destroyed"
                } else if is_counter {
                    "message-counter"
                } else {
                    "message-hit"
                };
                (by, say!(language, key, by = kind(by), unit = kind(unit), damage))
            }
            Event::Besieged { unit, .. } => {
                (unit, say!(language, "message-besieged", unit = kind(unit), place = ground(unit)))
            }
            Event::Captured(unit) => {
                (unit, say!(language, "message-captured", unit = kind(unit), place = ground(unit)))
            }
            Event::Repaired { unit, health } => (unit, say!(language, "message-repaired", unit = kind(unit), health)),
            Event::TurnBegan { team, round } => {
                return Some((
                    team,
                    say!(language, "message-turn", round, team = state.board().forces[team.index()].name.get(language)),
                ));
            }
            Event::Moved { .. } | Event::Undone | Event::Ended(_) => return None,
        };
        Some((state.unit(subject).team, text))
    }

    /// Draws every unit, with the one that `ghost` names on another tile, and the present event.
    pub fn draw(&self, painter: &mut BoardPainter, ghost: Option<(UnitId, Tile)>) {
        let event = self.events.front();
        let state = &self.state;
        let done = event.map_or(0.0, |event| self.clock / seconds(event));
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
                    place(by)
                        + (place(target) - place(by)).normalize() * 0.25 * (1.0 - (done * 4.0 - 1.0).abs()).max(0.0),
                    1.0,
                ),
                Some(&Event::Hit { unit: id, damage, .. }) if id == unit.id && done > 0.25 => (
                    place(id) + Vec2::X * (done * 40.0).sin() * 0.08 * (1.0 - done),
                    if damage == unit.health { 1.0 - done } else { 1.0 },
                ),
                _ => (corner(ghost.filter(|&(id, _)| id == unit.id).map_or(unit.tile, |(_, tile)| tile)), 1.0),
            };
            let is_firing =
                matches!(event, Some(Event::Hit { by, unit: target, .. }) if [*by, *target].contains(&unit.id));
            painter.unit(&crate::tactics::Unit { is_spent: unit.is_spent && !is_firing, ..*unit }, at, opacity);
        }
        let (unit, text, colour) = match event {
            Some(&Event::Hit { by, unit, damage, .. }) => {
                let shot = painter.transform.apply(place(by).lerp(place(unit), (done * 4.0).min(1.0)) + 0.5);
                let flight = (done - 0.25).max(0.0);
                painter.sheet.disc(
                    shot,
                    (painter.transform.scale * (0.1 + flight * 0.7)).round(),
                    theme::GOLD.faded((1.0 - flight * 2.0).max(0.0)),
                );
                (unit, format!("−{damage}"), Colour::WHITE)
            }
            Some(&Event::Repaired { unit, health }) => {
                (unit, format!("+{health}"), crate::picture::board::health_colour(crate::tactics::FULL_HEALTH))
            }
            Some(&(Event::Besieged { unit, .. } | Event::Captured(unit))) => (unit, "★".into(), theme::GOLD),
            _ => return,
        };
        painter.sheet.text(
            &text,
            painter.transform.apply(place(unit) + vec2(0.5, 0.1 - done * 0.4)),
            Style::new(17.0).bold().halo().centred().colour(colour),
        );
    }
}
