//! The plain text form of a grid, for examples and tests. Files go through the `format` module.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::builder::GridBuilder;
use crate::model::{Cell, Error, Grid, Pos};

/// Reads rows separated by white space: `.` or `0` is open, `#` or `1` a wall, and `X` solid.
impl FromStr for Grid {
    type Err = Error;

    fn from_str(text: &str) -> Result<Grid, Error> {
        let first = text.split_whitespace().next().ok_or(Error::Size { rows: 0, cols: 0 })?;
        let mut builder = GridBuilder::new(first.chars().count())?;
        for (row, line) in text.split_whitespace().enumerate() {
            let cells = line.chars().enumerate().map(|(col, symbol)| match symbol {
                '.' | '0' => Ok(Cell::Open),
                '#' | '1' => Ok(Cell::Wall),
                'X' => Ok(Cell::Solid),
                _ => Err(Error::Symbol { symbol, at: Pos::new(row, col) }),
            });
            builder.push_cells(&cells.collect::<Result<Vec<_>, _>>()?)?;
        }
        builder.finish()
    }
}

/// Writes a line per row, in `.`, `#` and `X`.
impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in 0..self.rows() {
            for col in 0..self.cols() {
                f.write_char(match self.cell(Pos::new(row, col)) {
                    Cell::Open => '.',
                    Cell::Wall => '#',
                    Cell::Solid => 'X',
                })?;
            }
            f.write_char('\n')?;
        }
        Ok(())
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Grid").field("rows", &self.rows()).field("cols", &self.cols()).finish_non_exhaustive()
    }
}
