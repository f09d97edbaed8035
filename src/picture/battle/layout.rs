//! Where the board and its panels go. The board has all the room that they leave.

use glam::{Vec2, vec2};

use crate::map::Bounds;
use crate::picture::MARGIN;

const HEADER: f32 = 48.0;
/// The panel's width beside the board, and its height below.
const PANEL: Vec2 = vec2(250.0, 128.0);
/// The height of a row of buttons, the width of those for playback, and the least width at which one row holds all.
const ROW: f32 = 42.0;
const CONTROLS: f32 = 340.0;
const ONE_ROW: f32 = 800.0;

/// The parts of a battle's picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BattleLayout {
    /// The title, the round and the armies.
    pub header: Bounds,
    /// The board.
    pub stage: Bounds,
    /// The card, the hint and the log.
    pub panel: Bounds,
    /// The strip of buttons along the bottom.
    pub bar: Bounds,
    /// Its part for playback.
    pub controls: Bounds,
    /// Its part for a person's orders.
    pub orders: Bounds,
}

impl BattleLayout {
    /// A board with nothing around it.
    pub fn bare(size: Vec2) -> Self {
        let nowhere = Bounds::new(size, Vec2::ZERO);
        let stage = Bounds::new(Vec2::ZERO, size);
        Self { header: nowhere, stage, panel: nowhere, bar: nowhere, controls: nowhere, orders: nowhere }
    }

    /// The panel goes beside a board of so many tiles or below it, whichever leaves those larger.
    pub fn new(size: Vec2, tiles: [i16; 2], has_buttons: bool) -> Self {
        let rows = if !has_buttons {
            0.0
        } else if size.x < ONE_ROW {
            2.0
        } else {
            1.0
        };
        let (header, rest) = Bounds::new(Vec2::ZERO, size).split_at_y(HEADER);
        let (middle, bar) = rest.split_at_y(size.y - ROW * rows);
        let edge = middle.max - PANEL;
        let beside =
            (Bounds { max: middle.max.with_x(edge.x), ..middle }, Bounds { min: middle.min.with_x(edge.x), ..middle });
        let below = middle.split_at_y(edge.y);
        let tile = |(stage, _): (Bounds, Bounds)| (stage.size() / Vec2::from(tiles.map(f32::from))).min_element();
        let (stage, panel) = if tile(below) > tile(beside) * 1.1 { below } else { beside };

        let inner = Bounds { min: bar.min + Vec2::X * MARGIN, max: bar.max - Vec2::X * MARGIN };
        let (orders, controls) = if rows > 1.0 {
            inner.split_at_y(inner.centre().y)
        } else {
            let split = inner.min.x + CONTROLS;
            (Bounds { min: inner.min.with_x(split), ..inner }, Bounds { max: inner.max.with_x(split), ..inner })
        };
        Self { header, stage, panel, bar, controls, orders }
    }

    /// Whether the panel is beside the board.
    pub fn is_beside(&self) -> bool {
        self.panel.min.x > 0.0
    }
}
