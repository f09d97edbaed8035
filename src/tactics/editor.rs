//! Changing a board by hand, with undo.

use std::sync::Arc;

use super::{Board, FULL_HEALTH, Grid, Kind, Placement, Terrain, Tile};
use crate::language::Name;
use crate::teams::TeamId;

/// So many changes can be undone.
const MOST_UNDONE: usize = 200;

/// What painting a tile does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    /// It lays some ground.
    Terrain(Terrain),
    /// It places a unit of the team, where that kind can stand.
    Unit(Kind),
    /// It gives a property to the team.
    Owner,
    /// It takes away a unit, or where there is none, the owner.
    Eraser,
}

/// Which other tile is painted along with one. That one is for the next team.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symmetry {
    /// None.
    None,
    /// The one across the middle column.
    Mirror,
    /// The one across the middle point.
    Rotation,
}

impl Symmetry {
    /// The tile that goes with one on a board of some size, if another does.
    pub fn twin(self, [width, height]: [i16; 2], tile: Tile) -> Option<Tile> {
        let twin = match self {
            Self::None => tile,
            Self::Mirror => Tile::new(width - 1 - tile.x, tile.y),
            Self::Rotation => Tile::new(width - 1 - tile.x, height - 1 - tile.y),
        };
        (twin != tile).then_some(twin)
    }
}

/// A board that is being edited.
#[derive(Clone, Debug)]
pub struct Editor {
    board: Arc<Board>,
    earlier: Vec<Arc<Board>>,
    undone: Vec<Arc<Board>>,
    /// Whether further changes are undone along with the last.
    is_mid_stroke: bool,
}

impl Editor {
    /// An editor of some board.
    pub fn new(board: Board) -> Self {
        let board = Board { notes: Vec::new(), ..board }.into();
        Self { board, earlier: Vec::new(), undone: Vec::new(), is_mid_stroke: false }
    }

    /// Open ground, with two teams and nothing else.
    pub fn blank_board() -> Board {
        let mut board = Board::new(Name::translated("board-untitled"), Grid::filled([14, 10], Terrain::PLAIN));
        for key in ["TEAM1", "TEAM2"] {
            board.add_team(key);
        }
        board
    }

    /// The board as it now is.
    pub fn board(&self) -> &Arc<Board> {
        &self.board
    }

    /// Changes the board. Every change up to the next [`end_stroke`](Self::end_stroke) is undone as one.
    pub fn change(&mut self, how: impl FnOnce(&mut Board)) {
        let mut board = Board::clone(&self.board);
        how(&mut board);
        if board == *self.board {
            return;
        }
        let before = std::mem::replace(&mut self.board, board.into());
        self.undone.clear();
        if !std::mem::replace(&mut self.is_mid_stroke, true) {
            self.earlier.drain(..self.earlier.len().saturating_sub(MOST_UNDONE - 1));
            self.earlier.push(before);
        }
    }

    /// Makes the next change one that is undone by itself.
    pub fn end_stroke(&mut self) {
        self.is_mid_stroke = false;
    }

    /// Whether there is a change to undo, and one to redo.
    pub fn can_undo_and_redo(&self) -> [bool; 2] {
        [!self.earlier.is_empty(), !self.undone.is_empty()]
    }

    /// Takes back the last stroke.
    pub fn undo(&mut self) {
        self.end_stroke();
        self.undone.extend(self.earlier.pop().map(|earlier| std::mem::replace(&mut self.board, earlier)));
    }

    /// Makes the stroke that was last taken back again.
    pub fn redo(&mut self) {
        self.end_stroke();
        self.earlier.extend(self.undone.pop().map(|later| std::mem::replace(&mut self.board, later)));
    }

    /// Paints a tile for a team, and its twin for the team that is paired with that one.
    pub fn paint(&mut self, tile: Tile, brush: Brush, team: TeamId, symmetry: Symmetry) {
        self.change(|board| {
            let other = TeamId(team.0 ^ 1);
            let twin = symmetry
                .twin(board.terrain.size(), tile)
                .filter(|_| other.index() < board.forces.len() || matches!(brush, Brush::Terrain(_) | Brush::Eraser));
            board.paint(tile, brush, team);
            if let Some(twin) = twin {
                board.paint(twin, brush, other);
            }
        });
    }
}

impl Board {
    fn paint(&mut self, tile: Tile, brush: Brush, team: TeamId) {
        let can_stand = |kind: Kind, terrain: Terrain| terrain.cost(kind.class()).is_some();
        match brush {
            Brush::Terrain(terrain) => {
                self.terrain[tile] = terrain;
                self.units.retain(|unit| unit.tile != tile || can_stand(unit.kind, terrain));
                if terrain == Terrain::HEADQUARTERS && team.index() < self.forces.len() {
                    self.owners.insert(tile, team);
                } else if !terrain.is_property() {
                    self.owners.remove(&tile);
                }
            }
            Brush::Unit(kind) if can_stand(kind, self.terrain[tile]) => {
                let unit = Placement { kind, tile, team, health: FULL_HEALTH };
                match self.units.iter().position(|unit| unit.tile == tile) {
                    Some(place) => self.units[place] = unit,
                    None => self.units.extend((self.units.len() < Self::MOST_UNITS).then_some(unit)),
                }
            }
            Brush::Owner if self.terrain[tile].is_property() => _ = self.owners.insert(tile, team),
            Brush::Eraser if self.units.iter().any(|unit| unit.tile == tile) => {
                self.units.retain(|unit| unit.tile != tile);
            }
            Brush::Eraser => _ = self.owners.remove(&tile),
            Brush::Unit(_) | Brush::Owner => {}
        }
    }

    /// Cuts it or extends it with open ground, at its right and its bottom.
    pub fn resize(&mut self, size: [i16; 2]) {
        let [width, height] = size.map(|side| side.clamp(1, Self::LONGEST_SIDE));
        let terrain = Grid::new(width, height, |tile| self.terrain.get(tile).copied().unwrap_or(Terrain::PLAIN));
        self.units.retain(|unit| terrain.contains(unit.tile));
        self.owners.retain(|&tile, _| terrain.contains(tile));
        self.places.retain(|&tile, _| terrain.contains(tile));
        self.destination.take_if(|task| !terrain.contains(task.tile));
        self.terrain = terrain;
    }

    /// Adds a team with the first number that is free, unless it has as many as it may.
    pub fn add_numbered_team(&mut self) {
        let key = (1..).map(|number| format!("TEAM{number}")).find(|key| self.team(key).is_none());
        if let Some(key) = key.filter(|_| self.forces.len() < Self::MOST_TEAMS) {
            let funds = self.forces[0].funds;
            let team = self.add_team(&key);
            self.forces[team.index()].funds = funds;
        }
    }

    /// Takes away the last team with all that is its, unless it is the only one.
    pub fn remove_last_team(&mut self) {
        let Some(team) = self.teams().skip(1).last() else { return };
        self.units.retain(|unit| unit.team != team);
        self.owners.retain(|_, owner| *owner != team);
        self.protection.take_if(|task| [task.guard, task.ward].contains(&team));
        self.destination.take_if(|task| task.team == team);
        self.holder.take_if(|holder| *holder == team);
        self.relations.set_civilian(team, false);
        for other in self.teams() {
            self.relations.forget(team, other);
        }
        self.forces.pop();
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::document::Document;
    use crate::tactics::Battle;

    #[test]
    fn a_stroke_is_mirrored_for_the_other_team_and_undone_as_one() {
        let mut editor = Editor::new(Editor::blank_board());
        for (x, brush) in [(1, Brush::Terrain(Terrain::HEADQUARTERS)), (2, Brush::Unit(Kind::TANK))] {
            editor.paint(Tile::new(x, 2), brush, TeamId(0), Symmetry::Rotation);
        }
        let painted = editor.board().clone();
        assert!(
            painted
                .to_text()
                .ends_with("OWNER=1,2,TEAM1\nOWNER=12,7,TEAM2\nUNIT=tank,2,2,TEAM1\nUNIT=tank,11,7,TEAM2\n")
        );
        editor.end_stroke();
        editor.paint(Tile::new(2, 2), Brush::Terrain(Terrain::SEA), TeamId(0), Symmetry::Mirror);
        assert_eq!((editor.board().units.len(), editor.board().terrain[Tile::new(11, 2)]), (1, Terrain::SEA));
        editor.undo();
        editor.undo();
        assert_eq!(**editor.board(), Editor::blank_board());
        editor.redo();
        assert_eq!((editor.board(), editor.can_undo_and_redo()), (&painted, [true, true]));
    }

    proptest! {
        #![proptest_config(crate::seeded(64))]

        #[test]
        fn any_edits_give_a_file_that_opens_and_plays(edits in proptest::collection::vec(any::<[u8; 4]>(), 0..60)) {
            let mut editor = Editor::new(Board::find("town", 0).unwrap());
            for [what, x, y, which] in edits {
                let tile = editor.board().terrain.clamp(Tile::new((x % 18).into(), (y % 11).into()));
                let team = TeamId(u32::from(which) % editor.board().forces.len() as u32);
                let mut paint = |brush| editor.paint(tile, brush, team, [Symmetry::None, Symmetry::Mirror, Symmetry::Rotation][usize::from(x % 3)]);
                match what % 16 {
                    0 => editor.change(|board| board.resize([tile.x + 4, tile.y + 2])),
                    1 => editor.change(Board::add_numbered_team),
                    2 => editor.change(Board::remove_last_team),
                    3 => editor.undo(),
                    4 => paint(Brush::Eraser),
                    5 => paint(Brush::Owner),
                    6..11 => paint(Brush::Unit(Kind::all().cycle().nth(which.into()).unwrap())),
                    _ => paint(Brush::Terrain(Terrain::all().cycle().nth(which.into()).unwrap())),
                }
                editor.end_stroke();
            }
            let read = Board::parse(&Document::new("edited", &editor.board().to_text())).unwrap();
            prop_assert_eq!((&read.units, &read.owners, &read.terrain), (&editor.board().units, &editor.board().owners, &editor.board().terrain));
            Battle::new(Board { rounds: 3, ..read }, 1).play_out();
        }
    }
}
