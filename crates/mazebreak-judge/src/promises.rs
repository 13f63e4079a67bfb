//! The constraints that a statement puts on its inputs.

use std::ops::RangeInclusive;

use crate::board::{Board, Shape, Tile};
use crate::catalogue::Message;

/// The names of a shape's three sides.
pub const SIDE_NAMES: [&str; 3] = ["field-floors", "field-rows", "field-cols"];

/// What every input of a problem obeys.
#[allow(missing_docs, reason = "the names are self-explanatory")]
pub struct Promises {
    pub floors: RangeInclusive<usize>,
    /// For both the rows and the columns.
    pub sides: RangeInclusive<usize>,
    pub cells: RangeInclusive<usize>,
    pub is_square: bool,
    pub budgets: RangeInclusive<usize>,
    /// The budget is no more than the number of cells.
    pub has_budget_within_cells: bool,
    pub has_open_ends: bool,
    pub has_distinct_ends: bool,
    /// Every cell of the border is a wall. A board leaves this ring out, and the sizes here count it.
    pub is_ringed: bool,
    pub has_route: bool,
    /// Whatever else is promised.
    pub(crate) other: fn(&Board) -> Result<(), Message>,
}

impl Promises {
    /// One floor with sides in this range, and open ends.
    pub(crate) const fn sides(least: usize, most: usize) -> Promises {
        Promises {
            floors: 1..=1,
            sides: least..=most,
            cells: 1..=usize::MAX,
            is_square: false,
            budgets: 0..=0,
            has_budget_within_cells: false,
            has_open_ends: true,
            has_distinct_ends: false,
            is_ringed: false,
            has_route: false,
            other: |_| Ok(()),
        }
    }

    /// The range of one side of a shape, as an input states it.
    pub(crate) fn side(&self, axis: usize) -> &RangeInclusive<usize> {
        if axis == 0 { &self.floors } else { &self.sides }
    }

    /// A board's shape as an input states it.
    pub(crate) fn outer(&self, [floors, rows, cols]: Shape) -> Shape {
        if self.is_ringed { [floors, rows + 2, cols + 2] } else { [floors, rows, cols] }
    }

    /// The budgets of the boards of one shape.
    pub fn budgets_of(&self, shape: Shape) -> RangeInclusive<usize> {
        let cells = if self.has_budget_within_cells { shape.iter().product() } else { usize::MAX };
        *self.budgets.start()..=cells.min(*self.budgets.end())
    }

    /// The longest that a row or a column of a board may be.
    pub(crate) fn longest_side(&self) -> usize {
        self.sides.end() - if self.is_ringed { 2 } else { 0 }
    }

    /// The square, or the cube, that comes nearest to having this side.
    pub(crate) fn square(&self, side: usize) -> Shape {
        let side = side.min(self.longest_side()).min(self.cells.end().isqrt());
        [side.min(*self.floors.end()), side, side]
    }

    pub(crate) fn largest(&self) -> Shape {
        self.square(usize::MAX)
    }

    /// Whether a board may have this shape.
    pub fn allows(&self, shape: Shape) -> bool {
        self.check_shape(shape).is_ok() && !(self.has_distinct_ends && shape == [1; 3])
    }

    pub(crate) fn check_shape(&self, shape: Shape) -> Result<(), Message> {
        let shape @ [_, rows, cols] = self.outer(shape);
        (0..3).try_for_each(|axis| within(SIDE_NAMES[axis], shape[axis], self.side(axis)))?;
        require(rows == cols || !self.is_square, "flaw-not-square")?;
        within("field-cells", shape.iter().product(), &self.cells)
    }

    /// Checks all but whether there is a route.
    pub(crate) fn check(&self, board: &Board) -> Result<(), Message> {
        self.check_shape(board.shape)?;
        within("field-budget", board.budget, &self.budgets_of(board.shape))?;
        require(!self.has_distinct_ends || board.start != board.goal, "flaw-same-ends")?;
        (self.other)(board)
    }
}

pub fn require(holds: bool, flaw: &'static str) -> Result<(), Message> {
    if holds { Ok(()) } else { Err(Message::new(flaw)) }
}

pub fn within(field: &'static str, value: usize, range: &RangeInclusive<usize>) -> Result<(), Message> {
    if range.contains(&value) { Ok(()) } else { Err(out_of_range(field, value, range)) }
}

pub fn out_of_range(field: &'static str, value: impl ToString, range: &RangeInclusive<usize>) -> Message {
    let flaw = Message::new("flaw-out-of-range").nesting("field", Message::new(field));
    flaw.with("value", value.to_string()).with("least", range.start()).with("most", range.end())
}

/// `symbol` is how the input writes the tile.
pub fn exactly_one(board: &Board, tile: Tile, symbol: char) -> Result<(), Message> {
    match board.count(tile) {
        1 => Ok(()),
        count => Err(Message::new("flaw-not-one").with("symbol", symbol).with("count", count)),
    }
}

pub fn at_least_one(board: &Board, tile: Tile, symbol: char) -> Result<(), Message> {
    if board.tiles.contains(&tile) { Ok(()) } else { Err(Message::new("flaw-absent").with("symbol", symbol)) }
}
