//! A battle on the grid as a show: each event is a beat.

use super::battle_log::Message;
use super::playhead::{Playhead, Span};
use crate::tactics::{Battle, Event, Sight, State, Tile, Unit};
use crate::teams::TeamId;

/// How far through its beat a shot lands.
pub const IMPACT: f32 = 0.3;

/// One event, as the viewer sees and hears it.
#[derive(Clone, Debug)]
pub struct BattleBeat {
    /// What happens.
    pub event: Event,
    /// When.
    pub span: Span,
    /// The tile to keep in view.
    pub focus: Option<Tile>,
    /// The sound that it begins with, and the one at its [`IMPACT`].
    sounds: [Option<&'static str>; 2],
    message: Option<(TeamId, Message)>,
    /// A bit for each team that sees it happen.
    witnesses: u32,
}

impl BattleBeat {
    /// Whether a team sees it happen. With no team, everything is seen.
    pub fn is_seen_by(&self, viewer: Option<TeamId>) -> bool {
        viewer.is_none_or(|team| self.witnesses >> team.0 & 1 == 1)
    }
}

/// The start of one team's turn.
#[derive(Clone, Copy, Debug)]
pub struct BattleTurn {
    /// When it is.
    pub start: Playhead,
    /// How many commands came before it.
    #[cfg_attr(not(any(test, feature = "window")), expect(dead_code, reason = "only the window goes back"))]
    pub commands: usize,
    /// Whose it is.
    pub team: TeamId,
    /// Its round.
    pub round: u32,
}

impl BattleTurn {
    /// What announces it.
    pub fn message(&self) -> Message {
        Message::Turn(self.team, self.round)
    }
}

/// The beats of a battle so far. It only grows.
pub struct BattleShow {
    first: State,
    /// The state after the last beat.
    latest: State,
    beats: Vec<BattleBeat>,
    turns: Vec<BattleTurn>,
    commands: usize,
}

/// A battle as it stands when one of a show's beats begins.
#[derive(Clone)]
pub struct BattleCursor {
    state: State,
    /// How many beats have ended.
    ended: usize,
}

impl BattleShow {
    /// The show of a battle as far as it has got. What none of the `viewers` sees takes no time, unless there are none.
    pub fn of(battle: &Battle, viewers: &[TeamId]) -> Self {
        let mut replay = battle.at_start();
        let first = replay.state().clone();
        let mut show = Self { latest: first.clone(), first, beats: Vec::new(), turns: Vec::new(), commands: 0 };
        show.add(Event::TurnBegan { team: show.first.team(), round: 1 }, viewers);
        for &command in battle.commands() {
            show.extend(replay.command(command).expect("it was accepted before"), viewers);
        }
        show
    }

    /// Adds one command's events to the end.
    pub fn extend(&mut self, events: Vec<Event>, viewers: &[TeamId]) {
        self.commands += 1;
        for event in events {
            self.add(event, viewers);
        }
    }

    fn add(&mut self, event: Event, viewers: &[TeamId]) {
        let (state, start) = (&self.latest, self.end());
        let witnesses =
            state.board().teams().filter(|&team| is_witness(team, &event, state)).map(|team| 1 << team.0).sum();
        let (sounds, focus, message) = (sounds(&event, state), focus(&event, state), Message::of(&event, state));
        let mut beat =
            BattleBeat { span: Span { start, end: start + seconds(&event) }, event, focus, sounds, message, witnesses };
        if !viewers.is_empty() && !viewers.iter().any(|&team| beat.is_seen_by(Some(team))) {
            beat.span.end = start + INSTANT;
        }
        if let Event::TurnBegan { team, round } = beat.event {
            self.turns.push(BattleTurn { start, commands: self.commands, team, round });
        }
        self.latest.apply(&beat.event);
        self.beats.push(beat);
    }

    /// When the last beat ends.
    pub fn end(&self) -> Playhead {
        self.beats.last().map_or_default(|beat| beat.span.end)
    }

    /// The start of every turn. There is at least one.
    pub fn turns(&self) -> &[BattleTurn] {
        &self.turns
    }

    fn ended_by(&self, playhead: Playhead) -> usize {
        self.beats.partition_point(|beat| beat.span.end <= playhead)
    }

    /// The beat that is playing at a time, unless the last has ended.
    pub fn beat_at(&self, playhead: Playhead) -> Option<&BattleBeat> {
        self.beats.get(self.ended_by(playhead))
    }

    /// The beats that have ended by a time, latest first.
    pub fn beats_before(&self, playhead: Playhead) -> impl Iterator<Item = &BattleBeat> {
        self.beats[..self.ended_by(playhead)].iter().rev()
    }

    /// The sounds that a viewer hears from one time up to another, each with when it begins.
    pub fn sounds(
        &self,
        from: Playhead,
        to: Playhead,
        viewer: Option<TeamId>,
    ) -> impl Iterator<Item = (Playhead, &'static str)> {
        let beats = self.beats[self.ended_by(from)..].iter().take_while(move |beat| beat.span.start < to);
        let timed = |beat: &BattleBeat| {
            let times = [beat.span.start, beat.span.start + beat.span.seconds() * f64::from(IMPACT)];
            times.into_iter().zip(beat.sounds).filter_map(|(time, sound)| Some((time, sound?)))
        };
        beats
            .filter(move |beat| beat.is_seen_by(viewer))
            .flat_map(timed)
            .filter(move |(time, _)| (from..to).contains(time))
    }

    /// What a viewer has seen happen by a time, latest first, each with the team that it is told of.
    pub fn messages(&self, playhead: Playhead, viewer: Option<TeamId>) -> impl Iterator<Item = (TeamId, Message)> {
        self.beats_before(playhead).filter(move |beat| beat.is_seen_by(viewer)).filter_map(|beat| beat.message)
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

/// The seconds of a beat that shows nothing.
const INSTANT: f64 = 0.001;

fn seconds(event: &Event) -> f64 {
    match event {
        Event::Moved { path, .. } => 0.04 + 0.07 * (path.len() - 1) as f64,
        Event::TurnBegan { .. } => 0.9,
        Event::Hit { .. } | Event::Captured(_) | Event::Ambushed(_) | Event::Ended(_) => 0.6,
        Event::Besieged { .. } | Event::Built(..) | Event::Promoted(_) => 0.35,
        Event::Repaired { .. } | Event::Embarked { .. } => 0.2,
        Event::Undone | Event::Paid(_) => INSTANT,
    }
}

/// The unit that an event happens to, as it is beforehand.
fn subject(event: &Event, before: &State) -> Option<Unit> {
    match *event {
        Event::Moved { unit, .. }
        | Event::Hit { unit, .. }
        | Event::Besieged { unit, .. }
        | Event::Repaired { unit, .. }
        | Event::Embarked { unit, .. }
        | Event::Captured(unit)
        | Event::Ambushed(unit)
        | Event::Promoted(unit) => Some(*before.unit(unit)),
        Event::Built(tile, kind) => Some(Unit::new(before.next_id()?, kind, before.team(), tile)),
        Event::TurnBegan { .. } | Event::Paid(_) | Event::Undone | Event::Ended(_) => None,
    }
}

fn is_witness(team: TeamId, event: &Event, before: &State) -> bool {
    let Some(sight) = Sight::of(before, team) else { return true };
    match (event, subject(event, before)) {
        (Event::Paid(_), _) => before.is_friend(before.team(), team),
        (Event::Moved { path, .. }, Some(unit)) => {
            path.iter().any(|&tile| sight.sees(before, &Unit { tile, carrier: None, ..unit }))
        }
        (_, unit) => unit.is_none_or(|unit| sight.sees(before, &unit)),
    }
}

fn focus(event: &Event, before: &State) -> Option<Tile> {
    match event {
        Event::Moved { path, .. } => path.last().copied(),
        Event::Repaired { .. } => None,
        _ => subject(event, before).map(|unit| unit.tile),
    }
}

fn sounds(event: &Event, before: &State) -> [Option<&'static str>; 2] {
    let first = match *event {
        Event::Hit { unit, damage, .. } => {
            return ["shot", if damage == before.unit(unit).health { "destroy" } else { "hit" }].map(Some);
        }
        Event::Moved { ref path, .. } => (path.len() > 1).then_some("move"),
        Event::Besieged { .. } => Some("push"),
        Event::Captured(_) => Some("upset"),
        Event::Built(..) | Event::Embarked { .. } => Some("build"),
        Event::Ambushed(_) => Some("repel"),
        Event::Promoted(_) => Some("lead"),
        Event::TurnBegan { .. } => Some("turn"),
        Event::Ended(_) => Some("victory"),
        Event::Repaired { .. } | Event::Paid(_) | Event::Undone => None,
    };
    [first, None]
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::tactics::Board;

    fn played_out(board: &str) -> Battle {
        let mut battle = Battle::new(Board::find(board, 3).unwrap(), 3);
        battle.play_out();
        battle
    }

    #[test]
    fn a_cursor_shows_the_same_state_however_it_came_to_a_time() {
        let battle = played_out("generated-islands");
        let show = BattleShow::of(&battle, &[]);
        let turn = show.turns()[show.turns().len() / 2];
        let mut cursor = show.cursor();
        cursor.seek(&show, show.end());
        assert_eq!(cursor.state(), battle.state());
        cursor.seek(&show, turn.start);
        let tiles = |state: &State| state.units().map(|unit| unit.tile).collect_vec();
        assert_eq!(tiles(cursor.state()), tiles(battle.rewound(turn.commands).state()));
    }

    #[test]
    fn each_sound_is_heard_once_whatever_the_frame_rate() {
        let show = BattleShow::of(&played_out("generated"), &[]);
        let heard = |step: f64| {
            let times = (0..=(show.end().0 / step) as u32 + 1).map(|frame| Playhead(f64::from(frame) * step));
            times
                .tuple_windows()
                .flat_map(|(from, to)| show.sounds(from, to, None))
                .map(|(_, sound)| sound)
                .collect_vec()
        };
        assert_eq!(heard(0.016), heard(1.3));
        assert_eq!(heard(1.3).last(), Some(&"victory"));
    }

    #[test]
    fn what_the_fog_hides_is_neither_told_nor_heard_and_takes_no_time() {
        let viewer = TeamId(0);
        let show = BattleShow::of(&played_out("generated-fog"), &[viewer]);
        let [start, end] = [1, 2].map(|turn| show.turns()[turn].start);
        assert_eq!(show.sounds(start, end, Some(viewer)).map(|(_, sound)| sound).collect_vec(), ["turn"]);
        assert!(show.sounds(start, end, None).count() > 2 && end - start < 1.0);
        assert!(matches!(show.messages(end, Some(viewer)).next(), Some((_, Message::Turn(..)))));
    }
}
