//! Streams rows of symbols into a grid: a tidy row with vector instructions, any other with care.

use fearless_simd::Level;

use super::alphabet::{Alphabet, BLOCK, Packed};
use super::scanner::{Scanner, describe};
use crate::format::interpret::{Meaning, paint};
use crate::format::{ReadError, count};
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
    /// Each cell's symbol, by its number in the alphabet, if symbols have a hardness or a cost.
    numbers: Option<Vec<u16>>,
    /// The starts and the goals that the rows mark.
    pub marked: [Vec<Pos>; 2],
    /// Whether each end may be marked only once.
    pub has_single_ends: bool,
    /// A symbol that [`Alphabet::watch`] was given, and where it was seen.
    pub watched: Option<(char, Vec<Pos>)>,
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
            numbers: alphabet.meanings.iter().any(Meaning::has_values).then(Vec::new),
            marked: Default::default(),
            has_single_ends: false,
            watched: None,
        })
    }

    /// Reads exactly `rows` rows, a line each, up to the end of the input.
    pub fn read_to_end(&mut self, scanner: &mut Scanner<'_, '_>, rows: usize) -> Result<(), ReadError> {
        // Room for a space after each cell, in UTF-8.
        scanner.allow(4 * rows as u64 * self.cols as u64);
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
                number_of(self.alphabet, scanner, symbol)?;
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

    /// A row of symbols, by their numbers in the alphabet.
    pub fn push(&mut self, row: &[usize]) -> Result<(), ReadError> {
        row.iter().try_for_each(|&number| self.push_cell(number))?;
        self.end_row()
    }

    pub fn finish(self) -> Result<Grid, ReadError> {
        let Some(numbers) = self.numbers else { return Ok(self.builder.finish()?) };
        let number_at = |at: Pos| usize::from(numbers[at.row * self.cols + at.col]);
        Ok(paint((self.builder.rows(), self.cols), &self.alphabet.meanings, number_at)?.0)
    }

    fn read_cell(&mut self, scanner: &mut Scanner<'_, '_>, symbol: char) -> Result<(), ReadError> {
        self.push_cell(number_of(self.alphabet, scanner, symbol)?)?;
        if self.has_single_ends && self.marked.iter().any(|ends| ends.len() > 1) {
            return Err(scanner.error(format!("this is a second {symbol:?}"), "mark each end once"));
        }
        scanner.pass()
    }

    #[inline]
    fn push_cell(&mut self, number: usize) -> Result<(), ReadError> {
        let (at, meaning) =
            (Pos::new(self.builder.rows(), self.cells.len()), &self.alphabet.meanings[number]);
        if let Some(role) = meaning.role {
            memory::push(&mut self.marked[role as usize], at)?;
        }
        if let Some((_, places)) =
            self.watched.as_mut().filter(|watched| watched.0 == self.alphabet.symbols[number])
        {
            memory::push(places, at)?;
        }
        if let Some(numbers) = &mut self.numbers {
            memory::push(numbers, number as u16)?;
        }
        Ok(memory::push(&mut self.cells, meaning.cell.unwrap_or(Cell::Open))?)
    }

    fn end_row(&mut self) -> Result<(), ReadError> {
        self.builder.push_cells(&self.cells)?;
        self.cells.clear();
        Ok(())
    }
}

/// The number in the alphabet of `symbol`, which is the scanner's next character.
#[inline]
pub fn number_of(alphabet: &Alphabet, scanner: &Scanner<'_, '_>, symbol: char) -> Result<usize, ReadError> {
    alphabet.symbols.iter().position(|&known| known == symbol).ok_or_else(|| {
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
