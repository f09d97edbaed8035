//! Tables as they are published and saved, read whole.

use itertools::Itertools;
use proptest::prelude::*;

use super::*;
use crate::campaign::homes::Home;
use crate::campaign::{RealmId, Verdict};
use crate::map::{Map, MapOptions, handmade};

/// Four squares of one degree along the 50th parallel. Two are called Ash, each in another valley.
fn towns() -> Map {
    let towns = [("Ash", "Upper"), ("Birch", "Upper"), ("Cedar City", "Lower"), ("Ash", "Lower")];
    let town = |(place, (name, valley)): (u8, _)| {
        let properties = serde_json::json!({"code": format!("T{place}"), "name": name, "valley": valley});
        (properties, handmade::rectangle(f64::from(place) - 2.0, 50.0, 1.0, 1.0))
    };
    handmade::features((0..).zip(towns).map(town), &MapOptions::default()).unwrap().0
}

fn source(text: &str) -> TableSource {
    TableSource::within("t.csv", text.into(), 0)
}

fn contestants(text: &str) -> Result<ContestantTable, String> {
    ContestantTable::read(&source(text), &ChosenColumns::new(), &towns()).map_err(|error| error.to_string())
}

/// Each contestant with its region's number, `?` if its home is drawn, or `-` if it is off the map.
fn homes(text: &str) -> String {
    let home = |contestant: &Contestant| match contestant.home {
        Some(Home::Region(region) | Home::Location(_, region)) => region.0.to_string(),
        Some(Home::Drawn) => "?".into(),
        None => "-".into(),
    };
    contestants(text).unwrap().contestants.iter().map(|own| format!("{} {}", own.name.given, home(own))).join(", ")
}

fn columns(text: &str) -> String {
    contestants(text).unwrap().columns.iter().map(|(role, heading)| format!("{}={heading}", role.word())).join(" ")
}

#[test]
#[cfg(feature = "window")]
fn a_table_is_told_to_be_of_results_of_contestants_or_of_figures() {
    let kind = |text: &str| {
        let file = tempfile::NamedTempFile::with_suffix(".csv").unwrap();
        std::fs::write(&file, text).unwrap();
        TableKind::of(file.path())
    };
    assert_eq!(kind("home,away,home goals,away goals\nA,B,1,0"), TableKind::Results);
    assert_eq!(kind("name,colour\nA,red\nB,blue"), TableKind::Contestants);
    assert_eq!(kind("name,population\nA,10\nB,20"), TableKind::Figures { mentions_people: true });
}

#[test]
fn the_name_of_a_stadium_is_not_taken_for_its_clubs() {
    assert_eq!(["club name", "stadium name"].map(|heading| Role::Name.rank(heading).is_some()), [true, false]);
}

#[test]
fn coordinates_are_found_under_any_usual_header_or_none() {
    for text in [
        "Team,latitude,longitude,zip,pic,\nOwls,50.5,-1.5,37213,y,g\nRams,50.5,1.5,10021,y,\nFar,10,10,1,y,",
        "Our league\n\nLNG;Club ;LAT\n-1,5;Owls ;50,5\n;;\n1,5;Rams;50,5\n10;Far;10\nSource: me;;",
        "名前\t緯度\t経度\nOwls\t５０．５\t西経1度30分\nRams\t50°30′N\t1°30′E\nFar\t10\t10",
        "Owls,50.50,-1.50\nRams,50.50,1.50\nFar,10.25,10.25",
        "Kto,Szer,Dl\nOwls,50.50,-1.50\nRams,50.50,1.50\nFar,10.25,10.25",
        "name,location\nOwls,\"50.5, -1.5\"\nname,location\nRams,\"50.5, 1.5\"\nFar,\"10.0, 10.0\"",
    ] {
        assert_eq!(homes(text), "Owls 0, Rams 3, Far -", "{text}");
    }
}

#[test]
fn a_place_is_a_regions_name_or_code_and_namesakes_are_told_apart_by_the_row() {
    assert_eq!(homes("name,town\nA,birch\nB,Cedar\nC,T0\nD,Paris\nE,"), "A 1, B 2, C 0, D -, E ?");
    assert_eq!(homes("name,town,area\nA,Ash,Lower\nB,\"Ash, Upper\","), "A 3, B 0");
    assert_eq!(homes("Birch\nCedar City"), "Birch 1, Cedar City 2");
    assert!(contestants("name,town\nA,Ash").unwrap_err().contains("line 2: several regions"));
    assert!(contestants("name,town\nA,Paris").unwrap_err().contains("none of the places under “town”"));
}

#[test]
fn a_list_of_names_needs_no_header_and_loses_nobody() {
    for text in ["Ann\nBo\n007", "Name\nAnn\nBo\n007", "```\nAnn\nBo\n007\n```", "Class 3B\n\n氏名\nAnn\n\nBo\n007\n"]
    {
        assert_eq!(homes(text), "Ann ?, Bo ?, 007 ?", "{text}");
    }
}

#[test]
fn choosing_no_column_or_one_by_number_makes_no_contestant_the_header() {
    let names = |text: &str, chosen: &[(Role, &str)]| {
        let chosen: ChosenColumns = chosen.iter().map(|&(role, typed)| (role, typed.into())).collect();
        let table = ContestantTable::read(&source(text), &chosen, &towns()).unwrap();
        table.contestants.into_iter().map(|own| own.name.given).collect_vec()
    };
    assert_eq!(names("name,kit,motto\nAnn,-,-\nBo,plain,onward", &[(Role::Strength, "")]), ["Ann", "Bo"]);
    assert_eq!(names("Ann,1,2\nBo,5,7", &[(Role::Name, "#1"), (Role::Strength, "#2")]), ["Ann", "Bo"]);
}

#[test]
fn the_other_columns_are_known_by_their_headings_or_their_cells() {
    assert_eq!(
        columns("Team,XYZ,City,Capacity,lat,lon\nOwls United,Owls,Ash,900,50.5,0.5\nRams Town,Rams,Ash,800,50.5,1.5"),
        "name=Team second-name=XYZ latitude=lat longitude=lon"
    );
    assert_eq!(
        columns("Team,Player,kit,Fans\nRed,Ann,#ff0000,5\nRed,Bo,#00ff00,7"),
        "name=Player colour=kit strength=Fans team=Team"
    );
    assert_eq!(
        columns("team_abbr,team_name,team_color\nOW,Owls,red"),
        "name=team_name second-name=team_abbr colour=team_color"
    );
}

#[test]
fn strengths_keep_their_notation_and_their_unit() {
    let strengths = |text| {
        let table = contestants(text).unwrap();
        (table.unit.given, table.contestants.iter().map(|own| own.strength.unwrap_or(0.0)).collect_vec())
    };
    assert_eq!(strengths("name;Strength (fans)\nA;1,200\nB;1.5k\nC;n/a"), ("fans".into(), vec![1200.0, 1500.0, 0.0]));
    assert_eq!(strengths("name;Rating\nA;4,5\nB;3"), ("Rating".into(), vec![4.5, 3.0]));
    assert!(contestants("name;fans\nA;950\nB;1.200").unwrap_err().contains("line 3: the point in “1.200”"));
}

#[test]
fn a_row_that_cannot_be_used_is_named_with_its_fault() {
    for (text, fault) in [
        ("name,lat,lon\nA,50.5,0.5\nB,139.7,35.6", "line 3: “139.7” is not a latitude"),
        ("name,lat,lon\nA,50.5,\nB,50.5,0.5", "line 2: “” is not a longitude"),
        ("name,lat,lon\nA,50,5,0,5", "line 2: it has more cells than the header"),
        ("name,lat\nA,50.5", "“lat” is only half of a place"),
        ("name,lat,lon\nA,0.5,50.5", "none of the contestants is on this map"),
        ("name\nAnn\nBo\nANN", "line 4: this name is on line 2 too"),
        ("name,colour\nA,claret", "line 2: “claret” is not a colour"),
        ("name,strength\nA,-3", "line 2: “-3” is not a strength"),
        ("name,logo\nA,missing.png", "line 2: the emblem cannot be read (missing.png"),
        ("name,lat,lon", "it has no rows"),
    ] {
        assert!(contestants(text).is_err_and(|error| error.contains(fault)), "{text}: {:?}", contestants(text).err());
    }
}

/// Each game's week, sides and verdict, in order. Sides are single letters.
fn games(text: &str) -> Result<String, String> {
    let table = ResultTable::read(&source(text), &ChosenColumns::new()).map_err(|error| error.to_string())?;
    let season =
        table.season(|name| Ok(Some(RealmId::at(name.as_bytes()[0].into())))).map_err(|error| error.to_string())?;
    let game = |fixture: &crate::campaign::Fixture| {
        let [home, away] =
            fixture.winner_and_loser().unwrap_or(fixture.sides).map(|side| char::from(side.index() as u8));
        format!("{}:{home}{}{away}", fixture.week, if fixture.verdict == Verdict::Draw { '=' } else { '>' })
    };
    Ok(season.fixtures().iter().map(game).join(" "))
}

#[test]
fn results_are_read_in_every_usual_layout() {
    for text in [
        "Div,Date,HomeTeam,AwayTeam,FTHG,FTAG,FTR,HTHG,HTAG,HS,AS\nE0,13/08/11,P,Q,1,2,A,1,0,9,1\nE0,14/08/11,R,S,0,0,D,0,0,1,9\nE0,20/08/11,P,R,3,1,H,0,1,1,9",
        "Round,Team 1,FT,Team 2\n2,P,3–1 (0–1),R\n1,P,1-2,Q\n1,R,0:0,S\n3,Q,,S",
        "date;away_team;home_team;away_score;home_score\n2011-08-20;R;P;1.0;3.0\n2011-08-14;S;R;0.0;0.0\n2011-08-13;Q;P;2.0;1.0",
        "home,away,result\nP,Q,A\nR,S,draw\nPlayoffs\nP,R,P",
        "日付,ホーム,アウェイ,スコア,勝者\n2011年8月13日,P,Q,１－１,Q\n,R,S,０－０,\n2011年8月20日,P,R,3-1,P\n2011年8月21日,Q,S,中止,",
    ] {
        assert_eq!(games(text).as_deref(), Ok("1:Q>P 1:R=S 2:P>R"), "{text}");
    }
    assert_eq!(games("Winner,Loser\nQ,P\nP,R").as_deref(), Ok("1:Q>P 2:P>R"));
}

#[test]
fn a_game_that_cannot_be_used_is_named_with_its_fault() {
    for (text, fault) in [
        ("name,lat\nP,1", "no two columns name the sides"),
        ("home,away\nP,Q", "no game has a result"),
        ("home,away,score\nP,Q,2011-02-01", "line 2: “2011-02-01” is not a score"),
        ("home,away,hg,ag\nP,Q,2,\nP,R,1,0", "line 2: “” is not a score"),
        ("home,away,score,winner\nP,Q,2-1,Q", "line 2: the winner is not the side"),
        ("home,away,score\nP,,2-1\nP,Q,1-0", "line 2: the game has only one side"),
        ("home,away,score\nP,P,2-1", "line 2: P plays itself"),
        ("date,home,away,score\n01/02/2024,P,Q,2-1", "line 2: in “01/02/2024” the day and the month"),
        ("date,home,away,score\n2024-01-02,P,Q,2-1\nsoon,P,Q,2-1", "line 3: “soon” is not a date"),
    ] {
        assert!(games(text).is_err_and(|error| error.contains(fault)), "{text}: {:?}", games(text));
    }
}

proptest! {
    #![proptest_config(crate::seeded(256))]

    #[test]
    fn any_table_of_contestants_has_somebody_on_the_map_or_an_error(
        text in "((name|lat|lon|town|fans|team|colour|x|),){0,5}\n(((Ann|Bo|Ash|Birch|50\\.5|-0\\.55|0|red|-|\"|),){0,5}\n){0,4}",
    ) {
        prop_assert!(contestants(&text).map_or(true, |table| table.contestants.iter().any(|own| own.home.is_some())));
    }

    #[test]
    fn any_table_of_results_gives_weeks_in_order_or_an_error(
        header in "(date|week|x),(date|week|x),home,away,score\n",
        rows in "((2024-0[1-3]-1[0-9]|[0-9]|Final|),(2024-0[1-3]-1[0-9]|[0-9]|),[PQ],[RS],([0-3]-[0-3]|H|x|)\n){1,8}",
    ) {
        let text = header + &rows;
        prop_assert!(games(&text).err().is_none_or(|error| !error.contains("no game is between")));
    }
}
