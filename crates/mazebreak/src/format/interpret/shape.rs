//! Decides which blanks of a file are cells, and so which rectangle is the grid.

use std::ops::Range;

use super::strip::Strip;
use super::symbol_table::BLANK;
use super::{CellSyntax, SymbolGrid, blocks};
use crate::format::Setting::{Open, Walls};
use crate::format::{Border, Diagnostic, DiagnosticKind, Phrase, ReadError, count, only_lines, phrase};
use crate::model::{Pos, memory};

/// Trimmed rows may be padded to this many cells, or to `PADDING_RATIO` times those in the file.
const FREE_PADDING: usize = 1 << 24;
const PADDING_RATIO: usize = 64;

/// The rows of the grid. One that is shorter than `cols` ends in blanks.
pub(super) struct Shape<'a> {
    pub rows: Vec<Strip<'a>>,
    pub cols: usize,
    pub warnings: Vec<Diagnostic>,
}

/// With `has_exact_lines`, no row or column is taken for a margin.
pub(super) fn find(grid: &SymbolGrid, has_exact_lines: bool) -> Result<Shape<'_>, ReadError> {
    let mut start = 0;
    let strip = |&(line, end)| Strip { line, cells: &grid.cells[std::mem::replace(&mut start, end)..end] };
    let mut shape =
        Shape { rows: memory::collected(grid.rows.iter().map(strip))?, cols: 0, warnings: vec![] };
    let (table, is_table) = (&grid.table, grid.syntax == CellSyntax::Table);
    let is_named = !table.entries[usize::from(BLANK)].is_unknown();
    let has_visible_floor = table.visible().iter().any(|entry| entry.meaning.is_floor());
    let has_numbers = table.numbers().next().is_some();
    let has_lines = is_table || matches!(grid.syntax, CellSyntax::Text | CellSyntax::Drawing);
    let extent =
        shape.rows.iter().filter_map(Strip::extent).reduce(|a, b| a.start.min(b.start)..a.end.max(b.end));
    let Some(cols) = extent.or((!has_lines && !grid.cells.is_empty()).then_some(0..0)) else {
        return Err(ReadError::new("the input holds no cells", "give a file that holds a grid"));
    };
    if !has_lines {
        return shape
            .even(grid.syntax == CellSyntax::Array && has_numbers && has_visible_floor && !is_named, "");
    }
    if !has_exact_lines && (has_visible_floor || !is_named) {
        shape.warnings.extend(blocks::check(&shape.rows, table, !has_visible_floor)?);
    }
    let has_inner_blank = shape.rows.iter().any(|row| match is_table {
        true => row.cells.contains(&BLANK),
        false => row.is_filled() && row.cut(&cols).cells.contains(&BLANK),
    });
    if !is_named && (has_visible_floor || has_numbers && !has_inner_blank) {
        // Every cell is written out, so blank rows and edges are only layout.
        shape.rows.retain(Strip::is_filled);
        let keeps_columns = is_table || shape.rows.iter().any(|row| row.trimmed().cells.contains(&BLANK));
        let cols = if has_exact_lines { 0..cols.end } else { cols };
        if is_table && shape.rows.iter().all(|row| row.cells.len() > cols.len()) {
            let remedy = phrase!("add {} if they are floor", Open.set_to(" "));
            shape
                .warnings
                .push(Diagnostic::ignored("the empty fields at the side are left out").with_remedy(remedy));
        }
        for row in &mut shape.rows {
            *row = if keeps_columns || has_exact_lines { row.cut(&cols) } else { row.trimmed() };
        }
        let or_pad = phrase!(", or add {} if short rows end in floor", Open.set_to(" "));
        return shape.even(is_table, if keeps_columns && !is_table { or_pad } else { "".into() });
    }
    shape.cols = shape.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    if !has_exact_lines {
        shape.leave_out_margin(cols, grid, is_named)?;
    }
    if shape.rows.len().saturating_mul(shape.cols) > FREE_PADDING.max(PADDING_RATIO * grid.cells.len()) {
        return Err(ReadError::new(
            "most rows are far shorter than the longest",
            "write out every row in full",
        ));
    }
    Ok(shape)
}

impl Shape<'_> {
    /// Blanks are cells here, but an editor may have added or trimmed those outside `cols` and the filled rows.
    fn leave_out_margin(
        &mut self,
        cols: Range<usize>,
        grid: &SymbolGrid,
        is_named: bool,
    ) -> Result<(), ReadError> {
        let (rows, is_table) = (&self.rows, grid.syntax == CellSyntax::Table);
        let first = rows.iter().position(Strip::is_filled).unwrap_or(0);
        let last = rows.iter().rposition(Strip::is_filled).unwrap_or(0);
        let number = |at: Pos| usize::from(*rows[at.row].cells.get(at.col).unwrap_or(&BLANK));
        let is_open = |at| !grid.table.entries[number(at)].meaning.is_blocked();
        let border =
            Border { first: Pos::new(first, cols.start), last: Pos::new(last, cols.end - 1), is_open };
        let gaps = if is_table { border.openings().len() } else { 0 };
        let is_field = gaps > 2 || !border.is_walled();

        // The rows that are written out to one width.
        let width = rows[first].cells.len();
        let is_full = |row: &&Strip<'_>| row.cells.len() == width;
        let start = first - rows[..first].iter().rev().take_while(is_full).count();
        let end = first + rows[first..].iter().take_while(is_full).count();
        if let Some(odd) = rows
            .iter()
            .find(|row| !is_full(row))
            .filter(|_| is_table && is_field && first < last && last < end)
        {
            return Err(uneven(odd, width, "make it as long as they are if it is floor, or delete it"));
        }
        if last < end && (width > cols.len() || end - start > last + 1 - first) {
            if is_field && (is_table || is_named) || gaps > 0 && is_named {
                self.warnings.extend((grid.indent > 0).then(|| margin_note(&rows[start..end])));
                (self.rows, self.cols) = (rows[start..end].to_vec(), width);
                return Ok(());
            }
            // A spreadsheet writes empty cells above and left of a maze, but seldom all round it.
            if is_field || gaps > 0 && cols.start > 0 && cols.end < width && start < first && last + 1 < end {
                let blanks = if is_table { "empty fields" } else { "spaces" };
                let cause = format!("the {blanks} along the edge of this maze may or may not be cells");
                let remedy = phrase!("add {} if they are floor, or else delete them", Open.set_to(" "));
                return Err(rows[start].error(cause, remedy).of_kind(DiagnosticKind::Ambiguous));
            }
        }
        if grid.indent + cols.start > 0 || start < first || last + 1 < end {
            self.warnings.push(margin_note(&rows[start..end.max(last + 1)]));
        }
        let is_written_out = rows[first..=last].iter().all(|row| row.cells.len() == cols.end);
        let trimmed = |row: &Strip<'_>| cols.start..row.extent().map_or(cols.start, |extent| extent.end);
        self.rows = memory::collected(rows[first..last + 1].iter().map(|row| row.cut(&trimmed(row))))?;
        self.cols = cols.len();
        if !(is_table && is_named) {
            self.settle_blank_rows();
        }
        if is_written_out { Ok(()) } else { self.refuse_overhang() }
    }

    /// A blank line is a corridor, unless one follows every row of a maze that has walls down both sides.
    fn settle_blank_rows(&mut self) {
        let filled = || self.rows.iter().filter(|row| row.is_filled());
        let openings = filled().filter(|row| row.extent() != Some(0..self.cols)).count();
        let blank = self.rows.iter().find(|row| !row.is_filled());
        let Some(blank) = blank.filter(|_| openings <= 2 && filled().count() >= openings + 3) else { return };
        if self.rows.windows(2).all(|pair| !pair[0].is_filled() || !pair[1].is_filled()) {
            let remedy = phrase!("add {} if they are floor", lines_of(&self.rows));
            self.warnings
                .push(Diagnostic::ignored("every second row is empty, and is skipped").with_remedy(remedy));
            self.rows.retain(Strip::is_filled);
        } else {
            let cause = format!("line {} is blank, and is read as a row of floor", blank.line);
            self.warnings.push(Diagnostic::guess(cause).with_remedy("delete it if it is none"));
        }
    }

    /// One row that sticks out of an even maze would open a corridor down its whole side.
    fn refuse_overhang(&self) -> Result<(), ReadError> {
        let [first, .., last] = &self.rows[..] else { return Ok(()) };
        let usual = first.cells.len().min(last.cells.len());
        let mut longer = self.rows.iter().filter(|row| row.cells.len() > usual);
        let shorter = self.rows.iter().filter(|row| row.cells.len() < usual).count();
        match (longer.next(), longer.next()) {
            (Some(row), None) if shorter <= 2 && self.rows.len() - shorter >= 4 => {
                Err(uneven(row, usual, "make every row the same length, with spaces where there is floor"))
            }
            _ => Ok(()),
        }
    }

    /// Refuses rows of different lengths, blaming the first that differs from the commonest.
    fn even(self, refuses_blanks: bool, or_else: impl Into<Phrase>) -> Result<Self, ReadError> {
        let lengths = || self.rows.iter().map(|row| row.cells.len());
        let commonest = |length: &usize| lengths().filter(|other| other == length).count();
        let cols = lengths().take(3).rev().max_by_key(commonest).unwrap_or(0);
        if let Some(row) = self.rows.iter().find(|row| row.cells.len() != cols) {
            return Err(uneven(row, cols, phrase!("make every row the same length{}", or_else)));
        }
        let blank = |row: &Strip<'_>| row.cells.iter().position(|&cell| cell == BLANK);
        if let Some((row, col)) =
            self.rows.iter().filter(|_| refuses_blanks).find_map(|row| Some((row, blank(row)?)))
        {
            let remedy =
                phrase!("fill it in, or name empty cells with {} or {}", Open.set_to(" "), Walls.set_to(" "));
            return Err(row
                .error(format!("cell {} of this row is empty", col + 1), remedy)
                .of_kind(DiagnosticKind::Ambiguous));
        }
        Ok(Shape { cols, ..self })
    }
}

fn lines_of(rows: &[Strip<'_>]) -> Phrase {
    only_lines(rows[0].line, rows[rows.len() - 1].line)
}

fn margin_note(rows: &[Strip<'_>]) -> Diagnostic {
    Diagnostic::ignored("the blank margin is left out")
        .with_remedy(phrase!("add {} if it is floor", lines_of(rows)))
}

fn uneven(row: &Strip<'_>, usual: usize, remedy: impl Into<Phrase>) -> ReadError {
    row.error(format!("this row has {}, but others have {usual}", count(row.cells.len(), "cell")), remedy)
}
