//! Columns, grouping, names and populations, on small tables.

use serde_json::{Value, json};

use crate::language::{Language, Phrase};
use crate::map::handmade::{features, rectangle};
use crate::map::{Fault, Map, MapOptions, Note, PopulationNote, PopulationSource, Report};

/// A row of squares in Kanagawa, with these properties.
fn try_load(rows: Value, options: &MapOptions) -> Result<(Map, Report), Fault> {
    let rows = rows.as_array().unwrap().iter().zip(0..);
    features(
        rows.map(|(row, place)| (row.clone(), rectangle(139.0 + f64::from(place) / 8.0, 35.0, 0.125, 0.125))),
        options,
    )
}

fn load(rows: Value) -> (Map, Report) {
    try_load(rows, &MapOptions::default()).unwrap()
}

fn listed(map: &Map) -> Vec<(&str, &str, Option<u64>)> {
    map.regions().iter().map(|region| (region.id.as_str(), region.name.given.as_str(), region.population)).collect()
}

fn people(map: &Map) -> Vec<u64> {
    map.regions().iter().map(|region| region.population.unwrap()).collect()
}

#[test]
fn columns_are_found_by_their_contents_when_headers_say_nothing() {
    let (map, report) = load(json!([
        {"FID": 1, "A1": "Umbria", "A2": "X01", "A3": "Perugia", "AREA": 1.5, "POP_RANK": 2, "POP_2010": 9, "POP_2020": 60},
        {"FID": 2, "A1": "Umbria", "A2": "X01", "A3": "Perugia", "AREA": 0.5, "POP_RANK": 2, "POP_2010": 8, "POP_2020": 5},
        {"FID": 3, "A1": "Umbria", "A2": "X02", "A3": "Terni", "AREA": 2.5, "POP_RANK": 3, "POP_2010": 7, "POP_2020": -99},
    ]));
    assert_eq!(listed(&map), [("X01", "Perugia", Some(65)), ("X02", "Terni", Some(0))]);
    assert_eq!(report.population, PopulationSource::Column("POP_2020".into()));
}

#[test]
fn a_total_repeated_on_every_piece_is_counted_once() {
    let piece = |code, name, people| json!({"code": code, "name": name, "population": people});
    assert_eq!(
        people(&load(json!([piece(1, "Aa", 70), piece(1, "Aa", 70), piece(2, "Bb", 5), piece(2, "Bb", 5)])).0),
        [70, 5]
    );
    assert_eq!(
        people(&load(json!([piece(1, "Aa", 70), piece(1, "Aa", 0), piece(2, "Bb", 5), piece(2, "Bb", 5)])).0),
        [70, 10]
    );
}

#[test]
fn namesakes_stay_apart_and_placeholder_codes_merge_nothing() {
    let row = |code, name, state| json!({"code": code, "name": name, "state": state});
    let (map, report) = load(json!([
        row("A1", "Salem", "Oregon"),
        row("B1", "Salem", "Ohio"),
        row("C1", "Bend", "Oregon"),
        row("-99", "Kent", "Ohio"),
        row("-99", "Kent", "Ohio")
    ]));
    let names: Vec<_> = listed(&map).into_iter().map(|(_, name, _)| name).collect();
    assert_eq!(names, ["Salem (Oregon)", "Salem (Ohio)", "Bend", "Kent (near Bend)", "Kent (5)"]);
    assert!(report.notes.contains(&Note::Population(PopulationNote::StartEqual)) && !map.has_populations());
}

#[test]
fn with_no_codes_namesakes_merge_only_where_they_lie_together() {
    let names = ["Aa", "Aa", "Bb", "Cc", "Dd", "Ee", "Bb"];
    assert_eq!(load(names.map(|name| json!({"name": name})).into()).0.regions().len(), 6);
}

fn kanagawa() -> Value {
    let row = |code, city, name| json!({"N03_003": city, "N03_004": name, "N03_007": code});
    json!([
        row("14151", "相模原市", "緑区"),
        row("14152", "相模原市", "中央区"),
        row("14153", "相模原市", "南区"),
        row("14207", "", "茅ヶ崎市")
    ])
}

#[test]
fn municipality_codes_bring_the_census_and_wards_share_or_merge() {
    let (map, report) = load(kanagawa());
    assert_eq!(people(&map), [241_831, 241_831, 241_831, 242_389]);
    assert!(
        report.notes.contains(&Note::Population(PopulationNote::Census))
            && report.notes.contains(&Note::Population(PopulationNote::Wards(3)))
    );
    let merged = try_load(kanagawa(), &MapOptions { merge_wards: true, ..MapOptions::default() }).unwrap().0;
    assert_eq!(listed(&merged), [("14150", "相模原市", Some(725_493)), ("14207", "茅ヶ崎市", Some(242_389))]);
}

#[test]
fn five_digit_codes_elsewhere_do_not_bring_japans_census() {
    let counties = [("01101", "Montgomery"), ("01103", "Morgan")].into_iter().zip([-87.0, -86.0]);
    let counties =
        counties.map(|((code, name), x)| (json!({"GEOID": code, "NAME": name}), rectangle(x, 32.0, 1.0, 1.0)));
    assert!(!features(counties, &MapOptions::default()).unwrap().0.has_populations());
}

#[test]
fn a_filter_takes_loose_spellings_and_suggests_for_a_slip() {
    let only = |filter: &str| {
        try_load(kanagawa(), &MapOptions { filters: vec![filter.parse().unwrap()], ..MapOptions::default() })
    };
    assert_eq!(people(&only("n03_004=茅ケ崎、南区").unwrap().0), [241_831, 242_389]);
    assert!(only("N03_04=x").unwrap_err().phrase(Language::English).contains("Did you mean “N03_004”?"));
}

fn joined(table: &[u8]) -> Result<(Map, Report), String> {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, table).unwrap();
    let town = |code, name| json!({"code": code, "name": name});
    let towns = json!([town("01100", "札幌市"), town("01202", "函館市"), town("01203", "小樽市")]);
    try_load(towns, &MapOptions { population: Some(file.path().into()), ..MapOptions::default() })
        .map_err(|fault| fault.phrase(Language::English))
}

#[test]
fn a_table_joins_however_a_spreadsheet_saved_it() {
    let tables = [
        "code,population\n01100,1973395\n01202,251084\n01203,706",
        "\u{feff}Census 2020;;\r\n\r\nNo;Code;Einwohner\r\n1;1100;1.973.395\r\n;;\r\n2;1202;251.084\r\n3;1203;706\r\nSource: someone;;",
        "団体コード,世帯数,人口,男\n010006,9,\"5,224,614\",1\n011002,9,\"1,973,395\",1\n012025,9,\"251,084\",1\n012033,9,706,1",
        "11002\t1973395\r12025\t251084\r12033\t706",
        "市町村,2020\n小樽,706\n札幌　市,1973395\n函館市,251084",
    ];
    let (japanese, ..) = encoding_rs::SHIFT_JIS.encode(tables[4]);
    for table in tables.map(str::as_bytes).into_iter().chain([&*japanese]) {
        assert_eq!(
            joined(table).map(|(map, _)| people(&map)),
            Ok(vec![1_973_395, 251_084, 706]),
            "{}",
            String::from_utf8_lossy(table)
        );
    }
}

#[test]
fn a_table_may_use_any_of_the_maps_codes() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "Country,2020\nKOR,52\nJPN,126").unwrap();
    let countries =
        json!([{"name": "Japan", "iso_a2": "JP", "iso_a3": "JPN"}, {"name": "Korea", "iso_a2": "KR", "iso_a3": "KOR"}]);
    let options = MapOptions { population: Some(file.path().into()), ..MapOptions::default() };
    assert_eq!(
        listed(&try_load(countries, &options).unwrap().0),
        [("JP", "Japan", Some(126)), ("KR", "Korea", Some(52))]
    );
}

#[test]
fn unmatched_rows_and_regions_are_listed_and_such_regions_get_the_median() {
    let (map, report) = joined("name,pop\n札幌市,100\n\n函館市,300\n江戸,7".as_bytes()).unwrap();
    assert_eq!(people(&map), [100, 300, 200]);
    assert!(report.notes.contains(&Note::Population(PopulationNote::UnmatchedRows(vec!["江戸 [5]".into()]))));
    assert!(report.notes.contains(&Note::Population(PopulationNote::GivenMedian(vec!["小樽市".into()]))));
}

#[test]
fn an_ambiguous_table_names_the_cause() {
    assert!(joined(b"code,a,b\n1100,1,2\n1202,3,4").unwrap_err().contains("could be any of: a, b"));
    assert!(joined(b"code,pop\n1100,1\n1100,2").unwrap_err().contains("rows 2 and 3 give 札幌市 different"));
    assert!(joined(b"code,pop\n9,1").unwrap_err().contains("01100, 札幌市"));
}

/// Squares in rows of `across`, `step` apart: with a step of 1 they touch.
fn grid(rows: impl IntoIterator<Item = Value>, across: u32, step: f64) -> (Map, Report) {
    let place = |i: u32| rectangle(f64::from(i % across) * step, f64::from(i / across) * step, 1.0, 1.0);
    features(rows.into_iter().zip((0..).map(place)), &MapOptions::default()).unwrap()
}

fn names(map: &Map) -> Vec<&str> {
    map.regions().iter().map(|region| region.name.given.as_str()).collect()
}

#[test]
fn a_parents_code_or_name_merges_nothing() {
    let zone = |i: usize| ["Northside", "Southside"][i / 3];
    let wards = |i: usize| json!({"WARD_NO": 6 - i, "ZONE_NAME": zone(i), "ZONE_CODE": 51 + i / 3});
    for step in [1.0, 1.5] {
        assert_eq!(names(&grid((0..6).map(wards), 3, step).0)[..2], ["Ward 6", "Ward 5"]);
    }
    let only_the_parent = |i| json!({"OBJECTID": i, "ZONE_NAME": zone(i), "ZONE_CODE": 51 + i / 3});
    assert_eq!(names(&grid((0..6).map(only_the_parent), 3, 1.0).0)[2..4], ["#3 (Northside)", "#4 (Southside)"]);
}

#[test]
fn a_constant_merges_nothing() {
    let (map, report) = grid((0..4).map(|_| json!({"ID_THEME": "01", "LEVEL": "Census area"})), 2, 2.0);
    assert_eq!((map.regions().len(), report.id_column, report.name_column), (4, None, None));
}

#[test]
fn a_code_that_each_parent_uses_afresh_merges_nothing() {
    let tracts = [("001", "9501"), ("001", "9502"), ("001", "9503"), ("003", "9501"), ("003", "9504")];
    let tract = |(county, tract)| json!({"TRACT_CODE": tract, "NAME": tract, "GEOID": format!("20{county}{tract}")});
    assert_eq!(grid(tracts.map(tract), 5, 1.0).1.id_column.as_deref(), Some("GEOID"));
}

#[test]
fn an_officer_neither_names_nor_merges_regions() {
    for heading in ["councillor_name", "NAME"] {
        let wards = ["Mr. Olo Tarn", "Mr. Olo Tarn", "Ms. Ivy Quill"].map(|officer| json!({heading: officer}));
        assert_eq!(names(&grid(wards, 3, 1.0).0), ["#1", "#2", "#3"]);
    }
}

#[test]
fn islands_with_one_code_merge_whatever_numbers_their_rows() {
    let piece = |(i, name): (usize, &str)| json!({"ROW_ID": 200 + i, "code": &name[..2], "name": name});
    let pieces = ["AAston", "AAston", "AAston", "BBrill", "BBrill"].into_iter().enumerate().map(piece);
    assert_eq!(names(&grid(pieces, 5, 2.0).0), ["AAston", "BBrill"]);
}

#[test]
fn a_record_that_is_there_twice_counts_once() {
    let town = |name, x| (json!({"code": name, "name": name, "pop": 5}), rectangle(x, 0.0, 1.0, 1.0));
    let map = features([town("Aa", 0.0), town("Aa", 0.0), town("Bb", 1.0)], &MapOptions::default()).unwrap().0;
    let [one, other] = [0, 1].map(|place| map.regions()[place].area_km2.unwrap());
    assert!((one / other - 1.0).abs() < 0.01 && people(&map) == [5, 5], "{one} and {other}");
}

#[test]
fn land_with_no_name_and_no_code_is_drawn_and_does_not_play() {
    let (map, report) = grid([json!("Aston"), json!(null), json!("Brill")].map(|name| json!({"name": name})), 3, 1.0);
    assert_eq!((names(&map), map.unclaimed().len()), (vec!["Aston", "Brill"], 1));
    assert!(report.notes.contains(&Note::Unclaimed(1)) && map.land_borders().count() == 0);
    assert_eq!(grid([json!({}), json!({})], 2, 1.0).0.regions().len(), 2);
}

#[test]
fn names_come_from_the_column_in_the_viewers_language() {
    let tables = [
        (["ADM2_TH", "ADM2_EN"], [["บ้านเหนือ", "Ashby"], ["บ้านใต้", "Brill"]], ["Brill", "Brill"]),
        (["ward_ja", "ward_en"], [["青石町", "Ashby"], ["白河村", "Brill"]], ["Brill", "白河村"]),
        (["NAME_1", "NL_NAME_1"], [["Aichi", "愛知県"], ["Akita", "秋田県"]], ["Akita", "秋田県"]),
        (["TOWNNAME", "TOWNENG"], [["成功鎮", "Chenggong"], ["佳冬鄉", "Jiadong"]], ["Jiadong", "佳冬鄉"]),
    ];
    for ([one, other], rows, shown) in tables {
        let map = grid(rows.map(|[first, second]| json!({one: first, other: second})), 2, 1.0).0;
        assert_eq!(Language::ALL.map(|language| map.regions()[1].name.get(language)), shown);
    }
}

#[test]
fn american_namesakes_go_by_their_states() {
    let counties = [("20067", "Grant"), ("20093", "Kearny"), ("31099", "Kearney"), ("53025", "Grant")];
    let map = grid(counties.map(|(code, name)| json!({"id": code, "name": name})), 4, 1.0).0;
    assert_eq!(names(&map), ["Grant (Kansas)", "Kearny", "Kearney", "Grant (Washington)"]);
}

#[test]
fn namesakes_with_only_numbers_go_by_their_neighbours() {
    let towns = ["Neustadt", "Aach", "Bonn", "Celle", "Neustadt"].into_iter().zip(0..);
    let map = grid(towns.map(|(name, i)| json!({"code": 700 + 2 * i, "name": name, "land": i / 3})), 5, 1.0).0;
    assert_eq!([names(&map)[0], names(&map)[4]], ["Neustadt (near Aach)", "Neustadt (near Celle)"]);
}

/// Two provinces, one of which has a hole, and the three districts that cover them.
fn stacked(level: Option<&str>, filter: Option<&str>) -> (Map, Report) {
    let ring = |x, y, width, height| rectangle(x, y, width, height)[0].clone();
    let shapes = [
        ("Outer", 1, json!([ring(0.0, 0.0, 3.0, 3.0), ring(1.0, 1.0, 1.0, 1.0)])),
        ("Inner", 1, rectangle(1.0, 1.0, 1.0, 1.0)),
        ("Ashby", 2, json!([ring(0.0, 0.0, 3.0, 3.0), ring(1.0, 1.0, 1.0, 1.0)])),
        ("Brill", 2, rectangle(1.0, 1.0, 0.4, 1.0)),
        ("Corfe", 2, rectangle(1.4, 1.0, 0.6, 1.0)),
    ];
    let records = shapes.map(|(name, depth, rings)| match level {
        Some(level) => (json!({"name": name, level: depth}), rings),
        None => (json!({"name": name}), rings),
    });
    let filters = filter.into_iter().map(|filter| filter.parse().unwrap()).collect();
    features(records, &MapOptions { filters, ..MapOptions::default() }).unwrap()
}

#[test]
fn a_stacked_layer_plays_its_finest_level_and_says_how_to_get_the_other() {
    for (level, filter) in [(Some("admin_level"), "admin_level=1"), (None, "level=1")] {
        let (map, report) = stacked(level, None);
        assert_eq!(names(&map), ["Ashby", "Brill", "Corfe"]);
        assert!(
            report.notes.iter().any(|note| note.phrase(Language::English).contains(&format!("--where \"{filter}\"")))
        );
        assert_eq!(names(&stacked(level, Some(filter)).0), ["Outer", "Inner"]);
    }
}
