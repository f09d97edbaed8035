//! Every map format, as it is really published, through the real binary.

mod program;

use std::io::{Cursor, Read, Write};

use program::Folder;
use serde_json::Value;

const TOWNS: [&str; 6] = ["Ashby", "Brill", "Corfe", "Dunn", "Elmet", "Frome"];
/// Each of these holds the six towns, in two rows of three.
const SAMPLES: [&str; 16] = [
    "array.json",
    "esri.json",
    "lines.geojson",
    "lists.geojson",
    "nan.geojson",
    "wrapped.js",
    "m.csv",
    "m.fgb",
    "m.geojson.gz",
    "m.kml",
    "m.kmz",
    "m.svg",
    "nested.zip",
    "drawn.svg",
    "feet.fgb",
    "layers.gpkg.gz",
];
/// The square kilometres in a tenth of a degree each way, at New York.
const TENTH_OF_A_DEGREE: f64 = 93.78;
/// The square kilometres between 23° north and 23° south.
const TROPICS: f64 = 198_540_000.0;

fn sample(name: &str) -> Vec<u8> {
    std::fs::read(format!("tests/formats/{name}")).unwrap()
}

fn text(name: &str) -> String {
    String::from_utf8(sample(name)).unwrap()
}

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::default());
    packer.write_all(bytes).and_then(|()| packer.finish()).unwrap()
}

fn with(name: &str, contents: impl AsRef<[u8]>) -> Folder {
    let folder = Folder::new();
    folder.write(name, contents);
    folder
}

fn inspect(name: &str, contents: impl AsRef<[u8]>) -> Value {
    with(name, contents).json(&format!("inspect {name}"))
}

fn refusal(name: &str, contents: impl AsRef<[u8]>) -> String {
    let (code, complaint) = with(name, contents).failure(&format!("inspect {name}"));
    assert_eq!(code, 1, "{complaint}");
    complaint
}

/// The small files with one awkward trait each.
fn awkward() -> Folder {
    let folder = Folder::new();
    for file in std::fs::read_dir("tests/formats/awkward").unwrap().map(Result::unwrap) {
        std::fs::copy(file.path(), folder.path("").join(file.file_name())).unwrap();
    }
    folder
}

fn names(map: &Value) -> Vec<&str> {
    let mut names: Vec<&str> =
        map["regions"].as_array().unwrap().iter().map(|one| one["name"].as_str().unwrap()).collect();
    names.sort_unstable();
    names
}

fn region<'a>(map: &'a Value, name: &str) -> &'a Value {
    map["regions"].as_array().unwrap().iter().find(|region| region["name"] == name).expect(name)
}

#[track_caller]
fn assert_towns(map: &Value, case: &str) {
    assert_eq!((names(map), &map["land_borders"]), (TOWNS.into(), &7.into()), "{case}");
}

#[track_caller]
fn assert_area(map: &Value, name: &str, expected: f64) {
    let area = &region(map, name)["area_km2"];
    assert!(area.as_f64().is_some_and(|area| (area / expected - 1.0).abs() < 0.005), "{name} has {area}");
}

/// A GeoPackage with nine halls, six towns in feet with heights, and one county.
fn geopackage() -> (Folder, rusqlite::Connection) {
    let mut bytes = Vec::new();
    flate2::read::GzDecoder::new(&sample("layers.gpkg.gz")[..]).read_to_end(&mut bytes).unwrap();
    let folder = with("map.gpkg", bytes);
    let database = rusqlite::Connection::open(folder.path("map.gpkg")).unwrap();
    (folder, database)
}

#[test]
fn every_format_opens_alone_under_a_false_name_in_a_folder_and_in_a_zip() {
    let litter: [(&str, &[u8]); 2] = [("about.json", b"{\"year\": 2020}"), ("people.csv", b"name,people\nAshby,1")];
    for name in SAMPLES {
        let bytes = sample(name);
        let folder = with(name, &bytes);
        folder.write(litter[0].0, litter[0].1);
        assert_towns(&folder.json(&format!("inspect {name}")), name);
        assert_towns(&folder.json("inspect ."), name);
        assert_towns(&inspect("download.json", &bytes), name);
        assert_towns(&inspect("map.zip", zip(&[litter[0], litter[1], (name, &bytes)])), name);
    }
}

#[test]
fn json_opens_however_it_is_wrapped() {
    let (lines, list) = (text("lines.geojson"), text("array.json"));
    let collection = |members: &str| format!(r#"{{"type": "FeatureCollection", {members} "features": {list}}}"#);
    let loose = collection("").replace("\"name\"", "name").replace('"', "'").replace("}}]", "}},]");
    let variants = [
        lines.lines().flat_map(|line| ["\u{1e}", line, "\r\n"]).collect(),
        lines.replace("\"name\"", "\"rain\": -Infinity, \"name\""),
        collection(r#""transform": "simplified", "arcs": 5, "objects": [], "geometryType": 1,"#),
        collection("").replace("\"properties\"", r#""coordinates": {"lat": 1}, "geometries": null, "properties""#),
        format!("[{}]", collection("")),
        format!("// x = {{\nmaps[\"towns\"] = {};\nshow(maps);", collection("")),
        format!("callback({});", collection("")),
        format!("/* Towns */ export default {loose};"),
    ];
    for variant in variants {
        assert_towns(&inspect("map.json", &variant), &variant);
    }
    assert!(refusal("map.json", lines.replace("\"Corfe\"", "Corfe")).contains("line 3"));
    assert!(refusal("map.js", format!("var map = {{coordinates: {}", "[".repeat(200_000))).contains("line 1"));
}

#[test]
fn esri_json_gives_its_system_and_says_when_it_is_partial() {
    let map = inspect(
        "map.json",
        r#"{"spatialReference": {"wkid": 102718, "latestWkid": 2263}, "exceededTransferLimit": true,
        "transform": {"originPosition": "upperLeft", "scale": [10, 10, 0, 0], "translate": [984250, 200000, 0, 0]},
        "features": [{"attributes": {"name": "Mile"}, "geometry": {"rings": [[[0,0],[528,0],[0,528],[-528,0]]]}}]}"#,
    );
    assert_area(&map, "Mile", 2.59);
    assert!(map["notes"].to_string().contains("held some records back"));
}

#[test]
fn one_cells_type_does_not_change_the_others() {
    let map = text("awkward/null.geojson");
    for map in [map.clone(), map.replace("\"987\"", "987")] {
        assert_eq!(region(&inspect("map.json", map), "Bonn")["population"], 331_885);
    }
}

#[test]
fn kml_gives_its_polygons_and_its_data_wherever_they_are_and_in_any_encoding() {
    let kml = text("folders.kml");
    let latin = |kml: &str| encoding_rs::WINDOWS_1252.encode(kml).0.into_owned();
    let utf_16 = format!("\u{feff}{kml}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [kml.clone().into_bytes(), latin(&kml.replace("UTF-8", "ISO-8859-1")), latin(&kml), utf_16] {
        let map = inspect("map.kml", bytes);
        assert_eq!((names(&map), &map["land_borders"]), (vec!["Ashby", "Brill", "Côte"], &2.into()));
        assert_eq!(["Ashby", "Brill", "Côte"].map(|name| region(&map, name)["population"].clone()), [100, 200, 300]);
    }
    assert_eq!(names(&with("map.kml", &kml).json("inspect map.kml --where folder=South")), ["Ashby", "Brill"]);
    assert!(refusal("map.kml", kml.replace("12,45", "12;45")).contains("KML is wrong at line 20"));
    assert!(refusal("map.kml", kml.replace("</k:kml>", "")).contains("KML is wrong"));
    assert!(refusal("map.kml", format!("<kml>{}", "<Folder>".repeat(100_000))).contains("KML is wrong"));
}

#[test]
fn a_geopackage_plays_its_largest_layer_of_polygons_and_offers_the_others() {
    let (folder, _) = geopackage();
    let map = folder.json("inspect map.gpkg");
    assert_eq!((&map["layer"], &region(&map, "Brill")["population"]), (&"towns".into(), &200.into()));
    assert_area(&map, "Ashby", TENTH_OF_A_DEGREE);
    folder.write("both.zip", zip(&[("map.gpkg", &folder.read("map.gpkg")), ("other.kml", &sample("m.kml"))]));
    for file in ["map.gpkg", "both.zip"] {
        assert_eq!(names(&folder.json(&format!("inspect {file} --layer county"))).len(), 1);
        assert!(folder.failure(&format!("inspect {file} --layer countie")).1.contains("“county”"));
    }
    assert_eq!(folder.json("inspect both.zip --layer other")["format"], "KML");
}

#[test]
fn a_geopackage_is_read_with_its_write_ahead_log_and_nothing_is_left_beside_it() {
    let (folder, database) = geopackage();
    database.execute_batch("PRAGMA journal_mode = WAL; UPDATE towns SET population = 7 WHERE name = 'Dunn'").unwrap();
    assert_eq!(region(&folder.json("inspect map.gpkg"), "Dunn")["population"], 7);
    drop(database);
    assert_eq!(region(&folder.json("inspect map.gpkg"), "Dunn")["population"], 7);
    assert_eq!(folder.list(""), ["map.gpkg"]);
}

#[test]
fn a_geopackage_may_have_curves_and_empty_shapes_but_no_endless_view() {
    let (folder, database) = geopackage();
    let head = |kind: u32, count: u32| [[1].as_slice(), &kind.to_le_bytes(), &count.to_le_bytes()].concat();
    let geometry = |parts: &[Vec<u8>]| [b"GP\0\x01\0\0\0\0".to_vec(), parts.concat()].concat();
    let across = [9e5, 2e5, 9e5 + 10_560.0, 2e5, 9e5, 2e5].map(f64::to_le_bytes).concat();
    let circle = geometry(&[head(10, 1), head(8, 3), across]);
    let insert = "INSERT INTO towns (name, geom) VALUES ('Round', ?), ('Empty', ?), ('Null', NULL)";
    database.execute(insert, [circle, geometry(&[head(6, 0)])]).unwrap();
    assert_area(&folder.json("inspect map.gpkg"), "Round", 2.59 * std::f64::consts::PI);

    let endless = "WITH RECURSIVE r(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM r) SELECT n AS geom FROM r WHERE n < 0";
    database.execute_batch(&format!("DROP TABLE county; CREATE VIEW county AS {endless}")).unwrap();
    assert!(folder.failure("inspect map.gpkg --layer county").1.contains("GeoPackage"));
}

#[test]
fn a_csv_opens_with_any_separator_title_heading_or_dialect_of_wkt() {
    let csv = text("m.csv");
    let unquoted =
        |separator| csv.replace(",\"", separator).replace(",WKT", &format!("{separator}形")).replace('"', "");
    let variants = [
        unquoted("\t").into_bytes(),
        encoding_rs::SHIFT_JIS.encode(&format!("町の境界の一覧;\r\n\r\n{}", unquoted(";"))).0.into_owned(),
        csv.replace("POLYGON(", "SRID=4326;MultiPolygon ((").replace("))", ")))").into_bytes(),
        csv.replace(", ", " 0,").replace("))", " 0))").into_bytes(),
        csv.replace("WKT\n", "WKT\nAshby,POINT (1 2)\nBrill,\n").into_bytes(),
    ];
    for variant in variants {
        assert_towns(&inspect("map.csv", &variant), &String::from_utf8_lossy(&variant));
    }
    let mile = "name,shape\nMile,\"SRID=2263;POLYGON((984250 0,989530 0,989530 5280,984250 5280,984250 0))\"";
    assert_area(&inspect("map.csv", mile), "Mile", 2.59);
    assert!(refusal("map.csv", csv.replace("12 45))", "12")).contains("CSV is wrong at line 4"));
    assert!(refusal("map.csv", "name,WKT\nAshby,POINT (1 2)").contains("no polygons"));
}

#[test]
fn an_svg_points_down_has_no_areas_and_cannot_multiply_itself() {
    let map = inspect("map.svgz", gzip(&sample("drawn.svg")));
    assert_towns(&map, "svgz");
    assert!(region(&map, "Ashby")["area_km2"].is_null());
    let folder = with("map.svg", sample("m.svg"));
    let picture = |options: &str| {
        folder.text(&format!("render map.svg --seed 1 -o map.png {options}"));
        folder.read("map.png")
    };
    assert!(picture("") == picture("--flip-y") && picture("") != picture("--flip-y=false"));
    let endless = r##"<svg><defs><g id="a"><use href="#a"/><use href="#a"/></g></defs><use href="#a"/></svg>"##;
    assert!(refusal("map.svg", endless).contains("far more data"));
    assert!(refusal("map.svg", r#"<svg><path d="M0 0A1e200 1e200 0 1 1 1e199 0z"/></svg>"#).contains("line 1"));
}

#[test]
fn archives_share_one_allowance_and_one_depth() {
    let nested = |depth, bytes| (0..depth).fold(bytes, |inner: Vec<u8>, _| zip(&[("inner.zip", &inner)]));
    assert_towns(&inspect("map.zip", nested(3, sample("m.kmz"))), "four deep");
    assert!(refusal("map.zip", nested(4, sample("m.kmz"))).contains("too deep"));
    let filler = gzip(&vec![0; 1 << 20]);
    assert!(refusal("map.gz", filler.repeat(70)).contains("far more data"));
    let part = gzip(&[b"<html>".as_slice(), &vec![b' '; 1 << 20]].concat()).repeat(40);
    assert!(refusal("map.zip", zip(&[("a.json.gz", &part), ("b.json.gz", &part)])).contains("far more data"));
}

#[test]
fn areas_are_true_in_feet_mercator_and_compound_systems_and_null_in_unknown_ones() {
    let folder = awkward();
    for file in ["ny-2263+5703.shp", "ny-2263.geojson", "ny-3395.shp", "ny-3857-arcgis.geojson"] {
        assert_area(&folder.json(&format!("inspect {file}")), "West", TENTH_OF_A_DEGREE);
    }
    assert_area(&inspect("map.fgb", sample("feet.fgb")), "Ashby", TENTH_OF_A_DEGREE);
    let feet = text("awkward/ny-2263.geojson");
    for unknown in [feet.replace("\"crs\"", "\"note\""), feet.replace("\"crs\"", "\"hc-transform\": {}, \"crs\"")] {
        assert!(region(&inspect("map.json", unknown), "West")["area_km2"].is_null());
    }
}

#[test]
fn a_bow_tie_plays_a_speck_is_named_and_a_long_edge_goes_the_long_way() {
    let folder = awkward();
    let knot = folder.json("inspect bow-tie.geojson");
    assert_area(&knot, "Knot", region(&knot, "Ashby")["area_km2"].as_f64().unwrap() / 2.0);
    assert!(folder.json("inspect dot.geojson")["notes"].to_string().contains("Speck"));
    let bands = text("awkward/bands.geojson");
    for (bands, share) in [(bands.clone(), 1.0), (bands.replace("180", "100"), 100.0 / 180.0)] {
        let map = inspect("map.json", bands);
        assert_area(&map, "Tropics", TROPICS * share);
        assert_eq!(map["land_borders"], 2);
    }
}

#[test]
fn a_padded_index_gives_the_order_and_a_wide_field_shifts_nothing() {
    let folder = awkward();
    assert_area(&folder.json("inspect shuffled-padded-shx.shp"), "Small", 79.66);
    assert_towns(&folder.json("inspect m.shp"), "wide field");
}

#[test]
fn a_declared_encoding_is_used_unless_the_text_shows_it_to_be_false() {
    let folder = awkward();
    let has = |file: &str, name| names(&folder.json(&format!("inspect {file}.shp"))).contains(&name);
    assert!(has("croatia", "Međimurje") && has("germany850", "Köln") && has("1252-said-utf8", "Åsvik"));
    assert!(folder.json("inspect 1252-said-utf8.shp")["notes"].to_string().contains(".cpg"));
    let mut western = folder.read("1252-said-utf8.dbf");
    western[29] = 2;
    folder.write("1252-said-utf8.dbf", western);
    folder.write("germany850.cpg", "");
    assert!(has("germany850", "Köln") && has("1252-said-utf8", "Åsvik"));
}

#[test]
fn a_refusal_names_the_formats_or_the_backslashes() {
    let complaint = refusal("page.html", "<html></html>");
    for format in ["Esri JSON", "KMZ", "GeoPackage", "FlatGeobuf", "WKT", "SVG", "gzip"] {
        assert!(complaint.contains(format), "{complaint}");
    }
    assert_eq!(Folder::new().failure(r"inspect maps\towns.zip").1.contains("backslashes"), !cfg!(windows));
}

#[test]
fn a_map_in_grads_has_the_areas_of_the_same_map_in_degrees() {
    let map = |code: u32, [west, south, east, north]: [f64; 4]| {
        let ring = [[west, south], [east, south], [east, north], [west, north]];
        let feature = serde_json::json!({"properties": {"name": "Ashby"}, "geometry": {"type": "Polygon", "coordinates": [ring]}});
        let crs = serde_json::json!({"properties": {"name": format!("EPSG:{code}")}});
        inspect("m.json", serde_json::json!({"crs": crs, "features": [feature]}).to_string())
    };
    let in_degrees = map(4326, [0.0, 45.0, 0.9, 45.9])["regions"][0]["area_km2"].as_f64().unwrap();
    assert_area(&map(4807, [0.0, 50.0, 1.0, 51.0]), "Ashby", in_degrees);
}

#[test]
fn a_gzipped_map_is_titled_without_either_extension() {
    assert!(with("m.geojson.gz", sample("m.geojson.gz")).text("inspect m.geojson.gz").starts_with("m: "));
}

#[test]
fn inspect_gives_each_regions_realm_and_counts_unclaimed_outlines() {
    let folder = Folder::new();
    folder.write_map("m.json", &["Ashby", "Brill", ""]);
    let map = inspect("m.json", String::from_utf8(folder.read("m.json")).unwrap().replace(r#""code":3,"#, ""));
    assert_eq!((&region(&map, "Brill")["realm"], &map["unclaimed"]), (&"2".into(), &1.into()));
}
