//! Turns and results as lines of text or JSON, for `run` and `step`.

use std::io::{self, Write};

use itertools::Itertools;
use serde::{Serialize, Serializer};

use super::Invocation;
use super::terminal::write_json;
use crate::campaign::{Edit, Fall, Outcome, RealmId, State};
use crate::game::{Action, Cursor, Figures, LeagueChange, Narrator, Turn};
use crate::language::{Phrase, say};
use crate::map::RegionId;
use crate::show::Post;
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
    game: Option<GameFields<'a>>,
    #[serde(flatten)]
    fall: Option<FallFields<'a>>,
    #[serde(flatten)]
    politics: PoliticalFields<'a>,
    #[serde(serialize_with = "as_map")]
    changes: Vec<(&'a str, &'a str)>,
    text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    alt_text: Option<String>,
}

#[derive(Serialize)]
struct AttackFields<'a> {
    defender: &'a str,
    target: &'a str,
    odds: f64,
    won: Option<bool>,
}

#[derive(Serialize)]
struct GameFields<'a> {
    home: &'a str,
    away: &'a str,
    score: Option<[u32; 2]>,
    date: Option<jiff::civil::Date>,
    defender: &'a str,
    won: Option<bool>,
}

#[derive(Serialize)]
struct PoliticalFields<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    other: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    league: Option<&'static str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    members: Vec<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    new_capital: Option<&'a str>,
    #[serde(skip_serializing_if = "Vec::is_empty", serialize_with = "as_map")]
    votes: Vec<(&'a str, u32)>,
}

#[derive(Serialize)]
struct FallFields<'a> {
    fallen: &'a str,
    cause: &'static str,
}

#[derive(Serialize)]
struct ResultLine<'a> {
    #[serde(flatten)]
    result: ResultFields<'a>,
    text: String,
}

/// How a campaign ended, or that it has not.
#[derive(Serialize)]
pub struct ResultFields<'a> {
    winner: Option<&'a str>,
    team: Option<&'a str>,
    survivors: Vec<&'a str>,
    reason: serde_json::Value,
    turns: u32,
    rounds: u32,
    seed: u64,
}

impl<'a> ResultFields<'a> {
    pub fn of(state: &'a State, figures: Figures) -> Self {
        let id = |realm: RealmId| state.setup().realm_id(realm);
        let outcome = state.outcome();
        Self {
            winner: outcome.and_then(Outcome::winner).map(id),
            team: outcome.and_then(|outcome| outcome.team).map(|team| state.setup().team_name(team).given.as_str()),
            survivors: state.living_realms().sorted().map(id).collect(),
            reason: outcome.map_or("unfinished".into(), |outcome| serde_json::json!(outcome.reason)),
            turns: figures.turns,
            rounds: figures.rounds,
            seed: figures.seed,
        }
    }
}

pub fn as_map<S: Serializer>(pairs: &[(&str, impl Serialize + Copy)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(pairs.iter().copied())
}

/// How a campaign ended, or that it has not, with its length and its seed.
pub fn result_text(narrator: Narrator, state: &State, figures: Figures) -> String {
    let language = narrator.language;
    let verdict = state.outcome().map_or_else(|| say!(language, "cli-unfinished"), |outcome| narrator.outcome(outcome));
    format!("{verdict} ({})", figures.phrase(language))
}

fn action(turn: &Turn) -> &'static str {
    match &turn.action {
        Action::Undecided | Action::Idle => "idle",
        Action::Recruit(_) => "recruit",
        Action::Attack(clash) if clash.fixture.is_some() => "game",
        Action::Attack(_) if turn.is_betrayal => "betrayal",
        Action::Attack(_) => "attack",
        Action::Fortify(_) => "fortify",
        Action::Pact(_) => "pact",
        Action::League(..) => "league",
        Action::CivilWar(_) => "civil_war",
        Action::Surrender(_) => "surrender",
        Action::Edit(Edit::Votes(_)) => "votes",
        Action::Edit(Edit::Order(..)) => "order",
        Action::Revolt(_) => "revolt",
        Action::Edit(Edit::Give(..)) => "give",
        Action::Edit(Edit::Revolt(_)) => "incite",
        Action::Edit(Edit::Relate(_, Stance::Hostile)) => "enmity",
        Action::Edit(Edit::Relate(..)) => "alliance",
        Action::Edit(Edit::Rename(..)) => "rename",
        Action::Edit(Edit::Recolour(..)) => "recolour",
    }
}

/// Writes the lines of one game.
#[derive(Clone, Copy)]
pub struct Printer<'a> {
    pub narrator: Narrator<'a>,
    pub style: Style,
}

/// How a turn is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Sentence,
    /// The sentence, after the turn's number and its place in the round.
    Numbered,
    Json,
}

impl Invocation {
    /// A printer in this style, unless JSON was asked for.
    pub(super) fn printer<'a>(&self, cursor: &'a Cursor, style: Style) -> Printer<'a> {
        let narrator = Narrator { cursor, language: self.language };
        Printer { narrator, style: if self.shared.json { Style::Json } else { style } }
    }
}

impl<'a> Printer<'a> {
    fn id(self, region: RegionId) -> &'a str {
        &self.narrator.cursor.map().region(region).id
    }

    pub fn turn(self, turn: &Turn, out: &mut impl Write) -> io::Result<()> {
        let text = self.narrator.sentence(turn);
        match self.style {
            Style::Sentence => writeln!(out, "{text}"),
            Style::Numbered => writeln!(out, "{:>5}  {}  {text}", turn.number, self.narrator.position(turn)),
            Style::Json => write_json(out, &self.turn_line(turn, text)),
        }
    }

    /// Writes a turn as a bot would post it.
    pub fn post(self, turn: &Turn, Post { text, alt_text }: Post, out: &mut impl Write) -> io::Result<()> {
        if self.style != Style::Json {
            return writeln!(out, "{text}");
        }
        write_json(out, &TurnLine { alt_text: Some(alt_text), ..self.turn_line(turn, text) })
    }

    fn turn_line(self, turn: &Turn, text: String) -> TurnLine<'a> {
        let realm = |realm: RealmId| self.narrator.cursor.setup().realm_id(realm);
        let cause = |cause| match cause {
            Fall::Conquered => "conquered",
            Fall::CapitalTaken => "capital",
            Fall::Routed => "rout",
            Fall::Surrendered => "surrender",
        };
        TurnLine {
            turn: turn.number,
            round: turn.round,
            actor: realm(turn.actor),
            action: action(turn),
            attack: turn.clash().filter(|clash| clash.fixture.is_none()).map(|clash| AttackFields {
                defender: realm(clash.attack.defender),
                target: self.id(clash.attack.target),
                odds: clash.odds,
                won: clash.won,
            }),
            game: turn.fixture(self.narrator.cursor.setup()).zip(turn.clash()).map(|(fixture, clash)| GameFields {
                home: realm(fixture.sides[0]),
                away: realm(fixture.sides[1]),
                score: fixture.score,
                date: fixture.date,
                defender: realm(clash.attack.defender),
                won: clash.won,
            }),
            fall: turn.fall.map(|(fallen, why)| FallFields { fallen: realm(fallen), cause: cause(why) }),
            politics: self.politics(turn),
            changes: turn.changes.iter().map(|change| (self.id(change.region), realm(change.to))).collect(),
            text,
            alt_text: None,
        }
    }

    fn politics(self, turn: &Turn) -> PoliticalFields<'a> {
        let realm = |realm: RealmId| self.narrator.cursor.setup().realm_id(realm);
        let league = match turn.action {
            Action::League(LeagueChange::Formed, _) => Some("formed"),
            Action::League(LeagueChange::Joined, _) => Some("joined"),
            Action::League(LeagueChange::Dissolved, _) => Some("dissolved"),
            _ => None,
        };
        let members = turn.politics.league.iter().filter(|_| league.is_some()).flat_map(|league| &league.members);
        let votes = matches!(turn.action, Action::Edit(Edit::Votes(_))).then(|| turn.politics.votes.iter());
        PoliticalFields {
            other: turn.other().filter(|_| !matches!(turn.action, Action::Attack(_) | Action::Revolt(_))).map(realm),
            league,
            members: members.copied().map(realm).collect(),
            new_capital: turn.new_capital.map(|region| self.id(region)),
            votes: votes.into_iter().flatten().map(|(&backed, &count)| (realm(backed), count)).collect(),
        }
    }

    /// Writes how the campaign ended, or that it has not.
    pub fn result(self, state: &State, figures: Figures, out: &mut impl Write) -> io::Result<()> {
        let text = result_text(self.narrator, state, figures);
        if self.style != Style::Json {
            return writeln!(out, "{text}");
        }
        write_json(out, &ResultLine { result: ResultFields::of(state, figures), text })
    }
}
