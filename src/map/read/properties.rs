//! The properties of JSON features, gathered into a table.

use foldhash::HashMap;
use indexmap::IndexMap;
use serde::Deserialize;
use serde_json::value::RawValue;

use crate::map::attributes::{Column, Table};

/// Rare keys past this many are dropped, so that a key for every feature cannot exhaust memory.
const MOST_COLUMNS: usize = 512;

/// A feature's properties in the file's order.
#[derive(Default, Deserialize)]
pub struct Properties<'a>(#[serde(borrow)] IndexMap<String, &'a RawValue, foldhash::fast::RandomState>);

/// A table with a row for each feature. A feature's own `id` is a column too, unless a property is.
pub fn table<'a>(features: impl Iterator<Item = (Option<&'a RawValue>, Option<Properties<'a>>)>) -> Table {
    let mut columns = Vec::<Column>::new();
    let mut places = HashMap::default();
    let mut rows = 0;
    for (id, properties) in features {
        let id = id.map(|id| ("id".into(), id));
        for (key, value) in properties.unwrap_or_default().0.into_iter().chain(id) {
            if columns.len() == MOST_COLUMNS && !places.contains_key(&key) {
                continue;
            }
            let place = *places.entry(key).or_insert_with_key(|key| {
                columns.push(Column::new(key));
                columns.len() - 1
            });
            let column = &mut columns[place];
            let value = value.get();
            if column.len() <= rows {
                column.pad_to(rows);
                match value.as_bytes()[0] {
                    b'"' => column.push(&serde_json::from_str::<String>(value).unwrap_or_default()),
                    b't' | b'f' => column.push(value),
                    _ => column.push_number(value),
                }
            }
        }
        rows += 1;
    }
    Table::new(columns, rows)
}
