//! The rules of a season: a game takes a turn, and its winner takes all of the loser's land.

use itertools::Itertools;
use rand::RngExt;

use super::dice::Purpose;
use super::engine::{Campaign, Listener};
use super::event::Event;
use super::realm::RealmId;
use super::season::{Fixture, Season, Verdict};
use super::state::State;

impl Campaign {
    /// Plays a game, which is the season's next.
    pub(super) fn play_fixture(&mut self, season: &Season, fixture: Fixture, listener: &mut impl Listener) {
        let fixture = if self.is_simulated { self.simulated(season, fixture) } else { fixture };
        self.emit(Event::Played(self.state.fixtures_played), listener);
        if let Some([winner, loser]) = fixture.winner_and_loser().filter(|&[_, loser]| self.state.is_alive(loser)) {
            self.emit(Event::Ceded { regions: self.state.regions(loser).collect(), to: winner }, listener);
        }
    }

    /// A game as the dice have it: drawn as often as the season's are, and otherwise won by the contestants' strengths.
    fn simulated(&self, season: &Season, fixture: Fixture) -> Fixture {
        let mut dice = self.roll(Purpose::Battle);
        let strengths = fixture.sides.map(|realm| self.state.setup.first_strength(realm).unwrap_or(1));
        let verdict = if dice.random::<f64>() < season.draw_rate() {
            Verdict::Draw
        } else if dice.random::<f64>() < self.state.rules().odds(strengths) {
            Verdict::Home
        } else {
            Verdict::Away
        };
        Fixture { verdict, ..fixture }
    }
}

impl State {
    /// The game that comes next, if this is a season and it has one left.
    pub fn next_fixture(&self) -> Option<Fixture> {
        self.setup.season()?.fixtures().get(self.fixtures_played as usize).copied()
    }

    /// Of the realms that play in a season, the one that holds most regions, unless several do.
    pub(super) fn season_leader(&self) -> Option<RealmId> {
        let living = self.setup.season()?.sides().iter().copied().filter(|&realm| self.is_alive(realm));
        living.max_set_by_key(|&realm| self.realm(realm).regions).into_iter().exactly_one().ok()
    }
}
