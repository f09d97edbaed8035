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

/// How many tiles are less than so many steps from one.
const fn nearer_than(steps: u16) -> usize {
    if steps == 0 { 0 } else { 2 * steps as usize * (steps as usize - 1) + 1 }
}

/// The offset of each tile that is up to 8 steps from another, nearest first. Each pass of the loop takes one tile of a
/// ring's upper right edge, and turns it to all four edges.
static OFFSETS: [[i16; 2]; nearer_than(9)] = {
    let mut offsets = [[0; 2]; nearer_than(9)];
    let (mut place, mut steps, mut x) = (1, 1, 0);
    while place < offsets.len() {
        let y = x - steps;
        [offsets[place], offsets[place + 1], offsets[place + 2], offsets[place + 3]] =
            [[x, y], [-y, x], [-x, -y], [y, -x]];
        (place, steps, x) = if y == -1 { (place + 4, steps + 1, 0) } else { (place + 4, steps, x + 1) };
    }
    offsets
};

impl Tile {
    /// A tile.
    pub fn new(x: i16, y: i16) -> Self {
        Self { x, y }
    }

    /// The tile so far across and down from this one.
    #[inline]
    pub fn offset(self, x: i16, y: i16) -> Self {
        Self { x: self.x + x, y: self.y + y }
    }

    /// The tiles above, to the right, below and to the left, on the board or not.
    #[inline]
    pub fn neighbours(self) -> [Self; 4] {
        [self.offset(0, -1), self.offset(1, 0), self.offset(0, 1), self.offset(-1, 0)]
    }

    /// The steps to another tile.
    #[inline]
    pub fn distance(self, other: Self) -> u16 {
        self.x.abs_diff(other.x) + self.y.abs_diff(other.y)
    }

    /// The tiles from `near` to `far` steps away, nearest first, on the board or not.
    ///
    /// # Panics
    ///
    /// If `far` is more than 8.
    #[inline]
    pub fn ring(self, [near, far]: [u16; 2]) -> impl Iterator<Item = Self> + Clone {
        OFFSETS[nearer_than(near)..nearer_than(far + 1)].iter().map(move |&[x, y]| self.offset(x, y))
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

    /// A grid with one value throughout.
    pub fn filled([width, height]: [i16; 2], value: T) -> Self
    where
        T: Clone,
    {
        Self { width, height, cells: vec![value; width as usize * height as usize] }
    }

    /// A grid of the same size, with one value throughout.
    pub fn like<U: Clone>(&self, value: U) -> Grid<U> {
        Grid::filled(self.size(), value)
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
        tile.x.cast_unsigned() < self.width.cast_unsigned() && tile.y.cast_unsigned() < self.height.cast_unsigned()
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

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[test]
    fn a_ring_has_each_tile_at_its_distances_once() {
        let middle = Tile::new(8, 8);
        for range @ [near, far] in [[0, 0], [1, 1], [2, 3], [0, 8]] {
            let within = tiles(17, 17).filter(|tile| (near..=far).contains(&tile.distance(middle)));
            assert_eq!(middle.ring(range).sorted().collect_vec(), within.sorted().collect_vec());
        }
    }

    #[test]
    fn a_line_keeps_as_straight_as_steps_allow() {
        let line = Tile::new(0, 0).line_to(Tile::new(4, 2)).map(|tile| [tile.x, tile.y]).collect_vec();
        assert_eq!(line, [[0, 0], [1, 0], [1, 1], [2, 1], [3, 1], [3, 2], [4, 2]]);
    }
}
