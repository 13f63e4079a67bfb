use std::fmt;

/// A cell's position, counted from 0, with row 0 at the top. Positions order by row, then column.
///
/// ```
/// use mazebreak::Pos;
///
/// assert_eq!(Pos::new(2, 5).to_string(), "2,5");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pos {
    /// Grows downward.
    pub row: usize,
    /// Grows to the right.
    pub col: usize,
}

impl Pos {
    /// The position at `row` and `col`.
    pub const fn new(row: usize, col: usize) -> Self {
        Pos { row, col }
    }

    /// Leaving by the top or left wraps to a huge index, which is off every grid.
    #[inline]
    pub(crate) fn step(self, step: Step) -> Pos {
        Pos::new(self.row.wrapping_add_signed(step.rows()), self.col.wrapping_add_signed(step.cols()))
    }

    /// This cell, and the one after each step.
    #[inline]
    pub(crate) fn walk(mut self, steps: &[Step]) -> impl ExactSizeIterator<Item = Pos> + Clone {
        (0..steps.len() + 1).map(move |index| {
            if index > 0 {
                self = self.step(steps[index - 1]);
            }
            self
        })
    }

    #[inline]
    pub(crate) fn manhattan(self, other: Pos) -> usize {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.row, self.col)
    }
}

/// One move. Opposite moves differ in their lowest bit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    East,
    West,
    South,
    North,
    SouthEast,
    NorthWest,
    SouthWest,
    NorthEast,
}

impl Step {
    pub const STRAIGHT: [Step; 4] = [Step::East, Step::West, Step::South, Step::North];
    pub const DIAGONAL: [Step; 4] = [Step::SouthEast, Step::NorthWest, Step::SouthWest, Step::NorthEast];
    pub const ALL: [Step; 8] = {
        use Step::*;
        [East, West, South, North, SouthEast, NorthWest, SouthWest, NorthEast]
    };

    #[inline]
    pub const fn rows(self) -> isize {
        [0, 0, 1, -1, 1, -1, 1, -1][self as usize]
    }

    #[inline]
    pub const fn cols(self) -> isize {
        [1, -1, 0, 0, 1, -1, -1, 1][self as usize]
    }

    #[inline]
    pub const fn reversed(self) -> Step {
        Step::ALL[self as usize ^ 1]
    }

    /// Turns a route round.
    pub fn reverse_all(steps: &mut [Step]) {
        steps.reverse();
        steps.iter_mut().for_each(|step| *step = step.reversed());
    }

    #[inline]
    pub const fn is_diagonal(self) -> bool {
        self as usize >= 4
    }
}
