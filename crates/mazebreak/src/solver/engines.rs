//! The engines' scratch memory, and the rows of `plan` that take more than one call.

use super::pocket::Pocket;
use super::preprocessed::Preprocessed;
use crate::engine::bfs::Bfs;
use crate::engine::bidirectional_bfs::LARGE_GRID;
use crate::engine::common::{PairAnswer, PairQuery, Trip, Want, Watch};
use crate::engine::hadlock::{GiveUp, Hadlock};
use crate::engine::jump_point::JumpPointSearch;
use crate::engine::layers::Layers;
use crate::engine::sweep::Sweep;
use crate::model::{Error, Grid, Query, Route, memory};

#[derive(Default)]
pub struct Engines {
    pub bfs: Bfs,
    hadlock: Hadlock,
    pub jump_point: JumpPointSearch,
    pub layers: Layers,
    pub sweep: Sweep,
    /// The work that searches between ends may still do, if it is rationed.
    pub ration: Option<usize>,
}

impl Engines {
    /// Runs a search between ends, with a watch on its query's handle, the ration and the goals' pocket.
    #[inline]
    pub fn watched<'a, T>(
        &mut self,
        grid: &Grid,
        query: &Query,
        trip: impl Into<Trip<'a>>,
        search: impl FnOnce(&mut Self, &mut Watch) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let mut pocket = Pocket::new(grid, trip.into());
        let look = &mut || pocket.may_have_route();
        let mut watch = Watch::new(query).with(look, self.ration);
        let answer = search(self, &mut watch);
        self.ration = watch.ration();
        answer
    }

    pub fn least_of_pairs(&mut self, grid: &Grid, query: &Query) -> Result<Option<f64>, Error> {
        let mut least = None;
        for pair in pairs(query, query.breaks(), Want::Length) {
            least = least
                .into_iter()
                .chain(self.length(grid, query, pair)?.filter(|&steps| steps <= pair.most_steps))
                .min();
        }
        Ok(least.map(|steps| steps as f64))
    }

    pub fn tradeoff_of_pair(
        &mut self,
        grid: &Grid,
        query: &Query,
        budget: usize,
    ) -> Result<Vec<Route>, Error> {
        let pair = pairs(query, budget, Want::Tradeoff).next().expect("the query has been checked");
        let found = self.search(grid, query, pair)?.routes;
        let mut routes = memory::room_for(found.len())?;
        for steps in found.into_iter().rev() {
            routes.push(Route::trace(grid, query, pair.start, steps)?);
        }
        Ok(routes)
    }

    pub fn best_of_pairs(
        &mut self,
        grid: &Grid,
        query: &Query,
        budget: usize,
        want: Want,
    ) -> Result<Option<Route>, Error> {
        let mut best: Option<Route> = None;
        for pair in pairs(query, budget, want) {
            let steps = self.search(grid, query, pair)?.routes.pop();
            let route = steps.map(|steps| Route::trace(grid, query, pair.start, steps)).transpose()?;
            best = best.into_iter().chain(route).min_by_key(|route| (route.steps(), route.breaks()));
        }
        Ok(best)
    }

    /// Adds the search's work to what preprocessing might have spared.
    pub fn length_counting_work(
        &mut self,
        grid: &Grid,
        query: &Query,
        pair: PairQuery,
    ) -> Result<Option<usize>, Error> {
        self.hadlock.work = 0;
        let length = self.search(grid, query, pair).map(|answer| answer.length);
        let detour = if let Ok(Some(length)) = length { length - pair.start.manhattan(pair.goal) } else { 0 };
        Preprocessed::of(grid).add_work(self.hadlock.work.max(detour));
        length
    }

    /// Gives up if the goal is not open, or while another thread peels the dead ends.
    pub fn length_past_dead_ends(
        &mut self,
        grid: &Grid,
        query: &Query,
        pair: PairQuery,
    ) -> Result<Option<Option<usize>>, Error> {
        let dead_ends = Preprocessed::of(grid).dead_ends(grid)?.filter(|_| !grid.blocked().get(pair.goal));
        let Some(dead_ends) = dead_ends else { return Ok(None) };
        let climb = dead_ends.climb([pair.start, pair.goal]);
        let in_core = PairQuery { start: climb.ends[0], goal: climb.ends[1], ..pair };
        Ok(Some(self.search(&dead_ends.core, query, in_core)?.length.map(|rest| climb.steps + rest)))
    }

    #[inline]
    pub fn hadlock(
        &mut self,
        grid: &Grid,
        pair: PairQuery,
        give_up: GiveUp,
        watch: &mut Watch,
    ) -> Result<Option<PairAnswer>, Error> {
        let answer = self.hadlock.search(grid, pair, give_up, watch)?;
        if answer.is_none() {
            let cells = grid.rows() * grid.cols();
            // In tile expansions, the least that starting again with another engine takes.
            self.hadlock.work += cells / 64;
            if cells > LARGE_GRID || pair.want == Want::Tradeoff {
                self.hadlock.release();
            }
        }
        Ok(answer)
    }

    /// Gives up unless a smaller `budget` has a route that never steps away from the goal, and so is best on any.
    pub fn hadlock_without_detour(
        &mut self,
        grid: &Grid,
        pair: PairQuery,
        budget: usize,
        watch: &mut Watch,
    ) -> Result<Option<PairAnswer>, Error> {
        let answer = self.hadlock.search(grid, PairQuery { budget, ..pair }, GiveUp::OnDetour, watch)?;
        Ok(answer.filter(|answer| answer.length.is_some()))
    }
}

fn pairs(query: &Query, budget: usize, want: Want) -> impl Iterator<Item = PairQuery> {
    let most_steps = query.cost_limit().map_or(usize::MAX, |limit| limit as usize);
    let to_each_goal = move |&start| {
        query
            .goals()
            .iter()
            .map(move |&goal| PairQuery { most_steps, ..PairQuery::new(start, goal, budget, want) })
    };
    query.starts().iter().flat_map(to_each_goal)
}
