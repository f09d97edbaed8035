//! Rasterises a picture's land with vello. While the camera stays, only what has changed is drawn again.

use std::sync::Arc;

use glam::{IVec2, Vec2};
use vello_cpu::color::{AlphaColor, Srgb};
use vello_cpu::kurbo::{Affine, BezPath, Cap, Circle, Join, PathEl, Point, Rect, Shape as _, Stroke};
use vello_cpu::peniko::{Extend, Gradient, ImageAlphaType, ImageQuality, ImageSampler};
use vello_cpu::{
    ImageSource, PixelMetadata, Pixmap, PixmapMut, RasterizerSettings, RenderContext, Resources, TargetInit,
};

use super::patches::{self, Patch};
use super::{outer_edges, shallows, thin_line};
use crate::game::Colour;
use crate::map::Bounds;
use crate::picture::land::{
    Border, FRONT_EDGE, GlowCache, Land, Line, Overlay, Paint, Path, STRIPE_LIGHTNESS, stripe_period,
};
use crate::picture::{Transform, key, theme};

/// With more changed parts than this, they are drawn as one.
const MOST_PARTS: usize = 8;
/// The images of overlays are forgotten when this many more are kept than a picture has.
const SPARE_PIXMAPS: usize = 24;
/// A line of up to this many pixels across has no round corners.
const THIN: f32 = 6.0;
/// Where regions are fewer pixels across than this, smooth edges would only let the sea show between them.
const SMOOTHED: f32 = 6.0;
/// A pixel then goes to any region that covers this many 255ths of it.
const CLAIMED: u8 = 60;
/// A rough image has the detail of one this many times as large.
const ROUGH: f32 = 0.5;

/// An image that covers more pixels than this is painted in patches.
const PATCHED: f32 = 40_000.0;

/// The pixels of the part of a picture that shows the map.
#[derive(Default)]
pub struct MapImage {
    pub size: IVec2,
    pub pixels: Vec<[u8; 4]>,
    shown: Option<Land>,
    glows: GlowCache,
    /// Overlays' images as vello takes them, with their patches, by their keys.
    pixmaps: foldhash::HashMap<u64, (Arc<Pixmap>, Vec<Patch>)>,
    /// The outer edges of overlays' regions, and whether the latest picture has used them.
    clips: foldhash::HashMap<u64, (Vec<Vec<Vec2>>, bool)>,
    context: Option<RenderContext>,
    is_rough: bool,
    /// Whether the camera had moved for the last picture, and whether the pixels are no longer that picture's.
    is_moving: bool,
    is_given_away: bool,
}

impl MapImage {
    /// An image whose outlines may stray by about a pixel.
    pub fn rough() -> Self {
        Self { is_rough: true, ..Self::default() }
    }

    /// Brings the pixels up to date, at so many to the point. They are at most `largest` across and down.
    pub fn draw(&mut self, land: &Land, scale: f32, largest: IVec2) {
        self.is_moving = self.shown.as_ref().is_some_and(|shown| !shown.has_view_of(land));
        self.size = (land.area.size() * scale).ceil().as_ivec2().clamp(IVec2::ONE, largest);
        let mut pixels = std::mem::take(&mut self.pixels);
        pixels.resize(self.size.element_product() as usize, theme::SEA.0);
        match self.shown.take().filter(|shown| shown.has_view_of(land) && !std::mem::take(&mut self.is_given_away)) {
            None => self.draw_part(land, scale, [IVec2::ZERO, self.size], &mut pixels),
            Some(shown) => {
                for part in changed_parts(&shown, land) {
                    let [min, max] = [(part.min * scale).floor(), (part.max * scale).ceil()]
                        .map(|corner| corner.as_ivec2().clamp(IVec2::ZERO, self.size));
                    let size = max - min;
                    let mut patch = vec![[0; 4]; size.element_product() as usize];
                    if !patch.is_empty() {
                        self.draw_part(land, scale, [min, max], &mut patch);
                        for (y, row) in (min.y..).zip(patch.chunks(size.x as usize)) {
                            pixels[(y * self.size.x + min.x) as usize..][..row.len()].copy_from_slice(row);
                        }
                    }
                }
            }
        }
        if self.pixmaps.len() > land.overlays.len() + SPARE_PIXMAPS {
            self.pixmaps.clear();
        }
        self.clips.retain(|_, (_, is_used)| std::mem::take(is_used));
        self.pixels = pixels;
        self.shown = Some(land.clone());
    }

    /// Swaps its pixels for others of the same size, if the camera is moving and so they will be of no use for the next
    /// picture. Returns whether it did.
    pub fn give_away(&mut self, others: &mut Vec<[u8; 4]>) -> bool {
        self.is_given_away = self.is_moving && self.pixels.len() == others.len();
        if self.is_given_away {
            std::mem::swap(&mut self.pixels, others);
        }
        self.is_given_away
    }

    fn draw_part(&mut self, land: &Land, scale: f32, [min, max]: [IVec2; 2], pixels: &mut [[u8; 4]]) {
        // A part is cut from a scene of the whole size, so that it is rounded exactly as the whole would be.
        let [width, height] = self.size.to_array().map(|side| side as u16);
        let kept = self.context.take().filter(|context| [context.width(), context.height()] == [width, height]);
        let mut context = kept.unwrap_or_else(|| RenderContext::new(width, height));
        let transform = land.transform.times(scale);
        let part = Bounds { min: min.as_vec2() / scale, max: max.as_vec2() / scale };
        let part = part.grown(shallows::CELL as f32 / scale);
        pixels.fill(theme::SEA.0);
        for path in land.paths(part, land.level(if self.is_rough { scale * ROUGH } else { scale })) {
            context.set_aliasing_threshold(None);
            match path {
                Path::Shallows(shores) => shallows::paint(&shores, transform, scale, [min, max], pixels),
                Path::Fill(rings, colour) => {
                    context.set_aliasing_threshold((land.region_width() * scale < SMOOTHED).then_some(CLAIMED));
                    context.set_paint(paint(colour));
                    context.fill_path(&traced(&rings, transform));
                }
                Path::Stroke(lines, line) => stroke(&mut context, &lines, transform, line, scale),
                Path::Overlay(rings, overlay) => {
                    let clip =
                        if self.is_rough { traced(self.clip(&rings), transform) } else { traced(&rings, transform) };
                    self.overlay(&mut context, land, overlay, &clip, scale);
                }
            }
        }
        context.flush();
        let [width, height] = (max - min).to_array().map(|side| side as u16);
        let target = PixmapMut::new(width, height, pixels.as_flattened_mut()).expect("the part's own size");
        let settings =
            RasterizerSettings { target_init: TargetInit::SrcOver, offset: (-min).into(), ..Default::default() };
        context.render_with(target, &mut Resources::new(), settings);
        context.reset();
        self.context = Some(context);
    }

    /// The outer edges of some rings. A map's rings never move in memory, so they are known by their addresses.
    fn clip(&mut self, rings: &[&[Vec2]]) -> &[Vec<Vec2>] {
        let addresses: Vec<usize> = rings.iter().map(|ring| ring.as_ptr().addr()).collect();
        let (edges, is_used) = self.clips.entry(key(addresses)).or_insert_with(|| (outer_edges::of(rings), true));
        *is_used = true;
        edges
    }

    /// Fills `clip` with an overlay's paint.
    fn overlay(&mut self, context: &mut RenderContext, land: &Land, overlay: &Overlay, clip: &BezPath, scale: f32) {
        let transform = land.transform.times(scale);
        let faded = |colour: Colour| colour.faded(overlay.opacity);
        match overlay.paint {
            Paint::Stripes => {
                let period = stripe_period(scale);
                let is_stripe = |place: i32| (place % period + place / period) % period < period / 3;
                let stripe = |place| Colour::WHITE.faded(STRIPE_LIGHTNESS * f32::from(is_stripe(place)));
                let tile = (0..period * period).map(|place| faded(stripe(place)));
                context.set_paint(image(pixmap(tile, IVec2::splat(period)), Extend::Repeat, ImageQuality::Low, 1.0));
                context.fill_path(clip);
            }
            Paint::Front { from, radius, colour, edge } => {
                let (centre, radius) = (point(transform.apply(from)), (radius * transform.scale).max(0.01));
                let behind = 1.0 - FRONT_EDGE * scale / radius;
                let inner = colour.mix(edge, (-behind / (1.0 - behind)).max(0.0));
                let stops = [(behind.max(0.0), paint(faded(inner))), (1.0, paint(faded(edge)))];
                context.set_paint(Gradient::new_radial(centre, radius).with_stops(stops));
                fill_within(context, clip, centre, radius);
            }
            Paint::Glow { .. } | Paint::Image { .. } => {
                let Some((source, bounds)) = self.glows.image(&land.shapes, overlay) else { return };
                let convert = || (pixmap(source.pixels.iter().copied().map(Colour), source.size), patches::of(&source));
                let (pixels, patches) = self.pixmaps.entry(source.key).or_insert_with(convert);
                let bounds = transform.bounds(bounds);
                let stretch = bounds.size() / source.size.as_vec2();
                let sampled = image(pixels.clone(), Extend::Pad, ImageQuality::Medium, overlay.opacity);
                context.set_paint(sampled.clone());
                context.set_paint_transform(
                    Affine::scale_non_uniform(stretch.x.into(), stretch.y.into())
                        .then_translate(point(bounds.min).to_vec2()),
                );
                match overlay.paint {
                    Paint::Image { within: Some((from, radius)), .. } => {
                        fill_within(context, clip, point(transform.apply(from)), radius * transform.scale);
                    }
                    _ if bounds.size().element_product() < PATCHED => context.fill_path(clip),
                    _ => {
                        let on_screen = |corner: Vec2| {
                            (bounds.min + corner * stretch).round().clamp(Vec2::ZERO, self.size.as_vec2())
                        };
                        context.push_clip_path(clip);
                        for Patch { bounds, colour } in
                            patches.iter().filter(|patch| patch.colour.is_none_or(|own| own.0[3] > 0))
                        {
                            match colour {
                                Some(colour) => context.set_paint(paint(faded(*colour))),
                                None => context.set_paint(sampled.clone()),
                            }
                            context.fill_rect(&Rect::from_points(
                                point(on_screen(bounds.min)),
                                point(on_screen(bounds.max)),
                            ));
                        }
                        context.pop_clip();
                    }
                }
                context.reset_paint_transform();
            }
        }
    }
}

/// Fills as much of a path as lies within a circle.
fn fill_within(context: &mut RenderContext, path: &BezPath, centre: Point, radius: f32) {
    context.push_clip_path(&Circle::new(centre, radius.into()).to_path(0.1));
    context.fill_path(path);
    context.pop_clip();
}

/// Boxes around everything that differs between two views of the same land, in points.
fn changed_parts(old: &Land, new: &Land) -> Vec<Bounds> {
    let restyled = new.shapes.map().ids().filter(|region| old.styles[region.index()] != new.styles[region.index()]);
    let [gone, added] = [(old, new), (new, old)]
        .map(|(one, other)| one.overlays.iter().filter(|overlay| !other.overlays.contains(overlay)));
    let overlays = gone.chain(added);
    let mut parts: Vec<Bounds> = Vec::new();
    for region in restyled.chain(overlays.flat_map(|overlay| overlay.regions.iter().copied())) {
        let mut part = new.transform.bounds(new.shapes.bounds(region)).grown(Border::WIDEST + 1.0);
        let is_full = parts.len() == MOST_PARTS;
        while let Some(place) = parts.iter().position(|other| is_full || other.meets(part)) {
            part = part.union(parts.swap_remove(place));
        }
        parts.push(part);
    }
    parts
}

fn stroke(context: &mut RenderContext, lines: &[&[Vec2]], transform: Transform, line: Line, scale: f32) {
    let half_width = line.half_width * scale;
    context.set_paint(paint(line.colour));
    if half_width * 2.0 > THIN {
        context.set_stroke(Stroke::new((half_width * 2.0).into()).with_join(Join::Round).with_caps(Cap::Round));
        return context.stroke_path(&traced(lines, transform));
    }
    let (mut path, mut outline) = (BezPath::new(), Vec::new());
    for line in lines {
        thin_line::outline(line.iter().map(|&corner| transform.apply(corner)), half_width, &mut outline);
        trace(&mut path, outline.iter().copied());
    }
    context.fill_path(&path);
}

fn paint(Colour([red, green, blue, alpha]): Colour) -> AlphaColor<Srgb> {
    AlphaColor::from_rgba8(red, green, blue, alpha)
}

fn point(point: Vec2) -> Point {
    Point::new(point.x.into(), point.y.into())
}

fn pixmap(pixels: impl Iterator<Item = Colour>, size: IVec2) -> Arc<Pixmap> {
    let bytes: Vec<u8> = pixels.flat_map(|colour| colour.0).collect();
    let is_translucent = bytes.as_chunks().0.iter().any(|&[_, _, _, alpha]| alpha < u8::MAX);
    let metadata = PixelMetadata::new(ImageAlphaType::Alpha, is_translucent);
    Arc::new(Pixmap::from_parts(bytes, size.x as u16, size.y as u16, metadata))
}

fn image(pixmap: Arc<Pixmap>, extend: Extend, quality: ImageQuality, alpha: f32) -> vello_cpu::Image {
    let sampler = ImageSampler { x_extend: extend, y_extend: extend, quality, alpha };
    vello_cpu::Image { image: ImageSource::Pixmap(pixmap), sampler }
}

fn traced(lines: &[impl AsRef<[Vec2]>], transform: Transform) -> BezPath {
    let mut path = BezPath::with_capacity(lines.iter().map(|line| line.as_ref().len()).sum());
    for line in lines {
        trace(&mut path, line.as_ref().iter().map(|&corner| transform.apply(corner)));
    }
    path
}

fn trace(path: &mut BezPath, corners: impl Iterator<Item = Vec2>) {
    let mut corners = corners.map(point);
    path.extend(corners.next().map(PathEl::MoveTo).into_iter().chain(corners.map(PathEl::LineTo)));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::HUES;
    use crate::map::{Map, RegionId, handmade};
    use crate::picture::Camera;
    use crate::picture::land::{MapShapes, RegionStyle};

    const SIDE: i32 = 400;

    fn land(map: Map, realm: impl Fn(u32) -> u32) -> Land {
        let area = Bounds::new(Vec2::ZERO, Vec2::splat(SIDE as f32));
        let transform = Camera::over(map.frame()).transform(area, 380.0 / map.frame().size().max_element());
        let style = |id: RegionId| RegionStyle::new(HUES[realm(id.0) as usize % HUES.len()], realm(id.0), 1e12);
        let styles = map.ids().map(style).collect();
        Land { shapes: Arc::new(MapShapes::new(map.into())), transform, area, styles, overlays: Vec::new() }
    }

    fn drawn(land: &Land) -> MapImage {
        let mut image = MapImage::default();
        image.draw(land, 1.0, IVec2::splat(SIDE));
        image
    }

    /// The pixels across the middle.
    fn middle(land: &Land) -> Vec<Colour> {
        drawn(land).pixels[(SIDE * SIDE / 2) as usize..][..SIDE as usize].iter().copied().map(Colour).collect()
    }

    #[test]
    fn a_heavy_line_runs_only_between_realms() {
        let row = middle(&land(handmade::chain(&[1, 1, 1]), |region| region / 2));
        let darkest = |columns: std::ops::Range<usize>| row[columns].iter().map(|pixel| pixel.0[0]).min().unwrap();
        assert_eq!(row[70], HUES[0]);
        assert!((170..240).contains(&darkest(130..145)) && darkest(255..270) < 40);
    }

    #[test]
    fn overlays_stop_at_the_edges_of_their_regions() {
        let plain = land(handmade::chain(&[1, 1, 1]), |_| 0);
        let with = |paint, opacity| {
            let overlays = vec![Overlay { opacity, ..Overlay::new([RegionId(1)], paint) }];
            middle(&Land { overlays, ..plain.clone() })
        };
        let own = plain.shapes.bounds(RegionId(1));
        let (colour, edge) = (theme::ATTACKER, theme::GOLD);

        let front =
            with(Paint::Front { from: own.centre().with_x(own.min.x), radius: own.size().x / 2.0, colour, edge }, 1.0);
        assert_eq!([front[130], front[150], front[210]], [HUES[0], colour, HUES[0]]);
        assert!(front[198].0[1] > 150);

        let glow = with(Paint::Glow { colour, width: own.size().x / 5.0 }, 1.0);
        assert_eq!(
            [glow[130], glow[140], glow[200], glow[260], glow[270]],
            [HUES[0], colour, HUES[0], colour, HUES[0]]
        );

        let image = Arc::new(crate::picture::Image { key: 1, size: IVec2::ONE, pixels: vec![Colour::BLACK.0] });
        let shade = with(Paint::Image { image, bounds: plain.shapes.map().frame(), within: None }, 0.5);
        assert!(shade[130] == HUES[0] && shade[200].0[0].abs_diff(HUES[0].0[0] / 2) <= 2);
    }

    #[test]
    fn drawing_what_changed_equals_drawing_afresh() {
        let before = land(handmade::hokkaido(), |region| region);
        let mut after = before.clone();
        for region in [3, 4, 90] {
            after.styles[region] = before.styles[5];
        }
        after.overlays.push(Overlay::new([RegionId(120)], Paint::Stripes));
        let (mut kept, fresh) = (drawn(&before), drawn(&after));
        assert!(kept.pixels != fresh.pixels);
        kept.draw(&after, 1.0, IVec2::splat(SIDE));
        assert!(kept.pixels == fresh.pixels);
    }

    #[test]
    fn unclaimed_land_is_drawn() {
        let names =
            [serde_json::json!("Aston"), serde_json::Value::Null, serde_json::json!("Brill")].into_iter().zip(0..);
        let records =
            names.map(|(name, x)| (serde_json::json!({"name": name}), handmade::rectangle(x.into(), 0.0, 1.0, 1.0)));
        let map = handmade::features(records, &Default::default()).unwrap().0;
        assert_eq!(middle(&land(map, |region| region))[200], theme::UNCLAIMED);
    }
}
