use super::{PackedPos, Pos};

/// Every open cell that the best route cannot do without. See [`Solver::chokepoints`](crate::Solver::chokepoints).
///
/// ```
/// use mazebreak::{Grid, Pos, Query, Solver};
///
/// let grid: Grid = "
///     .....
///     .#.##
///     ...##".parse()?;
/// let found = Solver::new().chokepoints(&grid, &Query::new(Pos::new(0, 0), Pos::new(0, 4)))?;
/// assert_eq!(found.base(), Some(4.0));
/// let costs: Vec<_> = found.cells().iter().map(|cell| (cell.at().col, cell.cost())).collect();
/// assert_eq!(costs, [(2, None), (3, None), (1, Some(8.0))]);
/// # Ok::<(), mazebreak::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Chokepoints {
    pub(crate) base: Option<f64>,
    pub(crate) cells: Vec<Chokepoint>,
}

impl Chokepoints {
    /// The cost of the best route that breaks no wall, or `None` if there is none.
    pub fn base(&self) -> Option<f64> {
        self.base
    }

    /// Those that would leave no route, then the dearest first, and then by position.
    pub fn cells(&self) -> &[Chokepoint] {
        &self.cells
    }
}

/// An open cell, and what its turning solid would do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chokepoint {
    pub(crate) at: PackedPos,
    /// Both are infinite if no route would be left.
    pub(crate) cost: f64,
    pub(crate) detour: f64,
}

impl Chokepoint {
    /// Where the cell is.
    pub fn at(&self) -> Pos {
        self.at.pos()
    }

    /// The cost of the best route without it, or `None` if there would be none.
    pub fn cost(&self) -> Option<f64> {
        self.cost.is_finite().then_some(self.cost)
    }

    /// How much more that is than [`Chokepoints::base`].
    pub fn detour(&self) -> Option<f64> {
        self.detour.is_finite().then_some(self.detour)
    }
}
