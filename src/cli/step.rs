//! `step`: one turn of a bot.
//!
//! Runs queue on a lock, and the save is replaced in one step after the picture is written and
//! before anything is printed. So whenever a run is killed, the turn has either not been played or
//! can be had again with `--turns 0`.

use super::arguments::Step;
use super::lines::Style;
use super::{Failure, Invocation, audience, files, outputs};
use crate::export::{self, Format, Framing, Job};
use crate::game::save::Saveable;
use crate::game::{Game, Narrator, named, save};
use crate::progress::Progress;
use crate::show::Post;

pub fn run(call: &mut Invocation, arguments: &Step) -> Result<(), Failure> {
    let format = arguments.image.as_deref().map(Format::of_still).transpose()?;
    if let Some(path) = &arguments.image {
        outputs::check_output(path, arguments.audience.paths().chain([arguments.save.clone()]))?;
        export::check_destination(path)?;
    }
    let is_replay = arguments.turns == 0 && arguments.audience.paths().next().is_none();
    let _lock = match arguments.save.is_file().then(|| save::lock(&arguments.save)) {
        // A replay changes nothing, so it works in a folder that cannot be written to.
        Some(Err(_)) if is_replay => None,
        lock => lock.transpose()?,
    };
    files::check_spelling(&arguments.save)?;
    let mut game = Game::open_latest(&arguments.save)?;
    let followed = named::followed(&game, arguments.look.follow.as_deref())?;
    game.seek(u32::MAX);
    let start = game.cursor().turn();
    let was_over = game.outcome().is_some();
    if was_over && !is_replay {
        call.printer(game.cursor(), Style::Sentence).result(game.state(), game.figures(), &mut call.out)?;
        return Err(Failure::WarIsOver);
    } else if !is_replay {
        files::check_writable(&arguments.save)?;
    }

    let mut audience = arguments.audience.read(&game, call.language)?;
    let end = audience::play(&mut audience, &mut game, arguments.turns, call.language)?;
    game.play_to(end);
    while arguments.conquest
        && game.outcome().is_none()
        && game.turns().last().is_some_and(|turn| turn.changes.is_empty())
    {
        game.play_to(game.cursor().turn() + 1);
    }
    let snapshot = game.snapshot();
    if let Some((path, format)) = arguments.image.as_ref().zip(format) {
        call.note_missing_fonts(game.setup());
        game.followed = followed.or(game.followed);
        let job = Job { framing: Framing::Action, ..arguments.look.job(&game, path, format, call.language) };
        export::export(&game, &job, &Progress::default())?;
    }
    if !is_replay {
        snapshot.with_checkpoint().write(&arguments.save)?;
    }
    let (_, told) = game.timeline().split_after(if is_replay { start.saturating_sub(1) } else { start });
    let printer = call.printer(game.cursor(), Style::Sentence);
    let mut cursor = game.cursor().clone();
    for turn in told {
        cursor.seek(game.timeline(), turn.number);
        printer.post(
            turn,
            Post::of(turn, &game, Narrator { cursor: &cursor, language: call.language }),
            &mut call.out,
        )?;
    }
    if game.outcome().is_some() {
        printer.result(game.state(), game.figures(), &mut call.out)?;
    }
    Ok(())
}
