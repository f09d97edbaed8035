//! The CPU. It is given only what its team can see. Its units act one at a time, and then it builds.
//!
//! A `survey` of the turn says where things are: the `routes` to each kind's work, the `threats`, and the team's
//! `posture`. The `simple` levels follow the routes, `strong` plays the act with the best `scoring`, and `expert` tries
//! out the best few.

mod acts;
mod building;
mod expert;
mod heading;
mod posture;
mod routes;
mod scoring;
mod simple;
mod strong;
mod survey;
mod threats;

use rand::SeedableRng;
use rand_xoshiro::SplitMix64;

pub use survey::Survey;

use self::building::Care;
use super::{Command, Level, State};

pub fn command(state: &State, survey: &Survey, level: Level, seed: u64) -> Command {
    let position = u64::from(state.round()) << 40 | u64::from(state.team().0) << 32 | state.ready().count() as u64;
    let dice =
        &mut SplitMix64::seed_from_u64(!seed ^ position.rotate_left(9) ^ u64::from(state.funds(state.team())) << 20);
    let routes = &survey.routes;
    let (act, care) = match level {
        Level::Random => return simple::random(state, dice).unwrap_or(Command::EndTurn),
        Level::Greedy => (simple::greedy(state, routes, dice), Care::Dearest),
        Level::Gentle => (strong::gentle_act(state, survey, dice), Care::GENTLE),
        Level::Strong => (strong::act(state, survey, strong::SHORTLIST, strong::ERROR, dice), Care::STRONG),
        Level::Expert => (expert::act(state, survey, dice), Care::EXPERT),
    };
    act.or_else(|| building::build(state, routes, care, dice)).unwrap_or(Command::EndTurn)
}
