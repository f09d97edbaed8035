//! The properties of JSON features, gathered into a table.

use std::borrow::Cow;

use indexmap::IndexMap;
use itertools::Itertools;
use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use super::rows::Rows;
use crate::map::Fault;
use crate::map::table::Table;

/// A string, which is copied only if it has escapes.
#[derive(Default, Deserialize, PartialEq, Eq, Hash)]
struct Text<'a>(#[serde(borrow)] Cow<'a, str>);

/// A feature's properties in the file's order.
#[derive(Deserialize)]
#[serde(transparent)]
pub struct Properties<'a>(#[serde(borrow)] IndexMap<Text<'a>, &'a RawValue, foldhash::fast::RandomState>);

/// A table with a row for each feature. A feature's own `id` is a column too, unless a property is.
pub fn table<'a>(
    features: impl Iterator<Item = (Option<&'a RawValue>, Option<&'a Properties<'a>>)>,
) -> Result<Table, Fault> {
    let mut rows = Rows::default();
    for (id, properties) in features {
        let members = properties.into_iter().flat_map(|properties| &properties.0).map(|(key, &value)| (&*key.0, value));
        for (key, value) in members.chain(id.map(|id| ("id", id))) {
            let value = value.get();
            match value.as_bytes()[0] {
                b'"' => rows.text(key, &serde_json::from_str::<Text>(value).unwrap_or_default().0),
                b't' | b'f' => rows.text(key, value),
                b'n' | b'{' => rows.text(key, ""),
                b'[' => match &serde_json::from_str::<Vec<Value>>(value).unwrap_or_default()[..] {
                    [Value::Number(number)] => rows.number(key, &number.to_string()),
                    items => rows.text(key, &items.iter().filter_map(item).join(", ")),
                },
                _ => rows.number(key, value),
            }
        }
        rows.end()?;
    }
    Ok(rows.into_table())
}

fn item(value: &Value) -> Option<String> {
    value.as_str().map(String::from).or_else(|| value.as_number().map(ToString::to_string))
}
