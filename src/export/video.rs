//! A GIF or an MP4, with its subtitles. Neither appears unless both can be made.

use std::path::Path;

use super::encoder::Encoder;
use super::error::ExportError;
use super::film::Film;
use super::job::Format;
use super::{gif, mp4, subtitles};
use crate::progress::Progress;
use crate::storage::Draft;

pub fn write(film: &dyn Film, progress: &Progress) -> Result<(), ExportError> {
    let job = film.job();
    let start = |path: &Path| Draft::new(path).map_err(ExportError::at(path));
    let (draft, captions) = (start(&job.path)?, job.subtitles.as_deref().map(start).transpose()?);
    let fits = if job.format == Format::Mp4 {
        let music = job.music.load(film.tune(), film.end().0)?;
        mp4::write(film, &Encoder::find()?, music, &draft, progress)
    } else {
        gif::write(film, draft.file(), progress)
    };
    if !fits.map_err(ExportError::at(&job.path))? {
        return Err(ExportError::TooLarge(job.path.clone()));
    }
    if let Some((draft, path)) = captions.zip(job.subtitles.as_deref()) {
        draft.fill(|out| subtitles::write(film.captions().into_iter(), out)).map_err(ExportError::at(path))?;
    }
    draft.publish().map_err(ExportError::at(&job.path))
}
