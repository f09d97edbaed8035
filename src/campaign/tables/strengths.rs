//! A column of strengths, and the unit that its heading gives them.

use super::headed::Headed;
use super::role::{Role, split_unit};
use super::source::TableSource;
use crate::campaign::strength::Unit;
use crate::document::DocumentError;
use crate::language::{Name, fold};
use crate::map::{Notation, is_placeholder};

/// Beside a whole number this large, `1.234` may be a larger one.
const LARGE: f64 = 100.0;

/// What the strengths are counted in: `fans`, for a column headed `Fans` or `Strength (fans)`.
pub fn unit_name(table: &Headed) -> Name {
    let heading = table.column(Role::Strength).map(|index| table.heading(index)).unwrap_or_default();
    let (words, unit) = split_unit(&heading);
    let is_plain = words.starts_with('#') || ["", "strength", "強さ", "戦力"].contains(&fold(words).as_str());
    match unit.filter(|unit| !unit.is_empty()) {
        Some(unit) if is_plain => Name::new(unit),
        None if is_plain => Name::translated("contestants-strength"),
        _ => Name::new(heading.as_str()),
    }
}

/// The strength in each of some rows, unless its cell is empty.
pub fn read(source: &TableSource, table: &Headed, rows: &[usize]) -> Result<Vec<Option<f64>>, DocumentError> {
    let cell = |row: usize| {
        table.cell(Role::Strength, row).filter(|cell| cell.contains(char::is_numeric) || !is_placeholder(cell))
    };
    let cells = || rows.iter().filter_map(|&row| Some((row, cell(row)?)));
    let value = |notation: Notation, cell: &str| notation.read(cell).map(|figure| figure.value);
    let votes = |notation| cells().filter(|(_, cell)| value(notation, cell).is_some()).count();
    let [points, commas] = [Notation::DecimalPoint, Notation::DecimalComma].map(votes);
    let is_large = |cell: &str| cell.parse::<u64>().is_ok_and(|whole| whole as f64 >= LARGE);
    if points == commas
        && cells().any(|(_, cell)| is_large(cell))
        && let Some((row, cell)) =
            cells().find(|(_, cell)| value(Notation::DecimalPoint, cell) < value(Notation::DecimalComma, cell))
    {
        return Err(source.about(Some(row), "contestants-unclear-strength", cell));
    }
    let notation = if commas > points { Notation::DecimalComma } else { Notation::DecimalPoint };
    let strength = |row: usize, cell: &str| {
        let figure = value(notation, cell).filter(|figure| Unit::RANGE.contains(figure));
        figure.ok_or_else(|| source.about(Some(row), "contestants-bad-strength", cell))
    };
    rows.iter().map(|&row| cell(row).map(|cell| strength(row, cell)).transpose()).collect()
}
