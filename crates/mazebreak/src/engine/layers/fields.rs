//! The passes that have ends on one side only, and so cover all that they can reach.

use super::Stop;
use super::search::{Pass, Record, Search, Walls};
use crate::engine::common::Number;
use crate::model::{Depth, Error, PathTree, Pos, memory};

impl<N: Number> Search<'_, '_, N> {
    /// The least cost of each cell of the grid, row by row.
    pub fn field(&mut self, walls: Walls, is_backward: bool) -> Result<Vec<f64>, Stop> {
        self.cover(walls, is_backward)?;
        let (pages, cols) = (&self.scratch.pages, self.grid.cols());
        let mut costs = memory::room_for(self.grid.rows() * cols)?;
        pages.each_stretch(self.grid, |first, numbers| {
            costs.resize(first.row * cols + first.col, f64::INFINITY);
            let cost =
                |&number: &N| if number < self.limit { pages.prices.cost(number) } else { f64::INFINITY };
            costs.extend(numbers.iter().map(cost));
            self.watch.pass_over(numbers.len())
        })?;
        costs.resize(self.grid.rows() * cols, f64::INFINITY);
        Ok(costs)
    }

    /// The same from the starts, for the cells that are reached alone.
    pub fn reach(&mut self, walls: Walls) -> Result<Vec<(Pos, f64)>, Stop> {
        self.cover(walls, false)?;
        let (pages, mut reached) = (&self.scratch.pages, Vec::new());
        reached.try_reserve_exact(pages.least.len()).map_err(Error::from)?;
        pages.each_stretch(self.grid, |first, numbers| {
            let within = (first.col..).zip(numbers).filter(|&(_, &number)| number < self.limit);
            reached
                .extend(within.map(|(col, &number)| (Pos::new(first.row, col), pages.prices.cost(number))));
            self.watch.pass_over(numbers.len())
        })?;
        Ok(reached)
    }

    pub fn tree(&mut self, is_backward: bool) -> Result<PathTree, Stop> {
        self.record = Record::Tree(PathTree::new(self.grid, is_backward)?);
        self.run(Pass { is_backward, ..Pass::new(Walls::Layered) })?;
        let Record::Tree(tree) = &mut self.record else { unreachable!("a pass keeps its record") };
        Ok(std::mem::take(tree))
    }

    /// Leaves each cell's whole cost in the pages.
    fn cover(&mut self, walls: Walls, is_backward: bool) -> Result<(), Stop> {
        if self.depth != Depth::ONE && self.query.break_cost() > 0.0 {
            if walls == Walls::Priced {
                return Err(Stop::OverBudget);
            }
            self.record = Record::Totals(Vec::new());
        }
        self.run(Pass { is_backward, ..Pass::new(walls) })?;
        if let Record::Totals(totals) = &self.record {
            let least = &mut self.scratch.pages.least;
            least[..totals.len()].copy_from_slice(totals);
        }
        // Going backward, a wall may be reached and never left, and so never meet the ceiling.
        let is_too_large = |&cost: &N| N::MOST <= cost && cost < N::UNREACHED;
        if is_backward && self.limit >= N::MOST && self.scratch.pages.least.iter().any(is_too_large) {
            return Err(Stop::Overflow);
        }
        Ok(())
    }
}
