//! What a selection shows: ranges, threats, a path, targets, a forecast and a card.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::selection::{Selection, Stage};
use crate::language::say;
use crate::picture::battle::{BoardPainter, Card, MOVE_RANGE, THREAT};
use crate::picture::theme;
use crate::tactics::{Command, Deed, Reach, State, Tile, Unit, UnitId};
use crate::teams::TeamId;

/// A range of damage: "45–55".
fn span(range: &RangeInclusive<u32>) -> String {
    if range.start() == range.end() {
        range.start().to_string()
    } else {
        format!("{}–{}", range.start(), range.end())
    }
}

impl Selection {
    /// The tiles that are marked as within reach of a team's enemies. Once a unit is chosen, only those that can hit it count.
    fn threatened(&self, state: &State, team: TeamId, has_cursor: bool) -> BTreeSet<Tile> {
        let is_shown = |enemy: &&Unit| match self.unit() {
            Some(own) => self.shows_threats && state.can_damage(enemy, own),
            None => {
                state.may_attack(enemy.team, team) && (self.shows_threats || has_cursor && enemy.tile == self.cursor)
            }
        };
        let mut tiles = BTreeSet::new();
        for enemy in state.units().filter(is_shown) {
            tiles
                .extend(Reach::of(state, enemy).threatened(enemy).filter(|&tile| state.board().terrain.contains(tile)));
        }
        tiles
    }

    /// The selected unit's act as it would be if the user went on now: where it would go, and what it would do.
    fn intent(&self, state: &State) -> Option<(Tile, Deed)> {
        match self.marked(state) {
            Some(Command::Act(_, to, deed)) => Some((to, deed)),
            _ => self.approach(state).or(Some((self.cursor, Deed::Wait))),
        }
    }

    /// Draws the ranges and the path, which lie under the units. `team` is the one that is threatened.
    pub fn draw_under(&self, painter: &mut BoardPainter, state: &State, team: TeamId, has_cursor: bool) {
        if let (Stage::Moving(_, reach), true) = (&self.stage, has_cursor) {
            for &tile in reach.stops() {
                painter.tint(tile, MOVE_RANGE);
            }
        }
        for tile in self.threatened(state, team, has_cursor) {
            painter.tint(tile, THREAT);
        }
        if let Some((unit, (to, _))) = self.unit().zip(self.intent(state)).filter(|_| has_cursor) {
            painter.path(&Reach::of(state, unit).path(to).unwrap_or_default());
        }
    }

    /// Draws the targets, the cursor, and the forecast of both blows.
    pub fn draw_over(&self, painter: &mut BoardPainter, state: &State) {
        let places = match &self.stage {
            Stage::Moving(_, reach) => reach.stops(),
            Stage::Acting(_, to) => std::slice::from_ref(to),
            Stage::Free | Stage::Building(_) => &[],
        };
        let targets = itertools::iproduct!(self.unit(), places).flat_map(|(unit, &from)| state.targets(unit, from));
        for tile in targets.map(|target| target.tile).collect::<BTreeSet<_>>() {
            painter.brackets(tile, theme::ATTACKER);
        }
        painter.brackets(self.cursor, theme::TEXT);
        if let Some((unit, (from, Deed::Attack(target)))) = self.unit().zip(self.intent(state)) {
            let (target, language) = (state.unit(target), painter.language);
            let forecast = state.forecast(unit, from, target);
            let dealt = if *forecast.dealt.start() == target.health { "forecast-destroys" } else { "forecast-deals" };
            let taken = if *forecast.taken.end() == 0 { "forecast-safe" } else { "forecast-takes" };
            let lines = [(dealt, &forecast.dealt, theme::GOLD), (taken, &forecast.taken, theme::TEXT)];
            let lines = lines.map(|(key, damage, colour)| (say!(language, key, damage = span(damage)), colour));
            painter.label(target.tile, target.tile.y > from.y, &lines);
        }
    }

    /// The card of what is being chosen, or else of what is under the cursor.
    pub fn card(&self, state: &State) -> Card {
        let (tile, unit) = match self.marked(state) {
            Some(Command::Build(site, kind)) => (site, Some(Unit::new(UnitId(0), kind, state.team(), site))),
            _ => (
                self.cursor,
                state
                    .unit_at(self.cursor)
                    .filter(|unit| Some(unit.tile) != self.unit().map(|own| own.tile))
                    .or(self.unit())
                    .copied(),
            ),
        };
        Card { tile, unit }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::document::Document;
    use crate::tactics::{Battle, Board};

    #[test]
    fn only_enemies_that_can_hit_the_chosen_unit_threaten_it() {
        let text = "SIZE=5,1\nMAP=0,3,3,3,3\nUNIT=battleship,1,0\nUNIT=tank,0,0\nUNIT=submarine,4,0,TEAM2";
        let battle = Battle::new(Board::parse(&Document::new("threats", text)).unwrap(), 1);
        let mut selection = Selection::new(battle.state());
        selection.shows_threats = true;
        let are_threatened = [(); 2].map(|()| {
            selection.next_unit(battle.state());
            !selection.threatened(battle.state(), TeamId(0), true).is_empty()
        });
        assert_eq!(are_threatened, [true, false]);
    }
}
