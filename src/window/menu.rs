//! The menu that Esc opens over a campaign, a duel or a board.

use egui::{Key, Ui};

use super::scene::Exit;
use super::shared::Shared;
use super::{dialogs, keyboard, widgets};

/// A row: the key of its text, the name of its keyboard shortcut if it has one, and what it stands for.
pub type Row<T> = (&'static str, &'static str, T);

/// What was chosen.
#[derive(Clone, Copy)]
pub enum Choice<T> {
    Resume,
    /// One of the scene's own rows.
    Own(T),
    Settings,
    Exit(Exit),
}

/// Shows a scene's own rows among those that every menu has, and then whatever `below` adds.
pub fn show<T: Copy>(
    ui: &Ui,
    shared: &Shared,
    title: String,
    own: impl IntoIterator<Item = Row<T>>,
    below: impl FnOnce(&mut Ui),
) -> Option<Choice<T>> {
    let (choice, is_dismissed) = dialogs::show(ui, title, |ui| {
        let own = own.into_iter().map(|(key, shortcut, item)| (key, shortcut, Choice::Own(item)));
        let first = [("menu-resume", "Esc", Choice::Resume)].into_iter().chain(own);
        let choice = rows(ui, shared, first.chain([("settings", "", Choice::Settings)]).chain(exits()));
        below(ui);
        choice
    });
    choice.or(is_dismissed.then_some(Choice::Resume))
}

/// The rows that leave a game.
pub fn exits<T>() -> [Row<Choice<T>>; 2] {
    [("to-title", "", Choice::Exit(Exit::Title)), ("quit", "", Choice::Exit(Exit::Quit))]
}

/// Lays out rows, and returns the one that was clicked or whose shortcut was pressed.
pub fn rows<T>(ui: &mut Ui, shared: &Shared, rows: impl IntoIterator<Item = Row<T>>) -> Option<T> {
    ui.spacing_mut().item_spacing.y = 3.0;
    let chosen = rows.into_iter().filter(|(key, shortcut, _)| {
        widgets::row(ui, shared.text(key), *shortcut, false).clicked()
            || Key::from_name(shortcut).is_some_and(|key| keyboard::pressed(ui, key))
    });
    chosen.last().map(|(.., item)| item)
}
