//! The timeline: each leading side's share of the map, against viewing time.

use std::sync::Arc;

use foldhash::HashMap;
use glam::{Vec2, vec2};
use itertools::Itertools;

use super::image::key;
use super::recent::Recent;
use super::shape::Figure;
use super::space::Space;
use super::{Shape, ShapeList, Style, View, theme};
use crate::campaign::RealmId;
use crate::game::{Colour, Game, Sample, Side};
use crate::map::Bounds;

const BANDS: usize = 14;
/// A chart this tall names each band where it is thickest, if a name of this size fits there.
const NAMED_HEIGHT: f32 = 80.0;
const NAME: f32 = 11.0;
/// Samples closer together than this, in points, are skipped.
const FINEST: f32 = 2.0;
/// The chart is drawn in strips of this many samples, so that a new sample changes only the last.
const STRIP: usize = 24;
/// The chart spans a whole number of these, in seconds, while the war goes on, so that it seldom moves.
const STRIDE: f64 = 60.0;

/// The viewing time at the chart's right edge.
fn span(game: &Game) -> f64 {
    let played = game.timeline().time_after(u32::MAX);
    if game.outcome().is_some() { played.max(1e-3) } else { (played / STRIDE).floor() * STRIDE + STRIDE }
}

/// The turn at a point along the chart.
#[cfg(feature = "window")]
pub fn turn_at(game: &Game, chart: Bounds, x: f32) -> u32 {
    let time = f64::from((x - chart.min.x) / chart.size().x) * span(game);
    game.turns().partition_point(|turn| turn.ends_at - f64::from(turn.seconds) / 2.0 < time) as u32
}

/// One side's part of the chart.
pub(super) struct Band {
    side: Side,
    /// Its largest realm, whose hue it has.
    pub lead: RealmId,
    /// Its lower and its upper edge, with a point for each sample.
    pub edges: [Vec<Vec2>; 2],
}

/// The bands and their figures, which change only with a new sample or a new colour.
#[derive(Default)]
pub struct ChartCache {
    bands: Recent<Vec<Band>>,
    strips: Recent<Vec<Arc<Figure>>>,
}

/// The bands of the sides that have been largest, from the bottom up. `x` places a time.
pub(super) fn bands(samples: &[Sample], x: impl Fn(f64) -> f32, bottom: f32, region_height: f32) -> Vec<Band> {
    let samples = samples.iter().dedup_by(|a, b| (x(a.at) / FINEST) as i32 == (x(b.at) / FINEST) as i32).collect_vec();
    let mut peaks: HashMap<Side, (u32, _)> = HashMap::default();
    for &(side, regions, lead) in samples.iter().flat_map(|sample| &sample.sizes) {
        let peak = peaks.entry(side).or_insert((0, lead));
        *peak = (peak.0.max(regions), lead);
    }
    // Bands keep their order as they come and go.
    let largest = peaks.into_iter().k_largest_by_key(BANDS, |&(side, (peak, _))| (peak, side)).sorted();
    let mut floor = samples.iter().map(|sample| vec2(x(sample.at), bottom)).collect_vec();
    let bands = largest.map(|(side, (_, lead))| {
        let size = |sample: &Sample| sample.sizes.iter().find(|size| size.0 == side).map_or(0, |size| size.1) as f32;
        let ceiling = floor.iter().zip(&samples).map(|(below, sample)| below - vec2(0.0, size(sample) * region_height));
        let ceiling = ceiling.collect_vec();
        Band { side, lead, edges: [std::mem::replace(&mut floor, ceiling.clone()), ceiling] }
    });
    bands.collect()
}

fn strips(bands: &[Band], colours: &[Colour]) -> Vec<Arc<Figure>> {
    let count = bands.first().map_or(0, |band| band.edges[0].len());
    let strip = |first: usize| {
        // Each strip reaches into the next, so that no seam shows.
        let own = first..count.min(first + STRIP + 2);
        let edges = bands.iter().map(|band| band.edges.each_ref().map(|edge| &edge[own.clone()])).zip(colours);
        let shown = edges.filter(|([floor, ceiling], _)| floor != ceiling);
        Figure::new(
            shown
                .map(|([floor, ceiling], &colour)| {
                    (ceiling.iter().chain(floor.iter().rev()).copied().collect(), colour)
                })
                .collect(),
        )
    };
    (0..count).step_by(STRIP).map(strip).collect()
}

/// Draws the chart and its cursor.
pub fn draw(list: &mut ShapeList, view: &View, cache: &ChartCache, chart: Bounds) {
    let (timeline, span) = (view.game.timeline(), span(view.game));
    let now = timeline.time_after(view.cursor.turn());
    let x = |time: f64| chart.min.x + (time / span) as f32 * chart.size().x;
    let known =
        &timeline.samples()[..timeline.samples().partition_point(|sample| view.shows_future || sample.at <= now)];
    let corners = [chart.min, chart.max].map(|corner| corner.to_array().map(f32::to_bits));
    let shape = key((known.len(), known.last().map(|last| (last.at.to_bits(), &last.sizes)), span.to_bits(), corners));
    let bands = cache
        .bands
        .get(shape, || bands(known, x, chart.max.y, chart.size().y / view.cursor.map().regions().len() as f32));
    let colours = bands.iter().map(|band| view.cursor.colours(band.lead).hue()).collect_vec();
    list.fill(chart, 0.0, theme::RAISED);
    for figure in cache.strips.get(key((shape, &colours)), || strips(&bands, &colours)).iter().cloned() {
        list.shapes.push(Shape::Figure { origin: Vec2::ZERO, figure, halo: false, opacity: 1.0 });
    }
    if chart.size().y >= NAMED_HEIGHT {
        let mut space = Space::new(chart.grown(-3.0), Vec::new());
        let widest = |band: &Band| {
            let places = band.edges[0]
                .iter()
                .zip(&band.edges[1])
                .map(|(below, above)| (band.side, below.midpoint(*above), below.y - above.y));
            places.max_by(|a, b| a.2.total_cmp(&b.2))
        };
        let mut names = bands.iter().filter_map(widest).collect_vec();
        names.sort_by(|a, b| b.2.total_cmp(&a.2));
        for (side, at, _) in names.into_iter().filter(|&(.., thickness)| thickness >= NAME) {
            space.write(list, view.cursor.side_name(side, view.language), at, Style::new(NAME).bold(), &[0.0]);
        }
    }
    list.fill(Bounds { min: vec2(x(now), chart.min.y), ..chart }, 0.0, theme::PANEL.faded(0.55));
    list.fill(Bounds::centred(vec2(x(now), chart.centre().y), vec2(3.0, chart.size().y + 6.0)), 1.5, theme::TEXT);
}
