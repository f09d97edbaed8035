//! What `empires` adds, on tiny maps: pushes, moved capitals, pacts, leagues, civil wars, votes and orders.

use itertools::Itertools;
use proptest::prelude::*;

use super::tests::{events, realm, scheming, start, wait_for, win};
use super::*;
use crate::map::RegionId;
use crate::map::handmade::{any_map, chain, squares};
use crate::teams::Stance;

/// `empires` with nothing left to chance but the battles.
fn calm() -> Rules {
    Rules {
        revolt: 0.0,
        rout: 0.0,
        league: 0.0,
        civil_war: 0.0,
        push: 0.5,
        push_limit: 0.5,
        large_realm: 0.25,
        ..Rules::empires()
    }
}

fn give(campaign: &mut Campaign, regions: impl IntoIterator<Item = u32>, to: u32) {
    for region in regions {
        events(campaign, Command::Meddle(Edit::Give(RegionId(region), realm(to))));
    }
}

fn ids<const N: usize>(regions: [u32; N]) -> Vec<RegionId> {
    regions.map(RegionId).into()
}

fn refusal(campaign: &mut Campaign, command: Command) -> Refusal {
    campaign.command(command, &mut |event, _| panic!("{event:?}")).unwrap_err()
}

/// A chain of twelve, of which realm 0 has the first four and another the next six.
fn two_powers(capital: u32, rules: Rules) -> Campaign {
    let mut campaign = start(chain(&[5, 5, 5, 5, 5, 5, 5, 5, 9, 5, 5, 5]), rules, 1);
    give(&mut campaign, 1..4, 0);
    give(&mut campaign, (4..capital).rev().chain(capital + 1..10), capital);
    campaign
}

#[test]
fn a_win_pushes_in_step_with_the_winners_size_up_to_a_limit() {
    assert_eq!(win(&mut two_powers(9, calm()), 0, 4), [Event::Ceded { regions: ids([4, 5, 6]), to: realm(0) }]);
    let limited = Rules { push_limit: 0.2, ..calm() };
    assert_eq!(win(&mut two_powers(9, limited), 0, 4), [Event::Ceded { regions: ids([4, 5]), to: realm(0) }]);
}

#[test]
fn a_large_realm_moves_its_capital_to_its_strongest_region_and_a_small_one_falls() {
    let mut campaign = two_powers(5, Rules { pockets_fall: false, ..calm() });
    assert_eq!(win(&mut campaign, 0, 4)[1], Event::MovedCapital(RegionId(8)));
    assert_eq!(campaign.state().capital(realm(5)), RegionId(8));
    let fall = Event::Annexed { loser: realm(5), winner: realm(0), cause: Fall::CapitalTaken };
    assert_eq!(win(&mut two_powers(5, Rules { large_realm: 0.5, pockets_fall: false, ..calm() }), 0, 4), [fall]);
}

#[test]
fn a_push_takes_a_small_pocket_with_it_and_leaves_a_large_one() {
    for (pocket, taken) in [(2, 3), (9, 1)] {
        // The defender is a row with its capital at the far end, and the attacker lies beside its second region.
        let cells = (0..pocket + 2).map(|x| (x, 0, 1)).chain([(1, 1, 1)]);
        let mut campaign = start(squares(cells), Rules { push: 0.1, push_limit: 1.0, ..calm() }, 1);
        give(&mut campaign, 1..pocket + 2, 0);
        win(&mut campaign, pocket + 2, 1);
        assert_eq!(campaign.state().realm(realm(pocket + 2)).regions, 1 + taken);
    }
}

#[test]
fn a_fortified_border_is_stronger_and_holds_a_push_to_one_region_until_it_is_broken() {
    let mut campaign = two_powers(9, calm());
    let strengths = |campaign: &Campaign| campaign.state().attack(realm(0), RegionId(4)).strengths;
    let [attack, defence] = strengths(&campaign);
    wait_for(&mut campaign, realm(9));
    assert_eq!(refusal(&mut campaign, Command::Fortify(realm(11))), Refusal::OutOfReach);
    events(&mut campaign, Command::Fortify(realm(0)));
    assert_eq!(strengths(&campaign), [attack, defence * 3]);
    assert_eq!(win(&mut campaign, 0, 4), [Event::Ceded { regions: ids([4]), to: realm(0) }]);
    assert!(!campaign.state().is_fortified(realm(9), realm(0)));
}

#[test]
fn a_pact_forbids_attacks_until_a_surprise_attack_breaks_it_and_a_traitor_finds_no_partner() {
    let mut campaign = two_powers(9, calm());
    let usual = campaign.state().attack(realm(0), RegionId(4));
    wait_for(&mut campaign, realm(0));
    assert_eq!(refusal(&mut campaign, Command::Betray(RegionId(4))), Refusal::NoPact);
    events(&mut campaign, Command::Pact(realm(9)));
    assert_eq!(campaign.state().stance(realm(9), realm(0)), Stance::Neutral);
    wait_for(&mut campaign, realm(0));
    assert_eq!(refusal(&mut campaign, Command::Attack(RegionId(4))), Refusal::Forbidden);
    let surprise = Attack { strengths: [usual.strengths[0] * 2, usual.strengths[1]], ..usual };
    assert_eq!(events(&mut campaign, Command::Betray(RegionId(4))), [Event::Betrayal, Event::Declared(surprise)]);
    events(&mut campaign, Command::Settle { won: false });
    assert!(campaign.state().may_attack(realm(9), realm(0)));
    wait_for(&mut campaign, realm(0));
    assert_eq!(refusal(&mut campaign, Command::Pact(realm(9))), Refusal::Declined);
}

#[test]
fn a_league_forms_against_the_largest_aids_its_members_and_falls_apart_when_that_has_shrunk() {
    let mut campaign =
        two_powers(9, Rules { league: 1.0, league_size: 0.5, league_aid: 0.5, attack_bonus: 1.0, ..calm() });
    let league = League { against: realm(9), members: [0, 10, 11].map(realm).into() };
    assert_eq!(events(&mut campaign, Command::Begin)[1], Event::League(league.into()));
    assert_eq!(campaign.state().stance(realm(10), realm(11)), Stance::Friendly);
    assert_eq!(campaign.state().attack(realm(10), RegionId(9)).strengths, [(5 + 10 + 2) * 2, 34]);
    give(&mut campaign, 4..7, 0);
    assert_eq!(events(&mut campaign, Command::Begin), [Event::LeagueDissolved]);
    assert!(campaign.state().may_attack(realm(10), realm(11)));
}

#[test]
fn an_overgrown_realm_splits_far_from_its_capital() {
    let mut campaign = two_powers(9, Rules { civil_war: 1.0, civil_war_size: 0.5, revolt_half_life: 1000, ..calm() });
    let split = [Event::CivilWar(RegionId(5)), Event::Ceded { regions: ids([5, 4]), to: realm(5) }];
    assert_eq!(events(&mut campaign, Command::Begin)[1..], split);
}

#[test]
fn a_city_that_is_allied_to_its_ruler_leads_no_civil_war() {
    let mut setup = Setup::new(chain(&[5, 5, 5, 5, 5, 9, 5, 5, 5, 5, 5, 5]), calm());
    let [ruler, ally] = [9, 5].map(|id| setup.sides.team(realm(id)));
    setup.sides.relations.set_mutual(ruler, ally, Stance::Friendly);
    let mut campaign = Campaign::new(setup.into(), 1);
    give(&mut campaign, (4..9).rev(), 9);
    assert_eq!(campaign.state().rebel_city(realm(9)), Some((RegionId(6), 2)));
}

#[test]
fn a_civil_war_is_a_turn_like_any_other() {
    let mut campaign = two_powers(9, Rules { civil_war: 1.0, civil_war_size: 0.5, revolt_half_life: 1000, ..calm() });
    let before = campaign.state().turn();
    assert!(events(&mut campaign, Command::Begin).contains(&Event::CivilWar(RegionId(5))));
    assert_eq!([before, campaign.state().turn()], [8, 9]);
}

#[test]
fn on_easy_a_player_is_twice_as_strong() {
    let strength = |difficulty| {
        let mut campaign = start(chain(&[100, 100]), Rules::fronts(), 1);
        campaign.set_commander(Some(Commander { realm: realm(0), difficulty }), &mut |_, _| {});
        campaign.state().attack(realm(0), RegionId(1)).strengths
    };
    assert_eq!(Difficulty::ALL.map(strength), [[200, 100], [100, 100], [100, 100]]);
}

#[test]
fn the_adviser_raises_troops_only_if_that_gains_more_than_an_attack() {
    let advice = |neighbour| {
        let mut campaign = start(
            chain(&[1000, neighbour]),
            Rules { economy: true, income: 0.5, pacts: 0.0, rout: 0.0, ..Rules::fronts() },
            1,
        );
        wait_for(&mut campaign, realm(0));
        campaign.state().advice(realm(0))
    };
    assert_eq!([1, 1_000_000].map(advice), [Command::Attack(RegionId(1)), Command::Recruit]);
}

#[test]
fn only_a_beaten_realm_surrenders_and_to_its_largest_enemy() {
    let mut campaign = two_powers(9, Rules { surrender: 1.0, pacts: 0.0, ..calm() });
    wait_for(&mut campaign, realm(9));
    assert!(!matches!(campaign.cpu_command(), Some(Command::Surrender(_))));
    events(&mut campaign, Command::Idle);
    win(&mut campaign, 0, 4);
    wait_for(&mut campaign, realm(9));
    assert_eq!(campaign.cpu_command(), Some(Command::Surrender(realm(0))));
    let fall = Event::Annexed { loser: realm(9), winner: realm(0), cause: Fall::Surrendered };
    assert_eq!(events(&mut campaign, Command::Surrender(realm(0))), [Event::Surrender(realm(0)), fall]);
}

#[test]
fn votes_strengthen_a_realm_by_its_share_of_them_and_never_threefold() {
    let mut campaign = start(chain(&[1000, 1000, 1000]), Rules::fronts(), 1);
    let mut vote = |count, id| {
        events(
            &mut campaign,
            Command::Meddle(Edit::Votes((0..count).map(|voter| Vote { voter, realm: realm(id) }).collect())),
        );
        campaign.state().attack(realm(0), RegionId(1)).strengths
    };
    assert_eq!([vote(2, 0), vote(4, 1), vote(100_000, 0)], [[2000, 1000], [1500, 2000], [2999, 1000]]);
}

#[test]
fn a_realm_follows_its_orders_in_turn_and_one_that_cannot_be_followed_is_refused() {
    let mut campaign = start(chain(&[1; 4]), calm(), 1);
    let order = |command| Command::Meddle(Edit::Order(realm(1), Box::new(command)));
    assert_eq!(refusal(&mut campaign, order(Command::Attack(RegionId(3)))), Refusal::OutOfReach);
    assert_eq!(refusal(&mut campaign, order(Command::Begin)), Refusal::NotNow);
    let orders = [Command::Fortify(realm(0)), Command::Attack(RegionId(2))];
    for command in &orders {
        events(&mut campaign, order(command.clone()));
    }
    for command in orders {
        wait_for(&mut campaign, realm(1));
        assert_eq!(campaign.cpu_command(), Some(command));
        events(&mut campaign, Command::Idle);
    }
}

#[test]
fn the_best_wars_replay_from_their_seeds_and_are_the_same_on_any_number_of_threads() {
    let setup = std::sync::Arc::new(Setup::new(crate::map::handmade::hokkaido(), Rules::empires()));
    let search = DramaSearch { seed: 5, runs: 60, most: 4, winner: None };
    let on = |threads| {
        rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(|| search.run(&setup, || true))
    };
    let (best, odds) = on(1);
    assert_eq!((&best, &odds), (&on(3).0, &Odds::of(setup.clone(), 5, 60)));
    assert!(
        best.len() == 4 && best.iter().map(Drama::score).tuple_windows().all(|(a, b)| 1.0 > a && a >= b && b > 0.5)
    );
    for war in &best {
        assert_eq!(Campaign::new(setup.clone(), war.seed).play_out(&mut |_, _| {}).winner(), Some(war.winner));
    }
    let own = DramaSearch { winner: Some(best[3].winner), most: 60, ..search }.run(&setup, || true).0;
    assert_eq!((own.len() as u64, own.contains(&best[3])), (odds.realms[&best[3].winner].wins, true));
}

proptest! {
    #![proptest_config(crate::seeded(128))]

    #[test]
    fn on_normal_a_player_has_five_turns_before_it_is_attacked(map in any_map(), seed: u64) {
        let mut campaign = start(map, scheming(), seed);
        campaign.set_commander(Some(Commander { realm: realm(0), difficulty: Difficulty::Normal }), &mut |_, _| {});
        let mut turns = 0;
        campaign.play_out(&mut |event, state| match event {
            &Event::TurnBegan(place) => turns += u32::from(state.actor_at(place) == realm(0)),
            Event::Declared(attack) => assert!(attack.defender != realm(0) || turns >= 5),
            _ => {}
        });
    }

    #[test]
    fn relations_follow_the_politics_and_every_realm_holds_its_capital(map in any_map(), seed: u64) {
        start(map, scheming(), seed).play_out(&mut |event, state| {
            let living = state.living_realms().filter(|_| matches!(event, Event::TurnBegan(_))).collect_vec();
            for (&one, &other) in living.iter().cartesian_product(&living) {
                let is_hostile = state.stance(one, other) == Stance::Hostile;
                assert_eq!([is_hostile, state.may_attack(one, other)], [one != other && !state.politics().binds(one, other); 2]);
                assert_eq!(state.owner(state.capital(one)), one);
            }
            assert!(living.is_empty() || state.politics().realms().all(|realm| state.is_alive(realm)));
        });
    }
}
