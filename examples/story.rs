//! Plays a campaign and tells its big events: `cargo run --example story -- kanagawa 7`.

use kunitori::{Game, Language, Scenario};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut arguments = std::env::args().skip(1);
    let map = arguments.next().unwrap_or("hokkaido".into());
    let seed = arguments.next().map_or(Ok(1), |seed| seed.parse())?;

    let mut game = Game::new(Scenario::find(map)?.load()?, seed);
    game.play_to(u32::MAX);

    let narrator = game.narrator(Language::of_system());
    for turn in game.turns().iter().filter(|turn| turn.is_big) {
        println!("{}", narrator.sentence(turn));
    }
    if let Some(outcome) = game.outcome() {
        println!("{}", narrator.outcome(outcome));
    }
    Ok(())
}
