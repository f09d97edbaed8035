//! `render`: pictures, video and the web page.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use glam::IVec2;
use serde_json::json;

use super::arguments::{Canvas, Look, Render};
use super::{Failure, Invocation, audience, files, interrupt, outputs, season, terminal};
use crate::export::{self, ExportError, Format, Job, MusicChoice};
use crate::game::{Game, named, save};
use crate::language::{Language, grouped, say};
use crate::progress::Progress;

impl Canvas {
    pub(super) fn pixels(&self, format: Format) -> IVec2 {
        self.size.unwrap_or(self.layout.unwrap_or_default().size(format))
    }
}

impl Look {
    pub(super) fn job(&self, game: &Game, path: &Path, format: Format, language: Language) -> Job {
        self.applied(Job::new(game, path, format, language))
    }

    fn applied(&self, job: Job) -> Job {
        Job {
            size: self.canvas.pixels(job.format),
            is_size_fixed: self.canvas.size.is_some(),
            map_only: self.map_only,
            plain_colours: self.plain_colours,
            ..job
        }
    }
}

impl Render {
    /// A job with the options that a war and a battle share.
    fn applied(&self, job: Job) -> Job {
        Job {
            title: self.title.as_deref().and_then(Job::title_of),
            duration: self.duration,
            music: self.music.as_deref().map(MusicChoice::named).unwrap_or_default(),
            subtitles: self.subtitles.clone(),
            max_size: self.max_size,
            ..self.look.applied(job)
        }
    }

    /// What to say about the first option that a format would ignore.
    fn complaint(&self, format: Format, language: Language) -> Option<String> {
        if format.is_still() && self.turns.is_some() || self.duration.is_some() && !format.is_show() {
            return Some(say!(language, "cli-not-moving"));
        } else if self.title.is_some() && self.look.map_only && self.subtitles.is_none() {
            return Some(say!(language, "cli-unused-with", option = "--title", other = "--map-only"));
        }
        let (canvas, is_page, pictures) = (&self.look.canvas, format == Format::Page, ".png, .jpg, .svg, .gif, .mp4");
        let options = [
            ("--size", canvas.size.is_some() && is_page, pictures),
            ("--layout", canvas.layout.is_some() && is_page, pictures),
            ("--map-only", self.look.map_only && is_page, pictures),
            ("--music", self.music.is_some() && format != Format::Mp4, ".mp4"),
            ("--subtitles", self.subtitles.is_some() && !format.is_video(), ".gif, .mp4"),
            ("--max-size", self.max_size.is_some() && !format.is_video(), ".gif, .mp4"),
            ("--closing-card", self.closing_card && !format.is_still(), ".png, .jpg, .svg"),
        ];
        let (option, _, endings) = options.into_iter().find(|&(_, is_ignored, _)| is_ignored)?;
        Some(say!(language, "cli-unused-by-format", option, endings))
    }
}

pub fn run(call: &mut Invocation, arguments: &Render) -> Result<(), Failure> {
    for output in [&arguments.output].into_iter().chain(&arguments.subtitles) {
        call.check_export(output, &arguments.source)?;
        outputs::check_output(output, arguments.audience.paths())?;
    }
    let format = Format::of(&arguments.output)?;
    let language = call.language;
    if let Some(complaint) = arguments.complaint(format, language) {
        return Err(Failure::Usage(complaint));
    }
    arguments.music.as_deref().map(files::check_spelling).transpose()?;
    if save::is_battle(&arguments.source.path()) {
        return battle(call, arguments, format);
    }
    let mut game = call.game(&arguments.source)?;
    game.followed = named::followed(&game, arguments.look.follow.as_deref())?.or(game.followed);
    call.note_missing_fonts(game.setup());
    let job = arguments.applied(Job::new(&game, &arguments.output, format, language));
    let through = season::play_through(&mut game, arguments.week, arguments.date, language)?;
    let job =
        if arguments.closing_card || through.is_some() && format.is_still() { job.of_closing_card(&game) } else { job };
    job.check_files()?;
    Job { turns: 0..=0, ..job.clone() }.check_size(&game)?;
    // A video of a war that has not begun is of all of it.
    let mut audience = arguments.audience.read(&game, language)?;
    let goes_on = game.turns().is_empty() || audience.next_turn().is_some();
    let usual = if format.is_still() && !job.closing_card || !goes_on { job.turns.clone() } else { 0..=u32::MAX };
    let usual = through.map_or(usual, |turn| 0..=turn);
    let (first, last) =
        arguments.turn.map(|turn| turn..=turn).or(arguments.turns.clone()).unwrap_or(usual).into_inner();
    let latest = game.timeline().latest();
    audience::play(&mut audience, &mut game, last.saturating_sub(latest), language)?;
    // A picture of where a game stands comes after its audience's turns.
    let now = game.timeline().latest();
    let (first, last) = if first == latest && arguments.turn.is_none() && format.is_still() {
        (now, now.max(last))
    } else {
        (first, last)
    };
    game.play_to(last);
    let end = last.min(game.turns().len() as u32);
    if end < last && (last < u32::MAX || end < first) {
        terminal::note(&say!(language, "cli-ends-early", turns = grouped(end)));
    }

    let job = Job { turns: first.min(end)..=end, ..job };
    write(call, &job, game.seed(), |progress| export::export(&game, &job, progress))
}

/// Renders the save of a battle on the grid.
fn battle(call: &mut Invocation, arguments: &Render, format: Format) -> Result<(), Failure> {
    let of_wars = [
        ("--turn", arguments.turn.is_some()),
        ("--turns", arguments.turns.is_some()),
        ("--week", arguments.week.is_some()),
        ("--date", arguments.date.is_some()),
        ("--follow", arguments.look.follow.is_some()),
        ("--plain-colours", arguments.look.plain_colours),
        ("--votes", arguments.audience.votes.is_some()),
        ("--orders", arguments.audience.orders.is_some()),
    ];
    if let Some((option, _)) = of_wars.into_iter().find(|&(_, is_given)| is_given) {
        return Err(Failure::Usage(say!(call.language, "cli-unused-by-battle", option)));
    }
    let battle = save::open_battle(&arguments.source.path())?;
    let job = arguments
        .applied(Job { closing_card: arguments.closing_card, ..Job::usual(&arguments.output, format, call.language) });
    let job = Job { turns: 1..=battle.state().round(), ..job };
    write(call, &job, battle.seed(), |progress| export::export_battle(&battle, &job, progress))
}

/// Runs a job's export, and says that it is done.
fn write(
    call: &mut Invocation,
    job: &Job,
    seed: u64,
    export: impl FnOnce(&Progress) -> Result<(), ExportError> + Send,
) -> Result<(), Failure> {
    match with_progress(export) {
        Err(ExportError::Cancelled) => return Err(Failure::Interrupted),
        written => written?,
    }
    terminal::note(&say!(call.language, "cli-wrote", file = job.path.display(), seed));
    if call.shared.json {
        let turns = [job.turns.start(), job.turns.end()];
        call.print_json(&json!({"output": job.path.to_string_lossy(), "turns": turns, "seed": seed}))?;
    }
    Ok(())
}

/// Does some work under a progress bar, and lets Ctrl-C cancel it so that it can clear up.
fn with_progress<T: Send>(work: impl FnOnce(&Progress) -> T + Send) -> T {
    let progress = Arc::new(Progress::default());
    let bar = terminal::progress_bar(1);
    interrupt::cancel_instead(&progress);
    let (finished, result) = std::sync::mpsc::channel();
    std::thread::scope(|scope| {
        scope.spawn(|| { finished }.send(work(&progress)));
        loop {
            match result.recv_timeout(Duration::from_millis(100)) {
                Err(std::sync::mpsc::RecvTimeoutError::Timeout) => {
                    let [done, total] = progress.steps();
                    bar.set_length(total);
                    bar.set_position(done);
                }
                done => return done.expect("the export does not panic"),
            }
        }
    })
}
