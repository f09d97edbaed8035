//! The end report: a campaign's story in chapters.

use std::cmp::Reverse;

use itertools::Itertools;
use serde::Serialize;

use super::{Action, Career, Change, Game, Narrator, Story, Turn};
#[cfg(feature = "window")]
use crate::campaign::RealmId;
use crate::language::{grouped, percent, say};
use crate::map::RegionId;

/// The order of elimination goes back this far.
const MOST_FALLEN_LISTED: usize = 250;

/// A headed list in the end report. Each line may point at a turn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Chapter {
    /// The heading.
    pub title: String,
    /// Each line's turn, its margin note and its text.
    pub lines: Vec<(u32, String, String)>,
}

impl Story {
    /// The end report, with at most `most` lines in each list but the last.
    #[cfg_attr(not(any(test, feature = "window")), expect(dead_code, reason = "only the window has an end report"))]
    pub fn chapters(&self, game: &Game, narrator: Narrator, most: usize) -> Vec<Chapter> {
        let language = narrator.language;
        let turns = game.turns();
        let name = |realm| narrator.cursor.name(realm, language);
        let round = |round| round_note(round, narrator);
        let end_of = |round: u32| turns.partition_point(|turn| turn.round <= round) as u32;
        let told = |turn: &Turn| (turn.number, round(turn.round), narrator.summary(turn));
        let chapter = |title, lines: Vec<_>| Chapter { title, lines };
        let mut chapters = Vec::new();

        if let Some(town) = game.followed.or(game.player.map(|player| game.setup().capital(player.realm))) {
            let own = handovers(turns).filter(|(_, change)| change.region == town).collect_vec();
            chapters.push(self.fate(town, &own, narrator, most));
        }
        if let Some(first) = narrator.cursor.standings(1).first() {
            let gains = turns.iter().filter(|turn| turn.gainer() == first.lead && !turn.changes.is_empty());
            let telling = gains.k_largest_by_key(most, |turn| {
                (matches!(turn.action, Action::Revolt(_) | Action::CivilWar(_)), turn.changes.len(), turn.number)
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

        let intrigues = turns
            .iter()
            .filter(|turn| turn.is_betrayal || matches!(turn.action, Action::League(..) | Action::CivilWar(_)));
        chapters.push(chapter(say!(language, "story-intrigues"), intrigues.tail(most).map(told).collect()));

        let peaks = self.ranked().k_smallest_by_key(most, |career| (Reverse(career.peak), career.realm));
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

        let fallen = self.careers.iter().filter_map(|career| career.fell).k_largest(MOST_FALLEN_LISTED);
        let places = (narrator.cursor.living() + 1..).zip(fallen).map(|(place, fell)| {
            (fell, say!(language, "story-place", place = grouped(place)), narrator.summary(&turns[fell as usize - 1]))
        });
        chapters.push(chapter(say!(language, "story-fallen"), places.collect()));
        chapters.retain(|chapter| !chapter.lines.is_empty());
        chapters
    }

    /// One realm's story: its rank and its peak, and then the `most` turns that won or lost it most land, with its last.
    #[cfg(feature = "window")]
    pub fn career(&self, game: &Game, narrator: Narrator, realm: RealmId, most: usize) -> Chapter {
        let (career, language) = (self.careers[realm.index()], narrator.language);
        let [place, all, count] = [self.rank(career), self.ranked().count(), career.peak as usize].map(grouped);
        let title = say!(language, "story-career", realm = narrator.cursor.name(realm, language), place, all, count);
        let own = game
            .turns()
            .iter()
            .filter(|turn| turn.changes.first().is_some_and(|change| [change.from, change.to].contains(&realm)));
        let last = own.clone().next_back().map(|turn| turn.number);
        let telling =
            own.k_largest_by_key(most, |turn| (Some(turn.number) == last, turn.changes.len(), Reverse(turn.number)));
        let lines = telling.sorted_by_key(|turn| turn.number).map(|turn| {
            let sign = if turn.gainer() == realm { '+' } else { '−' };
            let text = format!("{} ({sign}{})", narrator.summary(turn), grouped(turn.changes.len()));
            (turn.number, round_note(turn.round, narrator), text)
        });
        Chapter { title, lines: lines.collect() }
    }

    /// A realm's place in the order of elimination, from 1 for any that lives.
    fn rank(&self, career: Career) -> usize {
        1 + self.ranked().filter(|other| other.fell.unwrap_or(u32::MAX) > career.fell.unwrap_or(u32::MAX)).count()
    }

    /// The careers of the realms that can win and have held land.
    fn ranked(&self) -> impl Iterator<Item = &Career> {
        self.careers.iter().filter(|career| career.contends && career.peak > 0)
    }

    /// How each town fared, in the map's order.
    pub fn fates(&self, game: &Game, narrator: Narrator, most: usize) -> Vec<Chapter> {
        let of_town = handovers(game.turns()).into_group_map_by(|(_, change)| change.region);
        let fate = |town| self.fate(town, of_town.get(&town).map_or(&[], Vec::as_slice), narrator, most);
        game.setup().map.ids().map(fate).collect()
    }

    /// How one town fared: its first realm's rank and peak, and the first and the last times that it changed hands.
    fn fate(&self, town: RegionId, handovers: &[(&Turn, &Change)], narrator: Narrator, most: usize) -> Chapter {
        let Narrator { cursor, language } = narrator;
        let realm = cursor.setup().first_owner(town);
        let career = self.careers[realm.index()];
        let [count, all, place] = [career.peak as usize, cursor.map().regions().len(), self.rank(career)].map(grouped);
        let rank = career.contends.then(|| {
            let summary = say!(language, "story-fate", count, all);
            (career.fell.unwrap_or(cursor.turn()), say!(language, "story-place", place), summary)
        });
        let (first, later) = handovers.split_at(handovers.len().min(1));
        let lines = first.iter().chain(later.iter().tail(most.saturating_sub(2))).map(|(turn, change)| {
            let (summary, ruler) = (narrator.summary(turn), cursor.name(change.to, language));
            let is_named = [change.from, change.to].contains(&realm);
            let text = if is_named { summary } else { say!(language, "story-passes", ruler, summary) };
            (turn.number, round_note(turn.round, narrator), text)
        });
        let town = if career.contends { cursor.name(realm, language) } else { cursor.place(town, language) };
        Chapter { title: say!(language, "story-town", town), lines: rank.into_iter().chain(lines).collect() }
    }
}

/// Each time that a region changed hands.
fn handovers(turns: &[Turn]) -> impl Iterator<Item = (&Turn, &Change)> {
    turns.iter().flat_map(|turn| turn.changes.iter().map(move |change| (turn, change)))
}

/// A round, or in a season a week, as it stands in the margin.
fn round_note(round: u32, Narrator { cursor, language }: Narrator) -> String {
    say!(language, if cursor.setup().season().is_some() { "story-week" } else { "story-round" }, round = grouped(round))
}
