//! The choice of a board, and of who commands each team on it.

use egui::Ui;
use glam::{Vec2, vec2};

use super::battle::{Field, commanders};
use super::form::Form;
use crate::campaign::random_seed;
use crate::language::Phrase;
use crate::map::Bounds;
use crate::picture::Picture;
use crate::picture::board::{BoardPainter, corner, transform};
use crate::picture::{Camera, ShapeList};
use crate::tactics::{BOARDS, Battle, Board, Control, GENERATED, Tile};
use crate::teams::TeamId;
use crate::window::path_field::PathField;
use crate::window::scene::{Exit, Scene, Transition};
use crate::window::shared::Shared;
use crate::window::sound::USUAL_MUSIC;
use crate::window::{files, keyboard, widgets};

/// The height under the preview for the briefing.
const BRIEFING: f32 = 250.0;

pub struct Boards {
    boards: Vec<Board>,
    chosen: usize,
    /// The seed of the generated board and of every battle, so that the one that is shown gives both again.
    seed: u64,
    battle: Battle,
    path: PathField,
}

/// A battle in which the user commands the first team, unless the board says who does.
fn new_battle(board: &Board, seed: u64) -> Battle {
    let mut battle = Battle::new(board.clone(), seed);
    if !battle.controls.contains(&Control::Human) {
        battle.set_control(TeamId(0), Control::Human);
    }
    battle
}

impl Default for Boards {
    fn default() -> Self {
        let seed = random_seed();
        let names = BOARDS.iter().map(|(name, _)| *name).chain([GENERATED]);
        let boards: Vec<Board> =
            names.map(|name| Board::find(name, seed).expect("the bundled boards are valid")).collect();
        Self { battle: new_battle(&boards[0], seed), boards, chosen: 0, seed, path: PathField::default() }
    }
}

impl Boards {
    fn list(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let before = (self.chosen, self.boards.len());
        for (index, board) in self.boards.iter().enumerate() {
            let [width, height] = board.terrain.size();
            if widgets::row(ui, board.title.get(shared.language), format!("{width}×{height}"), index == self.chosen)
                .clicked()
            {
                self.chosen = index;
            }
        }
        widgets::heading(ui, shared.text("boards-own"));
        match self.path.show(ui, shared, files::BOARDS, false).map(|path| Board::find(&path, self.seed)) {
            Some(Ok(board)) => {
                self.chosen = self.boards.len();
                self.boards.push(board);
            }
            Some(Err(error)) => shared.complain(&error),
            None => {}
        }
        if before != (self.chosen, self.boards.len()) {
            self.battle = new_battle(&self.boards[self.chosen], self.seed);
        }
        widgets::heading(ui, shared.text("commanders"));
        commanders(ui, shared, &mut self.battle);
    }
}

impl Scene for Boards {
    fn input(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Transition> {
        let Form { body, footer, stage, .. } = Form::new(shared.screen.size);
        let is_escaping = Form::is_escaped(ui, shared);
        let [start, back] = widgets::along(ui, footer, |ui| {
            keyboard::focus_here(ui);
            [widgets::primary(ui, shared.text("start")), widgets::button(ui, shared.text("back"))]
        });
        widgets::within(ui, body, |ui| {
            ui.heading(shared.text("title-tactics"));
            widgets::scrolling(ui, |ui| self.list(ui, shared));
        });
        widgets::within(ui, Bounds { min: vec2(stage.min.x, stage.max.y - BRIEFING), ..stage }, |ui| {
            let board = self.battle.state().board();
            ui.heading(board.title.get(shared.language));
            widgets::scrolling(ui, |ui| {
                for note in &board.notes {
                    widgets::warning(ui, note.phrase(shared.language));
                }
                super::battle::briefing(ui, shared, board);
            });
        });
        if start {
            return Some(Transition::to(Field::new(self.battle.clone(), None, shared)));
        }
        (back || is_escaping).then(|| Exit::Title.into())
    }

    fn draw(&mut self, shared: &mut Shared) -> Picture {
        let form = Form::new(shared.screen.size);
        let state = self.battle.state();
        let view = Bounds { max: form.stage.max - Vec2::Y * (BRIEFING + 16.0), ..form.stage };
        let [width, height] = state.board().terrain.size().map(|side| side.min(48));
        let shown = Bounds::new(Vec2::ZERO, corner(Tile::new(width, height)));
        let camera = Camera {
            zoom: ((view.size() / shown.size()).min_element() / crate::picture::board::TILE).min(2.0),
            ..Camera::over(shown)
        };
        let mut list = ShapeList::new(&mut shared.typesetter);
        let transform = transform(camera, view, shared.screen.scale);
        let mut painter = BoardPainter { list: &mut list, state, transform, view: transform.bounds(shown).grown(-0.5) };
        painter.ground();
        for unit in state.units() {
            painter.unit(unit, corner(unit.tile), 1.0);
        }
        form.draw(&mut list);
        Picture { shapes: list.shapes, ..Picture::default() }
    }

    fn music(&self) -> Option<String> {
        Some(USUAL_MUSIC.into())
    }
}
