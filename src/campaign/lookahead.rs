//! Asking the processor early for what the coming turns will read. It changes no result.
//!
//! Turns come in a shuffled order, so on a large map each one starts with a chain of cache misses.
//! The order is known for the whole round, and each link of the chain is fetched a few places ahead.

use prefetch_index::prefetch_index;

use super::State;

/// A map with fewer regions than this stays in cache unaided.
const LARGE: usize = 4000;
/// How many places ahead an actor's rivals are fetched, its front, and its own entries.
const AHEAD: [usize; 3] = [3, 8, 14];
/// The posts that share a cache line.
const LINE: usize = 8;
/// How much of a front is fetched. The processor sees for itself that a longer one goes on.
const POSTS: usize = 4 * LINE;
/// How many of the actor's first posts have their holders fetched.
const RIVALS: usize = 8;

impl State {
    /// Whether the map is too large to stay in cache.
    #[inline]
    pub(super) fn is_large(&self) -> bool {
        self.owners.len() >= LARGE
    }

    /// Call this for each place of the order as it is passed.
    #[inline]
    pub(super) fn look_ahead(&self, place: usize) {
        if !self.is_large() {
            return;
        }
        let Some(coming) = self.order.get(place..=place + AHEAD[2]) else { return };
        let [next, soon, later] = AHEAD.map(|places| coming[places]);
        // An entry may end on the line that the next one begins on.
        for entry in [later.index(), later.index() + 1] {
            prefetch_index(&self.realms, entry);
            prefetch_index(&self.fronts, entry);
        }
        prefetch_index(&self.places, later.index());

        prefetch_index(&self.met_realms, later.index());
        prefetch_index(&self.seats, later.index());
        prefetch_index(&self.links, later.index());

        let front = &self.fronts[soon.index()];
        for post in (0..front.len().min(POSTS) + LINE).step_by(LINE) {
            prefetch_index(front, post);
        }
        for post in self.fronts[next.index()].iter().take(RIVALS) {
            let rival = self.owner(post.region);
            prefetch_index(&self.realms, rival.index());
            prefetch_index(&self.met_realms, rival.index());
        }
    }
}
