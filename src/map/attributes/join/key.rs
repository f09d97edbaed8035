//! Which column of a table identifies each row's region.
//!
//! It is the one that matches most regions. But ranks and row numbers match any map whose ids count
//! from one, so numbers are trusted only where the table's names and other codes do not contradict them.

use std::cmp::Reverse;

use foldhash::{HashMap, HashSet};
use itertools::Itertools;
use rayon::prelude::*;

use super::headers::Headers;
use super::region_index::{Key, RegionIndex};
use crate::language::fold;
use crate::map::attributes::columns;
use crate::map::cells::looks_like_words;
use crate::map::table::{Column, Table};

const RANK_WORDS: &[&str] = &["rank", "ranking", "rang", "platz", "puesto", "position", "pos", "순위"];
/// Whole headers that number the rows, once folded. `#` and no header at all fold to nothing.
const ROW_NUMBERS: &[&str] = &["", "no", "nr", "n", "row", "index", "sno", "slno", "srno", "lfdnr", "番号", "連番"];
/// Small numbers are a key only if the names agree with them this many times as often as they differ.
const AGREEMENT: usize = 20;

/// One way to join a table to the map.
pub struct Join {
    /// The index of the table's column.
    pub index: usize,
    pub key: Key,
    /// Rows in order, each with its region. There is at least one.
    pub matches: Vec<(usize, usize)>,
    regions: usize,
    /// Whether the cells that match are numbers that could count the rows or the regions.
    is_small: bool,
}

fn is_rank(header: &str) -> bool {
    let mut words = header.split(|c: char| !c.is_alphabetic());
    header.contains("順位") || words.any(|word| RANK_WORDS.iter().any(|rank| word.eq_ignore_ascii_case(rank)))
}

/// Whether a header is that of ranks or of row numbers.
pub fn is_numbering(header: &str) -> bool {
    is_rank(header) || ROW_NUMBERS.contains(&fold(header).as_str())
}

/// The best way to join a sheet, if any matches a region.
pub fn best(region_index: &RegionIndex, sheet: &Table) -> Option<Join> {
    let most = sheet.rows.max(region_index.regions()) as f64;
    let of_column =
        |index| region_index.matches(sheet, index).filter_map(move |way| Join::new(sheet, index, way, most));
    let mut joins: Vec<Join> = (0..sheet.columns.len()).into_par_iter().flat_map_iter(of_column).collect();
    joins.sort_by_key(Join::order);
    let is_accepted = |join: &Join| {
        let can_check =
            |other: &&Join| other.index != join.index && !other.is_small && (join.is_small || other.key == Key::Name);
        join.key == Key::Name && !join.is_small || join.is_plausible(region_index, sheet, joins.iter().find(can_check))
    };
    let index = joins.iter().position(is_accepted)?;
    Some(joins.swap_remove(index))
}

impl Join {
    fn new(sheet: &Table, index: usize, (key, matches): (Key, Vec<(usize, usize)>), most: f64) -> Option<Self> {
        let regions = matches.iter().map(|(_, region)| region).unique().count();
        let is_small =
            |cell: &str| cell.trim_end_matches('.').parse().is_ok_and(|number: f64| (0.0..=most).contains(&number));
        let is_small = matches.iter().all(|&(row, _)| is_small(sheet.columns[index].cell(row)));
        (regions > 0).then_some(Self { index, key, matches, regions, is_small })
    }

    /// Better joins come first.
    pub fn order(&self) -> (Reverse<usize>, bool, Key) {
        (Reverse(self.regions), self.is_small, self.key)
    }

    /// Whether a join by codes agrees with its header, and with `surer`, the best join by names or longer codes.
    fn is_plausible(&self, region_index: &RegionIndex, sheet: &Table, surer: Option<&Self>) -> bool {
        let header = Headers::above(sheet, self.index, self.matches[0].0).text(self.index);
        let is_as_in_map = fold(&header) == fold(region_index.column(self.key)) && !header.is_empty();
        if is_rank(&header) && !is_as_in_map {
            return false;
        }
        let (agreed, differed) = surer.map_or((0, 0), |surer| self.compare(surer));
        // A column that matches few regions may be of something else, such as each one's largest town.
        let is_outweighed = surer.is_none_or(|surer| surer.regions * 2 < self.regions);
        if !self.is_small {
            return is_outweighed || differed <= agreed;
        }
        let is_headed_as_id = is_as_in_map || !is_numbering(&header) && columns::is_headed_as_id(&Column::new(&header));
        if agreed > 0 || differed > 0 {
            return differed * AGREEMENT <= agreed || is_outweighed && is_headed_as_id && differed <= agreed;
        }
        // Nothing confirms the numbers. Beside names that match nothing, they must at least behave as ids do.
        let rows = self.matches.iter().map(|&(row, _)| row).collect_vec();
        let has_names = sheet.columns.iter().any(|column| column.share(&rows, looks_like_words) > 0.5);
        let is_one_each = self.regions == region_index.regions() && self.regions == self.matches.len();
        is_headed_as_id || (self.index == 0 || is_one_each) && !(has_names && is_numbering(&header))
    }

    /// How many of the matches another join has too, and how many it has otherwise.
    fn compare(&self, other: &Self) -> (usize, usize) {
        let region_of: HashMap<usize, usize> = other.matches.iter().copied().collect();
        let regions: HashSet<usize> = region_of.values().copied().collect();
        let agreed = self.matches.iter().filter(|(row, region)| region_of.get(row) == Some(region)).count();
        let shared =
            self.matches.iter().filter(|(row, region)| region_of.contains_key(row) || regions.contains(region));
        (agreed, shared.count() - agreed)
    }
}
