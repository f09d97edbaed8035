//! The campaign screen.

mod action;
mod camera;
mod chances;
mod controls;
mod dialog;
mod flow;
mod meddling;
mod menus;
mod mode;
mod orders;
mod region_form;
mod state;

use std::cell::RefCell;
use std::rc::Rc;

use egui::Ui;

pub use state::Campaign;

use self::camera::MapCamera;
use self::chances::Chances;
use self::flow::subject;
use self::mode::Mode;
use crate::campaign::Edit;
use crate::game::{Action, Audience, Game};
use crate::picture::{Picture, PictureBuilder, Playing, Time, View, shown_names};
use crate::show::{Director, Shot, Subject};
use crate::window::playback::Playback;
use crate::window::scene::{Scene, Transition};
use crate::window::session::Session;
use crate::window::shared::Shared;
use crate::window::sound::USUAL_MUSIC;

impl Campaign {
    pub fn new(session: Session, audience: Audience, is_playing: bool, shared: &mut Shared) -> Self {
        let setup = session.game.setup().clone();
        let given = session.game.turns().iter().filter_map(|turn| match &turn.action {
            Action::Edit(Edit::Rename(_, name)) => Some(name.as_str()),
            _ => None,
        });
        shared.prepare_fonts(shown_names(&setup, shared.language.other()));
        shared.check_fonts(shown_names(&setup, shared.language).chain(given));
        let game = &session.game;
        Self {
            builder: PictureBuilder::new(&setup.map),
            camera: MapCamera::new(&setup.map, shared.screen.size),
            director: Director::live(game, subject(game)),
            audience,
            playback: Playback::default(),
            mode: match (is_playing, game.battle()) {
                (true, _) => Mode::Playing,
                (false, Some(_)) => Mode::Settling,
                (false, None) => Mode::Paused,
            },
            pointed: None,
            chances: Chances::default(),
            dialog: None,
            session: Rc::new(RefCell::new(session)),
        }
    }

    /// The game as it is shown, through the camera that the show would choose.
    fn view<'a>(&'a self, game: &'a Game, shared: &Shared) -> View<'a> {
        let (show, cursor, layout, playhead) =
            (self.show(game), game.cursor(), &self.camera.layout, self.playback.playhead);
        let plain = View {
            show: Some(show),
            shows_future: true,
            shows_flags: shared.settings.flags,
            ..View::new(game, cursor, layout, shared.language)
        };
        if matches!(self.mode, Mode::Playing | Mode::Frozen) && game.open_turn().is_none() {
            let motion = shared.settings.motion();
            return View {
                time: Time::Playing(Playing { show, playhead, speed: self.playback.speed().into(), motion }),
                ..plain
            };
        }
        let is_concluded = show.closing().is_some_and(|closing| playhead >= closing.span.start);
        let turn = game.open_turn().or(game.turn_before(cursor)).filter(|_| !is_concluded);
        let shot = match subject(game) {
            Subject::Town(town) if game.outcome_at(cursor).is_none() => Shot::of_town(cursor, town),
            _ => Shot::Whole,
        };
        let targets = orders::targets(game).into_iter().map(|(target, _)| target);
        let camera = match orders::chooser(game) {
            Some(realm) => layout
                .camera_clear_of_cards(cursor.map(), Shot::around(cursor.map(), cursor.regions(realm).chain(targets))),
            None => layout.camera(cursor.map(), shot),
        };
        let time =
            turn.filter(|_| self.is_rushing() && game.open_turn().is_none()).map_or(Time::Still(turn), Time::Rushing);
        View { time, camera: Some(camera), ..plain }
    }

    /// Whether a dialog lies over the screen: its own, an alert, or that of a file being opened.
    fn is_covered(&self, shared: &Shared) -> bool {
        self.dialog.is_some() || shared.alert.is_some() || shared.opening.is_some()
    }

    fn aim_camera(&mut self, game: &Game, shared: &Shared) {
        self.align_playhead(game);
        self.camera.fit(&game.setup().map, shared.screen.size);
        self.camera.follow(self.view(game, shared).camera());
    }
}

impl Scene for Campaign {
    fn input(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<Transition> {
        let handle = self.session.clone();
        let session = &mut *handle.borrow_mut();
        let is_bare = self.camera.layout.panels.is_none() && self.dialog.is_none() && shared.alert.is_none();
        let from_dialog = self.dialogs(ui, shared, session);
        self.camera.fit(&session.game.setup().map, shared.screen.size);
        self.point(ui, shared, &mut session.game, is_bare);
        let transition = self.controls(ui, shared, session);
        self.orders(ui, shared, &mut session.game);
        self.chances.refresh(&session.game, self.mode == Mode::Playing || self.is_rushing(), shared);
        session.autosave(shared);
        from_dialog.or(transition)
    }

    fn update(&mut self, seconds: f32, shared: &mut Shared) -> Option<Transition> {
        let handle = self.session.clone();
        let game = &mut handle.borrow_mut().game;
        let transition = match self.mode {
            Mode::Settling => self.skip(game, shared, |_| true),
            Mode::Playing if !self.is_covered(shared) => self.play(seconds, game, shared),
            _ => None,
        };
        self.aim_camera(game, shared);
        shared.set_intensity(self.show(game).intensity(self.playback.playhead));
        self.camera.update(seconds);
        transition
    }

    fn draw(&mut self, shared: &mut Shared) -> Picture {
        let handle = self.session.clone();
        let game = &handle.borrow().game;
        self.aim_camera(game, shared);
        let chances = self.chances.column(game, self.mode == Mode::Playing, shared);
        let targets = orders::targets(game);
        let prize =
            orders::chooser(game).zip(self.pointed.filter(|&region| targets.iter().any(|target| target.0 == region)));
        let view = View {
            camera: Some(self.camera.camera()),
            pointed: self.pointed,
            targets: &targets,
            prize: &prize.map_or_default(|(actor, target)| game.state().prize_regions(actor, target)),
            forecast: chances.as_ref().map(Option::as_deref),
            ..self.view(game, shared)
        };
        self.builder.picture(&view, &mut shared.typesetter)
    }

    fn is_moving(&self) -> bool {
        self.mode == Mode::Playing && self.dialog.is_none() || self.mode == Mode::Settling || self.camera.is_moving()
    }

    fn music(&self) -> Option<String> {
        Some(self.session.borrow().game.setup().map.music().unwrap_or(USUAL_MUSIC).into())
    }

    fn shutdown(&mut self, shared: &mut Shared) {
        let Session { game, saves } = &mut *self.session.borrow_mut();
        saves.close(game, shared);
    }
}
