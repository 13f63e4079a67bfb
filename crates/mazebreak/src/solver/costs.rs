//! A field from either side, as the engines leave it.
//!
//! Breadth-first search and sweeps only go forward. Run from the goals, they still give each open cell its cost to a
//! goal. But they leave out the goal's toll, and make a wall pay its own, which a route that starts there does not.

use crate::engine::common::{Neighbours, Watch};
use crate::model::{Cell, Error, Grid, Moves, PackedPos, Pos, Query, Step, memory, usable_ends};

pub struct Costs<'a> {
    pub grid: &'a Grid,
    pub query: &'a Query,
    pub is_backward: bool,
    /// Row by row.
    pub values: Vec<f64>,
    /// Present if the values are from a forward search that began at the goals.
    reversal: Option<Reversal>,
}

struct Reversal {
    /// In order.
    goals: Vec<PackedPos>,
    /// What entering a goal adds in break costs.
    toll: f64,
}

impl<'a> Costs<'a> {
    pub fn exact(grid: &'a Grid, query: &'a Query, is_backward: bool, values: Vec<f64>) -> Self {
        Costs { grid, query, is_backward, values, reversal: None }
    }

    /// By a `search` from the starts of the query that it is given. Gives up if that does, or if goals differ in
    /// hardness. The break depth is 1.
    pub fn by_forward_search(
        grid: &'a Grid,
        query: &'a Query,
        is_backward: bool,
        search: impl FnOnce(&Query) -> Result<Option<Vec<f64>>, Error>,
    ) -> Result<Option<Self>, Error> {
        if !is_backward {
            return Ok(search(query)?.map(|values| Costs::exact(grid, query, false, values)));
        }
        let goals = usable_ends(grid, query.goals())?;
        let hardness = |goal: Pos| usize::from(grid.hardness_at(goal));
        let roots = || goals.iter().map(|goal| goal.pos()).filter(|&goal| hardness(goal) <= query.breaks());
        let spent = roots().next().map_or(0, hardness);
        if roots().any(|goal| hardness(goal) != spent) {
            return Ok(None);
        }
        let values = search(&query.clone().with_starts(roots()).with_breaks(query.breaks() - spent))?;
        let reversal = Some(Reversal { goals, toll: query.break_cost() * spent as f64 });
        Ok(values.map(|values| Costs { grid, query, is_backward, values, reversal }))
    }

    /// Infinity if the cell has no route.
    #[inline]
    pub fn at(&self, at: Pos) -> f64 {
        let value = self.values[at.row * self.grid.cols() + at.col];
        let Some(Reversal { goals, toll }) = &self.reversal else { return value };
        let cost = match self.grid.cell(at) {
            Cell::Wall if goals.binary_search(&at.into()).is_ok() => 0.0,
            Cell::Wall => self.cheapest_step(at).0 + toll,
            _ => value + toll,
        };
        if self.query.cost_limit().is_none_or(|limit| cost <= limit) { cost } else { f64::INFINITY }
    }

    /// Each cell's cost, row by row.
    pub fn into_field(mut self) -> Result<Vec<f64>, Error> {
        if self.reversal.is_none() {
            return Ok(self.values);
        }
        let (rows, cols, mut watch) = (self.grid.rows(), self.grid.cols(), Watch::new(self.query));
        // A row is written back only once the next has read it.
        let [mut above, mut line] = [memory::room_for(cols)?, memory::room_for(cols)?];
        for row in 0..=rows {
            line.clear();
            line.extend((0..if row < rows { cols } else { 0 }).map(|col| self.at(Pos::new(row, col))));
            if let Some(last) = row.checked_sub(1) {
                self.values[last * cols..][..cols].copy_from_slice(&above);
            }
            std::mem::swap(&mut above, &mut line);
            watch.pass_over(cols)?;
        }
        Ok(self.values)
    }

    /// The least that a neighbour's value and the move between them add up to, and the step to that neighbour.
    /// Straight steps win ties, so that routes do not bow.
    #[inline]
    pub fn cheapest_step(&self, at: Pos) -> (f64, Step) {
        let (grid, query, mut best) = (self.grid, self.query, (f64::INFINITY, Step::East));
        let mut offer = |step: Step, is_allowed: bool| {
            let next = at.step(step);
            if is_allowed && grid.contains(next) {
                let price = query.price(
                    grid.cost_at(if self.is_backward { next } else { at }),
                    step.is_diagonal(),
                    0,
                );
                let cost = self.values[next.row * grid.cols() + next.col] + price;
                best = std::hint::select_unpredictable(cost < best.0, (cost, step), best);
            }
        };
        Step::STRAIGHT.into_iter().for_each(|step| offer(step, true));
        if query.moves() == Moves::Eight {
            let moves = Neighbours::open(grid, at.into()).moves(query);
            Step::DIAGONAL.into_iter().for_each(|step| offer(step, moves.has(step.into())));
        }
        best
    }
}
