//! What surrounds a motif, and gives a crest its outline.

use super::drawing::{Drawing, Tone, disc, hexagon, symmetric};

/// How many enclosures there are.
pub const ENCLOSURES: usize = 7;
/// How far out a crest's face reaches. The rest is a dark edge, which parts it from the land.
const FACE: f32 = 0.93;

/// The frame and the background of a motif, within the unit circle.
pub struct Enclosure {
    /// The whole crest, its dark edge included.
    pub outline: Drawing,
    /// The ground and any border, each shape inside the one before.
    pub face: Drawing,
    /// The radius that is left for the motif.
    pub room: f32,
}

impl Enclosure {
    /// With bands that start at shares of the outline's size.
    fn new(outline: Drawing, bands: &[(f32, Tone)], room: f32) -> Self {
        let band =
            |&(size, tone): &(f32, Tone)| outline.clone().scaled(size).0.into_iter().map(move |(path, _)| (path, tone));
        Self { face: Drawing(bands.iter().flat_map(band).collect()), outline, room }
    }
}

/// Yukiwa. Its face is drawn apart, since a smaller copy of the outline would leave the notches with no edge.
fn snow_ring() -> Enclosure {
    let lobes = |half| symmetric(half).around(6);
    let outline = lobes("M0 .1 L.45 -.74 Q.42 -.82 .43 -.86 C.36 -.97 .14 -.99 0 -.99");
    let face = lobes("M0 .1 L.42 -.67 Q.32 -.72 .35 -.84 C.28 -.91 .12 -.92 0 -.92");
    Enclosure { outline, face: Drawing(Vec::new()).cut(face), room: 0.71 }
}

/// Every enclosure.
pub fn all() -> [Enclosure; ENCLOSURES] {
    use Tone::{Figure, Ground};
    let circle = || disc(0.0, 0.0, 1.0);
    let cut_square = symmetric("M0 -.85 H.52 L.85 -.52 V.52 L.52 .85 H0");
    let lozenge = symmetric("M0 -1 Q.1 -1 .2 -.93 Q.64 -.64 .93 -.2 Q1.06 0 .93 .2 Q.64 .64 .2 .93 Q.1 1 0 1");
    [
        Enclosure::new(circle(), &[(FACE, Ground)], 0.83),
        Enclosure::new(hexagon(1.0), &[(FACE, Figure), (0.85, Ground)], 0.68),
        Enclosure::new(circle(), &[(FACE, Figure), (0.77, Ground)], 0.69),
        Enclosure::new(cut_square, &[(FACE, Ground)], 0.73),
        snow_ring(),
        Enclosure::new(lozenge, &[(FACE, Ground)], 0.71),
        Enclosure::new(circle(), &[(FACE, Ground), (0.88, Figure), (0.81, Ground)], 0.74),
    ]
}
