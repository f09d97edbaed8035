//! A sensible way to play a realm. The window suggests its orders, and its wins are the chance that a town is given.

use std::sync::Arc;

use itertools::Itertools;
use rayon::prelude::*;

use super::command::Command;
use super::engine::Campaign;
use super::politics::Commander;
use super::realm::RealmId;
use super::setup::Setup;
use super::state::{Phase, State};
use crate::map::RegionId;

/// Troops are worth a turn if they add this share to the realm's strength, and no attack would grow it by as much.
const WORTHWHILE_TROOPS: f64 = 0.2;
/// A neighbour is a danger if its attacks win this often.
const DANGER: f64 = 0.75;

impl State {
    /// How many regions an attack would win, but for pockets and routs.
    pub fn prize(&self, actor: RealmId, target: RegionId) -> u32 {
        let defender = self.owner(target);
        let all = self.realm(defender).regions;
        if self.fall_with(&[target]).is_some() || self.takes_whole_realms() {
            all
        } else {
            self.push(actor, defender).min(all)
        }
    }

    /// The regions that an attack would win, but for a rout.
    #[cfg(feature = "window")]
    pub fn prize_regions(&self, actor: RealmId, target: RegionId) -> Vec<RegionId> {
        let (defender, count) = (self.owner(target), self.prize(actor, target));
        let swept = super::advance::Advance::default().regions(self, target, count, None);
        if count == self.realm(defender).regions || self.fall_with(&swept).is_some() {
            self.regions(defender).collect()
        } else {
            swept
        }
    }

    /// The chance that a neighbour's attack on a region would win: as things are, and behind a fortified border.
    #[cfg(feature = "window")]
    pub fn threat(&self, neighbour: RealmId, region: RegionId) -> [f64; 2] {
        let [attack, defence] = self.attack(neighbour, region).strengths;
        [1.0, super::forces::FORTIFIED].map(|walls| self.rules().odds([attack, (defence as f64 * walls) as u64]))
    }

    /// What a sensible player would do with the actor's turn: grow by the most, in land or in troops, and make peace
    /// with a dangerous neighbour.
    pub fn advice(&self, actor: RealmId) -> Command {
        let (own, rules) = (self.realm(actor), self.rules());
        let growth = |target: RegionId| {
            let attack = self.attack(actor, target);
            let routed = self.rout_chance(attack.defender) * f64::from(self.realm(attack.defender).regions);
            rules.odds(attack.strengths) * (f64::from(self.prize(actor, target)) + routed) / f64::from(own.regions)
        };
        let best = self.targets().map(|target| (growth(target), target)).max_by(|a, b| a.0.total_cmp(&b.0));
        let troops = own.money as f64 / own.strength() as f64;
        let threat = |&other: &RealmId| rules.odds(self.attack(other, self.capital(actor)).strengths);
        let enemies = self.targets().map(|target| self.owner(target)).unique();
        let willing = enemies.filter(|&other| self.accepts_pact(actor, other));
        let danger = willing.max_by(|a, b| threat(a).total_cmp(&threat(b))).filter(|other| threat(other) > DANGER);
        match (best, danger) {
            _ if troops > WORTHWHILE_TROOPS && best.is_none_or(|(growth, _)| troops > growth) => Command::Recruit,
            (_, Some(other)) if self.politics.truce == 0 => Command::Pact(other),
            (Some((_, target)), _) => Command::Attack(target),
            (None, _) => self.betrayal_targets().next().map_or(Command::Idle, Command::Betray),
        }
    }
}

impl Commander {
    /// The share of some wars, from a seed on, that its realm or its team wins by following the advice. It stops short
    /// once `is_wanted` turns false.
    pub fn chance(self, setup: &Arc<Setup>, seed: u64, runs: u64, is_wanted: impl Fn() -> bool + Sync) -> f64 {
        let start = Campaign::new(setup.clone(), seed);
        let is_won = |campaign: &mut Campaign, run: u64| {
            let listener = &mut |_: &_, _: &_| {};
            campaign.restart_from(&start, seed.wrapping_add(run));
            campaign.set_commander(Some(self), listener);
            while let Some(usual) = campaign.cpu_command().filter(|_| is_wanted()) {
                let is_own = campaign.state.phase == Phase::Choosing(self.realm);
                campaign.execute(if is_own { campaign.state.advice(self.realm) } else { usual }, listener);
                // A player who has fallen has lost, unless a team fights on.
                if !campaign.state.is_alive(self.realm) && setup.sides.named_team(self.realm).is_none() {
                    return false;
                }
            }
            campaign.state.has_won(self.realm) == Some(true)
        };
        (0..runs).into_par_iter().map_init(|| start.clone(), is_won).filter(|&is_won| is_won).count() as f64
            / runs as f64
    }
}
