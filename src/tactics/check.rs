//! Whether a command may be carried out.

use super::{Command, Deed, Reach, State};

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
    /// There is no move to take back.
    NothingToUndo,
}

pub fn command(state: &State, command: Command) -> Result<(), Refusal> {
    let require = |holds: bool, refusal| holds.then_some(()).ok_or(refusal);
    require(state.outcome().is_none(), Refusal::Over)?;
    match command {
        Command::EndTurn => Ok(()),
        Command::Undo => require(state.can_undo(), Refusal::NothingToUndo),
        Command::Act(id, to, deed) => {
            let unit = state.ready().find(|unit| unit.id == id).ok_or(Refusal::NotReady)?;
            require(Reach::of(state, unit).stops().contains(&to), Refusal::OutOfReach)?;
            match deed {
                Deed::Wait => Ok(()),
                Deed::Attack(target) => {
                    require(state.targets(unit, to).any(|other| other.id == target), Refusal::BadTarget)
                }
                Deed::Capture => require(state.may_capture(unit, to), Refusal::NothingToCapture),
            }
        }
    }
}
