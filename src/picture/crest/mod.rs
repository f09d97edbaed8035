//! A crest for every realm, in the manner of Japanese family crests: a motif in one of its arrangements, inside an
//! enclosure, light on dark or dark on light.

mod drawing;
mod enclosure;
mod motifs;
mod patterns;
mod plants;
#[cfg(test)]
mod tests;
mod things;

use std::sync::{LazyLock, OnceLock};

use palette::{FromColor, Oklch, Srgb};
use rand::{Rng, SeedableRng};
use rand_xoshiro::SplitMix64;
use tiny_skia::Path;

use self::drawing::{Drawing, Tone};
use self::enclosure::{ENCLOSURES, Enclosure};
use self::motifs::MOTIFS;
use crate::game::Colour;

/// For ids that end in a digit, and for the rest. Each was chosen from millions so that neighbours on the bundled maps
/// have unlike crests.
const SEEDS: [u64; 2] = [5_701_031, 2_946_520];
/// No motif has more arrangements than this. Of two, the first is the commoner.
const ARRANGEMENTS: u64 = 3;
/// The lightness in Oklch of a crest's dark colour, and the most chroma that it has.
const DARK: [f32; 2] = [0.34, 0.075];
/// The same for its light colour.
const LIGHT: [f32; 2] = [0.94, 0.045];

/// A realm's generated emblem.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Crest {
    motif: u8,
    /// A place among the motif's arrangements, counting on from the first after the last.
    arrangement: u8,
    enclosure: u8,
    is_dark_on_light: bool,
}

/// A number for an id. Ids that differ only in their last two digits are as far apart as those digits are.
fn number(id: &str, seeds: [u64; 2]) -> u64 {
    let digits = id.bytes().rev().take(2).take_while(u8::is_ascii_digit).count();
    let (stem, digits) = id.as_bytes().split_at(id.len() - digits);
    let seed = seeds[usize::from(digits.is_empty())];
    let hash = stem.iter().fold(seed, |hash, &byte| SplitMix64::seed_from_u64(hash ^ u64::from(byte)).next_u64());
    (hash >> 1) + digits.iter().fold(0, |number, digit| number * 10 + u64::from(digit - b'0'))
}

/// A colour's hue at another lightness.
fn toned(Colour([red, green, blue, _]): Colour, [lightness, most_chroma]: [f32; 2]) -> Colour {
    let own = Oklch::from_color(Srgb::new(red, green, blue).into_format::<f32>());
    let toned = Srgb::from_color(Oklch::new(lightness, own.chroma.min(most_chroma), own.hue));
    Colour::opaque(toned.into_format::<u8>().into())
}

impl Crest {
    /// The crest of the realm with an id. It is the same on every machine and in every release.
    pub fn of(id: &str) -> Self {
        Self::numbered(number(id, SEEDS))
    }

    /// The counts of motifs, arrangements, enclosures and tones share no factor. So consecutive codes, which are often
    /// neighbours', differ in motif, enclosure and tone, and every combination is as likely as any other.
    fn numbered(number: u64) -> Self {
        Self {
            motif: (number % MOTIFS.len() as u64) as u8,
            arrangement: (number % ARRANGEMENTS) as u8,
            enclosure: (number % ENCLOSURES as u64) as u8,
            is_dark_on_light: number % 2 == 1,
        }
    }

    /// Its paths for a realm whose land has a colour, from the bottom up, to be filled by the non-zero rule. They lie
    /// within the unit circle, with y down. Every crest has a dark and a light colour, so it shows on any ground.
    pub fn layers(self, colour: Colour) -> Vec<(Path, Colour)> {
        static ALL_ENCLOSURES: LazyLock<[Enclosure; ENCLOSURES]> = LazyLock::new(enclosure::all);
        let Enclosure { outline, face, room } = &ALL_ENCLOSURES[usize::from(self.enclosure)];
        let [dark, light] = [DARK, LIGHT].map(|tone| toned(colour, tone));
        let [figure, ground] = if self.is_dark_on_light { [dark, light] } else { [light, dark] };
        let coloured = |(path, tone)| (path, if tone == Tone::Figure { figure } else { ground });
        let mut layers: Vec<_> = outline.0.iter().map(|(path, _)| (path.clone(), dark)).collect();
        layers.extend(face.0.iter().cloned().map(coloured));
        // A band in the colour of the one around it would not show.
        layers.dedup_by_key(|(_, colour)| *colour);
        layers.extend(self.drawing().clone().scaled(*room).0.into_iter().map(coloured));
        layers
    }

    /// Its motif as it is arranged, as large as the unit circle.
    fn drawing(self) -> &'static Drawing {
        static DRAWN: [OnceLock<Vec<Drawing>>; MOTIFS.len()] = [const { OnceLock::new() }; MOTIFS.len()];
        let motif = usize::from(self.motif);
        let arrangements = DRAWN[motif].get_or_init(|| MOTIFS[motif]().into_iter().map(Drawing::fitted).collect());
        &arrangements[usize::from(self.arrangement) % arrangements.len()]
    }
}
