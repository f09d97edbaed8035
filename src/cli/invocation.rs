//! What every command is given, and loading the map or save that it names.

use std::io::{self, BufWriter};
use std::path::PathBuf;

use super::arguments::{Shared, Source};
use super::map_arguments::MapArguments;
use super::{Failure, files, terminal};
use crate::campaign::{Scenario, Setup};
use crate::game::{Game, save};
use crate::language::{Language, Phrase, say};
use crate::map::{Bundled, MapOptions, Progress};
use crate::picture::MissingFonts;

/// What every command is given.
pub struct Invocation {
    pub shared: Shared,
    pub language: Language,
    pub seed: u64,
    pub out: BufWriter<io::Stdout>,
}

impl Source {
    pub fn path(&self) -> PathBuf {
        self.map.clone().unwrap_or(Bundled::DEFAULT.into())
    }

    pub fn is_save(&self) -> bool {
        Bundled::find(&self.path().to_string_lossy()).is_none() && save::is_save(&self.path())
    }
}

impl Invocation {
    pub fn scenario(&self, source: &Source) -> Result<Scenario, Failure> {
        let mut scenario = Scenario::find(source.path())?;
        scenario.options = MapOptions::from(source.options.clone()).or(scenario.options);
        scenario.options.population.as_deref().map(files::check_spelling).transpose()?;
        scenario.tables = source.tables.over(scenario.tables, self.language)?;
        if source.map.is_none() && source.options == MapArguments::default() {
            scenario.choose_map_for_contestants();
        }
        if let Some(rules) = &self.shared.rules {
            if scenario.tables.results.is_some() {
                return Err(Failure::Usage(say!(self.language, "cli-unused-by-results", option = "--rules")));
            }
            scenario.replace_rules(rules)?;
        }
        Ok(scenario)
    }

    /// Tells the user what in a scenario's files has no effect.
    pub fn note_unused(&self, scenario: &Scenario) {
        for note in scenario.notes() {
            terminal::note(&note.phrase(self.language));
        }
    }

    /// Tells the user what to install, if a picture would have names that no font can draw.
    pub fn note_missing_fonts(&self, setup: &Setup) {
        if let Some(missing) = MissingFonts::of(setup, self.language) {
            terminal::note(&missing.phrase(self.language));
        }
    }

    /// Loads a scenario, and prints the notes about its files that could change who wins.
    pub fn load(&self, scenario: &Scenario) -> Result<Setup, Failure> {
        let sources = scenario.read(&Progress::default())?;
        let (setup, notes) = scenario.setup(&sources)?;
        for note in sources.notable(&notes, self.language) {
            terminal::note(&note);
        }
        Ok(setup)
    }

    /// A new game, or a saved one.
    pub fn game(&self, source: &Source) -> Result<Game, Failure> {
        if source.is_save() {
            return files::open_save(&source.path());
        }
        let scenario = self.scenario(source)?;
        self.note_unused(&scenario);
        Ok(Game::new(self.load(&scenario)?, self.seed))
    }

    pub fn print_json(&mut self, value: &impl serde::Serialize) -> io::Result<()> {
        terminal::write_json(&mut self.out, value)
    }
}
