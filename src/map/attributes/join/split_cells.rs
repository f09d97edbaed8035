//! Cells that a comma has split, because nobody put quotes around them: `Aach,120,500`.

use itertools::Itertools;

use super::headers::{Headers, is_figure};
use crate::map::attributes::Table;
use crate::map::attributes::cells::{is_wordy, mentions};

/// The first of some rows whose population is cut short or moved by a comma, and the cell as it was meant.
/// `place` is that of the populations, if one was found.
pub fn first(
    sheet: &Table,
    widths: &[usize],
    headers: &Headers,
    rows: &[usize],
    place: Option<usize>,
) -> Option<(usize, String)> {
    let cell = |place: usize, row| sheet.columns.get(place).map_or("", |column| column.cell(row));
    let digits = |cell: &str| cell.bytes().take_while(u8::is_ascii_digit).count();
    let may_lead = |cell: &str| (1..=3).contains(&cell.len()) && digits(cell) == cell.len();
    let is_group = |cell: &str| digits(cell) == 3 && is_figure(cell);
    let meant = |start: usize, row| {
        let rest = (start + 2..).map(|place| cell(place, row)).take_while(|cell| is_group(cell));
        (row, [cell(start, row), cell(start + 1, row)].into_iter().chain(rest).join(","))
    };

    let is_headed = (0..sheet.columns.len()).map(|place| !headers.text(place).is_empty()).collect_vec();
    let headed = is_headed.iter().rposition(|&is_headed| is_headed).map_or(0, |last| last + 1);
    // With no header, the shortest row shows how many cells there should be.
    let width = headers.rows.iter().map(|&row| widths[row]).max().or(rows.iter().map(|&row| widths[row]).min())?;
    let last = place.unwrap_or(sheet.columns.len());
    let overlong = rows.iter().find_map(|&row| {
        if widths[row] <= width && (headed == 0 || cell(headed, row).is_empty()) {
            return None;
        }
        let in_number = |&start: &usize| may_lead(cell(start, row)) && is_group(cell(start + 1, row));
        // A decimal comma leaves any number of digits after it, and a spreadsheet turns `000` into `0`.
        let at_end = || {
            place.filter(|&place| place + 1 == headed && may_lead(cell(place, row)) && digits(cell(headed, row)) > 0)
        };
        let in_name =
            || place.filter(|&place| is_wordy(cell(place, row)) && !is_figure(cell(place, row)))?.checked_sub(1);
        let mut starts = (0..=last).filter(|&start| start != headers.key);
        starts.find(in_number).or_else(at_end).or_else(in_name).map(|start| meant(start, row))
    });

    // Rows that leave out a last cell can be as long as the header, but no count is written as `000`.
    let padded = || {
        let place = place?;
        let is_pair = |&row: &usize| {
            may_lead(cell(place, row)) && (is_group(cell(place + 1, row)) || cell(place + 1, row).is_empty())
        };
        let is_text = mentions(&headers.text(place + 1), &["note", "remark", "comment", "source", "備考"]);
        let row =
            rows.iter().find(|&&row| cell(place + 1, row) == "000" || is_text && is_group(cell(place + 1, row)))?;
        rows.iter().all(is_pair).then(|| meant(place, *row))
    };
    overlong.or_else(padded)
}
