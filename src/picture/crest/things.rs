//! Motifs of creatures, the landscape and tools. Each function gives one motif in all its arrangements.

use super::drawing::{Drawing, GAP, block, disc, line, ring, shape, symmetric};

/// Takanoha.
pub fn hawk_feathers() -> Vec<Drawing> {
    let bars = line("M-27 -18 L0 0 L27 -18", 6.0).at(&[(0.0, -38.0), (0.0, -20.0), (0.0, 46.0)]);
    let feather = symmetric("M0 -100 C22 -92 29 -74 29 -56 V46 Q28 68 5 76 V98 H0");
    let feather = feather.cut(bars).cut(line("M0 -78 V62", 5.0));
    vec![feather.clone().turned(-45.0).behind(feather.clone().turned(45.0)), feather.at(&[(-34.0, 0.0), (34.0, 0.0)])]
}

/// Ya.
pub fn arrows() -> Vec<Drawing> {
    let vane = shape("M8 -62 L32 -88 V22 L8 48").cut(line("M8 -14 L32 -40", GAP)).mirrored();
    let flights = vane.and(block(4.0, 80.0).moved(0.0, 8.0)).and(block(11.0, 10.0).moved(0.0, 72.0));
    let vanes = symmetric("M0 0 H5 V-24 L29 -48 V-96 L0 -70").cut(line("M0 -70 V-36", 6.0));
    let spokes = vanes.around(5);
    vec![flights.at(&[(-38.0, 0.0), (38.0, 0.0)]), spokes.behind(disc(0.0, 0.0, 12.0))]
}

/// Ōgi.
pub fn fan() -> Vec<Drawing> {
    let paper = symmetric("M0 -132 A132 132 0 0 1 101 -85 L43 -36 A56 56 0 0 0 0 -56");
    let ribs = line("M0 16 V-56", 7.0).fanned(&[-46.0, -23.0, 0.0, 23.0, 46.0]);
    let open = ribs.and(paper).cut(disc(0.0, -94.0, 25.0));
    vec![open.moved(0.0, 66.0)]
}

/// Zeni.
pub fn coins() -> Vec<Drawing> {
    let coin = disc(0.0, 0.0, 30.0).cut(block(11.0, 11.0));
    let six = coin.clone().at(&[(-65.0, 0.0), (0.0, 0.0), (65.0, 0.0)]).at(&[(0.0, -33.0), (0.0, 33.0)]);
    vec![six, coin.at(&[(0.0, -38.0), (-33.0, 19.0), (33.0, 19.0)])]
}

/// Tsuki.
pub fn moon() -> Vec<Drawing> {
    let crescent = shape("M-62 -78 A100 100 0 1 0 62 -78 A76 76 0 1 1 -62 -78");
    let rising = symmetric("M0 -94 A80 80 0 0 1 72 20 H0");
    let mist = line("M-40 20 H84", 17.0).and(line("M-76 45 H44", 17.0)).and(line("M-26 70 H50", 17.0));
    vec![crescent.and(disc(0.0, -44.0, 32.0)), rising.behind(mist)]
}

/// Yama.
pub fn mountain() -> Vec<Drawing> {
    let fuji =
        symmetric("M0 -66 L10 -74 H24 Q44 -4 96 36 H0").cut(line("M0 -18 L14 -32 L26 -16 L38 -32", GAP).mirrored());
    let ridge = symmetric("M0 -44 L74 22 L56 44 L0 -6");
    vec![
        fuji.behind(line("M-70 38 H16", 15.0)).and(line("M-30 64 H60", 15.0)),
        ridge.at(&[(0.0, -50.0), (0.0, 4.0)]).and(symmetric("M0 14 L50 60 L0 84")),
    ]
}

/// Nami.
pub fn waves() -> Vec<Drawing> {
    let breaker = "M-98 20 C-96 -50 -44 -96 14 -90 C50 -86 72 -62 70 -36 Q58 -52 44 -50 Q54 -36 46 -18 Q38 -36 22 -38 \
                   Q28 -26 18 -14 Q12 -34 -6 -28 C-36 -14 -24 40 30 42 Q70 42 98 18 A100 100 0 0 1 -98 20";
    let current = line("M10 -64 C-70 -62 -84 66 24 70", GAP);
    let swell = disc(0.0, 0.0, 50.0).cut(ring(33.0, 9.0)).cut(ring(13.0, 9.0));
    let rows = swell.clone().moved(0.0, -48.0).behind(swell.clone().at(&[(-50.0, 0.0), (50.0, 0.0)]));
    let spray = disc(82.0, -8.0, 10.0).and(disc(54.0, 12.0, 9.0));
    vec![shape(breaker).cut(current).and(spray), rows.behind(swell.moved(0.0, 48.0))]
}

/// Tsuru.
pub fn crane() -> Vec<Drawing> {
    let wings = symmetric("M0 100 A100 100 0 0 0 14 -99 C66 -66 68 16 0 34");
    let quills = line("M0 -62 Q-4 -82 -20 -97", 6.0).fanned(&[66.0, 88.0, 110.0, 132.0, 154.0]).mirrored();
    let neck =
        shape("M-24 50 C-26 8 16 -4 12 -28 Q8 -36 -4 -32 L-44 -24 L-12 -46 C0 -66 32 -58 32 -28 C32 0 14 16 24 50");
    vec![wings.cut(quills).and(neck)]
}

/// Chō.
pub fn butterfly() -> Vec<Drawing> {
    let fore = shape("M12 -8 C24 -46 56 -66 84 -56 C98 -34 84 -4 66 4 L12 4").cut(disc(60.0, -28.0, 12.0));
    let hind = shape("M12 12 H62 C82 30 74 54 58 60 L56 84 L42 66 C22 64 14 42 12 12").cut(disc(44.0, 35.0, 9.0));
    let feeler = line("M2 -34 Q6 -74 28 -84", 6.0);
    vec![fore.and(hind).and(feeler).mirrored().behind(symmetric("M0 -42 C14 -40 12 20 0 62"))]
}

/// Karigane.
pub fn wild_goose() -> Vec<Drawing> {
    let wings = symmetric("M0 -4 C30 -4 56 -26 66 -74 C108 -14 76 50 22 58 L34 90 L0 78");
    let quills = line("M30 24 Q58 16 74 -14", 6.0).mirrored();
    let head = shape("M-16 10 V-34 L-46 -48 L-18 -56 C-10 -78 22 -74 20 -46 L16 10").cut(disc(0.0, -52.0, 5.0));
    vec![wings.cut(quills).and(head)]
}

/// Torii.
pub fn shrine_gate() -> Vec<Drawing> {
    let lintel = symmetric("M0 -56 Q50 -56 86 -68 L78 -42 Q40 -34 0 -34");
    let posts = shape("M32 -40 H52 L62 82 H38").mirrored();
    vec![lintel.and(posts).and(block(74.0, 9.0).moved(0.0, -4.0)).and(block(8.0, 16.0).moved(0.0, -24.0))]
}

/// Genji-guruma.
pub fn wheel() -> Vec<Drawing> {
    let rim = ring(85.0, 30.0).cut(line("M0 -68 V-100", 6.0).turned(22.5).around(8));
    vec![rim.and(symmetric("M0 0 H5 L9 -74 H0").around(8)).behind(disc(0.0, 0.0, 24.0)).cut(disc(0.0, 0.0, 9.0))]
}

/// Ikari.
pub fn anchor() -> Vec<Drawing> {
    let arms = symmetric("M0 -60 H10 V52 Q46 56 60 22 L44 20 L84 -16 L92 38 L80 30 Q64 78 0 100");
    vec![arms.and(ring(19.0, 13.0).moved(0.0, -76.0)).and(line("M-36 -34 H36", 16.0))]
}

/// Kabuto.
pub fn helmet() -> Vec<Drawing> {
    let bowl = symmetric("M0 -22 C34 -22 52 0 54 26 L88 46 L70 72 L36 56 L0 68")
        .cut(line("M0 42 Q30 42 54 28", GAP).mirrored());
    let horns = symmetric("M0 4 C26 -8 22 -50 30 -94 L46 -76 L68 -74 C44 -44 58 16 0 28");
    vec![bowl.behind(horns)]
}

/// Fundō.
pub fn weight() -> Vec<Drawing> {
    vec![symmetric("M0 -100 A100 100 0 0 1 88 -47 C10 -66 10 66 88 47 A100 100 0 0 1 0 100")]
}

/// Igeta.
pub fn well_frame() -> Vec<Drawing> {
    let frame = block(84.0, 13.0).moved(0.0, -40.0).around(4);
    vec![frame.clone().turned(45.0), frame]
}
