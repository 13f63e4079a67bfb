//! A MovingAI scenario's trips that begin and end on water, and so keep to it.

use mazebreak::format::Map;
use mazebreak::internal::Notes;
use mazebreak::{Cell, Error, Grid, Query, Solver};
use mazebreak_batch::Question;

use super::queries::QueryLine;

/// The map as a boat meets it.
pub struct Water {
    grid: Grid,
    solver: Solver,
}

impl Water {
    pub fn of(map: &Map) -> Result<Option<Water>, Error> {
        let (land, cells) = (map.grid(), &Notes::of(map).water);
        if cells.is_empty() || land.has_costs() {
            return Ok(None);
        }
        let mut grid = Grid::from_fn(land.rows(), land.cols(), |_| Cell::Wall)?;
        cells.iter().try_for_each(|&at| grid.set(at, Cell::Open))?;
        Ok(Some(Water { grid, solver: Solver::new() }))
    }

    /// Answers such trips anew.
    pub fn correct<T>(
        &mut self,
        replies: &mut [(QueryLine, Result<T, Error>)],
        rules: &Query,
        answer: Question<T>,
    ) {
        for (QueryLine { trip, is_from_scenario, .. }, reply) in replies {
            if *is_from_scenario
                && [trip.start, trip.goal].map(|end| self.grid.get(end)) == [Some(Cell::Open); 2]
            {
                let query = rules.clone().with_starts([trip.start]).with_goals([trip.goal]);
                *reply = answer(&mut self.solver, &self.grid, &query);
            }
        }
    }
}
