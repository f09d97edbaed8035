//! Plays a campaign and tells its big events: `cargo run --example story -- kanagawa`.

use kunitori::campaign::{Scenario, random_seed};
use kunitori::game::{Game, Step};
use kunitori::language::Language;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let map = std::env::args().nth(1).unwrap_or("hokkaido".into());
    let (setup, _report) = Scenario::find(map)?.load(&Default::default())?;
    let mut game = Game::new(setup, random_seed());
    let language = Language::of_system();
    while game.step() == Step::Played {
        if let Some(turn) = game.turns().last().filter(|turn| turn.is_big) {
            println!("{}", game.narrator(language).sentence(turn));
        }
    }
    if let Some(outcome) = game.state().outcome() {
        println!("{}", game.narrator(language).outcome(outcome));
    }
    Ok(())
}
