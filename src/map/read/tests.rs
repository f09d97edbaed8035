//! Small files of each kind, sound and damaged.

use std::io::{Cursor, Read, Write};

use proptest::prelude::*;
use zip::write::SimpleFileOptions;

use crate::language::{Language, Phrase};
use crate::map::{Map, MapOptions, Report, handmade};

type Files = Vec<(&'static str, Vec<u8>)>;

fn square(x: f64, side: f64) -> Vec<[f64; 2]> {
    let low = 1.5 - side / 2.0;
    vec![[x, low], [x, low + side], [x + side, low + side], [x + side, low], [x, low]]
}

/// A `.shp` of one shape type. A record with no rings is null, and padded.
fn shp(kind: u32, records: &[Vec<Vec<[f64; 2]>>]) -> Vec<u8> {
    let mut file = [9994_u32.to_be_bytes().as_slice(), &[0; 96]].concat();
    for (number, rings) in (1_u32..).zip(records) {
        let points = rings.concat();
        let mut record = [(if rings.is_empty() { 0 } else { kind }).to_le_bytes().as_slice(), &[0; 32]].concat();
        let starts = (0..rings.len()).map(|ring| rings[..ring].concat().len());
        record.extend(
            [rings.len(), points.len()].into_iter().chain(starts).flat_map(|count| (count as u32).to_le_bytes()),
        );
        record.extend(points.concat().into_iter().flat_map(f64::to_le_bytes));
        record.extend(vec![0; if kind > 10 { 16 + 8 * points.len() } else { 0 }]);
        file.extend([number.to_be_bytes().as_slice(), &(record.len() as u32 / 2).to_be_bytes(), &record].concat());
    }
    let words = file.len() as u32 / 2;
    file[24..28].copy_from_slice(&words.to_be_bytes());
    file
}

/// A `.dbf` in Shift_JIS with no date, a wrong language byte and a date column full of nonsense.
fn dbf(rows: &[(bool, &str, &str)]) -> Vec<u8> {
    let padded = |text: &str, width, filler| {
        encoding_rs::SHIFT_JIS
            .encode(text)
            .0
            .iter()
            .copied()
            .chain(std::iter::repeat(filler))
            .take(width)
            .collect::<Vec<_>>()
    };
    let mut file =
        [[3, 0, 0, 0].as_slice(), &(rows.len() as u32).to_le_bytes(), &[129, 0, 41, 0], &[0; 17], &[0x57, 0, 0]]
            .concat();
    for (name, kind, width) in [("市町村名", b'C', 20), ("人口", b'F', 12), ("DAY", b'D', 8)] {
        file.extend([padded(name, 11, 0), vec![kind, 0, 0, 0, 0, width], vec![0; 15]].concat());
    }
    file.push(0x0d);
    for &(is_deleted, name, people) in rows {
        file.extend(
            [
                vec![if is_deleted { b'*' } else { b' ' }],
                padded(name, 20, b' '),
                padded(people, 12, b' '),
                padded("99999999", 8, b' '),
            ]
            .concat(),
        );
    }
    file
}

/// Two towns, with a deleted row and a null shape between them. The first lists its hole first, wound like land.
fn shapefile(kind: u32) -> Files {
    let shapes = [vec![square(1.0, 1.0), square(0.0, 3.0)], vec![square(20.0, 3.0)], vec![], vec![square(3.0, 3.0)]];
    let rows =
        [(false, "札幌市", "126146099.0"), (true, "消えた町", "5"), (false, "住所不定", "6"), (false, "小樽市", "7")];
    vec![("towns.SHP", shp(kind, &shapes)), ("Towns.dbf", dbf(&rows))]
}

fn zipped(files: Files) -> Files {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        for (name, bytes) in [(format!("__MACOSX/map/._{name}"), vec![0; 4096]), (format!("map/{name}"), bytes)] {
            zip.start_file(name, SimpleFileOptions::default()).unwrap();
            zip.write_all(&bytes).unwrap();
        }
    }
    vec![("map.zip", zip.finish().unwrap().into_inner())]
}

const GEOJSON: &str = r#"{"features": [
  {"geometry": {"coordinates": [[[0,0,9],[3,0,9],[3,3,null],[0,3,9]], [[1,1],[2,1],[2,2],[1,2]]], "type": "Polygon"}, "properties": {"name": "札幌市", "pop": "126,146,099"}},
  {"geometry": null, "properties": null},
  {"geometry": {"type": "GeometryCollection", "geometries": [{"type": "LineString", "coordinates": [[0,0],[9,0],[9,9]]},
    {"type": "MultiPolygon", "coordinates": [[[[3,0],[6,0],[6,3],[3,3],[3,0]]]]}]}, "properties": {"pop": "7", "name": "小樽市"}}
], "type": "FeatureCollection"}"#;

const TOPOJSON: &str = r#"{"type": "Topology", "transform": {"scale": [0.5, 0.5], "translate": [0, 0]},
  "arcs": [[[6,0],[0,6]], [[6,6],[-6,0],[0,-6],[6,0]], [[6,0],[6,0],[0,6],[-6,0]], [[2,2],[2,0],[0,2],[-2,0],[0,-2]]],
  "objects": {"land": {"type": "Polygon", "arcs": [[1, 2]]}, "towns": {"type": "GeometryCollection", "geometries": [
    {"type": "Polygon", "arcs": [[0, 1], [3]], "properties": {"name": "札幌市", "pop": 126146099}}, {"type": null},
    {"type": "MultiPolygon", "arcs": [[[2, -1]]], "properties": {"name": "小樽市", "pop": 7}}]}}}"#;

fn json(text: &str) -> Files {
    vec![("towns.json", text.into())]
}

fn load(files: Files) -> Result<(Map, Report), String> {
    handmade::bytes(files, &MapOptions::default()).map_err(|fault| fault.phrase(Language::English))
}

fn samples() -> Vec<Files> {
    vec![
        shapefile(5),
        shapefile(15),
        shapefile(25),
        zipped(shapefile(5)),
        json(GEOJSON),
        json(&format!("\u{feff}{GEOJSON}")),
        zipped(json(GEOJSON)),
        json(TOPOJSON),
    ]
}

#[test]
fn every_format_gives_the_same_two_towns() {
    for (sample, files) in samples().into_iter().enumerate() {
        let (map, _) = load(files).unwrap();
        let towns: Vec<_> =
            map.regions().iter().map(|town| (town.name.given.as_str(), town.population.unwrap())).collect();
        assert_eq!(towns, [("札幌市", 126_146_099), ("小樽市", 7)], "sample {sample}");
        assert_eq!(map.land_borders().count(), 1, "sample {sample}");
        assert!(
            (map.regions()[0].drawn_area / map.regions()[1].drawn_area - 8.0 / 9.0).abs() < 0.01,
            "sample {sample}"
        );
    }
}

#[test]
fn a_sound_index_gives_the_order_and_a_stale_one_is_ignored() {
    let files = [vec![square(0.0, 1.0)], vec![square(1.0, 3.0)]];
    let with_index = |entries: [u32; 4]| {
        let shx = [[0; 24].as_slice(), &58_u32.to_be_bytes(), &[0; 72], entries.map(u32::to_be_bytes).as_flattened()]
            .concat();
        let (map, _) = load(vec![
            ("a.shp", shp(5, &files)),
            ("a.shx", shx),
            ("a.dbf", dbf(&[(false, "札幌市", "1"), (false, "小樽市", "2")])),
        ])
        .unwrap();
        map.regions()[0].drawn_area < map.regions()[1].drawn_area
    };
    assert_eq!([[50, 64, 118, 64], [118, 64, 50, 64], [70, 9, 50, 64]].map(with_index), [true, false, true]);
}

#[test]
fn a_named_encoding_overrules_a_cpg_which_overrules_the_detector() {
    let with_cpg = [shapefile(5), vec![("towns.cpg", b"ANSI 1252".into())]].concat();
    assert_eq!(load(with_cpg.clone()).unwrap().1.encoding, "windows-1252");
    let options = MapOptions { encoding: Some("cp932".into()), ..MapOptions::default() };
    assert_eq!(handmade::bytes(with_cpg, &options).unwrap().1.name_column.unwrap(), "市町村名");
}

#[test]
fn another_layer_can_be_chosen() {
    let layer = |files, name: &str| {
        handmade::bytes(files, &MapOptions { layer: Some(name.into()), ..MapOptions::default() })
            .map(|(map, _)| map.regions().len())
    };
    assert_eq!(layer(json(TOPOJSON), "LAND").unwrap(), 1);
    let one = br#"{"type": "Polygon", "coordinates": [[[0,0],[1,0],[1,1]]]}"#;
    assert_eq!(layer(zipped([shapefile(5), vec![("one.geojson", one.into())]].concat()), "one").unwrap(), 1);
    assert!(layer(json(TOPOJSON), "town").unwrap_err().phrase(Language::English).contains("Did you mean “towns”?"));
}

#[test]
fn a_bad_file_names_its_cause() {
    let spoilt = |part: usize, spoil: fn(&mut Vec<u8>)| {
        let mut files = shapefile(5);
        spoil(&mut files[part].1);
        files
    };
    let cases = [
        (spoilt(0, |shp| shp.truncate(400)), ".shp file is cut short or damaged at record 2"),
        (spoilt(0, |shp| shp[148..152].fill(0x7f)), ".shp file is cut short or damaged at record 1"),
        (spoilt(0, |shp| shp[160..168].fill(0xff)), "record 1 has a coordinate that is NaN"),
        (spoilt(0, |shp| shp[3] = 0), "does not begin as one should"),
        (spoilt(1, |dbf| dbf[4..8].fill(0xff)), ".dbf file is cut short or damaged at record 5"),
        (spoilt(1, |dbf| dbf[4] = 3), "4 shapes but the .dbf has 3 rows"),
        (shapefile(3), "no polygons"),
        (shapefile(5)[..1].to_vec(), "towns.dbf is missing"),
        (json(&GEOJSON.replace("[6,0]", "[6]")), "line 5, column 56"),
        (json(&GEOJSON.replace("[6,0]", &format!("{}{}", "[".repeat(99_999), "]".repeat(99_999)))), "recursion limit"),
        (json(&TOPOJSON.replace("[3]]", "[4]]")), "shape 1 uses an arc that is not in the file"),
        (json(&TOPOJSON.replace("[3]]", &format!("[{}3]]", "3,".repeat(30_000)))), "far more data"),
        (json("<html>"), "no map is in it"),
        (vec![("map.zip", zipped(shapefile(5))[0].1[..200].to_vec())], "the zip is damaged"),
        (zipped(vec![("zeros.json", vec![0; 70 << 20])]), "far more data"),
    ];
    for (files, cause) in cases {
        let error = load(files).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
#[cfg(feature = "window")]
fn a_cancelled_load_stops() {
    let progress = crate::map::Progress::default();
    progress.cancel();
    assert!(matches!(
        crate::map::load("japan", &MapOptions::default(), &progress).unwrap_err().fault,
        crate::map::Fault::Cancelled
    ));
}

proptest! {
    #![proptest_config(crate::seeded(1024))]

    #[test]
    fn any_damage_gives_a_sound_map_or_an_error(sample in 0..8_usize, part: usize, edits: [(usize, u8); 2], kept in prop_oneof![4 => Just(usize::MAX), 1 => 0..900_usize]) {
        static SAMPLES: std::sync::LazyLock<Vec<Files>> = std::sync::LazyLock::new(samples);
        let mut files = SAMPLES[sample].clone();
        let part = part % files.len();
        let bytes = &mut files[part].1;
        for (place, byte) in edits {
            let place = place % bytes.len();
            bytes[place] = byte;
        }
        bytes.truncate(kept);
        prop_assert!(load(files).ok().is_none_or(|(map, _)| map.is_sound()));
    }
}

/// The samples of the formats that are one file, unpacked so that damage reaches their readers.
fn single_files() -> Vec<Vec<u8>> {
    let files = walkdir::WalkDir::new("tests/formats").max_depth(1).sort_by_file_name().into_iter().flatten();
    let unpacked = files.filter(|file| file.file_type().is_file()).map(|file| {
        let bytes = std::fs::read(file.path()).unwrap();
        let mut inside = Vec::new();
        flate2::read::GzDecoder::new(&bytes[..]).read_to_end(&mut inside).map_or(bytes.clone(), |_| inside)
    });
    unpacked.collect()
}

/// Overwrites some bytes, with any byte or with another of the same file's.
fn mutate(bytes: &mut [u8], edits: &[(usize, usize, Option<u8>)]) {
    for &(place, source, byte) in edits {
        bytes[place % bytes.len()] = byte.unwrap_or(bytes[source % bytes.len()]);
    }
}

proptest! {
    #![proptest_config(crate::seeded(4096))]

    #[test]
    fn any_damage_to_a_single_file_gives_a_sound_map_or_an_error(
        sample: usize,
        edits in proptest::collection::vec(any::<(usize, usize, Option<u8>)>(), 1..6),
        kept in prop_oneof![4 => Just(usize::MAX), 1 => 0..2500_usize],
    ) {
        static SAMPLES: std::sync::LazyLock<Vec<Vec<u8>>> = std::sync::LazyLock::new(single_files);
        let mut bytes = SAMPLES[sample % SAMPLES.len()].clone();
        mutate(&mut bytes, &edits);
        bytes.truncate(kept);
        prop_assert!(load(vec![("map", bytes)]).ok().is_none_or(|(map, _)| map.is_sound()));
    }

    #[test]
    fn any_damage_to_a_prj_gives_a_finite_area_or_none(
        edits in proptest::collection::vec(any::<(usize, usize, Option<u8>)>(), 1..4),
    ) {
        let mut prj = include_bytes!("../../../tests/formats/awkward/ny-2263+5703.prj").to_vec();
        mutate(&mut prj, &edits);
        let files = vec![("a.shp", shp(5, &[vec![square(1e6, 3e4)]])), ("a.dbf", dbf(&[(false, "札幌市", "1")])), ("a.prj", prj)];
        prop_assert!(load(files).unwrap().0.regions()[0].area_km2.is_none_or(f64::is_finite));
    }
}
