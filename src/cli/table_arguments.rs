//! The options for contestants and their results.

use std::path::PathBuf;

use clap::Args;

use super::failure::Failure;
use super::files;
use crate::campaign::{Role, TableSource, Tables};
use crate::language::{Language, say};

#[derive(Args, Clone, Default, PartialEq)]
#[command(next_help_heading = "Contestants and results")]
pub struct TableArguments {
    /// A CSV or xlsx table of clubs or people, each of which starts with the land nearest its home
    #[arg(long, value_name = "TABLE")]
    contestants: Option<PathBuf>,
    /// A CSV or xlsx table of games, replayed in place of the dice: the winner takes the loser's land
    #[arg(long, value_name = "TABLE")]
    results: Option<PathBuf>,
    /// Leave out the contestants that are in no game of the results
    #[arg(long)]
    only_playing: bool,
    /// Choose a column of either table, as in strength=Capacity, or with nothing after = none; may be repeated
    #[arg(long = "column", value_name = "ROLE=HEADING", value_parser = column)]
    columns: Vec<(Role, String)>,
}

fn column(text: &str) -> Result<(Role, String), String> {
    let (role, heading) = text.split_once('=').ok_or("expected ROLE=HEADING, such as strength=Capacity")?;
    Ok((role.parse()?, heading.trim().into()))
}

impl TableArguments {
    /// A scenario's tables with these options in place of its own. An option that has no table to act on is refused.
    pub fn over(&self, mut tables: Tables, language: Language) -> Result<Tables, Failure> {
        self.contestants.iter().chain(&self.results).try_for_each(|path| files::check_spelling(path))?;
        tables.contestants = self.contestants.as_ref().map(TableSource::file).or(tables.contestants);
        tables.results = self.results.as_ref().map(TableSource::file).or(tables.results);
        let typed = Tables {
            columns: self.columns.iter().cloned().collect(),
            only_playing: self.only_playing,
            ..tables.clone()
        };
        if let Some((key, table)) = typed.unmet_needs().next() {
            let option = format!("--{}", key.replace("columns.", "column "));
            return Err(Failure::Usage(say!(language, "cli-unused-without", option, other = format!("--{table}"))));
        }
        tables.columns.extend(typed.columns);
        Ok(Tables { only_playing: tables.only_playing || typed.only_playing, ..tables })
    }
}
