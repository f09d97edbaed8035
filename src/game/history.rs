//! The turns that a viewer can go back to, and the colours and the chart that follow from them.

use super::livery::{Dyer, Livery};
use super::{Action, Side, Turn};
use crate::campaign::{Edit, RealmId, State};

/// The territory chart gains a sample after this much viewing time.
const SAMPLE_SECONDS: f64 = 0.6;
/// How many sides a sample keeps.
const SAMPLED_SIDES: usize = 32;

/// The leading sides' sizes at one time.
#[derive(Clone, Debug, PartialEq)]
pub struct Sample {
    /// The viewing time.
    pub at: f64,
    /// Each side, its regions and its largest realm.
    pub sizes: Vec<(Side, u32, RealmId)>,
}

#[derive(Clone, Debug)]
pub(super) struct History {
    pub turns: Vec<Turn>,
    pub samples: Vec<Sample>,

    dyer: Dyer,
}

impl History {
    pub fn new(state: &State) -> Self {
        let mut history = Self { turns: Vec::new(), samples: Vec::new(), dyer: Dyer::new(state) };
        history.sample(state, 0.0);
        history
    }

    /// Every realm's livery after the last turn.
    pub fn liveries(&self) -> &[Livery] {
        &self.dyer.liveries
    }

    /// Takes in a turn, given the state that it left.
    pub fn add(&mut self, mut turn: Turn, state: &State) {
        match turn.action {
            Action::Edit(Edit::Relate(..)) => self.dyer.regroup(state),
            Action::Edit(Edit::Recolour(realm, hue)) => self.dyer.pin(state, realm, hue),
            _ => self.dyer.after_conquests(state, &turn.changes),
        }
        turn.redyes = self.dyer.log.drain(..).collect();
        if self.samples.last().is_none_or(|last| turn.ends_at - last.at >= SAMPLE_SECONDS) {
            self.sample(state, turn.ends_at);
        }
        self.turns.push(turn);
    }

    fn sample(&mut self, state: &State, at: f64) {
        let realms = state.living_realms().map(|realm| (realm, state.realm(realm).regions, state.realm(realm).people));
        let leading = super::standings::rank(&state.setup().sides, realms, SAMPLED_SIDES);
        self.samples
            .push(Sample { at, sizes: leading.into_iter().map(|row| (row.side, row.regions, row.lead)).collect() });
    }
}
