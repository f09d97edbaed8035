//! `odds --best`: the seeds whose wars make the best stories.

use std::io::{self, Write};

use serde_json::json;

use super::{Invocation, terminal};
use crate::campaign::{Drama, Setup};
use crate::export::tables;
use crate::game::{Cursor, Side, with_article};
use crate::language::{Phrase, grouped, say};

fn score(war: &Drama) -> f64 {
    (war.score() * 1000.0).round() / 1000.0
}

pub fn as_json(call: &Invocation, setup: &Setup, wars: &[Drama]) -> serde_json::Value {
    let fields = |war: &Drama| json!({"seed": war.seed, "winner": setup.realm_id(war.winner), "score": score(war), "reason": war.phrase(call.language)});
    wars.iter().map(fields).collect()
}

pub fn as_csv(call: &mut Invocation, start: &Cursor, wars: &[Drama]) -> io::Result<()> {
    let language = call.language;
    let rows = wars.iter().map(|war| {
        let [id, name] = [start.setup().realm_id(war.winner), start.name(war.winner, language)].map(String::from);
        [war.seed.to_string(), id, name, score(war).to_string(), war.phrase(language)]
    });
    tables::write_csv(["seed", "winner", "name", "score", "reason"], rows, &mut call.out)
}

pub fn as_text(call: &mut Invocation, start: &Cursor, wars: &[Drama], runs: u64) -> io::Result<()> {
    let language = call.language;
    let header = ["odds-seed", "best-winner", "best-score", "best-reason"].map(|key| say!(language, key));
    let rows = wars.iter().map(|war| {
        let side = Side::of(war.winner, &start.setup().sides);
        [
            war.seed.to_string(),
            start.side_name(side, language).into(),
            format!("{:.2}", war.score()),
            war.phrase(language),
        ]
    });
    let map = with_article(start.map().title(), language);
    writeln!(call.out, "{}\n", say!(language, "best-title", map, runs = grouped(runs), seed = call.seed))?;
    terminal::headed_table(&mut call.out, header, rows, [true, false, true, false])
}
