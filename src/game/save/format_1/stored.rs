//! The types of format 1, exactly as it stored them. Regions, realms and teams are their numbers.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;

use crate::game::save::packing::List;

pub type Point = [f32; 2];

#[derive(Deserialize)]
pub struct Setup {
    pub map: Map,
    pub rules: Rules,
    pub sides: Sides,
}

#[derive(Deserialize)]
pub struct Name {
    pub given: String,
    pub english: Option<String>,
    pub japanese: Option<String>,
}

#[derive(Deserialize)]
pub struct Map {
    pub title: Name,
    pub credit: Option<Name>,
    pub music: Option<String>,
    pub regions: List<Region>,
    _groupings: List<Grouping>,
    pub neighbours: List<Vec<u32>>,
    pub sea_links: List<SeaLink>,
    pub rings: Vec<Ring>,
    pub frame: [Point; 2],
}

#[derive(Deserialize)]
pub struct Region {
    pub id: String,
    pub name: Name,
    pub population: Option<u64>,
    pub area_km2: Option<f64>,
    pub drawn_area: f32,
    pub centre: Point,
}

/// One of the map's other columns. It is read past, and nothing of it is kept.
#[derive(Deserialize)]
#[serde(from = "(String, List<Name>, List<Option<u16>>)")]
struct Grouping;

impl From<(String, List<Name>, List<Option<u16>>)> for Grouping {
    fn from(_: (String, List<Name>, List<Option<u16>>)) -> Self {
        Self
    }
}

#[derive(Deserialize)]
pub struct SeaLink {
    pub regions: [u32; 2],
    pub shores: [Point; 2],
}

#[derive(Deserialize)]
pub struct Ring {
    pub region: u32,
    pub points: Vec<Point>,
    pub bounds: [Point; 2],
    pub arcs: Vec<(u32, u32, Option<u32>)>,
}

#[derive(Deserialize)]
pub struct Rules {
    pub base: String,
    pub conquest: Conquest,
    pub contest: Contest,
    pub die_faces: u32,
    pub power: f64,
    pub capital_falls: bool,
    pub rout: f64,
    pub pockets_fall: bool,
    pub revolt: f64,
    pub revolt_half_life: u32,
    pub skip_peaceful: bool,
    pub round_limit: u32,
    pub economy: bool,
    pub income: f64,
    pub treasury: u32,
    pub garrison: u32,
    pub economy_power: f64,
}

#[derive(Deserialize)]
pub enum Conquest {
    Region,
    Realm,
}

#[derive(Deserialize)]
pub enum Contest {
    Power,
    Dice,
}

#[derive(Deserialize)]
pub struct Sides {
    pub names: List<Name>,
    pub members: List<Option<u32>>,
    pub declared: BTreeMap<(u32, u32), Stance>,
    pub civilians: BTreeSet<u32>,
}

#[derive(Deserialize)]
pub enum Stance {
    Friendly,
    Neutral,
    Hostile,
}

#[derive(Deserialize)]
pub enum Event {
    RoundBegan(Vec<u32>),
    TurnBegan(u32),
    Idled,
    Recruited(u64),
    Declared { actor: u32, defender: u32, target: u32, strengths: [u64; 2] },
    Settled { won: bool },
    Revolted(u32),
    Meddled(Edit),
    Ceded { regions: Vec<u32>, to: u32 },
    Annexed { loser: u32, winner: u32, cause: Fall },
    Ended { reason: Ending, survivors: Vec<u32>, team: Option<u32> },
}

#[derive(Deserialize)]
pub enum Edit {
    Give(u32, u32),
    Revolt(u32),
    Relate([u32; 2], Stance),
    Rename(u32, String),
    Recolour(u32, u8),
}

#[derive(Deserialize)]
pub enum Fall {
    Conquered,
    CapitalTaken,
    Routed,
}

#[derive(Deserialize)]
pub enum Ending {
    United,
    Peace,
    Stalemate,
    RoundLimit,
}

/// What follows the seed and the list of events.
#[derive(Deserialize)]
pub struct View {
    pub shown: u32,
    pub followed: Option<u32>,
    pub player: Option<(u32, Settlement)>,
    pub battles: Settlement,
    pub battle: Option<(Settlement, List<Move>)>,
}

#[derive(Deserialize)]
pub enum Settlement {
    Dice,
    Duel,
    Field,
}

#[derive(Deserialize)]
pub enum Move {
    Duel([Tactic; 2]),
    Field(Command),
}

#[derive(Deserialize)]
pub enum Tactic {
    Charge,
    Siege,
    Volley,
    Guard,
}

#[derive(Deserialize)]
pub enum Command {
    Act(u16, [i16; 2], Deed),
    Undo,
    EndTurn,
}

#[derive(Deserialize)]
pub enum Deed {
    Wait,
    Attack(u16),
    Capture,
}
