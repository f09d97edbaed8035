//! How a whole column is read as people: its notation and its unit, and what leaves either in doubt.

use itertools::Itertools;

use super::notation::Notation::{self, DecimalComma, DecimalPoint};
use super::unit::{self, MILLION, TEN_THOUSAND, THOUSAND};
use crate::map::cells::mentions;
use crate::map::table::Column;
use crate::map::{MAX_POPULATION, Note, PopulationNote};

/// A column whose fractions are all below this is in thousands or millions. Larger ones are estimates.
const SMALL: f64 = 1000.0;

/// How to read the cells of one column.
#[derive(Clone, Copy)]
pub struct NumberFormat {
    notation: Notation,
    /// The people that 1 stands for, in a cell with no unit of its own.
    unit: u64,
    /// Whether there are dots, and they are taken to mark thousands.
    is_dotted: bool,
    /// Why the figures cannot be trusted, and the first row that shows it.
    pub ambiguity: Option<(Ambiguity, usize)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ambiguity {
    /// A dot or a comma could mark either thousands or decimals.
    Mark,
    /// There are fractions of people, and no unit.
    Fraction,
}

impl NumberFormat {
    /// The format of a column whose header may name a unit. If it does not, the unit is `otherwise`.
    pub fn of(column: &Column, rows: &[usize], otherwise: Option<u64>) -> Self {
        let named = unit::in_heading(&column.name).or(otherwise);
        let marked = rows.iter().map(|&row| (row, column.cell(row))).filter(|(_, cell)| is_marked(cell)).collect_vec();
        let votes = |notation: Notation| marked.iter().filter(|(_, cell)| notation.read(cell).is_some()).count();
        let differs = |cell: &str| DecimalPoint.read(cell).zip(DecimalComma.read(cell)).is_some_and(|(a, b)| a != b);
        let either_way = marked.iter().find(|(_, cell)| differs(cell));
        let is_unmarked = |row: &usize| !is_marked(column.cell(*row)) && DecimalPoint.read(column.cell(*row)).is_some();
        let notation = match (votes(DecimalPoint).cmp(&votes(DecimalComma)), either_way) {
            (std::cmp::Ordering::Less, _) => Some(DecimalComma),
            (std::cmp::Ordering::Equal, Some((_, cell))) if !(column.is_numeric && named.is_some()) => {
                likelier_notation(cell.contains(['.', '．']), named.unwrap_or(1), rows.iter().any(is_unmarked))
            }
            _ => Some(DecimalPoint),
        };
        let unclear = either_way.filter(|_| notation.is_none());
        let notation = notation.unwrap_or(DecimalPoint);
        // Figures pasted from two sources may mark thousands in both ways.
        let has_only = |mark, other| marked.iter().any(|(_, cell)| cell.contains(mark) && !cell.contains(other));
        let is_mixed = named.is_none() && has_only('.', ',') && has_only(',', '.');
        let is_cut = |cell| differs(cell) && notation.read(cell).is_some_and(|figure| figure.value < SMALL);
        let unclear = unclear.or_else(|| marked.iter().find(|(_, cell)| is_mixed && is_cut(cell)));
        let unclear = unclear.map(|&(row, _)| (Ambiguity::Mark, row));

        let figures = marked.iter().filter_map(|&(row, cell)| Some((row, notation.read(cell)?)));
        let fractions = figures.filter(|(_, figure)| !figure.has_unit && figure.value.fract() > 0.0).collect_vec();
        let small = fractions.first().filter(|_| fractions.iter().all(|(_, figure)| figure.value < SMALL));
        // `M` in a header may mean "male", so it means millions only over small fractions.
        let named = named.or((small.is_some() && mentions(&column.name, &["m"])).then_some(MILLION));
        let unitless = small.filter(|_| named.is_none()).map(|&(row, _)| (Ambiguity::Fraction, row));
        let is_dotted = marked.iter().any(|(_, cell)| notation == DecimalComma && cell.contains('.'));
        Self { notation, unit: named.unwrap_or(1), is_dotted, ambiguity: unclear.or(unitless) }
    }

    /// The format of a column of something other than people, whose numbers are taken as they stand.
    pub fn as_they_stand(column: &Column, rows: &[usize]) -> Self {
        let plain = Self { notation: DecimalPoint, unit: 1, is_dotted: false, ambiguity: None };
        if column.is_numeric { plain } else { Self { unit: 1, ambiguity: None, ..Self::of(column, rows, None) } }
    }

    /// A count of people. One below zero counts as none.
    pub fn read(self, cell: &str) -> Option<u64> {
        let figure = self.notation.read(cell)?;
        let people = figure.value * if figure.has_unit { 1.0 } else { self.unit as f64 };
        (people <= MAX_POPULATION as f64).then_some(people.round() as u64)
    }

    /// What the user should know about this format.
    pub fn notes(self) -> impl Iterator<Item = Note> {
        let dots = self.is_dotted.then_some(PopulationNote::DotsAreThousands);
        dots.into_iter().chain((self.unit > 1).then_some(PopulationNote::Unit(self.unit))).map(Note::Population)
    }
}

fn is_marked(cell: &str) -> bool {
    cell.contains(['.', ',', '，', '．'])
}

/// The notation of a column in which every mark has three digits after it, unless both are likely.
/// A plain count of people has no decimals, and one in millions usually has. A figure with no mark suggests none.
fn likelier_notation(is_dot: bool, unit: u64, some_are_unmarked: bool) -> Option<Notation> {
    match (is_dot, unit, some_are_unmarked) {
        (true, 1, _) | (true, THOUSAND, true) => Some(DecimalComma),
        (true, TEN_THOUSAND, _) | (true, MILLION.., false) => Some(DecimalPoint),
        (false, ..MILLION, _) | (false, _, true) => Some(DecimalPoint),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::language::grouped;

    fn headed(header: &str, cells: &[&str]) -> Result<Vec<Option<u64>>, Ambiguity> {
        let mut column = Column::new(header);
        for cell in cells {
            column.push(cell);
        }
        let number_format = NumberFormat::of(&column, &(0..cells.len()).collect_vec(), None);
        number_format.ambiguity.map_or_else(
            || Ok(cells.iter().map(|cell| number_format.read(cell)).collect()),
            |(ambiguity, _)| Err(ambiguity),
        )
    }

    fn column(cells: &[&str]) -> Vec<Option<u64>> {
        headed("", cells).unwrap()
    }

    #[test]
    fn a_count_is_read_however_it_is_written() {
        let forms = [
            "1973395",
            "1,973,395",
            "1.973.395",
            "1 973 395",
            "1\u{202f}973\u{a0}395",
            "1'973'395",
            "１，９７３，３９５人",
            "1973395.0",
            "1973395,00",
            "1.973395E+06",
            "19,73,395",
            "1,973395 Mio.",
        ];
        for form in forms {
            assert_eq!(column(&[form]), [Some(1_973_395)], "{form}");
        }
        assert_eq!(column(&["-99", "", "-", "n/a", "inf", "1e30"]), [Some(0), None, None, None, None, None]);
    }

    #[test]
    fn the_whole_column_decides_what_a_dot_means() {
        assert_eq!(column(&["1.234", "706"]), [Some(1234), Some(706)]);
        assert_eq!(column(&["1.234", "7000.5"]), [Some(1), Some(7001)]);
        assert_eq!(column(&["1,234", "706"]), [Some(1234), Some(706)]);
        assert_eq!(column(&["1.234M", "706"]), [Some(1_234_000), Some(706)]);
    }

    #[test]
    fn the_unit_in_a_header_bears_on_what_a_mark_means() {
        assert_eq!(headed("millions", &["1.488", "1.084"]), Ok(vec![Some(1_488_000), Some(1_084_000)]));
        assert_eq!(headed("millions", &["1,412", "68"]), Ok(vec![Some(1_412_000_000), Some(68_000_000)]));
        assert_eq!(headed("in Tsd.", &["1.488", "331"]), Ok(vec![Some(1_488_000), Some(331_000)]));
        assert_eq!(headed("Pop (M)", &["1.5", "2"]), Ok(vec![Some(1_500_000), Some(2_000_000)]));
    }

    #[test]
    fn figures_that_could_be_a_thousand_times_larger_are_doubted() {
        assert_eq!(headed("thousands", &["1.488", "1.084"]), Err(Ambiguity::Mark));
        assert_eq!(headed("Population", &["1.49", "0.33"]), Err(Ambiguity::Fraction));
        assert_eq!(headed("Population", &["1.490", "331,000"]), Err(Ambiguity::Mark));
        assert_eq!(headed("Population", &["1.490.000", "331,000"]), Err(Ambiguity::Mark));
    }

    proptest! {
        #![proptest_config(crate::seeded(256))]

        #[test]
        fn any_grouped_count_reads_back(count in 0..MAX_POPULATION, mark in "[,. ']", note in r"|\*|\[1\]| \(2020\)") {
            prop_assert_eq!(column(&[&(grouped(count).replace(',', &mark) + &note)]), [Some(count)]);
        }

        #[test]
        fn any_count_in_japanese_units_reads_back(high in 1..999u64, middle in 0..10_000u64, low in 0..10_000u64) {
            let count = (high * 10_000 + middle) * 10_000 + low;
            prop_assert_eq!(column(&[&format!("{high}億{middle}万{low}人")]), [Some(count)]);
        }

        #[test]
        fn no_text_reads_as_more_than_the_limit(header in "\\PC*|[千万人(10 ]{0,6}", cell in "[-+0-9.,eEbM 万人()*]{0,16}|\\PC*") {
            prop_assert!(headed(&header, &[&cell]).into_iter().flatten().flatten().all(|count| count <= MAX_POPULATION));
        }
    }
}
