//! A table's records, sorted into regions.

use super::translations::Translated;
use crate::language::Name;
use crate::map::table::{Column, Table};

/// The records of one region.
pub struct Group {
    /// Its code, if it has a real one.
    pub(super) code: Option<String>,
    /// Its name, if that is not the one in its records.
    pub(super) renamed: Option<Name>,
    /// In the file's order. There is at least one.
    pub(super) rows: Vec<usize>,
}

impl Group {
    /// The first record of each region.
    pub(super) fn first_rows(groups: &[Self]) -> Vec<usize> {
        groups.iter().map(|group| group.rows[0]).collect()
    }
}

/// The regions of a table, and the columns that describe them.
pub struct RegionRecords<'a> {
    pub(super) table: &'a Table,
    /// Every record with a polygon, whether or not it passes the filters.
    pub(super) rows: Vec<usize>,
    pub(super) id: Option<&'a Column>,
    pub(super) name: Option<Translated<'a>>,
    /// The finest names in the table, whatever the regions are made of.
    pub(super) record_name: Option<&'a Column>,
    /// The names of the places that the regions lie in, where they have none of their own.
    pub(super) parent_name: Option<&'a Column>,
    pub(super) groups: Vec<Group>,
    /// The records with no name and no code.
    pub(super) unclaimed: Vec<usize>,
    /// The middle of each record, in the file's coordinates.
    pub(super) centres: Vec<[f64; 2]>,
}

impl RegionRecords<'_> {
    /// The records of unclaimed land.
    pub fn unclaimed(&self) -> &[usize] {
        &self.unclaimed
    }

    /// The middle of a region's first record.
    pub(super) fn centre(&self, index: usize) -> [f64; 2] {
        self.centres[self.groups[index].rows[0]]
    }

    /// Each region's records.
    pub fn rows_by_region(&self) -> impl Iterator<Item = &[usize]> {
        self.groups.iter().map(|group| group.rows.as_slice())
    }
}
