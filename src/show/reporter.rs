//! Finds the news in each turn, from that turn and those before it alone.

use foldhash::HashMap;

use super::deed::Deed;
use super::news::{News, Reason, Stage};
use crate::campaign::{Edit, Fall, RealmId};
use crate::game::{Action, Cursor, Game, LeagueChange, Turn};

/// A realm leads only once it holds one in this many regions.
const LEADING_SHARE: u32 = 14;
/// Two realms are rivals from this many battles between them.
const RIVALRY: u32 = 4;
/// A defender that holds against these odds has done something to tell.
const HEAVY_ODDS: f64 = 0.6;
/// How much each thing adds to a turn's importance. A conquest adds the square root of its share of the map.
const LEAD: f32 = 0.25;
const UPSET: f32 = 0.08;
const FALL: f32 = 0.03;
const OWN_TOWN: f32 = 0.5;
const DECISIVE: f32 = 10.0;
const BETRAYAL: f32 = 0.2;
const NEW_CAPITAL: f32 = 0.05;
const CIVIL_WAR: f32 = 0.4;
const LEAGUE_FORMED: f32 = 0.7;
const LEAGUE_CHANGED: f32 = 0.35;
const VOTES: f32 = 0.3;
/// Each league counts this share of what the one before did.
const REPEATED: f32 = 0.75;
/// In a season, a game's importance for the square root of the share of the map that it wins.
const LAND_WON: f32 = 0.45;
/// The same for the smaller of two lands that it joins: what the winner had, and what it won.
const LANDS_JOINED: f32 = 1.3;
/// What it adds if the winner leads and never loses again.
const UNBEATEN_LEADER: f32 = 0.6;

/// Reads a game's turns in order.
pub struct Reporter {
    /// After the last turn that was read.
    cursor: Cursor,
    leader: Option<RealmId>,
    /// The most regions that each realm has held, for those that have grown.
    peaks: HashMap<RealmId, u32>,
    /// How often two realms of some size have fought.
    battles: HashMap<[RealmId; 2], u32>,
    /// The round in which each realm last made a pact.
    pacts: HashMap<RealmId, u32>,
    /// How many leagues have formed.
    leagues: i32,
    /// The fewest realms that there have been.
    fewest: u32,
}

impl Reporter {
    /// A reporter that begins after a turn, and knows nothing of those before.
    pub fn new(game: &Game, turn: u32) -> Self {
        let mut cursor = game.cursor().clone();
        cursor.seek(game.timeline(), turn);
        let largest = cursor
            .realms()
            .filter(|&realm| game.setup().contends(realm))
            .max_by_key(|&realm| cursor.holding(realm).regions);
        let mut reporter = Self {
            fewest: cursor.living(),
            cursor,
            leader: None,
            peaks: HashMap::default(),
            battles: HashMap::default(),
            pacts: HashMap::default(),
            leagues: 0,
        };
        reporter.leader = largest.filter(|&realm| reporter.is_large(realm));
        reporter
    }

    /// The map after the last turn that was read.
    pub fn cursor(&self) -> &Cursor {
        &self.cursor
    }

    fn size(&self, realm: RealmId) -> u32 {
        self.cursor.holding(realm).regions
    }

    fn share(&self, regions: u32) -> f32 {
        regions as f32 / self.cursor.map().regions().len() as f32
    }

    fn is_large(&self, realm: RealmId) -> bool {
        self.size(realm) > 2 && self.size(realm) * LEADING_SHARE >= self.cursor.map().regions().len() as u32
    }

    /// Reads the next turn, if there is one. Returns it with its news and the stage that it begins.
    pub fn read<'a>(&mut self, game: &'a Game) -> Option<(&'a Turn, Option<News>, Option<Stage>)> {
        let turn = game.timeline().turn(self.cursor.turn() + 1)?;
        self.cursor.seek(game.timeline(), turn.number);
        Some((turn, self.news(game, turn), self.stage(game)))
    }

    fn news(&mut self, game: &Game, turn: &Turn) -> Option<News> {
        let deed = Deed::of(turn, &self.cursor)?;
        let (actor, clash) = (turn.actor, turn.clash());
        self.leagues += i32::from(deed == Deed::League(LeagueChange::Formed));
        let winner = turn.gainer();
        let loser = turn.changes.first().map(|change| change.from).or(turn.other());
        let held = self.size(winner);
        let earlier_peak = self.peak(winner);
        if held > earlier_peak {
            self.peaks.insert(winner, held);
        }
        let lead = self.change_of_lead(winner, loser);
        if let Some(place) = clash.and_then(|clash| clash.fixture) {
            return Some(self.of_game(game, turn, place as usize, lead));
        }
        let battles = clash.map_or(0, |clash| self.count_battle(actor, clash.attack.defender));
        // The chance that the side which prevailed had.
        let chance = clash.map(|clash| if clash.won == Some(true) { clash.odds } else { 1.0 - clash.odds });
        let is_upset =
            turn.is_upset() || deed == Deed::LastStand && chance.is_some_and(|chance| chance < 1.0 - HEAVY_ODDS);
        let is_decisive =
            game.outcome().is_some() && turn.number == game.timeline().latest() && !turn.changes.is_empty();
        let fallen_peak = turn.fall.map(|(fallen, _)| (fallen, self.peak(fallen)));

        let reason = match (lead, chance, fallen_peak) {
            _ if is_decisive => Reason::Decisive,
            (Some(former), ..) => Reason::Lead(former),
            _ if let Some(reason) = self.political_reason(turn) => reason,
            (_, Some(chance), _) if is_upset => Reason::Upset(chance),
            _ if deed == Deed::Revolt && earlier_peak > 2 => Reason::Peak(winner, earlier_peak),
            (.., Some((fallen, peak))) if peak > 2 && peak >= 2 * turn.changes.len() as u32 => {
                Reason::Peak(fallen, peak)
            }
            _ if battles >= RIVALRY && battles % 2 == 0 => Reason::Rivalry(battles),
            (.., Some(_)) if turn.number.is_multiple_of(2) || held < 3 => Reason::Remaining(self.cursor.living()),
            _ if turn.changes.is_empty() => {
                loser.map_or(Reason::Holds(actor, held), |loser| Reason::Holds(loser, self.size(loser)))
            }
            _ => Reason::Holds(winner, held),
        };

        // A battle counts for as much as the smaller of its two sides.
        let stakes = self.share(held.min(loser.map_or(0, |loser| self.size(loser)))).sqrt();
        let own = match deed {
            Deed::LastStand => stakes * if is_upset { 0.8 } else { 0.5 },
            Deed::Repelled => stakes * 0.15,
            Deed::Revolt => self.share(earlier_peak).sqrt() * 0.7,
            Deed::Edit if matches!(reason, Reason::Backing(..)) => VOTES,
            Deed::Edit => OWN_TOWN,
            Deed::Fortified => 0.0,
            Deed::Pact => stakes * 0.9,
            Deed::Betrayal => BETRAYAL + stakes * 0.5 + self.share(turn.changes.len() as u32).sqrt() * 0.5,
            Deed::League(change) => {
                let worth = if change == LeagueChange::Formed { LEAGUE_FORMED } else { LEAGUE_CHANGED };
                worth * REPEATED.powi(self.leagues - 1)
            }
            Deed::CivilWar => CIVIL_WAR + self.share(held).sqrt(),
            Deed::Taken => stakes * 0.2 + self.share(1).sqrt(),
            Deed::CutOff | Deed::Push | Deed::CapitalMoved | Deed::Fell(_) => {
                self.share(turn.changes.len() as u32).sqrt()
            }
        };
        let is_ours = |realm: RealmId| game.commands(realm) || game.followed == Some(game.setup().capital(realm));
        let concerns_viewer =
            [actor].into_iter().chain(loser).any(is_ours) || game.followed.is_some_and(|town| turn.involves(town));
        let bonuses = [
            (is_decisive, DECISIVE),
            (lead.is_some(), LEAD),
            (is_upset, UPSET),
            (turn.fall.is_some(), FALL),
            (turn.new_capital.is_some(), NEW_CAPITAL),
            (matches!(reason, Reason::Rivalry(_)), stakes * 0.3),
            (
                concerns_viewer,
                if turn.fall.is_some() || deed == Deed::Revolt || game.player.is_some() {
                    OWN_TOWN
                } else {
                    OWN_TOWN / 3.0
                },
            ),
        ];
        let importance =
            own + bonuses.into_iter().filter(|&(is_earned, _)| is_earned).map(|(_, worth)| worth).sum::<f32>();
        Some(News { deed, reason, importance })
    }

    /// Why a pact, a betrayal, a league, a lost capital or a count of votes matters.
    fn political_reason(&mut self, turn: &Turn) -> Option<Reason> {
        Some(match turn.action {
            Action::Pact(partner) => {
                self.pacts.extend([turn.actor, partner].map(|realm| (realm, turn.round)));
                Reason::Together(self.size(turn.actor) + self.size(partner))
            }
            Action::Attack(_) if turn.is_betrayal => {
                Reason::Broken((turn.round - self.pacts.get(&turn.actor)?).max(1), turn.changes.len() as u32)
            }
            Action::League(_, against) => match &turn.politics.league {
                Some(league) => {
                    let regions = league.members.iter().map(|&member| self.size(member)).sum();
                    Reason::Balance(league.members.len() as u32, [regions, self.size(against)])
                }
                None if self.size(against) == 0 => Reason::WorkDone,
                None => Reason::Holds(against, self.size(against)),
            },
            Action::Edit(Edit::Votes(_)) => Reason::Backing(turn.actor, turn.politics.backing(turn.actor)),
            _ => Reason::FightsOn(turn.new_capital?),
        })
    }

    /// The news of a season's game that won land. Joining two sides' lands counts for more than handing one on.
    fn of_game(&self, game: &Game, turn: &Turn, place: usize, lead: Option<Option<RealmId>>) -> News {
        let (winner, won) = (turn.actor, turn.changes.len() as u32);
        let had = self.size(winner) - won;
        // The games to come are in the setup, so a live show knows them too.
        let mut to_come = game.setup().season().into_iter().flat_map(|season| &season.fixtures()[place + 1..]);
        let is_for_good = self.leader == Some(winner)
            && to_come.all(|later| later.winner_and_loser().is_none_or(|[_, loser]| loser != winner));
        let is_followed = game.followed.is_some_and(|town| turn.involves(town));
        let importance = self.share(won).sqrt() * LAND_WON
            + self.share(won.min(had)).sqrt() * LANDS_JOINED
            + if is_for_good { UNBEATEN_LEADER } else { 0.0 }
            + if is_followed { OWN_TOWN } else { 0.0 };
        let reason = lead.filter(|_| had > 0).map_or(Reason::Holds(winner, won + had), Reason::Lead);
        News { deed: Deed::Fell(Fall::Conquered), reason, importance }
    }

    fn peak(&self, realm: RealmId) -> u32 {
        let first = || self.cursor.setup().listed(realm).map_or(1, |listed| listed.regions.len() as u32);
        self.peaks.get(&realm).copied().unwrap_or_else(first)
    }

    /// If `winner` has just become the largest realm, the one that was before.
    fn change_of_lead(&mut self, winner: RealmId, loser: Option<RealmId>) -> Option<Option<RealmId>> {
        let former = self.leader;
        let largest = match former {
            Some(leader) if Some(leader) == loser => self
                .cursor
                .realms()
                .filter(|&realm| self.cursor.setup().contends(realm))
                .max_by_key(|&realm| (self.size(realm), realm == leader))?,
            Some(leader) if self.size(leader) >= self.size(winner) => leader,
            _ => winner,
        };
        self.leader = Some(largest).filter(|&realm| former.is_some() || self.is_large(realm));
        (self.leader == Some(winner) && former != Some(winner)).then_some(former)
    }

    /// Counts a battle, and returns how many the two have had. Battles of single regions are too many to count.
    fn count_battle(&mut self, one: RealmId, other: RealmId) -> u32 {
        if self.peak(one).min(self.peak(other)) < 3 {
            return 0;
        }
        let battles = self.battles.entry([one.min(other), one.max(other)]).or_default();
        *battles += 1;
        *battles
    }

    fn stage(&mut self, game: &Game) -> Option<Stage> {
        let (before, living) = (self.fewest, self.cursor.living());
        self.fewest = before.min(living);
        let passes = |count: u32| before > count && living <= count;
        let all = game.setup().living_at_start() as u32;
        // In a season nobody is out for good.
        if game.setup().season().is_some() || game.outcome_at(&self.cursor).is_some() {
            None
        } else if passes(2) {
            let mut two: [RealmId; 2] = self.cursor.realms().collect::<Vec<_>>().try_into().ok()?;
            two.sort_by_key(|&realm| std::cmp::Reverse(self.size(realm)));
            Some(Stage::FinalTwo(two))
        } else if passes(10) && all > 14 {
            Some(Stage::LastTen)
        } else {
            (passes(all / 2) && all > 28).then_some(Stage::HalfGone)
        }
    }
}
