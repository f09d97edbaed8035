//! An animated GIF. The game's colours are known beforehand, so one palette serves every frame,
//! nothing shimmers, and a frame holds only the pixels that changed.

use std::io::{self, BufWriter};

use foldhash::HashMap;
use itertools::Itertools;

use super::Progress;
use super::frames::Frames;
use crate::game::{Colour, HUES, SHADES};
use crate::picture::land::STRIPE_LIGHTNESS as STRIPE;
use crate::picture::theme;
use crate::storage::Draft;

/// A frame lasts this many hundredths of a second.
const DELAY: u64 = 8;
const UNCHANGED: u8 = 255;

fn palette() -> Vec<Colour> {
    let ramp = |from: Colour, to: Colour, steps: u8| {
        (0..steps).map(move |step| from.mix(to, f32::from(step) / f32::from(steps)))
    };
    let fills = HUES
        .into_iter()
        .chain([theme::ATTACKER, theme::DEFENDER])
        .flat_map(|fill| ramp(fill, theme::LINE, 4).chain([fill.shaded(STRIPE)]));
    let texts = [(theme::TEXT, 14), (theme::MUTED, 6), (theme::GOLD, 6)]
        .into_iter()
        .flat_map(|(text, steps)| ramp(text, theme::PANEL, steps));
    let allies = SHADES.into_iter().skip(1).flat_map(|shade| HUES.map(|hue| hue.shaded(shade)));
    let flat = [theme::PANEL, theme::RAISED, theme::LINE, theme::RAISED.mix(theme::PANEL, 0.55)];
    ramp(theme::SEA, theme::SHALLOWS, 7)
        .chain([theme::UNCLAIMED])
        .chain(flat)
        .chain(fills)
        .chain(texts)
        .chain(allies)
        .take(UNCHANGED.into())
        .collect()
}

fn nearest(palette: &[Colour], pixel: [u8; 4]) -> u8 {
    let distance = |colour: &Colour| {
        [3, 4, 2]
            .into_iter()
            .zip(colour.0)
            .zip(pixel)
            .map(|((weight, a), b)| weight * u32::from(a.abs_diff(b)).pow(2))
            .sum::<u32>()
    };
    palette.iter().map(distance).position_min().unwrap_or(0) as u8
}

pub fn write(frames: &Frames, draft: Draft, progress: &Progress) -> io::Result<()> {
    let palette = palette();
    let [width, height] = frames.job.size.to_array().map(|side| side as usize);
    let channels = palette
        .iter()
        .map(|colour| colour.0)
        .pad_using(256, |_| [0; 4])
        .flat_map(|[red, green, blue, _]| [red, green, blue])
        .collect_vec();
    let mut encoder = gif::Encoder::new(BufWriter::new(draft.file()), width as u16, height as u16, &channels)
        .map_err(io::Error::other)?;
    encoder.set_repeat(gif::Repeat::Infinite).map_err(io::Error::other)?;

    let mut known = HashMap::default();
    let mut last = vec![[0; 4]; width * height];
    let mut shown = vec![UNCHANGED; width * height];
    frames.paint_video(100.0 / DELAY as f64, progress, |pixels, count| {
        let differs = |row: &usize| pixels[row * width..][..width] != last[row * width..][..width];
        let (top, bottom) = (0..height).filter(differs).minmax().into_option().unwrap_or((0, 0));
        let band = top * width..(bottom + 1) * width;
        let indices = itertools::izip!(&pixels[band.clone()], &mut last[band.clone()], &mut shown[band]).map(
            |(&pixel, last, shown)| {
                if std::mem::replace(last, pixel) == pixel {
                    return UNCHANGED;
                }
                let index = *known.entry(u32::from_ne_bytes(pixel)).or_insert_with(|| nearest(&palette, pixel));
                if std::mem::replace(shown, index) == index { UNCHANGED } else { index }
            },
        );
        let mut frame = gif::Frame::from_indexed_pixels(
            width as u16,
            (bottom + 1 - top) as u16,
            indices.collect_vec(),
            Some(UNCHANGED),
        );
        frame.top = top as u16;
        frame.delay = (count * DELAY).try_into().unwrap_or(u16::MAX);
        encoder.write_frame(&frame).map_err(io::Error::other)
    })?;
    encoder.into_inner().map_err(io::Error::other)?.into_inner()?;
    draft.publish()
}
