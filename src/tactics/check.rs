//! Whether a command may be carried out. It is judged by what its team can see, so a refusal gives nothing away.

use super::tables::TABLES;
use super::{Command, Deed, Kind, Reach, State, Tile};

/// Why a battle refuses a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The battle is over.
    Over,
    /// The unit is not one that can still act this turn.
    NotReady,
    /// The unit cannot stop on that tile.
    OutOfReach,
    /// The unit cannot attack that one from there, or may not.
    BadTarget,
    /// There is nothing there for the unit to capture.
    NothingToCapture,
    /// That is no transport beside the unit with room for it.
    NoRoom,
    /// The team has nothing free on that tile that builds that kind.
    NoFactory,
    /// The team cannot pay for that.
    TooDear,
    /// The team has as many units as it may.
    ArmyIsFull,
    /// There is no move to take back.
    NothingToUndo,
}

fn require(holds: bool, refusal: Refusal) -> Result<(), Refusal> {
    holds.then_some(()).ok_or(refusal)
}

/// Returns the path that the command would send a unit along. It is empty for a command that moves none.
pub fn command(state: &State, command: Command) -> Result<Vec<Tile>, Refusal> {
    require(state.outcome().is_none(), Refusal::Over)?;
    match command {
        Command::EndTurn => {}
        Command::Undo => require(state.can_undo(), Refusal::NothingToUndo)?,
        Command::Build(tile, kind) => state.check_build(tile, kind)?,
        Command::Act(id, to, deed) => {
            let unit = state.ready().find(|unit| unit.id == id).ok_or(Refusal::NotReady)?;
            let path = Reach::of(state, unit).path(to).ok_or(Refusal::OutOfReach)?;
            let refusal = match deed {
                Deed::Attack(_) => Refusal::BadTarget,
                Deed::Embark(_) => Refusal::NoRoom,
                Deed::Capture | Deed::Wait => Refusal::NothingToCapture,
            };
            return require(state.deeds(unit, to).any(|possible| possible == deed), refusal).map(|()| path);
        }
    }
    Ok(Vec::new())
}

impl State {
    /// Whether the team whose turn it is may build a kind on a tile.
    pub fn check_build(&self, tile: Tile, kind: Kind) -> Result<(), Refusal> {
        let makes_it = || self.board().terrain[tile].products().any(|product| product == kind);
        require(self.is_free_site(tile) && makes_it(), Refusal::NoFactory)?;
        require(self.army(self.team()).count() < TABLES.largest_army && self.next_id().is_some(), Refusal::ArmyIsFull)?;
        require(kind.price() <= self.funds(self.team()), Refusal::TooDear)
    }

    /// Whether a tile is an empty factory, airport or port of the team whose turn it is, on a board with funds.
    pub fn is_free_site(&self, tile: Tile) -> bool {
        self.owner(tile) == Some(self.team())
            && self.board().terrain[tile].builds()
            && self.unit_at(tile).is_none()
            && self.board().has_funds()
    }

    /// Every such tile.
    pub fn free_sites(&self) -> impl Iterator<Item = Tile> + Clone {
        self.holdings(self.team()).filter(|&tile| self.is_free_site(tile))
    }

    /// Each free site with each kind that it makes, whether the team can pay for that or not.
    pub(super) fn products(&self) -> impl Iterator<Item = (Tile, Kind)> {
        self.free_sites().flat_map(|tile| self.board().terrain[tile].products().map(move |kind| (tile, kind)))
    }

    /// Everything that the team whose turn it is may build, and where.
    pub fn builds(&self) -> impl Iterator<Item = (Tile, Kind)> {
        self.products().filter(|&(tile, kind)| self.check_build(tile, kind).is_ok())
    }
}
