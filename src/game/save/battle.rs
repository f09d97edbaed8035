//! A battle on the grid as a save: its board's file, its seed and its commands.
//!
//! The file is as in format 2, but begins with other bytes and holds a packed [`Stored`].

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::error::{SaveError, SaveFault};
use super::file::{Saveable, load, replace};
use super::format::{BATTLE_MAGIC, VERSION, checked, split_version, write_file};
use super::packing::{List, pack, unpack};
use crate::document::Document;
use crate::tactics::{Battle, Board, Command, Mission};

#[derive(Serialize, Deserialize)]
struct Stored {
    board: String,
    seed: u64,
    /// Who commands each team, by name.
    controls: List<String>,
    commands: List<Command>,
    #[serde(default)]
    mission: Option<Mission>,
}

impl Saveable for Battle {
    fn write(&self, path: &Path) -> Result<(), SaveError> {
        let stored = Stored {
            board: self.state().board().to_text(),
            seed: self.seed(),
            controls: self.controls.iter().map(|control| control.name().into()).collect(),
            commands: self.commands().iter().copied().collect(),
            mission: self.mission,
        };
        replace(path, |out| write_file(out, BATTLE_MAGIC, &pack(&stored)))
    }
}

/// Opens the save of a battle. Every command is checked as it is played again.
pub fn open_battle(path: &Path) -> Result<Battle, SaveError> {
    load(path, read)
}

fn read(bytes: &[u8]) -> Result<Battle, SaveFault> {
    match split_version(bytes, BATTLE_MAGIC)? {
        (VERSION, bytes) => checked(bytes).and_then(unpack).and_then(replay).ok_or(SaveFault::Damaged),
        _ => Err(SaveFault::Damaged),
    }
}

fn replay(stored: Stored) -> Option<Battle> {
    let mut battle = Battle::new(Board::parse(&Document::new("", &stored.board)).ok()?, stored.seed);
    let controls: Vec<_> = stored.controls.into_iter().map(|name| name.parse().ok()).collect::<Option<_>>()?;
    battle.controls = Some(controls).filter(|controls| controls.len() == battle.controls.len())?;
    battle.mission = stored.mission;
    stored.commands.into_iter().try_for_each(|command| battle.command(command).map(drop)).ok()?;
    Some(battle)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tactics::{Deed, Kind, Tile, UnitId};

    #[test]
    fn a_saved_battle_goes_on_exactly_as_an_unbroken_one() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("battle");
        let mission = Mission::all().nth(6).unwrap().battle(3);
        for mut battle in [mission, Battle::new(Board::find("generated-fog", 2).unwrap(), 5)] {
            for _ in 0..75 {
                battle.command(battle.cpu_command().unwrap()).unwrap();
            }
            battle.write(&path).unwrap();
            let mut opened = open_battle(&path).unwrap();
            assert_eq!((&opened.controls, opened.mission), (&battle.controls, battle.mission));
            assert_eq!(opened.play_out(), battle.play_out());
            assert_eq!(opened.commands(), battle.commands());
        }
    }

    #[test]
    fn a_command_that_is_not_legal_or_a_file_cut_short_is_damage() {
        let far = Tile::new(i16::MAX, i16::MIN);
        for command in [
            Command::Build(far, Kind::TANK),
            Command::Act(UnitId(0), far, Deed::Wait),
            Command::Act(UnitId(999), far, Deed::Wait),
        ] {
            let board = Board::find("crossroads", 0).unwrap().to_text();
            let controls = List(vec!["human".into(); 2]);
            assert!(
                replay(Stored { board, seed: 1, controls, commands: List(vec![command]), mission: None }).is_none()
            );
        }
        let sample = std::fs::read("tests/saves/battle-2.kunitori").unwrap();
        assert_eq!(read(&sample).unwrap().state().outcome().map(|outcome| outcome.winners.len()), Some(1));
        assert!(matches!(read(&sample[..sample.len() - 1]), Err(SaveFault::Damaged)));
    }
}
