//! The rules at work: a checked command rolls its dice and yields events.

use itertools::Itertools;
use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use super::dice::Purpose;
use super::engine::Listener;
use super::{Attack, Campaign, Command, Edit, Ending, Event, Fall, Outcome, Phase, RealmId, pockets};
use crate::map::RegionId;
use crate::teams::TeamId;

impl Campaign {
    /// A seed for settling the present attack some other way. It disturbs none of the campaign's dice.
    pub(crate) fn battle_seed(&self) -> u64 {
        self.roll(Purpose::Elsewhere).next_u64()
    }

    pub(super) fn roll(&self, purpose: Purpose) -> impl Rng + use<> {
        self.dice.fork(self.state.turn, purpose)
    }

    #[inline(always)]
    pub(super) fn emit(&mut self, event: Event, listener: &mut impl Listener) {
        listener(&event, &self.state);
        self.state.apply(event);
    }

    #[inline(always)]
    pub(super) fn execute(&mut self, command: Command, listener: &mut impl Listener) {
        match (command, self.state.phase) {
            (Command::Begin, _) if self.state.setup.season().is_some() => self.begin_game(listener),
            (Command::Begin, _) => self.begin(listener),
            (Command::Idle, _) => self.emit(Event::Idled, listener),
            (Command::Recruit, Phase::Choosing(actor)) => {
                self.emit(Event::Recruited(self.state.realm(actor).money), listener);
            }
            (Command::Attack(target), Phase::Choosing(actor)) => {
                self.emit(Event::Declared(self.state.attack(actor, target)), listener);
            }
            (Command::Roll, Phase::Fighting(attack)) => {
                let won = self.state.rules().roll(attack.strengths, &mut self.roll(Purpose::Battle));
                self.settle(attack, won, listener);
            }
            (Command::Settle { won }, Phase::Fighting(attack)) => self.settle(attack, won, listener),
            (Command::Meddle(edit), _) => self.meddle(edit, listener),
            (command, phase) => unreachable!("{command:?} was let through in {phase:?}"),
        }
    }

    fn begin(&mut self, listener: &mut impl Listener) {
        // A game that branches from its last turn is decided already, and so may one be at the start.
        if (self.state.living == 1 || self.state.place == self.state.round_length) && self.end_if_decided(listener) {
            return;
        }
        let place = loop {
            if let Some(place) = (self.state.place..self.state.round_length)
                .find(|&place| self.state.living_at(place).is_some_and(|realm| self.takes_a_turn(realm)))
            {
                break place;
            }
            if self.state.round >= self.state.rules().last_round(self.state.territories.region_count()) {
                return self.end(Ending::RoundLimit, listener);
            }
            let mut order = Vec::with_capacity(self.state.living as usize);
            order.extend(self.state.living_realms());
            order.shuffle(&mut self.roll(Purpose::Shuffle));
            self.emit(Event::RoundBegan(order), listener);
        };
        match self.rising_region() {
            Some(region) => {
                self.emit(Event::Revolted(region), listener);
                self.cede(region, self.state.setup.rebel(region), listener);
                self.end_if_decided(listener);
            }
            None => self.emit(Event::TurnBegan(place), listener),
        }
    }

    /// Plays a season's next game, and ends the season after its last.
    #[cold]
    fn begin_game(&mut self, listener: &mut impl Listener) {
        if let Some((season, fixture)) = self.state.setup.season.clone().zip(self.state.next_fixture()) {
            self.play_fixture(&season, fixture, listener);
        }
        if self.state.next_fixture().is_none() {
            self.end(Ending::SeasonOver, listener);
        }
    }

    fn takes_a_turn(&self, realm: RealmId) -> bool {
        let state = &self.state;
        let has_an_enemy = || state.all_hostile || state.neighbours(realm).any(|other| state.may_attack(realm, other));
        !state.rules().skip_peaceful || has_an_enemy()
    }

    /// The region that rises in place of the next turn, if one does.
    fn rising_region(&self) -> Option<RegionId> {
        let mut dice = self.roll(Purpose::Revolt);
        let stirs = self.state.revolt_chance > 0.0 && dice.random::<f64>() < self.state.revolt_chance;
        let region = stirs.then(|| RegionId(dice.random_range(0..self.state.territories.region_count() as u32)))?;
        self.state.can_revolt(region).then_some(region)
    }

    fn settle(&mut self, attack: Attack, won: bool, listener: &mut impl Listener) {
        self.emit(Event::Settled { won }, listener);
        if won {
            let routs = || self.roll(Purpose::Rout).random::<f64>() < self.state.rout_chance(attack.defender);
            let fall = if self.state.takes_whole_realms() {
                Some(Fall::Conquered)
            } else {
                self.fall_with(attack.target).or_else(|| routs().then_some(Fall::Routed))
            };
            self.take(attack.target, attack.actor, fall, listener);
            self.end_if_decided(listener);
        }
    }

    /// Why a region's realm would fall with it, if it would.
    fn fall_with(&self, region: RegionId) -> Option<Fall> {
        let holder = self.state.owner(region);
        if self.state.realm(holder).regions == 1 {
            Some(Fall::Conquered)
        } else {
            (self.state.rules().capital_falls && region == self.state.capital(holder)).then_some(Fall::CapitalTaken)
        }
    }

    fn take(&mut self, region: RegionId, winner: RealmId, fall: Option<Fall>, listener: &mut impl Listener) {
        match fall {
            Some(cause) => self.emit(Event::Annexed { loser: self.state.owner(region), winner, cause }, listener),
            None => self.cede(region, winner, listener),
        }
    }

    fn cede(&mut self, region: RegionId, to: RealmId, listener: &mut impl Listener) {
        let mut regions = vec![region];
        if self.state.rules().pockets_fall {
            regions.extend(pockets::cut_off_by(&self.state, region));
        }
        self.emit(Event::Ceded { regions, to }, listener);
    }

    fn meddle(&mut self, edit: Edit, listener: &mut impl Listener) {
        self.emit(Event::Meddled(edit.clone()), listener);
        match edit {
            Edit::Give(region, to) => self.take(region, to, self.fall_with(region), listener),
            Edit::Revolt(region) => self.cede(region, self.state.setup.rebel(region), listener),
            Edit::Relate(..) | Edit::Rename(..) | Edit::Recolour(..) => {}
        }
        // A season goes on even if one side holds everything.
        if self.state.setup.season().is_none() {
            self.end_if_decided(listener);
        }
    }

    /// Ends the campaign if no permitted attack can succeed, and says whether it did.
    fn end_if_decided(&mut self, listener: &mut impl Listener) -> bool {
        let state = &self.state;
        // In a war of all against all, the strongest realm always has a chance.
        if state.living > 1 && (state.all_hostile || self.has_a_fight_left()) {
            return false;
        }
        let teams = self.belligerents();
        let reason = if state.living == 1 {
            Ending::United
        } else if teams.iter().cartesian_product(&teams).any(|(&from, &to)| state.relations.may_attack(from, to)) {
            Ending::Stalemate
        } else {
            Ending::Peace
        };
        self.end(reason, listener);
        true
    }

    fn has_a_fight_left(&self) -> bool {
        let state = &self.state;
        let can_win = |realm: RealmId| {
            let has_a_chance =
                |other: RealmId| state.rules().gives_a_chance([realm, other].map(|side| state.realm(side).strength()));
            state.is_alive(realm)
                && state.neighbours(realm).any(|other| state.may_attack(realm, other) && has_a_chance(other))
        };
        // Searching on from the present actor passes each peaceful realm about once a round.
        let (done, to_come) = state.order.split_at(state.place as usize);
        to_come.iter().chain(done).copied().any(can_win)
    }

    /// The living teams other than civilians, with the one that holds most regions first.
    fn belligerents(&self) -> Vec<TeamId> {
        let state = &self.state;
        let holdings =
            state.living_realms().map(|realm| (state.setup.sides.team(realm), state.realm(realm).regions)).sorted();
        let teams = holdings.coalesce(|a, b| if a.0 == b.0 { Ok((a.0, a.1 + b.1)) } else { Err((a, b)) });
        let fighters = teams.filter(|&(team, _)| !state.relations.is_civilian(team));
        fighters.sorted_by_key(|&(_, regions)| std::cmp::Reverse(regions)).map(|(team, _)| team).collect()
    }

    fn end(&mut self, reason: Ending, listener: &mut impl Listener) {
        let state = &self.state;
        let teams = self.belligerents();
        let has_won = |&first: &TeamId| {
            first.index() < state.setup.sides.names().len()
                && (reason == Ending::SeasonOver || teams.iter().all(|&other| state.relations.are_allies(first, other)))
        };
        let outcome = Outcome {
            reason,
            survivors: state.living_realms().sorted().collect(),
            team: teams.first().copied().filter(has_won),
            leader: state.season_leader(),
        };
        self.emit(Event::Ended(Box::new(outcome)), listener);
    }
}
