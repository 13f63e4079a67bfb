//! A search from one side of a query, by an engine that only goes forward.
//!
//! Run from the goals, such an engine still gives each open cell its cost to a goal. But it leaves out the goal's toll,
//! and makes a wall pay its own, which a route that starts there does not.

use std::hint::select_unpredictable;

use crate::engine::common::Neighbours;
use crate::model::{Cell, Error, Grid, Moves, PackedPos, Pos, Query, Step, usable_ends};

pub struct Side<'a> {
    pub grid: &'a Grid,
    pub query: &'a Query,
    pub is_backward: bool,
    /// `None` if the engine's values need no mending.
    reversal: Option<Reversal>,
}

struct Reversal {
    /// From the goals, on what is left of the budget after entering one.
    query: Query,
    /// In order.
    goals: Vec<PackedPos>,
    /// What entering one adds in break costs.
    toll: f64,
    limit: f64,
}

impl<'a> Side<'a> {
    /// For an engine that goes either way.
    pub fn exact(grid: &'a Grid, query: &'a Query, is_backward: bool) -> Self {
        Side { grid, query, is_backward, reversal: None }
    }

    /// `None` if it is backward, from goals that differ in hardness. The break depth is 1.
    pub fn new(grid: &'a Grid, query: &'a Query, is_backward: bool) -> Result<Option<Self>, Error> {
        if !is_backward {
            return Ok(Some(Side::exact(grid, query, false)));
        }
        let goals = usable_ends(grid, query.goals())?;
        let hardness = |goal: Pos| usize::from(grid.hardness_at(goal));
        let roots = || goals.iter().map(|goal| goal.pos()).filter(|&goal| hardness(goal) <= query.breaks());
        let spent = roots().next().map_or(0, hardness);
        if roots().any(|goal| hardness(goal) != spent) {
            return Ok(None);
        }
        let forward = query.clone().with_starts(roots()).with_breaks(query.breaks() - spent);
        let (toll, limit) = (query.break_cost() * spent as f64, query.cost_limit().unwrap_or(f64::INFINITY));
        let reversal = Some(Reversal { query: forward, goals, toll, limit });
        Ok(Some(Side { grid, query, is_backward, reversal }))
    }

    /// What to ask of the engine.
    pub fn forward(&self) -> &Query {
        self.reversal.as_ref().map_or(self.query, |reversal| &reversal.query)
    }

    pub fn is_exact(&self) -> bool {
        self.reversal.is_none()
    }

    /// A cell's cost, from the engine's `value` of each. Infinity if it has no route.
    #[inline(always)]
    pub fn cost(&self, at: Pos, value: impl Fn(Pos) -> f64) -> f64 {
        let Some(Reversal { goals, .. }) = &self.reversal else { return value(at) };
        match self.grid.cell(at) {
            Cell::Wall if goals.binary_search(&at.into()).is_ok() => 0.0,
            Cell::Wall => self.whole_cost(self.cheapest_step(at, value).0),
            _ => self.whole_cost(value(at)),
        }
    }

    /// The cost of a cell that is no wall, from its value.
    #[inline(always)]
    pub fn whole_cost(&self, value: f64) -> f64 {
        let (toll, limit) =
            self.reversal.as_ref().map_or((0.0, f64::INFINITY), |reversal| (reversal.toll, reversal.limit));
        if value + toll <= limit { value + toll } else { f64::INFINITY }
    }

    /// The least that a neighbour's value and the move between them add up to, and the step to that neighbour.
    /// Straight steps win ties, so that routes do not bow.
    #[inline(always)]
    pub fn cheapest_step(&self, at: Pos, value: impl Fn(Pos) -> f64) -> (f64, Step) {
        let (&Side { grid, query, is_backward, .. }, mut best) = (self, (f64::INFINITY, Step::East));
        let moves = if query.moves() == Moves::Four {
            Neighbours::NONE
        } else {
            Neighbours::open(grid, at.into()).moves(query)
        };
        for (steps, length) in [(Step::STRAIGHT, 1.0), (Step::DIAGONAL, query.diagonal_cost())] {
            for step in steps {
                let next = at.step(step);
                if grid.contains(next) && (!step.is_diagonal() || moves.has(step.into())) {
                    let cost = value(next) + length * grid.cost_at(if is_backward { next } else { at });
                    best = select_unpredictable(cost < best.0, (cost, step), best);
                }
            }
            if moves == Neighbours::NONE {
                break;
            }
        }
        best
    }
}
