//! The set-up screen: a form on the left, and the map that it gives on the right.

mod chance;
mod colour;
mod data;
mod maps;
mod name_field;
mod player;
mod preview;
mod rules;
mod seed;
mod sides;
mod sides_state;
mod tables;
mod teams;
mod video;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::Ui;
use glam::vec2;

use self::preview::{NOTES, Preview, layout};
use self::sides_state::SidesTab;
use self::video::Video;
use super::form::Form;
use crate::campaign::{
    Difficulty, Scenario, ScenarioError, Setup, Sources, TableNote, Tables, emblem_file, random_seed,
};
use crate::game::battle::Settlement;
use crate::game::{Game, Player, save};
use crate::language::Phrase;
use crate::map::{Bounds, Fault, Map, MapOptions, RegionId, Report};
use crate::picture::{Camera, Picture, ShapeList, View};
use crate::teams::TeamId;
use crate::window::draft::{ChosenTeams, Draft};
use crate::window::facts::tooltip;
use crate::window::path_field::PathField;
use crate::window::scene::{Exit, Scene, Transition};
use crate::window::shared::Shared;
use crate::window::task::Loading;
use crate::window::{dialogs, files, keyboard, widgets};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tab {
    Map,
    Data,
    Sides,
    Rules,
    Teams,
    Player,
}

pub struct SetUp {
    tab: Tab,
    /// What the user chose: a bundled name or a path.
    source: PathBuf,
    scenario: Scenario,
    loading: Option<Loading<(Game, Sources, Vec<TableNote>)>>,
    /// The last report for this source. It is kept when a reload fails, so that the choice can be undone.
    report: Option<Report>,
    /// The last options that could read this source, and the map that they gave.
    last_read: Option<(MapOptions, Arc<Map>)>,
    preview: Result<Preview, String>,
    /// The teams, once the user has changed them.
    chosen_teams: Option<ChosenTeams>,
    map_path: PathField,
    table_path: PathField,
    sides: SidesTab,
    team_name: String,
    /// The team that clicks on the map add to.
    team: Option<TeamId>,
    town: Option<RegionId>,
    /// Whether the economy is on only because a town is picked.
    is_economy_for_town: bool,
    battles: Settlement,
    difficulty: Difficulty,
    chance: Option<chance::Chance>,
    seed: String,
    /// Whether its war is to be filmed, and not watched.
    is_for_video: bool,
    video: Option<Video>,
}

impl SetUp {
    /// Opens with what was last set up, or else with `scenario`.
    pub fn new(scenario: Scenario, seed: Option<u64>, tab: Tab, shared: &Shared) -> Self {
        Self::of_draft(shared.draft.clone().unwrap_or_else(|| Draft::new(scenario, seed)), tab, shared)
    }

    /// Opens with a scenario that the user has just named, on the tab that shows how it was read.
    pub fn opened(scenario: Scenario, seed: Option<u64>, shared: &Shared) -> Self {
        let tab = if scenario.tables == Tables::default() { Tab::Data } else { Tab::Sides };
        Self::of_draft(Draft::new(scenario, seed), tab, shared)
    }

    pub fn of_draft(Draft { source, scenario, chosen_teams, seed }: Draft, tab: Tab, shared: &Shared) -> Self {
        let mut scene = Self {
            tab,
            source,
            sides: SidesTab::new(&scenario.tables),
            team_name: String::new(),
            scenario,
            loading: None,
            report: None,
            last_read: None,
            chosen_teams,
            preview: Err(String::new()),
            map_path: PathField::default(),
            table_path: PathField::default(),
            team: None,
            town: None,
            is_economy_for_town: false,
            battles: Settlement::Dice,
            difficulty: Difficulty::Normal,
            chance: None,
            seed,
            is_for_video: false,
            video: None,
        };
        scene.reload(shared);
        scene
    }

    pub fn for_video(self) -> Self {
        Self { is_for_video: true, ..self }
    }

    /// Switches to another map or scenario. A plain map keeps the rules and the tables that the user has set.
    fn choose(&mut self, source: PathBuf, shared: &mut Shared) {
        match Scenario::find(&source) {
            Ok(scenario) => {
                self.set_town(None);
                let is_plain = |scenario: &Scenario, source: &Path| scenario.map == source;
                let keeps_rules = is_plain(&scenario, &source) && is_plain(&self.scenario, &self.source);
                let old = std::mem::replace(&mut self.scenario, scenario);
                if keeps_rules {
                    (self.scenario.rules, self.scenario.tables) = (old.rules, old.tables);
                }
                if source == self.source {
                    self.scenario.changes = old.changes;
                }
                self.sides = SidesTab::new(&self.scenario.tables);
                self.chosen_teams.take_if(|_| source != self.source);
                self.source = source;
                self.last_read = None;
                self.report = None;
                self.reload(shared);
            }
            Err(error) => shared.complain(&error),
        }
    }

    fn reload(&mut self, shared: &Shared) {
        let scenario = self.scenario.clone();
        let language = shared.language;
        self.loading = Some(Loading::start(move |progress| {
            let load = || {
                let sources = scenario.read(progress)?;
                let (setup, notes) = scenario.setup(&sources)?;
                Ok((Game::new(setup, 0), sources, notes))
            };
            load().map_err(|error: ScenarioError| error.phrase(language))
        }));
    }

    /// What is previewed, under the rules that are chosen.
    fn setup(&self, preview: &Preview) -> Setup {
        Setup { rules: self.scenario.rules.clone(), ..(**preview.game.setup()).clone() }
    }

    fn start(&self, preview: &Preview, seed: Option<u64>) -> Game {
        let mut game = Game::new(self.setup(preview), seed.unwrap_or_else(random_seed));
        game.difficulty = self.difficulty;
        let town = self.town.filter(|_| game.setup().season().is_none());
        game.player = town.map(|town| Player { realm: game.setup().first_owner(town), battles: self.battles });
        game
    }

    fn pick(&mut self, region: RegionId, shared: &mut Shared) {
        match self.tab {
            Tab::Sides => self.use_tool(region, shared),
            Tab::Teams => self.toggle(region),
            Tab::Player => self.set_town(Some(region)),
            _ => {}
        }
    }

    fn form(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let tabs = [
            (Tab::Map, "tab-map"),
            (Tab::Data, "tab-reading"),
            (Tab::Sides, "tab-sides"),
            (Tab::Rules, "tab-rules"),
            (Tab::Teams, "tab-teams"),
            (Tab::Player, "tab-player"),
        ];
        ui.scope(|ui| {
            ui.spacing_mut().button_padding.x = if ui.available_width() < 320.0 { 3.0 } else { 5.0 };
            widgets::segments(ui, &mut self.tab, tabs.map(|(tab, key)| (tab, shared.text(key))))
        });
        self.chance.take_if(|_| self.tab != Tab::Player || self.town.is_none());
        ui.separator();
        ui.push_id(self.tab as u8, |ui| {
            widgets::scrolling(ui, |ui| match self.tab {
                Tab::Map => self.maps(ui, shared),
                Tab::Data => self.data(ui, shared),
                Tab::Sides => self.sides(ui, shared),
                Tab::Rules => self.rules(ui, shared),
                Tab::Teams => self.teams(ui, shared),
                Tab::Player => self.player(ui, shared),
            });
        });
    }

    fn notes(&mut self, ui: &mut Ui, shared: &Shared) {
        match (&self.loading, &self.preview) {
            (Some(loading), _) if dialogs::loading(ui, shared, &loading.progress) => {
                self.loading = None;
                self.preview = Err(Fault::Cancelled.phrase(shared.language));
            }
            (Some(_), _) => {}
            (None, Err(fault)) => widgets::warning(ui, fault),
            (None, Ok(preview)) => widgets::scrolling(ui, |ui| preview.notes(ui, shared, &self.scenario)),
        }
    }
}

impl Scene for SetUp {
    fn input(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Transition> {
        let Form { body, footer, stage, .. } = Form::new(shared.screen.size);
        let is_filming = self.video.is_some();
        self.video.take_if(|video| video.show(ui, shared));
        let is_escaping = !is_filming && Form::is_escaped(ui, shared);
        if let Ok(preview) = &mut self.preview {
            if let Ok(Some(seed)) = seed::parse(&self.seed, shared)
                && preview.game.setup().draws_homes()
                && preview.game.seed() != seed
            {
                preview.game = Game::new(preview.game.setup().clone(), seed);
            }
            let layout = layout(&preview.game, shared.screen.size);
            let map = &preview.game.setup().map;
            let response = ui.interact(widgets::rect(layout.stage), ui.scope_id().with("preview"), egui::Sense::CLICK);
            preview.pointed = response.hover_pos().and_then(|pointer| {
                map.region_at(layout.transform(Camera::over(map.frame())).inverse().apply(widgets::point(pointer)))
            });
            if let Some(region) = preview.pointed {
                response.clone().on_hover_ui_at_pointer(|ui| {
                    tooltip(ui, shared.language, preview.game.cursor(), region);
                });
                if response.clicked() {
                    self.pick(region, shared);
                }
            }
        }
        let town = self.town;
        let is_ready = self.loading.is_none() && self.preview.is_ok();
        widgets::within(ui, body, |ui| {
            if self.tab != Tab::Player && !is_filming {
                keyboard::focus_here(ui);
            }
            self.form(ui, shared);
        });
        let [start, back] = widgets::along(ui, footer, |ui| {
            if town != self.town && self.town.is_some() && shared.is_using_keys {
                keyboard::drop_focus(ui);
                keyboard::focus_here(ui);
            }
            let start = ui.add_enabled_ui(is_ready, |ui| {
                let watching = if self.is_for_video { "video-start" } else { "start" };
                widgets::primary(ui, shared.text(if self.town.is_some() { "start-playing" } else { watching }))
            });
            [start.inner, widgets::button(ui, shared.text("back"))]
        });
        widgets::within(ui, Bounds { min: vec2(stage.min.x, stage.max.y - NOTES + 12.0), ..stage }, |ui| {
            self.notes(ui, shared);
        });
        match &self.preview {
            Ok(preview) if start => {
                let seed = seed::parse(&self.seed, shared).map_err(|fault| shared.alert = Some(fault)).ok()?;
                let game = self.start(preview, seed);
                if self.is_for_video && game.player.is_none() {
                    self.video = Some(Video::of(game));
                    return None;
                }
                Some(Transition::start(game))
            }
            _ => (back || is_escaping).then(|| Exit::Title.into()),
        }
    }

    fn update(&mut self, _: f32, shared: &mut Shared) -> Option<Transition> {
        let loaded = self.loading.as_mut()?.task.poll()?;
        self.loading = None;
        self.team = None;
        self.set_town(None);
        self.preview = loaded.map(|(game, sources, notes)| {
            // The war must start with the homes that are shown.
            if game.setup().draws_homes() && self.seed.trim().is_empty() {
                self.seed = random_seed().to_string();
            }
            self.sides.last_table = sources.contestants.clone();
            self.report = Some(sources.report.clone());
            shared.settings.remember(&self.source);
            let map = game.setup().map.clone();
            let mut preview = Preview::new(game, sources, notes, shared);
            self.restore_teams(&mut preview);
            self.last_read = Some((self.scenario.options.clone(), map));
            preview
        });
        None
    }

    fn draw(&mut self, shared: &mut Shared) -> Picture {
        let size = shared.screen.size;
        let language = shared.language;
        let mut list = ShapeList::new(&mut shared.typesetter);
        Form::new(size).draw(&mut list);
        let panel = list.shapes;
        let Ok(Preview { game, builder, pointed, .. }) = &mut self.preview else {
            return Picture { shapes: panel, ..Picture::default() };
        };
        let selected = self.sides.selected(game.setup()).filter(|_| self.tab == Tab::Sides);
        game.followed = selected.map(|realm| game.setup().capital(realm)).or(self.town);
        let layout = layout(game, size);
        let mut picture = builder.picture(
            &View {
                pointed: *pointed,
                shows_flags: shared.settings.flags,
                ..View::new(game, game.cursor(), &layout, language)
            },
            &mut shared.typesetter,
        );
        picture.shapes.extend(panel);
        picture
    }

    fn is_moving(&self) -> bool {
        self.loading.is_some() || matches!(self.video, Some(Video::Playing(_)))
    }

    fn shutdown(&mut self, shared: &mut Shared) {
        self.set_town(None);
        // Options that failed are dropped. If nothing could be read, the earlier draft is kept.
        if let Some((options, _)) = self.last_read.take() {
            self.scenario.options = options;
            shared.draft = Some(Draft {
                source: self.source.clone(),
                scenario: self.scenario.clone(),
                chosen_teams: self.chosen_teams.take(),
                seed: self.seed.clone(),
            });
        }
    }

    fn accept(&mut self, path: &Path, shared: &mut Shared) -> bool {
        if files::is_table(path) {
            self.accept_table(path, shared);
        } else if files::is_one_of(path, emblem_file::EXTENSIONS)
            && (self.awaits_emblem() || !files::is_one_of(path, files::MAPS))
        {
            self.set_emblem(path, shared);
        } else if save::is_save(path) || files::is_other_than_map(path, files::BOARDS) {
            return false;
        } else {
            self.choose(path.into(), shared);
        }
        true
    }
}
