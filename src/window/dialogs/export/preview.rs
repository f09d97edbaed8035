//! A small picture of what an export will look like, painted on another thread.

use std::time::Duration;

use egui::{Color32, ColorImage, Rect, Sense, TextureHandle, TextureOptions, Ui};

use crate::export::{self, Job};
use crate::game::Game;
use crate::window::task::Task;

/// Its greatest height in points, and as a share of the window's.
const HEIGHT: (f32, f32) = (216.0, 0.22);
/// How often a picture on its way is looked for.
const POLL: Duration = Duration::from_millis(30);

#[derive(Default)]
pub struct Preview {
    /// What is shown, or is being painted.
    job: Option<Job>,
    task: Task<ColorImage>,
    texture: Option<TextureHandle>,
}

impl Preview {
    /// Shows the latest picture, and starts another if the job has changed.
    pub fn show(&mut self, ui: &mut Ui, game: &Game, job: Job) {
        let height = HEIGHT.0.min(HEIGHT.1 * ui.content_rect().height());
        let (room, _) = ui.allocate_exact_size(egui::vec2(ui.available_width(), height), Sense::hover());
        if let Some(image) = self.task.poll() {
            self.texture = Some(ui.ctx().load_texture("preview", image, TextureOptions::LINEAR));
        }
        if !self.task.is_running() && self.job.as_ref() != Some(&job) {
            // Twice the screen's pixels, so that hairlines and small text are smoothed as they are shrunk.
            let size = (job.size.as_vec2() * (2.0 * height * ui.pixels_per_point() / job.size.y as f32)).as_ivec2();
            let (game, job) = (game.clone(), Job { size, ..self.job.insert(job).clone() });
            self.task = Task::start(move || {
                let sides = size.to_array().map(|side| side as usize);
                ColorImage::from_rgba_unmultiplied(sides, export::preview(&game, &job).as_flattened())
            });
        }
        if self.task.is_running() {
            ui.request_repaint_after(POLL);
        }
        if let Some(texture) = &self.texture {
            let size = texture.resolution_vec2() * (room.size() / texture.resolution_vec2()).min_elem();
            let whole = Rect::from_min_max(egui::Pos2::ZERO, egui::pos2(1.0, 1.0));
            ui.painter().image(texture.id(), Rect::from_center_size(room.center(), size), whole, Color32::WHITE);
        }
    }
}
