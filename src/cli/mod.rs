//! The command line: it parses arguments, calls the library and prints.

mod arguments;
mod audience;
mod best;
mod failure;
mod files;
mod inspect;
mod inspect_realms;
mod inspect_save;
mod interrupt;
mod invocation;
mod lines;
mod look;
mod map_arguments;
mod odds;
mod outputs;
mod render;
mod run;
mod season;
mod step;
mod table_arguments;
mod tactics;
mod terminal;
mod unused;
mod values;
mod watch;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use self::arguments::{Arguments, Command};
use self::failure::Failure;
use self::invocation::Invocation;
use crate::campaign::random_seed;
use crate::language::{Language, say};
use crate::storage;

/// Runs the program with the process's arguments, and returns its exit code.
///
/// It takes over Ctrl-C, and once it returns the library writes no more files. So call it last, and only once.
pub fn main() -> ExitCode {
    let Arguments { command, shared } = Arguments::parse();
    let language = shared.lang.unwrap_or_else(Language::of_system);
    let seed = shared.seed.unwrap_or_else(random_seed);
    let mut call = Invocation { shared, language, seed, out: BufWriter::with_capacity(1 << 16, io::stdout()) };
    interrupt::watch();
    let done = dispatch(&mut call, command);
    // The window may have closed in the middle of an export.
    storage::remove_all_and_stop();
    let (code, message) = match call.out.flush().map_err(Failure::from).and(done) {
        Ok(()) => (0, None),
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => (0, None),
        Err(Failure::Output(cause)) => (1, Some(say!(language, "cli-output", cause))),
        Err(Failure::Input(fault)) => (1, Some(fault.phrase(language))),
        Err(Failure::Usage(message)) => (2, Some(message)),
        Err(Failure::WarIsOver) => (3, None),
        Err(Failure::Interrupted) => (130, None),
    };
    if let Some(message) = message {
        terminal::note(&format!("kunitori: {message}"));
    }
    ExitCode::from(code)
}

fn dispatch(call: &mut Invocation, command: Option<Command>) -> Result<(), Failure> {
    if let Some(message) = command.as_ref().and_then(|command| unused::message(command, &call.shared, call.language)) {
        return Err(Failure::Usage(message));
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
