//! Borders, sea links and framing, on small maps with one difficulty each.

use proptest::prelude::*;
use serde_json::{Value, json};

use crate::map::handmade::{features, hokkaido, rectangle, squares};
use crate::map::{Map, MapOptions, Note, RegionId, Report};

fn load(shapes: impl IntoIterator<Item = Value>) -> (Map, Report) {
    let named = shapes.into_iter().enumerate().map(|(place, rings)| (json!({"name": format!("Place {place}")}), rings));
    features(named, &MapOptions::default()).unwrap()
}

fn borders(shapes: impl IntoIterator<Item = Value>) -> Vec<[u32; 2]> {
    load(shapes).0.land_borders().map(|pair| pair.map(|id| id.0)).collect()
}

#[test]
fn hokkaido_has_its_borders_its_people_and_three_sea_links() {
    let map = hokkaido();
    assert_eq!((map.regions().len(), map.land_borders().count()), (179, 445));
    assert_eq!(map.regions().iter().filter_map(|region| region.population).sum::<u64>(), 5_224_614);
    let links: Vec<_> = map
        .sea_links()
        .iter()
        .map(|link| link.regions.map(|id| map.region(id).name.english.clone().unwrap()))
        .collect();
    assert_eq!(links, [["Wakkanai", "Rishirifuji"], ["Okushiri", "Setana"], ["Rebun", "Rishiri"]]);
    assert!((map.region(RegionId(0)).area_km2.unwrap() - 1121.3).abs() < 5.0);
    assert!(map.ids().all(|id| map.region_at(map.region(id).centre) == Some(id)));
}

#[test]
fn a_shared_corner_is_no_border_but_the_map_is_still_joined() {
    assert_eq!(squares([(0, 0, 1), (1, 0, 1), (0, 1, 1), (1, 1, 1)]).land_borders().count(), 4);
    let diagonal = squares([(0, 0, 1), (1, 1, 1)]);
    assert_eq!((diagonal.land_borders().count(), diagonal.sea_links().len()), (0, 1));
}

#[test]
fn bricks_that_share_no_corners_still_share_borders() {
    let wall = [
        rectangle(0.0, 0.0, 3.0, 1.0),
        rectangle(0.1, 1.0, 0.9, 1.0),
        rectangle(1.0, 1.0, 1.0, 1.0),
        rectangle(2.0, 1.0, 5.0, 1.0),
    ];
    assert_eq!(borders(wall), [[0, 1], [0, 2], [0, 3], [1, 2], [2, 3]]);
}

#[test]
fn a_strait_in_a_clean_map_stays_a_strait() {
    assert_eq!(
        borders([rectangle(0.0, 0.0, 1.0, 1.0), rectangle(1.0, 0.0, 1.0, 1.0), rectangle(2.02, 0.0, 1.0, 0.5)]),
        [[0, 1]]
    );
}

#[test]
fn an_enclave_borders_its_host_whether_or_not_a_hole_is_cut_and_wherever_the_hole_is_listed() {
    let host = rectangle(0.0, 0.0, 3.0, 3.0);
    let enclave = rectangle(1.0, 1.0, 1.0, 1.0);
    for host in [json!([host[0], enclave[0]]), json!([enclave[0], host[0]]), host] {
        let map = load([enclave.clone(), host]).0;
        assert_eq!(map.land_borders().count(), 1);
        assert_eq!(map.ids().map(|id| map.region_at(map.region(id).centre)).next(), Some(Some(RegionId(0))));
    }
}

#[test]
fn a_city_under_its_own_districts_is_left_out() {
    let (map, report) =
        load([rectangle(0.0, 0.0, 1.0, 1.0), rectangle(0.0, 0.0, 2.0, 1.0), rectangle(1.0, 0.0, 1.0, 1.0)]);
    assert_eq!((map.regions().len(), map.land_borders().count()), (2, 1));
    assert!(report.notes.contains(&Note::Covered(vec!["Place 1".into()])));
}

#[test]
fn land_across_the_antimeridian_is_in_one_piece_cut_or_not() {
    let west = rectangle(176.0, -18.0, 2.0, 2.0);
    let uncut = json!([[[178, -18], [-178, -18], [-178, -16], [178, -16], [178, -18]]]);
    let cut = json!([rectangle(178.0, -18.0, 2.0, 2.0)[0], rectangle(-180.0, -18.0, 2.0, 2.0)[0]]);
    for east in [uncut, cut] {
        let map = load([west.clone(), east]).0;
        assert_eq!(map.land_borders().count(), 1);
        assert!((map.frame().size().x / map.frame().size().y - 2.87).abs() < 0.1);
    }
}

#[test]
fn degrees_give_true_areas_and_unnamed_units_give_none() {
    let area = |shape| load([shape]).0.regions()[0].area_km2;
    assert!((area(rectangle(10.0, 59.5, 1.0, 1.0)).unwrap() - 6216.0).abs() < 10.0);
    assert_eq!(area(rectangle(500_000.0, 4_000_000.0, 2000.0, 3000.0)), None);
    assert_eq!(area(rectangle(100.0, 100.0, 300.0, 300.0)), None);
}

#[test]
fn a_remote_island_does_not_shrink_the_main_land() {
    let (map, report) = load([rectangle(139.0, 35.0, 1.0, 1.0), rectangle(153.0, 24.0, 0.05, 0.05)]);
    assert!(report.notes.contains(&Note::IslandsDrawnCloser));
    assert!(map.regions()[0].drawn_area > 0.6 * map.frame().size().element_product());
    assert!(map.frame().contains(map.regions()[1].centre));
}

#[test]
fn a_giant_runs_off_the_frame_and_keeps_a_centre_within_it() {
    let towns = (0..25).map(|town| rectangle(f64::from(town % 5) * 1e4, f64::from(town / 5) * 1e4, 1e4, 1e4));
    let map = load(towns.chain([rectangle(5e4, 0.0, 4e5, 5e4)])).0;
    assert!(map.frame().size().x < 1.5 * map.frame().size().y);
    for id in map.ids() {
        let centre = map.region(id).centre;
        assert!(map.frame().contains(centre) && map.region_at(centre) == Some(id), "{id:?}");
    }
}

proptest! {
    #![proptest_config(crate::seeded(64))]

    #[test]
    fn a_grid_keeps_exactly_its_borders_however_its_corners_are_nudged(
        nudges in proptest::collection::vec(-1.0..1.0_f64, 128),
        size in prop_oneof![Just(1e-12), Just(1e-4), Just(0.01)],
        gap in prop_oneof![Just(0.0), Just(1.0)],
    ) {
        let mut nudges = nudges.into_iter().map(|nudge| nudge * size);
        let cells = itertools::iproduct!(0..4, 0..4).map(|(x, y)| {
            let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(|(across, up)| {
                [(x, across), (y, up)].map(|(cell, side)| f64::from(cell) + side * (0.5 - gap * size) + nudges.next().unwrap())
            });
            json!([corners])
        });
        let found = borders(cells.collect::<Vec<_>>());
        prop_assert_eq!(found.len(), 24);
        prop_assert!(found.iter().all(|[one, other]| matches!(other - one, 1 | 4)));
    }

    #[test]
    fn any_scribble_gives_a_sound_map_or_an_error(
        shapes in proptest::collection::vec(proptest::collection::vec(proptest::collection::vec((-4..5, -3..4), 0..7), 1..3), 1..6),
        scale in prop_oneof![Just(1e-9), Just(1.0), Just(30.0), Just(45.0), Just(1e11)],
    ) {
        let scaled = |rings: Vec<Vec<(i32, i32)>>| rings.into_iter().map(|ring| ring.into_iter().map(|(x, y)| [f64::from(x) * scale, f64::from(y) * scale.min(30.0)]).collect()).collect::<Vec<Vec<_>>>();
        let loaded = features(shapes.into_iter().map(|rings| (json!({}), json!(scaled(rings)))), &MapOptions::default());
        prop_assert!(loaded.ok().is_none_or(|(map, _)| map.is_sound()));
    }
}
