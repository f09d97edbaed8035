//! Writes a board as a file that reads back as the same board.

use std::io;
use std::path::Path;

use itertools::Itertools;

use super::comment::SEPARATORS;
use crate::language::{Language, Name};
use crate::storage;
use crate::tactics::{Board, Control, FULL_HEALTH, Tile};
use crate::teams::{Stance, TeamId};

/// A name as one or two fields. What would end a field or begin a comment is left out.
fn fields(name: &Name) -> String {
    let field = |language| {
        let words = name.get(language).split(|c: char| c.is_whitespace() || c == '"' || SEPARATORS.contains(&c));
        let field = words.filter(|word| !["", "#", "＃"].contains(word) && !word.starts_with("//")).join(" ");
        if field.is_empty() { "?".into() } else { field }
    };
    Language::ALL.map(field).into_iter().dedup().join(",")
}

/// A line of free text, and its translation on the next.
fn words(key: &str, name: &Name) -> impl Iterator<Item = String> {
    let forms = Language::ALL.map(|language| name.get(language).replace('"', "\"\""));
    [key, "JA"].into_iter().zip(forms.into_iter().dedup()).map(|(key, text)| format!("{key}={text}"))
}

fn at(tile: Tile) -> String {
    format!("{},{}", tile.x, tile.y)
}

impl Board {
    /// The text of its file.
    pub fn to_text(&self) -> String {
        let parts = [self.heading_lines(), self.team_lines(), self.task_lines(), self.map_lines(), self.piece_lines()];
        parts.iter().filter(|lines| !lines.is_empty()).map(|lines| lines.join("\n") + "\n").join("\n")
    }

    /// Writes its file.
    pub fn write(&self, path: &Path) -> io::Result<()> {
        storage::write(path, |out| out.write_all(self.to_text().as_bytes()))
    }

    fn key(&self, team: TeamId) -> &str {
        &self.forces[team.index()].key
    }

    fn heading_lines(&self) -> Vec<String> {
        let mut lines = words("TITLE", &self.title).collect_vec();
        lines.extend(self.brief.iter().flat_map(|brief| words("BRIEF", brief)));
        lines.extend(self.music.iter().map(|music| format!("MUSIC={music}")));
        lines.push(format!("ROUNDS={}", self.rounds));
        for (key, switch) in
            [("FOG", self.has_fog.then_some(true)), ("EXPERIENCE", self.experience), ("POINTS", self.points)]
        {
            lines.extend(switch.map(|is_on| format!("{key}={}", if is_on { "on" } else { "off" })));
        }
        lines
    }

    fn team_lines(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for (team, force) in self.teams().zip(&self.forces) {
            let key = &force.key;
            lines.push(format!("TEAM={key}"));
            lines.push(format!("NAME={key},{}", fields(&force.name)));
            lines.push(format!("COLOUR={key},{:06x}", force.colour));
            lines.extend((force.control != Control::STRONG).then(|| format!("CONTROL={key},{}", force.control.name())));
            lines.extend(force.funds.map(|funds| format!("FUNDS={key},{funds}")));
            lines.extend(self.relations.is_civilian(team).then(|| format!("CIVILIAN={key}")));
        }
        let relations = &self.relations;
        let line = |key, (one, other)| format!("{key}={},{}", self.key(one), self.key(other));
        // `ALLY` works both ways, so a friendship that is not returned is then taken back in one.
        let is_friendly = |&(one, other): &_| relations.is_friend(one, other) || relations.is_friend(other, one);
        lines.extend(
            self.teams().array_combinations().map(<(_, _)>::from).filter(is_friendly).map(|pair| line("ALLY", pair)),
        );
        for pair @ (one, other) in itertools::iproduct!(self.teams(), self.teams()) {
            let is_civilian = relations.is_civilian(one) || relations.is_civilian(other);
            match relations.stance(one, other) {
                Stance::Neutral if !is_civilian || is_friendly(&pair) => lines.push(line("SPARE", pair)),
                Stance::Hostile if is_civilian || is_friendly(&pair) => lines.push(line("HOSTILE", pair)),
                _ => {}
            }
        }
        lines
    }

    fn task_lines(&self) -> Vec<String> {
        let protection = self.protection.map(|task| {
            format!("PROTECT={},{},{},{}", self.key(task.guard), self.key(task.ward), task.rounds, task.fewest)
        });
        let destination = self.destination.map(|task| {
            let kind = task.kind.map_or_default(|kind| format!(",{}", kind.name()));
            format!("REACH={},{}{kind}", self.key(task.team), at(task.tile))
        });
        let holder = self.holder.map(|team| format!("HOLD={}", self.key(team)));
        let properties = self.winning_properties.map(|count| format!("PROPERTIES={count}"));
        // `PROTECT` raises the limit to its own rounds, so a lower limit comes after it.
        let is_short = self.protection.is_some_and(|task| self.rounds < task.rounds);
        let rounds = is_short.then(|| format!("ROUNDS={}", self.rounds));
        [protection, rounds, destination, holder, properties].into_iter().flatten().collect()
    }

    fn map_lines(&self) -> Vec<String> {
        let [width, height] = self.terrain.size();
        let row = |y| format!("MAP={}", (0..width).map(|x| self.terrain[Tile::new(x, y)].index()).join(","));
        [format!("SIZE={width},{height}")].into_iter().chain((0..height).map(row)).collect()
    }

    fn piece_lines(&self) -> Vec<String> {
        let places = self.places.iter().map(|(&tile, name)| format!("PLACE={},{}", at(tile), fields(name)));
        let owners = self.owners.iter().map(|(&tile, &team)| format!("OWNER={},{}", at(tile), self.key(team)));
        let units = self.units.iter().map(|unit| {
            let health = if unit.health == FULL_HEALTH { String::new() } else { format!(",{}", unit.health) };
            format!("UNIT={},{},{}{health}", unit.kind.name(), at(unit.tile), self.key(unit.team))
        });
        places.chain(owners).chain(units).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::document::Document;
    use crate::tactics::{BOARDS, Mission};

    fn reread(board: &Board) -> Board {
        Board::parse(&Document::new("again", &board.to_text())).unwrap()
    }

    #[test]
    fn every_bundled_board_reads_back_as_it_was_written() {
        let boards = BOARDS.iter().map(|(name, _)| Board::find(name, 0).unwrap());
        for board in
            boards.chain(Mission::all().map(Mission::board)).chain([Board::find("generated-islands", 4).unwrap()])
        {
            let again = reread(&board);
            let stances = |board: &Board| {
                let pairs = itertools::iproduct!(board.teams(), board.teams());
                pairs.map(|(one, other)| board.relations.stance(one, other)).collect_vec()
            };
            assert_eq!(stances(&again), stances(&board));
            assert_eq!(Board { relations: board.relations.clone(), ..again }, board);
        }
    }

    #[test]
    fn a_name_cannot_add_a_field_or_a_comment() {
        let mut board = Board::find("generated", 1).unwrap();
        board.places.insert(Tile::new(0, 0), Name::new("Washington, D.C. # \"the\" // end"));
        board.forces[0].name = Name::new(",");
        let again = reread(&board);
        assert_eq!(again.places[&Tile::new(0, 0)], Name::new("Washington D.C. the end"));
        assert_eq!(again.forces[0].name, Name::new("?"));
    }
}
