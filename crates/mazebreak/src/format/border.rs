//! The outermost cells of a rectangle, whose walls and gaps show what kind of maze it holds.

use crate::model::Pos;

pub struct Border<F> {
    pub first: Pos,
    pub last: Pos,
    pub is_open: F,
}

impl<F: Fn(Pos) -> bool> Border<F> {
    /// The middle of each run of open cells, by side: top, left, right, bottom.
    pub fn openings(&self) -> Vec<Pos> {
        let Border { first, last, .. } = *self;
        let mut openings = Vec::new();
        for side in self.sides(1) {
            let runs = side.split(|&at| !(self.is_open)(at));
            openings.extend(runs.filter(|run| !run.is_empty()).map(|run| run[run.len() / 2]));
        }
        // A single row or column has one side, not the same one twice.
        if first.row == last.row || first.col == last.col {
            openings.sort_unstable();
            openings.dedup();
        }
        openings
    }

    /// The openings, if every corner is blocked.
    pub fn gaps(&self) -> Vec<Pos> {
        let Border { first, last, .. } = *self;
        let corners = [first, Pos::new(first.row, last.col), Pos::new(last.row, first.col), last];
        if corners.into_iter().any(&self.is_open) { Vec::new() } else { self.openings() }
    }

    pub fn is_all_open(&self) -> bool {
        self.sides(0).into_iter().flatten().all(&self.is_open)
    }

    /// Whether it is at least 3 by 3, and walls make up half or more of each side.
    pub fn is_walled(&self) -> bool {
        let open = |side: &[Pos]| side.iter().filter(|&&at| (self.is_open)(at)).count();
        self.sides(0).iter().all(|side| side.len() >= 3 && open(side) * 2 <= side.len())
    }

    /// The left and right sides stop `short` of the corners.
    fn sides(&self, short: usize) -> [Vec<Pos>; 4] {
        let Border { first, last, .. } = *self;
        let row = |row| (first.col..=last.col).map(|col| Pos::new(row, col)).collect();
        let col = |col| (first.row + short..last.row + 1 - short).map(|row| Pos::new(row, col)).collect();
        [row(first.row), col(first.col), col(last.col), row(last.row)]
    }
}
