//! What lies around a board and over it: the header, the armies, the log, each turn's banner and the result.

use glam::{Vec2, vec2};

use super::board::colour;
use super::card::Card;
use super::view::BattleView;
use crate::language::{grouped, say};
use crate::map::Bounds;
use crate::picture::{MARGIN, Motion, ShapeList, Style, theme};
use crate::show::ease;
use crate::tactics::Event;
use crate::teams::TeamId;

/// The least and the most width of an army's entry in the header, and the least that is left for the title.
const ARMY: [f32; 2] = [150.0, 230.0];
const TITLE: f32 = 190.0;
const LOG_LINE: f32 = 19.0;
/// The height that a card has beside the board, so that what is below it stays still.
const CARD: f32 = 140.0;
/// At a greater speed than this, banners would flash.
const FASTEST_BANNER: f64 = 2.0;

impl BattleView<'_> {
    /// Draws the panels, with any card and any hint.
    pub fn panels(&self, list: &mut ShapeList, card: Option<Card>, hint: Option<&str>) {
        let layout = self.layout;
        if layout.panel.size().min_element() <= 0.0 {
            return;
        }
        for panel in [layout.header, layout.panel, layout.bar] {
            list.fill(panel, 0.0, theme::PANEL);
        }
        self.header(list);
        let mut rest = layout.panel.grown(-MARGIN * 0.6);
        if let Some(card) = card {
            let middle = rest.centre().x + MARGIN;
            let own = if layout.is_beside() { rest } else { Bounds { max: rest.max.with_x(middle - MARGIN), ..rest } };
            let end = self.card(list, card, own);
            rest.min =
                if layout.is_beside() { rest.min.with_y(end.max(rest.min.y + CARD)) } else { rest.min.with_x(middle) };
        }
        if let Some(hint) = hint {
            let own;
            (own, rest) = rest.split_at_y(rest.min.y + if layout.is_beside() { 56.0 } else { 42.0 });
            list.fill(own, 6.0, theme::RAISED.faded(0.6));
            list.paragraph(hint, own.grown(-6.0), Style::new(12.5));
            rest.min.y += 6.0;
        }
        self.log(list, rest);
    }

    fn header(&self, list: &mut ShapeList) {
        let (state, board, language) = (self.state, self.state.board(), self.language);
        let bounds = self.layout.header.grown(-MARGIN / 4.0);
        let room = bounds.size().x - TITLE - MARGIN;
        let count = board.forces.len().min((room / ARMY[0]) as usize).max(1);
        let width = (room / count as f32).min(ARMY[1]);
        // Where not all fit, they are shown from the one whose turn it is.
        let first = if count < board.forces.len() { state.team().index() } else { 0 };
        let left = bounds.max.x - width * count as f32;
        for (place, team) in board.teams().cycle().skip(first).take(count).enumerate() {
            self.army(
                list,
                team,
                Bounds::new(vec2(left + width * place as f32, bounds.min.y), vec2(width - 6.0, bounds.size().y)),
            );
        }
        let (start, room) = (bounds.min + Vec2::X * MARGIN * 0.75, left - bounds.min.x - MARGIN * 1.5);
        list.text(
            self.title.unwrap_or(board.title.get(language)),
            start + Vec2::Y * 11.0,
            Style::new(17.0).bold().within(room),
        );
        let team = board.forces[state.team().index()].name.get(language);
        let turn = say!(language, "battle-turn", round = grouped(state.round()), rounds = grouped(board.rounds), team);
        list.text(
            &turn,
            start + Vec2::Y * 31.0,
            Style::new(12.5).colour(colour(state, state.team()).shaded(0.45)).within(room),
        );
    }

    /// A team's name, with its units, properties and funds as far as the viewer knows them.
    fn army(&self, list: &mut ShapeList, team: TeamId, bounds: Bounds) {
        let (state, board, language) = (self.state, self.state.board(), self.language);
        list.fill(bounds, 6.0, theme::RAISED.faded(if team == state.team() { 1.0 } else { 0.35 }));
        list.fill(Bounds::new(bounds.min + 5.0, vec2(5.0, bounds.size().y - 10.0)), 2.5, colour(state, team));
        let is_known = !board.has_fog || self.viewer.is_none_or(|viewer| state.is_friend(team, viewer));
        let known = |figure: usize| if is_known { grouped(figure) } else { "?".into() };
        let mut facts = Vec::from_iter(
            board.has_funds().then(|| say!(language, "army-funds", funds = known(state.funds(team) as usize))),
        );
        facts.push(if board.values_properties() {
            say!(language, "army-properties", count = state.holdings(team).count())
        } else {
            say!(language, "army-units", count = known(state.army(team).count()))
        });
        let room = bounds.size().x - 20.0;
        let name = board.forces[team.index()].name.get(language);
        list.text(name, bounds.min + vec2(16.0, 12.0), Style::new(13.0).bold().within(room));
        list.text(&facts.join(" · "), bounds.min + vec2(16.0, 29.0), Style::new(12.0).muted().within(room));
    }

    fn log(&self, list: &mut ShapeList, bounds: Bounds) {
        let rows = (bounds.size().y / LOG_LINE).max(0.0) as usize;
        for (row, (team, message)) in self.show.messages(self.playhead, self.viewer).take(rows).enumerate() {
            let at = bounds.min + Vec2::Y * LOG_LINE * (row as f32 + 0.5);
            list.disc(at + Vec2::X * 5.0, 4.0, colour(self.state, team));
            let style = Style::new(12.0).within(bounds.size().x - 16.0);
            list.text(
                &message.text(self.state.board(), self.language),
                at + Vec2::X * 16.0,
                if row == 0 { style } else { style.muted() },
            );
        }
    }

    /// Draws whose turn it is, if one is beginning.
    pub fn banner(&self, list: &mut ShapeList, motion: Motion) {
        let Some((&Event::TurnBegan { team, round }, done)) = self.event().filter(|_| self.speed <= FASTEST_BANNER)
        else {
            return;
        };
        let name = self.state.board().forces[team.index()].name.get(self.language);
        let [coming, going] = [done, 1.0 - done].map(|share| ease((share * 5.0).min(1.0)));
        let lines = [name, &say!(self.language, "banner-round", round)];
        let shift = if motion == Motion::Reduced { 0.0 } else { 60.0 * (going - coming) };
        list.faded(coming.min(going), |list| self.band(list, Some(team), lines, shift));
    }

    /// Draws who won and how, if the battle is over.
    pub fn result(&self, list: &mut ShapeList) {
        if let Some(outcome) = self.state.outcome() {
            let [who, how] = outcome.words(self.state.board(), self.language);
            self.band(list, outcome.winners.first().copied(), [&who, &how], 0.0);
        }
    }

    /// Two lines across the board, edged with a team's colour.
    fn band(&self, list: &mut ShapeList, team: Option<TeamId>, [large, small]: [&str; 2], shift: f32) {
        let stage = self.layout.stage;
        let band = Bounds::centred(stage.centre(), stage.size().with_y(92.0));
        let edge = team.map_or(theme::MUTED, |team| colour(self.state, team));
        list.fill(band, 0.0, edge.mix(theme::LINE, 0.7).faded(0.92));
        for top in [band.min.y, band.max.y - 4.0] {
            list.fill(Bounds::new(band.min.with_y(top), band.size().with_y(4.0)), 0.0, edge);
        }
        let style = Style::new(32.0).bold().centred().within(band.size().x - 2.0 * MARGIN);
        list.text(large, band.centre() + vec2(shift, -12.0), style);
        list.text(small, band.centre() + vec2(-shift, 24.0), style.sized(16.0).colour(edge.shaded(0.6)));
    }
}
