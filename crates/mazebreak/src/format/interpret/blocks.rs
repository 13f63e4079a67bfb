//! Notices a file that holds several grids with blank lines between them.

use super::legend::Legend;
use super::meaning::Role;
use super::strip::Strip;
use crate::format::{Diagnostic, DiagnosticKind, ReadError, Setting, phrase};
use crate::model::{Cell, memory};

/// Refuses rows that blank lines part into blocks, if two of those are each a whole maze. Returns a warning if
/// two are merely large enough to be.
pub(super) fn check(rows: &[Strip<'_>], legend: &Legend) -> Result<Option<Diagnostic>, ReadError> {
    let mut filled = Vec::new();
    rows.iter().filter(|row| row.is_filled()).try_for_each(|&row| memory::push(&mut filled, row))?;
    // Pasting often puts a blank line after every row.
    let spacing = filled.windows(2).map(|pair| pair[1].line - pair[0].line).min();
    let blocks = || filled.chunk_by(|above, below| Some(below.line - above.line) == spacing);
    // A block with one end alone is part of a larger maze, however closed the others are.
    if blocks().nth(1).is_none() || blocks().any(|block| count_ends(block, legend) == 1) {
        return Ok(None);
    }
    if let Some(second) = blocks().filter(|block| is_whole(block, legend)).nth(1) {
        let remedy = match legend.has_visible_floor {
            true => "keep one in each file, or delete the blank line if they are one grid".into(),
            false => phrase!(
                "keep one in each file, or add {} if the blank line is a row of floor",
                Setting::Open.set_to(" ")
            ),
        };
        return Err(ReadError::new("a second maze seems to begin here", remedy)
            .of_kind(DiagnosticKind::Ambiguous)
            .on_line(second[0].line));
    }
    let second = blocks().filter(|block| block.len() >= 3).nth(1).filter(|_| legend.has_visible_floor);
    Ok(second.map(|block| {
        Diagnostic::guess(format!(
            "the rows from line {} on are joined to those above the blank line",
            block[0].line
        ))
    }))
}

/// How many of the two kinds of end it marks.
fn count_ends(block: &[Strip<'_>], legend: &Legend) -> usize {
    let roles =
        || block.iter().flat_map(|row| row.cells).map(|&cell| legend.meanings[usize::from(cell)].role);
    [Role::Start, Role::Goal].into_iter().filter(|&end| roles().any(|role| role == Some(end))).count()
}

fn is_whole(block: &[Strip<'_>], legend: &Legend) -> bool {
    if count_ends(block, legend) > 0 { block.len() > 1 } else { is_closed(block, legend) }
}

/// Whether its first and last rows are walls, but for a way in and a way out, and it has floor between.
fn is_closed(block: &[Strip<'_>], legend: &Legend) -> bool {
    let is_open =
        |&&cell: &&u16| legend.meanings[usize::from(cell)].cell.is_none_or(|cell| cell == Cell::Open);
    let is_wall = |row: &Strip<'_>| {
        let cells = row.trimmed().cells;
        cells.iter().filter(is_open).count() <= (cells.len() / 5).min(2)
    };
    let has_floor = |row: &Strip<'_>| row.trimmed().cells.iter().any(|cell| is_open(&cell));
    matches!(block, [first, between @ .., last] if is_wall(first) && is_wall(last) && between.iter().any(has_floor))
}
