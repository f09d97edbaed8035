//! What a key, a button or a menu row asks of the campaign screen.

/// A way to move through time, or a tool to open.
#[derive(Clone, Copy)]
pub enum ScreenAction {
    Back,
    Forward,
    Start,
    Latest,
    Round,
    Event,
    Follow,
    Command,
    Meddle,
    Refight,
    Hide,
    Recentre,
    Export,
    Save,
}
