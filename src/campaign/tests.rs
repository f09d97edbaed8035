//! The engine as a whole, on tiny maps.

use itertools::Itertools;
use proptest::prelude::*;

use std::sync::Arc;

use super::*;
use crate::language::Name;
use crate::map::handmade::{self, any_map, chain, squares};
use crate::map::{Map, RegionId};
use crate::teams::{Stance, TeamId};

pub fn realm(id: u32) -> RealmId {
    RealmId(RegionId(id))
}

pub fn start(map: Map, rules: Rules, seed: u64) -> Campaign {
    Campaign::new(Arc::new(Setup::new(map, rules)), seed)
}

pub fn events(campaign: &mut Campaign, command: Command) -> Vec<Event> {
    let mut events = Vec::new();
    campaign.command(command, &mut |event, _| events.push(event.clone())).unwrap();
    events
}

fn calm_fronts() -> Rules {
    Rules { rout: 0.0, revolt: 0.0, ..Rules::fronts() }
}

/// Idles everyone else until it is `actor`'s turn.
pub fn wait_for(campaign: &mut Campaign, actor: RealmId) {
    events(campaign, Command::Begin);
    while campaign.state().phase() != Phase::Choosing(actor) {
        events(campaign, Command::Idle);
        events(campaign, Command::Begin);
    }
}

pub fn win(campaign: &mut Campaign, actor: u32, target: u32) -> Vec<Event> {
    wait_for(campaign, realm(actor));
    events(campaign, Command::Attack(RegionId(target)));
    events(campaign, Command::Settle { won: true }).split_off(1)
}

fn teamed(map: Map, rules: Rules, members: &[u32], relate: impl FnOnce(&mut crate::teams::Teams)) -> Arc<Setup> {
    let mut setup = Setup::new(map, rules);
    for name in ["A", "B", "C"] {
        setup.sides.add(Name::new(name));
    }
    for (id, &team) in setup.map.ids().zip(members.iter().cycle()) {
        setup.sides.enlist(RealmId(id), TeamId(team));
    }
    relate(&mut setup.sides.relations);
    Arc::new(setup)
}

#[test]
fn a_classic_win_annexes_the_defender_whole() {
    let mut campaign = start(chain(&[5, 5, 5, 5]), Rules::classic(), 1);
    win(&mut campaign, 2, 1);
    assert_eq!(
        win(&mut campaign, 0, 1),
        [Event::Annexed { loser: realm(2), winner: realm(0), cause: Fall::Conquered }]
    );
    assert_eq!(campaign.state().realm(realm(0)).people, 15);
}

#[test]
fn under_fronts_a_win_takes_one_region_and_a_capital_takes_all() {
    let mut campaign = start(chain(&[5; 6]), calm_fronts(), 1);
    for (actor, target) in [(2, 1), (2, 3)] {
        win(&mut campaign, actor, target);
    }
    assert_eq!(win(&mut campaign, 0, 1), [Event::Ceded { regions: vec![RegionId(1)], to: realm(0) }]);
    assert_eq!(
        win(&mut campaign, 0, 2),
        [Event::Annexed { loser: realm(2), winner: realm(0), cause: Fall::CapitalTaken }]
    );
}

#[test]
fn a_pocket_goes_to_whoever_cut_it_off() {
    let mut campaign = start(squares([(0, 0, 1), (1, 0, 1), (2, 0, 1), (1, 1, 1)]), calm_fronts(), 1);
    for (actor, target) in [(0, 1), (0, 2)] {
        win(&mut campaign, actor, target);
    }
    assert_eq!(win(&mut campaign, 3, 1), [Event::Ceded { regions: vec![RegionId(1), RegionId(2)], to: realm(3) }]);
}

#[test]
fn a_refused_command_says_why() {
    let mut campaign = Campaign::new(teamed(chain(&[1; 4]), calm_fronts(), &[0, 0, 1, 1], |_| {}), 1);
    assert_eq!(campaign.command(Command::Roll, &mut |_, _| {}), Err(Refusal::NotNow));
    wait_for(&mut campaign, realm(1));
    let commands =
        [Command::Attack(RegionId(0)), Command::Attack(RegionId(3)), Command::Attack(RegionId(9)), Command::Recruit];
    let refusals = commands.map(|command| campaign.command(command, &mut |event, _| panic!("{event:?}")).unwrap_err());
    assert_eq!(refusals, [Refusal::Forbidden, Refusal::OutOfReach, Refusal::Nobody, Refusal::NoMoney]);
}

#[test]
fn a_rebel_returns_as_its_own_realm_on_its_first_team() {
    let mut campaign = Campaign::new(teamed(chain(&[1; 4]), calm_fronts(), &[0, 1, 1, 1], |_| {}), 1);
    win(&mut campaign, 0, 1);
    events(&mut campaign, Command::Meddle(Edit::Revolt(RegionId(1))));
    assert_eq!(campaign.state().owner(RegionId(1)), realm(1));
    assert_eq!(campaign.state().stance(realm(1), realm(2)), Stance::Friendly);
}

#[test]
fn a_hopeless_grudge_is_a_stalemate_at_once() {
    let spare = |teams: &mut crate::teams::Teams| teams.set(TeamId(0), TeamId(1), Stance::Neutral);
    let mut campaign = Campaign::new(teamed(chain(&[1_973_395, 706]), Rules::classic(), &[0, 1], spare), 1);
    let outcome = campaign.play_out(&mut |_, _| {}).clone();
    assert_eq!((outcome.reason, outcome.team, campaign.state().turn()), (Ending::Stalemate, None, 0));
}

#[test]
fn a_team_wins_beside_the_neutrals_that_it_leaves_alone() {
    let setup =
        teamed(chain(&[900, 900, 1, 5]), Rules::classic(), &[0, 0, 1, 2], |teams| teams.set_civilian(TeamId(2), true));
    let outcome = Campaign::new(setup, 1).play_out(&mut |_, _| {}).clone();
    assert_eq!(
        outcome,
        Outcome { reason: Ending::Peace, survivors: [0, 1, 3].map(realm).into(), team: Some(TeamId(0)), leader: None }
    );
}

#[test]
fn the_round_limit_is_a_backstop() {
    let mut campaign = start(handmade::hokkaido(), Rules { round_limit: 2, ..Rules::fronts() }, 1);
    assert_eq!(campaign.play_out(&mut |_, _| {}).reason, Ending::RoundLimit);
    assert_eq!(campaign.state().round(), 2);
}

#[test]
fn land_pays_and_money_becomes_strength() {
    let mut campaign = start(chain(&[300, 100]), Rules { economy: true, income: 0.5, ..calm_fronts() }, 1);
    wait_for(&mut campaign, realm(1));
    assert_eq!(events(&mut campaign, Command::Recruit), [Event::Recruited(100)]);
    assert_eq!(campaign.state().realm(realm(1)).strength(), 200);
}

#[test]
fn starting_realms_that_do_not_fit_the_map_are_refused() {
    use super::setup::RealmFault::*;
    let listed = |id: &str, capital, regions: &[u32]| {
        StartingRealm::new(id.into(), Name::new(id), RegionId(capital), regions.iter().copied().map(RegionId).collect())
    };
    let setup = Setup::new(chain(&[1; 4]), Rules::fronts());
    let fault = |other| setup.clone().with_realms(vec![listed("A", 0, &[0, 1]), other]).err();
    assert_eq!(fault(listed("B", 2, &[2, 4])), Some(NoSuchRegion(1)));
    assert_eq!(fault(listed("B", 2, &[2, 1])), Some(SharedRegion(1)));
    assert_eq!(fault(listed("B", 3, &[2])), Some(ForeignCapital(1)));
    assert_eq!(fault(listed("A", 2, &[2])), Some(SharedId(1)));
    assert_eq!(fault(listed(&setup.map.regions()[3].id, 2, &[2])), Some(SharedId(1)));
    assert_eq!(fault(listed("B", 0, &[])), None);
}

/// A hub, which comes last, and so many regions that border nothing else.
fn star(rays: u32) -> Map {
    let hub = (serde_json::json!({"name": "Hub"}), handmade::rectangle(1e4, 0.0, f64::from(rays) * 2.0, 1.0));
    let ray = |ray| {
        (
            serde_json::json!({"name": format!("Ray {ray}")}),
            handmade::rectangle(1e4 + f64::from(ray) * 2.0, 1.0, 1.0, 1.0),
        )
    };
    let star = handmade::features((0..rays).map(ray).chain([hub]), &Default::default()).unwrap().0;
    assert_eq!(star.neighbours(RegionId(rays)).len(), rays as usize);
    star
}

#[test]
fn a_hub_that_keeps_changing_hands_leaves_no_long_fronts_behind() {
    let mut campaign = start(star(1200), Rules { round_limit: 3, rout: 0.0, ..Rules::fronts() }, 1);
    let mut cessions = 0;
    campaign.play_out(&mut |event, _| cessions += usize::from(matches!(event, Event::Ceded { .. })));
    let room: usize = campaign.state().fronts.capacity();
    assert!(cessions > 100 && room < 20 * 1200, "{cessions} cessions, room for {room}");
}

#[test]
fn campaigns_end_on_a_long_chain_and_on_a_star() {
    for (map, rules) in [star(40), chain(&[7; 500])].into_iter().cartesian_product([
        Rules::classic(),
        Rules::fronts(),
        Rules::empires(),
    ]) {
        assert_eq!(Odds::of(Setup::new(map, rules), 0, 20).draws, 0);
    }
}

#[test]
fn under_classic_sapporo_wins_about_56_percent_in_about_595_turns() {
    let odds = Odds::of(Setup::new(handmade::hokkaido(), Rules::classic()), 1, 10_000);
    assert!((odds.chance(realm(0)) - 0.56).abs() < 0.02, "{}", odds.chance(realm(0)));
    assert!(odds.turns(0.5).abs_diff(595) <= 5, "{}", odds.turns(0.5));
}

#[test]
fn odds_are_the_same_on_any_number_of_threads_and_each_seed_replays() {
    let campaign = start(handmade::hokkaido(), Rules::fronts(), 0);
    let on = |threads| {
        rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .unwrap()
            .install(|| Odds::of(campaign.state().setup().clone(), 7, 40))
    };
    let odds = on(1);
    assert_eq!(odds, on(5));
    for (&winner, tally) in &odds.realms {
        let mut again = Campaign::new(campaign.state().setup().clone(), 7 + tally.first_run);
        assert_eq!(again.play_out(&mut |_, _| {}).winner(), Some(winner));
    }
}

#[test]
#[ignore = "takes a minute; scripts/test runs it"]
fn a_hundred_thousand_campaigns_all_end_well_before_the_round_limit() {
    let names = crate::map::Bundled::all()
        .into_iter()
        .map(|map| map.key)
        .chain(Scenario::BUNDLED.iter().map(|(name, _)| (*name).into()));
    let mut played = 0;
    let setups = names.map(|name| (Scenario::find(&name).unwrap().load().unwrap(), name));
    // A season ends with its games, whatever the rules.
    for (own, name) in setups.filter(|(own, _)| own.season().is_none()) {
        let regions = own.map.regions().len() as u64;
        for setup in [Setup { rules: Rules::classic(), ..own.clone() }, own.with_economy(), own] {
            let odds = Odds::of(setup, 1, (100_000 / regions).min(620));
            // One realm against all takes a round for each region, so turns may grow as the square.
            assert!(
                odds.draws == 0 && u64::from(odds.turns(1.0)) < regions * (regions + 60) + 2000,
                "{name}: {} draws, {} turns",
                odds.draws,
                odds.turns(1.0)
            );
            played += odds.runs;
        }
    }
    assert!(played >= 100_000, "{played}");
}

fn any_rules() -> impl Strategy<Value = Rules> {
    (any::<[bool; 9]>(), 0.0..0.3).prop_map(|(switch, chance)| Rules {
        conquest: if switch[0] { Conquest::Realm } else { Conquest::Region },
        contest: if switch[1] { Contest::Dice } else { Contest::Power },
        capital_falls: switch[2],
        pockets_fall: switch[3],
        skip_peaceful: switch[4],
        economy: switch[5],
        revolt: if switch[6] { chance } else { 0.0 },
        push: if switch[7] { chance } else { 0.0 },
        ..if switch[8] { scheming() } else { Rules::fronts() }
    })
}

/// Rules under which even a tiny map sees pacts, leagues and civil wars.
pub fn scheming() -> Rules {
    Rules {
        pacts: 0.5,
        betrayal: 0.2,
        league: 0.8,
        civil_war: 0.5,
        surrender: 0.5,
        push: 0.5,
        push_limit: 0.3,
        ..Rules::empires()
    }
}

fn assert_partition(state: &State) {
    let held = state
        .living_realms()
        .flat_map(|realm| state.regions(realm).map(move |region| (region, realm)))
        .sorted()
        .collect_vec();
    assert_eq!(held, state.map().ids().map(|region| (region, state.owner(region))).collect_vec());
    assert_eq!(state.living_realms().count(), state.living() as usize);
    for realm in state.living_realms() {
        let people = state.regions(realm).map(|region| state.map().region(region).population.unwrap_or(0).max(1));
        assert_eq!(people.sum::<u64>(), state.realm(realm).people);
    }
}

/// The actor is offered each region, or each realm, that it borders and may attack: once, and no other.
fn assert_choices(state: &State, actor: RealmId) {
    let choice = |region: RegionId| if state.takes_whole_realms() { state.owner(region).capital() } else { region };
    let open = state
        .map()
        .ids()
        .filter(|&region| state.foothold(actor, region).is_some() && state.may_attack(actor, state.owner(region)));
    assert_eq!(state.targets().map(choice).sorted().collect_vec(), open.map(choice).sorted().dedup().collect_vec());
}

proptest! {
    #![proptest_config(crate::seeded(128))]

    #[test]
    fn ownership_partitions_the_map_only_neighbours_are_attacked_and_every_campaign_ends(
        map in any_map(),
        rules in prop_oneof![Just(Rules::classic()), Just(Rules::fronts()), Just(scheming()), any_rules()],
        seed: u64,
    ) {
        let mut campaign = start(map, rules, seed);
        while let Some(command) = campaign.cpu_command() {
            if let Phase::Choosing(actor) = campaign.state().phase() {
                assert_choices(campaign.state(), actor);
            }
            events(&mut campaign, command);
            assert_partition(campaign.state());
        }
        prop_assert_eq!(campaign.state().outcome().unwrap().reason, Ending::United);
    }

    #[test]
    fn under_fronts_every_realm_stays_joined_to_its_capital(map in any_map(), seed: u64) {
        start(map, Rules { revolt: 0.3, rout: 0.0, ..Rules::fronts() }, seed).play_out(&mut |event, state| {
            for realm in state.living_realms().filter(|_| matches!(event, Event::TurnBegan(_))) {
                let mut joined = vec![realm.capital()];
                while let Some(next) = state.regions(realm).find(|region| !joined.contains(region) && joined.iter().any(|&near| state.map().neighbours(near).contains(region))) {
                    joined.push(next);
                }
                assert_eq!((joined.len(), state.owner(realm.capital())), (state.realm(realm).regions as usize, realm));
            }
        });
    }

    #[test]
    fn under_classic_every_realm_that_lives_acts_once_a_round(map in any_map(), seed: u64) {
        let mut waiting = Vec::new();
        start(map, Rules::classic(), seed).play_out(&mut |event, state| match event {
            Event::RoundBegan(order) => assert_eq!(std::mem::replace(&mut waiting, order.clone()), []),
            Event::TurnBegan(place) => assert_eq!(waiting.remove(0), state.order[*place as usize]),
            Event::Annexed { loser, .. } => waiting.retain(|realm| realm != loser),
            _ => {}
        });
    }

    #[test]
    fn teams_are_respected_and_their_wars_end(map in any_map(), rules in any_rules(), members in proptest::collection::vec(0..3u32, 1..6), seed: u64) {
        let setup = teamed(map, rules, &members, |teams| teams.set(TeamId(0), TeamId(2), Stance::Neutral));
        let mut campaign = Campaign::new(setup, seed);
        campaign.play_out(&mut |event, state| match (event, state.phase()) {
            (Event::Declared(attack), _) => assert!(state.may_attack(attack.actor, attack.defender)),
            (Event::Idled, Phase::Choosing(actor)) => assert_choices(state, actor),
            _ => {}
        });
        assert_partition(campaign.state());
    }
}
