//! A setup as format 2 keeps it: only what a game needs, with the map in columns so that names of fields come once.

use glam::{Vec2, vec2};
use itertools::{Itertools, izip};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::packing::{List, decode, encode};
use crate::campaign::{Fixture, RealmId, Rules, Season, Setup, Sides, StartingRealm, Unit};
use crate::language::Name;
use crate::map::{BorderArc, Bounds, Map, MapParts, Region, RegionId, Ring, SeaLink};
use crate::teams::{TeamId, Teams};

/// No real set of rules takes this many bytes.
const LONGEST_RULES: usize = 1 << 16;

#[derive(Serialize, Deserialize)]
pub struct SavedSetup {
    map: SavedMap,
    /// [`SavedRules`] as MessagePack of their own, so that their length is known before they are read.
    rules: ByteBuf,
    #[serde(default)]
    sides: SavedSides,
    #[serde(default)]
    realms: List<StartingRealm>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    unit: Option<Unit>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    fixtures: Option<List<Fixture>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    question: Option<Name>,
}

/// Rules, with keys that this program does not know left out. A file of rules refuses those.
#[derive(Serialize, Deserialize)]
pub struct SavedRules {
    #[serde(flatten)]
    pub known: Rules,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedSides {
    pub names: List<Name>,
    /// Each realm that is on a named team.
    pub members: Vec<(RealmId, TeamId)>,
    pub relations: Teams,
    pub colours: Vec<(TeamId, [u8; 3])>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct SavedMap {
    title: Name,
    credit: Option<Name>,
    music: Option<String>,
    frame: [Vec2; 2],
    regions: SavedRegions,
    sea_links: List<SeaLink>,
    rings: SavedRings,
    unclaimed: Outlines,
}

/// Each list has an item for each region.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct SavedRegions {
    ids: List<String>,
    names: List<String>,
    english: List<Option<String>>,
    japanese: List<Option<String>>,
    populations: List<Option<u64>>,
    areas_km2: List<Option<f64>>,
    drawn_areas: List<f32>,
    centres: Points,
    neighbours: List<Vec<RegionId>>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct SavedRings {
    outlines: Outlines,
    regions: Vec<RegionId>,
    /// Two corners for each ring.
    bounds: Points,
    arc_counts: Vec<u32>,
    /// Each arc's first and last point and the region across it, end to end.
    arcs: Vec<(u32, u32, Option<RegionId>)>,
}

/// Lists of points, end to end.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Outlines {
    lengths: Vec<u32>,
    points: Points,
}

/// Points as pairs of little-endian 32-bit floats.
#[derive(Default, Serialize, Deserialize)]
struct Points(ByteBuf);

impl Points {
    fn of(points: impl Iterator<Item = Vec2>) -> Self {
        let floats = points.map(|point| point.to_array().map(f32::to_le_bytes)).collect_vec();
        Self(floats.into_flattened().into_flattened().into())
    }

    fn iter(&self) -> impl ExactSizeIterator<Item = Vec2> {
        let (pairs, _) = self.0.as_chunks::<4>().0.as_chunks();
        pairs.iter().map(|&[x, y]| vec2(f32::from_le_bytes(x), f32::from_le_bytes(y)))
    }
}

impl Outlines {
    fn of<'a>(outlines: impl Iterator<Item = &'a Vec<Vec2>> + Clone) -> Self {
        let lengths = outlines.clone().map(|points| points.len() as u32).collect();
        Self { lengths, points: Points::of(outlines.flatten().copied()) }
    }

    fn restore(&self) -> Option<Vec<Vec<Vec2>>> {
        let mut points = self.points.iter();
        let outline = |&length: &u32| {
            (1..=points.len()).contains(&(length as usize)).then(|| points.by_ref().take(length as usize).collect())
        };
        self.lengths.iter().map(outline).collect()
    }
}

impl SavedSetup {
    pub fn of(setup: &Setup) -> Self {
        let sides = &setup.sides;
        Self {
            map: SavedMap::of(&setup.map),
            rules: encode(&SavedRules { known: setup.rules.clone() }).into(),
            sides: SavedSides {
                names: List(sides.names().to_vec()),
                members: setup.realm_ids().filter_map(|realm| Some((realm, sides.named_team(realm)?))).collect(),
                relations: sides.relations.clone(),
                colours: sides.colours.clone().into_iter().collect(),
            },
            realms: setup.listed_realms().map(|(_, realm)| realm.clone()).collect(),
            unit: setup.unit.clone(),
            question: setup.question.clone(),
            fixtures: setup.season().map(|season| List(season.fixtures().to_vec())),
        }
    }

    pub fn restore(self) -> Option<Setup> {
        let rules: SavedRules = decode(self.rules.get(..self.rules.len().min(LONGEST_RULES))?)?;
        let setup = Setup {
            unit: self.unit,
            question: self.question,
            ..checked_setup(self.map.restore()?, rules.known, self.sides, self.realms.0)?
        };
        match self.fixtures {
            Some(List(fixtures)) => setup.with_season(Season::new(fixtures)?),
            None => Some(setup),
        }
    }
}

/// The setup with these parts, unless they are out of range or do not fit each other.
pub fn checked_setup(map: MapParts, rules: Rules, saved: SavedSides, realms: Vec<StartingRealm>) -> Option<Setup> {
    let setup = Setup::new(Map::from_parts(map)?, rules).with_realms(realms).ok()?;
    let mut sides = Sides::free_for_all(&setup.map);
    for name in saved.names {
        sides.add(name);
    }
    for (realm, team) in saved.members {
        if !setup.has_realm(realm) || team.index() >= sides.names().len() {
            return None;
        }
        sides.enlist(realm, team);
    }
    sides.relations = saved.relations;
    sides.colours = saved.colours.into_iter().collect();
    setup.rules.out_of_range().is_none().then_some(Setup { sides, ..setup })
}

impl SavedMap {
    fn of(map: &Map) -> Self {
        Self {
            title: map.title().clone(),
            credit: map.credit().cloned(),
            music: map.music().map(String::from),
            frame: [map.frame().min, map.frame().max],
            regions: SavedRegions::of(map),
            sea_links: List(map.sea_links().to_vec()),
            rings: SavedRings::of(map.rings()),
            unclaimed: Outlines::of(map.unclaimed().iter()),
        }
    }

    fn restore(mut self) -> Option<MapParts> {
        let [min, max] = self.frame;
        Some(MapParts {
            title: self.title,
            credit: self.credit,
            music: self.music,
            neighbours: std::mem::take(&mut self.regions.neighbours.0),
            regions: self.regions.restore(),
            sea_links: self.sea_links.0,
            rings: self.rings.restore()?,
            unclaimed: self.unclaimed.restore()?,
            frame: Bounds { min, max },
        })
    }
}

impl SavedRegions {
    fn of(map: &Map) -> Self {
        let regions = || map.regions().iter();
        Self {
            ids: regions().map(|region| region.id.clone()).collect(),
            names: regions().map(|region| region.name.given.clone()).collect(),
            english: regions().map(|region| region.name.english.clone()).collect(),
            japanese: regions().map(|region| region.name.japanese.clone()).collect(),
            populations: regions().map(|region| region.population).collect(),
            areas_km2: regions().map(|region| region.area_km2).collect(),
            drawn_areas: regions().map(|region| region.drawn_area).collect(),
            centres: Points::of(regions().map(|region| region.centre)),
            neighbours: map.ids().map(|region| map.neighbours(region).to_vec()).collect(),
        }
    }

    fn restore(self) -> Vec<Region> {
        /// A column that a save may leave out.
        fn optional<T>(column: List<Option<T>>) -> impl Iterator<Item = Option<T>> {
            column.into_iter().chain(std::iter::repeat_with(|| None))
        }
        let names = izip!(self.names, optional(self.english), optional(self.japanese))
            .map(|(given, english, japanese)| Name { given, english, japanese });
        izip!(
            self.ids,
            names,
            optional(self.populations),
            optional(self.areas_km2),
            self.drawn_areas,
            self.centres.iter()
        )
        .map(|(id, name, population, area_km2, drawn_area, centre)| Region {
            id,
            name,
            population,
            area_km2,
            drawn_area,
            centre,
        })
        .collect()
    }
}

impl SavedRings {
    fn of(rings: &[Ring]) -> Self {
        Self {
            outlines: Outlines::of(rings.iter().map(|ring| &ring.points)),
            regions: rings.iter().map(|ring| ring.region).collect(),
            bounds: Points::of(rings.iter().flat_map(|ring| [ring.bounds.min, ring.bounds.max])),
            arc_counts: rings.iter().map(|ring| ring.arcs.len() as u32).collect(),
            arcs: rings.iter().flat_map(|ring| &ring.arcs).map(|arc| (arc.first, arc.last, arc.across)).collect(),
        }
    }

    fn restore(self) -> Option<Vec<Ring>> {
        let mut arcs = self.arcs.as_slice();
        let ring = |(points, region, (min, max), count): (_, _, _, u32)| {
            let own = arcs.split_off(..count as usize)?.iter();
            let arcs = own.map(|&(first, last, across)| BorderArc { first, last, across }).collect();
            Some(Ring { region, points, bounds: Bounds { min, max }, arcs })
        };
        izip!(self.outlines.restore()?, self.regions, self.bounds.iter().tuples(), self.arc_counts).map(ring).collect()
    }
}
