//! Decides which blanks of a file are cells, and so which rectangle is the grid.

use std::ops::Range;

use super::legend::Legend;
use super::strip::Strip;
use super::symbol_table::BLANK;
use super::{CellSyntax, SymbolGrid, blocks};
use crate::format::diagnostic::Setting::{Open, Walls};
use crate::format::ends::is_walled;
use crate::format::{Diagnostic, DiagnosticKind, ReadError, count, phrase};
use crate::model::{Cell, Pos, check_size, memory};

/// Trimmed rows may be padded to this many cells, or to `PADDING_RATIO` times those in the file.
const FREE_PADDING: usize = 1 << 24;
const PADDING_RATIO: usize = 64;

/// The rows of the grid. One that is shorter than `cols` ends in blanks.
pub(super) struct Shape<'a> {
    pub rows: Vec<Strip<'a>>,
    pub cols: usize,
    pub warning: Option<Diagnostic>,
}

impl<'a> Shape<'a> {
    pub fn of(grid: &'a SymbolGrid, legend: &Legend) -> Result<Self, ReadError> {
        let mut rows = Vec::new();
        grid.strips().try_for_each(|strip| memory::push(&mut rows, strip))?;
        let extents = || rows.iter().filter_map(Strip::extent);
        let is_named = legend.meanings[usize::from(BLANK)].cell.is_some();
        let may_be_parted = !grid.syntax.is_exact() && (legend.has_visible_floor || !is_named);
        let doubt = if may_be_parted { blocks::check(&rows, legend)? } else { None };
        let shape = match extents().reduce(|a, b| a.start.min(b.start)..a.end.max(b.end)) {
            Some(_) | None if grid.syntax.is_exact() && !grid.cells.is_empty() => {
                let shape = Shape::even(rows)?;
                if grid.syntax == CellSyntax::Array
                    && legend.has_numbers
                    && legend.has_visible_floor
                    && !is_named
                {
                    shape.refuse_blanks()?;
                }
                shape
            }
            None => return Err(ReadError::new("the input holds no cells", "give a file that holds a grid")),
            Some(cols) => {
                let has_inner_blank = match grid.syntax {
                    CellSyntax::Table => grid.cells.contains(&BLANK),
                    _ => rows.iter().any(|row| row.is_filled() && row.cut(&cols).cells.contains(&BLANK)),
                };
                if is_named || (!legend.has_visible_floor && (has_inner_blank || !legend.has_numbers)) {
                    Shape::with_blank_cells(rows, cols, grid, legend)?
                } else {
                    Shape::with_visible_floor(rows, cols, grid.syntax)?
                }
            }
        };
        check_size(shape.rows.len(), shape.cols)?;
        Ok(Shape { warning: shape.warning.or(doubt), ..shape })
    }

    /// Every cell is written out, so blank rows and edges are only layout.
    fn with_visible_floor(
        mut rows: Vec<Strip<'a>>,
        cols: Range<usize>,
        syntax: CellSyntax,
    ) -> Result<Self, ReadError> {
        rows.retain(Strip::is_filled);
        let has_spaces_between = rows.iter().any(|row| row.trimmed().cells.contains(&BLANK));
        let has_own_indents = syntax != CellSyntax::Table && !has_spaces_between;
        for row in &mut rows {
            *row = if has_own_indents { row.trimmed() } else { row.cut(&cols) };
        }
        let shape = Shape::even(rows)?;
        if syntax == CellSyntax::Table {
            shape.refuse_blanks()?;
        }
        Ok(shape)
    }

    /// Blanks are cells, and an editor may have trimmed them from the ends of lines.
    fn with_blank_cells(
        rows: Vec<Strip<'a>>,
        cols: Range<usize>,
        grid: &SymbolGrid,
        legend: &Legend,
    ) -> Result<Self, ReadError> {
        let mut shape = Shape { rows, cols: cols.len(), warning: None };
        let first = shape.rows.iter().position(Strip::is_filled).unwrap_or(0);
        let last = shape.rows.iter().rposition(Strip::is_filled).unwrap_or(0);
        let is_wall = |at: Pos| {
            let number = shape.rows[at.row].cells.get(at.col).unwrap_or(&BLANK);
            legend.meanings[usize::from(*number)].cell.is_some_and(|cell| cell != Cell::Open)
        };
        let corners = (Pos::new(first, cols.start), Pos::new(last, cols.end - 1));
        let (is_table, is_named) =
            (grid.syntax == CellSyntax::Table, legend.meanings[usize::from(BLANK)].cell.is_some());
        let gaps = if is_table { count_gaps(corners, is_wall) } else { 0 };
        let is_field = gaps > 2 || !is_walled(corners.0, corners.1, is_wall);
        if is_table && is_field {
            shape.refuse_odd_empty_row(first..last + 1)?;
        }
        if let Some(whole) = shape.untrimmed(first..last + 1, &cols) {
            // A spreadsheet writes empty cells above and left of a maze, but seldom all round it.
            let is_all_round = cols.start > 0
                && cols.end < whole.cols
                && [whole.rows[0], whole.rows[whole.rows.len() - 1]].iter().all(|row| !row.is_filled());
            if is_field && (is_table || is_named) || gaps > 0 && is_named {
                return Ok(whole);
            }
            if is_field || gaps > 0 && is_all_round {
                let blanks = if is_table { "empty fields" } else { "spaces" };
                let cause = format!("the {blanks} along the edge of this maze may or may not be cells");
                let remedy = phrase!("add {} if they are floor, or else delete them", Open.set_to(" "));
                return Err(whole.rows[0].error(cause, remedy).of_kind(DiagnosticKind::Ambiguous));
            }
        }
        let is_written_out = shape.rows[first..=last].iter().all(|row| row.cells.len() == cols.end);
        shape.rows.truncate(last + 1);
        shape.rows.drain(..first);
        for row in &mut shape.rows {
            *row = row.cut(&(cols.start..row.extent().map_or(0, |extent| extent.end).max(cols.start)));
        }
        if !(is_table && is_named) {
            shape.settle_blank_rows(is_table);
        }
        if !is_written_out {
            shape.refuse_overhang()?;
        }
        if shape.rows.len().saturating_mul(shape.cols) > FREE_PADDING.max(PADDING_RATIO * grid.cells.len()) {
            let cause = "most rows are far shorter than the longest";
            return Err(ReadError::new(cause, "write out every row in full"));
        }
        Ok(shape)
    }

    /// The rectangle that the file writes out, if it does and that is larger than its visible content.
    fn untrimmed(&self, filled: Range<usize>, cols: &Range<usize>) -> Option<Shape<'a>> {
        let width = self.rows[filled.start].cells.len();
        let is_full = |row: &&Strip<'_>| row.cells.len() == width;
        let start = filled.start - self.rows[..filled.start].iter().rev().take_while(is_full).count();
        let end = filled.start + self.rows[filled.start..].iter().take_while(is_full).count();
        let is_larger = end >= filled.end && (width > cols.len() || (start..end) != filled);
        is_larger.then(|| Shape { rows: self.rows[start..end].to_vec(), cols: width, warning: None })
    }

    /// Above or below an even table, empty fields of another number may be a row of floor, or none.
    fn refuse_odd_empty_row(&self, filled: Range<usize>) -> Result<(), ReadError> {
        let width = self.rows[filled.start].cells.len();
        let is_odd = |row: &&Strip<'_>| row.cells.len() != width;
        let is_even = filled.len() > 1 && !self.rows[filled].iter().any(|row| is_odd(&row));
        match self.rows.iter().find(is_odd).filter(|_| is_even) {
            Some(row) => Err(uneven(row, width, "make it as long as they are if it is floor, or delete it")),
            None => Ok(()),
        }
    }

    /// A blank line is a corridor, unless one follows every row of a maze that has walls down both sides.
    fn settle_blank_rows(&mut self, is_table: bool) {
        let filled = || self.rows.iter().filter(|row| row.is_filled());
        let openings = filled().filter(|row| row.extent() != Some(0..self.cols)).count();
        let Some(blank) = self.rows.iter().find(|row| !row.is_filled()) else { return };
        if openings > 2 || filled().count() < openings + 3 {
            return;
        }
        if self.rows.windows(2).all(|pair| !pair[0].is_filled() || !pair[1].is_filled()) {
            self.rows.retain(Strip::is_filled);
            let warning = Diagnostic::guess("every second row is empty, and is skipped");
            self.warning =
                is_table.then(|| warning.with_remedy(phrase!("add {} if they are floor", Open.set_to(" "))));
        } else {
            self.warning = Some(Diagnostic::guess(format!(
                "line {} is blank, and is read as a row of floor",
                blank.line
            )));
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
    fn even(rows: Vec<Strip<'a>>) -> Result<Self, ReadError> {
        let lengths = || rows.iter().map(|row| row.cells.len());
        let commonest = |length: &usize| lengths().filter(|other| other == length).count();
        let cols = lengths().take(3).rev().max_by_key(commonest).unwrap_or(0);
        match rows.iter().find(|row| row.cells.len() != cols) {
            Some(row) => Err(uneven(row, cols, "make every row the same length")),
            None => Ok(Shape { rows, cols, warning: None }),
        }
    }

    fn refuse_blanks(&self) -> Result<(), ReadError> {
        let blank = |row: &Strip<'_>| row.cells.iter().position(|&cell| cell == BLANK);
        let Some((row, col)) = self.rows.iter().find_map(|row| Some((row, blank(row)?))) else {
            return Ok(());
        };
        let remedy =
            phrase!("fill it in, or name empty cells with {} or {}", Open.set_to(" "), Walls.set_to(" "));
        Err(row
            .error(format!("cell {} of this row is empty", col + 1), remedy)
            .of_kind(DiagnosticKind::Ambiguous))
    }
}

/// The runs of open cells along the sides of a rectangle.
fn count_gaps((first, last): (Pos, Pos), is_wall: impl Fn(Pos) -> bool) -> usize {
    let begins = |at: Pos, before: Option<Pos>| !is_wall(at) && before.is_none_or(&is_wall);
    let across = |row| {
        (first.col..=last.col)
            .filter(|&col| begins(Pos::new(row, col), (col > first.col).then(|| Pos::new(row, col - 1))))
            .count()
    };
    let down = |col| {
        (first.row + 1..last.row)
            .filter(|&row| begins(Pos::new(row, col), Some(Pos::new(row - 1, col))))
            .count()
    };
    across(first.row) + across(last.row) + down(first.col) + down(last.col)
}

fn uneven(row: &Strip<'_>, usual: usize, remedy: &str) -> ReadError {
    let cause = format!("this row has {}, but others have {usual}", count(row.cells.len(), "cell"));
    row.error(cause, remedy)
}
