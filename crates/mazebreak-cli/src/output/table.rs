//! Columns of text, aligned.

use std::io::{self, Write};

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Align {
    Left,
    Right,
}

/// `rows` is walked twice, to measure and to write, so that a long table is never held.
pub fn write(
    out: &mut dyn Write,
    columns: &[(&str, Align)],
    rows: impl Iterator<Item = Vec<String>> + Clone,
) -> io::Result<()> {
    let titles: Vec<_> = columns.iter().map(|(title, _)| title.to_string()).collect();
    let mut widths: Vec<_> = titles.iter().map(|title| title.width()).collect();
    for row in rows.clone() {
        widths.iter_mut().zip(row).for_each(|(width, cell)| *width = cell.width().max(*width));
    }
    let line = |row: Vec<String>| {
        let cells = row.iter().zip(&widths).zip(columns).map(|((cell, width), (_, align))| {
            let padding = " ".repeat(width - cell.width());
            if *align == Align::Left { format!("{cell}{padding}") } else { format!("{padding}{cell}") }
        });
        cells.collect::<Vec<_>>().join("  ").trim_end().to_owned()
    };
    let bold = Style::new().bold();
    writeln!(out, "{bold}{}{bold:#}", line(titles))?;
    rows.map(line).try_for_each(|line| writeln!(out, "{line}"))
}
