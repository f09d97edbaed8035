//! Population tables as they are published, and filters, through the real program.

mod program;

use program::Folder;
use serde_json::{Value, json};

const TOWNS: [&str; 4] = ["Aach", "Bonn", "Celle", "Daun"];
const PEOPLE: [u64; 4] = [120_500, 331_000, 69_400, 8100];

/// A folder with a row of squares that have these properties, as `map.json`.
fn mapped(records: impl IntoIterator<Item = Value>) -> Folder {
    let square = |(properties, x): (Value, u32)| {
        let ring = [[x, 0], [x + 1, 0], [x + 1, 1], [x, 1]];
        json!({"properties": properties, "geometry": {"type": "Polygon", "coordinates": [ring]}})
    };
    let folder = Folder::new();
    let features: Vec<Value> = records.into_iter().zip(0..).map(square).collect();
    folder.write("map.json", json!({"features": features}).to_string());
    folder
}

/// The four towns, numbered from one, with a table.
fn towns(table: &str) -> Folder {
    let folder = mapped(TOWNS.iter().zip(1..).map(|(name, id)| json!({"id": id, "name": name})));
    folder.write("people.csv", table);
    folder
}

fn each(read: &Value, field: &str) -> Value {
    read["regions"].as_array().unwrap().iter().map(|region| region[field].clone()).collect()
}

const JOIN: &str = "inspect map.json --population people.csv";

fn assert_all_read_right(tables: &[&str]) {
    for table in tables {
        let output = towns(table).run(&format!("{JOIN} --json"));
        assert!(output.status.success(), "{table}\n{}", String::from_utf8_lossy(&output.stderr));
        assert_eq!(each(&serde_json::from_slice(&output.stdout).unwrap(), "population"), json!(PEOPLE), "{table}");
    }
}

#[test]
fn ranks_and_row_numbers_are_not_the_key_when_a_name_is_misspelt() {
    for header in ["Rank", "No.", "#", "", "id", "Order"] {
        let table = format!("{header},Town,Population\n1,Bonn,900\n2,Aach,500\n3,Cele,300\n4,Daun,100");
        assert_eq!(each(&towns(&table).json(JOIN), "population"), json!([500, 900, 500, 100]), "{header}");
    }
}

#[test]
fn small_ids_are_the_key_where_the_names_agree_or_are_in_another_language() {
    assert_all_read_right(&[
        "No,Town,Population\n2,Bonn,331000\n1,Aach,120500\n3,Cele,69400\n4,Daun,8100",
        "id,町,人口\n2,ボン,331000\n1,アーハ,120500\n3,ツェレ,69400\n4,ダウン,8100",
        "2,331000\n1,120500\n3,69400\n4,8100",
    ]);
}

#[test]
fn a_rank_beside_names_that_match_nothing_is_refused() {
    let (_, complaint) = towns("Rank,町,人口,Wards\n1,ボン,331000,4\n2,アーハ,120500,3").failure(JOIN);
    assert!(complaint.contains("no column has the map's ids or names"), "{complaint}");
}

#[test]
fn a_unit_is_found_in_a_header_a_title_a_footnote_a_column_or_a_cell() {
    assert_all_read_right(&[
        "Town,Population (millions)\nAach,0.1205\nBonn,0.331\nCelle,0.0694\nDaun,0.0081",
        "Stadt;Einwohner in 1 000\nAach;120,5\nBonn;331\nCelle;69,4\nDaun;8,1",
        "市町村別人口,\n,（単位：万人）\n名前,人口\nAach,12.05\nBonn,33.1\nCelle,6.94\nDaun,0.81",
        "Town,Area,Population\n,,(thousands)\nAach,1,120.5\nBonn,2,331\nCelle,3,69.4\nDaun,4,8.1",
        "Town,Population\nAach,120.5\nBonn,331\nCelle,69.4\nDaun,8.1\nFigures in thousands",
        "geo,unit,value\nAach,Thousand,120.5\nBonn,Thousand,331\nCelle,Thousand,69.4\nDaun,Thousand,8.1",
        "Town,Population\nAach,120.5k\nBonn,0.331M\nCelle,6万9400人\nDaun,\"8,100\"",
        "Towns of under 1 million\nTown,Population\nAach,120500\nBonn,331000\nCelle,69400\nDaun,8100\nThousand Oaks,1",
    ]);
}

#[test]
fn a_table_from_an_encyclopedia_keeps_its_footnotes() {
    assert_all_read_right(&["Rank\tTown\t2020 census[2]\t2010 census\tChange\tArea (km²)\n\
        1\tBonn[a]\t331,000[3]\t340,000\t−2.6%\t141.1\n2\tAach*\t120,500 (2021)\t1\t+1%\t10.7\n\
        3\tCelle²\t69,400†\t2\t+1%\t176\n4\tDaun\t8,100\t3\t+1%\t49"]);
}

#[test]
fn the_latest_year_is_found_under_a_merged_header_or_past_hundreds_of_columns() {
    let years: String = (1725..2025).map(|year| format!(",{year}")).collect();
    let rows = TOWNS.iter().zip(PEOPLE).map(|(town, people)| format!("\n{town}{},{people},", ",7".repeat(299)));
    let wide = format!("Data Source,Indicators\n\nName{years},2025{}", rows.collect::<String>());
    let merged = "Town,Population,,Area\n,2010,2020,\nAach,1,120500,5\nBonn,2,331000,6\nCelle,3,69400,7\nDaun,4,8100,8";
    assert_all_read_right(&[&wide, merged]);
}

#[test]
fn a_comma_in_another_column_or_a_remark_past_the_header_does_no_harm() {
    assert_all_read_right(&[
        "Town,Population\nAach,120500,estimate\nBonn,331000\nCelle,69400\nDaun,8100,",
        "Town,Population,Area\nAach,120500,1,200\nBonn,331000,9\nCelle,69400,9\nDaun,8100,9",
    ]);
}

#[test]
fn a_figure_that_could_be_misread_is_refused_with_its_line_and_the_cause() {
    let cases = [
        ("Town,Population\nDaun,810\nAach,120,500", "line 3 has “120,500”, which its comma splits"),
        ("Town,Population,Notes\nAach,1,120,500,", "line 2 has “1,120,500”, which its comma splits"),
        ("Town,Population,Notes\nAach,120,500\nDaun,810", "line 2 has “120,500”, which its comma splits"),
        ("Town,Population,\nBonn,331,0", "line 2 has “331,0”, which its comma splits"),
        ("Town,Area,Population\nAach,1,200,9000", "line 2 has “1,200”, which its comma splits"),
        ("Town,Population\nAach,9\nBonn, Stadt,331000", "line 3 has “Bonn,Stadt”, which its comma splits"),
        ("Town,Area,Population\nAach,1,9\nCelle,1,9\nDaun,1,9\nBonn, Stadt,141,331000", "line 5 has “Bonn,Stadt”"),
        ("Daun,810\nAach,120,500", "line 2 has “120,500”, which its comma splits"),
        ("Town,Population\nAach,9\nBonn,33I000", "line 3 has “33I000”, which is no count"),
        ("Town,Population\nAach,1.49\nBonn,0.33", "line 2 has “1.49”, which reads as a fraction"),
        ("Town,Population (thousands)\nAach,1.490\nBonn,2.331", "line 2 has “1.490”, whose dot or comma"),
        ("Town,Area\nAach,11\nBonn,141", "--population-column"),
    ];
    for (table, cause) in cases {
        let (code, complaint) = towns(table).failure(JOIN);
        assert!(code == 1 && complaint.contains("people.csv") && complaint.contains(cause), "{table}\n{complaint}");
    }
}

#[test]
fn every_load_says_which_columns_were_joined() {
    let folder = towns("Town,Pop\nAach,1\nBonn,20\nCelle,30\nDaun,40");
    let said = "Populations are from the table's “Pop”, joined by its “Town” to the map's “name”.";
    assert_eq!(folder.json(JOIN)["notes"], json!([said]));
    let played = folder.run("run map.json --population people.csv --seed 1");
    assert!(String::from_utf8_lossy(&played.stderr).contains(said));
}

#[test]
fn codes_that_differ_only_in_their_marks_keep_their_own_people() {
    let codes = ["JPN.1.11_1", "JPN.11.1_1", "US.AB.C", "-62422"];
    let folder = mapped(codes.iter().zip(TOWNS).map(|(code, name)| json!({"code": code, "name": name})));
    folder.write("people.csv", "code,pop\nJPN.11.1_1,20\nJPN.1.11_1,10\nUS.A.BC,7\nUS.AB.C,30\n62422,7\n-62422,40");
    assert_eq!(each(&folder.json(JOIN), "population"), json!([10, 20, 30, 40]));
    assert_eq!(each(&folder.json("inspect map.json --where code=JPN.11.1_1"), "name"), json!(["Bonn"]));
}

#[test]
fn a_maps_own_column_is_read_with_its_unit_or_passed_over() {
    let read = |header: &str, cells: [Value; 4]| {
        let records = TOWNS.iter().zip(cells).map(|(name, cell)| json!({"name": name, header: cell}));
        each(&mapped(records).json("inspect map.json"), "population")
    };
    let fractions = || [0.1205, 0.331, 0.0694, 0.0081].map(Value::from);
    assert_eq!(read("pop_millions", fractions()), json!(PEOPLE));
    assert_eq!(read("einwohner", [json!("120.500"), json!("331.000"), json!("69.400"), json!(8100)]), json!(PEOPLE));
    assert_eq!(read("population", fractions()), json!([null, null, null, null]));
    assert_eq!(read("population", [json!(9), Value::Null, Value::Null, Value::Null]), json!([null, null, null, null]));
}

#[test]
fn a_filter_leaves_regions_out_on_the_command_line_and_in_a_scenario() {
    let kinds = ["town", "city", "town", ""];
    let folder = mapped(TOWNS.iter().zip(kinds).map(|(name, kind)| json!({"name": name, "kind": kind})));
    let names = |arguments: &str| each(&folder.json(&format!("inspect {arguments}")), "name");
    assert_eq!(names("map.json --where name!=Aach,Daun"), json!(["Bonn", "Celle"]));
    assert_eq!(names("map.json --where kind!= --where name≠aach"), json!(["Bonn", "Celle"]));
    folder.write("war.toml", "map = 'map.json'\n[read]\nwhere = ['kind != town']");
    assert_eq!(names("war.toml"), json!(["Bonn", "Daun"]));
    assert!(folder.failure("inspect map.json --where name!=Bon").1.contains("Did you mean “Bonn”?"));
    assert!(folder.failure("inspect map.json --where name>=Bonn").1.contains("no other comparison"));
}

#[test]
fn a_team_may_be_everyone_but_some() {
    let kinds = ["town", "city", "town", ""];
    let folder = mapped(TOWNS.iter().zip(kinds).map(|(name, kind)| json!({"name": name, "kind": kind})));
    let teams = |others: &str| {
        format!(
            "map = 'map.json'\n[[teams]]\nname = 'A'\nwhere = 'kind!=city'\n[[teams]]\nname = 'B'\nregions = ['{others}']"
        )
    };
    folder.write("war.toml", teams("Bonn"));
    folder.text("run war.toml --seed 1");
    folder.write("war.toml", teams("Daun"));
    assert!(folder.failure("run war.toml --seed 1").1.contains("Daun"));
}
