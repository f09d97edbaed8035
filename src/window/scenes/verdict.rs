//! A player's victory or defeat: how it came about, and earlier turns to try again from.

use std::sync::Arc;

use egui::{Key, Ui};
use glam::{Vec2, vec2};
use itertools::Itertools;

use super::report::Report;
use crate::campaign::{RealmId, random_seed};
use crate::game::{Action, Game, Story, Turn};
use crate::language::{grouped, say};
use crate::map::Bounds;
use crate::picture::{Image, Picture, PictureBuilder, ShapeList, Style, emblem, minimap, theme};
use crate::window::scene::{Exit, Scene, Transition};
use crate::window::session::Handle;
use crate::window::shared::Shared;
use crate::window::{keyboard, widgets};

const PAGE: Vec2 = vec2(760.0, 600.0);
/// The lines of the story, and the height of each.
const LINES: (usize, f32) = (6, 24.0);
/// Where the story, the turns to try again from, their buttons and the last buttons begin.
const TOPS: [f32; 4] = [132.0, 326.0, 480.0, 556.0];
/// The last turn that is offered is this many of the player's turns before the end.
const LAST_CHANCE: usize = 3;
const RETRIES: usize = 4;

/// One of the player's turns, with the map just before it.
struct Retry {
    turn: u32,
    round: u32,
    map: Arc<Image>,
}

pub struct Verdict {
    session: Handle,
    realm: RealmId,
    is_won: bool,
    story: Story,
    retries: Vec<Retry>,
    /// The whole war's report, if it is over.
    report: Option<Report>,
}

fn page(size: Vec2) -> Bounds {
    Bounds::centred(size / 2.0, PAGE.min(size - vec2(40.0, 0.0)))
}

/// One of the equal columns across the page, between two heights.
fn column(page: Bounds, place: usize, [top, bottom]: [f32; 2]) -> Bounds {
    let width = (page.size().x + 8.0) / RETRIES as f32;
    Bounds::new(page.min + vec2(width * place as f32, top), vec2(width - 8.0, bottom - top))
}

impl Verdict {
    pub fn new(session: Handle, game: &Game, realm: RealmId, builder: &PictureBuilder, report: Option<Report>) -> Self {
        let is_own = |turn: &&Turn| turn.actor == realm && !matches!(turn.action, Action::Edit(_) | Action::Revolt(_));
        let own = game.turns().iter().filter(is_own).collect_vec();
        let last = own.len().saturating_sub(LAST_CHANCE);
        let mut cursor = game.cursor().clone();
        let retries = (0..RETRIES).map(|place| last * place / (RETRIES - 1)).dedup().filter_map(|place| {
            let turn = own.get(place)?;
            cursor.seek(game.timeline(), turn.number - 1);
            Some(Retry { turn: turn.number, round: turn.round, map: builder.small_map(&cursor) })
        });
        let mut retries = retries.collect_vec();
        if retries.is_empty() {
            cursor.seek(game.timeline(), 0);
            retries.push(Retry { turn: 1, round: 1, map: builder.small_map(&cursor) });
        }
        let is_won = game.state().has_won(realm) == Some(true) && game.is_latest(game.cursor());
        Self { session, realm, is_won, story: Story::of(game), retries, report }
    }
}

impl Scene for Verdict {
    fn input(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Transition> {
        let page = page(shared.screen.size);
        let mut transition = widgets::along(ui, Bounds { min: page.min + Vec2::Y * TOPS[3], ..page }, |ui| {
            keyboard::focus_here(ui);
            let goes_on = widgets::primary(
                ui,
                shared.text(if self.report.is_some() { "verdict-report" } else { "verdict-watch" }),
            );
            let [again, title] = ["result-new", "to-title"].map(|key| widgets::button(ui, shared.text(key)));
            if goes_on || keyboard::pressed(ui, Key::Escape) {
                Some(self.report.take().map_or(Transition::POP, Transition::swap))
            } else if again {
                Some(Transition::start(self.session.borrow().game.again(random_seed())))
            } else {
                title.then(|| Exit::Title.into())
            }
        });
        for (place, retry) in self.retries.iter().enumerate() {
            let label = say!(shared.language, "round-number", round = grouped(retry.round));
            let button = |ui: &mut Ui| widgets::row(ui, label, "", false).clicked();
            if ui.push_id(place, |ui| widgets::within(ui, column(page, place, [TOPS[2], TOPS[2] + 36.0]), button)).inner
            {
                let mut game = self.session.borrow().game.clone();
                game.seek(retry.turn - 1);
                transition = Some(Transition::start(game.branch()));
            }
        }
        transition
    }

    fn draw(&mut self, shared: &mut Shared) -> Picture {
        let (game, language, page) = (&self.session.borrow().game, shared.language, page(shared.screen.size));
        let (narrator, at) = (game.narrator(language), |x: f32, y: f32| page.min + vec2(x, y));
        let [title, again] =
            [if self.is_won { "verdict-won" } else { "verdict-lost" }, "verdict-again"].map(|key| shared.text(key));
        let career = self.story.career(game, narrator, self.realm, LINES.0);
        let mut list = ShapeList::new(&mut shared.typesetter);
        emblem::draw(&mut list, game.cursor(), self.realm, at(48.0, 62.0), 46.0);
        let colour = if self.is_won { theme::GOLD } else { theme::ATTACKER };
        list.text(&title, at(116.0, 46.0), Style::new(52.0).bold().colour(colour));
        list.text(&career.title, at(118.0, 94.0), Style::new(16.0).within(page.size().x - 118.0));
        list.fill(
            Bounds::new(at(0.0, TOPS[0]), vec2(page.size().x, LINES.0 as f32 * LINES.1 + 14.0)),
            8.0,
            theme::PANEL,
        );
        for (place, (_, round, text)) in career.lines.iter().enumerate() {
            let y = TOPS[0] + 7.0 + LINES.1 * (place as f32 + 0.5);
            list.text(round, at(62.0, y), Style::new(12.0).muted().right().within(54.0));
            list.text(text, at(74.0, y), Style::new(14.0).within(page.size().x - 84.0));
        }
        list.text(&again, at(0.0, TOPS[1] - 14.0), Style::new(12.0).bold().muted());
        for (place, retry) in self.retries.iter().enumerate() {
            minimap::on_card(&mut list, retry.map.clone(), column(page, place, [TOPS[1], TOPS[2] - 6.0]));
        }
        Picture { shapes: list.shapes, ..Picture::default() }
    }
}
