//! The options for how a picture looks, which `render`, `step` and `odds` share.

use std::path::Path;

use glam::IVec2;

use super::arguments::{Canvas, Look};
use crate::export::{Format, Job};
use crate::game::Game;
use crate::language::Language;

impl Canvas {
    pub(super) fn pixels(&self, format: Format) -> IVec2 {
        self.size.unwrap_or(self.layout.unwrap_or_default().size(format))
    }
}

impl Look {
    pub(super) fn job(&self, game: &Game, path: &Path, format: Format, language: Language) -> Job {
        self.applied(Job::new(game, path, format, language))
    }

    /// A job with these options in place of its own.
    pub(super) fn applied(&self, job: Job) -> Job {
        Job {
            size: self.canvas.pixels(job.format),
            is_size_fixed: self.canvas.size.is_some(),
            map_only: self.map_only,
            plain_colours: self.plain_colours,
            ..job
        }
    }
}
