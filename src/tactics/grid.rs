//! Tiles, and a value for each.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

/// A square of the board, counted from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Tile {
    /// Its column.
    pub x: i16,
    /// Its row.
    pub y: i16,
}

impl Tile {
    /// A tile.
    pub fn new(x: i16, y: i16) -> Self {
        Self { x, y }
    }

    /// The tile so far across and down from this one.
    pub fn offset(self, x: i16, y: i16) -> Self {
        Self { x: self.x + x, y: self.y + y }
    }

    /// The tiles above, to the right, below and to the left, on the board or not.
    pub fn neighbours(self) -> [Self; 4] {
        [(0, -1), (1, 0), (0, 1), (-1, 0)].map(|(x, y)| self.offset(x, y))
    }

    /// The steps to another tile.
    pub fn distance(self, other: Self) -> u16 {
        self.x.abs_diff(other.x) + self.y.abs_diff(other.y)
    }

    /// The tiles from `near` to `far` steps away, on the board or not.
    pub fn ring(self, [near, far]: [u16; 2]) -> impl Iterator<Item = Self> {
        let far = far as i16;
        let within = (-far..=far).flat_map(move |y| (y.abs() - far..=far - y.abs()).map(move |x| self.offset(x, y)));
        within.filter(move |&tile| self.distance(tile) >= near)
    }

    /// An unbroken line of tiles to another, both ends included.
    pub fn line_to(self, end: Self) -> impl Iterator<Item = Self> {
        let drift = move |tile: &Self| {
            let [(x, y), (across, down)] = [*tile, end].map(|to| (i32::from(to.x - self.x), i32::from(to.y - self.y)));
            (x * down - y * across).abs()
        };
        let step = move |tile: &Self| {
            tile.neighbours().into_iter().filter(|next| next.distance(end) < tile.distance(end)).min_by_key(drift)
        };
        std::iter::successors(Some(self), step)
    }
}

/// A value for each tile of a rectangle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    width: i16,
    height: i16,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid with each value made from its tile.
    pub fn new(width: i16, height: i16, value: impl FnMut(Tile) -> T) -> Self {
        Self { width, height, cells: tiles(width, height).map(value).collect() }
    }

    /// A grid of the same size, with one value throughout.
    pub fn like<U: Clone>(&self, value: U) -> Grid<U> {
        Grid { width: self.width, height: self.height, cells: vec![value; self.cells.len()] }
    }

    /// Its columns and rows.
    pub fn size(&self) -> [i16; 2] {
        [self.width, self.height]
    }

    /// Every tile, row by row.
    pub fn tiles(&self) -> impl Iterator<Item = Tile> + Clone + use<T> {
        tiles(self.width, self.height)
    }

    /// Whether a tile is on it.
    #[inline]
    pub fn contains(&self, tile: Tile) -> bool {
        (0..self.width).contains(&tile.x) && (0..self.height).contains(&tile.y)
    }

    /// A tile's value, if it is on the grid.
    #[inline]
    pub fn get(&self, tile: Tile) -> Option<&T> {
        self.contains(tile).then(|| &self[tile])
    }

    /// The tile on the grid that is nearest to one.
    pub fn clamp(&self, tile: Tile) -> Tile {
        Tile::new(tile.x.clamp(0, self.width - 1), tile.y.clamp(0, self.height - 1))
    }

    #[inline]
    fn cell_index(&self, tile: Tile) -> usize {
        tile.y as usize * self.width as usize + tile.x as usize
    }
}

fn tiles(width: i16, height: i16) -> impl Iterator<Item = Tile> + Clone {
    (0..height).flat_map(move |y| (0..width).map(move |x| Tile::new(x, y)))
}

impl<T> Index<Tile> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, tile: Tile) -> &T {
        &self.cells[self.cell_index(tile)]
    }
}

impl<T> IndexMut<Tile> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, tile: Tile) -> &mut T {
        let index = self.cell_index(tile);
        &mut self.cells[index]
    }
}
