//! How the battle screen moves through time: commands, the CPU's turns, the playhead and going back.

use super::camera::BoardCamera;
use super::selection::Selection;
use super::state::{BattleScene, Dialog, Origin};
use crate::game::battle::Move;
use crate::show::{BattleShow, Playhead};
use crate::tactics::{Battle, Command, Control, Event, Level, Mission};
use crate::teams::TeamId;
use crate::window::autosave::Autosave;
use crate::window::playback::Playback;
use crate::window::shared::Shared;
use crate::window::task::Task;

/// The teams that people command.
fn people(battle: &Battle) -> Vec<TeamId> {
    battle.state().board().teams().filter(|team| battle.controls[team.index()] == Control::Human).collect()
}

impl BattleScene {
    /// The screen of a battle by itself, which came from a file or is to go to one.
    pub fn own(battle: Battle, file: Option<std::path::PathBuf>, is_kept: bool, shared: &mut Shared) -> Self {
        let saves = Autosave::new(&battle, file, shared).into();
        Self::new(battle, Origin::Own { saves, is_kept }, shared)
    }

    pub fn new(battle: Battle, origin: Origin, shared: &mut Shared) -> Self {
        let (state, language) = (battle.state(), shared.language);
        let board = state.board();
        let names = board
            .forces
            .iter()
            .map(|force| &force.name)
            .chain([&board.title])
            .chain(&board.brief)
            .chain(board.places.values());
        shared.prepare_fonts(names.clone().map(|name| name.get(language.other())));
        shared.check_fonts(names.map(|name| name.get(language)));
        let (people, selection) = (people(&battle), Selection::new(state));
        let show = BattleShow::of(&battle, &people);
        let is_fresh = battle.commands().is_empty();
        let mut scene = Self {
            cursor: show.cursor(),
            camera: BoardCamera::new(board.terrain.size(), selection.cursor),
            playback: Playback::default(),
            is_playing: true,
            is_rewound: false,
            // Where two people share a screen, either may have opened a save, so the curtain comes first.
            seated: people.first().copied().filter(|_| is_fresh || people.len() == 1),
            thinking: Task::default(),
            dialog: (!people.is_empty() && state.outcome().is_none()).then_some(Dialog::Briefing),
            has_shown_result: false,
            show,
            selection,
            battle,
            origin,
        };
        if !is_fresh {
            scene.jump(scene.show.end());
        }
        scene
    }

    /// The team whose eyes the board is seen with, unless nothing is hidden from the people who are there.
    pub(super) fn viewer(&self) -> Option<TeamId> {
        let people = people(&self.battle);
        let is_hidden = self.battle.state().board().has_fog && self.cursor.state().outcome().is_none();
        self.seated.filter(|team| people.contains(team)).or(people.first().copied()).filter(|_| is_hidden)
    }

    /// The person whose turn it is, if the board must be hidden until they have taken the seat.
    pub(super) fn awaited(&self) -> Option<TeamId> {
        let (state, people) = (self.battle.state(), people(&self.battle));
        let has_secrets = state.board().has_fog && people.iter().any(|&other| !state.is_friend(state.team(), other));
        let is_due = people.contains(&state.team()) && state.outcome().is_none() && !self.is_animating();
        Some(state.team()).filter(|&team| has_secrets && is_due && self.seated != Some(team))
    }

    /// Whether the screen waits for a person's order.
    pub(super) fn is_commanded(&self) -> bool {
        let is_due = self.battle.control() == Control::Human && self.battle.state().outcome().is_none();
        is_due && !self.is_animating() && self.awaited().is_none()
    }

    /// Whether the turn on the screen, which may be behind the battle itself, is a person's and the present one.
    pub(super) fn shows_a_persons_turn(&self) -> bool {
        let team = self.show.turns()[self.shown_turn()].team;
        !self.is_rewound && self.battle.controls[team.index()] == Control::Human
    }

    pub(super) fn is_cpus_turn(&self) -> bool {
        self.battle.control() != Control::Human && self.battle.state().outcome().is_none()
    }

    /// Whether some event has yet to be shown to its end.
    pub(super) fn is_animating(&self) -> bool {
        self.playback.playhead < self.show.end()
    }

    /// Puts the playhead at a time, in silence.
    fn jump(&mut self, to: Playhead) {
        self.playback.playhead = to.min(self.show.end());
        self.cursor.seek(&self.show, self.playback.playhead);
        if self.is_rewound && !self.is_animating() {
            (self.is_rewound, self.is_playing) = (false, true);
        }
    }

    pub(super) fn skip_animation(&mut self) {
        self.jump(self.show.end());
    }

    /// Moves on by some seconds.
    pub(super) fn advance(&mut self, seconds: f32, shared: &mut Shared) {
        let from = self.playback.playhead;
        if self.is_playing || !self.is_rewound {
            self.playback.advance(seconds);
        }
        if self.is_playing && !self.is_rewound {
            while self.is_cpus_turn() && self.cpu_acts_if_ready() {}
        }
        for (_, sound) in self.show.sounds(from, self.playback.playhead, self.viewer()) {
            shared.play(sound);
        }
        self.jump(self.playback.playhead);
        let beat = self.show.beat_at(self.playback.playhead).filter(|beat| beat.is_seen_by(self.viewer()));
        if let Some(tile) = beat.and_then(|beat| beat.focus).filter(|_| from < self.playback.playhead) {
            self.camera.look_at(tile);
        }
        if self.cursor.state().outcome().is_some() && !std::mem::replace(&mut self.has_shown_result, true) {
            self.dialog = Some(Dialog::Result);
        }
    }

    /// Makes the CPU's next command once the last has been shown, and returns whether it did. `expert` thinks on
    /// another thread meanwhile.
    fn cpu_acts_if_ready(&mut self) -> bool {
        let count = self.battle.commands().len();
        let is_expert = self.battle.control() == Control::Cpu(Level::Expert);
        if is_expert && !self.thinking.is_running() {
            let battle = self.battle.clone();
            self.thinking = Task::start(move || (count, battle.cpu_command()));
        }
        if self.is_animating() {
            return false;
        }
        let command = if is_expert {
            self.thinking.poll().filter(|&(before, _)| before == count).and_then(|(_, command)| command)
        } else {
            self.battle.cpu_command()
        };
        command.inspect(|&command| self.issue(command)).is_some()
    }

    /// Plays one CPU unit's action and any changes of turn on the way to it, or in the past, goes on a turn.
    pub(super) fn step(&mut self) {
        if self.is_rewound {
            return self.go_to_turn(self.shown_turn() + 1);
        }
        self.skip_animation();
        while let Some(command) = self.is_cpus_turn().then(|| self.battle.cpu_command()).flatten() {
            self.issue(command);
            if command != Command::EndTurn {
                break;
            }
        }
    }

    /// Lets the CPU fight the rest at once, and shows the result.
    pub(super) fn play_out(&mut self) {
        while let Some(command) = self.battle.cpu_command() {
            self.issue(command);
        }
        self.skip_animation();
    }

    /// Makes the move that is shown, for a person who has gone on to something else. It can still be undone.
    pub(super) fn keep_move(&mut self) {
        if let Some(command) = self.selection.pending() {
            self.issue(command);
        }
    }

    pub(super) fn issue(&mut self, command: Command) {
        if command == Command::EndTurn {
            self.keep_move();
        }
        let is_persons = self.battle.control() == Control::Human;
        let Ok(events) = self.battle.command(command) else { return };
        if let Origin::Campaign(session) = &self.origin
            && let Some(battle) = session.borrow_mut().game.battle_mut()
        {
            battle.play(Move::Field(command));
        }
        let (start, ghost) = (self.show.end(), self.selection.ghost());
        self.selection.clear();
        self.show.extend(events, &people(&self.battle));
        // The unit has been standing where it was sent, so it does not walk there again.
        if let Some(beat) = self.show.beat_at(start)
            && let Event::Moved { unit, path } = &beat.event
            && ghost == path.last().map(|&tile| (*unit, tile))
        {
            self.jump(beat.span.end);
        }
        if let (true, Command::Act(unit, ..)) = (is_persons, command) {
            self.selection.select_passenger_of(unit, &self.battle.state().seen_by(self.battle.state().team()));
        }
    }

    /// The place among the show's turns of the one that is on the screen.
    pub(super) fn shown_turn(&self) -> usize {
        self.show.turns().partition_point(|turn| turn.start < self.playback.playhead).saturating_sub(1)
    }

    /// When a turn's banner is over.
    fn after_banner(&self, turn: usize) -> Playhead {
        let banner = self.show.turns().get(turn).and_then(|turn| self.show.beat_at(turn.start));
        banner.map_or(self.show.end(), |banner| banner.span.end)
    }

    /// Shows the start of a turn, or past the last, the present.
    pub(super) fn go_to_turn(&mut self, turn: usize) {
        self.selection.clear();
        (self.is_rewound, self.is_playing) = (true, false);
        self.jump(self.after_banner(turn));
    }

    /// Goes back to the start of the turn, or if nothing has been done in it yet, to that of the turn before.
    pub(super) fn go_back(&mut self) {
        let turn = self.shown_turn();
        let has_commands = self.show.turns()[turn].commands < self.battle.commands().len();
        let has_begun = has_commands && self.playback.playhead > self.after_banner(turn);
        self.go_to_turn(if has_begun { turn } else { turn.saturating_sub(1) });
    }

    /// Plays on from the start of the turn that is shown. What came after stays among the autosaves.
    pub(super) fn play_from_here(&mut self, shared: &mut Shared) {
        let earlier = self.battle.rewound(self.show.turns()[self.shown_turn()].commands);
        match &mut self.origin {
            Origin::Own { saves, is_kept } => {
                let file = saves.file.clone().filter(|_| *is_kept);
                if !saves.branch(&mut self.battle, earlier, shared) {
                    return;
                }
                saves.file = file;
            }
            Origin::Editor => self.battle = earlier,
            Origin::Campaign(_) => return,
        }
        self.show = BattleShow::of(&self.battle, &people(&self.battle));
        (self.cursor, self.thinking, self.has_shown_result) = (self.show.cursor(), Task::default(), false);
        self.skip_animation();
    }

    /// Remembers a mission's grade, once it is won.
    pub(super) fn record_stars(&self, shared: &mut Shared) {
        let stars = |mission: Mission| (mission.name(), mission.stars(self.battle.state()));
        if let Some((name, stars)) = self.battle.mission.map(stars).filter(|&(_, stars)| stars > 0) {
            let best = shared.settings.missions.entry(name.into()).or_default();
            *best = stars.max(*best);
        }
    }
}
