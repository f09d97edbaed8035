//! The screens. A new one goes here, and is reached by returning a transition to it.

mod battle;
mod boards;
mod campaign;
mod duel;
mod editor;
mod form;
mod map_choice;
mod report;
mod settlement;
mod setup;
mod title;
mod verdict;

use super::scene::Scene;
use super::session::Session;
use super::shared::Shared;
use crate::game::Opening;

/// The scene that shows an opening.
pub fn open(opening: Opening, shared: &mut Shared) -> Box<dyn Scene> {
    match opening {
        Opening::Title { scenario, seed } => Box::new(title::Title::new(*scenario, seed)),
        Opening::Campaign { game, file, paused, audience } => {
            Box::new(campaign::Campaign::new(Session::new(*game, file, shared), *audience, !paused, shared))
        }
        Opening::SetUp(scenario, seed) => Box::new(setup::SetUp::opened(*scenario, seed, shared)),
        Opening::Boards => Box::new(boards::Boards::new(shared)),
        Opening::Battle { battle, file, is_kept } => Box::new(battle::BattleScene::own(*battle, file, is_kept, shared)),
    }
}
