//! Agents larger than a cell. The grid is dilated by the agent's footprint, so that no search need know of it.

mod disc;
mod square;

use std::ops::Range;

use super::{Cell, Error, Grid, Pos, memory};

/// The cells that an agent covers. See [`Grid::for_agent`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Agent {
    /// A square of this side, whose position is its top-left cell.
    Size(usize),
    /// The cells whose centres lie within this many cells of its position's, inclusive.
    Radius(f64),
}

/// A radius is this much longer, so that one given in metres does not miss a cell by rounding.
const SLACK: f64 = 1e-9;

/// As a hardness, above every wall's.
const SOLID: u16 = 256;

impl Agent {
    /// The rows and the columns of the positions at which its footprint is on the grid. There is at least one.
    pub(crate) fn positions(self, grid: &Grid) -> Result<[Range<usize>; 2], Error> {
        let (rows, cols) = (grid.rows(), grid.cols());
        let margins = match self {
            Agent::Size(size) => size.checked_sub(1).map(|after| (0, after)),
            Agent::Radius(radius) => (radius >= 0.0).then(|| [(radius * (1.0 + SLACK)) as usize; 2].into()),
        };
        let fitting = margins.filter(|&(before, after)| before.saturating_add(after) < rows.min(cols));
        let (before, after) = fitting.ok_or(Error::Agent { agent: self, rows, cols })?;
        Ok([before..rows - after, before..cols - after])
    }

    /// The greatest value under the footprint at each of its [positions](Agent::positions). Other cells get any value.
    fn dilate<T: Copy + PartialOrd>(self, grid: &Grid, values: Vec<T>) -> Result<Vec<T>, Error> {
        match self {
            Agent::Size(size) => square::dilate(values, grid.cols(), size),
            Agent::Radius(radius) => {
                disc::dilate(&values, grid.cols(), radius * (1.0 + SLACK), self.positions(grid)?)
            }
        }
    }
}

impl Grid {
    /// The grid as a larger agent meets it, of the same size, on which any search runs unchanged.
    ///
    /// A position is solid if the footprint leaves the grid or covers a solid cell, and else a wall if it covers
    /// one. Its hardness and its cost are the greatest that it covers. It fails if the agent fits nowhere on the grid.
    ///
    /// ```
    /// use mazebreak::{Agent, Grid};
    ///
    /// let grid: Grid = "..#.. ..#.. .....".parse()?;
    /// assert_eq!(grid.for_agent(Agent::Size(2))?, ".##.X .##.X XXXXX".parse()?);
    /// assert_eq!(grid.for_agent(Agent::Radius(1.0))?, "XXXXX X###X XXXXX".parse()?);
    /// # Ok::<(), mazebreak::Error>(())
    /// ```
    pub fn for_agent(&self, agent: Agent) -> Result<Grid, Error> {
        let ([rows, cols], width) = (agent.positions(self)?, self.cols());
        let mut hardness = memory::room_for(self.rows() * width)?;
        let hardness_of = |at| if self.cell(at) == Cell::Solid { SOLID } else { self.hardness_at(at).into() };
        for row in 0..self.rows() {
            hardness.extend((0..width).map(|col| hardness_of(Pos::new(row, col))));
        }
        let hardness = agent.dilate(self, hardness)?;
        let mut grid = Grid::from_fn(self.rows(), width, |at| match hardness[at.row * width + at.col] {
            _ if !rows.contains(&at.row) || !cols.contains(&at.col) => Cell::Solid,
            0 => Cell::Open,
            SOLID => Cell::Solid,
            _ => Cell::Wall,
        })?;
        if self.has_hardness() {
            grid.set_hardnesses(&memory::collected(hardness.into_iter().map(|hardness| hardness as u8))?)?;
        }
        if let Some(costs) = super::raw::finite_costs(self) {
            grid.set_costs(agent.dilate(self, memory::copied(costs)?)?)?;
        }
        Ok(grid)
    }
}
