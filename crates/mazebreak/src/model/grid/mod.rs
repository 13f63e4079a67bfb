pub(crate) mod bitmap;
pub(crate) mod builder;
mod costs;
pub(crate) mod hardness;
pub mod raw;
mod text;

use std::any::Any;
use std::panic::AssertUnwindSafe;
use std::sync::{Arc, OnceLock};

use bitmap::Bitmap;
use builder::GridBuilder;
use hardness::Hardness;

use super::limits::{self, is_cell_cost};
use crate::model::{Error, Pos, memory};

/// What occupies a position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cell {
    /// Free to enter.
    #[default]
    Open,
    /// Entering it spends a break, or more if it is hard.
    Wall,
    /// Never entered.
    Solid,
}

/// Rows and columns of cells, with a cost for each if wanted. Threads may share one.
///
/// It takes one bit a cell, a second once any cell is solid, ten more once any wall is hard, and eight bytes once any
/// cell has a cost. After many queries it may also hold what solvers have preprocessed, until it is changed or dropped.
///
/// ```
/// use mazebreak::{Cell, Grid, Pos};
///
/// let mut grid = Grid::from_walls(2, 3, &[false, true, false, false, false, false])?;
/// grid.set(Pos::new(1, 2), Cell::Solid)?;
/// assert_eq!(grid.get(Pos::new(0, 1)), Some(Cell::Wall));
/// assert_eq!(grid, ".#. ..X".parse()?);
/// # Ok::<(), mazebreak::Error>(())
/// ```
#[derive(Clone)]
pub struct Grid {
    rows: usize,
    cols: usize,
    /// Walls and solid cells.
    blocked: Bitmap,
    solid: Option<Bitmap>,
    hardness: Option<Hardness>,
    /// Row by row, and all finite.
    costs: Option<Vec<f64>>,
    /// The least cost and the least positive one. Empty until asked for, and after a change that may have raised one.
    least_costs: OnceLock<[f64; 2]>,
    /// See [`Grid::preprocessed`]. Its type is hidden so that the model need not know the engines.
    preprocessed: OnceLock<Arc<AssertUnwindSafe<Box<dyn Any + Send + Sync>>>>,
}

impl Grid {
    /// The most rows, and the most columns.
    pub const MAX_SIDE: usize = limits::MAX_SIDE;
    /// The most cells.
    pub const MAX_CELLS: u64 = limits::MAX_CELLS;

    /// A grid of open cells.
    pub fn new(rows: usize, cols: usize) -> Result<Grid, Error> {
        check_size(rows, cols)?;
        Ok(Grid::from_bitmaps(rows, cols, Bitmap::clear(rows, cols)?, None))
    }

    /// A grid from one flag per cell, row by row, where `true` is a wall. The fastest way to build one.
    pub fn from_walls(rows: usize, cols: usize, walls: &[bool]) -> Result<Grid, Error> {
        check_size(rows, cols)?;
        check_length(rows, cols, walls.len())?;
        builder::grid_from_mask(cols, bytemuck::cast_slice(walls), false)
    }

    /// A grid whose cells `cell_at` gives, row by row.
    ///
    /// ```
    /// use mazebreak::{Cell, Grid};
    ///
    /// let grid = Grid::from_fn(2, 3, |at| if at.col == 1 { Cell::Wall } else { Cell::Open })?;
    /// assert_eq!(grid.to_string(), ".#.\n.#.\n");
    /// # Ok::<(), mazebreak::Error>(())
    /// ```
    pub fn from_fn(rows: usize, cols: usize, mut cell_at: impl FnMut(Pos) -> Cell) -> Result<Grid, Error> {
        check_size(rows, cols)?;
        let mut builder = GridBuilder::new(cols)?;
        let mut cells = memory::filled(cols, Cell::Open)?;
        for row in 0..rows {
            for (col, cell) in cells.iter_mut().enumerate() {
                *cell = cell_at(Pos::new(row, col));
            }
            builder.push_cells(&cells)?;
        }
        builder.finish()
    }

    pub(crate) fn from_bitmaps(rows: usize, cols: usize, blocked: Bitmap, solid: Option<Bitmap>) -> Grid {
        Grid {
            rows,
            cols,
            blocked,
            solid,
            hardness: None,
            costs: None,
            least_costs: OnceLock::new(),
            preprocessed: Default::default(),
        }
    }

    /// The number of rows.
    #[inline]
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns.
    #[inline]
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// The cell at a position, or `None` off the grid.
    #[inline]
    pub fn get(&self, at: Pos) -> Option<Cell> {
        self.contains(at).then(|| self.cell(at))
    }

    /// Changes one cell in constant time, though the first solid cell allocates a bit for every cell.
    pub fn set(&mut self, at: Pos, cell: Cell) -> Result<(), Error> {
        self.check(at)?;
        let (old_cost, old_hardness) = (self.cost(at), self.hardness_at(at));
        if cell == Cell::Solid || self.solid.is_some() {
            self.solid_mut()?.set(at, cell == Cell::Solid);
        }
        if let Some(hardness) = &mut self.hardness {
            hardness.set(at, cell, old_hardness.max(1));
        }
        self.blocked.set(at, cell != Cell::Open);
        self.update_least_costs(old_cost, self.cost(at));
        self.preprocessed.take();
        Ok(())
    }

    /// The cost of entering a cell: 1 unless set, infinity if it is solid, and `None` off the grid.
    pub fn cost(&self, at: Pos) -> Option<f64> {
        self.get(at).map(|cell| if cell == Cell::Solid { f64::INFINITY } else { self.cost_at(at) })
    }

    /// Whether any cell has been given a finite cost other than 1.
    #[inline]
    pub fn has_costs(&self) -> bool {
        self.costs.is_some()
    }

    /// Changes one cell's cost, which is not negative. Infinity makes the cell solid, and only
    /// [`Grid::set`] undoes that.
    pub fn set_cost(&mut self, at: Pos, cost: f64) -> Result<(), Error> {
        self.check(at)?;
        check_cost(at, cost)?;
        if cost.is_infinite() {
            return self.set(at, Cell::Solid);
        }
        if cost != 1.0 && self.costs.is_none() {
            self.costs = Some(memory::filled(self.rows * self.cols, 1.0)?);
        }
        let old_cost = self.cost(at);
        if let Some(costs) = &mut self.costs {
            // `abs` turns -0 into 0.
            costs[at.row * self.cols + at.col] = cost.abs();
        }
        self.update_least_costs(old_cost, self.cost(at));
        self.preprocessed.take();
        Ok(())
    }

    /// Gives every cell a cost, row by row, as [`Grid::set_cost`] does. A solid cell may be given NaN. A bad cost
    /// changes nothing.
    ///
    /// ```
    /// use mazebreak::{Grid, Pos, Query, Solver};
    ///
    /// let mut grid = Grid::new(2, 2)?;
    /// grid.set_costs(vec![1.0, 9.0, 2.5, 1.0])?;
    /// let query = Query::new(Pos::new(0, 0), Pos::new(1, 1));
    /// assert_eq!(Solver::new().cost(&grid, &query)?, Some(3.5));
    /// # Ok::<(), mazebreak::Error>(())
    /// ```
    pub fn set_costs(&mut self, costs: Vec<f64>) -> Result<(), Error> {
        costs::move_costs(self, costs)
    }

    #[inline]
    pub(crate) fn contains(&self, at: Pos) -> bool {
        at.row < self.rows && at.col < self.cols
    }

    pub(crate) fn check(&self, at: Pos) -> Result<(), Error> {
        if self.contains(at) { Ok(()) } else { Err(Error::OffGrid { at, rows: self.rows, cols: self.cols }) }
    }

    /// The cell at a position that is on the grid.
    #[inline]
    pub(crate) fn cell(&self, at: Pos) -> Cell {
        match &self.solid {
            _ if !self.blocked.get(at) => Cell::Open,
            Some(solid) if solid.get(at) => Cell::Solid,
            _ => Cell::Wall,
        }
    }

    /// The finite cost of a position that is on the grid.
    #[inline]
    pub(crate) fn cost_at(&self, at: Pos) -> f64 {
        self.costs.as_ref().map_or(1.0, |costs| costs[at.row * self.cols + at.col])
    }

    /// The finite costs of a row, if it is on the grid and the grid has costs.
    #[inline]
    pub(crate) fn costs_of_row(&self, row: usize) -> Option<&[f64]> {
        self.costs.as_ref().filter(|_| row < self.rows).map(|costs| &costs[row * self.cols..][..self.cols])
    }

    /// [`Bitmap::bits_from`] of the cells that are not open, and of those that are solid or off the grid.
    #[inline]
    pub(crate) fn bits_from(&self, row: isize, col: isize) -> (u64, u64) {
        let off_grid = || match (0..self.rows as isize).contains(&row) {
            true => u64::MAX.unbounded_shl((self.cols as isize - col) as u32) | u64::from(col < 0),
            false => u64::MAX,
        };
        let solid = self.solid.as_ref().map_or_else(off_grid, |solid| solid.bits_from(row, col));
        (self.blocked.bits_from(row, col), solid)
    }

    /// The least cost of a cell that is not solid.
    pub(crate) fn least_cost(&self) -> f64 {
        self.least_costs()[0]
    }

    /// The same, leaving out the cells that are free.
    pub(crate) fn least_positive_cost(&self) -> f64 {
        self.least_costs()[1]
    }

    fn least_costs(&self) -> [f64; 2] {
        let Some(costs) = &self.costs else { return [1.0; 2] };
        *self.least_costs.get_or_init(|| costs::find_least(self, costs))
    }

    /// Follows the change of one cell's cost.
    fn update_least_costs(&mut self, old: Option<f64>, new: Option<f64>) {
        let (Some(least), Some(old), Some(new)) = (self.least_costs.get_mut(), old, new) else { return };
        *least = lowered(*least, new);
        if old != new && least.contains(&old) {
            self.least_costs.take();
        }
    }

    #[inline]
    pub(crate) fn blocked(&self) -> &Bitmap {
        &self.blocked
    }

    #[inline]
    pub(crate) fn solid(&self) -> Option<&Bitmap> {
        self.solid.as_ref()
    }

    fn solid_mut(&mut self) -> Result<&mut Bitmap, Error> {
        match &mut self.solid {
            Some(solid) => Ok(solid),
            none => Ok(none.insert(Bitmap::clear(self.rows, self.cols)?)),
        }
    }

    /// What solvers have worked out about the cells as they are now. Any change to the grid discards it.
    pub(crate) fn preprocessed<T: Any + Default + Send + Sync>(&self) -> &T {
        let shared = self.preprocessed.get_or_init(|| Arc::new(AssertUnwindSafe(Box::new(T::default()))));
        shared.downcast_ref().expect("solvers keep one type here")
    }
}

/// Grids are equal when their sizes, cells, hardness and costs are.
impl PartialEq for Grid {
    fn eq(&self, other: &Grid) -> bool {
        let mut cells = (0..self.rows).flat_map(|row| (0..self.cols).map(move |col| Pos::new(row, col)));
        (self.rows, self.cols, &self.blocked) == (other.rows, other.cols, &other.blocked)
            && cells.all(|at| self.cost(at) == other.cost(at) && self.hardness(at) == other.hardness(at))
    }
}

fn lowered([least, positive]: [f64; 2], cost: f64) -> [f64; 2] {
    [least.min(cost), if cost > 0.0 { positive.min(cost) } else { positive }]
}

pub(crate) fn check_size(rows: usize, cols: usize) -> Result<(), Error> {
    let sides = 1..=Grid::MAX_SIDE;
    let fits = sides.contains(&rows)
        && sides.contains(&cols)
        && rows.checked_mul(cols).is_some_and(|cells| cells as u64 <= Grid::MAX_CELLS);
    if fits { Ok(()) } else { Err(Error::Size { rows, cols }) }
}

fn check_length(rows: usize, cols: usize, found: usize) -> Result<(), Error> {
    if found == rows * cols { Ok(()) } else { Err(Error::Length { expected: rows * cols, found }) }
}

fn check_cost(at: Pos, cost: f64) -> Result<(), Error> {
    if is_cell_cost(cost) { Ok(()) } else { Err(Error::CellCost { at, cost }) }
}
