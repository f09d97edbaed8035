//! The foreign regions along each realm's border.
//!
//! Between a realm's turns its front only grows, so some entries go stale. It is made exact when its turn begins.
//! The CPU picks a target by its place in the front, so the order of entries is part of the war that a seed gives.

use prefetch_index::prefetch_index;

use super::realm::RealmId;
use super::setup::Setup;
use super::territories::Territories;
use crate::map::{Map, RegionId};

/// A fallen realm keeps a shorter front's memory for the next campaign. Keeping every long one would take too much.
const LONG_FRONT: usize = 32;
/// The contacts that share a cache line.
const LINE: usize = 8;
/// How much of a front is prefetched. The processor sees for itself that a longer one goes on.
const PREFETCHED: usize = 4 * LINE;

/// A foreign region along a realm's border.
#[derive(Clone, Copy, Debug)]
pub struct Contact {
    pub region: RegionId,
    /// A neighbour of it that was the realm's when last looked at. While it still is, the two border.
    pub foothold: RegionId,
}

impl Contact {
    /// A contact for each neighbour of a region.
    fn around(map: &Map, foothold: RegionId) -> impl Iterator<Item = Self> + Clone {
        map.neighbours(foothold).iter().map(move |&region| Self { region, foothold })
    }

    /// A contact wherever one of a realm's regions meets a foreign one.
    pub fn along(
        map: &Map,
        land: &Territories,
        realm: RealmId,
        regions: impl Iterator<Item = RegionId>,
    ) -> impl Iterator<Item = Self> {
        regions.flat_map(|region| Self::around(map, region)).filter(move |contact| land.owner(contact.region) != realm)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Fronts {
    lists: Vec<Vec<Contact>>,
    /// How many realms the actor borders. Its front begins with one region of each.
    rivals: usize,
    /// Whether each region has been met in the front that is being tidied. It is false in between.
    met_regions: Vec<bool>,
    /// The last turn on which each realm was met.
    met_realms: Vec<u32>,
}

impl Fronts {
    /// An empty front for each realm.
    pub fn empty(setup: &Setup) -> Self {
        let realms = setup.realm_ids().len();
        Self {
            lists: vec![Vec::new(); realms],
            rivals: 0,
            met_regions: vec![false; setup.map.regions().len()],
            met_realms: vec![0; realms],
        }
    }

    /// Like assigning a clone, but into memory that is already there.
    pub fn copy_from(&mut self, other: &Self) {
        self.lists.clone_from(&other.lists);
        self.rivals = other.rivals;
        self.met_regions.clone_from(&other.met_regions);
        self.met_realms.clone_from(&other.met_realms);
    }

    #[inline]
    pub fn of(&self, realm: RealmId) -> &[Contact] {
        &self.lists[realm.index()]
    }

    /// One contact with each realm that borders the actor, whose front was the last to be tidied.
    #[inline]
    pub fn rivals(&self, actor: RealmId) -> &[Contact] {
        &self.of(actor)[..self.rivals]
    }

    pub fn set(&mut self, realm: RealmId, front: Vec<Contact>) {
        self.lists[realm.index()] = front;
    }

    /// Gives a realm that has only one region its front.
    pub fn surround(&mut self, map: &Map, realm: RealmId, region: RegionId) {
        self.set(realm, Contact::around(map, region).collect());
    }

    pub fn clear(&mut self, realm: RealmId) {
        self.lists[realm.index()].clear();
    }

    #[inline]
    pub fn extend(&mut self, realm: RealmId, contacts: impl Iterator<Item = Contact>) {
        self.lists[realm.index()].extend(contacts);
    }

    /// Adds the loser's front to the winner's. Unless told to free it, a short front's memory is kept.
    #[inline]
    pub fn merge(&mut self, loser: RealmId, winner: RealmId, frees: bool) {
        let [kept, spare] = self.lists.get_disjoint_mut([winner.index(), loser.index()]).expect("two realms");
        kept.append(spare);
        if frees || spare.capacity() > LONG_FRONT {
            *spare = Vec::new();
        }
    }

    /// Leaves one entry in the actor's front for each region that it borders, with one of each realm
    /// first. Where the winner takes `whole_realms`, the rest are of no use and are dropped.
    #[inline]
    pub fn tidy(&mut self, map: &Map, land: &Territories, actor: RealmId, turn: u32, whole_realms: bool) {
        if whole_realms {
            self.find_rivals::<true>(land, actor, turn);
        } else {
            self.drop_stale(map, land, actor);
            self.find_rivals::<false>(land, actor, turn);
        }
    }

    /// Moves one contact with each realm to the start of the actor's front.
    #[inline(always)]
    fn find_rivals<const DROPS_THE_REST: bool>(&mut self, land: &Territories, actor: RealmId, turn: u32) {
        let front = &mut self.lists[actor.index()];
        // Written with no branch on the data, since this loop is most of a classic campaign.
        let (contacts, met_realms, owners) = (front.as_mut_slice(), self.met_realms.as_mut_slice(), land.owners());
        met_realms[actor.index()] = turn;
        let mut rivals = 0;
        for place in 0..contacts.len() {
            let contact = contacts[place];
            if !DROPS_THE_REST {
                contacts[place] = contacts[rivals];
                self.met_regions[contact.region.index()] = false;
            }
            contacts[rivals] = contact;
            let realm = owners[contact.region.index()];
            rivals += usize::from(std::mem::replace(&mut met_realms[realm.index()], turn) != turn);
        }
        if DROPS_THE_REST {
            front.truncate(rivals);
        }
        self.rivals = rivals;
    }

    /// Keeps the first contact for each foreign region that a realm still borders, and marks it as met.
    fn drop_stale(&mut self, map: &Map, land: &Territories, realm: RealmId) {
        let mut front = std::mem::take(&mut self.lists[realm.index()]);
        let mut kept = 0;
        for place in 0..front.len() {
            let mut contact = front[place];
            if land.owner(contact.foothold) != realm {
                let Some(foothold) = land.foothold(map, realm, contact.region) else { continue };
                contact.foothold = foothold;
            }
            // With no branch here, a large map's cache misses overlap.
            let is_foreign = land.owner(contact.region) != realm;
            let was_met = std::mem::replace(&mut self.met_regions[contact.region.index()], is_foreign);
            front[kept] = contact;
            kept += usize::from(is_foreign & !was_met);
        }
        front.truncate(kept);
        self.lists[realm.index()] = front;
    }

    /// Asks the processor for where a realm's front is.
    #[inline]
    pub fn prefetch_address(&self, realm: RealmId) {
        // An entry may end on the line that the next one begins on.
        prefetch_index(&self.lists, realm.index());
        prefetch_index(&self.lists, realm.index() + 1);
    }

    /// Asks the processor for the start of a realm's front.
    #[inline]
    pub fn prefetch_contacts(&self, realm: RealmId) {
        let front = self.of(realm);
        for contact in (0..front.len().min(PREFETCHED) + LINE).step_by(LINE) {
            prefetch_index(front, contact);
        }
    }

    /// Asks the processor for the mark that tidying leaves on a realm.
    #[inline]
    pub fn prefetch_mark(&self, realm: RealmId) {
        prefetch_index(&self.met_realms, realm.index());
    }

    /// How many contacts there is memory for.
    #[cfg(test)]
    pub fn capacity(&self) -> usize {
        self.lists.iter().map(Vec::capacity).sum()
    }
}
