//! A tactics board as shapes: ground, highlights and units.

use glam::{Vec2, vec2};

use super::{Camera, Shape, ShapeList, Style, Transform, theme};
use crate::game::Colour;
use crate::map::Bounds;
use crate::tactics::{FULL_HEALTH, State, Terrain, Tile, Unit};
use crate::teams::TeamId;

/// A tile's side at normal zoom, in points.
pub const TILE: f32 = 32.0;
/// Where a unit can move.
pub const MOVE_RANGE: Colour = Colour([0x20, 0xe8, 0xff, 0x70]);
/// Where an enemy can strike.
pub const THREAT: Colour = Colour([0xff, 0x30, 0x30, 0x58]);
const UNOWNED: Colour = Colour::hex(0x9aa1ab);
const SAND: Colour = Colour::hex(0xdccf9c);
const ROAD: Colour = Colour::hex(0xcdbb94);
const PLANKS: Colour = Colour::hex(0x9a7648);
const WATER: Colour = Colour::hex(0x5c9bd1);
const SPENT: Colour = Colour::hex(0x8c8c8c);
/// The colour of health that is ample, middling and low.
const HEALTH: [Colour; 3] = [Colour::hex(0x7be08a), theme::GOLD, Colour::hex(0xff6b5e)];

/// Draws one battle through one transform, which goes from tiles to points.
pub struct BoardPainter<'a, 's> {
    /// The list.
    pub list: &'a mut ShapeList<'s>,
    /// The battle.
    pub state: &'a State,
    /// The transform.
    pub transform: Transform,
    /// The part of the picture that shows the board.
    pub view: Bounds,
}

/// A tile's top left corner, in tiles.
pub fn corner(tile: Tile) -> Vec2 {
    vec2(tile.x.into(), tile.y.into())
}

/// The transform for a camera over a board, at so many pixels to the point. Tiles land on whole pixels.
pub fn transform(camera: Camera, stage: Bounds, scale: f32) -> Transform {
    let side = (TILE * camera.zoom * scale).floor().max(1.0) / scale;
    Transform { scale: side, offset: ((stage.centre() - camera.centre * side) * scale).round() / scale }
}

/// A team's colour.
pub fn colour(state: &State, team: TeamId) -> Colour {
    Colour::hex(state.board().forces[team.index()].colour)
}

/// The colour of a health bar.
pub fn health_colour(health: u32) -> Colour {
    HEALTH[usize::from(health <= 60) + usize::from(health <= 30)]
}

impl BoardPainter<'_, '_> {
    /// A part of a tile, given in fractions of it.
    fn part(&self, at: Vec2, min: [f32; 2], max: [f32; 2]) -> Bounds {
        self.transform.bounds(Bounds { min: at + Vec2::from(min), max: at + Vec2::from(max) })
    }

    fn square(&self, at: Vec2) -> Bounds {
        self.part(at, [0.0; 2], [1.0; 2])
    }

    /// The tiles in view.
    pub fn visible(&self) -> impl Iterator<Item = Tile> + use<> {
        let Bounds { min, max } = self.transform.inverse().bounds(self.view);
        let [first, last] =
            [min, max].map(|point| self.state.board().terrain.clamp(Tile::new(point.x as i16, point.y as i16)));
        itertools::iproduct!(first.y..=last.y, first.x..=last.x).map(|(y, x)| Tile::new(x, y))
    }

    /// A strip along one side of a tile, or an arm from its middle to that side.
    fn towards(&self, tile: Tile, other: Tile, [near, far]: [f32; 2], half_width: f32) -> Bounds {
        let middle = corner(tile) + 0.5;
        let way = corner(other) - corner(tile);
        self.transform.bounds(Bounds::around([
            middle + way * near - way.perp() * half_width,
            middle + way * far + way.perp() * half_width,
        ]))
    }

    /// Draws the terrain, with its coasts, roads, rivers and any real border.
    pub fn ground(&mut self) {
        let board = self.state.board();
        for tile in self.visible() {
            let terrain = board.terrain[tile];
            let beside = |kinds: &[Terrain]| {
                tile.neighbours()
                    .into_iter()
                    .filter(|&next| board.terrain.get(next).is_some_and(|other| kinds.contains(other)))
                    .collect::<Vec<_>>()
            };
            let is_at_sea =
                terrain == Terrain::SEA || terrain == Terrain::BRIDGE && !beside(&[Terrain::SEA]).is_empty();
            let base = match terrain {
                Terrain::FOREST | Terrain::MOUNTAIN => terrain,
                _ if is_at_sea => Terrain::SEA,
                _ => Terrain::PLAIN,
            };
            self.art(base.name(), corner(tile), UNOWNED, Colour::WHITE);
            let shores = tile.neighbours().into_iter().filter(|&next| {
                is_at_sea
                    && board.terrain.get(next).is_some_and(|other| ![Terrain::SEA, Terrain::BRIDGE].contains(other))
            });
            for next in shores {
                self.list.fill(self.towards(tile, next, [0.4, 0.5], 0.5), 0.0, SAND);
            }
            if terrain == Terrain::RIVER || terrain == Terrain::BRIDGE && !is_at_sea {
                let banks = tile
                    .neighbours()
                    .into_iter()
                    .filter(|&next| terrain == Terrain::RIVER && !board.terrain.contains(next));
                let flows = if terrain == Terrain::RIVER {
                    &[Terrain::RIVER, Terrain::BRIDGE, Terrain::SEA][..]
                } else {
                    &[Terrain::RIVER]
                };
                self.ribbon(tile, beside(flows).into_iter().chain(banks), 0.3, WATER);
            }
            if terrain == Terrain::ROAD || terrain == Terrain::BRIDGE {
                let ways =
                    beside(&[Terrain::ROAD, Terrain::BRIDGE, Terrain::CITY, Terrain::HEADQUARTERS, Terrain::PORT]);
                self.ribbon(tile, ways.into_iter(), 0.2, if terrain == Terrain::ROAD { ROAD } else { PLANKS });
            }
            if terrain.is_property() {
                self.art(
                    terrain.name(),
                    corner(tile),
                    self.state.owner(tile).map_or(UNOWNED, |team| colour(self.state, team)),
                    Colour::WHITE,
                );
            }
            self.homeland(tile);
        }
        self.rule();
    }

    fn ribbon(&mut self, tile: Tile, ways: impl Iterator<Item = Tile>, half_width: f32, colour: Colour) {
        self.list.disc(self.square(corner(tile)).centre(), half_width * self.transform.scale, colour);
        for next in ways {
            self.list.fill(self.towards(tile, next, [0.0, 0.5], half_width), 0.0, colour);
        }
    }

    /// Lines each side's own land with its colour, and dims everyone else's.
    fn homeland(&mut self, tile: Tile) {
        let board = self.state.board();
        let Some(homeland) = &board.homeland else { return };
        match homeland[tile] {
            Some(team) => {
                let edges = tile
                    .neighbours()
                    .into_iter()
                    .filter(|&next| homeland.get(next).is_some_and(|&other| other != Some(team)));
                for next in edges {
                    self.list.fill(self.towards(tile, next, [0.42, 0.5], 0.5), 0.0, colour(self.state, team));
                }
            }
            None if board.terrain[tile] != Terrain::SEA => self.wash(tile, theme::SEA.faded(0.4)),
            None => {}
        }
    }

    /// Draws the faint lines between tiles.
    fn rule(&mut self) {
        let [width, height] = self.state.board().terrain.size();
        let whole = self.transform.bounds(Bounds::new(Vec2::ZERO, corner(Tile::new(width, height))));
        for (axis, count) in [width, height].into_iter().enumerate() {
            for at in (1..count)
                .map(|line| whole.min[axis] + f32::from(line) * self.transform.scale)
                .filter(|at| (self.view.min[axis]..self.view.max[axis]).contains(at))
            {
                let mut line = Bounds { min: whole.min.max(self.view.min), max: whole.max.min(self.view.max) };
                (line.min[axis], line.max[axis]) = (at, at + 0.8);
                self.list.fill(line, 0.0, theme::LINE.faded(0.16));
            }
        }
    }

    fn art(&mut self, name: &'static str, at: Vec2, team: Colour, tint: Colour) {
        self.list.shapes.push(Shape::Art { name, bounds: self.square(at), team, tint, is_mirrored: false });
    }

    /// Lays a translucent colour over a tile.
    pub fn wash(&mut self, tile: Tile, colour: Colour) {
        let square = self.square(corner(tile));
        if square.meets(self.view) {
            self.list.fill(square, 0.0, colour);
        }
    }

    /// Puts corner brackets around a tile.
    pub fn brackets(&mut self, tile: Tile, colour: Colour) {
        let square = self.square(corner(tile));
        let length = self.transform.scale * 0.3;
        let width = (self.transform.scale * 0.09).max(2.0);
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

    /// Draws a unit with its corner at `at`, in tiles.
    pub fn unit(&mut self, unit: &Unit, at: Vec2, opacity: f32) {
        if !self.square(at).meets(self.view) {
            return;
        }
        let tint = if unit.is_spent { SPENT } else { Colour::WHITE };
        self.list.disc(
            self.square(at).centre(),
            self.transform.scale * 0.46,
            if unit.is_spent { theme::LINE.faded(0.25 * opacity) } else { theme::TEXT.faded(0.4 * opacity) },
        );
        self.art(unit.kind.name(), at, colour(self.state, unit.team), tint.faded(opacity));
        if unit.health < FULL_HEALTH {
            let bar = self.part(at, [0.12, 0.86], [0.88, 0.95]);
            self.list.fill(bar.grown(1.0), 0.0, theme::LINE);
            self.list.fill(
                Bounds::new(bar.min, bar.size() * vec2(unit.health as f32 / FULL_HEALTH as f32, 1.0)),
                0.0,
                health_colour(unit.health),
            );
        }
        if unit.siege > 0 {
            self.list.text(
                "★",
                self.transform.apply(at + 0.2),
                Style::new(self.transform.scale * 0.4).colour(theme::GOLD).halo().centred(),
            );
        }
    }
}
