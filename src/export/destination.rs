//! What an export may not replace, and what it must be able to read.

use std::path::Path;

use itertools::Itertools;

use super::error::ExportError;
use super::job::Job;
use super::music::MusicChoice;
use crate::game::save;
use crate::storage;

/// Refuses a name that a save or a read-only file has.
pub fn check_destination(path: &Path) -> Result<(), ExportError> {
    if path.is_file() && save::is_save(path) {
        Err(ExportError::SaveInTheWay(path.into()))
    } else if storage::is_read_only(path) {
        Err(ExportError::ReadOnly(path.into()))
    } else {
        Ok(())
    }
}

impl Job {
    /// Refuses a job whose outputs may not be written or would replace its music or each other, or whose music is missing.
    pub fn check_files(&self) -> Result<(), ExportError> {
        let (subtitles, music) = (self.subtitles.as_deref(), self.music.file());
        if let Some(path) = subtitles.filter(|path| storage::extension(path) != "srt") {
            return Err(ExportError::UnknownFormat(path.into(), ".srt"));
        } else if let Some(path) = music.filter(|path| !path.is_file()) {
            return Err(ExportError::NoMusic(path.into(), MusicChoice::words().map(String::from).collect()));
        }
        let outputs = [&*self.path].into_iter().chain(subtitles);
        outputs.clone().try_for_each(check_destination)?;
        // Their endings differ, so two outputs are one file only through a link.
        let files = outputs.chain(music).collect_vec();
        match files
            .iter()
            .enumerate()
            .find(|(at, one)| files[at + 1..].iter().any(|other| storage::is_same_file(one, other)))
        {
            Some((_, &path)) => Err(ExportError::UsedTwice(path.into())),
            None => Ok(()),
        }
    }
}
