//! One start and one goal, where every move is straight and costs 1.

use super::engines::Engines;
use super::plan::{self, ForLength, ForPair, LAST_ROW_ANSWERS};
use super::preprocessed::Preprocessed;
use crate::engine::bidirectional_bfs::{self, LARGE_GRID};
use crate::engine::common::{PairAnswer, PairQuery, Want};
use crate::engine::hadlock::{self, GiveUp};
use crate::model::{Bitmap, Cell, Error, Grid, Pos, Query, Route, memory};

impl Engines {
    /// The fewest steps.
    pub fn length(&mut self, grid: &Grid, pair: PairQuery) -> Result<Option<usize>, Error> {
        let manhattan = pair.start.manhattan(pair.goal);
        for engine in plan::for_length(grid, pair) {
            match engine {
                ForLength::OneTurn if affords_one_turn(grid, pair) => return Ok(Some(manhattan)),
                ForLength::OneTurn => {}
                ForLength::Tree => {
                    if let Some(length) = Preprocessed::of(grid).length_in_tree(grid, pair)? {
                        return Ok(Some(length));
                    }
                }
                ForLength::DeadEnds if grid.blocked().get(pair.goal) => return Ok(None),
                ForLength::DeadEnds => {
                    if let Some(dead_ends) = Preprocessed::of(grid).dead_ends(grid)? {
                        let climb = dead_ends.climb([pair.start, pair.goal]);
                        let in_core = PairQuery { start: climb.ends[0], goal: climb.ends[1], ..pair };
                        return Ok(self
                            .search(&dead_ends.core, in_core)?
                            .length
                            .map(|rest| climb.steps + rest));
                    }
                }
                ForLength::Search => break,
            }
        }
        self.hadlock.work = 0;
        let length = self.search(grid, pair)?.length;
        if plan::may_preprocess(grid, pair) {
            let detour = length.map_or(0, |length| length - manhattan);
            Preprocessed::of(grid).add_work(self.hadlock.work.max(detour));
        }
        Ok(length)
    }

    pub fn search(&mut self, grid: &Grid, pair: PairQuery) -> Result<PairAnswer, Error> {
        if let Some(answer) = trivial(grid, pair) {
            return Ok(answer);
        }
        for engine in plan::for_pair(grid, pair) {
            let answer = match engine {
                ForPair::Hadlock(give_up) => self.hadlock(grid, pair, give_up)?,
                ForPair::HadlockWithoutDetour => {
                    let pair = PairQuery { budget: hadlock::MAX_BUDGET, ..pair };
                    self.hadlock
                        .search(grid, pair, GiveUp::OnDetour)?
                        .filter(|answer| answer.length.is_some())
                }
                ForPair::Unbudgeted => {
                    match self.label_setting.solve(grid, &query(pair, Query::UNLIMITED))? {
                        Some(route) if route.breaks() > pair.budget => None,
                        route => Some(answer_of(route.into_iter())?),
                    }
                }
                ForPair::BidirectionalBfs => Some(bidirectional_bfs::search(grid, pair)?),
                ForPair::LabelSetting if pair.want == Want::Tradeoff => Some(answer_of(
                    self.label_setting.tradeoff(grid, &query(pair, pair.budget))?.into_iter().rev(),
                )?),
                ForPair::LabelSetting => {
                    Some(answer_of(self.label_setting.solve(grid, &query(pair, pair.budget))?.into_iter())?)
                }
            };
            if let Some(answer) = answer {
                return Ok(answer);
            }
        }
        unreachable!("{LAST_ROW_ANSWERS}")
    }

    #[inline]
    fn hadlock(
        &mut self,
        grid: &Grid,
        pair: PairQuery,
        give_up: GiveUp,
    ) -> Result<Option<PairAnswer>, Error> {
        let Some(mut answer) = self.hadlock.search(grid, pair, give_up)? else {
            let cells = grid.rows() * grid.cols();
            // In tile expansions, the least that starting again with another engine takes.
            self.hadlock.work += cells / 64;
            if cells > LARGE_GRID || pair.want == Want::Tradeoff {
                self.hadlock.release();
            }
            return Ok(None);
        };
        if let Some(budget) = answer.remaining_budget.take() {
            for route in self.search(grid, PairQuery { budget, ..pair })?.routes {
                memory::push(&mut answer.routes, route)?;
            }
        }
        Ok(Some(answer))
    }
}

fn query(pair: PairQuery, budget: usize) -> Query {
    Query::new(pair.start, pair.goal).with_breaks(budget)
}

/// The routes come shortest first.
fn answer_of(routes: impl ExactSizeIterator<Item = Route>) -> Result<PairAnswer, Error> {
    let routes = memory::collected(routes.map(Route::into_steps))?;
    Ok(PairAnswer { length: routes.first().map(Vec::len), routes, remaining_budget: None })
}

/// The answer to a query that needs no search.
pub fn trivial(grid: &Grid, pair: PairQuery) -> Option<PairAnswer> {
    match (grid.cell(pair.start), grid.cell(pair.goal)) {
        (Cell::Solid, _) | (_, Cell::Solid) => Some(PairAnswer::default()),
        _ if pair.start == pair.goal => {
            Some(PairAnswer { routes: vec![Vec::new()], ..PairAnswer::of_length(Some(0)) })
        }
        (_, Cell::Wall) if pair.budget == 0 => Some(PairAnswer::default()),
        _ => None,
    }
}

/// Whether the budget covers the walls of a route that turns only once. No route is shorter than that.
fn affords_one_turn(grid: &Grid, PairQuery { start, goal, budget, .. }: PairQuery) -> bool {
    if grid.solid().is_none() && budget >= start.manhattan(goal) {
        return true;
    }
    [Pos::new(start.row, goal.col), Pos::new(goal.row, start.col)].into_iter().any(|turn| {
        // The start is free, and the turn lies on both lines.
        let most =
            budget.saturating_add([start, turn].into_iter().filter(|&at| grid.blocked().get(at)).count());
        let first = grid.blocked().count_line(start, turn, most);
        let is_clear =
            |solid: &Bitmap| solid.count_line(start, turn, 0) + solid.count_line(turn, goal, 0) == 0;
        first <= most
            && grid.blocked().count_line(turn, goal, most - first) <= most - first
            && grid.solid().is_none_or(is_clear)
    })
}
