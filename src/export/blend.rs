//! Laying rows of pixels over others. The loops are over bytes and have no branches, so the compiler does many at once.

/// So many pixels are laid at a time, or passed over if they are all clear.
const RUN: usize = 16;

/// The byte that is so many 256ths of the way from one to another.
#[inline]
fn mix(from: u8, to: u8, share: u16) -> u8 {
    ((u16::from(from) * (256 - share) + u16::from(to) * share) >> 8) as u8
}

#[inline]
fn times(own: u8, tint: u8) -> u8 {
    ((u16::from(own) * u16::from(tint) + 255) >> 8) as u8
}

/// An opacity in 256ths.
#[inline]
fn share(alpha: u8) -> u16 {
    u16::from(alpha) + u16::from(alpha >> 7)
}

/// Lays pixels over an opaque row, each multiplied by a tint.
pub fn pixels(row: &mut [[u8; 4]], source: &[[u8; 4]], [red, green, blue, alpha]: [u8; 4]) {
    let tints = [[red, green, blue, u8::MAX]; RUN];
    for (run, source) in row.chunks_mut(RUN).zip(source.chunks(RUN)) {
        let (mut colours, mut alphas, mut any) = ([[0; 4]; RUN], [[0; 4]; RUN], 0);
        for ((colour, alphas), &pixel) in colours.iter_mut().zip(&mut alphas).zip(source) {
            let pixel = u32::from_le_bytes(pixel);
            (*colour, *alphas) = ((pixel | 0xff00_0000).to_le_bytes(), ((pixel >> 24) * 0x0101_0101).to_le_bytes());
            any |= pixel >> 24;
        }
        if any == 0 {
            continue;
        }
        let layers = colours.as_flattened().iter().zip(alphas.as_flattened()).zip(tints.as_flattened());
        for (byte, ((&colour, &own), &tint)) in run.as_flattened_mut().iter_mut().zip(layers) {
            *byte = mix(*byte, times(colour, tint), share(times(own, alpha)));
        }
    }
}

/// Fills `shifted` with a row that is moved right and down by so many 256ths of a pixel. `own` and the row `above` it
/// begin one pixel further left.
pub fn shift(shifted: &mut [[u8; 4]], [own, above]: [&[[u8; 4]]; 2], [right, down]: [u16; 2]) {
    let [own, above] = [own, above].map(<[_]>::as_flattened);
    let corners = own[4..].iter().zip(&above[4..]).zip(own.iter().zip(above));
    for (byte, ((&own, &above), (&left, &above_left))) in shifted.as_flattened_mut().iter_mut().zip(corners) {
        *byte = mix(mix(own, above, down), mix(left, above_left, down), right);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pixel_is_tinted_and_laid_by_its_opacity_and_a_shifted_one_is_a_blend_of_four() {
        let mut row = [[100, 100, 100, 255]; 19];
        pixels(&mut row[16..], &[[200, 0, 200, 255], [200, 0, 200, 0], [200, 0, 200, 128]], [255, 255, 0, 255]);
        assert_eq!(row[16..], [[200, 0, 0, 255], [100, 100, 100, 255], [150, 49, 49, 255]]);
        shift(&mut row[..1], [&[[0; 4], [80; 4]], &[[160; 4], [240; 4]]], [128, 64]);
        assert_eq!(row[0], [80; 4]);
    }
}
