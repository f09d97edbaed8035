//! A column of dates. Whether the day or the month comes first is settled by the whole column.

use itertools::Itertools;
use jiff::civil::{Date, date};

use crate::language::{digit_runs, normalised};

const MONTHS: [&str; 12] = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
/// A year of two digits from this one on is in the 1900s.
const PIVOT: i16 = 60;

/// What is wrong with the cell at an index in the column.
#[derive(Debug, PartialEq, Eq)]
pub enum DateFault {
    Unreadable(usize),
    /// Its day and its month could be either way round.
    Unclear(usize),
}

/// The date in a cell that can be read in only one way, such as `2011-08-13` or `13 Aug 2011`.
pub fn parse(cell: &str) -> Option<Date> {
    readings(cell).into_iter().flatten().all_equal_value().ok()
}

/// A cell's date if the day comes before the month, and if it comes after. A weekday or a time is passed over.
fn readings(cell: &str) -> [Option<Date>; 2] {
    let text = normalised(cell);
    let before_time = |(before, _): (&str, &str)| before.trim_end_matches(|c: char| c.is_ascii_digit()).to_owned();
    let text = text.split_once(':').map_or_else(|| text.clone(), before_time);
    let numbers = digit_runs(&text).collect_vec();
    let mut words = text.split(|c: char| !c.is_alphabetic());
    let month = words.find_map(|word| MONTHS.iter().position(|month| word.starts_with(month)));
    let month = month.map(|index| (index + 1).to_string());
    match (month.as_deref(), &numbers[..]) {
        (Some(month), &[year, day]) if year.len() == 4 => [civil(year, month, day); 2],
        (Some(month), &[day, year]) => [civil(year, month, day); 2],
        (None, &[year, month, day]) if year.len() == 4 => [civil(year, month, day); 2],
        (None, &[one, other, year]) => {
            [civil(year, other, one), civil(year, one, other).filter(|_| !text.contains('.'))]
        }
        (None, &[digits]) if digits.len() == 8 => [civil(&digits[..4], &digits[4..6], &digits[6..]); 2],
        // A spreadsheet counts days, with the time as a fraction.
        (None, &[days] | &[days, _]) if days.len() == 5 => {
            let later = |days: i64| date(1899, 12, 30).checked_add(jiff::SignedDuration::from_hours(24 * days)).ok();
            [days.parse().ok().and_then(later); 2]
        }
        _ => [None; 2],
    }
}

fn civil(year: &str, month: &str, day: &str) -> Option<Date> {
    let year = match (year.len(), year.parse::<i16>().ok()?) {
        (4, year) => year,
        (2, year) => year + if year < PIVOT { 2000 } else { 1900 },
        _ => return None,
    };
    Date::new(year, month.parse().ok()?, day.parse().ok()?).ok()
}

/// The dates of a column. If both orders of day and month fit every cell, the one that puts the rows in order is taken.
pub fn column(cells: &[&str]) -> Result<Vec<Date>, DateFault> {
    let readings = cells.iter().map(|cell| readings(cell)).collect_vec();
    let all_read = |order: usize| -> Result<Vec<Date>, usize> {
        readings.iter().enumerate().map(|(index, both)| both[order].ok_or(index)).collect()
    };
    let is_in_order = |dates: &[Date]| dates.is_sorted() || dates.iter().rev().is_sorted();
    match (all_read(0), all_read(1)) {
        (Ok(one), Ok(other)) => match one.iter().zip(&other).position(|(one, other)| one != other) {
            Some(index) if is_in_order(&one) == is_in_order(&other) => Err(DateFault::Unclear(index)),
            _ => Ok(if is_in_order(&one) { one } else { other }),
        },
        (Ok(dates), Err(_)) | (Err(_), Ok(dates)) => Ok(dates),
        (Err(one), Err(other)) => Err(DateFault::Unreadable(one.max(other))),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn a_date_is_read_in_every_usual_spelling() {
        let cells = [
            "2011-08-13",
            "2011-08-13T15:00:00Z",
            "13/08/11",
            "8/13/2011 3:00 PM",
            "13.8.2011",
            "Sat Aug 13 2011",
            "13th August, 2011",
            "13-Aug-11",
            "２０１１年８月１３日(土)",
            "20110813",
            "40768",
        ];
        for cell in cells {
            assert_eq!(parse(cell), Some(date(2011, 8, 13)), "{cell}");
        }
        assert_eq!(["01/02/2024", "2011-02-30", "Aug 13", "soon"].map(parse), [None; 4]);
    }

    #[test]
    fn the_column_settles_whether_the_day_comes_first() {
        assert_eq!(column(&["01/02/24", "13/02/24"]).unwrap()[0], date(2024, 2, 1));
        assert_eq!(column(&["01/02/24", "01/13/24"]).unwrap()[0], date(2024, 1, 2));
        assert_eq!(column(&["01/02/24", "01/09/24", "02/01/24"]).unwrap()[2], date(2024, 2, 1));
        assert_eq!(column(&["01/01/24", "01/02/24"]), Err(DateFault::Unclear(1)));
        assert_eq!(column(&["13/01/24", "14/01/24", "01/15/24"]), Err(DateFault::Unreadable(2)));
    }

    proptest! {
        #![proptest_config(crate::seeded(512))]

        #[test]
        fn any_day_reads_back_and_no_text_is_fatal(
            (year, month, day) in (1870..2060i16, 1..=12i8, 1..=28i8),
            format in "%F|%d %b %Y|%B %-d, %Y|%-d\\.%-m\\.%Y|%Y/%m/%d",
            text in "([0-9]{1,9}|[-/.: ]|aug|年){0,7}",
        ) {
            let day = date(year, month, day);
            prop_assert_eq!(parse(&day.strftime(&format).to_string()), Some(day));
            prop_assert_eq!(column(&[&text]).ok().map(|dates| dates[0]), parse(&text));
        }
    }
}
