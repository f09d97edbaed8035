//! The board editor: a form on the left, and the board to paint beside it.

pub mod drafts;
mod state;
mod tabs;

use std::path::PathBuf;

use egui::{Key, KeyboardShortcut, Modifiers, PointerButton, Ui};

pub use state::BoardEditor;

use self::state::Tab;
use super::battle::{BattleScene, BoardCamera, Origin};
use super::form::Form;
use crate::campaign::random_seed;
use crate::export::ExportError;
use crate::language::say;
use crate::map::Bounds;
use crate::picture::battle::BoardPainter;
use crate::picture::{MARGIN, Picture, ShapeList, theme};
use crate::tactics::{Battle, Board, Brush, Control, Editor, State, Symmetry, Terrain, Tile};
use crate::teams::TeamId;
use crate::window::dialogs::{self, Destination};
use crate::window::keyboard::{self, presses};
use crate::window::known_file::KnownFile;
use crate::window::scene::{Exit, Scene, Transition};
use crate::window::shared::Shared;
use crate::window::{files, widgets};

fn camera(size: [i16; 2]) -> BoardCamera {
    let mut camera = BoardCamera::new(size, Tile::new(0, 0));
    camera.control.leaves_main_drag = true;
    camera
}

fn stage(shared: &Shared) -> Bounds {
    Form::new(shared.screen.size).stage.grown(MARGIN)
}

impl BoardEditor {
    /// An editor of a board, which may have come from a draft.
    pub fn new(board: Board, draft: Option<PathBuf>) -> Self {
        let editor = Editor::new(board);
        Self {
            tab: Tab::Paint,
            brush: Brush::Terrain(Terrain::FOREST),
            team: TeamId(0),
            symmetry: Symmetry::None,
            cursor: Tile::new(0, 0),
            camera: camera(editor.board().terrain.size()),
            saved: editor.board().clone(),
            file: None,
            draft,
            saving: None,
            balance: None,
            editor,
        }
    }

    /// Keeps the team, the cursor and the camera to a board that may have lost teams or changed its size.
    fn keep_to_the_board(&mut self) {
        let board = self.editor.board();
        self.team = TeamId(self.team.0.min(board.forces.len() as u32 - 1));
        self.cursor = board.terrain.clamp(self.cursor);
        if !self.camera.is_for(board.terrain.size()) {
            self.camera = camera(board.terrain.size());
        }
    }

    fn paint(&mut self) {
        self.editor.paint(self.cursor, self.brush, self.team, self.symmetry);
    }

    fn keys(&mut self, ui: &Ui) {
        let (across, down) = keyboard::arrows(ui);
        let moved = self.cursor.offset(across, down);
        let has_moved = moved != self.cursor;
        if has_moved {
            self.cursor = self.editor.board().terrain.clamp(moved);
            self.camera.look_at(self.cursor);
        }
        if presses(ui, Key::Space) + presses(ui, Key::Enter) > 0
            || has_moved && ui.input(|input| input.key_down(Key::Space))
        {
            self.paint();
        }
        let brushes: Vec<Brush> = tabs::brushes().collect();
        let place = brushes.iter().position(|&brush| brush == self.brush).unwrap_or(0) as i16;
        self.brush = brushes[(place + keyboard::axis(ui, Key::E, Key::Q)).rem_euclid(brushes.len() as i16) as usize];
        self.team = TeamId((self.team.0 + presses(ui, Key::T) as u32) % self.editor.board().forces.len() as u32);
        let with_command =
            |key| ui.input_mut(|input| input.consume_shortcut(&KeyboardShortcut::new(Modifiers::COMMAND, key)));
        if with_command(Key::Z) || presses(ui, Key::U) > 0 {
            self.editor.undo();
        } else if with_command(Key::Y) || presses(ui, Key::R) > 0 {
            self.editor.redo();
        }
    }

    fn form(&mut self, ui: &mut Ui, shared: &Shared) {
        ui.horizontal(|ui| {
            ui.heading(shared.text("editor-heading"));
            let [can_undo, can_redo] = self.editor.can_undo_and_redo();
            if ui.add_enabled_ui(can_undo, |ui| widgets::button(ui, shared.text("undo"))).inner {
                self.editor.undo();
            }
            if ui.add_enabled_ui(can_redo, |ui| widgets::button(ui, shared.text("editor-redo"))).inner {
                self.editor.redo();
            }
        });
        self.keep_to_the_board();
        let tabs = [(Tab::Paint, "editor-paint"), (Tab::Teams, "editor-teams"), (Tab::Rules, "editor-rules")];
        widgets::segments(ui, &mut self.tab, tabs.map(|(tab, key)| (tab, shared.text(key))));
        widgets::scrolling(ui, |ui| match self.tab {
            Tab::Paint => self.paint_tab(ui, shared),
            Tab::Teams => self.teams_tab(ui, shared),
            Tab::Rules => self.rules_tab(ui, shared),
        });
        self.keep_to_the_board();
    }

    fn save_dialog(&mut self, ui: &Ui, shared: &mut Shared) {
        let Some(destination) = &mut self.saving else { return };
        let (file, is_dismissed) =
            dialogs::show(ui, shared.text("save-title"), |ui| destination.show(ui, shared, files::BOARDS));
        self.saving.take_if(|_| is_dismissed || file.is_some());
        let Some(path) = file.map(|file| file.path) else { return };
        match crate::export::check_destination(&path).and_then(|()| {
            self.editor.board().write(&path).map_err(|cause| ExportError::Unwritable(path.clone(), cause))
        }) {
            Ok(()) => {
                shared.notify(say!(shared.language, "saved-to", file = path.display()));
                (self.saved, self.file) = (self.editor.board().clone(), Some(KnownFile::present(path)));
            }
            Err(error) => shared.complain(&error),
        }
    }

    /// A battle in which the user commands the team that is being painted for, unless the board gives them one.
    fn test_game(&self) -> Battle {
        let mut battle = Battle::new(self.editor.board().clone(), random_seed());
        if !battle.controls.contains(&Control::Human) {
            battle.set_control(self.team, Control::Human);
        }
        battle
    }
}

impl Scene for BoardEditor {
    fn input(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Transition> {
        self.save_dialog(ui, shared);
        let Form { body, footer, .. } = Form::new(shared.screen.size);
        let are_keys_free = keyboard::keys_are_free(ui) && self.saving.is_none();
        if are_keys_free {
            self.keys(ui);
        }
        widgets::within(ui, body, |ui| self.form(ui, shared));
        let [test, save, back] = widgets::along(ui, footer, |ui| {
            let test = widgets::primary(ui, shared.text("editor-test"));
            let [save, back] = ["save", "back"].map(|key| widgets::button(ui, shared.text(key)));
            [test, save, back]
        });
        let (viewport, pointed) = self.camera.steer(ui, stage(shared), shared.screen.scale);
        let is_painting = viewport.clicked()
            || viewport.is_pointer_button_down_on()
                && ui.input(|input| input.pointer.button_down(PointerButton::Primary));
        if let Some(tile) = pointed.filter(|_| is_painting || ui.input(|input| input.pointer.is_moving())) {
            // A quick drag skips no tile.
            let from = if viewport.dragged_by(PointerButton::Primary) { self.cursor } else { tile };
            for step in from.line_to(tile) {
                self.cursor = step;
                if is_painting {
                    self.paint();
                }
            }
        }
        if !ui.input(|input| input.pointer.any_down() || input.key_down(Key::Space)) && !ui.text_edit_focused() {
            self.editor.end_stroke();
        }

        if save {
            let own = self.file.as_ref().map(|file| file.path.clone());
            let path =
                own.unwrap_or_else(|| shared.desktop.fresh_name(&self.editor.board().title, "board", files::BOARDS[0]));
            self.saving = Some(Destination::new(&path, self.file.clone()));
        }
        test.then(|| Transition::push(BattleScene::new(self.test_game(), Origin::Editor, shared)))
            .or(back.then(|| Exit::Boards.into()))
    }

    fn update(&mut self, seconds: f32, shared: &mut Shared) -> Option<Transition> {
        self.camera.update(seconds, shared.settings.motion());
        None
    }

    fn draw(&mut self, shared: &mut Shared) -> Picture {
        let (view, state) = (stage(shared), &State::new(self.editor.board().clone()));
        let transform = self.camera.transform(view, shared.screen.scale);
        let mut list = ShapeList::new(&mut shared.typesetter);
        let mut painter = BoardPainter {
            list: &mut list,
            state,
            sight: None,
            transform,
            view,
            language: shared.language,
            motion: shared.settings.motion(),
        };
        painter.ground();
        painter.units_at_rest();
        if let Some(twin) = self.symmetry.twin(state.board().terrain.size(), self.cursor) {
            painter.brackets(twin, theme::MUTED);
        }
        painter.brackets(self.cursor, theme::TEXT);
        Form::new(shared.screen.size).draw(&mut list);
        Picture { shapes: list.shapes, ..Picture::default() }
    }

    fn is_moving(&self) -> bool {
        self.camera.control.is_moving()
    }

    /// Keeps whatever has not been saved as a draft.
    fn shutdown(&mut self, shared: &mut Shared) {
        let path = self.draft.clone().or_else(|| drafts::fresh_name(shared));
        if let Some(path) = path.filter(|_| *self.editor.board() != self.saved) {
            match drafts::write(self.editor.board(), &path) {
                Ok(()) => shared.notify(shared.text("editor-draft-kept")),
                Err(cause) => shared.complain(&ExportError::Unwritable(path, cause)),
            }
        }
    }
}
