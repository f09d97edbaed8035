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

    /// With n targets, picks evenly among n + 1 choices. The last is to rest, and buy what troops it can.
    #[inline(always)]
    fn choose(&self, actor: RealmId) -> Command {
        let pick = |count: usize| self.roll(Purpose::Choice).random_range(0..=count as u32) as usize;
        let target = if self.state.all_hostile {
            let front = &self.state.fronts[actor.index()];
            front.get(pick(front.len())).copied()
        } else {
            self.state.targets().nth(pick(self.state.targets().count()))
        };
        match target {
            Some(target) => Command::Attack(target),
            None if self.state.realm(actor).money > 0 => Command::Recruit,
            None => Command::Idle,
        }
    }
}
