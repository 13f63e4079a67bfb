//! Grids of cell costs.

use std::path::Path;

use super::interpret::{CellSink, Place, Symbol};
use super::syntax::{lines, list, npy, table};
use super::{Input, ReadError, count, with_file};
use crate::model::{Grid, is_cell_cost, memory};

/// Gives `grid` the cell costs in a file of its shape: a table, a list of rows or a `.npy` array.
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
        let costs = read(input, grid.rows(), grid.cols())?;
        Ok(grid.set_costs(costs)?)
    })
}

fn read(input: &mut Input<'_>, rows: usize, cols: usize) -> Result<Vec<f64>, ReadError> {
    let mut costs = Costs::default();
    if (npy::FORMAT.detect)(input) {
        npy::read_values(input, &mut costs)?;
    } else if (list::FORMAT.detect)(input) {
        costs = list::read_into(input, |_| Costs::default())?.0;
    } else if lines::is_text(input.head()) {
        table::read_values(input, rows, cols, &mut costs)?;
    } else {
        return Err(ReadError::new("this is not a grid of costs", "give a CSV table or a .npy array"));
    }
    if (costs.rows, costs.cols) != (rows, cols) {
        let size = |rows, cols| format!("{} and {}", count(rows, "row"), count(cols, "column"));
        let cause =
            format!("the costs have {}, but the grid has {}", size(costs.rows, costs.cols), size(rows, cols));
        return Err(ReadError::new(cause, "give one cost for each cell"));
    }
    Ok(costs.values)
}

#[derive(Default)]
struct Costs {
    values: Vec<f64>,
    rows: usize,
    cols: usize,
    /// The first empty field of this row. It is a fault only if a cost follows it.
    blank: Option<Place>,
}

impl CellSink for Costs {
    fn push(&mut self, symbol: Symbol, place: Place) -> Result<(), ReadError> {
        const REMEDY: &str = "use a number from 0 to 1e280, or inf for a solid cell";
        if symbol == Symbol::Blank {
            self.blank.get_or_insert(place);
            return Ok(());
        }
        if let Some(blank) = self.blank {
            return Err(blank.error("this cost is missing", REMEDY));
        }
        let cost = symbol.number().filter(|&cost| is_cell_cost(cost));
        let cost = cost.ok_or_else(|| place.error(format!("{symbol} is not a cost"), REMEDY))?;
        Ok(memory::push(&mut self.values, cost)?)
    }

    fn end_row(&mut self, line: usize) -> Result<(), ReadError> {
        self.blank = None;
        match self.values.len() - self.rows * self.cols {
            0 => return Ok(()),
            length if self.rows == 0 => self.cols = length,
            length if length == self.cols => {}
            length => {
                let cause =
                    format!("this row has {}, but the first has {}", count(length, "cost"), self.cols);
                return Err(ReadError::new(cause, "give one cost for each cell").on_line(line));
            }
        }
        self.rows += 1;
        Ok(())
    }
}
