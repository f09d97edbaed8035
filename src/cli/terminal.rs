//! Notes, progress bars, lines of JSON and aligned tables.

use std::io::{self, Write};

use indicatif::{ProgressBar, ProgressStyle};
use unicode_width::UnicodeWidthStr;

/// Writes a line to standard error. If nobody is listening there, it is dropped.
pub fn note(line: &str) {
    _ = writeln!(io::stderr(), "{line}");
}

/// Writes a value as one line of JSON.
pub fn write_json(out: &mut impl Write, value: &impl serde::Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

/// A bar on standard error, which is drawn only on a terminal and goes when it is dropped.
pub fn progress_bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} {eta}").expect("a valid template");
    ProgressBar::new(length).with_style(style).with_finish(indicatif::ProgressFinish::AndClear)
}

/// Writes rows in columns. Those marked in `to_the_right` are aligned on their right edges.
pub fn table<const N: usize>(out: &mut impl Write, rows: &[[String; N]], to_the_right: [bool; N]) -> io::Result<()> {
    let widths: [usize; N] =
        std::array::from_fn(|column| rows.iter().map(|row| row[column].width()).max().unwrap_or(0));
    rows.iter().try_for_each(|row| {
        let cells = itertools::izip!(row, widths, to_the_right).map(|(cell, width, right)| {
            let padding = " ".repeat(width - cell.width());
            if right { padding + cell } else { format!("{cell}{padding}") }
        });
        writeln!(out, "{}", cells.collect::<Vec<_>>().join("  ").trim_end())
    })
}

/// Like [`table`], with a row of headings first.
pub fn headed_table<const N: usize>(
    out: &mut impl Write,
    header: [String; N],
    rows: impl Iterator<Item = [String; N]>,
    to_the_right: [bool; N],
) -> io::Result<()> {
    table(out, &std::iter::once(header).chain(rows).collect::<Vec<_>>(), to_the_right)
}
