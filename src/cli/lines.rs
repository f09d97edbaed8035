//! Turns and results as lines of text or JSON, for `run` and `step`.

use std::io::{self, Write};

use indexmap::IndexMap;
use serde::Serialize;

use super::Invocation;
use crate::campaign::{Edit, Ending, Fall, RealmId};
use crate::game::{Action, Game, Turn};
use crate::map::RegionId;
use crate::picture::figures;
use crate::teams::Stance;

#[derive(Serialize)]
struct TurnLine<'a> {
    turn: u32,
    round: u32,
    actor: &'a str,
    action: &'static str,
    #[serde(flatten)]
    attack: Option<AttackFields<'a>>,
    #[serde(flatten)]
    fall: Option<FallFields<'a>>,
    changes: IndexMap<&'a str, &'a str>,
    text: String,
}

#[derive(Serialize)]
struct AttackFields<'a> {
    defender: &'a str,
    target: &'a str,
    odds: f64,
    won: Option<bool>,
}

#[derive(Serialize)]
struct FallFields<'a> {
    fallen: &'a str,
    cause: &'static str,
}

#[derive(Serialize)]
struct ResultLine<'a> {
    winner: Option<&'a str>,
    team: Option<&'a str>,
    survivors: Vec<&'a str>,
    reason: serde_json::Value,
    turns: usize,
    rounds: u32,
    seed: u64,
    text: String,
}

fn id(game: &Game, region: RegionId) -> &str {
    &game.setup().map.region(region).id
}

fn action(action: &Action) -> &'static str {
    match action {
        Action::Undecided | Action::Idle => "idle",
        Action::Recruit(_) => "recruit",
        Action::Attack(_) => "attack",
        Action::Revolt(_) => "revolt",
        Action::Edit(Edit::Give(..)) => "give",
        Action::Edit(Edit::Revolt(_)) => "incite",
        Action::Edit(Edit::Relate(_, Stance::Hostile)) => "enmity",
        Action::Edit(Edit::Relate(..)) => "alliance",
        Action::Edit(Edit::Rename(..)) => "rename",
        Action::Edit(Edit::Recolour(..)) => "recolour",
    }
}

impl Invocation {
    /// Prints a turn. As text, it is the bare sentence unless `numbered`.
    pub(super) fn print_turn(&mut self, game: &Game, turn: &Turn, numbered: bool) -> io::Result<()> {
        let (narrator, realm) = (game.narrator(self.language), |realm: RealmId| id(game, realm.capital()));
        let text = narrator.sentence(turn);
        if !self.shared.json {
            return if numbered {
                writeln!(self.out, "{:>5}  {}  {text}", turn.number, narrator.position(turn))
            } else {
                writeln!(self.out, "{text}")
            };
        }
        let cause = |cause| match cause {
            Fall::Conquered => "conquered",
            Fall::CapitalTaken => "capital",
            Fall::Routed => "rout",
        };
        self.print_json(&TurnLine {
            turn: turn.number,
            round: turn.round,
            actor: realm(turn.actor),
            action: action(&turn.action),
            attack: turn.clash().map(|clash| AttackFields {
                defender: realm(clash.attack.defender),
                target: id(game, clash.attack.target),
                odds: clash.odds,
                won: clash.won,
            }),
            fall: turn.fall.map(|(fallen, why)| FallFields { fallen: realm(fallen), cause: cause(why) }),
            changes: turn.changes.iter().map(|change| (id(game, change.region), realm(change.to))).collect(),
            text,
        })
    }

    /// Prints how the campaign ended, or that it has not.
    pub(super) fn print_result(&mut self, game: &Game) -> io::Result<()> {
        let (outcome, language) = (game.state().outcome(), self.language);
        let verdict = outcome.map_or_else(
            || crate::language::say!(language, "cli-unfinished"),
            |outcome| game.narrator(language).outcome(outcome),
        );
        let text = format!("{verdict} ({})", figures(game, language));
        if !self.shared.json {
            return writeln!(self.out, "{text}");
        }
        let reason: Option<Ending> = outcome.map(|outcome| outcome.reason);
        self.print_json(&ResultLine {
            winner: outcome.and_then(|outcome| outcome.winner()).map(|winner| id(game, winner.capital())),
            team: outcome
                .and_then(|outcome| outcome.team)
                .map(|team| game.setup().sides.names()[team.index()].given.as_str()),
            survivors: game.moment().realms().map(|realm| id(game, realm.capital())).collect(),
            reason: reason.map_or(Ok("unfinished".into()), serde_json::to_value)?,
            turns: game.turns().len(),
            rounds: game.turns().last().map_or(0, |turn| turn.round),
            seed: game.seed(),
            text,
        })
    }
}
