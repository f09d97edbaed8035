//! A job's show as pictures: one for a turn, or one for each frame of a video.

use std::io;

use super::job::{Framing, Job};
use super::progress::Progress;
use super::raster::Canvas;
use super::size::{points, scale};
use crate::game::{Cursor, Game};
use crate::picture::{Layout, PanelSet, Picture, PictureBuilder, Typesetter, View};
use crate::show::{Playhead, Show, Subject};

/// What every picture of one export shares.
pub struct Frames<'a> {
    pub job: &'a Job,
    show: Show<'a>,
    layout: Layout,
    builder: PictureBuilder,
}

/// What one thread needs in order to make pictures. None of it changes what they look like.
pub struct Caches {
    cursor: Cursor,
    typesetter: Typesetter,
}

impl<'a> Frames<'a> {
    pub fn new(game: &'a Game, job: &'a Job) -> Self {
        let map = &game.setup().map;
        let panel_set = if job.map_only { PanelSet::None } else { PanelSet::Panels };
        let unfollowed = if job.framing == Framing::Action { Subject::Action } else { Subject::Map };
        let show = Show::new(game, job.turns.clone(), job.duration, game.followed.map_or(unfollowed, Subject::Town));
        Self { job, show, layout: Layout::new(map, points(job.size), panel_set), builder: PictureBuilder::new(map) }
    }

    /// The show that it pictures.
    pub fn show(&self) -> &Show<'a> {
        &self.show
    }

    pub fn caches(&self) -> Caches {
        Caches { cursor: self.show.game().cursor().clone(), typesetter: Typesetter::default() }
    }

    /// The picture of one turn, at rest.
    pub fn still(&self, turn: u32, Caches { cursor, typesetter }: &mut Caches) -> Picture {
        cursor.seek(self.show.game().timeline(), turn);
        self.builder.picture(&View::still(&self.show, cursor, &self.layout, self.job.language), typesetter)
    }

    /// The picture at a time in the video.
    pub fn at(&self, playhead: Playhead, Caches { cursor, typesetter }: &mut Caches) -> Picture {
        cursor.seek(self.show.game().timeline(), self.show.beat_at(playhead).turn);
        let view = View::playing(&self.show, playhead, cursor, &self.layout, self.job.language);
        self.builder.picture(&view, typesetter)
    }

    /// Paints a video at so many frames a second. `take` is given each different picture's pixels, with how many
    /// frames it lasts. Memory does not grow with the video's length.
    pub fn paint_video(
        &self,
        rate: f64,
        progress: &Progress,
        mut take: impl FnMut(&[[u8; 4]], u64) -> io::Result<()>,
    ) -> io::Result<()> {
        let count = (self.show.end().0 * rate).round().max(2.0) as u64;
        progress.expect(count);
        let (mut caches, mut canvas) = (self.caches(), Canvas::new(self.job.size));
        // However short the video, its last frame is of the closing.
        let playhead = |frame: u64| if frame + 1 == count { self.show.end() } else { Playhead(frame as f64 / rate) };
        let mut pictures = (0..count).map(|frame| self.at(playhead(frame), &mut caches)).peekable();
        while let Some(picture) = pictures.next() {
            let frames = 1 + std::iter::from_fn(|| pictures.next_if_eq(&picture)).count() as u64;
            take(canvas.paint(&picture, scale(self.job.size)), frames)?;
            progress.advance(frames)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::campaign::{Rules, Setup};
    use crate::export::job::Format;
    use crate::language::Language;
    use crate::map::{RegionId, handmade};

    fn followed_war() -> (Game, Job) {
        let mut game = Game::new(Setup::new(handmade::hokkaido(), Rules::fronts()), 7);
        game.play_to(u32::MAX);
        game.followed = Some(RegionId(20));
        let job = Job { duration: Some(20.0), ..Job::new(&game, "a.gif".as_ref(), Format::Gif, Language::English) };
        (game, job)
    }

    #[test]
    fn a_picture_depends_on_the_playhead_and_not_on_the_pictures_before_it() {
        let (game, job) = followed_war();
        let frames = Frames::new(&game, &job);
        let mut used = frames.caches();
        for seconds in [19.0, 0.5, 7.31, 7.3, 12.0] {
            assert!(frames.at(Playhead(seconds), &mut used) == frames.at(Playhead(seconds), &mut frames.caches()));
        }
    }

    #[test]
    fn the_camera_moves_without_a_jump() {
        let (game, job) = followed_war();
        let frames = Frames::new(&game, &job);
        let mut caches = frames.caches();
        let scale = |frame| frames.at(Playhead(f64::from(frame) / 30.0), &mut caches).land.unwrap().transform.scale;
        let scales = (0..600).map(scale).collect_vec();
        let steepest = scales.array_windows().map(|[one, next]| (next / one).ln().abs()).fold(0.0, f32::max);
        assert!(scales[0] > 1.3 * scales[599] && steepest < 0.1, "{} to {}, by {steepest}", scales[0], scales[599]);
    }
}
