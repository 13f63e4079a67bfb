//! Which steps a route that takes its diagonals first may need next, for every way that a cell can be surrounded.

use std::ops::BitAnd;

use crate::model::{Corners, Direction, Step};

/// A set of steps, or of the neighbours that they lead to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Steps(pub u8);

impl Steps {
    pub const NONE: Steps = Steps(0);
    pub const ALL: Steps = Steps(u8::MAX);
    pub const STRAIGHT: Steps = Steps(0x0f);
    pub const DIAGONAL: Steps = Steps(0xf0);

    #[inline]
    pub const fn only(step: Step) -> Steps {
        Steps(1 << step as u8)
    }

    #[inline]
    pub const fn has(self, step: Step) -> bool {
        self.0 & Steps::only(step).0 != 0
    }

    /// The steps that carry on from `step` in the open: itself, and both parts of a diagonal.
    #[inline]
    pub const fn natural(step: Step) -> Steps {
        const NATURAL: [u8; 8] = [0x01, 0x02, 0x04, 0x08, 0x15, 0x2a, 0x46, 0x89];
        Steps(NATURAL[step as usize])
    }

    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Step> {
        std::iter::from_fn(move || {
            let step = Step::ALL.get(self.0.trailing_zeros() as usize).copied();
            self.0 &= self.0.wrapping_sub(1);
            step
        })
    }
}

impl BitAnd for Steps {
    type Output = Steps;

    #[inline]
    fn bitand(self, other: Steps) -> Steps {
        Steps(self.0 & other.0)
    }
}

/// The pruning rules for one way of passing corners, looked up by a cell's open neighbours.
pub struct Pruning {
    allowed: [Steps; 256],
    /// For each step that may have led to the cell.
    forced: [[Steps; 8]; 256],
    turns: [Steps; 256],
}

impl Pruning {
    pub fn of(corners: Corners) -> &'static Pruning {
        static RULES: [Pruning; 3] =
            [Pruning::new(Corners::Avoid), Pruning::new(Corners::Cut), Pruning::new(Corners::Squeeze)];
        &RULES[corners as usize]
    }

    /// The steps that can be taken.
    #[inline]
    pub fn allowed(&self, open: Steps) -> Steps {
        self.allowed[usize::from(open.0)]
    }

    /// The steps that are worth taking after `arrival`, which a start lacks.
    #[inline]
    pub fn onward(&self, open: Steps, arrival: Option<Step>) -> Steps {
        let Some(arrival) = arrival else { return self.allowed(open) };
        let forced = self.forced[usize::from(open.0)][arrival as usize];
        Steps((self.allowed(open) & Steps::natural(arrival)).0 | forced.0)
    }

    /// The arrivals that make the cell a jump point, since they force a step.
    #[inline]
    pub fn turns(&self, open: Steps) -> Steps {
        self.turns[usize::from(open.0)]
    }

    const fn new(corners: Corners) -> Pruning {
        let none = [Steps::NONE; 256];
        let mut rules = Pruning { allowed: none, forced: [[Steps::NONE; 8]; 256], turns: none };
        let mut case = 0;
        while case < 256 * 8 {
            let (open, step) = (case / 8, Step::ALL[case % 8]);
            let around = Surroundings { open: open as u8, corners };
            let forced = around.forced(step.rows(), step.cols());
            rules.allowed[open].0 |= around.allowed(step.rows(), step.cols());
            rules.forced[open][step as usize] = Steps(forced);
            rules.turns[open].0 |= if forced == 0 { 0 } else { Steps::only(step).0 };
            case += 1;
        }
        rules
    }
}

/// Works out the rules at compile time. Steps are given as rows and columns, and sets of them as bits.
struct Surroundings {
    open: u8,
    corners: Corners,
}

impl Surroundings {
    /// The step, if it leads to an open cell.
    const fn open(&self, rows: isize, cols: isize) -> u8 {
        self.open & Steps::only(step_by(rows, cols)).0
    }

    /// The step, if it can be taken.
    const fn allowed(&self, rows: isize, cols: isize) -> u8 {
        let can_pass = (rows == 0 || cols == 0)
            || match self.corners {
                Corners::Avoid => self.open(rows, 0) != 0 && self.open(0, cols) != 0,
                Corners::Cut => self.open(rows, 0) != 0 || self.open(0, cols) != 0,
                Corners::Squeeze => true,
            };
        if can_pass { self.open(rows, cols) } else { 0 }
    }

    /// The steps that are worth taking after this one only because a wall bars a way that would be as good.
    const fn forced(&self, rows: isize, cols: isize) -> u8 {
        match (rows != 0 && cols != 0, self.corners) {
            (false, _) => {
                self.forced_aside(rows, cols, cols, rows) | self.forced_aside(rows, cols, -cols, -rows)
            }
            (true, Corners::Avoid) => 0,
            (true, _) => {
                self.unless_open(0, -cols, self.allowed(rows, -cols))
                    | self.unless_open(-rows, 0, self.allowed(-rows, cols))
            }
        }
    }

    /// Those on one side of a straight step.
    const fn forced_aside(&self, rows: isize, cols: isize, side_rows: isize, side_cols: isize) -> u8 {
        let slant = self.allowed(rows + side_rows, cols + side_cols);
        match self.corners {
            Corners::Avoid => {
                self.unless_open(side_rows - rows, side_cols - cols, slant | self.open(side_rows, side_cols))
            }
            _ => self.unless_open(side_rows, side_cols, slant),
        }
    }

    const fn unless_open(&self, rows: isize, cols: isize, steps: u8) -> u8 {
        if self.open(rows, cols) == 0 { steps } else { 0 }
    }
}

/// The step with these signs, which are not both 0.
#[inline]
pub const fn step_by(rows: isize, cols: isize) -> Step {
    use Step::*;
    const AROUND: [Step; 9] = [NorthWest, North, NorthEast, West, East, East, SouthWest, South, SouthEast];
    AROUND[(3 * rows.signum() + cols.signum() + 4) as usize]
}

#[inline]
pub fn direction(step: Step) -> Direction {
    // `Step::rows` would build its table on the stack each time.
    static ROWS: [i8; 8] = [0, 0, 1, -1, 1, -1, 1, -1];
    static COLS: [i8; 8] = [1, -1, 0, 0, 1, -1, -1, 1];
    Direction::new(ROWS[step as usize].into(), COLS[step as usize].into())
}
