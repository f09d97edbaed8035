//! The title screen, over a picture of a war.

use std::sync::Arc;

use egui::{RichText, Ui};
use glam::{Vec2, vec2};

use super::boards::Boards;
use super::setup::{SetUp, Tab};
use crate::campaign::{Scenario, Setup, random_seed};
use crate::game::Game;
use crate::language::say;
use crate::map::Bounds;
use crate::picture::Picture;
use crate::picture::PictureBuilder;
use crate::picture::{Layout, ShapeList, Style, View, theme};
use crate::window::dialogs::{GreatWar, SaveList};
use crate::window::draft::Draft;
use crate::window::scene::{Scene, Transition};
use crate::window::shared::Shared;
use crate::window::slots::Slot;
use crate::window::{dialogs, keyboard, widgets};

/// The seed and the turn of the war in the background.
const BACKDROP: (u64, u32) = (1600, 1050);
/// The menu's size where there is room, and the height of the title above it and of the line below it.
const MENU: Vec2 = vec2(270.0, 456.0);
const MARGINS: [f32; 2] = [166.0, 40.0];
/// The map that the countries' war is offered on.
const COUNTRIES: &str = "europe";

/// A map's title is left off its button if it has more bytes than this.
const LONGEST_NOTE: usize = 18;

enum Dialog {
    Load(SaveList),
    Settings,
    GreatWar(Box<GreatWar>),
}

pub struct Title {
    scenario: Scenario,
    seed: Option<u64>,
    setup: Arc<Setup>,
    backdrop: Game,
    builder: PictureBuilder,
    /// The latest autosave. It is looked for on the first frame, once the last scene has written its own.
    latest: Option<Option<Slot>>,
    dialog: Option<Dialog>,
}

fn menu(size: Vec2) -> Bounds {
    let room = size.y - MARGINS[0] - MARGINS[1];
    let menu = MENU.with_y(MENU.y.min(room));
    Bounds::new(vec2((size.x * 0.07).clamp(24.0, 140.0), MARGINS[0] + (room - menu.y) / 2.0), menu)
}

impl Title {
    pub fn new(scenario: Scenario, seed: Option<u64>) -> Self {
        let setup = Arc::new(scenario.load().expect("the default map is sound"));
        let mut backdrop = Game::new(Setup::new(setup.map.clone(), crate::campaign::Rules::fronts()), BACKDROP.0);
        backdrop.play_to(BACKDROP.1);
        Self { builder: PictureBuilder::new(&setup.map), scenario, seed, setup, backdrop, latest: None, dialog: None }
    }

    fn menu(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Transition> {
        let language = shared.language;
        let item = |ui: &mut Ui, key, note: &str| {
            widgets::row(ui, RichText::new(say!(language, key)).size(16.0), note, false).clicked()
        };
        let mut transition = None;
        let is_cramped = menu(shared.screen.size).size().y < MENU.y - 0.5;
        ui.spacing_mut().button_padding = egui::vec2(14.0, if is_cramped { 7.0 } else { 9.0 });
        if is_cramped {
            ui.spacing_mut().item_spacing.y = 4.0;
        }
        if self.dialog.is_none() {
            keyboard::focus_here(ui);
        }
        if item(ui, "title-watch", self.setup.map.title().get(language)) {
            transition = Some(Transition::start(Game::new(self.setup.clone(), self.seed.unwrap_or_else(random_seed))));
        }
        if let Some(slot) = self.latest.get_or_insert_with(|| Slot::list(shared, 1).pop())
            && item(
                ui,
                "title-continue",
                slot.label
                    .as_ref()
                    .map(|label| label.title.get(language))
                    .filter(|title| title.len() <= LONGEST_NOTE)
                    .unwrap_or(""),
            )
        {
            shared.open_file(slot.path.clone());
        }
        if item(ui, "title-great-war", "") {
            self.dialog = Some(Dialog::GreatWar(Box::default()));
        }
        if item(ui, "title-video", "") {
            transition =
                Some(Transition::to(SetUp::new(self.scenario.clone(), self.seed, Tab::Map, shared).for_video()));
        }
        if item(ui, "title-countries", "")
            && let Ok(scenario) = Scenario::find(COUNTRIES)
        {
            transition = Some(Transition::to(SetUp::of_draft(Draft::new(scenario, self.seed), Tab::Map, shared)));
        }
        let set_ups = [
            ("title-contestants", String::new(), Tab::Sides),
            ("title-set-up", shared.text("title-own-map"), Tab::Map),
            ("title-play", String::new(), Tab::Player),
        ];
        for (key, note, tab) in set_ups {
            if item(ui, key, &note) {
                transition = Some(Transition::to(SetUp::new(self.scenario.clone(), self.seed, tab, shared)));
            }
        }
        if item(ui, "title-tactics", &shared.text("title-missions")) {
            transition = Some(Transition::to(Boards::new(shared)));
        }
        if item(ui, "title-load", "") {
            self.dialog = Some(Dialog::Load(SaveList::new(shared)));
        }
        let [settings, other_language, quit] = ui
            .horizontal(|ui| {
                ui.spacing_mut().button_padding = egui::vec2(11.0, 7.0);
                ui.spacing_mut().item_spacing.x = 6.0;
                [shared.text("settings"), say!(language.other(), "language-name"), shared.text("quit")]
                    .map(|text| widgets::button(ui, text))
            })
            .inner;
        if settings {
            self.dialog = Some(Dialog::Settings);
        }
        if other_language {
            shared.language = language.other();
        }
        transition.or(quit.then_some(Transition::QUIT))
    }
}

impl Scene for Title {
    fn input(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Transition> {
        let mut found = None;
        let is_closed = match &mut self.dialog {
            Some(Dialog::GreatWar(form)) => {
                let is_closed;
                (found, is_closed) = form.show(ui, shared, &self.setup, self.backdrop.cursor());
                is_closed
            }
            Some(Dialog::Load(list)) => list.show(ui, shared),
            Some(Dialog::Settings) => dialogs::settings(ui, shared),
            None => false,
        };
        let transition = widgets::within(ui, menu(shared.screen.size), |ui| self.menu(ui, shared));
        if is_closed {
            self.dialog = None;
            self.latest = None;
        }
        found.map(Transition::start).or(transition)
    }

    fn draw(&mut self, shared: &mut Shared) -> Picture {
        let size = shared.screen.size;
        let language = shared.language;
        let menu = menu(shared.screen.size);
        let map = &self.setup.map;
        let whole = Bounds::new(Vec2::ZERO, size);
        let layout = Layout::staged(
            map,
            size,
            whole,
            Bounds { min: vec2(menu.max.x + 20.0, 36.0), max: size - vec2(20.0, 44.0) },
        );
        let view = View {
            time: crate::picture::Time::Still(None),
            ..View::new(&self.backdrop, self.backdrop.cursor(), &layout, language)
        };
        let mut picture = self.builder.picture(&view, &mut shared.typesetter);
        let mut list = ShapeList::new(&mut shared.typesetter);
        let used = list.text("国盗り", menu.min - Vec2::Y * 112.0, Style::new(62.0).bold());
        list.text("kunitori", menu.min + vec2(used + 12.0, -96.0), Style::new(24.0).bold().colour(theme::GOLD));
        list.text(&say!(language, "title-tagline"), menu.min - Vec2::Y * 48.0, Style::new(16.0).muted().halo());
        if shared.desktop.takes_drops {
            let style = Style::new(13.0).muted().within(size.x - 2.0 * menu.min.x);
            list.text(&say!(language, "title-drop"), vec2(menu.min.x, size.y - 26.0), style);
        }
        picture.shapes.extend(list.shapes);
        picture
    }

    fn music(&self) -> Option<String> {
        self.setup.map.music().map(String::from)
    }
}
