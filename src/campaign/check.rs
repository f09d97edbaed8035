//! Whether a command may be carried out, or a recorded event applied.

use itertools::Itertools;

use super::diplomacy::FOUNDERS;
use super::{Command, Edit, Event, League, Phase, RealmId, State};
use crate::language::{Language, Phrase, error_from_phrase, say};
use crate::map::RegionId;

/// The most orders that wait for their realms' turns.
const MOST_ORDERS: usize = 256;

/// Why the engine will not do something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The engine is waiting for something else.
    NotNow,
    /// The map has no such region, or the realm has fallen.
    Nobody,
    /// The target does not border the actor.
    OutOfReach,
    /// The actor's team may not attack the target's.
    Forbidden,
    /// The actor has nothing to spend.
    NoMoney,
    /// The region is not a conquered city that could rise.
    NoGrievance,
    /// The edit would change nothing.
    Pointless,
    /// The other realm or the league will not have it.
    Declined,
    /// The actor has no pact with the target's realm.
    NoPact,
    /// Too many orders are waiting already.
    TooManyOrders,
}

impl Phrase for Refusal {
    fn phrase(&self, language: Language) -> String {
        say!(language, self.key())
    }
}

impl Refusal {
    /// The key of its words.
    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::NotNow => "refusal-not-now",
            Self::Nobody => "refusal-nobody",
            Self::OutOfReach => "refusal-out-of-reach",
            Self::Forbidden => "refusal-forbidden",
            Self::NoMoney => "refusal-no-money",
            Self::NoGrievance => "refusal-no-grievance",
            Self::Pointless => "refusal-pointless",
            Self::Declined => "refusal-declined",
            Self::NoPact => "refusal-no-pact",
            Self::TooManyOrders => "refusal-too-many-orders",
        }
    }
}

error_from_phrase!(Refusal);

fn require(holds: bool, refusal: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(refusal) }
}

fn exists(state: &State, region: RegionId) -> Result<(), Refusal> {
    require(region.index() < state.map().regions().len(), Refusal::Nobody)
}

fn lives(state: &State, realm: RealmId) -> Result<(), Refusal> {
    require(state.setup.has_realm(realm) && state.is_alive(realm), Refusal::Nobody)
}

pub fn command(state: &State, command: &Command) -> Result<(), Refusal> {
    match (command, state.phase) {
        (Command::Begin, Phase::Between) | (Command::Roll | Command::Settle { .. }, Phase::Fighting(_)) => Ok(()),
        (Command::Meddle(change), Phase::Between) => edit(state, change),
        (Command::Recruit, Phase::Choosing(actor)) => require(state.realm(actor).money > 0, Refusal::NoMoney),
        (_, Phase::Choosing(actor)) => choice(state, actor, command),
        _ => Err(Refusal::NotNow),
    }
}

/// Whether a realm could do something, if it were its turn and it had been paid.
fn choice(state: &State, actor: RealmId, command: &Command) -> Result<(), Refusal> {
    match *command {
        Command::Idle => Ok(()),
        Command::Recruit => require(state.rules().economy, Refusal::NoMoney),
        Command::Attack(target) => attack(state, actor, target),
        Command::Fortify(other) => {
            borders(state, actor, other)?;
            require(state.may_ever_attack(other, actor) && !state.is_fortified(actor, other), Refusal::Pointless)
        }
        Command::Pact(other) => {
            borders(state, actor, other).and_then(|()| require(state.accepts_pact(actor, other), Refusal::Declined))
        }
        Command::Betray(target) => {
            exists(state, target)?;
            require(state.politics.partner(actor) == Some(state.owner(target)), Refusal::NoPact)?;
            require(!state.politics.protects(state.owner(target)), Refusal::Forbidden)?;
            require(state.foothold(actor, target).is_some(), Refusal::OutOfReach)
        }
        Command::JoinLeague => require(state.may_join_league(actor), Refusal::Declined),
        Command::Surrender(other) => borders(state, actor, other),
        Command::Begin | Command::Roll | Command::Settle { .. } | Command::Meddle(_) => Err(Refusal::NotNow),
    }
}

fn borders(state: &State, actor: RealmId, other: RealmId) -> Result<(), Refusal> {
    lives(state, other)?;
    require(state.neighbours(actor).contains(&other), Refusal::OutOfReach)
}

fn attack(state: &State, actor: RealmId, target: RegionId) -> Result<(), Refusal> {
    exists(state, target)?;
    require(state.may_attack(actor, state.owner(target)), Refusal::Forbidden)?;
    require(state.foothold(actor, target).is_some(), Refusal::OutOfReach)
}

/// An order that comes after another may be for how things will stand then, so it is checked only on its turn.
fn order(state: &State, realm: RealmId, order: &Command) -> Result<(), Refusal> {
    lives(state, realm)?;
    require(state.setup.season().is_none(), Refusal::NotNow)?;
    require(state.politics.orders.len() < MOST_ORDERS, Refusal::TooManyOrders)?;
    match choice(state, realm, order) {
        Err(Refusal::NotNow) => Err(Refusal::NotNow),
        Err(Refusal::Nobody) => Err(Refusal::Nobody),
        _ if state.politics.orders.iter().any(|&(own, _)| own == realm) => Ok(()),
        verdict => verdict,
    }
}

fn league(state: &State, League { against, members }: &League) -> Result<(), Refusal> {
    require(state.politics.league.is_none() && (2..=FOUNDERS).contains(&members.len()), Refusal::NotNow)?;
    members.iter().chain([against]).try_for_each(|&realm| lives(state, realm))?;
    let are_at_war = members.iter().array_combinations().all(|[&one, &other]| state.can_make_peace(one, other));
    require(are_at_war && !members.contains(against), Refusal::Declined)
}

fn revolt(state: &State, region: RegionId) -> Result<(), Refusal> {
    exists(state, region)?;
    require(state.can_revolt(region), Refusal::NoGrievance)
}

fn edit(state: &State, edit: &Edit) -> Result<(), Refusal> {
    match *edit {
        Edit::Give(region, to) => {
            exists(state, region).and(lives(state, to))?;
            require(state.owner(region) != to, Refusal::Pointless)
        }
        Edit::Revolt(region) => revolt(state, region),
        Edit::Relate([one, other], stance) => {
            lives(state, one).and(lives(state, other))?;
            let changes = state.stance(one, other) != stance
                || state.stance(other, one) != stance
                || state.politics.binds(one, other);
            require(changes && state.setup.sides.team(one) != state.setup.sides.team(other), Refusal::Pointless)
        }
        Edit::Rename(realm, ref name) => lives(state, realm).and(require(!name.trim().is_empty(), Refusal::Pointless)),
        Edit::Recolour(realm, _) => lives(state, realm),
        Edit::Votes(ref votes) => {
            votes.iter().try_for_each(|vote| lives(state, vote.realm))?;
            require(!votes.is_empty() && state.setup.season().is_none(), Refusal::Pointless)
        }
        Edit::Order(realm, ref command) => order(state, realm, command),
    }
}

/// Whether an event leaves the state sound. It need not be what today's rules would have done.
pub fn event(state: &State, event: &Event) -> Result<(), Refusal> {
    match (event, state.phase) {
        (Event::RoundBegan(order), Phase::Between) if state.setup.season().is_none() => {
            order.iter().try_for_each(|&realm| lives(state, realm))?;
            require(order.len() == state.living as usize && order.iter().all_unique(), Refusal::Nobody)
        }
        (&Event::TurnBegan(place), Phase::Between) => {
            require((state.place..state.round_length).contains(&place), Refusal::NotNow)?;
            require(state.living_at(place).is_some(), Refusal::Nobody)
        }
        (Event::Idled, Phase::Choosing(_)) | (Event::Settled { .. }, Phase::Fighting(_)) => Ok(()),
        (&Event::Recruited(troops), Phase::Choosing(actor)) => {
            require(troops <= state.realm(actor).money, Refusal::NoMoney)
        }
        (Event::Declared(declared), Phase::Choosing(actor)) => {
            attack(state, actor, declared.target)?;
            let is_sound = declared.actor == actor
                && declared.defender == state.owner(declared.target)
                && !declared.strengths.contains(&0);
            require(is_sound, Refusal::Nobody)
        }
        (&(Event::Revolted(region) | Event::CivilWar(region)), Phase::Between) => revolt(state, region),
        (&(Event::Fortified(other) | Event::Surrender(other)), Phase::Choosing(actor)) => borders(state, actor, other),
        (&Event::Pact(other), Phase::Choosing(actor)) => {
            lives(state, other)?;
            require(state.is_room_for_pact(actor, other), Refusal::Declined)
        }
        (Event::Betrayal, Phase::Choosing(actor)) => require(state.politics.partner(actor).is_some(), Refusal::NoPact),
        (Event::League(formed), Phase::Between) => league(state, formed),
        (Event::JoinedLeague, Phase::Choosing(actor)) => choice(state, actor, &Command::JoinLeague),
        (Event::LeagueDissolved, Phase::Between) => require(state.politics.league.is_some(), Refusal::NotNow),
        (&Event::MovedCapital(region), Phase::Between) => exists(state, region),
        (Event::Commanded(commander), Phase::Between) => commander.map_or(Ok(()), |own| lives(state, own.realm)),
        (&Event::Played(place), Phase::Between) => {
            require(place == state.fixtures_played && state.next_fixture().is_some(), Refusal::NotNow)
        }
        (Event::Meddled(change), Phase::Between) => edit(state, change),
        (Event::Ceded { regions, to }, Phase::Between) if state.turn > 0 => {
            regions
                .iter()
                .try_for_each(|&region| exists(state, region))
                .and(require(state.setup.has_realm(*to), Refusal::Nobody))?;
            let from =
                regions.iter().map(|&region| state.owner(region)).all_equal_value().map_err(|_| Refusal::Nobody)?;
            require(from != *to && regions.iter().all_unique(), Refusal::Nobody)
        }
        (&Event::Annexed { loser, winner, .. }, Phase::Between) if state.turn > 0 && loser != winner => {
            lives(state, loser).and(lives(state, winner))
        }
        (Event::Ended(outcome), Phase::Between) => {
            let is_named = outcome.team.is_none_or(|team| team.index() < state.setup.sides.names().len());
            outcome.leader.map_or(Ok(()), |leader| lives(state, leader))?;
            require(is_named && outcome.survivors.iter().copied().eq(state.living_realms().sorted()), Refusal::Nobody)
        }
        _ => Err(Refusal::NotNow),
    }
}
