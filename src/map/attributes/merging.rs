//! Which records are parts of one region.

use foldhash::HashMap;
use geo::{Distance, Euclidean, Rect};
use indexmap::IndexMap;
use itertools::Itertools;

use super::siblings::Siblings;
use super::{Group, columns};
use crate::map::cells::is_placeholder;
use crate::map::geometry::{Shape, around};
use crate::map::table::{Column, Table};

/// A namesake this much smaller than a region is one of its islands, however far off.
const ISLET: f64 = 0.05;
/// How many regions of one name a record is compared with.
const MOST_NAMESAKES: usize = 64;

/// The regions, in the order of their first records.
///
/// Records with one code join, unless the code is a placeholder or the column `name_check` shows that it covers
/// different places. With no codes, records join if they are described alike and lie together.
pub fn groups(
    table: &Table,
    shapes: &[Shape],
    rows: &[usize],
    id: Option<&Column>,
    name_check: Option<&Column>,
    name: Option<&Column>,
) -> Vec<Group> {
    let mut groups = match id {
        Some(id) => by_code(rows, id, name_check),
        None => by_description(table, shapes, rows, name),
    };
    groups.sort_by_key(|group| group.rows[0]);
    for group in &mut groups {
        drop_copies(&mut group.rows, shapes);
    }
    groups
}

/// Leaves out each record that has the very shape of an earlier one, so that no land counts twice.
fn drop_copies(rows: &mut Vec<usize>, shapes: &[Shape]) {
    let measures = |&row: &usize| {
        let measures = shapes[row].iter().map(|outline| [outline.area, outline.points[0].x, outline.points[0].y]);
        measures.map(|measures| measures.map(f64::to_bits)).collect_vec()
    };
    if rows.len() > 1 {
        *rows = rows.iter().copied().unique_by(measures).collect();
    }
}

fn by_code(rows: &[usize], id: &Column, name_check: Option<&Column>) -> Vec<Group> {
    let clashing = name_check.map(|name| columns::clashing(id, name, rows)).unwrap_or_default();
    let mut groups = Vec::new();
    let mut indexes = HashMap::default();
    for &row in rows {
        let code = Some(id.cell(row)).filter(|code| !is_placeholder(code) && !clashing.contains(code));
        let index = code.map_or(groups.len(), |code| *indexes.entry(code).or_insert(groups.len()));
        if index == groups.len() {
            groups.push(Group { code: code.map(String::from), renamed: None, rows: Vec::new() });
        }
        groups[index].rows.push(row);
    }
    groups
}

fn by_description(table: &Table, shapes: &[Shape], rows: &[usize], name: Option<&Column>) -> Vec<Group> {
    let describes = |column: &&Column| !columns::is_row_number(column) && !columns::is_amount(column, rows);
    let description: Vec<&Column> = table.columns.iter().filter(describes).collect();
    let mut alike = IndexMap::<Vec<&str>, Vec<usize>, _>::with_capacity_and_hasher(
        rows.len(),
        foldhash::fast::RandomState::default(),
    );
    let mut parts = Vec::new();
    for &row in rows {
        match name.filter(|name| !is_placeholder(name.cell(row))) {
            Some(name) => alike
                .entry(description.iter().chain([&name]).map(|column| column.cell(row)).collect())
                .or_default()
                .push(row),
            None => parts.push(vec![row]),
        }
    }
    let siblings = Siblings::new(alike.values().map(Vec::as_slice));
    if name.is_some_and(|name| siblings.are_distinct(name, table, shapes, rows)) {
        parts.extend(alike.into_values().flatten().map(|row| vec![row]));
    } else {
        parts.extend(alike.into_values().flat_map(|rows| together(rows, shapes)));
    }
    parts.into_iter().map(|rows| Group { code: None, renamed: None, rows }).collect()
}

/// Splits namesakes into those that lie together: each joins a larger one that is no farther off
/// than it is wide, or beside which it is an islet.
fn together(rows: Vec<usize>, shapes: &[Shape]) -> Vec<Vec<usize>> {
    if rows.len() == 1 {
        return vec![rows];
    }
    let area = |bounds: Rect| bounds.width() * bounds.height();
    let mut records: Vec<(usize, Rect)> = rows.into_iter().map(|row| (row, around(&shapes[row]))).collect();
    records.sort_by(|a, b| area(b.1).total_cmp(&area(a.1)));
    let mut regions: Vec<(Rect, Vec<usize>)> = Vec::new();
    for (row, bounds) in records {
        let distances =
            regions.iter_mut().take(MOST_NAMESAKES).map(|region| (Euclidean.distance(&region.0, &bounds), region));
        match distances.min_by(|a, b| a.0.total_cmp(&b.0)) {
            Some((distance, (main, rows)))
                if distance < main.width().max(main.height()) || area(bounds) < ISLET * area(*main) =>
            {
                rows.push(row);
            }
            _ => regions.push((bounds, vec![row])),
        }
    }
    for (_, rows) in &mut regions {
        rows.sort_unstable();
    }
    regions.into_iter().map(|(_, rows)| rows).collect()
}
