//! The campaign screen.

mod controls;
mod flow;
mod meddling;
mod menus;
mod orders;
mod steering;

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Instant;

use egui::Ui;

pub use orders::settlement;

use self::menus::Dialog;
use self::steering::Steering;
use crate::campaign::{Edit, Odds, Phase, RealmId};
use crate::game::{Action, Forecaster, Game};
use crate::map::RegionId;
use crate::picture::Illustrator;
use crate::picture::Picture;
use crate::picture::{Camera, Layout, View, shown_names};
use crate::window::playback::Playback;
use crate::window::scene::{Scene, Transition};
use crate::window::session::{Handle, Session};
use crate::window::shared::Shared;
use crate::window::sound::USUAL_MUSIC;

pub struct Campaign {
    session: Handle,
    illustrator: Illustrator,
    steering: Steering,
    playback: Playback,
    /// How long the turn has been shown, in seconds at normal speed.
    clock: f32,
    /// Whether to play on once the player has given an order or fought a battle.
    resumes: bool,
    /// Whether an attack is to be settled although the game is paused.
    owes_a_step: bool,
    /// The turn that play stopped itself on, and the key of the reason.
    stopped: Option<(u32, &'static str)>,
    is_scrubbing: bool,
    /// Whether the report has been shown, so that the last turn gives way to the map that it left.
    is_concluded: bool,
    /// Whether the frame began with only the map on the screen. Any click then brings the panels back.
    was_bare: bool,
    /// A region that a control is pointing at, in place of the pointer.
    indicated: Option<RegionId>,
    forecaster: Forecaster,
    /// The turn that was last forecast, and when.
    forecast: Option<(u32, Instant)>,
    dialog: Option<Dialog>,
}

impl Campaign {
    pub fn new(session: Session, is_playing: bool, shared: &mut Shared) -> Self {
        let setup = session.game.setup().clone();
        let given = session.game.turns().iter().filter_map(|turn| match &turn.action {
            Action::Edit(Edit::Rename(_, name)) => Some(name.as_str()),
            _ => None,
        });
        shared.prepare_fonts(shown_names(&setup, shared.language.other()));
        shared.check_fonts(shown_names(&setup, shared.language).chain(given));
        Self {
            illustrator: Illustrator::new(&setup.map),
            steering: Steering::new(&setup.map, shared.screen.size),
            playback: Playback::new(is_playing),
            owes_a_step: session.game.battle().is_some(),
            session: Rc::new(RefCell::new(session)),
            clock: 0.0,
            resumes: false,
            stopped: None,
            is_scrubbing: false,
            is_concluded: false,
            was_bare: false,
            indicated: None,
            forecaster: Forecaster::default(),
            forecast: None,
            dialog: None,
        }
    }

    /// The transition to a new game.
    pub fn start(game: Game, shared: &mut Shared) -> Transition {
        Transition::to(Self::new(Session::new(game, None, shared), true, shared))
    }

    /// How long the present turn stays on the screen.
    fn seconds(&self, game: &Game) -> f32 {
        match game.turn_before(game.cursor()) {
            _ if self.is_scrubbing || self.playback.is_held && !self.playback.is_playing => 0.0,
            Some(turn) if self.playback.is_playing && game.open_turn().is_none() => {
                turn.seconds / self.playback.speed()
            }
            _ => f32::MAX,
        }
    }
}

impl Scene for Campaign {
    fn input(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Transition> {
        let handle = self.session.clone();
        let session = &mut *handle.borrow_mut();
        self.indicated = None;
        self.was_bare = self.steering.layout.panels.is_none() && self.dialog.is_none() && shared.alert.is_none();
        let from_dialog = self.dialogs(ui, shared, session);
        let transition = self.controls(ui, shared, session);
        self.orders(ui, shared, &mut session.game);
        self.refresh_forecast(&session.game, shared);
        session.autosave(shared);
        from_dialog.or(transition)
    }

    fn update(&mut self, seconds: f32, shared: &mut Shared) -> Option<Transition> {
        let handle = self.session.clone();
        let game = &mut handle.borrow_mut().game;
        self.steering.update();
        if std::mem::take(&mut self.owes_a_step) {
            return self.skip(game, shared, |_| true);
        }
        let is_unwatched =
            self.dialog.is_some() || self.is_scrubbing || shared.alert.is_some() || shared.opening.is_some();
        if self.playback.is_playing && !is_unwatched { self.play(game, shared) } else { None }
    }

    fn draw(&mut self, shared: &mut Shared) -> Picture {
        let handle = self.session.clone();
        let game = &handle.borrow().game;
        self.steering.fit(&game.setup().map, shared.screen.size);
        let seconds = self.seconds(game);
        let layout = self.steering.layout;
        let camera = self.steering.camera;
        let language = shared.language;
        let pointed = self.indicated.or(self.steering.pointed);
        let chances = self.chances(game, shared);
        let is_concluded = self.is_concluded && game.outcome_at(game.cursor()).is_some();
        let plain = View::new(game, game.cursor(), &layout, language);
        let targets = orders::targets(game);
        let turn = game.open_turn().or(plain.turn).filter(|_| !is_concluded);
        let chances = chances.as_ref().map(Option::as_deref);
        self.illustrator.picture(
            &View { turn, camera, seconds, pointed, targets: &targets, chances, shows_future: true, ..plain },
            &mut shared.typesetter,
        )
    }

    fn is_moving(&self) -> bool {
        self.playback.is_playing && self.dialog.is_none() || self.owes_a_step || self.steering.is_moving()
    }

    fn music(&self) -> Option<String> {
        Some(self.session.borrow().game.setup().map.music().unwrap_or(USUAL_MUSIC).into())
    }

    fn shutdown(&mut self, shared: &mut Shared) {
        if !self.session.borrow_mut().flush(shared) {
            shared.alert = shared.notices.pop().map(|(failure, _)| failure);
        }
    }
}
