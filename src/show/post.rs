//! What a bot posts about a turn.

use itertools::Itertools;

use crate::game::{Game, Narrator, Turn, with_article};
use crate::language::{grouped, say};

/// How many sides the description of a picture names.
const LEADERS: usize = 3;

/// The words that go with a turn's picture.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Post {
    /// What happened and what is at stake. It has the turn's number, since sites refuse a text that repeats.
    pub text: String,
    /// The picture, for those who cannot see it.
    pub alt_text: String,
}

impl Post {
    /// The post for a turn, given a narrator whose cursor is just after it.
    pub fn of(turn: &Turn, game: &Game, narrator: Narrator) -> Self {
        let Narrator { cursor, language } = narrator;
        let (sentence, all) = (narrator.sentence(turn), grouped(game.setup().living_at_start()));
        let stakes = match game.outcome_at(cursor) {
            Some(outcome) => narrator.outcome(outcome),
            None if game.setup().season().is_some() => {
                say!(language, "season-stakes", living = grouped(cursor.living()), all)
            }
            None => say!(language, "post-stakes", living = grouped(cursor.living()), all),
        };
        let (map, actor) = (with_article(cursor.map().title(), language), cursor.name(turn.gainer(), language));
        let colours = match turn.opponent().filter(|&realm| cursor.holding(realm).regions > 0) {
            Some(defender) => {
                say!(language, "post-colours", map, actor, defender = cursor.name(defender, language))
            }
            None => say!(language, "post-colour", map, actor),
        };
        // Ranking takes time in proportion to the map, so it is done only for the turn that a picture is drawn of.
        let leaders = if game.is_latest(cursor) { cursor.standings(LEADERS) } else { Vec::new() };
        let sizes = leaders
            .iter()
            .map(|row| format!("{} {}", cursor.side_name(row.side, language), grouped(row.regions)))
            .collect_vec();
        let leaders = if sizes.is_empty() {
            String::new()
        } else {
            say!(language, "post-leaders", sizes = language.list(&sizes, LEADERS))
        };
        Self {
            text: match game.setup().season() {
                Some(_) => say!(language, "season-post", when = narrator.round(turn), sentence, stakes),
                None => say!(language, "post-text", turn = grouped(turn.number), sentence, stakes),
            },
            alt_text: say!(language, "post-alt-text", colours, sentence, stakes, leaders).trim_end().into(),
        }
    }
}
