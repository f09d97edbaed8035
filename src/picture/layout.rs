//! Where each part of the campaign screen goes, at any size and shape.

use glam::{Vec2, vec2};

use super::{Camera, Transform};
use crate::map::{Bounds, Map};

/// The space around things, in points.
pub const MARGIN: f32 = 16.0;
const CAPTION: Vec2 = vec2(340.0, 88.0);
const HEADER: Vec2 = vec2(330.0, 58.0);
/// The width that the window's buttons need.
const CONTROLS: f32 = 452.0;
const BAR: f32 = 60.0;
const ROW: f32 = 42.0;
/// Below this width, the caption goes under the title, and the chart under the buttons.
const NARROW: f32 = 740.0;

/// What surrounds the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PanelSet {
    /// Nothing.
    None,
    /// A title, a caption, standings, a feed and a chart.
    Panels,
    /// Those, and room for the window's buttons.
    Controls,
}

/// The panels' places.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Panels {
    /// The title and the round.
    pub header: Bounds,
    /// The card that tells of the turn.
    pub caption: Bounds,
    /// The panel of standings and news.
    pub side: Bounds,
    /// Whether those two are side by side, and not one above the other.
    pub side_is_wide: bool,
    /// The strip along the bottom.
    pub bar: Bounds,
    /// The buttons' part of it.
    pub controls: Bounds,
    /// The chart's part of it.
    pub chart: Bounds,
}

/// Where everything goes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    /// The whole picture, in points.
    pub size: Vec2,
    /// The part that shows the map. It starts at the top left corner.
    pub sea: Bounds,
    /// The part of that which the whole map is fitted into.
    pub stage: Bounds,
    /// The panels, unless they are hidden.
    pub panels: Option<Panels>,
    /// Points to the map unit when the whole map is in view.
    pub usual_scale: f32,
}

impl Layout {
    /// Lays out a picture of a map.
    pub fn new(map: &Map, size: Vec2, panel_set: PanelSet) -> Self {
        if panel_set == PanelSet::None {
            let whole = Bounds::new(Vec2::ZERO, size);
            return Self::staged(map, size, whole, whole.grown(-MARGIN));
        }
        let panels = Panels::new(size, panel_set);
        let sea = panels.sea();
        let within = |top: f32, right: f32| {
            let stage = Bounds { min: vec2(MARGIN, top), max: vec2(right, sea.max.y) - MARGIN };
            Self { panels: Some(panels), ..Self::staged(map, size, sea, stage) }
        };
        // The map reaches up beside the title and the caption if it has only sea there.
        let is_clear = |layout: &Self| {
            let transform = layout.transform(Camera::over(map.frame())).inverse();
            let covered = [panels.header, panels.caption].map(|card| transform.bounds(card.grown(6.0)));
            let is_under = |ring: &crate::map::Ring| {
                covered
                    .iter()
                    .any(|&card| ring.bounds.meets(card) && ring.points.iter().any(|&point| card.contains(point)))
            };
            !map.rings().iter().any(is_under) && covered.iter().all(|card| map.region_at(card.centre()).is_none())
        };
        let lowest = panels.caption.max.y + 10.0;
        let under = within(lowest, sea.max.x);
        let beside = within(MARGIN, panels.caption.min.x.midpoint(sea.max.x));
        let tries = [
            within(MARGIN, sea.max.x),
            beside,
            within(MARGIN, panels.caption.min.x),
            within(lowest * 0.4, sea.max.x),
            within(lowest * 0.7, sea.max.x),
        ];
        tries.into_iter().filter(|layout| layout.usual_scale > under.usual_scale).find(is_clear).unwrap_or(under)
    }

    /// A bare map, fitted into a stage.
    pub fn staged(map: &Map, size: Vec2, sea: Bounds, stage: Bounds) -> Self {
        let usual_scale = (stage.size().max(Vec2::ONE) / map.frame().size()).min_element();
        Self { size, sea, stage, panels: None, usual_scale }
    }

    /// From map units to points.
    pub fn transform(&self, camera: Camera) -> Transform {
        camera.transform(self.stage, self.usual_scale)
    }
}

impl Panels {
    /// The part of the picture that the panels leave for a map or a board.
    pub fn sea(&self) -> Bounds {
        Bounds::new(
            Vec2::ZERO,
            if self.side_is_wide {
                self.side.min.with_x(self.side.max.x)
            } else {
                vec2(self.side.min.x, self.bar.min.y)
            },
        )
    }

    /// The panels of a picture of some size.
    pub fn new(size: Vec2, panel_set: PanelSet) -> Self {
        let side_is_wide = size.y > size.x * 1.2;
        let side_width = (size.x * 0.235).clamp(212.0, 320.0).round();
        let width = if side_is_wide { size.x } else { size.x - side_width };
        let buttons = if panel_set == PanelSet::Controls { CONTROLS } else { 0.0 };
        let is_stacked = buttons > 0.0 && size.x < NARROW + 60.0;
        let bar_is_full = side_is_wide || buttons > 0.0 && width < NARROW + 60.0;

        let bar = Bounds {
            min: vec2(0.0, size.y - if is_stacked { ROW * 2.0 } else { BAR }),
            max: vec2(if bar_is_full { size.x } else { width }, size.y),
        };
        let inner = Bounds { min: bar.min + vec2(MARGIN, 8.0), max: bar.max - vec2(MARGIN, 8.0) };
        let (controls, chart) = if is_stacked {
            (
                Bounds { min: vec2(inner.min.x, inner.max.y - 32.0), ..inner },
                Bounds { max: vec2(inner.max.x, inner.min.y + 30.0), ..inner },
            )
        } else {
            (
                Bounds { max: vec2(inner.min.x + buttons, inner.max.y), ..inner },
                Bounds { min: inner.min + Vec2::X * buttons, ..inner },
            )
        };
        let side = if side_is_wide {
            Bounds {
                min: vec2(0.0, bar.min.y - (size.y * 0.22).clamp(150.0, 300.0).round()),
                max: vec2(size.x, bar.min.y),
            }
        } else {
            Bounds { min: vec2(width, 0.0), max: vec2(size.x, if bar_is_full { bar.min.y } else { size.y }) }
        };

        let corner = vec2(MARGIN, 12.0);
        let (header, caption) = if width < NARROW {
            let header = Bounds::new(corner, vec2(width - 2.0 * MARGIN, HEADER.y - 6.0));
            (header, Bounds::new(vec2(MARGIN, header.max.y + 4.0), vec2(header.size().x, CAPTION.y - 8.0)))
        } else {
            (Bounds::new(corner, HEADER), Bounds::new(vec2(width - MARGIN - CAPTION.x, MARGIN), CAPTION))
        };
        Self { header, caption, side, side_is_wide, bar, controls, chart }
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[test]
    fn no_two_panels_overlap_at_any_size() {
        let map = crate::map::handmade::hokkaido();
        for (width, height, panel_set) in
            itertools::iproduct!([640, 790, 1000, 1280, 2400], [640, 720, 1300], [PanelSet::Panels, PanelSet::Controls])
        {
            let layout = Layout::new(&map, vec2(width as f32, height as f32), panel_set);
            let Panels { header, caption, side, controls, chart, .. } = layout.panels.unwrap();
            for [one, other] in [header, caption, side, controls, chart].into_iter().array_combinations() {
                assert!(!one.grown(-0.5).meets(other.grown(-0.5)), "{width}×{height}: {one:?} and {other:?}");
            }
            assert!(layout.stage.size().min_element() > 300.0 && chart.size().x > 250.0, "{width}×{height}");
        }
    }
}
