//! Rows of symbols, and the one way in which they become a grid, whatever file they came from.

mod blocks;
mod chars;
mod legend;
mod meaning;
mod numbers;
mod shape;
mod strip;
mod symbol;
mod symbol_table;

pub use chars::{is_floor_char, is_stroke, is_wall_char};
use legend::Legend;
use meaning::Role;
use shape::Shape;
pub use symbol::{CellSink, Place, Symbol};
use symbol_table::{BLANK, SymbolTable};

use crate::format::{Notes, Parsed, ReadError, Settings, Terrain};
use crate::model::{Cell, GridBuilder, Pos, memory};

/// How a file writes its cells.
#[derive(Clone, Copy, PartialEq)]
pub enum CellSyntax {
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

impl CellSyntax {
    fn cells_are_chars(self) -> bool {
        !matches!(self, CellSyntax::Table | CellSyntax::Array)
    }

    /// Whether every row and every blank is part of the grid.
    fn is_exact(self) -> bool {
        matches!(self, CellSyntax::Array | CellSyntax::Strings)
    }
}

pub struct SymbolGrid {
    syntax: CellSyntax,
    table: SymbolTable,
    /// By the table's numbers.
    cells: Vec<u16>,
    /// Each row's line, and where it ends in `cells`.
    rows: Vec<(usize, usize)>,
}

impl CellSink for SymbolGrid {
    #[inline]
    fn push(&mut self, symbol: Symbol, place: Place) -> Result<(), ReadError> {
        let number = self.table.add(symbol, place)?;
        Ok(memory::push(&mut self.cells, number)?)
    }

    fn end_row(&mut self, line: usize) -> Result<(), ReadError> {
        Ok(memory::push(&mut self.rows, (line, self.cells.len()))?)
    }
}

impl SymbolGrid {
    pub fn new(syntax: CellSyntax) -> Self {
        SymbolGrid { syntax, table: SymbolTable::new(), cells: Vec::new(), rows: Vec::new() }
    }

    /// `format` names the file's format in the summary.
    pub fn interpret(self, format: &str, settings: &Settings) -> Result<Parsed, ReadError> {
        let legend = Legend::new(&self.table, self.syntax, settings)?;
        let shape = Shape::of(&self, &legend)?;
        let mut builder = GridBuilder::new(shape.cols)?;
        let mut cells = memory::filled(shape.cols, Cell::Open)?;
        let (mut starts, mut goals) = (Vec::new(), Vec::new());
        let values_of = |symbol: &Symbol| {
            settings.symbols.values(|list| symbol.is_in(list, self.syntax.cells_are_chars()))
        };
        let values: Vec<_> = self.table.entries.iter().map(|entry| values_of(&entry.symbol)).collect();
        let mut terrain = Terrain::default();
        for (row, strip) in shape.rows.iter().enumerate() {
            for (col, cell) in cells.iter_mut().enumerate() {
                let number = usize::from(*strip.cells.get(col).unwrap_or(&BLANK));
                let meaning = legend.meanings[number];
                terrain.push(values[number])?;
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
        let notes = Notes { marked: [starts, goals], assumes_one_is_wall, ..Notes::default() };
        Ok(Parsed { notes, warnings, ..Parsed::new(terrain.apply(builder.finish()?)?, format, walls) })
    }

    fn strips(&self) -> impl Iterator<Item = strip::Strip<'_>> {
        let starts = [0].into_iter().chain(self.rows.iter().map(|&(_, end)| end));
        self.rows
            .iter()
            .zip(starts)
            .map(|(&(line, end), start)| strip::Strip { line, cells: &self.cells[start..end] })
    }
}
