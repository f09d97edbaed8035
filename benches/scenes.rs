//! One scene's frame rate, build times and time to its first frame, as JSON: `scenes SCENE [MAP] [WxH] [SECONDS]`.
//!
//! A process can open only one window, so `scripts/bench.py` runs this once for each scene.

use std::time::{Duration, Instant};

use kunitori::tactics::{Battle, Board};
use kunitori::window::measure;
use kunitori::{Command, Game, Opening, Player, RealmId, RegionId, Scenario, Settlement, Step};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn campaign(scene: &str, scenario: &Scenario) -> Opening {
    let mut game = Game::new(scenario.load().expect("a map"), 1);
    let regions = game.setup().map.regions().len() as u32;
    match scene {
        "midwar" => game.play_to(regions * 5),
        "result" => game.play_to(u32::MAX),
        "duel" => {
            game.player = Some(Player { realm: RealmId(RegionId(0)), battles: Settlement::Duel });
            while game.step() != Step::AwaitsBattle {
                let target = game.targets().next();
                if let Some(target) = target {
                    game.command(Command::Attack(target)).expect("a target may be attacked");
                }
            }
        }
        _ => {}
    }
    Opening::campaign(game, None, false)
}

fn main() {
    let began = Instant::now();
    let mut arguments = std::env::args().skip(1).filter(|argument| argument != "--bench");
    let scene = arguments.next().unwrap_or("campaign".into());
    let map = arguments.next().unwrap_or("hokkaido".into());
    let size = arguments.next().unwrap_or("1280x720".into());
    let size = size.split_once('x').and_then(|(width, height)| Some([width.parse().ok()?, height.parse().ok()?]));
    let length = Duration::from_secs(arguments.next().map_or(15, |seconds| seconds.parse().expect("whole seconds")));
    let scenario = Box::new(Scenario::find(map).expect("a scenario"));
    let opening = match scene.as_str() {
        "empty" => None,
        "title" => Some(Opening::Title { scenario, seed: None }),
        "set-up" => Some(Opening::SetUp(scenario, None)),
        "boards" => Some(Opening::Boards),
        "battle" => Some(Opening::battle(Battle::new(Board::find("generated", 1).expect("it is bundled"), 1))),
        "funds" => Some(Opening::battle(Battle::new(Board::find("generated-fog", 1).expect("it is bundled"), 1))),
        "campaign" | "midwar" | "result" | "duel" => Some(campaign(&scene, &scenario)),
        other => panic!("no scene is called {other}"),
    };
    let mut measurement = measure(opening, size.expect("a size such as 1280x720"), length).expect("a window");
    let times = &mut measurement.build_times;
    times.sort_unstable();
    let percentile = |share: usize| times.get(times.len() * share / 100).map(|time| time.as_secs_f64() * 1e3);
    let figures = serde_json::json!({
        "fps": times.len() as f64 / length.as_secs_f64(),
        "build_ms": [percentile(50), percentile(99)],
        "first_frame_ms": measurement.first_frame.map(|first| (first - began).as_millis()),
    });
    println!("{figures}");
}
