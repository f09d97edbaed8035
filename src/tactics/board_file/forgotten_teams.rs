//! Whether the last field of `UNIT=tank,0,0,50` is a team called 50, or the health of a unit whose team was left out.

use std::collections::BTreeSet;

use super::line::{FIRST_TEAM, Line, LineError};

/// The index of a unit's team among its fields.
const TEAM: usize = 3;

/// The number that ends a unit's line in the place of its team.
fn last_number(line: &Line) -> Option<usize> {
    line.fields.last().filter(|_| line.key == "UNIT" && line.fields.len() == TEAM + 1)?.parse().ok()
}

/// The indexes of the fields that can only be teams.
fn team_places(line: &Line) -> &'static [usize] {
    match line.key.as_str() {
        "UNIT" if last_number(line).is_none() => &[TEAM],
        "TEAM" | "CONTROL" | "NAME" | "COLOUR" | "COLOR" | "CIVILIAN" | "FUNDS" | "HOLD" | "REACH" => &[0],
        "ALLY" | "SPARE" | "HOSTILE" | "PROTECT" => &[0, 1],
        "OWNER" => &[2],
        _ => &[],
    }
}

/// The teams that are beyond doubt: those named where only a team can stand, and on a board that
/// numbers its teams, the first numbers.
fn sure_teams(lines: &[Line]) -> BTreeSet<String> {
    let named =
        lines.iter().flat_map(|line| team_places(line).iter().map(|&index| line.team_key(index).to_uppercase()));
    let mut teams: BTreeSet<String> = named.collect();
    if teams.iter().filter(|team| team.parse::<usize>().is_err()).count() < 2 {
        let numbers: BTreeSet<usize> = lines.iter().filter_map(last_number).collect();
        let count = teams.len() + numbers.len();
        teams.extend(numbers.range(..=count).map(usize::to_string));
    }
    teams
}

/// Puts the first team before each number that must be a health, with a note. Where the board has
/// two teams already and no such first team, the number is an error.
pub fn supply_forgotten_teams(lines: &mut [Line]) -> Result<Vec<LineError>, LineError> {
    let teams = sure_teams(lines);
    let has_opponents = teams.len() >= 2;
    let has_first_team = if has_opponents { teams.contains(FIRST_TEAM) } else { teams.contains("TEAM2") };
    let mut notes = Vec::new();
    for line in lines {
        let Some(number) = last_number(line).filter(|_| !teams.contains(line.team_key(TEAM))) else { continue };
        if has_first_team {
            notes.push(line.error("board-health-alone", number));
            line.fields.insert(TEAM, FIRST_TEAM.into());
        } else if has_opponents {
            return Err(line.error("board-team-missing", number));
        }
    }
    Ok(notes)
}
