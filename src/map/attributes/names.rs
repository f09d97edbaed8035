//! Each region's id and name.

use std::sync::LazyLock;

use foldhash::HashSet;

use super::heading::Heading;
use super::siblings::Siblings;
use super::{Group, RegionRecords, columns};
use crate::language::Name;
use crate::map::cells::is_placeholder;
use crate::map::geometry::Shape;
use crate::map::table::Column;

/// A column that is not headed as names, and has more regions than this to a value, holds kinds of region.
const REGIONS_TO_A_KIND: usize = 4;

/// Each region's code, or else the number of its first record.
pub fn ids(groups: &[Group]) -> Vec<String> {
    let codes = LazyLock::new(|| groups.iter().filter_map(|group| group.code.as_deref()).collect::<HashSet<_>>());
    let unused = |group: &Group| {
        let mut id = (group.rows[0] + 1).to_string();
        while codes.contains(id.as_str()) {
            id.insert(0, '#');
        }
        id
    };
    groups.iter().map(|group| group.code.clone().unwrap_or_else(|| unused(group))).collect()
}

/// Whether a column names the places that the regions lie in, or their kinds, and not the regions themselves.
/// True namesakes are scattered, where the regions of one parent are neighbours.
pub fn are_parents(names: &Column, id: Option<&Column>, groups: &[Group], shapes: &[Shape]) -> bool {
    let firsts = Group::first_rows(groups);
    let distinct = columns::distinct(names, &firsts);
    let named = firsts.iter().filter(|&&row| !is_placeholder(names.cell(row))).count();
    let are_numbered = id.is_some_and(|id| Heading::new(&id.name).numbered_region().is_some());
    let are_kinds = !columns::is_headed_as_name(names) && distinct * REGIONS_TO_A_KIND < named;
    named > 2
        && distinct * 2 <= named
        && (distinct == 1
            || are_numbered
            || are_kinds
            || Siblings::by(names, firsts.iter().copied()).are_neighbours(shapes))
}

impl RegionRecords<'_> {
    /// A region's name before it is told apart from its namesakes.
    pub(super) fn own_name(&self, group: &Group) -> Name {
        group.renamed.clone().or_else(|| self.recorded_name(group)).unwrap_or_else(|| self.name_from_code(group))
    }

    pub(super) fn recorded_name(&self, group: &Group) -> Option<Name> {
        let column = self.name?;
        group.rows.iter().map(|&row| column.name(row)).find(|name| !name.given.is_empty())
    }

    /// "Ward 45" if the heading says what is numbered, or else the code with the place that it lies in.
    fn name_from_code(&self, group: &Group) -> Name {
        let recorded = self.id.map(|id| id.cell(group.rows[0])).filter(|cell| cell.starts_with(char::is_numeric));
        let code =
            group.code.clone().or(recorded.map(String::from)).unwrap_or_else(|| format!("#{}", group.rows[0] + 1));
        let kind = self.id.and_then(|id| Heading::new(&id.name).numbered_region());
        let parent = self.parent_name.map(|column| column.cell(group.rows[0])).filter(|cell| !is_placeholder(cell));
        Name::new(match (kind.filter(|_| code.starts_with(|c: char| c.is_ascii_digit())), parent) {
            (Some(kind), _) => format!("{}{} {code}", kind[..1].to_uppercase(), &kind[1..]),
            (None, Some(parent)) => format!("{code} ({parent})"),
            (None, None) => code,
        })
    }
}
