//! How long the `strong` CPU takes to plan and play a whole turn with 50 units on 64×64.

use std::time::Instant;

use kunitori::tactics::{Battle, Command, Design, generate};

fn main() {
    let mut turns = Vec::new();
    for seed in 0..10 {
        let mut battle = Battle::new(generate(seed, [64, 64], Design::Armies(50)), seed);
        let mut began = Instant::now();
        while let Some(command) = battle.cpu_command() {
            battle.command(command).expect("a legal command");
            if command == Command::EndTurn {
                turns.push(std::mem::replace(&mut began, Instant::now()).elapsed());
            }
        }
    }
    turns.sort();
    println!(
        "{} turns: median {:.1?}, slowest {:.1?}; a frame is 20 ms",
        turns.len(),
        turns[turns.len() / 2],
        turns[turns.len() - 1]
    );
}
