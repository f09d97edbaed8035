//! Shapes as small images on the pixel grid. The window and the exports only have to copy them.

use std::sync::Arc;
use std::time::Instant;

use foldhash::HashMap;
use glam::{IVec2, Vec2};
use itertools::Itertools;
use tiny_skia::{
    ColorU8, FillRule, FilterQuality, LineJoin, Paint, Path, PathBuilder, Pixmap, PixmapPaint, Stroke, Transform,
};

use super::crest::Crest;
use super::image::{Image, key};
use super::shape::{Figure, HALO, Shape};
use super::{art, theme};
use crate::game::Colour;
use crate::map::Bounds;

/// No bitmap is wider or taller than this. Larger figures are cut up.
pub const LARGEST_SPRITE: i32 = 512;
/// A glyph may start at this many places within a pixel.
const PHASES: f32 = 3.0;
/// An image that is shrunk to less than this is drawn anew, since stretching would skip pixels.
const LEAST_STRETCH: f32 = 0.7;
/// The cache of bitmaps is emptied when they have this many pixels.
const MOST_PIXELS: usize = 6 << 20;

/// A small image with straight alpha.
#[derive(Debug)]
pub struct Bitmap {
    /// A number that only the same image has.
    #[cfg_attr(not(any(test, feature = "window")), expect(dead_code, reason = "only the window keeps an atlas"))]
    pub key: u64,
    /// Its width and height.
    pub size: IVec2,
    /// Its rows, from the top.
    pub pixels: Vec<[u8; 4]>,
    offset: IVec2,
}

/// A bitmap, or with none a plain box, multiplied by a colour.
#[derive(Clone, Debug)]
pub struct Sprite {
    /// The image.
    pub bitmap: Option<Arc<Bitmap>>,
    /// The top left pixel.
    pub at: IVec2,
    /// The width and height, which are the bitmap's own if there is one.
    pub size: IVec2,
    /// The colour.
    pub tint: Colour,
    /// For one that glides, how much of a pixel it lies to the right and below. Its bitmap then has a clear rim.
    pub shift: Option<Vec2>,
    /// How many times its own size it is drawn. That is 1, unless it is an image for the painter to stretch, or stands
    /// in for one that there was no time to draw.
    #[cfg_attr(not(feature = "window"), expect(dead_code, reason = "only the window has deadlines"))]
    pub stretch: f32,
}

/// Turns shapes into sprites, and remembers the bitmaps that it has drawn.
#[derive(Default)]
pub struct SpriteCache {
    bitmaps: HashMap<u64, Arc<Bitmap>>,
    pixels: usize,
    sprites: Vec<Sprite>,
    /// Whether the painter can stretch a bitmap itself.
    may_stretch: bool,
    /// Whether the shapes being turned into sprites glide.
    is_gliding: bool,
    /// The time after which no new glyph, crest, image or figure is drawn, and whether one was wanted after it.
    deadline: Option<Instant>,
    /// How many things have been left out because a deadline had passed.
    left_out: usize,
    is_incomplete: bool,
    /// The latest bitmap of each gliding glyph or crest, with the size that it was drawn for.
    stand_ins: HashMap<u64, (Arc<Bitmap>, f32)>,
}

fn paint(colour: Colour) -> Paint<'static> {
    let [red, green, blue, alpha] = colour.0;
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, alpha);
    paint
}

/// Fills a path, and with a width above zero, that much around it too.
fn fill(pixmap: &mut Pixmap, path: &Path, colour: Colour, around: f32, transform: Transform) {
    let Some(path) = path.clone().transform(transform) else { return };
    pixmap.fill_path(&path, &paint(colour), FillRule::Winding, Transform::identity(), None);
    if around > 0.0 {
        let stroke = Stroke { width: around * 2.0, line_join: LineJoin::Round, ..Stroke::default() };
        pixmap.stroke_path(&path, &paint(colour), &stroke, Transform::identity(), None);
    }
}

/// Draws one pixmap on another, at a size.
fn stretch(source: &Pixmap, size: IVec2, target: &mut Pixmap, shift: Transform) {
    let scale = size.as_vec2() / Vec2::new(source.width() as f32, source.height() as f32);
    let paint = PixmapPaint { quality: FilterQuality::Bilinear, ..PixmapPaint::default() };
    target.draw_pixmap(0, 0, source.as_ref(), &paint, shift.pre_scale(scale.x, scale.y), None);
}

/// An image, halved until it is at most twice a size. Shrinking it further in one step would skip pixels.
fn shrunk_towards(image: &Image, wanted: IVec2) -> Option<Pixmap> {
    let blank = |size: IVec2| Pixmap::new(size.x as u32, size.y as u32);
    let (mut pixmap, mut size) = (blank(image.size)?, image.size);
    let pixels = image.pixels.iter().map(|&[red, green, blue, alpha]| ColorU8::from_rgba(red, green, blue, alpha));
    pixmap.pixels_mut().iter_mut().set_from(pixels.map(|pixel| pixel.premultiply()));
    while size.cmpgt(wanted.max(IVec2::ONE) * 2).all() {
        size = (size + 1) / 2;
        let mut smaller = blank(size)?;
        stretch(&pixmap, size, &mut smaller, Transform::identity());
        pixmap = smaller;
    }
    Some(pixmap)
}

/// The top left corners of the bitmaps that it takes to cover a box.
fn tiles(min: IVec2, max: IVec2) -> impl Iterator<Item = IVec2> {
    let starts = |axis: usize| (min[axis]..max[axis]).step_by(LARGEST_SPRITE as usize);
    itertools::iproduct!(starts(0), starts(1)).map(IVec2::from)
}

impl SpriteCache {
    /// One for a painter that can stretch a bitmap itself.
    #[cfg(feature = "window")]
    pub fn stretching() -> Self {
        Self { may_stretch: true, ..Self::default() }
    }

    /// The sprites for shapes that glide or that do not, and whether they are exact. Past a deadline, a glyph, a
    /// crest, an image or a figure that has no bitmap yet is stretched from another size, or left out.
    pub fn by_deadline(
        &mut self,
        shapes: &[Shape],
        is_gliding: bool,
        scale: f32,
        deadline: Option<Instant>,
    ) -> (Vec<Sprite>, bool) {
        (self.is_gliding, self.deadline) = (is_gliding, deadline);
        (self.sprites(shapes, scale), !std::mem::take(&mut self.is_incomplete))
    }

    /// The sprites for some shapes, at so many pixels to the point.
    pub fn sprites(&mut self, shapes: &[Shape], scale: f32) -> Vec<Sprite> {
        if self.pixels > MOST_PIXELS {
            (self.bitmaps, self.stand_ins, self.pixels) = Default::default();
        }
        let snapped = |bounds: &Bounds| [bounds.min, bounds.max].map(|corner| (corner * scale).round().as_ivec2());
        for shape in shapes {
            match shape {
                Shape::Box { bounds, radius, colour } if *radius * 2.0 >= bounds.size().max_element() - 0.01 => {
                    self.disc(bounds.centre() * scale, radius * scale, *colour);
                }
                Shape::Box { bounds, radius, colour } => {
                    self.rounded(snapped(bounds), (radius * scale).round() as i32, *colour);
                }
                Shape::Text { run, origin, size, colour, halo } => {
                    // The halo fades sooner than its letters, or it would show through them as grey.
                    let passes = halo
                        .then_some((theme::LINE.faded((f32::from(colour.0[3]) / 255.0).powi(3)), HALO * scale))
                        .into_iter()
                        .chain([(*colour, 0.0)]);
                    let (first, left_out) = (self.sprites.len(), self.left_out);
                    for (colour, around) in passes {
                        for (place, glyph) in &run.glyphs {
                            self.glyph(glyph, (origin + place * size) * scale, size * scale, around, colour);
                        }
                    }
                    // Part of a name could be read as another name.
                    if self.left_out > left_out {
                        self.sprites.truncate(first);
                    }
                }
                Shape::Figure { origin, figure, halo, opacity } => {
                    self.figure(figure, *halo, scale, origin * scale, *opacity);
                }
                Shape::Crest { crest, centre, radius, colour, opacity } => {
                    self.crest(*crest, centre * scale, radius * scale, *colour, *opacity);
                }
                Shape::Art { name, bounds, team, tint, is_mirrored } => {
                    let size = (bounds.size() * scale).round().as_ivec2().min(IVec2::splat(LARGEST_SPRITE));
                    let bitmap = self.bitmap(
                        key((name, size, team, is_mirrored)),
                        || [IVec2::ZERO, size],
                        |pixmap, _| art::draw(name, *team, *is_mirrored, pixmap),
                    );
                    self.place(bitmap, bounds.min * scale, *tint);
                }
                Shape::Image { image, bounds, opacity } => {
                    self.image(image, Bounds { min: bounds.min * scale, max: bounds.max * scale }, *opacity);
                }
            }
        }
        std::mem::take(&mut self.sprites)
    }

    /// The bitmap with a key. `draw` is given a transform from the coordinates of `corners`.
    fn bitmap(
        &mut self,
        key: u64,
        corners: impl FnOnce() -> [IVec2; 2],
        draw: impl FnOnce(&mut Pixmap, Transform),
    ) -> Arc<Bitmap> {
        let rim = i32::from(self.is_gliding);
        let key = self.stored_under(key);
        let make = || {
            let [offset, end] = corners();
            let [offset, end] = [offset - rim, end + rim];
            let size = (end - offset).clamp(IVec2::ONE, IVec2::splat(LARGEST_SPRITE));
            let mut pixmap = Pixmap::new(size.x as u32, size.y as u32).expect("a small, positive size");
            draw(&mut pixmap, Transform::from_translate(-offset.x as f32, -offset.y as f32));
            let straight = pixmap.pixels().iter().map(|pixel| pixel.demultiply());
            let pixels: Vec<_> =
                straight.map(|pixel| [pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()]).collect();
            // A clear pixel's colour shows when it is blended with its neighbours', so it gets the colour at the edge.
            let edge =
                pixels.iter().find(|pixel| pixel[3] > 0).map_or([0; 4], |&[red, green, blue, _]| [red, green, blue, 0]);
            let pixels: Vec<_> = pixels.into_iter().map(|pixel| if pixel[3] == 0 { edge } else { pixel }).collect();
            self.pixels += pixels.len();
            Arc::new(Bitmap { key, size, pixels, offset })
        };
        self.bitmaps.entry(key).or_insert_with(make).clone()
    }

    fn stored_under(&self, key: u64) -> u64 {
        key ^ u64::from(self.is_gliding)
    }

    /// Puts a bitmap's origin at a point, in pixels.
    fn place(&mut self, bitmap: Arc<Bitmap>, origin: Vec2, tint: Colour) {
        self.place_stretched(bitmap, origin, tint, 1.0);
    }

    fn place_stretched(&mut self, bitmap: Arc<Bitmap>, origin: Vec2, tint: Colour, stretch: f32) {
        let corner = origin + bitmap.offset.as_vec2() * (stretch - 1.0);
        let (corner, shift) =
            if self.is_gliding { (corner.floor(), Some(corner - corner.floor())) } else { (corner.round(), None) };
        let (at, size) = (corner.as_ivec2() + bitmap.offset, bitmap.size);
        self.sprites.push(Sprite { at, size, bitmap: Some(bitmap), tint, shift, stretch });
    }

    /// Places something that is drawn at many sizes. `make` gives the bitmap of this size, under the key that it is given.
    fn place_sized(
        &mut self,
        (thing, size): (u64, f32),
        (origin, tint): (Vec2, Colour),
        make: impl FnOnce(&mut Self, u64) -> Arc<Bitmap>,
    ) {
        let own = key((thing, size.to_bits()));
        if let Some(bitmap) = self.bitmaps.get(&self.stored_under(own)).cloned() {
            self.place(bitmap, origin, tint);
        } else if self.deadline.is_none_or(|deadline| Instant::now() < deadline) {
            let bitmap = make(self, own);
            if self.is_gliding {
                self.stand_ins.insert(thing, (bitmap.clone(), size));
            }
            self.place(bitmap, origin, tint);
        } else {
            self.is_incomplete = true;
            if let Some((bitmap, drawn_for)) = self.stand_ins.get(&thing).filter(|_| self.is_gliding).cloned() {
                self.place_stretched(bitmap, origin, tint, size / drawn_for);
            } else {
                self.left_out += 1;
            }
        }
    }

    fn image(&mut self, image: &Image, bounds: Bounds, opacity: f32) {
        let (size, tint) = (bounds.size().round().as_ivec2(), Colour::WHITE.faded(opacity));
        let stretched = bounds.size().x / image.size.x as f32;
        if self.may_stretch
            && !self.is_gliding
            && stretched > LEAST_STRETCH
            && image.size.max_element() <= LARGEST_SPRITE
        {
            let (key, size) = (image.key, image.size);
            let bitmap = Some(Arc::new(Bitmap { key, size, pixels: image.pixels.clone(), offset: IVec2::ZERO }));
            let (at, shift) = (bounds.min.round().as_ivec2(), Some(Vec2::ZERO));
            return self.sprites.push(Sprite { bitmap, at, size, tint, shift, stretch: stretched });
        }
        let draw = |pixmap: &mut Pixmap, shift: Transform| {
            if let Some(source) = shrunk_towards(image, size) {
                stretch(&source, size, pixmap, shift);
            }
        };
        for start in tiles(IVec2::ZERO, size) {
            let thing = (key((image.key, start)), size.as_vec2().length());
            self.place_sized(thing, (bounds.min, tint), |cache, key| cache.bitmap(key, || [start, size], draw));
        }
    }

    fn glyph(&mut self, glyph: &super::typeset::Glyph, at: Vec2, size: f32, around: f32, colour: Colour) {
        // One that holds still is drawn for its own place within a pixel, which is sharper than being shifted there.
        let steps = (at.x * PHASES).round();
        let snapped = (at.with_x((steps / PHASES).floor()), steps.rem_euclid(PHASES) / PHASES);
        let (origin, phase) = if self.is_gliding { (at, 0.0) } else { snapped };
        let corners = || {
            let outline = glyph.path.bounds();
            let bounds = Bounds {
                min: Vec2::new(outline.left(), outline.top()) * size,
                max: Vec2::new(outline.right(), outline.bottom()) * size + Vec2::X * phase,
            };
            [bounds.grown(around).min.floor().as_ivec2(), bounds.grown(around).max.ceil().as_ivec2()]
        };
        let draw = |pixmap: &mut Pixmap, shift: Transform| {
            fill(pixmap, &glyph.path, Colour::WHITE, around, shift.pre_translate(phase, 0.0).pre_scale(size, size));
        };
        let thing = key((glyph.id, [phase, around].map(f32::to_bits)));
        self.place_sized((thing, size), (origin, colour), |cache, key| cache.bitmap(key, corners, draw));
    }

    /// The part of a white disc around the origin that lies between two corners.
    fn part_of_disc(&mut self, radius: f32, corners: [IVec2; 2]) -> Arc<Bitmap> {
        self.bitmap(
            key((radius.to_bits(), corners)),
            || corners,
            |pixmap, shift| {
                if let Some(circle) = &PathBuilder::from_circle(0.0, 0.0, radius) {
                    fill(pixmap, circle, Colour::WHITE, 0.0, shift);
                }
            },
        )
    }

    fn disc(&mut self, centre: Vec2, radius: f32, colour: Colour) {
        let reach = IVec2::splat(radius.ceil() as i32);
        let bitmap = self.part_of_disc((radius * 4.0).round() / 4.0, [-reach, reach]);
        self.place(bitmap, centre, colour);
    }

    fn crest(&mut self, crest: Crest, centre: Vec2, radius: f32, colour: Colour, opacity: f32) {
        // Radii go in half pixels, so that a crest that grows needs few bitmaps.
        let radius = (radius * 2.0).round() / 2.0;
        let reach = IVec2::splat(radius.ceil() as i32);
        for start in tiles(-reach, reach) {
            let draw = |pixmap: &mut Pixmap, shift: Transform| {
                for (path, colour) in crest.layers(colour) {
                    fill(pixmap, &path, colour, 0.0, shift.pre_scale(radius, radius));
                }
            };
            let (thing, tint) = (key((crest, colour, start + reach)), Colour::WHITE.faded(opacity));
            self.place_sized((thing, radius), (centre, tint), |cache, key| cache.bitmap(key, || [start, reach], draw));
        }
    }

    fn rounded(&mut self, [min, max]: [IVec2; 2], radius: i32, tint: Colour) {
        let max = max.max(min + 1);
        let radius = radius.min((max - min).min_element() / 2);
        let inner_min = min + radius;
        let inner_max = max - radius;
        let bands = [
            [IVec2::new(inner_min.x, min.y), IVec2::new(inner_max.x, inner_min.y)],
            [IVec2::new(min.x, inner_min.y), IVec2::new(max.x, inner_max.y)],
            [IVec2::new(inner_min.x, inner_max.y), IVec2::new(inner_max.x, max.y)],
        ];
        let boxes = bands.into_iter().filter(|[from, to]| from.cmplt(*to).all());
        self.sprites.extend(boxes.map(|[at, to]| Sprite {
            bitmap: None,
            at,
            size: to - at,
            tint,
            shift: None,
            stretch: 1.0,
        }));
        for corner in [IVec2::ZERO, IVec2::X, IVec2::Y, IVec2::ONE].into_iter().filter(|_| radius > 0) {
            let bitmap = self.part_of_disc(radius as f32, [(corner - 1) * radius, corner * radius]);
            self.place(bitmap, (inner_min + (inner_max - inner_min) * corner).as_vec2(), tint);
        }
    }

    fn figure(&mut self, figure: &Figure, halo: bool, scale: f32, origin: Vec2, opacity: f32) {
        let around = if halo { HALO * scale } else { 0.0 };
        let bounds = Bounds { min: figure.bounds.min * scale, max: figure.bounds.max * scale }.grown(around);
        if !bounds.size().is_finite() {
            return;
        }
        let min = bounds.min.floor().as_ivec2();
        let max = bounds.max.ceil().as_ivec2();
        let draw = |pixmap: &mut Pixmap, shift: Transform| {
            for (points, colour) in &figure.layers {
                let mut path = PathBuilder::new();
                let Some((first, rest)) = points.split_first() else { continue };
                path.move_to(first.x, first.y);
                for point in rest {
                    path.line_to(point.x, point.y);
                }
                path.close();
                let Some(path) = path.finish() else { continue };
                let passes = halo.then_some((theme::LINE, around)).into_iter().chain([(*colour, 0.0)]);
                for (colour, around) in passes {
                    fill(pixmap, &path, colour, around, shift.pre_scale(scale, scale));
                }
            }
        };
        for start in tiles(min, max) {
            let (thing, tint) = (key((figure.key, halo, start)), Colour::WHITE.faded(opacity));
            self.place_sized((thing, scale), (origin, tint), |cache, key| cache.bitmap(key, || [start, max], draw));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn crest(radius: f32) -> Vec<Sprite> {
        let (crest, colour) = (Crest::of("01100"), theme::GOLD);
        SpriteCache::default().sprites(&[Shape::Crest { crest, centre: Vec2::ZERO, radius, colour, opacity: 1.0 }], 1.0)
    }

    #[test]
    fn crests_of_nearly_one_size_share_a_bitmap() {
        let [smaller, larger, largest] = [11.9, 12.1, 12.4].map(|radius| crest(radius)[0].bitmap.as_ref().unwrap().key);
        assert!(smaller == larger && larger != largest);
    }

    #[test]
    #[cfg(feature = "window")]
    fn past_a_deadline_a_gliding_crest_is_stretched_from_another_size_until_there_is_time() {
        let (crest, colour) = (Crest::of("01100"), theme::GOLD);
        let mut cache = SpriteCache::default();
        let mut draw = |radius, deadline| {
            let shapes = [Shape::Crest { crest, centre: Vec2::ZERO, radius, colour, opacity: 1.0 }];
            let (sprites, is_exact) = cache.by_deadline(&shapes, true, 1.0, deadline);
            (sprites.first().map(|sprite| sprite.stretch), is_exact)
        };
        let late = Some(Instant::now());
        assert_eq!(
            [draw(10.0, late), draw(10.0, None), draw(15.0, late), draw(15.0, None), draw(15.0, late)],
            [(None, false), (Some(1.0), true), (Some(1.5), false), (Some(1.0), true), (Some(1.0), true)]
        );
    }

    #[test]
    fn past_a_deadline_a_text_is_whole_or_left_out() {
        let (mut cache, mut typesetter) = (SpriteCache::default(), crate::picture::Typesetter::default());
        let mut draw = |text, deadline| {
            let mut list = crate::picture::ShapeList::new(&mut typesetter);
            list.text(text, Vec2::ZERO, crate::picture::Style::new(14.0));
            cache.by_deadline(&list.shapes, true, 1.0, deadline).0.len()
        };
        let late = Some(Instant::now());
        assert_eq!([draw("ab", None), draw("abc", late), draw("ba", late)], [2, 0, 2]);
    }

    #[test]
    fn a_crest_larger_than_any_bitmap_is_whole() {
        assert_eq!(crest(300.0).iter().map(|sprite| sprite.size.element_product()).sum::<i32>(), 600 * 600);
    }
}
