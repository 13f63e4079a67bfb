//! Files that give a number for each cell of a grid: its cost, or its hardness.

use std::path::Path;

use super::interpret::{CellSink, Place, Symbol};
use super::syntax::{digits, lines, list, npy, table};
use super::{Input, ReadError, Settings, count, with_file};
use crate::model::{Cell, Grid, Pos, is_cell_cost, memory};

/// Gives `grid` the cell costs in a file of its shape: a table, a list of rows, a `.npy` array or
/// lines of unspaced digits.
/// `inf` makes a cell solid. A bad file changes nothing.
///
/// ```
/// use mazebreak::{Grid, Pos, format};
///
/// let path = std::env::temp_dir().join("mazebreak-costs-example.csv");
/// std::fs::write(&path, "1,2.5\n1,inf\n")?;
/// let mut grid = Grid::new(2, 2)?;
/// format::read_costs(&path, &mut grid)?;
/// assert_eq!(grid.cost(Pos::new(0, 1)), Some(2.5));
/// # std::fs::remove_file(path)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn read_costs(path: impl AsRef<Path>, grid: &mut Grid) -> Result<(), ReadError> {
    with_file(path.as_ref(), |input| {
        let costs = read(input, grid, &COSTS)?;
        Ok(grid.set_costs(costs)?)
    })
}

/// Gives the walls of `grid` the hardness in a file of its shape, which is read as by [`read_costs`]. A number is
/// ignored where there is no wall.
pub fn read_hardness(path: impl AsRef<Path>, grid: &mut Grid) -> Result<(), ReadError> {
    with_file(path.as_ref(), |input| {
        let hardness =
            memory::collected(read(input, grid, &HARDNESS)?.into_iter().map(|number| number as u8))?;
        Ok(grid.set_hardnesses(&hardness)?)
    })
}

/// What a file's numbers are.
struct Quantity {
    noun: &'static str,
    suits: fn(Option<Cell>, f64) -> bool,
    remedy: &'static str,
}

const COSTS: Quantity = Quantity {
    noun: "cost",
    suits: |cell, cost| is_cell_cost(cost) || cost.is_nan() && cell == Some(Cell::Solid),
    remedy: "use a number from 0 to 1e280, or inf for a solid cell",
};

const HARDNESS: Quantity = Quantity {
    noun: "hardness value",
    suits: |cell, hardness| {
        cell != Some(Cell::Wall) || (1.0..=255.0).contains(&hardness) && hardness.fract() == 0.0
    },
    remedy: "use a whole number from 1 to 255 on a wall, and any number elsewhere",
};

fn read(input: &mut Input<'_>, grid: &Grid, quantity: &Quantity) -> Result<Vec<f64>, ReadError> {
    let empty =
        || Numbers { grid, quantity, values: Vec::new(), rows: 0, cols: 0, blank: None, misfit: None };
    let (mut numbers, noun) = (empty(), quantity.noun);
    if (npy::FORMAT.detect)(input, &Settings::default()) {
        npy::read_values(input, &mut numbers)?;
    } else if (list::FORMAT.detect)(input, &Settings::default()) {
        numbers = list::read_into(input, |_| empty())?.0;
    } else if lines::is_text(input.head()) {
        let file = lines::Text::read_rows(input)?;
        let lines = file.lines()?;
        match digits::fit(&lines, grid.cols()) {
            true => digits::read_values(&lines, &mut numbers)?,
            false => table::read_values(&lines, grid.rows(), grid.cols(), &mut numbers)?,
        }
    } else {
        return Err(ReadError::new(
            format!("this is not a grid of {noun}s"),
            "give a CSV table or a .npy array",
        ));
    }
    if (numbers.rows, numbers.cols) != (grid.rows(), grid.cols()) {
        let size = |rows, cols| format!("{} and {}", count(rows, "row"), count(cols, "column"));
        let (found, wanted) = (size(numbers.rows, numbers.cols), size(grid.rows(), grid.cols()));
        let cause = format!("the {noun}s have {found}, but the grid has {wanted}");
        return Err(ReadError::new(cause, format!("give one {noun} for each cell")));
    }
    numbers.misfit.map_or(Ok(numbers.values), Err)
}

struct Numbers<'a> {
    grid: &'a Grid,
    quantity: &'a Quantity,
    values: Vec<f64>,
    rows: usize,
    cols: usize,
    /// The first empty field of this row. It is a fault only if a number follows it.
    blank: Option<Place>,
    /// The first number that does not suit its cell. In a file of the wrong shape, that is not its cell.
    misfit: Option<ReadError>,
}

impl CellSink for Numbers<'_> {
    fn push(&mut self, symbol: Symbol, place: Place) -> Result<(), ReadError> {
        let Quantity { noun, suits, remedy } = *self.quantity;
        if symbol == Symbol::Blank {
            self.blank.get_or_insert(place);
            return Ok(());
        }
        if let Some(blank) = self.blank {
            return Err(blank.error(format!("this {noun} is missing"), remedy));
        }
        let fault = || place.error(format!("{symbol} is not a {noun}"), remedy);
        let number = symbol.number().ok_or_else(fault)?;
        // A wall asks the most of its number, and a solid cell the least.
        if !suits(Some(Cell::Wall), number) {
            if !suits(Some(Cell::Solid), number) {
                return Err(fault());
            }
            if !suits(self.grid.get(Pos::new(self.rows, self.values.len() - self.rows * self.cols)), number) {
                self.misfit.get_or_insert_with(fault);
            }
        }
        Ok(memory::push(&mut self.values, number)?)
    }

    fn end_row(&mut self, line: usize) -> Result<(), ReadError> {
        self.blank = None;
        match self.values.len() - self.rows * self.cols {
            0 => return Ok(()),
            length if self.rows == 0 => self.cols = length,
            length if length == self.cols => {}
            length => {
                let noun = self.quantity.noun;
                let cause = format!("this row has {}, but the first has {}", count(length, noun), self.cols);
                return Err(ReadError::new(cause, format!("give one {noun} for each cell")).on_line(line));
            }
        }
        self.rows += 1;
        Ok(())
    }
}
