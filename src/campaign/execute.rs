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
            (Command::Fortify(neighbour), _) => self.emit(Event::Fortified(neighbour), listener),
            (Command::Pact(partner), _) => self.emit(Event::Pact(partner), listener),
            (Command::Betray(target), Phase::Choosing(actor)) => {
                self.emit(Event::Betrayal, listener);
                self.emit(Event::Declared(self.state.surprise_attack(actor, target)), listener);
            }
            (Command::JoinLeague, _) => self.emit(Event::JoinedLeague, listener),
            (Command::Surrender(winner), Phase::Choosing(loser)) => {
                self.emit(Event::Surrender(winner), listener);
                self.emit(Event::Annexed { loser, winner, cause: Fall::Surrendered }, listener);
                self.end_if_decided(listener);
            }
            (command, phase) => unreachable!("{command:?} was let through in {phase:?}"),
        }
    }

    fn begin(&mut self, listener: &mut impl Listener) {
        // A game that branches from its last turn is decided already, and so may one be at the start.
        if (self.state.living == 1 || self.state.place == self.state.round_length) && self.end_if_decided(listener) {
            return;
        }
        if self.state.has_league_done_its_work() {
            return self.emit(Event::LeagueDissolved, listener);
        }
        let mut is_new_round = false;
        let place = loop {
            if let Some(place) = (self.state.place..self.state.round_length)
                .find(|&place| self.state.living_at(place).is_some_and(|realm| self.takes_a_turn(realm)))
            {
                break place;
            }
            if self.state.round >= self.state.rules().last_round(self.state.territories.region_count()) {
                return self.end(Ending::RoundLimit, listener);
            }
            let mut order = self.state.living_order();
            order.shuffle(&mut self.roll(Purpose::Shuffle));
            self.emit(Event::RoundBegan(order), listener);
            is_new_round = true;
        };
        if is_new_round && self.state.rules().checks_the_largest() && self.turn_on_the_largest(listener).is_some() {
            return;
        }
        match self.rising_region() {
            Some(region) => {
                self.emit(Event::Revolted(region), listener);
                self.rise(region, 1, listener);
                self.end_if_decided(listener);
            }
            None => self.emit(Event::TurnBegan(place), listener),
        }
    }

    /// Plays the turn in which a league forms against the largest realm or it splits, if the dice call for either.
    fn turn_on_the_largest(&mut self, listener: &mut impl Listener) -> Option<()> {
        let (state, rules, mut dice) = (&self.state, self.state.rules(), self.roll(Purpose::Politics));
        if state.politics.league.is_none()
            && dice.random::<f64>() < rules.league
            && let Some(league) = state.largest_over(rules.league_size).and_then(|realm| state.league_against(realm))
        {
            self.emit(Event::League(league.into()), listener);
            return Some(());
        }
        let luck = dice.random::<f64>();
        let splits = luck < rules.civil_war && luck < rules.civil_war * rules.unrest(state.round);
        let (city, size) = state.rebel_city(splits.then(|| state.largest_over(rules.civil_war_size))??)?;
        self.emit(Event::CivilWar(city), listener);
        self.rise(city, size, listener);
        Some(())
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

    #[inline(always)]
    fn takes_a_turn(&self, realm: RealmId) -> bool {
        let state = &self.state;
        let has_an_enemy =
            || state.all_hostile || state.neighbours(realm).any(|other| state.may_ever_attack(realm, other));
        !state.rules().skip_peaceful || has_an_enemy()
    }

    /// The region that rises in place of the next turn, if one does.
    #[inline(always)]
    fn rising_region(&self) -> Option<RegionId> {
        if self.state.revolt_chance <= 0.0 {
            return None;
        }
        let mut dice = self.roll(Purpose::Revolt);
        let stirs = dice.random::<f64>() < self.state.revolt_chance;
        let region = stirs.then(|| RegionId(dice.random_range(0..self.state.territories.region_count() as u32)))?;
        self.state.can_revolt(region).then_some(region)
    }

    #[inline(always)]
    fn settle(&mut self, attack: Attack, won: bool, listener: &mut impl Listener) {
        let push =
            if won && self.state.rules().push > 0.0 { self.state.push(attack.actor, attack.defender) } else { 1 };
        self.emit(Event::Settled { won }, listener);
        if won {
            let routs = || self.roll(Purpose::Rout).random::<f64>() < self.state.rout_chance(attack.defender);
            let fall = if self.state.takes_whole_realms() {
                Some(Fall::Conquered)
            } else {
                self.state.fall_with(&[attack.target]).or_else(|| routs().then_some(Fall::Routed))
            };
            self.take(attack.target, push, attack.actor, fall, listener);
            self.end_if_decided(listener);
        }
    }

    /// Hands over `count` regions from `first` on, or the whole realm if it falls for a given reason or with them.
    fn take(&mut self, first: RegionId, count: u32, winner: RealmId, fall: Option<Fall>, listener: &mut impl Listener) {
        let loser = self.state.owner(first);
        let regions = if fall.is_some() { Vec::new() } else { self.swept(first, count, None) };
        match fall.or_else(|| (self.state.rules().push > 0.0).then(|| self.state.fall_with(&regions))?) {
            Some(cause) => self.emit(Event::Annexed { loser, winner, cause }, listener),
            None => {
                self.emit(Event::Ceded { regions, to: winner }, listener);
                self.rescue_capital(loser, listener);
            }
        }
    }

    /// A region rises, with as many as `count` around it. They leave their ruler its capital.
    fn rise(&mut self, region: RegionId, count: u32, listener: &mut impl Listener) {
        let regions = self.swept(region, count, Some(self.state.capital(self.state.owner(region))));
        self.emit(Event::Ceded { regions, to: self.state.setup.rebel(region) }, listener);
    }

    /// The regions that a front takes from `first` on, with those that it cuts off. Where fronts push, only small
    /// pockets fall.
    fn swept(&mut self, first: RegionId, count: u32, spared: Option<RegionId>) -> Vec<RegionId> {
        if count > 1 || self.state.rules().push > 0.0 {
            return self.advance.regions(&self.state, first, count, spared);
        }
        let mut regions = vec![first];
        if self.state.rules().pockets_fall {
            regions.extend(pockets::cut_off_by(&self.state, first));
        }
        regions
    }

    /// Where capitals move, a realm that has lost its own makes one of its strongest region.
    fn rescue_capital(&mut self, realm: RealmId, listener: &mut impl Listener) {
        let state = &self.state;
        if state.rules().large_realm > 0.0
            && state.owner(state.capital(realm)) != realm
            && let Some(region) = state.regions(realm).max_by_key(|&id| (state.yields[id.index()].people, id))
        {
            self.emit(Event::MovedCapital(region), listener);
        }
    }

    fn meddle(&mut self, edit: Edit, listener: &mut impl Listener) {
        self.emit(Event::Meddled(edit.clone()), listener);
        match edit {
            Edit::Give(region, to) => self.take(region, 1, to, self.state.fall_with(&[region]), listener),
            Edit::Revolt(region) => self.rise(region, 1, listener),
            Edit::Relate(..) | Edit::Rename(..) | Edit::Recolour(..) | Edit::Votes(_) | Edit::Order(..) => {}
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
                && state.neighbours(realm).any(|other| state.may_ever_attack(realm, other) && has_a_chance(other))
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
