//! `tactics`: the grid mode, in the window or as a count of results.

use std::collections::BTreeSet;
use std::io::Write;
use std::path::Path;
use std::sync::Arc;

use indexmap::IndexMap;
use rayon::prelude::*;
use serde_json::json;

use super::arguments::Tactics;
use super::watch::{self, Opening};
use super::{Failure, Invocation, terminal};
use crate::language::{Phrase, Problem, grouped, say};
use crate::tactics::{BOARDS, Battle, Board, Control, GENERATED};

pub fn run(call: &mut Invocation, arguments: &Tactics) -> Result<(), Failure> {
    let path = arguments.board.as_deref().unwrap_or(Path::new(BOARDS[0].0));
    let mut board = Board::find(path, call.seed)?;
    let mut commanded = BTreeSet::new();
    for (key, control) in &arguments.cpu {
        let team = board.team(key).ok_or_else(|| Problem::unknown(key, board.forces.iter().map(|force| &force.key)))?;
        if !commanded.insert(team) {
            return Err(Failure::Usage(say!(call.language, "cli-team-twice", team = key)));
        }
        board.forces[team.index()].control = *control;
    }
    for note in &board.notes {
        terminal::note(&note.phrase(call.language));
    }
    for unit in board.units.iter().filter(|unit| board.terrain[unit.tile].cost(unit.kind.class()).is_none()).take(5) {
        let kind = unit.kind.phrase(call.language);
        let terrain = board.terrain[unit.tile].phrase(call.language);
        terminal::note(&say!(call.language, "board-stranded", unit = kind, x = unit.tile.x, y = unit.tile.y, terrain));
    }
    let is_chosen = arguments.board.is_some() || !arguments.cpu.is_empty() || call.shared.seed.is_some();
    let opening =
        if is_chosen { Opening::Battle(Box::new(Battle::new(board.clone(), call.seed))) } else { Opening::Boards };
    if arguments.has_no_window(&call.shared) || !watch::open(call, opening)? {
        tally(call, path, board, arguments.games.unwrap_or(1))?;
    }
    Ok(())
}

/// The results of some battles.
struct Tally {
    /// By team.
    wins: Vec<u64>,
    draws: u64,
    rounds: u64,
}

impl Tally {
    fn none(board: &Board) -> Self {
        Self { wins: vec![0; board.forces.len()], draws: 0, rounds: 0 }
    }

    fn of(mut battle: Battle) -> Self {
        let winners = battle.play_out().winners.clone();
        let wins = battle.state().board().teams().map(|team| winners.contains(&team).into()).collect();
        Self { wins, draws: winners.is_empty().into(), rounds: battle.state().round().into() }
    }

    fn plus(self, other: Self) -> Self {
        let wins = self.wins.iter().zip(other.wins).map(|(mine, theirs)| mine + theirs).collect();
        Self { wins, draws: self.draws + other.draws, rounds: self.rounds + other.rounds }
    }
}

fn tally(call: &mut Invocation, path: &Path, board: Board, games: u64) -> Result<(), Failure> {
    let board = Arc::new(board);
    let without_humans = |control| if control == Control::Human { Control::STRONG } else { control };
    let controls: Vec<Control> = board.forces.iter().map(|force| without_humans(force.control)).collect();
    let is_generated = path.as_os_str().eq_ignore_ascii_case(GENERATED);
    let bar = terminal::progress_bar(games);
    let play = |game: u64| {
        let seed = call.seed.wrapping_add(game);
        let mut battle = Battle::new(if is_generated { Board::generated(seed).into() } else { board.clone() }, seed);
        battle.controls.clone_from(&controls);
        let tally = Tally::of(battle);
        bar.inc(1);
        tally
    };
    let Tally { wins, draws, rounds } =
        (0..games).into_par_iter().map(play).reduce(|| Tally::none(&board), Tally::plus);
    drop(bar);

    let (language, seed) = (call.language, call.seed);
    let rounds = rounds as f64 / games as f64;
    if call.shared.json {
        let wins: IndexMap<_, _> = board.forces.iter().map(|force| &force.key).zip(wins).collect();
        let result = json!({"games": games, "wins": wins, "draws": draws, "mean_rounds": rounds, "seed": seed});
        return Ok(call.print_json(&result)?);
    }
    let header = ["tally-team", "odds-name", "tally-level", "odds-wins"].map(|key| say!(language, key));
    let rows = itertools::izip!(&board.forces, &controls, wins).map(|(force, control, wins)| {
        [force.key.clone(), force.name.get(language).into(), control.phrase(language), grouped(wins)]
    });
    writeln!(call.out, "{}\n", board.title.get(language))?;
    terminal::table(&mut call.out, &[header].into_iter().chain(rows).collect::<Vec<_>>(), [false, false, false, true])?;
    let [games, draws] = [games, draws].map(grouped);
    let summary = say!(language, "tally-summary", games, seed, draws, rounds = format!("{rounds:.1}"));
    Ok(writeln!(call.out, "\n{summary}")?)
}
