//! Options that can have no effect, which are errors.

use super::arguments::{Canvas, Command, Render, Shared, Source};
use super::map_arguments::MapArguments;
use super::table_arguments::TableArguments;
use crate::export::Format;
use crate::game::save;
use crate::language::{Language, say};
use crate::tactics::Control;

/// An option's name, and whether it was given.
type Given<'a> = (&'a str, bool);

fn first_given<'a>(options: &[Given<'a>]) -> Option<&'a str> {
    options.iter().find(|(_, is_given)| *is_given).map(|&(name, _)| name)
}

fn canvas_options(canvas: &Canvas) -> [Given<'static>; 2] {
    [("--layout", canvas.layout.is_some()), ("--size", canvas.size.is_some())]
}

/// What to say about the first option that the command would ignore.
pub fn message(command: &Command, shared: &Shared, language: Language) -> Option<String> {
    let seed = ("--seed", shared.seed.is_some());
    let rules = ("--rules", shared.rules.is_some());
    let json = ("--json", shared.json);
    let by_command = |command: &str, options: &[Given]| {
        first_given(options).map(|option| say!(language, "cli-unused-by-command", option, command))
    };
    let without_image = |has_image: bool, options: &[Given]| {
        let option = first_given(options).filter(|_| !has_image)?;
        Some(say!(language, "cli-unused-without", option, other = "--image"))
    };
    let by_save = |options: &[Given]| first_given(options).map(|option| say!(language, "cli-save-is-fixed", option));
    let by_source = |source: &Source, options: &[Given]| {
        let reading = (&*say!(language, "cli-map-options"), source.options != MapArguments::default());
        let tables = (&*say!(language, "cli-table-options"), source.tables != TableArguments::default());
        by_save(&[options, &[rules, reading, tables]].concat()).filter(|_| source.is_save())
    };
    match command {
        Command::Watch(watch) => {
            by_command("watch", &[json]).or_else(|| by_source(&watch.source, &[seed, ("--set-up", watch.set_up)]))
        }
        Command::Run(run) => by_source(&run.source, &[seed]),
        Command::Render(render) => by_source(&render.source, &[seed]),
        Command::Inspect(inspect) => by_command("inspect", &[rules]).or_else(|| by_source(&inspect.source, &[seed])),
        Command::Odds(odds) if odds.csv && shared.json => {
            Some(say!(language, "cli-unused-with", option = "--csv", other = "--json"))
        }
        // With a save, the seed is that of the runs from there on.
        Command::Odds(odds) => {
            without_image(odds.image.is_some(), &canvas_options(&odds.canvas)).or_else(|| by_source(&odds.source, &[]))
        }
        Command::Step(step) => {
            let look = [
                ("--map-only", step.look.map_only),
                ("--plain-colours", step.look.plain_colours),
                ("--follow", step.look.follow.is_some()),
            ];
            let look = [&canvas_options(&step.look.canvas)[..], &look].concat();
            by_save(&[seed, rules]).or_else(|| without_image(step.image.is_some(), &look))
        }
        Command::Tactics(tactics) => by_command("tactics", &[rules])
            .or_else(|| {
                let is_save = tactics.board.as_deref().is_some_and(save::is_battle);
                by_save(&[seed, ("--games", tactics.games.is_some())]).filter(|_| is_save)
            })
            .or_else(|| {
                let has_human = tactics.cpu.iter().any(|&(_, control)| control == Control::Human);
                (has_human && tactics.has_no_window(shared)).then(|| say!(language, "cli-human-needs-window"))
            }),
        Command::Completions { .. } => by_command("completions", &[seed, rules, json]),
    }
}

/// What to say about the first option of `render` that a format would ignore.
pub fn by_format(render: &Render, format: Format, language: Language) -> Option<String> {
    if format.is_still() && render.turns.is_some() || render.duration.is_some() && !format.is_show() {
        return Some(say!(language, "cli-not-moving"));
    } else if render.title.is_some() && render.look.map_only && render.subtitles.is_none() {
        return Some(say!(language, "cli-unused-with", option = "--title", other = "--map-only"));
    }
    let (canvas, is_page, pictures) = (&render.look.canvas, format == Format::Page, ".png, .jpg, .svg, .gif, .mp4");
    let options = [
        ("--size", canvas.size.is_some() && is_page, pictures),
        ("--layout", canvas.layout.is_some() && is_page, pictures),
        ("--map-only", render.look.map_only && is_page, pictures),
        ("--music", render.music.is_some() && format != Format::Mp4, ".mp4"),
        ("--subtitles", render.subtitles.is_some() && !format.is_video(), ".gif, .mp4"),
        ("--max-size", render.max_size.is_some() && !format.is_video(), ".gif, .mp4"),
        ("--closing-card", render.closing_card && !format.is_still(), ".png, .jpg, .svg"),
    ];
    let (option, _, endings) = options.into_iter().find(|&(_, is_ignored, _)| is_ignored)?;
    Some(say!(language, "cli-unused-by-format", option, endings))
}

/// The same for an option that is only for wars, when `render` is given a battle on the grid.
pub fn by_battle(render: &Render, language: Language) -> Option<String> {
    let of_wars = [
        ("--turn", render.turn.is_some()),
        ("--turns", render.turns.is_some()),
        ("--week", render.week.is_some()),
        ("--date", render.date.is_some()),
        ("--follow", render.look.follow.is_some()),
        ("--plain-colours", render.look.plain_colours),
        ("--votes", render.audience.votes.is_some()),
        ("--orders", render.audience.orders.is_some()),
    ];
    first_given(&of_wars).map(|option| say!(language, "cli-unused-by-battle", option))
}
