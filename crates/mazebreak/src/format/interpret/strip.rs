use std::ops::Range;

use super::symbol_table::BLANK;
use crate::format::{Phrase, ReadError};

/// A row of symbols, or part of one.
#[derive(Clone, Copy)]
pub(super) struct Strip<'a> {
    pub line: usize,
    pub cells: &'a [u16],
}

impl Strip<'_> {
    /// From the first cell that is not blank to the last.
    pub fn extent(&self) -> Option<Range<usize>> {
        let start = self.cells.iter().position(|&cell| cell != BLANK)?;
        Some(start..self.cells.iter().rposition(|&cell| cell != BLANK)? + 1)
    }

    pub fn is_filled(&self) -> bool {
        self.extent().is_some()
    }

    pub fn cut(self, cols: &Range<usize>) -> Self {
        let len = self.cells.len();
        Strip { cells: &self.cells[cols.start.min(len)..cols.end.min(len)], ..self }
    }

    pub fn trimmed(self) -> Self {
        self.cut(&self.extent().unwrap_or(0..0))
    }

    pub fn error(&self, cause: String, remedy: impl Into<Phrase>) -> ReadError {
        let error = ReadError::new(cause, remedy);
        if self.line == 0 { error } else { error.on_line(self.line) }
    }
}
