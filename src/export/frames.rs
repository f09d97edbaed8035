//! A job's show as pictures: one for a turn, or one for each frame of a video.

use std::io;
use std::ops::Range;

use super::film::Film;
use super::job::{Format, Framing, Job};
use super::size::points;
use crate::game::{Cursor, Game, RECENT_TURNS};
use crate::picture::{Layout, Motion, PanelSet, Picture, PictureBuilder, Playing, Replay, Time, Typesetter, View};
use crate::show::{Director, Playhead, Script, Shot, Show, Subject};

/// Unasked, a video lasts so long for the root of each turn.
const SECONDS_FOR_TURNS: f64 = 3.2;

/// The length of a job's video, unless it is for stills.
fn video_seconds(job: &Job) -> Option<f64> {
    let turns = f64::from(job.turns.end() - job.turns.start());
    job.format.is_show().then(|| job.seconds(SECONDS_FOR_TURNS * turns.sqrt()))
}

/// What every picture of one export shares.
pub struct Frames<'a> {
    pub job: &'a Job,
    game: &'a Game,
    script: Script,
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
        let subject = game.followed.map_or(Subject::Action, Subject::Town);
        let script = match video_seconds(job) {
            Some(seconds) => Script::fitted(game, job.turns.clone(), seconds, subject),
            // A still tells only of recent turns, so it looks the same from a save's checkpoint as from its start.
            None => {
                Director::live_since(game, job.turns.start().saturating_sub(RECENT_TURNS), subject).script().clone()
            }
        };
        Self::of_script(game, job, script)
    }

    /// The pictures of a script that has been written already.
    fn of_script(game: &'a Game, job: &'a Job, script: Script) -> Self {
        let map = &game.setup().map;
        let panel_set = if job.map_only { PanelSet::None } else { PanelSet::Panels };
        let layout = Layout::new(map, points(job.size), panel_set);
        Self { job, game, script, layout, builder: PictureBuilder::new(map) }
    }

    /// The show that it pictures.
    pub fn show(&self) -> Show<'_> {
        Show { game: self.game, script: &self.script, title: self.job.title.as_deref() }
    }

    pub fn caches(&self) -> Caches {
        Caches { cursor: self.game.cursor().clone(), typesetter: Typesetter::default() }
    }

    /// The picture of one turn, at rest.
    pub fn still(&self, turn: u32, Caches { cursor, typesetter }: &mut Caches) -> Picture {
        cursor.seek(self.game.timeline(), turn);
        let shot = match (self.game.followed, self.game.turn_before(cursor)) {
            _ if self.game.outcome_at(cursor).is_some() => Shot::Whole,
            (Some(town), _) => Shot::of_town(cursor, town),
            (None, Some(turn)) if self.job.framing == Framing::Action => {
                Shot::of_conquest(cursor, turn).unwrap_or_else(|| Shot::of_turn(cursor, turn))
            }
            _ => Shot::Whole,
        };
        let camera = Some(self.layout.camera(cursor.map(), shot));
        self.builder.picture(&View { camera, ..self.view(cursor) }, typesetter)
    }

    /// The picture at a time in the video.
    pub fn at(&self, playhead: Playhead, Caches { cursor, typesetter }: &mut Caches) -> Picture {
        cursor.seek(self.game.timeline(), self.script.settled_at(playhead));
        let motion = if self.job.format == Format::Gif { Motion::Steady } else { Motion::Full };
        let time = Time::Playing(Playing { show: self.show(), playhead, speed: 1.0, motion });
        self.builder.picture(&View { time, ..self.view(cursor) }, typesetter)
    }

    /// The whole show as data. `advance` is called after each turn.
    pub fn replay(&self, advance: impl Fn() -> io::Result<()>) -> io::Result<Replay> {
        Replay::of(self.show(), &self.view(self.game.cursor()), self.job.turns.clone(), advance)
    }

    fn view<'c>(&'c self, cursor: &'c Cursor) -> View<'c> {
        View {
            show: Some(self.show()),
            shows_flags: !self.job.plain_colours,
            ..View::new(self.game, cursor, &self.layout, self.job.language)
        }
    }
}

impl Film for Frames<'_> {
    fn job(&self) -> &Job {
        self.job
    }

    fn for_job<'a>(&'a self, job: &'a Job) -> Box<dyn Film + 'a> {
        Box::new(Frames::of_script(self.game, job, self.script.clone()))
    }

    fn end(&self) -> Playhead {
        self.show().end()
    }

    fn pictures(&self) -> Box<dyn FnMut(Playhead) -> Picture + '_> {
        let mut caches = self.caches();
        Box::new(move |playhead| self.at(playhead, &mut caches))
    }

    fn tune(&self) -> Option<&str> {
        self.game.setup().map.music()
    }

    fn closing(&self) -> f64 {
        self.show().closing().map_or(self.end(), |closing| closing.span.start).0
    }

    fn cues(&self) -> Vec<(f64, &'static str)> {
        self.show().cues().map(|(playhead, effect)| (playhead.0, effect)).collect()
    }

    fn intensity(&self, seconds: f64) -> f32 {
        self.show().intensity(Playhead(seconds))
    }

    fn captions(&self) -> Vec<(Range<f64>, String)> {
        self.show().captions(self.job.language).map(|(span, text)| (span.start.0..span.end.0, text)).collect()
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::campaign::{Rules, Scenario, Setup};
    use crate::export::job::Format;
    use crate::game::Action;
    use crate::language::Language;
    use crate::map::{RegionId, handmade};
    use crate::picture::land::{Overlay, Paint};
    use crate::picture::theme;

    fn war() -> (Game, Job) {
        let mut game = Game::new(Setup::new(handmade::hokkaido(), Rules::fronts()), 7);
        game.play_to(u32::MAX);
        let job = Job { duration: Some(20.0), ..Job::new(&game, "a.gif".as_ref(), Format::Gif, Language::English) };
        (game, job)
    }

    #[test]
    fn a_picture_depends_on_the_playhead_and_not_on_the_pictures_before_it() {
        let (game, job) = war();
        let frames = Frames::new(&game, &job);
        let mut used = frames.caches();
        for seconds in [19.0, 0.5, 7.31, 7.3, 12.0] {
            assert!(frames.at(Playhead(seconds), &mut used) == frames.at(Playhead(seconds), &mut frames.caches()));
        }
    }

    #[test]
    fn no_land_turns_red_twice_within_a_second() {
        for (map, seconds) in [("hokkaido", 20.0), ("europe", 25.0)] {
            let mut game = Game::new(Scenario::find(map).unwrap().load().unwrap(), 5);
            game.play_to(u32::MAX);
            let job = Job::new(&game, "a.mp4".as_ref(), Format::Mp4, Language::English);
            let job = Job { duration: Some(seconds), plain_colours: true, ..job };
            let frames = Frames::new(&game, &job);
            let mut caches = frames.caches();
            // For each region that has been red, the frames in which it last turned so and was last so.
            let mut reds = foldhash::HashMap::<RegionId, [u32; 2]>::default();
            for frame in 0..seconds as u32 * 30 {
                let land = frames.at(Playhead(f64::from(frame) / 30.0), &mut caches).land.unwrap();
                assert!(land.styles.iter().all(|style| style.colour != theme::ATTACKER));
                let is_red = |overlay: &&Overlay| matches!(overlay.paint, Paint::Glow { colour: theme::ATTACKER, .. });
                for &region in land.overlays.iter().filter(is_red).flat_map(|overlay| &overlay.regions) {
                    let [turned, last] = reds.entry(region).or_insert([frame; 2]);
                    if *last + 1 < frame {
                        assert!(frame - *turned > 30, "{map}: frames {turned} and {frame}");
                        *turned = frame;
                    }
                    *last = frame;
                }
            }
            assert!(!reds.is_empty(), "{map}");
        }
    }

    #[test]
    fn a_rebels_front_has_the_colour_that_its_land_will_have() {
        let mut game = Game::new(Setup::new(handmade::hokkaido(), Rules::empires()), 3);
        game.play_to(u32::MAX);
        let job = Job { duration: Some(180.0), ..Job::new(&game, "a.mp4".as_ref(), Format::Mp4, Language::English) };
        let frames = Frames::new(&game, &job);
        let mut caches = frames.caches();
        let civil_war = game.turns().iter().find(|turn| matches!(turn.action, Action::CivilWar(_))).unwrap();
        let motion = frames.script.motion_of(civil_war.number);
        let land = frames.at(motion.start + motion.seconds() / 2.0, &mut caches).land.unwrap();
        let Some(Paint::Front { colour, .. }) = land.overlays.last().map(|overlay| overlay.paint.clone()) else {
            panic!()
        };
        let [before, after] = [civil_war.number - 1, civil_war.number].map(|turn| {
            caches.cursor.seek(game.timeline(), turn);
            caches.cursor.colours(civil_war.gainer()).colour()
        });
        assert!(colour == after && after != before);
    }

    #[test]
    fn the_camera_moves_without_a_jump() {
        let (game, job) = war();
        let frames = Frames::new(&game, &job);
        let mut caches = frames.caches();
        let scale = |frame| frames.at(Playhead(f64::from(frame) / 30.0), &mut caches).land.unwrap().transform.scale;
        let scales = (0..600).map(scale).collect_vec();
        let steepest = scales.array_windows().map(|[one, next]| (next / one).ln().abs()).fold(0.0, f32::max);
        let nearest = scales.iter().copied().fold(0.0, f32::max);
        assert!(nearest > 2.0 * scales[599] && steepest < 0.12, "{nearest} to {}, by {steepest}", scales[599]);
    }
}
