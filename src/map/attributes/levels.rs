//! A layer that stacks parents and their children, such as provinces and districts. Only one level can play.

use std::cmp::Reverse;

use itertools::Itertools;
use rayon::prelude::*;

use super::overlaps::{Overlaps, count_stacked};
use crate::map::Note;
use crate::map::cells::mentions;
use crate::map::geometry::Shape;
use crate::map::table::{Column, Table, even_sample};

/// How many records are tried to see whether a layer is stacked at all, and how many of each level afterwards.
const SAMPLES: usize = 24;
/// The most levels in a layer.
const MOST_LEVELS: usize = 12;
/// Children make a level of their own if they cover this much of their parents.
const COVER: f64 = 0.8;
/// A finer level is passed over if it has less than this share of the next one's land.
const WHOLE: f64 = 0.6;
const LEVEL_WORDS: &[&str] = &["level", "levl", "lvl", "niveau", "nivel", "ebene", "rank", "type", "year", "階層"];

/// The levels of a stacked layer.
pub struct Levels {
    /// The index of the column that tells them apart.
    column: usize,
    /// The finest first.
    levels: Vec<Level>,
}

struct Level {
    value: String,
    rows: Vec<usize>,
    area: f64,
    /// The values of the levels that lie over or under it.
    stacked_with: Vec<String>,
}

impl Levels {
    /// Finds the levels, if the layer has any. Where no column tells them apart, one is added.
    pub fn find(table: &mut Table, shapes: &[Shape]) -> Option<Self> {
        let rows = (0..shapes.len()).filter(|&row| !shapes[row].is_empty()).collect_vec();
        let tried = even_sample(&rows, SAMPLES).copied().collect_vec();
        if count_stacked(shapes, &tried) * 3 <= tried.len() {
            return None;
        }
        let overlaps = Overlaps::new(shapes);
        let in_column =
            |table: &Table, column: usize| Self::in_column(&table.columns[column], column, &rows, &overlaps);
        let rank = |levels: &Self| (!mentions(&table.columns[levels.column].name, LEVEL_WORDS), levels.levels.len());
        let found = (0..table.columns.len()).filter_map(|column| in_column(table, column)).min_by_key(rank);
        found.or_else(|| {
            table.columns.push(nesting(table, &rows, &overlaps)?);
            let found = in_column(table, table.columns.len() - 1);
            table.columns.pop_if(|_| found.is_none());
            found
        })
    }

    /// The levels that a column gives, if records with one value in it do not lie on each other.
    fn in_column(column: &Column, index: usize, rows: &[usize], overlaps: &Overlaps) -> Option<Self> {
        let values = rows.iter().map(|&row| column.cell(row)).unique().take(MOST_LEVELS + 1).collect_vec();
        if !(2..=MOST_LEVELS.min(rows.len() - 1)).contains(&values.len()) || values.contains(&"") {
            return None;
        }
        let mut levels = values
            .iter()
            .map(|&value| {
                let rows = rows.iter().copied().filter(|&row| column.cell(row) == value).collect_vec();
                let area = rows.iter().map(|&row| overlaps.area(row)).sum();
                Level { value: value.into(), rows, area, stacked_with: Vec::new() }
            })
            .collect_vec();
        let mut is_covered = false;
        for own in 0..levels.len() {
            let stacks = even_sample(&levels[own].rows, SAMPLES).map(|&row| overlaps.over_and_under(row)).collect_vec();
            for other in 0..levels.len() {
                let in_other = |row: &&usize| column.cell(**row) == values[other];
                if stacks.iter().filter(|stack| stack.iter().any(|row| in_other(&row))).count() * 2 < stacks.len() {
                    continue;
                } else if own == other {
                    return None;
                }
                let parents: f64 =
                    stacks.iter().flatten().filter(in_other).unique().map(|&row| overlaps.area(row)).sum();
                is_covered |= levels[own].rows.len() >= levels[other].rows.len() && levels[own].area >= COVER * parents;
                levels[own].stacked_with.push(values[other].into());
                levels[other].stacked_with.push(values[own].into());
            }
        }
        // Of levels with as many records, the one with the higher number is the finer or the later.
        levels.sort_by_cached_key(|level| Reverse((level.rows.len(), level.value.len(), level.value.clone())));
        // One record over all the others, such as a city over its districts, is no level unless the heading says so.
        let is_one_city =
            levels.iter().filter(|level| level.rows.len() > 1).count() < 2 && !mentions(&column.name, LEVEL_WORDS);
        (is_covered && !is_one_city).then_some(Self { column: index, levels })
    }

    /// Chooses among the levels that the user's filters have `kept`: the finest whole one, and any others that
    /// do not lie on it. Returns whether a row is on those levels, and a note if a level was left out.
    pub fn choose<'a>(&'a self, table: &'a Table, kept: &[usize]) -> (impl Fn(usize) -> bool + use<'a>, Option<Note>) {
        let column = &table.columns[self.column];
        let present = kept.iter().map(|&row| column.cell(row)).unique().collect_vec();
        let offered = self.levels.iter().filter(|level| present.contains(&&*level.value)).collect_vec();
        let is_whole = |&index: &usize| {
            let next = offered[index + 1..].iter().find(|next| next.stacked_with.contains(&offered[index].value));
            next.is_none_or(|next| offered[index].area >= WHOLE * next.area)
        };
        let first = (0..offered.len()).find(is_whole).unwrap_or(0);
        let (mut played, mut others) = (Vec::<String>::new(), Vec::new());
        for level in offered[first..].iter().chain(&offered[..first]) {
            let lies_on_one = level.stacked_with.iter().any(|value| played.contains(value));
            if lies_on_one { &mut others } else { &mut played }.push(level.value.clone());
        }
        let note =
            (!others.is_empty()).then(|| Note::Levels { column: column.name.clone(), played: played.clone(), others });
        (move |row| played.iter().any(|value| value == column.cell(row)), note)
    }
}

/// A column that numbers the levels from the top. A record with nothing inside it is on the last.
fn nesting(table: &Table, rows: &[usize], overlaps: &Overlaps) -> Option<Column> {
    // Of two copies of a shape, the earlier is the parent.
    let size = |row: usize| ((overlaps.area(row) as f32).to_bits(), Reverse(row));
    let parent = |&row: &usize| {
        let larger = overlaps.over_and_under(row).into_iter().filter(|&other| size(other) > size(row));
        larger.min_by_key(|&other| size(other))
    };
    let parents: Vec<Option<usize>> = rows.par_iter().map(parent).collect();
    let mut heights = vec![0; table.rows];
    for (&row, parent) in rows.iter().zip(&parents).sorted_by_cached_key(|&(&row, _)| size(row)) {
        if let Some(parent) = *parent {
            heights[parent] = heights[parent].max(heights[row] + 1);
        }
    }
    // One city among its districts is no level: it is left out as covered.
    let top = *heights.iter().max().filter(|_| parents.iter().flatten().unique().nth(1).is_some())?;
    let mut column = Column::new(["level", "nesting_level"].into_iter().find(|name| table.column(name).is_err())?);
    for height in heights {
        column.push(&(top - height + 1_usize).to_string());
    }
    Some(column)
}
