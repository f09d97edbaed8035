//! `tactics`: the grid mode, in the window or as a count of results.

use std::collections::BTreeSet;
use std::io::Write;
use std::path::Path;

use indexmap::IndexMap;
use serde_json::json;

use super::arguments::{Source, Tactics};
use super::watch::{self, Opening};
use super::{Failure, Invocation, files, outputs, terminal};
use crate::game::battle::of_map;
use crate::game::save::{self, Saveable};
use crate::language::{Phrase, Problem, grouped, say};
use crate::storage;
use crate::tactics::{BOARDS, Battle, Board, Control, Tally};

pub fn run(call: &mut Invocation, arguments: &Tactics) -> Result<(), Failure> {
    let path = arguments.board.as_deref().unwrap_or(Path::new(BOARDS[0].0));
    let is_save = path.is_file() && save::is_save(path);
    if let Some(output) = &arguments.save {
        check_save(output, is_save.then_some(path))?;
    }
    let mut battle =
        if is_save { save::open_battle(path)? } else { Battle::new(board(call, arguments, path)?, call.seed) };
    let board = battle.state().board().clone();
    let mut commanded = BTreeSet::new();
    for (key, control) in &arguments.cpu {
        let team = board.team(key).ok_or_else(|| Problem::unknown(key, board.forces.iter().map(|force| &force.key)))?;
        if !commanded.insert(team) {
            return Err(Failure::Usage(say!(call.language, "cli-team-twice", team = key)));
        }
        battle.set_control(team, *control);
    }

    let is_chosen = [&arguments.board, &arguments.from, &arguments.save].iter().any(|path| path.is_some())
        || !arguments.cpu.is_empty()
        || call.shared.seed.is_some();
    let file = arguments.save.clone().or(is_save.then(|| path.into()));
    let opening = Opening::Battle { battle: battle.clone().into(), file, is_kept: arguments.save.is_some() };
    if !arguments.has_no_window(&call.shared) && watch::open(call, if is_chosen { opening } else { Opening::Boards })? {
        return Ok(());
    }
    for control in battle.controls.iter_mut().filter(|control| **control == Control::Human) {
        *control = Control::STRONG;
    }
    if let Some(output) = &arguments.save {
        battle.play_out();
        battle.write(output)?;
    }
    let games = arguments.games.unwrap_or(1);
    let bar = terminal::progress_bar(games);
    let tally = Tally::of(games, |game| {
        bar.inc(1);
        let seed = battle.seed().wrapping_add(game);
        let mut other = Battle::new(Board::generated(path, seed).map_or(board.clone(), Into::into), seed);
        other.controls.clone_from(&battle.controls);
        Some(if game == 0 { battle.clone() } else { other })
    });
    drop(bar);
    print(call, &battle, games, tally)
}

/// Refuses a file to save to that holds anything but the battle which is being continued.
fn check_save(output: &Path, continued: Option<&Path>) -> Result<(), Failure> {
    outputs::check_output(output, [])?;
    files::check_is_file(output)?;
    files::check_writable(output)?;
    let is_continued = continued.is_some_and(|continued| storage::is_same_file(continued, output));
    if !is_continued && output.metadata().is_ok_and(|old| old.len() > 0) {
        return Err(files::refusal(output, "cli-file-exists"));
    }
    Ok(())
}

/// The board that was asked for. Its author is told of anything odd in it.
fn board(call: &Invocation, arguments: &Tactics, path: &Path) -> Result<Board, Failure> {
    if let Some(map) = &arguments.from {
        let game = call.game(&Source { map: Some(map.clone()), ..Source::default() })?;
        return Ok(of_map(&game.setup().map, &arguments.headquarters, call.seed)?);
    }
    let board = Board::find(path, call.seed)?;
    for note in &board.notes {
        terminal::note(&note.phrase(call.language));
    }
    for unit in board.units.iter().filter(|unit| board.terrain[unit.tile].cost(unit.kind.class()).is_none()).take(5) {
        let kind = unit.kind.phrase(call.language);
        let terrain = board.terrain[unit.tile].phrase(call.language);
        terminal::note(&say!(call.language, "board-stranded", unit = kind, x = unit.tile.x, y = unit.tile.y, terrain));
    }
    Ok(board)
}

fn print(
    call: &mut Invocation,
    first: &Battle,
    games: u64,
    Tally { wins, draws, rounds }: Tally,
) -> Result<(), Failure> {
    let (language, seed, board) = (call.language, first.seed(), first.state().board());
    let rounds = rounds as f64 / games as f64;
    if call.shared.json {
        let wins: IndexMap<_, _> = board.forces.iter().map(|force| &force.key).zip(wins).collect();
        let result = json!({"games": games, "wins": wins, "draws": draws, "mean_rounds": rounds, "seed": seed});
        return Ok(call.print_json(&result)?);
    }
    let header = ["tally-team", "odds-name", "tally-level", "odds-wins"].map(|key| say!(language, key));
    let rows = itertools::izip!(&board.forces, &first.controls, wins).map(|(force, control, wins)| {
        [force.key.clone(), force.name.get(language).into(), control.phrase(language), grouped(wins)]
    });
    writeln!(call.out, "{}\n", board.title.get(language))?;
    terminal::headed_table(&mut call.out, header, rows, [false, false, false, true])?;
    let [games, draws] = [games, draws].map(grouped);
    let summary = say!(language, "tally-summary", games, seed, draws, rounds = format!("{rounds:.1}"));
    Ok(writeln!(call.out, "\n{summary}")?)
}
