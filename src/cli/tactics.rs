//! `tactics`: the grid mode, in the window or as a count of results.

use std::io::Write;
use std::path::Path;

use indexmap::IndexMap;
use rayon::prelude::*;

use super::arguments::Tactics;
use super::watch::{self, Opening};
use super::{Failure, Invocation, terminal};
use crate::language::{Phrase, Problem, grouped, say};
use crate::tactics::{BOARDS, Battle, Board, Control, GENERATED};

pub fn run(call: &mut Invocation, arguments: &Tactics) -> Result<(), Failure> {
    let path = arguments.board.as_deref().unwrap_or(Path::new(BOARDS[0].0));
    let mut board = Board::find(path, call.seed)?;
    for (key, control) in &arguments.cpu {
        let team = board.team(key).ok_or_else(|| Problem::unknown(key, board.forces.iter().map(|force| &force.key)))?;
        board.forces[team.index()].control = *control;
    }
    for unit in board.units.iter().filter(|unit| board.terrain[unit.tile].cost(unit.kind.class()).is_none()).take(5) {
        let kind = unit.kind.phrase(call.language);
        let terrain = board.terrain[unit.tile].phrase(call.language);
        terminal::note(&say!(
            call.language,
            "board-stranded",
            unit = kind,
            x = unit.tile.x,
            y = unit.tile.y,
            terrain = terrain
        ));
    }
    let is_chosen = arguments.board.is_some() || !arguments.cpu.is_empty();
    let opening =
        if is_chosen { Opening::Battle(Box::new(Battle::new(board.clone(), call.seed))) } else { Opening::Boards };
    if arguments.headless || arguments.games.is_some() || call.shared.json || !watch::open(call, opening)? {
        tally(call, path, board, arguments.games.unwrap_or(1))?;
    }
    Ok(())
}

fn tally(call: &mut Invocation, path: &Path, board: Board, games: u64) -> Result<(), Failure> {
    let board = std::sync::Arc::new(board);
    let language = call.language;
    let bar = terminal::progress_bar(games);
    let controls: Vec<Control> = board
        .forces
        .iter()
        .map(|force| if force.control == Control::Human { Control::STRONG } else { force.control })
        .collect();
    // Each team's wins, then the draws, then the rounds.
    let none = || vec![0; controls.len() + 2];
    let play = |game: u64| {
        let seed = call.seed.wrapping_add(game);
        let fresh = path.as_os_str().eq_ignore_ascii_case(GENERATED).then(|| Board::generated(seed).into());
        let mut battle = Battle::new(fresh.unwrap_or_else(|| board.clone()), seed);
        let mut counts = none();
        battle.controls.clone_from(&controls);
        let winners = battle.play_out().winners.clone();
        for team in &winners {
            counts[team.index()] = 1;
        }
        counts[controls.len()..].copy_from_slice(&[winners.is_empty().into(), battle.state().round().into()]);
        bar.inc(1);
        counts
    };
    let counts: Vec<u64> = (0..games)
        .into_par_iter()
        .map(play)
        .reduce(none, |sum, more| sum.iter().zip(more).map(|(sum, more)| sum + more).collect());
    drop(bar);

    let draws = counts[controls.len()];
    let rounds = counts[controls.len() + 1] as f64 / games as f64;
    if call.shared.json {
        let wins: IndexMap<_, _> = board.forces.iter().map(|force| &force.key).zip(&counts).collect();
        return Ok(call.print_json(&serde_json::json!({"games": games, "wins": wins, "draws": draws, "mean_rounds": rounds, "seed": call.seed}))?);
    }
    let header = ["tally-team", "odds-name", "tally-level", "odds-wins"].map(|key| say!(language, key));
    let rows = itertools::izip!(&board.forces, &controls, counts).map(|(force, control, wins)| {
        [force.key.clone(), force.name.get(language).into(), control.phrase(language), grouped(wins)]
    });
    writeln!(call.out, "{}\n", board.title.get(language))?;
    terminal::table(&mut call.out, &[header].into_iter().chain(rows).collect::<Vec<_>>(), [false, false, false, true])?;
    Ok(writeln!(
        call.out,
        "\n{}",
        say!(
            language,
            "tally-summary",
            games = grouped(games),
            seed = call.seed,
            draws = grouped(draws),
            rounds = format!("{rounds:.1}")
        )
    )?)
}
