//! `render`: pictures, video and the web page.

use std::sync::Arc;
use std::time::Duration;

use serde_json::json;

use super::arguments::Render;
use super::{Failure, Invocation, audience, files, interrupt, outputs, season, terminal, unused};
use crate::export::{self, ExportError, Format, Job, MusicChoice};
use crate::game::{named, save};
use crate::language::{grouped, say};
use crate::progress::Progress;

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
}

pub fn run(call: &mut Invocation, arguments: &Render) -> Result<(), Failure> {
    for output in [&arguments.output].into_iter().chain(&arguments.subtitles) {
        call.check_export(output, &arguments.source)?;
        outputs::check_output(output, arguments.audience.paths())?;
    }
    let format = Format::of(&arguments.output)?;
    let language = call.language;
    if let Some(message) = unused::by_format(arguments, format, language) {
        return Err(Failure::Usage(message));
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

    let mut audience = arguments.audience.read(&game, language)?;
    // Unless turns are given, a video or a closing card plays a new war, or one with votes or orders, to its end.
    let goes_on = game.turns().is_empty() || audience.next_turn().is_some();
    let usual = if format.is_still() && !job.closing_card || !goes_on { job.turns.clone() } else { 0..=u32::MAX };
    let usual = through.map_or(usual, |turn| 0..=turn);
    let (first, last) =
        arguments.turn.map(|turn| turn..=turn).or(arguments.turns.clone()).unwrap_or(usual).into_inner();
    let latest = game.timeline().latest();
    audience::play(&mut audience, &mut game, last.saturating_sub(latest), language)?;
    // Votes and orders take turns of their own, and a picture of the latest turn shows what they did.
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
    if let Some(message) = unused::by_battle(arguments, call.language) {
        return Err(Failure::Usage(message));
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
