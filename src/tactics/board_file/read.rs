//! Reads a board from its file.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::forgotten_teams::supply_forgotten_teams;
use super::line::{FIRST_TEAM, Line, LineError};
use crate::document::{Document, DocumentError, tune};
use crate::language::{Name, Problem, closest, plain};
use crate::tactics::{Board, Control, Destination, FULL_HEALTH, Grid, Kind, Placement, Protection, Terrain, Tile};
use crate::teams::{Stance, TeamId};

const KEYS: [&str; 27] = [
    "SIZE",
    "MAP",
    "UNIT",
    "TEAM",
    "NAME",
    "COLOUR",
    "COLOR",
    "CONTROL",
    "ALLY",
    "SPARE",
    "HOSTILE",
    "CIVILIAN",
    "OWNER",
    "PROTECT",
    "ROUNDS",
    "TITLE",
    "BRIEF",
    "MUSIC",
    "JA",
    "FUNDS",
    "FOG",
    "EXPERIENCE",
    "HOLD",
    "REACH",
    "PROPERTIES",
    "PLACE",
    "POINTS",
];
/// A heading that resembles one of the first so many keys is taken for a misspelt key. The later keys are everyday
/// words, such as "Fog" and "Hold", which make fair headings.
const KEYS_UNLIKE_HEADINGS: usize = 19;
/// The keys that a board has at most one line with.
const SINGLE_KEYS: [&str; 3] = ["PROTECT", "HOLD", "REACH"];

impl Board {
    /// Reads a board file.
    pub(crate) fn parse(document: &Document) -> Result<Self, DocumentError> {
        let lines = (1..).zip(document.text.lines()).filter_map(|(number, text)| Line::read(number, text));
        // A heading above the first key is no mistake, though a misspelt key is.
        let is_heading =
            |line: &Line| line.fields.is_empty() && closest(&line.key, &KEYS[..KEYS_UNLIKE_HEADINGS]).is_none();
        let title = std::path::Path::new(&document.name).file_stem().unwrap_or_default().to_string_lossy();
        let placed = |(line, problem)| DocumentError { file: document.name.clone(), line, problem };
        let mut lines = lines.skip_while(is_heading).collect_vec();
        let mut notes = supply_forgotten_teams(&mut lines).map_err(placed)?;
        let board = read(&lines, Name::new(plain(&title)), &mut notes).map_err(placed)?;
        Ok(Self { notes: notes.into_iter().map(placed).collect(), ..board })
    }
}

fn read(lines: &[Line], title: Name, notes: &mut Vec<LineError>) -> Result<Board, LineError> {
    if let Some(line) = lines.iter().find(|line| !KEYS.contains(&line.key.as_str())) {
        return Err(line.unknown(&line.key, KEYS));
    }
    let with = |key: &'static str| lines.iter().filter(move |line| line.key == key);
    if let Some(again) = SINGLE_KEYS.into_iter().find_map(|key| with(key).nth(1)) {
        return Err(again.error("board-twice", &again.key));
    }
    let mut board = Board::new(title, terrain(with("SIZE").collect(), with("MAP").collect())?);

    let declared = with("TEAM")
        .map(|line| line.expect("name[,control]").map(|()| (line, line.team_key(0))))
        .collect::<Result<Vec<_>, _>>()?;
    // A team that starts with no unit is known by having both funds and property, which a misspelt one has not.
    let owners: BTreeSet<String> = with("OWNER").map(|line| line.team_key(2).to_uppercase()).collect();
    let builders =
        with("FUNDS").map(|line| (line, line.team_key(0))).filter(|(_, key)| owners.contains(&key.to_uppercase()));
    let implied = with("UNIT")
        .map(|line| (line, line.team_key(3)))
        .chain(builders)
        .sorted_by_key(|(_, key)| (!key.to_uppercase().starts_with("TEAM"), key.len(), key.to_uppercase()));
    for (line, key) in if declared.is_empty() { implied.collect() } else { declared } {
        if board.team(key).is_none() && board.add_team(key).index() == Board::MOST_TEAMS {
            return Err(line.error("board-too-many-teams", Board::MOST_TEAMS));
        }
    }
    let mut taken = BTreeSet::new();
    for (previous, line) in [None].into_iter().chain(lines.iter().map(Some)).zip(lines) {
        match line.key.as_str() {
            "UNIT" => unit(&mut board, line, &mut taken)?,
            "MUSIC" => match tune(&line.text()) {
                Ok(tune) => board.music = Some(tune.into()),
                Err(problem) => notes.push(line.at(problem)),
            },
            "TITLE" | "BRIEF" | "JA" => words(&mut board, line, previous)?,
            _ => setting(&mut board, line)?,
        }
    }
    if board.forces.is_empty() {
        board.add_team(FIRST_TEAM);
    }
    Ok(board)
}

fn terrain(sizes: Vec<&Line>, rows: Vec<&Line>) -> Result<Grid<Terrain>, LineError> {
    let size = match sizes[..] {
        [] => return Err((None, Problem::About("board-no-size", String::new()))),
        [size] => size,
        [_, again, ..] => return Err(again.error("board-twice", "SIZE")),
    };
    size.expect("columns,rows")?;
    let sides = 1..=Board::LONGEST_SIDE as u32;
    let width = size.number(0, sides.clone())? as usize;
    let height = size.number(1, sides)? as usize;
    if rows.len() != height {
        return Err(rows.get(height).unwrap_or(&size).error("board-rows", format!("{} ≠ {height}", rows.len())));
    }
    let mut cells = Vec::with_capacity(width * height);
    for row in rows {
        if row.fields.len() != width {
            return Err(row.error("board-columns", format!("{} ≠ {width}", row.fields.len())));
        }
        (0..width).try_for_each(|index| {
            row.one_of(index, Terrain::all(), Terrain::name).map(|terrain| cells.push(terrain))
        })?;
    }
    Ok(Grid::new(width as i16, height as i16, |tile| cells[tile.y as usize * width + tile.x as usize]))
}

fn unit(board: &mut Board, line: &Line, taken: &mut BTreeSet<Tile>) -> Result<(), LineError> {
    line.expect("kind,x,y[,team][,health]")?;
    let kind = line.one_of(0, Kind::all(), Kind::name)?;
    let tile = line.tile(1, board)?;
    let health = line.optional(4, 1..=FULL_HEALTH)?.unwrap_or(FULL_HEALTH);
    if !taken.insert(tile) {
        return Err(line.error("board-occupied", format!("{},{}", tile.x, tile.y)));
    } else if taken.len() > Board::MOST_UNITS {
        return Err(line.error("board-too-many-units", Board::MOST_UNITS));
    }
    board.units.push(Placement { kind, tile, team: line.team(3, board)?, health });
    Ok(())
}

fn words(board: &mut Board, line: &Line, previous: Option<&Line>) -> Result<(), LineError> {
    match (line.key.as_str(), previous.map(|line| line.key.as_str()), &mut board.brief) {
        ("TITLE", ..) => board.title = Name::new(line.text()),
        ("BRIEF", _, brief) => *brief = Some(Name::new(line.text())),
        (_, Some("TITLE"), _) => board.title.japanese = Some(line.text()),
        (_, Some("BRIEF"), Some(brief)) => brief.japanese = Some(line.text()),
        _ => return Err(line.error("board-stray-translation", "")),
    }
    Ok(())
}

fn setting(board: &mut Board, line: &Line) -> Result<(), LineError> {
    let form = match line.key.as_str() {
        "TEAM" if line.fields.len() > 1 => "team,control",
        "CONTROL" => "team,control",
        "NAME" => "team,name[,日本語名]",
        "COLOUR" | "COLOR" => "team,RRGGBB",
        "ALLY" | "SPARE" | "HOSTILE" => "team,team",
        "CIVILIAN" | "HOLD" => "team",
        "FUNDS" => "team,amount",
        "FOG" | "EXPERIENCE" | "POINTS" => "on|off",
        "REACH" => "team,x,y[,kind]",
        "PROPERTIES" => "count",
        "PLACE" => "x,y,name[,日本語名]",
        "OWNER" => "x,y,team",
        "PROTECT" => "team,team,rounds[,fewest]",
        "ROUNDS" => "rounds",
        _ => return Ok(()),
    };
    line.expect(form)?;
    let fields = &line.fields;
    let team = if form.starts_with("team") { line.team(0, board)? } else { TeamId(0) };
    match line.key.as_str() {
        "TEAM" | "CONTROL" => {
            board.forces[team.index()].control =
                fields[1].parse().map_err(|_| line.unknown(&fields[1], Control::ALL.map(|(name, _)| name)))?;
        }
        "NAME" => board.forces[team.index()].name = line.name(1),
        "COLOUR" | "COLOR" => {
            let colour =
                u32::from_str_radix(fields[1].trim_start_matches('#'), 16).ok().filter(|&colour| colour <= 0xff_ffff);
            board.forces[team.index()].colour =
                colour.ok_or_else(|| line.error("board-form", format!("{}={form}", line.key)))?;
        }
        "ALLY" => board.relations.set_mutual(team, line.team(1, board)?, Stance::Friendly),
        "SPARE" => board.relations.set(team, line.team(1, board)?, Stance::Neutral),
        "HOSTILE" => board.relations.set(team, line.team(1, board)?, Stance::Hostile),
        "CIVILIAN" => board.relations.set_civilian(team, true),
        "OWNER" => match line.tile(0, board)? {
            tile if board.terrain[tile].is_property() => _ = board.owners.insert(tile, line.team(2, board)?),
            tile => return Err(line.error("board-not-property", format!("{},{}", tile.x, tile.y))),
        },
        "FUNDS" => board.forces[team.index()].funds = Some(line.number(1, 0..=Board::MOST_FUNDS)?),
        "FOG" => board.has_fog = line.switch(0)?,
        "EXPERIENCE" => board.experience = Some(line.switch(0)?),
        "POINTS" => board.points = Some(line.switch(0)?),
        "HOLD" => board.holder = Some(team),
        "REACH" => {
            let kind = (fields.len() > 3).then(|| line.one_of(3, Kind::all(), Kind::name)).transpose()?;
            board.destination = Some(Destination { team, tile: line.tile(1, board)?, kind });
        }
        "PROPERTIES" => board.winning_properties = Some(line.number(0, 1..=(Board::LONGEST_SIDE as u32).pow(2))?),
        "PLACE" => _ = board.places.insert(line.tile(0, board)?, line.name(2)),
        "PROTECT" => {
            let ward = line.team(1, board)?;
            let rounds = line.number(2, 1..=Board::MOST_ROUNDS)?;
            board.protection = Some(Protection {
                guard: team,
                ward,
                rounds,
                fewest: line.optional(3, 1..=Board::MOST_UNITS as u32)?.unwrap_or(1),
            });
            board.rounds = board.rounds.max(rounds);
        }
        _ => board.rounds = line.number(0, 1..=Board::MOST_ROUNDS)?,
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::tactics::Battle;

    const SAMPLE: &str = "SIZE=4,2\nMAP=0,0,1,2\nMAP=0,3,3,0\nUNIT=1,0,0,TEAM1\nUNIT=0,3,1,TEAM2\n";

    fn parse(text: &str) -> Result<Board, String> {
        Board::parse(&Document::new("b", text)).map_err(|error| error.to_string())
    }

    #[test]
    fn undeclared_teams_are_hostile_with_the_first_blue_and_the_second_red() {
        let board = parse("SIZE=3,1\nMAP=0,1,2\nUNIT=0,0,0,wolves\nUNIT=0,1,0,team2\nUNIT=1,2,0").unwrap();
        let forces = board.forces.iter().map(|force| (force.key.as_str(), force.colour)).collect_vec();
        assert_eq!(forces, [("TEAM1", 0x3f7cf5), ("TEAM2", 0xe5484d), ("WOLVES", 0xf2b632)]);
        assert!(board.relations.is_free_for_all() && board.units[2].team == TeamId(0));
    }

    #[test]
    fn a_board_reads_alike_however_it_was_saved() {
        let quoted = SAMPLE.lines().map(|line| format!("\"{line}\"\n")).collect();
        let padded = SAMPLE.replace('=', ",").replace('\n', ",,,\n,,,,\n");
        let variants = [
            SAMPLE.to_lowercase(),
            quoted,
            padded,
            SAMPLE.replace(',', ";"),
            SAMPLE.replace(',', "\t"),
            SAMPLE.replace(',', " , "),
            SAMPLE.replace('0', "０"),
            format!("Our first battle\n# by me\n{SAMPLE}"),
        ];
        for variant in variants {
            assert_eq!(parse(&variant), parse(SAMPLE), "{variant}");
        }
    }

    fn teams(units: &[&str]) -> Result<String, String> {
        let units = units.iter().enumerate().map(|(x, end)| format!("UNIT=tank,{x},0{end}\n")).join("");
        let board = parse(&format!("SIZE=4,1\nMAP=0,0,0,0\n{units}"))?;
        Ok(board.units.iter().map(|unit| format!("{}:{}", board.forces[unit.team.index()].key, unit.health)).join("|"))
    }

    #[test]
    fn a_comment_may_end_a_line() {
        for comment in
            [" # left, 2", "\t#left", " #left", "# left", "#left", ",# left", " // left", "　＃左", " #1 tank"]
        {
            assert_eq!(parse(&SAMPLE.replace('\n', &format!("{comment}\n"))), parse(SAMPLE), "{comment}");
        }
    }

    #[test]
    fn a_hash_in_a_title_a_name_or_a_colour_is_no_comment() {
        let extra = "TITLE=Raid # 2\nNAME=TEAM1,Squad #one # ours\nCOLOUR=TEAM1, #ff0000 # red";
        let board = parse(&format!("{SAMPLE}{extra}")).unwrap();
        let force = &board.forces[0];
        assert_eq!((&*board.title.given, &*force.name.given, force.colour), ("Raid # 2", "Squad #one", 0xff0000));
        assert_eq!(teams(&[",No #1", ",No #2,9", ",C#", ",#red"]).unwrap(), "NO #1:100|NO #2:9|C#:100|#RED:100");
    }

    #[test]
    fn a_health_with_no_team_before_it_makes_no_team() {
        assert_eq!(teams(&[",50", ",TEAM2"]).unwrap(), "TEAM1:50|TEAM2:100");
        assert_eq!(teams(&["", ",wolves", ",1"]).unwrap(), "TEAM1:100|WOLVES:100|TEAM1:1");
        for others in [[",red", ",blue"], [",1", ",2"]] {
            assert!(teams(&[others[0], others[1], ",50"]).unwrap_err().contains("line 5: “50” stands where the team"));
        }
    }

    #[test]
    fn teams_may_be_numbers_or_signs() {
        assert_eq!(teams(&[",1", ",2", ",3"]).unwrap(), "1:100|2:100|3:100");
        assert_eq!(teams(&[",10", ",20", ",30"]).unwrap(), "10:100|20:100|30:100");
        assert_eq!(teams(&[",red", ",blue", ",7", ",7,50"]).unwrap(), "RED:100|BLUE:100|7:100|7:50");
        assert_eq!(teams(&[",🔴", ",🔵", ",A+", ",A-"]).unwrap(), "🔴:100|🔵:100|A+:100|A-:100");
    }

    #[test]
    fn an_error_gives_the_line_and_the_cause() {
        let cases = [
            (SAMPLE.replace("3,3,0", "3,3"), "line 3: this row is not as long as SIZE says (3 ≠ 4)"),
            (SAMPLE.replace("0,3,1", "0,4,1"), "line 5: expected a whole number in 0–3 (“4”)"),
            (SAMPLE.replace("0,3,1", "0,0,0"), "line 5: there is already a unit at 0,0"),
            (SAMPLE.replace("UNIT=1", "UNITS=1"), "line 4: “UNITS” is not known here. Did you mean “UNIT”?"),
            (format!("TEAM=TEAM1\n{SAMPLE}"), "line 6: “TEAM2” is not known here"),
            (format!("{SAMPLE}FUNDS=TEEM1,500"), "line 6: “TEEM1” is not known here. Did you mean “TEAM1”?"),
            (format!("{SAMPLE}FOG=of"), "line 6: “of” is not known here"),
            (format!("{SAMPLE}HOLD=TEAM1\nHOLD=TEAM2"), "line 7: HOLD is given twice"),
            ("SIZE=99999,2".into(), "line 1: expected a whole number in 1–1000"),
            (String::new(), "no SIZE line"),
        ];
        for (text, cause) in cases {
            let error = parse(&text).unwrap_err();
            assert!(error.contains(cause), "{error}");
        }
    }

    proptest! {
        #![proptest_config(crate::seeded(256))]

        #[test]
        fn any_file_gives_a_battle_that_ends_or_an_error(extra in "((UNIT|TEAM|ALLY|SPARE|OWNER|PROTECT|CIVILIAN|NAME|JA|ROUNDS|FUNDS|FOG|HOLD|REACH|PROPERTIES|PLACE)(,([0-7]|TEAM[1-3]|tank|\\PC{0,2})){0,5}\n){0,3}") {
            if let Ok(board) = parse(&format!("{SAMPLE}{extra}")) {
                let again = parse(&board.to_text()).map(|again| again.to_text());
                prop_assert_eq!(again, Ok(board.to_text()));
                let mut battle = Battle::new(board, 1);
                battle.play_out();
                prop_assert!(battle.state().round() <= battle.state().board().rounds);
            }
        }
    }
}
