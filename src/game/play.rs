//! A game: a timeline, the cursor that is shown, and the viewer's choices.

use std::path::Path;
use std::sync::Arc;

#[cfg(any(test, feature = "window"))]
use super::battle::Battle;
use super::battle::Settlement;
use super::choices::{Choices, Player};
use super::cursor::Cursor;
use super::figures::Figures;
#[cfg(feature = "window")]
use super::forecast::Forecaster;
use super::recorder::Step;
use super::save::{self, Archive, Extent, Opened, SaveError, SaveFault, Saveable, Snapshot};
use super::timeline::Timeline;
use super::turn::Turn;
use super::unwatched::Unwatched;
use super::words::Narrator;
use crate::campaign::{Campaign, Command, Difficulty, Event, Odds, Outcome, RealmId, Refusal, Setup, State};
use crate::language::Language;
use crate::map::RegionId;

/// A campaign with its history. It shows one turn, which is the latest unless [`seek`](Self::seek) says otherwise.
#[derive(Clone, Debug)]
pub struct Game {
    timeline: Timeline,
    cursor: Cursor,
    archive: Archive,
    /// The town that the viewer follows.
    pub followed: Option<RegionId>,
    /// The realm that a person commands.
    pub player: Option<Player>,
    /// How much the rules help that realm.
    pub difficulty: Difficulty,
    /// How battles between CPU realms are settled.
    pub(crate) battles: Settlement,
}

impl Game {
    /// A game before its first turn.
    pub fn new(setup: impl Into<Arc<Setup>>, seed: u64) -> Self {
        let setup = setup.into().for_seed(seed);
        let choices = Choices { difficulty: Difficulty::usual(&setup.rules), ..Choices::default() };
        Self::join(Timeline::new(setup, seed), choices, Archive::default())
    }

    fn join(timeline: Timeline, Choices { followed, player, battles, difficulty }: Choices, archive: Archive) -> Self {
        Self { cursor: Cursor::latest(&timeline), timeline, archive, followed, player, difficulty, battles }
    }

    fn choices(&self) -> Choices {
        Choices { followed: self.followed, player: self.player, battles: self.battles, difficulty: self.difficulty }
    }

    /// A game with this one's setup and choices, and another timeline.
    #[cfg(any(test, feature = "window"))]
    fn with_timeline(&self, timeline: Timeline) -> Self {
        Self::join(timeline, self.choices(), self.archive.setup_only())
    }

    /// What a new game like this one can keep of its archive.
    #[cfg(any(test, feature = "window"))]
    fn fresh_archive(&self) -> Archive {
        if self.setup().draws_homes() { Archive::default() } else { self.archive.setup_only() }
    }

    /// A new game like this one, with other dice or the same.
    #[cfg(any(test, feature = "window"))]
    pub(crate) fn again(&self, seed: u64) -> Self {
        Self::join(Timeline::new(self.setup().clone().for_seed(seed), seed), self.choices(), self.fresh_archive())
    }

    /// The map, rules and sides.
    pub fn setup(&self) -> &Arc<Setup> {
        self.state().setup()
    }

    /// The seed of the dice.
    pub fn seed(&self) -> u64 {
        self.timeline.recorder().seed()
    }

    /// How the campaign stands after its latest event, whichever turn is shown.
    pub(crate) fn state(&self) -> &State {
        self.timeline.state()
    }

    /// The regions that the realm whose turn it is may attack.
    pub fn targets(&self) -> impl Iterator<Item = RegionId> {
        self.state().targets()
    }

    /// Its events and turns.
    pub(crate) fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    /// Every finished turn.
    pub fn turns(&self) -> &[Turn] {
        self.timeline.turns()
    }

    /// Its length so far, and its seed.
    pub(crate) fn figures(&self) -> Figures {
        self.timeline.recorder().figures()
    }

    /// How the campaign ended, if it has.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.state().outcome()
    }

    /// The realm that holds a region after the turn that is shown.
    pub fn owner(&self, region: RegionId) -> RealmId {
        self.cursor.owner(region)
    }

    /// The map after the turn that is shown.
    pub(crate) fn cursor(&self) -> &Cursor {
        &self.cursor
    }

    /// A narrator for the turn that is shown.
    pub fn narrator(&self, language: Language) -> Narrator<'_> {
        Narrator { cursor: &self.cursor, language }
    }

    /// Whether a cursor is after the latest finished turn.
    pub(crate) fn is_latest(&self, cursor: &Cursor) -> bool {
        cursor.turn() == self.timeline.latest()
    }

    /// The turn that led to a cursor.
    pub(crate) fn turn_before(&self, cursor: &Cursor) -> Option<&Turn> {
        self.timeline.turn(cursor.turn())
    }

    /// The turn that waits for a player or a battle, unless an earlier one is shown.
    #[cfg(feature = "window")]
    pub(crate) fn open_turn(&self) -> Option<&Turn> {
        self.timeline.recorder().open_turn().filter(|_| self.is_latest(&self.cursor))
    }

    /// How the campaign ended, if it had by a cursor's turn.
    pub(crate) fn outcome_at(&self, cursor: &Cursor) -> Option<&Outcome> {
        self.outcome().filter(|_| self.is_latest(cursor))
    }

    /// Shows an earlier or later turn, as far as the latest.
    pub fn seek(&mut self, turn: u32) {
        self.cursor.seek(&self.timeline, turn);
    }

    /// Shows the next turn, playing it if it is new.
    pub fn step(&mut self) -> Step {
        let step = if self.is_latest(&self.cursor) { self.timeline.play_turn(self.choices()) } else { Step::Played };
        self.seek(self.cursor.turn() + 1);
        step
    }

    /// Plays on with the CPU commanding every realm and fighting every battle, up to a turn or the end.
    pub fn play_to(&mut self, turn: u32) {
        while self.timeline.latest() < turn && self.timeline.play_cpu_turn(self.choices()) == Step::Played {}
        self.seek(turn.max(self.cursor.turn()));
    }

    /// The turns that the CPU plays from the latest on. The turns so far are dropped, to save memory.
    pub(crate) fn unwatched(self) -> Unwatched {
        Unwatched { choices: self.choices(), recorder: self.timeline.into_recorder(), archive: self.archive }
    }

    /// Whether the player commands a realm.
    pub(crate) fn commands(&self, realm: RealmId) -> bool {
        self.choices().commanded() == Some(realm)
    }

    /// Whether the engine would carry out a command after the latest event.
    #[cfg(feature = "window")]
    pub(crate) fn allows(&self, command: &Command) -> bool {
        self.timeline.recorder().campaign().allows(command)
    }

    /// Gives the engine a command. It is refused while an earlier turn is shown.
    pub fn command(&mut self, command: Command) -> Result<(), Refusal> {
        if !self.is_latest(&self.cursor) {
            return Err(Refusal::NotNow);
        }
        self.timeline.command(command)?;
        self.seek(u32::MAX);
        Ok(())
    }

    /// The battle that the latest turn waits for.
    #[cfg(any(test, feature = "window"))]
    pub(crate) fn battle(&self) -> Option<&Battle> {
        self.timeline.recorder().battle.as_ref()
    }

    /// The same, to fight it. Once it is over, [`step`](Self::step) takes its verdict to the campaign.
    #[cfg(any(test, feature = "window"))]
    pub(crate) fn battle_mut(&mut self) -> Option<&mut Battle> {
        self.timeline.recorder_mut().battle.as_mut()
    }

    /// Lets the CPU fight the rest of the battle under way.
    #[cfg(feature = "window")]
    pub(crate) fn fight_out(&mut self) {
        if let Some(battle) = self.battle_mut() {
            battle.play_out();
        }
    }

    /// Where the events of the turn that is shown end in the log.
    #[cfg(any(test, feature = "window"))]
    fn events_shown(&self) -> usize {
        self.turn_before(&self.cursor).map_or(0, |turn| turn.events.end)
    }

    /// The game as it was just after the turn that is shown, free to go another way.
    #[cfg(any(test, feature = "window"))]
    pub(crate) fn branch(&self) -> Self {
        self.with_timeline(self.timeline.of_events(self.timeline.recorder().log().between(0..self.events_shown())))
    }

    /// The game as it was when the attack that is shown was declared, with a field battle to settle it.
    #[cfg(feature = "window")]
    pub(crate) fn refought(&self) -> Option<Self> {
        let turn = self.turn_before(&self.cursor).filter(|turn| turn.odds().is_some())?;
        let log = self.timeline.recorder().log();
        let unsettled = log.between(turn.events.clone()).take_while(|event| !matches!(event, Event::Settled { .. }));
        let mut timeline = self.timeline.of_events(log.between(0..turn.events.start).chain(unsettled));
        timeline.recorder_mut().start_battle(Settlement::Field, self.choices(), []);
        Some(self.with_timeline(timeline))
    }

    /// Asks for a forecast from the turn that is shown.
    #[cfg(feature = "window")]
    pub(crate) fn forecast(&self, forecaster: &mut Forecaster) {
        let recorder = self.timeline.recorder();
        if self.is_latest(&self.cursor) {
            let campaign = recorder.campaign().clone();
            return forecaster.ask(Box::new(|| campaign));
        }
        let (setup, seed, log, end) = (self.setup().clone(), self.seed(), recorder.log().clone(), self.events_shown());
        forecaster.ask(Box::new(move || {
            let mut campaign = Campaign::new(setup, seed);
            replay(&mut campaign, log.between(0..end));
            campaign
        }));
    }

    /// The odds after each of some turns, which are in order, from so many runs each. A season is told with none,
    /// since until its last weeks any side may end with any land.
    pub(crate) fn odds_after(&self, turns: &[u32], runs: u64) -> Vec<Odds> {
        if self.setup().season().is_some() {
            return Vec::new();
        }
        let mut campaign = Campaign::new(self.setup().clone(), self.seed());
        let mut replayed = 0;
        let odds = turns.iter().map(|&turn| {
            let end = self.timeline.turn(turn).map_or(0, |turn| turn.events.end);
            replay(&mut campaign, self.timeline.recorder().log().between(replayed..end));
            replayed = end;
            Odds::simulate(&campaign, campaign.forecast_seed(), runs, |_| {})
        });
        odds.collect()
    }

    /// Everything that a save holds.
    pub(crate) fn snapshot(&self) -> Snapshot {
        Snapshot::new(self.timeline.recorder(), &self.archive, self.choices(), self.cursor.turn())
    }

    /// Writes a save. Whatever happens, the file holds all of the old save or all of the new.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), SaveError> {
        self.snapshot().write(path.as_ref())
    }

    /// Reads a save, and never changes it.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, SaveError> {
        save::open(path.as_ref(), Extent::Whole).map(Self::opened)
    }

    /// Reads only a save's [latest turns](super::RECENT_TURNS), in a time that does not grow with its history.
    /// The game can be shown, played on and saved whole, but it cannot branch or tell its story.
    pub(crate) fn open_latest(path: &Path) -> Result<Self, SaveError> {
        save::open(path, Extent::Latest).map(Self::opened)
    }

    /// Reads a save that is in memory.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, SaveFault> {
        save::read(bytes, Extent::Whole).map(Self::opened)
    }

    /// Reads the latest turns of a save that is in memory, in a time that does not grow with its history.
    /// [`turns`](Self::turns) lacks the earlier ones, but the game can be played on and saved whole.
    pub fn latest_from_bytes(bytes: &[u8]) -> Result<Self, SaveFault> {
        save::read(bytes, Extent::Latest).map(Self::opened)
    }

    fn opened(Opened { timeline, choices, archive, shown }: Opened) -> Self {
        let mut game = Self::join(timeline, choices, archive);
        game.seek(shown);
        game
    }
}

/// Applies some of a game's own events to a campaign that has had all those before them.
fn replay(campaign: &mut Campaign, events: impl Iterator<Item = Event>) {
    for event in events {
        campaign.replay(event, &mut |_, _| {}).expect("a game's own events replay");
    }
}
