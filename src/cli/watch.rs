//! `watch`, and the title screen: opening the window, or falling back on text where there is none.

use super::arguments::{Run, Watch};
use super::{Failure, Invocation, run, terminal};
use crate::campaign::RealmId;
pub use crate::game::Opening;
use crate::game::{Game, Player};
use crate::language::say;

pub fn title(call: &mut Invocation) -> Result<(), Failure> {
    let scenario = Box::new(call.scenario(&Default::default())?);
    if call.shared.json || !open(call, Opening::Title { scenario, seed: call.shared.seed })? {
        run::run(call, &Run::default())?;
    }
    Ok(())
}

pub fn run(call: &mut Invocation, arguments: Watch) -> Result<(), Failure> {
    if arguments.set_up && open(call, Opening::SetUp(Box::new(call.scenario(&arguments.source)?), call.shared.seed))? {
        return Ok(());
    }
    let mut game = call.game(&arguments.source)?;
    let map = game.setup().map.clone();
    if let Some(town) = call.town(&map, arguments.play.as_ref())? {
        if !arguments.source.is_save() && call.shared.rules.is_none() {
            game = Game::new(game.setup().with_economy(), game.seed());
        }
        game.player = Some(Player { realm: RealmId(town), battles: arguments.battles });
    }
    game.followed = call.town(&map, arguments.follow.as_ref())?.or(game.followed);
    let file = arguments.source.is_save().then(|| arguments.source.path());
    if !open(call, Opening::Campaign { game: Box::new(game), file, paused: arguments.paused })? {
        run::run(call, &Run { source: arguments.source, ..Run::default() })?;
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
