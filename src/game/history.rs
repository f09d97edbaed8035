//! The record of a campaign: its events, and the turns, colours and chart that follow from them.

use super::livery::{Dyer, Livery};
use super::{Action, Change, Clash, Side, Turn, pacing};
use crate::campaign::{Edit, Event, Fall, RealmId, State};

/// The territory chart gains a sample after this much viewing time.
const SAMPLE_SECONDS: f64 = 0.6;
/// How many sides a sample keeps.
const SAMPLED_SIDES: usize = 32;

/// The leading sides' sizes at one time.
#[derive(Clone, Debug, PartialEq)]
pub struct Sample {
    /// The viewing time.
    pub at: f64,
    /// Each side, its regions and its largest realm.
    pub sizes: Vec<(Side, u32, RealmId)>,
}

#[derive(Clone, Debug)]
pub(super) struct History {
    pub events: Vec<Event>,
    pub turns: Vec<Turn>,
    pub samples: Vec<Sample>,
    /// The turn that has begun and not ended.
    pub open: Option<Turn>,
    dyer: Dyer,
}

impl History {
    pub fn new(state: &State) -> Self {
        let mut history =
            Self { events: Vec::new(), turns: Vec::new(), samples: Vec::new(), open: None, dyer: Dyer::new(state) };
        history.sample(state, 0.0);
        history
    }

    /// Every realm's livery after the last turn.
    pub fn liveries(&self) -> &[Livery] {
        &self.dyer.liveries
    }

    /// Takes in an event, given the state just before it.
    pub fn hear(&mut self, event: &Event, state: &State) {
        match (event, &mut self.open) {
            (Event::RoundBegan(_) | Event::Ended(_), _) => self.close(state),
            (&Event::TurnBegan(place), _) => self.begin(state, state.actor_at(place), Action::Undecided, place + 1),
            (&Event::Revolted(region), _) => {
                self.begin(state, RealmId(region), Action::Revolt(state.owner(region)), state.position()[0])
            }
            (Event::Meddled(edit), _) => {
                self.begin(state, edit.subject(), Action::Edit(edit.clone()), state.position()[0])
            }
            (_, Some(turn)) => add(turn, event, state),
            (_, None) => unreachable!("{event:?} outside a turn"),
        }
        self.events.push(event.clone());
    }

    fn begin(&mut self, state: &State, actor: RealmId, action: Action, place: u32) {
        self.close(state);
        self.open = Some(Turn {
            number: state.turn() + 1,
            round: state.round().max(1),
            position: [place, state.position()[1]],
            actor,
            action,
            changes: Vec::new(),
            fall: None,
            seconds: 0.0,
            ends_at: self.turns.last().map_or(0.0, |last| last.ends_at),
            is_big: false,
            redyes: Vec::new(),
            events: self.events.len()..self.events.len(),
        });
    }

    /// Ends the open turn, if there is one, given the state that it left.
    pub fn close(&mut self, state: &State) {
        let Some(mut turn) = self.open.take() else { return };
        match turn.action {
            Action::Edit(Edit::Relate(..)) => self.dyer.regroup(state),
            Action::Edit(Edit::Recolour(realm, hue)) => self.dyer.pin(state, realm, hue),
            _ => turn.changes.iter().for_each(|change| self.dyer.after_conquest(state, change.region)),
        }
        turn.redyes = std::mem::take(&mut self.dyer.log);
        turn.events.end = self.events.len();
        (turn.seconds, turn.is_big) = pacing::of(&turn, state.living(), state.map().regions().len());
        turn.ends_at += f64::from(turn.seconds);
        if self.samples.last().is_none_or(|last| turn.ends_at - last.at >= SAMPLE_SECONDS) {
            self.sample(state, turn.ends_at);
        }
        self.turns.push(turn);
    }

    fn sample(&mut self, state: &State, at: f64) {
        let realms = state.living_realms().map(|realm| (realm, state.realm(realm).regions, state.realm(realm).people));
        let leading = super::standings::rank(&state.setup().sides, realms, SAMPLED_SIDES);
        self.samples
            .push(Sample { at, sizes: leading.into_iter().map(|row| (row.side, row.regions, row.lead)).collect() });
    }
}

fn add(turn: &mut Turn, event: &Event, state: &State) {
    match (event, &mut turn.action) {
        (Event::Idled, action) => *action = Action::Idle,
        (&Event::Recruited(troops), action) => *action = Action::Recruit(troops),
        (&Event::Declared(attack), action) => {
            let from = state.foothold(attack.actor, attack.target).unwrap_or(attack.actor.capital());
            *action = Action::Attack(Clash { attack, from, odds: state.rules().odds(attack.strengths), won: None });
        }
        (&Event::Settled { won }, Action::Attack(clash)) => clash.won = Some(won),
        (&Event::Ceded { ref regions, to }, _) => {
            let from = state.owner(regions[0]);
            turn.changes.extend(regions.iter().map(|&region| Change { region, from, to }));
            turn.fall = (regions.len() == state.realm(from).regions as usize).then_some((from, Fall::Conquered));
        }
        (&Event::Annexed { loser, winner, cause }, _) => {
            turn.changes.extend(state.regions(loser).map(|region| Change { region, from: loser, to: winner }));
            turn.fall = Some((loser, cause));
        }
        _ => {}
    }
}
