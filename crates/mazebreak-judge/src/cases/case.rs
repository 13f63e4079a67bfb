use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::Range;

use mazebreak::Pos;

/// A move, as rows down and columns to the right.
pub type Delta = (isize, isize);

/// The most cells of a case that the faulty searches are run on.
const SMALL: usize = 200;

/// An input in a form that is easy to edit. `CaseRules` makes it valid for a problem, and adds the
/// ring of walls if the problem has one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Case {
    pub rows: usize,
    pub cols: usize,
    /// Row by row.
    pub walls: Vec<bool>,
    pub start: Pos,
    pub goal: Pos,
    pub budget: usize,
    /// Write rows with spaces if the problem has none, and the reverse. Only diagnosis sets this.
    pub is_respaced: bool,
}

impl Case {
    /// From corner to corner, without walls.
    pub fn open(rows: usize, cols: usize, budget: usize) -> Case {
        let (start, goal) = (Pos::new(0, 0), Pos::new(rows - 1, cols - 1));
        Case { rows, cols, walls: vec![false; rows * cols], start, goal, budget, is_respaced: false }
    }

    pub fn cells(&self) -> usize {
        self.walls.len()
    }

    pub fn is_small(&self) -> bool {
        self.cells() <= SMALL
    }

    pub fn wall_count(&self) -> usize {
        self.walls.iter().filter(|&&wall| wall).count()
    }

    /// The sort key that shrinking minimises.
    pub fn size(&self) -> (usize, usize, usize) {
        (self.cells(), self.wall_count(), self.budget)
    }

    pub fn fingerprint(&self) -> u64 {
        BuildHasherDefault::<DefaultHasher>::default().hash_one(self)
    }

    pub fn index(&self, at: Pos) -> usize {
        at.row * self.cols + at.col
    }

    pub fn position(&self, index: usize) -> Pos {
        Pos::new(index / self.cols, index % self.cols)
    }

    pub fn is_wall(&self, at: Pos) -> bool {
        self.walls[self.index(at)]
    }

    pub fn set(&mut self, at: Pos, wall: bool) {
        let index = self.index(at);
        self.walls[index] = wall;
    }

    pub fn contains(&self, at: Pos) -> bool {
        at.row < self.rows && at.col < self.cols
    }

    pub fn step(&self, from: Pos, (down, right): Delta) -> Option<Pos> {
        let to = Pos::new(from.row.checked_add_signed(down)?, from.col.checked_add_signed(right)?);
        self.contains(to).then_some(to)
    }

    pub fn filled(self, mut is_wall: impl FnMut(Pos) -> bool) -> Case {
        Case { walls: (0..self.cells()).map(|index| is_wall(self.position(index))).collect(), ..self }
    }

    pub fn flipped(mut self, index: usize) -> Case {
        self.walls[index] ^= true;
        self
    }

    pub fn transposed(&self) -> Case {
        let swap = |at: Pos| Pos::new(at.col, at.row);
        let blank = Case::open(self.cols, self.rows, self.budget);
        Case { start: swap(self.start), goal: swap(self.goal), ..blank.filled(|at| self.is_wall(swap(at))) }
    }

    /// Surrounds the goal with walls that take `thickness` breaks to cross. If that equals the budget, a route
    /// must save every break for them. If it is more, there is no route.
    pub fn sealed(&self, thickness: usize) -> Case {
        let distance = |at: Pos| at.row.abs_diff(self.goal.row) + at.col.abs_diff(self.goal.col);
        self.clone().filled(|at| self.is_wall(at) || (1..=thickness).contains(&distance(at)))
    }

    /// Removes some rows and columns, but not all. An end that lay in them moves to the next cell.
    pub fn without(&self, rows: &Range<usize>, cols: &Range<usize>) -> Case {
        let blank = Case::open(self.rows - rows.len(), self.cols - cols.len(), self.budget);
        let old =
            |index: usize, gap: &Range<usize>| if index < gap.start { index } else { index + gap.len() };
        let new = |index: usize, gap: &Range<usize>| index - (index.clamp(gap.start, gap.end) - gap.start);
        let last = blank.goal;
        let moved = |at: Pos| Pos::new(new(at.row, rows).min(last.row), new(at.col, cols).min(last.col));
        let kept = blank.filled(|at| self.is_wall(Pos::new(old(at.row, rows), old(at.col, cols))));
        Case { start: moved(self.start), goal: moved(self.goal), ..kept }
    }
}
