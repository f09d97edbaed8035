//! Events changing the [`Politics`], and the teams' relations with them.

use std::sync::Arc;

use itertools::Itertools;

use super::command::Command;
use super::politics::{Commander, League, Politics};
use super::realm::RealmId;
use super::state::State;
use crate::map::RegionId;
use crate::teams::Stance;

impl State {
    /// The politics, to change what they say of some realms.
    fn politics_of(&mut self, realms: &[RealmId]) -> &mut Politics {
        for &realm in realms {
            self.realms[realm.index()].is_in_politics = true;
        }
        Arc::make_mut(&mut self.politics)
    }

    /// Declares how two realms regard each other, or with no stance, leaves them enemies again.
    fn relate(&mut self, realms: [RealmId; 2], stance: Option<Stance>) {
        let [one, other] = realms.map(|realm| self.setup.sides.team(realm));
        match stance {
            Some(stance) => self.relations.set_mutual(one, other, stance),
            None => self.relations.forget(one, other),
        }
    }

    pub(super) fn make_pact(&mut self, realms: [RealmId; 2]) {
        self.politics_of(&realms).pacts.push(realms);
        self.relate(realms, Some(Stance::Neutral));
    }

    fn end_pact(&mut self, realm: RealmId) {
        if let Some(partner) = self.politics.partner(realm) {
            self.politics_of(&[]).pacts.retain(|pact| !pact.contains(&realm));
            self.relate([realm, partner], None);
        }
    }

    pub(super) fn betray(&mut self, actor: RealmId) {
        self.end_pact(actor);
        self.politics_of(&[actor]).traitors.push(actor);
    }

    pub(super) fn form_league(&mut self, League { against, members }: League) {
        self.politics_of(&[against]).league = Some(League { against, members: Vec::new() });
        for member in members {
            self.join_league(member);
        }
    }

    /// A member has no other pact.
    pub(super) fn join_league(&mut self, realm: RealmId) {
        self.end_pact(realm);
        let Some(league) = &mut self.politics_of(&[realm]).league else { return };
        let others = league.members.clone();
        league.members.push(realm);
        for other in others {
            self.relate([realm, other], Some(Stance::Friendly));
        }
    }

    pub(super) fn dissolve_league(&mut self) {
        let members = self.politics_of(&[]).league.take().map_or_default(|league| league.members);
        for pair in members.into_iter().array_combinations() {
            self.relate(pair, None);
        }
    }

    /// Takes a realm out of its pact and out of the league. A league of one is no more.
    pub(super) fn release(&mut self, realm: RealmId) {
        self.end_pact(realm);
        if self.politics.is_in_league(realm)
            && let Some(League { against, members }) = self.politics.league.clone()
        {
            self.dissolve_league();
            if members.len() > 2 {
                self.form_league(League {
                    against,
                    members: members.into_iter().filter(|&own| own != realm).collect(),
                });
            }
        }
    }

    /// Removes all that is said of a realm that is falling. A league against it lasts until it is dissolved.
    pub(super) fn forget(&mut self, realm: RealmId) {
        self.release(realm);
        let politics = self.politics_of(&[]);
        politics.forts.retain(|fort| !fort.contains(&realm));
        politics.capitals.retain(|&(own, _)| own != realm);
        politics.traitors.retain(|&own| own != realm);
        politics.orders.retain(|&(own, _)| own != realm);
        politics.commander.take_if(|commander| commander.realm == realm);
        if politics.votes.contains_key(&realm) {
            Arc::make_mut(&mut politics.votes).remove(&realm);
        }
    }

    pub(super) fn move_capital(&mut self, realm: RealmId, to: RegionId) {
        let capitals = &mut self.politics_of(&[realm]).capitals;
        capitals.retain(|&(own, _)| own != realm);
        capitals.push((realm, to));
    }

    pub(super) fn set_fortified(&mut self, border: [RealmId; 2], is_fortified: bool) {
        let forts = &mut self.politics_of(&border).forts;
        forts.retain(|&fort| fort != border);
        forts.extend(is_fortified.then_some(border));
    }

    pub(super) fn count_votes(&mut self, realms: impl Iterator<Item = RealmId>) {
        for realm in realms {
            let count = Arc::make_mut(&mut self.politics_of(&[realm]).votes).entry(realm).or_default();
            *count = count.saturating_add(1);
        }
    }

    pub(super) fn set_commander(&mut self, commander: Option<Commander>) {
        let politics = self.politics_of(commander.map(|commander| commander.realm).as_slice());
        (politics.commander, politics.truce) = (commander, commander.map_or(0, |own| own.difficulty.truce()));
    }

    pub(super) fn add_order(&mut self, realm: RealmId, order: Command) {
        self.politics_of(&[realm]).orders.push((realm, order));
    }

    /// Counts a turn against the actor's truce, and returns its next order.
    #[cold]
    pub(super) fn begin_political_turn(&mut self, actor: RealmId) -> Option<Command> {
        if self.politics.protects(actor) {
            self.politics_of(&[]).truce -= 1;
        }
        let place = self.politics.orders.iter().position(|&(own, _)| own == actor)?;
        Some(self.politics_of(&[]).orders.remove(place).1)
    }
}
