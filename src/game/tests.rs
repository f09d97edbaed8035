//! Games as a whole: rewinding, saving, colours, battles and the balance of the rules.

use std::sync::Arc;

use itertools::Itertools;
use proptest::prelude::*;
use rayon::prelude::*;

use super::battle::{ATTACKER, DEFENDER, Fight, Move, Settlement, Tactic};
use super::names::Names;
use super::*;
use crate::campaign::{Command, Edit, Fixture, RealmId, Rules, Scenario, Season, Setup, StartingRealm, Verdict, Vote};
use crate::language::{Language, Name, say};
use crate::map::handmade::{any_map, chain};
use crate::map::{Bundled, Map, RegionId};
use crate::tactics::{self, Board, Class, Tile};
use crate::teams::Stance;

pub fn played(setup: &Arc<Setup>, seed: u64, turns: u32) -> Game {
    let mut game = Game::new(setup.clone(), seed);
    game.play_to(turns);
    game
}

pub fn bundled(name: &str) -> Arc<Setup> {
    Arc::new(Scenario::find(name).unwrap().load().unwrap())
}

fn realm(id: u32) -> RealmId {
    RealmId(RegionId(id))
}

/// A few turns, then an edit of some kind, and so on.
pub fn meddled(setup: Setup, seed: u64, edits: &[(u32, u8, u32, u32)]) -> Game {
    let mut game = Game::new(setup, seed);
    for &(turns, kind, one, other) in edits {
        game.play_to(game.cursor().turn() + turns);
        let [one, other] = [one, other].map(|id| RegionId(id % game.setup().map.regions().len() as u32));
        let realms = [one, other].map(|region| game.state().owner(region));
        let edit = match kind {
            0 => Edit::Give(one, realms[1]),
            1 => Edit::Revolt(one),
            2 => Edit::Relate(realms, Stance::Friendly),
            3 => Edit::Relate(realms, Stance::Hostile),
            6 => Edit::Votes(vec![Vote { voter: turns.into(), realm: realms[0] }]),
            7 => Edit::Order(realms[0], Command::Fortify(realms[1]).into()),
            4 => Edit::Rename(realms[0], format!("Empire {turns}")),
            _ => Edit::Recolour(realms[0], turns as u8),
        };
        let before = game.turns().len();
        let is_done = game.command(Command::Meddle(edit)).is_ok();
        assert_eq!(game.turns().len(), before + usize::from(is_done));
    }
    game
}

pub fn any_game() -> impl Strategy<Value = Game> {
    let edits = proptest::collection::vec((0..20_u32, 0..8_u8, any::<u32>(), any::<u32>()), 0..6);
    let rules = prop_oneof![
        Just(Rules::classic()),
        Just(Rules { revolt: 0.3, economy: true, ..Rules::fronts() }),
        Just(crate::campaign::tests::scheming())
    ];
    (any_map(), rules, any::<u64>(), edits, any::<bool>()).prop_map(|(map, rules, seed, edits, has_countries)| {
        meddled(if has_countries { countries(map, rules) } else { Setup::new(map, rules) }, seed, &edits)
    })
}

const GOLD: [u8; 3] = [0xff, 0xd7, 0];

/// North has the first third of the regions and a fixed colour, South the next third, and the Exiles have none.
pub fn countries(map: Map, rules: Rules) -> Setup {
    let third = map.regions().len() / 3;
    let country = |id: &str, first: usize, count: usize, colour| StartingRealm {
        colour,
        ..StartingRealm::new(
            id.to_uppercase(),
            Name::new(id),
            RegionId((first + count / 2) as u32),
            map.ids().skip(first).take(count).collect(),
        )
    };
    let realms = vec![
        country("North", 0, third, Some(GOLD)),
        country("South", third, third, None),
        country("Exiles", 0, 0, None),
    ];
    Setup::new(map, rules).with_realms(realms).unwrap()
}

#[test]
fn realms_of_many_regions_fight_under_their_own_names_and_colours_and_a_landless_one_takes_no_turn() {
    let setup = Arc::new(countries(chain(&[10; 9]), Rules { rout: 0.0, ..Rules::fronts() }));
    let [north, south, exiles] = [9, 10, 11].map(realm);
    assert_eq!(setup.living_at_start(), 5);
    let mut winners = Vec::new();
    for seed in 0..30 {
        let mut game = Game::new(setup.clone(), seed);
        assert_eq!(game.cursor().realms().collect_vec(), [realm(6), realm(7), realm(8), north, south]);
        assert_eq!((game.cursor().holding(south).people, game.state().capital(south)), (30, RegionId(4)));
        while game.step() == Step::Played {
            assert_eq!(game.cursor().colours(north).colour(), Colour::opaque(GOLD));
        }
        assert!(game.turns().iter().all(|turn| turn.actor != exiles));
        let narrator = game.narrator(Language::English);
        assert!(
            game.turns()
                .iter()
                .filter(|turn| turn.actor == south)
                .all(|turn| narrator.sentence(turn).contains("South"))
        );
        let story = Story::of(&game);
        assert_eq!(story.careers[exiles.index()].peak, 0);
        assert!(!story.chapters(&game, narrator, 5).is_empty());
        winners.push(setup.realm_id(game.outcome().unwrap().winner().unwrap()));
    }
    assert!(winners.contains(&"NORTH") && winners.contains(&"SOUTH"), "{winners:?}");
}

#[test]
fn a_realm_falls_with_its_own_capital_and_rises_there_again() {
    let mut game = Game::new(countries(chain(&[10; 9]), Rules::fronts()), 1);
    let [north, south] = [9, 10].map(realm);
    let mut edit = |edit| game.command(Command::Meddle(edit)).map(|()| game.turns().last().unwrap().clone());
    assert!(edit(Edit::Revolt(RegionId(3))).is_err());
    assert_eq!(edit(Edit::Give(RegionId(4), north)).unwrap().changes.len(), 3);
    assert_eq!(edit(Edit::Revolt(RegionId(5))).unwrap().actor, realm(5));
    assert_eq!(edit(Edit::Revolt(RegionId(4))).unwrap().actor, south);
}

#[test]
fn cursors_on_one_timeline_move_apart_from_each_other() {
    let setup = bundled("toyama");
    let game = played(&setup, 3, 40);
    let cursors = [5, 30, 99].map(|turn| {
        let mut cursor = Cursor::latest(game.timeline());
        cursor.seek(game.timeline(), turn);
        cursor
    });
    assert_eq!(cursors, [5, 30, 40].map(|turn| played(&setup, 3, turn).cursor().clone()));
}

proptest! {
    #![proptest_config(crate::seeded(96))]

    #[test]
    fn rewinding_to_any_turn_equals_replaying_from_the_start(mut game in any_game(), stops: [u32; 4]) {
        game.play_to(u32::MAX);
        for stop in stops {
            game.seek(stop % (game.turns().len() as u32 + 1));
            let replayed = game.branch();
            prop_assert_eq!(game.cursor(), replayed.cursor());
            prop_assert!(game.setup().map.ids().all(|region| game.cursor().owner(region) == replayed.state().owner(region)));
            prop_assert_eq!(replayed.turns(), &game.turns()[..game.cursor().turn() as usize]);
        }
    }

    #[test]
    fn a_resumed_game_goes_on_exactly_as_an_unbroken_one(mut game in any_game()) {
        let mut resumed = Game::from_bytes(&game.snapshot().to_bytes()).unwrap();
        game.play_to(u32::MAX);
        resumed.play_to(u32::MAX);
        prop_assert_eq!(resumed.turns(), game.turns());
        prop_assert_eq!(resumed.state().outcome(), game.outcome());
    }

    #[test]
    fn a_game_goes_on_unwatched_exactly_as_watched(mut game in any_game(), battles in 0..2_usize) {
        game.battles = Settlement::ALL[battles];
        let (start, mut unwatched) = (game.turns().len(), game.clone().unwatched());
        game.play_to(u32::MAX);
        let uncoloured = game.turns()[start..].iter().map(|turn| Turn { colour_changes: Box::default(), ..turn.clone() });
        prop_assert_eq!(unwatched.by_ref().collect_vec(), uncoloured.collect_vec());
        prop_assert_eq!(unwatched.snapshot().to_bytes(), game.snapshot().to_bytes());
    }

}

#[test]
fn a_large_map_plays_the_same_war_in_reused_memory_as_afresh() {
    let cells = (0..4200).map(|cell| (cell % 70, cell / 70, u64::from(cell * 7919 % 1000)));
    let setup = Arc::new(Setup::new(crate::map::handmade::squares(cells), Rules::fronts()));
    for (winner, tally) in crate::campaign::Odds::of(setup.clone(), 1, 6).realms {
        assert_eq!(played(&setup, 1 + tally.first_run, u32::MAX).outcome().unwrap().winner(), Some(winner));
    }
}

#[test]
fn neighbours_never_look_alike_unless_they_are_allies() {
    for (name, seed) in [("hokkaido", 1), ("hokkaido", 2), ("world", 3), ("us-states", 4), ("continents", 5)] {
        let mut game = Game::new(bundled(name), seed);
        let borders = game.setup().map.land_borders().collect_vec();
        let alike = HUES
            .iter()
            .cartesian_product(HUES)
            .filter(|(one, other)| one.is_like(*other))
            .map(|(&one, other)| (one, other))
            .collect_vec();
        while game.step() == Step::Played {
            let cursor = game.cursor();
            for [one, other] in
                borders.iter().map(|pair| pair.map(|region| cursor.owner(region))).filter(|[one, other]| one != other)
            {
                let [one, other] = [one, other].map(|realm| cursor.colours(realm));
                let are_allies = one.bloc.is_some() && one.bloc == other.bloc;
                assert_eq!(alike.contains(&(one.hue(), other.hue())), are_allies, "{name}, turn {}", cursor.turn());
            }
        }
    }
}

#[test]
fn a_realm_that_fills_the_map_keeps_its_colour_though_it_has_one_region() {
    let mut scenario = Scenario::find("europe").unwrap();
    scenario.options.id_column = Some("country".into());
    let setup = Arc::new(scenario.load().unwrap());
    let (russia, moscow) = (setup.only_realm("Russia").unwrap(), setup.map.only("Russia").unwrap());
    for seed in 0..20 {
        let mut game = Game::new(setup.clone(), seed);
        let first = game.cursor().colours(russia);
        while game.step() == Step::Played && game.owner(moscow) == russia {
            assert_eq!(game.cursor().colours(russia), first, "seed {seed}, turn {}", game.cursor().turn());
        }
    }
}

/// Plays a whole game for the player, and counts its battles.
fn play_as_player(game: &mut Game) -> usize {
    let mut battles = 0;
    loop {
        match game.step() {
            Step::Played => {}
            Step::AwaitsOrders => game.command(game.state().advice(game.player.unwrap().realm)).unwrap(),
            Step::AwaitsBattle => {
                battles += 1;
                // Quitting in the middle of a battle loses nothing.
                let battle = game.battle_mut().unwrap();
                let opening = match battle.fight() {
                    Fight::Duel(_) => Move::Duel([Tactic::Volley; 2]),
                    Fight::Field(field) => Move::Field(field.cpu_command().unwrap()),
                };
                battle.play(opening).unwrap();
                let mut resumed = Game::from_bytes(&game.snapshot().to_bytes()).unwrap();
                for game in [&mut resumed, game] {
                    game.battle_mut().unwrap().play_out();
                }
                assert_eq!(resumed.battle().unwrap().moves(), game.battle().unwrap().moves());
            }
            Step::Over => return battles,
        }
    }
}

#[test]
fn a_scripted_player_finishes_a_game_through_each_kind_of_battle() {
    for battles in Settlement::ALL {
        let mut game =
            Game::new(Setup::new(chain(&[50, 40, 60, 30, 70]), Rules { economy: true, ..Rules::fronts() }), 3);
        game.player = Some(Player { realm: realm(2), battles });
        assert_eq!(play_as_player(&mut game) > 0, battles != Settlement::Dice);
        assert!(game.outcome().unwrap().winner().is_some());
    }
}

/// The field battle across a border at the start of a game, as if it had these odds.
fn field(game: &Game, [from, target]: [RegionId; 2], odds: f64, seed: u64) -> Board {
    let clash = Clash { attack: game.state().attack(RealmId(from), target), from, odds, won: None, fixture: None };
    battle::board(game.state(), &Names::default(), &clash, None, seed)
}

fn borders(game: &Game) -> Vec<[RegionId; 2]> {
    let map = &game.setup().map;
    map.ids().flat_map(|from| map.neighbours(from).iter().map(move |&target| [from, target])).collect()
}

#[test]
fn every_border_of_every_bundled_map_has_a_board_on_which_the_armies_can_meet() {
    for map in Bundled::all() {
        let game = Game::new(bundled(&map.key), 1);
        borders(&game).into_par_iter().enumerate().for_each(|(place, border)| {
            let board = field(&game, border, [0.0, 0.2, 0.5, 0.9, 1.0][place % 5], place as u64);
            let class =
                if game.setup().map.sea_link(border[0], border[1]).is_some() { Class::Ship } else { Class::Tracks };
            let mut reached = board.terrain.like(false);
            let mut waiting = vec![board.units[0].tile];
            while let Some(tile) = waiting.pop() {
                let is_open = board.terrain.get(tile).is_some_and(|terrain| terrain.cost(class).is_some());
                waiting.extend(
                    (is_open && !std::mem::replace(&mut reached[tile], true))
                        .then(|| Tile::neighbours(tile))
                        .into_iter()
                        .flatten(),
                );
            }
            assert!(
                board.units.iter().all(|unit| reached[unit.tile])
                    && board.units.iter().map(|unit| unit.tile).all_unique(),
                "{} {border:?}",
                map.key
            );
            assert!([ATTACKER, DEFENDER].iter().all(|&team| board.units.iter().any(|unit| unit.team == team)));
        });
    }
}

#[test]
fn cpu_field_battles_begin_soon_and_favour_the_stronger_side_about_as_the_dice_do() {
    let game = Game::new(bundled("japan"), 1);
    let (by_sea, by_land): (Vec<_>, Vec<_>) =
        borders(&game).into_iter().partition(|&[from, to]| game.setup().map.sea_link(from, to).is_some());
    let mut worst = 0.0_f64;
    for (borders, odds) in [by_land, by_sea].iter().cartesian_product([0.1, 0.3, 0.5, 0.7, 0.9]) {
        let fight = |seed: usize| {
            let mut battle =
                tactics::Battle::new(field(&game, borders[seed * 29 % borders.len()], odds, seed as u64), seed as u64);
            let mut first_shot = None;
            while let Some(command) = battle.cpu_command() {
                let is_shot = matches!(command, tactics::Command::Act(.., tactics::Deed::Attack(_)));
                first_shot = first_shot.or(is_shot.then(|| battle.state().round()));
                battle.command(command).unwrap();
            }
            (battle.play_out().winners == [ATTACKER], first_shot.is_some_and(|round| round <= 4))
        };
        let (wins, early_shots): (Vec<bool>, Vec<bool>) = (0..300).into_par_iter().map(fight).unzip();
        let [share, early] = [wins, early_shots].map(|all| all.into_iter().filter(|&one| one).count() as f64 / 300.0);
        println!("odds {odds}: won {share:.2}, with a shot by round 4 in {early:.2}");
        assert!(early >= 0.9, "{early}");
        worst = worst.max((share - odds).abs());
    }
    assert!(worst < 0.1, "{worst}");
}

#[test]
fn an_allied_neighbour_sends_reinforcements_and_one_sided_relations_hold_on_the_board() {
    let mut setup = Setup::new(chain(&[5, 5, 5]), Rules::fronts());
    let [a, b, c] = [0, 1, 2].map(|id| setup.sides.team(realm(id)));
    setup.sides.relations.set_mutual(b, c, Stance::Friendly);
    setup.sides.relations.set(a, c, Stance::Neutral);
    let board = field(&Game::new(setup, 1), [RegionId(0), RegionId(1)], 0.5, 1);
    assert_eq!(board.places.values().map(|name| &name.given).sorted().collect_vec(), ["R0", "R1"]);
    let ally = board.team("2").unwrap();
    assert!(board.units.iter().any(|unit| unit.team == ally) && board.relations.are_allies(ally, DEFENDER));
    assert!(board.relations.may_attack(ally, ATTACKER) && !board.relations.may_attack(ATTACKER, ally));
}

#[test]
#[cfg(feature = "window")]
fn an_attack_on_the_screen_can_be_fought_again_on_the_grid() {
    let mut game = played(&bundled("hokkaido"), 1, 50);
    let attack = game.turns().iter().find(|turn| turn.clash().is_some()).unwrap().clone();
    game.seek(attack.number);
    let mut again = game.refought().unwrap();
    assert_eq!(again.step(), Step::AwaitsBattle);
    again.play_to(attack.number);
    assert_eq!(again.turns().last().unwrap().clash().unwrap().attack, attack.clash().unwrap().attack);
}

#[test]
#[cfg(feature = "window")]
fn a_forecast_leaves_the_campaign_alone_and_favours_the_leader() {
    let setup = Arc::new(Setup::new(chain(&[1_000_000, 1, 1]), Rules::classic()));
    let mut game = Game::new(setup.clone(), 5);
    let mut forecaster = Forecaster::default();
    game.forecast(&mut forecaster);
    while forecaster.is_working() {
        std::thread::yield_now();
    }
    assert_eq!(forecaster.odds().unwrap().1.chance(realm(0)), 1.0);
    game.play_to(u32::MAX);
    assert_eq!(game.turns(), played(&setup, 5, u32::MAX).turns());
}

/// Realm 0 is given the next two regions, and then loses one of them to the fourth.
fn rise_and_fall() -> Game {
    let mut game = Game::new(Setup::new(chain(&[1; 4]), Rules::fronts()), 1);
    for (region, to) in [(1, 0), (2, 0), (2, 3)] {
        game.command(Command::Meddle(Edit::Give(RegionId(region), realm(to)))).unwrap();
    }
    game
}

#[test]
fn a_career_has_its_peak_and_a_sign_for_each_gain_and_loss() {
    let game = rise_and_fall();
    let story = Story::of(&game);
    assert_eq!(
        story.careers[..4].iter().map(|career| (career.peak, career.fell)).collect_vec(),
        [(3, None), (1, Some(1)), (1, Some(2)), (2, None)]
    );
    #[cfg(feature = "window")]
    {
        let lines = story.career(&game, game.narrator(Language::English), realm(0), 9).lines;
        assert_eq!(
            lines.iter().map(|(.., text)| text.rsplit(' ').next().unwrap()).collect_vec(),
            ["(+1)", "(+1)", "(−1)"]
        );
    }
}

#[test]
fn a_realm_that_plays_no_game_of_a_season_neither_leads_nor_takes_a_place() {
    let only = Fixture { sides: [6, 7].map(realm), verdict: Verdict::Home, score: None, date: None, week: 1 };
    let setup = countries(chain(&[1; 9]), Rules::fronts()).with_season(Season::new(vec![only]).unwrap()).unwrap();
    let game = played(&Arc::new(setup), 1, u32::MAX);
    let story = Story::of(&game);
    assert_eq!(story.leads(), [(1, realm(6))]);
    let fates = story.fates(&game, game.narrator(Language::English), 3);
    assert_eq!(fates[7].lines[0].1, say!(Language::English, "story-place", place = 2));
}

#[test]
fn an_attack_has_an_opponent_and_a_summary_and_only_the_players_realm_is_commanded() {
    let mut game = Game::new(Setup::new(chain(&[1_000_000, 1]), Rules::classic()), 1);
    game.play_to(u32::MAX);
    let last = game.turns().last().unwrap();
    assert_eq!(
        (last.opponent(), game.narrator(Language::English).summary(last)),
        (Some(realm(1)), "R0 annexes R1".into())
    );
    assert_eq!(rise_and_fall().turns()[0].opponent(), None);
    game.player = Some(Player { realm: realm(1), battles: Settlement::Dice });
    assert_eq!([0, 1].map(|id| game.commands(realm(id))), [false, true]);
}

#[test]
fn a_revolt_is_given_time_to_be_seen() {
    let mut game = rise_and_fall();
    game.command(Command::Meddle(Edit::Revolt(RegionId(1)))).unwrap();
    let edit = game.turns().last().unwrap();
    let seconds = |action| pacing::of(&Turn { action, ..edit.clone() }, 100, 1000).0;
    assert!(seconds(Action::Revolt(realm(0))) > 2.0 * seconds(Action::Idle));
}

#[test]
fn a_voter_still_counts_only_once_after_a_checkpoint() {
    let mut game = Game::new(Setup::new(chain(&[1; 4]), Rules::fronts()), 1);
    let mut audience = Audience::default();
    audience.read_votes(&game, ["ann: R1"].into_iter());
    assert!(audience.act(&mut game).is_ok_and(|has_played| has_played));
    let Action::Edit(Edit::Votes(votes)) = game.turns()[0].action.clone() else { panic!("no votes were counted") };
    let recorder = game.timeline().recorder();
    let restored = recorder::Recorder::restore(recorder.checkpoint(), game.setup().clone(), 1).unwrap();
    assert_eq!((votes.len(), restored.voters().countable(votes.into_iter())), (1, Vec::new()));
}

#[test]
fn the_leading_realms_seldom_share_a_hue_or_change_it() {
    let setup = bundled("hokkaido");
    let (mut turns, mut twins, mut changes) = (0, 0, 0);
    for seed in 0..40 {
        let mut game = played(&setup, seed, 600);
        while game.step() == Step::Played {
            let leaders = game.cursor().standings(5).into_iter().map(|row| row.lead).collect_vec();
            let colour_changes = &game.turns().last().unwrap().colour_changes;
            turns += 1;
            twins += usize::from(!leaders.iter().map(|&realm| game.cursor().colours(realm).hue()).all_unique());
            changes += colour_changes.iter().filter(|change| leaders.contains(&change.realm)).count();
        }
    }
    println!("of {turns} turns, {twins} have twins; {changes} changes");
    assert!(twins * 20 < turns && changes * 50 < turns);
}
