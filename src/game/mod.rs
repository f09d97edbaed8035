//! A game in progress: its history, the turn on the screen, its pacing and its saves.
//!
//! The campaign only goes forward. A [`Game`] keeps its events, so any earlier turn can be shown,
//! and play can start again from there.

pub mod battle;
mod colour;
mod forecast;
mod history;
mod livery;
mod log;
mod moment;
mod opening;
mod pacing;
mod palette;
mod record;
mod report;
pub mod save;
mod standings;
mod story;
#[cfg(test)]
mod tests;
mod turn;
mod unwatched;
mod words;

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};

pub(crate) use colour::Colour;
pub(crate) use forecast::Forecaster;
pub(crate) use history::Sample;
pub use moment::Moment;
pub use opening::Opening;
pub(crate) use palette::{HUES, SHADES};
pub use report::Chapter;
pub use standings::Side;
pub use story::{Career, Story};
pub use turn::{Action, Change, Clash, Turn};
pub(crate) use unwatched::Unwatched;
pub use words::{Figures, Narrator};

use self::battle::{Battle, Settlement};
use self::history::History;
use self::record::Record;
use crate::campaign::{Campaign, Command, Event, Outcome, Phase, RealmId, Refusal, Setup, State};
use crate::language::Language;
use crate::map::RegionId;

/// The realm that a person commands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// The realm.
    pub realm: RealmId,
    /// How its battles are settled.
    pub battles: Settlement,
}

/// What came of asking for the next turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// It is on the screen.
    Played,
    /// It is the player's, who must give an order.
    AwaitsOrders,
    /// It has a battle that must be fought out.
    AwaitsBattle,
    /// There is none.
    Over,
}

/// A campaign with its history. It shows one turn, which is the latest unless [`seek`](Self::seek) says otherwise.
#[derive(Clone, Debug)]
pub struct Game {
    campaign: Campaign,
    record: Record,
    history: History,
    moment: Moment,
    battle: Option<Battle>,
    packed_setup: Arc<OnceLock<Vec<u8>>>,
    /// The town that the viewer follows.
    pub followed: Option<RegionId>,
    /// The realm that a person commands.
    #[doc(hidden)]
    pub player: Option<Player>,
    /// How battles between CPU realms are settled.
    pub(crate) battles: Settlement,
}

impl Game {
    /// A game before its first turn.
    pub fn new(setup: impl Into<Arc<Setup>>, seed: u64) -> Self {
        let setup = setup.into();
        let campaign = Campaign::new(setup.clone(), seed);
        let history = History::new(campaign.state());
        let moment = Moment::first(setup, history.liveries().to_vec());
        Self {
            campaign,
            record: Record::default(),
            history,
            moment,
            battle: None,
            packed_setup: Arc::default(),
            followed: None,
            player: None,
            battles: Settlement::Dice,
        }
    }

    /// A new game like this one, with other dice or the same.
    pub(crate) fn again(&self, seed: u64) -> Self {
        self.handed_down(Self::new(self.setup().clone(), seed))
    }

    /// Another game of the same setup, with this one's viewer and player.
    fn handed_down(&self, heir: Self) -> Self {
        Self {
            packed_setup: self.packed_setup.clone(),
            followed: self.followed,
            player: self.player,
            battles: self.battles,
            ..heir
        }
    }

    fn replayed(setup: Arc<Setup>, seed: u64, events: impl IntoIterator<Item = Event>) -> Result<Self, Refusal> {
        let mut game = Self::new(setup, seed);
        game.record.replay(&mut game.campaign, events, |turn, state| game.history.add(turn, state))?;
        game.seek(u32::MAX);
        Ok(game)
    }

    /// The map, rules and sides.
    pub fn setup(&self) -> &Arc<Setup> {
        self.state().setup()
    }

    /// The seed of the dice.
    pub fn seed(&self) -> u64 {
        self.campaign.seed()
    }

    /// How the campaign stands after its latest event, whichever turn is shown.
    #[doc(hidden)]
    pub fn state(&self) -> &State {
        self.campaign.state()
    }

    /// Every finished turn.
    pub fn turns(&self) -> &[Turn] {
        &self.history.turns
    }

    /// Its length so far, and its seed.
    pub(crate) fn figures(&self) -> Figures {
        Figures { turns: self.record.turns, rounds: self.record.rounds, seed: self.seed() }
    }

    /// The territory chart's samples.
    pub(crate) fn samples(&self) -> &[Sample] {
        &self.history.samples
    }

    /// How the campaign ended, if it has.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.state().outcome()
    }

    /// The realm that holds a region after the turn that is shown.
    pub fn owner(&self, region: RegionId) -> RealmId {
        self.moment.owner(region)
    }

    /// The map after the turn that is shown.
    pub(crate) fn moment(&self) -> &Moment {
        &self.moment
    }

    /// A narrator for the turn that is shown.
    pub fn narrator(&self, language: Language) -> Narrator<'_> {
        Narrator { moment: &self.moment, language }
    }

    /// Whether a moment is after the latest finished turn.
    pub(crate) fn is_latest(&self, moment: &Moment) -> bool {
        moment.turn() as usize == self.turns().len()
    }

    /// The turn that led to a moment.
    pub(crate) fn turn_before(&self, moment: &Moment) -> Option<&Turn> {
        self.turns().get(moment.turn().checked_sub(1)? as usize)
    }

    /// The viewing time at normal speed up to the end of a turn, or of the latest.
    pub(crate) fn time_after(&self, turn: u32) -> f64 {
        self.turns()[..self.turns().len().min(turn as usize)].last().map_or(0.0, |turn| turn.ends_at)
    }

    /// The turn that waits for a player or a battle, unless an earlier one is shown.
    pub(crate) fn open_turn(&self) -> Option<&Turn> {
        self.record.open.as_ref().filter(|_| self.is_latest(&self.moment))
    }

    /// How the campaign ended, if it had by a moment.
    pub(crate) fn outcome_at(&self, moment: &Moment) -> Option<&Outcome> {
        self.state().outcome().filter(|_| self.is_latest(moment))
    }

    /// Shows an earlier or later turn, as far as the latest.
    pub fn seek(&mut self, turn: u32) {
        self.moment.seek(&self.history.turns, turn);
    }

    /// Shows the next turn, playing it if it is new.
    #[doc(hidden)]
    pub fn step(&mut self) -> Step {
        let shown = self.moment.turn();
        self.seek(shown + 1);
        while self.moment.turn() == shown {
            match self.next_command() {
                Ok(command) => self.command(command).expect("the CPU's commands are in order"),
                Err(halt) => return halt,
            }
        }
        Step::Played
    }

    /// What the CPU or a finished battle says next, or else why nobody can say.
    fn next_command(&mut self) -> Result<Command, Step> {
        match self.state().phase() {
            Phase::Choosing(actor) if self.commands(actor) => Err(Step::AwaitsOrders),
            Phase::Fighting(attack) => self.verdict(attack).ok_or(Step::AwaitsBattle),
            _ => self.campaign.cpu_command().ok_or(Step::Over),
        }
    }

    /// Plays on with the CPU in every seat and fighting every battle, up to a turn or the end.
    pub fn play_to(&mut self, turn: u32) {
        let player = self.player.take();
        while self.moment.turn() < turn {
            match self.step() {
                Step::Played | Step::AwaitsOrders => {}
                Step::AwaitsBattle => self.fight_out(),
                Step::Over => break,
            }
        }
        self.player = player;
    }

    /// Whether the player commands a realm.
    pub(crate) fn commands(&self, realm: RealmId) -> bool {
        self.player.is_some_and(|player| player.realm == realm)
    }

    /// Gives the engine a command. It is refused while an earlier turn is shown: `branch` first.
    #[doc(hidden)]
    pub fn command(&mut self, command: Command) -> Result<(), Refusal> {
        if !self.is_latest(&self.moment) {
            return Err(Refusal::NotNow);
        }
        self.record.command(&mut self.campaign, command, |turn, state| self.history.add(turn, state))?;
        self.battle = None;
        self.seek(u32::MAX);
        Ok(())
    }

    /// The game as it was just after the turn that is shown, free to go another way.
    pub(crate) fn branch(&self) -> Self {
        self.retold(self.record.log.between(self.events_before(&self.moment)))
    }

    fn events_before(&self, moment: &Moment) -> Range<usize> {
        0..self.turn_before(moment).map_or(0, |turn| turn.events.end)
    }

    /// This game with only the first of its events.
    fn retold(&self, events: impl Iterator<Item = Event>) -> Self {
        let game = Self::replayed(self.setup().clone(), self.seed(), events);
        self.handed_down(game.expect("a game's own events replay"))
    }

    /// Asks for a forecast from the turn that is shown.
    pub(crate) fn forecast(&self, forecaster: &mut Forecaster) {
        if self.is_latest(&self.moment) {
            let campaign = self.campaign.clone();
            return forecaster.ask(Box::new(|| campaign));
        }
        let setup = self.setup().clone();
        let seed = self.seed();
        let log = self.record.log.clone();
        let past = self.events_before(&self.moment);
        forecaster.ask(Box::new(move || {
            let mut campaign = Campaign::new(setup, seed);
            for event in log.between(past) {
                campaign.replay(event, &mut |_, _| {}).expect("a game's own events replay");
            }
            campaign
        }));
    }
}
