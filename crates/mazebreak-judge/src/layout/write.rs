//! Boards as text.

use std::io::{self, Write};

use super::{End, Field, Layout, MINUS_ONE, Rows, Tests};
use crate::board::Board;

impl Layout {
    pub fn write(&self, boards: &[Board], out: &mut dyn Write) -> io::Result<()> {
        if let Tests::Counted(_) = self.tests {
            writeln!(out, "{}", boards.len())?;
        }
        for board in boards {
            self.write_fields(self.header, board, out)?;
            self.write_tiles(board, out)?;
            self.write_fields(self.footer, board, out)?;
        }
        if self.tests == Tests::UntilZeros { writeln!(out, "{}", self.zeros()) } else { Ok(()) }
    }

    fn write_fields(&self, lines: &[&[Field]], board: &Board, out: &mut dyn Write) -> io::Result<()> {
        let position = |end, cell| {
            let (origin, [_, row, col]) =
                (if let End::Stated(origin) = end { origin } else { 0 }, board.spot(cell));
            format!("{} {}", row + origin, col + origin)
        };
        let text = |field: &Field| match field {
            Field::Floors => board.shape[0].to_string(),
            Field::Rows | Field::Side => board.shape[1].to_string(),
            Field::Cols => board.shape[2].to_string(),
            Field::Budget => board.budget.to_string(),
            Field::Start => position(self.ends[0], board.start),
            Field::Goal => position(self.ends[1], board.goal),
        };
        lines
            .iter()
            .try_for_each(|line| writeln!(out, "{}", line.iter().map(text).collect::<Vec<_>>().join(" ")))
    }

    fn write_tiles(&self, board: &Board, out: &mut dyn Write) -> io::Result<()> {
        let mut symbols = [b'?'; 256];
        self.symbols().for_each(|(tile, symbol)| symbols[usize::from(tile)] = symbol);
        self.write_rows(board, out, |cell, line| {
            let symbol = match self.ends {
                [End::Marked(mark), _] if cell == board.start => mark,
                [_, End::Marked(mark)] if cell == board.goal => mark,
                _ => symbols[usize::from(board.tiles[cell])],
            };
            line.push(symbol);
            line.extend((symbol == MINUS_ONE).then_some(b'1'));
        })
    }

    /// Writes a table in the shape of a board. `write_cell` adds one cell's text to a line.
    pub fn write_rows(
        &self,
        board: &Board,
        out: &mut dyn Write,
        write_cell: impl Fn(usize, &mut Vec<u8>),
    ) -> io::Result<()> {
        let (open, between, close) = match self.rows {
            Rows::Packed => ("", None, "\n"),
            Rows::Spaced => ("", Some(b' '), "\n"),
            Rows::JsonArrays => ("[", Some(b','), "]"),
            Rows::JsonStrings => ("\"", None, "\""),
            Rows::Absent => return Ok(()),
        };
        let ([floors, rows, cols], mut line) = (board.shape, Vec::new());
        for row in 0..floors * rows {
            line.extend(self.is_json().then_some(if row == 0 { b'[' } else { b',' }));
            line.extend(open.bytes());
            for col in 0..cols {
                if let Some(between) = between.filter(|_| col > 0) {
                    line.push(between);
                }
                write_cell(row * cols + col, &mut line);
            }
            line.extend(close.bytes());
            line.extend((self.has_floor_gaps && (row + 1) % rows == 0).then_some(b'\n'));
            out.write_all(&line)?;
            line.clear();
        }
        if self.is_json() { out.write_all(b"]\n") } else { Ok(()) }
    }
}
