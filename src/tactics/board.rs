//! A battle as it is laid out before the first move.

use std::collections::BTreeMap;

use super::{Control, Grid, Kind, Terrain, Tile};
use crate::document::DocumentError;
use crate::language::Name;
use crate::teams::{TeamId, Teams};

/// The colours of teams that choose none, each with the key of the name that a numbered team has for it.
const ARMIES: [(u32, &str); 8] = [
    (0x3f7cf5, "army-blue"),
    (0xe5484d, "army-red"),
    (0xf2b632, "army-gold"),
    (0x9b6be0, "army-purple"),
    (0x2fb59a, "army-green"),
    (0xf08bc0, "army-pink"),
    (0xb0793f, "army-brown"),
    (0xb7c0cc, "army-silver"),
];

/// One team's army.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Force {
    /// The team's name in the file and on the command line, in capitals.
    pub key: String,
    /// Its name on the screen.
    pub name: Name,
    /// Its colour, as `0xRRGGBB`.
    pub colour: u32,
    /// Who commands it unless the user says otherwise.
    pub control: Control,
    /// What it starts with, if the board gives it funds.
    pub funds: Option<u32>,
}

/// A unit at the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    /// Its kind.
    pub kind: Kind,
    /// Where it stands.
    pub tile: Tile,
    /// Its team.
    pub team: TeamId,
    /// Its health.
    pub health: u32,
}

/// A team's task of keeping another alive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Protection {
    /// The team that wins by it.
    pub guard: TeamId,
    /// The team to keep alive.
    pub ward: TeamId,
    /// For how many rounds.
    pub rounds: u32,
    /// How many of its units must live.
    pub fewest: u32,
}

/// A team's task of bringing a unit to a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Destination {
    /// The team that wins by it.
    pub team: TeamId,
    /// The tile.
    pub tile: Tile,
    /// The kind of unit that must arrive, unless any will do.
    pub kind: Option<Kind>,
}

impl Destination {
    /// Whether a team's unit of some kind would win by arriving.
    pub fn is_for(&self, team: TeamId, kind: Kind) -> bool {
        self.team == team && self.kind.is_none_or(|wanted| wanted == kind)
    }
}

/// The grid of a battle, with its armies and its objectives.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    /// What it is called.
    pub title: Name,
    /// What it is about.
    pub brief: Option<Name>,
    /// The name of its music.
    pub(crate) music: Option<String>,
    /// The ground.
    pub(crate) terrain: Grid<Terrain>,
    /// For a board cut from a map, whose land each tile is, so that the border can be drawn.
    pub(crate) homeland: Option<Grid<Option<TeamId>>>,
    /// The teams, in the order of their turns. There is at least one.
    pub(crate) forces: Vec<Force>,
    /// How they regard each other.
    pub(crate) relations: Teams,
    /// The units.
    pub(crate) units: Vec<Placement>,
    /// Who owns which property.
    pub(crate) owners: BTreeMap<Tile, TeamId>,
    /// The task of protection, if there is one.
    pub(crate) protection: Option<Protection>,
    /// The task of reaching a tile, if there is one.
    pub(crate) destination: Option<Destination>,
    /// The team that wins if the rounds run out.
    pub(crate) holder: Option<TeamId>,
    /// The number of properties that wins, if any does.
    pub(crate) winning_properties: Option<u32>,
    /// The names of places.
    pub(crate) places: BTreeMap<Tile, Name>,
    /// Whether teams see only what is near their units.
    pub(crate) has_fog: bool,
    /// Whether units gain ranks, if the board says. Otherwise they do where there are funds.
    pub(crate) experience: Option<bool>,
    /// Whether the side that has most wins when the rounds run out, if the board says. Otherwise it does where there are funds.
    pub(crate) points: Option<bool>,
    /// The last round.
    pub rounds: u32,
    /// What its file's author should be told.
    pub notes: Vec<DocumentError>,
}

impl Board {
    /// The most columns, and the most rows.
    pub const LONGEST_SIDE: i16 = 1000;
    /// The most units.
    pub const MOST_UNITS: usize = 2000;
    /// The most teams.
    pub const MOST_TEAMS: usize = 32;
    /// The most rounds.
    pub const MOST_ROUNDS: u32 = 2000;
    /// The most funds that a team starts with.
    pub const MOST_FUNDS: u32 = 1_000_000;

    /// A board with nobody on it, and rounds enough to cross it on foot and fight.
    pub(crate) fn new(title: Name, terrain: Grid<Terrain>) -> Self {
        let [width, height] = terrain.size();
        let rounds = 20 + (width + height) as u32 * 3 / 4;
        Self {
            title,
            brief: None,
            music: None,
            terrain,
            homeland: None,
            forces: Vec::new(),
            relations: Teams::default(),
            units: Vec::new(),
            owners: BTreeMap::new(),
            protection: None,
            destination: None,
            holder: None,
            winning_properties: None,
            places: BTreeMap::new(),
            has_fog: false,
            experience: None,
            points: None,
            rounds,
            notes: Vec::new(),
        }
    }

    /// The ground.
    pub fn terrain(&self) -> &Grid<Terrain> {
        &self.terrain
    }

    /// The teams, in the order of their ids and of their turns.
    pub fn forces(&self) -> &[Force] {
        &self.forces
    }

    /// Whether properties pay, and units can be built.
    pub fn has_funds(&self) -> bool {
        self.forces.iter().any(|force| force.funds.is_some())
    }

    /// Whether properties are worth more than their repairs: they pay, or enough of them win.
    pub(crate) fn values_properties(&self) -> bool {
        self.has_funds() || self.winning_properties.is_some()
    }

    /// Whether units gain ranks.
    pub fn has_experience(&self) -> bool {
        self.experience.unwrap_or_else(|| self.has_funds())
    }

    /// Whether the side that has most wins when the rounds run out.
    pub fn has_points(&self) -> bool {
        self.points.unwrap_or_else(|| self.has_funds())
    }

    /// Every team.
    pub fn teams(&self) -> impl Iterator<Item = TeamId> + Clone + use<> {
        (0..self.forces.len() as u32).map(TeamId)
    }

    /// The team with a key, in any letter case.
    pub fn team(&self, key: &str) -> Option<TeamId> {
        self.teams().find(|team| self.forces[team.index()].key == key.to_uppercase())
    }

    /// Adds a team, hostile to the others. `TEAM1` is the blue army and `TEAM2` the red, whenever they come.
    pub(crate) fn add_team(&mut self, key: &str) -> TeamId {
        let upper = key.to_uppercase();
        let numbered =
            upper.strip_prefix("TEAM").and_then(|number| ARMIES.get(number.parse::<usize>().ok()?.checked_sub(1)?));
        let unused = || ARMIES.iter().find(|&&(colour, _)| self.forces.iter().all(|force| force.colour != colour));
        let (colour, _) = *numbered.or_else(unused).unwrap_or(&ARMIES[self.forces.len() % ARMIES.len()]);
        let name = numbered.map_or_else(|| Name::new(key), |(_, name)| Name::translated(name));
        self.forces.push(Force { name, key: upper, colour, control: Control::STRONG, funds: None });
        TeamId(self.forces.len() as u32 - 1)
    }

    /// Names the first teams as the blue army, the red and so on.
    pub(crate) fn name_teams_by_colour(&mut self) {
        for (force, (_, name)) in self.forces.iter_mut().zip(ARMIES) {
            force.name = Name::translated(name);
        }
    }
}
