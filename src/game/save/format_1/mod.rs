//! Format 1, which is read and never written. After the format's number come a length (8 bytes, little-endian) and two
//! gzip streams of postcard: the setup, of that length, and the play so far.
//!
//! Postcard goes by position, so the types in `stored` must never change. They hold no type that the game uses.

mod stored;

use glam::Vec2;
use serde::de::DeserializeOwned;

use super::format::{Play, SavedBattle};
use super::packing::decompress;
use super::setup::{SavedSides, checked_setup};
use crate::campaign::{Attack, Conquest, Contest, Edit, Ending, Event, Fall, Outcome, RealmId, Rules, Setup};
use crate::game::battle::{Move, Settlement, Tactic};
use crate::game::choices::{Choices, Player};
use crate::language::Name;
use crate::map::{BorderArc, Bounds, MapParts, Region, RegionId, Ring, SeaLink};
use crate::tactics::{Command, Deed, Tile, UnitId};
use crate::teams::{Stance, TeamId, Teams};

/// No real stream of this format unpacks to more than this many times its size.
const TIGHTEST_PACKING: u64 = 200;

/// The setup, and the unpacked play.
pub fn read_setup(bytes: &[u8]) -> Option<(Setup, Vec<u8>)> {
    let (length, bytes) = bytes.split_first_chunk()?;
    let (setup, play) = bytes.split_at_checked(u64::from_le_bytes(*length).try_into().ok()?)?;
    let (setup, play) = rayon::join(
        || take(&mut decompress(setup, TIGHTEST_PACKING)?.as_slice()),
        || decompress(play, TIGHTEST_PACKING),
    );
    let stored::Setup { map, rules, sides } = setup?;
    Some((checked_setup(map.into(), rules.into(), sides.into(), Vec::new())?, play?))
}

/// The seed of an unpacked play.
pub fn seed(mut bytes: &[u8]) -> Option<u64> {
    take(&mut bytes)
}

/// Hands each event of an unpacked play to `replay`, and returns the rest of it.
pub fn read_play(mut bytes: &[u8], mut replay: impl FnMut(Event) -> Option<()>) -> Option<Play> {
    let (seed, events): (u64, u64) = take(&mut bytes)?;
    for _ in 0..events {
        replay(take::<stored::Event>(&mut bytes)?.into())?;
    }
    let stored::View { shown, followed, player, battles, battle } = take(&mut bytes)?;
    let player = player.map(|(id, battles)| Player { realm: realm(id), battles: battles.into() });
    let battle = battle.map(|(settlement, moves)| SavedBattle {
        settlement: settlement.into(),
        moves: moves.into_iter().map(Move::from).collect(),
    });
    let choices = Choices { followed: followed.map(RegionId), player, battles: battles.into(), ..Choices::default() };
    Some(Play { seed, shown, choices, battle })
}

fn take<T: DeserializeOwned>(bytes: &mut &[u8]) -> Option<T> {
    let value;
    (value, *bytes) = postcard::take_from_bytes(bytes).ok()?;
    Some(value)
}

fn realm(id: u32) -> RealmId {
    RealmId(RegionId(id))
}

fn all<T, U>(items: impl IntoIterator<Item = T>, convert: impl FnMut(T) -> U) -> Vec<U> {
    items.into_iter().map(convert).collect()
}

fn bounds([min, max]: [stored::Point; 2]) -> Bounds {
    Bounds { min: min.into(), max: max.into() }
}

/// Converts a stored enum to the live one that has the same variants.
macro_rules! same_variants {
    ($($name:ident { $($variant:ident),* })*) => {$(
        impl From<stored::$name> for $name {
            fn from(old: stored::$name) -> Self {
                match old { $(stored::$name::$variant => Self::$variant),* }
            }
        }
    )*};
}

same_variants! {
    Conquest { Region, Realm }
    Contest { Power, Dice }
    Stance { Friendly, Neutral, Hostile }
    Fall { Conquered, CapitalTaken, Routed }
    Ending { United, Peace, Stalemate, RoundLimit }
    Settlement { Dice, Duel, Field }
    Tactic { Charge, Siege, Volley, Guard }
}

impl From<stored::Name> for Name {
    fn from(stored::Name { given, english, japanese }: stored::Name) -> Self {
        Self { given, english, japanese }
    }
}

impl From<stored::Map> for MapParts {
    fn from(old: stored::Map) -> Self {
        let region = |stored::Region { id, name, population, area_km2, drawn_area, centre }| Region {
            id,
            name: name.into(),
            population,
            area_km2,
            drawn_area,
            centre: centre.into(),
        };
        let ring = |ring: stored::Ring| Ring {
            region: RegionId(ring.region),
            points: all(ring.points, Vec2::from),
            bounds: bounds(ring.bounds),
            arcs: all(ring.arcs, |(first, last, across)| BorderArc { first, last, across: across.map(RegionId) }),
        };
        let sea_link = |link: stored::SeaLink| SeaLink {
            regions: link.regions.map(RegionId),
            shores: link.shores.map(Vec2::from),
        };
        Self {
            title: old.title.into(),
            credit: old.credit.map(Name::from),
            music: old.music,
            regions: all(old.regions, region),
            neighbours: all(old.neighbours, |list| all(list, RegionId)),
            sea_links: all(old.sea_links, sea_link),
            rings: all(old.rings, ring),
            unclaimed: Vec::new(),
            frame: bounds(old.frame),
        }
    }
}

impl From<stored::Rules> for Rules {
    fn from(old: stored::Rules) -> Self {
        Self {
            base: old.base,
            conquest: old.conquest.into(),
            contest: old.contest.into(),
            die_faces: old.die_faces,
            power: old.power,
            capital_falls: old.capital_falls,
            rout: old.rout,
            pockets_fall: old.pockets_fall,
            revolt: old.revolt,
            revolt_half_life: old.revolt_half_life,
            skip_peaceful: old.skip_peaceful,
            round_limit: old.round_limit,
            economy: old.economy,
            income: old.income,
            treasury: old.treasury,
            garrison: old.garrison,
            economy_power: old.economy_power,
            ..Self::fronts()
        }
    }
}

impl From<stored::Sides> for SavedSides {
    fn from(old: stored::Sides) -> Self {
        let mut relations = Teams::default();
        for ((from, to), stance) in old.declared {
            relations.set(TeamId(from), TeamId(to), stance.into());
        }
        for team in old.civilians {
            relations.set_civilian(TeamId(team), true);
        }
        let members = (0..).zip(old.members).filter_map(|(id, team)| Some((realm(id), TeamId(team?))));
        Self {
            names: old.names.into_iter().map(Name::from).collect(),
            members: members.collect(),
            relations,
            colours: Vec::new(),
        }
    }
}

impl From<stored::Event> for Event {
    fn from(old: stored::Event) -> Self {
        use stored::Event as Old;
        match old {
            Old::RoundBegan(order) => Self::RoundBegan(all(order, realm)),
            Old::TurnBegan(place) => Self::TurnBegan(place),
            Old::Idled => Self::Idled,
            Old::Recruited(troops) => Self::Recruited(troops),
            Old::Declared { actor, defender, target, strengths } => Self::Declared(Attack {
                actor: realm(actor),
                defender: realm(defender),
                target: RegionId(target),
                strengths,
            }),
            Old::Settled { won } => Self::Settled { won },
            Old::Revolted(region) => Self::Revolted(RegionId(region)),
            Old::Meddled(edit) => Self::Meddled(edit.into()),
            Old::Ceded { regions, to } => Self::Ceded { regions: all(regions, RegionId), to: realm(to) },
            Old::Annexed { loser, winner, cause } => {
                Self::Annexed { loser: realm(loser), winner: realm(winner), cause: cause.into() }
            }
            Old::Ended { reason, survivors, team } => Self::Ended(Box::new(Outcome {
                leader: None,
                reason: reason.into(),
                survivors: all(survivors, realm),
                team: team.map(TeamId),
            })),
        }
    }
}

impl From<stored::Edit> for Edit {
    fn from(old: stored::Edit) -> Self {
        match old {
            stored::Edit::Give(region, to) => Self::Give(RegionId(region), realm(to)),
            stored::Edit::Revolt(region) => Self::Revolt(RegionId(region)),
            stored::Edit::Relate(realms, stance) => Self::Relate(realms.map(realm), stance.into()),
            stored::Edit::Rename(id, name) => Self::Rename(realm(id), name),
            stored::Edit::Recolour(id, hue) => Self::Recolour(realm(id), hue),
        }
    }
}

impl From<stored::Move> for Move {
    fn from(old: stored::Move) -> Self {
        let deed = |deed| match deed {
            stored::Deed::Wait => Deed::Wait,
            stored::Deed::Attack(unit) => Deed::Attack(UnitId(unit)),
            stored::Deed::Capture => Deed::Capture,
        };
        match old {
            stored::Move::Duel(tactics) => Self::Duel(tactics.map(Tactic::from)),
            stored::Move::Field(stored::Command::Act(unit, [x, y], old)) => {
                Self::Field(Command::Act(UnitId(unit), Tile { x, y }, deed(old)))
            }
            stored::Move::Field(stored::Command::Undo) => Self::Field(Command::Undo),
            stored::Move::Field(stored::Command::EndTurn) => Self::Field(Command::EndTurn),
        }
    }
}
