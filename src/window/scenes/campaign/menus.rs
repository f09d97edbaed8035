//! The campaign screen's dialogs.

use egui::Ui;

use super::Campaign;
use super::action::ScreenAction;
use super::controls::KEYS;
use super::dialog::Dialog;
use super::region_form::RegionForm;
use crate::campaign::random_seed;
use crate::game::Game;
use crate::language::{Phrase, say};
use crate::window::dialogs::SaveList;
use crate::window::menu::{self, Choice};
use crate::window::scene::Transition;
use crate::window::search::Search;
use crate::window::session::Session;
use crate::window::shared::Shared;
use crate::window::{dialogs, keyboard, playback, widgets};

#[derive(Clone, Copy)]
enum Item {
    Report,
    ScreenAction(ScreenAction),
    Load,
    Again,
    GreatWar,
}

const MENU: [menu::Row<Item>; 12] = [
    ("menu-report", "", Item::Report),
    ("menu-follow", "F", Item::ScreenAction(ScreenAction::Follow)),
    ("menu-command", "C", Item::ScreenAction(ScreenAction::Command)),
    ("menu-meddle", "E", Item::ScreenAction(ScreenAction::Meddle)),
    ("menu-refight", "B", Item::ScreenAction(ScreenAction::Refight)),
    ("menu-recentre", "0", Item::ScreenAction(ScreenAction::Recentre)),
    ("menu-hide", "H", Item::ScreenAction(ScreenAction::Hide)),
    ("menu-export", "P", Item::ScreenAction(ScreenAction::Export)),
    ("menu-save", "Ctrl+S", Item::ScreenAction(ScreenAction::Save)),
    ("title-load", "", Item::Load),
    ("result-new", "", Item::Again),
    ("title-great-war", "", Item::GreatWar),
];

impl Campaign {
    /// Shows the open dialog, which may close itself or give way to another.
    pub(super) fn dialogs(&mut self, ui: &Ui, shared: &mut Shared, session: &mut Session) -> Option<Transition> {
        let mut dialog = self.dialog.take()?;
        let mut transition = None;
        let is_closed = match &mut dialog {
            Dialog::Help => dialogs::help(ui, shared, &[&KEYS, &playback::KEYS]),
            Dialog::Settings => dialogs::settings(ui, shared),
            Dialog::Save(form) => form.show(ui, shared, &session.game, &mut session.saves),
            Dialog::Load(list) => list.show(ui, shared),
            Dialog::Export(form) => form.show(ui, shared, &session.game),
            Dialog::GreatWar(form) => {
                let (found, is_closed) = form.show(ui, shared, session.game.setup(), session.game.cursor());
                transition = found.map(Transition::start);
                is_closed
            }
            Dialog::Search(action, search) => self.search(ui, shared, &mut session.game, *action, search),
            Dialog::Menu => {
                let game = &session.game;
                let own = MENU.into_iter().filter(|(.., item)| match item {
                    Item::Report => game.outcome().is_some(),
                    Item::GreatWar => game.setup().season().is_none(),
                    _ => true,
                });
                let title = game.setup().map.title().get(shared.language).into();
                let choice =
                    menu::show(ui, shared, title, own, |ui| widgets::note(ui, game.figures().phrase(shared.language)));
                match choice {
                    Some(Choice::Own(item)) => transition = self.choose(item, shared, session),
                    Some(Choice::Settings) => self.dialog = Some(Dialog::Settings),
                    Some(Choice::Exit(exit)) => transition = Some(exit.into()),
                    Some(Choice::Resume) | None => {}
                }
                choice.is_some()
            }
            Dialog::Region(form) => {
                let followed = session.game.followed;
                let (interference, is_dismissed) = form.show(ui, shared, &mut session.game);
                let is_refollowed = followed != session.game.followed;
                if is_refollowed {
                    self.camera.release();
                }
                let is_done = is_dismissed || is_refollowed || interference.is_some();
                transition = interference.and_then(|interference| self.interfere(interference, shared, session));
                is_done
            }
            Dialog::Branch(interference) => {
                let answer = dialogs::confirm(ui, shared, ["branch", "branch-question", "branch-yes"]);
                if answer == Some(true) {
                    transition = self.carry_out(interference.clone(), shared, session);
                }
                answer.is_some()
            }
        };
        if is_closed {
            keyboard::discard_input(ui);
        } else {
            self.dialog = Some(dialog);
        }
        transition
    }

    fn choose(&mut self, item: Item, shared: &mut Shared, session: &mut Session) -> Option<Transition> {
        match item {
            Item::Report => {
                session.game.seek(u32::MAX);
                return self.perform(ScreenAction::Forward, shared, session);
            }
            Item::ScreenAction(action) => return self.perform(action, shared, session),
            Item::Load => self.dialog = Some(Dialog::Load(SaveList::new(shared))),
            Item::GreatWar => self.dialog = Some(Dialog::GreatWar(Box::default())),
            Item::Again => return Some(Transition::start(session.game.again(random_seed()))),
        }
        None
    }

    fn search(
        &mut self,
        ui: &Ui,
        shared: &mut Shared,
        game: &mut Game,
        action: ScreenAction,
        search: &mut Search,
    ) -> bool {
        let (title, is_following) = match action {
            ScreenAction::Follow => ("menu-follow", true),
            ScreenAction::Command => ("menu-command", false),
            _ => ("menu-meddle", false),
        };
        let ((found, lets_go), is_dismissed) = dialogs::show(ui, shared.text(title), |ui| {
            let found = search.show(ui, shared, game.cursor());
            let name = |town| game.cursor().place(town, shared.language);
            let release = match action {
                ScreenAction::Follow => game.followed.map(|town| say!(shared.language, "unfollow", town = name(town))),
                ScreenAction::Command => game.player.map(|_| shared.text("hand-back")),
                _ => None,
            };
            widgets::note(ui, shared.text("search-or-click"));
            if is_following {
                let label = shared.text("settings-pause-town");
                widgets::switch(ui, &mut shared.settings.pause_for_town, label);
            }
            (found, release.is_some_and(|release| widgets::button(ui, release)))
        });
        match found {
            _ if is_following && (found.is_some() || lets_go) => {
                game.followed = found;
                self.camera.release();
            }
            Some(region) => self.dialog = Some(Dialog::Region(RegionForm::new(region).for_action(action))),
            None if lets_go => self.hand_back(game),
            None => return is_dismissed,
        }
        true
    }
}
