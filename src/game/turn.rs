//! One turn's events, gathered into what a viewer is told.

use std::sync::Arc;

use super::colour::Colour;
use super::realm_colours::ColourChange;
use crate::campaign::{Attack, Edit, Fall, Fixture, Politics, RealmId, Setup};
use crate::map::RegionId;

/// An attack won against odds this long is an upset.
const LONG_ODDS: f64 = 0.2;

/// A region changing hands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change {
    /// The region.
    pub region: RegionId,
    /// Its old realm.
    pub from: RealmId,
    /// Its new one.
    pub to: RealmId,
}

/// An attack and how it went.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clash {
    /// Who attacked what.
    pub attack: Attack,
    /// The attacker's region that it set out from.
    pub from: RegionId,
    /// The attacker's chance by the dice.
    pub odds: f64,
    /// Whether it won, once that is settled.
    pub won: Option<bool>,
    /// Its place in the season, if it is a game that was really played. The attacker is then the winner, or in a draw
    /// the home side, and the two need not be neighbours or hold land.
    pub fixture: Option<u32>,
}

/// What the actor did.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// Nothing yet: a player is choosing.
    Undecided,
    /// Nothing.
    Idle,
    /// It raised this many troops.
    Recruit(u64),
    /// It attacked.
    Attack(Clash),
    /// It rose against this realm.
    Revolt(RealmId),
    /// A viewer changed something about it.
    Edit(Edit),
    /// It fortified its border with this realm.
    Fortify(RealmId),
    /// It made a pact with this realm.
    Pact(RealmId),
    /// It had a part in a change to the league against this realm.
    League(LeagueChange, RealmId),
    /// It broke away from this realm with much of its land.
    CivilWar(RealmId),
    /// It gave up to this realm.
    Surrender(RealmId),
}

/// What happened to a league.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum LeagueChange {
    /// The actor founded it.
    Formed,
    /// The actor joined it.
    Joined,
    /// It fell apart. The actor was its founder.
    Dissolved,
}

/// One turn.
#[derive(Clone, Debug, PartialEq)]
pub struct Turn {
    /// Its number, from 1.
    pub number: u32,
    /// Its round, from 1.
    pub round: u32,
    /// The actor's place in the round, from 1, and the number of places.
    pub(crate) position: [u32; 2],
    /// Whose turn it is.
    pub actor: RealmId,
    /// What the actor did.
    pub action: Action,
    /// The regions that changed hands.
    pub changes: Vec<Change>,
    /// The realm that fell, and why.
    pub fall: Option<(RealmId, Fall)>,
    /// Whether its attack broke a pact.
    pub is_betrayal: bool,
    /// The new capital of the realm that lost its own and fights on.
    pub new_capital: Option<RegionId>,
    /// The pacts, the league and the rest as it left them.
    pub(crate) politics: Arc<Politics>,
    /// How long it is shown for at normal speed.
    pub(crate) seconds: f32,
    /// When it leaves the screen at normal speed, counted from the start.
    pub(crate) ends_at: f64,
    /// Whether it is worth stopping for.
    pub is_big: bool,
    /// The realms whose colours it changed.
    pub(super) colour_changes: Box<[ColourChange]>,
    /// The capitals of the attacker and the defender, if it has an attack.
    pub(super) capitals: Option<[RegionId; 2]>,
    /// Where its own events begin and end in the log.
    pub(super) events: std::ops::Range<usize>,
}

impl Turn {
    /// Its attack, if it has one.
    pub fn clash(&self) -> Option<&Clash> {
        match &self.action {
            Action::Attack(clash) => Some(clash),
            _ => None,
        }
    }

    /// The realm that the actor's deed is aimed at, or shared with.
    pub fn other(&self) -> Option<RealmId> {
        match self.action {
            Action::Attack(clash) => Some(clash.attack.defender),
            Action::Revolt(other)
            | Action::Fortify(other)
            | Action::Pact(other)
            | Action::League(_, other)
            | Action::CivilWar(other)
            | Action::Surrender(other) => Some(other),
            Action::Undecided | Action::Idle | Action::Recruit(_) | Action::Edit(_) => None,
        }
    }

    /// The realm that is drawn in the defender's colour.
    pub(crate) fn opponent(&self) -> Option<RealmId> {
        self.other().filter(|_| matches!(self.action, Action::Attack(_) | Action::CivilWar(_) | Action::League(..)))
    }

    /// The colour that it gives a realm, if it gives that one another.
    pub(crate) fn new_colour(&self, realm: RealmId) -> Option<Colour> {
        self.colour_changes.iter().rfind(|change| change.realm == realm).map(|change| change.to.colour())
    }

    /// The realms whose colours it changed.
    pub(crate) fn recoloured(&self) -> impl Iterator<Item = RealmId> {
        self.colour_changes.iter().map(|change| change.realm)
    }

    /// The realm that gained land or, if none did, the actor.
    pub fn gainer(&self) -> RealmId {
        self.changes.first().map_or(self.actor, |change| change.to)
    }

    /// The attacker's chance, if it has an attack that is not a game of a season.
    pub fn odds(&self) -> Option<f64> {
        self.clash().filter(|clash| clash.fixture.is_none()).map(|clash| clash.odds)
    }

    /// The game that it replays, if it is part of a season.
    pub(crate) fn fixture<'a>(&self, setup: &'a Setup) -> Option<&'a Fixture> {
        setup.season()?.fixtures().get(self.clash()?.fixture? as usize)
    }

    /// Whether the attacker won against long odds.
    pub fn is_upset(&self) -> bool {
        self.clash().is_some_and(|clash| clash.won == Some(true) && clash.odds < LONG_ODDS)
    }

    /// Whether a region acts, is attacked or changes hands, or its own realm defends.
    pub fn involves(&self, region: RegionId) -> bool {
        self.clash().is_some_and(|clash| clash.attack.target == region)
            || self.capitals.is_some_and(|capitals| capitals.contains(&region))
            || self.changes.iter().any(|change| change.region == region)
    }
}
