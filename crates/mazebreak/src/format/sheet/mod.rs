//! Rows of symbols, and the one way in which they become a grid, whatever file they came from.

mod alphabet;
mod blocks;
mod chars;
mod legend;
mod numbers;
mod shape;
mod symbol;

use alphabet::{Alphabet, BLANK};
pub(super) use chars::{is_floor_char, is_stroke, is_wall_char};
use legend::{Legend, Role};
use shape::Shape;
pub(super) use symbol::{Place, Sink, Symbol};

use super::{Draft, ReadError, Reader};
use crate::model::grid::builder::GridBuilder;
use crate::model::memory;
use crate::{Cell, Pos};

/// How a file writes its cells.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    /// Lines of characters.
    Text,
    /// The same, where strokes such as `+-|` are walls.
    Drawing,
    /// Lines of fields.
    Table,
    /// Rows of values, with nothing around them.
    Array,
    /// Rows of characters, with nothing around them.
    Strings,
}

impl Kind {
    fn cells_are_chars(self) -> bool {
        !matches!(self, Kind::Table | Kind::Array)
    }

    /// Whether every row and every blank is part of the grid.
    fn is_exact(self) -> bool {
        matches!(self, Kind::Array | Kind::Strings)
    }
}

pub(super) struct Sheet {
    kind: Kind,
    alphabet: Alphabet,
    /// By the alphabet's numbers.
    cells: Vec<u16>,
    /// Each row's line, and where it ends in `cells`.
    rows: Vec<(usize, usize)>,
}

impl Sink for Sheet {
    #[inline]
    fn push(&mut self, symbol: Symbol, place: Place) -> Result<(), ReadError> {
        let number = self.alphabet.add(symbol, place)?;
        Ok(memory::push(&mut self.cells, number)?)
    }

    fn end_row(&mut self, line: usize) -> Result<(), ReadError> {
        Ok(memory::push(&mut self.rows, (line, self.cells.len()))?)
    }
}

impl Sheet {
    pub fn new(kind: Kind) -> Self {
        Sheet { kind, alphabet: Alphabet::new(), cells: Vec::new(), rows: Vec::new() }
    }

    /// `format` names the file's format in the summary.
    pub fn into_draft(self, format: &str, reader: &Reader) -> Result<Draft, ReadError> {
        let legend = Legend::new(&self.alphabet, self.kind, reader)?;
        let shape = Shape::of(&self, &legend)?;
        let mut builder = GridBuilder::new(shape.cols)?;
        let mut cells = memory::filled(shape.cols, Cell::Open)?;
        let (mut starts, mut goals) = (Vec::new(), Vec::new());
        for (row, strip) in shape.rows.iter().enumerate() {
            for (col, cell) in cells.iter_mut().enumerate() {
                let meaning = legend.meanings[usize::from(*strip.cells.get(col).unwrap_or(&BLANK))];
                *cell = meaning.cell.unwrap_or(Cell::Open);
                match meaning.role {
                    Some(Role::Start) => memory::push(&mut starts, Pos::new(row, col))?,
                    Some(Role::Goal) => memory::push(&mut goals, Pos::new(row, col))?,
                    None => {}
                }
            }
            builder.push_cells(&cells)?;
        }
        let Legend { walls, mut warnings, assumes_one_is_wall, is_tiled, .. } = legend;
        warnings.extend(shape.warning);
        let format = if is_tiled { format!("{format} of tile ids") } else { format.into() };
        Ok(Draft {
            starts,
            goals,
            warnings,
            assumes_one_is_wall,
            ..Draft::new(builder.finish()?, format, walls)
        })
    }

    fn strips(&self) -> impl Iterator<Item = shape::Strip<'_>> {
        let starts = [0].into_iter().chain(self.rows.iter().map(|&(_, end)| end));
        self.rows
            .iter()
            .zip(starts)
            .map(|(&(line, end), start)| shape::Strip { line, cells: &self.cells[start..end] })
    }
}
