//! The timeline: each leading side's share of the map, against viewing time.

use std::collections::BTreeMap;

use glam::vec2;
use itertools::Itertools;

use super::space::Space;
use super::{Shape, ShapeList, Style, View, theme};
use crate::game::{Game, Side};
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

/// Draws the chart and its cursor.
pub fn draw(list: &mut ShapeList, view: &View, chart: Bounds) {
    let game = view.game;
    let span = span(view.game);
    let now = game.timeline().time_after(view.cursor.turn());
    let x = |time: f64| chart.min.x + (time / span) as f32 * chart.size().x;
    let known = if view.shows_future {
        game.timeline().samples()
    } else {
        &game.timeline().samples()[..game.timeline().samples().partition_point(|sample| sample.at <= now)]
    };
    let samples = known.iter().dedup_by(|a, b| (x(a.at) / FINEST) as i32 == (x(b.at) / FINEST) as i32).collect_vec();

    let mut peaks: BTreeMap<Side, (u32, _)> = BTreeMap::new();
    for &(side, regions, lead) in samples.iter().flat_map(|sample| &sample.sizes) {
        let peak = peaks.entry(side).or_insert((0, lead));
        *peak = (peak.0.max(regions), lead);
    }
    // Bands keep their order as they come and go.
    let bands = peaks.into_iter().k_largest_by_key(BANDS, |&(side, (peak, _))| (peak, side)).sorted();
    let unit = chart.size().y / view.cursor.map().regions().len() as f32;
    let mut floor = samples.iter().map(|sample| vec2(x(sample.at), chart.max.y)).collect_vec();
    let mut names = Vec::new();
    let layers = bands.map(|(side, (_, lead))| {
        let size = |sample: &&crate::game::Sample| {
            sample.sizes.iter().find(|size| size.0 == side).map_or(0, |size| size.1) as f32
        };
        let ceiling =
            floor.iter().zip(&samples).map(|(below, sample)| below - vec2(0.0, size(sample) * unit)).collect_vec();
        let edges = [floor.clone(), ceiling.clone()];
        let widest = floor.iter().zip(&ceiling).max_by(|a, b| (a.0.y - a.1.y).total_cmp(&(b.0.y - b.1.y)));
        names.extend(widest.map(|(below, above)| (side, below.midpoint(*above), below.y - above.y)));
        floor = ceiling;
        (edges, view.cursor.colours(lead).hue())
    });
    let bands = layers.collect_vec();
    list.fill(chart, 0.0, theme::RAISED);
    for first in (0..samples.len()).step_by(STRIP) {
        // Each strip reaches into the next, so that no seam shows.
        let own = first..samples.len().min(first + STRIP + 2);
        let layers = bands.iter().filter(|([floor, ceiling], _)| floor[own.clone()] != ceiling[own.clone()]);
        let layers = layers.map(|([floor, ceiling], colour)| {
            (ceiling[own.clone()].iter().chain(floor[own.clone()].iter().rev()).copied().collect(), *colour)
        });
        list.shapes.push(Shape::Figure {
            origin: glam::Vec2::ZERO,
            layers: layers.collect(),
            halo: false,
            opacity: 1.0,
        });
    }
    if chart.size().y >= NAMED_HEIGHT {
        let mut space = Space::new(chart.grown(-3.0), Vec::new());
        names.sort_by(|a, b| b.2.total_cmp(&a.2));
        for (side, at, _) in names.into_iter().filter(|&(.., thickness)| thickness >= NAME) {
            space.write(list, view.cursor.side_name(side, view.language), at, Style::new(NAME).bold(), &[0.0]);
        }
    }
    list.fill(Bounds { min: vec2(x(now), chart.min.y), ..chart }, 0.0, theme::PANEL.faded(0.55));
    list.fill(Bounds::centred(vec2(x(now), chart.centre().y), vec2(3.0, chart.size().y + 6.0)), 1.5, theme::TEXT);
}
