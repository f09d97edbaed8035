//! `run`: a whole campaign as text.

use std::io::{self, Write};
use std::path::Path;

use rayon::prelude::*;

use super::arguments::Run;
use super::lines::{Printer, Style};
use super::{Failure, Invocation, audience, files, outputs, season};
use crate::game::save::Saveable;
use crate::game::{Game, Turn, save};
use crate::storage;

/// This many turns are played while the batch before them is turned into text.
const BATCH: usize = 2048;
/// The turns that one thread turns into text at a time.
const CHUNK: usize = 128;

pub fn run(call: &mut Invocation, arguments: &Run) -> Result<(), Failure> {
    // Running a save into itself must not undo a `step` that happens in between.
    let _lock = arguments.save.as_deref().map(|path| lock_save(call, arguments, path)).transpose()?;
    let game = call.game(&arguments.source)?;
    season::refuse(game.setup(), "--battles", arguments.battles.is_some(), call.language)?;
    play(call, game, arguments)
}

/// Waits for sole use of the file to save to, and refuses it if anything would be lost.
fn lock_save(call: &Invocation, arguments: &Run, path: &Path) -> Result<impl Sized + use<>, Failure> {
    let source = &arguments.source;
    let is_continued = source.is_save() && storage::is_same_file(&source.path(), path);
    outputs::check_output(path, arguments.audience.paths())?;
    if !is_continued {
        call.check_output(path, source)?;
    }
    files::check_is_file(path)?;
    let lock = save::lock(path)?;
    if !arguments.force {
        files::check_writable(path)?;
        if !is_continued && path.metadata().is_ok_and(|old| old.len() > 0) {
            return Err(files::refusal(path, if save::is_save(path) { "cli-other-save" } else { "cli-other-file" }));
        }
    }
    Ok(lock)
}

/// Prints a game from its latest turn on, and saves it if asked.
pub fn play(call: &mut Invocation, mut game: Game, arguments: &Run) -> Result<(), Failure> {
    game.battles = arguments.battles.unwrap_or(game.battles);
    game.seek(u32::MAX);
    let start = game.cursor().turn();
    let mut audience = arguments.audience.read(&game, call.language)?;
    let end = audience::play(&mut audience, &mut game, arguments.turns.unwrap_or(u32::MAX), call.language)?;
    let mut names = game.cursor().clone();
    let printed = game.timeline().split_after(start).1.iter().try_for_each(|turn| {
        names.seek(game.timeline(), turn.number);
        call.printer(&names, Style::Numbered).turn(turn, &mut call.out)
    });

    // The CPU renames nobody, so these names hold to the end.
    let names = game.cursor().clone();
    let mut game = game.unwatched();
    let printer = call.printer(&names, Style::Numbered);
    let mut turns = game.by_ref().take(end.saturating_sub(names.turn()) as usize);
    let printed = printed.and_then(|()| print(&mut turns, printer, &mut call.out));
    if let Some(path) = &arguments.save {
        // A closed pipe ends the printing, but the save still gets all of its turns.
        turns.for_each(drop);
        let snapshot = game.snapshot().with_checkpoint();
        if arguments.force { snapshot.overwrite(path) } else { snapshot.write(path) }?;
    }
    Ok(printed.and_then(|()| printer.result(game.state(), game.figures(), &mut call.out))?)
}

fn print(turns: &mut (impl Iterator<Item = Turn> + Send), printer: Printer, out: &mut impl Write) -> io::Result<()> {
    let to_text = |turns: &[Turn]| {
        let mut text = Vec::new();
        turns.iter().try_for_each(|turn| printer.turn(turn, &mut text)).map(|()| text)
    };
    let mut play = || turns.by_ref().take(BATCH).collect::<Vec<_>>();
    let mut batch = play();
    while !batch.is_empty() {
        let (next, texts) = rayon::join(&mut play, || batch.par_chunks(CHUNK).map(to_text).collect::<Vec<_>>());
        texts.into_iter().try_for_each(|text| out.write_all(&text?))?;
        batch = next;
    }
    Ok(())
}
