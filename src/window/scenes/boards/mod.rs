//! The choice of a mission, a board or a real place, and of who commands each team on it.

mod real_place;

use std::path::PathBuf;

use egui::Ui;
use glam::Vec2;

use self::real_place::RealPlace;
use super::battle::{BattleScene, briefing, commanders, stars};
use super::editor::{BoardEditor, drafts};
use super::form::Form;
use crate::campaign::random_seed;
use crate::language::Phrase;
use crate::map::Bounds;
use crate::picture::battle::{BoardPainter, TILE, corner, transform};
use crate::picture::{Camera, Picture, ShapeList};
use crate::tactics::{BOARDS, Battle, Board, Control, Editor, GENERATED, Level, Mission, Sight, Tile};
use crate::teams::TeamId;
use crate::window::path_field::PathField;
use crate::window::scene::{Exit, Scene, Transition};
use crate::window::shared::Shared;
use crate::window::sound::USUAL_MUSIC;
use crate::window::{files, keyboard, widgets};

/// The share of the preview's height that the briefing has, and the most points.
const BRIEFING: (f32, f32) = (0.55, 250.0);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tab {
    Missions,
    Boards,
    Places,
}

pub struct Boards {
    tab: Tab,
    missions: Vec<Board>,
    mission: Mission,
    /// The boards on offer, each with its file if it is one of the editor's drafts.
    boards: Vec<(Board, Option<PathBuf>)>,
    chosen: usize,
    place: RealPlace,
    /// The seed of the generated boards and of every battle, so that the one that is shown gives both again.
    seed: u64,
    /// What Start would begin, unless its board is still being made.
    battle: Option<Battle>,
    path: PathField,
}

/// A battle in which the user commands the first team against a gentle CPU, unless the board says who commands.
fn new_battle(board: &Board, seed: u64) -> Battle {
    let mut battle = Battle::new(board.clone(), seed);
    if battle.controls.iter().all(|&control| control == Control::STRONG) {
        battle.controls.fill(Control::Cpu(Level::Gentle));
    }
    if !battle.controls.contains(&Control::Human) {
        battle.set_control(TeamId(0), Control::Human);
    }
    battle
}

fn grade(shared: &Shared, mission: Mission) -> u8 {
    shared.settings.missions.get(mission.name()).copied().unwrap_or(0)
}

impl Boards {
    /// It opens on the first mission that has not been won, or on the boards once all have.
    pub fn new(shared: &Shared) -> Self {
        let seed = random_seed();
        let names = BOARDS.iter().map(|&(name, _)| name).chain(GENERATED.map(|(name, ..)| name));
        let bundled = names.map(|name| (Board::find(name, seed).expect("the bundled boards are valid"), None));
        let drafts =
            drafts::list(shared).into_iter().filter_map(|path| Some((Board::find(&path, seed).ok()?, Some(path))));
        let unwon = Mission::all().find(|&mission| grade(shared, mission) == 0);
        let mut scene = Self {
            tab: if unwon.is_some() { Tab::Missions } else { Tab::Boards },
            missions: Mission::all().map(Mission::board).collect(),
            mission: unwon.or(Mission::all().next()).expect("there are missions"),
            boards: bundled.chain(drafts).collect(),
            chosen: 0,
            place: RealPlace::default(),
            seed,
            battle: None,
            path: PathField::default(),
        };
        scene.prepare();
        scene
    }

    fn prepare(&mut self) {
        self.battle = match self.tab {
            Tab::Missions => Some(self.mission.battle(self.seed)),
            Tab::Boards => Some(new_battle(&self.boards[self.chosen].0, self.seed)),
            Tab::Places => self.place.board().map(|board| new_battle(board, self.seed)),
        };
    }

    /// Shows the tab's list, and returns whether the choice changed.
    fn list(&mut self, ui: &mut Ui, shared: &mut Shared) -> bool {
        let before = (self.mission, self.chosen);
        ui.spacing_mut().item_spacing.y = 4.0;
        match self.tab {
            Tab::Missions => {
                for (mission, board) in Mission::all().zip(&self.missions) {
                    let title = format!("{}. {}", mission.number(), board.title.get(shared.language));
                    if widgets::row(ui, title, stars(grade(shared, mission)), mission == self.mission).clicked() {
                        self.mission = mission;
                    }
                }
            }
            Tab::Boards => self.board_list(ui, shared),
            Tab::Places => return self.place.show(ui, shared, self.seed),
        }
        before != (self.mission, self.chosen)
    }

    fn board_list(&mut self, ui: &mut Ui, shared: &mut Shared) {
        for (index, (board, draft)) in self.boards.iter().enumerate() {
            let [width, height] = board.terrain.size();
            let traits =
                [(draft.is_some(), "boards-draft"), (board.has_funds(), "boards-funds"), (board.has_fog, "boards-fog")];
            let traits = traits.into_iter().filter(|&(holds, _)| holds).map(|(_, key)| shared.text(key));
            let note = traits.chain([format!("{width}×{height}")]).collect::<Vec<_>>().join(" · ");
            if widgets::row(ui, board.title.get(shared.language), note, index == self.chosen).clicked() {
                self.chosen = index;
            }
        }
        widgets::heading(ui, shared.text("boards-own"));
        match self.path.show(ui, shared, files::BOARDS, false).map(|path| Board::find(&path, self.seed)) {
            Some(Ok(board)) => {
                self.chosen = self.boards.len();
                self.boards.push((board, None));
            }
            Some(Err(error)) => shared.complain(&error),
            None => {}
        }
    }

    /// The preview's parts for the board and for the briefing.
    fn parts(stage: Bounds) -> (Bounds, Bounds) {
        stage.split_at_y(
            stage.max.y
                - (stage.size().y * BRIEFING.0).min(BRIEFING.1 * if stage.size().x < 500.0 { 1.4 } else { 1.0 }),
        )
    }
}

impl Scene for Boards {
    fn input(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Transition> {
        let Form { body, footer, stage, .. } = Form::new(shared.screen.size);
        let is_escaping = Form::is_escaped(ui, shared);
        let [start, edit, new, back] = widgets::along(ui, footer, |ui| {
            keyboard::focus_here(ui);
            let start = widgets::primary(ui, shared.text("start"));
            let [edit, new, back] =
                ["boards-edit", "boards-new", "back"].map(|key| widgets::button(ui, shared.text(key)));
            [start, edit, new, back]
        });
        let has_changed = widgets::within(ui, body, |ui| {
            ui.heading(shared.text("title-tactics"));
            let tabs =
                [(Tab::Missions, "boards-missions"), (Tab::Boards, "boards-boards"), (Tab::Places, "boards-places")];
            widgets::segments(ui, &mut self.tab, tabs.map(|(tab, key)| (tab, shared.text(key))))
                | widgets::scrolling(ui, |ui| self.list(ui, shared))
        });
        if has_changed {
            self.prepare();
        }
        widgets::within(ui, Self::parts(stage).1, |ui| {
            let Some(battle) = &mut self.battle else {
                if self.place.is_busy() {
                    widgets::note(ui, shared.text("boards-making"));
                }
                return;
            };
            let board = battle.state().board().clone();
            ui.heading(board.title.get(shared.language));
            widgets::scrolling(ui, |ui| {
                for note in &board.notes {
                    widgets::warning(ui, note.phrase(shared.language));
                }
                briefing(ui, shared, &board, battle.mission);
                if battle.mission.is_none() {
                    ui.set_max_width(ui.available_width().min(380.0));
                    commanders(ui, shared, battle);
                }
            });
        });
        match self.battle.as_ref() {
            Some(battle) if start => Some(Transition::to(BattleScene::own(battle.clone(), None, false, shared))),
            Some(battle) if edit => {
                let draft = self.boards[self.chosen].1.clone().filter(|_| self.tab == Tab::Boards);
                Some(Transition::to(BoardEditor::new(Board::clone(battle.state().board()), draft)))
            }
            _ if new => Some(Transition::to(BoardEditor::new(Editor::blank_board(), None))),
            _ => (back || is_escaping).then(|| Exit::Title.into()),
        }
    }

    fn draw(&mut self, shared: &mut Shared) -> Picture {
        let form = Form::new(shared.screen.size);
        let mut list = ShapeList::new(&mut shared.typesetter);
        if let Some(battle) = &self.battle {
            let (state, view) = (battle.state(), Self::parts(form.stage).0);
            let view = Bounds { max: view.max - Vec2::Y * 14.0, ..view };
            let [width, height] = state.board().terrain.size().map(|side| side.min(48));
            let shown = Bounds::new(Vec2::ZERO, corner(Tile::new(width, height)));
            let zoom = ((view.size() / shown.size()).min_element() / TILE).min(2.0);
            let transform = transform(Camera { zoom, ..Camera::over(shown) }, view, shared.screen.scale);
            let view = transform.bounds(shown).grown(-0.5);
            let sight = Sight::of(state, state.team());
            let mut painter = BoardPainter {
                list: &mut list,
                state,
                sight,
                transform,
                view,
                language: shared.language,
                motion: shared.settings.motion(),
            };
            painter.ground();
            painter.units_at_rest();
        }
        form.draw(&mut list);
        Picture { shapes: list.shapes, ..Picture::default() }
    }

    fn is_moving(&self) -> bool {
        self.tab == Tab::Places && self.place.is_busy()
    }

    fn music(&self) -> Option<String> {
        Some(USUAL_MUSIC.into())
    }
}
