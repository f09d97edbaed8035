//! What a realm does when nobody commands it.

use rand::{Rng, RngExt};

use super::dice::Purpose;
use super::fronts::Contact;
use super::{Campaign, Command, Phase, RealmId, State, check};
use crate::map::RegionId;

/// The CPU makes pacts only between realms that each hold this share of the map, and more than one region.
const PACT_SIZE: f64 = 0.025;
/// It surrenders only to a neighbour with this many times its regions.
const OVERWHELMING: u32 = 2;

impl Campaign {
    /// The CPU's next command, unless the campaign is over.
    #[inline(always)]
    pub fn cpu_command(&self) -> Option<Command> {
        match self.state.phase {
            Phase::Between => Some(Command::Begin),
            Phase::Choosing(actor) => Some(self.choose(actor)),
            Phase::Fighting(_) => Some(Command::Roll),
            Phase::Over => None,
        }
    }

    /// With n realms to attack, picks evenly among n + 1 choices, and then among that realm's regions
    /// along the border. The last choice is to rest, and buy what troops it can. Aggression repeats the others.
    #[inline(always)]
    fn choose(&self, actor: RealmId) -> Command {
        let state = &self.state;
        if let Some(order) = state.ordered.as_ref().filter(|order| check::command(state, order).is_ok()) {
            return order.clone();
        }
        let mut dice = self.roll(Purpose::Choice);
        if state.rules().has_diplomacy()
            && let Some(command) = diplomacy(state, actor, &mut dice)
        {
            return command;
        }
        let weight = state.rules().aggression + 1;
        let mut pick = |count: usize| {
            let choice = dice.random_range(0..count as u32 * weight + 1);
            (if weight == 1 { choice } else { choice / weight }) as usize
        };
        let rivals = state.fronts.rivals(actor);
        let mut enemies = rivals.iter().filter(|contact| state.may_attack(actor, state.owner(contact.region)));
        let chosen = if state.is_hostile_to_all(actor) {
            rivals.get(pick(rivals.len()))
        } else {
            enemies.nth(pick(enemies.clone().count()))
        };
        match chosen {
            Some(first) => Command::Attack(target(state, actor, first, &mut dice)),
            None if state.realm(actor).money > 0 => Command::Recruit,
            None => Command::Idle,
        }
    }
}

/// One of the regions along the border with the realm that a contact is with.
#[inline(always)]
fn target(state: &State, actor: RealmId, first: &Contact, dice: &mut impl Rng) -> RegionId {
    if state.takes_whole_realms() {
        return first.region;
    }
    let defender = state.owner(first.region);
    let mut border = state.fronts.of(actor).iter().filter(|contact| state.owner(contact.region) == defender);
    border.nth(dice.random_range(0..border.clone().count() as u32) as usize).unwrap_or(first).region
}

/// A surrender, a betrayal or a pact, if the dice call for one. A partner that is the only one left to fight is betrayed.
/// Only a person surrenders the realm that they command.
fn diplomacy(state: &State, actor: RealmId, dice: &mut impl Rng) -> Option<Command> {
    let (rules, own, rivals) = (state.rules(), state.realm(actor), state.fronts.rivals(actor));
    let luck = dice.random::<f64>();
    let neighbours = || rivals.iter().map(|contact| state.owner(contact.region));
    let enemies = || neighbours().filter(|&other| state.may_attack(actor, other));
    if own.is_beaten && luck < rules.surrender && !state.is_large_realm(actor) && !state.politics.is_commanded(actor) {
        let victor = enemies().max_by_key(|&other| state.realm(other).regions)?;
        return (state.realm(victor).regions >= own.regions * OVERWHELMING).then_some(Command::Surrender(victor));
    }
    if let Some(partner) = own.is_in_politics.then(|| state.politics.partner(actor)).flatten() {
        let contact = rivals.iter().find(|contact| state.owner(contact.region) == partner)?;
        let is_tempted = luck < rules.betrayal || enemies().next().is_none();
        return (is_tempted && !state.politics.protects(partner))
            .then(|| Command::Betray(target(state, actor, contact, dice)));
    }
    let is_worth_it = |realm| f64::from(state.realm(realm).regions) >= state.share_of_map(PACT_SIZE).max(2.0);
    if luck >= rules.pacts || !is_worth_it(actor) || rivals.len() < 2 {
        return None;
    }
    let willing = neighbours().filter(|&other| is_worth_it(other) && state.accepts_pact(actor, other));
    willing.max_by_key(|&other| state.realm(other).strength()).map(Command::Pact)
}
