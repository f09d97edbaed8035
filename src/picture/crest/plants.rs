//! Motifs of flowers and leaves. Each function gives one motif in all its arrangements.

use super::drawing::{Drawing, GAP, disc, line, shape, symmetric};

/// A narrow leaf that grows up from the origin.
fn blade() -> Drawing {
    symmetric("M0 -10 C24 -35 24 -68 0 -100")
}

/// Ume.
pub fn plum() -> Vec<Drawing> {
    let stamens = line("M0 0 V-40", 6.0).and(disc(0.0, -44.0, 9.0)).around(5);
    let flower = disc(0.0, -60.0, 40.0).around(5).and(disc(0.0, 0.0, 40.0));
    let swords = symmetric("M0 -10 L9 -36 L0 -48").turned(36.0);
    vec![
        flower.cut(line("M0 0 V80", 5.0).around(5)).cut(stamens).behind(disc(0.0, 0.0, 13.0)),
        disc(0.0, -67.0, 33.0).and(swords).around(5).behind(disc(0.0, 0.0, 15.0)),
    ]
}

/// Sakura.
pub fn cherry() -> Vec<Drawing> {
    let petal = symmetric("M0 -8 L27 -45 C40 -66 32 -88 15 -100 L0 -82");
    vec![petal.cut(symmetric("M0 -10 L6 -48 L0 -56")).around(5).behind(disc(0.0, 0.0, 11.0))]
}

/// Kikyō.
pub fn bellflower() -> Vec<Drawing> {
    let petal = symmetric("M0 -6 L39 -60 C34 -82 12 -84 0 -102").cut(symmetric("M0 -20 L6 -44 L0 -64"));
    vec![petal.around(5).behind(disc(0.0, 0.0, 14.0))]
}

/// Kiku, with far fewer petals than the imperial seal's sixteen.
pub fn chrysanthemum() -> Vec<Drawing> {
    let petal = symmetric("M0 -12 L20 -74 C26 -106 0 -100 0 -100");
    let half = petal.fanned(&[-72.0, -36.0, 0.0, 36.0, 72.0]).behind(disc(0.0, -6.0, 19.0));
    let stream = line("M-88 16 Q-44 0 0 22 T88 22", 15.0).and(line("M-72 48 Q-36 33 0 52 T70 52", 15.0));
    vec![half.behind(stream).and(line("M-42 77 Q-20 70 0 81 T36 82", 14.0))]
}

/// Kiri.
pub fn paulownia() -> Vec<Drawing> {
    let leaf = symmetric("M0 0 C22 2 38 18 36 44 L27 44 Q30 60 20 72 L13 68 Q10 84 0 94");
    let leaf = leaf.cut(line("M0 20 V66", 6.0));
    let buds = line("M0 0 V-40", 7.0).and(disc(0.0, -50.0, 11.0)).and(disc(14.0, -28.0, 10.0).mirrored());
    let side = buds.clone().turned(16.0).moved(46.0, -18.0).and(leaf.clone().turned(-62.0).moved(8.0, 4.0));
    let middle = buds.moved(0.0, -38.0).and(line("M0 -40 V-8", 7.0)).and(disc(14.0, -42.0, 10.0).mirrored());
    vec![side.mirrored().and(middle).behind(leaf.moved(0.0, 6.0))]
}

/// Aoi.
pub fn hollyhock() -> Vec<Drawing> {
    let veins = line("M0 -74 V-30", 6.0).and(line("M0 -70 Q20 -72 32 -58", 6.0).mirrored());
    let leaf = symmetric("M0 -5 C14 -18 66 -32 62 -64 C58 -94 18 -108 0 -86").cut(veins);
    let stalk = line("M0 20 V92", 11.0).and(line("M0 86 Q14 46 52 40", 9.0).mirrored());
    let upright = leaf.clone().turned(180.0).moved(0.0, -100.0);
    let pair = upright.clone().scaled(0.62).moved(0.0, 14.0).turned(62.0).moved(44.0, 46.0).mirrored();
    vec![leaf.around(3), stalk.and(line("M0 20 V-16", 11.0)).and(pair).and(upright)]
}

/// Kashiwa.
pub fn oak() -> Vec<Drawing> {
    let outline = "M0 -3 L17 -14 Q38 -22 31 -37 Q56 -48 39 -64 Q48 -88 21 -86 Q12 -100 0 -102";
    let veins = line("M0 -20 V-84", 6.0).and(line("M-17 -14 L0 0 L17 -14", 5.0).at(&[(0.0, -38.0), (0.0, -60.0)]));
    let leaf = symmetric(outline).cut(veins);
    vec![leaf.clone().around(3), leaf.and(line("M0 -8 V2", 7.0)).moved(0.0, 48.0)]
}

/// Ichō.
pub fn ginkgo() -> Vec<Drawing> {
    let leaf = symmetric("M0 100 H6 C4 40 30 20 96 4 C100 -46 60 -90 12 -92 L0 -40");
    vec![leaf.cut(line("M14 4 Q24 -24 46 -52", GAP).mirrored())]
}

/// Sasa-rindō.
pub fn gentian() -> Vec<Drawing> {
    let leaves = blade().cut(line("M0 -36 V-72", 4.0)).fanned(&[100.0, 140.0, 180.0, 220.0, 260.0]);
    let flower = symmetric("M0 -10 Q15 -30 13 -58 L25 -80 L9 -76 L0 -94").fanned(&[-46.0, 0.0, 46.0]);
    vec![leaves.and(flower).moved(0.0, -4.0)]
}

/// Sagari-fuji.
pub fn wisteria() -> Vec<Drawing> {
    let blossom = symmetric("M0 19 C8 12 27 8 27 -6 C27 -20 8 -18 0 -9").turned(-90.0);
    let sprays = [(56.0, 1.0), (84.0, 1.05), (112.0, 1.0), (138.0, 0.9), (162.0, 0.72)]
        .map(|(angle, size)| blossom.clone().scaled(size).moved(0.0, -70.0).turned(angle).mirrored());
    let leaves =
        blade().scaled(0.9).moved(0.0, -6.0).turned(180.0).and(blade().scaled(0.56).fanned(&[-62.0, 0.0, 62.0]));
    vec![sprays.into_iter().fold(leaves.scaled(0.85).moved(0.0, -52.0), Drawing::and)]
}

/// Katabami.
pub fn wood_sorrel() -> Vec<Drawing> {
    let heart = symmetric("M0 -10 C16 -30 48 -46 44 -76 C40 -102 8 -102 0 -78");
    let sword = symmetric("M0 14 L5 40 L15 78 L0 102");
    vec![heart.clone().and(sword).around(3).behind(disc(0.0, 0.0, 11.0)), heart.around(4).turned(45.0)]
}

/// Matsu.
pub fn pine() -> Vec<Drawing> {
    let crown = symmetric("M0 -24 C12 -24 18 -18 20 -12 C32 -18 42 -10 43 -2 C62 -2 64 18 46 18 H0");
    let trunk = shape("M-8 -60 H8 V50 Q10 76 36 88 H-36 Q-10 76 -8 50");
    let tiers = crown.clone().moved(0.0, -70.0).and(crown.clone().moved(-34.0, -22.0)).and(crown.moved(34.0, 26.0));
    vec![trunk.and(tiers)]
}

/// Sasa.
pub fn bamboo() -> Vec<Drawing> {
    let joint = symmetric("M0 -26 H24 Q12 0 24 26 H0").at(&[(0.0, -60.0), (0.0, 0.0), (0.0, 60.0)]);
    let spray = blade().scaled(0.76).fanned(&[38.0, 84.0, 130.0]).moved(22.0, -4.0);
    vec![joint.and(spray.mirrored())]
}

/// Omodaka.
pub fn water_plantain() -> Vec<Drawing> {
    let leaf = symmetric("M0 -102 C34 -64 56 0 46 86 C28 68 10 44 0 20");
    let veins = line("M0 -66 V-4 Q20 16 30 44", 6.0).mirrored();
    let buds = disc(76.0, 22.0, 14.0).and(disc(76.0, -14.0, 14.0)).and(disc(60.0, -48.0, 14.0));
    vec![leaf.cut(veins).behind(line("M0 46 V96", 9.0)).and(buds.mirrored())]
}

/// Hyōtan.
pub fn gourd() -> Vec<Drawing> {
    let body = symmetric("M0 -100 H9 Q8 -86 14 -80 C42 -66 36 -38 22 -24 Q18 -16 26 -10 C76 18 66 96 0 96");
    let gourd = body.cut(line("M-22 -18 Q0 -10 22 -18", GAP));
    vec![gourd.clone().turned(30.0), gourd.turned(-10.0).moved(54.0, -12.0).mirrored()]
}

/// Hanabishi.
pub fn diamond_flower() -> Vec<Drawing> {
    let petal = symmetric("M0 -8 L30 -38 C44 -54 34 -70 20 -68 C20 -84 8 -88 0 -102");
    vec![petal.cut(line("M0 -24 V-50", GAP)).around(4).behind(disc(0.0, 0.0, 12.0))]
}
