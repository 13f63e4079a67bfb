use super::{PackedPos, Pos, is_cheaper};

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
}

impl Shortcuts {
    /// The cost of the best route that breaks no wall, or `None` if there is none.
    pub fn base(&self) -> Option<f64> {
        self.base
    }

    /// The walls that improve on [`Shortcuts::base`], by cost and then by position.
    pub fn walls(&self) -> &[Shortcut] {
        &self.walls
    }
}

/// A wall, and what breaking it and no other is worth.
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

    /// The cost of the best route that enters this wall and no other, the cost of the break included.
    pub fn cost(&self) -> f64 {
        self.cost
    }

    /// How much less that is than [`Shortcuts::base`], or `None` if there is no route without a break.
    pub fn saving(&self) -> Option<f64> {
        self.saving.is_finite().then_some(self.saving)
    }
}

/// Gives the walls whose costs tie the same cost, and orders them by position. They come sorted by cost.
pub(crate) fn settle_ties(mut walls: &mut [Shortcut]) {
    while let Some(&first) = walls.first() {
        let count = walls.iter().take_while(|wall| !is_cheaper(first.cost, wall.cost)).count();
        let ties;
        (ties, walls) = walls.split_at_mut(count);
        ties.iter_mut().for_each(|tie| *tie = Shortcut { at: tie.at, ..first });
        ties.sort_unstable_by_key(|tie| tie.at);
    }
}
