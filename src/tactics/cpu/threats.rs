//! Which enemies could attack each tile on their next turn.

use crate::tactics::{Grid, Reach, State, Tile, UnitId};

/// For each tile a list of enemies, all linked within one vector.
#[derive(Debug)]
pub struct Threats {
    /// Each tile's latest link.
    latest: Grid<Option<u32>>,
    /// An enemy, and the same tile's link before it.
    links: Vec<(UnitId, Option<u32>)>,
}

impl Threats {
    /// The threats to the team whose turn it is.
    pub fn new(state: &State) -> Self {
        let (mut latest, mut links) = (state.board().terrain.like(None), Vec::new());
        for enemy in state.units().filter(|other| other.kind.is_armed() && state.may_attack(other.team, state.team())) {
            // A tile whose latest link is this one or a later one lists this enemy already.
            let first = Some(links.len() as u32);
            Reach::of(state, enemy).threatened(enemy).for_each(|tile| {
                if let Some(&before) = latest.get(tile).filter(|&&link| link < first) {
                    latest[tile] = Some(links.len() as u32);
                    links.push((enemy.id, before));
                }
            });
        }
        Self { latest, links }
    }

    pub fn at(&self, tile: Tile) -> impl Iterator<Item = UnitId> {
        let link = |place: Option<u32>| place.map(|place| self.links[place as usize]);
        std::iter::successors(link(self.latest[tile]), move |&(_, before)| link(before)).map(|(enemy, _)| enemy)
    }
}
