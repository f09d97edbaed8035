//! The command line: it parses arguments, calls the library and prints.

mod arguments;
mod files;
mod inspect;
mod inspect_save;
mod interrupt;
mod lines;
mod map_arguments;
mod named;
mod odds;
mod render;
mod run;
mod step;
mod tactics;
mod terminal;
mod unused;
mod values;
mod watch;

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use self::arguments::{Arguments, Command, Shared, Source};
use crate::campaign::{Scenario, Setup, random_seed};
use crate::game::{Game, save};
use crate::language::{Language, Phrase, say};
use crate::map::{Bundled, MapOptions, Progress};
use crate::picture::MissingFonts;
use crate::storage;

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
    interrupt::watch();
    let done = dispatch(&mut call, command);
    // The window may have closed in the middle of an export.
    storage::remove_all_and_stop();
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

fn dispatch(call: &mut Invocation, command: Option<Command>) -> Result<(), Failure> {
    if let Some(complaint) =
        command.as_ref().and_then(|command| unused::complaint(command, &call.shared, call.language))
    {
        return Err(Failure::Usage(complaint));
    }
    match command {
        None => watch::title(call),
        Some(Command::Watch(arguments)) => watch::run(call, &arguments),
        Some(Command::Run(arguments)) => run::run(call, &arguments),
        Some(Command::Inspect(arguments)) => inspect::run(call, &arguments),
        Some(Command::Odds(arguments)) => odds::run(call, &arguments),
        Some(Command::Render(arguments)) => render::run(call, &arguments),
        Some(Command::Step(arguments)) => step::run(call, &arguments),
        Some(Command::Tactics(arguments)) => tactics::run(call, &arguments),
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "kunitori", &mut script);
            call.out.write_all(&script).map_err(Failure::from)
        }
    }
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
        scenario.options = MapOptions::from(source.options.clone()).or(scenario.options);
        scenario.options.population.as_deref().map(files::check_spelling).transpose()?;
        if let Some(rules) = &self.shared.rules {
            scenario.replace_rules(rules)?;
        }
        Ok(scenario)
    }

    /// Tells the user what in a scenario's files has no effect.
    fn note_unused(&self, scenario: &Scenario) {
        for note in scenario.notes() {
            terminal::note(&note.phrase(self.language));
        }
    }

    /// Tells the user what to install, if a picture would have names that no font can draw.
    fn note_missing_fonts(&self, setup: &Setup) {
        if let Some(missing) = MissingFonts::of(setup, self.language) {
            terminal::note(&missing.phrase(self.language));
        }
    }

    /// Loads a scenario, and tells the user what bears on the result.
    fn load(&self, scenario: &Scenario) -> Result<Setup, Failure> {
        let (setup, report) = scenario.load_with(&Progress::default())?;
        for note in report.notes.iter().filter(|note| note.is_notable()) {
            terminal::note(&note.phrase(self.language));
        }
        Ok(setup)
    }

    /// A new game, or a saved one.
    fn game(&self, source: &Source) -> Result<Game, Failure> {
        if source.is_save() {
            return files::open_save(&source.path());
        }
        let scenario = self.scenario(source)?;
        self.note_unused(&scenario);
        Ok(Game::new(self.load(&scenario)?, self.seed))
    }

    fn print_json(&mut self, value: &impl serde::Serialize) -> io::Result<()> {
        terminal::write_json(&mut self.out, value)
    }
}
