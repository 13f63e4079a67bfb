use super::{PackedPos, Pos, Step, ties};

/// Every wall that is worth breaking by itself. See [`Solver::shortcuts`](crate::Solver::shortcuts).
///
/// ```
/// use mazebreak::{Grid, Pos, Query, Solver};
///
/// let grid: Grid = "
///     .#.
///     .#.
///     ...".parse()?;
/// let shortcuts = Solver::new().shortcuts(&grid, &Query::new(Pos::new(0, 0), Pos::new(0, 2)))?;
/// assert_eq!(shortcuts.base(), Some(6.0));
/// let costs: Vec<_> = shortcuts.walls().iter().map(|wall| (wall.at(), wall.cost())).collect();
/// assert_eq!(costs, [(Pos::new(0, 1), 2.0), (Pos::new(1, 1), 4.0)]);
/// # Ok::<(), mazebreak::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Shortcuts {
    pub(crate) base: Option<f64>,
    pub(crate) walls: Vec<Shortcut>,
    /// In order of position, each wall whose run goes on past it, and where the run's steps end in `steps`.
    pub(crate) runs: Vec<(PackedPos, usize)>,
    pub(crate) steps: Vec<Step>,
}

impl Shortcuts {
    /// Shortcuts of one wall each. `base` is infinite if there is no route without a break.
    pub(crate) fn single_walls(base: f64, walls: Vec<Shortcut>) -> Self {
        Shortcuts { base: base.is_finite().then_some(base), walls, runs: Vec::new(), steps: Vec::new() }
    }

    /// The cost of the best route that breaks no wall, or `None` if there is none.
    pub fn base(&self) -> Option<f64> {
        self.base
    }

    /// The walls that improve on [`Shortcuts::base`], by cost and then by position.
    pub fn walls(&self) -> &[Shortcut] {
        &self.walls
    }

    /// The run of walls that one of these shortcuts breaks, in order. At a break depth of 1 that is its own wall alone.
    pub fn broken(&self, shortcut: &Shortcut) -> impl ExactSizeIterator<Item = Pos> + Clone + '_ {
        let begin = |run: usize| run.checked_sub(1).map_or(0, |before| self.runs[before].1);
        let run = self.runs.binary_search_by_key(&shortcut.at, |run| run.0);
        shortcut.at().walk(run.map_or(&[], |run| &self.steps[begin(run)..begin(run + 1)]))
    }
}

/// A wall, and what one break that begins there is worth.
///
/// ```
/// use mazebreak::{Grid, Pos, Query, Solver};
///
/// let grid: Grid = ".#.".parse()?;
/// let shortcuts = Solver::new().shortcuts(&grid, &Query::new(Pos::new(0, 0), Pos::new(0, 2)))?;
/// let wall = shortcuts.walls()[0];
/// assert_eq!((wall.at(), wall.cost(), wall.saving()), (Pos::new(0, 1), 2.0, None));
/// # Ok::<(), mazebreak::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shortcut {
    pub(crate) at: PackedPos,
    pub(crate) cost: f64,
    /// Infinite without a base.
    pub(crate) saving: f64,
}

impl Shortcut {
    /// Where the wall is.
    pub fn at(&self) -> Pos {
        self.at.pos()
    }

    /// The cost of the best route that breaks in here and nowhere else, the cost of the break included.
    pub fn cost(&self) -> f64 {
        self.cost
    }

    /// How much less that is than [`Shortcuts::base`], or `None` if there is no route without a break.
    pub fn saving(&self) -> Option<f64> {
        self.saving.is_finite().then_some(self.saving)
    }
}

/// Gives the walls whose costs tie the same cost, and orders them by position. They come sorted by cost.
pub(crate) fn settle_ties(walls: &mut [Shortcut]) {
    for ties in ties(walls, |wall| wall.cost) {
        let first = ties[0];
        ties.iter_mut().for_each(|tie| *tie = Shortcut { at: tie.at, ..first });
        ties.sort_unstable_by_key(|tie| tie.at);
    }
}
