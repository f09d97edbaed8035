//! How a battle stands, and how events change that.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Board, Event, Grid, Outcome, Tile, Unit, UnitId};
use crate::teams::TeamId;

/// How a battle stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    board: Arc<Board>,
    units: Vec<Unit>,
    occupants: Grid<Option<UnitId>>,
    owners: BTreeMap<Tile, TeamId>,
    /// For each team, a bit for each team that it may attack.
    enemies: Vec<u32>,
    /// The units whose moves can still be taken back, as they were.
    undoable: Vec<Unit>,
    team: TeamId,
    round: u32,
    hits: u64,
    /// The last round in which anyone was hit.
    last_fight: u32,
    outcome: Option<Outcome>,
}

impl State {
    pub(super) fn new(board: Arc<Board>) -> Self {
        let units = (0..).zip(&board.units).map(|(id, unit)| Unit {
            id: UnitId(id),
            kind: unit.kind,
            team: unit.team,
            tile: unit.tile,
            health: unit.health,
            is_spent: false,
            siege: 0,
        });
        let (units, mut occupants): (Vec<Unit>, _) = (units.collect(), board.terrain.like(None));
        for unit in &units {
            occupants[unit.tile] = Some(unit.id);
        }
        let enemies = board.teams().map(|team| {
            board.teams().filter(|&other| board.relations.may_attack(team, other)).map(|other| 1 << other.0).sum()
        });
        let team = units.iter().map(|unit| unit.team).min().unwrap_or(TeamId(0));
        let owners = board.owners.clone();
        Self {
            enemies: enemies.collect(),
            board,
            units,
            occupants,
            owners,
            undoable: Vec::new(),
            team,
            round: 1,
            hits: 0,
            last_fight: 0,
            outcome: None,
        }
    }

    /// The board.
    pub fn board(&self) -> &Arc<Board> {
        &self.board
    }

    /// The team whose turn it is.
    pub fn team(&self) -> TeamId {
        self.team
    }

    /// The round, from 1.
    pub fn round(&self) -> u32 {
        self.round
    }

    /// How it ended, if it has.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    /// A unit, living or not.
    #[inline]
    pub fn unit(&self, id: UnitId) -> &Unit {
        &self.units[usize::from(id.0)]
    }

    /// The living units.
    pub fn units(&self) -> impl Iterator<Item = &Unit> + Clone {
        self.units.iter().filter(|unit| unit.health > 0)
    }

    /// A team's living units.
    pub fn army(&self, team: TeamId) -> impl Iterator<Item = &Unit> + Clone {
        self.units().filter(move |unit| unit.team == team)
    }

    /// The units that can still act this turn.
    pub fn ready(&self) -> impl Iterator<Item = &Unit> + Clone {
        self.army(self.team).filter(|unit| !unit.is_spent)
    }

    /// The unit on a tile.
    #[inline]
    pub fn unit_at(&self, tile: Tile) -> Option<&Unit> {
        self.occupants.get(tile)?.map(|id| self.unit(id))
    }

    /// Who owns a tile.
    pub fn owner(&self, tile: Tile) -> Option<TeamId> {
        self.owners.get(&tile).copied()
    }

    /// Each owned property, with its owner.
    pub fn properties(&self) -> impl Iterator<Item = (Tile, TeamId)> + Clone {
        self.owners.iter().map(|(&tile, &team)| (tile, team))
    }

    /// Whether one team may attack another.
    #[inline]
    pub fn may_attack(&self, from: TeamId, to: TeamId) -> bool {
        self.enemies[from.index()] >> to.0 & 1 == 1
    }

    /// Whether one unit may attack another, and has a weapon for it.
    #[inline]
    pub fn can_damage(&self, attacker: &Unit, target: &Unit) -> bool {
        self.may_attack(attacker.team, target.team) && attacker.kind.damage(target.kind) > 0
    }

    /// Whether a unit could capture a tile: property that is nobody's, or an enemy's.
    pub fn may_capture(&self, unit: &Unit, tile: Tile) -> bool {
        unit.kind.captures()
            && self.board.terrain[tile].is_property()
            && self.owner(tile).is_none_or(|owner| self.may_attack(unit.team, owner))
    }

    /// Whether a unit is repaired on a tile: property of its own team, or of one that is its friend.
    pub fn is_repaired_at(&self, unit: &Unit, tile: Tile) -> bool {
        self.board.terrain[tile].is_property()
            && self.owner(tile).is_some_and(|owner| self.board.relations.is_friend(owner, unit.team))
    }

    /// Whether there is a move to take back.
    pub fn can_undo(&self) -> bool {
        !self.undoable.is_empty()
    }

    pub(super) fn hits(&self) -> u64 {
        self.hits
    }

    /// The rounds since anyone was hit.
    pub(super) fn quiet_rounds(&self) -> u32 {
        self.round - self.last_fight
    }

    /// Applies an event. A screen keeps a copy of the state, and applies each event as it shows it.
    pub(crate) fn apply(&mut self, event: &Event) {
        match *event {
            Event::Moved { unit, ref path } => {
                let before = *self.unit(unit);
                let tile = path.last().copied().unwrap_or(before.tile);
                self.undoable.push(before);
                self.put(Unit {
                    tile,
                    is_spent: true,
                    siege: if tile == before.tile { before.siege } else { 0 },
                    ..before
                });
            }
            Event::Undone => {
                if let Some(before) = self.undoable.pop() {
                    self.put(before);
                }
            }
            Event::Hit { unit, damage, .. } => {
                self.hits += 1;
                self.last_fight = self.round;
                self.put(Unit { health: self.unit(unit).health - damage, ..*self.unit(unit) });
            }
            Event::Besieged { unit, progress } => self.put(Unit { siege: progress, ..*self.unit(unit) }),
            Event::Captured(unit) => {
                let unit = *self.unit(unit);
                self.owners.insert(unit.tile, unit.team);
                self.put(Unit { siege: 0, ..unit });
            }
            Event::TurnBegan { team, round } => {
                self.team = team;
                self.round = round;
                for unit in &mut self.units {
                    unit.is_spent = false;
                }
            }
            Event::Repaired { unit, health } => {
                self.put(Unit { health: self.unit(unit).health + health, ..*self.unit(unit) });
            }
            Event::Ended(ref outcome) => self.outcome = Some(outcome.clone()),
        }
        if !matches!(event, Event::Moved { .. } | Event::Undone) {
            self.undoable.clear();
        }
    }

    fn put(&mut self, unit: Unit) {
        let old = std::mem::replace(&mut self.units[usize::from(unit.id.0)], unit);
        self.occupants[old.tile] = None;
        self.occupants[unit.tile] = (unit.health > 0).then_some(unit.id);
    }
}
