//! Refusing an output that would destroy one of a command's inputs.

use std::path::{Path, PathBuf};

use same_file::Handle;
use walkdir::WalkDir;

use super::arguments::Source;
use super::files::{fault, refusal};
use super::{Failure, Invocation};
use crate::export;
use crate::game::save;
use crate::language::Problem;
use crate::map::Bundled;
use crate::storage::{self, extension};

/// The files that belong to a map of the same name.
const SIDECARS: [&str; 11] = ["shp", "shx", "dbf", "prj", "cpg", "sbn", "sbx", "qix", "qmd", "qpj", "csvt"];
/// What the game writes and never reads as a map. Any other file in a map's folder counts as a part of the map.
const NEVER_MAPS: [&str; 8] = ["png", "jpg", "jpeg", "srt", "gif", "mp4", "gal", save::EXTENSION];
/// How many levels of a map's folder the loader searches.
const DEPTH: usize = 3;

/// Refuses an output that is one of the inputs, or is where standard output goes.
pub fn check_output(path: &Path, inputs: impl IntoIterator<Item = PathBuf>) -> Result<(), Failure> {
    if storage::has_stray_backslash(path) {
        return Err(refusal(path, "cli-output-backslash"));
    } else if !path.is_file() {
        return Ok(());
    } else if Handle::stdout().is_ok_and(|stdout| Handle::from_path(path).is_ok_and(|file| file == stdout)) {
        return Err(refusal(path, "cli-output-twice"));
    }
    match inputs.into_iter().find(|input| storage::is_same_file(input, path)) {
        Some(input) => Err(fault(path, Problem::About("cli-output-is-input", input.display().to_string()))),
        None => Ok(()),
    }
}

/// A map's file with its sidecars, or the files in its folder.
fn map_files(map: &Path) -> Vec<PathBuf> {
    let within = |folder: &Path, depth| {
        WalkDir::new(folder).max_depth(depth).into_iter().flatten().map(|entry| entry.into_path())
    };
    if Bundled::find(&map.to_string_lossy()).is_some() {
        Vec::new()
    } else if map.is_dir() {
        within(map, DEPTH).filter(|file| !NEVER_MAPS.contains(&extension(file).as_str())).collect()
    } else {
        let stem = map.file_stem().unwrap_or_default();
        let is_sidecar = |file: &PathBuf| {
            file.file_stem().is_some_and(|own| own.eq_ignore_ascii_case(stem))
                && SIDECARS.contains(&extension(file).as_str())
        };
        within(&Path::new(".").join(map).with_file_name(""), 1).filter(is_sidecar).chain([map.into()]).collect()
    }
}

impl Invocation {
    /// Every file that is read for a source.
    fn inputs(&self, source: &Source) -> Result<Vec<PathBuf>, Failure> {
        if source.is_save() {
            return Ok(vec![source.path()]);
        }
        let scenario = self.scenario(source)?;
        let own_file = source.map.clone().filter(|typed| *typed != scenario.map);
        let named = [own_file, self.shared.rules.clone()].into_iter().flatten();
        Ok(named
            .chain(scenario.options.population.clone())
            .chain(scenario.named_files())
            .chain(map_files(&scenario.map))
            .collect())
    }

    /// Like [`check_output`], for a command that reads a source.
    pub(super) fn check_output(&self, path: &Path, source: &Source) -> Result<(), Failure> {
        check_output(path, if path.is_file() { self.inputs(source)? } else { Vec::new() })
    }

    /// Refuses, before any work, a picture or a graph that may not be written.
    pub(super) fn check_export(&self, path: &Path, source: &Source) -> Result<(), Failure> {
        self.check_output(path, source)?;
        Ok(export::check_destination(path)?)
    }
}
