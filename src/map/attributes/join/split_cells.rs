//! Cells that a comma has split, because nobody put quotes around them: `Aach,120,500`.

use super::headers::{Headers, is_figure};
use crate::map::cells::{looks_like_words, mentions};
use crate::map::table::Table;

/// Headers of columns that have words, if anything.
const REMARK_WORDS: &[&str] = &["note", "remark", "comment", "source", "備考"];

/// The first of some rows whose population is cut short or moved by a comma, and the cell as it was meant.
/// `people` is the index of the populations, if they were found.
pub fn first(
    sheet: &Table,
    widths: &[usize],
    headers: &Headers,
    rows: &[usize],
    people: Option<usize>,
) -> Option<(usize, String)> {
    let headed = (0..sheet.columns.len()).rfind(|&index| !headers.text(index).is_empty()).map(|last| last + 1);
    // With no header, the shortest row shows how many cells there should be.
    let width = headers.rows.iter().map(|&row| widths[row]).max().or(rows.iter().map(|&row| widths[row]).min())?;
    let lines = || rows.iter().map(|&row| Line { sheet, row });
    let is_overlong = |line: &Line| widths[line.row] > width || headed.is_some_and(|end| !line.cell(end).is_empty());
    let all_are_overlong = lines().all(|line| is_overlong(&line));
    let end = headed.unwrap_or(width);
    let last = people.unwrap_or(end);

    let overlong = lines().filter(is_overlong).find_map(|line| {
        let in_number = (0..=last).find(|&start| start != headers.key && line.has_grouped_number(start));
        // A decimal comma leaves any number of digits after it, and a spreadsheet turns `000` into `0`.
        let at_end = people.filter(|&index| index + 1 == end && line.may_lead(index) && is_figure(line.cell(end)));
        let is_moved = is_figure(line.cell(end)) && (!all_are_overlong || !is_figure(line.cell(last)));
        let in_words = (0..last).find(|&start| is_moved && line.has_words(start) && line.has_words(start + 1));
        in_number.or(in_words).or(at_end).map(|start| line.meant(start))
    });

    // A row that leaves out its last cell is no longer than the header, but no cell of its own reads `000`.
    let in_next_column = || {
        let index = people?;
        let is_remark = mentions(&headers.text(index + 1), REMARK_WORDS);
        let is_whole = |line: &Line| line.may_lead(index) && line.cell(index + 1).is_empty();
        let line =
            lines().find(|line| line.has_grouped_number(index) && (is_remark || line.cell(index + 1) == "000"))?;
        lines().all(|line| line.has_grouped_number(index) || is_whole(&line)).then(|| line.meant(index))
    };
    overlong.or_else(in_next_column)
}

/// One row of a sheet.
struct Line<'a> {
    sheet: &'a Table,
    row: usize,
}

impl Line<'_> {
    fn cell(&self, index: usize) -> &str {
        self.sheet.columns.get(index).map_or("", |column| column.cell(self.row))
    }

    fn digits(&self, index: usize) -> usize {
        self.cell(index).bytes().take_while(u8::is_ascii_digit).count()
    }

    fn has_words(&self, index: usize) -> bool {
        looks_like_words(self.cell(index)) && !is_figure(self.cell(index))
    }

    /// Whether a cell could be what stands before a number's first comma.
    fn may_lead(&self, index: usize) -> bool {
        (1..=3).contains(&self.digits(index)) && self.digits(index) == self.cell(index).len()
    }

    /// Whether a cell could be what stands after a comma between thousands.
    fn may_follow(&self, index: usize) -> bool {
        self.digits(index) == 3 && is_figure(self.cell(index))
    }

    fn has_grouped_number(&self, start: usize) -> bool {
        self.may_lead(start) && self.may_follow(start + 1)
    }

    /// The row, and the cells from `start` that belong together.
    fn meant(&self, start: usize) -> (usize, String) {
        let more = (start + 2..).take_while(|&index| self.may_lead(start) && self.may_follow(index));
        let cells: Vec<&str> = [start, start + 1].into_iter().chain(more).map(|index| self.cell(index)).collect();
        (self.row, cells.join(","))
    }
}
