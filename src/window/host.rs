//! The loop: input, update at a fixed step, draw, present. It sleeps whenever nothing moves.

use std::time::{Duration, Instant};

use egui_winit::winit::application::ApplicationHandler;
use egui_winit::winit::dpi::LogicalSize;
use egui_winit::winit::event::WindowEvent;
use egui_winit::winit::event_loop::{ActiveEventLoop, ControlFlow};
use egui_winit::winit::window::WindowId;
use ggez::conf::{WindowMode, WindowSetup};
use ggez::{ContextBuilder, GameError, GameResult};

use super::WindowError;
use super::app::App;
use super::desktop::Desktop;
use super::painter::Painter;
use super::shared::Shared;
use super::trial::Trial;
use crate::game::Opening;
use crate::language::Language;

const SIZE: LogicalSize<f32> = LogicalSize::new(1280.0, 720.0);
const SMALLEST: LogicalSize<f32> = LogicalSize::new(640.0, 640.0);
/// A window opens no larger than this, which the GPU can draw at twice the density too.
const LARGEST: LogicalSize<f32> = LogicalSize::new(3840.0, 2160.0);
/// After a longer stall than this, such as a laptop's sleep, the game does not try to catch up.
const LONGEST_LAG: Duration = Duration::from_secs(1);

/// Runs the window until it is closed.
pub fn open(opening: Opening, language: Option<Language>) -> Result<(), WindowError> {
    run(Some(opening), language, None).map(drop)
}

struct Host {
    app: Option<App>,
    painter: Painter,
    input: egui_winit::State,
    ggez: ggez::Context,
    /// The time up to which the game has been updated, unless it is at rest.
    clock: Option<Instant>,
    /// When the next frame is due, unless nothing calls for one.
    due: Option<Instant>,
    is_hidden: bool,
    trial: Option<Trial>,
    failure: Option<GameError>,
}

impl From<GameError> for WindowError {
    fn from(error: GameError) -> Self {
        match error {
            GameError::EventLoopError(_) => Self::NoDisplay,
            GameError::GraphicsInitializationError | GameError::RequestDeviceError(_) => Self::NoDriver,
            other => Self::Failed(other.to_string()),
        }
    }
}

/// A size from the settings, which a person may have edited, as one that a window can have.
fn sensible([width, height]: [u32; 2]) -> LogicalSize<f32> {
    LogicalSize::new(
        (width as f32).clamp(SMALLEST.width, LARGEST.width),
        (height as f32).clamp(SMALLEST.height, LARGEST.height),
    )
}

pub(super) fn run(
    opening: Option<Opening>,
    language: Option<Language>,
    trial: Option<Trial>,
) -> Result<Option<Trial>, WindowError> {
    let egui = egui::Context::default();
    let shared = Shared::new(egui.clone(), Desktop::of_user(), language);
    let remembered = shared.settings.window.filter(|_| trial.is_none());
    let mode = WindowMode {
        logical_size: Some(remembered.map_or(SIZE, sensible)),
        resizable: true,
        resize_on_scale_factor_change: true,
        ..WindowMode::default()
    };
    let setup = WindowSetup::default().title("kunitori").vsync(trial.is_none());
    let (ggez, events) =
        ContextBuilder::new("kunitori", "").window_mode(mode).window_setup(setup).with_conf_file(false).build()?;
    let window = ggez.gfx.window();
    window.set_min_inner_size(Some(SMALLEST));

    let input =
        egui_winit::State::new(egui, egui::ViewportId::ROOT, window, Some(window.scale_factor() as f32), None, None);
    let app = opening.map(|opening| App::new(opening, shared));
    let mut host = Host {
        app,
        painter: Painter::new(&ggez.gfx)?,
        input,
        ggez,
        clock: None,
        due: Some(Instant::now()),
        is_hidden: false,
        trial,
        failure: None,
    };
    let ran = events.run_app(&mut host);
    if let Some(failure) = host.app.take().and_then(App::shut_down) {
        return Err(WindowError::Failed(failure));
    }
    ran.map_err(|error| WindowError::Failed(error.to_string()))?;
    host.failure.map_or(Ok(host.trial), |error| Err(error.into()))
}

impl Host {
    /// Returns whether to go on.
    fn frame(&mut self) -> GameResult<bool> {
        let Some(app) = &mut self.app else {
            let empty = ggez::graphics::Canvas::from_frame(&self.ggez.gfx, ggez::graphics::Color::BLACK);
            return Painter::present(&mut self.ggez.gfx, Some(empty)).map(|()| true);
        };
        let now = Instant::now();
        let window = self.ggez.gfx.window();
        let step = Duration::from_secs_f32(STEP);
        let mut output = app.input(self.input.take_egui_input(window));
        self.input.handle_platform_output(window, std::mem::take(&mut output.platform_output));

        self.painter.update_textures(&self.ggez.gfx, std::mem::take(&mut output.textures_delta));

        let mut clock = self.clock.filter(|&clock| now - clock < LONGEST_LAG).unwrap_or(now - step);
        while clock + step <= now {
            app.update();
            clock += step;
        }

        let repaint = output
            .viewport_output
            .get(&egui::ViewportId::ROOT)
            .and_then(|viewport| now.checked_add(viewport.repaint_delay));
        let is_hidden = self.is_hidden || window.is_minimized() == Some(true) || window.inner_size().height == 0;
        if app.has_quit() {
            self.remember_size();
            return Ok(false);
        }
        if !is_hidden {
            let frame = self.painter.build(&self.ggez.gfx, app.draw(), self.input.egui_ctx(), output.shapes);
            Painter::present(&mut self.ggez.gfx, frame)?;
        }
        self.clock = (app.is_moving() || !is_hidden && self.painter.is_catching_up()).then_some(clock);
        self.due = self.clock.map(|clock| clock + step).or(repaint.map(|repaint| repaint.max(now + step)));
        Ok(true)
    }

    /// A window that fills the screen keeps the size that was remembered before, since the next screen may be smaller.
    fn remember_size(&mut self) {
        let window = self.ggez.gfx.window();
        if let Some(app) = &mut self.app
            && !window.is_maximized()
            && window.fullscreen().is_none()
            && window.inner_size().height > 0
        {
            app.shared.settings.window = Some(window.inner_size().to_logical::<u32>(window.scale_factor()).into());
        }
    }
}

impl ApplicationHandler for Host {
    fn resumed(&mut self, _: &ActiveEventLoop) {}

    fn window_event(&mut self, events: &ActiveEventLoop, mut id: WindowId, mut event: WindowEvent) {
        ggez::event::process_window_event(&mut self.ggez, &mut id, &mut event);
        match event {
            WindowEvent::CloseRequested => {
                self.remember_size();
                events.exit();
            }
            WindowEvent::Destroyed => events.exit(),
            WindowEvent::Resized(_) => self.painter.forget(),
            WindowEvent::Occluded(is_hidden) => self.is_hidden = is_hidden,
            _ => {}
        }
        if self.input.on_window_event(self.ggez.gfx.window(), &event).repaint {
            self.due = self.due.filter(|_| self.clock.is_some()).or(Some(Instant::now()));
        }
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        if !events.exiting() && self.due.is_some_and(|due| due <= Instant::now()) {
            let goes_on = self.frame().map_err(|error| self.failure = Some(error));
            if goes_on != Ok(true) {
                events.exit();
            }
        }
        if let Some(trial) = &mut self.trial {
            self.due = Some(Instant::now());
            if trial.count() {
                events.exit();
            }
        }
        events.set_control_flow(self.due.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }
}
