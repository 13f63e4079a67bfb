//! Many pairs of ends. Those with an end in common share one search from it, if that is faster.
//!
//! Which is faster cannot be told beforehand: a search between a pair takes a thousandth of a field on open ground, and
//! half of one in a maze. So pairs are searched one by one on a ration of work, and the rest are shared if it runs out.
//! Work is counted and not timed, so the choice is the same on every run.

mod groups;

pub use groups::Groups;

use super::engines::Engines;
use super::plan::fields::work_of_sharing;
use super::preprocessed::Preprocessed;
use crate::model::{Error, Grid, Minimize, Pos, Query, Route, memory};

/// The ration, as parts of the shared search's work: to begin with, and spread over the pairs.
const FIRST_RATION: f64 = 0.05;
const LATER_RATION: f64 = 0.45;
/// What even the quickest search takes, beyond what its watch is told.
const WORK_PER_PAIR: usize = 16;

/// What is wanted of each pair.
pub trait Wanted: Sized {
    const IS_ROUTE: bool;

    /// What reading it took, which its search's watch is not told.
    fn work(&self) -> usize;

    fn of_pair(engines: &mut Engines, grid: &Grid, pair: &Query) -> Result<Option<Self>, Error>;

    /// Adds an answer for each of `ends`, by one search from the query's other side.
    fn of_all(
        engines: &mut Engines,
        fan: Fan,
        ends: &[Pos],
        answers: &mut Vec<Option<Self>>,
    ) -> Result<(), Error>;
}

/// A query with one start and many goals, or if it `is_backward` many starts and one goal.
#[derive(Clone, Copy)]
pub struct Fan<'a> {
    pub grid: &'a Grid,
    pub query: &'a Query,
    pub is_backward: bool,
}

impl Wanted for f64 {
    const IS_ROUTE: bool = false;

    fn work(&self) -> usize {
        0
    }

    fn of_pair(engines: &mut Engines, grid: &Grid, pair: &Query) -> Result<Option<f64>, Error> {
        engines.cost(grid, pair)
    }

    fn of_all(
        engines: &mut Engines,
        fan: Fan,
        ends: &[Pos],
        answers: &mut Vec<Option<f64>>,
    ) -> Result<(), Error> {
        // With enough of these, preprocessing pays even within a ration.
        Preprocessed::of(fan.grid).add_work(fan.grid.rows() * fan.grid.cols() / 8);
        let costs = engines.field(fan.grid, fan.query, fan.is_backward)?;
        answers.extend(ends.iter().map(|&end| Some(costs.at(end)).filter(|cost| cost.is_finite())));
        Ok(())
    }
}

impl Wanted for Route {
    const IS_ROUTE: bool = true;

    fn work(&self) -> usize {
        2 * self.steps()
    }

    fn of_pair(engines: &mut Engines, grid: &Grid, pair: &Query) -> Result<Option<Route>, Error> {
        engines.route(grid, pair)
    }

    fn of_all(
        engines: &mut Engines,
        fan: Fan,
        ends: &[Pos],
        answers: &mut Vec<Option<Route>>,
    ) -> Result<(), Error> {
        answers.extend(engines.routes_to_root(fan.grid, fan.query, fan.is_backward, ends)?);
        Ok(())
    }
}

impl Engines {
    /// Pairs each start with its own goal, or a single end with every other.
    pub fn pairs<T: Wanted>(&mut self, grid: &Grid, query: &Query) -> Result<Vec<Option<T>>, Error> {
        let (starts, goals) = (query.starts(), query.goals());
        if starts.len() == 1 || goals.len() == 1 {
            return self.fan(Fan { grid, query, is_backward: starts.len() != 1 });
        }
        if starts.len() != goals.len() {
            return Err(Error::Pairs { starts: starts.len(), goals: goals.len() });
        }
        let (mut part, mut shared) = (query.clone(), memory::collected(starts.iter().map(|_| None))?);
        for (is_backward, group) in
            Groups::new(starts.iter().zip(goals).map(|(&start, &goal)| (start, goal, 0)))?.iter()
        {
            let ends = |is_common: bool| group.clone().take(if is_common { 1 } else { usize::MAX });
            part = part.with_starts(ends(!is_backward).map(|pair| starts[pair]));
            part = part.with_goals(ends(is_backward).map(|pair| goals[pair]));
            let answers = self.fan(Fan { grid, query: &part, is_backward })?;
            group.zip(answers).for_each(|(pair, answer)| shared[pair] = Some(answer));
        }
        let mut answers = memory::room_for(starts.len())?;
        for (pair, answer) in shared.into_iter().enumerate() {
            part = part.with_starts([starts[pair]]).with_goals([goals[pair]]);
            answers.push(answer.map_or_else(
                || part.check_not_cancelled().and_then(|()| T::of_pair(self, grid, &part)),
                Ok,
            )?);
        }
        Ok(answers)
    }

    /// For each start, the cost to each goal.
    pub fn matrix(&mut self, grid: &Grid, query: &Query) -> Result<Vec<Vec<Option<f64>>>, Error> {
        let (starts, goals, mut part) = (query.starts(), query.goals(), query.clone());
        let mut rows = memory::room_for(starts.len())?;
        if starts.len() <= goals.len() {
            for &start in starts {
                part = part.with_starts([start]);
                rows.push(self.fan(Fan { grid, query: &part, is_backward: false })?);
            }
            return Ok(rows);
        }
        starts.iter().try_for_each(|_| memory::room_for(goals.len()).map(|row| rows.push(row)))?;
        for &goal in goals {
            part = part.with_goals([goal]);
            let column = self.fan(Fan { grid, query: &part, is_backward: true })?;
            rows.iter_mut().zip(column).for_each(|(row, cost)| row.push(cost));
        }
        Ok(rows)
    }

    fn fan<T: Wanted>(&mut self, fan: Fan) -> Result<Vec<Option<T>>, Error> {
        let (Fan { grid, query, is_backward }, mut pair) = (fan, fan.query.clone());
        let ends = query.roots(!is_backward);
        let whole = work_of_sharing(grid, query, T::IS_ROUTE).filter(|_| query.minimize() == Minimize::Cost);
        let part = |share: f64| whole.map(|whole| (whole as f64 * share) as usize);
        let (mut ration, mut answers) = (part(FIRST_RATION), memory::room_for(ends.len())?);
        for (done, &end) in ends.iter().enumerate() {
            query.check_not_cancelled()?;
            pair = if is_backward { pair.with_starts([end]) } else { pair.with_goals([end]) };
            let more = part(LATER_RATION / ends.len() as f64).filter(|_| done + 1 < ends.len());
            self.ration = ration.zip(more).map(|(left, more)| (left + more).saturating_sub(WORK_PER_PAIR));
            let answer =
                if self.ration == Some(0) { Err(Error::Cancelled) } else { T::of_pair(self, grid, &pair) };
            ration = self.ration.take();
            match answer {
                Err(Error::Cancelled) if ration == Some(0) => {
                    T::of_all(self, fan, &ends[done..], &mut answers)?;
                    break;
                }
                answer => answers.push(answer?),
            }
            ration = ration.map(|left| left.saturating_sub(answers[done].as_ref().map_or(0, T::work)));
        }
        Ok(answers)
    }
}
