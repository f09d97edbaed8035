//! A battle on the grid as a film: its whole show, sped up as much as its length asks, and then the result.

use std::ops::Range;

use itertools::Itertools;

use super::film::Film;
use super::job::Job;
use super::size::{points, scale};
use crate::picture::battle::{BattleLayout, BattleView};
use crate::picture::{Motion, Picture, ShapeList, Typesetter};
use crate::show::{BattleShow, Playhead};
use crate::tactics::Battle;

/// The result is shown for so many seconds, or this share of a short film.
const CLOSING: (f64, f64) = (4.0, 0.25);
/// Unasked, a battle plays this many times as fast as in the window.
const USUAL_SPEED: f64 = 1.5;
/// Effects are at least so many seconds apart.
const LEAST_GAP: f64 = 0.09;

pub struct BattleFilm<'a> {
    job: &'a Job,
    show: &'a BattleShow,
    battle: &'a Battle,
    seconds: f64,
}

impl<'a> BattleFilm<'a> {
    pub fn new(battle: &'a Battle, show: &'a BattleShow, job: &'a Job) -> Self {
        Self { job, show, battle, seconds: job.seconds(show.end().0 / USUAL_SPEED + CLOSING.0) }
    }

    /// The show's seconds to each of the film's.
    fn speed(&self) -> f64 {
        self.show.end().0 / self.closing()
    }
}

impl Film for BattleFilm<'_> {
    fn job(&self) -> &Job {
        self.job
    }

    fn for_job<'a>(&'a self, job: &'a Job) -> Box<dyn Film + 'a> {
        Box::new(BattleFilm { job, ..*self })
    }

    fn end(&self) -> Playhead {
        Playhead(self.seconds)
    }

    fn pictures(&self) -> Box<dyn FnMut(Playhead) -> Picture + '_> {
        let (job, show, board) = (self.job, self.show, self.battle.state().board());
        let size = points(job.size);
        let layout =
            if job.map_only { BattleLayout::bare(size) } else { BattleLayout::new(size, board.terrain.size(), false) };
        let (mut cursor, mut typesetter) = (show.cursor(), Typesetter::default());
        Box::new(move |time| {
            let playhead = if time.0 >= self.closing() { show.end() } else { Playhead(time.0 * self.speed()) };
            cursor.seek(show, playhead);
            let view = BattleView {
                show,
                state: cursor.state(),
                playhead,
                speed: self.speed(),
                viewer: None,
                layout: &layout,
                language: job.language,
                title: job.title.as_deref(),
            };
            let mut list = ShapeList::new(&mut typesetter);
            let mut painter = view.painter(&mut list, view.directed_transform(scale(job.size)));
            painter.ground();
            view.units(&mut painter, None);
            view.banner(&mut list, Motion::Full);
            view.panels(&mut list, None, None);
            list.faded(((time.0 - self.closing()) * 3.0).min(1.0) as f32, |list| view.result(list));
            Picture { shapes: list.shapes, ..Picture::default() }
        })
    }

    fn tune(&self) -> Option<&str> {
        self.battle.state().board().music.as_deref()
    }

    fn closing(&self) -> f64 {
        self.seconds - CLOSING.0.min(self.seconds * CLOSING.1)
    }

    fn cues(&self) -> Vec<(f64, &'static str)> {
        let sounds = self.show.sounds(Playhead(0.0), self.show.end(), None);
        let cues = sounds.map(|(playhead, sound)| (playhead.0 / self.speed(), sound));
        cues.coalesce(
            |one, next| if next.0 - one.0 < LEAST_GAP && next.1 != "victory" { Ok(one) } else { Err((one, next)) },
        )
        .collect()
    }

    fn intensity(&self, seconds: f64) -> f32 {
        (seconds / self.closing()) as f32
    }

    fn captions(&self) -> Vec<(Range<f64>, String)> {
        let (board, language) = (self.battle.state().board(), self.job.language);
        let starts =
            self.show.turns().iter().map(|turn| (turn.start.0 / self.speed(), turn.message().text(board, language)));
        let result =
            self.battle.state().outcome().map(|outcome| (self.closing(), outcome.words(board, language).join("\n")));
        let all = starts.chain(result).chain([(self.seconds, String::new())]);
        all.tuple_windows().map(|((start, text), (end, _))| (start..end, text)).collect()
    }
}
