//! A battle as it is laid out before the first move.

use std::collections::BTreeMap;

use super::{Control, Grid, Kind, Terrain, Tile};
use crate::document::DocumentError;
use crate::language::{Language, Name, say};
use crate::teams::{TeamId, Teams};

/// The colours of teams that choose none: blue, red, and then others.
const COLOURS: [u32; 8] = [0x3f7cf5, 0xe5484d, 0xf2b632, 0x9b6be0, 0x2fb59a, 0xf08bc0, 0xb0793f, 0xb7c0cc];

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

    /// Every team.
    pub fn teams(&self) -> impl Iterator<Item = TeamId> + Clone + use<> {
        (0..self.forces.len() as u32).map(TeamId)
    }

    /// The team with a key, in any letter case.
    pub fn team(&self, key: &str) -> Option<TeamId> {
        self.teams().find(|team| self.forces[team.index()].key == key.to_uppercase())
    }

    /// Adds a team, hostile to the others. `TEAM1` is blue and `TEAM2` red, whenever they come.
    pub(crate) fn add_team(&mut self, key: &str) -> TeamId {
        let upper = key.to_uppercase();
        let numbered =
            upper.strip_prefix("TEAM").and_then(|number| COLOURS.get(number.parse::<usize>().ok()?.checked_sub(1)?));
        let unused = || COLOURS.iter().find(|&&colour| self.forces.iter().all(|force| force.colour != colour));
        let colour = *numbered.or_else(unused).unwrap_or(&COLOURS[self.forces.len() % COLOURS.len()]);
        self.forces.push(Force {
            name: Name::new(if numbered.is_some() { &upper } else { key }),
            key: upper,
            colour,
            control: Control::STRONG,
        });
        TeamId(self.forces.len() as u32 - 1)
    }

    /// What each team must do to win, a sentence for each way.
    pub fn objectives(&self, language: Language) -> Vec<String> {
        let name = |team: TeamId| self.forces[team.index()].name.get(language);
        let mut lines = vec![say!(language, "objective-rout", rounds = self.rounds)];
        if self.owners.keys().any(|&tile| self.terrain[tile] == Terrain::HEADQUARTERS) {
            lines.push(say!(language, "objective-headquarters"));
        }
        lines.extend(self.protection.map(|task| {
            say!(
                language,
                "objective-protect",
                guard = name(task.guard),
                ward = name(task.ward),
                rounds = task.rounds,
                fewest = task.fewest
            )
        }));
        let pairs = itertools::iproduct!(self.teams(), self.teams());
        let one_sided = pairs.filter(|&(one, other)| {
            !self.relations.is_civilian(one)
                && !self.relations.may_attack(one, other)
                && self.relations.may_attack(other, one)
        });
        lines.extend(
            one_sided
                .take(4)
                .map(|(one, other)| say!(language, "objective-spare", team = name(one), other = name(other))),
        );
        lines.extend(
            self.relations
                .alliances()
                .take(4)
                .map(|(one, other)| say!(language, "objective-allies", team = name(one), other = name(other))),
        );
        lines
    }
}
