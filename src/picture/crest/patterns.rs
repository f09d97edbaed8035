//! Geometric motifs. Each function gives one motif in all its arrangements. Whatever is fourfold is also its own
//! mirror image, so that it cannot be taken for a swastika.

use super::drawing::{Drawing, GAP, block, disc, hexagon, line, rhombus, ring, shape, symmetric};

/// Tomoe.
pub fn commas() -> Vec<Drawing> {
    let third = shape("M-23 -66 C-2 -88 45 -94 77 -63 A100 100 0 0 1 57 82 C88 45 92 -10 62 -34 C50 -43 36 -52 32 -38");
    let half = shape("M-28 -73 C-5 -98 45 -100 75 -66 A100 100 0 0 1 30 95 C85 55 85 -20 56 -42 Q42 -52 39 -40");
    vec![third.and(disc(0.0, -42.0, 33.0)).around(3), half.and(disc(0.0, -45.0, 40.0)).around(2)]
}

/// Hishi.
pub fn diamonds() -> Vec<Drawing> {
    let quarters = rhombus(44.0, 33.0).at(&[(0.0, -41.0), (0.0, 41.0), (-55.0, 0.0), (55.0, 0.0)]);
    let tiers = rhombus(92.0, 44.0).moved(0.0, 30.0).behind(rhombus(72.0, 36.0).moved(0.0, -14.0));
    vec![quarters, tiers.behind(rhombus(52.0, 28.0).moved(0.0, -56.0))]
}

/// Uroko.
pub fn scales() -> Vec<Drawing> {
    vec![symmetric("M0 -50 L43 25 H0").at(&[(0.0, -50.0), (-43.0, 25.0), (43.0, 25.0)])]
}

/// Ichimonji ni mitsuboshi.
pub fn stars_and_bar() -> Vec<Drawing> {
    let stars = disc(0.0, 0.0, 33.0).at(&[(0.0, -8.0), (-37.0, 53.0), (37.0, 53.0)]);
    let both = stars.and(block(72.0, 13.0).moved(0.0, -62.0));
    vec![both.clone(), both.turned(180.0)]
}

/// Kuyō.
pub fn star_circle() -> Vec<Drawing> {
    vec![disc(0.0, -76.0, 24.0).around(8).and(disc(0.0, 0.0, 43.0))]
}

/// Kikkō.
pub fn tortoise_shell() -> Vec<Drawing> {
    let plate = hexagon(48.0).cut(hexagon(33.0)).and(hexagon(20.0));
    vec![plate.at(&[(0.0, -53.0), (-46.0, 26.5), (46.0, 26.5)])]
}

/// Jūmonji, with a star in each corner.
pub fn cross() -> Vec<Drawing> {
    let cross = block(17.0, 98.0).fanned(&[-45.0, 45.0]).and(disc(0.0, -70.0, 20.0).around(4));
    vec![cross.clone(), cross.turned(45.0)]
}

/// Wachigai.
pub fn linked_rings() -> Vec<Drawing> {
    let link = ring(56.0, 19.0);
    let crossing = line("M-20.2 -14 A56 56 0 0 1 29 -55.8", 19.0);
    let gap = shape("M-27 -39 A72.5 72.5 0 0 1 13 -69.4 L22.6 -37.8 A39.5 39.5 0 0 0 .7 -21.3");
    let pair = link.clone().moved(34.0, 0.0).behind(link.moved(-34.0, 0.0)).cut(gap).and(crossing);
    vec![pair, ring(50.0, 17.0).moved(0.0, -42.0).around(3)]
}

/// Yotsume.
pub fn four_eyes() -> Vec<Drawing> {
    let eyes = block(33.0, 33.0).cut(block(12.0, 12.0)).moved(38.0, 38.0).around(4);
    vec![eyes.clone().turned(45.0), eyes]
}

/// Hikiryō.
pub fn bars() -> Vec<Drawing> {
    let two = symmetric("M0 -54 H84 A100 100 0 0 1 99 -13 H0").around(2);
    let outer = symmetric("M0 -76 H65 A100 100 0 0 1 92 -39 H0").around(2);
    vec![two, outer.and(block(98.0, 18.0)).turned(90.0)]
}

/// Shippō.
pub fn seven_treasures() -> Vec<Drawing> {
    let lens = shape("M4 -100 A100 100 0 0 1 100 -4 A100 100 0 0 1 4 -100");
    vec![lens.around(4).and(rhombus(24.0, 24.0))]
}

/// Janome.
pub fn snake_eye() -> Vec<Drawing> {
    vec![ring(70.0, 60.0)]
}

/// Kuginuki.
pub fn nail_puller() -> Vec<Drawing> {
    vec![rhombus(100.0, 100.0).cut(rhombus(42.0, 42.0))]
}

/// Ryūgo.
pub fn hourglass_drum() -> Vec<Drawing> {
    vec![symmetric("M0 -80 H62 L10 0 L62 80 H0").behind(line("M-44 0 H44", GAP * 2.0))]
}

/// Ishidatami.
pub fn paving() -> Vec<Drawing> {
    let stone = block(25.0, 25.0);
    vec![stone.clone().moved(50.0, 50.0).around(4).and(stone)]
}
