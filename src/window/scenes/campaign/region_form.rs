//! The dialog for one region, in which a viewer can change the course of a game.

use egui::Ui;

use super::super::settlement::{difficulty, settlement};
use super::action::ScreenAction;
use crate::campaign::{Difficulty, Edit};
use crate::game::battle::Settlement;
use crate::game::{Game, HUES, Player};
use crate::language::say;
use crate::map::RegionId;
use crate::teams::Stance;
use crate::window::facts::facts;
use crate::window::search::Search;
use crate::window::shared::Shared;
use crate::window::{dialogs, keyboard, style, widgets};

/// A viewer's change to the course of a game.
#[derive(Clone)]
pub enum Interference {
    Edit(Edit),
    TakeOver(Player, Difficulty),
    /// Fight the attack that is shown as a field battle.
    Refight,
}

#[derive(Clone, Copy, PartialEq)]
enum Page {
    Choices,
    Command,
    Give,
    Relate(Stance),
    Rename,
    Recolour,
}

pub struct RegionForm {
    region: RegionId,
    page: Page,
    search: Search,
    name: String,
    battles: Settlement,
    difficulty: Difficulty,
}

impl RegionForm {
    pub fn new(region: RegionId) -> Self {
        Self {
            region,
            page: Page::Choices,
            search: Search::default(),
            name: String::new(),
            battles: Settlement::Dice,
            difficulty: Difficulty::Normal,
        }
    }

    pub fn for_action(self, action: ScreenAction) -> Self {
        Self { page: if matches!(action, ScreenAction::Command) { Page::Command } else { Page::Choices }, ..self }
    }

    /// Returns what the user settled on, and whether they dismissed it.
    pub fn show(&mut self, ui: &Ui, shared: &Shared, game: &mut Game) -> (Option<Interference>, bool) {
        let language = shared.language;
        let realm = game.cursor().owner(self.region);
        let page = self.page;
        let title = self.caption(self.page, shared, game).trim_end_matches(['…', '.']).into();
        dialogs::show(ui, title, |ui| {
            let mut other = |ui: &mut Ui| {
                widgets::note(ui, shared.text("meddle-which"));
                self.search.show(ui, shared, game.cursor()).map(|region| game.cursor().owner(region))
            };
            let edit = match self.page {
                Page::Choices => self.choices(ui, shared, game),
                Page::Give => other(ui).map(|to| Edit::Give(self.region, to)),
                Page::Relate(stance) => other(ui).map(|other| Edit::Relate([realm, other], stance)),
                Page::Recolour => hues(ui).map(|hue| Edit::Recolour(realm, hue)),
                Page::Rename => {
                    let field = ui.add(
                        egui::TextEdit::singleline(&mut self.name)
                            .hint_text(game.cursor().name(realm, language))
                            .char_limit(40)
                            .margin(6),
                    );
                    (widgets::primary(ui, shared.text("done"))
                        || field.lost_focus() && keyboard::pressed(ui, egui::Key::Enter))
                    .then(|| Edit::Rename(realm, self.name.clone()))
                }
                Page::Command => {
                    let is_agreed = widgets::primary(ui, shared.text("start-playing"));
                    difficulty(ui, shared, &mut self.difficulty);
                    settlement(ui, shared, &mut self.battles);
                    return is_agreed
                        .then_some(Interference::TakeOver(Player { realm, battles: self.battles }, self.difficulty));
                }
            };
            if self.page != page {
                keyboard::drop_focus(ui);
            }
            edit.map(Interference::Edit)
        })
    }

    fn caption(&self, page: Page, shared: &Shared, game: &Game) -> String {
        let cursor = game.cursor();
        let language = shared.language;
        let key = match page {
            Page::Choices => return cursor.place(self.region, language).into(),
            Page::Command => "meddle-command",
            Page::Give => "meddle-give",
            Page::Relate(Stance::Hostile) => "meddle-break",
            Page::Relate(_) => "meddle-ally",
            Page::Rename => "meddle-rename",
            Page::Recolour => "meddle-recolour",
        };
        say!(
            language,
            key,
            town = cursor.place(self.region, language),
            realm = cursor.name(cursor.owner(self.region), language)
        )
    }

    fn choices(&mut self, ui: &mut Ui, shared: &Shared, game: &mut Game) -> Option<Edit> {
        let language = shared.language;
        let region = self.region;
        facts(ui, language, game.cursor(), region);
        let is_followed = game.followed == Some(region);
        let town = game.cursor().place(region, language).to_owned();
        if widgets::row(ui, say!(language, if is_followed { "unfollow" } else { "follow" }, town), "", false).clicked()
        {
            game.followed = (!is_followed).then_some(region);
        }
        let has_allies = game.cursor().colours(game.cursor().owner(region)).bloc.is_some();
        let pages = [
            Page::Command,
            Page::Give,
            Page::Relate(Stance::Friendly),
            Page::Relate(Stance::Hostile),
            Page::Rename,
            Page::Recolour,
        ];
        for page in pages.into_iter().filter(|&page| has_allies || page != Page::Relate(Stance::Hostile)) {
            if widgets::row(ui, self.caption(page, shared, game), "", false).clicked() {
                self.page = page;
            }
        }
        let is_conquered = game.setup().can_rise(region)
            && game.cursor().holding(game.setup().rebel(region)).regions == 0
            && game.owner(region) != game.setup().first_owner(region);
        (is_conquered && widgets::row(ui, say!(language, "meddle-revolt", town), "", false).clicked())
            .then_some(Edit::Revolt(region))
    }
}

fn hues(ui: &mut Ui) -> Option<u8> {
    let swatch = |ui: &mut Ui, hue| {
        ui.add(egui::Button::new("").fill(style::colour(hue)).min_size(egui::vec2(42.0, 36.0))).clicked()
    };
    ui.horizontal_wrapped(|ui| (0..).zip(HUES).filter(|&(_, hue)| swatch(ui, hue)).last().map(|(place, _)| place)).inner
}
