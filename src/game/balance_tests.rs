//! The balance of the bundled rules, over many wars. `docs/rules.md` has the figures that these print.

use std::sync::Arc;

use itertools::Itertools;
use rayon::prelude::*;

use super::tests::{bundled, played};
use super::{Action, Game, Story, Turn};
use crate::campaign::{Command, Commander, Difficulty, Edit, Odds, RealmId, Rules, Setup, Vote};

/// What is measured of one war.
struct War {
    winner: RealmId,
    turns: usize,
    lead_changes: usize,
    /// Whether its winner did not lead after half the rounds.
    is_comeback: bool,
    /// Whether one turn moved over a quarter of the map, and whether a realm held 40% of it and lost.
    has_landslide: bool,
    has_fallen_giant: bool,
    moving_turns: usize,
    /// The share of its turns that were left once the winner held two thirds of the map for good.
    mopping_up: f64,
    /// Whether it had a league, a betrayal and a civil war.
    intrigues: [bool; 3],
}

impl War {
    fn of(game: &Game) -> Self {
        let (story, turns, regions) = (Story::of(game), game.turns(), game.setup().map.regions().len());
        let winner = game.outcome().unwrap().winner().unwrap();
        let mut held = regions;
        let sure = turns.iter().rev().take_while(|turn| {
            held += turn.changes.iter().filter(|change| change.from == winner).count();
            held -= turn.changes.iter().filter(|change| change.to == winner).count();
            held * 3 >= regions * 2
        });
        let has = |kind: fn(&Turn) -> bool| turns.iter().any(kind);
        Self {
            winner,
            turns: turns.len(),
            lead_changes: story.leads().len() - 1,
            is_comeback: story.leaders[story.leaders.len() / 2 - 1] != Some(winner),
            has_landslide: turns.iter().any(|turn| turn.changes.len() * 4 > regions),
            has_fallen_giant: story
                .careers
                .iter()
                .any(|own| own.realm != winner && own.peak as usize * 5 >= regions * 2),
            moving_turns: turns.iter().filter(|turn| !turn.changes.is_empty()).count(),
            mopping_up: sure.count() as f64 / turns.len() as f64,
            intrigues: [
                has(|turn| matches!(turn.action, Action::League(..))),
                has(|turn| turn.is_betrayal),
                has(|turn| matches!(turn.action, Action::CivilWar(_))),
            ],
        }
    }
}

fn hokkaido(rules: Rules) -> Arc<Setup> {
    Arc::new(Setup::new(crate::map::handmade::hokkaido(), rules))
}

fn share(wars: &[War], holds: impl Fn(&War) -> bool) -> f64 {
    wars.iter().filter(|war| holds(war)).count() as f64 / wars.len() as f64
}

/// The wars of seeds 1 to 2,000, and whether they meet the targets that all but `classic` have.
fn two_thousand_wars(setup: &Arc<Setup>) -> (Vec<War>, bool) {
    let wars: Vec<_> = (1..=2000).into_par_iter().map(|seed| War::of(&played(setup, seed, u32::MAX))).collect();
    let wins = wars.iter().map(|war| war.winner).counts();
    let most_populous = setup.map.ids().k_largest_by_key(10, |&id| setup.map.region(id).population).collect_vec();
    let favourite = *wins.values().max().unwrap() as f64 / 2000.0;
    let top_ten = share(&wars, |war| most_populous.contains(&war.winner.capital()));
    let changes = wars.iter().map(|war| war.lead_changes).sum::<usize>() as f64 / 2000.0;
    let comebacks = share(&wars, |war| war.is_comeback);
    let turns = wars.iter().map(|war| war.turns).sorted().collect_vec();
    println!(
        "favourite {favourite}, top ten {top_ten}, {} winners; {changes} changes of leader; comebacks {comebacks}",
        wins.len()
    );
    println!("turns: median {}, longest {}", turns[1000], turns[1999]);
    let is_open = favourite <= 0.12 && top_ten >= 0.2 && wins.len() >= 150 && changes >= 5.0 && comebacks >= 0.6;
    (wars, is_open && (1000..=2000).contains(&turns[1000]) && turns[1999] <= 2 * turns[1000])
}

/// Whether some wars' endings are earned.
fn are_earned(wars: &[War]) -> bool {
    let (landslides, giants) = (share(wars, |war| war.has_landslide), share(wars, |war| war.has_fallen_giant));
    let moving = wars.iter().map(|war| war.moving_turns).sum::<usize>() as f64
        / wars.iter().map(|war| war.turns).sum::<usize>() as f64;
    let mopping_up = wars.iter().map(|war| war.mopping_up).sorted_by(f64::total_cmp).nth(wars.len() / 2).unwrap();
    let [leagues, betrayals, civil_wars] = [0, 1, 2].map(|kind| share(wars, |war| war.intrigues[kind]));
    println!("landslides {landslides}, fallen giants {giants}, moving turns {moving:.3}, mopping up {mopping_up:.3}");
    println!("leagues {leagues}, betrayals {betrayals}, civil wars {civil_wars}");
    let is_fair = landslides <= 0.02 && giants >= 0.5 && moving >= 0.45 && mopping_up <= 0.05;
    is_fair && leagues >= 0.5 && betrayals >= 0.5 && civil_wars >= 0.25
}

#[test]
fn fronts_on_hokkaido_is_open_and_ends_by_luck() {
    let (wars, is_open) = two_thousand_wars(&hokkaido(Rules::fronts()));
    assert_eq!([is_open, are_earned(&wars)], [true, false]);
}

#[test]
fn empires_on_hokkaido_is_open_and_its_endings_are_earned() {
    let (wars, is_open) = two_thousand_wars(&hokkaido(Rules::empires()));
    assert_eq!([is_open, are_earned(&wars)], [true, true]);
}

/// Five towns around the middle of the list by population.
fn mid_sized_towns(setup: &Setup) -> Vec<RealmId> {
    let by_size = setup.map.ids().sorted_by_key(|&id| setup.map.region(id).population).collect_vec();
    [70, 80, 89, 100, 110].map(|place| RealmId(by_size[place])).into()
}

#[test]
fn on_normal_a_sensible_player_of_a_mid_sized_town_wins_five_times_as_often_as_the_cpu_does() {
    let setup = hokkaido(Rules { economy: true, ..Rules::empires() });
    let cpu = Odds::of(setup.clone(), 1, 1000);
    for realm in mid_sized_towns(&setup) {
        let player = Commander { realm, difficulty: Difficulty::Normal }.chance(&setup, 1, 1000, || true);
        println!("{}: the player wins {player}, the CPU {}", setup.realm_name(realm).given, cpu.chance(realm));
        assert!(player >= 0.1 && player >= 5.0 * cpu.chance(realm));
    }
    let realm = mid_sized_towns(&setup)[2];
    let [easy, normal, hard] =
        Difficulty::ALL.map(|difficulty| Commander { realm, difficulty }.chance(&setup, 1, 300, || true));
    println!("easy {easy}, normal {normal}, hard {hard}");
    assert!(easy > normal && normal > hard && hard > 0.0);
}

#[test]
fn backing_at_least_doubles_a_middling_realms_wins() {
    let setup = hokkaido(Rules::empires());
    let realm = mid_sized_towns(&setup)[2];
    let mut game = Game::new(setup.clone(), 1);
    game.command(Command::Meddle(Edit::Votes((0..10).map(|voter| Vote { voter, realm }).collect()))).unwrap();
    let [alone, backed] =
        [Odds::of(setup, 1, 4000), Odds::from_position(game.state(), 1, 4000, |_| {})].map(|odds| odds.chance(realm));
    println!("alone {alone}, with ten votes {backed}");
    assert!(backed >= 2.0 * alone && alone > 0.0 && backed < 0.25);
}

#[test]
fn no_favourite_makes_a_bundled_war_pointless() {
    for name in ["europe", "baseball", "warlords", "against-sapporo", "continents", "three-powers"] {
        let odds = Odds::of(bundled(name), 1, 100);
        let tallies =
            if odds.teams.is_empty() { odds.realms.values().collect_vec() } else { odds.teams.values().collect() };
        let favourite = tallies.iter().map(|tally| tally.wins).max().unwrap();
        assert!(favourite <= if odds.teams.is_empty() { 45 } else { 65 }, "{name}: {favourite}");
    }
}
