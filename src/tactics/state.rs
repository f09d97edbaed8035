//! How a battle stands, and how events change that.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::tables::TABLES;
use super::{Board, Event, Grid, Kind, Outcome, Tile, Unit, UnitId};
use crate::teams::{Stance, TeamId};

/// How a battle stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    board: Arc<Board>,
    units: Vec<Unit>,
    occupants: Grid<Option<UnitId>>,
    owners: BTreeMap<Tile, TeamId>,
    /// For each team, a bit for each team that it may attack.
    enemies: Vec<u32>,
    /// The same for those that it counts as friends.
    friends: Vec<u32>,
    funds: Vec<u32>,
    /// The units whose moves can still be taken back, as they were.
    undoable: Vec<Unit>,
    team: TeamId,
    round: u32,
    hits: u64,
    /// For each team, the last round in which it hit or was hit.
    last_fights: Vec<u32>,
    outcome: Option<Outcome>,
    /// Whether this is one team's view in fog.
    is_partial: bool,
}

impl State {
    pub(crate) fn new(board: Arc<Board>) -> Self {
        let units = (0..)
            .zip(&board.units)
            .map(|(id, unit)| Unit { health: unit.health, ..Unit::new(UnitId(id), unit.kind, unit.team, unit.tile) });
        let (units, mut occupants): (Vec<Unit>, _) = (units.collect(), board.terrain.like(None));
        for unit in &units {
            occupants[unit.tile] = Some(unit.id);
        }
        let bits = |stance| {
            let with = |team| {
                board
                    .teams()
                    .filter(|&other| board.relations.stance(team, other) == stance)
                    .map(|other| 1 << other.0)
                    .sum()
            };
            board.teams().map(with).collect()
        };
        let mut state = Self {
            enemies: bits(Stance::Hostile),
            friends: bits(Stance::Friendly),
            funds: board.forces.iter().map(|force| force.funds.unwrap_or(0)).collect(),
            last_fights: vec![0; board.forces.len()],
            owners: board.owners.clone(),
            board,
            units,
            occupants,
            undoable: Vec::new(),
            team: TeamId(0),
            round: 1,
            hits: 0,
            outcome: None,
            is_partial: false,
        };
        state.team = state.board.teams().find(|&team| state.is_in_play(team)).unwrap_or(state.team);
        state
    }

    /// A copy with nothing of what a team does not know: the units that it does not see, and others' funds and fights.
    pub(super) fn known_to(&self, team: TeamId, sees: impl Fn(&Unit) -> bool) -> Self {
        let mut known = Self { is_partial: true, hits: 0, undoable: Vec::new(), ..self.clone() };
        for unit in self.units.iter().filter(|unit| unit.health == 0 || !sees(unit)) {
            known.put(Unit { health: 0, ..Unit::new(unit.id, Kind::INFANTRY, team, Tile::new(0, 0)) });
        }
        for other in self.board.teams().filter(|&other| !self.is_friend(other, team)) {
            (known.funds[other.index()], known.last_fights[other.index()]) = (0, 0);
        }
        known
    }

    /// Whether this is only one team's view of the battle.
    pub(crate) fn is_partial(&self) -> bool {
        self.is_partial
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

    /// The id that the next unit to be built would have, unless they have run out.
    pub(crate) fn next_id(&self) -> Option<UnitId> {
        self.units.len().try_into().ok().map(UnitId)
    }

    /// The living units, passengers included.
    pub fn units(&self) -> impl Iterator<Item = &Unit> + Clone {
        self.units.iter().filter(|unit| unit.health > 0)
    }

    /// A team's living units.
    pub fn army(&self, team: TeamId) -> impl Iterator<Item = &Unit> + Clone {
        self.units().filter(move |unit| unit.team == team)
    }

    /// How many units a team has lost.
    pub fn losses(&self, team: TeamId) -> usize {
        self.units.iter().filter(|unit| unit.team == team && unit.health == 0).count()
    }

    pub(super) fn has_had_units(&self, team: TeamId) -> bool {
        self.units.iter().any(|unit| unit.team == team)
    }

    /// Whether a team takes turns: it has units, or has yet to build its first.
    pub fn is_in_play(&self, team: TeamId) -> bool {
        let can_build = || self.board.has_funds() && self.holdings(team).any(|tile| self.board.terrain[tile].builds());
        self.army(team).next().is_some() || !self.has_had_units(team) && can_build()
    }

    /// The units that are aboard one.
    pub fn cargo(&self, transport: &Unit) -> impl Iterator<Item = &Unit> + Clone + use<'_> {
        let (id, units) = (transport.id, if transport.kind.is_transport() { &self.units[..] } else { &[] });
        units.iter().filter(move |unit| unit.carrier == Some(id) && unit.health > 0)
    }

    /// Whether one unit is a transport that could take another of its team aboard.
    pub fn has_room(&self, transport: &Unit, passenger: &Unit) -> bool {
        transport.team == passenger.team
            && transport.kind.carries(passenger.kind)
            && self.cargo(transport).count() < Kind::CAPACITY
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

    /// The properties that nobody owns.
    pub(super) fn unowned_properties(&self) -> impl Iterator<Item = Tile> {
        let terrain = &self.board.terrain;
        terrain.tiles().filter(|&tile| terrain[tile].is_property() && self.owner(tile).is_none())
    }

    /// A team's properties.
    pub fn holdings(&self, team: TeamId) -> impl Iterator<Item = Tile> + Clone {
        self.properties().filter(move |&(_, owner)| owner == team).map(|(tile, _)| tile)
    }

    /// What a team has to spend.
    pub fn funds(&self, team: TeamId) -> u32 {
        self.funds[team.index()]
    }

    /// What a team's properties pay at the start of each of its turns after the first.
    pub fn income(&self, team: TeamId) -> u32 {
        if self.board.has_funds() { self.holdings(team).count() as u32 * TABLES.income } else { 0 }
    }

    /// Whether one team counts another as a friend.
    #[inline]
    pub fn is_friend(&self, from: TeamId, to: TeamId) -> bool {
        self.friends[from.index()] >> to.0 & 1 == 1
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
        self.board.terrain[tile].is_property() && self.owner(tile).is_some_and(|owner| self.is_friend(owner, unit.team))
    }

    /// Whether there is a move to take back. In fog there never is, since a move shows what was hidden.
    pub fn can_undo(&self) -> bool {
        !self.undoable.is_empty() && !self.board.has_fog
    }

    pub(super) fn hits(&self) -> u64 {
        self.hits
    }

    /// The rounds since the team whose turn it is hit or was hit.
    pub(super) fn quiet_rounds(&self) -> u32 {
        self.round - self.last_fights[self.team.index()]
    }

    /// Applies an event. A screen keeps a copy of the state, and applies each event as it shows it.
    pub(crate) fn apply(&mut self, event: &Event) {
        match *event {
            Event::Moved { unit, ref path } => {
                let before = *self.unit(unit);
                let tile = path.last().copied().unwrap_or(before.tile);
                self.undoable.push(before);
                let stayed = Unit { is_spent: true, ..before };
                self.put(if tile == before.tile { stayed } else { Unit { tile, siege: 0, carrier: None, ..stayed } });
            }
            Event::Ambushed(_) => {}
            Event::Embarked { unit, transport } => {
                self.put(Unit {
                    tile: self.unit(transport).tile,
                    siege: 0,
                    carrier: Some(transport),
                    ..*self.unit(unit)
                });
            }
            Event::Built(tile, kind) => {
                let id = self.next_id().expect("the command was checked");
                self.funds[self.team.index()] -= kind.price();
                self.units.push(Unit { is_spent: true, ..Unit::new(id, kind, self.team, tile) });
                self.occupants[tile] = Some(id);
            }
            Event::Paid(income) => self.funds[self.team.index()] = self.funds(self.team).saturating_add(income),
            Event::Promoted(unit) => self.put(Unit { rank: self.unit(unit).rank + 1, ..*self.unit(unit) }),
            Event::Undone => {
                if let Some(before) = self.undoable.pop() {
                    self.put(before);
                }
            }
            Event::Hit { by, unit, damage, .. } => {
                self.hits += 1;
                for team in [by, unit].map(|id| self.unit(id).team) {
                    self.last_fights[team.index()] = self.round;
                }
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

    /// Replaces a unit. Its passengers go where it goes, and are lost with it.
    fn put(&mut self, unit: Unit) {
        let old = std::mem::replace(&mut self.units[usize::from(unit.id.0)], unit);
        self.occupants[old.tile].take_if(|occupant| *occupant == unit.id);
        if unit.health > 0 && unit.carrier.is_none() {
            self.occupants[unit.tile] = Some(unit.id);
        }
        if unit.kind.is_transport() {
            for passenger in self.units.iter_mut().filter(|other| other.carrier == Some(unit.id)) {
                passenger.tile = unit.tile;
                passenger.health = if unit.health == 0 { 0 } else { passenger.health };
            }
        }
    }
}
