//! How good a story a war makes, and the search for the seeds that make the best.

use std::sync::Arc;

use itertools::Itertools;
use rayon::prelude::*;

use super::engine::Campaign;
use super::event::Event;
use super::odds::Odds;
use super::realm::RealmId;
use super::setup::Setup;
use super::state::State;
use crate::language::{Language, Phrase, percent, say};
use crate::teams::TeamId;

/// A side leads only once it holds this share of the map.
const LEADING: f64 = 0.1;
/// The shares of a score that are for a comeback, for changes of leader and for intrigue.
const COMEBACK: f64 = 0.5;
const LEAD_CHANGES: f64 = 0.3;
const INTRIGUE: f64 = 0.2;
/// This many changes of leader, or leagues, earn half of their share.
const HALF_MARKS: f64 = 4.0;

/// What makes one war worth watching.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Drama {
    /// The war's seed.
    pub seed: u64,
    /// The realm that won, or the largest of the team that did.
    pub winner: RealmId,
    /// The winner's share of the map and the leader's, at the end of the round in which it was furthest behind.
    pub deficit: [f64; 2],
    /// How often the lead changed hands.
    pub lead_changes: u32,
    /// How many betrayals, leagues and civil wars there were.
    pub intrigues: [u32; 3],
}

impl Drama {
    /// From 0 for a walkover to nearly 1.
    pub fn score(&self) -> f64 {
        let [betrayals, leagues, civil_wars] = self.intrigues.map(f64::from);
        let counts = [f64::from(self.lead_changes), betrayals / 2.0 + leagues + 2.0 * civil_wars];
        let [leads, intrigue] = counts.map(|count| count / (count + HALF_MARKS));
        COMEBACK * (self.deficit[1] - self.deficit[0]).sqrt() + LEAD_CHANGES * leads + INTRIGUE * intrigue
    }
}

impl Phrase for Drama {
    fn phrase(&self, language: Language) -> String {
        let [own, leaders] = self.deficit.map(percent);
        let comeback = match self.deficit {
            [share, most] if share == most => say!(language, "drama-never-behind"),
            [0.0, _] => say!(language, "drama-from-nothing", leaders),
            _ => say!(language, "drama-comeback", own, leaders),
        };
        let keys = ["drama-lead-changes", "drama-betrayals", "drama-leagues", "drama-civil-wars"];
        let counts = keys.into_iter().zip([self.lead_changes].into_iter().chain(self.intrigues));
        let counts = counts.filter(|&(_, count)| count > 0).map(|(key, count)| say!(language, key, count));
        [comeback].into_iter().chain(counts).join(" · ")
    }
}

/// Follows one war, round by round. Named teams count as wholes.
#[derive(Default)]
struct Watcher {
    /// For each round that had a leader, its regions and those of every side.
    rounds: Vec<(u32, Vec<(TeamId, u32)>)>,
    leader: Option<TeamId>,
    lead_changes: u32,
    intrigues: [u32; 3],
}

impl Watcher {
    fn hear(&mut self, event: &Event, state: &State) {
        match event {
            Event::RoundBegan(living) => self.end_round(living, state),
            Event::Betrayal => self.intrigues[0] += 1,
            Event::League(_) => self.intrigues[1] += 1,
            Event::CivilWar(_) => self.intrigues[2] += 1,
            _ => {}
        }
    }

    fn end_round(&mut self, living: &[RealmId], state: &State) {
        let (sides, least) = (&state.setup.sides, state.share_of_map(LEADING));
        if sides.names().is_empty() && state.largest_over(LEADING).is_none() {
            return;
        }
        let sizes = living.iter().map(|&realm| (sides.team(realm), state.realm(realm).regions)).sorted_unstable();
        let sizes = sizes.coalesce(|a, b| if a.0 == b.0 { Ok((a.0, a.1 + b.1)) } else { Err((a, b)) }).collect_vec();
        let largest = sizes.iter().max_by_key(|&&(side, size)| (size, Some(side) == self.leader));
        if let Some(&(side, size)) = largest.filter(|&&(_, size)| f64::from(size) >= least) {
            self.lead_changes += u32::from(self.leader.replace(side).is_some_and(|former| former != side));
            self.rounds.push((size, sizes));
        }
    }

    /// The drama of a war that has ended, unless nobody won it.
    fn drama(self, end: &State, seed: u64) -> Option<Drama> {
        let (outcome, sides) = (end.outcome()?, &end.setup.sides);
        let team = outcome.team.or(outcome.winner().map(|realm| sides.team(realm)))?;
        let members = outcome.survivors.iter().copied().filter(|&realm| sides.team(realm) == team);
        let own = |sizes: &[(TeamId, u32)]| sizes.iter().find(|size| size.0 == team).map_or(0, |size| size.1);
        let worst = self.rounds.iter().map(|(most, sizes)| [own(sizes), *most]).max_by_key(|[own, most]| most - own);
        Some(Drama {
            seed,
            winner: members.max_by_key(|&realm| end.realm(realm).regions)?,
            deficit: worst.unwrap_or_default().map(|regions| f64::from(regions) / end.share_of_map(1.0)),
            lead_changes: self.lead_changes,
            intrigues: self.intrigues,
        })
    }
}

/// A search among the wars of some seeds for those with most drama.
#[derive(Clone, Debug)]
pub struct DramaSearch {
    /// The first seed.
    pub seed: u64,
    /// How many wars to play.
    pub runs: u64,
    /// How many of the best to keep.
    pub most: usize,
    /// A realm that has to win, by itself or with its team.
    pub winner: Option<RealmId>,
}

impl DramaSearch {
    /// The best wars, best first, and the odds of all that were played. `goes_on` is called after each, and stops the
    /// search by returning false.
    pub fn run(&self, setup: &Arc<Setup>, goes_on: impl Fn() -> bool + Sync) -> (Vec<Drama>, Odds) {
        let first = Campaign::new(setup.clone(), self.seed);
        let keep_best = |wars: &mut Vec<Drama>| {
            wars.sort_by(|a, b| b.score().total_cmp(&a.score()).then(a.seed.cmp(&b.seed)));
            wars.truncate(self.most);
        };
        let play = |(mut wars, mut odds, mut campaign): (Vec<Drama>, Odds, Campaign), run: u64| {
            let seed = self.seed.wrapping_add(run);
            let drawn = setup.draws_homes().then(|| Campaign::new(setup.clone().for_seed(seed), seed));
            campaign.restart_from(drawn.as_ref().unwrap_or(&first), seed);
            let mut watcher = Watcher::default();
            campaign.play_out(&mut |event, state| watcher.hear(event, state));
            odds.count(campaign.state(), run);
            let is_wanted = self.winner.is_none_or(|realm| campaign.state().has_won(realm) == Some(true));
            wars.extend(watcher.drama(campaign.state(), seed).filter(|_| is_wanted));
            if wars.len() > self.most.saturating_mul(2) {
                keep_best(&mut wars);
            }
            (wars, odds, campaign)
        };
        let runs = (0..self.runs).into_par_iter().take_any_while(|_| goes_on());
        let shares =
            runs.fold(|| (Vec::new(), Odds::default(), first.clone()), play).map(|(wars, odds, _)| (wars, odds));
        let (mut wars, odds) = shares.reduce(Default::default, |a, b| ([a.0, b.0].concat(), a.1.merged(b.1)));
        keep_best(&mut wars);
        (wars, odds)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_war_is_described_by_its_comeback_and_by_what_it_had_any_of() {
        let words = |deficit| {
            Drama { seed: 0, winner: RealmId::at(0), deficit, lead_changes: 0, intrigues: [0, 0, 2] }
                .phrase(Language::English)
        };
        let comebacks = ["never behind", "back from nothing against 40% of the map", "from 12% of the map against 40%"];
        assert_eq!(
            [[0.4, 0.4], [0.0, 0.4], [0.12, 0.4]].map(words),
            comebacks.map(|told| format!("{told} · 2 civil wars"))
        );
    }
}
