//! Choosing what a show of a given length has time to tell.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::news::{News, Reason, Stage};
use crate::campaign::Odds;
use crate::game::{Game, Side};

/// This share of the time for beats is spread evenly over the war, so that its early turns are told of too.
const SPREAD: f64 = 0.4;
/// Forecasts are made for this many times the beats that there is time for, since a swing may favour one more.
const SHORTLIST: f64 = 1.25;
/// A realm's chance of winning has swung if it changes by this much.
const SWING: f64 = 0.12;
/// For each second of the show, the forecasts together play this many wars divided by the number of regions.
const FORECAST_WORK: f64 = 80_000.0;
/// How many wars one forecast plays.
const RUNS: std::ops::RangeInclusive<u64> = 100..=400;
/// Seconds of a show beyond these add no more wars.
const LONGEST_FORECAST: f64 = 135.0;
/// This many beats have forecasts, whatever that costs.
const FEWEST_FORECAST: usize = 12;
/// On a larger map, forecasts would take longer than the video.
const LARGEST_FORECAST: usize = 5000;

/// A turn that could be told.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub turn: u32,
    pub news: News,
    /// The seconds that its beat would take.
    pub seconds: f64,
    /// How far through the war it comes, from 0 to 1.
    pub progress: f64,
}

/// What a show tells.
#[derive(Default)]
pub struct Selection {
    pub turns: BTreeMap<u32, News>,
    pub stages: BTreeMap<u32, Stage>,
    /// The chances of winning after some turns.
    pub forecasts: BTreeMap<u32, Odds>,
}

/// The best of each stretch of the war and then the best of the rest, as far as so many seconds allow.
fn best(mut candidates: Vec<Candidate>, seconds: f64) -> Vec<Candidate> {
    candidates.sort_by(|a, b| b.news.importance.total_cmp(&a.news.importance).then(a.turn.cmp(&b.turn)));
    let typical = candidates.first().map_or(1.0, |candidate| candidate.seconds);
    let stretches = (seconds * SPREAD / typical).floor().max(1.0);
    let stretch = |candidate: &&Candidate| (candidate.progress * stretches).min(stretches - 1.0) as u32;
    let mut left = seconds;
    let ranked = candidates.iter().unique_by(stretch).chain(&candidates).unique_by(|candidate| candidate.turn);
    let chosen = ranked.take_while(|candidate| {
        left -= candidate.seconds;
        left >= 0.0
    });
    chosen.copied().collect()
}

impl Selection {
    /// Chooses turns whose beats take at most so many seconds, in a show of `length` that opens after turn `first`.
    pub fn choose(game: &Game, candidates: Vec<Candidate>, first: u32, seconds: f64, length: f64) -> Self {
        let mut shortlist = best(candidates, seconds * SHORTLIST);
        let regions = game.setup().map.regions().len();
        let work = FORECAST_WORK * length.min(LONGEST_FORECAST) / regions as f64;
        let affordable = (work as usize / (2 * *RUNS.start() as usize)).max(FEWEST_FORECAST);
        let turns = shortlist.iter().take(affordable).flat_map(|candidate| [candidate.turn - 1, candidate.turn]);
        let turns = turns.chain([first]).filter(|_| regions <= LARGEST_FORECAST).sorted().dedup().collect_vec();
        let runs = work as u64 / turns.len().max(1) as u64;
        let forecasts = game.odds_after(&turns, runs.clamp(*RUNS.start(), *RUNS.end()));
        let forecasts: BTreeMap<u32, Odds> = turns.into_iter().zip(forecasts).collect();
        for candidate in &mut shortlist {
            note_swing(game, candidate, &forecasts);
        }
        let turns = best(shortlist, seconds).into_iter().map(|candidate| (candidate.turn, candidate.news)).collect();
        Self { turns, stages: BTreeMap::new(), forecasts }
    }
}

/// Counts the rise in the actor's chance of winning the war towards a turn's importance, and tells of a large one.
fn note_swing(game: &Game, candidate: &mut Candidate, forecasts: &BTreeMap<u32, Odds>) -> Option<()> {
    let actor = game.timeline().turn(candidate.turn)?.gainer();
    let side = Side::of(actor, &game.setup().sides);
    let (before, after) =
        (side.chance(forecasts.get(&(candidate.turn - 1))?), side.chance(forecasts.get(&candidate.turn)?));
    let news = &mut candidate.news;
    news.importance += (after - before).max(0.0) as f32;
    // A change of lead is told as that unless the swing is much the greater news.
    let least = match news.reason {
        Reason::Decisive | Reason::Upset(_) | Reason::Balance(..) | Reason::Broken(..) => f64::INFINITY,
        Reason::Lead(_) => 2.0 * SWING,
        _ => SWING,
    };
    if after - before >= least {
        news.reason = Reason::Swing(actor, [before, after]);
    }
    Some(())
}
