//! The player's turn: the panel of orders.

use egui::{Key, RichText, Ui};
use itertools::Itertools;

use super::super::settlement::settlement;
use super::Campaign;
use super::mode::Mode;
use crate::campaign::{Command, Conquest, Phase, RealmId, State};
use crate::game::Game;
use crate::language::{grouped, percent, say};
use crate::map::RegionId;
use crate::picture::theme;
use crate::window::shared::Shared;
use crate::window::{keyboard, style, widgets};

const DIGITS: [Key; 9] =
    [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7, Key::Num8, Key::Num9];
/// The panel lists this many targets. The rest can be clicked on the map.
const LISTED: usize = 100;

/// The player's realm, if the screen waits for its order.
pub fn chooser(game: &Game) -> Option<RealmId> {
    match game.state().phase() {
        Phase::Choosing(actor) if game.commands(actor) && game.open_turn().is_some() => Some(actor),
        _ => None,
    }
}

/// What the player may attack now, with the odds. Those that promise most land come first.
pub fn targets(game: &Game) -> Vec<(RegionId, f64)> {
    let (Some(actor), state) = (chooser(game), game.state()) else { return Vec::new() };
    let promise = |&(target, odds): &(RegionId, f64)| odds * f64::from(state.prize(actor, target));
    let odds = state.targets().map(|target| (target, state.rules().odds(state.attack(actor, target).strengths)));
    odds.sorted_by(|a, b| promise(b).total_cmp(&promise(a))).collect()
}

/// A row of the panel.
struct Offer {
    command: Command,
    key: Option<Key>,
    text: String,
    note: String,
    /// The region that the map points out while the row is pointed at.
    region: Option<RegionId>,
}

/// The panel's rows, under the keys of their headings.
fn offers(game: &Game, shared: &Shared, actor: RealmId) -> [(Option<&'static str>, Vec<Offer>); 5] {
    let (state, cursor, language): (&State, _, _) = (game.state(), game.cursor(), shared.language);
    let offer = |command: Command, key, note: String, region| Offer {
        text: game.narrator(language).order(&command),
        command,
        key,
        note,
        region,
    };
    let stakes = |target, odds| format!("{} · +{}", percent(odds), grouped(state.prize(actor, target)));
    let attack = |key, (target, odds): (RegionId, f64)| {
        let defender = state.owner(target);
        let is_whole = state.rules().conquest == Conquest::Realm;
        let name = if is_whole { cursor.name(defender, language) } else { cursor.place(target, language) };
        let is_capital = !is_whole && state.capital(defender) == target && state.realm(defender).regions > 1;
        let text = format!("{name}{}", if is_capital { " ★" } else { "" });
        Offer { text, ..offer(Command::Attack(target), key, stakes(target, odds), Some(target)) }
    };
    let money = state.realm(actor).money;
    let recruit = (money > 0)
        .then(|| offer(Command::Recruit, Some(Key::T), format!("+{}", game.setup().compact(money, language)), None));
    let resting = recruit.into_iter().chain([offer(Command::Idle, Some(Key::I), String::new(), None)]);

    // The digits go to the best place on each border.
    let targets = targets(game);
    let best = targets.iter().copied().unique_by(|&(target, _)| state.owner(target)).take(LISTED).collect_vec();
    let rest = targets.iter().copied().filter(|target| !best.contains(target)).take(LISTED - best.len());
    let keys = DIGITS.into_iter().map(Some).chain(std::iter::repeat(None));

    let neighbours = || best.iter().map(|&(target, _)| (state.owner(target), target));
    let join = state.may_join_league(actor).then(|| offer(Command::JoinLeague, Some(Key::J), String::new(), None));
    let betrayal = state.betrayal_targets().max_by_key(|&target| state.prize(actor, target)).map(|target| {
        let odds = state.rules().odds(state.surprise_attack(actor, target).strengths);
        offer(Command::Betray(target), None, stakes(target, odds), Some(target))
    });
    let willing = neighbours().filter(|&(other, _)| state.accepts_pact(actor, other));
    let pacts = willing.map(|(other, region)| offer(Command::Pact(other), None, String::new(), Some(region)));
    let open = neighbours().filter(|&(other, _)| game.allows(&Command::Fortify(other)));
    let forts = open.filter_map(|(other, region)| {
        let [now, behind_walls] = state.threat(other, state.foothold(actor, region)?).map(percent);
        Some(Offer {
            text: cursor.name(other, language).into(),
            ..offer(Command::Fortify(other), None, format!("{now} → {behind_walls}"), Some(region))
        })
    });
    [
        (None, resting.collect()),
        (Some("order-attack"), keys.zip(best.iter().copied()).map(|(key, target)| attack(key, target)).collect()),
        (Some("order-diplomacy"), join.into_iter().chain(betrayal).chain(pacts).collect()),
        (Some("order-forts"), forts.collect()),
        (Some("order-elsewhere"), rest.map(|target| attack(None, target)).collect()),
    ]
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
            if self.mode == Mode::Playing && game.open_turn().is_none() {
                self.go_to_start_of_turn(game);
            } else {
                self.go_to_end_of_turn(game);
            }
        }
        is_accepted
    }

    pub(super) fn hand_back(&mut self, game: &mut Game) {
        game.player = None;
        self.mode = Mode::Playing;
    }

    /// The panel of orders, in place of the story so far.
    pub(super) fn orders(&mut self, ui: &mut Ui, shared: &Shared, game: &mut Game) {
        let Some(actor) = chooser(game) else { return };
        if self.camera.layout.panels.is_none() {
            self.camera.toggle_panels(&game.setup().map);
        }
        let Some(bounds) = self.camera.layout.panels.map(|panels| panels.orders()) else { return };
        ui.painter().rect(
            widgets::rect(bounds),
            0.0,
            style::colour(theme::PANEL),
            (1.5, style::colour(theme::GOLD)),
            egui::StrokeKind::Inside,
        );
        let has_keys = !self.is_covered(shared);
        let command = widgets::within(ui, bounds.grown(-10.0), |ui| {
            // Each turn's list begins at its top.
            let turn = game.cursor().turn();
            ui.push_id(turn, |ui| widgets::scrolling(ui, |ui| self.list(ui, shared, game, actor, has_keys))).inner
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
        let (language, advice) = (shared.language, game.state().advice(actor));
        ui.spacing_mut().item_spacing.y = 3.0;
        ui.spacing_mut().button_padding.x = 8.0;
        ui.label(RichText::new(shared.text("your-turn")).font(style::bold(17.0)).color(style::colour(theme::GOLD)));
        let strength = game.setup().compact(game.state().realm(actor).strength(), language);
        widgets::note(ui, say!(language, "your-strength", strength, advice = game.narrator(language).order(&advice)));
        let mut command = (has_keys && keyboard::pressed(ui, Key::G)).then_some(advice);
        if has_keys && keyboard::pressed(ui, Key::ArrowDown) {
            keyboard::focus_here(ui);
        }
        for (heading, offers) in offers(game, shared, actor) {
            if let Some(heading) = heading.filter(|_| !offers.is_empty()) {
                widgets::heading(ui, shared.text(heading));
            }
            for Offer { command: own, key, text, note, region } in offers {
                let row =
                    widgets::row(ui, key.map_or(text.clone(), |key| format!("{}  {text}", key.name())), note, false);
                if row.clicked() || has_keys && key.is_some_and(|key| keyboard::pressed(ui, key)) {
                    command.get_or_insert(own);
                }
                self.pointed = region.filter(|_| row.hovered() || row.has_focus()).or(self.pointed);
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
