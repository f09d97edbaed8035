//! The colours of everything but realms.

use crate::game::Colour;

/// The open sea.
pub const SEA: Colour = Colour::hex(0x0e1a2b);
/// The sea along a coast.
pub const SHALLOWS: Colour = Colour::hex(0x1b3150);
/// Land that is no region's.
pub const UNCLAIMED: Colour = Colour::hex(0x3b4658);
/// The land under a flag is not painted, so a flag fades into the sea.
pub const UNDER_FLAGS: Colour = Colour([0; 4]);
/// The lines that part flags from each other and from the sea.
pub const FLAG_EDGE: Colour = Colour::hex(0xdfe6f0);
/// Panels and cards.
pub const PANEL: Colour = Colour::hex(0x17243a);
/// Buttons, and the ground of a chart.
pub const RAISED: Colour = Colour::hex(0x24375a);
/// Borders, and the halo around labels.
pub const LINE: Colour = Colour::hex(0x0c1524);
/// Text.
pub const TEXT: Colour = Colour::hex(0xf2f5fa);
/// Text that matters less.
pub const MUTED: Colour = Colour::hex(0x93a3ba);
/// News, and whatever the viewer has chosen.
pub const GOLD: Colour = Colour::hex(0xf5c451);
/// A pact, and a truce.
pub const PACT: Colour = Colour::hex(0x7df0b0);
/// The edge of the front that a beat is about, which is the brightest thing on the map.
pub const FRONT: Colour = Colour::hex(0xfff6d6);
/// The actor.
pub const ATTACKER: Colour = Colour::hex(0xe5383b);
/// The defender.
pub const DEFENDER: Colour = Colour::hex(0x2f6bff);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nobody_can_take_a_realm_for_the_attacker_or_the_defender() {
        assert!(!ATTACKER.is_like(DEFENDER));
        for hue in crate::game::HUES {
            assert!(!hue.is_like(ATTACKER) && !hue.is_like(DEFENDER), "{hue:?}");
        }
    }
}
