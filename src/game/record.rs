//! A campaign's events as they come: logged, and gathered into turns.

use super::log::Log;
use super::{Action, Change, Clash, Turn, pacing};
use crate::campaign::{Campaign, Command, Event, Fall, Phase, RealmId, Refusal, State};

#[derive(Clone, Debug, Default)]
pub(super) struct Record {
    pub log: Log,
    /// The turn that has begun and not ended.
    pub open: Option<Turn>,
    /// How many turns have ended, and in how many rounds.
    pub turns: u32,
    pub rounds: u32,
    /// Their viewing time.
    seconds: f64,
}

impl Record {
    /// Gives a campaign a command. `keep` is handed any turn that ends, with the state that it left.
    pub fn command(
        &mut self,
        campaign: &mut Campaign,
        command: Command,
        mut keep: impl FnMut(Turn, &State),
    ) -> Result<(), Refusal> {
        campaign.command(command, &mut |event, state| self.hear(event, state, &mut keep))?;
        self.rest(campaign.state(), keep);
        Ok(())
    }

    /// Like [`command`](Self::command), for events that have happened before.
    pub fn replay(
        &mut self,
        campaign: &mut Campaign,
        events: impl IntoIterator<Item = Event>,
        mut keep: impl FnMut(Turn, &State),
    ) -> Result<(), Refusal> {
        for event in events {
            let needs_a_turn = matches!(event, Event::Ceded { .. } | Event::Annexed { .. });
            if needs_a_turn && self.open.is_none() {
                return Err(Refusal::NotNow);
            }
            campaign.replay(event, &mut |event, state| self.hear(event, state, &mut keep))?;
        }
        self.rest(campaign.state(), keep);
        Ok(())
    }

    /// Ends the open turn if the campaign waits for the next.
    fn rest(&mut self, state: &State, mut keep: impl FnMut(Turn, &State)) {
        if state.phase() == Phase::Between
            && let Some(turn) = self.close(state)
        {
            keep(turn, state);
        }
    }

    /// Takes in an event, given the state just before it.
    fn hear(&mut self, event: &Event, state: &State, mut keep: impl FnMut(Turn, &State)) {
        let [place, _] = state.position();
        let ended = match (event, &mut self.open) {
            (Event::RoundBegan(_) | Event::Ended(_), _) => self.close(state),
            (&Event::TurnBegan(place), _) => self.begin(state, state.actor_at(place), Action::Undecided, place + 1),
            (&Event::Revolted(region), _) => {
                self.begin(state, RealmId(region), Action::Revolt(state.owner(region)), place)
            }
            (Event::Meddled(edit), _) => self.begin(state, edit.subject(), Action::Edit(edit.clone()), place),
            (_, Some(turn)) => {
                add(turn, event, state);
                None
            }
            (_, None) => unreachable!("{event:?} outside a turn"),
        };
        self.log.push(event);
        if let Some(turn) = ended {
            keep(turn, state);
        }
    }

    fn begin(&mut self, state: &State, actor: RealmId, action: Action, place: u32) -> Option<Turn> {
        let ended = self.close(state);
        self.open = Some(Turn {
            number: state.turn() + 1,
            round: state.round().max(1),
            position: [place, state.position()[1]],
            actor,
            action,
            changes: Vec::new(),
            fall: None,
            seconds: 0.0,
            ends_at: self.seconds,
            is_big: false,
            redyes: Box::default(),
            events: self.log.end()..self.log.end(),
        });
        ended
    }

    /// Ends the open turn, if there is one, given the state that it left.
    fn close(&mut self, state: &State) -> Option<Turn> {
        let mut turn = self.open.take()?;
        turn.events.end = self.log.end();
        (turn.seconds, turn.is_big) = pacing::of(&turn, state.living(), state.map().regions().len());
        turn.ends_at += f64::from(turn.seconds);
        self.turns = turn.number;
        self.rounds = turn.round;
        self.seconds = turn.ends_at;
        Some(turn)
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
            turn.changes.reserve_exact(regions.len());
            turn.changes.extend(regions.iter().map(|&region| Change { region, from, to }));
            turn.fall = (regions.len() == state.realm(from).regions as usize).then_some((from, Fall::Conquered));
        }
        (&Event::Annexed { loser, winner, cause }, _) => {
            turn.changes.reserve_exact(state.realm(loser).regions as usize);
            turn.changes.extend(state.regions(loser).map(|region| Change { region, from: loser, to: winner }));
            turn.fall = Some((loser, cause));
        }
        _ => {}
    }
}
