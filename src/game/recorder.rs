//! A campaign as it is played: the one loop that plays turns, and its events logged and gathered into turns.
//!
//! A method that can end a turn hands it to `keep`, with the state that it left.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::battle::{Battle, Move, Settlement};
use super::choices::Choices;
use super::figures::Figures;
use super::fixture;
use super::log::Log;
use super::names::Names;
use super::pacing;
use super::turn::{Action, Change, Clash, LeagueChange, Turn};
use super::voters::{Voters, VotersCheckpoint};
use crate::campaign::{Campaign, Command, Edit, Event, Fall, Phase, RealmId, Refusal, Setup, State, StateCheckpoint};

/// No real campaign takes this many seconds to watch.
const LONGEST_VIEWING: f64 = 1e12;

/// What came of asking for the next turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// It has been played.
    Played,
    /// It is the player's, who must give an order.
    AwaitsOrders,
    /// It has a battle that must be fought out.
    AwaitsBattle,
    /// There is none.
    Over,
}

#[derive(Clone, Debug)]
pub struct Recorder {
    campaign: Campaign,
    record: Record,
    /// The battle that the open turn waits for.
    pub battle: Option<Battle>,
}

/// What a campaign's events have come to.
#[derive(Clone, Debug, Default)]
struct Record {
    log: Log,
    /// The turn that has begun and not ended.
    open: Option<Turn>,
    /// How many turns have ended, and in how many rounds.
    turns: u32,
    rounds: u32,
    /// Their viewing time.
    seconds: f64,
    names: Names,
    voters: Voters,
}

/// A recorder between turns, as a save keeps it.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct RecorderCheckpoint {
    state: StateCheckpoint,
    seconds: f64,
    names: Vec<(RealmId, String)>,
    voters: VotersCheckpoint,
}

impl Recorder {
    pub fn new(setup: Arc<Setup>, seed: u64) -> Self {
        Self { campaign: Campaign::new(setup, seed), record: Record::default(), battle: None }
    }

    pub fn checkpoint(&self) -> RecorderCheckpoint {
        let names = self.record.names.present().map(|(realm, name)| (realm, name.into())).collect();
        RecorderCheckpoint {
            state: StateCheckpoint::of(self.state()),
            seconds: self.record.seconds,
            names,
            voters: self.record.voters.checkpoint(),
        }
    }

    /// A recorder that goes on from a checkpoint with an empty log, unless the checkpoint is unsound.
    pub fn restore(saved: RecorderCheckpoint, setup: Arc<Setup>, seed: u64) -> Option<Self> {
        let state = saved.state.restore(setup)?;
        let mut record = Record {
            turns: state.turn(),
            rounds: state.round(),
            seconds: saved.seconds,
            voters: Voters::restore(saved.voters),
            ..Record::default()
        };
        for (realm, name) in saved.names {
            record.names.rename(0, realm, &name);
        }
        let is_sound = (0.0..LONGEST_VIEWING).contains(&saved.seconds);
        is_sound.then(|| Self { campaign: Campaign::resume(state, seed), record, battle: None })
    }

    #[cfg(feature = "window")]
    pub fn campaign(&self) -> &Campaign {
        &self.campaign
    }

    pub fn state(&self) -> &State {
        self.campaign.state()
    }

    pub fn seed(&self) -> u64 {
        self.campaign.seed()
    }

    pub fn log(&self) -> &Log {
        &self.record.log
    }

    /// The turn that has begun and not ended.
    pub fn open_turn(&self) -> Option<&Turn> {
        self.record.open.as_ref()
    }

    pub fn figures(&self) -> Figures {
        Figures {
            turns: self.record.turns,
            rounds: self.record.rounds,
            seed: self.seed(),
            is_season: self.state().setup().season().is_some(),
        }
    }

    /// The viewing time of the turns that have ended.
    pub fn seconds(&self) -> f64 {
        self.record.seconds
    }

    pub fn names(&self) -> &Names {
        &self.record.names
    }

    pub fn voters(&self) -> &Voters {
        &self.record.voters
    }

    /// Plays until a turn ends, a person is needed or the campaign is over.
    pub fn play_turn(&mut self, choices: Choices, mut keep: impl FnMut(Turn, &State)) -> Step {
        self.campaign.set_commander(choices.commander(), &mut |event, state| self.record.add(event, state, &mut keep));
        let ended = self.record.turns;
        while self.record.turns == ended {
            match self.next_command(choices) {
                Ok(command) => self.command(command, &mut keep).expect("the CPU's commands are in order"),
                Err(halt) => return halt,
            }
        }
        Step::Played
    }

    /// Like [`play_turn`](Self::play_turn), with the CPU commanding every realm and fighting every battle.
    pub fn play_cpu_turn(&mut self, choices: Choices, mut keep: impl FnMut(Turn, &State)) -> Step {
        let choices = choices.without_player();
        match (self.play_turn(choices, &mut keep), &mut self.battle) {
            (Step::AwaitsBattle, Some(battle)) => {
                battle.play_out();
                self.play_turn(choices, keep)
            }
            (step, _) => step,
        }
    }

    /// What the CPU or a finished battle says next, or else why nobody can say.
    fn next_command(&mut self, choices: Choices) -> Result<Command, Step> {
        match self.state().phase() {
            Phase::Choosing(actor) if choices.commanded() == Some(actor) => Err(Step::AwaitsOrders),
            Phase::Fighting(attack) => {
                if self.battle.is_none() {
                    self.start_battle(choices.settlement(attack), choices, []);
                }
                let verdict = |battle: &Battle| battle.verdict().map(|won| Command::Settle { won });
                self.battle.as_ref().map_or(Some(Command::Roll), verdict).ok_or(Step::AwaitsBattle)
            }
            _ => self.campaign.cpu_command().ok_or(Step::Over),
        }
    }

    /// Starts a battle for the attack that waits to be settled, and makes its moves as far as they are legal.
    pub fn start_battle(&mut self, settlement: Settlement, choices: Choices, moves: impl IntoIterator<Item = Move>) {
        let clash = self.open_turn().and_then(Turn::clash).filter(|clash| clash.won.is_none());
        self.battle =
            clash.and_then(|clash| Battle::new(settlement, &self.campaign, self.names(), clash, choices.commanded()));
        if let Some(battle) = &mut self.battle {
            moves.into_iter().try_for_each(|step| battle.play(step).map(drop));
        }
    }

    /// Gives the engine a command.
    pub fn command(&mut self, command: Command, mut keep: impl FnMut(Turn, &State)) -> Result<(), Refusal> {
        self.campaign.command(command, &mut |event, state| self.record.add(event, state, &mut keep))?;
        self.battle = None;
        self.end_turn(keep);
        Ok(())
    }

    /// Applies an event that has happened before. Call [`end_turn`](Self::end_turn) after the last.
    pub fn replay(&mut self, event: Event, mut keep: impl FnMut(Turn, &State)) -> Result<(), Refusal> {
        if matches!(event, Event::Ceded { .. } | Event::Annexed { .. } | Event::MovedCapital(_))
            && self.record.open.is_none()
        {
            return Err(Refusal::NotNow);
        }
        self.campaign.replay(event, &mut |event, state| self.record.add(event, state, &mut keep))
    }

    /// Ends the open turn if the campaign waits for the next.
    pub fn end_turn(&mut self, mut keep: impl FnMut(Turn, &State)) {
        let state = self.campaign.state();
        if state.phase() == Phase::Between
            && let Some(turn) = self.record.close(state)
        {
            keep(turn, state);
        }
    }
}

impl Record {
    /// Takes in an event, given the state just before it.
    fn add(&mut self, event: &Event, state: &State, mut keep: impl FnMut(Turn, &State)) {
        let [place, _] = state.position();
        let ended = match (event, &mut self.open) {
            (Event::RoundBegan(_) | Event::Ended(_) | Event::Commanded(_), _) => self.close(state),
            (&Event::TurnBegan(place), _) => self.begin(state, state.actor_at(place), Action::Undecided, place + 1),
            (&Event::Revolted(region), _) => {
                self.begin(state, state.setup().rebel(region), Action::Revolt(state.owner(region)), place)
            }
            (&Event::CivilWar(region), _) => {
                self.begin(state, state.setup().rebel(region), Action::CivilWar(state.owner(region)), place)
            }
            (Event::League(league), _) => {
                self.begin(state, league.members[0], Action::League(LeagueChange::Formed, league.against), place)
            }
            (Event::LeagueDissolved, _) => {
                let league = state.politics().league.as_ref().expect("the event has been checked");
                self.begin(state, league.members[0], Action::League(LeagueChange::Dissolved, league.against), place)
            }
            (Event::Meddled(edit), _) => {
                match edit {
                    Edit::Rename(realm, name) => self.names.rename(state.turn() + 1, *realm, name),
                    Edit::Votes(votes) => self.voters.count(votes),
                    _ => {}
                }
                self.begin(state, edit.subject(state.setup()), Action::Edit(edit.clone()), place)
            }
            (&Event::Played(place), _) => {
                let fixture = state.next_fixture().expect("the event has been checked");
                let clash = fixture::clash(state, place, fixture);
                let ended = self.begin(state, clash.attack.actor, Action::Attack(clash), 0);
                if let Some(turn) = &mut self.open {
                    turn.round = fixture.week;
                    turn.capitals = Some(fixture.sides.map(|realm| state.capital(realm)));
                }
                ended
            }
            (_, Some(turn)) => {
                extend(turn, event, state);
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
            is_betrayal: false,
            new_capital: None,
            politics: state.politics().clone(),
            seconds: 0.0,
            ends_at: self.seconds,
            is_big: false,
            colour_changes: Box::default(),
            capitals: None,
            events: self.log.end()..self.log.end(),
        });
        ended
    }

    /// Ends the open turn, if there is one, given the state that it left.
    fn close(&mut self, state: &State) -> Option<Turn> {
        let mut turn = self.open.take()?;
        turn.events.end = self.log.end();
        turn.politics.clone_from(state.politics());
        if let Some((fallen, _)) = turn.fall {
            self.voters.release(fallen);
        }
        (turn.seconds, turn.is_big) = pacing::of(&turn, state.living(), state.map().regions().len());
        turn.ends_at += f64::from(turn.seconds);
        self.turns = turn.number;
        self.rounds = turn.round;
        self.seconds = turn.ends_at;
        Some(turn)
    }
}

/// Adds an event to the turn that it is part of.
fn extend(turn: &mut Turn, event: &Event, state: &State) {
    match (event, &mut turn.action) {
        (Event::Idled, action) => *action = Action::Idle,
        (&Event::Recruited(troops), action) => *action = Action::Recruit(troops),
        (&Event::Fortified(neighbour), action) => *action = Action::Fortify(neighbour),
        (&Event::Pact(partner), action) => *action = Action::Pact(partner),
        (&Event::Surrender(winner), action) => *action = Action::Surrender(winner),
        (Event::JoinedLeague, action) if let Some(league) = &state.politics().league => {
            *action = Action::League(LeagueChange::Joined, league.against);
        }
        (Event::Betrayal, _) => turn.is_betrayal = true,
        (&Event::MovedCapital(region), _) => turn.new_capital = Some(region),
        (&Event::Declared(attack), action) => {
            let from = state.foothold(attack.actor, attack.target).unwrap_or(state.capital(attack.actor));
            turn.capitals = Some([attack.actor, attack.defender].map(|realm| state.capital(realm)));
            *action = Action::Attack(Clash {
                attack,
                from,
                odds: state.rules().odds(attack.strengths),
                won: None,
                fixture: None,
            });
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
