//! A game's events and turns, in order. A timeline only grows.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::chart::{Chart, ChartCheckpoint, Sample};
use super::choices::Choices;
use super::colouring::{Colouring, ColouringCheckpoint, Land};
use super::holdings::Holdings;
use super::realm_colours::{ColourChange, RealmColours};
use super::recorder::{Recorder, RecorderCheckpoint, Step};
use super::turn::{Action, Turn};
use crate::campaign::{Command, Edit, Event, Politics, Refusal, Setup, State};

/// A timeline that goes on from a save's checkpoint has at least this many of the latest turns.
pub const RECENT_TURNS: u32 = 500;

/// A game's events and turns, in order.
#[derive(Clone, Debug)]
pub struct Timeline {
    recorder: Recorder,
    history: History,
}

/// The finished turns, and what follows from them.
#[derive(Clone, Debug)]
struct History {
    turns: Vec<Turn>,
    /// The number and the viewing time of the turn before the first of those.
    start: (u32, f64),
    first_politics: Arc<Politics>,
    /// The memory that the turns take.
    bytes: usize,
    holdings: Holdings,
    colouring: Colouring,
    chart: Chart,
}

/// All that a timeline needs in order to go on from between two turns without the turns before.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Checkpoint {
    campaign: RecorderCheckpoint,
    colours: ColouringCheckpoint,
    chart: ChartCheckpoint,
}

impl History {
    /// Takes in a turn, given the state that it left.
    fn add(&mut self, mut turn: Turn, state: &State) {
        turn.colour_changes = self.follow(&turn, state);
        self.bytes += size_of::<Turn>() + size_of_val(&*turn.changes) + size_of_val(&*turn.colour_changes);
        if self.turns.last().is_none_or(|last| !Arc::ptr_eq(&last.politics, &turn.politics)) {
            self.bytes += turn.politics.bytes();
        }
        self.turns.push(turn);
    }

    /// Brings the holdings, the colours and the chart up to a turn, and returns its changes of colour.
    fn follow(&mut self, turn: &Turn, state: &State) -> Box<[ColourChange]> {
        for change in &turn.changes {
            self.holdings.give(change.region, change.to);
        }
        let land = Land { state, holdings: &self.holdings };
        match turn.action {
            Action::Edit(Edit::Relate(..)) => self.colouring.regroup(land),
            Action::Edit(Edit::Recolour(realm, hue)) => self.colouring.pin(land, realm, hue),
            _ => self.colouring.after_conquests(land, &turn.changes),
        }
        self.chart.update(state, &self.holdings, turn.ends_at);
        self.colouring.take_changes()
    }
}

impl Timeline {
    /// A timeline with no turns.
    pub fn new(setup: Arc<Setup>, seed: u64) -> Self {
        let recorder = Recorder::new(setup, seed);
        let state = recorder.state();
        let holdings = Holdings::new(state.setup(), |region| state.owner(region));
        let colouring = Colouring::new(Land { state, holdings: &holdings });
        let chart = Chart::new(state, &holdings);
        Self::after(recorder, holdings, colouring, chart)
    }

    /// A timeline that begins at a checkpoint, unless that is unsound.
    pub(super) fn resume(setup: Arc<Setup>, seed: u64, checkpoint: Checkpoint) -> Option<Self> {
        let recorder = Recorder::restore(checkpoint.campaign, setup, seed)?;
        let state = recorder.state();
        let holdings = Holdings::new(state.setup(), |region| state.owner(region));
        let colouring = Colouring::restore(checkpoint.colours, state.setup())?;
        let chart = Chart::restore(&checkpoint.chart, state.setup(), recorder.seconds())?;
        Some(Self::after(recorder, holdings, colouring, chart))
    }

    fn after(recorder: Recorder, holdings: Holdings, colouring: Colouring, chart: Chart) -> Self {
        let start = (recorder.figures().turns, recorder.seconds());
        let first_politics = recorder.state().politics().clone();
        Self {
            recorder,
            history: History { turns: Vec::new(), start, first_politics, bytes: 0, holdings, colouring, chart },
        }
    }

    /// The checkpoint after some more events, which end between turns. Their turns are not kept.
    pub(super) fn checkpoint_after(mut self, events: impl Iterator<Item = Event>) -> Result<Checkpoint, Refusal> {
        let Self { recorder, history } = &mut self;
        for event in events {
            recorder.replay(event, |turn, state| drop(history.follow(&turn, state)))?;
        }
        recorder.end_turn(|turn, state| drop(history.follow(&turn, state)));
        Ok(Checkpoint {
            campaign: recorder.checkpoint(),
            colours: history.colouring.checkpoint(),
            chart: history.chart.checkpoint(),
        })
    }

    /// Adds an event that has happened before. Call [`end_turn`](Self::end_turn) after the last.
    pub(super) fn replay(&mut self, event: Event) -> Result<(), Refusal> {
        self.recorder.replay(event, |turn, state| self.history.add(turn, state))
    }

    /// Ends the open turn if the campaign waits for the next.
    pub(super) fn end_turn(&mut self) {
        self.recorder.end_turn(|turn, state| self.history.add(turn, state));
    }

    /// A new timeline that has the first few of this one's events.
    #[cfg(any(test, feature = "window"))]
    pub(super) fn of_events(&self, events: impl Iterator<Item = Event>) -> Self {
        let mut timeline = Self::new(self.state().setup().clone(), self.recorder.seed());
        for event in events {
            timeline.replay(event).expect("a game's own events replay");
        }
        timeline.end_turn();
        timeline
    }

    /// Gives the engine a command.
    pub(super) fn command(&mut self, command: Command) -> Result<(), Refusal> {
        self.recorder.command(command, |turn, state| self.history.add(turn, state))
    }

    /// Plays one more turn, as far as it can go without a person.
    pub(super) fn play_turn(&mut self, choices: Choices) -> Step {
        self.recorder.play_turn(choices, |turn, state| self.history.add(turn, state))
    }

    /// Plays one more turn with the CPU commanding every realm and fighting every battle.
    pub(super) fn play_cpu_turn(&mut self, choices: Choices) -> Step {
        self.recorder.play_cpu_turn(choices, |turn, state| self.history.add(turn, state))
    }

    pub(super) fn recorder(&self) -> &Recorder {
        &self.recorder
    }

    pub(super) fn into_recorder(self) -> Recorder {
        self.recorder
    }

    /// The recorder, for the battle under way. Turns must be played through the timeline.
    pub(super) fn recorder_mut(&mut self) -> &mut Recorder {
        &mut self.recorder
    }

    /// How the campaign stands after its latest event.
    pub fn state(&self) -> &State {
        self.recorder.state()
    }

    /// The finished turns: all of them, unless the timeline began at a checkpoint.
    pub fn turns(&self) -> &[Turn] {
        &self.history.turns
    }

    /// The earliest turn that a cursor can be at: 0, unless the timeline began at a checkpoint.
    pub fn earliest(&self) -> u32 {
        self.history.start.0
    }

    /// The number of the latest finished turn.
    pub fn latest(&self) -> u32 {
        self.earliest() + self.turns().len() as u32
    }

    /// The finished turn with this number.
    pub fn turn(&self, number: u32) -> Option<&Turn> {
        self.turns().get(number.checked_sub(self.earliest() + 1)? as usize)
    }

    /// The turns up to and including one, and those after it.
    pub fn split_after(&self, number: u32) -> (&[Turn], &[Turn]) {
        self.turns().split_at((number.clamp(self.earliest(), self.latest()) - self.earliest()) as usize)
    }

    /// The viewing time at normal speed up to the end of a turn, or of the latest.
    pub fn time_after(&self, number: u32) -> f64 {
        self.split_after(number).0.last().map_or(self.history.start.1, |turn| turn.ends_at)
    }

    /// The politics after a turn, or the latest.
    pub(super) fn politics_after(&self, number: u32) -> &Arc<Politics> {
        self.split_after(number).0.last().map_or(&self.history.first_politics, |turn| &turn.politics)
    }

    /// The territory chart's samples.
    pub fn samples(&self) -> &[Sample] {
        self.history.chart.samples()
    }

    /// The holdings after the latest finished turn.
    pub(super) fn holdings(&self) -> &Holdings {
        &self.history.holdings
    }

    /// Each realm's colours after the latest finished turn.
    pub(super) fn colours(&self) -> &[RealmColours] {
        self.history.colouring.colours()
    }

    /// About how much memory the turns take.
    pub(super) fn bytes(&self) -> usize {
        self.history.bytes
    }
}
