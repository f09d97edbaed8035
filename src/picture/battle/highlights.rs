//! What is marked on a board for the person who commands: ranges, targets, paths and forecasts.

use glam::{Vec2, vec2};

use super::board::{BoardPainter, corner};
use crate::game::Colour;
use crate::map::Bounds;
use crate::picture::{Style, theme};
use crate::tactics::Tile;

/// Where a unit can move.
pub const MOVE_RANGE: Colour = Colour([0x20, 0xe8, 0xff, 0x70]);
/// Where an enemy can strike.
pub const THREAT: Colour = Colour([0xff, 0x30, 0x30, 0x58]);

impl BoardPainter<'_, '_> {
    /// Puts corner brackets around a tile.
    pub fn brackets(&mut self, tile: Tile, colour: Colour) {
        let square = self.square(corner(tile));
        let length = self.transform.scale * 0.22;
        let width = (self.transform.scale * 0.05).clamp(2.0, 4.0);
        for ((margin, colour), x, y) in
            itertools::iproduct!([(1.0, theme::LINE), (0.0, colour)], [1.0, -1.0], [1.0, -1.0])
        {
            let inwards = vec2(x, y);
            let start = square.centre() - inwards * square.size() / 2.0;
            for arm in [vec2(length, width), vec2(width, length)] {
                self.list.fill(Bounds::around([start, start + arm * inwards]).grown(margin), 0.0, colour);
            }
        }
    }

    /// Draws the way that a unit would go.
    pub fn path(&mut self, path: &[Tile]) {
        for (half_width, colour) in [(0.11, theme::LINE), (0.07, theme::TEXT)] {
            for step in path.windows(2) {
                self.list.fill(
                    self.towards(step[0], step[1], [-half_width, 1.0 + half_width], half_width),
                    0.0,
                    colour,
                );
            }
            if let Some(&end) = path.iter().skip(1).next_back() {
                self.list.disc(self.square(corner(end)).centre(), (half_width + 0.11) * self.transform.scale, colour);
            }
        }
    }

    /// Puts some lines in a box above a tile, or below it if that is asked or there is no room.
    pub fn label(&mut self, tile: Tile, is_below: bool, lines: &[(String, Colour)]) {
        const LINE: f32 = 18.0;
        let (square, style) = (self.square(corner(tile)), Style::new(14.0).bold().centred());
        let width = lines.iter().map(|(text, _)| self.list.measure(text, style)).fold(0.0, f32::max);
        let size = vec2(width + 16.0, LINE * lines.len() as f32 + 8.0);
        let [above, below] = [square.min.y - size.y - 3.0, square.max.y + 3.0];
        let is_below = above < self.view.min.y || is_below && below + size.y < self.view.max.y;
        let left = (square.centre().x - size.x / 2.0).min(self.view.max.x - size.x).max(self.view.min.x);
        let bounds = Bounds::new(vec2(left, if is_below { below } else { above }), size);
        self.list.fill(bounds, 6.0, theme::LINE.faded(0.92));
        for (place, (text, colour)) in lines.iter().enumerate() {
            let at = Vec2::new(bounds.centre().x, bounds.min.y + 4.0 + LINE * (place as f32 + 0.5));
            self.list.text(text, at, style.colour(*colour));
        }
    }
}
