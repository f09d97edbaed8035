//! `watch`, and the title screen: opening the window, or falling back on text where there is none.

use super::arguments::{Run, Source, Watch};
use super::{Failure, Invocation, files, run, season, terminal};
use crate::campaign::Scenario;
pub use crate::game::Opening;
use crate::game::{Game, Player, named};
use crate::language::say;

pub fn title(call: &mut Invocation) -> Result<(), Failure> {
    let scenario = call.scenario(&Source::default())?;
    offer(call, &scenario, |scenario, seed| Opening::Title { scenario, seed })
}

/// Opens a screen from which a scenario can be started, or else plays it as text.
fn offer(
    call: &mut Invocation,
    scenario: &Scenario,
    screen: fn(Box<Scenario>, Option<u64>) -> Opening,
) -> Result<(), Failure> {
    call.note_unused(scenario);
    if call.shared.json || !open(call, screen(scenario.clone().into(), call.shared.seed))? {
        run::play(call, Game::new(call.load(scenario)?, call.seed), &Run::default())?;
    }
    Ok(())
}

pub fn run(call: &mut Invocation, arguments: &Watch) -> Result<(), Failure> {
    let file = arguments.source.is_save().then(|| arguments.source.path());
    let mut game = match &file {
        Some(path) => files::open_save(path)?,
        None => {
            let mut scenario = call.scenario(&arguments.source)?;
            scenario.rules.economy |= arguments.play.is_some() && call.shared.rules.is_none();
            if arguments.set_up {
                return offer(call, &scenario, Opening::SetUp);
            }
            call.note_unused(&scenario);
            Game::new(call.load(&scenario)?, call.seed)
        }
    };
    season::refuse(game.setup(), "--play", arguments.play.is_some(), call.language)?;
    if let Some(typed) = &arguments.play {
        game.player = Some(Player { realm: named::find(&game, typed)?.realm, battles: arguments.battles });
    }
    game.followed = named::followed(&game, arguments.follow.as_deref())?.or(game.followed);
    game.difficulty = arguments.difficulty.unwrap_or(game.difficulty);
    let audience = arguments.audience.listen(&game, call.language)?.into();
    if !open(call, Opening::Campaign { game: game.clone().into(), file, paused: arguments.paused, audience })? {
        run::play(call, game, &Run { audience: arguments.audience.clone(), ..Run::default() })?;
    }
    Ok(())
}

/// Runs the window until it is closed. With no display it says so, and returns false.
#[cfg(feature = "window")]
pub fn open(call: &Invocation, opening: Opening) -> Result<bool, Failure> {
    match crate::window::open(opening, call.shared.lang) {
        Err(crate::window::WindowError::NoDisplay) => {
            terminal::note(&say!(call.language, "cli-no-display"));
            Ok(false)
        }
        closed => Ok(closed.map(|()| true)?),
    }
}

/// Says that this build has no window.
#[cfg(not(feature = "window"))]
pub fn open(call: &Invocation, _: Opening) -> Result<bool, Failure> {
    terminal::note(&say!(call.language, "cli-no-window"));
    Ok(false)
}
