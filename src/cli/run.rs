//! `run`: a whole campaign as text.

use std::io::{self, Write};

use rayon::prelude::*;

use super::arguments::Run;
use super::lines::{Printer, Style};
use super::{Failure, Invocation};
use crate::game::{Turn, Unwatched, save};

/// This many turns are played while as many before them are put into words.
const BATCH: usize = 2048;
/// The turns that one core words at a time.
const SHARE: usize = 128;

pub fn run(call: &mut Invocation, arguments: &Run) -> Result<(), Failure> {
    // Running a save into itself must not undo a `step` that happens in between.
    let _lock = arguments.save.as_deref().map(save::lock).transpose()?;
    let mut game = call.game(&arguments.source)?;
    game.battles = arguments.battles.unwrap_or(game.battles);
    game.seek(u32::MAX);
    // The CPU renames nobody, so these names hold to the end.
    let names = game.moment().clone();
    let mut game = Unwatched::new(game);
    let printer = call.printer(&names, Style::Numbered);

    let mut turns = game.by_ref().take(arguments.turns.map_or(usize::MAX, |turns| turns as usize));
    let printed = print(&mut turns, printer, &mut call.out);
    if let Some(path) = &arguments.save {
        // A closed pipe ends the printing, but the save still gets all of its turns.
        turns.for_each(drop);
        game.snapshot().write(path)?;
    }
    Ok(printed.and_then(|()| printer.result(game.state(), game.figures(), &mut call.out))?)
}

fn print(turns: &mut (impl Iterator<Item = Turn> + Send), printer: Printer, out: &mut impl Write) -> io::Result<()> {
    let word = |turns: &[Turn]| {
        let mut text = Vec::new();
        turns.iter().try_for_each(|turn| printer.turn(turn, &mut text)).map(|()| text)
    };
    let mut play = || turns.by_ref().take(BATCH).collect::<Vec<_>>();
    let mut batch = play();
    while !batch.is_empty() {
        let (next, texts) = rayon::join(&mut play, || batch.par_chunks(SHARE).map(word).collect::<Vec<_>>());
        texts.into_iter().try_for_each(|text| out.write_all(&text?))?;
        batch = next;
    }
    Ok(())
}
