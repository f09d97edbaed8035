//! Why an export was not written.

use std::io;
use std::path::{Path, PathBuf};

use crate::language::{Language, Phrase, error_from_phrase, grouped, say};
use crate::progress::Progress;

/// Why an export was not written.
#[derive(Debug)]
pub enum ExportError {
    /// The name has none of these endings.
    UnknownFormat(PathBuf, &'static str),
    /// ffmpeg is needed and missing.
    NoFfmpeg,
    /// ffmpeg has no H.264 encoder that works.
    NoEncoder,
    /// A save has the name.
    SaveInTheWay(PathBuf),
    /// A read-only file has the name.
    ReadOnly(PathBuf),
    /// This frame of another war would be left among the new ones.
    OtherWarsFrame(PathBuf),
    /// No file has the music's name, and it is none of these words.
    NoMusic(PathBuf, Vec<String>),
    /// ffmpeg finds no sound in the music's file.
    NotMusic(PathBuf),
    /// An output is also the music, or the other output.
    UsedTwice(PathBuf),
    /// The video cannot be made to fit the size that was asked for.
    TooLarge(PathBuf),
    /// The war has more regions or turns than a page may, which are these.
    PageTooLarge(PathBuf, usize, u32),
    /// The system, or ffmpeg, could not write the file.
    Unwritable(PathBuf, io::Error),
    /// The user cancelled it.
    Cancelled,
}

impl ExportError {
    /// The error that an export ends with, which is not its own if it was cancelled.
    pub(super) fn unless_cancelled(self, progress: &Progress) -> Self {
        if progress.is_cancelled() { Self::Cancelled } else { self }
    }

    pub(super) fn at(path: &Path) -> impl FnOnce(io::Error) -> Self {
        |cause| Self::Unwritable(path.into(), cause)
    }
}

impl Phrase for ExportError {
    fn phrase(&self, language: Language) -> String {
        let in_file = |path: &Path, fault: String| say!(language, "in-file", file = path.display(), fault);
        match self {
            Self::UnknownFormat(path, endings) => in_file(path, say!(language, "export-unknown-format", endings)),
            Self::NoFfmpeg => say!(language, "export-no-ffmpeg"),
            Self::NoEncoder => say!(language, "export-no-encoder"),
            Self::SaveInTheWay(path) => in_file(path, say!(language, "export-over-save")),
            Self::ReadOnly(path) => in_file(path, say!(language, "export-read-only")),
            Self::OtherWarsFrame(path) => in_file(path, say!(language, "export-other-war")),
            Self::NoMusic(path, words) => {
                let hint = language.suggest(&path.to_string_lossy(), words);
                in_file(path, say!(language, "export-no-music", hint))
            }
            Self::NotMusic(path) => in_file(path, say!(language, "export-not-music")),
            Self::UsedTwice(path) => in_file(path, say!(language, "export-used-twice")),
            Self::TooLarge(path) => in_file(path, say!(language, "export-too-large")),
            Self::PageTooLarge(path, regions, turns) => in_file(
                path,
                say!(language, "export-page-too-large", regions = grouped(*regions), turns = grouped(*turns)),
            ),
            Self::Unwritable(path, cause) => in_file(path, say!(language, "fault-unwritable", cause)),
            Self::Cancelled => say!(language, "export-cancelled"),
        }
    }
}

error_from_phrase!(ExportError);
