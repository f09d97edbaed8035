//! What the user has set up, in a form that is kept when the screen is left or the map is read again.

use std::collections::BTreeMap;
use std::path::PathBuf;

use foldhash::HashMap;

use crate::campaign::{Scenario, Setup, Sides};
use crate::language::Name;
use crate::map::Map;
use crate::teams::{TeamId, Teams};

/// The set-up screen as it was left.
#[derive(Clone)]
pub struct Draft {
    /// What the user chose: a bundled name or a path.
    pub source: PathBuf,
    pub scenario: Scenario,
    pub chosen_teams: Option<ChosenTeams>,
    pub seed: String,
}

impl Draft {
    /// A scenario as it stands.
    pub fn new(scenario: Scenario, seed: Option<u64>) -> Self {
        Self {
            source: scenario.map.clone(),
            scenario,
            chosen_teams: None,
            seed: seed.map_or_default(|seed| seed.to_string()),
        }
    }
}

/// Teams that the user made. A region that is filtered out keeps its team, in case it comes back.
#[derive(Clone, Default)]
pub struct ChosenTeams {
    names: Vec<Name>,
    colours: BTreeMap<TeamId, [u8; 3]>,
    relations: Teams,
    /// The column that the teams were taken from, as long as no member has been changed by hand.
    column: Option<String>,
    /// The team of each realm that has been seen, by its id.
    members: HashMap<String, Option<TeamId>>,
}

impl ChosenTeams {
    /// Takes in the teams as they stand.
    pub fn record(&mut self, setup @ Setup { map, sides, .. }: &Setup) {
        // Teams are only ever added, or renamed one at a time. Any other change starts them afresh.
        let renamed = self.names.iter().zip(sides.names()).filter(|(old, new)| old != new).count();
        if sides.names().len() < self.names.len() || renamed > 1 {
            self.members.clear();
        }
        self.names = sides.names().into();
        self.colours = sides.colours.clone();
        self.relations = sides.relations.clone();
        self.column = map
            .groupings()
            .iter()
            .find(|by| by.values == sides.names() && setup.sides_by(by) == *sides)
            .map(|by| by.column.clone());
        self.members
            .extend(setup.starting_realms().map(|realm| (setup.realm_id(realm).into(), sides.named_team(realm))));
    }

    /// Follows regions to their ids in another reading of the same shapes, such as one by another column.
    pub fn follow(&mut self, old: &Map, new: &Map) {
        let centres = |map: &Map| -> Vec<_> {
            map.regions().iter().map(|region| (region.centre.to_array().map(f32::to_bits), region.id.clone())).collect()
        };
        let old: HashMap<_, _> = centres(old).into_iter().collect();
        let moved =
            centres(new).into_iter().filter_map(|(centre, id)| Some((id, *self.members.get(old.get(&centre)?)?)));
        self.members.extend(moved.collect::<Vec<_>>());
    }

    /// The teams for a map that has just been read. A realm never seen goes where the scenario puts it.
    pub fn sides(&self, setup @ Setup { map, sides: given, .. }: &Setup) -> Sides {
        if let Some(grouping) = map.groupings().iter().find(|by| Some(&by.column) == self.column.as_ref()) {
            return setup.sides_by(grouping);
        }
        let mut sides = Sides::free_for_all(map);
        for name in &self.names {
            sides.add(name.clone());
        }
        sides.colours = self.colours.clone();
        sides.relations = self.relations.clone();
        for realm in setup.starting_realms() {
            let usual = || {
                given.named_team(realm).filter(|team| self.names.get(team.index()) == given.names().get(team.index()))
            };
            if let Some(team) = self.members.get(setup.realm_id(realm)).copied().unwrap_or_else(usual) {
                sides.enlist(realm, team);
            }
        }
        sides
    }
}
