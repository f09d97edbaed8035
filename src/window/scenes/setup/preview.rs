//! The map that the set-up screen shows, and the notes under it.

use egui::Ui;
use glam::Vec2;

use crate::campaign::{Scenario, Setup, Sides, Sources, TableNote};
use crate::game::Game;
use crate::language::{Language, Phrase};
use crate::map::{Bounds, RegionId};
use crate::picture::{Layout, MissingFonts, PictureBuilder, shown_names};
use crate::window::scenes::form::Form;
use crate::window::search::Search;
use crate::window::shared::Shared;
use crate::window::widgets;

/// The height under the map for its figures and notes.
pub const NOTES: f32 = 150.0;

/// A map that has been read, as a game that has not begun.
pub struct Preview {
    pub game: Game,
    pub sources: Sources,
    pub builder: PictureBuilder,
    pub search: Search,
    pub pointed: Option<RegionId>,
    table_notes: Vec<TableNote>,
    /// The map's figures, in each language.
    summary: [String; 2],
    /// The fonts that its names lack, in each language.
    missing_fonts: [Option<MissingFonts>; 2],
}

/// Where the map goes in a window of some size.
pub fn layout(game: &Game, size: Vec2) -> Layout {
    let stage = Form::new(size).stage;
    let above_notes = Bounds { max: stage.max - Vec2::Y * NOTES, ..stage };
    Layout::staged(&game.setup().map, size, Bounds::new(Vec2::ZERO, size), above_notes)
}

impl Preview {
    /// The preview of what has just been read. The controls are given any fonts that its names and columns need.
    pub fn new(game: Game, sources: Sources, table_notes: Vec<TableNote>, shared: &mut Shared) -> Self {
        let (setup, report) = (game.setup(), &sources.report);
        let words = report.columns.iter().chain(report.samples.iter().flatten()).map(String::as_str);
        shared.prepare_fonts(words.chain(Language::ALL.into_iter().flat_map(|language| shown_names(setup, language))));
        Self {
            summary: Language::ALL.map(|language| setup.map.summary(language)),
            missing_fonts: Language::ALL
                .map(|language| MissingFonts::among(shown_names(setup, language), &mut shared.typesetter)),
            builder: PictureBuilder::new(&setup.map),
            game,
            sources,
            table_notes,
            search: Search::default(),
            pointed: None,
        }
    }

    /// Shows another setup of the same map.
    pub fn set_setup(&mut self, setup: Setup, table_notes: Vec<TableNote>) {
        self.game = Game::new(setup, self.game.seed());
        self.table_notes = table_notes;
        self.search = Search::default();
    }

    /// Shows the same realms in other teams.
    pub fn set_sides(&mut self, sides: Sides) {
        self.game = Game::new(Setup::clone(self.game.setup()).with_sides(sides), self.game.seed());
    }

    /// Lays out the map's title and figures, and whatever there is to say about how it was read.
    pub fn notes(&self, ui: &mut Ui, shared: &Shared, scenario: &Scenario) {
        let (map, language) = (&self.game.setup().map, shared.language);
        ui.heading(map.title().get(language));
        widgets::paragraph(ui, &self.summary[language as usize]);
        if let Some(missing) = &self.missing_fonts[language as usize] {
            widgets::warning(ui, missing.phrase(language));
        }
        for note in &self.table_notes {
            widgets::note(ui, note.phrase(language));
        }
        for note in scenario.notes() {
            widgets::note(ui, note.phrase(language));
        }
        for note in self.sources.map_notes() {
            widgets::note(ui, note.phrase(language));
        }
        if let Some(credit) = map.credit() {
            widgets::note(ui, credit.get(language));
        }
    }
}
