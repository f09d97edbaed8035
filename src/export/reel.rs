//! A game as a series of shots, paced as in the window.

use std::io;

use itertools::Itertools;

use super::raster::Canvas;
use super::{Framing, Job, Progress, points};
use crate::game::{Cursor, Game};
use crate::picture::{Camera, Furniture, Illustrator, Layout, Picture, Sheet, Subject, Typesetter, View, closing_card};

/// How long the first turn and the last are held, in seconds, and at most as shares of the whole.
const HOLDS: [(f64, f64); 2] = [(1.5, 0.08), (4.0, 0.2)];

/// One picture of a video, and how many frames it lasts.
#[derive(Clone, Copy, PartialEq)]
pub struct Shot {
    pub turn: u32,
    pub frames: u64,
    /// The camera, if it is on its way to the one that the turn calls for.
    camera: Option<Camera>,
    seconds: f32,
    is_closing: bool,
}

impl Shot {
    pub fn still(turn: u32) -> Self {
        Self { turn, frames: 1, camera: None, seconds: f32::MAX, is_closing: false }
    }
}

/// What every picture of one export shares.
pub struct Studio<'a> {
    game: &'a Game,
    pub job: &'a Job,
    layout: Layout,
    illustrator: Illustrator,
}

impl<'a> Studio<'a> {
    pub fn new(game: &'a Game, job: &'a Job) -> Self {
        let map = &game.setup().map;
        let furniture = if job.map_only { Furniture::None } else { Furniture::Panels };
        Self { game, job, layout: Layout::new(map, points(job.size), furniture), illustrator: Illustrator::new(map) }
    }

    fn camera(&self, cursor: &Cursor) -> Camera {
        let action = self.game.turn_before(cursor).filter(|_| self.job.framing == Framing::Action);
        let subject = self.game.followed.map(Subject::Town).or(action.map(Subject::Turn));
        self.layout.watching(self.game, cursor, subject)
    }

    pub fn picture(&self, cursor: &mut Cursor, shot: &Shot, typesetter: &mut Typesetter) -> Picture {
        cursor.seek(self.game.timeline(), shot.turn);
        let plain = View::new(self.game, cursor, &self.layout, self.job.language);
        let is_over = shot.is_closing && self.game.outcome_at(cursor).is_some();
        let view = View {
            camera: shot.camera.unwrap_or_else(|| self.camera(cursor)),
            seconds: shot.seconds,
            turn: plain.turn.filter(|_| !is_over),
            ..plain
        };
        let mut picture = self.illustrator.picture(&view, typesetter);
        if shot.is_closing && !self.job.map_only {
            let mut sheet = Sheet::new(typesetter);
            closing_card(&mut sheet, &view);
            picture.marks.extend(sheet.marks);
        }
        picture
    }

    /// The shots of a video. They are made as they are needed, so memory does not grow with its length.
    pub fn shots(&self, rate: f64, progress: &Progress) -> impl Iterator<Item = Shot> {
        let turns = self.game.turns();
        let (first, last) = self.job.turns.clone().into_inner();
        let [start, end] = [first, last].map(|turn| self.game.timeline().time_after(turn));
        let duration = self.job.duration.unwrap_or(end - start + HOLDS[0].0 + HOLDS[1].0);
        let [opening, closing] = HOLDS
            .map(|(seconds, share)| if self.job.duration.is_some() { seconds.min(share * duration) } else { seconds });
        let speed = (end - start) / (duration - opening - closing).max(1e-6);
        let frames = (duration * rate).round().max(2.0) as u64;
        progress.expect(frames);

        let mut cursor = self.game.cursor().clone();
        let mut camera = None::<Camera>;
        let frames = (0..frames).map(move |frame| {
            let time = frame as f64 / rate;
            let is_closing = time >= duration - closing || frame + 1 == frames;
            let playing = turns.partition_point(|turn| turn.ends_at <= start + (time - opening) * speed) as u32 + 1;
            let turn = if is_closing {
                last
            } else if time < opening {
                first
            } else {
                playing.clamp(first, last)
            };
            cursor.seek(self.game.timeline(), turn);
            let goal = self.camera(&cursor);
            camera =
                Some(camera.map_or(goal, |camera| camera.approach(goal, 1.0 / rate as f32, self.layout.usual_scale)));
            let seconds = self
                .game
                .turn_before(&cursor)
                .filter(|_| !is_closing && turn > first)
                .map_or(f32::MAX, |turn| turn.seconds / speed as f32);
            Shot { turn, frames: 1, camera, seconds, is_closing }
        });
        frames.dedup_with_count().map(|(frames, shot)| Shot { frames: frames as u64, ..shot })
    }

    /// Paints each shot and hands over its pixels.
    pub fn film(
        &self,
        shots: impl Iterator<Item = Shot>,
        progress: &Progress,
        mut take: impl FnMut(&Shot, &[[u8; 4]]) -> io::Result<()>,
    ) -> io::Result<()> {
        let mut cursor = self.game.cursor().clone();
        let mut typesetter = Typesetter::default();
        let mut canvas = Canvas::new(self.job.size);
        for shot in shots {
            let picture = self.picture(&mut cursor, &shot, &mut typesetter);
            take(&shot, canvas.paint(&picture, super::scale(self.job.size)))?;
            progress.advance(shot.frames)?;
        }
        Ok(())
    }
}
