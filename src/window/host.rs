//! The loop: input, update, draw, present. It sleeps whenever nothing moves.

use std::time::{Duration, Instant};

use egui_winit::winit::application::ApplicationHandler;
use egui_winit::winit::dpi::{LogicalSize, PhysicalSize};
use egui_winit::winit::event::WindowEvent;
use egui_winit::winit::event_loop::{ActiveEventLoop, ControlFlow};
use egui_winit::winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use egui_winit::winit::window::{Window, WindowId};
use ggez::conf::{WindowMode, WindowSetup};
use ggez::graphics::{Canvas, Color};
use ggez::{ContextBuilder, GameError, GameResult};

use super::WindowError;
use super::app::App;
use super::benchmark::{Benchmark, Measurement};
use super::desktop::Desktop;
use super::painter::Painter;
use super::shared::Shared;
use crate::background;
use crate::game::Opening;
use crate::language::Language;

const SIZE: LogicalSize<f32> = LogicalSize::new(1280.0, 720.0);
const SMALLEST: LogicalSize<f32> = LogicalSize::new(640.0, 640.0);
/// A window opens no larger than this, which the GPU can draw at twice the density too.
const LARGEST: LogicalSize<f32> = LogicalSize::new(3840.0, 2160.0);
/// After a longer stall than this, such as a laptop's sleep, the game does not try to catch up.
const LONGEST_LAG: Duration = Duration::from_secs(1);

/// The frames a second where the screen does not give its own rate.
const USUAL_RATE: u32 = 60;

/// Runs the window until it is closed.
pub fn open(opening: Opening, language: Option<Language>) -> Result<(), WindowError> {
    run(Some(opening), language, None).map(drop)
}

/// Opens a window of some size for two seconds and then `length` more, and measures the frames of the latter. With no
/// opening, it only clears the screen.
pub fn measure(opening: Option<Opening>, size: [u32; 2], length: Duration) -> Result<Measurement, WindowError> {
    let benchmark = run(opening, Some(Language::English), Some(Benchmark::new(size, length)))?;
    Ok(benchmark.map_or_default(|benchmark| benchmark.measurement))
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
    /// The least time between frames.
    interval: Duration,
    is_occluded: bool,
    /// These two are noted when events come. Asking X11 would make each frame wait until the last one is shown.
    size: PhysicalSize<u32>,
    is_minimised: bool,
    opened: Instant,
    benchmark: Option<Benchmark>,
    failure: Option<WindowError>,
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

/// Lets files be dropped on a window, and returns whether they can be. winit has no drops on Wayland.
fn accept_drops(window: &Window) -> bool {
    match window.window_handle().map(|handle| handle.as_raw()) {
        #[cfg(windows)]
        Ok(RawWindowHandle::Win32(handle)) => super::windows_drops::accept(handle.hwnd),
        Ok(RawWindowHandle::Wayland(_)) | Err(_) => false,
        Ok(_) => true,
    }
}

fn run(
    opening: Option<Opening>,
    language: Option<Language>,
    benchmark: Option<Benchmark>,
) -> Result<Option<Benchmark>, WindowError> {
    let egui = egui::Context::default();
    let mut shared = Shared::new(egui.clone(), Desktop::of_user(), language);
    let remembered = benchmark.as_ref().map(|benchmark| benchmark.size).or(shared.settings.window);
    let mode = WindowMode {
        logical_size: Some(remembered.map_or(SIZE, sensible)),
        resizable: true,
        resize_on_scale_factor_change: true,
        ..WindowMode::default()
    };
    let setup = WindowSetup::default().title("kunitori").vsync(benchmark.is_none());
    let (ggez, events) =
        ContextBuilder::new("kunitori", "").window_mode(mode).window_setup(setup).with_conf_file(false).build()?;
    let window = ggez.gfx.window();
    window.set_min_inner_size(Some(SMALLEST));
    shared.desktop.takes_drops = accept_drops(window);

    let input =
        egui_winit::State::new(egui, egui::ViewportId::ROOT, window, Some(window.scale_factor() as f32), None, None);
    let rate = window
        .current_monitor()
        .and_then(|screen| screen.refresh_rate_millihertz())
        .map_or(USUAL_RATE, |rate| rate / 1000);
    // A little sooner than the screen can show them, so that vsync sets the pace where there is one.
    let interval = Duration::from_secs(1) / (rate.clamp(30, 240) + 2);
    let app = opening.map(|opening| App::new(opening, shared));
    let mut host = Host {
        app,
        painter: Painter::new(&ggez.gfx)?,
        input,
        size: window.inner_size(),
        ggez,
        clock: None,
        due: Some(Instant::now()),
        interval,
        // macOS says when a window first shows. Until then, ggez would wait for ever for a frame to draw on.
        is_occluded: cfg!(target_os = "macos"),
        is_minimised: false,
        opened: Instant::now(),
        benchmark,
        failure: None,
    };
    let ran = events.run_app(&mut host);
    host.shut_down();
    match host.failure {
        Some(failure) => Err(failure),
        None => ran.map(|()| host.benchmark).map_err(|error| WindowError::Failed(error.to_string())),
    }
}

impl Host {
    fn is_hidden(&self) -> bool {
        self.is_occluded || self.is_minimised || self.size.height == 0
    }

    /// Plays a frame, and ends the loop if that fails or the user quits.
    fn advance(&mut self, events: &ActiveEventLoop) {
        if !events.exiting() && self.frame().map_err(|error| self.failure = Some(error.into())) != Ok(true) {
            events.exit();
        }
        background::set_building(false);
    }

    /// Writes the autosave and the settings, once.
    fn shut_down(&mut self) {
        if let Some(failure) = self.app.take().and_then(App::shut_down) {
            self.failure = Some(WindowError::Failed(failure));
        }
    }

    /// Returns whether to go on.
    fn frame(&mut self) -> GameResult<bool> {
        // Input is read once the last frame has been drawn. It is then no older than it need be, and where the CPU does
        // the drawing, the two do not compete. If the GPU has hung, presenting will say so.
        _ = self
            .ggez
            .gfx
            .wgpu()
            .device
            .poll(wgpu::PollType::Wait { submission_index: None, timeout: Some(LONGEST_LAG) });
        self.is_minimised = self.is_minimised && self.ggez.gfx.window().is_minimized() == Some(true);
        let is_hidden = self.is_hidden();
        let Some(app) = &mut self.app else {
            let empty = Canvas::from_frame(&self.ggez.gfx, Color::BLACK);
            return if is_hidden { Ok(true) } else { self.present(Some(empty), Duration::ZERO).map(|()| true) };
        };
        let now = Instant::now();
        background::set_building(true);
        let window = self.ggez.gfx.window();
        let mut input = self.input.egui_input_mut().take();
        let pixels = egui::Vec2::from(<[f32; 2]>::from(self.size));
        let points = pixels / egui_winit::pixels_per_point(self.input.egui_ctx(), window);
        input.screen_rect = Some(egui::Rect::from_min_size(egui::Pos2::ZERO, points)).filter(egui::Rect::is_positive);
        input.time = Some((now - self.opened).as_secs_f64());
        if let Some(benchmark) = &mut self.benchmark {
            benchmark.steer(&mut input);
        }
        let mut output = app.input(input);
        self.input.handle_platform_output(window, std::mem::take(&mut output.platform_output));
        self.painter.update_textures(&self.ggez.gfx, std::mem::take(&mut output.textures_delta));
        let passed = self.clock.map(|clock| now - clock).filter(|&passed| passed < LONGEST_LAG);
        app.update(passed.unwrap_or(self.interval).as_secs_f32());
        if app.has_quit() {
            return Ok(false);
        }

        let frame = (!is_hidden)
            .then(|| self.painter.build(&self.ggez.gfx, app.draw(), self.input.egui_ctx(), output.shapes, now));
        let is_moving = app.is_moving() || !is_hidden && self.painter.is_catching_up();
        let viewport = output.viewport_output.get(&egui::ViewportId::ROOT);
        let repaint = viewport.and_then(|viewport| now.checked_add(viewport.repaint_delay.max(self.interval)));
        self.clock = is_moving.then_some(now);
        self.due = if is_moving { Some(now + self.interval) } else { repaint };
        frame.map_or(Ok(()), |frame| self.present(frame, now.elapsed())).map(|()| true)
    }

    /// Shows a frame that has taken some time to build so far, or with none, the last one again.
    fn present(&mut self, frame: Option<Canvas>, spent: Duration) -> GameResult {
        let gfx = &mut self.ggez.gfx;
        gfx.begin_frame()?;
        let began = Instant::now();
        let build_time = frame.map(|canvas| canvas.finish(gfx).map(|()| spent + began.elapsed())).transpose()?;
        background::set_building(false);
        if let Some(benchmark) = &mut self.benchmark {
            benchmark.count(build_time);
        }
        gfx.end_frame()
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
            WindowEvent::RedrawRequested => return self.advance(events),
            WindowEvent::CloseRequested => events.exit(),
            WindowEvent::Destroyed => {
                // There is no longer a size to ask for.
                self.shut_down();
                events.exit();
            }
            WindowEvent::Resized(size) => {
                self.size = size;
                self.painter.forget();
            }
            WindowEvent::Focused(false) => self.is_minimised = self.ggez.gfx.window().is_minimized() == Some(true),
            WindowEvent::Occluded(is_occluded) => self.is_occluded = is_occluded,
            WindowEvent::CursorEntered { .. } => self.is_occluded = false,
            _ => {}
        }
        if self.input.on_window_event(self.ggez.gfx.window(), &event).repaint {
            self.due = self.due.filter(|_| self.clock.is_some()).or(Some(Instant::now()));
        }
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        #[cfg(windows)]
        if let Some(path) = super::windows_drops::take() {
            self.window_event(events, self.ggez.gfx.window().id(), WindowEvent::DroppedFile(path));
        }
        // Frames are drawn when the system asks. Wayland does not while the window is out of sight, when drawing would
        // block, and Windows and macOS do while it is being resized, when this is not called.
        if self.due.take_if(|due| *due <= Instant::now()).is_some() {
            if self.is_hidden() { self.advance(events) } else { self.ggez.gfx.window().request_redraw() }
        }
        if let Some(benchmark) = &self.benchmark {
            self.due = Some(Instant::now());
            if benchmark.is_over() {
                events.exit();
            }
        }
        events.set_control_flow(self.due.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }

    /// After Cmd-Q on macOS, the process ends as soon as this returns.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.remember_size();
        self.shut_down();
    }
}
