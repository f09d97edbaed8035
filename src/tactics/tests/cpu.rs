//! That the CPU plays with a plan, and that the bundled boards and missions can be played.

use itertools::Itertools;
use rayon::prelude::*;

use super::{board, row};
use crate::tactics::*;
use crate::teams::TeamId;

const LEVELS: [Level; 5] = [Level::Random, Level::Greedy, Level::Gentle, Level::Strong, Level::Expert];

/// How many of some games a level wins against another, with sides swapped on each generated board.
fn wins(name: &str, games: u64, [level, other]: [Level; 2], counts: impl Fn(Victory) -> bool + Sync) -> usize {
    let is_won = |&game: &u64| {
        let mut battle = Battle::new(Board::find(name, 7_000_000 + game / 2).unwrap(), game);
        let own = TeamId(game as u32 % 2);
        battle.controls.fill(Control::Cpu(other));
        battle.set_control(own, Control::Cpu(level));
        let outcome = battle.play_out();
        outcome.winners == [own] && counts(outcome.victory)
    };
    (0..games).into_par_iter().filter(is_won).count()
}

/// The commands of the team whose turn it is.
fn turn(battle: &mut Battle) -> Vec<Command> {
    let next = || battle.cpu_command().inspect(|&command| _ = battle.command(command).unwrap());
    std::iter::from_fn(next).take_while(|&command| command != Command::EndTurn).collect()
}

#[test]
fn strong_beats_greedy_and_random_on_boards_that_it_was_not_tuned_on() {
    let wins = [Level::Greedy, Level::Random].map(|other| wins("generated", 200, [Level::Strong, other], |_| true));
    assert!(wins[0] >= 194 && wins[1] >= 196, "{wins:?}");
}

#[test]
fn each_level_beats_the_one_below_it_where_there_are_factories() {
    for &[weaker, level] in LEVELS.array_windows() {
        let wins = wins("generated-factories", 8, [level, weaker], |_| true);
        assert!(wins >= 6, "{level:?}: {wins}");
    }
}

#[test]
fn every_level_with_a_plan_crosses_the_sea_to_win() {
    for level in [Level::Greedy, Level::Gentle, Level::Strong, Level::Expert] {
        let wins = wins("generated-islands", 4, [level, Level::Random], |victory| victory != Victory::Points);
        assert!(wins >= 3, "{level:?}: {wins}");
    }
}

#[test]
fn every_level_builds_a_transport_and_lands_troops_from_it() {
    for level in LEVELS {
        let board = board(
            &["05933330", "00033330"],
            "ROUNDS=150 FUNDS=A,1000 UNIT=0,0,0,A UNIT=7,7,1,B OWNER=1,0,A OWNER=2,0,A",
        );
        let has_landed =
            |state: &State| state.army(TeamId(0)).any(|unit| unit.kind.class().is_land() && unit.tile.x == 7);
        let lands = |seed| {
            let mut battle = Battle::new(board.clone(), seed);
            battle.set_control(TeamId(0), Control::Cpu(level));
            while let Some(command) = battle.cpu_command().filter(|_| !has_landed(battle.state())) {
                battle.command(command).unwrap();
            }
            has_landed(battle.state())
        };
        assert!((0..if level == Level::Random { 200 } else { 1 }).any(lands), "{level:?}");
    }
}

#[test]
fn it_builds_against_what_it_faces() {
    for (enemy, answers) in [("helicopter", &["anti-air"][..]), ("tank", &["bazooka", "tank", "artillery"])] {
        let enemies = (14..18).map(|x| format!("UNIT={enemy},{x},0,B")).join(" ");
        let mut battle =
            row("a00000000000000000", &format!("FUNDS=A,900 OWNER=0,0,A UNIT=0,1,0,A UNIT=0,2,0,A {enemies}"));
        let Some(&Command::Build(_, kind)) = turn(&mut battle).last() else { panic!("it builds nothing") };
        assert!(answers.contains(&kind.name()), "{enemy}: {}", kind.name());
    }
}

#[test]
fn a_fighter_strikes_among_enemies_only_with_friends_near() {
    let enemies = "UNIT=anti-air,7,1,B UNIT=anti-air,8,1,B UNIT=helicopter,7,0,B,60 UNIT=fighter,0,0,A";
    let strikes = |friends: &str| {
        let mut battle = Battle::new(board(&["000000000"; 2], &format!("{enemies} {friends}")), 1);
        turn(&mut battle).iter().any(|command| matches!(command, Command::Act(UnitId(3), _, Deed::Attack(_))))
    };
    assert_eq!(["", "UNIT=tank,2,0,A UNIT=tank,2,1,A UNIT=tank,3,1,A UNIT=tank,3,0,A"].map(strikes), [false, true]);
}

#[test]
fn the_guard_of_the_town_keeps_to_its_own_side_of_the_river() {
    for seed in 0..10 {
        let mut battle = Battle::new(Board::find("town", 0).unwrap(), seed);
        while battle.state().round() <= 3 {
            turn(&mut battle);
            assert!(battle.state().army(TeamId(0)).all(|unit| unit.tile.x <= 8), "{seed}");
        }
    }
}

#[test]
fn in_fog_its_orders_do_not_depend_on_what_it_cannot_see() {
    let rows = ["a0000000100000000000"; 3];
    let own =
        "FOG=on FUNDS=A,2000 OWNER=0,0,A OWNER=0,2,A UNIT=tank,3,1,A UNIT=artillery,2,1,A UNIT=0,4,2,A UNIT=0,5,1,B";
    let hidden = ["UNIT=tank,19,0,B", "UNIT=bomber,17,2,B UNIT=bomber,18,2,B,30 UNIT=artillery,15,1,B FUNDS=B,9000"];
    for level in LEVELS {
        let orders = |fog: &str, hidden: &str| {
            let mut battle = Battle::new(board(&rows, &format!("{own} {hidden} {fog}")), 1);
            battle.set_control(TeamId(0), Control::Cpu(level));
            turn(&mut battle)
        };
        assert_eq!(orders("", hidden[0]), orders("", hidden[1]), "{level:?}");
        if level == Level::Strong {
            assert_ne!(orders("FOG=off", hidden[0]), orders("FOG=off", hidden[1]));
        }
    }
}

#[test]
fn every_two_sided_bundled_board_is_even_and_in_both_languages() {
    const GAMES: u64 = 100;
    for (name, _) in BOARDS {
        let board = Board::find(name, 0).unwrap();
        let words = [&board.title].into_iter().chain(&board.brief).chain(board.forces.iter().map(|force| &force.name));
        assert!(words.clone().count() > 3 && words.into_iter().all(|name| name.japanese.is_some()), "{name}");
        assert!(board.units.iter().all(|unit| board.terrain[unit.tile].cost(unit.kind.class()).is_some()), "{name}");
        let tally = Tally::of(GAMES, |seed| Some(Battle::new(board.clone(), seed)));
        let least = if *name == "three-way" { 15 } else { 35 };
        assert!(tally.wins[..2].iter().all(|&wins| wins >= least) && tally.draws <= 10, "{name}: {tally:?}");
    }
}

#[test]
fn every_mission_can_be_won_with_three_stars_and_lost() {
    for mission in Mission::all() {
        let board = mission.board();
        let words = [&board.title].into_iter().chain(&board.brief).chain(board.places.values());
        assert!(words.into_iter().all(|name| name.japanese.is_some()) && board.notes.is_empty(), "{}", mission.name());
        let stars = |seed, level| {
            let mut battle = mission.battle(seed);
            battle.set_control(Mission::PLAYER, Control::Cpu(level));
            battle.play_out();
            mission.stars(battle.state())
        };
        assert!((0..6).any(|seed| stars(seed, Level::Strong) == Mission::MOST_STARS), "{}", mission.name());
        assert!((0..6).any(|seed| stars(seed, Level::Random) == 0), "{}", mission.name());
    }
}
