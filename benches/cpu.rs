//! How well the grid mode's CPU plays and how long it takes, for docs/tactics.md.

use std::time::{Duration, Instant};

use kunitori::TeamId;
use kunitori::tactics::{Battle, Board, Command, Control, Design, Level, Victory, generate};
use rayon::prelude::*;

/// The CPU was tuned on boards with seeds below 10,000.
const FIRST_SEED: u64 = 7_000_000;
const GAMES: u64 = 200;

fn battle(board: Board, seed: u64, levels: [Level; 2]) -> Battle {
    let mut battle = Battle::new(board, seed);
    for (team, level) in (0..).zip(levels) {
        battle.set_control(TeamId(team), Control::Cpu(level));
    }
    battle
}

fn generated(name: &str, number: u64) -> Board {
    Board::generated(name, FIRST_SEED + number).expect("a generated board's name")
}

/// Plays each board twice, with the sides swapped.
fn strength(name: &str, level: Level, other: Level) {
    let win = |game: u64| {
        let side = game % 2;
        let mut battle =
            battle(generated(name, game / 2), game, if side == 0 { [level, other] } else { [other, level] });
        let outcome = battle.play_out();
        (outcome.winners == [TeamId(side as u32)]).then_some(outcome.victory)
    };
    let wins: Vec<Victory> = (0..GAMES).into_par_iter().filter_map(win).collect();
    let on_points = wins.iter().filter(|&&victory| victory == Victory::Points).count();
    println!("{level:?} against {other:?} on {name}: {} of {GAMES}, {on_points} of them on points", wins.len());
}

fn report(what: &str, mut times: Vec<Duration>) {
    times.sort();
    println!(
        "{what}: median {:.1?}, slowest {:.1?} of {}",
        times[times.len() / 2],
        times[times.len() - 1],
        times.len()
    );
}

fn turns(level: Level, size: [i16; 2]) {
    let mut times = Vec::new();
    for seed in 0..3 {
        let mut battle = battle(generate(FIRST_SEED + seed, size, Design::Armies(50)), seed, [level; 2]);
        let mut began = Instant::now();
        while let Some(command) = battle.cpu_command().filter(|_| battle.state().round() <= 20) {
            battle.command(command).expect("a legal command");
            if command == Command::EndTurn {
                times.push(std::mem::replace(&mut began, Instant::now()).elapsed());
            }
        }
    }
    report(&format!("A turn of {level:?}, from 50 units a side on {size:?}"), times);
}

fn main() {
    use Level::{Expert, Gentle, Greedy, Random, Strong};
    strength("generated", Strong, Greedy);
    for [level, other] in [[Greedy, Random], [Gentle, Greedy], [Strong, Gentle], [Expert, Strong]] {
        strength("generated-factories", level, other);
    }
    strength("generated-fog", Expert, Greedy);
    strength("generated-islands", Expert, Random);
    for (level, size) in [(Strong, [64, 64]), (Expert, [64, 64]), (Expert, [24, 18])] {
        turns(level, size);
    }
    let game = |seed| {
        let began = Instant::now();
        battle(generated("generated-factories", seed), seed, [Expert; 2]).play_out();
        began.elapsed()
    };
    report("A game between two experts on 14×10", (0..20).map(game).collect());
}
