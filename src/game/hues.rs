//! The realms' hues, and which of them look alike.

use std::sync::LazyLock;

use itertools::Itertools;

use super::Colour;

/// The hues of realms. Red and blue are not among them: those are the attacker's and the defender's.
/// Teams take them in this order, so the first few are far apart.
pub const HUES: [Colour; 16] = {
    let hex = [
        0xf4b183, 0x45b5b0, 0x8f6aa8, 0xb9e38a, 0xf7a8cf, 0x3c8a6c, 0xf0d264, 0xa58bd6, 0x86e0d2, 0xc8914f, 0xd9bdf7,
        0x5fae7b, 0xc583ab, 0xf3e6c0, 0x9aa84f, 0x9fb4bd,
    ];
    let mut hues = [Colour([0; 4]); 16];
    let mut place = 0;
    while place < hues.len() {
        hues[place] = Colour::hex(hex[place]);
        place += 1;
    }
    hues
};

/// How much lighter or darker than their shared hue allies are.
pub const SHADES: [f32; 6] = [0.0, 0.22, -0.14, 0.11, -0.07, 0.33];

/// The hues that look like one, itself included, as a bit for each.
pub(super) fn lookalikes(hue: u8) -> u32 {
    static TABLE: LazyLock<[u32; HUES.len()]> = LazyLock::new(|| {
        HUES.map(|one| HUES.iter().positions(|&other| one.is_like(other)).map(|place| 1 << place).sum())
    });
    TABLE.get(usize::from(hue)).copied().unwrap_or(0)
}

/// The hue that is nearest to a colour.
pub(super) fn nearest(colour: Colour) -> u8 {
    let distances = HUES.iter().map(|hue| hue.distance(colour));
    distances.position_min_by(f32::total_cmp).unwrap_or(0) as u8
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_hue_leaves_most_of_the_others_free_and_the_first_three_differ() {
        assert!((0..16).all(|hue| lookalikes(hue).count_ones() <= 6));
        assert_eq!([0, 1, 2].map(|hue| lookalikes(hue) & 0b111), [1, 2, 4]);
    }
}
