//! The player's turn: the regions that it may attack, and the panel of orders.

use egui::{Key, RichText, Ui};
use itertools::Itertools;

use super::super::settlement::settlement;
use super::Campaign;
use super::mode::Mode;
use crate::campaign::{Command, Conquest, Phase, RealmId};
use crate::game::Game;
use crate::language::{percent, say};
use crate::map::{Bounds, RegionId};
use crate::picture::Arrangement;
use crate::picture::theme;
use crate::window::shared::Shared;
use crate::window::{keyboard, style, widgets};

const DIGITS: [Key; 9] =
    [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7, Key::Num8, Key::Num9];
/// The panel lists this many targets. The rest can be clicked on the map.
const LISTED: usize = 100;

/// The player's realm, if the screen waits for its order.
fn chooser(game: &Game) -> Option<RealmId> {
    match game.state().phase() {
        Phase::Choosing(actor) if game.commands(actor) && game.open_turn().is_some() => Some(actor),
        _ => None,
    }
}

/// What the player may attack now, with the odds, best first.
pub fn targets(game: &Game) -> Vec<(RegionId, f64)> {
    let (Some(actor), state) = (chooser(game), game.state()) else { return Vec::new() };
    let odds = state.targets().map(|target| (target, state.rules().odds(state.attack(actor, target).strengths)));
    odds.sorted_by(|a, b| b.1.total_cmp(&a.1)).collect()
}

impl Campaign {
    /// Gives the player's order, and returns whether it was accepted.
    pub(super) fn order(&mut self, command: Command, game: &mut Game) -> bool {
        let is_accepted = chooser(game).is_some() && game.command(command).is_ok();
        if is_accepted {
            // Unless it has been stepping, the game plays on. An attack is settled in either case.
            self.mode = match self.mode {
                Mode::AwaitingOrders | Mode::Playing => Mode::Playing,
                _ if game.open_turn().is_some() => Mode::Settling,
                _ => Mode::Paused,
            };
            self.go_to_end_of_turn(game);
        }
        is_accepted
    }

    pub(super) fn hand_back(&mut self, game: &mut Game) {
        game.player = None;
        self.mode = Mode::Playing;
    }

    /// The panel of orders, over the standings and the feed.
    pub(super) fn orders(&mut self, ui: &mut Ui, shared: &Shared, game: &mut Game) {
        let Some(actor) = chooser(game) else { return };
        if self.camera.layout.panels.is_none() {
            self.camera.toggle_panels(&game.setup().map);
        }
        let Some(panels) = self.camera.layout.panels else { return };
        let top = if panels.arrangement == Arrangement::Below {
            panels.side.min.y
        } else {
            panels.side.min.y + ((panels.side.size().y - 530.0) / 29.0).clamp(2.0, 6.0).floor() * 29.0 + 40.0
        };
        let bounds = Bounds { min: glam::vec2(panels.side.min.x, top), ..panels.side };
        ui.painter().rect(
            widgets::rect(bounds),
            0.0,
            style::colour(theme::PANEL),
            (1.5, style::colour(theme::GOLD)),
            egui::StrokeKind::Inside,
        );
        let has_keys = self.dialog.is_none() && shared.alert.is_none() && shared.opening.is_none();
        let command = widgets::within(ui, bounds.grown(-12.0), |ui| {
            widgets::scrolling(ui, |ui| self.list(ui, shared, game, actor, has_keys))
        });
        if let Some(command) = command {
            self.order(command, game);
        }
    }

    fn list(
        &mut self,
        ui: &mut Ui,
        shared: &Shared,
        game: &mut Game,
        actor: RealmId,
        has_keys: bool,
    ) -> Option<Command> {
        let language = shared.language;
        let state = game.state();
        let cursor = game.cursor();
        let mut command = None;
        let realm = state.realm(actor);
        let compact = |number| game.setup().compact(number, language);
        ui.spacing_mut().item_spacing.y = 4.0;
        ui.spacing_mut().button_padding.x = 8.0;
        ui.label(RichText::new(shared.text("your-turn")).font(style::bold(17.0)).color(style::colour(theme::GOLD)));
        widgets::note(ui, say!(language, "your-strength", strength = compact(realm.strength())));
        if has_keys && keyboard::pressed(ui, Key::ArrowDown) {
            keyboard::focus_here(ui);
        }
        let mut offer = |ui: &mut Ui, key: Option<Key>, text: String, note: String, order: Command| {
            let row = widgets::row(ui, format!("{}  {text}", key.map_or(" ", Key::name)), note, false);
            if row.clicked() || has_keys && key.is_some_and(|key| keyboard::pressed(ui, key)) {
                command.get_or_insert(order);
            }
            row.hovered() || row.has_focus()
        };
        if realm.money > 0 {
            offer(
                ui,
                Some(Key::T),
                shared.text("order-recruit"),
                format!("+{}", compact(realm.money)),
                Command::Recruit,
            );
        }
        offer(ui, Some(Key::I), shared.text("order-wait"), String::new(), Command::Idle);
        widgets::heading(ui, shared.text("order-attack"));
        for (place, (target, odds)) in targets(game).into_iter().take(LISTED).enumerate() {
            let defender = state.owner(target);
            let is_whole = state.rules().conquest == Conquest::Realm;
            let name = if is_whole { cursor.name(defender, language) } else { cursor.place(target, language) };
            let is_capital = !is_whole && state.capital(defender) == target && state.realm(defender).regions > 1;
            if offer(
                ui,
                DIGITS.get(place).copied(),
                format!("{name}{}", if is_capital { " ★" } else { "" }),
                percent(odds),
                Command::Attack(target),
            ) {
                self.pointed = Some(target);
            }
        }
        if let Some(player) = &mut game.player {
            settlement(ui, shared, &mut player.battles);
        }
        if widgets::button(ui, shared.text("hand-back")) {
            self.hand_back(game);
        }
        command
    }
}
