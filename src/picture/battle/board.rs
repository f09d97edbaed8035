//! A board's ground as shapes, with its fog and the names of its places.

use glam::{Vec2, vec2};

use crate::game::Colour;
use crate::language::Language;
use crate::map::Bounds;
use crate::picture::{Camera, Motion, Shape, ShapeList, Style, Transform, theme};
use crate::tactics::{Sight, State, Terrain, Tile, Unit};
use crate::teams::TeamId;

/// A tile's side at normal zoom, in points.
pub const TILE: f32 = 32.0;
const UNOWNED: Colour = Colour::hex(0x9aa1ab);
const LOT: Colour = Colour::hex(0xc9c7b8);
const SAND: Colour = Colour::hex(0xdccf9c);
const ROAD: Colour = Colour::hex(0xcdbb94);
const PLANKS: Colour = Colour::hex(0x9a7648);
const WATER: Colour = Colour::hex(0x5c9bd1);
/// What lies over a tile that is not seen, and the tint of the ground that goes on beyond the board.
const FOG: Colour = Colour([0x10, 0x18, 0x30, 0x88]);
const BEYOND: Colour = Colour::hex(0x59606e);

/// Draws one battle through one transform, which goes from tiles to points.
pub struct BoardPainter<'a, 's> {
    /// Where the shapes go.
    pub list: &'a mut ShapeList<'s>,
    /// The battle.
    pub state: &'a State,
    /// What is seen, unless everything is.
    pub sight: Option<Sight>,
    /// From tiles to points.
    pub transform: Transform,
    /// The part of the picture that shows the board.
    pub view: Bounds,
    /// The language of names.
    pub language: Language,
    /// If it is reduced, units still walk and shells still fly, but nothing shakes or flashes.
    pub motion: Motion,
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

impl BoardPainter<'_, '_> {
    /// A part of a tile, given in fractions of it.
    pub(super) fn part(&self, at: Vec2, min: [f32; 2], max: [f32; 2]) -> Bounds {
        self.transform.bounds(Bounds { min: at + Vec2::from(min), max: at + Vec2::from(max) })
    }

    pub(super) fn square(&self, at: Vec2) -> Bounds {
        self.part(at, [0.0; 2], [1.0; 2])
    }

    /// The tile that has most of a square whose corner is at a point.
    pub(super) fn tile_at(at: Vec2) -> Tile {
        Tile::new(at.x.round() as i16, at.y.round() as i16)
    }

    pub(super) fn sees(&self, unit: &Unit) -> bool {
        self.sight.as_ref().is_none_or(|sight| sight.sees(self.state, unit))
    }

    /// The tiles in view, on the board or not.
    fn visible(&self) -> impl Iterator<Item = Tile> + use<> {
        let Bounds { min, max } = self.transform.inverse().bounds(self.view);
        let [first, last] = [min, max].map(|point| Self::tile_at(point.floor()));
        itertools::iproduct!(first.y..=last.y, first.x..=last.x).map(|(y, x)| Tile::new(x, y))
    }

    /// A strip along one side of a tile, or an arm from its middle to that side.
    pub(super) fn towards(&self, tile: Tile, other: Tile, [near, far]: [f32; 2], half_width: f32) -> Bounds {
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
            let Some(&terrain) = board.terrain.get(tile) else {
                let is_sea = board.terrain[board.terrain.clamp(tile)] == Terrain::SEA;
                self.art(if is_sea { Terrain::SEA } else { Terrain::FOREST }.name(), corner(tile), UNOWNED, BEYOND);
                continue;
            };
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
                self.road_or_river(tile, beside(flows).into_iter().chain(banks), 0.3, WATER);
            }
            if terrain == Terrain::ROAD || terrain == Terrain::BRIDGE {
                let is_way = |other: &Terrain| other.is_property() || [Terrain::ROAD, Terrain::BRIDGE].contains(other);
                // A bridge over a river reaches both banks, whether or not a road comes to it.
                let is_over_a_river = terrain == Terrain::BRIDGE && !is_at_sea && !beside(&[Terrain::RIVER]).is_empty();
                let is_joined = |other: &Terrain| is_way(other) || is_over_a_river && *other != Terrain::RIVER;
                let ways = tile.neighbours().into_iter().filter(|&next| board.terrain.get(next).is_some_and(is_joined));
                self.road_or_river(tile, ways, 0.2, if terrain == Terrain::ROAD { ROAD } else { PLANKS });
            }
            if terrain.is_property() {
                let owner = self.state.owner(tile).map(|team| colour(self.state, team));
                let lot = self.part(corner(tile), [0.03; 2], [0.97; 2]);
                self.list.fill(
                    lot,
                    self.transform.scale * 0.12,
                    owner.map_or(LOT, |owner| owner.mix(Colour::WHITE, 0.55)),
                );
                self.art(terrain.name(), corner(tile), owner.unwrap_or(UNOWNED), Colour::WHITE);
            }
            if let Some(task) = board.destination.filter(|task| task.tile == tile) {
                self.art("flag", corner(tile), colour(self.state, task.team), Colour::WHITE);
            }
            self.homeland(tile);
            if self.sight.as_ref().is_some_and(|sight| !sight.sees_tile(self.state, tile)) {
                self.tint(tile, FOG);
            }
        }
        self.grid_lines();
    }

    /// Draws a road or a river from the middle of a tile to each neighbour that it joins.
    fn road_or_river(&mut self, tile: Tile, ways: impl Iterator<Item = Tile>, half_width: f32, colour: Colour) {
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
            None if board.terrain[tile] != Terrain::SEA => self.tint(tile, theme::SEA.faded(0.4)),
            None => {}
        }
    }

    /// Draws the faint lines between tiles.
    fn grid_lines(&mut self) {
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

    pub(super) fn art(&mut self, name: &'static str, at: Vec2, team: Colour, tint: Colour) {
        self.list.shapes.push(Shape::Art { name, bounds: self.square(at), team, tint, is_mirrored: false });
    }

    /// Lays a translucent colour over a tile.
    pub fn tint(&mut self, tile: Tile, colour: Colour) {
        let square = self.square(corner(tile));
        if square.meets(self.view) {
            self.list.fill(square, 0.0, colour);
        }
    }

    /// Draws the names of the places in view, each along the foot of its tile.
    pub(super) fn names(&mut self) {
        let board = self.state.board();
        let size = (self.transform.scale * 0.26).round().clamp(10.0, 14.0);
        for (&tile, name) in &board.places {
            let square = self.square(corner(tile));
            let is_region = board.homeland.is_some();
            let style = Style::new(if is_region { size * 1.6 } else { size }).bold().halo().centred();
            let half = vec2(self.list.measure(name.get(self.language), style) / 2.0 + 3.0, size * 0.7);
            let at = if is_region { square.centre() } else { square.centre().with_y(square.max.y + size * 0.35) };
            if self.view.contains(square.centre()) {
                self.list.text(name.get(self.language), at.min(self.view.max - half).max(self.view.min + half), style);
            }
        }
    }
}
