//! Where each part of the campaign screen goes, at any size and shape.

use glam::{Vec2, vec2};

use super::{Camera, Transform};
use crate::map::{Bounds, Map, Ring};

/// The space around things, in points.
pub const MARGIN: f32 = 16.0;
const CAPTION: Vec2 = vec2(560.0, 88.0);
/// The opening and the closing card are taller by this much, except in a short.
pub const TALLER: f32 = 34.0;
const HEADER: Vec2 = vec2(330.0, 58.0);
/// The width that the window's buttons need.
const CONTROLS: f32 = 452.0;
const MINIMAP: Vec2 = vec2(150.0, 128.0);
/// The room under the caption for the data's credit.
const CREDIT: f32 = 21.0;
/// The height of the chart where it is in the side panel.
const CHART: f32 = 56.0;
/// An export that is less wide than this for its height is laid out as a short, and one that is less than this as a portrait.
const SHORT: f32 = 1.25;
const PORTRAIT: f32 = 0.72;
/// Phone apps put their own controls over these shares of a portrait's top, right and bottom.
const COVERED: [f32; 3] = [0.065, 0.11, 0.155];
const BAR: f32 = 60.0;
const ROW: f32 = 42.0;
/// Below this width, the chart goes under the buttons.
const NARROW: f32 = 740.0;

/// What surrounds the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PanelSet {
    /// Nothing.
    None,
    /// A title, a caption, standings, the story so far and a chart.
    Panels,
    /// Those, and room for the window's buttons.
    Controls,
}

/// Where the standings are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrangement {
    /// Beside the map, above the story so far.
    Beside,
    /// Below the map, next to the story so far.
    Below,
    /// On a card over the map, as bars, under a question and a count.
    Short,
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
    /// Where that is.
    pub arrangement: Arrangement,
    /// The whole map in small.
    pub minimap: Bounds,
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
    /// The bottom right corner of the data's credit.
    pub credit: Vec2,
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
        let above = if panels.arrangement == Arrangement::Short { MARGIN } else { TALLER };
        let below = |top: f32| {
            let stage = Bounds { min: vec2(MARGIN, top), max: vec2(sea.max.x - MARGIN, panels.caption.min.y - above) };
            Self { panels: Some(panels), ..Self::staged(map, size, sea, stage) }
        };
        // The map reaches up beside the title if it has only sea there.
        let is_clear = |layout: &Self| {
            let title = layout.transform(Camera::over(map.frame())).inverse().bounds(panels.header.grown(6.0));
            let is_under =
                |ring: &Ring| ring.bounds.meets(title) && ring.points.iter().any(|&point| title.contains(point));
            !map.rings().iter().any(is_under) && map.region_at(title.centre()).is_none()
        };
        let under = below(panels.header.max.y + 8.0);
        let may_rise = panels.arrangement != Arrangement::Short && below(MARGIN).usual_scale > under.usual_scale;
        Some(below(MARGIN)).filter(|layout| may_rise && is_clear(layout)).unwrap_or(under)
    }

    /// A bare map, fitted into a stage.
    pub fn staged(map: &Map, size: Vec2, sea: Bounds, stage: Bounds) -> Self {
        let usual_scale = (stage.size().max(Vec2::ONE) / map.frame().size()).min_element();
        Self { size, sea, stage, panels: None, credit: sea.max, usual_scale }
    }

    /// From map units to points.
    pub fn transform(&self, camera: Camera) -> Transform {
        camera.transform(self.stage, self.usual_scale)
    }
}

impl Panels {
    /// The part of the picture that the panels leave for a map or a board.
    pub fn sea(&self) -> Bounds {
        let corner = match self.arrangement {
            Arrangement::Beside => vec2(self.side.min.x, self.bar.min.y),
            Arrangement::Below => vec2(self.side.max.x, self.side.min.y),
            Arrangement::Short => self.bar.max,
        };
        Bounds::new(Vec2::ZERO, corner)
    }

    /// The part of the side panel that a player's orders take. The standings have the rest.
    pub fn orders(&self) -> Bounds {
        let corner = match self.arrangement {
            Arrangement::Below => vec2(self.side.centre().x, self.side.min.y),
            _ => self.side.min + Vec2::Y * (self.side.size().y * 0.27).clamp(132.0, 260.0).round(),
        };
        Bounds { min: corner, ..self.side }
    }

    /// What always lies over the map.
    pub fn over_the_map(&self) -> [Bounds; 2] {
        match self.arrangement {
            Arrangement::Short => [
                Bounds::new(Vec2::ZERO, self.bar.max.with_y(self.header.max.y)),
                self.caption.union(self.side).grown(8.0),
            ],
            _ => [self.header, self.caption],
        }
    }

    /// A question at the top, and a card at the bottom with the caption and the chances.
    fn of_short(size: Vec2) -> Self {
        let is_portrait = size.x < size.y * PORTRAIT;
        let [top, right, bottom] = if is_portrait { COVERED } else { [0.012, 0.028, 0.035] };
        let header =
            Bounds::new(vec2(32.0, size.y * top), vec2(size.x - 64.0, if is_portrait { 124.0 } else { 100.0 }));
        let corner = size * (1.0 - vec2(right, bottom)) - 8.0;
        let card = Bounds { min: vec2(32.0, corner.y - if is_portrait { 232.0 } else { 130.0 }), max: corner };
        let (caption, side) = if is_portrait {
            card.split_at_y(card.min.y + 102.0)
        } else {
            let middle = card.min.x + card.size().x * 0.62;
            (Bounds { max: card.max.with_x(middle), ..card }, Bounds { min: card.min.with_x(middle), ..card })
        };
        let minimap = Bounds::new(vec2(24.0, header.max.y + MARGIN), MINIMAP * 0.9);
        let nowhere = Bounds::new(size, Vec2::ZERO);
        Self {
            header,
            caption,
            side,
            arrangement: Arrangement::Short,
            minimap,
            bar: nowhere,
            controls: nowhere,
            chart: nowhere,
        }
    }

    /// The panels of a picture of some size.
    pub fn new(size: Vec2, panel_set: PanelSet) -> Self {
        if panel_set == PanelSet::Panels && size.x < size.y * SHORT {
            return Self::of_short(size);
        }
        let side_is_wide = size.y > size.x * 1.2;
        let side_width = (size.x * 0.235).clamp(212.0, 320.0).round();
        let width = if side_is_wide { size.x } else { size.x - side_width };
        let buttons = if panel_set == PanelSet::Controls { CONTROLS } else { 0.0 };
        let is_stacked = buttons > 0.0 && size.x < NARROW + 60.0;
        let bar_is_full = side_is_wide || buttons > 0.0 && width < NARROW + 60.0;

        let bar = Bounds {
            min: vec2(
                0.0,
                size.y
                    - if is_stacked {
                        ROW * 2.0
                    } else if buttons > 0.0 {
                        BAR
                    } else {
                        0.0
                    },
            ),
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

        // With no buttons there is no bar, and the chart is at the foot of the side panel.
        let foot = side.grown(-MARGIN);
        let chart = if buttons > 0.0 { chart } else { foot.split_at_y(foot.max.y - CHART).1 };

        let minimap = MINIMAP * if width < NARROW { 0.7 } else { 1.0 };
        let minimap = Bounds::new(vec2(width - MARGIN / 2.0 - minimap.x, MARGIN / 2.0), minimap);
        let header = Bounds::new(vec2(MARGIN, 12.0), HEADER.with_x(HEADER.x.min(minimap.min.x - 2.0 * MARGIN)));
        let bottom = if side_is_wide { side.min.y } else { bar.min.y } - CREDIT;
        let caption =
            Bounds::centred(vec2(width / 2.0, bottom - CAPTION.y / 2.0), CAPTION.with_x(CAPTION.x.min(width - MARGIN)));
        let arrangement = if side_is_wide { Arrangement::Below } else { Arrangement::Beside };
        Self { header, caption, side, arrangement, minimap, bar, controls, chart }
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
            let Panels { header, caption, side, minimap, controls, chart, .. } = layout.panels.unwrap();
            let bar = [controls, chart].into_iter().filter(|_| panel_set == PanelSet::Controls);
            for [one, other] in [header, caption, side, minimap].into_iter().chain(bar).array_combinations() {
                assert!(!one.grown(-0.5).meets(other.grown(-0.5)), "{width}×{height}: {one:?} and {other:?}");
            }
            assert!(
                layout.stage.size().min_element() > 300.0 && (panel_set == PanelSet::Panels || chart.size().x > 250.0),
                "{width}×{height}"
            );
        }
    }
}
