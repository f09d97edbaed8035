//! `run`: a whole campaign as text.

use super::arguments::Run;
use super::{Failure, Invocation};
use crate::game::save;

pub fn run(call: &mut Invocation, arguments: &Run) -> Result<(), Failure> {
    // Running a save into itself must not undo a `step` that happens in between.
    let _lock = arguments.save.as_deref().map(save::lock).transpose()?;
    let mut game = call.game(&arguments.source)?;
    game.battles = arguments.battles.unwrap_or(game.battles);
    game.seek(u32::MAX);
    let start = game.moment().turn();
    let (last, mut printed) = (start.saturating_add(arguments.turns.unwrap_or(u32::MAX)), Ok(()));
    for turn in start..last {
        game.play_to(turn + 1);
        let Some(played) = game.turns().get(turn as usize) else { break };
        printed = printed.and_then(|()| call.print_turn(&game, played, true));
        // A closed pipe ends the run, unless there is a save to finish.
        if printed.is_err() && arguments.save.is_none() {
            break;
        }
    }
    arguments.save.as_ref().map(|path| game.snapshot().write(path)).transpose()?;
    Ok(printed.and_then(|()| call.print_result(&game))?)
}
