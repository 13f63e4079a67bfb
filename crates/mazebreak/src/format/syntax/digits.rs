//! Costs or hardness as one digit to a cell, with nothing between them.

use crate::format::ReadError;
use crate::format::interpret::{CellSink, Place, Symbol};
use crate::format::syntax::lines::Line;

/// Whether the lines are such digits. For a grid one column wide, each is one number.
pub fn fit(lines: &[Line<'_>], cols: usize) -> bool {
    let mut rows = lines.iter().filter(|line| !line.is_blank()).map(|line| line.text.trim_ascii());
    cols > 1
        && rows.next().is_some_and(|first| first.len() > 1 && first.bytes().all(|byte| byte.is_ascii_digit()))
        && rows.all(|row| !row.contains([',', ';', ' ', '\t']))
}

pub fn read_values(lines: &[Line<'_>], sink: &mut impl CellSink) -> Result<(), ReadError> {
    for line in lines {
        for (symbol, column) in line.text.chars().zip(1..).filter(|(symbol, _)| !symbol.is_whitespace()) {
            sink.push(Symbol::from_char(symbol), Place::Text { line: line.number, column })?;
        }
        sink.end_row(line.number)?;
    }
    Ok(())
}
