//! Battles as a whole, on tiny boards.

mod cpu;
mod economy;

use std::collections::BTreeSet;

use itertools::Itertools;
use proptest::prelude::*;

use super::tables::QUARTERS;
use super::*;
use crate::document::Document;
use crate::teams::{Stance, TeamId};

/// A board with a hexadecimal digit for each tile's terrain, and spaces between its other lines.
fn board(rows: &[&str], rest: &str) -> Board {
    let map = rows
        .iter()
        .map(|row| format!("MAP={}\n", row.chars().filter_map(|digit| digit.to_digit(16)).join(",")))
        .join("");
    let text = format!("SIZE={},{}\n{map}{}", rows[0].len(), rows.len(), rest.replace(' ', "\n"));
    Board::parse(&Document::new("board", &text)).unwrap()
}

/// A battle on one row of terrain.
fn row(terrain: &str, rest: &str) -> Battle {
    Battle::new(board(&[terrain], rest), 1)
}

fn act(battle: &mut Battle, unit: u16, x: i16, deed: Deed) -> Result<Vec<Event>, Refusal> {
    battle.command(Command::Act(UnitId(unit), Tile::new(x, 0), deed))
}

fn stops(battle: &Battle) -> Vec<i16> {
    Reach::of(battle.state(), battle.state().unit(UnitId(0))).stops().iter().map(|tile| tile.x).sorted().collect()
}

fn next_round(battle: &mut Battle) -> Vec<Event> {
    battle.command(Command::EndTurn).unwrap();
    battle.command(Command::EndTurn).unwrap()
}

#[test]
fn terrain_costs_move_points_by_class() {
    assert_eq!(stops(&row("0110000", "UNIT=tank,0,0")), [0, 1, 2]);
    assert_eq!(stops(&row("0200000", "UNIT=tank,0,0")), [0]);
    assert_eq!(stops(&row("0444444", "UNIT=infantry,0,0")), [0, 1, 2, 3, 4]);
    assert_eq!(stops(&row("0232100", "UNIT=helicopter,0,0")), [0, 1, 2, 3, 4, 5, 6]);
}

#[test]
fn friends_are_passed_through_and_nobody_else_is() {
    let units = "UNIT=tank,0,0,A UNIT=tank,2,0,B";
    assert_eq!(stops(&row("00000", &format!("{units} ALLY=A,B"))), [0, 1, 3, 4]);
    assert_eq!(stops(&row("00000", &format!("{units} CIVILIAN=B"))), [0, 1]);
}

#[test]
fn a_team_that_may_not_attack_neither_strikes_nor_strikes_back() {
    let mut battle = row("000", "UNIT=tank,0,0,A UNIT=tank,1,0,C SPARE=A,C");
    assert_eq!(act(&mut battle, 0, 0, Deed::Attack(UnitId(1))), Err(Refusal::BadTarget));
    battle.command(Command::EndTurn).unwrap();
    let hits = act(&mut battle, 1, 1, Deed::Attack(UnitId(0)))
        .unwrap()
        .into_iter()
        .filter(|event| matches!(event, Event::Hit { .. }));
    assert_eq!(hits.count(), 1);
    assert_eq!(battle.play_out().winners, [TeamId(1)]);
}

#[test]
fn damage_falls_with_health_and_cover() {
    let forecast = |terrain, health| {
        let battle = row(terrain, &format!("UNIT=tank,0,0,A,{health} UNIT=tank,1,0,B"));
        battle.state().forecast(battle.state().unit(UnitId(0)), Tile::new(0, 0), battle.state().unit(UnitId(1)))
    };
    assert_eq!(forecast("44", 100), Forecast { dealt: 45..=55, taken: 20..=30 });
    assert_eq!([forecast("44", 50).dealt, forecast("45", 100).dealt], [22..=27, 31..=38]);
}

#[test]
fn artillery_fires_from_afar_or_moves_but_not_both() {
    let mut battle = row("00000", "UNIT=artillery,0,0,A UNIT=tank,3,0,B");
    assert_eq!(act(&mut battle, 0, 1, Deed::Attack(UnitId(1))), Err(Refusal::BadTarget));
    act(&mut battle, 0, 0, Deed::Attack(UnitId(1))).unwrap();
    assert_eq!(battle.state().unit(UnitId(0)).health, FULL_HEALTH);
}

#[test]
fn a_move_can_be_undone_until_a_die_is_rolled() {
    let mut battle = row("00000", "UNIT=tank,0,0,A UNIT=tank,4,0,B");
    let before = battle.state().clone();
    act(&mut battle, 0, 2, Deed::Wait).unwrap();
    battle.command(Command::Undo).unwrap();
    assert_eq!(*battle.state(), before);
    act(&mut battle, 0, 3, Deed::Attack(UnitId(1))).unwrap();
    assert_eq!(battle.command(Command::Undo), Err(Refusal::NothingToUndo));
}

#[test]
fn a_headquarters_falls_in_two_turns_and_a_city_repairs() {
    let mut battle = row("65000", "UNIT=infantry,0,0,A UNIT=tank,1,0,A,50 UNIT=tank,4,0,B OWNER=0,0,B OWNER=1,0,A");
    act(&mut battle, 0, 0, Deed::Capture).unwrap();
    assert!(next_round(&mut battle).contains(&Event::Repaired { unit: UnitId(1), health: 20 }));
    act(&mut battle, 0, 0, Deed::Capture).unwrap();
    assert_eq!(battle.state().outcome(), Some(&Outcome { winners: vec![TeamId(0)], victory: Victory::Headquarters }));
}

#[test]
fn civilians_are_protected_or_lost() {
    let town = "UNIT=tank,0,0,A UNIT=tank,4,0,B UNIT=civilian,3,0,C,10 CIVILIAN=C HOSTILE=B,C PROTECT=A,C,1";
    let mut saved = row("03000", town);
    for _ in 0..3 {
        saved.command(Command::EndTurn).unwrap();
    }
    assert_eq!(saved.state().outcome(), Some(&Outcome { winners: vec![TeamId(0)], victory: Victory::Protected }));
    assert_eq!(*row("03000", town).play_out(), Outcome { winners: vec![TeamId(1)], victory: Victory::WardsLost });
}

#[test]
fn a_side_with_no_enemies_never_wins_by_rout() {
    assert_eq!(*row("0", "UNIT=0,0,0").play_out(), Outcome { winners: Vec::new(), victory: Victory::RoundLimit });
    assert_eq!(row("000", "UNIT=tank,0,0,A UNIT=0,1,0,B,1 UNIT=7,2,0,C CIVILIAN=C").play_out().winners, [TeamId(0)]);
}

/// Any small battle of three teams, with any relations and any CPU levels.
fn any_battle() -> impl Strategy<Value = Battle> {
    let terrain = proptest::collection::vec(prop_oneof![0..1_usize, 0..12_usize], 49);
    let units = proptest::collection::btree_map((0..7_i16, 0..7_i16), (0..Kind::COUNT, 0..3_u32, 1..=100_u32), 1..14);
    (terrain, units, any::<[u8; 9]>(), any::<u64>()).prop_map(|(terrain, units, stances, seed)| {
        let mut board = Board::new(
            Default::default(),
            Grid::new(7, 7, |tile| Terrain::all().nth(terrain[(tile.y * 7 + tile.x) as usize]).unwrap()),
        );
        let teams = ["A", "B", "C"].map(|key| board.add_team(key));
        for ((from, to), stance) in itertools::iproduct!(teams, teams).zip(stances) {
            board.relations.set(
                from,
                to,
                [Stance::Hostile, Stance::Hostile, Stance::Neutral, Stance::Friendly][usize::from(stance % 4)],
            );
            board.forces[from.index()].control = Control::ALL[1 + usize::from(stance % 5)].1;
            board.forces[from.index()].funds = (seed % 2 == 0).then_some(1500);
        }
        let unit = |((x, y), (kind, team, health))| Placement {
            kind: Kind::all().nth(kind).unwrap(),
            tile: Tile::new(x, y),
            team: TeamId(team),
            health,
        };
        board.units = units.into_iter().map(unit).collect();
        let properties = board.terrain.tiles().filter(|&tile| board.terrain[tile].is_property());
        board.owners = properties.zip(teams.into_iter().cycle()).step_by(2).collect();
        Battle::new(Board { rounds: 6, has_fog: seed % 3 == 0, ..board }, seed)
    })
}

/// Tries every walk, with no cleverness.
fn walk(state: &State, unit: &Unit, path: &mut Vec<Tile>, points: u16, stops: &mut BTreeSet<Tile>) {
    let here = path[path.len() - 1];
    let relations = &state.board().relations;
    if state.units().all(|other| other.tile != here || other.id == unit.id) {
        stops.insert(here);
    }
    let is_pinned = state.units().any(|other| {
        other.tile.distance(here) == 1
            && relations.may_attack(other.team, unit.team)
            && other.kind.damage(unit.kind) > 0
    });
    for next in here.neighbours().into_iter().filter(|_| here == unit.tile || !is_pinned) {
        let cost = state.board().terrain.get(next).and_then(|terrain| terrain.cost(unit.kind.class()));
        let is_barred = path.contains(&next)
            || state.units().any(|other| other.tile == next && !relations.is_friend(unit.team, other.team));
        if let Some(left) = cost.and_then(|cost| points.checked_sub(cost)).filter(|_| !is_barred) {
            path.push(next);
            walk(state, unit, path, left, stops);
            path.pop();
        }
    }
}

proptest! {
    #![proptest_config(crate::seeded(128))]

    #[test]
    fn move_ranges_equal_a_brute_force_search(battle in any_battle()) {
        for unit in battle.state().units() {
            let (reach, mut stops) = (Reach::of(battle.state(), unit), BTreeSet::new());
            walk(battle.state(), unit, &mut vec![unit.tile], unit.kind.moves() * QUARTERS, &mut stops);
            prop_assert_eq!(reach.stops().iter().copied().sorted().collect_vec(), stops.into_iter().collect_vec());
        }
    }

    #[test]
    fn no_two_units_share_a_tile_outcomes_lie_within_forecasts_and_no_level_attacks_whom_it_may_not(mut battle in any_battle()) {
        while let Some(command) = battle.cpu_command() {
            let before = battle.state().clone();
            let events = battle.command(command).unwrap();
            let state = battle.state();
            let is_placed = |unit: &Unit| state.unit_at(unit.tile).map(|there| there.id) == unit.carrier.or(Some(unit.id));
            prop_assert!(state.units().all(is_placed));
            if let Command::Act(unit, to, Deed::Attack(target)) = command
                && !events.contains(&Event::Ambushed(unit))
            {
                let lost = |id| before.unit(id).health - battle.state().unit(id).health;
                let (forecast, [ours, theirs]) = (before.forecast(before.unit(unit), to, before.unit(target)), [unit, target].map(|id| before.unit(id).team));
                prop_assert!(forecast.dealt.contains(&lost(target)) && forecast.taken.contains(&lost(unit)));
                prop_assert!(before.board().relations.may_attack(ours, theirs));
                prop_assert!(lost(unit) == 0 || before.board().relations.may_attack(theirs, ours));
            }
        }
    }
}
