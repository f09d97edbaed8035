//! Delimited text as records, with its separator found from the text itself.

use itertools::Itertools;

/// How many records are tried with each separator.
const SAMPLE: usize = 200;

/// One record of delimited text.
pub struct Record {
    /// The line on which it starts, counted from 1.
    pub line: usize,
    /// Its cells, unquoted and whole.
    pub cells: csv::StringRecord,
}

/// The records of text whose cells are separated by commas, semicolons, tabs or bars. Blank lines are skipped.
pub fn records(text: &str) -> impl Iterator<Item = Record> {
    let bytes = text.as_bytes();
    let (mut line, mut counted) = (1, 0);
    split(text, separator(text)).map(move |cells| {
        let after_last = cells.position().map_or(counted, |position| position.byte() as usize);
        let start = after_last + bytes[after_last..].iter().take_while(|byte| matches!(byte, b'\r' | b'\n')).count();
        let ends_line = |&at: &usize| bytes[at] == b'\n' || bytes[at] == b'\r' && bytes.get(at + 1) != Some(&b'\n');
        line += (counted..start).filter(ends_line).count();
        counted = start;
        Record { line, cells }
    })
}

fn split(text: &str, separator: u8) -> impl Iterator<Item = csv::StringRecord> {
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(separator);
    // Valid text in memory, with records of any length, leaves the reader no way to fail.
    builder.from_reader(text.as_bytes()).into_records().flatten()
}

/// The separator that splits most of the first records.
pub fn separator(text: &str) -> u8 {
    let widths = |separator| {
        // A separator that cuts a quoted cell in two leaves a quote in each half.
        let is_cut = |cell: &str| cell.contains('"') && cell.matches('"').count() % 2 == 1;
        let width = |cells: csv::StringRecord| if cells.iter().any(is_cut) { 1 } else { cells.len() };
        split(text, separator).take(SAMPLE).map(width).collect_vec()
    };
    // Commas also mark thousands and decimals, so unless they split all lines alike, others count double.
    let commas = widths(b',');
    let weight = if commas.iter().all_equal() { 1 } else { 2 };
    let splits = |widths: &[usize]| widths.iter().filter(|&&width| width > 1).count();
    let others = b"|;\t".iter().map(|&other| (weight * splits(&widths(other)), other));
    let best = others.max_by_key(|&(score, _)| score).filter(|&(score, _)| score >= splits(&commas).max(1));
    best.map_or(b',', |(_, other)| other)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn read(text: &str) -> Vec<(usize, Vec<String>)> {
        records(text).map(|record| (record.line, record.cells.iter().map(String::from).collect())).collect()
    }

    #[test]
    fn a_long_cell_full_of_commas_stays_whole() {
        let polygon = format!("POLYGON (({}0 0))", "1 2, ".repeat(5000));
        for text in [format!("name,wkt\nAach,\"{polygon}\""), format!("name;wkt\nAach;{polygon}")] {
            assert_eq!(read(&text)[1], (2, vec!["Aach".into(), polygon.clone()]));
        }
    }

    #[test]
    fn a_separator_inside_cells_does_not_split_them() {
        for row in ["Köln,\"Cologne; Colonia\",9", "Köln,Cologne; Colonia,9"] {
            assert_eq!(read(&format!("name,others,people\n{row}\n{row}"))[1].1, ["Köln", "Cologne; Colonia", "9"]);
        }
        assert_eq!(read("Towns, 2020\nname;people\nAach;1,234")[2].1, ["Aach", "1,234"]);
    }

    proptest! {
        #![proptest_config(crate::seeded(256))]

        #[test]
        fn quoted_cells_and_their_lines_read_back(
            rows in prop::collection::vec((0..3usize, "[a-z,;| 市]{1,8}", "[0-9,.]{1,8}"), 1..6),
            separator in "[,;\t]",
            end in "\n|\r\n|\r",
        ) {
            let (mut text, mut expected, mut line) = (String::new(), Vec::new(), 0);
            for (blanks, name, people) in rows {
                text += &format!("{}\"a{name}z\"{separator}\"{people}\"{end}", end.repeat(blanks));
                line += blanks + 1;
                expected.push((line, vec![format!("a{name}z"), people]));
            }
            prop_assert_eq!(read(&text), expected);
        }
    }
}
