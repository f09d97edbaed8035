//! Who stands with whom, and who may attack whom.
//!
//! "Is this a friend?" and "may I attack this?" are separate questions, and each has a direction.
//! Realms and tactics units both ask them here.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

/// A team. Its name and members are the business of the mode that uses it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct TeamId(pub u32);

impl TeamId {
    /// Its place in a list of teams.
    pub(crate) fn index(self) -> usize {
        self.0 as usize
    }
}

/// How one team regards another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stance {
    /// A friend, never attacked.
    Friendly,
    /// No friend, yet not to be attacked.
    Neutral,
    /// May be attacked.
    Hostile,
}

/// The relations among any number of teams. By default each is hostile to all the others.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Teams {
    declared: BTreeMap<(TeamId, TeamId), Stance>,
    civilians: BTreeSet<TeamId>,
}

impl Teams {
    /// Declares how `from` regards `to`, and leaves the other direction alone.
    pub fn set(&mut self, from: TeamId, to: TeamId, stance: Stance) {
        self.declared.insert((from, to), stance);
    }

    /// Declares how two teams regard each other.
    pub fn set_mutual(&mut self, one: TeamId, other: TeamId, stance: Stance) {
        self.set(one, other, stance);
        self.set(other, one, stance);
    }

    /// Takes back whatever was declared between two teams.
    pub fn forget(&mut self, one: TeamId, other: TeamId) {
        self.declared.remove(&(one, other));
        self.declared.remove(&(other, one));
    }

    /// Makes a team civilian, or not. Civilians are neutral to all, and all to it, wherever nothing else is declared.
    pub fn set_civilian(&mut self, team: TeamId, is_civilian: bool) {
        if is_civilian {
            self.civilians.insert(team)
        } else {
            self.civilians.remove(&team)
        };
    }

    /// Whether a team is civilian.
    pub fn is_civilian(&self, team: TeamId) -> bool {
        self.civilians.contains(&team)
    }

    /// Whether every team is hostile to every other.
    pub fn is_free_for_all(&self) -> bool {
        self.declared.is_empty() && self.civilians.is_empty()
    }

    /// How `from` regards `to`. A team is always its own friend.
    pub fn stance(&self, from: TeamId, to: TeamId) -> Stance {
        if from == to {
            Stance::Friendly
        } else if let Some(&stance) = self.declared.get(&(from, to)) {
            stance
        } else if self.is_civilian(from) || self.is_civilian(to) {
            Stance::Neutral
        } else {
            Stance::Hostile
        }
    }

    /// Whether `from` counts `to` as a friend.
    pub fn is_friend(&self, from: TeamId, to: TeamId) -> bool {
        self.stance(from, to) == Stance::Friendly
    }

    /// Whether `from` may attack `to`.
    pub fn may_attack(&self, from: TeamId, to: TeamId) -> bool {
        self.stance(from, to) == Stance::Hostile
    }

    /// Every pair of different teams that are allies, with the lower first.
    pub fn alliances(&self) -> impl Iterator<Item = (TeamId, TeamId)> {
        self.declared.keys().copied().filter(|&(one, other)| one < other && self.are_allies(one, other))
    }

    /// Whether two teams count each other as friends.
    pub fn are_allies(&self, one: TeamId, other: TeamId) -> bool {
        self.is_friend(one, other) && self.is_friend(other, one)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const A: TeamId = TeamId(0);
    const B: TeamId = TeamId(1);
    const C: TeamId = TeamId(2);

    #[test]
    fn by_default_a_team_is_its_own_friend_and_hostile_to_the_rest() {
        let teams = Teams::default();
        assert!(teams.is_friend(A, A) && !teams.may_attack(A, A));
        assert!(teams.may_attack(A, B) && teams.may_attack(B, A) && !teams.is_friend(A, B));
    }

    #[test]
    fn hostility_may_be_one_sided() {
        let mut teams = Teams::default();
        teams.set(A, C, Stance::Neutral);
        assert!(teams.may_attack(C, A));
        assert!(!teams.may_attack(A, C) && !teams.is_friend(A, C));
    }

    #[test]
    fn an_alliance_binds_only_its_two_teams() {
        let mut teams = Teams::default();
        teams.set_mutual(A, B, Stance::Friendly);
        teams.set_mutual(B, C, Stance::Friendly);
        assert!(teams.are_allies(A, B) && !teams.may_attack(B, A));
        assert!(teams.may_attack(A, C));
    }

    #[test]
    fn civilians_are_neither_friends_nor_targets_until_someone_turns_on_them() {
        let mut teams = Teams::default();
        teams.set_civilian(C, true);
        teams.set(B, C, Stance::Hostile);
        assert_eq!(teams.stance(A, C), Stance::Neutral);
        assert!(teams.may_attack(B, C));
        assert_eq!(teams.stance(C, B), Stance::Neutral);
    }
}
