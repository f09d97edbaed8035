//! What a campaign amounted to: the statistics behind the end report.

use std::cmp::Reverse;

use itertools::Itertools;

use super::{Action, Game, Narrator, Turn};
use crate::campaign::RealmId;
use crate::language::{grouped, percent, say};
use crate::map::RegionId;

/// A realm leads only once it holds one in this many regions.
const LEADING_SHARE: u32 = 10;

/// The order of elimination goes back this far.
const ROLL_OF_THE_FALLEN: usize = 250;

/// One realm's fortunes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Career {
    /// The realm.
    pub realm: RealmId,
    /// The most regions that it held.
    pub peak: u32,
    /// The round in which it first held so many.
    pub peak_round: u32,
    /// The turn on which it fell for the last time, unless it lives.
    pub fell: Option<u32>,
}

/// The statistics of a campaign's turns so far.
#[derive(Clone, Debug)]
pub struct Story {
    /// Every realm's fortunes, by capital.
    pub careers: Vec<Career>,
    /// The realm with most regions at the end of each round, once one holds a tenth of them.
    pub leaders: Vec<Option<RealmId>>,
}

/// A headed list in the end report. Each line may point at a turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chapter {
    /// The heading.
    pub title: String,
    /// Each line's turn, its margin note and its text.
    pub lines: Vec<(u32, String, String)>,
}

impl Story {
    /// Reads a game's turns.
    pub fn of(game: &Game) -> Self {
        let realms = game.setup().map.ids().map(RealmId);
        let mut careers =
            realms.clone().map(|realm| Career { realm, peak: 1, peak_round: 1, fell: None }).collect_vec();
        let (mut sizes, mut leaders) = (vec![1_u32; careers.len()], Vec::new());
        let mut contenders = realms.collect_vec();
        for round in game.turns().chunk_by(|a, b| a.round == b.round) {
            for (turn, change) in round.iter().flat_map(|turn| turn.changes.iter().map(move |change| (turn, change))) {
                let (from, to) = (change.from.index(), change.to.index());
                (sizes[from], sizes[to]) = (sizes[from] - 1, sizes[to] + 1);
                careers[from].fell = (sizes[from] == 0).then_some(turn.number);
                if careers[to].fell.take().is_some() {
                    contenders.push(change.to);
                }
                if sizes[to] > careers[to].peak {
                    (careers[to].peak, careers[to].peak_round) = (sizes[to], turn.round);
                }
            }
            contenders.retain(|realm| sizes[realm.index()] > 0);
            let incumbent = leaders.last().copied().flatten();
            let largest =
                contenders.iter().copied().max_by_key(|&realm| (sizes[realm.index()], Some(realm) == incumbent));
            leaders.push(largest.filter(|realm| sizes[realm.index()] * LEADING_SHARE >= sizes.len() as u32));
        }
        Self { careers, leaders }
    }

    /// Each realm that took the lead, with the round in which it did.
    pub fn leads(&self) -> Vec<(u32, RealmId)> {
        let rounds = (1..).zip(&self.leaders).filter_map(|(round, leader)| Some((round, (*leader)?)));
        rounds.dedup_by(|a, b| a.1 == b.1).collect()
    }

    /// The end report, with at most `most` lines in each list but the last.
    pub fn chapters(&self, game: &Game, narrator: Narrator, most: usize) -> Vec<Chapter> {
        let (language, turns) = (narrator.language, game.turns());
        let name = |realm| narrator.moment.name(realm, language);
        let round = |round: u32| say!(language, "story-round", round = grouped(round));
        let end_of = |round: u32| turns.partition_point(|turn| turn.round <= round) as u32;
        let told = |turn: &Turn| (turn.number, round(turn.round), narrator.summary(turn));
        let chapter = |title, lines: Vec<_>| Chapter { title, lines };
        let mut chapters = Vec::new();

        if let Some(town) = game.followed {
            chapters.push(chapter(
                say!(language, "story-town", town = name(RealmId(town))),
                self.fate(town, turns, narrator, told, most),
            ));
        }
        if let Some(first) = narrator.moment.standings(1).first() {
            let gains = turns.iter().filter(|turn| turn.actor == first.lead && !turn.changes.is_empty());
            let telling = gains.k_largest_by_key(most, |turn| {
                (matches!(turn.action, Action::Revolt(_)), turn.changes.len(), turn.number)
            });
            let path = telling.sorted_by_key(|turn| turn.number).map(|turn| {
                (
                    turn.number,
                    round(turn.round),
                    format!("{} (+{})", narrator.summary(turn), grouped(turn.changes.len())),
                )
            });
            chapters.push(chapter(say!(language, "story-path", realm = name(first.lead)), path.collect()));
        }
        let leads = self.leads().into_iter().map(|(at, realm)| (end_of(at), round(at), name(realm).into()));
        chapters.push(chapter(say!(language, "story-leaders"), leads.tail(most).collect()));

        let peaks = self.careers.iter().k_smallest_by_key(most, |career| (Reverse(career.peak), career.realm));
        let peak =
            |career: &Career| say!(language, "story-peak", realm = name(career.realm), count = grouped(career.peak));
        chapters.push(chapter(
            say!(language, "story-peaks"),
            peaks.map(|career| (end_of(career.peak_round), round(career.peak_round), peak(career))).collect(),
        ));

        let upsets = turns.iter().filter(|turn| turn.is_upset()).filter_map(|turn| Some((turn.clash()?.odds, turn)));
        let upsets = upsets.k_smallest_by(most, |a, b| a.0.total_cmp(&b.0).then(a.1.number.cmp(&b.1.number)));
        chapters.push(chapter(
            say!(language, "story-upsets"),
            upsets.map(|(odds, turn)| (turn.number, percent(odds), narrator.summary(turn))).collect(),
        ));

        let fallen = self.careers.iter().filter_map(|career| career.fell).k_largest(ROLL_OF_THE_FALLEN);
        let places = (narrator.moment.living() + 1..).zip(fallen).map(|(place, fell)| {
            (fell, say!(language, "story-place", place = grouped(place)), narrator.summary(&turns[fell as usize - 1]))
        });
        chapters.push(chapter(say!(language, "story-fallen"), places.collect()));
        chapters.retain(|chapter| !chapter.lines.is_empty());
        chapters
    }

    /// How one town fared: its rank, its peak, and the last times that it changed hands.
    fn fate(
        &self,
        town: RegionId,
        turns: &[Turn],
        narrator: Narrator,
        told: impl Fn(&Turn) -> (u32, String, String),
        most: usize,
    ) -> Vec<(u32, String, String)> {
        let (career, language) = (self.careers[town.index()], narrator.language);
        let outlasted_by = self
            .careers
            .iter()
            .filter(|other| other.fell.unwrap_or(u32::MAX) > career.fell.unwrap_or(u32::MAX))
            .count();
        let summary = say!(language, "story-fate", count = grouped(career.peak), all = grouped(self.careers.len()));
        let rank = (
            career.fell.unwrap_or(turns.len() as u32),
            say!(language, "story-place", place = grouped(outlasted_by + 1)),
            summary,
        );
        let handovers = turns.iter().filter(|turn| turn.changes.iter().any(|change| change.region == town));
        [rank].into_iter().chain(handovers.tail(most - 1).map(told)).collect()
    }
}
