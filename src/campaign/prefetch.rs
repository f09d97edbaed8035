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
/// How many of the actor's first contacts have their holders fetched.
const RIVALS: usize = 8;

impl State {
    /// Whether the map is too large to stay in cache.
    #[inline]
    pub(super) fn is_large(&self) -> bool {
        self.territories.region_count() >= LARGE
    }

    /// Call this for each place of the order as it is passed.
    #[inline]
    pub(super) fn prefetch(&self, place: usize) {
        if !self.is_large() {
            return;
        }
        let Some(coming) = self.order.get(place..=place + AHEAD[2]) else { return };
        let [next, soon, later] = AHEAD.map(|places| coming[places]);
        // An entry may end on the line that the next one begins on.
        prefetch_index(&self.realms, later.index());
        prefetch_index(&self.realms, later.index() + 1);
        prefetch_index(&self.places, later.index());
        self.fronts.prefetch_address(later);
        self.fronts.prefetch_mark(later);
        self.territories.prefetch(later);

        self.fronts.prefetch_contacts(soon);
        for contact in self.fronts.of(next).iter().take(RIVALS) {
            let rival = self.owner(contact.region);
            prefetch_index(&self.realms, rival.index());
            self.fronts.prefetch_mark(rival);
        }
    }
}
