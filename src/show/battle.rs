//! A battle on the grid as a show: each event is a beat.

use super::playhead::{Playhead, Span};
use crate::language::{Language, Phrase, say};
use crate::tactics::{Board, Event, Kind, State, Terrain, Tile};
use crate::teams::TeamId;

/// One event, as the viewer sees and hears it.
#[derive(Clone, Debug)]
pub struct BattleBeat {
    /// What happens.
    pub event: Event,
    /// When.
    pub span: Span,
    /// The name of the sound that it begins with.
    pub sound: Option<&'static str>,
    /// The tile to keep in view.
    pub focus: Option<Tile>,
    message: Option<(TeamId, Message)>,
}

/// A line of the battle's log, to be put into words in either language.
#[derive(Clone, Copy, Debug)]
pub enum Message {
    /// A translation key, and the striker, the struck and the damage.
    Blow(&'static str, [Kind; 2], u32),
    /// A translation key, and who works at capturing what.
    Capture(&'static str, Kind, Terrain),
    /// Who regained how much health.
    Repair(Kind, u32),
    /// Whose turn begins, in which round.
    Turn(TeamId, u32),
}

impl Message {
    /// The words.
    pub fn text(self, board: &Board, language: Language) -> String {
        match self {
            Self::Blow(key, [by, unit], damage) => {
                say!(language, key, by = by.phrase(language), unit = unit.phrase(language), damage)
            }
            Self::Capture(key, unit, place) => {
                say!(language, key, unit = unit.phrase(language), place = place.phrase(language))
            }
            Self::Repair(unit, health) => say!(language, "message-repaired", unit = unit.phrase(language), health),
            Self::Turn(team, round) => {
                say!(language, "message-turn", round, team = board.forces[team.index()].name.get(language))
            }
        }
    }
}

/// The beats of a battle so far. It only grows.
pub struct BattleShow {
    first: State,
    /// The state after the last beat.
    latest: State,
    beats: Vec<BattleBeat>,
}

/// A battle as it stands when one of a show's beats begins.
#[derive(Clone)]
pub struct BattleCursor {
    state: State,
    /// How many beats have ended.
    ended: usize,
}

impl BattleShow {
    /// A show that starts from a state.
    pub fn new(state: &State) -> Self {
        Self { first: state.clone(), latest: state.clone(), beats: Vec::new() }
    }

    /// Adds events to the end.
    pub fn extend(&mut self, events: Vec<Event>) {
        for event in events {
            let state = &self.latest;
            let span = Span { start: self.end(), end: self.end() + seconds(&event) };
            let (sound, focus, message) = (sound(&event, state), focus(&event, state), message(&event, state));
            self.latest.apply(&event);
            self.beats.push(BattleBeat { event, span, sound, focus, message });
        }
    }

    /// When the last beat ends.
    pub fn end(&self) -> Playhead {
        self.beats.last().map_or_default(|beat| beat.span.end)
    }

    fn ended_by(&self, playhead: Playhead) -> usize {
        self.beats.partition_point(|beat| beat.span.end <= playhead)
    }

    /// The beat that is playing at a time, unless the last has ended.
    pub fn beat_at(&self, playhead: Playhead) -> Option<&BattleBeat> {
        self.beats.get(self.ended_by(playhead))
    }

    /// The sounds that begin from one time up to another.
    pub fn sounds(&self, from: Playhead, to: Playhead) -> impl Iterator<Item = &'static str> {
        let beats = self.beats[self.ended_by(from)..].iter().take_while(move |beat| beat.span.start < to);
        beats.filter(move |beat| beat.span.start >= from).filter_map(|beat| beat.sound)
    }

    /// What has happened by a time, latest first, each with the team that it is told of.
    pub fn messages(&self, playhead: Playhead) -> impl Iterator<Item = (TeamId, Message)> {
        self.beats[..self.ended_by(playhead)].iter().rev().filter_map(|beat| beat.message)
    }

    /// A cursor at the start.
    pub fn cursor(&self) -> BattleCursor {
        BattleCursor { state: self.first.clone(), ended: 0 }
    }
}

impl BattleCursor {
    /// How the battle stands.
    pub fn state(&self) -> &State {
        &self.state
    }

    /// Moves to the start of the beat that is playing at a time.
    pub fn seek(&mut self, show: &BattleShow, playhead: Playhead) {
        let ended = show.ended_by(playhead);
        if ended < self.ended {
            *self = show.cursor();
        }
        for beat in &show.beats[self.ended..ended] {
            self.state.apply(&beat.event);
        }
        self.ended = ended;
    }
}

fn seconds(event: &Event) -> f64 {
    match event {
        Event::Moved { path, .. } => 0.06 + 0.07 * (path.len() - 1) as f64,
        Event::Hit { .. } | Event::Captured(_) | Event::Ended(_) => 0.5,
        Event::Besieged { .. } | Event::Repaired { .. } | Event::TurnBegan { .. } => 0.3,
        Event::Undone => 0.02,
    }
}

fn focus(event: &Event, before: &State) -> Option<Tile> {
    match event {
        Event::Moved { path, .. } => path.last().copied(),
        Event::Hit { unit, .. } => Some(before.unit(*unit).tile),
        Event::TurnBegan { team, .. } => before.army(*team).next().map(|unit| unit.tile),
        _ => None,
    }
}

fn sound(event: &Event, before: &State) -> Option<&'static str> {
    match *event {
        Event::Moved { ref path, .. } => (path.len() > 1).then_some("move"),
        Event::Hit { unit, damage, .. } => Some(if damage == before.unit(unit).health { "destroy" } else { "hit" }),
        Event::Captured(_) => Some("upset"),
        Event::TurnBegan { .. } => Some("turn"),
        Event::Ended(_) => Some("victory"),
        _ => None,
    }
}

fn message(event: &Event, before: &State) -> Option<(TeamId, Message)> {
    let kind = |id| before.unit(id).kind;
    let capture = |key, id| (id, Message::Capture(key, kind(id), before.board().terrain[before.unit(id).tile]));
    let (subject, message) = match *event {
        Event::Hit { by, unit, damage, is_counter } => {
            let key = if damage == before.unit(unit).health {
                "message-destroyed"
            } else if is_counter {
                "message-counter"
            } else {
                "message-hit"
            };
            (by, Message::Blow(key, [by, unit].map(kind), damage))
        }
        Event::Besieged { unit, .. } => capture("message-besieged", unit),
        Event::Captured(unit) => capture("message-captured", unit),
        Event::Repaired { unit, health } => (unit, Message::Repair(kind(unit), health)),
        Event::TurnBegan { team, round } => return Some((team, Message::Turn(team, round))),
        Event::Moved { .. } | Event::Undone | Event::Ended(_) => return None,
    };
    Some((before.unit(subject).team, message))
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::tactics::Battle;

    fn played_out() -> (BattleShow, Battle) {
        let mut battle = Battle::new(Board::generated(3), 3);
        let mut show = BattleShow::new(battle.state());
        while let Some(command) = battle.cpu_command() {
            show.extend(battle.command(command).unwrap());
        }
        (show, battle)
    }

    #[test]
    fn a_cursor_shows_the_same_state_however_it_came_to_a_time() {
        let (show, battle) = played_out();
        let units = |state: &State| state.units().map(|unit| (unit.tile, unit.health)).collect_vec();
        let middle = Playhead(show.end().0 / 2.0);
        let (mut straight, mut back) = (show.cursor(), show.cursor());
        straight.seek(&show, middle);
        back.seek(&show, show.end());
        assert!(units(back.state()) == units(battle.state()) && units(back.state()) != units(straight.state()));
        back.seek(&show, middle);
        assert_eq!(units(back.state()), units(straight.state()));
    }

    #[test]
    fn each_sound_is_heard_once_whatever_the_frame_rate() {
        let (show, _) = played_out();
        let heard = |step: f64| {
            let times = (0..=(show.end().0 / step) as u32 + 1).map(|frame| Playhead(f64::from(frame) * step));
            times.tuple_windows().flat_map(|(from, to)| show.sounds(from, to)).collect_vec()
        };
        assert_eq!(heard(0.016), heard(1.3));
        assert_eq!(heard(1.3).last(), Some(&"victory"));
    }
}
