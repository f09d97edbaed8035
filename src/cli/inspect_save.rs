//! `inspect SAVE`: how a saved war stands after its latest turn.

use std::io::{self, Write};

use itertools::Itertools;
use serde::Serialize;

use super::lines::{ResultFields, as_map, result_text};
use super::terminal;
use crate::campaign::{Difficulty, Rules};
use crate::game::Game;
use crate::language::{Language, Phrase, grouped, say};
use crate::map::RegionId;

/// How many sides the text lists.
const LISTED: usize = 10;

/// What a save adds to the JSON of its map.
#[derive(Serialize)]
pub struct SaveJson<'a> {
    #[serde(flatten)]
    result: ResultFields<'a>,
    rules: &'a Rules,
    player: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    difficulty: Option<&'static str>,
    followed: Option<&'a str>,
    #[serde(serialize_with = "as_map")]
    owners: Vec<(&'a str, &'a str)>,
}

impl<'a> SaveJson<'a> {
    pub fn of(game: &'a Game) -> Self {
        let map = &game.setup().map;
        let id = |region: RegionId| map.region(region).id.as_str();
        Self {
            result: ResultFields::of(game.state(), game.figures()),
            rules: &game.setup().rules,
            player: game.player.map(|player| game.setup().realm_id(player.realm)),
            difficulty: game.player.map(|_| match game.difficulty {
                Difficulty::Easy => "easy",
                Difficulty::Normal => "normal",
                Difficulty::Hard => "hard",
            }),
            followed: game.followed.map(id),
            owners: map.ids().map(|region| (id(region), game.setup().realm_id(game.owner(region)))).collect(),
        }
    }
}

pub fn as_text(game: &Game, language: Language, out: &mut impl Write) -> io::Result<()> {
    let (setup, cursor) = (game.setup(), game.cursor());
    let facts = [
        ("inspect-save", Some(result_text(game.narrator(language), game.state(), game.figures()))),
        ("inspect-rules", Some(rules(&setup.rules, language))),
        ("inspect-realms", Some(grouped(cursor.living()))),
        ("inspect-player", game.player.map(|player| cursor.name(player.realm, language).into())),
        ("inspect-difficulty", game.player.map(|_| game.difficulty.phrase(language))),
        ("inspect-followed", game.followed.map(|town| cursor.place(town, language).into())),
    ];
    let facts = facts.into_iter().filter_map(|(key, value)| Some([say!(language, key), value?])).collect_vec();
    writeln!(out, "{}: {}\n", setup.map.title().get(language), setup.map.summary(language))?;
    terminal::table(out, &facts, [false; 2])?;

    let mut header = ["odds-name", "inspect-regions", "read-population"].map(|key| say!(language, key));
    if let Some(unit) = &setup.unit {
        header[2] = unit.name.get(language).into();
    }
    let strength = |count| setup.unit.as_ref().map_or_else(|| grouped(count), |unit| unit.compact(count, language));
    let rows = cursor.standings(LISTED).into_iter().map(|standing| {
        [cursor.side_name(standing.side, language).into(), grouped(standing.regions), strength(standing.people)]
    });
    writeln!(out)?;
    terminal::headed_table(out, header, rows, [false, true, true])
}

/// The rules as a file would state them: their base, and each key that differs from it.
fn rules(rules: &Rules, language: Language) -> String {
    let keys = |rules: &Rules| toml::Table::try_from(rules).unwrap_or_default();
    let base = rules.bundled_base();
    let usual = keys(&base);
    let changes = keys(rules).into_iter().filter(|(key, value)| usual.get(key) != Some(value));
    let words = [base.base].into_iter().chain(changes.map(|(key, value)| format!("{key} = {value}"))).collect_vec();
    language.list(&words, usize::MAX)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::campaign::{RealmId, Setup};
    use crate::game::Player;
    use crate::game::battle::Settlement;
    use crate::map::handmade::chain;

    #[test]
    fn the_difficulty_is_shown_only_if_there_is_a_player() {
        let shown = |game: &Game| {
            let mut text = Vec::new();
            as_text(game, Language::English, &mut text).unwrap();
            let text = String::from_utf8(text).unwrap();
            let row = text.lines().find_map(|line| line.strip_prefix("Difficulty")).map(|rest| rest.trim().to_owned());
            (row, serde_json::to_value(SaveJson::of(game)).unwrap().get("difficulty").cloned())
        };
        let mut game = Game::new(Setup::new(chain(&[1, 1]), Rules::fronts()), 1);
        game.difficulty = Difficulty::Easy;
        assert_eq!(shown(&game), (None, None));
        game.player = Some(Player { realm: RealmId::at(0), battles: Settlement::Dice });
        assert_eq!(shown(&game), (Some("Easy".into()), Some("easy".into())));
    }
}
