//! A player's duel.

use egui::{Key, Ui};
use glam::{Vec2, vec2};

use super::settlement::settlement;
use crate::game::battle::{Duel, Fight, Move, Tactic};
use crate::game::{Clash, Colour, Game};
use crate::language::{Language, Phrase, say};
use crate::map::Bounds;
use crate::picture::{MARGIN, Picture, Shape, ShapeList, Style, theme};
use crate::window::menu::{self, Choice};
use crate::window::playback::Requests;
use crate::window::scene::{Scene, Transition};
use crate::window::session::Handle;
use crate::window::shared::Shared;
use crate::window::{dialogs, keyboard, widgets};

const STAGE: Vec2 = vec2(600.0, 560.0);
/// The strength that one soldier on the screen stands for.
const SOLDIER: f32 = 10.0;
/// How much strength a bar loses in a second.
const DRAIN: f32 = 60.0;

const KEYS: [(&str, &str); 1] = [("1–4", "key-tactic")];

#[derive(Clone, Copy)]
enum Dialog {
    Menu,
    Help,
    Settings,
}

pub struct DuelScene {
    session: Handle,
    clash: Clash,
    /// 0 if the player attacks, and 1 if it defends.
    side: usize,
    duel: Duel,
    /// The strengths as the bars show them.
    shown: [f32; 2],
    dialog: Option<Dialog>,
}

fn stage(size: Vec2) -> Bounds {
    Bounds::centred(size / 2.0, STAGE)
}

/// The tactics that a side may play. The last is the defender's alone.
fn tactics_of(side: usize) -> &'static [Tactic] {
    &Tactic::ALL[..3 + side]
}

impl DuelScene {
    pub fn new(session: Handle, duel: Duel, clash: Clash, game: &Game) -> Self {
        let side = usize::from(!game.commands(clash.attack.actor));
        Self { session, clash, side, dialog: None, shown: duel.strengths.map(|strength| strength as f32), duel }
    }

    /// Plays a tactic, or with none, lets the CPU fight the rest.
    fn play(&mut self, tactic: Option<Tactic>, game: &mut Game, shared: &mut Shared) {
        let (Some(battle), mut tactics) = (game.battle_mut(), self.duel.cpu_tactics()) else { return };
        match tactic {
            Some(tactic) => {
                tactics[self.side] = tactic;
                battle.play(Move::Duel(tactics));
            }
            None => battle.play_out(),
        }
        if let Fight::Duel(duel) = battle.fight() {
            self.duel = duel.clone();
        }
        shared.play(if self.duel.verdict().is_some() { "destroy" } else { "hit" });
    }

    /// Shows the open dialog.
    fn dialogs(&mut self, ui: &Ui, shared: &mut Shared, game: &mut Game) -> Option<Transition> {
        let is_closed = match self.dialog? {
            Dialog::Help => dialogs::help(ui, shared, &[&KEYS]),
            Dialog::Settings => dialogs::settings(ui, shared),
            Dialog::Menu => {
                let choice = menu::show::<()>(ui, shared, shared.text("settle-duel"), [], |ui| {
                    if let Some(player) = &mut game.player {
                        settlement(ui, shared, &mut player.battles);
                    }
                });
                self.dialog = matches!(choice?, Choice::Settings).then_some(Dialog::Settings);
                return if let Choice::Exit(exit) = choice? { Some(exit.into()) } else { None };
            }
        };
        self.dialog.take_if(|_| is_closed);
        None
    }

    /// A side's tactics, each with a dot for every use that is left.
    fn stocks(&self, list: &mut ShapeList, side: usize, language: Language, stage: Bounds) {
        let tactics = tactics_of(side);
        for (place, &tactic) in tactics.iter().enumerate() {
            let across = (place as f32 + 0.5) / tactics.len() as f32 - 0.5;
            let at = vec2(stage.centre().x + [-155.0, 155.0][side] + across * 276.0, stage.min.y + 290.0);
            let Some(stock) = self.duel.stock(side, tactic) else { return };
            let colour = if stock > 0 { theme::TEXT } else { theme::MUTED.faded(0.5) };
            list.text(&tactic.phrase(language), at, Style::new(13.0).centred().colour(colour));
            for dot in 0..stock {
                list.disc(at + vec2((f32::from(dot) - f32::from(stock - 1) / 2.0) * 13.0, 18.0), 4.5, theme::GOLD);
            }
        }
    }

    fn army(&self, list: &mut ShapeList, side: usize, name: &str, stage: Bounds) {
        let colour = [theme::ATTACKER, theme::DEFENDER][side];
        let way = [-1.0, 1.0][side];
        let middle = stage.centre().x + way * 155.0;
        let top = stage.min.y + 86.0;
        list.fill(Bounds::new(vec2(middle - 145.0, top), vec2(290.0, 236.0)), 10.0, theme::PANEL);
        list.text(
            name,
            vec2(middle, top + 26.0),
            Style::new(20.0).bold().centred().within(266.0).colour(if side == self.side {
                theme::GOLD
            } else {
                theme::TEXT
            }),
        );
        let bar = Bounds::centred(vec2(middle, top + 58.0), vec2(262.0, 18.0));
        list.gauge(
            bar,
            self.shown[side] / self.duel.mustered[0].max(self.duel.mustered[1]) as f32,
            [colour, theme::SEA],
        );
        list.text(&format!("{:.0}", self.shown[side]), bar.centre(), Style::new(13.0).bold().centred());
        for soldier in 0..(self.shown[side] / SOLDIER).ceil() as u32 {
            let place =
                vec2(middle + way * ((soldier / 3) as f32 * 36.0 - 108.0), top + 94.0 + (soldier % 3) as f32 * 36.0);
            list.shapes.push(Shape::Art {
                name: "infantry",
                bounds: Bounds::centred(place, Vec2::splat(38.0)),
                team: colour,
                tint: Colour::WHITE,
                is_mirrored: side == 1,
            });
        }
    }
}

impl Scene for DuelScene {
    fn input(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Transition> {
        let handle = self.session.clone();
        let stage = stage(shared.screen.size);
        let language = shared.language;
        let mut session = handle.borrow_mut();
        session.autosave(shared);
        let has_keys = self.dialog.is_none();
        let from_dialog = self.dialogs(ui, shared, &mut session.game);
        let mut requests = if has_keys { Requests::of_keys(ui) } else { Requests::default() };
        let corner = Bounds::new(vec2(MARGIN, shared.screen.size.y - 40.0), vec2(80.0, 32.0));
        widgets::along(ui, corner, |ui| requests.buttons(ui, shared));
        self.dialog = self.dialog.or(requests.dialog(Dialog::Help, Dialog::Menu));
        let transition = widgets::within(ui, Bounds { min: stage.min + Vec2::Y * 416.0, ..stage }, |ui| {
            keyboard::focus_here(ui);
            if self.duel.verdict().is_some() {
                return ui
                    .vertical_centered(|ui| widgets::primary(ui, shared.text("back-to-war")))
                    .inner
                    .then_some(Transition::POP);
            }
            let tactics = tactics_of(self.side);
            let mut chosen = None;
            ui.columns(tactics.len(), |columns| {
                for ((ui, &tactic), key) in
                    columns.iter_mut().zip(tactics).zip([Key::Num1, Key::Num2, Key::Num3, Key::Num4])
                {
                    let is_stocked = self.duel.stock(self.side, tactic) != Some(0);
                    let name = egui::RichText::new(tactic.phrase(language)).size(17.0);
                    let row = ui.add_enabled_ui(is_stocked, |ui| widgets::row(ui, name, key.name(), false)).inner;
                    if row.clicked() || is_stocked && has_keys && keyboard::pressed(ui, key) {
                        chosen = Some(tactic);
                    }
                    widgets::note(
                        ui,
                        tactic.beats().map_or_else(
                            || shared.text("duel-guard"),
                            |other| say!(language, "duel-beats", tactic = other.phrase(language)),
                        ),
                    );
                }
            });
            ui.add_space(14.0);
            let finish = ui.vertical_centered(|ui| widgets::button(ui, shared.text("cpu-finishes"))).inner;
            if finish || chosen.is_some() {
                self.play(chosen, &mut session.game, shared);
            }
            None
        });
        from_dialog.or(transition)
    }

    fn update(&mut self, seconds: f32, _: &mut Shared) -> Option<Transition> {
        self.shown = [0, 1].map(|side| (self.shown[side] - DRAIN * seconds).max(self.duel.strengths[side] as f32));
        None
    }

    fn draw(&mut self, shared: &mut Shared) -> Picture {
        let game = &self.session.borrow().game;
        let stage = stage(shared.screen.size);
        let language = shared.language;
        let mut list = ShapeList::new(&mut shared.typesetter);
        let attack = self.clash.attack;
        let line = |y: f32| vec2(stage.centre().x, stage.min.y + y);
        let centred = |size| Style::new(size).centred().within(STAGE.x);
        list.text(
            &say!(language, "field-title", place = game.cursor().place(attack.target, language)),
            line(22.0),
            centred(28.0).bold(),
        );
        if self.duel.verdict().is_none() {
            let report = say!(language, "duel-scouts", tactic = self.duel.report(1 - self.side).phrase(language));
            list.text(&report, line(58.0), centred(15.0).colour(theme::GOLD));
        }
        for (side, realm) in [attack.actor, attack.defender].into_iter().enumerate() {
            self.army(&mut list, side, game.cursor().name(realm, language), stage);
            self.stocks(&mut list, side, language, stage);
        }
        if let Some(exchange) = self.duel.exchanges.last() {
            for (side, way) in [-155.0, 155.0].into_iter().enumerate() {
                let told = format!("{}  −{}", exchange.tactics[side].phrase(language), exchange.losses[side]);
                let colour = if exchange.losses[side] == 0 { theme::GOLD } else { theme::MUTED };
                list.text(
                    told.trim_end_matches("  −0"),
                    line(346.0) + Vec2::X * way,
                    centred(20.0).bold().colour(colour),
                );
            }
        }
        let prompt = match self.duel.verdict() {
            // The result waits for the bars to drain.
            Some(_) if self.is_moving() => None,
            Some(won) if won == (self.side == 0) => Some("result-won"),
            Some(_) => Some("result-lost"),
            None if self.duel.stock(0, Tactic::Charge).is_some() => Some("duel-prompt-stocks"),
            None => Some("duel-prompt"),
        };
        if let Some(prompt) = prompt {
            list.text(&say!(language, prompt), line(390.0), centred(18.0).bold());
        }
        Picture { shapes: list.shapes, ..Picture::default() }
    }

    fn is_moving(&self) -> bool {
        self.shown != self.duel.strengths.map(|strength| strength as f32)
    }

    fn music(&self) -> Option<String> {
        Some("drums".into())
    }
}
