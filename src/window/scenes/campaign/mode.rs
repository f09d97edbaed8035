//! What the campaign screen is doing.

/// What the campaign screen is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// The playhead follows the wall clock.
    Playing,
    /// The show has been stopped in mid-motion.
    Frozen,
    /// One turn is shown at rest, with its attacker red and its defender blue.
    Paused,
    /// Play has stopped itself on a turn that the viewer asked to stop for.
    Stopped { turn: u32, reason: StopReason },
    /// The pointer is dragging the playhead along the timeline.
    Scrubbing,
    /// Play has reached the player's turn, and goes on once the order is given.
    AwaitingOrders,
    /// An attack has been declared while paused. The next update shows how it ends.
    Settling,
}

/// Why play stopped itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StopReason {
    PlayerFell,
    PlayerAttacked,
    FollowedTown,
}

impl StopReason {
    /// The key of its words.
    pub fn key(self) -> &'static str {
        match self {
            Self::PlayerFell => "pause-fallen",
            Self::PlayerAttacked => "pause-attacked",
            Self::FollowedTown => "pause-town",
        }
    }
}
