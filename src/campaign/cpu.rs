//! What a realm does when nobody commands it.

use rand::RngExt;

use super::dice::Purpose;
use super::{Campaign, Command, Phase, RealmId};

impl Campaign {
    /// The CPU's next command, unless the campaign is over.
    #[inline(always)]
    pub fn cpu_command(&self) -> Option<Command> {
        match self.state.phase {
            Phase::Between => Some(Command::Begin),
            Phase::Choosing(actor) => Some(self.choose(actor)),
            Phase::Fighting(_) => Some(Command::Roll),
            Phase::Over => None,
        }
    }

    /// With n realms to attack, picks evenly among n + 1 choices, and then among that realm's regions
    /// along the border. The last choice is to rest, and buy what troops it can.
    #[inline(always)]
    fn choose(&self, actor: RealmId) -> Command {
        let state = &self.state;
        let mut dice = self.roll(Purpose::Choice);
        let mut pick = |count: usize| dice.random_range(0..count as u32) as usize;
        let front = state.fronts.of(actor);
        let rivals = state.fronts.rivals(actor);
        let mut enemies = rivals.iter().filter(|contact| state.may_attack(actor, state.owner(contact.region)));
        let chosen = if state.all_hostile {
            rivals.get(pick(rivals.len() + 1))
        } else {
            enemies.nth(pick(enemies.clone().count() + 1))
        };
        match chosen {
            Some(first) if state.takes_whole_realms() => Command::Attack(first.region),
            Some(first) => {
                let defender = state.owner(first.region);
                let mut border = front.iter().filter(|contact| state.owner(contact.region) == defender);
                Command::Attack(border.nth(pick(border.clone().count())).unwrap_or(first).region)
            }
            None if state.realm(actor).money > 0 => Command::Recruit,
            None => Command::Idle,
        }
    }
}
