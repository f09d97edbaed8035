//! `odds`: who wins how often.

use std::cmp::Reverse;
use std::io::{self, Write};

use indexmap::IndexMap;
use itertools::Itertools;
use serde_json::json;

use super::{Failure, Invocation, arguments, best, season, terminal};
use crate::campaign::{Drama, DramaSearch, Odds, Tally};
use crate::export::{self, Format, tables};
use crate::game::{Cursor, Game, Side, named, with_article};
use crate::language::{grouped, say};
use crate::picture;

/// By default, the number of runs is this divided by the number of regions, within the bounds of [`RUNS`].
const REGIONS_IN_ALL_RUNS: u64 = 4_000_000;
const RUNS: [u64; 2] = [40, 10_000];
/// How many wars `--winner` lists by itself.
const BEST: u32 = 10;

struct Row<'a> {
    side: Side,
    id: &'a str,
    tally: Tally,
}

pub fn run(call: &mut Invocation, arguments: &arguments::Odds) -> Result<(), Failure> {
    arguments.image.as_deref().map(|path| call.check_export(path, &arguments.source)).transpose()?;
    let format = arguments.image.as_deref().map(Format::of_still).transpose()?;
    let mut game = call.game(&arguments.source)?;
    game.seek(u32::MAX);
    let setup = game.setup();
    let regions = setup.map.regions().len() as u64;
    let runs = arguments.runs.unwrap_or((REGIONS_IN_ALL_RUNS / regions).clamp(RUNS[0], RUNS[1]));

    let search = search(call, arguments, &game, runs)?;
    let bar = terminal::progress_bar(runs);
    let (best, odds) = match search {
        Some(search) => {
            let (best, odds) = search.run(setup, || {
                bar.inc(1);
                true
            });
            (Some(best), odds)
        }
        None => (None, Odds::from_position(game.state(), call.seed, runs, |done| bar.inc(done))),
    };
    drop(bar);
    if best.as_ref().is_some_and(Vec::is_empty) {
        terminal::note(&say!(call.language, "best-none", runs = grouped(runs)));
    }

    if let Some((path, format)) = arguments.image.as_ref().zip(format) {
        call.note_missing_fonts(setup);
        export::still(path, arguments.canvas.pixels(format), |size, typesetter| {
            picture::odds(game.cursor(), &odds, size, call.language, typesetter)
        })?;
    }
    let teams = odds.teams.iter().map(|(&team, &tally)| Row {
        side: Side::Team(team),
        id: &Side::Team(team).name(setup).given,
        tally,
    });
    let realms =
        odds.realms.iter().map(|(&realm, &tally)| Row { side: Side::Realm(realm), id: setup.realm_id(realm), tally });
    let rows = teams
        .chain(realms)
        .sorted_by_key(|row| (matches!(row.side, Side::Realm(_)), Reverse(row.tally.wins)))
        .collect_vec();
    let start = game.cursor();
    Ok(match best {
        _ if call.shared.json => as_json(call, start, &odds, &rows, best.as_deref()),
        Some(wars) if arguments.csv => best::as_csv(call, start, &wars),
        Some(wars) => best::as_text(call, start, &wars, runs),
        None if arguments.csv => as_csv(call, start, &odds, &rows),
        None => as_text(call, start, &odds, &rows),
    }?)
}

/// The search that `--best` or `--winner` asks for.
fn search(
    call: &Invocation,
    arguments: &arguments::Odds,
    game: &Game,
    runs: u64,
) -> Result<Option<DramaSearch>, Failure> {
    let Some(most) = arguments.best.or(arguments.winner.as_ref().map(|_| BEST)) else { return Ok(None) };
    let option = if arguments.best.is_some() { "--best" } else { "--winner" };
    season::refuse(game.setup(), option, true, call.language)?;
    if arguments.source.is_save() {
        return Err(Failure::Usage(say!(call.language, "best-not-of-save")));
    }
    let winner = arguments.winner.as_deref().map(|typed| named::find(game, typed)).transpose()?;
    Ok(Some(DramaSearch { seed: call.seed, runs, most: most as usize, winner: winner.map(|named| named.realm) }))
}

fn as_json(call: &mut Invocation, start: &Cursor, odds: &Odds, rows: &[Row], best: Option<&[Drama]>) -> io::Result<()> {
    let (teams, realms) = rows.split_at(odds.teams.len());
    let by_id = |rows: &[Row], value: &dyn Fn(Tally) -> serde_json::Value| {
        json!(rows.iter().map(|row| (row.id, value(row.tally))).collect::<IndexMap<_, _>>())
    };
    let wins = |tally: Tally| json!(tally.wins);
    let seed = |tally: Tally| json!(call.seed.wrapping_add(tally.first_run));
    let interval = |tally: Tally| json!(tally.interval(odds.runs));
    let mut result = json!({
        "runs": odds.runs, "seed": call.seed, "draws": odds.draws, "from_turn": start.turn(),
        "wins": by_id(realms, &wins), "seeds": by_id(realms, &seed), "intervals": by_id(realms, &interval),
        "team_wins": by_id(teams, &wins), "team_seeds": by_id(teams, &seed), "team_intervals": by_id(teams, &interval),
        "turns": {"median": odds.turns(0.5), "p99": odds.turns(0.99), "max": odds.turns(1.0)},
    });
    if let Some(wars) = best {
        result["best"] = best::as_json(call, start.setup(), wars);
    }
    call.print_json(&result)
}

fn as_csv(call: &mut Invocation, start: &Cursor, odds: &Odds, rows: &[Row]) -> io::Result<()> {
    terminal::note(&summary(call, odds));
    let rows = rows.iter().map(|row| {
        let [low, high] = row.tally.interval(odds.runs);
        let kind = if matches!(row.side, Side::Team(_)) { "team" } else { "realm" };
        let [chance, low, high] = [row.side.chance(odds), low, high].map(|share| format!("{share:.6}"));
        [
            kind.into(),
            row.id.into(),
            start.side_name(row.side, call.language).into(),
            row.tally.wins.to_string(),
            chance,
            low,
            high,
            call.seed.wrapping_add(row.tally.first_run).to_string(),
        ]
    });
    tables::write_csv(["kind", "id", "name", "wins", "chance", "low", "high", "seed"], rows, &mut call.out)
}

fn as_text(call: &mut Invocation, start: &Cursor, odds: &Odds, rows: &[Row]) -> io::Result<()> {
    let (language, setup) = (call.language, start.setup());
    let header = ["odds-rank", "odds-name", "odds-wins", "odds-chance", "odds-interval", "odds-seed"]
        .map(|key| say!(language, key));
    // A realm that ends alone wins for its team too, and is counted there.
    let shown =
        rows.iter().filter(|row| !matches!(row.side, Side::Realm(realm) if setup.sides.named_team(realm).is_some()));
    let rows = shown.sorted_by_key(|row| Reverse(row.tally.wins)).zip(1_u32..).map(|(row, rank)| {
        let [low, high] = row.tally.interval(odds.runs).map(|share| share * 100.0);
        let name = start.side_name(row.side, language);
        let seed = call.seed.wrapping_add(row.tally.first_run);
        [
            rank.to_string(),
            name.into(),
            grouped(row.tally.wins),
            format!("{:.2}%", row.side.chance(odds) * 100.0),
            format!("{low:.2}–{high:.2}%"),
            seed.to_string(),
        ]
    });
    let mut table = [header].into_iter().chain(rows).collect_vec();
    writeln!(call.out, "{}", say!(language, "odds-title", map = with_article(setup.map.title(), language)))?;
    if start.turn() > 0 {
        writeln!(call.out, "{}", say!(language, "odds-from-turn", turn = grouped(start.turn())))?;
    }
    if setup.season().is_some() {
        writeln!(call.out, "{}", say!(language, "odds-of-season"))?;
    }
    // A save keeps its own dice, and a season has none, so these seeds cannot be watched.
    if start.turn() > 0 || setup.season().is_some() {
        for [.., seed] in &mut table {
            seed.clear();
        }
    }
    writeln!(call.out)?;
    terminal::table(&mut call.out, &table, [true, false, true, true, true, true])?;
    let summary = summary(call, odds);
    writeln!(call.out, "\n{summary}")
}

fn summary(call: &Invocation, odds: &Odds) -> String {
    let [median, most, longest] = [0.5, 0.99, 1.0].map(|share| grouped(odds.turns(share)));
    say!(
        call.language,
        "odds-summary",
        runs = grouped(odds.runs),
        seed = call.seed,
        draws = grouped(odds.draws),
        median,
        most,
        longest
    )
}
