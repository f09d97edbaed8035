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
    assert_eq!(names, ["Salem (Oregon)", "Salem (Ohio)", "Bend", "Kent (4)", "Kent (5)"]);
    assert!(report.notes.contains(&Note::Population(PopulationNote::StartEqual)) && !map.is_peopled());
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
    assert!(!features(counties, &MapOptions::default()).unwrap().0.is_peopled());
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
