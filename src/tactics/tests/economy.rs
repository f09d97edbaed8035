//! Funds, transports, experience, fog and objectives, on tiny boards.

use itertools::Itertools;

use super::{act, next_round, row, stops};
use crate::tactics::*;
use crate::teams::TeamId;

const A: TeamId = TeamId(0);
const B: TeamId = TeamId(1);

fn kind(name: &str) -> Kind {
    Kind::all().find(|kind| kind.name() == name).unwrap()
}

fn build(battle: &mut Battle, x: i16, name: &str) -> Result<Vec<Event>, Refusal> {
    battle.command(Command::Build(Tile::new(x, 0), kind(name)))
}

/// The columns of the enemies that the first team sees.
fn seen(terrain: &str, rest: &str) -> Vec<i16> {
    row(terrain, &format!("FOG=on {rest}")).state().seen_by(A).army(B).map(|unit| unit.tile.x).collect()
}

fn outcome(battle: &Battle) -> Option<(&[TeamId], Victory)> {
    battle.state().outcome().map(|outcome| (&outcome.winners[..], outcome.victory))
}

#[test]
fn properties_pay_each_round_and_each_site_builds_its_own_classes() {
    let sites = "OWNER=0,0,A OWNER=1,0,A OWNER=2,0,A OWNER=3,0,A UNIT=7,6,0,B";
    let mut battle = row("ab95a00", &format!("FUNDS=A,1500 {sites}"));
    let refused = [(0, "helicopter"), (1, "lander"), (2, "tank"), (3, "infantry"), (4, "infantry"), (0, "civilian")];
    for (x, name) in refused {
        assert_eq!(build(&mut battle, x, name), Err(Refusal::NoFactory), "{name}");
    }
    assert_eq!(build(&mut battle, 0, "tank"), Ok(vec![Event::Built(Tile::new(0, 0), Kind::TANK)]));
    assert_eq!(
        [(0, "infantry"), (1, "airlifter")].map(|(x, name)| build(&mut battle, x, name)),
        [Err(Refusal::NoFactory), Err(Refusal::TooDear)]
    );
    assert_eq!(act(&mut battle, 1, 1, Deed::Wait), Err(Refusal::NotReady));
    build(&mut battle, 2, "lander").unwrap();
    assert!(next_round(&mut battle).contains(&Event::Paid(400)));
    assert_eq!([A, B].map(|team| battle.state().funds(team)), [400, 0]);

    let mut unfunded = row("ab95a00", &format!("UNIT=0,4,0,A {sites}"));
    assert_eq!(build(&mut unfunded, 2, "lander"), Err(Refusal::NoFactory));
    assert_eq!(next_round(&mut unfunded), [Event::TurnBegan { team: A, round: 2 }]);
}

#[test]
fn an_army_of_fifty_builds_no_more() {
    let army = (1..50).map(|x| format!("UNIT=0,{x},0,A")).join(" ");
    let mut battle =
        row(&format!("a{}a0", "0".repeat(49)), &format!("FUNDS=A,900 OWNER=0,0,A OWNER=50,0,A UNIT=7,51,0,B {army}"));
    assert_eq!([0, 50].map(|x| build(&mut battle, x, "infantry").err()), [None, Some(Refusal::ArmyIsFull)]);
}

#[test]
fn a_passenger_rides_with_its_transport_and_steps_off_on_a_later_turn() {
    let mut battle = row("00333300", "UNIT=tank,0,0,A UNIT=lander,2,0,A UNIT=7,7,0,B");
    assert_eq!(act(&mut battle, 0, 0, Deed::Embark(UnitId(1))), Err(Refusal::NoRoom));
    act(&mut battle, 0, 1, Deed::Embark(UnitId(1))).unwrap();
    act(&mut battle, 1, 5, Deed::Wait).unwrap();
    assert_eq!(act(&mut battle, 0, 6, Deed::Wait), Err(Refusal::NotReady));
    next_round(&mut battle);
    assert_eq!(stops(&battle), [5, 6]);
    assert_eq!(act(&mut battle, 0, 6, Deed::Attack(UnitId(2))), Err(Refusal::BadTarget));
    let aboard = battle.state().clone();
    act(&mut battle, 0, 6, Deed::Wait).unwrap();
    assert_eq!([5, 6].map(|x| battle.state().unit_at(Tile::new(x, 0)).unwrap().id), [UnitId(1), UnitId(0)]);
    battle.command(Command::Undo).unwrap();
    assert_eq!(*battle.state(), aboard);
}

#[test]
fn a_transport_takes_two_of_what_it_carries_and_they_are_lost_with_it() {
    let units = "UNIT=0,0,0,A UNIT=0,1,0,A UNIT=0,2,0,A UNIT=airlifter,3,0,A,10 UNIT=tank,4,0,A UNIT=fighter,9,0,B";
    let mut battle = row("4444400000", units);
    let boards = |battle: &mut Battle, unit, x| act(battle, unit, x, Deed::Embark(UnitId(3))).is_ok();
    assert_eq!(
        [(4, 4), (2, 2), (1, 2), (0, 2)].map(|(unit, x)| boards(&mut battle, unit, x)),
        [false, true, true, false]
    );
    act(&mut battle, 3, 7, Deed::Wait).unwrap();
    battle.command(Command::EndTurn).unwrap();
    act(&mut battle, 5, 8, Deed::Attack(UnitId(3))).unwrap();
    assert_eq!(battle.state().army(A).map(|unit| unit.id.0).collect_vec(), [0, 4]);
}

#[test]
fn a_victory_gives_a_rank_and_a_rank_a_tenth_more_damage_but_only_where_the_board_says() {
    let next_blow = |rule: &str| {
        let mut battle = row("444", &format!("UNIT=tank,1,0,A UNIT=7,0,0,B,1 UNIT=tank,2,0,B {rule}"));
        act(&mut battle, 0, 1, Deed::Attack(UnitId(1))).unwrap();
        let state = battle.state();
        *state.forecast(state.unit(UnitId(0)), Tile::new(1, 0), state.unit(UnitId(2))).dealt.end()
    };
    assert_eq!(["", "FUNDS=A,0", "EXPERIENCE=on", "FUNDS=A,0 EXPERIENCE=off"].map(next_blow), [55, 60, 60, 55]);
}

#[test]
fn sight_depends_on_the_unit_and_the_ground_and_allies_share_it() {
    let enemies = "UNIT=0,2,0,B UNIT=0,3,0,B UNIT=0,5,0,B UNIT=0,6,0,B";
    assert_eq!(seen("0000000", &format!("UNIT=0,0,0,A {enemies}")), [2]);
    assert_eq!(seen("2000000", &format!("UNIT=0,0,0,A {enemies}")), [2, 3, 5]);
    assert_eq!(seen("0001000", &format!("UNIT=scout,0,0,A {enemies}")), [2, 5]);
    assert_eq!(seen("0001000", &format!("UNIT=scout,0,0,A {enemies} UNIT=7,4,0,C ALLY=A,C")), [2, 3, 5]);
    assert_eq!(seen("0001000", "UNIT=scout,0,0,A UNIT=helicopter,3,0,B"), [3]);
    let submarines = "UNIT=submarine,1,0,B UNIT=submarine,2,0,B";
    assert_eq!(
        ["battleship", "destroyer"].map(|ship| seen("333", &format!("UNIT={ship},0,0,A {submarines}"))),
        [vec![1], vec![1, 2]]
    );
}

#[test]
fn a_unit_that_runs_into_a_hidden_enemy_stops_and_loses_its_deed() {
    let mut battle = row("4444154", "FOG=on UNIT=scout,0,0,A UNIT=truck,3,0,A UNIT=tank,4,0,B");
    // The truck has moved out of sight of the forest.
    act(&mut battle, 1, 1, Deed::Wait).unwrap();
    assert_eq!(battle.command(Command::Undo), Err(Refusal::NothingToUndo));
    assert_eq!(act(&mut battle, 0, 3, Deed::Attack(UnitId(2))), Err(Refusal::BadTarget));
    let path = (0..=3).map(|x| Tile::new(x, 0)).collect();
    assert_eq!(
        act(&mut battle, 0, 5, Deed::Wait),
        Ok(vec![Event::Moved { unit: UnitId(0), path }, Event::Ambushed(UnitId(0))])
    );
}

#[test]
fn a_board_can_be_won_by_arriving_or_by_taking_properties() {
    let mut escort = row("0000000", "UNIT=tank,0,0,A UNIT=7,1,0,A UNIT=7,6,0,B REACH=A,2,0,civilian");
    act(&mut escort, 0, 2, Deed::Wait).unwrap();
    escort.command(Command::Undo).unwrap();
    act(&mut escort, 1, 2, Deed::Wait).unwrap();
    assert_eq!(outcome(&escort), Some((&[A][..], Victory::Reached)));

    let mut race = row("5550000", "UNIT=0,0,0,A UNIT=7,6,0,B OWNER=1,0,A PROPERTIES=2");
    act(&mut race, 0, 0, Deed::Capture).unwrap();
    next_round(&mut race);
    act(&mut race, 0, 0, Deed::Capture).unwrap();
    assert_eq!(outcome(&race), Some((&[A][..], Victory::Properties)));
}

#[test]
fn when_the_rounds_run_out_the_holder_wins_or_the_side_with_most_or_nobody() {
    let ends = |rule: &str| {
        let mut battle = row("535", &format!("ROUNDS=1 UNIT=tank,0,0,A UNIT=0,2,0,B {rule}"));
        next_round(&mut battle);
        outcome(&battle).map(|(winners, victory)| (winners.to_vec(), victory)).unwrap()
    };
    assert_eq!(ends(""), (vec![], Victory::RoundLimit));
    assert_eq!(ends("HOLD=B POINTS=on"), (vec![B], Victory::Held));
    assert_eq!(ends("POINTS=on"), (vec![A], Victory::Points));
    assert_eq!(ends("FUNDS=A,0 OWNER=2,0,B"), (vec![B], Victory::Points));
}
