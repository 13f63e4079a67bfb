//! Notices a file that holds several grids with blank lines between them.

use super::Role;
use super::strip::Strip;
use super::symbol_table::SymbolTable;
use crate::format::Setting::Open;
use crate::format::{Diagnostic, ReadError, only_lines, phrase};
use crate::model::memory;

/// Refuses rows that blank lines part into blocks, if two of those are each a whole maze. Where blank lines cannot be
/// rows, it warns if two are merely large enough to be.
pub(super) fn check(
    rows: &[Strip<'_>],
    table: &SymbolTable,
    are_rows: bool,
) -> Result<Option<Diagnostic>, ReadError> {
    let mut filled = Vec::new();
    rows.iter().filter(|row| row.is_filled()).try_for_each(|row| memory::push(&mut filled, row.trimmed()))?;
    // Pasting often puts a blank line after every row.
    let spacing = filled.windows(2).map(|pair| pair[1].line - pair[0].line).min();
    let blocks = || filled.chunk_by(|above, below| Some(below.line - above.line) == spacing);
    let meaning = |cell: &u16| &table.entries[usize::from(*cell)].meaning;
    let ends = |block: &[Strip<'_>]| {
        let has = |role| block.iter().flat_map(|row| row.cells).any(|cell| meaning(cell).role == Some(role));
        usize::from(has(Role::Start)) + usize::from(has(Role::Goal))
    };
    // A block with one end alone is part of a larger maze, however closed the others are.
    if blocks().nth(1).is_none() || blocks().any(|block| ends(block) == 1) {
        return Ok(None);
    }
    let floor = |row: &Strip<'_>| row.cells.iter().filter(|cell| !meaning(cell).is_blocked()).count();
    let is_wall = |row: &Strip<'_>| floor(row) <= (row.cells.len() / 5).min(2);
    let is_whole = |block: &&[Strip<'_>]| match block {
        [first, between @ .., last] => {
            ends(block) > 0 || is_wall(first) && is_wall(last) && between.iter().any(|row| floor(row) > 0)
        }
        _ => false,
    };
    let keep = |block: &[Strip<'_>]| only_lines(block[0].line, block[block.len() - 1].line);
    if let Some(second) = blocks().filter(is_whole).nth(1) {
        let joined =
            if are_rows { phrase!("add {}", Open.set_to(" ")) } else { "delete the blank line".into() };
        let remedy = phrase!(
            "keep one in each file, choose one as with {}, or {} if they are one grid",
            keep(second),
            joined
        );
        return Err(ReadError::ambiguous("a second maze seems to begin here", remedy).on_line(second[0].line));
    }
    Ok(blocks().filter(|block| block.len() >= 3 && !are_rows).nth(1).map(|second| {
        Diagnostic::guess(format!(
            "the rows from line {} on are joined to those above the blank line",
            second[0].line
        ))
        .with_remedy(phrase!("add {} to read them alone", keep(second)))
    }))
}
