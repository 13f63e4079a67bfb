//! Streams rows of symbols into a grid: a tidy row with vector instructions, any other with care.

use fearless_simd::Level;

use super::alphabet::{Alphabet, BLOCK, Packed};
use super::scanner::{Scanner, describe};
use crate::format::{ReadError, Terrain, count};
use crate::model::{Cell, Grid, GridBuilder, Pos, check_size, memory};

/// Room for this many cells is reserved after one sound row. Growing by steps would touch twice the pages.
const CELLS_ON_TRUST: usize = 1 << 22;

pub struct Rows<'a> {
    alphabet: &'a Alphabet,
    cols: usize,
    builder: GridBuilder,
    level: Level,
    packed: Vec<Packed>,
    /// The row that is being read with care.
    cells: Vec<Cell>,
    terrain: Terrain,
    /// Where the start's mark and the goal's were seen.
    pub marked: [Option<Pos>; 2],
}

impl<'a> Rows<'a> {
    pub fn new(alphabet: &'a Alphabet, cols: usize) -> Result<Self, ReadError> {
        let (builder, packed) = (GridBuilder::new(cols)?, memory::zeroed(cols.div_ceil(BLOCK))?);
        Ok(Rows {
            alphabet,
            cols,
            builder,
            level: Level::new(),
            packed,
            cells: Vec::new(),
            terrain: Terrain::default(),
            marked: [None; 2],
        })
    }

    /// Reads exactly `rows` rows, a line each, up to the end of the input.
    pub fn read_to_end(&mut self, scanner: &mut Scanner<'_, '_>, rows: usize) -> Result<(), ReadError> {
        for row in 0..rows {
            // A header is believed only in step with the rows that have come, and the last step is exact.
            if row.is_power_of_two() {
                self.builder.reserve(rows.min((2 * row).max(CELLS_ON_TRUST / self.cols)))?;
            }
            if scanner.peek()?.is_none() {
                let cause = format!("the input ends after {}, but its header says {rows}", count(row, "row"));
                return Err(scanner.error(cause, "add the missing rows, or correct the header"));
            }
            self.read_line(scanner)?;
        }
        match scanner.peek()? {
            None => Ok(()),
            Some(_) => Err(scanner.error(
                format!("there is more after the {} that the header announces", count(rows, "row")),
                "remove the extra rows, or correct the header",
            )),
        }
    }

    /// Reads the row that starts at the next character, spaced or not.
    pub fn read_line(&mut self, scanner: &mut Scanner<'_, '_>) -> Result<(), ReadError> {
        let (row, cols) = (self.builder.rows() + 1, self.cols);
        let remedy = || format!("give every row {}, or correct the header", count(cols, "cell"));
        let separator = scanner.bytes(2)?.get(1).copied().filter(|byte| matches!(byte, b' ' | b'\t'));
        if !self.read_tidy(scanner, separator)? {
            for col in 0..cols {
                let Some(symbol) = scanner.peek_on_line()? else {
                    let cause = format!("row {row} is short, with {} of {cols}", count(col, "cell"));
                    return Err(scanner.error(cause, remedy()));
                };
                self.read_cell(scanner, symbol)?;
            }
            self.end_row()?;
        }
        match scanner.peek_on_line()? {
            None => Ok(()),
            Some(symbol) => {
                cell_of(self.alphabet, scanner, symbol)?;
                Err(scanner.error(format!("row {row} has more than {}", count(cols, "cell")), remedy()))
            }
        }
    }

    /// Reads a whole row at once if it is tidy. If it is not, reads nothing.
    #[inline]
    pub fn read_tidy(
        &mut self,
        scanner: &mut Scanner<'_, '_>,
        separator: Option<u8>,
    ) -> Result<bool, ReadError> {
        let length = if separator.is_some() { 2 * self.cols - 1 } else { self.cols };
        let text = scanner.bytes(length)?.get(..length);
        let is_tidy =
            text.is_some_and(|text| self.alphabet.pack(self.level, text, separator, &mut self.packed));
        if is_tidy {
            scanner.pass_ascii(length);
            self.builder.push_bits(self.packed.as_flattened())?;
        }
        Ok(is_tidy)
    }

    /// A row of symbols and their meanings.
    pub fn push(&mut self, row: &[(char, Cell)]) -> Result<(), ReadError> {
        row.iter().try_for_each(|&(symbol, cell)| self.push_cell(symbol, cell))?;
        self.end_row()
    }

    pub fn finish(self) -> Result<Grid, ReadError> {
        Ok(self.terrain.apply(self.builder.finish()?)?)
    }

    fn read_cell(&mut self, scanner: &mut Scanner<'_, '_>, symbol: char) -> Result<(), ReadError> {
        let at = Pos::new(self.builder.rows(), self.cells.len());
        self.push_cell(symbol, cell_of(self.alphabet, scanner, symbol)?)?;
        let end = self.alphabet.marks.and_then(|marks| marks.iter().position(|&mark| mark == symbol));
        if end.is_some_and(|end| self.marked[end].replace(at).is_some()) {
            return Err(scanner.error(format!("this is a second {symbol:?}"), "mark each end once"));
        }
        scanner.pass()
    }

    #[inline]
    fn push_cell(&mut self, symbol: char, cell: Cell) -> Result<(), ReadError> {
        self.terrain.push(self.alphabet.values(symbol))?;
        Ok(memory::push(&mut self.cells, cell)?)
    }

    fn end_row(&mut self) -> Result<(), ReadError> {
        self.builder.push_cells(&self.cells)?;
        self.cells.clear();
        Ok(())
    }
}

/// The meaning of `symbol`, which is the scanner's next character.
#[inline]
pub fn cell_of(alphabet: &Alphabet, scanner: &Scanner<'_, '_>, symbol: char) -> Result<Cell, ReadError> {
    alphabet.meaning(symbol).ok_or_else(|| {
        let remedy = format!("use only {}", alphabet.quoted(|_| true));
        scanner.error(format!("found {} in place of a cell", describe(symbol)), remedy)
    })
}

/// The next word of a header, as the length of a side.
pub fn read_side(
    scanner: &mut Scanner<'_, '_>,
    name: &str,
    remedy: impl Fn() -> String,
) -> Result<usize, ReadError> {
    match scanner.number(name, remedy)? {
        (side @ 1..=Grid::MAX_SIDE, _) => Ok(side),
        (_, word) => {
            Err(word.place.error(format!("{name} is {}", word.text), format!("use 1 to {}", Grid::MAX_SIDE)))
        }
    }
}

/// Refuses a header, just read, that claims too many cells.
pub fn check_claim(scanner: &Scanner<'_, '_>, rows: usize, cols: usize) -> Result<(), ReadError> {
    check_size(rows, cols).map_err(|error| ReadError::from(error).on_line(scanner.line()))
}
