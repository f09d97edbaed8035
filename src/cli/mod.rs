//! The command line: it parses arguments, calls the library and prints.

mod arguments;
mod inspect;
mod lines;
mod odds;
mod render;
mod run;
mod step;
mod tactics;
mod terminal;
mod watch;

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use self::arguments::{Arguments, Command, Shared, Source};
use crate::campaign::{Rules, Scenario, Setup, random_seed};
use crate::game::{Game, save};
use crate::language::{Language, Phrase, say};
use crate::map::{Bundled, Map, MapOptions, Progress, RegionId, Report};

/// Why a command ends with something other than success.
enum Failure {
    /// Something that the user supplied is wrong.
    Input(Box<dyn Phrase>),
    /// The arguments contradict each other.
    Usage(String),
    /// Standard output could not be written.
    Output(io::Error),
    /// There was no turn left to play.
    WarIsOver,
    /// Ctrl-C.
    Interrupted,
}

impl<P: Phrase + 'static> From<P> for Failure {
    fn from(fault: P) -> Self {
        Self::Input(Box::new(fault))
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

/// What every command is given.
struct Invocation {
    shared: Shared,
    language: Language,
    seed: u64,
    out: BufWriter<io::Stdout>,
}

/// Runs the program with the process's arguments.
pub fn main() -> ExitCode {
    let Arguments { command, shared } = Arguments::parse();
    let language = shared.lang.unwrap_or_else(Language::of_system);
    let seed = shared.seed.unwrap_or_else(random_seed);
    let mut call = Invocation { shared, language, seed, out: BufWriter::with_capacity(1 << 16, io::stdout()) };
    let done = match command {
        None => watch::title(&mut call),
        Some(Command::Watch(arguments)) => watch::run(&mut call, arguments),
        Some(Command::Run(arguments)) => run::run(&mut call, &arguments),
        Some(Command::Inspect(arguments)) => inspect::run(&mut call, &arguments),
        Some(Command::Odds(arguments)) => odds::run(&mut call, &arguments),
        Some(Command::Render(arguments)) => render::run(&mut call, &arguments),
        Some(Command::Step(arguments)) => step::run(&mut call, &arguments),
        Some(Command::Tactics(arguments)) => tactics::run(&mut call, &arguments),
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "kunitori", &mut script);
            call.out.write_all(&script).map_err(Failure::from)
        }
    };
    let (code, complaint) = match call.out.flush().map_err(Failure::from).and(done) {
        Ok(()) => (0, None),
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => (0, None),
        Err(Failure::Output(cause)) => (1, Some(say!(language, "cli-output", cause))),
        Err(Failure::Input(fault)) => (1, Some(fault.phrase(language))),
        Err(Failure::Usage(complaint)) => (2, Some(complaint)),
        Err(Failure::WarIsOver) => (3, None),
        Err(Failure::Interrupted) => (130, None),
    };
    if let Some(complaint) = complaint {
        terminal::note(&format!("kunitori: {complaint}"));
    }
    ExitCode::from(code)
}

impl Source {
    fn path(&self) -> PathBuf {
        self.map.clone().unwrap_or(Bundled::DEFAULT.into())
    }

    fn is_save(&self) -> bool {
        Bundled::find(&self.path().to_string_lossy()).is_none() && save::is_save(&self.path())
    }
}

impl Invocation {
    fn scenario(&self, source: &Source) -> Result<Scenario, Failure> {
        let mut scenario = Scenario::find(source.path())?;
        scenario.options = source.options.clone().or(scenario.options);
        if let Some(rules) = &self.shared.rules {
            scenario.rules = Rules::find(rules)?;
        }
        Ok(scenario)
    }

    fn load(&self, source: &Source) -> Result<(Setup, Report), Failure> {
        if source.is_save() {
            return Ok(((**self.open(source)?.setup()).clone(), Report::default()));
        }
        Ok(self.scenario(source)?.load_with(&Progress::default())?)
    }

    /// Loads a map or a scenario, and tells the user what bears on the result.
    fn setup(&self, source: &Source) -> Result<Setup, Failure> {
        let (setup, report) = self.load(source)?;
        for note in report.notes.iter().filter(|note| note.is_notable()) {
            terminal::note(&note.phrase(self.language));
        }
        Ok(setup)
    }

    fn open(&self, source: &Source) -> Result<Game, Failure> {
        if self.shared.rules.is_some() || source.options != MapOptions::default() {
            return Err(Failure::Usage(say!(self.language, "cli-save-is-fixed")));
        }
        Ok(Game::open(source.path())?)
    }

    /// A new game, or a saved one.
    fn game(&self, source: &Source) -> Result<Game, Failure> {
        if !source.is_save() {
            return Ok(Game::new(self.setup(source)?, self.seed));
        }
        let game = self.open(source)?;
        if self.shared.seed.is_some_and(|seed| seed != game.seed()) {
            Err(Failure::Usage(say!(self.language, "cli-save-is-fixed")))
        } else {
            Ok(game)
        }
    }

    /// The region that an option names, if it was given.
    fn town(&self, map: &Map, typed: Option<&String>) -> Result<Option<RegionId>, Failure> {
        Ok(typed.map(|typed| map.only(typed)).transpose()?)
    }

    fn print_json(&mut self, value: &impl serde::Serialize) -> io::Result<()> {
        terminal::write_json(&mut self.out, value)
    }
}
